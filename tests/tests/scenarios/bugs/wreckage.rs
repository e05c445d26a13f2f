//! Omens on the map, and the hulk giving way where they were.

use divemaster_tests::tug::{self, DOCK, HALL, STORE};
use divemaster_tests::{Value, json};

use super::aboard::{answering, options, walk};
use super::squad::{ORLO, Squad, VEGA};

/// An omen of this row of Hulk Deteriorates. Gives its token.
fn foretell(squad: &mut Squad, face: i32) -> Value {
    let encounter = json!({"what": "hulk-deteriorates", "how": "omen"});
    squad.roll(&[face], json!({"command": "hulk.encounter", "encounter": encounter}));
    json!({"omen": squad.dive()["pending"][0]["id"]})
}

fn now(omen: &Value) -> Value {
    json!({"command": "hulk.countdown", "pending": omen["omen"], "turns": 0})
}

#[test]
fn a_horde_comes_nearer_each_turn_and_fights_from_where_it_came_in() {
    let mut squad = Squad::aboard(1, DOCK);
    squad.send(json!({"command": "hulk.encounter", "encounter": {"what": "Horde", "how": "omen"}}));
    let omen = json!({"omen": squad.dive()["pending"][0]["id"]});
    squad.drag(omen.clone(), (9.25, 5.25));
    let mut places = vec![squad.at(omen.clone())];
    for _ in 0..3 {
        squad.send(json!({"command": "hulk.turn", "encounter": "nothing"}));
        places.push(squad.at(omen.clone()));
    }
    assert!(places.windows(2).all(|pair| pair[1].0 < pair[0].0), "{places:?}");
    // The square inside the Dock’s door.
    assert_eq!((places[3].0.floor(), places[3].1.floor()), (3.0, 1.0));
    squad.send(json!({"command": "fight.start", "pending": omen["omen"]}));
    assert_eq!(squad.token(json!("horde"))["room"], DOCK);
    assert_eq!(squad.token(omen), Value::Null);
}

#[test]
fn a_pipe_bursts_where_it_leaked_with_what_that_room_holds() {
    let mut squad = Squad::aboard(2, HALL);
    squad.edit_room(HALL, json!({"pipes": "Oxygen"}));
    let omen = foretell(&mut squad, 2);
    assert_eq!(squad.token(omen.clone())["room"], HALL);
    squad.send(walk(DOCK, &[VEGA]));
    assert_eq!(options(&squad.needs(&[], now(&omen)), true), [ORLO.to_string()]);
    squad.send(walk(DOCK, &[]));
    squad.roll(&[], now(&omen));
    squad.says("Nobody here can be harmed");
}

#[test]
fn foam_is_a_thin_wall_until_it_is_forced() {
    let mut squad = Squad::aboard(1, HALL);
    squad.stand(&[(5.25, 1.25)]);
    squad.send(json!({"command": "hulk.pipe", "contents": "Metal Repair Foam"}));
    let across = [0, 1, 2].map(|y| json!({"x": 6, "y": y, "upright": true}));
    assert_eq!(squad.dive()["board"]["foam"], json!(across));
    let enemy = squad.foe_at((7.25, 1.25));
    let rifle = squad.arm(VEGA, ["Rifle", "Blessed", "Lasertag"]);
    assert_eq!(squad.miss(json!("sidearm"), enemy), "Thin wall of foam");
    assert_eq!(squad.miss(json!(rifle), enemy), Value::Null);
    squad.send(answering(json!({"command": "map.open", "edge": across[1]}), "force", "word"));
    assert_eq!(squad.miss(json!("sidearm"), enemy), Value::Null);
}

#[test]
fn a_wall_collapses_where_it_cracked_and_joins_two_rooms() {
    let mut squad = Squad::aboard(1, HALL);
    let omen = foretell(&mut squad, 1);
    squad.drag(omen.clone(), (5.25, 2.75));
    squad.send(now(&omen));
    let map = squad.map();
    let breach = map["doors"].as_array().unwrap().iter().find(|door| door["kind"] == "breach");
    assert_eq!(breach.unwrap()["rooms"], json!([HALL, STORE]));
    assert_eq!(squad.ask(json!({"query": "dive_map"}))["wreckage"], Value::Null);
}

#[test]
fn a_breach_empties_what_is_open_to_it_and_nothing_behind_a_shut_door() {
    for (is_open, air) in [(false, "breathable"), (true, "vacuum")] {
        let mut squad = Squad::aboard(1, DOCK);
        if is_open {
            squad.send(json!({"command": "map.open", "edge": tug::door(DOCK)}));
        }
        let omen = foretell(&mut squad, 4);
        squad.drag(omen.clone(), (7.25, 0.25));
        squad.send(now(&omen));
        assert_eq!(
            [HALL, DOCK, tug::VAULT].map(|it| squad.room(it)["air"].take()),
            ["vacuum", air, "breathable"]
        );
        assert_eq!(squad.dive()["hazards"][0]["on"], is_open);
    }
}

#[test]
fn gravity_flips_in_one_room_and_stays_flipped() {
    let mut squad = Squad::aboard(1, HALL);
    let omen = foretell(&mut squad, 3);
    squad.send(now(&omen));
    squad.tells("hazard_changed", json!({"hazard": "microgravity", "on": true}));
    assert_eq!([HALL, DOCK].map(|it| squad.room(it)["gravity"].take()), [false, true]);
}
