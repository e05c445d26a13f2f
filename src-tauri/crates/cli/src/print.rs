//! `print`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use divemaster_app::Result;
use divemaster_app::printing::{self, Paper, Printout};
use divemaster_app::rules::text::count;

use crate::options::Options;
use crate::report::Report;

#[derive(Args)]
pub struct Arguments {
    #[arg(ignore_case = true)]
    what: What,
    /// a4 or letter [default: the one chosen in the app, or a4]
    #[arg(long)]
    paper: Option<Paper>,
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
    /// A character sheet to fill in
    BlankSheet,
    /// The current dive's list for the players to choose from
    Armory,
}

impl Arguments {
    pub fn run(self, options: &Options) -> Result<Report> {
        let printout = match self.what {
            What::Kit => Printout::Kit {},
            What::Briefing => Printout::Briefing {},
            What::Cards => Printout::Cards {},
            What::Screen => Printout::Screen {},
            What::Sheets => Printout::Sheets { marines: None },
            What::BlankSheet => Printout::BlankSheet {},
            What::Armory => Printout::Armory {},
        };
        let document = options.app()?.look(|desk| printout.document(desk, self.paper))?;
        let printed = printing::save(document, &self.output)?;
        let mut report = Report::new(
            &printed,
            format!("Wrote {} to {}.", count(printed.pages, "page"), printed.file),
        )?;
        report.notes.extend(printed.warnings.iter().map(|warning| format!("warning: {warning}")));
        Ok(report)
    }
}
