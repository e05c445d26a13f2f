//! A picture as a map: the picture, or only its parts that are known, and what the GM has marked.

use std::collections::BTreeSet;

use super::walls::Outlines;
use super::{Captions, doors};
use crate::core::drawing::{Drawing, Ink, Paint};
use crate::map::grid::{Area, Cell, Floor};
use crate::map::players::Audience;
use crate::map::{Backdrop, Map};

pub fn draw(map: &Map, backdrop: &Backdrop, audience: Audience, text: f64) -> Drawing {
    let seen = map.seen_by(audience);
    let mut out = Drawing::default();
    if audience == Audience::Gm {
        out.marks.push(backdrop.whole());
    } else {
        // By the whole map’s floor, so that a hidden room keeps its squares from the one beneath it.
        let floor = map.floor();
        let known = seen.map.rooms.iter().filter_map(|room| map.room(room.id).ok());
        let parts = known.flat_map(|room| rectangles(floor.cells(room).collect()));
        out.marks.extend(parts.filter_map(|area| backdrop.part(area)));
    }
    let (map, floor) = (&seen.map, seen.map.floor());
    mark_rooms(&mut out, map, &floor, audience);
    let mut captions = Captions { text, ..Captions::default() };
    map.keyed().into_iter().for_each(|room| captions.number(room, &floor));
    map.rooms.iter().for_each(|room| captions.symbols(room, &floor));
    out.marks.extend(captions.out.marks);
    let out = out.fitted(0.2);
    Drawing { bounds: out.bounds.union(backdrop.bounds()), ..out }
}

fn mark_rooms(out: &mut Drawing, map: &Map, floor: &Floor, audience: Audience) {
    let outlines = Outlines::new(map, floor);
    // The picture has its own walls, so the GM’s are a thin guide and the players get none.
    for room in map.rooms.iter().filter(|room| room.is_keyed() && audience == Audience::Gm) {
        let line = Paint::line(Ink::Accent, 0.07);
        out.path(outlines.path(room), Paint::line(Ink::Paper, 0.14));
        out.path(
            outlines.path(room),
            if room.is_corridor() { line.dashed(0.25, 0.2) } else { line },
        );
    }
    doors::draw(out, map, floor);
}

/// Covers the squares, each once, taking the widest and then the tallest block at each corner.
fn rectangles(mut cells: BTreeSet<Cell>) -> Vec<Area> {
    let mut areas = Vec::new();
    while let Some(&(x, y)) = cells.first() {
        let width = (0..).take_while(|step| cells.contains(&(x + step, y))).count() as i32;
        let is_whole = |step: &i32| (x..x + width).all(|x| cells.contains(&(x, y + step)));
        let area = Area::new(x, y, width, (0..).take_while(is_whole).count() as i32);
        for cell in area.cells() {
            cells.remove(&cell);
        }
        areas.push(area);
    }
    areas
}
