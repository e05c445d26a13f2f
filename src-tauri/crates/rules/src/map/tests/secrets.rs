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

#[test]
fn a_gap_in_the_numbers_does_not_betray_a_secret_room() {
    let mut map = three_in_a_row();
    map.room_mut(RoomId(3)).unwrap().secret = true;
    assert_eq!(labels(&map, Audience::Players), ["1", "2"]);
    map.room_mut(RoomId(3)).unwrap().secret = false;
    map.room_mut(RoomId(2)).unwrap().secret = true;
    assert_eq!(labels(&map, Audience::Players), ["A", "B"]);
    assert_eq!(labels(&map, Audience::Gm), ["1", "2", "3"]);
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
