//! Reading the files of other programs, and what a GM pastes.

pub mod tables;
pub mod watabou;
