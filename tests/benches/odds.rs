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

/// From the stored campaign to the figures.
fn horde(criterion: &mut Criterion) {
    let mut recruits = Table::default();
    recruits.app.unattended = true;
    recruits.send(json!({"command": "marine.roll", "count": 4}));
    recruits.send(json!({"command": "dive.create", "name": "Cold Harbor"}));
    recruits.send(json!({"command": "item.roll_armory"}));
    recruits.send(json!({"command": "item.equip_squad"}));
    let mut sample = Table::default();
    sample.send(json!({"command": "campaign.sample"}));

    let matchup = Matchup { foes: vec![Foe::Horde {}], appearance: None };
    let mut group = criterion.benchmark_group("forecast");
    group.sample_size(10);
    for (squad, table) in [("four new marines", recruits), ("the sample's squad", sample)] {
        group.bench_function(squad, |bench| {
            bench.iter(|| {
                let forecaster =
                    table.app.look(|context| forecast::prepare(context, &matchup)).unwrap();
                forecast::run(&forecaster, USUAL_FIGHTS, 1, || true).unwrap()
            })
        });
    }
}

criterion_group!(benches, dice, horde);
