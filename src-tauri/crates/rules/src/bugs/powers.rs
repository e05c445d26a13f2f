//! What the classes do in play: songs, skulls, the Arm and the Tome Keeper's abilities.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::damage::Shot;
use super::fight::Target;
use super::play::Skull;
use super::weapon::{Grade, Pierces, Profile, Range, Weapon};
use super::{DISTURBANCES, Game, LARGEST, SONGS, Scene};
use crate::effect::Effect;
use crate::id::{ItemId, MarineId};
use crate::table::Row;
use crate::tape::Choice;
use crate::{Refusal, Result, text};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum PowerCommand {
    /// With no song, falls silent.
    #[serde(rename = "power.sing")]
    Sing { marine: MarineId, song: Option<String> },
    #[serde(rename = "power.choir")]
    Choir { marine: MarineId, on: bool },
    #[serde(rename = "power.use")]
    Use { marine: MarineId, ability: String, target: Option<Target> },
    /// The cost of an ability that has just had a die rerolled. `revise` sends it.
    #[serde(rename = "power.rerolled")]
    Rerolled { marine: MarineId, ability: String },
    #[serde(rename = "power.scream")]
    Scream { marine: MarineId },
    /// A disturbance that the GM calls for, rolled unless it is named.
    #[serde(rename = "power.disturb")]
    Disturb { marine: MarineId, disturbance: Option<String> },
    /// With no item, the Arm lets go.
    #[serde(rename = "power.arm")]
    Arm { marine: MarineId, item: Option<ItemId> },
    /// A negative amount repairs it.
    #[serde(rename = "power.hurt_skull")]
    HurtSkull { marine: MarineId, skull: u32, amount: i32 },
    #[serde(rename = "power.flash")]
    Flash { marine: MarineId },
    #[serde(rename = "power.self_destruct")]
    SelfDestruct { marine: MarineId, skull: u32 },
}

impl PowerCommand {
    pub fn run(&self, game: &mut Game) -> Result<()> {
        game.scene.play()?;
        match *self {
            Self::Sing { marine, ref song } => game.sing(marine, song.as_deref()),
            Self::Choir { marine, on } => game.choir(marine, on),
            Self::Use { marine, ref ability, target } => game.use_ability(marine, ability, target),
            Self::Rerolled { marine, ref ability } => game.pay_for_reroll(marine, ability),
            Self::Scream { marine } => game.scream(marine),
            Self::Disturb { marine, ref disturbance } => {
                game.scene.diver(marine)?;
                match disturbance {
                    Some(name) => {
                        game.suffer(marine, game.pack.table(DISTURBANCES)?.row(name)?, "")
                    }
                    None => game.disturb(marine, Some(0)),
                }
            }
            Self::Arm { marine, item } => game.give_to_arm(marine, item),
            Self::HurtSkull { marine, skull, amount } => game.hurt_skull(
                marine,
                skull,
                text::within("The damage", amount, -LARGEST..=LARGEST)?,
            ),
            Self::Flash { marine } => game.flash(marine),
            Self::SelfDestruct { marine, skull } => game.self_destruct(marine, skull),
        }?;
        game.settle()
    }
}

impl Scene {
    pub fn skull(&self, marine: MarineId, id: u32) -> Result<Skull, Refusal> {
        let skull = self
            .standing(marine)
            .and_then(|standing| standing.skulls.iter().find(|skull| skull.id == id));
        skull.copied().ok_or_else(|| refusal!("That marine has no skull number {id}."))
    }

    /// The first of a diver's effects that `wanted` accepts, or a refusal that names the power.
    pub(super) fn power<T>(
        &self,
        id: MarineId,
        name: &str,
        wanted: impl Fn(&Effect) -> Option<T>,
    ) -> Result<T, Refusal> {
        let marine = self.diver(id)?;
        marine
            .effects()
            .find_map(wanted)
            .ok_or_else(|| refusal!("{} does not have {name}.", marine.name))
    }
}

