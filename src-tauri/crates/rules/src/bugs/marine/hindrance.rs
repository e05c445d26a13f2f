//! The injuries and conditions that are in force on a marine.

use crate::bugs::scene::{Marine, Scene};
use crate::content::effect::Hindrance;
use crate::content::table::Row;
use crate::core::dice::Dice;

/// Each kind of hindrance, with the first row that causes it.
#[derive(Default)]
pub(crate) struct Hindrances<'a> {
    max_hp: Option<i32>,
    /// By `Stat`.
    pub fails_checks: [Option<&'a Row>; 3],
    pub falters: Option<&'a Row>,
    pub misses_on_odd: Option<&'a Row>,
    pub ranged_misses_on_even: Option<&'a Row>,
    pub cannot_act: Option<&'a Row>,
    pub unconscious: Option<&'a Row>,
    pub freezes_held: Option<&'a Row>,
    pub marked: Option<&'a Row>,
    pub stunned_next_fight: Option<&'a Row>,
    pub exposed: Option<&'a Row>,
    pub suffocating: Option<&'a Row>,
    pub drains_each_turn: Vec<(String, Dice)>,
    pub damage_each_round: Vec<(String, Dice)>,
}

impl<'a> Hindrances<'a> {
    pub fn of(rows: impl IntoIterator<Item = &'a Row>) -> Self {
        let mut it = Self::default();
        for row in rows {
            let note = |cause: &mut Option<&'a Row>| *cause = cause.or(Some(row));
            for effect in row.effects_of() {
                match *effect {
                    Hindrance::MaxHp(cap) => it.max_hp = Some(it.max_hp.unwrap_or(cap).min(cap)),
                    Hindrance::FailsChecks(stat) => note(&mut it.fails_checks[stat as usize]),
                    Hindrance::Falters => note(&mut it.falters),
                    Hindrance::MissesOnOdd => note(&mut it.misses_on_odd),
                    Hindrance::RangedMissesOnEven => note(&mut it.ranged_misses_on_even),
                    Hindrance::CannotAct => note(&mut it.cannot_act),
                    Hindrance::Unconscious => {
                        note(&mut it.cannot_act);
                        note(&mut it.unconscious);
                    }
                    Hindrance::FreezesHeld => note(&mut it.freezes_held),
                    Hindrance::Marked => note(&mut it.marked),
                    Hindrance::StunnedNextFight => note(&mut it.stunned_next_fight),
                    Hindrance::Exposed => note(&mut it.exposed),
                    Hindrance::Suffocating => note(&mut it.suffocating),
                    Hindrance::DrainsEachTurn(dice) => {
                        it.drains_each_turn.push((row.name.clone(), dice))
                    }
                    Hindrance::DamageEachRound(dice) => {
                        it.damage_each_round.push((row.name.clone(), dice))
                    }
                }
            }
        }
        it
    }
}

impl Scene {
    /// Whether an injury's penalty is set aside. It would still kill if taken again.
    pub fn ignores(&self, marine: &Marine, injury: &Row) -> bool {
        let picked = self.standing(marine.id).and_then(|standing| standing.ignores.as_ref());
        let picked =
            marine.injuries.iter().find(|row| Some(&row.key) == picked).or(marine.injuries.first());
        marine.powers().ignores_injuries
            || (picked.is_some_and(|row| row.key == injury.key)
                && self.heard_by(marine.id).any(|song| song.ignores_one_injury))
    }

    pub(crate) fn hindrances<'a>(&'a self, marine: &'a Marine) -> Hindrances<'a> {
        let conditions = self.standing(marine.id).map_or(&[][..], |it| &it.conditions);
        if marine.injuries.is_empty() && conditions.is_empty() {
            return Hindrances::default();
        }
        // Most injuries hinder nothing, and that is far quicker to ask than whether one is ignored.
        let hinders = |row: &&Row| row.effects_of::<Hindrance>().next().is_some();
        let injuries =
            marine.injuries.iter().filter(hinders).filter(|row| !self.ignores(marine, row));
        Hindrances::of(injuries.chain(conditions.iter().map(|condition| &condition.row)))
    }

    pub fn max_hp(&self, marine: &Marine) -> i32 {
        let whole = if marine.suited { marine.true_max_hp() } else { 0 };
        self.hindrances(marine).max_hp.map_or(whole, |cap| cap.min(whole)).max(0)
    }

    /// Brings everyone's hp within the maximum now in force.
    pub fn cap_hp(&mut self) {
        for place in 0..self.marines.len() {
            let marine = &self.marines[place];
            self.marines[place].hp = marine.hp.min(self.max_hp(marine));
        }
    }
}
