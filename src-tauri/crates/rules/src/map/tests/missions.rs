//! What makes a hulk worth a night, checked on the finished map alone.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::content::keys::{EQUIPMENT, NAMED_ENEMIES};
use crate::content::shipyard::Wall;
use crate::core::id::RoomId;
use crate::map::grid::{Ways, distances};
use crate::map::sheet::Phrase;
use crate::map::{Air, Audience, Door, DoorKind, Room};

fn airlocks(map: &Map) -> Vec<RoomId> {
    let floor = map.floor();
    let entries = floor.entries(&map.doors).filter(|(_, door)| door.kind == DoorKind::Airlock);
    entries.map(|(room, _)| room.id).collect()
}

fn goal(map: &Map) -> &Room {
    map.rooms.iter().find(|room| !room.objective.is_empty()).unwrap()
}

fn is_unlocked(door: &Door) -> bool {
    !door.secret && !matches!(door.kind, DoorKind::Locked | DoorKind::Barred)
}

/// The rooms that a line of notes gives by number.
fn mentioned<'a>(map: &'a Map, line: &str) -> Vec<&'a Room> {
    let keys = line.split("room ").skip(1).map(|rest| rest.split([',', '.']).next().unwrap());
    keys.map(|key| map.rooms.iter().find(|room| room.key == key).unwrap()).collect()
}

fn reaches_goal(map: &Map, ways: &Ways, avoided: &[&Room]) -> bool {
    let mut ways = ways.clone();
    ways.retain(|id, _| avoided.iter().all(|room| room.id != *id));
    distances(&ways, airlocks(map)).contains_key(&goal(map).id)
}

#[test]
fn the_objective_is_three_rooms_from_any_airlock_through_any_door() {
    for (map, size) in fleet() {
        let ways = map.floor().ways(&map.doors, |_| true);
        let mut crossed: BTreeMap<RoomId, i32> = airlocks(map).iter().map(|&id| (id, 0)).collect();
        let mut open = airlocks(map);
        while let Some(here) = open.pop() {
            for &next in &ways[&here] {
                let rooms = crossed[&here] + i32::from(map.room(next).unwrap().is_keyed());
                if crossed.get(&next).is_none_or(|&known| rooms < known) {
                    crossed.insert(next, rooms);
                    open.push(next);
                }
            }
        }
        let least = match size {
            6 => 1,
            7..=11 => 2,
            12..=21 => 3,
            _ => 4,
        };
        assert!(crossed[&goal(map).id] > least, "{}", case(map));
    }
}

#[test]
fn the_notes_give_two_ways_and_the_squad_must_take_one_of_their_risks() {
    for (map, _) in fleet() {
        let case = case(map);
        let line = map.notes.lines().find(|line| line.starts_with("Two ways: ")).unwrap();
        let [lair, other] = mentioned(map, line)[..] else { panic!("{case}") };
        assert!(lair.monster_key.is_some() && line.contains(&lair.monster), "{case}");
        assert!(other.monster.is_empty(), "{case}");

        let floor = map.floor();
        let unlocked = floor.ways(&map.doors, is_unlocked);
        let with_a_key =
            floor.ways(&map.doors, |door| !door.secret && door.kind != DoorKind::Barred);
        assert!(reaches_goal(map, &unlocked, &[other]), "{case}");
        let lairs =
            map.rooms.iter().filter(|room| !room.monster.is_empty() && room.objective.is_empty());
        assert!(reaches_goal(map, &with_a_key, &lairs.collect::<Vec<_>>()), "{case}");
        assert!(!reaches_goal(map, &with_a_key, &[lair, other]), "{case}");
        if line.contains("locked") {
            assert!(!reaches_goal(map, &unlocked, &[lair]), "{case}");
        } else {
            assert!(!other.hazards.is_empty(), "{case}");
        }
    }
}

#[test]
fn air_and_lost_gravity_are_each_one_pocket_behind_shut_doors() {
    for (map, _) in fleet() {
        let (case, floor) = (case(map), map.floor());
        let has_air = |room: &Room| room.air != Air::Vacuum;
        for rooms in [map.keyed(), map.rooms.iter().collect()] {
            let with_air = rooms.iter().filter(|room| has_air(room)).count();
            assert!(with_air > 0 && with_air * 10 <= rooms.len() * 4, "{case}");
        }
        let is_gap = |door: &Door| matches!(door.kind, DoorKind::Open | DoorKind::Breach);
        for (id, others) in floor.ways(&map.doors, is_gap) {
            let air = |id: RoomId| map.room(id).unwrap().air;
            assert!(others.iter().all(|&other| air(other) == air(id)), "{case}");
        }
        assert!(
            floor.entries(&map.doors).all(|(room, door)| !is_gap(&door) || !has_air(room)),
            "{case}"
        );

        let ways = floor.ways(&map.doors, |_| true);
        for is_in in [has_air, |room: &Room| !room.gravity] {
            let pocket: BTreeSet<RoomId> =
                map.rooms.iter().filter(|room| is_in(room)).map(|room| room.id).collect();
            let within = pocket.iter().map(|id| (*id, &ways[id] & &pocket)).collect();
            assert_eq!(distances(&within, pocket.first().copied()).len(), pocket.len(), "{case}");
        }
    }
}

