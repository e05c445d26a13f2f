//! What the tests and benchmarks share: a campaign in real SQLite, the real CLI and the real window.

#[cfg(target_os = "linux")]
mod browser;
mod cli;
pub mod data;
pub mod http;
#[cfg(target_os = "linux")]
mod other_program;
#[cfg(target_os = "linux")]
mod page;
pub mod pdf;
#[cfg(target_os = "linux")]
mod relay;
mod table;
pub mod tug;
#[cfg(target_os = "linux")]
mod window;

use std::path::PathBuf;

pub use cli::{Cli, Ran};
pub use serde_json::{Value, json};
pub use table::Table;
#[cfg(target_os = "linux")]
pub use {
    browser::Browser,
    page::{Page, key},
    window::Window,
};

/// Where Cargo put this build, such as `target/debug`. Tests and benchmarks run from a folder inside it.
fn built() -> PathBuf {
    std::env::current_exe().unwrap().ancestors().nth(2).unwrap().into()
}

/// One of the workspace's programs, built with the same profile as the caller.
pub fn program(name: &str) -> PathBuf {
    let path = built().join(format!("{name}{}", std::env::consts::EXE_SUFFIX));
    assert!(path.exists(), "{} is not built: run the tests with --workspace", path.display());
    path
}

pub fn free_port() -> u16 {
    std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

#[track_caller]
pub fn assert_says(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "expected “{wanted}” in:\n{text}");
}
