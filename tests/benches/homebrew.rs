//! Reading the largest table allowed, and what having it costs each later command.

use criterion::{Criterion, criterion_group};
use divemaster_rules::content::pack::Pack;
use divemaster_rules::import::tables;
use divemaster_tests::{Table, json};

fn homebrew(criterion: &mut Criterion) {
    let rows = |joint: &str| -> String {
        (1..=10_000).map(|n| format!("{n}{joint}A locker that holds relic number {n}\n")).collect()
    };
    let pack = Pack::built_in().unwrap();
    for (file, text) in [("list.txt", rows(". ")), ("sheet.csv", rows(","))] {
        criterion.bench_function(&format!("tables/read 10,000 rows of {file}"), |bencher| {
            bencher.iter(|| tables::read(file, text.as_bytes(), pack, &[]).unwrap());
        });
    }

    let mut table = Table::default();
    let text = format!("Lockers\n{}", rows(". "));
    table.send(json!({"command": "homebrew.import", "source": {"text": text}}));
    criterion.bench_function("tables/roll on one of 10,000 rows", |bencher| {
        bencher.iter(|| table.send(json!({"command": "roll.table", "table": "lockers"})));
    });
    criterion.bench_function("tables/list them, beside one of 10,000 rows", |bencher| {
        bencher.iter(|| table.ask(json!({"query": "tables"})));
    });
}

criterion_group!(benches, homebrew);
