//! How a weapon is used, gathered from the traits of its parts.

use super::Weapon;
use crate::content::effect::WeaponTrait;
use crate::content::profile::Initiative;

#[derive(Default)]
pub(crate) struct Handling {
    pub initiative: Initiative,
    pub over_penetrates: bool,
    pub ignores_armor: bool,
    /// Against an unarmored target, dice that show this or less are rerolled.
    pub rerolls_unarmored: Option<i32>,
    pub maximum_against_fast: bool,
    pub aimed: bool,
    pub rapid_fire: bool,
    pub takes_whole_turn: bool,
    pub bombardment: bool,
    pub backblast: bool,
    pub splits_damage: bool,
    pub reloads: bool,
    pub sticks: bool,
}

impl Weapon {
    pub(crate) fn handling(&self) -> Handling {
        let mut it = Handling::default();
        self.effects().for_each(|effect| match *effect {
            WeaponTrait::Initiative(when) => it.initiative = it.initiative.max(when),
            WeaponTrait::RerollsUnarmored(up_to) => {
                it.rerolls_unarmored = it.rerolls_unarmored.max(Some(up_to))
            }
            WeaponTrait::OverPenetrates => it.over_penetrates = true,
            WeaponTrait::IgnoresArmor => it.ignores_armor = true,
            WeaponTrait::MaximumAgainstFast => it.maximum_against_fast = true,
            WeaponTrait::Aimed => it.aimed = true,
            WeaponTrait::RapidFire => it.rapid_fire = true,
            WeaponTrait::TakesWholeTurn => it.takes_whole_turn = true,
            WeaponTrait::Bombardment => it.bombardment = true,
            WeaponTrait::Backblast => it.backblast = true,
            WeaponTrait::SplitsDamage => it.splits_damage = true,
            WeaponTrait::Reloads => it.reloads = true,
            WeaponTrait::Sticks => it.sticks = true,
        });
        it
    }
}