#[test]
fn a_hulk_has_clues_equipment_and_a_key_on_the_near_side_of_its_lock() {
    for (map, _) in fleet() {
        let (case, floor) = (case(map), map.floor());
        let is_told = |key: &str| {
            map.briefing.contains(&pack().table("hulk-fates").unwrap().row(key).unwrap().text)
        };
        let fate = pack().shipyard.fates.iter().find(|fate| is_told(&fate.key)).unwrap();
        assert!(map.notes.contains(&fate.truth), "{case}");
        let notes = map.rooms.iter().flat_map(|room| room.notes.lines());
        let clues: BTreeSet<&str> = notes.filter_map(|line| line.strip_prefix("Clue: ")).collect();
        assert!((2..=3).contains(&clues.len()), "{case}");
        assert!(clues.iter().all(|clue| fate.clues.iter().any(|own| own == clue)), "{case}");

        let finds = || map.rooms.iter().filter_map(|room| Some((room, room.find.as_ref()?)));
        let mut equipment = finds().filter_map(|(_, find)| find.equipment.as_ref());
        assert!(equipment.any(|key| pack().table(EQUIPMENT).unwrap().row(key).is_ok()), "{case}");
        let (holder, locked) = finds().find_map(|(room, find)| Some((room, find.opens?))).unwrap();
        let reached = distances(&floor.ways(&map.doors, is_unlocked), airlocks(map));
        assert!(reached.contains_key(&holder.id) && !reached.contains_key(&locked), "{case}");
        let locks: Vec<_> = map.doors.iter().filter(|door| door.kind == DoorKind::Locked).collect();
        let is_opened =
            |door: &&Door| floor.beside(door.edge).iter().flatten().any(|room| room.id == locked);
        assert!(!locks.is_empty() && locks.iter().all(is_opened), "{case}");
    }
}

#[test]
fn a_hulk_has_a_wall_worth_shooting_through() {
    for (map, _) in fleet() {
        let (case, floor) = (case(map), map.floor());
        let mut notes =
            map.rooms.iter().flat_map(|room| room.notes.lines().map(move |line| (room, line)));
        let (from, line) = notes.find(|(_, line)| line.starts_with("Shoot through: ")).unwrap();
        let into = mentioned(map, line)[0];
        assert!(!into.monster.is_empty() || !into.objective.is_empty(), "{case}");
        assert!(
            distances(&floor.ways(&map.doors, is_unlocked), airlocks(map)).contains_key(&from.id),
            "{case}"
        );
        assert!(from.shape == Shape::Square && into.shape == Shape::Square, "{case}");
        for edge in &floor.contacts()[&[from.id.min(into.id), from.id.max(into.id)]] {
            let walls =
                edge.sides().map(|(cell, side)| floor.at(cell).unwrap().walls[side as usize]);
            let wall = walls[0].max(walls[1]);
            assert!(wall != Wall::Armored && line.contains(wall.name()), "{case}");
            assert!(map.doors.iter().all(|door| door.edge != *edge), "{case}");
        }
    }
}

#[test]
fn a_named_enemy_is_never_carried_off() {
    let carried = fleet().filter(|(map, _)| map.notes.contains("is carried"));
    let objectives: Vec<&str> = carried.map(|(map, _)| &*goal(map).objective).collect();
    let enemies = &pack().table(NAMED_ENEMIES).unwrap().rows;
    assert!(!objectives.is_empty() && enemies.iter().all(|row| !objectives.contains(&&*row.name)));
}

#[test]
fn a_pack_with_pieces_missing_still_makes_a_hulk() {
    let mut pack = pack().clone();
    for table in &mut pack.tables {
        match table.key.as_str() {
            "hulk-fates" => table.rows.iter_mut().for_each(|row| row.text = "She sank.".into()),
            "hulk-twists" | "equipment" | "monsters" => table.rows.clear(),
            _ => {}
        }
    }
    for seed in 0..10 {
        let map = generate::hulk(&pack, MapId(1), seed, 14).unwrap();
        assert!(map.briefing.starts_with("She sank."));
        assert!(map.notes.starts_with("Two ways: "), "a reworded fate keeps none of our truth");
    }
}

fn printed(map: &Map, audience: Audience) -> (&'static str, Vec<String>) {
    let sheet = map.sheet(pack(), audience);
    let words = |phrase: &Phrase| match phrase {
        Phrase::Plain(text) | Phrase::Strong(text) => Some(text.replace('\u{A0}', " ")),
        _ => None,
    };
    let entries = sheet
        .key
        .iter()
        .map(|entry| entry.phrases.iter().filter_map(words).collect::<Vec<_>>().join(" "));
    (sheet.key_note, entries.collect())
}

#[test]
fn the_key_notes_whichever_of_air_and_vacuum_is_rarer() {
    let mut map = three_in_a_row();
    map.rooms[0].air = Air::Vacuum;
    let (note, key) = printed(&map, Audience::Gm);
    assert_eq!(
        (note, key.join("/")),
        ("Air and gravity unless noted", "Aft (vacuum)./Mid/Fore".into())
    );
    map.rooms[1].air = Air::Vacuum;
    let (note, key) = printed(&map, Audience::Gm);
    assert_eq!((note, key.join("/")), ("Vacuum unless noted", "Aft/Mid/Fore (air).".into()));
}

#[test]
fn only_the_gms_key_has_the_finds() {
    let mut map = three_in_a_row();
    let key =
        crate::map::Find { name: "Brass key".into(), equipment: None, opens: Some(RoomId(3)) };
    map.rooms[0].find = Some(key);
    assert_eq!(printed(&map, Audience::Gm).1[0], "Aft Find: Brass key (opens 3).");
    assert_eq!(printed(&map, Audience::Players).1[0], "Aft");
}
