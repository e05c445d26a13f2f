//! Having a test here also makes `cargo test --workspace` build the binary that `tests/` drives.

use std::process::Command;

#[test]
fn wrong_usage_exits_with_2_and_names_the_argument() {
    let output = Command::new(env!("CARGO_BIN_EXE_divemaster-cli"))
        .args(["armory", "--pcs", "many"])
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(output.stdout.is_empty());
    assert!(String::from_utf8_lossy(&output.stderr).contains("'many' for '--pcs"));
}

#[test]
#[cfg(target_os = "linux")]
fn bash_completes_a_subcommand() {
    let script = r#"source <("$0" completions bash)
        COMP_WORDS=(divemaster-cli backup re) COMP_CWORD=2
        _divemaster__cli divemaster-cli re backup; echo "${COMPREPLY[@]}""#;
    let arguments = ["-c", script, env!("CARGO_BIN_EXE_divemaster-cli")];
    let output = Command::new("bash").args(arguments).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout), "restore\n");
}
