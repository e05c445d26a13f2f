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

fn main() -> Result<(), Box<dyn Error>> {
    for input in ["src", "index.html", "package-lock.json", "vite.config.ts"] {
        println!("cargo::rerun-if-changed=../ui/{input}");
    }
    let changed = |path: &str| Path::new(path).metadata().and_then(|file| file.modified()).ok();
    if changed("../ui/node_modules/.package-lock.json") < changed("../ui/package-lock.json") {
        npm(&["ci", "--no-audit", "--no-fund"])?;
    }
    npm(&["run", "build"])?;
    Ok(tauri_build::try_build(tauri_build::Attributes::new())?)
}
