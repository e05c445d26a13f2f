//! One program for all the benchmarks, so that there is only one to build.

mod escape;
mod homebrew;
mod maps;
mod odds;
mod paper;
mod safekeeping;
mod scaling;
mod search;
mod speedrun;

criterion::criterion_main!(
    escape::benches,
    homebrew::benches,
    maps::benches,
    odds::benches,
    paper::benches,
    safekeeping::benches,
    scaling::benches,
    search::benches,
    speedrun::benches
);
