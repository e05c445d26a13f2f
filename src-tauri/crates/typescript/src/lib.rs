//! Stands in for `ts-rs`. Only the test that writes `bindings.ts` uses what `#[derive(TS)]` makes,
//! and that is a fifth of our compiled code, so every other build derives nothing.

#[cfg(not(feature = "bindings"))]
pub use divemaster_skip_derive::TS;
#[cfg(feature = "bindings")]
pub use ts_rs::*;
