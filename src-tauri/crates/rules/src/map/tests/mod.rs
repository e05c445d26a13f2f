mod editing;
mod geometry;
mod hulks;
mod importing;
mod missions;
mod secrets;
mod words;

use std::sync::LazyLock;

use serde_json::{Value, json};

use super::edit::MapEdit;
use super::grid::Area;
use super::{Map, Shape, Style, generate};
use crate::content::pack::Pack;
use crate::core::id::MapId;
use crate::core::tape::Tape;

fn pack() -> &'static Pack {
    Pack::built_in().unwrap()
}

fn hulk(seed: u32, rooms: i32) -> Map {
    generate::hulk(pack(), MapId(1), seed, rooms).unwrap()
}

/// Five hundred hulks of the usual size and twenty of every size, made once for all the tests.
fn fleet() -> impl Iterator<Item = (&'static Map, i32)> {
    static FLEET: LazyLock<Vec<(Map, i32)>> = LazyLock::new(|| {
        let size = |seed: u32| if seed < 500 { 14 } else { 6 + seed as i32 % 25 };
        (0..1000).map(|seed| (hulk(seed, size(seed)), size(seed))).collect()
    });
    FLEET.iter().map(|(map, size)| (map, *size))
}

/// Its size and seed, for a failure's message.
fn case(map: &Map) -> String {
    map.caption(super::Audience::Gm)
}

/// Runs a command as the window would send it, and gives its log or its refusal.
fn edit(map: &mut Map, mut command: Value) -> Result<String, String> {
    command["map"] = json!(1);
    let command: MapEdit = serde_json::from_value(command).unwrap();
    let (mut tape, mut changed) = (Tape::seeded(1), map.clone());
    command.run(&mut changed, pack(), &mut tape).map_err(|stop| stop.to_string())?;
    *map = changed;
    Ok(tape.log.finish().into_iter().map(|line| line.text).collect::<Vec<_>>().join(" "))
}

/// Rooms 1, 2 and 3, each 4 squares by 3, from left to right with a door between each pair.
fn three_in_a_row() -> Map {
    let style = Style::Hulk { seed: 1, class: "Tug".into(), lines: super::Lines::Barge };
    let mut map = Map::new(MapId(1), "Tug".into(), style);
    for (x, name) in [(0, "Aft"), (4, "Mid"), (8, "Fore")] {
        let id = map.add_room(Area::new(x, -1, 4, 3), Shape::Square).unwrap();
        map.room_mut(id).unwrap().name = name.into();
    }
    map
}
