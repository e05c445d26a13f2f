//! The flags that every command accepts.

use std::path::PathBuf;

use clap::Args;
use divemaster_app::rules::core::tape::{Generator, Tape};
use divemaster_app::store::{DATABASE, Reason, Records};
use divemaster_app::{App, Error, Result, backups, default_data_dir, fresh_seed};

use crate::report::tell;

#[derive(Args)]
#[command(next_help_heading = "Options for any command")]
pub struct Options {
    /// Where campaigns live [default: $DIVEMASTER_DATA_DIR, or the system's data folder]
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// The campaign to use [default: the one last used or created]
    #[arg(long, global = true, value_name = "NAME")]
    pub campaign: Option<String>,
    /// Write one JSON value and nothing else
    #[arg(long, global = true)]
    pub json: bool,
    /// The same seed gives the same rolls
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Real dice: the first faces, in the order asked
    #[arg(long, global = true, value_name = "3,5", value_delimiter = ',', allow_hyphen_values = true, value_parser = face)]
    pub dice: Vec<i32>,
}

fn face(typed: &str) -> Result<i32, &'static str> {
    typed.trim().parse().map_err(|_| "a face is a whole number")
}

impl Options {
    pub fn folder(&self) -> Result<PathBuf> {
        self.data_dir.clone().map_or_else(default_data_dir, Ok)
    }

    /// The data folder, with no campaign chosen by name.
    pub fn open(&self) -> Result<App> {
        let mut app = App::open(&self.folder()?)?;
        back_up_if_due(&app, Reason::Opening)?;
        app.unattended = true;
        app.generator = self.seed.map(|seed| Generator { seed, position: 0 });
        app.faces.extend(&self.dice);
        Ok(app)
    }

    pub fn app(&self) -> Result<App> {
        let mut app = self.open()?;
        self.campaign.as_deref().map(|name| app.choose(name)).transpose()?;
        Ok(app)
    }

    /// For a command that needs no campaign. Nothing is created, and no default is changed.
    pub fn peek<T>(&self, look: impl FnOnce(Option<Records>) -> Result<T>) -> Result<T> {
        let folder = self.folder().ok().filter(|folder| folder.join(DATABASE).is_file());
        let mut app = match (folder.map(|folder| App::open(&folder)), &self.campaign) {
            (Some(Err(error)), None) => {
                tell(&format!("warning: {error} The built-in tables are used."));
                return look(None);
            }
            (Some(app), _) => app?,
            (None, None) => return look(None),
            (None, Some(name)) => {
                return Err(Error::refused(format!("There is no campaign called “{name}”.")));
            }
        };
        self.campaign.as_deref().map(|name| app.visit(name)).transpose()?;
        app.look(|context| look(context.campaign()?))
    }

    /// Dice for a command that needs no campaign.
    pub fn tape(&self) -> Tape {
        let mut tape = Tape::seeded(self.seed.unwrap_or_else(fresh_seed));
        tape.unattended = true;
        tape.faces.extend(&self.dice);
        tape
    }
}

/// A backup that cannot be made is no reason to refuse the command, unless it finds damage.
pub fn back_up_if_due(app: &App, reason: Reason) -> Result<()> {
    let store = app.store();
    let due = store.backup_is_due(backups::INTERVAL);
    match due.and_then(|due| due.then(|| store.back_up(reason)).transpose()) {
        Err(error) if error.damage().is_some() => {
            store.folder().note_failure(&error);
            return Err(error.into());
        }
        Err(error) => tell(&format!("warning: {error}")),
        Ok(_) => {}
    }
    Ok(())
}
