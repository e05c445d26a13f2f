//! A squad moves about a hulk, and the hulk falls apart around them.

use divemaster_tests::{Table, Value, json};

/// A dive under way, on a hulk whose first two rooms are set by hand.
struct Aboard {
    table: Table,
    map: u32,
}

impl Aboard {
    fn new() -> Self {
        let mut table = Table::default();
        table.app.unattended = true;
        table.send(json!({"command": "marine.roll", "count": 1}));
        let map = table.send(json!({"command": "map.generate", "rooms": 24, "seed": 1}));
        let mut aboard = Self { map: map.created["maps"][0], table };
        aboard.edit(1, json!({"air": "vacuum", "gravity": false, "hazards": ["radiation"]}));
        aboard.edit(2, json!({"air": "breathable", "gravity": false, "hazards": []}));
        aboard.table.send(json!({"command": "map.dive", "map": aboard.map}));
        aboard.table.send(json!({"command": "item.roll_armory"}));
        aboard.table.send(json!({"command": "item.equip_squad"}));
        aboard.table.send(json!({"command": "dive.launch"}));
        aboard
    }

    fn view(&self) -> Value {
        self.table.ask(json!({"query": "dive_map"}))
    }

    /// By its place in the key.
    fn room(&self, number: usize) -> Value {
        self.table.ask(json!({"query": "map", "map": self.map}))["rooms"][number - 1].take()
    }

    fn edit(&mut self, number: usize, mut change: Value) {
        change["command"] = "map.edit_room".into();
        (change["map"], change["room"]) = (self.map.into(), self.room(number)["id"].take());
        self.table.send(change);
    }

    fn enter(&mut self, number: usize) {
        self.table.send(json!({"command": "map.enter", "room": self.room(number)["id"]}));
    }

    fn hazards(&self) -> Vec<String> {
        let dive = self.table.ask(json!({"query": "dive", "dive": null}));
        let on = dive["hazards"].as_array().unwrap().iter().filter(|hazard| hazard["on"] == true);
        on.map(|hazard| hazard["hazard"].as_str().unwrap().into()).collect()
    }

    /// The hulk deteriorates at once, with this face on its table.
    fn deteriorate(&mut self, face: i32) {
        self.table.roll(&[4, 5, face], json!({"command": "hulk.encounter"}));
    }
}

#[test]
fn entering_a_room_reveals_it_and_brings_its_hazards_in_one_step() {
    let mut aboard = Aboard::new();
    aboard.enter(1);
    aboard.table.tells("room_entered", json!({"name": "Bridge", "first": true}));
    aboard.table.says(aboard.room(1)["description"].as_str().unwrap());
    assert_eq!(aboard.hazards(), ["vacuum", "radiation", "microgravity"]);
    aboard.enter(2);
    assert_eq!(aboard.hazards(), ["microgravity"]);
    assert_eq!([1, 2, 3].map(|room| aboard.room(room)["revealed"] == true), [true, true, false]);

    aboard.table.send(json!({"command": "undo"}));
    assert_eq!(aboard.hazards(), ["vacuum", "radiation", "microgravity"]);
    assert_eq!(aboard.view()["squad"], aboard.room(1)["id"]);
    assert_eq!(aboard.room(2)["revealed"], false);
}

#[test]
fn walking_into_a_secret_room_gives_it_and_its_door_away() {
    // It is labeled “7a”.
    const SECRET: usize = 8;
    let mut aboard = Aboard::new();
    let door_is_secret = |aboard: &Aboard| {
        let (doors, id) = (aboard.view()["map"]["doors"].take(), aboard.room(SECRET)["id"].take());
        let mut doors = doors.as_array().unwrap().iter();
        doors.find(|door| door["rooms"].as_array().unwrap().contains(&id)).unwrap()["secret"]
            == true
    };
    assert!(aboard.room(SECRET)["secret"] == true && door_is_secret(&aboard));
    aboard.enter(SECRET);
    assert!(aboard.room(SECRET)["secret"] == false && !door_is_secret(&aboard));
}

#[test]
fn a_change_to_the_squads_room_reaches_them_and_leaves_their_other_hazards() {
    let mut aboard = Aboard::new();
    aboard.enter(2);
    aboard.table.send(json!({"command": "hulk.hazard", "hazard": "interference", "on": true}));
    aboard.edit(2, json!({"gravity": true, "air": "vacuum"}));
    assert_eq!(aboard.hazards(), ["vacuum", "interference"]);
    aboard.edit(1, json!({"hazards": ["extreme_radiation"]}));
    assert_eq!(aboard.hazards(), ["vacuum", "interference"]);
}

