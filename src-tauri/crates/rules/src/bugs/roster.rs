//! What the GM can do to a marine, on a dive or between dives.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::armory::{self, Parts};
use super::class::Class;
use super::harm::Hit;
use super::item::Place;
use super::marine::{Stat, Status};
pub use super::recruit::Recruit;
use super::weapon::Part;
use super::{Game, INJURIES, LARGEST, Scope};
use crate::effect::Effect;
use crate::id::MarineId;
use crate::{Result, text};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum MarineCommand {
    #[serde(rename = "marine.create")]
    Create(Recruit),
    #[serde(rename = "marine.roll")]
    Roll { count: Option<i32> },
    #[serde(rename = "marine.edit")]
    Edit(Edit),
    #[serde(rename = "marine.swap")]
    Swap { marine: MarineId, stats: [Stat; 2] },
    #[serde(rename = "marine.background")]
    Background { marine: MarineId },
    #[serde(rename = "marine.class")]
    Class { marine: MarineId, class: Option<Class> },
    #[serde(rename = "marine.level")]
    Level { marine: MarineId, level: Option<i32> },
    #[serde(rename = "marine.learn")]
    Learn { marine: MarineId, table: String, talent: String },
    #[serde(rename = "marine.forget")]
    Forget { marine: MarineId, talent: String },
    #[serde(rename = "marine.bfg")]
    Bfg { marine: MarineId, parts: Option<Parts> },
    #[serde(rename = "marine.bfg_part")]
    BfgPart { marine: MarineId, part: Part, name: Option<String> },
    #[serde(rename = "marine.hurt")]
    Hurt { marine: MarineId, amount: i32, unstoppable: Option<bool> },
    #[serde(rename = "marine.heal")]
    Heal { marine: MarineId, amount: Option<i32> },
    #[serde(rename = "marine.injure")]
    Injure { marine: MarineId, injury: Option<String> },
    #[serde(rename = "marine.drain")]
    Drain { marine: MarineId, stat: Stat, amount: i32 },
    #[serde(rename = "marine.treat")]
    Treat { marine: MarineId, injury: Option<String> },
    #[serde(rename = "marine.status")]
    Status { marine: MarineId, status: Status },
    #[serde(rename = "marine.delete")]
    Delete { marine: MarineId },
}

/// Sets the values that are given and leaves the rest.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable, rename = "MarineEdit")]
pub struct Edit {
    pub marine: MarineId,
    pub name: Option<String>,
    pub player: Option<String>,
    pub background: Option<String>,
    pub notes: Option<String>,
    pub fate: Option<String>,
    pub brawn: Option<i32>,
    pub doctrine: Option<i32>,
    pub faith: Option<i32>,
    pub hp: Option<i32>,
    pub max_hp: Option<i32>,
    pub armor: Option<i32>,
    pub renown: Option<i32>,
    pub kills: Option<i32>,
    pub suited: Option<bool>,
}

impl MarineCommand {
    pub fn scope(&self) -> Scope {
        match self {
            Self::Create(_) | Self::Roll { .. } | Self::Edit(Edit { name: Some(_), .. }) => {
                Scope::roster()
            }
            Self::Edit(Edit { marine, .. })
            | Self::Swap { marine, .. }
            | Self::Background { marine }
            | Self::Class { marine, .. }
            | Self::Level { marine, .. }
            | Self::Learn { marine, .. }
            | Self::Forget { marine, .. }
            | Self::Bfg { marine, .. }
            | Self::BfgPart { marine, .. }
            | Self::Hurt { marine, .. }
            | Self::Heal { marine, .. }
            | Self::Injure { marine, .. }
            | Self::Drain { marine, .. }
            | Self::Treat { marine, .. }
            | Self::Status { marine, .. }
            | Self::Delete { marine } => Scope::marine(*marine),
        }
    }

