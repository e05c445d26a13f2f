//! The rules that a player needs, as the campaign has settled them.

use crate::bugs::fight::shares::PAST_ZERO;
use crate::bugs::marine::check::CHECK_DIE;
use crate::content::rulings::{Checks, Halves, HordeInjuries, Rulings};

/// A title and a few sentences for each.
pub(super) fn reminders(rulings: &Rulings) -> Vec<(&'static str, String)> {
    let passes = match rulings.checks {
        Checks::EqualOrUnder => "equal to or under",
        Checks::StrictlyUnder => "under",
    };
    let halves = match rulings.halves {
        Halves::Up => "up",
        Halves::DownToOne => "down, to at least 1",
        Halves::Down => "down",
    };
    let injured = match rulings.horde_injuries {
        HordeInjuries::AtZero => "If that leaves you at 0\u{A0}hp",
        HordeInjuries::AllDamaged => "If you take any",
    };
    vec![
        (
            "Checks",
            format!(
                "Roll a d{CHECK_DIE} {passes} the stat. In a fight, pass a Doctrine check to act \
                 before the enemy."
            ),
        ),
        (
            "Attacks",
            format!(
                "Roll damage, less armor. Area weapons do half to one creature, others half to a \
                 horde. Round {halves}."
            ),
        ),
        (
            "At 0 hp",
            "You fight on. Roll an injury on reaching 0, and for each hit taken there. The same \
             injury twice kills."
                .into(),
        ),
        (
            "Hordes",
            format!(
                "1 damage kills a bug. Each round, the squad shares out 1 damage per bug left. \
                 {injured}, roll an injury, or one per {PAST_ZERO} past 0."
            ),
        ),
        (
            "Ammo",
            "A fight costs 1\u{A0}Ammo. If you fired Ordinance, pass a Doctrine check or lose 1 more."
                .into(),
        ),
    ]
}
