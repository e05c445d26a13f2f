//! What the window, the CLI and the scorecard show of runs.

mod board;
mod card;
mod clocks;
pub mod public;
mod tower;

pub use board::{Board, BoardFilter, BoardRow, Entrant};
pub use card::{RunCard, RunSummary};
pub use clocks::RunClocks;
pub use tower::{TowerRoom, TowerView};
