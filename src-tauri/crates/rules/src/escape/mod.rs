//! ESCAPE!, the one-page solo game by Squidhead Games.

pub mod book;
pub mod chart;
pub mod event;
pub mod game;
mod generate;
pub mod hero;
pub mod network;
pub mod odds;
mod route;

mod story;
#[cfg(test)]
mod tests;
pub mod turn;
pub mod view;

pub use generate::generate;
