//! The real window, a screen or a feature at a time.
#![cfg(target_os = "linux")]

mod board;
mod dive;
mod escape;
mod first_dive;
mod homebrew;
mod journal;
mod maps;
mod missions;
mod odds;
mod pictures;
mod players;
mod prepare;
mod print;
mod safekeeping;
mod slips;
mod speedrun;
mod table;
mod tour;
