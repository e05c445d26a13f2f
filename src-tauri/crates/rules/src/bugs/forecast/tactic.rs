//! The choices that a forecast makes for the players and the GM. It holds no rule of combat: it
//! only sends the commands that they would.

use crate::bugs::fight::FightCommand;
use crate::bugs::fight::attack::Attack;
use crate::bugs::fight::deed::Deed;
use crate::bugs::fight::order::Next;
use crate::bugs::fight::suggest::{Arsenal, Suggestion};
use crate::bugs::scene::{Coming, Game, Scene};
use crate::content::pack::Pack;
use crate::content::rulings::Rulings;
use crate::core::id::MarineId;
use crate::{Refusal, Result};

pub const IN_WORDS: &str = "Each marine does what the fight screen would suggest: free shots first, \
    then the weapon that does most, at the horde, the weakest monster or, with an area weapon, every \
    monster. The horde’s damage is shared as suggested. Songs already begun go on. Nobody retreats. \
    Monsters pick victims at random, make each move that falls due, and fight to the death.";

/// A fight that neither side can win is broken off after this many.
pub const MOST_ROUNDS: i32 = 50;

pub struct Tactic {
    arsenals: Vec<Arsenal>,
    /// If not, an attack changes no marine, and there is nothing to catch up with after one.
    attacks_can_harm_squad: bool,
}

#[derive(Clone, Copy)]
pub struct Ending {
    pub rounds: i32,
    /// All the monsters that took part.
    pub enemies: usize,
    pub broken_off: bool,
}

impl Tactic {
    pub fn new(pack: &Pack, rulings: &Rulings, scene: &Scene) -> Result<Self> {
        let arsenals = scene.in_fight().map(|marine| Arsenal::of(pack, rulings, scene, marine));
        let arsenals = arsenals.collect::<Result<Vec<_>, Refusal>>()?;
        Ok(Self {
            attacks_can_harm_squad: arsenals.iter().any(Arsenal::can_catch_wielder),
            arsenals,
        })
    }

    /// Plays the fight that is going on to its end.
    pub fn fight(&self, game: &mut Game) -> Result<Ending> {
        super::reveal(game.scene)?;
        let first = game.scene.fight()?.round;

        loop {
            game.tape.next_command();
            let rounds = game.scene.fight()?.round - first + 1;
            let command = match (newcomer(game.scene)?, game.scene.next_in_fight(game.rulings)?) {
                (Some(command), _) => command,
                (_, Next::Marine(id)) => self.suggested(game.scene, id),
                (_, Next::Monsters) => FightCommand::Monsters { enemy: None, marine: None },
                (_, Next::Move) => {
                    FightCommand::Move { enemy: None, index: None, marines: None, skip: None }
                }
                (_, Next::Horde) => FightCommand::Horde { shares: None },
                (_, Next::Round) if rounds < MOST_ROUNDS => FightCommand::Round {},
                (_, next @ (Next::Round | Next::End)) => {
                    let enemies = game.scene.fight()?.enemies.len();
                    send(game, &FightCommand::End {})?;
                    return Ok(Ending { rounds, enemies, broken_off: next == Next::Round });
                }
            };
            match command {
                FightCommand::Attack(_) if !self.attacks_can_harm_squad => command.run(game)?,
                _ => send(game, &command)?,
            }
        }
    }

    fn suggested(&self, scene: &Scene, marine: MarineId) -> FightCommand {
        let arsenal = self.arsenals.iter().find(|arsenal| arsenal.marine == marine);
        match arsenal.and_then(|arsenal| arsenal.suggest(scene, None)) {
            None => FightCommand::Act { marine, action: Deed::Pass, weapon: None },
            Some(Suggestion { weapon, reload: true, .. }) => {
                FightCommand::Act { marine, action: Deed::Reload, weapon: Some(weapon) }
            }
            Some(Suggestion { weapon, .. }) => FightCommand::Attack(Attack {
                marine,
                weapon: Some(weapon),
                targets: None,
                at: None,
                stay: None,
                twice: None,
                maximum: None,
                reroll_ones: None,
                prefer: None,
            }),
        }
    }
}

/// An enemy that a disturbance has brought, and that the GM would add to the fight.
fn newcomer(scene: &Scene) -> Result<Option<FightCommand>> {
    let play = scene.play()?;
    let hostile = play.pending.iter().find(|pending| {
        pending.turns == 0
            && match &pending.event {
                Coming::Monster(row) => !play.friendly.contains(&row.key),
                Coming::Horde => true,
                Coming::Deterioration { .. } => false,
            }
    });
    let hostile = hostile.filter(|_| scene.in_fight().next().is_some());
    Ok(hostile.map(|it| FightCommand::Start { pending: Some(it.id), foe: None, appearance: None }))
}

pub fn send(game: &mut Game, command: &FightCommand) -> Result<()> {
    command.run(game)?;
    game.catch_up_with_fight()
}
