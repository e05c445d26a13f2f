//! Exact odds, rolling and the forecast.

use std::hint::black_box;

use criterion::{Criterion, criterion_group};
use divemaster_app::forecast::{self, Matchup, USUAL_FIGHTS};
use divemaster_rules::bugs::fight::arrival::Foe;
use divemaster_rules::core::dice::Expression;
use divemaster_rules::core::tape::{Generator, Tape};
use divemaster_tests::{Table, json};

fn read(typed: &str) -> Expression {
    black_box(typed).parse().unwrap()
}

fn dice(criterion: &mut Criterion) {
    for typed in ["20d20kh10", "100d6", "8d100kh4"] {
        criterion.bench_function(&format!("odds/{typed}"), |bench| {
            bench.iter(|| read(typed).odds().unwrap())
        });
    }
    criterion.bench_function("odds/refusing the costliest", |bench| {
        bench.iter(|| read("50d100kh9ro1").odds().unwrap_err())
    });
    // The peer too gives the total and the dice, and words them only when asked.
    let mut tape = Tape::quiet(Generator { seed: 1, position: 0 });
    criterion.bench_function("roll/4d6kh3+2", |bench| {
        bench.iter(|| read("4d6kh3+2").roll(&mut tape).unwrap())
    });
    criterion.bench_function("roll/4d6kh3+2 with its log entry", |bench| {
        bench.iter(|| read("4d6kh3+2").roll(&mut Tape::seeded(1)).unwrap())
    });
}

/// From the stored campaign to the figures, for four new marines with gear from a rolled armory.
fn horde(criterion: &mut Criterion) {
    let mut table = Table::default();
    table.app.unattended = true;
    table.send(json!({"command": "marine.roll", "count": 4}));
    table.send(json!({"command": "dive.create", "name": "Cold Harbor"}));
    table.send(json!({"command": "item.roll_armory"}));
    table.send(json!({"command": "item.equip_squad"}));
    let matchup = Matchup { foes: vec![Foe::Horde {}], appearance: None };
    criterion.benchmark_group("forecast").sample_size(10).bench_function("horde", |bench| {
        bench.iter(|| {
            let forecaster =
                table.app.look(|context| forecast::prepare(context, &matchup)).unwrap();
            forecast::run(&forecaster, USUAL_FIGHTS, 1, || true).unwrap()
        })
    });
}

criterion_group!(benches, dice, horde);
