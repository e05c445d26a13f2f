//! Builds the interface first, so that `cargo run` and `cargo install` need no other step.

use std::error::Error;
use std::fs::File;
use std::path::Path;
use std::process::Command;
use std::time::SystemTime;

const UI_INPUTS: [&str; 6] =
    ["src", "index.html", "players.html", "shared.html", "package-lock.json", "vite.config.ts"];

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

/// When a file, or anything in a folder, last changed.
fn changed(path: &Path) -> Option<SystemTime> {
    let own = path.metadata().and_then(|file| file.modified()).ok();
    let inside = path.read_dir().into_iter().flatten().flatten();
    inside.map(|entry| changed(&entry.path())).fold(own, Option::max)
}

/// Cargo runs this script anew for each profile and for clippy, and they all share one `dist`.
fn build_interface() -> Result<(), Box<dyn Error>> {
    let ui = Path::new("../ui");
    let page = ui.join("dist/index.html");
    for input in UI_INPUTS {
        println!("cargo::rerun-if-changed=../ui/{input}");
    }
    if UI_INPUTS.iter().all(|input| changed(&ui.join(input)) < changed(&page)) {
        return Ok(());
    }
    let installed = changed(&ui.join("node_modules/.package-lock.json"));
    if installed < changed(&ui.join("package-lock.json")) {
        npm(&["ci", "--omit=dev", "--no-audit", "--no-fund"])?;
    }
    let began = SystemTime::now();
    npm(&["run", "build"])?;
    // A file that was saved during the build must count as newer.
    Ok(File::options().write(true).open(page)?.set_modified(began)?)
}

macro_rules! commands {
    ($($module:ident::$name:ident $arguments:tt -> $result:ty;)*) => {
        const COMMANDS: &[&str] = &[$(stringify!($name)),*];
    };
}
include!("src/commands/list.rs");

/// Without a manifest, Tauri lets every window call every command.
fn manifest() -> Result<tauri_build::AppManifest, Box<dyn Error>> {
    const FILE: &str = "gen/permissions/commands.toml";
    let permissions = format!(
        "[[permission]]\nidentifier = 'every-command'\ncommands.allow = {COMMANDS:?}\n\
        [[permission]]\nidentifier = 'players-view'\ncommands.allow = ['players_view', 'players_picture']\n"
    );
    if std::fs::read_to_string(FILE).ok().as_ref() != Some(&permissions) {
        std::fs::create_dir_all("gen/permissions")?;
        std::fs::write(FILE, permissions)?;
    }
    Ok(tauri_build::AppManifest::new().permissions_path_pattern(FILE))
}

fn main() -> Result<(), Box<dyn Error>> {
    build_interface()?;
    Ok(tauri_build::try_build(tauri_build::Attributes::new().app_manifest(manifest()?))?)
}
