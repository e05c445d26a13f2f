//! Opening, backing up, exporting and importing a campaign with 100,000 log entries.

use criterion::{BatchSize, Criterion, criterion_group};
use divemaster_app::store::Reason;
use divemaster_app::{App, transfer};
use divemaster_tests::data::lengthen_log;
use divemaster_tests::{Table, json};
use tempfile::TempDir;

fn safekeeping(criterion: &mut Criterion) {
    let mut table = Table::default();
    table.send(json!({"command": "campaign.sample"}));
    table.send(json!({"command": "roll", "expression": "2d6"}));
    let (folder, file) = (table.folder.path(), table.folder.path().join("long.divemaster"));

    let mut group = criterion.benchmark_group("safekeeping");
    group.sample_size(10);
    group.bench_function("open the sample", |bench| bench.iter(|| App::open(folder).unwrap()));
    lengthen_log(&folder.join("divemaster.db"), 100_000);
    group.bench_function("open", |bench| bench.iter(|| App::open(folder).unwrap()));
    group.bench_function("back up", |bench| {
        bench.iter(|| table.app.store().back_up(Reason::Manual).unwrap())
    });
    let export = || transfer::export(&table.app, None, &file).unwrap();
    export();
    group.bench_function("export", |bench| bench.iter(export));
    group.bench_function("import", |bench| {
        let import =
            |away: &mut TempDir| transfer::import(&App::open(away.path()).unwrap(), &file).unwrap();
        bench.iter_batched_ref(|| TempDir::new().unwrap(), import, BatchSize::PerIteration)
    });
    group.finish();
}

criterion_group!(benches, safekeeping);
