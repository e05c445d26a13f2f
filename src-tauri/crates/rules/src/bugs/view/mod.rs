//! The game as the window, the command line and paper show it: final numbers and plain words.

mod aim;
mod battle;
mod board;
mod card;
mod chance;
mod diver;
mod draft;
mod gear_card;
mod listing;
mod loadout;
mod needs;
mod play;
pub mod public;
mod record;
mod reminders;
mod sheet;
mod stat_card;

pub use aim::AimView;
pub use battle::{EnemyView, FightView, HordeView, MoveView};
pub use board::{PublicToken, WayView};
pub use card::{ItemCard, PartCard, WeaponCard};
pub use diver::Diver;
pub use draft::DraftView;
pub use gear_card::{GearCard, GearKind};
pub use listing::{Entry, Listing};
pub use loadout::{Loadout, SupplyView};
pub use play::DiveView;
pub use record::{ServiceRecord, Specialty};
pub use sheet::{InjuryView, Sheet, StatView, TalentGroup, TalentView};
pub use stat_card::StatCard;

use super::scene::Scene;
use crate::content::pack::Pack;
use crate::content::rulings::Rulings;

/// Everything that a view is drawn from.
#[derive(Clone, Copy)]
pub struct Viewer<'a> {
    pub pack: &'a Pack,
    pub rulings: &'a Rulings,
    pub scene: &'a Scene,
}
