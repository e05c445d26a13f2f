//! One command's work inside a campaign: the rules, then the records, the undo step and the log.

use chrono::{DateTime, Utc};
use divemaster_rules::bugs::scene::{Game, Scope};
use divemaster_rules::content::pack::Pack;
use divemaster_rules::content::rulings::Rulings;
use divemaster_rules::core::id::{DiveId, MarineId};
use divemaster_rules::core::log::{Line, LineKind};
use divemaster_rules::core::tape::Tape;
use divemaster_store::{Picture, Records, Replay, Revision};
use serde_json::{Map, Value};

use super::outcome::Outcome;
use crate::clock::Clock;
use crate::error::Result;

pub struct Action<'a> {
    pub records: Records<'a>,
    pub pack: &'a Pack,
    pub rulings: Rulings,
    pub tape: &'a mut Tape,
    pub now: DateTime<Utc>,
    pub clock: &'a dyn Clock,
    /// Cleared by a command that stands outside undo.
    pub is_step: bool,
    pub total: Option<i64>,
    pub picture: Option<Picture>,
    /// Set when this action is an earlier one run again.
    pub revision: Option<Revision>,
    /// Those that have run, which the step keeps.
    pub commands: Vec<Map<String, Value>>,
    /// The dive that was under way at the start, which a debrief ends.
    dive: Option<DiveId>,
}

impl<'a> Action<'a> {
    pub fn begin(
        records: Records<'a>,
        pack: &'a Pack,
        tape: &'a mut Tape,
        now: DateTime<Utc>,
        clock: &'a dyn Clock,
    ) -> Result<Self> {
        records.begin_step()?;
        let rulings = records.charter()?.rulings;
        Ok(Self {
            records,
            pack,
            rulings,
            tape,
            now,
            clock,
            is_step: true,
            total: None,
            picture: None,
            revision: None,
            commands: Vec::new(),
            dive: records.dive_underway()?,
        })
    }

    /// Applies Bugs and Blasters rules, and saves what they changed.
    pub fn play<T>(
        &mut self,
        scope: &Scope,
        rules: impl FnOnce(&mut Game) -> divemaster_rules::Result<T>,
    ) -> Result<T> {
        let before = self.records.scene(scope)?;
        let mut scene = before.clone();
        let mut game =
            Game { pack: self.pack, rulings: &self.rulings, scene: &mut scene, tape: self.tape };
        let value = game.play(rules)?;
        self.records.save_scene(&before, &scene)?;
        Ok(value)
    }

    pub fn say(&mut self, text: String) {
        self.tape.log.write(LineKind::Note, None, text);
    }

    pub fn warn(&mut self, text: String) {
        self.tape.log.write(LineKind::Warning, None, text);
    }

    pub fn finish(self) -> Result<Outcome> {
        let mut lines = std::mem::take(&mut self.tape.log).finish();
        if lines.iter().flat_map(Line::flattened).any(wants_name) {
            give_names(&mut lines, &self.records.marine_names()?);
        }
        let revision = self.records.next_revision()?;
        let step = self.is_step.then_some(revision);
        if self.is_step {
            let answers = std::mem::take(&mut self.tape.record);
            let mut replay = Replay { commands: self.commands, answers };
            // With no dice it is never run again, and the whole text of an edit would dwarf the change.
            if replay.answers.is_empty() {
                replay.commands.iter_mut().for_each(|fields| fields.retain(|_, it| is_short(it)));
            }
            let label = lines.first().map_or("A change.", |line| &line.text);
            self.records.end_step(revision, label, &replay, self.revision)?;
        } else if let Some(revision) = self.revision {
            self.records.supersede(revision)?;
        }
        let dive = self.records.dive_underway()?.or(self.dive);
        self.records.write_log(&lines, step, dive, self.now)?;
        let decided = std::mem::take(&mut self.tape.decided);
        let created = self.records.created()?;
        Ok(Outcome {
            decided,
            created,
            total: self.total,
            picture: self.picture,
            ..Outcome::of(lines)
        })
    }
}

fn is_short(value: &Value) -> bool {
    const LONGEST: usize = 1_000;
    value.to_string().len() <= LONGEST
}

fn wants_name(line: &Line) -> bool {
    line.marine.is_some() && line.event.is_some()
}

/// So that a recap can name a marine who has since been renamed or deleted.
fn give_names(lines: &mut [Line], names: &[(MarineId, String)]) {
    for line in lines {
        if wants_name(line) {
            let own = names.iter().find(|(id, _)| Some(*id) == line.marine);
            line.name = own.map(|(_, name)| name.clone());
        }
        give_names(&mut line.children, names);
    }
}
