//! What the GM can do in a fight.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use super::attack::Attack;
use super::enemy::{Marks, Presence, Traits};
use super::fight::{Band, Target};
use super::horde::Share;
pub use super::monsters::Foe;
use super::play::{Appearance, Held};
use super::{Game, LARGEST};
use crate::dice::Dice;
use crate::effect::Effect;
use crate::id::MarineId;
use crate::{Result, text};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum FightCommand {
    /// Fights a pending event or a new foe. During a fight, they join it.
    #[serde(rename = "fight.start")]
    Start { pending: Option<u32>, foe: Option<Foe>, appearance: Option<Appearance> },
    #[serde(rename = "fight.attack")]
    Attack(Attack),
    #[serde(rename = "fight.act")]
    Act { marine: MarineId, action: Deed, weapon: Option<Held> },
    /// One monster or all that are waiting, on one victim or on random ones.
    #[serde(rename = "fight.monsters")]
    Monsters { enemy: Option<u32>, marine: Option<MarineId> },
    #[serde(rename = "fight.cloud")]
    Cloud { enemy: u32 },
    /// With no shares, the suggested ones.
    #[serde(rename = "fight.horde")]
    Horde { shares: Option<Vec<Share>> },
    #[serde(rename = "fight.lose_horde")]
    LoseHorde { marine: Option<MarineId> },
    #[serde(rename = "fight.round")]
    Round {},
    #[serde(rename = "fight.end")]
    End {},
    /// Moves a marine to the other band, or grants or takes away turns this round.
    #[serde(rename = "fight.order")]
    Order { marine: MarineId, band: Option<Band>, turns: Option<i32> },
    #[serde(rename = "fight.hit")]
    Hit { target: Target, amount: i32 },
    #[serde(rename = "fight.save")]
    Save { target: Target },
    #[serde(rename = "fight.mark")]
    Mark { target: Target, traits: Option<Traits>, marks: Option<Marks> },
    #[serde(rename = "fight.edit_enemy")]
    EditEnemy(EnemyEdit),
    #[serde(rename = "fight.edit_horde")]
    EditHorde { bugs: Option<i32>, waves: Option<i32>, delayed: Option<bool> },
}

/// A way to spend a turn without attacking.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    Aim,
    Charge,
    Reload,
    PutOutFire,
    Pass,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct EnemyEdit {
    pub enemy: u32,
    /// Naming an enemy makes it a named one.
    pub name: Option<String>,
    pub hp: Option<i32>,
    pub damage: Option<Dice>,
    pub presence: Option<Presence>,
    /// Lets go of the victim that it holds.
    pub releases: Option<bool>,
}

impl FightCommand {
    pub fn run(&self, game: &mut Game) -> Result<()> {
        match *self {
            Self::Start { pending, ref foe, appearance } => {
                game.meet(pending, foe.as_ref(), appearance)
            }
            Self::Attack(ref attack) => game.attack(attack),
            Self::Act { marine, action, weapon } => game.act(marine, action, weapon),
            Self::Monsters { enemy, marine } => game.monsters_act(enemy, marine),
            Self::Cloud { enemy } => game.escape_in_a_cloud(enemy),
            Self::Horde { ref shares } => game.horde_strikes(shares.as_deref()),
            Self::LoseHorde { marine } => game.lose_horde(marine),
            Self::Round {} => game.next_round(),
            Self::End {} => game.end_fight(),
            Self::Order { marine, band, turns } => game.reorder(marine, band, turns),
            Self::Hit { target, amount } => {
                game.hit_by_hand(target, text::within("The damage", amount, 1..=LARGEST)?)
            }
            Self::Save { target } => {
                game.marks_mut(target)?;
                game.target_saves(target, "harm").map(drop)
            }
            Self::Mark { target, traits, marks } => game.mark(target, traits, marks),
            Self::EditEnemy(ref edit) => game.edit_enemy(edit),
            Self::EditHorde { bugs, waves, delayed } => game.edit_horde(bugs, waves, delayed),
        }?;
        game.settle()
    }
}

