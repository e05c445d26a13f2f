//! A dive: its name, briefing and squad.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::armory::LARGEST_SQUAD;
use super::play::Play;
use super::{Game, Scope};
use crate::id::{DiveId, MarineId};
use crate::{Result, text};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Preparing,
    Underway,
    Over,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Dive {
    pub id: DiveId,
    pub name: String,
    pub briefing: String,
    pub stage: Stage,
    pub squad: Vec<MarineId>,
    pub play: Play,
}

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
    #[serde(rename = "dive.launch")]
    Launch {},
    /// Ends the dive. `renown` is what each survivor gets, in place of the tally.
    #[serde(rename = "dive.debrief")]
    Debrief { renown: Option<i32> },
    #[serde(rename = "dive.delete")]
    Delete {},
}

impl DiveCommand {
    pub fn scope(&self) -> Scope {
        match self {
            Self::Create { .. } => Scope::roster(),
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
            Self::Launch {} => game.launch(),
            Self::Debrief { renown } => game.debrief(*renown),
            Self::Delete {} => game.delete_dive(),
        }?;
        game.settle()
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
        say!(self.tape, Milestone, "A new dive: {name}.");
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

    fn join_squad(&mut self, id: MarineId) -> Result<()> {
        let dive = self.scene.open_dive()?;
        let marine = self.scene.living(id)?;
        if !marine.is_active() {
            refuse!("{} has retired, and must return to active duty first.", marine.name);
        } else if dive.squad.contains(&id) {
            refuse!("{} is already on this dive.", marine.name);
        } else if self.scene.survivors().count() >= LARGEST_SQUAD as usize {
            refuse!("A squad can have at most {LARGEST_SQUAD} marines.");
        }
        say!(self.tape, Note, id, "{} joins the squad.", marine.name);
        if let Some(other) = self.scene.away_on(id) {
            say!(
                self.tape,
                Warning,
                id,
                "{} is still aboard {other}. Any harm counts on both dives.",
                marine.name
            );
        }
        self.scene.dive_mut()?.squad.push(id);
        Ok(())
    }

    pub(super) fn leave_squad(&mut self, id: MarineId) -> Result<()> {
        self.scene.open_dive()?;
        if !self.scene.is_aboard(id) {
            refuse!("That marine is not on this dive.");
        }
        say!(self.tape, Note, id, "{} leaves the squad.", self.scene.name(id)?);
        self.leave_gear(id)?;
        let dive = self.scene.dive_mut()?;
        dive.squad.retain(|&marine| marine != id);
        dive.play.standings.remove(&id);
        dive.play.limpets.retain(|limpet| limpet.marine != id);
        dive.play.fight.as_mut().map(|fight| fight.fighters.remove(&id));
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
        self.scene.items.retain(|item| item.dive != Some(dive.id));
        self.scene.dive = None;
        Ok(())
    }
}
