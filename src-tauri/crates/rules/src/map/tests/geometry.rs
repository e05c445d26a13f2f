//! Lines of fire and walks, each against a slow method that looks at every wall or square.

use std::collections::BTreeMap;
use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::content::profile::Pierces;
use crate::content::shipyard::Wall;
use crate::core::drawing::{Point, at};
use crate::core::id::RoomId;
use crate::map::DoorKind;
use crate::map::deck::{Alterations, BarrierKind, Deck};
use crate::map::fire::{Piercing, Spread, Zone};
use crate::map::grid::{Cell, Edge, Side, cell_at, middle};

const PIERCES: [Pierces; 4] = [Pierces::None, Pierces::Thin, Pierces::Thick, Pierces::Armored];

fn deck(map: Map) -> Deck {
    Deck::new(Arc::new(map), Alterations::default())
}

/// Hulks with some doors open and some foam, and an imported dungeon with a rotunda.
fn decks(luck: &mut ChaCha8Rng) -> Vec<Deck> {
    let crypt = include_str!("../../../../../../tests/fixtures/crypt.json");
    let crypt = crate::import::watabou::read(MapId(1), crypt, "Crypt").unwrap().map;
    let maps = (0..6).map(|seed| hulk(seed, 8 + 4 * seed as i32)).chain([crypt]);
    let decks: Vec<Deck> = maps
        .map(|map| {
            let opened = map.doors.iter().map(|door| door.edge).filter(|_| luck.random_bool(0.4));
            let opened = opened.collect();
            let foam = map.rooms[0].area.rim(Side::Right).cells().map(|it| Side::Left.edge(it));
            let foam = foam.collect();
            Deck::new(Arc::new(map), Alterations { opened, foam })
        })
        .collect();
    let round = |deck: &&Deck| deck.map.rooms.iter().any(|room| room.shape == Shape::Round);
    assert!(decks.iter().filter(round).count() >= 1);
    decks
}

fn cells(deck: &Deck) -> Vec<Cell> {
    deck.extent.cells().filter(|&cell| deck.room(cell).is_some()).collect()
}

/// Every stretch of wall that stops shots, as its two ends and its strength.
fn walls(deck: &Deck) -> Vec<(Point, Point, Wall)> {
    let edges = cells(deck).into_iter().flat_map(|cell| Side::ALL.map(|side| side.edge(cell)));
    let edges: BTreeMap<Edge, _> = edges.map(|edge| (edge, deck.barrier_on(edge))).collect();
    let solid = edges.into_iter().filter_map(|(edge, barrier)| {
        let (half, barrier) = (edge.along() * 0.5, barrier?);
        let ends = (edge.middle() - half, edge.middle() + half, barrier.wall);
        (barrier.kind != BarrierKind::Portcullis).then_some(ends)
    });
    solid.collect()
}

fn cross(a: Point, b: Point, c: Point, d: Point) -> bool {
    let is_left =
        |from: Point, to: Point, point: Point| (to - from).turned().dot(point - from) > 0.0;
    is_left(a, b, c) != is_left(a, b, d) && is_left(c, d, a) != is_left(c, d, b)
}

/// Tries the shot against every wall, a hair to each side of its line.
fn gets_there(walls: &[(Point, Point, Wall)], from: Point, to: Point, piercing: Piercing) -> bool {
    [1e-7, -1e-7].into_iter().any(|hair| {
        let aside = (to - from).unit().turned() * hair;
        let met = walls.iter().filter(|(a, b, _)| cross(from + aside, to + aside, *a, *b));
        let strengths: Vec<usize> = met.map(|(.., wall)| *wall as usize + 1).collect();
        strengths.iter().all(|&strength| strength <= piercing.walls as usize)
            || (piercing.over && strengths.iter().filter(|&&strength| strength == 3).count() <= 1)
    })
}