impl Game<'_> {
    fn act(&mut self, id: MarineId, deed: Deed, held: Option<Held>) -> Result<()> {
        let marine = self.scene.diver(id)?;
        let (name, held) =
            (marine.name.clone(), held.unwrap_or_else(|| self.scene.in_hand(marine)));
        let weapon = self.scene.weapon(self.pack, id, held)?;
        let reloads = deed == Deed::Reload && self.scene.fighter_mut(id)?.unloaded.remove(&held);
        let (standing, arm) = (self.scene.standing_mut(id)?, weapon.name());
        let said = match deed {
            Deed::Aim if weapon.has(&Effect::Aimed) && standing.aimed.insert(held) => {
                format!("aims the {arm}")
            }
            Deed::Charge if weapon.profile().charged.is_some() && standing.charged.insert(held) => {
                format!("charges the {arm}")
            }
            Deed::Reload if reloads => format!("reloads the {arm}"),
            Deed::Aim => refuse!("The {arm} has no sights, or is aimed already."),
            Deed::Charge => refuse!("The {arm} takes no charge, or is charged already."),
            Deed::Reload => refuse!("The {arm} does not need reloading."),
            Deed::PutOutFire => "beats out the flames".into(),
            Deed::Pass => "does something else with the turn".into(),
        };
        say!(self.tape, Note, id, "{name} {said}.");
        self.beneath(|game| {
            game.take_turn(id)?;
            game.count_down(id, |condition| {
                deed == Deed::PutOutFire && condition.row.key == "burning"
            })
        })
    }

    fn reorder(&mut self, id: MarineId, band: Option<Band>, turns: Option<i32>) -> Result<()> {
        let fighter = self.scene.fighter_mut(id)?;
        fighter.band = band.unwrap_or(fighter.band);
        fighter.turns_granted = (fighter.turns_granted
            + text::within("The turns", turns.unwrap_or(0), -20..=20)?)
        .clamp(-99, 99);
        let when = if fighter.band == Band::Before { "before" } else { "after" };
        let marine = self.scene.marine(id)?;
        let left = text::count(self.scene.turns_left(marine), "turn");
        say!(
            self.tape,
            Note,
            id,
            "{} goes {when} the enemy, and has {left} left this round.",
            marine.name
        );
        Ok(())
    }

    fn mark(&mut self, target: Target, traits: Option<Traits>, marks: Option<Marks>) -> Result<()> {
        let (old_marks, old_traits) = self.marks_mut(target)?;
        (*old_marks, *old_traits) =
            (marks.unwrap_or(*old_marks), traits.unwrap_or(*old_traits).checked()?);
        text::within("The tags", old_marks.tags, 0..=LARGEST)?;
        let words = [old_traits.words(), old_marks.words()].concat();
        let words =
            if words.is_empty() { "unmarked".into() } else { text::list(words).to_lowercase() };
        say!(self.tape, Note, "The GM marks {}: {words}.", self.name_of(target)?);
        Ok(())
    }

    fn edit_enemy(&mut self, edit: &EnemyEdit) -> Result<()> {
        let enemy = self.scene.fight_mut()?.enemy_mut(edit.enemy)?;
        let old = enemy.clone();
        if let Some(name) = &edit.name {
            (enemy.name, enemy.traits.named) = (text::name("The enemy's name", name)?, true);
        }
        enemy.damage = edit.damage.or(enemy.damage);
        enemy.holds = enemy.holds.filter(|_| edit.releases != Some(true));
        enemy.hp = text::within("Hp", edit.hp.unwrap_or(enemy.hp), 0..=LARGEST)?;
        let presence = match edit.presence {
            Some(presence) => presence,
            None if enemy.hp == 0 => Presence::Dead,
            None if old.presence == Presence::Dead => Presence::Fighting,
            None => old.presence,
        };
        enemy.hp = if presence == Presence::Dead { 0 } else { enemy.hp.max(1) };
        (enemy.presence, enemy.max_hp) = (presence, enemy.max_hp.max(enemy.hp));
        enemy.holds = enemy.holds.filter(|_| enemy.is_present());
        let renamed =
            if enemy.name == old.name { String::new() } else { format!("now {}, ", enemy.name) };
        let state = format!("{presence:?}").to_lowercase();
        say!(self.tape, Note, "{}: {renamed}{} hp, {state}.", old.name, enemy.hp);
        let slain = &mut self.scene.play_mut()?.named_slain;
        match (old.presence == Presence::Dead, presence == Presence::Dead) {
            (false, true) => self.slay(None, edit.enemy)?,
            (true, false) => drop(
                slain.iter().rposition(|name| *name == old.name).map(|place| slain.remove(place)),
            ),
            _ => {}
        }
        Ok(())
    }

    fn edit_horde(
        &mut self,
        bugs: Option<i32>,
        waves: Option<i32>,
        delayed: Option<bool>,
    ) -> Result<()> {
        let horde = self.scene.fight_mut()?.horde_mut()?;
        horde.bugs = text::within("The number of bugs", bugs.unwrap_or(horde.bugs), 0..=LARGEST)?;
        if let Some(waves) = waves {
            horde.waves = vec![text::within("The number of waves", waves, 0..=99)?];
        }
        horde.delayed = delayed.unwrap_or(horde.delayed);
        let (bugs, waves) =
            (text::count(horde.bugs, "bug"), text::count(horde.waves_to_come(), "wave"));
        say!(
            self.tape,
            Note,
            "The horde has {bugs}, with {waves} to come{}.",
            if horde.delayed { " after a round’s delay" } else { "" }
        );
        Ok(())
    }
}
