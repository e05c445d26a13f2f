//! From the stored campaign to the PDF's bytes.

use criterion::{Criterion, criterion_group};
use divemaster_app::printing::{Preview, Printout};
use divemaster_tests::{Table, json};

/// Six marines at level 4, equipped for a dive into a hulk of 30 rooms.
fn squad_of_six() -> Table {
    let mut table = Table::default();
    table.app.unattended = true;
    table.send(json!({"command": "marine.roll", "count": 6}));
    for marine in table.ask(json!({"query": "roster"})).as_array().unwrap() {
        table.send(json!({"command": "marine.level", "marine": marine["id"], "level": 4}));
    }
    table.send(
        json!({"command": "dive.create", "name": "Cold Harbor", "briefing": "Find the bell."}),
    );
    table.send(json!({"command": "item.roll_armory"}));
    table.send(json!({"command": "item.equip_squad"}));
    let maps =
        &table.send(json!({"command": "map.generate", "rooms": 30, "seed": 1})).created["maps"];
    table.send(json!({"command": "map.use", "map": maps[0]}));
    table
}

fn paper(criterion: &mut Criterion) {
    let table = squad_of_six();
    let document =
        |printout: &Printout| table.app.look(|context| printout.document(context, None)).unwrap();
    let first = table.ask(json!({"query": "roster"}))[0]["id"].take();
    let sheet = serde_json::from_value(json!({"print": "sheets", "marines": [first]})).unwrap();
    let kit = Printout::Kit { players: None };

    let mut group = criterion.benchmark_group("paper");
    group.sample_size(10);
    group.bench_function("a sheet", |bench| bench.iter(|| document(&sheet).pdf().unwrap()));
    group.bench_function("a kit for six", |bench| bench.iter(|| document(&kit).pdf().unwrap()));
    group.bench_function("that kit's preview", |bench| {
        bench.iter(|| Preview::from(&document(&kit)))
    });
    group.finish();
}

criterion_group!(benches, paper);
