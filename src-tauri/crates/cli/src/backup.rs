//! `backup`, and what to say when the database is damaged.

use chrono::Local;
use clap::Subcommand;
use divemaster_app::rules::core::text;
use divemaster_app::store::{Backup, DataFolder, Reason, Store};
use divemaster_app::{Error, Result, backups};
use serde_json::json;

use crate::options::Options;
use crate::report::{Report, columns};

#[derive(Subcommand)]
pub enum Verb {
    /// Back up every campaign
    Now,
    /// List the backups, newest first
    List,
    /// Put every campaign back as a backup has it, after backing up what is there
    Restore { name: String },
    /// After damage to the database, go on with no campaigns
    StartEmpty,
}

impl Verb {
    pub fn run(self, options: &Options) -> Result<Report> {
        let folder = DataFolder::at(&options.folder()?);
        match self {
            Self::Now => {
                let backup = Store::open(folder.path())?.back_up(Reason::Manual)?;
                Report::new(&backup, format!("Backed up as {}.", backup.name))
            }
            Self::List => list(&folder),
            Self::Restore { name } => {
                let backup = folder.find_backup(&name)?;
                let reverse = folder.restore(&backup)?.map(|before| before.name);
                let advice = reverse.as_ref().map_or_else(String::new, |name| {
                    format!("To reverse this, run: divemaster-cli backup restore {name}")
                });
                let text = format!("Restored {}, with {}.\n{advice}", backup.name, holds(&backup));
                Report::new(json!({"name": backup.name, "reverse": reverse}), text)
            }
            Self::StartEmpty => {
                folder.start_empty()?;
                Report::new(json!({}), "Started an empty database. The backups are still there.")
            }
        }
    }
}

fn holds(backup: &Backup) -> String {
    let Some(kept) = &backup.campaigns else { return "(damaged)".into() };
    let trashed = backup.trashed.iter().map(|name| format!("{name} (in the trash)"));
    let names: Vec<String> = kept.iter().cloned().chain(trashed).collect();
    if names.is_empty() { "no campaigns".into() } else { text::list(names) }
}

fn list(folder: &DataFolder) -> Result<Report> {
    let backups = folder.backups();
    let rows = backups.iter().map(|backup| {
        let time = backup.time.with_timezone(&Local).format("%a %e %b %Y %H:%M").to_string();
        let size = format!("{:.1} MB", backup.bytes as f64 / 1e6);
        vec![backup.name.clone(), time, size, holds(backup)]
    });
    let text = match backups.len() {
        0 => "There are no backups yet. Try `backup now`.".into(),
        _ => columns(&rows.collect::<Vec<_>>()),
    };
    Report::new(backups, text)
}

/// The error in words, with the way out if it is damage.
pub fn explain(error: &Error, folder: &DataFolder) -> String {
    let is_damage = matches!(error, Error::Store(error) if error.damage().is_some());
    let Some(damage) = is_damage.then(|| backups::damage(folder)).flatten() else {
        return error.to_string();
    };
    match folder.newest_good_backup() {
        Some(Backup { name, time, .. }) => format!(
            "{damage}\nThe newest good backup is of {}. To use it, run: divemaster-cli backup restore {name}",
            time.with_timezone(&Local).format("%Y-%m-%d %H:%M")
        ),
        None => format!(
            "{damage}\nThere is no good backup. To go on without one, run: divemaster-cli backup start-empty"
        ),
    }
}
