//! `night`, and `print recap`.

use std::path::Path;

use clap::Subcommand;
use divemaster_app::journal::line::LogCommand;
use divemaster_app::journal::nights::NightCommand;
use divemaster_app::journal::queries::{self, NightView};
use divemaster_app::journal::recap::Recap;
use divemaster_app::rules::core::id::NightId;
use divemaster_app::rules::core::text::count;
use divemaster_app::{Error, Result, files};
use serde_json::{Value, json};

use crate::options::Options;
use crate::report::{Report, columns, tree};

#[derive(Subcommand)]
pub enum Verb {
    /// Start a game night
    Start {
        title: Option<String>,
        /// Such as 2026-03-07 [default: today]
        #[arg(long)]
        date: Option<String>,
        /// Who came
        #[arg(long, value_name = "NAME,NAME", value_delimiter = ',')]
        came: Vec<String>,
    },
    /// End the night that is under way
    End,
    /// List the nights, oldest first
    List,
    /// Show a night's recap as Markdown
    Recap {
        /// Its number [default: the latest, or the whole log if there has been none]
        night: Option<u32>,
        /// The GM's copy, with the secret lines
        #[arg(long)]
        secrets: bool,
    },
    /// Write a line of the story in the log
    Write {
        text: String,
        /// Keep it for the GM's copy of the recap
        #[arg(long)]
        secret: bool,
    },
}

impl Verb {
    pub fn run(self, options: &Options) -> Result<Report> {
        match self {
            Self::Start { title, date, came } => {
                change(NightCommand::Start { date, title, came: Some(came), from: None }, options)
            }
            Self::End => change(NightCommand::End {}, options),
            Self::List => list(options),
            Self::Write { text, secret } => {
                let outcome =
                    options.app()?.run(LogCommand::Write { text, secret: Some(secret) })?;
                Report::new(&outcome, tree(&outcome.lines))
            }
            Self::Recap { night, secrets } => {
                let markdown = recap(night, secrets, options)?;
                Report::new(json!({ "markdown": markdown }), markdown)
            }
        }
    }
}

fn as_json(NightView { number, title, date, came, open, .. }: &NightView) -> Value {
    json!({"number": number, "title": title, "date": date, "came": came, "open": open})
}

fn change(command: NightCommand, options: &Options) -> Result<Report> {
    let mut app = options.app()?;
    let outcome = app.run(command)?;
    let latest = app.look(queries::nights)?.first().map(as_json);
    Ok(Report::new(latest, tree(&outcome.lines))?.noting(&outcome))
}

fn list(options: &Options) -> Result<Report> {
    let mut nights = options.app()?.look(queries::nights)?;
    nights.reverse();
    let rows = nights.iter().map(|night| {
        let open = if night.open { "under way" } else { "" };
        vec![night.name.clone(), night.day.clone(), night.came.join(", "), open.into()]
    });
    let text = match nights.len() {
        0 => "There has been no game night yet. Try `night start`.".into(),
        _ => columns(&rows.collect::<Vec<_>>()),
    };
    Report::new(nights.iter().map(as_json).collect::<Vec<_>>(), text)
}

/// The id of the night that has this number.
pub fn numbered(number: Option<u32>, options: &Options) -> Result<Option<NightId>> {
    let Some(number) = number else { return Ok(None) };
    let nights = options.app()?.look(queries::nights)?;
    match nights.iter().find(|night| night.number == number) {
        Some(night) => Ok(Some(night.id)),
        None => Err(Error::refused(format!(
            "There is no night {number}: this campaign has had {}.",
            count(nights.len(), "night")
        ))),
    }
}

fn recap(number: Option<u32>, secrets: bool, options: &Options) -> Result<String> {
    let night = numbered(number, options)?;
    let app = options.app()?;
    app.look(|context| Ok(Recap::of(context, night, secrets)?.markdown(context.records()?)))
}

pub fn is_markdown(path: &Path) -> bool {
    path.extension()
        .is_some_and(|end| ["md", "markdown"].iter().any(|md| end.eq_ignore_ascii_case(md)))
}

pub fn write_recap(
    number: Option<u32>,
    secrets: bool,
    path: &Path,
    options: &Options,
) -> Result<Report> {
    files::write(path, recap(number, secrets, options)?.as_bytes())?;
    let file = path.display().to_string();
    Report::new(json!({ "file": file }), format!("Wrote the recap to {file}."))
}
