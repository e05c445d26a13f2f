//! A dive from its preparation to its debrief.

mod calls;
mod debrief;
mod forcing;
pub mod moving;
pub mod one_shot;
mod replacement;
pub mod squad;
mod upkeep;
mod walking;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::scene::{Dive, Event, Game, LARGEST_SQUAD, Play, Scope, Stage};
use crate::Result;
use crate::bugs::scene::Place;
use crate::content::class::Class;
use crate::core::id::{DiveId, MarineId};
use crate::core::text;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum DiveCommand {
    /// With no squad given, everyone on active duty goes.
    #[serde(rename = "dive.create")]
    Create { name: String, briefing: Option<String>, squad: Option<Vec<MarineId>> },
    #[serde(rename = "dive.edit")]
    Edit { name: Option<String>, briefing: Option<String> },
    #[serde(rename = "dive.join")]
    Join { marine: MarineId },
    #[serde(rename = "dive.leave")]
    Leave { marine: MarineId },
    /// Brings in a marine for a fallen one’s player: `with` from the roster, or else one rolled.
    #[serde(rename = "dive.replace")]
    Replace { marine: MarineId, with: Option<MarineId>, class: Option<Class> },
    #[serde(rename = "dive.launch")]
    Launch {},
    /// Ends the dive. `renown` is what each survivor gets, in place of the tally. Unless
    /// `objective_met` says, it was met if a relic was recovered or a named enemy slain.
    #[serde(rename = "dive.debrief")]
    Debrief { renown: Option<i32>, objective_met: Option<bool> },
    #[serde(rename = "dive.delete")]
    Delete {},
}

impl DiveCommand {
    pub fn scope(&self) -> Scope {
        match self {
            Self::Create { .. } | Self::Replace { .. } => Scope::roster(),
            Self::Join { marine } => Scope::marine(*marine),
            _ => Scope::default(),
        }
    }

    pub fn run(&self, game: &mut Game) -> Result<()> {
        match self {
            Self::Create { name, briefing, squad } => {
                game.create_dive(name, briefing.as_deref(), squad.as_deref())
            }
            Self::Edit { name, briefing } => game.edit_dive(name.as_deref(), briefing.as_deref()),
            Self::Join { marine } => game.join_squad(*marine),
            Self::Leave { marine } => game.leave_squad(*marine),
            Self::Replace { marine, with, class } => game.replace(*marine, *with, *class),
            Self::Launch {} => game.launch(),
            Self::Debrief { renown, objective_met } => game.debrief(*renown, *objective_met),
            Self::Delete {} => game.delete_dive(),
        }
    }
}

impl Game<'_> {
    /// The new dive becomes the current one. The one before it is left as it stands.
    fn create_dive(
        &mut self,
        name: &str,
        briefing: Option<&str>,
        squad: Option<&[MarineId]>,
    ) -> Result<()> {
        let name = text::name("The dive's name", name)?;
        let briefing = text::note("The briefing", briefing.unwrap_or_default())?;
        let active = self.scene.marines.iter().filter(|marine| marine.is_active());
        let everyone: Vec<MarineId> =
            active.map(|marine| marine.id).take(LARGEST_SQUAD as usize).collect();
        tell!(self.tape, Event::DivePrepared { dive: name.clone() }, "A new dive: {name}.");
        if let Some(left) = self.scene.dive.take().filter(|left| left.stage == Stage::Underway) {
            self.scene
                .elsewhere
                .extend(left.squad.iter().map(|&marine| (marine, left.name.clone())));
        }
        let id = DiveId(self.scene.new_id());
        self.scene.dive = Some(Dive {
            id,
            name,
            briefing,
            stage: Stage::Preparing,
            squad: Vec::new(),
            play: Play::default(),
            map: None,
            room: None,
        });
        self.tape.log.open();
        for &marine in squad.unwrap_or(&everyone) {
            self.join_squad(marine)?;
        }
        self.tape.log.close();
        Ok(())
    }

    fn edit_dive(&mut self, name: Option<&str>, briefing: Option<&str>) -> Result<()> {
        let dive = self.scene.dive_mut()?;
        if let Some(name) = name {
            let old = std::mem::replace(&mut dive.name, text::name("The dive's name", name)?);
            say!(self.tape, Note, "The dive {old} is renamed {}.", dive.name);
        }
        if let Some(briefing) = briefing {
            dive.briefing = text::note("The briefing", briefing)?;
            say!(self.tape, Note, "The briefing for {} is edited.", dive.name);
        }
        Ok(())
    }

    fn delete_dive(&mut self) -> Result<()> {
        let dive = self.scene.dive_mut()?.clone();
        say!(self.tape, Note, "The dive {} is deleted.", dive.name);
        if dive.stage == Stage::Preparing {
            self.tape.log.open();
            dive.squad.iter().try_for_each(|&marine| self.leave_gear(marine))?;
            self.tape.log.close();
        }
        self.beneath(|game| {
            game.tell_lost("Gone with it", |item| {
                item.dive == Some(dive.id) && item.place != Place::Armory
            });
            game.scene.items.retain(|item| item.dive != Some(dive.id));
            // What the campaign owns has no hulk left to lie in.
            let lying = game
                .scene
                .items
                .iter()
                .filter(|item| item.place == Place::Dropped && game.scene.elsewhere.is_empty());
            for item in lying.map(|item| item.id).collect::<Vec<_>>() {
                game.move_item(item, Place::Stash)?;
            }
            game.scene.dive = None;
            Ok(())
        })
    }

    pub(crate) fn launch(&mut self) -> Result<()> {
        let dive = self.scene.open_dive()?;
        if dive.stage == Stage::Underway {
            refuse!("{} is already under way.", dive.name);
        } else if self.scene.survivors().next().is_none() {
            refuse!("Nobody is in the squad yet.");
        }
        tell!(
            self.tape,
            Event::DiveLaunched {
                dive: dive.name.clone(),
                squad: Some(
                    self.scene.survivors().map(|marine| (marine.id, marine.name.clone())).collect()
                )
            },
            "{} is launched, with {}.",
            dive.name,
            text::list(self.scene.survivors().map(|marine| &marine.name))
        );
        for warning in self.scene.shortcomings(self.rulings, dive) {
            warn!(self.tape, Unprepared, "{warning}");
        }
        // A relic that is Ordinance never went back to the armory, so it has not been signed out.
        let carried = self.scene.survivors().flat_map(|marine| self.scene.carried(marine.id));
        let unpaid = carried.filter(|item| item.gear.is_ordinance() && item.paid_by.is_none());
        for (item, place) in unpaid.map(|item| (item.id, item.place)).collect::<Vec<_>>() {
            self.put(item, place)?;
        }
        self.scene.remember_kits()?;
        let dive = self.scene.dive_mut()?;
        dive.stage = Stage::Underway;
        dive.play.entered = Some(Default::default());
        dive.play.loose = [self.rulings.base_supply; 2];
        Ok(())
    }
}
