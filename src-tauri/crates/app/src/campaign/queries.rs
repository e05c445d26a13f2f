//! What surrounds every screen: the campaign, undo and the log.

use divemaster_rules::core::id::DiveId;
use divemaster_store::{Campaign, CampaignId, Entry, LogPage};
use serde::Serialize;
use ts_rs::TS;

use super::revise;
use crate::context::{Preferences, QueryContext};
use crate::error::Result;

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

pub fn frame(context: &QueryContext) -> Result<Frame> {
    let preferences = context.db.preferences()?;
    let Some(records) = context.campaign()? else {
        return Ok(Frame { campaign: None, preferences });
    };
    let charter = records.charter()?;
    let last = records.last_step()?;
    let replay = last.as_ref().map(|step| records.replay(step)).transpose()?;
    let encounter = replay.is_some_and(|mut replay| revise::encounter_of(&mut replay).is_some());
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

pub fn campaigns(context: &QueryContext) -> Result<Vec<Campaign>> {
    Ok(context.db.campaigns()?)
}

pub fn log(context: &QueryContext, page: LogPage) -> Result<Vec<Entry>> {
    Ok(context.records()?.log(&page)?)
}
