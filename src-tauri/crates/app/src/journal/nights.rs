//! Starting, ending and editing game nights. A night is a stretch of the log.

use chrono::Local;
use divemaster_rules::core::id::NightId;
use divemaster_rules::core::log::LineKind;
use divemaster_rules::core::text;
use divemaster_store::{Night, Records};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::context::Action;
use crate::dates::read_date;
use crate::error::Result;

const MOST_PLAYERS: usize = 100;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum NightCommand {
    /// Ends any night that was left open. `from` is an earlier log entry for it to begin with.
    #[serde(rename = "night.start")]
    Start {
        date: Option<String>,
        title: Option<String>,
        came: Option<Vec<String>>,
        from: Option<i64>,
    },
    #[serde(rename = "night.end")]
    End {},
    #[serde(rename = "night.edit")]
    Edit {
        night: NightId,
        date: Option<String>,
        title: Option<String>,
        came: Option<Vec<String>>,
        recap: Option<String>,
    },
    /// Drops the GM's wording of the recap.
    #[serde(rename = "night.redraw")]
    Redraw { night: NightId },
    /// Its entries stay in the log.
    #[serde(rename = "night.delete")]
    Delete { night: NightId },
}

impl NightCommand {
    pub(crate) fn run(&self, action: &mut Action) -> Result<()> {
        let records = action.records;
        match self {
            Self::Start { date, title, came, from } => {
                let (nights, next) = (records.nights()?, records.last_entry()? + 1);
                let mut night = Night {
                    id: NightId(records.new_id()?),
                    number: nights.last().map_or(1, |last| last.number + 1),
                    date: action.now.with_timezone(&Local).date_naive(),
                    title: String::new(),
                    came: Vec::new(),
                    first_entry: from.unwrap_or(next),
                    last_entry: None,
                    recap: None,
                };
                let free =
                    nights.last().map_or(0, |last| last.last_entry.unwrap_or(last.first_entry));
                if !(free + 1..=next).contains(&night.first_entry) {
                    let (from, free) = (night.first_entry, free + 1);
                    refuse!("A night can begin at log entries {free} to {next}, not at {from}.");
                }
                describe(&mut night, date, title, came)?;
                start(action, &night, nights.into_iter().find(Night::is_open))
            }
            Self::End {} => {
                let night = records.nights()?.into_iter().find(Night::is_open);
                let night = night.ok_or_else(|| refusal!("No game night is under way."))?;
                let said = format!("Night {} ends.", night.number);
                action.tape.log.write(LineKind::Milestone, None, said);
                let last_entry = Some(records.last_entry()? + 1);
                Ok(records.save_night(&Night { last_entry, ..night })?)
            }
            Self::Edit { night, date, title, came, recap } => {
                let mut night = load(records, *night)?;
                describe(&mut night, date, title, came)?;
                if let Some(recap) = recap {
                    night.recap = Some(text::note("The recap", recap)?);
                    records.set_draft(night.id.0, None)?;
                }
                let part = if recap.is_some() { "The recap of " } else { "" };
                action.say(format!("{part}Night {} is edited.", night.number));
                Ok(records.save_night(&night)?)
            }
            Self::Redraw { night } => {
                let night = Night { recap: None, ..load(records, *night)? };
                let number = night.number;
                action.say(format!("The recap of Night {number} is drawn from the log again."));
                records.set_draft(night.id.0, None)?;
                Ok(records.save_night(&night)?)
            }
            Self::Delete { night } => {
                let Night { id, number, .. } = load(records, *night)?;
                action.say(format!("Night {number} is deleted. Its entries stay in the log."));
                records.set_draft(id.0, None)?;
                Ok(records.delete_night(id)?)
            }
        }
    }
}

pub(super) fn load(records: Records, id: NightId) -> Result<Night> {
    let night = records.nights()?.into_iter().find(|night| night.id == id);
    night.ok_or_else(|| refusal!("This campaign has no night with the id {id}."))
}

fn start(action: &mut Action, night: &Night, left_open: Option<Night>) -> Result<()> {
    let with = if night.came.is_empty() { "" } else { ", with " };
    let said = format!("Night {} begins{with}{}.", night.number, text::list(&night.came));
    action.tape.log.write(LineKind::Milestone, None, said);
    if let Some(earlier) = left_open {
        action.warn(format!("Night {} was still open, and has been ended.", earlier.number));
        action.records.save_night(&Night { last_entry: Some(night.first_entry - 1), ..earlier })?;
    }
    Ok(action.records.save_night(night)?)
}

fn describe(
    night: &mut Night,
    date: &Option<String>,
    title: &Option<String>,
    came: &Option<Vec<String>>,
) -> Result<()> {
    if let Some(date) = date {
        night.date = read_date(date)?;
    }
    if let Some(title) = title {
        night.title = text::line("The night's title", title)?;
    }
    let Some(came) = came else { return Ok(()) };
    if came.len() > MOST_PLAYERS {
        refuse!("A night can list at most {MOST_PLAYERS} players.");
    }
    night.came.clear();
    for typed in came {
        let name = text::line("A player's name", typed)?;
        if !name.is_empty() && !night.came.iter().any(|known| text::same_name(known, &name)) {
            night.came.push(name);
        }
    }
    Ok(())
}
