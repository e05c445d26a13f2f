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
    /// For `map` and `mission`: its name [default: the current dive's]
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
    /// The current dive's weapons, to cut out
    Cards,
    /// The GM's tables and reminders, on two pages
    Screen,
    /// A page for each of the current squad, or else for everyone on active duty
    Sheets,
    /// A game night's recap, as Markdown if FILE ends in .md
    Recap,
    /// A character sheet to fill in
    BlankSheet,
    /// The current dive's list for the players to choose from
    Armory,
    /// A map on one page, with its key
    Map,
    /// A mission's own pages, with its maps and handouts
    Mission,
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
        if name.is_some() && !matches!(self.what, What::Map | What::Mission | What::Escape) {
            clap::Error::raw(
                ErrorKind::ArgumentConflict,
                "Only `map`, `mission` and `escape` take a name.\n",
            )
            .exit();
        }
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
            What::BlankSheet => Printout::BlankSheet {},
            What::Armory => Printout::Armory {},
            What::Map => {
                let named = |name| options.app()?.look(|context| crate::map::named(context, name));
                let map = name.as_deref().map(named).transpose()?;
                Printout::Map { map, players: Some(self.players) }
            }
            What::Mission => {
                let mission =
                    options.app()?.look(|it| crate::mission::named(it, name.as_deref()))?;
                Printout::Mission { mission }
            }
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
        report.notes.extend(printed.warnings.iter().map(|warning| format!("warning: {warning}")));
        Ok(report)
    }
}
