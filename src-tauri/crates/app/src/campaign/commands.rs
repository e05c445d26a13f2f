//! Making, choosing and shelving campaigns.

use chrono::{DateTime, Utc};
use divemaster_rules::core::id::DiveId;
use divemaster_rules::core::text;
use divemaster_store::{CampaignId, Db, Records, Shelf};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::clock::Clock;
use crate::context::{Action, Outcome, Preferences};
use crate::error::Result;
use crate::speedrun::commands::note_time_away;

const SAMPLE_NAME: &str = "The Ashen Choir";
const FIRST_NAME: &str = "My first campaign";

/// These stand outside any campaign's history. Only emptying the trash cannot be reversed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
pub enum CampaignCommand {
    #[serde(rename = "campaign.create")]
    Create { name: String },
    // `App` plays the sample into the campaign that this makes.
    #[serde(rename = "campaign.sample")]
    Sample {},
    // `App` runs `mission.quick` in the campaign that this makes.
    #[serde(rename = "campaign.quick")]
    Quick { name: Option<String>, marines: Option<i32> },
    #[serde(rename = "campaign.open")]
    Open { campaign: CampaignId },
    #[serde(rename = "campaign.shelve")]
    Shelve { campaign: CampaignId, shelf: Shelf },
    #[serde(rename = "campaign.empty_trash")]
    EmptyTrash {},
    #[serde(rename = "prefer")]
    Prefer(Preferences),
}

/// Changes to the open campaign itself, which can be undone.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
pub enum CharterCommand {
    #[serde(rename = "campaign.rename")]
    Rename { name: String },
    #[serde(rename = "campaign.ruling")]
    Ruling { setting: String, value: String },
    #[serde(rename = "dive.open")]
    OpenDive { dive: DiveId },
}

impl CampaignCommand {
    /// `open` is the campaign in use, and is changed to the one to use next.
    pub(crate) fn run(
        &self,
        db: Db,
        open: &mut Option<CampaignId>,
        seed: Option<u64>,
        now: DateTime<Utc>,
        clock: &dyn Clock,
    ) -> Result<Outcome> {
        let said = match self {
            Self::Create { name } | Self::Quick { name: Some(name), .. } => {
                let name = free_name(db, None, name)?;
                *open = Some(db.create_campaign(&name, seed.unwrap_or_else(fresh_seed), now)?);
                format!("The campaign {name} is ready.")
            }
            Self::Sample {} | Self::Quick { name: None, .. } => {
                let name = if matches!(self, Self::Sample {}) { SAMPLE_NAME } else { FIRST_NAME };
                let name = numbered(db, None, name)?;
                *open = Some(db.create_campaign(&name, seed.unwrap_or_else(fresh_seed), now)?);
                format!("The campaign {name} is ready.")
            }
            Self::Open { campaign } => {
                let name = db.records(*campaign).charter()?.name;
                if db.shelf(*campaign)? == Some(Shelf::Trash) {
                    refuse!("{name} is in the trash. Restore it first.");
                }
                *open = Some(*campaign);
                format!("{name} is open.")
            }
            Self::Shelve { campaign, shelf } => shelve(db, open, *campaign, *shelf, clock)?,
            Self::EmptyTrash {} => {
                format!("{} deleted for good.", text::count(db.empty_trash()?, "campaign"))
            }
            Self::Prefer(preferences) => {
                db.prefer(preferences)?;
                return Ok(Outcome::default());
            }
        };
        db.set_last_campaign(*open)?;
        Ok(Outcome::saying(said))
    }
}

pub fn fresh_seed() -> u64 {
    rand::random()
}

fn shelve(
    db: Db,
    open: &mut Option<CampaignId>,
    id: CampaignId,
    shelf: Shelf,
    clock: &dyn Clock,
) -> Result<String> {
    let records = db.records(id);
    let leaves_trash = db.shelf(id)? == Some(Shelf::Trash) && shelf != Shelf::Trash;
    db.shelve(id, shelf)?;
    if leaves_trash {
        make_name_unique(records)?;
        note_time_away(records, &clock.read())?;
    }
    let charter = records.charter()?;
    if shelf != Shelf::Active && open.is_none_or(|open| open == id) {
        let active = db.campaigns()?.into_iter().filter(|campaign| campaign.shelf == Shelf::Active);
        *open = active.max_by_key(|campaign| campaign.played).map(|campaign| campaign.id);
    }
    Ok(match shelf {
        Shelf::Active => format!("{} is restored.", charter.name),
        Shelf::Archived => format!("{} is archived.", charter.name),
        Shelf::Trash => format!("{} is in the trash.", charter.name),
    })
}

/// For a name that has come back, and that another campaign may have taken meanwhile.
pub(crate) fn make_name_unique(records: Records) -> Result<()> {
    let name = numbered(records.db, Some(records.campaign), &records.charter()?.name)?;
    Ok(records.rename_throughout(&name)?)
}

/// Names must differ, since the command line finds a campaign by name.
fn free_name(db: Db, own: Option<CampaignId>, typed: &str) -> Result<String> {
    let name = text::name("The campaign's name", typed)?;
    if numbered(db, own, &name)? != name {
        refuse!("There is already a campaign called {name}.");
    }
    Ok(name)
}

/// The name, with a number after it if another campaign has it.
pub(crate) fn numbered(db: Db, own: Option<CampaignId>, name: &str) -> Result<String> {
    let mut others = db.campaigns()?;
    others.retain(|other| Some(other.id) != own && other.shelf != Shelf::Trash);
    Ok(text::numbered(name, " ", |name| {
        others.iter().any(|other| text::same_name(&other.name, name))
    }))
}

impl CharterCommand {
    pub(crate) fn run(&self, action: &mut Action) -> Result<()> {
        let records = action.records;
        let mut charter = records.charter()?;
        let said = match self {
            Self::Rename { name } => {
                charter.name = free_name(records.db, Some(records.campaign), name)?;
                format!("The campaign is renamed {}.", charter.name)
            }
            Self::Ruling { setting, value } => {
                format!("Ruling. {}.", charter.rulings.set(action.pack, setting, value)?)
            }
            Self::OpenDive { dive } => {
                let found = records.dives()?.into_iter().find(|summary| summary.id == *dive);
                let found = found
                    .ok_or_else(|| refusal!("There is no dive number {dive} in this campaign."))?;
                charter.dive = Some(*dive);
                format!("{} is now the current dive.", found.name)
            }
        };
        action.say(said);
        Ok(records.save_charter(&charter)?)
    }
}
