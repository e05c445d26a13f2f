//! `character`.

use clap::Subcommand;
use divemaster_app::bugs::queries::{self, RosterLine};
use divemaster_app::rules::bugs::marine::MarineCommand;
use divemaster_app::rules::bugs::marine::recruit::Recruit;
use divemaster_app::rules::bugs::scene::Status;
use divemaster_app::rules::core::text;
use divemaster_app::{App, Outcome, Result};

use crate::options::Options;
use crate::report::{Report, columns, tree};

#[derive(Subcommand)]
pub enum Verb {
    /// Roll a marine: the three stats, hp, then the class
    New {
        name: String,
        /// Slayer, Battle Witness, Metal Singer or Tome Keeper
        #[arg(long)]
        class: String,
    },
    /// List the roster
    List,
    /// Deal damage, and roll an injury at 0 hp
    Hurt {
        name: String,
        #[arg(allow_negative_numbers = true)]
        amount: i32,
    },
}

impl Verb {
    pub fn run(self, options: &Options) -> Result<Report> {
        let mut app = options.app()?;
        match self {
            Self::New { name, class } => {
                let recruit = Recruit {
                    name: Some(name.clone()),
                    class: Some(class.parse()?),
                    ..Recruit::default()
                };
                let outcome = app.run(MarineCommand::Create(recruit))?;
                after(&app, &text::name("The name", &name)?, &outcome)
            }
            Self::List => {
                let roster = app.look(queries::roster)?;
                let text = if roster.is_empty() {
                    "There are no marines yet.".into()
                } else {
                    table(&roster)
                };
                Report::new(roster, text)
            }
            Self::Hurt { name, amount } => {
                let marine = find(&app, &name)?.id;
                let outcome = app.run(MarineCommand::Hurt { marine, amount, unstoppable: None })?;
                after(&app, &name, &outcome)
            }
        }
    }
}

fn find(app: &App, name: &str) -> Result<RosterLine> {
    let roster = app.look(queries::roster)?;
    Ok(text::find("marine", name, &roster, |marine| vec![&marine.name])?.clone())
}

fn after(app: &App, name: &str, outcome: &Outcome) -> Result<Report> {
    let marine = find(app, name)?;
    let text = format!("{}\n{}", tree(&outcome.lines), table(std::slice::from_ref(&marine)));
    Ok(Report::new(marine, text)?.noting(outcome))
}

fn table(roster: &[RosterLine]) -> String {
    let heading =
        ["Name", "Class", "Level", "BRN", "DOC", "FTH", "Hp", ""].map(String::from).to_vec();
    let rows = roster.iter().map(|marine| {
        let status = (marine.status != Status::Active).then(|| format!("{:?}", marine.status));
        let mut row = vec![
            marine.name.clone(),
            marine.class.map(|class| class.to_string()).unwrap_or_default(),
        ];
        row.extend(
            [marine.level, marine.brawn, marine.doctrine, marine.faith]
                .map(|number| number.to_string()),
        );
        row.push(format!("{}/{}", marine.hp, marine.max_hp));
        row.push(status.into_iter().chain(marine.injuries.clone()).collect::<Vec<_>>().join(", "));
        row
    });
    columns(&[heading].into_iter().chain(rows).collect::<Vec<_>>())
}
