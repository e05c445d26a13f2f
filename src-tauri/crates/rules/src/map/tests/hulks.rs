use super::*;
use std::collections::BTreeSet;

use crate::content::shipyard::Wall;
use crate::content::table::Origin;
use crate::map::DoorKind;
use crate::map::grid::distances;

#[test]
fn every_hulk_is_a_sound_ship() {
    let mut ways_round = 0;
    for (map, size) in fleet() {
        let case = case(map);
        let (floor, rooms) = (map.floor(), map.keyed());

        assert_eq!(rooms.len(), size as usize, "{case}");
        let mut numbered = rooms.iter().filter(|room| !room.secret).zip(1..);
        assert!(numbered.all(|(room, number)| room.key == format!("{number}")), "{case}");
        assert_eq!(
            rooms.iter().map(|room| &room.name).collect::<BTreeSet<_>>().len(),
            rooms.len(),
            "{case}"
        );
        assert!(rooms.iter().all(|room| !room.description.is_empty()), "{case}");
        for (place, room) in map.rooms.iter().enumerate() {
            assert!(
                map.rooms[..place].iter().all(|other| !other.area.overlaps(room.area)),
                "{case}"
            );
        }

        let named = |name: &str| rooms.iter().find(|room| room.name == name).unwrap();
        assert_eq!(named("Bridge").area.right(), floor.extent.right(), "{case}");
        assert_eq!(named("Engine Room").area.x, floor.extent.x, "{case}");
        assert!(map.rooms.iter().any(|room| room.is_corridor()), "{case}");
        assert!(map.doors.iter().all(|door| floor.is_boundary(door.edge)), "{case}");
        let walls: BTreeSet<Wall> = map.rooms.iter().flat_map(|room| room.walls).collect();
        assert_eq!(walls.len(), 3, "{case}");

        // From either airlock, all but a secret room can be reached without finding or forcing.
        let airlocks = floor.entries(&map.doors).filter(|(_, door)| door.kind == DoorKind::Airlock);
        let airlocks: Vec<_> = airlocks.map(|(room, _)| room.id).collect();
        assert_eq!(airlocks.len(), 2, "{case}");
        let plain = floor.ways(&map.doors, |door| !door.secret && door.kind != DoorKind::Barred);
        let reached = distances(&plain, [airlocks[0]]);
        assert!(
            map.rooms.iter().all(|room| reached.contains_key(&room.id) != room.secret),
            "{case}"
        );
        assert_eq!(floor.cut_off(&map.doors).len(), 0, "{case}");

        // A tree has one join fewer than it has places, and each join beyond that is a loop.
        let joins = plain.values().map(BTreeSet::len).sum::<usize>() / 2;
        let loops = joins + 1 - reached.len();
        assert!(loops >= 1, "{case}");
        ways_round += usize::from(loops >= size as usize / 4);

        let goals: Vec<_> = rooms.iter().filter(|room| !room.objective.is_empty()).collect();
        assert_eq!(goals.len(), 1, "{case}");
        assert!(!goals[0].secret && !airlocks.contains(&goals[0].id), "{case}");
        assert!(map.briefing.to_lowercase().contains(&goals[0].objective.to_lowercase()), "{case}");
    }
    assert!(ways_round > 950, "only {ways_round} have a loop for every four rooms");
}

#[test]
fn the_seed_alone_decides_a_hulk() {
    for seed in [0, 7, u32::MAX] {
        assert_eq!(hulk(seed, 17), hulk(seed, 17));
        assert_ne!(hulk(seed, 17).rooms, hulk(seed ^ 1, 17).rooms);
    }
}

#[test]
fn a_size_outside_6_to_30_is_refused() {
    for size in [i32::MIN, 5, 31] {
        let refusal = generate::hulk(pack(), MapId(1), 1, size).unwrap_err();
        assert_eq!(refusal.0, format!("The number of rooms must be from 6 to 30, not {size}."));
    }
}

#[test]
fn the_tables_for_hulks_are_marked_as_ours() {
    let tables: Vec<_> = pack().tables.iter().filter(|t| t.group == "Making a hulk").collect();
    assert_eq!(tables.len(), 7);
    assert!(
        tables.iter().flat_map(|table| &table.rows).all(|row| row.origin == Origin::Divemaster)
    );
}

#[test]
fn a_reroll_changes_one_room_and_keeps_its_place_and_objective() {
    let original = hulk(3, 20);
    for room in original.keyed() {
        let mut map = original.clone();
        edit(&mut map, json!({"command": "map.reroll_room", "room": room.id})).unwrap();
        let new = map.room(room.id).unwrap().clone();
        assert_ne!(new.description, room.description);
        assert_eq!((new.area, &new.key, &new.objective), (room.area, &room.key, &room.objective));
        let is_fixed =
            ["Bridge", "Engine Room", "Airlock"].iter().any(|job| room.name.ends_with(job));
        assert_eq!(new.name == room.name, is_fixed, "{room} became {new}");
        *map.room_mut(room.id).unwrap() = room.clone();
        assert_eq!(map, original);
    }
}
