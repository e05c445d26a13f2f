//! Fills a hulk from the pack's tables: what each room was, what went wrong, and what is sought.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::Luck;
use super::frames::Berths;
use crate::Refusal;
use crate::content::effect::{Effect, HulkEffect, RowEffect};
use crate::content::hulk::Hazard;
use crate::content::keys::{MONSTERS, NAMED_ENEMIES, PIPES};
use crate::content::pack::Pack;
use crate::content::shipyard::{Berth, Compartment, Wall, Zone};
use crate::core::id::RoomId;
use crate::core::text::list;
use crate::map::grid::{Area, Side, distances};
use crate::map::{Air, DoorKind, Map, Room, Shape, Style};

/// One of the compartments that suit a berth, and that the ship does not have yet.
fn compartment<'a>(
    pack: &'a Pack,
    map: &Map,
    area: Area,
    berth: Berth,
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
            (Berth::Outer, Berth::Cabin) => 1,
            (wanted, offered) => 2 * usize::from(wanted == offered),
        };
        let place = kind.zone.map_or(4, |home| if home == zone { 12 } else { 0 });
        let favored = class.is_some_and(|class| class.favors.contains(&kind.name));
        suits * place * if favored { 6 } else { 1 }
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

/// Gives a room its name, description, furniture, hazard and pipes.
fn fit_out(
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
    // The two airlocks draw on different halves of the list.
    let half = kind.descriptions.len() / 2;
    let lines = match kind.berth {
        Berth::Airlock if room.area.y < 0 => &kind.descriptions[..half],
        Berth::Airlock => &kind.descriptions[half..],
        _ => &kind.descriptions,
    };
    room.description = luck.pick(lines).cloned().unwrap_or_default();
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

/// Names and numbers the rooms from the bow, with any secret last. Gives those that are locked.
pub fn furnish(
    pack: &Pack,
    map: &mut Map,
    berths: &Berths,
    luck: &mut Luck,
) -> Result<BTreeSet<RoomId>, Refusal> {
    let mut locked = BTreeSet::new();
    for (&id, &berth) in luck.shuffled(berths) {
        let kind = compartment(pack, map, map.room(id)?.area, berth, luck)?;
        let room = map.room_mut(id)?;
        fit_out(pack, room, kind, luck)?;
        room.walls = [kind.wall; 4];
        if kind.round && room.area.width == room.area.height && room.area.width >= 5 {
            room.shape = Shape::Round;
        }
        locked.extend(kind.locked.then_some(id));
    }

    // A side that is mostly against the hull is never Thin.
    let built = map.rooms.clone();
    let floor = crate::map::grid::Floor::new(&built);
    for room in &mut map.rooms {
        for side in Side::ALL {
            let rim = room.area.rim(side);
            let bare = rim.cells().filter(|&cell| floor.at(side.beyond(cell)).is_none()).count();
            if 2 * bare as i32 > rim.squares() && !room.is_corridor() {
                room.walls[side as usize] = room.walls[side as usize].max(Wall::Thick);
            }
        }
    }

    let mut order: Vec<&mut Room> = map.rooms.iter_mut().filter(|r| !r.is_corridor()).collect();
    order
        .sort_by_key(|room| (room.secret, Reverse(2 * room.area.x + room.area.width), room.area.y));
    order.into_iter().zip(1..).for_each(|(room, number)| room.key = format!("{number}"));
    Ok(locked)
}

/// Tears the hull, lets the air out, and places the monsters and the objective.
pub fn wreck(pack: &Pack, map: &mut Map, berths: &Berths, luck: &mut Luck) -> Result<(), Refusal> {
    let ways = map.floor().ways(&map.doors, |door| !door.secret);
    let entries: Vec<RoomId> = map.floor().entries(&map.doors).map(|(room, _)| room.id).collect();
    let depth = distances(&ways, entries);
    let inner = berths.iter().filter(|(_, berth)| !matches!(berth, Berth::Airlock | Berth::Hidden));
    let mut inner = luck.shuffled(inner.map(|(&id, _)| id));
    let goal = inner.iter().copied().max_by_key(|id| depth.get(id).map(|moves| moves / 2));
    inner.retain(|&id| Some(id) != goal);

    // A tear at the stern would be lost among the fins.
    let clear = |id: &RoomId| map.room(*id).is_ok_and(|room| room.area.x > 0);
    let outer = inner.iter().filter(|id| berths.get(id) == Some(&Berth::Outer) && clear(id));
    // A large hulk may be torn once on each side.
    let mut outer: Vec<&RoomId> = outer.collect();
    outer.dedup_by_key(|id| map.room(**id).is_ok_and(|room| room.area.y < 0));
    outer.truncate(1 + berths.len() / 20);
    let mut torn = Vec::new();
    for &id in outer {
        let area = map.room(id)?.area;
        let side = if area.y < 0 { Side::Top } else { Side::Bottom };
        let edge = side.edge((area.x + area.width / 2, area.rim(side).y));
        if map.floor().outer(edge).is_some() {
            map.set_door(edge, DoorKind::Breach, false);
            torn.push(id);
        }
    }
    let leak = distances(&ways, torn);
    let adrift = distances(&ways, luck.pick(&inner).copied());
    let spread = u32::from(berths.len() > 8);
    for room in &mut map.rooms {
        room.air = match leak.get(&room.id) {
            Some(&moves) if moves <= spread => Air::Vacuum,
            // Only the key tells of thin air, and corridors are not in it.
            Some(&moves) if moves == spread + 1 && room.is_keyed() && luck.percent(60) => {
                Air::LowOxygen
            }
            _ if berths.get(&room.id) == Some(&Berth::Airlock) && luck.percent(50) => Air::Vacuum,
            _ => Air::Breathable,
        };
        room.gravity = adrift.get(&room.id).is_none_or(|&moves| moves > spread);
    }

    let lairs = (berths.len() + luck.between(0, 3) as usize) / 5;
    let monsters = luck.shuffled(pack.table(MONSTERS)?.rollable());
    for (id, monster) in luck.shuffled(inner).into_iter().zip(monsters.iter().cycle()).take(lairs) {
        map.room_mut(id)?.monster = monster.name.clone();
    }
    brief(pack, map, goal, luck)
}

fn brief(pack: &Pack, map: &mut Map, goal: Option<RoomId>, luck: &mut Luck) -> Result<(), Refusal> {
    let fate = &luck.row(pack, "hulk-fates")?.text;
    let relic = luck.percent(50);
    let sought = luck.row(pack, if relic { "hulk-relics" } else { NAMED_ENEMIES })?;
    let order = if relic { "Recover" } else { "Destroy" };
    let pressure = &luck.row(pack, "hulk-pressures")?.text;
    let name = sought.name.replacen("The ", "the ", 1);
    map.briefing = format!("{fate} {order} {name}. {} {pressure}", sought.text);
    map.notes = luck.row(pack, "hulk-twists")?.text.clone();
    if let Some(goal) = goal {
        let guard = luck.row(pack, MONSTERS)?;
        let room = map.room_mut(goal)?;
        room.objective = sought.name.clone();
        let kind = picked!(sought.effects_of(), RowEffect::Named(monster) => monster).next();
        room.monster = match kind {
            Some(key) => pack.table(MONSTERS)?.row(key)?.name.clone(),
            None => guard.name.clone(),
        };
    }
    Ok(())
}

/// Rolls one room's contents afresh. Its place, walls, doors, notes and any objective stay.
pub fn reroll(pack: &Pack, map: &mut Map, id: RoomId, seed: u32) -> Result<(), Refusal> {
    let luck = &mut Luck::new(seed);
    let room = map.room(id)?;
    if !map.is_hulk() {
        refuse!("Only the rooms of a hulk can be rerolled.");
    } else if room.is_corridor() {
        refuse!("A corridor has nothing to reroll.");
    }
    // The bridge, the engine room and the airlocks keep their jobs.
    let is_fixed = |berth| matches!(berth, Berth::Bridge | Berth::Engine | Berth::Airlock);
    let floor = map.floor();
    let is_airlock = (floor.entries(&map.doors))
        .any(|(entry, door)| entry.id == id && door.kind == DoorKind::Airlock);
    let berth = match room.area {
        _ if is_airlock => Berth::Airlock,
        _ if room.secret => Berth::Hidden,
        area if area.y > 0 || area.bottom() <= 0 => Berth::Outer,
        area if area.x == floor.extent.x => Berth::Engine,
        area if area.right() == floor.extent.right() => Berth::Bridge,
        _ => Berth::Hall,
    };
    let (area, before) = (room.area, room.description.clone());
    let kind = compartment(pack, map, area, berth, luck)?;
    let room = map.room_mut(id)?;
    for _ in 0..if is_fixed(berth) { 20 } else { 1 } {
        fit_out(pack, room, kind, luck)?;
        if room.description != before {
            break;
        }
    }
    if room.objective.is_empty() {
        let monster = luck.row(pack, MONSTERS)?;
        room.monster = if luck.percent(25) { monster.name.clone() } else { String::new() };
    }
    Ok(())
}
