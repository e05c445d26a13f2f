//! What a command tells the GM: lines of plain words, with their dice and their consequences.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::id::MarineId;
use super::markdown::Link;

/// Writes a line in a tape's log: `say!(tape, Harm, marine, "…")`, or with no marine.
/// A quiet log never works the words out, so they must have no side effects.
macro_rules! say {
    ($tape:expr, $kind:ident, $words:literal $($rest:tt)*) => {
        say!($tape, $kind, None, $words $($rest)*)
    };
    ($tape:expr, $kind:ident, $marine:expr, $($words:tt)*) => {{
        let text = if $tape.log.is_quiet() { String::new() } else { format!($($words)*) };
        $tape.log.write($crate::core::log::LineKind::$kind, $marine.into(), text)
    }};
}

/// Writes a line that carries an event: `tell!(tape, marine, Event::Died { .. }, "…")`. The event
/// gives the line its kind. A quiet log works out neither the event nor the words.
macro_rules! tell {
    ($tape:expr, $event:expr, $words:literal $($rest:tt)*) => {
        tell!($tape, None, $event, $words $($rest)*)
    };
    ($tape:expr, $marine:expr, $event:expr, $($words:tt)*) => {{
        if $tape.log.is_quiet() {
            $tape.log.forget_dice();
        } else {
            let line = $crate::core::log::Line::of(&$event, $marine.into(), format!($($words)*));
            $tape.log.push(line);
        }
    }};
}

