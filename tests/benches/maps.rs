//! The largest hulk: from nothing to the PDF's bytes, and what the window waits for in an edit.

use criterion::{Criterion, criterion_group};
use divemaster_app::printing::Printout;
use divemaster_app::rules::core::id::MapId;
use divemaster_tests::{Table, json};

fn maps(criterion: &mut Criterion) {
    let mut table = Table::default();
    let map = table.send(json!({"command": "map.generate", "rooms": 30})).created["maps"][0];
    let printout = Printout::Map { map: Some(MapId(map)), players: None };

    let mut group = criterion.benchmark_group("maps");
    group.sample_size(20);
    group.bench_function("a 30-room hulk generated, stored and printed", |bench| {
        bench.iter(|| {
            table.send(json!({"command": "map.generate", "rooms": 30, "replace": map}));
            table.app.look(|context| printout.document(context, None)).unwrap().pdf()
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
    group.finish();
}

criterion_group!(benches, maps);
