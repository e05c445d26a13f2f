//! Searching a campaign of 200 marines, 200 notes and 100,000 log entries.

use chrono::Utc;
use criterion::{Criterion, criterion_group};
use divemaster_app::store::{LogPage, Store, StoreError};
use divemaster_tests::{Table, json};

const ENTRIES: usize = 100_000;

/// Real entries, repeated until there are enough.
fn long_campaign() -> Table {
    let mut table = Table::default();
    table.app.unattended = true;
    table.send(json!({"command": "campaign.sample"}));
    let campaign = table.app.look(|context| Ok(context.records()?.campaign)).unwrap();
    for number in 0..200 {
        let marine = table.send(json!({"command": "marine.roll"})).created["marines"][0];
        let name = format!("{} {number}", ["Οδυσσέας", "Пётр", "Véga"][number % 3]);
        table.send(json!({"command": "marine.edit", "marine": marine, "name": name}));
        table.send(json!({"command": "marine.hurt", "marine": marine, "amount": 20}));
        let text =
            format!("Отряд ждёт у шлюза. [[{name}]] hears 2d6 bugs in the pipes.\n").repeat(20);
        table.send(
            json!({"command": "note.create", "title": format!("Deck {number}"), "text": text}),
        );
    }
    let store = Store::open(table.folder.path()).unwrap();
    let fill = store.write(|db| {
        let records = db.records(campaign);
        let real = records.log(&LogPage::default())?.into_iter().map(|entry| entry.line);
        let lines: Vec<_> = real.cycle().take(ENTRIES).collect();
        records.write_log(&lines, None, None, Utc::now())?;
        Ok::<_, StoreError>(())
    });
    fill.unwrap();
    table
}

fn search(criterion: &mut Criterion) {
    let mut table = long_campaign();
    let mut group = criterion.benchmark_group("search");
    group.sample_size(20);
    // The last has words that are in every block and never in one entry, so all is read.
    for typed in ["e", "ΟΔΥΣΣΕΑΣ", "nowhere at all", "ПЁТР οδυσσέας"] {
        group.bench_function(format!("find {typed}"), |bench| {
            bench.iter(|| table.ask(json!({"query": "find", "typed": typed})))
        });
    }
    let marine = table.ask(json!({"query": "roster"}))[100]["id"].take();
    let filter = json!({"marine": marine, "kinds": ["injury"]});
    group.bench_function("one marine's injuries", |bench| {
        bench.iter(|| {
            table.ask(json!({"query": "journal", "night": null, "filter": filter, "latest": 100}))
        })
    });
    group.bench_function("a roll, with its commit and its share of the index", |bench| {
        bench.iter(|| table.send(json!({"command": "roll", "expression": "2d6"})))
    });
    group.finish();
}

criterion_group!(benches, search);
