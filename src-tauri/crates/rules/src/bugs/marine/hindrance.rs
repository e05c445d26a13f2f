//! The injuries and conditions that are in force on a marine.

use crate::bugs::scene::{Marine, Scene};
use crate::content::effect::Effect;
use crate::content::table::Row;

impl Scene {
    /// Whether an injury's penalty is set aside. It would still kill if taken again.
    pub fn ignores(&self, marine: &Marine, injury: &Row) -> bool {
        let picked = self.standing(marine.id).and_then(|standing| standing.ignores.as_ref());
        let picked =
            marine.injuries.iter().find(|row| Some(&row.key) == picked).or(marine.injuries.first());
        marine.has(&Effect::IgnoresInjuries)
            || (picked.is_some_and(|row| row.key == injury.key)
                && self.hears(marine.id, &Effect::IgnoreOneInjury).is_some())
    }

    /// The injuries and conditions that are in force.
    pub fn hindrances<'a>(&'a self, marine: &'a Marine) -> impl Iterator<Item = &'a Row> {
        self.hindrances_that(marine, |_| true)
    }

    /// Few rows are `wanted`, and that is far quicker to ask than whether an injury is ignored.
    fn hindrances_that<'a>(
        &'a self,
        marine: &'a Marine,
        wanted: impl Fn(&Row) -> bool + Copy,
    ) -> impl Iterator<Item = &'a Row> {
        let injuries =
            marine.injuries.iter().filter(move |row| wanted(row) && !self.ignores(marine, row));
        let conditions =
            self.standing(marine.id).into_iter().flat_map(|standing| &standing.conditions);
        injuries.chain(conditions.map(|condition| &condition.row).filter(move |row| wanted(row)))
    }

    pub fn hindered_by<'a>(&'a self, marine: &'a Marine, effect: &Effect) -> Option<&'a Row> {
        self.hindrances_that(marine, |row| row.has(effect)).next()
    }

    pub fn max_hp(&self, marine: &Marine) -> i32 {
        let caps = |row: &Row| row.effects.iter().any(|effect| matches!(effect, Effect::MaxHp(_)));
        let effects = self.hindrances_that(marine, caps).flat_map(|row| &row.effects);
        let whole = if marine.suited { marine.true_max_hp() } else { 0 };
        picked!(effects, Effect::MaxHp(cap) => *cap).fold(whole, i32::min).max(0)
    }

    /// Brings everyone's hp within the maximum now in force.
    pub fn cap_hp(&mut self) {
        for place in 0..self.marines.len() {
            let marine = &self.marines[place];
            self.marines[place].hp = marine.hp.min(self.max_hp(marine));
        }
    }
}
