//! Bugs and Blasters: marines, their gear, and the dives they go on.
//!
//! A folder uses only those before it in this order: weapon, scene, gear, marine, hulk, fight,
//! powers, dive, view, forecast.

#[macro_use]
pub mod scene;

pub mod dive;
pub mod fight;
pub mod forecast;
pub mod gear;
pub mod hulk;
pub mod marine;
pub mod powers;

pub mod view;
pub mod weapon;
