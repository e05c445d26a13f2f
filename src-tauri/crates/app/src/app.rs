//! The one way in for commands, and the one for queries.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use chrono::Utc;
use divemaster_rules::Stop;
use divemaster_rules::core::tape::{Generator, Tape};
use divemaster_rules::core::text;
use divemaster_store::{CampaignId, Picture, Reason, Shelf, Store};
use serde_json::Value;

use crate::campaign::commands::CampaignCommand;
use crate::clock::{Clock, SystemClock};
use crate::command::Command;
use crate::context::{Outcome, QueryContext, campaign_pack, records};
use crate::error::{Error, Result};
use crate::missions::commands::MissionCommand;
use crate::pictures::{self, Jpeg};
use crate::query::{Query, View};
use crate::request::{Needs, Reply, Request};
use crate::sample;
use crate::speedrun::commands::check_in;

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
    let chosen = std::env::var_os("DIVEMASTER_DATA_DIR").filter(|folder| !folder.is_empty());
    let folder = chosen.map(PathBuf::from).or_else(|| Some(dirs::data_dir()?.join("divemaster")));
    folder.ok_or_else(|| refusal!("This system has no data folder. Set DIVEMASTER_DATA_DIR."))
}

impl App {
    pub fn open(folder: &Path) -> Result<Self> {
        let store = Store::open(folder)?;
        let open = store.read(|db| db.last_campaign());
        let open = open.inspect_err(|error| store.folder().note_failure(error))?;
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
    pub(crate) fn note_failure(&self, error: &Error) {
        if let Error::Store(error) = error {
            self.store.folder().note_failure(error);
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
        self.transact(request).inspect_err(|error| self.note_failure(error))
    }

    fn transact(&mut self, Request { command, envelope }: Request) -> Result<Reply> {
        let now = Utc::now();
        if let Command::Campaign(command) = &command {
            let (mut open, seed) = (self.open, self.generator.map(|generator| generator.seed));
            let outcome = self.store.write(|db| {
                let outcome = command.run(db, &mut open, seed, now, &*self.clock)?;
                if matches!(command, CampaignCommand::Sample {}) {
                    sample::fill(records(db, open)?, seed, now)?;
                }
                if let CampaignCommand::Quick { marines, .. } = *command {
                    let records = records(db, open)?;
                    let tape = &mut Tape::new(records.generator()?);
                    let quick = Command::from(MissionCommand::Quick { marines });
                    let outcome = quick.perform(records, tape, now, &*self.clock)?;
                    records.save_generator(tape.generator())?;
                    return Ok(outcome);
                }
                Ok::<_, Error>(outcome)
            })?;
            self.open = open;
            return Ok(Reply::Ok(outcome));
        }
        let (mut tape, mut revision) = (Tape::seeded(0), 0);
        let result = self.store.write(|db| {
            let records = records(db, self.open)?;
            revision = records.revision()?;
            if envelope.revision.is_some_and(|asked_at| asked_at != revision) {
                refuse!("The campaign changed while that question was open. Try it again.");
            }
            tape = Tape::new(self.generator.map_or_else(|| records.generator(), Ok)?);
            tape.given = envelope.answers;
            tape.real_dice = envelope.real_dice;
            tape.faces = self.faces.clone();
            tape.unattended = self.unattended;
            let outcome = command.perform(records, &mut tape, now, &*self.clock)?;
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
                // Queued faces are used again on the next try, so they are no answers yet.
                let mut answers = tape.given;
                if self.faces.is_empty() {
                    answers.append(&mut tape.record);
                }
                let lines = tape.log.finish();
                Ok(Reply::Needs(Needs { question: *question, answers, revision, lines }))
            }
            Err(error) => Err(error),
        }
    }

    /// For the window, which decodes a picture before it takes its turn with the database.
    pub fn keep_picture(&self, jpeg: &Jpeg) -> Result<Picture> {
        let kept = self.store.write(|db| pictures::commands::keep(records(db, self.open)?, jpeg));
        kept.inspect_err(|error| self.note_failure(error))
    }

    pub fn ask(&self, query: Query) -> Result<View> {
        self.look(|context| query.answer(context))
    }

    /// Reads from one consistent state of the database.
    pub fn look<T>(&self, view: impl FnOnce(&QueryContext) -> Result<T>) -> Result<T> {
        let result = self.store.read(|db| {
            let loaded = campaign_pack(self.open.map(|campaign| db.records(campaign)))?;
            view(&QueryContext { db, open: self.open, pack: &loaded.pack, clock: &*self.clock })
        });
        result.inspect_err(|error| self.note_failure(error))
    }

    /// Notes the time on every running speedrun. The window calls this as it opens, which finds
    /// the time that passed without it, and then every few seconds.
    pub fn keep_time(&mut self) -> Result<()> {
        if !self.store.read(|db| db.running_clocks())?.is_empty() {
            let returning = !self.keeping_time;
            self.store.write(|db| check_in(db, &self.clock.read(), returning))?;
        }
        self.keeping_time = true;
        Ok(())
    }
}
