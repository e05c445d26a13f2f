//! The players' view follows play, and is the same whatever the GM is hiding.

use divemaster_app::players::{self, Show};
use divemaster_tests::{Table, Value, json};

const SHOWINGS: [&str; 7] = ["briefing", "squad", "armory", "map", "clock", "curtain", "play"];

fn seen(table: &Table) -> Value {
    json!(table.app.look(players::view).unwrap())
}

fn news(table: &Table, show: &mut Show) -> Value {
    table.app.look(|context| show.follow(context)).unwrap();
    json!(show.view().news)
}

/// Sends a command, and gives the kinds of moment that are then on the stage.
fn moments(table: &mut Table, show: &mut Show, command: Value) -> Vec<String> {
    table.send(command);
    let moments = news(table, show)["moments"].take();
    moments.as_array().unwrap().iter().map(|it| it["moment"].as_str().unwrap().into()).collect()
}

fn seen_in_every_showing(table: &mut Table) -> [Value; 7] {
    SHOWINGS.map(|showing| {
        table.send(json!({"command": "prefer", "players": showing}));
        seen(table)
    })
}

/// Stronger than looking for words: not a count, a gap or a stroke of the map may differ.
#[track_caller]
fn assert_unseen(table: &mut Table, command: Value) {
    let before = seen_in_every_showing(table);
    let mut show = Show::default();
    let no_news = news(table, &mut show);
    table.send(command.clone());
    assert_eq!(news(table, &mut show), no_news, "{command}");
    assert!(seen_in_every_showing(table) == before, "the players can tell of {command}");
}

/// Two marines, an armory, and a map, whose id is given.
fn prepared(seed: u64) -> (Table, u32) {
    let mut table = Table::seeded(seed);
    table.app.unattended = true;
    table.send(json!({"command": "marine.roll", "count": 2}));
    table.send(json!({"command": "dive.create", "name": "Karst"}));
    table.send(json!({"command": "item.roll_armory"}));
    let id = table.send(json!({"command": "map.generate", "rooms": 8})).created["maps"][0];
    table.send(json!({"command": "map.use", "map": id}));
    (table, id)
}

/// Puts the squad in the map's first room, and gives the GM's view of the map.
fn launch(table: &mut Table, map: u32) -> Value {
    table.send(json!({"command": "dive.launch"}));
    let room = table.ask(json!({"query": "map", "map": map}))["rooms"][0]["id"].take();
    table.send(json!({"command": "map.enter", "room": room}));
    table.ask(json!({"query": "map", "map": map}))
}

fn fight(kind: &str, number: u32, hidden: bool) -> Value {
    let foe = json!({"kind": "monster", "monster": kind, "number": number, "hidden": hidden});
    json!({"command": "fight.start", "foe": foe})
}

fn monster(table: &Table) -> String {
    let rows = table.app.look(|context| Ok(context.pack.table("monsters")?.rows.clone())).unwrap();
    rows.into_iter().find(|row| row.follow_ups().next().is_none()).unwrap().name
}

#[test]
fn the_view_follows_a_dive_from_the_armory_to_the_debrief() {
    assert_eq!(seen(&Table::default())["scene"]["scene"], "curtain");
    let (mut table, map) = prepared(1);
    let ordinance = |table: &Table| seen(table)["shelves"][0]["wares"].as_array().unwrap().len();
    assert_eq!(ordinance(&table), 2);

    let map = launch(&mut table, map);
    let before = seen(&table)["scene"].take();
    let drawn = seen(&table)["drawing"].take();
    assert_eq!(before["board"]["room"], map["rooms"][0]["name"]);
    table.send(json!({"command": "squad.supply", "supply": "oxygen", "change": 3}));
    let oxygen = before["dive"]["supplies"][0][1].as_i64().unwrap();
    assert_eq!(seen(&table)["scene"]["dive"]["supplies"][0], json!(["Oxygen", oxygen + 3]));
    table.send(json!({"command": "map.reveal", "map": map["id"], "revealed": true}));
    assert_ne!(seen(&table)["drawing"], drawn);

    let kind = monster(&table);
    table.send(fight(&kind, 3, false));
    table.send(json!({"command": "fight.start", "foe": {"kind": "horde"}}));
    table.send(json!({"command": "fight.edit_horde", "bugs": 17}));
    let fight = seen(&table)["scene"]["dive"]["fight"].take();
    assert_eq!(
        (&fight["enemies"], &fight["horde"]["bugs"]),
        (&json!([{"kind": kind, "count": 3, "portrait": null}]), &json!(17))
    );
    let order = fight["order"].as_array().unwrap();
    assert_eq!((order.len(), order.iter().position(|turn| turn["now"] == true)), (4, Some(0)));
    assert_eq!(order.iter().position(|turn| turn["next"] == true), Some(1));

    table.send(json!({"command": "fight.end"}));
    table.send(json!({"command": "dive.debrief"}));
    assert_eq!(seen(&table)["scene"]["scene"], "debrief");
    table.send(json!({"command": "prefer", "screen": "between"}));
    assert_eq!(seen(&table)["scene"]["marines"].as_array().unwrap().len(), 2);
}

