//! Marines, dives and gear.

use divemaster_rules::Refusal;
use divemaster_rules::bugs::fight::attack::Attack;
use divemaster_rules::bugs::scene::{Place, Scope, Status};
use divemaster_rules::bugs::view::{
    AimView, DiveView, DraftView, ItemCard, Loadout, Sheet, Viewer,
};
use divemaster_rules::content::class::Class;
use divemaster_rules::content::stat::Stat;
use divemaster_rules::core::id::{DiveId, MarineId};
use divemaster_store::DiveSummary;
use serde::Serialize;
use ts_rs::TS;

use crate::context::QueryContext;
use crate::error::Result;

/// Also what the CLI's `character` commands give.
#[derive(Debug, Clone, Serialize, TS)]
pub struct RosterLine {
    pub id: MarineId,
    pub name: String,
    pub player: String,
    pub background: String,
    pub class: Option<Class>,
    pub level: i32,
    pub brawn: i32,
    pub doctrine: i32,
    pub faith: i32,
    pub hp: i32,
    pub max_hp: i32,
    pub renown: i32,
    pub kills: i32,
    pub injuries: Vec<String>,
    pub dead: bool,
    pub status: Status,
    pub fate: String,
}

pub fn roster(context: &QueryContext) -> Result<Vec<RosterLine>> {
    context.view(&Scope::roster(), |viewer| {
        let lines = viewer.scene.marines.iter().map(|marine| RosterLine {
            id: marine.id,
            name: marine.name.clone(),
            player: marine.player.clone(),
            background: marine.background.clone(),
            class: marine.class,
            level: marine.level,
            brawn: marine.stat(Stat::Brawn),
            doctrine: marine.stat(Stat::Doctrine),
            faith: marine.stat(Stat::Faith),
            hp: marine.hp,
            max_hp: viewer.scene.max_hp(marine),
            renown: marine.renown,
            kills: marine.kills,
            injuries: marine.injuries.iter().map(|injury| injury.name.clone()).collect(),
            dead: marine.status == Status::Dead,
            status: marine.status,
            fate: marine.fate.clone(),
        });
        Ok::<_, Refusal>(lines.collect())
    })
}

/// None if there is no such marine, as after the undoing of their creation.
pub fn sheet(context: &QueryContext, marine: MarineId) -> Result<Option<Sheet>> {
    context.view(&Scope::marine(marine), |viewer| {
        viewer.scene.marine(marine).ok().map(|marine| viewer.sheet(marine)).transpose()
    })
}

pub fn loadout(context: &QueryContext) -> Result<Option<Loadout>> {
    context.view(&Scope::default(), |viewer| {
        viewer.scene.dive.as_ref().map(|dive| viewer.loadout(dive)).transpose()
    })
}

pub fn draft(context: &QueryContext) -> Result<Option<DraftView>> {
    context.view(&Scope::last_kits(), |viewer| {
        viewer.scene.dive.as_ref().map(|dive| viewer.draft(dive)).transpose()
    })
}

pub fn stash(context: &QueryContext) -> Result<Vec<ItemCard>> {
    context.view(&Scope::default(), |viewer| {
        Ok::<_, Refusal>(viewer.cards(|item| item.place == Place::Stash))
    })
}

pub fn aim(context: &QueryContext, attack: Option<Attack>) -> Result<Option<AimView>> {
    let Some(Attack { marine, weapon: Some(held), at, stay, .. }) = attack else { return Ok(None) };
    context.view(&Scope::default(), |viewer| viewer.aim(marine, held, at, stay == Some(true)))
}

pub fn dives(context: &QueryContext) -> Result<Vec<DiveSummary>> {
    Ok(context.records()?.dives()?)
}

/// The current dive, or the one named.
pub fn dive(context: &QueryContext, dive: Option<DiveId>) -> Result<Option<DiveView>> {
    let records = context.records()?;
    let charter = records.charter()?;
    let scene = records.scene_of(dive.or(charter.dive), &Scope::default())?;
    let viewer = Viewer { pack: context.pack, rulings: &charter.rulings, scene: &scene };
    Ok(scene.dive.as_ref().map(|dive| viewer.dive(dive)).transpose()?)
}
