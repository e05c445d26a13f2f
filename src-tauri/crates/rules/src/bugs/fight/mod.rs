//! A fight, and what the GM can do in one.

pub(crate) mod abilities;

pub mod aim;
pub mod arrival;
pub mod attack;
mod backblast;
pub mod deed;
pub mod edit;
pub mod field;
pub(crate) mod footwork;
mod hits;
pub mod horde;
mod lairs;
mod limpet;
mod monsters;
pub mod moves;
pub mod order;
mod payload;
mod rounds;
pub mod shares;
mod split;
pub mod suggest;
mod targets;
mod volley;
mod wounds;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::arrival::Foe;
use self::attack::Attack;
use self::deed::Deed;
use self::edit::EnemyEdit;
use self::horde::Share;
use super::scene::{Band, Fight, Game, Held, Marks, Target};
use crate::Result;
use crate::content::hulk::Appearance;
use crate::content::stat_block::Traits;
use crate::core::id::MarineId;
use crate::core::text::{self, LARGEST};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum FightCommand {
    /// Fights a pending event or a new foe. During a fight, they join it.
    #[serde(rename = "fight.start")]
    Start { pending: Option<u32>, foe: Option<Foe>, appearance: Option<Appearance> },
    #[serde(rename = "fight.attack")]
    Attack(Attack),
    #[serde(rename = "fight.act")]
    Act { marine: MarineId, action: Deed, weapon: Option<Held> },
    /// One monster or all that are waiting, on one victim or on random ones.
    #[serde(rename = "fight.monsters")]
    Monsters { enemy: Option<u32>, marine: Option<MarineId> },
    /// With no enemy, the move that is due. `index` counts an enemy’s moves from 0.
    #[serde(rename = "fight.move")]
    Move {
        enemy: Option<u32>,
        index: Option<usize>,
        marines: Option<Vec<MarineId>>,
        skip: Option<bool>,
    },
    #[serde(rename = "fight.cloud")]
    Cloud { enemy: u32 },
    /// With no shares, the suggested ones.
    #[serde(rename = "fight.horde")]
    Horde { shares: Option<Vec<Share>> },
    #[serde(rename = "fight.lose_horde")]
    LoseHorde { marine: Option<MarineId> },
    #[serde(rename = "fight.round")]
    Round {},
    #[serde(rename = "fight.end")]
    End {},
    /// Moves a marine to the other band, or grants or takes away turns this round.
    #[serde(rename = "fight.order")]
    Order { marine: MarineId, band: Option<Band>, turns: Option<i32> },
    #[serde(rename = "fight.hit")]
    Hit { target: Target, amount: i32 },
    #[serde(rename = "fight.save")]
    Save { target: Target },
    #[serde(rename = "fight.mark")]
    Mark { target: Target, traits: Option<Traits>, marks: Option<Marks> },
    #[serde(rename = "fight.edit_enemy")]
    EditEnemy(EnemyEdit),
    #[serde(rename = "fight.edit_horde")]
    EditHorde { bugs: Option<i32>, waves: Option<i32>, delayed: Option<bool> },
}

impl FightCommand {
    pub fn run(&self, game: &mut Game) -> Result<()> {
        let is_seen = |game: &Game| game.scene.fight().is_ok_and(Fight::is_seen);
        let was_seen = is_seen(game);
        self.carry_out(game)?;
        if !was_seen && !is_seen(game) {
            game.tape.log.conceal();
        }
        Ok(())
    }

    fn carry_out(&self, game: &mut Game) -> Result<()> {
        match *self {
            Self::Start { pending, ref foe, appearance } => {
                game.meet(pending, foe.as_ref(), appearance)
            }
            Self::Attack(ref attack) => game.attack(attack),
            Self::Act { marine, action, weapon } => game.act(marine, action, weapon),
            Self::Monsters { enemy, marine } => game.monsters_act(enemy, marine),
            Self::Move { enemy, index, ref marines, skip } => {
                let chosen = enemy.map(|enemy| (enemy, index.unwrap_or(0)));
                game.make_move(chosen, marines.as_deref(), skip == Some(true))
            }
            Self::Cloud { enemy } => game.escape_in_a_cloud(enemy),
            Self::Horde { ref shares } => game.horde_strikes(shares.as_deref()),
            Self::LoseHorde { marine } => game.lose_horde(marine),
            Self::Round {} => game.next_round(),
            Self::End {} => game.end_fight(),
            Self::Order { marine, band, turns } => game.reorder(marine, band, turns),
            Self::Hit { target, amount } => {
                game.hit_by_hand(target, text::within("The damage", amount, 1..=LARGEST)?)
            }
            Self::Save { target } => {
                game.scene.marks_mut(target)?;
                game.target_saves(target, "harm").map(drop)
            }
            Self::Mark { target, traits, marks } => game.mark(target, traits, marks),
            Self::EditEnemy(ref edit) => game.edit_enemy(edit),
            Self::EditHorde { bugs, waves, delayed } => game.edit_horde(bugs, waves, delayed),
        }
    }
}
