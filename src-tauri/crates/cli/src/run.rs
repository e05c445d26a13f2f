//! `run`.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use divemaster_app::dates::local;
use divemaster_app::rules::core::id::RunId;
use divemaster_app::rules::core::text::count;
use divemaster_app::rules::speedrun::paper::RunResult;
use divemaster_app::rules::speedrun::play::RunAction;
use divemaster_app::rules::speedrun::run::{NewRunner, Outcome};
use divemaster_app::rules::speedrun::view::{BoardFilter, BoardRow};
use divemaster_app::speedrun::commands::RunCommand;
use divemaster_app::speedrun::export::RunFormat;
use divemaster_app::speedrun::queries::{self, RunPool, RunView};
use divemaster_app::{App, Command, Error, Result, files};
use serde_json::json;

use crate::options::Options;
use crate::report::{Report, columns, tree};

#[derive(Subcommand)]
pub enum Verb {
    /// Start the clock in a clean dungeon
    Start {
        #[command(flatten)]
        party: Party,
        /// A handicap taken at the start: funnel or empty-handed. May be repeated
        #[arg(long, value_name = "NAME")]
        began: Vec<String>,
    },
    /// Add a dungeon turn
    Turn {
        /// Take one back instead
        #[arg(long)]
        back: bool,
    },
    /// Deal with a room. The first time costs a turn and marks a split
    Enter { room: String },
    /// Stop the clock for now
    Pause,
    /// Start the clock again
    Resume,
    /// Show the run in progress, or else the last
    Status,
    /// Stop the clock: the goal is met
    Finish,
    /// Give up. The run is kept, unranked
    Abandon,
    /// Enter a run that was timed on paper
    Record {
        /// The real time, such as 12:34 or 1:02:03
        #[arg(long, allow_hyphen_values = true)]
        time: String,
        #[arg(long, allow_negative_numbers = true)]
        turns: i32,
        #[command(flatten)]
        party: Party,
        /// An achievement that was earned. May be repeated
        #[arg(long, value_name = "NAME")]
        earned: Vec<String>,
        /// Such as 2026-03-14 [default: today]
        #[arg(long)]
        date: Option<String>,
    },
    /// List the finished runs, best first
    List {
        #[command(flatten)]
        pool: Pool,
        /// Only runs that earned this
        #[arg(long, value_name = "NAME")]
        achievement: Option<String>,
        /// Only parties of this many
        #[arg(long, value_name = "N")]
        party_size: Option<usize>,
    },
    /// Write every run as LiveSplit splits, or as CSV if the name ends in .csv
    Export {
        #[command(flatten)]
        pool: Pool,
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
    },
}

#[derive(Args)]
pub struct Party {
    /// A runner, as NAME, NAME,CLASS or NAME,CLASS,HP. May be repeated
    #[arg(long = "runner", value_name = "RUNNER", value_parser = runner)]
    runners: Vec<NewRunner>,
    /// [default: Tower of Hylox]
    #[arg(long, value_name = "NAME")]
    dungeon: Option<String>,
}

#[derive(Args)]
pub struct Pool {
    /// Take runs from every campaign
    #[arg(long)]
    all_campaigns: bool,
    /// [default: that of the latest run]
    #[arg(long, value_name = "NAME")]
    dungeon: Option<String>,
}

impl From<Pool> for RunPool {
    fn from(pool: Pool) -> Self {
        Self { dungeon: pool.dungeon, everywhere: Some(pool.all_campaigns) }
    }
}

fn runner(typed: &str) -> Result<NewRunner, &'static str> {
    let mut parts = typed.splitn(3, ',').map(str::trim);
    let (name, class) = (parts.next().unwrap_or_default().into(), parts.next().map(Into::into));
    let hp = parts.next().filter(|hp| !hp.is_empty()).map(str::parse).transpose();
    Ok(NewRunner { name, class, hp: hp.map_err(|_| "hp is a whole number, as in Wren,Thief,5")? })
}

