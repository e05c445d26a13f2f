use super::*;
use crate::core::id::RoomId;
use crate::map::players::Audience;
use crate::map::{Air, DoorKind};

fn labels(map: &Map, audience: Audience) -> Vec<String> {
    map.drawing(audience).labels().map(|label| label.text.clone()).collect()
}

#[test]
fn the_players_drawing_is_the_same_whatever_the_secrets_are() {
    for seed in 0..30 {
        let map = hulk(seed, 10 + seed as i32 % 21);
        let mut other = map.clone();
        for room in &mut other.rooms {
            (room.air, room.gravity) = (Air::Vacuum, false);
            (room.monster, room.objective, room.pipes) = ("A".into(), "B".into(), "C".into());
            if room.secret {
                (room.fittings, room.walls) = (
                    crate::content::shipyard::Fittings::Guns,
                    [crate::content::shipyard::Wall::Armored; 4],
                );
            }
        }
        other.doors.retain(|door| !door.secret);
        for door in other.doors.iter_mut().filter(|door| door.kind == DoorKind::Door) {
            door.kind = DoorKind::Locked;
        }
        assert_eq!(map.drawing(Audience::Players), other.drawing(Audience::Players), "seed {seed}");
        assert_ne!(map.drawing(Audience::Gm), other.drawing(Audience::Gm), "seed {seed}");
    }
}

fn make_secret(map: &mut Map, room: u32) {
    edit(map, json!({"command": "map.edit_room", "room": room, "secret": true})).unwrap();
}

#[test]
fn both_copies_share_labels_that_have_no_gap_and_outlast_a_discovery() {
    let mut map = three_in_a_row();
    map.notes = "Go by room 2, or room 3. Not room 30.".into();
    make_secret(&mut map, 2);
    assert_eq!(labels(&map, Audience::Players), ["1", "2"]);
    assert_eq!(labels(&map, Audience::Gm), ["1", "1a", "2"]);
    assert_eq!(map.notes, "Go by room 1a, or room 2. Not room 30.");
    map.explore(None, RoomId(2)).unwrap();
    assert_eq!(labels(&map, Audience::Players), ["1", "1a", "2"]);
}

#[test]
fn no_run_of_secrets_and_new_rooms_leaves_a_gap_or_a_label_that_tells_of_another() {
    for seed in 0..10 {
        let mut map = hulk(seed, 14);
        let rooms: Vec<RoomId> = map.keyed().iter().map(|room| room.id).collect();
        for place in [13, 12, seed as usize] {
            make_secret(&mut map, rooms[place].0);
        }
        edit(&mut map, json!({"command": "map.add_room", "area": Area::new(-3, 0, 3, 3)})).unwrap();
        let (secret, known): (Vec<_>, Vec<_>) =
            map.keyed().into_iter().partition(|room| room.secret);
        let run: Vec<String> = (1..=known.len()).map(|number| number.to_string()).collect();
        assert_eq!(labels(&map, Audience::Players), run, "seed {seed}");
        assert!(known.iter().map(|room| &room.key).eq(&run), "seed {seed}");
        assert!(secret.iter().all(|room| room.key.ends_with('a')), "seed {seed}");
    }
}

#[test]
fn a_stored_gap_in_the_numbers_does_not_betray_a_secret_room() {
    let mut map = three_in_a_row();
    map.room_mut(RoomId(3)).unwrap().secret = true;
    assert_eq!(labels(&map, Audience::Players), ["1", "2"]);
    map.room_mut(RoomId(3)).unwrap().secret = false;
    map.room_mut(RoomId(2)).unwrap().secret = true;
    assert!(labels(&map, Audience::Players).is_empty());
    assert_eq!(labels(&map, Audience::Gm), ["1", "2", "3"]);
}

#[test]
fn a_secret_room_added_at_any_edge_makes_no_bulge() {
    let plain = three_in_a_row();
    for (x, y) in [(4, -4), (4, 2), (-3, -1), (12, -1)] {
        let mut map = plain.clone();
        let added = map.add_room(Area::new(x, y, 3, 3), Shape::Square).unwrap();
        make_secret(&mut map, added.0);
        for audience in [Audience::Players, Audience::Explorers] {
            assert_eq!(map.drawing(audience), plain.drawing(audience), "at {x}, {y}");
        }
    }
}

#[test]
fn a_room_made_secret_leaves_no_notch() {
    // With nothing revealed, the explorers see the hull alone.
    let mut winged = three_in_a_row();
    for y in [-4, 2] {
        winged.add_room(Area::new(4, y, 4, 3), Shape::Square).unwrap();
    }
    for (whole, room) in [(&three_in_a_row(), 2), (&winged, 4), (&winged, 5)] {
        let mut map = whole.clone();
        make_secret(&mut map, room);
        assert_eq!(map.drawing(Audience::Explorers), whole.drawing(Audience::Explorers), "{room}");
    }
}

#[test]
fn explorers_see_only_rooms_that_are_revealed_and_not_secret() {
    let mut map = three_in_a_row();
    assert!(labels(&map, Audience::Explorers).is_empty());
    map.room_mut(RoomId(1)).unwrap().revealed = true;
    let last = map.room_mut(RoomId(3)).unwrap();
    (last.revealed, last.secret) = (true, true);
    assert_eq!(labels(&map, Audience::Explorers), ["1"]);

    let before = map.drawing(Audience::Explorers);
    map.room_mut(RoomId(2)).unwrap().fittings = crate::content::shipyard::Fittings::Guns;
    assert_eq!(map.drawing(Audience::Explorers), before);
}

#[test]
fn the_squad_is_not_taken_to_have_used_a_secret_corridor() {
    for secret in [false, true] {
        let mut map = three_in_a_row();
        let middle = map.room_mut(RoomId(2)).unwrap();
        (middle.shape, middle.secret) = (Shape::Corridor, secret);
        map.explore(Some(RoomId(1)), RoomId(3)).unwrap();
        let middle = map.room(RoomId(2)).unwrap();
        assert_eq!((middle.revealed, middle.secret), (!secret, secret));
    }
}

#[test]
fn a_secret_door_is_found_only_if_the_squad_came_through_it() {
    for (from, still_secret) in [(1, true), (3, false)] {
        let mut map = three_in_a_row();
        map.room_mut(RoomId(2)).unwrap().secret = true;
        map.doors[1].secret = true;
        map.explore(Some(RoomId(from)), RoomId(2)).unwrap();
        assert_eq!(map.doors[1].secret, still_secret, "from room {from}");
    }
}