    pub fn run(&self, game: &mut Game) -> Result<()> {
        match *self {
            Self::Create(ref recruit) => game.recruit(recruit, false).map(drop),
            Self::Roll { count } => game.roll_marines(count.unwrap_or(1)),
            Self::Edit(ref edit) => game.edit_marine(edit),
            Self::Swap { marine, stats } => game.swap_stats(marine, stats),
            Self::Background { marine } => game.roll_background(marine),
            Self::Class { marine, class } => game.take_class(marine, class),
            Self::Level { marine, level } => game.set_level(marine, level),
            Self::Learn { marine, ref table, ref talent } => {
                let table = game.pack.table(table)?;
                game.learn(marine, game.scene.marine(marine)?.level, table, table.row(talent)?)
            }
            Self::Forget { marine, ref talent } => game.forget(marine, talent),
            Self::Bfg { marine, ref parts } => {
                game.owns_bfg(marine)?;
                game.design_bfg(marine, parts.as_ref())
            }
            Self::BfgPart { marine, part, ref name } => {
                game.refit_bfg(marine, part, name.as_deref())
            }
            Self::Hurt { marine, amount, unstoppable } => {
                let amount = text::within("The damage", amount, 0..=LARGEST)?;
                let hit = if unstoppable == Some(true) { Hit::Unstoppable } else { Hit::Blow };
                game.hurt(marine, amount, hit, "").map(drop)
            }
            Self::Heal { marine, amount } => game.heal(marine, amount),
            Self::Injure { marine, injury: None } => game.roll_injury(marine),
            Self::Injure { marine, injury: Some(ref name) } => {
                game.take_injury(marine, game.pack.table(INJURIES)?.row(name)?)
            }
            Self::Drain { marine, stat, amount } => game.drain(
                marine,
                stat,
                text::within("The stat damage", amount, -LARGEST..=LARGEST)?,
                "",
            ),
            Self::Treat { marine, ref injury } => game.treat(marine, injury.as_deref()),
            Self::Status { marine, status } => game.set_status(marine, status),
            Self::Delete { marine } => game.delete_marine(marine),
        }?;
        game.settle()
    }
}