#[test]
fn no_note_omen_or_unseen_room_changes_the_view() {
    for seed in 1..=3 {
        let (mut table, map) = prepared(seed);
        let map = launch(&mut table, map);
        let marine = table.ask(json!({"query": "roster"}))[0]["id"].take();
        let rooms = map["rooms"].as_array().unwrap();
        let (here, unseen) =
            (&rooms[0]["id"], rooms.iter().find(|room| room["revealed"] == false).unwrap());
        let secrets = |room: &Value| {
            json!({"command": "map.edit_room", "map": map["id"], "room": room, "description": "SECRET",
                "notes": "SECRET", "monster": "SECRET", "objective": "SECRET", "pipes": "SECRET"})
        };
        for command in [
            json!({"command": "note.create", "title": "SECRET", "text": "SECRET"}),
            json!({"command": "night.start", "title": "SECRET"}),
            json!({"command": "marine.edit", "marine": marine, "notes": "SECRET"}),
            json!({"command": "log.write", "text": "SECRET", "secret": true}),
            json!({"command": "roll", "expression": "d20"}),
            json!({"command": "map.edit", "map": map["id"], "notes": "SECRET"}),
            secrets(here),
            secrets(&unseen["id"]),
            json!({"command": "map.edit_room", "map": map["id"], "room": unseen["id"], "name": "SECRET"}),
            json!({"command": "hulk.modifier", "die": "what", "amount": 2, "source": "SECRET"}),
            json!({"command": "roll.table", "table": "hulk-deteriorates"}),
        ] {
            assert_unseen(&mut table, command);
        }
        let events =
            table.app.look(|context| Ok(context.pack.table("encounter")?.rows.clone())).unwrap();
        let last = &events.last().unwrap().key;
        assert_unseen(
            &mut table,
            json!({"command": "hulk.encounter", "encounter": {"what": last, "how": "omen"}}),
        );
        let scene =
            table.app.look(|context| Ok(context.records()?.scene(&Default::default())?)).unwrap();
        assert!(!scene.dive.unwrap().play.pending.is_empty());

        // A secret room stays out of sight with the whole map revealed and the squad inside it.
        table.send(json!({"command": "map.edit_room", "map": map["id"], "room": unseen["id"], "secret": true}));
        table.send(json!({"command": "map.reveal", "map": map["id"], "revealed": true}));
        assert!(!json!(seen_in_every_showing(&mut table)).to_string().contains("SECRET"));
        assert_unseen(
            &mut table,
            json!({"command": "map.edit_room", "map": map["id"], "room": unseen["id"], "name": "Vault"}),
        );
    }
}

#[test]
fn no_hidden_enemy_or_coming_wave_changes_the_view() {
    let (mut table, map) = prepared(1);
    launch(&mut table, map);
    let kind = monster(&table);
    assert_unseen(&mut table, fight(&kind, 2, true));

    // The one in sight is the third of its kind, and its name must not say so.
    table.send(fight(&kind, 1, false));
    assert_eq!(
        seen(&table)["scene"]["dive"]["fight"]["enemies"],
        json!([{"kind": kind, "count": 1, "portrait": null}])
    );
    assert_unseen(&mut table, fight(&kind, 4, true));
    let scene =
        table.app.look(|context| Ok(context.records()?.scene(&Default::default())?)).unwrap();
    let enemy = scene.fight().unwrap().fighting().next().unwrap().id;
    assert_unseen(&mut table, json!({"command": "fight.edit_enemy", "enemy": enemy, "hp": 77}));

    table.send(json!({"command": "fight.start", "foe": {"kind": "horde"}}));
    for waves in [9, 0] {
        assert_unseen(&mut table, json!({"command": "fight.edit_horde", "waves": waves}));
    }
}

