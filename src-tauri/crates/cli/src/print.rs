//! `print`.

use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{Args, ValueEnum};
use divemaster_app::Result;
use divemaster_app::printing::{self, Paper, Printout};
use divemaster_app::rules::core::text::count;

use crate::night;
use crate::options::Options;
use crate::report::Report;

#[derive(Args)]
pub struct Arguments {
    #[arg(ignore_case = true)]
    what: What,
    /// For `map`, `mission` and `monsters`: its name [default: the current dive's]. For `blank-sheet`: a class
    name: Option<String>,
    /// For `map` and `kit`: the players' copy, which has no secrets
    #[arg(long)]
    players: bool,
    /// For `recap`: the night's number [default: the latest]
    #[arg(long, value_name = "N")]
    night: Option<u32>,
    /// For `recap`: the GM's copy, with the secret lines
    #[arg(long)]
    secrets: bool,
    /// For `ready-made`: how many [default: 4]
    #[arg(long, value_name = "N")]
    marines: Option<i32>,
    /// a4 or letter [default: the one chosen in the app, or a4]
    #[arg(long)]
    paper: Option<Paper>,
    /// For `escape`: easy, medium, hard or a subway map [default: all three lines]
    #[arg(long, value_name = "NAME", conflicts_with = "name")]
    map: Option<String>,
    /// The PDF to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

#[derive(Clone, Copy, ValueEnum)]
enum What {
    /// The current dive's briefing, maps, armory and sheets, with the GM screen
    Kit,
    /// The current dive's mission, squad and supplies
    Briefing,
    /// The current dive's weapons, equipment and relics, to cut out
    Cards,
    /// The GM's tables and reminders, on two pages
    Screen,
    /// A page for each of the current squad, or else for everyone on active duty
    Sheets,
    /// A game night's recap, as Markdown if FILE ends in .md
    Recap,
    /// A character sheet to fill in
    BlankSheet,
    /// A sheet to fill in for each class
    BlankSheets,
    /// A rolled and equipped squad for a one-shot; --seed gives another
    ReadyMade,
    /// The fallen
    Memorial,
    /// The current dive's list for the players to choose from
    Armory,
    /// A map on one page, with its key
    Map,
    /// A mission's own pages, with its monsters, maps and handouts
    Mission,
    /// A mission's boss and monsters, with boxes for their hp
    Monsters,
    /// ESCAPE! on one page, with its map
    Escape,
    /// The latest speedrun's result
    Scorecard,
    /// A speedrun scorecard to fill in
    BlankScorecard,
}

impl Arguments {
    pub fn run(self, options: &Options) -> Result<Report> {
        let name = self.name.or(self.map);
        let takes_a_name = matches!(
            self.what,
            What::Map | What::Mission | What::Monsters | What::Escape | What::BlankSheet
        );
        if name.is_some() && !takes_a_name {
            clap::Error::raw(
                ErrorKind::ArgumentConflict,
                "Only `map`, `mission`, `monsters`, `escape` and `blank-sheet` take a name.\n",
            )
            .exit();
        }
        let mission = || options.app()?.look(|it| crate::mission::named(it, name.as_deref()));
        let printout = match self.what {
            What::Kit => Printout::Kit { players: Some(self.players) },
            What::Briefing => Printout::Briefing {},
            What::Cards => Printout::Cards {},
            What::Screen => Printout::Screen {},
            What::Sheets => Printout::Sheets { marines: None },
            What::Recap if night::is_markdown(&self.output) => {
                return night::write_recap(self.night, self.secrets, &self.output, options);
            }
            What::Recap => Printout::Recap {
                night: night::numbered(self.night, options)?,
                secrets: Some(self.secrets),
            },
            What::BlankSheet => {
                let class = name.as_deref().map(str::parse).transpose()?;
                Printout::BlankSheet { class, every_class: None }
            }
            What::BlankSheets => Printout::BlankSheet { class: None, every_class: Some(true) },
            What::ReadyMade => Printout::ReadyMade {
                marines: self.marines,
                seed: options.seed.map(|seed| seed as u32),
            },
            What::Memorial => Printout::Memorial {},
            What::Armory => Printout::Armory {},
            What::Map => {
                let named = |name| options.app()?.look(|context| crate::map::named(context, name));
                let map = name.as_deref().map(named).transpose()?;
                Printout::Map { map, players: Some(self.players) }
            }
            What::Mission => Printout::Mission { mission: mission()? },
            What::Monsters => Printout::Monsters { mission: mission()? },
            What::Escape => crate::escape::printout(options, name.as_deref())?,
            What::Scorecard => Printout::Scorecard { run: None },
            What::BlankScorecard => Printout::BlankScorecard { dungeon: None },
        };
        let document = options.app()?.look(|context| printout.document(context, self.paper))?;
        let printed = printing::save(document, &self.output)?;
        let text = format!("Wrote {} to {}.", count(printed.pages, "page"), printed.file);
        let mut report = Report::new(&printed, text)?;
        if self.players && !matches!(self.what, What::Map | What::Kit) {
            report.notes.push("warning: Only `map` and `kit` have a players’ copy.".into());
        }
        if self.night.is_some() && !matches!(self.what, What::Recap) {
            report.notes.push("warning: Only `recap` takes a night.".into());
        }
        if self.secrets && !matches!(self.what, What::Recap) {
            report.notes.push("warning: Only `recap` takes `--secrets`.".into());
        }
        if self.marines.is_some() && !matches!(self.what, What::ReadyMade) {
            report.notes.push("warning: Only `ready-made` takes `--marines`.".into());
        }
        report.notes.extend(printed.warnings.iter().map(|warning| format!("warning: {warning}")));
        Ok(report)
    }
}
