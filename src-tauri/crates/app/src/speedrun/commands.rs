//! Speedrun commands: joining the rules to the clock and the records.
//!
//! Undo takes back an action, never time. So starting, pausing and ending are not steps, and when
//! a run ends its steps leave the history. Entering, correcting and deleting a result are steps.

use chrono::Local;
use divemaster_rules::core::id::RunId;
use divemaster_rules::speedrun::event::Event;
use divemaster_rules::speedrun::paper::RunResult;
use divemaster_rules::speedrun::play::{Attempt, RunAction};
use divemaster_rules::speedrun::run::{NewRunner, Outcome, Run};
use divemaster_rules::speedrun::stopwatch::{Reading, Stopwatch};
use divemaster_rules::speedrun::time::Millis;
use divemaster_store::{Db, Records};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::context::Action;
use crate::dates::{local, read_date};
use crate::error::Result;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum RunCommand {
    /// Shows the players a countdown. The clock waits for `run.start`.
    #[serde(rename = "run.count_down")]
    CountDown {},
    #[serde(rename = "run.start")]
    Start { dungeon: Option<String>, runners: Option<Vec<NewRunner>>, began: Option<Vec<String>> },
    #[serde(rename = "run.pause")]
    Pause {},
    #[serde(rename = "run.resume")]
    Resume {},
    /// Rules on the time that passed while the app was closed.
    #[serde(rename = "run.gap")]
    Gap { counts: bool },
    #[serde(rename = "run.finish")]
    Finish {},
    #[serde(rename = "run.abandon")]
    Abandon {},
    #[serde(rename = "run.reopen")]
    Reopen { run: RunId },
    /// Enters a run that was timed on paper. The date is today's unless given.
    #[serde(rename = "run.record")]
    Record { dungeon: Option<String>, date: Option<String>, result: RunResult },
    #[serde(rename = "run.correct")]
    Correct { run: RunId, date: Option<String>, result: RunResult },
    #[serde(rename = "run.delete")]
    Delete { run: RunId },
}

impl RunCommand {
    pub(crate) fn run(&self, action: &mut Action) -> Result<()> {
        let records = action.records;
        match self {
            Self::CountDown {} => {
                refuse_if_running(records)?;
                action.is_step = false;
                action.say("The countdown begins.".into());
                action.tape.log.mark(&Event::CountdownBegan {});
                Ok(())
            }
            Self::Start { dungeon, runners, began } => {
                refuse_if_running(records)?;
                let dungeon = action.pack.dungeon(dungeon.as_deref())?;
                dungeon.check(action.pack)?;
                let runners = runners.as_deref().unwrap_or_default();
                let began = began.as_deref().unwrap_or_default();
                let now = action.clock.read();
                let run = Run::new(RunId(records.new_id()?), dungeon, now.wall, runners, began)?;
                records.save_stopwatch(run.id, &Stopwatch::started(&now))?;
                action.is_step = false;
                attempt(action, run, &|attempt| {
                    attempt.announce_start();
                    Ok(())
                })
            }
            Self::Pause {} => on_clock(action, &|attempt| attempt.set_running(false)),
            Self::Resume {} => on_clock(action, &|attempt| attempt.set_running(true)),
            Self::Gap { counts } => on_clock(action, &|attempt| attempt.decide_gap(*counts)),
            Self::Finish {} => on_clock(action, &|attempt| attempt.end(Outcome::Finished)),
            Self::Abandon {} => on_clock(action, &|attempt| attempt.end(Outcome::Abandoned)),
            Self::Reopen { run } => {
                refuse_if_running(records)?;
                attempt(action, find(records, *run)?, &|attempt| attempt.reopen())
            }
            Self::Record { dungeon, date, result } => {
                let dungeon = action.pack.dungeon(dungeon.as_deref())?;
                dungeon.check(action.pack)?;
                let started = on_date(date.as_deref(), action.clock.read().wall)?;
                let id = RunId(records.new_id()?);
                Ok(records.save_run(&Run::on_paper(id, dungeon, started, result, action.tape)?)?)
            }
            Self::Correct { run, date, result } => {
                let mut run = find(records, *run)?;
                run.correct(result, on_date(date.as_deref(), run.started)?, action.tape)?;
                Ok(records.save_run(&run)?)
            }
            Self::Delete { run } => {
                let run = find(records, *run)?;
                let Some(ending) = run.ending else {
                    refuse!("That run is still going. Abandon it before deleting it.");
                };
                action.say(format!("A run is deleted: {}.", run.score_in_words(ending.real)));
                action.tape.log.mark(&Event::RunDeleted { run: run.id });
                Ok(records.delete_run(run.id)?)
            }
        }
    }
}