#[test]
fn a_running_clock_takes_the_screen_and_its_result_stays_while_the_gm_looks() {
    let (mut table, _) = prepared(1);
    table.send(json!({"command": "run.start"}));
    table.send(json!({"command": "run.turn"}));
    let run = seen(&table)["scene"]["run"].take();
    assert_eq!((&run["turns"], &run["running"]), (&json!(1), &json!(true)));
    table.send(json!({"command": "prefer", "screen": "speedrun"}));
    table.send(json!({"command": "run.finish"}));
    assert_eq!(seen(&table)["scene"]["run"]["outcome"], "finished");
    table.send(json!({"command": "prefer", "screen": "loadout"}));
    assert_eq!(seen(&table)["scene"]["scene"], "armory");
}

#[test]
fn a_number_that_is_part_of_a_name_is_shown() {
    let (mut table, map) = prepared(1);
    launch(&mut table, map);
    table.send(
        json!({"command": "fight.start", "foe": {"kind": "invented", "name": "Unit 7", "hp": "5"}}),
    );
    assert_eq!(seen(&table)["scene"]["dive"]["fight"]["enemies"][0]["kind"], "Unit 7");
}

#[test]
fn a_shot_shows_its_dice_once_and_undo_takes_them_away() {
    let (mut table, map) = prepared(1);
    launch(&mut table, map);
    let marine = table.ask(json!({"query": "roster"}))[0]["id"].take();
    let foe = json!({"kind": "invented", "name": "Brute", "hp": "3", "traits": {"named": true}});
    table.send(json!({"command": "fight.start", "foe": foe}));
    let show = &mut Show::default();
    assert_eq!(news(&table, show), json!({"number": 0, "moments": []}));

    table.roll(&[4], json!({"command": "fight.attack", "marine": marine, "weapon": "sidearm"}));
    let told = news(&table, show);
    let [shot, wound, kill] = told["moments"].as_array().unwrap().as_slice() else {
        panic!("{told}")
    };
    assert_eq!((&shot["marine"], shot["path"].is_object()), (&marine, true));
    assert_eq!((&wound["damage"], &wound["dice"][0]["face"]), (&json!(4), &json!(4)));
    assert_eq!((&kill["kind"], &kill["named"]), (&json!("Brute"), &json!(true)));
    table.send(json!({"command": "note.create", "title": "Later"}));
    assert_eq!(news(&table, show), told);

    for command in ["undo", "undo", "redo"] {
        table.send(json!({ "command": command }));
        assert_eq!(news(&table, show)["number"], 1);
    }
    assert_eq!(news(&table, show)["moments"], json!([]));
}

#[test]
fn a_shot_at_a_hidden_enemy_and_the_waves_to_come_are_not_in_the_news() {
    let (mut table, map) = prepared(1);
    launch(&mut table, map);
    let marine = table.ask(json!({"query": "roster"}))[0]["id"].take();
    let show = &mut Show::default();
    news(&table, show);
    table.send(json!({"command": "fight.start", "foe": {"kind": "horde"}}));
    let told = news(&table, show)["moments"].take();
    assert_eq!((told.as_array().unwrap().len(), &told[0]["dice"]), (1, &json!([])));

    let lurker = json!({"kind": "invented", "name": "Lurker", "hp": "1", "hidden": true});
    table.send(json!({"command": "fight.start", "foe": lurker}));
    let id = table.ask(json!({"query": "dive"}))["fight"]["enemies"][0]["id"].take();
    let attack = json!({"command": "fight.attack", "marine": marine, "targets": [id]});
    assert_eq!(moments(&mut table, show, attack), ["attacked"]);
    assert_eq!(news(&table, show)["moments"][0]["path"], Value::Null);
}

