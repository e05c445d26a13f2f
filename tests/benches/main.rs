//! One program for all the benchmarks, so that there is only one to build.

mod escape;
mod homebrew;
mod maps;
mod odds;
mod paper;
mod safekeeping;
mod search;
mod speedrun;

criterion::criterion_main!(
    escape::benches,
    homebrew::benches,
    maps::benches,
    odds::benches,
    paper::benches,
    safekeeping::benches,
    search::benches,
    speedrun::benches
);
