//! A file for each kind of record, which adds its methods to `Records`.

pub mod campaigns;
pub mod dives;
pub mod escape;
pub mod homebrew;
pub mod items;
pub mod maps;
pub mod marines;
pub mod missions;
pub mod nights;
pub mod notes;
pub mod pictures;
pub mod runs;
pub mod scene;
