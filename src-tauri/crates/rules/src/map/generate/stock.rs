//! Fills a hulk from the pack's tables: what each room was, and how it was built.

use std::cmp::Reverse;

use super::Luck;
use super::plan::Plan;
use crate::Refusal;
use crate::content::effect::{Effect, HulkEffect, RowEffect};
use crate::content::hulk::Hazard;
use crate::content::keys::PIPES;
use crate::content::pack::Pack;
use crate::content::shipyard::{Berth, Compartment, Wall, Zone};
use crate::core::text::list;
use crate::map::grid::{Area, Floor, Side};
use crate::map::{Door, Map, Room, Shape, Style};

/// One of the compartments that suit a berth, and that the ship does not have yet.
pub fn compartment<'a>(
    pack: &'a Pack,
    map: &Map,
    area: Area,
    berth: Berth,
    locked: bool,
    luck: &mut Luck,
) -> Result<&'a Compartment, Refusal> {
    let length = map.rooms.iter().map(|room| room.area.right()).max().unwrap_or(1);
    let zone = match area.bounds().center().x / f64::from(length.max(1)) {
        ..0.33 => Zone::Aft,
        0.67.. => Zone::Forward,
        _ => Zone::Amidships,
    };
    let class = pack
        .shipyard
        .classes
        .iter()
        .find(|known| matches!(&map.style, Style::Hulk { class, .. } if *class == known.name));
    let weight = |kind: &Compartment| {
        let suits = match (berth, kind.berth) {
            (Berth::Outer | Berth::Cabin | Berth::Hall, _) if locked => usize::from(kind.locked),
            (Berth::Outer, Berth::Cabin) => 3,
            (Berth::Hall, Berth::Hall) => 8,
            (Berth::Hall, Berth::Cabin) => 1,
            (wanted, offered) => 4 * usize::from(wanted == offered),
        };
        let place = kind.zone.map_or(4, |home| if home == zone { 10 } else { 0 });
        let favored = class.is_some_and(|class| class.favors.contains(&kind.name));
        suits * place * if favored { 5 } else { 1 }
    };
    let all = &pack.shipyard.compartments;
    let unused = |kind: &&Compartment| map.rooms.iter().all(|room| room.name != kind.name);
    let mut hat: Vec<&Compartment> = all
        .iter()
        .filter(unused)
        .flat_map(|kind| std::iter::repeat_n(kind, weight(kind)))
        .collect();
    if hat.is_empty() {
        hat = all.iter().filter(|kind| kind.berth == berth).collect();
    }
    luck.pick(&hat).copied().ok_or_else(|| refusal!("The pack has too few compartments."))
}

/// Gives a room its name, furniture, hazard and pipes.
pub fn fit_out(
    pack: &Pack,
    room: &mut Room,
    kind: &Compartment,
    luck: &mut Luck,
) -> Result<(), Refusal> {
    room.name = match (kind.berth, room.area.y < 0) {
        (Berth::Airlock, true) => format!("Port {}", kind.name),
        (Berth::Airlock, false) => format!("Starboard {}", kind.name),
        _ => kind.name.clone(),
    };
    room.fittings = kind.fittings;
    let stray = luck.pick(&[Hazard::Radiation, Hazard::Interference]).filter(|_| luck.percent(7));
    room.hazards =
        kind.hazard.filter(|_| luck.percent(60)).or(stray.copied()).into_iter().collect();
    room.pipes = if luck.percent(33) { pipes(pack, luck)? } else { String::new() };
    Ok(())
}

/// A row that calls for more rolls on the table stands for several pipes.
fn pipes(pack: &Pack, luck: &mut Luck) -> Result<String, Refusal> {
    let is_plain = |effects: &[Effect]| !effects.contains(&RowEffect::RollOn(PIPES.into()).into());
    let row = luck.row(pack, PIPES)?;
    if is_plain(&row.effects) {
        return Ok(row.name.clone());
    }
    let plain = pack.table(PIPES)?.rollable().filter(|row| is_plain(&row.effects));
    let mut names: Vec<&str> = luck.shuffled(plain.map(|row| row.name.as_str()));
    names.truncate(row.follow_ups().count());
    names.extend(row.has(HulkEffect::Monster).then_some("a monster"));
    Ok(list(names))
}

/// A round wall meets a doorway only in the middle of a side.
fn could_be_round(area: Area, doors: &[Door]) -> bool {
    let middle = (area.x + area.width / 2, area.y + area.height / 2);
    let mut off_center = area.perimeter().filter(|&((x, y), _)| x != middle.0 && y != middle.1);
    area.width == area.height
        && area.width >= 5
        && off_center.all(|(cell, side)| doors.iter().all(|door| door.edge != side.edge(cell)))
}

/// Names the rooms, builds their walls, and numbers them from the bow.
pub fn furnish(pack: &Pack, map: &mut Map, plan: &Plan, luck: &mut Luck) -> Result<(), Refusal> {
    let mut berths = luck.shuffled(&plan.berths);
    // Few compartments are worth a lock, so that room chooses first.
    berths.sort_by_key(|&(&id, _)| id != plan.locked);
    for (&id, &berth) in berths {
        let area = map.room(id)?.area;
        let kind = compartment(pack, map, area, berth, id == plan.locked, luck)?;
        let is_shot_at = [plan.weak_wall.from, plan.weak_wall.into].contains(&id);
        let round = kind.round && !is_shot_at && could_be_round(area, &map.doors);
        let room = map.room_mut(id)?;
        fit_out(pack, room, kind, luck)?;
        room.walls = [kind.wall; 4];
        room.shape = if round { Shape::Round } else { Shape::Square };
    }

    // A side that is mostly against the hull is never Thin, nor is one that only seems to be.
    let known: Vec<Room> = map.rooms.iter().filter(|room| !room.secret).cloned().collect();
    let floor = Floor::new(&known);
    for room in &mut map.rooms {
        for side in Side::ALL {
            let rim = room.area.rim(side);
            let bare = rim.cells().filter(|&cell| floor.at(side.beyond(cell)).is_none()).count();
            if 2 * bare as i32 > rim.squares() && !room.is_corridor() {
                room.walls[side as usize] = room.walls[side as usize].max(Wall::Thick);
            }
        }
    }

    let numbered = map.rooms.iter_mut().filter(|room| !room.is_corridor() && !room.secret);
    let mut order: Vec<&mut Room> = numbered.collect();
    order.sort_by_key(|room| (Reverse(2 * room.area.x + room.area.width), room.area.y));
    order.into_iter().zip(1..).for_each(|(room, number)| room.key = format!("{number}"));
    for (&id, _) in plan.berths.iter().filter(|(_, berth)| **berth == Berth::Hidden) {
        map.room_mut(id)?.key = map.secret_label(map.room(id)?);
    }
    Ok(())
}