impl Verb {
    pub fn run(self, options: &Options) -> Result<Report> {
        let mut app = options.app()?;
        let command: Command = match self {
            Self::Start { party: Party { runners, dungeon }, began } => {
                RunCommand::Start { dungeon, runners: Some(runners), began: Some(began) }.into()
            }
            Self::Turn { back } => RunAction::Turn { turns: back.then_some(-1) }.into(),
            Self::Enter { room } => RunAction::Enter { room, passing: None }.into(),
            Self::Pause => RunCommand::Pause {}.into(),
            Self::Resume => RunCommand::Resume {}.into(),
            Self::Finish => RunCommand::Finish {}.into(),
            Self::Abandon => RunCommand::Abandon {}.into(),
            Self::Record { time, turns, party: Party { runners, dungeon }, earned, date } => {
                let (time, turns) = (Some(time), Some(turns));
                let (runners, earned) = (Some(runners), Some(earned));
                let result = RunResult { time, turns, runners, earned, splits: None };
                RunCommand::Record { dungeon, date, result }.into()
            }
            Self::Status => return status(&app, None, String::new()),
            Self::List { pool, achievement, party_size } => {
                return list(&app, pool.into(), BoardFilter { achievement, party_size });
            }
            Self::Export { pool, output } => {
                let file =
                    app.look(|context| RunFormat::of(&output).export(context, &pool.into()))?;
                files::write(&output, &file.bytes)?;
                let path = output.display().to_string();
                let text = format!("Wrote {} to {path}.", count(file.runs, "run"));
                return Report::new(json!({"file": path, "runs": file.runs}), text);
            }
        };
        let outcome = app.run(command)?;
        let created = outcome.created.get("runs").and_then(|ids| ids.first().copied());
        Ok(status(&app, created, tree(&outcome.lines))?.noting(&outcome))
    }
}

fn status(app: &App, run: Option<u32>, mut text: String) -> Result<Report> {
    let view = app.look(|context| queries::run(context, run.map(RunId)))?;
    let RunView { card, clocks, .. } =
        view.ok_or_else(|| Error::refused("There is no run yet. Begin one with `run start`."))?;
    let run = &card.summary;
    let state = match (run.outcome, run.rank) {
        (_, Some(rank)) => format!("finished, rank {rank} of {}", card.ranked),
        (Some(Outcome::Wiped), _) => "wiped out".into(),
        (Some(_), _) => "abandoned".into(),
        (None, _) => if clocks.running { "running" } else { "paused" }.into(),
    };
    let turns = count(run.turns, "turn");
    text += &format!("{}, {state}: {} and {turns} score {}.\n", run.dungeon, run.real, run.score);
    if let Some(pace) = &clocks.pace {
        let at = pace.at.as_ref().map(|room| format!(" at {room}")).unwrap_or_default();
        text += &format!("{}{at} against a best of {}.\n", pace.lead, pace.best);
    }
    for alert in &clocks.alerts {
        text += &format!("{}. {}\n", alert.name, alert.text);
    }
    if !run.earned.is_empty() {
        text += &format!("Earned: {}.\n", run.earned.join(", "));
    }
    let mut json = json!(run);
    json["running"] = clocks.running.into();
    Report::new(json, text)
}

fn list(app: &App, pool: RunPool, filter: BoardFilter) -> Result<Report> {
    let mut rows = app.look(|context| queries::records(context, pool, filter))?.board.rows;
    rows.retain(|row| row.summary.finished);
    if rows.is_empty() {
        return Report::new(rows, "There are no finished runs to list.");
    }
    let heading = ["Rank", "Score", "Time", "Turns", "Date", "Runners", "Achievements", ""];
    let cells = [heading.map(String::from).to_vec()].into_iter().chain(rows.iter().map(line));
    Report::new(&rows, columns(&cells.collect::<Vec<_>>()))
}

fn line(BoardRow { summary: run, elsewhere, .. }: &BoardRow) -> Vec<String> {
    let runners: Vec<&str> = run.runners.iter().map(|runner| runner.name.as_str()).collect();
    let marks =
        [elsewhere.as_deref(), run.paper.then_some("paper"), run.edited.then_some("edited")];
    vec![
        run.rank.map(|rank| rank.to_string()).unwrap_or_default(),
        run.score.clone(),
        run.real.clone(),
        run.turns.to_string(),
        local(run.started_ms).format("%Y-%m-%d").to_string(),
        runners.join(", "),
        run.earned.join(", "),
        marks.into_iter().flatten().collect::<Vec<_>>().join(", "),
    ]
}
