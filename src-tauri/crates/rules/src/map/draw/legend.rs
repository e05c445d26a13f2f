//! A sample of each mark that a map uses, drawn by the code that draws the map.

use std::collections::BTreeSet;

use serde::Serialize;
use ts_rs::TS;

use super::symbol::Symbol;
use super::{doors, fittings, ground, slab, stroke, walls};
use crate::content::shipyard::Wall;
use crate::core::drawing::{Bounds, Drawing, Ink, Paint, at};
use crate::map::{Air, DoorKind, Map};

pub(super) fn sample(name: &str, draw: impl FnOnce(&mut Drawing)) -> LegendEntry {
    let mut drawing = Drawing { bounds: Bounds::new(-0.85, -0.55, 1.7, 1.1), marks: Vec::new() };
    draw(&mut drawing);
    LegendEntry { name: name.into(), term: None, drawing }
}

/// `map` is what the audience sees.
pub fn of_rooms(map: &Map) -> Vec<LegendEntry> {
    let (origin, up) = (at(0.0, 0.0), at(0.0, -1.0));
    let wall =
        |out: &mut Drawing, wall| walls::paint(out, stroke(&[(-0.667, 0.0), (0.667, 0.0)]), wall);
    let mut entries = Vec::new();

    let built: BTreeSet<Wall> = map.rooms.iter().flat_map(|room| room.walls).collect();
    if map.is_hulk() || built.len() > 1 {
        let name = |kind: Wall| format!("{} wall", kind.name());
        entries.extend(Wall::ALL.map(|kind| LegendEntry {
            term: Some("walls"),
            ..sample(&name(kind), |out| wall(out, kind))
        }));
    }
    let plain = map.doors.iter().filter(|door| !door.secret && door.kind != DoorKind::Open);
    for kind in plain.map(|door| door.kind).collect::<BTreeSet<_>>() {
        entries.push(sample(kind.name(), |out| match kind {
            DoorKind::Entrance => {
                doors::mark(out, kind, origin, at(-1.0, 0.0));
            }
            DoorKind::Steps | DoorKind::Exit => doors::mark(out, kind, at(0.0, -0.42), up),
            _ => {
                wall(out, Wall::Thick);
                doors::mark(out, kind, origin, up);
            }
        }));
    }

    let mut add = |used: bool, name: &str, draw: &dyn Fn(&mut Drawing)| {
        entries.extend(used.then(|| sample(name, draw)));
    };
    let any = |test: fn(&crate::map::Room) -> bool| map.rooms.iter().any(test);
    let patch = || slab(-0.7, -0.45, 0.7, 0.45);
    add(map.doors.iter().any(|door| door.secret), "Secret door", &|out| {
        wall(out, Wall::Thick);
        doors::secret(out, origin, up);
    });
    add(any(|room| room.secret && room.is_keyed()), "Secret room", &|out| {
        out.circle(origin, 0.48, Paint::line(Ink::Line, 0.06).filled(Ink::Floor));
    });
    add(any(|room| !room.pipes.is_empty()), "Pipes", &|out| {
        fittings::pipe(out, at(-0.65, 0.15), at(0.65, 0.15), up);
    });
    add(any(|room| room.air == Air::Vacuum), "Vacuum", &|out| {
        out.path(patch(), Paint::line(Ink::Faint, 0.04).filled(Ink::Floor));
        ground::vacuum(out, [-0.5, 0.0, 0.5].into_iter().flat_map(|x| [at(x, -0.25), at(x, 0.25)]));
    });
    add(any(|room| room.lost), "Broken away", &|out| {
        ground::lost(out, patch(), Bounds::new(-0.7, -0.45, 1.4, 0.9));
    });
    add(!map.columns.is_empty(), "Column", &|out| ground::columns(out, [origin].into_iter()));
    add(!map.water.is_empty(), "Water", &|out| {
        out.path(patch(), Paint::fill(Ink::Water));
        out.path(ground::ripple(origin), Paint::line(Ink::Soft, 0.04));
    });

    let symbols: BTreeSet<Symbol> = map.rooms.iter().flat_map(Symbol::of).collect();
    let symbols = symbols.into_iter().map(|s| LegendEntry {
        name: s.name().into(),
        term: None,
        drawing: s.drawing(),
    });
    entries.into_iter().chain(symbols).collect()
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct LegendEntry {
    pub name: String,
    /// The key of the term that explains it, if its name is not enough.
    pub term: Option<&'static str>,
    pub drawing: Drawing,
}
