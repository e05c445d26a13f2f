//! The one door for change, and the one for looking.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use chrono::Utc;
use divemaster_rules::Stop;
use divemaster_rules::core::tape::{Generator, Tape};
use divemaster_rules::core::text;
use divemaster_store::{CampaignId, Db, Reason, Records, Shelf, Store};
use serde_json::Value;

use crate::action::Action;
use crate::campaign::CampaignCommand;
use crate::clock::{Clock, SystemClock};
use crate::homebrew::brewed;
use crate::query::Desk;
use crate::{Command, Error, Needs, Outcome, Query, Reply, Request, Result, View};

pub struct App {
    store: Store,
    folder: PathBuf,
    /// Each program keeps its own, so that the CLI never switches the window's campaign.
    open: Option<CampaignId>,
    /// Decline offers and roll picks, and never ask.
    pub unattended: bool,
    /// Dice to use in place of the campaign's own.
    pub generator: Option<Generator>,
    /// Faces to use before any are rolled.
    pub faces: VecDeque<i32>,
    /// What speedruns are timed by.
    pub clock: Box<dyn Clock>,
    keeping_time: bool,
}

/// Where campaigns live unless the user says otherwise.
pub fn default_data_dir() -> Result<PathBuf> {
    let chosen = std::env::var_os("DIVEMASTER_DATA_DIR")
        .filter(|folder| !folder.is_empty())
        .map(PathBuf::from);
    let folder = chosen.or_else(|| Some(dirs::data_dir()?.join("divemaster")));
    folder.ok_or_else(|| Error::refused("This system has no data folder. Set DIVEMASTER_DATA_DIR."))
}

pub fn fresh_seed() -> u64 {
    rand::random()
}

