//! `roll` and `table`.

use clap::{Args, Subcommand};
use divemaster_app::Result;
use divemaster_app::rules::dice::Expression;
use divemaster_app::rules::pack::Pack;
use divemaster_app::views::reference::TableView;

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
}

fn not_a_flag(word: &str) -> Result<String, &'static str> {
    let flag = word.strip_prefix("--").is_some_and(|name| name.starts_with(char::is_alphabetic));
    if flag { Err("there is no such flag") } else { Ok(word.into()) }
}

impl Notation {
    pub fn expression(&self) -> Result<Expression> {
        Ok(self.rest.iter().fold(self.first.clone(), |typed, word| typed + " " + word).parse()?)
    }
}

pub fn roll(notation: &Notation, options: &Options) -> Result<Report> {
    let mut tape = options.tape();
    let rolled = notation.expression()?.roll(&mut tape)?;
    Report::new(rolled, tree(&tape.log.finish()))
}

impl TableVerb {
    pub fn run(self, options: &Options) -> Result<Report> {
        let pack = Pack::built_in()?;
        match self {
            Self::List => {
                let tables: Vec<TableView> = pack.tables.iter().map(TableView::from).collect();
                let rows = tables.iter().map(|table| {
                    vec![table.name.clone(), table.die.to_string(), table.title.clone()]
                });
                Report::new(&tables, columns(&rows.collect::<Vec<_>>()))
            }
            Self::Roll { name, plus } => {
                let mut tape = options.tape();
                let roll = pack.table(&name)?.consult(pack, &mut tape, plus)?;
                Report::new(roll, tree(&tape.log.finish()))
            }
        }
    }
}