pub(crate) fn act(action: &mut Action, command: &RunAction) -> Result<()> {
    attempt(action, live(action.records)?, &|attempt| attempt.act(command))
}

/// Notes the time on every running clock. `returning` says that the window has only just opened,
/// so that the time since the last note passed without it.
pub(crate) fn check_in(db: Db, now: &Reading, returning: bool) -> Result<()> {
    for (campaign, run) in db.running_clocks()? {
        let records = db.records(campaign);
        let Some(mut stopwatch) = records.stopwatch(run)? else { continue };
        if returning {
            stopwatch.come_back(now);
        } else {
            stopwatch.check_in(now);
        }
        records.save_stopwatch(run, &stopwatch)?;
    }
    Ok(())
}

/// For a campaign that has been in the trash or in a file, where nobody watched its clock.
pub(crate) fn note_time_away(records: Records, now: &Reading) -> Result<()> {
    let Some(run) = records.live_run()? else { return Ok(()) };
    if let Some(mut stopwatch) = records.stopwatch(run.id)?.filter(|stopwatch| stopwatch.running) {
        stopwatch.come_back(now);
        records.save_stopwatch(run.id, &stopwatch)?;
    }
    Ok(())
}

pub(super) fn find(records: Records, id: RunId) -> Result<Run> {
    records.run(id)?.ok_or_else(|| refusal!("There is no run numbered {id}."))
}

type Rules<'a> = &'a dyn Fn(&mut Attempt) -> divemaster_rules::Result<()>;

/// For what stands outside undo.
fn on_clock(action: &mut Action, rules: Rules) -> Result<()> {
    action.is_step = false;
    attempt(action, live(action.records)?, rules)
}

/// Applies the rules to a run and its stopwatch, and saves both.
fn attempt(action: &mut Action, mut run: Run, rules: Rules) -> Result<()> {
    let records = action.records;
    let stopwatch = records.stopwatch(run.id)?;
    let mut stopwatch =
        stopwatch.ok_or_else(|| refusal!("That run was timed on paper, and has no clock."))?;
    let ending = run.ending;
    rules(&mut Attempt {
        pack: action.pack,
        rulings: &action.rulings,
        tape: action.tape,
        run: &mut run,
        stopwatch: &mut stopwatch,
        now: &action.clock.read(),
    })?;
    if run.ending != ending {
        action.is_step = false;
        records.seal_run(run.id)?;
    }
    records.save_run(&run)?;
    Ok(records.save_stopwatch(run.id, &stopwatch)?)
}

fn live(records: Records) -> Result<Run> {
    records.live_run()?.ok_or_else(|| refusal!("There is no run in progress. Start one first."))
}

fn refuse_if_running(records: Records) -> Result<()> {
    match records.live_run()? {
        Some(_) => Err(refusal!("A run is already in progress. Finish or abandon it first.")),
        None => Ok(()),
    }
}

/// Noon on the day typed, or `moment` itself if that is the day it falls on or none was typed.
fn on_date(typed: Option<&str>, moment: Millis) -> Result<Millis> {
    let Some(typed) = typed.map(str::trim).filter(|typed| !typed.is_empty()) else {
        return Ok(moment);
    };
    let day = read_date(typed)?;
    if day == local(moment).date_naive() {
        return Ok(moment);
    }
    let noon = day.and_hms_opt(12, 0, 0).and_then(|noon| noon.and_local_timezone(Local).earliest());
    noon.map(|noon| noon.timestamp_millis())
        .ok_or_else(|| refusal!("{day} has no noon in this time zone."))
}
