//! The events that the players are shown as they happen.

use serde::Serialize;
use ts_rs::TS;

use super::Onlooker;
use crate::bugs::scene::{Event, FightEnding, ShotPath};
use crate::core::drawing::Bounds;
use crate::core::id::MarineId;
use crate::core::log::Line;
use crate::core::markdown::Target;
use crate::core::picture::PictureKey;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct DiveMoment {
    #[serde(flatten)]
    pub what: Sight,
    pub marine: Option<MarineId>,
    /// That marine's.
    pub name: Option<String>,
    pub portrait: Option<PictureKey>,
    pub dice: Vec<FallenDie>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct FallenDie {
    pub sides: u32,
    pub face: i32,
    pub kept: bool,
}

/// An event without what would give a secret away, such as an enemy's number or hp.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "moment", rename_all = "snake_case")]
pub enum Sight {
    Launched {
        dive: String,
    },
    RoomFound {
        bounds: Bounds,
    },
    EnemiesCame {
        kind: String,
        number: i32,
    },
    WaveCame {
        wave: i32,
        bugs: i32,
    },
    Checked {
        stat: String,
        against: i32,
        passed: bool,
    },
    Attacked {
        weapon: String,
        path: Option<ShotPath>,
    },
    Missed,
    /// It has no kind once the fight is over.
    Wounded {
        kind: Option<String>,
        damage: i32,
    },
    BugsKilled {
        killed: i32,
    },
    Slain {
        kind: String,
        named: bool,
    },
    EnemyUsed {
        power: String,
    },
    Used {
        power: String,
    },
    Hurt {
        damage: i32,
    },
    Healed {
        healed: i32,
    },
    Afflicted {
        condition: String,
    },
    Injured {
        injury: String,
    },
    Fell {
        cause: String,
        dead: bool,
    },
    RanOut {
        supply: String,
    },
    FightWon,
    LevelReached {
        level: i32,
    },
}

impl Onlooker<'_> {
    /// Those of a line and of all beneath it, in order.
    pub fn moments(&self, line: &Line) -> Vec<DiveMoment> {
        let event = line.event::<Event>();
        // Initiative would tell of a fight whose enemies are all hidden.
        let is_opening = event == Some(Event::FightBegan {});
        let own = event.filter(|_| line.public).and_then(|event| self.sight(event));
        let beneath = line.children.iter().flat_map(|child| self.moments(child));
        let beneath =
            beneath.filter(|it| !(is_opening && matches!(it.what, Sight::Checked { .. })));
        own.map(|what| self.moment(what, line)).into_iter().chain(beneath).collect()
    }

    fn moment(&self, what: Sight, line: &Line) -> DiveMoment {
        use Sight::{BugsKilled, Checked, Healed, Hurt, Injured, Missed, Wounded};
        // The other lines may carry the GM's dice, such as those for the waves still to come.
        let is_rolled_openly = matches!(
            what,
            Checked { .. }
                | Missed
                | Wounded { .. }
                | BugsKilled { .. }
                | Hurt { .. }
                | Healed { .. }
                | Injured { .. }
        );
        let dice = line.dice.iter().filter(|_| is_rolled_openly);
        DiveMoment {
            what,
            marine: line.marine,
            name: line.name.clone(),
            portrait: line.marine.and_then(|id| self.portrait(&Target::Marine(id))),
            dice: dice
                .map(|it| FallenDie { sides: it.sides, face: it.face, kept: it.kept })
                .collect(),
        }
    }

    fn sight(&self, event: Event) -> Option<Sight> {
        Some(match event {
            Event::DiveLaunched { dive, .. } => Sight::Launched { dive },
            Event::RoomEntered { room, first: true, .. } | Event::RoomScouted { room, .. } => {
                let room = self.viewer.scene.map().ok()?.room(room).ok();
                Sight::RoomFound { bounds: room.filter(|room| room.is_seen())?.area.bounds() }
            }
            Event::MonstersArrived { kind, number, .. } => Sight::EnemiesCame { kind, number },
            Event::WaveArrived { wave, bugs } => Sight::WaveCame { wave, bugs },
            Event::CheckMade { stat, against, passed, .. } => {
                Sight::Checked { stat: stat.to_string(), against, passed }
            }
            Event::MarineAttacked { weapon, path } => Sight::Attacked { weapon, path },
            Event::ShotMissed { .. } => Sight::Missed,
            Event::EnemyWounded { enemy, damage, .. } => {
                let enemy = self.viewer.scene.fight().and_then(|fight| fight.enemy(enemy));
                Sight::Wounded { kind: enemy.ok().map(|enemy| enemy.kind().into()), damage }
            }
            Event::BugsKilled { killed, .. } => Sight::BugsKilled { killed },
            Event::EnemySlain { kind, named, .. } => {
                Sight::Slain { kind, named: named == Some(true) }
            }
            Event::MonsterMadeMove { name, .. } => Sight::EnemyUsed { power: name },
            Event::AbilityUsed { ability: power } | Event::SongBegan { song: power } => {
                Sight::Used { power }
            }
            Event::MarineHurt { damage, .. } => Sight::Hurt { damage },
            Event::MarineHealed { healed, .. } => Sight::Healed { healed },
            Event::ConditionGained { condition } => Sight::Afflicted { condition },
            Event::InjuryTaken { injury, .. } => Sight::Injured { injury },
            Event::MarineDied { cause, .. } => Sight::Fell { cause, dead: true },
            Event::MarineLost { cause, .. } => Sight::Fell { cause, dead: false },
            Event::SupplyRanOut { supply } => Sight::RanOut { supply: supply.to_string() },
            Event::FightEnded { ending: FightEnding::Won, .. } => Sight::FightWon,
            Event::LevelReached { level } => Sight::LevelReached { level },
            _ => return None,
        })
    }
}
