//! One marine as the dive screen shows them.

use serde::Serialize;
use ts_rs::TS;

use super::Viewer;
use super::card::WeaponCard;
use super::chance::CheckChance;
use super::sheet::{Sheet, TalentView};
use crate::Refusal;
use crate::bugs::fight::deed::Deed;
use crate::bugs::fight::field::Field;
use crate::bugs::fight::suggest::{Arsenal, Suggestion};
use crate::bugs::marine::able::{Doing, Obstacle};
use crate::bugs::scene::{Band, Held, Marine, Modifier, Skull, Standing, Target};
use crate::content::hulk::{Hazard, Lasts};
use crate::content::keys::{ABILITIES, SONGS};
use crate::content::word::Word;
use crate::core::id::ItemId;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Diver {
    pub sheet: Sheet,
    /// With what the songs add.
    pub armor: i32,
    /// What songs add to that against a horde alone.
    pub armor_against_hordes: i32,
    pub checks: Vec<CheckChance>,
    pub conditions: Vec<ConditionView>,
    /// Their room, if it is not the squad’s.
    pub apart: Option<String>,
    /// Too far from the fight to take part.
    pub away: bool,
    /// Those that are this marine's alone, or that room’s.
    pub hazards: Vec<Hazard>,
    pub breached: bool,
    pub marked: bool,
    pub arms: Vec<Arm>,
    /// What they had best do now, in a fight.
    pub suggestion: Option<Suggestion>,
    pub song: Option<TalentView>,
    pub songs: Vec<TalentView>,
    pub choir: bool,
    pub abilities: Vec<AbilityView>,
    /// What the next ability's disturbance would be rolled with.
    pub disturbance: i32,
    pub modifiers: Vec<Modifier>,
    pub skulls: Vec<Skull>,
    /// What the Autonomous Arm holds.
    pub arm: Option<ItemId>,
    pub powers: Vec<Power>,
    pub band: Option<Band>,
    /// Acts behind the rest of that band.
    pub last: bool,
    pub turns: i32,
    pub surprised: bool,
    /// On this dive.
    pub kills: i32,
    pub fell: bool,
    /// Another marine has come for their player.
    pub replaced: bool,
    pub carried: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Power {
    Choir,
    Scream,
    Arm,
    Flash,
    SelfDestruct,
    RerollOnes,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ConditionView {
    pub id: u32,
    pub name: String,
    pub text: String,
    pub lasts: Lasts,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct AbilityView {
    pub key: String,
    pub name: String,
    pub text: String,
    /// It is used by choosing a die of the last action.
    pub rerolls: bool,
    /// On a map, it is aimed at a spot.
    pub takes_spot: bool,
    /// The chance that using it now loses the marine to the portal.
    pub portal: f64,
}

/// A weapon that the marine can attack with, as it stands.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Arm {
    pub held: Held,
    pub card: WeaponCard,
    pub in_hand: bool,
    /// Such as "Charged" and "No Ammo".
    pub states: Vec<Word>,
    /// The turns that can be spent on it now.
    pub deeds: Vec<Deed>,
    pub twice: bool,
    pub maximum: bool,
    pub sticks: bool,
    pub many: bool,
    pub targets: Vec<Target>,
}

impl Viewer<'_> {
    pub fn diver(
        &self,
        marine: &Marine,
        standing: &Standing,
        field: Option<&Field>,
    ) -> Result<Diver, Refusal> {
        let (scene, id) = (self.scene, marine.id);
        let conditions = standing.conditions.iter().map(|condition| ConditionView {
            id: condition.id,
            name: condition.row.name.clone(),
            text: condition.row.text.clone(),
            lasts: condition.lasts,
        });
        let songs: Vec<TalentView> = marine
            .talents()
            .filter(|talent| talent.table.as_deref() == Some(SONGS))
            .map(TalentView::from)
            .collect();
        let abilities = marine.learned(ABILITIES).map(|row| {
            Ok(AbilityView {
                key: row.key.clone(),
                name: row.name.clone(),
                text: row.text.clone(),
                rerolls: row.rerolls_a_die(),
                takes_spot: row.spot_effect(self.pack).is_some(),
                portal: self.portal_chance(marine, row)?,
            })
        });
        let (has, apart) = (marine.powers(), standing.apart.as_ref());
        let powers = [
            (has.choir.is_some(), Power::Choir),
            (has.scream.is_some(), Power::Scream),
            (has.arm, Power::Arm),
            (has.flash, Power::Flash),
            (has.self_destruct.is_some(), Power::SelfDestruct),
            (has.rerolls_ones, Power::RerollOnes),
        ];
        Ok(Diver {
            sheet: self.sheet(marine)?,
            armor: scene.armor(marine, scene.fight().is_ok_and(|fight| fight.horde.is_some())),
            armor_against_hordes: scene.armor(marine, true) - scene.armor(marine, false),
            suggestion: match scene.fighter(id) {
                Some(_) if marine.is_active() => {
                    Arsenal::of(self.pack, self.rulings, scene, marine)?.suggest(scene, field)
                }
                _ => None,
            },
            checks: self.check_chances(marine),
            conditions: conditions.collect(),
            apart: apart
                .and_then(|apart| Some(scene.map().ok()?.room(apart.room).ok()?.to_string())),
            away: scene.is_away(id),
            hazards: apart
                .filter(|_| marine.is_active())
                .map_or(&standing.hazards, |it| &it.hazards)
                .union(&standing.hazards)
                .copied()
                .collect(),
            breached: standing.breached,
            marked: scene.hindrances(marine).marked.is_some(),
            arms: scene
                .arms(marine)
                .into_iter()
                .map(|held| self.arm(marine, standing, held))
                .collect::<Result<_, _>>()?,
            song: standing.song.as_ref().map(|row| TalentView {
                key: row.key.clone(),
                name: row.name.clone(),
                text: row.text.clone(),
                level: 1,
            }),
            songs,
            choir: standing.choir,
            abilities: abilities.collect::<Result<_, Refusal>>()?,
            disturbance: scene.earlier_uses(self.rulings, id) + scene.disturbance_plus(id),
            modifiers: standing.modifiers.clone(),
            skulls: standing.skulls.clone(),
            arm: standing.arm,
            powers: picked!(powers, (true, power) => power).collect(),
            band: scene.fighter(id).filter(|_| !scene.is_away(id)).map(|fighter| fighter.band),
            last: scene.fighter(id).is_some_and(|fighter| fighter.last),
            turns: scene.turns_left(marine),
            surprised: scene.fighter(id).is_some_and(|fighter| fighter.surprised),
            kills: standing.kills,
            fell: standing.fell,
            replaced: standing.replaced,
            carried: standing.carried.clone(),
        })
    }

    fn arm(&self, marine: &Marine, standing: &Standing, held: Held) -> Result<Arm, Refusal> {
        let scene = self.scene;
        let weapon = scene.weapon(self.pack, marine.id, held)?;
        let fighter = scene.fighter(marine.id).cloned().unwrap_or_default();
        let [aimed, charged] = [&standing.aimed, &standing.charged].map(|set| set.contains(&held));
        let obstacles = scene.obstacles(marine, Doing::Attack(held, &weapon));
        let on_arm = scene.is_on_arm(marine.id, held);
        let states = [
            (held == Held::Bfg, "bfg", "BFG"),
            (held == Held::Skull, "skulls", "Skull"),
            (on_arm, "arm", if fighter.arm_used { "Arm, used" } else { "Arm, free use" }),
            (aimed, "aim", "Aimed"),
            (charged, "charge", "Charged"),
        ];
        let deeds = [
            (scene.is_unloaded(marine.id, held), Deed::Reload),
            (weapon.handling().aimed && !aimed, Deed::Aim),
            (weapon.profile().charged.is_some() && !charged, Deed::Charge),
        ];
        Ok(Arm {
            held,
            card: WeaponCard::under(self.rulings, &weapon),
            in_hand: scene.in_hand(marine) == held,
            states: picked!(states, (true, term, text) => Word::new(term, text))
                .chain(obstacles.iter().filter_map(Obstacle::label))
                .collect(),
            deeds: picked!(deeds, (true, deed) => deed).collect(),
            twice: weapon.handling().rapid_fire,
            maximum: weapon.handling().bombardment,
            sticks: weapon.handling().sticks,
            many: weapon.reaches_many(),
            targets: scene.suggested_targets(&weapon),
        })
    }
}
