//! Speedruns: a dungeon played against the clock, such as Tower of Hylox.

pub mod achievement;

pub mod event;
mod harm;
pub mod paper;
pub mod play;
pub mod records;
pub mod run;
pub mod stopwatch;
#[cfg(test)]
mod tests;
pub mod time;
mod timing;
pub mod view;

pub const MOST_RUNNERS: usize = 24;