#[test]
fn a_deterioration_waits_to_be_marked_on_the_map() {
    let mut aboard = Aboard::new();
    aboard.edit(1, json!({"air": "breathable", "gravity": true, "hazards": []}));
    aboard.enter(1);
    aboard.deteriorate(1);
    assert_eq!(aboard.view()["wreckage"], "wall");
    aboard.table.send(json!({"command": "map.dismiss"}));
    assert_eq!(aboard.view()["wreckage"], Value::Null);

    aboard.deteriorate(4);
    assert_eq!(aboard.view()["wreckage"], "hull");
    let walls = aboard.room(1)["walls_free"].take();
    let outer = walls.as_array().unwrap().iter().find(|wall| wall["beyond"].is_null()).unwrap();
    let breach =
        json!({"command": "map.door", "map": aboard.map, "edge": outer["edge"], "kind": "breach"});
    aboard.table.send(breach);
    assert_eq!(
        (aboard.hazards(), aboard.view()["wreckage"].take()),
        (vec!["vacuum".into()], Value::Null)
    );

    aboard.deteriorate(6);
    assert_eq!(aboard.view()["wreckage"], "room");
    aboard.edit(1, json!({"lost": true}));
    aboard.table.warns("room_is_lost");
    assert_eq!(aboard.hazards(), ["vacuum", "microgravity"]);
    assert_eq!(aboard.view()["wreckage"], Value::Null);
}

#[test]
fn a_relic_can_be_taken_once() {
    let mut aboard = Aboard::new();
    let marine = aboard.table.ask(json!({"query": "roster"}))[0]["id"].take();
    let take = json!({"command": "map.take", "marine": marine});
    aboard.table.refuses(take.clone(), "in no room");
    aboard.edit(2, json!({"objective": "The Bell"}));
    aboard.enter(2);
    aboard.table.send(take.clone());
    let sheet = aboard.table.ask(json!({"query": "sheet", "marine": marine}));
    let bell = sheet["items"].as_array().unwrap().iter().find(|item| item["name"] == "The Bell");
    assert_eq!(bell.unwrap()["relic"], true);
    aboard.table.refuses(take, "nothing to take");
    aboard.table.send(json!({"command": "undo"}));
    assert_eq!(aboard.room(2)["objective"], "The Bell");
}

#[test]
fn a_rooms_thin_air_matters_only_if_a_suit_is_not_sealed() {
    let mut aboard = Aboard::new();
    aboard.edit(2, json!({"air": "low_oxygen", "gravity": true}));
    aboard.enter(2);
    aboard.table.says("every suit is sealed");
    let turn = json!({"command": "hulk.turn", "encounter": "nothing"});
    aboard.table.roll(&[], turn.clone());
    let marine = aboard.table.ask(json!({"query": "roster"}))[0]["id"].take();
    aboard.table.send(json!({"command": "marine.edit", "marine": marine, "suited": false}));
    aboard.table.roll(&[1], turn);
    aboard.table.tells("check_made", json!({"stat": "brawn"}));
}

#[test]
fn a_breach_that_caught_a_marine_stays_behind_in_its_room() {
    let mut aboard = Aboard::new();
    aboard.enter(1);
    aboard
        .table
        .send(json!({"command": "hulk.hazard", "hazard": "vacuum", "marine": 1, "on": true}));
    aboard.enter(2);
    assert_eq!(aboard.table.ask(json!({"query": "dive"}))["squad"][0]["hazards"], json!([]));
}

#[test]
fn with_no_oxygen_a_room_with_air_is_still_safe() {
    let mut aboard = Aboard::new();
    aboard.table.send(json!({"command": "squad.supply", "supply": "oxygen", "change": -99}));
    aboard.enter(2);
    assert_eq!(aboard.hazards(), ["microgravity"]);
    aboard.enter(1);
    assert!(aboard.hazards().contains(&"low_oxygen".into()));
}

#[test]
fn the_old_hazards_end_with_their_room_or_map_and_the_briefing_follows() {
    let mut aboard = Aboard::new();
    let other = aboard.table.send(json!({"command": "map.generate", "seed": 4})).created["maps"][0];
    aboard.enter(1);
    let ways = [
        (json!({"command": "map.use", "map": other}), Some(other)),
        (json!({"command": "map.generate", "replace": aboard.map, "seed": 5}), Some(aboard.map)),
        (json!({"command": "map.delete", "map": aboard.map}), None),
        (json!({"command": "map.use"}), None),
    ];
    for (way, map) in ways {
        let outcome = aboard.table.send(way.clone());
        assert!(aboard.hazards().is_empty(), "{way}");
        let briefing = &aboard.table.ask(json!({"query": "dive"}))["briefing"];
        match map {
            Some(map) => assert_eq!(
                *briefing,
                aboard.table.ask(json!({"query": "map", "map": map}))["briefing"]
            ),
            None => assert_eq!(outcome.warnings.len(), 1, "{way}"),
        }
        aboard.table.send(json!({"command": "undo"}));
    }
    let room = aboard.room(1)["id"].take();
    aboard.table.send(json!({"command": "map.delete_room", "map": aboard.map, "room": room}));
    assert!(aboard.hazards().is_empty());
}
