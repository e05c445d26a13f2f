//! Exploring on a map: walking, splitting up, and getting through what is shut.

use divemaster_tests::tug::{self, DOCK, HALL, STORE, VAULT};
use divemaster_tests::{Value, json};

use super::aboard::{answering, options, walk};
use super::squad::{ORLO, Squad, TAM, VEGA};

#[test]
fn one_step_moves_reveals_passes_the_turn_and_makes_the_check() {
    let mut squad = Squad::aboard(2, DOCK);
    let before = (squad.dive(), squad.map());
    // Deplete oxygen, as an omen.
    squad.roll(&[3, 1], json!({"command": "map.walk", "room": HALL}));
    squad.tells("room_entered", json!({"name": "Hall", "first": true}));
    let dive = squad.dive();
    assert_eq!((&dive["turn"], &dive["supplies"][0]["amount"]), (&json!(1), &json!(4)));
    assert_eq!((squad.rooms(), &squad.room(HALL)["revealed"]), (vec![3, 3], &json!(true)));
    assert_ne!(squad.at(json!({"marine": VEGA})), squad.at(json!({"marine": ORLO})));

    squad.send(json!({"command": "revise.encounter", "encounter": "nothing"}));
    assert_eq!(
        (squad.rooms(), squad.dive()["supplies"][0]["amount"].take()),
        (vec![3, 3], json!(5))
    );
    squad.send(json!({"command": "undo"}));
    squad.send(json!({"command": "undo"}));
    assert_eq!((squad.dive(), squad.map()), before);
}

#[test]
fn known_rooms_are_free_and_a_new_one_on_the_way_stops_the_squad() {
    let mut squad = Squad::aboard(1, DOCK);
    let way = squad.ask(json!({"query": "way", "room": STORE}));
    assert_eq!(
        way["words"].as_array().unwrap()[1..],
        ["Stops in Hall (3)", "A turn passes"]
            .map(|it| it.replace('3', squad.room(HALL)["key"].as_str().unwrap()))
    );
    for (goal, room, turn) in
        [(STORE, HALL, 1), (STORE, STORE, 2), (DOCK, DOCK, 2), (STORE, STORE, 2)]
    {
        squad.send(walk(goal, &[]));
        assert_eq!((squad.rooms(), squad.dive()["turn"].take()), (vec![room.into()], json!(turn)));
    }
    squad.roll(&[], json!({"command": "map.walk", "room": HALL}));
    squad.refuses(json!({"command": "revise.encounter"}), "no encounter check");
}

#[test]
fn moving_passes_no_time_by_the_setting_or_on_a_dive_from_before_it_did() {
    let mut free = Squad::aboard(1, DOCK);
    free.rule("moving", "free");
    let mut older = Squad::aboard(1, DOCK);
    let db = rusqlite::Connection::open(older.folder.path().join("divemaster.db")).unwrap();
    db.execute("UPDATE dives SET play = json_remove(play, '$.entered', '$.places')", []).unwrap();
    older.reopen();
    assert_eq!(older.rooms(), [u64::from(DOCK)]);
    for squad in [&mut free, &mut older] {
        squad.roll(&[], json!({"command": "map.walk", "room": HALL}));
        squad.tells("room_entered", json!({"first": true}));
        assert_eq!(squad.dive()["turn"], 0);
    }
}

#[test]
fn a_locked_door_offers_brawn_a_weapon_that_pierces_it_and_the_gms_word() {
    let mut squad = Squad::aboard(2, HALL);
    squad.arm(VEGA, ["Warhammer", "Blessed", "Lasertag"]);
    assert_eq!(options(&squad.needs(&[], walk(VAULT, &[])), false), ["brawn", "word", "stay"]);
    // One step more than a Warhammer’s Thick.
    squad.arm(ORLO, ["Warhammer", "Eavy Metal", "Lasertag"]);
    squad.give(VEGA, "Breaching Charge");
    let question = squad.needs(&[], walk(VAULT, &[]));
    assert_eq!(options(&question, false), ["brawn", "break.1", "break.2", "word", "stay"]);

    let kind = |squad: &Squad| {
        let map = squad.map();
        let mut doors = map["doors"].as_array().unwrap().iter();
        doors.find(|door| door["edge"] == tug::door(VAULT)).unwrap()["kind"].clone()
    };
    for (answer, faces, room, door) in [
        ("brawn", &[11][..], HALL, "locked"),
        ("brawn", &[10], VAULT, "door"),
        ("break.2", &[], VAULT, "breach"),
        ("word", &[], VAULT, "door"),
        ("stay", &[], HALL, "locked"),
    ] {
        squad.roll(faces, answering(walk(VAULT, &[]), "force", answer));
        assert_eq!((squad.rooms()[0], kind(&squad)), (room.into(), json!(door)), "{answer}");
        assert_eq!(squad.dive()["turn"], i32::from(room == VAULT));
        squad.send(json!({"command": "undo"}));
    }
}

