//! Pictures for the GM’s window.

use divemaster_rules::core::markdown::Target;
use divemaster_rules::core::picture::PictureKey;
use divemaster_store::Handout;
use serde::Serialize;
use ts_rs::TS;

use crate::context::QueryContext;
use crate::error::Result;

#[derive(Debug, Clone, Serialize, TS)]
pub struct Handouts {
    pub on_show: Option<Handout>,
    /// Those of the current dive’s mission.
    pub ready: Vec<Handout>,
}

pub fn portraits(context: &QueryContext) -> Result<Vec<(Target, PictureKey)>> {
    Ok(context.records()?.portraits()?)
}

pub fn handouts(context: &QueryContext) -> Result<Handouts> {
    let records = context.records()?;
    let ready = records.current_mission()?.map(|mission| mission.plan.handouts).unwrap_or_default();
    Ok(Handouts { on_show: records.on_show()?, ready })
}
