//! What a speedrun asks of the app, in a campaign that already has 200 runs.

use criterion::{Criterion, criterion_group};
use divemaster_tests::{Table, json};

fn speedrun(criterion: &mut Criterion) {
    let mut table = Table::default();
    for _ in 0..200 {
        table.send(json!({"command": "run.start", "runners": [{"name": "Wren"}]}));
        for room in ["outside", "1", "2"] {
            table.send(json!({"command": "run.enter", "room": room}));
        }
        table.send(json!({"command": "run.finish"}));
    }
    table.send(json!({"command": "run.start"}));

    let mut turns = [1, -1].into_iter().cycle();
    criterion.bench_function("speedrun/a turn, with its commit", |bencher| {
        bencher.iter(|| table.send(json!({"command": "run.turn", "turns": turns.next()})));
    });
    let queries = [
        ("speedrun/the clocks, asked for each second", json!({"query": "run_clocks"})),
        ("speedrun/the run screen", json!({"query": "run"})),
        ("speedrun/the leaderboard", json!({"query": "run_records", "pool": {}, "filter": {}})),
    ];
    for (name, query) in queries {
        criterion.bench_function(name, |bencher| bencher.iter(|| table.ask(query.clone())));
    }
}

criterion_group!(benches, speedrun);