/// Defines a game's `Event`. After each come the kind of its line, and whether players may see it.
/// Events are stored in the log, so no name may change and a new field needs a default.
macro_rules! events {
    ($($(#[$note:meta])* $name:ident { $($field:ident: $type:ty),* } => $kind:expr, $public:expr;)*) => {
        #[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(tag = "type", rename_all = "snake_case")]
        pub enum Event { $($(#[$note])* $name { $($field: $type),* }),* }

        impl $crate::core::log::LogEvent for Event {
            #[allow(unused_variables, reason = "few events depend on their fields for this")]
            fn kind_and_public(&self) -> ($crate::core::log::LineKind, bool) {
                use $crate::core::log::LineKind::*;
                match self { $(Self::$name { $($field),* } => ($kind, $public)),* }
            }
        }
    };
}

pub const PUBLIC: bool = true;
pub const SECRET: bool = false;

/// Something that happened in one of the games, with what was true then.
pub trait LogEvent: Serialize + DeserializeOwned {
    fn kind_and_public(&self) -> (LineKind, bool);
}

events! {
    /// A line of the GM’s own, as Markdown.
    Written { source: String, secret: bool } => if *secret { Secret } else { Story }, !*secret;
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum LineKind {
    #[default]
    Note,
    Roll,
    Warning,
    Harm,
    Injury,
    Death,
    Kill,
    Renown,
    /// The start or end of a dive, a fight, a round or a turn.
    Milestone,
    /// The GM’s own words.
    Story,
    /// The GM’s own words, which the players must not read.
    Secret,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Die {
    pub sides: u32,
    pub face: i32,
    /// False for a die that was dropped or rerolled.
    pub kept: bool,
    /// The question this die answered, and its place in that answer.
    pub key: String,
    pub index: u32,
    /// A player rolled it, and not the GM.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(skip)]
    pub player: bool,
}

/// Real dice of which the table called only the total.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct CalledTotal {
    pub count: u32,
    pub sides: u32,
    pub total: i32,
    /// The least and the most that it could have been.
    pub range: [i32; 2],
    /// How many of its dice were then rolled again.
    pub rerolled: u32,
    /// The question that it answered.
    pub key: String,
    pub player: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Line {
    pub text: String,
    pub kind: LineKind,
    pub marine: Option<MarineId>,
    /// What that marine was called then. Only a line with an event has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(skip)]
    pub name: Option<String>,
    /// The parts of the text that lead somewhere, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Link>>", optional)]
    pub links: Vec<Link>,
    pub dice: Vec<Die>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<CalledTotal>>", optional)]
    pub totals: Vec<CalledTotal>,
    pub children: Vec<Line>,
    /// Read it with [`Line::event`]. A line that only shows working, or an edit, has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(skip)]
    pub event: Option<Value>,
    /// Whether players may know of the event. The words are always the GM's alone.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(skip)]
    pub public: bool,
}

impl Line {
    pub fn of(event: &impl LogEvent, marine: Option<MarineId>, text: String) -> Self {
        let (kind, public) = event.kind_and_public();
        Self {
            text,
            kind,
            marine,
            event: serde_json::to_value(event).ok(),
            public,
            ..Self::default()
        }
    }

    /// None if it has no event, or one of another game's.
    pub fn event<E: LogEvent>(&self) -> Option<E> {
        E::deserialize(self.event.as_ref()?).ok()
    }

    fn conceal(&mut self) {
        self.public = false;
        self.children.iter_mut().for_each(Self::conceal);
    }

    /// The words of this line and of all beneath it, each indented under its cause.
    pub fn outline(&self) -> String {
        let beneath = self
            .children
            .iter()
            .map(|child| format!("\n{}", child.outline()).replace('\n', "\n  "));
        beneath.fold(self.text.clone(), |text, child| text + &child)
    }

    /// This line and all beneath it, in reading order.
    pub fn flattened(&self) -> Vec<&Line> {
        std::iter::once(self).chain(self.children.iter().flat_map(Line::flattened)).collect()
    }
}

/// Lines are written in order. Dice attach themselves to the next line written.
#[derive(Debug, Default)]
pub struct Log {
    lines: Vec<Line>,
    /// Lines that are still collecting children, outermost first.
    open: Vec<Line>,
    unsaid: Vec<Die>,
    unsaid_totals: Vec<CalledTotal>,
    depth: usize,
    quiet: bool,
}

impl Log {
    /// Keeps no lines, only its depth and the dice that have no line yet.
    pub fn quiet() -> Self {
        Self { quiet: true, ..Self::default() }
    }

    pub fn is_quiet(&self) -> bool {
        self.quiet
    }

    #[inline]
    pub fn write(&mut self, kind: LineKind, marine: Option<MarineId>, text: String) {
        if self.quiet {
            return self.forget_dice();
        }
        self.push(Line { text, kind, marine, ..Line::default() });
    }

    pub fn push(&mut self, line: Line) {
        let dice = std::mem::take(&mut self.unsaid);
        let totals = std::mem::take(&mut self.unsaid_totals);
        self.level().push(Line { dice, totals, ..line });
    }

    /// Keeps from the players all that has been written at this level.
    pub fn conceal(&mut self) {
        self.level().iter_mut().for_each(Line::conceal);
    }

    /// Nests what follows under the latest line, until [`Log::close`].
    pub fn open(&mut self) {
        self.depth += 1;
        if !self.quiet {
            let line = self.level().pop().unwrap_or_default();
            self.open.push(line);
        }
    }

    pub fn close(&mut self) {
        self.depth = self.depth.saturating_sub(1);
        if let Some(line) = self.open.pop() {
            self.level().push(line);
        }
    }

    /// Rewords the latest line, for a headline that is only known once its working is done.
    pub fn reword(&mut self, text: String) {
        if let Some(line) = self.level().last_mut() {
            line.text = text;
        }
    }

    /// Gives the latest line an event, and leaves its words and its kind.
    pub fn mark(&mut self, event: &impl LogEvent) {
        if let Some(line) = self.level().last_mut() {
            line.event = serde_json::to_value(event).ok();
            line.public = event.kind_and_public().1;
        }
    }

    pub fn depth(&self) -> usize {
        self.depth
    }

    /// The dice rolled since the last line.
    pub fn unsaid(&mut self) -> &mut Vec<Die> {
        &mut self.unsaid
    }

    /// The totals called since the last line.
    pub fn unsaid_totals(&mut self) -> &mut Vec<CalledTotal> {
        &mut self.unsaid_totals
    }

    /// Leaves the dice rolled since the last line out of the log.
    pub fn forget_dice(&mut self) {
        self.unsaid.clear();
        self.unsaid_totals.clear();
    }

    pub fn finish(mut self) -> Vec<Line> {
        while !self.open.is_empty() {
            self.close();
        }
        self.lines
    }

    fn level(&mut self) -> &mut Vec<Line> {
        self.open.last_mut().map_or(&mut self.lines, |line| &mut line.children)
    }
}
