//! `roll` and `table`.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use divemaster_app::Result;
use divemaster_app::reference::queries::TableView;
use divemaster_app::rules::core::dice::Expression;
use divemaster_app::rules::core::log::{Line, LineKind};

use crate::homebrew;
use crate::options::Options;
use crate::report::{Report, columns, tree};

/// An expression, in quotes or as several words.
#[derive(Args)]
pub struct Notation {
    #[arg(value_name = "EXPR", allow_hyphen_values = true, value_parser = not_a_flag)]
    first: String,
    #[arg(hide = true, allow_negative_numbers = true)]
    rest: Vec<String>,
}

#[derive(Subcommand)]
pub enum TableVerb {
    /// List the tables
    List,
    /// Roll on a table, with its follow-up rolls
    Roll {
        name: String,
        /// Add this to the roll
        #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
        plus: i32,
    },
    /// Show the tables in a Markdown, CSV, TSV, text or Foundry VTT file
    Read { file: PathBuf },
    /// Add the tables in a file to the campaign
    Import(homebrew::ImportArguments),
}

fn not_a_flag(word: &str) -> Result<String, &'static str> {
    let flag = word.strip_prefix("--").is_some_and(|name| name.starts_with(char::is_alphabetic));
    if flag { Err("there is no such flag") } else { Ok(word.into()) }
}

impl Notation {
    pub fn expression(&self) -> Result<Expression> {
        let typed = self.rest.iter().fold(self.first.clone(), |typed, word| typed + " " + word);
        Ok(Expression::with_words(&typed)?)
    }
}

pub fn roll(notation: &Notation, options: &Options) -> Result<Report> {
    let mut tape = options.tape();
    let rolled = notation.expression()?.roll(&mut tape)?;
    Report::new(rolled, tree(&tape.log.finish()))
}

impl TableVerb {
    pub fn run(self, options: &Options) -> Result<Report> {
        match self {
            Self::Read { file } => homebrew::read(file, options),
            Self::Import(arguments) => arguments.run(options),
            Self::List => {
                let pack = &homebrew::pack(options)?.pack;
                let tables: Vec<TableView> = pack.tables.iter().map(TableView::from).collect();
                let rows = tables
                    .iter()
                    .map(|table| vec![table.name.clone(), table.die.clone(), table.title.clone()]);
                Report::new(&tables, columns(&rows.collect::<Vec<_>>()))
            }
            Self::Roll { name, plus } => {
                let (pack, mut tape) = (&homebrew::pack(options)?.pack, options.tape());
                let roll = pack.table(&name)?.consult(pack, &mut tape, plus)?;
                let lines = tape.log.finish();
                let mut report = Report::new(roll, tree(&lines))?;
                let all = lines.iter().flat_map(Line::flattened);
                let warnings = all.filter(|line| line.kind == LineKind::Warning);
                report.notes.extend(warnings.map(|line| format!("warning: {}", line.text)));
                Ok(report)
            }
        }
    }
}
