//! Makes a derelict from a seed and a number of rooms: first its plan, then what its rooms were,
//! the state that they are in and the mission, and last the words that fit all that.

mod approach;
mod damage;
mod doors;
mod frames;
mod mission;
mod plan;
mod reroll;
mod stock;
mod words;

use std::ops::RangeInclusive;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Map, Style};
use crate::Refusal;
use crate::content::pack::Pack;
use crate::content::table::Row;
use crate::core::dice::Dice;
use crate::core::id::MapId;
use crate::core::tape::Tape;
use crate::core::text;
pub(super) use reroll::reroll;

pub const SIZES: RangeInclusive<i32> = 6..=30;
pub const USUAL_SIZE: i32 = 14;

/// A hulk's own dice, so that its seed alone decides it.
struct Luck(ChaCha8Rng);

impl Luck {
    fn new(seed: u32) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed.into()))
    }

    fn between(&mut self, low: i32, high: i32) -> i32 {
        self.0.random_range(low..=high.max(low))
    }

    fn percent(&mut self, chance: i32) -> bool {
        self.between(1, 100) <= chance
    }

    fn pick<'a, T>(&mut self, things: &'a [T]) -> Option<&'a T> {
        things.choose(&mut self.0)
    }

    fn shuffled<T>(&mut self, things: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut things: Vec<T> = things.into_iter().collect();
        things.shuffle(&mut self.0);
        things
    }

    fn row<'a>(&mut self, pack: &'a Pack, table: &str) -> Result<&'a Row, Refusal> {
        let table = pack.table(table)?;
        let total = if table.formula.is_some() {
            let tape = &mut Tape::seeded(self.0.random());
            table.total(tape, "", "").map_err(|stop| refusal!("{stop}"))?
        } else {
            let Dice { count, sides, plus } = table.die;
            (0..count).map(|_| self.between(1, sides as i32)).sum::<i32>() + plus
        };
        table.row_at(total)
    }
}

/// A seed of six digits or fewer, which is easy to pass on.
pub fn draw_seed(tape: &mut Tape) -> u32 {
    let thousand: Vec<u32> = (0..1000).collect();
    let mut part = || tape.draw("seed", &thousand).copied().unwrap_or_default();
    part() * 1000 + part()
}

/// The size of hulk that is nearest to this map's.
pub fn size_of(map: &Map) -> i32 {
    i32::try_from(map.listed().len()).unwrap_or(i32::MAX).clamp(*SIZES.start(), *SIZES.end())
}

pub fn hulk(pack: &Pack, id: MapId, seed: u32, rooms: i32) -> Result<Map, Refusal> {
    text::within("The number of rooms", rooms, SIZES)?;
    let luck = &mut Luck::new(seed);
    let class = luck.pick(&pack.shipyard.classes);
    let class = class.ok_or_else(|| refusal!("The pack has no classes of ship."))?;
    let name =
        format!("{} {}", luck.row(pack, "hulk-epithets")?.name, luck.row(pack, "hulk-names")?.name);
    let style = Style::Hulk { seed, class: class.name.clone(), lines: class.lines };

    let (mut map, plan) = plan::draw_up(&Map::new(id, name, style), class.lines, rooms, luck)?;
    stock::furnish(pack, &mut map, &plan, luck)?;
    damage::wreck(&mut map, &plan, luck);
    mission::set(pack, &mut map, &plan, luck)?;
    for &id in plan.berths.keys() {
        words::describe(pack, &mut map, id, luck)?;
    }
    Ok(map)
}
