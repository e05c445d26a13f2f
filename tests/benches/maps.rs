//! The largest hulk: from nothing to the PDF's bytes, and what the window waits for in an edit or a fight.

use criterion::{Criterion, criterion_group};
use divemaster_app::printing::Printout;
use divemaster_app::rules::core::id::MapId;
use divemaster_tests::{Table, Value, json};

fn maps(criterion: &mut Criterion) {
    let mut table = Table::default();
    let map = table.send(json!({"command": "map.generate", "rooms": 30})).created["maps"][0];
    let printout = Printout::Map { map: Some(MapId(map)), players: None };

    let mut group = criterion.benchmark_group("maps");
    group.sample_size(20);
    group.bench_function("a 30-room hulk generated, stored and printed", |bench| {
        bench.iter(|| {
            table.send(json!({"command": "map.generate", "rooms": 30, "replace": map}));
            table.app.look(|context| printout.document(context, None)).unwrap().pdf().unwrap()
        })
    });
    let mut secret = false;
    group.bench_function("a room of it edited, and the map redrawn", |bench| {
        bench.iter(|| {
            secret = !secret;
            table
                .send(json!({"command": "map.edit_room", "map": map, "room": 1, "secret": secret}));
            table.ask(json!({"query": "map", "map": map}))
        })
    });
    crowd(&mut table, map);
    for (weapon, parts) in [
        (
            "a blast",
            json!({"base": "Nade Launcher", "ammunition": "Eavy Metal", "modifier": "Heavy"}),
        ),
        ("a cone", json!({"base": "Shotgun", "ammunition": "Blessed", "modifier": "Mag-assist"})),
        ("melee", json!({"base": "Warhammer", "ammunition": "Blessed", "modifier": "Light"})),
    ] {
        let gear = json!({"kind": "weapon", "grade": "basic", "parts": parts});
        let marine = table.ask(json!({"query": "roster"}))[0]["id"].take();
        let item = table.send(json!({"command": "item.add", "to": marine, "gear": gear})).created["items"]
            [0];
        let query = json!({"query": "aim", "attack": {"marine": marine, "weapon": item}});
        assert!(table.ask(query.clone())["shot"].is_array());
        group.bench_function(format!("reach and targets of {weapon}, 100 tokens"), |bench| {
            bench.iter(|| table.app.ask(query.clone().try_into().unwrap()).unwrap())
        });
    }
    group.finish();
}

/// Six marines and 94 Thropes: half of those in the squad’s room, and the rest all over the hulk.
fn crowd(table: &mut Table, map: u32) {
    table.app.unattended = true;
    table.send(json!({"command": "map.generate", "rooms": 30, "seed": 1, "replace": map}));
    for _ in 0..6 {
        table.send(json!({"command": "marine.create"}));
    }
    table.send(json!({"command": "map.dive", "map": map}));
    table.send(json!({"command": "dive.launch"}));
    let rooms = table.ask(json!({"query": "map", "map": map}))["rooms"].take();
    let rooms = &rooms.as_array().unwrap()[..30];
    let squares = |room: &&Value| {
        room["area"]["width"].as_i64().unwrap() * room["area"]["height"].as_i64().unwrap()
    };
    table.send(
        json!({"command": "map.enter", "room": rooms.iter().max_by_key(squares).unwrap()["id"]}),
    );
    for _ in 0..2 {
        table.send(json!({"command": "fight.start", "foe": {"kind": "monster", "monster": "Thrope", "number": 47}}));
    }
    let enemies = table.ask(json!({"query": "dive"}))["fight"]["enemies"].take();
    for (enemy, room) in enemies.as_array().unwrap().iter().step_by(2).zip(rooms.iter().cycle()) {
        table.send(
            json!({"command": "map.place", "token": {"enemy": enemy["id"]}, "at": room["heart"]}),
        );
    }
    assert_eq!(
        table.ask(json!({"query": "dive"}))["board"]["tokens"].as_array().unwrap().len(),
        100
    );
}

criterion_group!(benches, maps);
