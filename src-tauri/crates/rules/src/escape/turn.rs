//! What each roll does. A played game and the odds both go through [`State::after`].

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::book::{Alien, Book, Encounter, Item, Listed, Obstacle, Twist};
use super::hero::Hero;

/// The face that wounds an alien, avoids an obstacle or lets the vest hold.
pub const TARGET: u8 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Area {
    Station,
    Tunnel,
    Extraction,
}

/// What follows once the matter in hand is dealt with.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Then {
    Clear,
    Obstacle,
    Item,
    Escape,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Danger {
    Obstacle(Obstacle),
    Alien { alien: Alien, hearts: u8 },
}

impl Danger {
    pub fn key(self) -> &'static str {
        match self {
            Self::Obstacle(obstacle) => obstacle.key(),
            Self::Alien { alien, .. } => alien.key(),
        }
    }
}

/// The roll that the game is waiting for, if any. Saved games hold these names.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "phase", rename_all = "snake_case")]
pub enum Phase {
    Encounter { in_station: bool },
    Station { encounter: Encounter },
    WhichObstacle { then: Then },
    WhichAlien { in_nest: bool, then: Then },
    WhichItem { then: Then },
    WhichGuard,
    Facing { danger: Danger, then: Then },
    Vest { danger: Danger, then: Then },
    Clear,
    Escaped,
    Dead,
}

impl Phase {
    pub fn entering(area: Area) -> Self {
        match area {
            Area::Extraction => Self::WhichGuard,
            _ => Self::Encounter { in_station: area == Area::Station },
        }
    }

    pub fn danger(self) -> Option<Danger> {
        match self {
            Self::Facing { danger, .. } | Self::Vest { danger, .. } => Some(danger),
            _ => None,
        }
    }

    pub fn is_over(self) -> bool {
        matches!(self, Self::Escaped | Self::Dead)
    }

    fn meeting(encounter: Encounter, twist: Option<Twist>) -> Self {
        let then = match (twist, encounter) {
            (Some(Twist::Cache), _) => Then::Item,
            (Some(Twist::Ruin), Encounter::Obstacle) => Then::Obstacle,
            _ => Then::Clear,
        };
        match encounter {
            Encounter::Nothing => then.into(),
            Encounter::Obstacle => Self::WhichObstacle { then },
            Encounter::Alien => Self::WhichAlien { in_nest: twist == Some(Twist::Nest), then },
            Encounter::Item => Self::WhichItem { then },
        }
    }

    /// After a failed roll an obstacle is passed all the same, and an alien is still there.
    fn surviving(danger: Danger, then: Then) -> Self {
        match danger {
            Danger::Obstacle(_) => then.into(),
            Danger::Alien { .. } => Self::Facing { danger, then },
        }
    }
}

impl From<Then> for Phase {
    fn from(then: Then) -> Self {
        match then {
            Then::Clear => Self::Clear,
            Then::Obstacle => Self::WhichObstacle { then: Then::Clear },
            Then::Item => Self::WhichItem { then: Then::Clear },
            Then::Escape => Self::Escaped,
        }
    }
}

/// Something that the player can do next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "EscapeMove")]
pub enum Move {
    Roll,
    MedKit,
    Drop { item: Item },
    Go { to: usize },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct State {
    pub hero: Hero,
    #[serde(flatten)]
    pub phase: Phase,
}

impl State {
    pub fn can_roll(self) -> bool {
        !self.phase.is_over() && self.phase != Phase::Clear && !self.hero.items.overflows()
    }

    /// How many dice the next roll takes. The highest counts.
    pub fn dice(self, book: &Book) -> u32 {
        match self.phase {
            Phase::Facing { danger, .. } => {
                1 + u32::from(self.hero.edges(book, danger.key()).next().is_some())
            }
            _ => 1,
        }
    }

    /// The chance of each face, from 1 to 6, being the one that counts.
    pub fn chances(self, book: &Book) -> [(u8, f64); 6] {
        let dice = self.dice(book) as i32;
        let up_to = |face: u8| (f64::from(face) / 6.0).powi(dice);
        [1, 2, 3, 4, 5, 6].map(|face| (face, up_to(face) - up_to(face - 1)))
    }

    pub fn after(self, book: &Book, face: u8) -> Self {
        let Self { mut hero, phase } = self;
        let passed = face >= TARGET;
        let fight =
            |alien, hearts, then| Phase::Facing { danger: Danger::Alien { alien, hearts }, then };
        let phase = match phase {
            Phase::Encounter { in_station } => match book.encounters.at(face) {
                encounter if in_station && book.is_marked(encounter) => {
                    Phase::Station { encounter }
                }
                encounter => Phase::meeting(encounter, None),
            },
            Phase::Station { encounter } => {
                let twist = book.twists.at(face);
                hero = hero.healed((twist == Twist::Shelter).into());
                Phase::meeting(encounter, Some(twist))
            }
            Phase::WhichObstacle { then } => {
                Phase::Facing { danger: Danger::Obstacle(book.obstacles.at(face)), then }
            }
            Phase::WhichAlien { in_nest, then } => {
                let alien = book.aliens.at(face);
                fight(alien, book.hearts(alien) + u8::from(in_nest), then)
            }
            Phase::WhichItem { then } => {
                hero.items = hero.items.with(book.items.at(face));
                then.into()
            }
            Phase::WhichGuard => {
                book.guard(face).map_or(phase, |(alien, hearts)| fight(alien, hearts, Then::Escape))
            }
            Phase::Facing { danger, then } if passed => match danger {
                Danger::Alien { alien, hearts: hearts @ 2.. } => fight(alien, hearts - 1, then),
                _ => then.into(),
            },
            Phase::Facing { danger, then } if hero.items.has(Item::ProtectiveVest) => {
                Phase::Vest { danger, then }
            }
            Phase::Vest { danger, then } if passed => Phase::surviving(danger, then),
            Phase::Facing { danger, then } | Phase::Vest { danger, then } => {
                hero.hearts = hero.hearts.saturating_sub(1);
                if hero.hearts == 0 { Phase::Dead } else { Phase::surviving(danger, then) }
            }
            Phase::Clear | Phase::Escaped | Phase::Dead => phase,
        };
        Self { hero, phase }
    }

    pub fn after_med_kit(self) -> Self {
        Self { hero: self.hero.after_med_kit(), ..self }
    }

    pub fn after_dropping(mut self, item: Item) -> Self {
        self.hero.items = self.hero.items.without(item);
        self
    }
}
