//! Between two dives: who needs what, and the loose ends.

use divemaster_rules::bugs::scene::{Event, Marine, Scope, Stage, Stats, Status};
use divemaster_rules::bugs::view::{ItemCard, Viewer};
use divemaster_rules::content::class::Class;
use divemaster_rules::content::keys::DOWNTIME;
use divemaster_rules::core::id::{DiveId, MarineId};
use divemaster_rules::core::log::LineKind;
use divemaster_rules::core::text;
use divemaster_store::{LogFilter, LooseEnd, PastDive, Records};
use serde::Serialize;
use ts_rs::TS;

use crate::bugs;
use crate::context::QueryContext;
use crate::error::Result;

/// How far back to look for the last debrief. No downtime makes this many milestones.
const MILESTONES: usize = 500;

#[derive(Debug, Clone, Serialize, TS)]
pub struct Between {
    /// The last dive that is over.
    pub after: Option<(DiveId, String)>,
    /// Those on active duty.
    pub marines: Vec<Resting>,
    /// The downtime table’s rows: a key, a name and a text.
    pub activities: Vec<(String, String, String)>,
    /// Each with its bearer’s name.
    pub relics: Vec<(String, ItemCard)>,
    pub stash: Vec<ItemCard>,
    pub loose_ends: Vec<LooseEndView>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct Resting {
    pub id: MarineId,
    pub name: String,
    pub class: Option<Class>,
    pub level: i32,
    pub levels_due: i32,
    /// What treatment would cure.
    pub harm: Vec<String>,
    /// What they have done since the last debrief, and its text.
    pub downtime: Option<(String, String)>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct LooseEndView {
    pub end: LooseEnd,
    /// Of the enemy, the marine, or the dive where the gear was left.
    pub name: String,
    pub text: String,
    /// The key of an enemy’s kind.
    pub monster: Option<String>,
}

pub fn between(context: &QueryContext) -> Result<Between> {
    let records = context.records()?;
    let (scene, rulings) = (records.scene_of(None, &Scope::roster())?, records.charter()?.rulings);
    let viewer = Viewer { pack: context.pack, rulings: &rulings, scene: &scene };
    let downtimes = downtimes(records)?;
    let resting = |marine: &Marine| {
        let drained = (marine.stat_damage != Stats::default()).then(|| "Stat damage".into());
        Resting {
            id: marine.id,
            name: marine.name.clone(),
            class: marine.class,
            level: marine.level,
            levels_due: marine.levels_due,
            harm: marine.injuries.iter().map(|row| row.name.clone()).chain(drained).collect(),
            downtime: downtimes.iter().find(|it| it.0 == marine.id).map(|it| it.1.clone()),
        }
    };
    let active = || scene.marines.iter().filter(|marine| marine.is_active());
    let relics = active().flat_map(|marine| {
        let cards = viewer.cards(|item| item.holder() == Some(marine.id) && item.is_relic());
        cards.into_iter().map(|card| (marine.name.clone(), card))
    });
    let rows = context.pack.table(DOWNTIME)?.rows.iter();
    let last = records.dives()?.into_iter().find(|dive| dive.stage == Stage::Over);
    Ok(Between {
        after: last.map(|dive| (dive.id, dive.name)),
        marines: active().map(resting).collect(),
        activities: rows.map(|row| (row.key.clone(), row.name.clone(), row.text.clone())).collect(),
        relics: relics.collect(),
        stash: bugs::queries::stash(context)?,
        loose_ends: loose_ends(records)?,
    })
}

/// Since the last debrief, the latest first.
fn downtimes(records: Records) -> Result<Vec<(MarineId, (String, String))>> {
    let filter = LogFilter { kinds: vec![LineKind::Milestone], ..LogFilter::default() };
    let entries = records.search_log(&filter, 1..=i64::MAX, MILESTONES)?;
    let events = entries.iter().rev().filter_map(|it| Some((it.line.marine, it.line.event()?)));
    let since = events.take_while(|(_, event)| !matches!(event, Event::DiveEnded { .. }));
    let spent = since.filter_map(|(marine, event)| match event {
        Event::DowntimeSpent { activity, text } => Some((marine?, (activity, text))),
        _ => None,
    });
    Ok(spent.collect())
}

/// The latest first.
fn loose_ends(records: Records) -> Result<Vec<LooseEndView>> {
    let (dives, closed) = (records.past_dives(None)?, records.closed_ends()?);
    let mut ends: Vec<LooseEndView> = Vec::new();
    let roster = records.scene_of(None, &Scope::roster())?.marines;
    for Marine { id, name, fate, .. } in roster.into_iter().filter(|it| it.status == Status::Lost) {
        let dive = records.past_dives(Some(id))?.first().map(|dive| dive.id);
        let (end, text) =
            (LooseEnd::Marine { marine: id, dive }, format!("{name} is lost. {fate}."));
        ends.push(LooseEndView { end, name, text, monster: None });
    }
    // An enemy is settled by a later death, and told of only where it last escaped.
    let mut settled: Vec<&String> = Vec::new();
    for PastDive { id, name: dive, stage, play } in &dives {
        settled.extend(&play.named_slain);
        if *stage != Stage::Over {
            continue;
        }
        for enemy in &play.escaped {
            if !settled.contains(&&enemy.name) {
                settled.push(&enemy.name);
                ends.push(LooseEndView {
                    end: LooseEnd::Enemy { dive: *id, name: enemy.name.clone() },
                    name: enemy.name.clone(),
                    text: format!("{} got away on {dive}.", enemy.name),
                    monster: Some(enemy.monster.clone()),
                });
            }
        }
        let end = LooseEnd::Gear { dive: *id };
        if !play.left_behind.is_empty() && !closed.contains(&end) {
            let items = records.items(Some(*id))?;
            let left = items.iter().filter(|item| play.left_behind.contains(&item.id));
            let text = format!("Left in {dive}: {}.", text::list(left.map(|item| item.name())));
            ends.push(LooseEndView { end, name: dive.clone(), text, monster: None });
        }
    }
    ends.retain(|view| !closed.contains(&view.end));
    Ok(ends)
}

pub(super) fn open_end(records: Records, end: &LooseEnd) -> Result<LooseEndView> {
    let open = loose_ends(records)?.into_iter().find(|view| view.end == *end);
    open.ok_or_else(|| refusal!("That is not a loose end, or is one no longer."))
}
