//! What a marine can do, gathered from the talents that their level has reached.

use crate::bugs::scene::Marine;
use crate::content::effect::TalentEffect;
use crate::core::dice::Dice;

#[derive(Default)]
pub(crate) struct Powers<'a> {
    pub rerolls_ones: bool,
    pub senses_hordes: bool,
    pub ignores_injuries: bool,
    pub extra_turns: bool,
    pub bears_burden: bool,
    pub arm: bool,
    pub flash: bool,
    pub autonomous: bool,
    pub attuned: bool,
    /// What a round of it costs.
    pub choir: Option<Dice>,
    pub skulls: usize,
    pub skull_hp: Option<Dice>,
    /// The key of a basic weapon.
    pub skull_weapon: Option<&'a str>,
    /// Its damage and radius.
    pub self_destruct: Option<(Dice, u32)>,
    /// Its damage to the screamer, and what it adds to their later disturbances.
    pub scream: Option<(Dice, i32)>,
}

impl Marine {
    pub(crate) fn powers(&self) -> Powers<'_> {
        let mut it = Powers::default();
        // A forecast asks this often, and `for_each` walks nested lists in fewer steps than a loop.
        self.effects().for_each(|effect| match *effect {
            TalentEffect::RerollsOnes => it.rerolls_ones = true,
            TalentEffect::SensesHordes => it.senses_hordes = true,
            TalentEffect::IgnoresInjuries => it.ignores_injuries = true,
            TalentEffect::ExtraTurns => it.extra_turns = true,
            TalentEffect::BearsBurden => it.bears_burden = true,
            TalentEffect::Arm => it.arm = true,
            TalentEffect::Flash => it.flash = true,
            TalentEffect::Autonomous => it.autonomous = true,
            TalentEffect::Attuned => it.attuned = true,
            TalentEffect::Choir(cost) => it.choir = Some(cost),
            TalentEffect::Skull => it.skulls += 1,
            TalentEffect::SkullHp(hp) => it.skull_hp = Some(hp),
            TalentEffect::SkullWeapon(ref key) => it.skull_weapon = Some(key),
            TalentEffect::SelfDestruct { damage, radius } => {
                it.self_destruct = Some((damage, radius))
            }
            TalentEffect::Scream { damage, disturbance } => it.scream = Some((damage, disturbance)),
            // These key items work through the songs and abilities that are learned with them.
            TalentEffect::Sings | TalentEffect::Psychic => {}
        });
        it
    }
}
