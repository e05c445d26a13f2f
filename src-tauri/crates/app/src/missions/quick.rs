//! A whole dive in one step, for a GM with ten minutes to spare.

use divemaster_rules::bugs::gear::ItemCommand;
use divemaster_rules::bugs::marine::MarineCommand;
use divemaster_rules::bugs::scene::Scope;
use divemaster_rules::core::tape::RealDice;

use super::record::load;
use super::{diving, hulk};
use crate::context::Action;
use crate::error::Result;

/// Few enough to explore in one evening.
const ROOMS: i32 = 8;
const USUAL_SQUAD: i32 = 4;

/// Everyone on active duty goes. If nobody is, that many `marines` are rolled.
pub fn prepare(action: &mut Action, marines: Option<i32>) -> Result<()> {
    // Nobody wants to type in a whole armory, or be asked what to load each weapon with.
    action.tape.real_dice = RealDice::All(false);
    action.tape.unattended = true;
    action.say("A whole dive is set up.".into());
    let roster = action.records.scene(&Scope::roster())?;
    if !roster.marines.iter().any(|marine| marine.is_active()) {
        let roll = MarineCommand::Roll { count: Some(marines.unwrap_or(USUAL_SQUAD)) };
        action.play(&roll.scope(), |game| roll.run(game))?;
    }
    let id = hulk::generate(action, None, (Some(ROOMS), None), None)?;
    diving::open(action, load(action.records, id)?)?;
    for command in [ItemCommand::RollArmory {}, ItemCommand::EquipSquad {}] {
        action.play(&command.scope(), |game| command.run(game))?;
    }
    Ok(())
}
