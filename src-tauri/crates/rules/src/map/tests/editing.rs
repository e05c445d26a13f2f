use super::*;
use rand::{RngExt, SeedableRng};

use crate::content::hulk::Hazard;
use crate::content::shipyard::Wall;
use crate::core::id::RoomId;
use crate::map::Air;
use crate::map::grid::Edge;
use crate::map::players::Audience;

fn place(room: u32, x: i32, y: i32, width: i32, height: i32) -> Value {
    json!({"command": "map.place_room", "room": room, "area": Area::new(x, y, width, height)})
}

fn doors(map: &Map) -> Vec<(i32, i32)> {
    map.doors.iter().map(|door| (door.edge.x, door.edge.y)).collect()
}

#[test]
fn a_new_room_is_numbered_and_gets_a_door() {
    let map = three_in_a_row();
    assert_eq!(map.keyed().iter().map(|room| &*room.key).collect::<Vec<_>>(), ["1", "2", "3"]);
    assert_eq!(doors(&map), [(4, 0), (8, 0)]);
}

#[test]
fn a_door_follows_the_wall_that_two_rooms_share() {
    let mut map = three_in_a_row();
    edit(&mut map, place(2, 2, -1, 6, 3)).unwrap();
    assert_eq!(doors(&map), [(2, 0), (8, 0)]);
    edit(&mut map, place(3, 8, 1, 4, 3)).unwrap();
    assert_eq!(doors(&map), [(2, 0), (8, 1)]);
}

#[test]
fn a_room_moved_clear_of_the_rest_is_joined_by_a_corridor() {
    let mut map = three_in_a_row();
    assert_eq!(edit(&mut map, place(3, 12, -1, 4, 3)).unwrap(), "Fore (3) is moved.");
    assert_eq!(map.rooms.last().unwrap().area, Area::new(8, 0, 4, 1));
    assert!(map.rooms.last().unwrap().is_corridor());
    assert!(map.floor().cut_off(&map.doors).is_empty());
}

#[test]
fn cutting_a_room_off_is_allowed_with_a_warning() {
    let mut map = three_in_a_row();
    let edge = Edge { x: 8, y: 0, upright: true };
    let log = edit(&mut map, json!({"command": "map.remove_door", "edge": edge})).unwrap();
    assert!(log.ends_with("Fore (3) can no longer be reached."), "{log}");
}

#[test]
fn what_cannot_be_drawn_is_refused() {
    let door = |x: i32| json!({"command": "map.door", "edge": Edge { x, y: 0, upright: true }});
    for (command, cause) in [
        (place(1, 0, -1, 8, 3), "That would cover all of Mid (2). Move or delete it first."),
        (place(1, 0, 0, 0, 3), "A room's width must be from 1 to 500, not 0."),
        (
            place(1, i32::MAX, 0, 3, 3),
            "A room's column must be from -1000 to 1000, not 2147483647.",
        ),
        (place(1, 600, 0, 3, 3), "A map can be at most 500 squares on a side."),
        (place(9, 0, 0, 3, 3), "That room is not on this map."),
        (door(2), "There is no wall there."),
        (door(i32::MIN), "There is no wall there."),
        (
            json!({"command": "map.edit_room", "room": 1, "name": " "}),
            "The room's name cannot be empty.",
        ),
    ] {
        assert_eq!(edit(&mut three_in_a_row(), command).unwrap_err(), cause);
    }
    let mut tower = crate::map::tower::map(pack()).unwrap();
    assert!(edit(&mut tower, place(1, 0, 0, 3, 3)).unwrap_err().contains("built in"));
}

#[test]
fn a_wall_that_is_set_weaker_is_weaker_from_both_sides() {
    let mut map = three_in_a_row();
    edit(&mut map, json!({"command": "map.wall", "room": 2, "wall": "armored"})).unwrap();
    edit(&mut map, json!({"command": "map.wall", "room": 1, "side": "right", "wall": "thin"}))
        .unwrap();
    let armored = Wall::Armored;
    assert_eq!(map.room(RoomId(2)).unwrap().walls, [armored, armored, armored, Wall::Thin]);
}

#[test]
fn only_a_breach_to_the_outside_lets_the_air_out() {
    let mut map = three_in_a_row();
    let breach = |edge: Edge| json!({"command": "map.door", "edge": edge, "kind": "breach"});
    edit(&mut map, breach(Edge { x: 4, y: 1, upright: true })).unwrap();
    assert!(map.rooms.iter().all(|room| room.air == Air::Breathable));
    edit(&mut map, breach(Edge { x: 5, y: -1, upright: false })).unwrap();
    let exposed: Vec<_> = map.keyed().iter().map(|room| room.exposure()).collect();
    assert_eq!(exposed, [[Hazard::Vacuum].into(), [Hazard::Vacuum].into(), [].into()]);
}

#[test]
fn no_run_of_edits_leaves_a_door_out_of_a_wall_or_a_map_that_cannot_be_drawn() {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(5);
    for seed in 0..12 {
        let mut map = hulk(seed, 9);
        for _ in 0..25 {
            let room = map.rooms[rng.random_range(0..map.rooms.len())].id;
            let [x, y, width, height] =
                [-8..35, -12..12, 1..8, 1..8].map(|range| rng.random_range(range));
            let area = Area::new(x, y, width, height);
            let shape = ["square", "round", "corridor"][rng.random_range(0..3)];
            let command = match rng.random_range(0..7) {
                0 => json!({"command": "map.add_room", "area": area, "shape": shape}),
                1 => json!({"command": "map.delete_room", "room": room}),
                2 => {
                    json!({"command": "map.edit_room", "room": room, "shape": shape, "secret": x > 20, "lost": y > 8})
                }
                3 => {
                    json!({"command": "map.door", "edge": Edge { x, y, upright: width > 3 }, "kind": "breach"})
                }
                _ => place(room.0, x, y, width, height),
            };
            let _refused_or_done = edit(&mut map, command);
            let floor = map.floor();
            assert!(map.doors.iter().all(|door| floor.is_boundary(door.edge)), "seed {seed}");
            assert!(map.rooms.iter().all(|room| floor.cells(room).next().is_some()), "seed {seed}");
        }
        for audience in [Audience::Gm, Audience::Players, Audience::Explorers] {
            let drawn = serde_json::to_string(&map.drawing(audience)).unwrap();
            assert!(!drawn.contains("NaN") && !drawn.contains("inf"), "seed {seed}");
        }
    }
}