impl Game<'_> {
    /// A Broken Jaw makes a song or an ability fail half the time.
    pub fn falters(&mut self, id: MarineId, what: &str) -> Result<bool> {
        let marine = self.scene.marine(id)?;
        let Some(injury) = self.scene.hindered_by(marine, &Effect::Falters) else {
            return Ok(false);
        };
        let fails =
            self.tape.die("falters", format!("{}: {what} fails on 1 to 3", injury.name), 6)? <= 3;
        let verdict = if fails { "cannot get out" } else { "still manages" };
        say!(self.tape, Roll, id, "With {}, {} {verdict} {what}.", injury.name, marine.name);
        Ok(fails)
    }

    fn sing(&mut self, id: MarineId, song: Option<&str>) -> Result<()> {
        let marine = self.scene.diver(id)?;
        let name = marine.name.clone();
        let known = |song| {
            text::find(&format!("song of {name}’s"), song, marine.learned(SONGS), |row| {
                vec![&row.name, &row.key]
            })
        };
        let Some(song) = song.map(known).transpose()?.cloned() else {
            let standing = self.scene.standing_mut(id)?;
            if standing.song.is_none() && !standing.choir {
                refuse!("{name} is not singing.");
            }
            (standing.song, standing.choir) = (None, false);
            say!(self.tape, Note, id, "{name} stops singing.");
            return Ok(());
        };
        if self.falters(id, &song.name)? {
            return Ok(());
        }
        self.warn_if_unable(id)?;
        say!(self.tape, Note, id, "{name} sings {}", song.in_full());
        if song.has(&Effect::IgnoreOneInjury) {
            self.beneath(Self::pick_injuries_to_ignore)?;
        }
        self.scene.standing_mut(id)?.song = Some(song);
        Ok(())
    }

    fn pick_injuries_to_ignore(&mut self) -> Result<()> {
        for id in self.scene.survivor_ids() {
            let marine = self.scene.marine(id)?;
            let options: Vec<Choice> = marine.injuries.iter().map(Row::choice).collect();
            let picked = self.tape.pick(
                format!("ignore.{id}"),
                format!("Which injury does {} ignore?", marine.name),
                options,
            )?;
            if let Some(injury) = marine.injuries.get(picked) {
                say!(self.tape, Note, id, "{} ignores {}.", marine.name, injury.name);
                self.scene.standing_mut(id)?.ignores = Some(injury.key.clone());
            }
        }
        Ok(())
    }

    fn choir(&mut self, id: MarineId, on: bool) -> Result<()> {
        self.scene
            .power(id, "Choir of One", |effect| matches!(effect, Effect::Choir(_)).then_some(()))?;
        if on {
            self.warn_if_unable(id)?;
        }
        if on && self.falters(id, "Choir of One")? {
            return Ok(());
        }
        let standing = self.scene.standing_mut(id)?;
        (standing.choir, standing.choir_owed) = (on, on || standing.choir_owed);
        say!(
            self.tape,
            Note,
            id,
            "{} {} Choir of One.",
            self.scene.name(id)?,
            if on { "begins" } else { "ends" }
        );
        Ok(())
    }

    fn give_to_arm(&mut self, id: MarineId, item: Option<ItemId>) -> Result<()> {
        self.scene
            .power(id, "an Autonomous Arm", |effect| (*effect == Effect::Arm).then_some(()))?;
        let name = self.scene.name(id)?;
        match item.map(|item| self.scene.item(item)).transpose()? {
            Some(item) if item.holder() != Some(id) => {
                refuse!("{name} does not carry the {}.", item.name())
            }
            Some(item) => {
                say!(self.tape, Note, id, "{name}’s Autonomous Arm holds the {}.", item.name())
            }
            None => say!(self.tape, Note, id, "{name}’s Autonomous Arm holds nothing."),
        }
        self.scene.standing_mut(id)?.arm = item;
        Ok(())
    }

    /// A skull at 0 hp is destroyed. It never rolls an injury.
    pub(super) fn hurt_skull(&mut self, id: MarineId, skull: u32, amount: i32) -> Result<()> {
        let old = self.scene.skull(id, skull)?;
        let (name, hp) = (self.scene.name(id)?, (old.hp - amount).clamp(0, old.max_hp));
        match hp {
            0 if old.hp == 0 => refuse!("That skull is already destroyed."),
            0 => say!(self.tape, Harm, id, "A skull of {name}’s is destroyed."),
            _ => say!(self.tape, Note, id, "A skull of {name}’s has {hp} hp."),
        }
        self.scene
            .standing_mut(id)?
            .skulls
            .iter_mut()
            .filter(|each| each.id == skull)
            .for_each(|skull| skull.hp = hp);
        Ok(())
    }

    fn pilot_skull(&mut self, id: MarineId) -> Result<()> {
        if !self.scene.standing_mut(id)?.skulls.iter().any(|skull| skull.hp > 0) {
            refuse!("{} has no skull left.", self.scene.name(id)?);
        } else if self.scene.is_in(id, super::play::Hazard::Interference) {
            say!(self.tape, Warning, id, "Skulls do not work in Interference.");
        }
        if self.scene.marine(id)?.has(&Effect::Autonomous) { Ok(()) } else { self.take_turn(id) }
    }

    fn flash(&mut self, id: MarineId) -> Result<()> {
        self.scene.power(id, "a Flash Bulb", |effect| (*effect == Effect::Flash).then_some(()))?;
        say!(self.tape, Note, id, "{}’s skull fires its Flash Bulb.", self.scene.name(id)?);
        self.beneath(|game| {
            game.pilot_skull(id)?;
            for target in
                game.tick_targets("flash", "Who is in the flash?", &game.everyone_but(id))?
            {
                say!(game.tape, Note, "The flash blinds {} for a round.", game.name_of(target)?);
                if let Target::Marine(ally) = target {
                    game.afflict(
                        ally,
                        Row::made_up("Blinded".into(), String::new(), Vec::new()),
                        super::play::Lasts::Rounds(1),
                    )?;
                    continue;
                }
                game.marks_mut(target)?.0.blinded = true;
                if game.body(target)?.traits.animal && !game.target_saves(target, "the flash")? {
                    game.drive_off(target, "flees")?;
                }
            }
            Ok(())
        })
    }

    fn self_destruct(&mut self, id: MarineId, skull: u32) -> Result<()> {
        let (damage, radius) = self.scene.power(id, "Self-Destruct", |effect| match *effect {
            Effect::SelfDestruct { damage, radius } => Some((damage, radius)),
            _ => None,
        })?;
        let profile = Profile {
            damage,
            range: Range::Feet(radius),
            shape: None,
            radius,
            pierces: Pierces::None,
            charged: None,
        };
        let blast = Weapon::plain(
            Grade::Basic,
            Row::made_up("Self-Destruct".into(), String::new(), vec![Effect::Weapon(profile)]),
        );
        say!(self.tape, Roll, id, "{}’s skull self-destructs.", self.scene.name(id)?);
        self.beneath(|game| {
            game.pilot_skull(id)?;
            game.hurt_skull(id, skull, LARGEST)?;
            let near = [game.everyone_but(id), vec![Target::Marine(id)]].concat();
            let targets = game.tick_targets(
                "blast",
                &format!("Who is within {radius} ft of the skull?"),
                &near,
            )?;
            game.fire(Some(id), &Shot::plain(&blast), &targets)
        })
    }
}