#[test]
fn a_zone_covers_what_a_look_at_every_wall_says_it_does() {
    let luck = &mut ChaCha8Rng::seed_from_u64(1);
    let (mut covered, mut stopped, mut diagonal) = (0, 0, 0);
    for deck in decks(luck) {
        let spots: Vec<Point> = cells(&deck).into_iter().flat_map(|it| deck.spots(it)).collect();
        let (walls, foot) = (walls(&deck), 1.0 / f64::from(deck.map.feet_per_square()));
        for _ in 0..1500 {
            let from = *spots.choose(luck).unwrap();
            let paces = [luck.random_range(-14..=14), luck.random_range(-14..=14)].map(f64::from);
            // Half of the shots go on a diagonal, and so through the corners of squares.
            let is_diagonal = luck.random_bool(0.5);
            let to =
                from + at(paces[0], if is_diagonal { paces[0] } else { paces[1] }) * deck.pace();
            if to == from || !deck.can_stand(to) {
                continue;
            }
            let piercing =
                Piercing { walls: *PIERCES.choose(luck).unwrap(), over: luck.random_bool(0.2) };
            let (off, turn) = (to - from, luck.random_range(-0.7..0.7_f64));
            let (feet, toward) = (off.length() / foot, Point::toward(off.y.atan2(off.x) + turn));
            let in_line = feet * turn.sin().abs() <= 2.5;
            let (spread, in_shape) = *[
                (Spread::Circle, true),
                (Spread::Line(toward), in_line),
                (Spread::Cone(toward), in_line || turn.tan().abs() <= 0.5),
            ]
            .choose(luck)
            .unwrap();
            let zone = Zone { from, feet: *[30, 60, 100].choose(luck).unwrap(), spread, piercing };
            let gets_there = gets_there(&walls, from, to, piercing);
            let expected = in_shape && gets_there && feet < f64::from(zone.feet) + 2.5;
            let case = format!("{zone:?} at {to:?} on {}", deck.map.name);
            assert_eq!(deck.covers(&zone, to), expected, "{case}");
            assert_eq!(deck.stop(to, from, piercing).is_none(), gets_there, "back along {case}");
            covered += usize::from(expected);
            stopped += usize::from(!gets_there);
            diagonal += usize::from(is_diagonal);
        }
    }
    assert!(covered > 500 && stopped > 500 && diagonal > 500, "{covered} {stopped} {diagonal}");
}

#[test]
fn a_walk_costs_what_going_over_every_square_until_nothing_improves_does() {
    let luck = &mut ChaCha8Rng::seed_from_u64(2);
    for deck in decks(luck) {
        let cells = cells(&deck);
        let from = *cells.choose(luck).unwrap();
        let can_step = |cell: Cell, side: Side| {
            deck.room(side.beyond(cell)).is_some()
                && deck.barrier(cell, side).is_none_or(|it| it.kind == BarrierKind::Door)
        };
        let mut costs = BTreeMap::from([(from, 0)]);
        for _ in 0..200 {
            let before = costs.clone();
            for (&cell, &cost) in &before {
                for (side, turn) in Side::ALL.map(|side| (side, side.next())) {
                    let square = [
                        cell,
                        side.beyond(cell),
                        turn.beyond(cell),
                        turn.beyond(side.beyond(cell)),
                    ];
                    let is_one_room = square.iter().all(|&it| deck.room(it) == deck.room(cell));
                    let is_bare =
                        [(cell, side), (cell, turn), (square[1], turn), (square[2], side)]
                            .iter()
                            .all(|&(cell, side)| deck.barrier(cell, side).is_none());
                    let steps = [
                        (can_step(cell, side), square[1], 2),
                        (is_one_room && is_bare, square[3], 3),
                    ];
                    for (_, to, more) in steps.into_iter().filter(|step| step.0) {
                        let best = costs.entry(to).or_insert(cost + more);
                        *best = (*best).min(cost + more);
                    }
                }
            }
            if costs == before {
                break;
            }
        }
        let (walks, walls) = (deck.walks(middle(from)), walls(&deck));
        let doors = |point: Point| deck.map.doors.iter().any(|door| door.edge.middle() == point);
        for &cell in &cells {
            assert_eq!(
                walks.cost(cell),
                costs.get(&cell).copied(),
                "{cell:?} on {}",
                deck.map.name
            );
        }
        for &cell in walks.reached.sample(luck, 20) {
            for &[a, b] in walks.way(middle(cell)).unwrap().points.array_windows() {
                let mut met = walls.iter().filter(|(c, d, _)| cross(a, b, *c, *d));
                assert!(
                    met.all(|(c, d, _)| doors((*c + *d) * 0.5)),
                    "{a:?} to {b:?} goes through a wall"
                );
            }
        }
    }
}