impl App {
    pub fn open(folder: &Path) -> Result<Self> {
        let store = Store::open(folder)?;
        let open = store.read(|db| db.last_campaign());
        let open = open.inspect_err(|error| store.folder().noticed(error))?;
        Ok(Self {
            store,
            folder: folder.into(),
            open,
            unattended: false,
            generator: None,
            faces: VecDeque::new(),
            clock: Box::new(SystemClock),
            keeping_time: false,
        })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The same campaign over a second connection, for slow reading that no command should wait for.
    pub fn twin(&self) -> Result<Self> {
        Ok(Self { open: self.open, ..Self::open(&self.folder)? })
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Puts a failure of storage in the log file, and sees that damage is dealt with.
    pub(crate) fn noticed(&self, error: &Error) {
        if let Error::Store(error) = error {
            self.store.folder().noticed(error);
        }
    }

    /// Opens a campaign by name, in any letter case, and leaves the default as it is.
    pub fn visit(&mut self, name: &str) -> Result<()> {
        let campaigns = self.store.read(|db| db.campaigns())?;
        let kept = campaigns.iter().filter(|campaign| campaign.shelf != Shelf::Trash);
        self.open = Some(text::find("campaign", name, kept, |campaign| vec![&campaign.name])?.id);
        Ok(())
    }

    /// Opens a campaign by name, and makes it the default.
    pub fn choose(&mut self, name: &str) -> Result<()> {
        self.visit(name)?;
        Ok(self.store.write(|db| db.set_last_campaign(self.open))?)
    }

    /// Answers a command that came as JSON.
    pub fn send(&mut self, request: Value) -> Reply {
        let reply = Request::try_from(request).and_then(|request| self.attempt(request));
        reply.unwrap_or_else(|error| Reply::Error(error.to_string()))
    }

    /// Runs a command for a caller who cannot answer questions.
    pub fn run(&mut self, command: impl Into<Command>) -> Result<Outcome> {
        match self.attempt(command.into().into())? {
            Reply::Ok(outcome) => Ok(outcome),
            Reply::Needs(needs) => Err(Stop::Needs(needs.question.into()).into()),
            Reply::Error(words) => Err(Error::refused(words)),
        }
    }

    /// One transaction. A refusal or a question leaves nothing behind.
    pub fn attempt(&mut self, request: Request) -> Result<Reply> {
        if request.command == (CampaignCommand::EmptyTrash {}).into() {
            self.store.back_up(Reason::BeforeDeletion)?;
        }
        self.transact(request).inspect_err(|error| self.noticed(error))
    }

    fn transact(&mut self, Request { command, envelope }: Request) -> Result<Reply> {
        let now = Utc::now();
        if let Command::Campaign(command) = &command {
            let (mut open, seed) = (self.open, self.generator.map(|generator| generator.seed));
            let outcome =
                self.store.write(|db| command.run(db, &mut open, seed, now, &*self.clock))?;
            self.open = open;
            return Ok(Reply::Ok(outcome));
        }
        let (mut tape, mut revision) = (Tape::seeded(0), 0);
        let result = self.store.write(|db| {
            let records = records(db, self.open)?;
            revision = records.revision()?;
            if envelope.revision.is_some_and(|asked_at| asked_at != revision) {
                return Err(Error::refused(
                    "The campaign changed while that question was open. Try it again.",
                ));
            }
            tape = Tape::new(self.generator.map_or_else(|| records.generator(), Ok)?);
            (tape.given, tape.real_dice) = (envelope.answers, envelope.real_dice);
            (tape.faces, tape.unattended) = (self.faces.clone(), self.unattended);
            let outcome = perform(records, &mut tape, command, now, &*self.clock)?;
            if self.generator.is_none() {
                records.save_generator(tape.generator())?;
            }
            Ok(outcome)
        });
        match result {
            Ok(outcome) => {
                self.generator = self.generator.map(|_| tape.generator());
                self.faces = tape.faces;
                Ok(Reply::Ok(outcome))
            }
            Err(Error::Stop(Stop::Needs(question))) => {
                // Faces that stand first in the queue will be taken from it again.
                let answers = if self.faces.is_empty() { tape.record } else { tape.given };
                Ok(Reply::Needs(Needs {
                    question: *question,
                    answers,
                    revision,
                    lines: tape.log.finish(),
                }))
            }
            Err(error) => Err(error),
        }
    }

    pub fn ask(&self, query: Query) -> Result<View> {
        self.look(|desk| query.answer(desk))
    }

    /// Reads from one consistent state of the database.
    pub fn look<T>(&self, view: impl FnOnce(&Desk) -> Result<T>) -> Result<T> {
        self.store
            .read(|db| {
                let brewed = brewed(self.open.map(|campaign| db.records(campaign)))?;
                view(&Desk { db, open: self.open, pack: &brewed.pack, clock: &*self.clock })
            })
            .inspect_err(|error| self.noticed(error))
    }

    /// Notes the time on every running speedrun. The window calls this as it opens, which finds
    /// the time that passed without it, and then every few seconds.
    pub fn keep_time(&mut self) -> Result<()> {
        if !self.store.read(|db| db.running_clocks())?.is_empty() {
            let returning = !self.keeping_time;
            self.store.write(|db| crate::speedrun::check_in(db, &self.clock.read(), returning))?;
        }
        self.keeping_time = true;
        Ok(())
    }
}

/// None if no campaign is open, or it has gone to the trash.
pub(crate) fn campaign(db: Db<'_>, open: Option<CampaignId>) -> Result<Option<Records<'_>>> {
    let Some(id) = open else { return Ok(None) };
    Ok(db.shelf(id)?.is_some_and(|shelf| shelf != Shelf::Trash).then(|| db.records(id)))
}

pub(crate) fn records(db: Db<'_>, open: Option<CampaignId>) -> Result<Records<'_>> {
    campaign(db, open)?.ok_or_else(|| Error::refused("There is no campaign yet. Create one first."))
}

pub(crate) fn perform(
    records: Records,
    tape: &mut Tape,
    command: Command,
    now: chrono::DateTime<Utc>,
    clock: &dyn Clock,
) -> Result<Outcome> {
    if let Command::History(command) = command {
        return command.run(records);
    }
    let brewed = brewed(Some(records))?;
    let mut action = Action::begin(records, &brewed.pack, tape, now, clock)?;
    action.run(command)?;
    action.finish()
}