#[test]
fn a_blank_screen_shows_nothing_and_what_happened_behind_it_gets_no_fanfare() {
    let (mut table, map) = prepared(1);
    launch(&mut table, map);
    let marine = table.ask(json!({"query": "roster"}))[0]["id"].take();
    let show = &mut Show::default();
    moments(&mut table, show, json!({"command": "prefer", "blank": true}));
    assert_eq!(table.app.look(players::view).unwrap(), Default::default());
    moments(
        &mut table,
        show,
        json!({"command": "marine.status", "marine": marine, "status": "dead"}),
    );
    assert!(moments(&mut table, show, json!({"command": "prefer", "blank": false})).is_empty());
}

#[test]
fn a_run_tells_of_rooms_turns_and_its_boss_and_keeps_telling_achievements_for_the_end() {
    let (mut table, show) = (Table::default(), &mut Show::default());
    moments(&mut table, show, json!({"command": "prefer", "screen": "speedrun"}));
    assert_eq!(moments(&mut table, show, json!({"command": "run.count_down"})), ["countdown"]);
    let start = json!({"command": "run.start", "runners": [{"name": "Ada"}]});
    assert_eq!(moments(&mut table, show, start), ["started"]);
    let cellar = json!({"command": "run.enter", "room": "b"});
    assert_eq!(moments(&mut table, show, cellar), ["room_reached", "turns_landed"]);
    assert_eq!(news(&table, show)["moments"][1]["minutes"], 10);
    for command in ["undo", "redo"] {
        assert!(moments(&mut table, show, json!({ "command": command })).is_empty());
    }

    let verdict = |name| json!({"command": "run.rule", "achievement": name, "earned": true});
    assert!(moments(&mut table, show, verdict("Rube Goldberg")).is_empty());
    assert_eq!(moments(&mut table, show, verdict("Pacifist")), ["badge_decided"]);
    let all_seen = seen(&table)["scene"].to_string();
    for secret in ["Rube Goldberg", "Exterminatus", "Completionist", "Watch Your Step", "Bunkroom"]
    {
        assert!(!all_seen.contains(secret), "{secret}");
    }
    let boss_comes = json!({"command": "run.creature", "creature": "hylox", "room": "b"});
    assert_eq!(moments(&mut table, show, boss_comes), ["boss_entered"]);

    table.send(json!({"command": "run.finish"}));
    let run = seen(&table)["scene"]["run"].take();
    assert_eq!(run["rank"], json!([1, 1]));
    let won = json!({"key": "rube-goldberg", "name": "Rube Goldberg", "standing": "earned"});
    assert!(run["badges"].as_array().unwrap().contains(&won));
}

#[test]
fn a_hidden_enemy_that_dies_or_flees_is_never_heard_of() {
    for end in [json!({"hp": 0}), json!({"presence": "dead"}), json!({"presence": "fled"})] {
        let (mut table, map) = prepared(1);
        launch(&mut table, map);
        let kind = monster(&table);
        table.send(fight(&kind, 1, true));
        let mut edit = end.clone();
        edit["command"] = json!("fight.edit_enemy");
        edit["enemy"] = table.ask(json!({"query": "dive"}))["fight"]["enemies"][0]["id"].take();
        assert_unseen(&mut table, edit);
        let show = &mut Show::default();
        news(&table, show);
        assert!(moments(&mut table, show, json!({"command": "fight.end"})).is_empty(), "{end}");
    }
}

#[test]
fn the_draft_stays_up_when_the_armory_is_bare_and_a_handout_goes_before_the_curtain() {
    let mut table = Table::default();
    table.app.unattended = true;
    let marine = table.send(json!({"command": "marine.roll"})).created["marines"][0];
    table.send(json!({"command": "dive.create", "name": "Karst"}));
    assert_eq!(seen(&table)["scene"]["scene"], "briefing");
    let gear = json!({"kind": "equipment", "name": "Floodlamp"});
    let item = table.send(json!({"command": "item.add", "to": "armory", "gear": gear})).created["items"]
        [0];
    table.send(json!({"command": "item.move", "item": item, "to": marine}));
    assert_eq!(seen(&table)["scene"]["scene"], "armory");

    table.send(json!({"command": "prefer", "players": "curtain"}));
    table.send(json!({"command": "picture.show", "handout": {"title": "Orders"}}));
    assert_eq!(seen(&table)["scene"]["title"], "Orders");
}