/// Along the top row of [`three_in_a_row`], which has no door, or the middle one, which has.
fn stop(deck: &Deck, y: f64, walls: Pierces, over: bool) -> Option<(String, f64)> {
    let stop = deck.stop(at(1.25, y), at(10.25, y), Piercing { walls, over });
    stop.map(|(barrier, at)| (barrier.to_string(), at.x.round()))
}

#[test]
fn a_shot_passes_the_walls_that_it_pierces_and_stops_at_the_first_that_it_does_not() {
    let mut map = three_in_a_row();
    map.room_mut(RoomId(3)).unwrap().walls = [Wall::Armored; 4];
    let one_armored = deck(map.clone());
    assert_eq!(stop(&one_armored, -0.75, Pierces::None, false), Some(("Thin wall".into(), 4.0)));
    assert_eq!(
        stop(&one_armored, -0.75, Pierces::Thick, false),
        Some(("Armored wall".into(), 8.0))
    );
    assert_eq!(stop(&one_armored, -0.75, Pierces::Armored, false), None);
    assert_eq!(stop(&one_armored, -0.75, Pierces::None, true), None);

    map.room_mut(RoomId(1)).unwrap().walls = [Wall::Armored; 4];
    assert_eq!(stop(&deck(map), -0.75, Pierces::Thin, true), Some(("Armored wall".into(), 8.0)));
}

#[test]
fn a_shut_door_counts_as_its_wall_and_an_open_one_or_a_portcullis_as_none() {
    let mut map = three_in_a_row();
    map.room_mut(RoomId(1)).unwrap().walls = [Wall::Thick; 4];
    map.doors[1].kind = DoorKind::Portcullis;
    assert_eq!(
        stop(&deck(map.clone()), 0.25, Pierces::Thin, false),
        Some(("Shut Thick door".into(), 4.0))
    );
    let opened = [map.doors[0].edge].into();
    let open = Deck::new(Arc::new(map), Alterations { opened, ..Alterations::default() });
    assert_eq!(stop(&open, 0.25, Pierces::None, false), None);
    assert_eq!(open.walks(at(1.25, 0.25)).feet(at(10.25, 0.25)), None);
}

#[test]
fn the_corners_of_a_rotunda_are_solid_but_for_the_way_to_a_door() {
    let mut map = Map::new(MapId(1), "Dome".into(), Style::Dungeon);
    map.add(Area::new(0, 0, 7, 7), Shape::Round);
    map.add(Area::new(7, 0, 3, 1), Shape::Corridor);
    map.set_door(Edge { x: 7, y: 0, upright: true }, DoorKind::Archway, false);
    let deck = deck(map);
    assert!(deck.spot(at(0.5, 0.5)).unwrap_err().0.contains("inside a wall"));
    assert!(deck.spot(at(40.0, 0.5)).unwrap_err().0.contains("off the map"));
    assert!(deck.spot(at(f64::NAN, 0.5)).is_err());
    assert_eq!(deck.spot(at(3.2, 0.9)), Ok(at(3.5, 0.5)));
    assert!(deck.walks(at(9.5, 0.5)).cost(cell_at(at(0.5, 3.5))).is_some());
    // From the west door to the north one is a chord, and from corner to corner is through rock.
    assert!(deck.is_in_sight(at(0.5, 3.5), at(3.5, 0.5)));
    assert!(!deck.is_in_sight(at(3.5, 3.5), at(0.5, 6.5)));
}