#[test]
fn a_wall_is_broken_by_a_weapon_that_pierces_it() {
    let mut squad = Squad::aboard(1, DOCK);
    let wall = json!({"command": "map.open", "edge": {"x": 4, "y": 0, "upright": true}});
    squad.arm(VEGA, ["Rifle", "Blessed", "Lasertag"]);
    assert_eq!(options(&squad.needs(&[], wall.clone()), false), ["brawn", "word", "stay"]);
    squad.arm(VEGA, ["Warhammer", "Blessed", "Lasertag"]);
    squad.send(answering(wall.clone(), "force", "break.1"));
    squad.refuses(wall, "no door or wall there");
}

#[test]
fn a_hulks_key_opens_its_locked_room_and_its_find_is_gear() {
    let mut squad = Squad::diving(1);
    let map = squad.send(json!({"command": "map.generate", "seed": 2})).created["maps"][0];
    squad.send(json!({"command": "map.use", "map": map}));
    let map = squad.map();
    let holding = |field: &str| {
        let mut rooms = map["rooms"].as_array().unwrap().iter();
        rooms.find(|room| !room["find"][field].is_null()).unwrap()
    };
    let take = json!({"command": "map.take", "marine": VEGA, "find": true});
    for field in ["equipment", "opens"] {
        squad.send(json!({"command": "map.enter", "room": holding(field)["id"]}));
        squad.send(take.clone());
        squad.refuses(take.clone(), "nothing to take");
    }
    assert_eq!(squad.sheet(VEGA)["items"].as_array().unwrap().len(), 1);
    let locked = &holding("opens")["find"]["opens"];
    let mut doors = map["doors"].as_array().unwrap().iter();
    let door =
        doors.find(|it| it["kind"] == "locked" && it["rooms"].as_array().unwrap().contains(locked));
    let question = squad.needs(&[], json!({"command": "map.open", "edge": door.unwrap()["edge"]}));
    assert_eq!(options(&question, false)[0], "key");
}

#[test]
fn each_marine_has_the_air_and_gravity_of_their_own_room() {
    let mut squad = Squad::aboard(3, HALL);
    squad.edit_room(HALL, json!({"hazards": ["interference"]}));
    for marine in [VEGA, TAM] {
        squad.send(json!({"command": "squad.breach", "marine": marine, "breached": true}));
    }
    squad.send(answering(walk(STORE, &[TAM]), "vacuum.3", "no"));
    assert_eq!(squad.rooms(), [HALL, HALL, STORE].map(u64::from));
    assert_eq!(squad.dive()["squad"][2]["hazards"], json!(["vacuum", "microgravity"]));
    squad.send(json!({"command": "hulk.round"}));
    assert_eq!([VEGA, TAM].map(|it| squad.sheet(it)["hp"].take()), [6, 5]);

    // Most of the squad is now in the Store, and Vega keeps the Hall’s hazard.
    squad.send(walk(STORE, &[ORLO]));
    assert_eq!(squad.ask(json!({"query": "dive_map"}))["squad"], STORE);
    assert_eq!(squad.dive()["squad"][0]["hazards"], json!(["interference"]));
    squad.edit_room(HALL, json!({"air": "vacuum"}));
    squad.send(json!({"command": "hulk.round"}));
    assert_eq!([VEGA, TAM].map(|it| squad.sheet(it)["hp"].take()), [5, 4]);

    squad.send(walk(DOCK, &[]));
    assert_eq!(squad.rooms(), [DOCK; 3].map(u64::from));
    let dive = squad.dive();
    assert!(dive["hazards"].as_array().unwrap().iter().all(|hazard| hazard["on"] == false));
    assert!(dive["squad"].as_array().unwrap().iter().all(|diver| diver["hazards"] == json!([])));
}

#[test]
fn a_skull_scouts_for_free_and_otherwise_follows_its_owner() {
    let mut squad = Squad::aboard(1, DOCK);
    squad.train(VEGA, "Metal Singer", 1, &[]);
    let skull = json!({"skull": squad.dive()["squad"][0]["skulls"][0]["id"]});
    squad.roll(&[], json!({"command": "map.walk", "room": HALL, "who": [skull]}));
    squad.tells("room_scouted", json!({"name": "Hall"}));
    assert_eq!((squad.rooms(), squad.dive()["turn"].take()), (vec![DOCK.into()], json!(0)));
    assert_eq!(squad.room(HALL)["revealed"], true);
    squad.send(walk(HALL, &[VEGA]));
    squad.send(walk(STORE, &[VEGA]));
    assert_eq!(
        (squad.token(skull)["room"].take(), squad.dive()["turn"].take()),
        (json!(STORE), json!(2))
    );
}

#[test]
fn a_place_off_the_map_or_in_a_wall_is_refused() {
    let mut squad = Squad::aboard(1, DOCK);
    let before = squad.dive();
    let place = |token: Value, x: f64, y: f64| json!({"command": "map.place", "token": token, "at": {"x": x, "y": y}});
    let vega = || json!({"marine": VEGA});
    squad.refuses(place(vega(), 1e300, 1.0), "off the map");
    squad.refuses(place(vega(), -0.5, 1.0), "off the map");
    squad.refuses(place(vega(), 4.0, 0.5), "inside a wall");
    squad.refuses(place(vega(), 1.5, 4.5), "inside a wall");
    squad.refuses(place(json!({"skull": 7}), 1.5, 1.5), "not on the map");
    assert_eq!(squad.dive(), before);
    Squad::diving(1).refuses(place(vega(), 1.5, 1.5), "has no map");
}

