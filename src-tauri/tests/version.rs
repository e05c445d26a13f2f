//! Having a test here also makes `cargo test --workspace` build the binary that `tests/` drives.

use std::process::Command;

#[test]
fn the_version_is_given_without_a_display() {
    let output = Command::new(env!("CARGO_BIN_EXE_divemaster"))
        .arg("--version")
        .env_remove("DISPLAY")
        .output()
        .unwrap();
    assert_eq!(
        String::from_utf8_lossy(&output.stdout).trim(),
        concat!("divemaster ", env!("CARGO_PKG_VERSION"))
    );
}
