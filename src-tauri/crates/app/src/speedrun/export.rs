//! Runs as a file for another program.

use std::path::Path;

use divemaster_rules::speedrun::run::Outcome;
use divemaster_rules::speedrun::time::{HOUR, MINUTE, Millis, SECOND};
use divemaster_rules::speedrun::view::{Board, BoardFilter};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::livesplit;
use super::queries::{RunPool, entrants};
use crate::context::QueryContext;
use crate::dates::local;
use crate::error::Result;
use crate::files;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum RunFormat {
    /// LiveSplit's splits.
    Lss,
    Csv,
}

pub struct RunFile {
    /// A name to suggest for it.
    pub name: String,
    pub runs: usize,
    pub bytes: Vec<u8>,
}

impl RunFormat {
    pub fn of(path: &Path) -> Self {
        let is_csv = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("csv"));
        if is_csv { Self::Csv } else { Self::Lss }
    }

    /// Every run of the pool that has ended, finished or not.
    pub fn export(self, context: &QueryContext, pool: &RunPool) -> Result<RunFile> {
        let (dungeon, mut entrants) = entrants(context, pool)?;
        entrants.retain(|entrant| entrant.run.ending.is_some());
        let runs = entrants.len();
        let (extension, bytes) = match self {
            Self::Lss => {
                let runs = entrants.into_iter().map(|entrant| entrant.run).collect();
                ("lss", livesplit::splits(&dungeon, runs))
            }
            Self::Csv => {
                let board = Board::new(&dungeon, &entrants, &BoardFilter::default())?;
                ("csv", table(&context.name()?, &board))
            }
        };
        let bytes = bytes.map_err(|fault| refusal!("The runs cannot be exported: {fault}."))?;
        Ok(RunFile { name: files::name_for(&dungeon.name, extension), runs, bytes })
    }
}

const HEADINGS: [&str; 16] = [
    "rank",
    "score",
    "real_time",
    "turns",
    "score_ms",
    "real_ms",
    "outcome",
    "date",
    "runners",
    "classes",
    "party_size",
    "achievements",
    "paper",
    "edited",
    "dungeon",
    "campaign",
];

fn table(campaign: &str, board: &Board) -> std::io::Result<Vec<u8>> {
    // Without the byte order mark, Excel reads the file in a local encoding.
    let mut file = csv::Writer::from_writer(Vec::from("\u{FEFF}"));
    file.write_record(HEADINGS)?;
    for row in &board.rows {
        let run = &row.summary;
        let outcome = match run.outcome {
            Some(Outcome::Finished) => "finished",
            Some(Outcome::Wiped) => "wiped",
            Some(Outcome::Abandoned) | None => "abandoned",
        };
        let classes = run.runners.iter().map(|one| &one.class).filter(|class| !class.is_empty());
        file.write_record([
            run.rank.map(|rank| rank.to_string()).unwrap_or_default(),
            duration(run.score_ms),
            duration(run.real_ms),
            run.turns.to_string(),
            run.score_ms.to_string(),
            run.real_ms.to_string(),
            outcome.into(),
            local(run.started_ms).format("%Y-%m-%d").to_string(),
            words(run.runners.iter().map(|runner| &runner.name)),
            words(classes),
            run.runners.len().to_string(),
            words(&run.earned),
            run.paper.to_string(),
            run.edited.to_string(),
            words([&run.dungeon]),
            words([row.elsewhere.as_deref().unwrap_or(campaign)]),
        ])?;
    }
    file.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// Always with hours, since a spreadsheet takes 62:34 for hours and minutes.
fn duration(time: Millis) -> String {
    format!("{}:{:02}:{:02}", time / HOUR, time % HOUR / MINUTE, time % MINUTE / SECOND)
}

/// A cell of users' text. An apostrophe keeps a spreadsheet from running it as a formula.
fn words(all: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    const FORMULA: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let each = all.into_iter().map(|text| {
        let text = text.as_ref();
        if text.trim_start().starts_with(FORMULA) { format!("'{text}") } else { text.to_owned() }
    });
    each.collect::<Vec<_>>().join(", ")
}
