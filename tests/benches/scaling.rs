//! Import, export, printing and undo, each at a usual size and at ten times that.

use criterion::{BatchSize, BenchmarkId, Criterion, criterion_group};
use divemaster_app::printing::Printout;
use divemaster_app::{App, transfer};
use divemaster_tests::data::lengthen_log;
use divemaster_tests::{Table, Value, json};
use tempfile::TempDir;

/// So many characters, in paragraphs.
fn prose(length: usize) -> String {
    let sentences = (1..).map(|number| {
        let end = if number % 8 == 0 { "\n\n" } else { " " };
        format!("The bell on deck {number} tolls, and nobody aboard is left to ring it.{end}")
    });
    sentences.flat_map(|sentence| sentence.chars().collect::<Vec<_>>()).take(length).collect()
}

/// At size 1: 40 runs, 5 missions with their hulks, 10 marines, 10 notes and 2,000 more log entries.
fn campaign(size: usize) -> Table {
    let mut table = Table::default();
    table.app.unattended = true;
    for run in 0..40 * size {
        let result = json!({"time": format!("{}:{:02}", 10 + run / 60, run % 60), "turns": 5});
        table.send(json!({"command": "run.record", "result": result}));
    }
    for seed in 0..5 * size {
        table.send(json!({"command": "mission.generate", "rooms": 12, "seed": seed}));
    }
    for number in 0..10 * size {
        table.send(json!({"command": "marine.create", "name": format!("Marine {number}")}));
        let title = format!("Note {number}");
        table.send(json!({"command": "note.create", "title": title, "text": prose(1_000)}));
    }
    lengthen_log(&table.folder.path().join("divemaster.db"), 2_000 * size as u32);
    table
}

/// A marine and a mission, each with 10,000 characters of text at size 1.
fn long_texts(size: usize) -> (Table, [(&'static str, Value); 2]) {
    let (mut table, text) = (Table::default(), prose(10_000 * size));
    table.app.unattended = true;
    let marine =
        table.send(json!({"command": "marine.create", "name": "Vega"})).created["marines"][0];
    table.send(json!({"command": "marine.edit", "marine": marine, "notes": text}));
    let created = table.send(json!({"command": "mission.create", "name": "The Bell"})).created;
    let mission = created["missions"][0];
    table.send(json!({"command": "mission.edit", "mission": mission, "briefing": text}));
    let printouts = [
        ("printing a sheet's notes", json!({"print": "sheets"})),
        ("printing a mission's briefing", json!({"print": "mission", "mission": mission})),
    ];
    (table, printouts)
}

/// The last step is a hit on one enemy, of 20 at size 1.
fn after_a_hit(size: usize) -> Table {
    let mut table = Table::default();
    table.app.unattended = true;
    table.send(json!({"command": "marine.roll", "count": 4}));
    table.send(json!({"command": "dive.create", "name": "Hulk", "briefing": prose(2_000 * size)}));
    table.send(json!({"command": "dive.launch"}));
    for _ in 0..size {
        let foe = json!({"kind": "monster", "monster": "thrope", "number": 20});
        table.send(json!({"command": "fight.start", "foe": foe}));
    }
    let target = table.ask(json!({"query": "dive"}))["fight"]["enemies"][0]["id"].take();
    table.send(json!({"command": "fight.hit", "target": target, "amount": 1}));
    table
}

fn scaling(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("scaling");
    group.sample_size(10);
    for size in [1, 10] {
        let table = campaign(size);
        let file = table.folder.path().join("all.divemaster");
        let export = || transfer::export(&table.app, None, &file).unwrap();
        export();
        group.bench_function(BenchmarkId::new("export", size), |bench| bench.iter(export));
        group.bench_function(BenchmarkId::new("import", size), |bench| {
            let empty = || {
                let away = TempDir::new().unwrap();
                (App::open(away.path()).unwrap(), away)
            };
            let import = |(app, _): &mut (App, TempDir)| transfer::import(app, &file).unwrap();
            bench.iter_batched_ref(empty, import, BatchSize::PerIteration)
        });

        let (table, printouts) = long_texts(size);
        for (name, printout) in printouts {
            let printout: Printout = serde_json::from_value(printout).unwrap();
            let pdf = || {
                table.app.look(|context| printout.document(context, None)).unwrap().pdf().unwrap()
            };
            group.bench_function(BenchmarkId::new(name, size), |bench| bench.iter(pdf));
        }

        let mut table = after_a_hit(size);
        group.bench_function(BenchmarkId::new("undo and redo of a hit", size), |bench| {
            bench.iter(|| ["undo", "redo"].map(|command| table.send(json!({"command": command}))))
        });
    }
    group.finish();
}

criterion_group!(benches, scaling);
