//! The game as the window, the command line and paper show it: final numbers and plain words.

mod card;
mod loadout;
mod sheet;

pub use card::{ItemCard, PartCard, WeaponCard, part_text};
pub use loadout::{Loadout, SupplyView};
pub use sheet::{InjuryView, Sheet, StatView, TalentGroup, TalentView};

use super::Scene;
use crate::pack::Pack;
use crate::rulings::Rulings;

/// Everything that a view is drawn from.
#[derive(Clone, Copy)]
pub struct Viewer<'a> {
    pub pack: &'a Pack,
    pub rulings: &'a Rulings,
    pub scene: &'a Scene,
}
