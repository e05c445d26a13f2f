//! A squad that is ready to play, and belongs to no campaign.

use super::DiveCommand;
use crate::Result;
use crate::bugs::gear::ItemCommand;
use crate::bugs::scene::{Game, Scene};
use crate::content::pack::Pack;
use crate::content::rulings::Rulings;
use crate::core::tape::Tape;

/// Rolled, with one of each class before any repeats, and equipped from an armory of their own.
pub fn squad(pack: &Pack, rulings: &Rulings, marines: i32, seed: u64) -> Result<Scene> {
    let (mut scene, mut tape) = (Scene::default(), Tape::seeded(seed));
    tape.unattended = true;
    let game = &mut Game { pack, rulings, scene: &mut scene, tape: &mut tape };
    game.roll_marines(marines)?;
    DiveCommand::Create { name: "One-shot".into(), briefing: None, squad: None }.run(game)?;
    ItemCommand::RollArmory {}.run(game)?;
    ItemCommand::EquipSquad {}.run(game)?;
    Ok(scene)
}