impl Game<'_> {
    fn edit_marine(&mut self, edit: &Edit) -> Result<()> {
        let id = edit.marine;
        let mut marine = self.scene.marine(id)?.clone();
        let mut changes = Vec::new();
        if let Some(name) = &edit.name {
            marine.name = self.free_name(id, name)?;
            changes.push(format!("renamed {}", marine.name));
        }
        let lines = [
            ("player", &edit.player, &mut marine.player),
            ("background", &edit.background, &mut marine.background),
            ("fate", &edit.fate, &mut marine.fate),
        ];
        for (what, typed, field) in lines {
            if let Some(typed) = typed {
                *field = text::line(&format!("The {what}"), typed)?;
                changes.push(if field.is_empty() {
                    format!("no {what}")
                } else {
                    format!("{what} {field}")
                });
            }
        }
        if let Some(notes) = &edit.notes {
            marine.notes = text::note("The note", notes)?;
            changes.push("notes edited".into());
        }
        if let Some(suited) = edit.suited.filter(|&suited| suited != marine.suited) {
            marine.suited = suited;
            let kept = self
                .scene
                .standing_mut(id)
                .ok()
                .and_then(|standing| standing.suit_hp.replace(marine.hp));
            marine.hp = if marine.status == Status::Dead {
                0
            } else {
                kept.unwrap_or(marine.true_max_hp())
            };
            changes.push(if suited { "in a hardsuit" } else { "no hardsuit" }.into());
        }
        let mut max_hp = marine.true_max_hp();
        let (was_max, was_full) = (max_hp, marine.hp == max_hp);
        let [brawn, doctrine, faith] = &mut marine.scores.0;
        let numbers = [
            ("Brawn", edit.brawn, brawn, 0),
            ("Doctrine", edit.doctrine, doctrine, 0),
            ("Faith", edit.faith, faith, 0),
            ("Maximum hp", edit.max_hp, &mut max_hp, 0),
            ("Hp", edit.hp, &mut marine.hp, 0),
            ("Armor", edit.armor, &mut marine.armor, 0),
            ("Renown", edit.renown, &mut marine.renown, -LARGEST),
            ("Kills", edit.kills, &mut marine.kills, 0),
        ];
        for (what, typed, field, lowest) in numbers {
            if let Some(typed) = typed {
                changes.push(format!("{what} {field} → {typed}"));
                *field = text::within(what, typed, lowest..=LARGEST)?;
            }
        }
        marine.base_hp += max_hp - was_max;
        if was_full && edit.hp.is_none() && marine.status != Status::Dead {
            marine.hp = max_hp;
        }
        let cap = self.scene.max_hp(&marine);
        if edit.hp.is_some_and(|hp| hp > cap) {
            refuse!("{}’s maximum hp is {cap}. Raise that first.", marine.name);
        }
        if changes.is_empty() {
            refuse!("There is nothing to change.");
        }
        say!(self.tape, Note, id, "{}: {}.", self.scene.name(id)?, changes.join(", "));
        *self.scene.marine_mut(id)? = marine;
        Ok(())
    }

    fn swap_stats(&mut self, id: MarineId, [a, b]: [Stat; 2]) -> Result<()> {
        let marine = self.scene.marine_mut(id)?;
        marine.scores.0.swap(a as usize, b as usize);
        say!(
            self.tape,
            Note,
            id,
            "{} swaps stats: {a} {}, {b} {}.",
            marine.name,
            marine.scores[a],
            marine.scores[b]
        );
        Ok(())
    }

    fn forget(&mut self, id: MarineId, name: &str) -> Result<()> {
        let marine = self.scene.marine_mut(id)?;
        let learned =
            marine.talents.iter().enumerate().filter(|(_, talent)| talent.table.is_some());
        let (place, _) = text::find("song, ability or upgrade", name, learned, |(_, talent)| {
            vec![&talent.row.name, &talent.row.key]
        })?;
        let talent = marine.talents.remove(place);
        say!(self.tape, Note, id, "{} gives up {}.", marine.name, talent.row.name);
        Ok(())
    }

    fn owns_bfg(&self, id: MarineId) -> Result<()> {
        let marine = self.scene.marine(id)?;
        if !marine.has(&Effect::OwnOrdinance) {
            refuse!("{} has no BFG: only a Slayer does.", marine.name);
        }
        Ok(())
    }

    fn refit_bfg(&mut self, id: MarineId, part: Part, name: Option<&str>) -> Result<()> {
        self.owns_bfg(id)?;
        let marine = self.scene.marine_mut(id)?;
        if let Some(bfg) = &mut marine.bfg {
            armory::refit(self.pack, self.tape, bfg, part, name)?;
            say!(self.tape, Note, id, "{}’s BFG: {}.", marine.name, bfg.name());
        }
        Ok(())
    }

    fn set_status(&mut self, id: MarineId, status: Status) -> Result<()> {
        let marine = self.scene.marine(id)?;
        let name = marine.name.clone();
        match status {
            _ if marine.status == status => {
                refuse!("{name} is already {}.", format!("{status:?}").to_lowercase())
            }
            Status::Dead => return self.die(id, "Declared dead by the GM"),
            Status::Lost => return self.lose(id, "Missing in action"),
            Status::Retired => {
                say!(self.tape, Milestone, id, "{name} retires.");
                self.leave_gear(id)?;
            }
            Status::Active => say!(self.tape, Milestone, id, "{name} is back on active duty."),
        }
        let marine = self.scene.marine_mut(id)?;
        marine.status = status;
        marine.fate.clear();
        if let Ok(standing) = self.scene.standing_mut(id) {
            standing.fell = false;
        }
        Ok(())
    }

    fn delete_marine(&mut self, id: MarineId) -> Result<()> {
        let name = self.scene.name(id)?;
        say!(self.tape, Note, "{name} is deleted from the roster.");
        self.tape.log.open();
        if self.scene.is_aboard(id) {
            self.leave_squad(id)?;
        }
        for item in self.scene.items.iter_mut().filter(|item| item.holder() == Some(id)) {
            (item.place, item.dive, item.paid_by) = (Place::Stash, None, None);
        }
        self.scene.marines.retain(|marine| marine.id != id);
        self.tape.log.close();
        Ok(())
    }
}
