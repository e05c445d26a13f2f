//! The functions behind the queries.

pub mod escape;
pub mod frame;
pub mod maps;
pub mod printables;
pub mod reference;
pub mod squad;
