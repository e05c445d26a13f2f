//! `mission`.

use std::path::PathBuf;

use clap::Subcommand;
use divemaster_app::missions::commands::MissionCommand;
use divemaster_app::missions::{file, queries};
use divemaster_app::rules::core::id::MissionId;
use divemaster_app::rules::core::text;
use divemaster_app::{Error, QueryContext, Result, files};
use serde_json::json;

use crate::options::Options;
use crate::report::{Report, tree};

#[derive(Subcommand)]
pub enum Verb {
    /// List the missions, newest first
    List,
    /// Write a mission as one file, for another GM
    Export {
        name: String,
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
    },
    /// Add a mission that was exported
    Import { file: PathBuf },
}

impl Verb {
    pub fn run(self, options: &Options) -> Result<Report> {
        let mut app = options.app()?;
        match self {
            Self::List => {
                let missions = app.look(queries::missions)?;
                let names: Vec<_> = missions.iter().map(|mission| mission.name.as_str()).collect();
                let text = if names.is_empty() {
                    "There is no mission yet.".into()
                } else {
                    names.join("\n")
                };
                Report::new(&missions, text)
            }
            Self::Export { name, output } => {
                let (name, bytes) =
                    app.look(|context| file::export(context, named(context, Some(&name))?))?;
                files::write(&output, &bytes)?;
                let file = output.display().to_string();
                Report::new(
                    json!({ "name": name, "file": file }),
                    format!("Wrote {name} to {file}."),
                )
            }
            Self::Import { file } => {
                let outcome = app.run(MissionCommand::Import { file })?;
                let newest = app.look(queries::missions)?.into_iter().next();
                Ok(Report::new(newest, tree(&outcome.lines))?.noting(&outcome))
            }
        }
    }
}

/// With no name, the current dive's.
pub fn named(context: &QueryContext, name: Option<&str>) -> Result<MissionId> {
    let missions = queries::missions(context)?;
    match name {
        Some(name) => Ok(text::find("mission", name, &missions, |it| vec![&it.name])?.id),
        None => (missions.iter().find(|it| it.current).map(|it| it.id)).ok_or_else(|| {
            Error::refused("The current dive has no mission. Name the one to print.")
        }),
    }
}