#[test]
fn the_dead_and_their_gear_lie_where_they_fell_even_if_the_room_is_moved() {
    let mut squad = Squad::aboard(2, HALL);
    let lamp = json!({"item": squad.give(ORLO, "Floodlamp")});
    squad.drag(json!({"marine": ORLO}), (8.25, 4.25));
    squad.send(json!({"command": "marine.status", "marine": ORLO, "status": "dead"}));
    squad.send(walk(DOCK, &[]));
    assert_eq!([squad.at(json!({"marine": ORLO})), squad.at(lamp.clone())], [(8.25, 4.25); 2]);
    let (map, area) = (squad.map()["id"].take(), json!({"x": 5, "y": 3, "width": 6, "height": 3}));
    squad.send(json!({"command": "map.place_room", "map": map, "room": STORE, "area": area}));
    assert_eq!(squad.at(lamp), (9.25, 4.25));
}

#[test]
fn the_players_see_no_token_that_the_squad_has_not() {
    let mut squad = Squad::aboard(1, HALL);
    squad.add("dropped", json!({"kind": "one_off", "name": "Unfound"}));
    squad.send(json!({"command": "hulk.encounter", "encounter": {"what": "Horde", "how": "omen"}}));
    squad.foe_at((5.25, 0.75));
    squad.foe_at((12.25, 1.25));
    let lurker = squad.foe_at((6.25, 0.75));
    squad.send(json!({"command": "fight.edit_enemy", "enemy": lurker, "presence": "hidden"}));
    let view = json!(squad.app.look(divemaster_app::players::view).unwrap());
    let tokens = view["scene"]["board"]["tokens"].as_array().unwrap();
    assert_eq!(tokens.iter().map(|it| it["name"].clone()).collect::<Vec<_>>(), ["Vega", "Brute"]);
    assert_eq!(tokens[1]["at"], json!({"x": 5.25, "y": 0.75}));
}

#[test]
fn what_just_happened_outlasts_a_token_being_moved_and_marks_what_is_secret() {
    let mut squad = Squad::aboard(1, DOCK);
    squad.edit_room(HALL, json!({"monster": "Thrope"}));
    squad.send(walk(HALL, &[]));
    squad.drag(json!({"marine": VEGA}), (8.25, 1.25));
    let told = squad.ask(json!({"query": "just_now"}));
    let is_secret = |words: &str| {
        let mut lines = told.as_array().unwrap().iter();
        lines.find(|line| line["text"].as_str().unwrap().contains(words)).unwrap()["secret"].clone()
    };
    assert_eq!([is_secret("The Hall is dark."), is_secret("Thrope")], [false, true]);
}

#[test]
fn parties_that_meet_one_locked_door_try_it_once_with_the_best_brawn_of_all() {
    let mut squad = Squad::aboard(2, HALL);
    squad.send(walk(DOCK, &[ORLO]));
    squad.give(ORLO, "Breaching Charge");
    assert_eq!(
        options(&squad.needs(&[], walk(VAULT, &[])), false),
        ["brawn", "break.2", "word", "stay"]
    );
    squad.roll(&[11], answering(walk(VAULT, &[]), "force", "brawn"));
    assert_eq!((squad.told("check_made").len(), squad.rooms()), (1, vec![HALL.into(); 2]));
}

#[test]
fn the_squad_goes_round_a_locked_door_that_is_not_its_goals() {
    let mut squad = Squad::aboard(1, DOCK);
    let map = squad.map()["id"].take();
    // The Vault’s door is locked, and the Store gets an open one to a Bay beyond both.
    for command in [
        json!({"command": "map.add_room", "map": map, "area": {"x": 10, "y": 3, "width": 4, "height": 3}}),
        json!({"command": "map.door", "map": map, "edge": {"x": 10, "y": 4, "upright": true}, "kind": "door"}),
        json!({"command": "map.door", "map": map, "edge": {"x": 12, "y": 3, "upright": false}, "kind": "door"}),
        json!({"command": "map.enter", "room": VAULT}),
        json!({"command": "map.enter", "room": HALL}),
    ] {
        squad.send(command);
    }
    assert_eq!(squad.ask(json!({"query": "way", "room": STORE + 1}))["barriers"], json!([]));
    assert_eq!(
        squad.ask(json!({"query": "way", "room": VAULT}))["barriers"],
        json!([tug::door(VAULT)])
    );
}

#[test]
fn marines_whose_names_begin_alike_have_tokens_that_differ() {
    let mut squad = Squad::aboard(3, HALL);
    squad.send(json!({"command": "marine.edit", "marine": TAM, "name": "Vera"}));
    let labels = [VEGA, ORLO, TAM].map(|id| squad.token(json!({"marine": id}))["label"].take());
    assert_eq!(labels, ["V1", "Or", "V3"]);
}
