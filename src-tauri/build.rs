//! Builds the interface first, so that `cargo run` and `cargo install` need no other step.

use std::error::Error;
use std::path::Path;
use std::process::Command;

fn npm(arguments: &[&str]) -> Result<(), Box<dyn Error>> {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let status = Command::new(program)
        .args(arguments)
        .current_dir("../ui")
        .stdout(std::io::stderr())
        .status();
    match status {
        Ok(status) if status.success() => Ok(()),
        Ok(_) => Err(format!("`npm {}` failed in ui/", arguments.join(" ")).into()),
        Err(error) => {
            Err(format!("Building the interface needs Node.js 20.19 or later and npm: {error}")
                .into())
        }
    }
}

/// Makes a permission of the commands in main.rs's `generate_handler!`, which is their one list.
/// Without a manifest, Tauri lets every window call every command.
fn manifest() -> Result<tauri_build::AppManifest, Box<dyn Error>> {
    const FILE: &str = "gen/permissions/commands.toml";
    println!("cargo::rerun-if-changed=src/main.rs");
    let source = std::fs::read_to_string("src/main.rs")?;
    let list = source.split_once("generate_handler![").and_then(|(_, rest)| rest.split_once(']'));
    let paths = list.ok_or("src/main.rs lists no commands")?.0.split(',');
    let commands = paths.filter_map(|path| path.trim().rsplit("::").next());
    let commands: Vec<&str> = commands.filter(|command| !command.is_empty()).collect();
    let permissions = format!(
        "[[permission]]\nidentifier = 'every-command'\ncommands.allow = {commands:?}\n\
        [[permission]]\nidentifier = 'players-view'\ncommands.allow = ['players_view']\n"
    );
    if std::fs::read_to_string(FILE).ok().as_ref() != Some(&permissions) {
        std::fs::create_dir_all("gen/permissions")?;
        std::fs::write(FILE, permissions)?;
    }
    Ok(tauri_build::AppManifest::new().permissions_path_pattern(FILE))
}

fn main() -> Result<(), Box<dyn Error>> {
    for input in ["src", "index.html", "players.html", "package-lock.json", "vite.config.ts"] {
        println!("cargo::rerun-if-changed=../ui/{input}");
    }
    let changed = |path: &str| Path::new(path).metadata().and_then(|file| file.modified()).ok();
    if changed("../ui/node_modules/.package-lock.json") < changed("../ui/package-lock.json") {
        npm(&["ci", "--no-audit", "--no-fund"])?;
    }
    npm(&["run", "build"])?;
    Ok(tauri_build::try_build(tauri_build::Attributes::new().app_manifest(manifest()?))?)
}
