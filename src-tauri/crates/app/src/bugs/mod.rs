//! Bugs and Blasters. Its commands are in the rules, and run through `Action::play`.

pub mod career;
pub(crate) mod errand;
pub mod forecast;
pub mod just_now;
pub mod memorial;
pub(crate) mod print;
pub mod queries;
pub(crate) mod sample;
pub(crate) mod sheets;

use divemaster_rules::bugs::scene::Scope;
use divemaster_rules::core::id::{DiveId, MarineId};
use divemaster_rules::core::markdown::Target;

use crate::context::{ImportCheck, QueryContext, Search, lines};
use crate::error::Result;

pub(crate) fn search_marines(context: &QueryContext, search: &mut Search) -> Result<()> {
    for marine in context.records()?.scene_of(None, &Scope::roster())?.marines {
        let class = marine.class.map_or("Marine".into(), |class| class.to_string());
        let facts = [&marine.player, &marine.background, &marine.fate, &marine.notes];
        let text = lines(facts.into_iter().chain(marine.injuries.iter().map(|row| &row.name)));
        let source = format!("{class} {}", marine.level);
        search.record(&marine.name, &source, &text, Target::Marine(marine.id));
    }
    Ok(())
}

pub(crate) fn search_dives(context: &QueryContext, search: &mut Search) -> Result<()> {
    for dive in context.records()?.dives()? {
        search.record(&dive.name, "Dive", &dive.squad.join(", "), Target::Dive(dive.id));
    }
    Ok(())
}

pub(crate) fn validate_import(check: &ImportCheck) -> Result<()> {
    check.ids("items")?;
    check.each("marines", |context, id| queries::sheet(context, MarineId(id)))?;
    check.each("dives", |context, id| queries::dive(context, Some(DiveId(id))))?;
    check.query(queries::roster)?;
    check.query(queries::draft)?;
    check.query(queries::stash)?;
    check.query(queries::dives)
}
