//! The choices that a forecast makes for the players and the GM. It holds no rule of combat: it
//! only sends the commands that they would.

use crate::Result;
use crate::bugs::fight::FightCommand;
use crate::bugs::fight::attack::Attack;
use crate::bugs::fight::deed::Deed;
use crate::bugs::fight::order::Next;
use crate::bugs::scene::{Coming, Fight, Game, Held, Scene};
use crate::bugs::weapon::Averages;
use crate::content::hulk::Hazard;
use crate::content::pack::Pack;
use crate::content::rulings::Rulings;
use crate::content::stat::Supply;
use crate::core::id::MarineId;

pub const IN_WORDS: &str = "Each marine attacks every turn with the weapon that does most on average: \
    the horde first, then the weakest monster, or every monster with an area weapon. The horde’s \
    damage is shared as suggested. Songs already begun go on. Nobody retreats, uses a power, aims or \
    spends extra Ammo. Monsters pick victims at random and fight to the death.";

/// A fight that neither side can win is broken off after this many.
pub const MOST_ROUNDS: i32 = 50;

pub struct Tactic {
    options: Vec<Armed>,
}

/// One weapon that a marine might use.
struct Armed {
    marine: MarineId,
    held: Held,
    average: Averages,
    area: bool,
    ranged: bool,
    /// The Autonomous Arm or a skull fires it, and that takes no turn.
    free: bool,
}

#[derive(Clone, Copy)]
pub struct Ending {
    pub rounds: i32,
    pub broken_off: bool,
}

impl Tactic {
    pub fn new(pack: &Pack, rulings: &Rulings, scene: &Scene) -> Result<Self> {
        let mut options = Vec::new();
        for marine in scene.survivors() {
            let on_arm =
                scene.standing(marine.id).and_then(|standing| standing.arm).map(Held::Item);
            for held in scene.arms(marine) {
                let weapon = scene.weapon(pack, marine.id, held)?;
                let (profile, skull) = (weapon.profile(), held == Held::Skull);
                let hits_wielder = profile.radius > 0 && !profile.is_ranged();
                let jammed = skull && scene.is_in(marine.id, Hazard::Interference);
                if hits_wielder || jammed || scene.is_spent(marine.id, held) {
                    continue;
                }
                let mean = profile.damage.mean();
                let plain = Averages { monster: mean, armored: mean, horde: mean };
                options.push(Armed {
                    marine: marine.id,
                    held,
                    average: weapon.averages(rulings).unwrap_or(plain),
                    area: profile.is_area(),
                    ranged: profile.is_ranged(),
                    free: on_arm == Some(held) || (skull && marine.powers().autonomous),
                });
            }
        }
        Ok(Self { options })
    }

    /// Plays the fight that is going on to its end.
    pub fn fight(&self, game: &mut Game) -> Result<Ending> {
        super::reveal(game.scene)?;
        let first = game.scene.fight()?.round;
        // Ammo is spent when a fight ends, so it cannot run out in the middle of this one.
        let has_ammo = game.scene.supply(Supply::Ammo) > 0;
        loop {
            game.tape.next_command();
            let rounds = game.scene.fight()?.round - first + 1;
            let command = match (newcomer(game.scene)?, game.scene.next_in_fight()?) {
                (Some(command), _) => command,
                (_, Next::Marine(id)) => {
                    self.take_turn(game, id, has_ammo)?;
                    continue;
                }
                (_, Next::Monsters) => FightCommand::Monsters { enemy: None, marine: None },
                (_, Next::Horde) => FightCommand::Horde { shares: None },
                (_, Next::Round) if rounds < MOST_ROUNDS => FightCommand::Round {},
                (_, next @ (Next::Round | Next::End)) => {
                    send(game, &FightCommand::End {})?;
                    return Ok(Ending { rounds, broken_off: next == Next::Round });
                }
            };
            send(game, &command)?;
        }
    }

    fn take_turn(&self, game: &mut Game, id: MarineId, has_ammo: bool) -> Result<()> {
        let own = || self.options.iter().filter(|it| it.marine == id && (has_ammo || !it.ranged));
        for armed in own().filter(|armed| armed.free) {
            for _ in 0..armed.free_shots(game.scene) {
                if has_target(game.scene.fight()?) {
                    send(game, &armed.attack())?;
                }
            }
        }
        let (scene, fight) = (&*game.scene, game.scene.fight()?);
        if !has_target(fight) || !scene.is_active(id) {
            return Ok(());
        }
        let usable = own().filter(|armed| !armed.free && armed.is_there(scene));
        let worths = usable.map(|armed| (armed, armed.worth(scene, fight)));
        let command = match worths.reduce(|best, next| if next.1 > best.1 { next } else { best }) {
            Some((armed, _)) if armed.is_unloaded(scene) => {
                FightCommand::Act { marine: id, action: Deed::Reload, weapon: Some(armed.held) }
            }
            Some((armed, _)) => armed.attack(),
            None => FightCommand::Act { marine: id, action: Deed::Pass, weapon: None },
        };
        send(game, &command)
    }
}

impl Armed {
    fn attack(&self) -> FightCommand {
        FightCommand::Attack(Attack {
            marine: self.marine,
            weapon: Some(self.held),
            targets: None,
            twice: None,
            maximum: None,
            reroll_ones: None,
        })
    }

    /// An injury can destroy an item.
    fn is_there(&self, scene: &Scene) -> bool {
        match self.held {
            Held::Item(id) => scene.carried(self.marine).any(|item| item.id == id),
            Held::Sidearm | Held::Bfg | Held::Skull => true,
        }
    }

    fn is_unloaded(&self, scene: &Scene) -> bool {
        scene.fighter(self.marine).is_some_and(|fighter| fighter.unloaded.contains(&self.held))
    }

    /// They are taken just before the marine's first turn of the round.
    fn free_shots(&self, scene: &Scene) -> usize {
        match (scene.fighter(self.marine), scene.standing(self.marine)) {
            (Some(fighter), Some(standing)) if fighter.turns_taken == 0 => match self.held {
                Held::Skull => standing.skulls.iter().filter(|skull| skull.hp > 0).count(),
                _ => usize::from(
                    !fighter.arm_used && self.is_there(scene) && !self.is_unloaded(scene),
                ),
            },
            _ => 0,
        }
    }

    /// The damage to expect for each turn spent.
    fn worth(&self, scene: &Scene, fight: &Fight) -> f64 {
        let Averages { monster, armored, horde } = self.average;
        let each =
            fight.fighting().map(|enemy| if enemy.traits.armored { armored } else { monster });
        let damage = match fight.bugs() {
            1.. => horde,
            _ if self.area => each.sum(),
            _ => monster,
        };
        if self.is_unloaded(scene) { damage / 2.0 } else { damage }
    }
}

fn has_target(fight: &Fight) -> bool {
    fight.bugs() > 0 || fight.fighting().next().is_some()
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
    let hostile = hostile.filter(|_| scene.survivors().next().is_some());
    Ok(hostile.map(|it| FightCommand::Start { pending: Some(it.id), foe: None, appearance: None }))
}

pub fn send(game: &mut Game, command: &FightCommand) -> Result<()> {
    command.run(game)?;
    game.catch_up()
}
