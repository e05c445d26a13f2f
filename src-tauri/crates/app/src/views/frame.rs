//! What surrounds every screen: the campaign, undo and the log.

use divemaster_rules::core::id::DiveId;
use divemaster_store::{Campaign, CampaignId, Entry, LogPage};
use serde::Serialize;
use ts_rs::TS;

use crate::campaign::Preferences;
use crate::query::Desk;
use crate::{Result, revise};

#[derive(Debug, Clone, Serialize, TS)]
pub struct Frame {
    pub campaign: Option<OpenCampaign>,
    pub preferences: Preferences,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct OpenCampaign {
    pub id: CampaignId,
    pub name: String,
    pub revision: i64,
    pub dive: Option<DiveId>,
    pub underway: bool,
    /// The step that undo would take back, and its words.
    pub step: Option<i64>,
    pub undo: Option<String>,
    pub redo: Option<String>,
    /// That step made an encounter check, which can still be vetoed.
    pub encounter: bool,
}

pub fn frame(desk: &Desk) -> Result<Frame> {
    let preferences = desk.db.preferences()?;
    let Some(records) = desk.campaign()? else { return Ok(Frame { campaign: None, preferences }) };
    let charter = records.charter()?;
    let last = records.last_step()?;
    let replay = last.as_ref().and_then(|step| revise::replay(records, step).ok());
    let encounter =
        replay.is_some_and(|(mut commands, _)| revise::encounter_of(&mut commands).is_some());
    let (step, undo) = last.map(|step| (step.id, step.label)).unzip();
    let campaign = OpenCampaign {
        id: records.campaign,
        name: charter.name,
        revision: records.revision()?,
        dive: charter.dive,
        underway: records.dive_underway()?.is_some(),
        step,
        undo,
        encounter,
        redo: records.next_step()?.map(|step| step.label),
    };
    Ok(Frame { campaign: Some(campaign), preferences })
}

pub fn campaigns(desk: &Desk) -> Result<Vec<Campaign>> {
    Ok(desk.db.campaigns()?)
}

pub fn log(desk: &Desk, page: LogPage) -> Result<Vec<Entry>> {
    Ok(desk.records()?.log(&page)?)
}
