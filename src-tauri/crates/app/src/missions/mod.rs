//! Missions from prep to debrief, and the time between one dive and the next.

pub mod between;
pub mod commands;
mod diving;
pub mod file;
mod hulk;
pub(crate) mod print;
pub mod queries;
mod quick;
mod record;
pub(crate) mod sample;

use divemaster_rules::bugs::scene::Scope;
use divemaster_rules::core::id::MissionId;
use divemaster_rules::core::markdown::Target;

use crate::context::{ImportCheck, QueryContext, Search, lines};
use crate::error::Result;

pub(crate) fn search(context: &QueryContext, search: &mut Search) -> Result<()> {
    for mut mission in context.records()?.missions()? {
        let text = lines(mission.plan.texts_mut().map(|text| &*text));
        search.record(&mission.name, "Mission", &text, Target::Mission(mission.id));
    }
    Ok(())
}

pub(crate) fn validate_import(check: &ImportCheck) -> Result<()> {
    // The roster has a check of its own, and is not read again for every mission.
    check.each("missions", |context, id| {
        queries::mission_among(context, MissionId(id), &Scope::default())
    })?;
    check.query(between::between)
}
