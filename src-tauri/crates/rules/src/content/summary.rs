//! A row’s numbers in words, so that a pack need not state them twice.

use super::effect::{Effect, RowEffect, WeaponStep};
use super::profile::Profile;
use super::table::Row;
use crate::core::text;

impl Row {
    /// A row's words with the numbers that its effects hold.
    pub fn summary(&self) -> String {
        let steps = |what: &str, steps: i32| {
            format!(
                "{what} {} {}.",
                text::count(steps.unsigned_abs(), "step"),
                if steps > 0 { "up" } else { "down" }
            )
        };
        let sentences = self.effects.iter().filter_map(|effect| match effect {
            Effect::Row(RowEffect::Weapon(profile)) => Some(format!("{profile}.")),
            Effect::Step(WeaponStep::DieStep(by)) => Some(steps("Damage die", *by)),
            Effect::Step(WeaponStep::PierceStep(by)) => Some(steps("Wall piercing", *by)),
            Effect::Step(WeaponStep::RangeStep(by)) => Some(steps("Range", *by)),
            Effect::Step(WeaponStep::NoPiercing) => Some("Pierces no walls.".into()),
            Effect::Step(WeaponStep::Radius(feet)) => {
                Some(format!("Adds {feet} ft of blast radius."))
            }
            Effect::Row(RowEffect::StatBlock(block)) => {
                let damage =
                    block.damage.map(|damage| format!(", {damage} damage")).unwrap_or_default();
                Some(format!("Number {}, {} hp{damage}.", block.appearing, block.hp))
            }
            _ => None,
        });
        let charged = picked!(self.effects_of(), RowEffect::Weapon(Profile { charged: Some(charged), .. }) => {
            format!("Charged: {}, {}.", charged.damage, charged.range)
        });
        let words = Some(self.text.clone()).filter(|words| !words.is_empty());
        sentences.chain(words).chain(charged).collect::<Vec<_>>().join(" ")
    }
}
