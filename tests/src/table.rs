//! A campaign in a real database, played through the app's own door with scripted dice.

use divemaster_app::rules::core::tape::Generator;
use divemaster_app::{App, Outcome, Reply};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::assert_says;

pub struct Table {
    pub app: App,
    pub folder: TempDir,
    /// What the last command said, a line each.
    pub said: String,
    /// Its events in order, each with the `marine` and `public` of its line.
    pub events: Vec<Value>,
}

impl Default for Table {
    fn default() -> Self {
        Self::seeded(1)
    }
}

impl Table {
    pub fn seeded(seed: u64) -> Self {
        let folder = TempDir::new().unwrap();
        let mut table = Self {
            app: App::open(folder.path()).unwrap(),
            folder,
            said: String::new(),
            events: Vec::new(),
        };
        table.app.generator = Some(Generator { seed, position: 0 });
        table.send(json!({"command": "campaign.create", "name": "Test"}));
        table.app.generator = None;
        table
    }

    /// Quits and opens the same folder again.
    pub fn reopen(&mut self) {
        self.app = App::open(self.folder.path()).unwrap();
    }

    /// The command must succeed. Its dice are the campaign's own.
    #[track_caller]
    pub fn send(&mut self, command: Value) -> Outcome {
        match self.app.send(command.clone()) {
            Reply::Ok(outcome) => {
                self.said = outcome.lines.iter().map(|line| line.outline() + "\n").collect();
                let lines = outcome.lines.iter().flat_map(|line| line.flattened());
                self.events = lines
                    .filter_map(|line| {
                        let mut event = line.event.clone()?;
                        event["marine"] = json!(line.marine);
                        event["public"] = json!(line.public);
                        Some(event)
                    })
                    .collect();
                outcome
            }
            other => panic!("{command} gave {other:#?}"),
        }
    }

    /// The command must succeed, and ask for exactly these faces.
    #[track_caller]
    pub fn roll(&mut self, faces: &[i32], mut command: Value) -> Outcome {
        self.app.faces = faces.iter().copied().collect();
        command["real_dice"] = true.into();
        let outcome = self.send(command);
        assert!(self.app.faces.is_empty(), "{:?} were not rolled:\n{}", self.app.faces, self.said);
        outcome
    }

    /// The command must stop at a question, which is given as JSON.
    #[track_caller]
    pub fn needs(&mut self, faces: &[i32], command: Value) -> Value {
        self.app.faces = faces.iter().copied().collect();
        let reply = json!(self.app.send(command));
        self.app.faces.clear();
        assert!(reply.get("needs").is_some(), "no question: {reply:#}");
        reply["needs"].clone()
    }

    /// The command must be refused with these words, and change nothing.
    #[track_caller]
    pub fn refuses(&mut self, command: Value, words: &str) {
        let before = self.ask(json!({"query": "frame"}));
        match self.app.send(command.clone()) {
            Reply::Error(error) => assert_says(&error, words),
            other => panic!("{command} was not refused: {other:#?}"),
        }
        assert_eq!(self.ask(json!({"query": "frame"})), before);
    }

    #[track_caller]
    pub fn ask(&self, query: Value) -> Value {
        json!(self.app.ask(query.try_into().unwrap()).unwrap())["view"].take()
    }

    #[track_caller]
    pub fn says(&self, words: &str) {
        assert_says(&self.said, words);
    }

    /// The last command's events of one type.
    pub fn told(&self, kind: &str) -> Vec<&Value> {
        self.events.iter().filter(|event| event["type"] == kind).collect()
    }

    /// The last command must have had an event of this type, with at least these fields.
    #[track_caller]
    pub fn tells(&self, kind: &str, fields: Value) {
        let fits = |event: &&Value| {
            fields.as_object().unwrap().iter().all(|(name, value)| event[name] == *value)
        };
        assert!(
            self.told(kind).iter().any(fits),
            "no {kind} {fields} in {:#?}\n{}",
            self.events,
            self.said
        );
    }

    #[track_caller]
    pub fn warns(&self, of: &str) {
        self.tells("warned", json!({"of": of}));
    }
}
