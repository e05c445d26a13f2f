//! What a command tells the GM: lines of plain words, with their dice and their consequences.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::id::MarineId;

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

/// Words by which a recap knows a line. Old logs keep them, so they must never change.
pub mod phrase {
    pub const FIGHT_BEGINS: &str = "A fight begins.";
    pub const DIVE_OVER: &str = " is over after ";
    pub const INJURY_FOR: &str = "Injury for ";
    pub const SLAIN: &str = " is slain.";
    pub const RENOWN_TO_COME: &str = "Renown at the debrief.";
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
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Line {
    pub text: String,
    pub kind: LineKind,
    pub marine: Option<MarineId>,
    pub dice: Vec<Die>,
    pub children: Vec<Line>,
}

impl Line {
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
    depth: usize,
    quiet: bool,
}

impl Log {
    /// Keeps no lines. It still knows its depth and the unsaid dice, which the rules read.
    pub fn quiet() -> Self {
        Self { quiet: true, ..Self::default() }
    }

    pub fn is_quiet(&self) -> bool {
        self.quiet
    }

    #[inline]
    pub fn write(&mut self, kind: LineKind, marine: Option<MarineId>, text: String) {
        if self.quiet {
            return self.unsaid.clear();
        }
        let dice = std::mem::take(&mut self.unsaid);
        self.level().push(Line { text, kind, marine, dice, children: Vec::new() });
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

    pub fn depth(&self) -> usize {
        self.depth
    }

    /// The dice rolled since the last line.
    pub fn unsaid(&mut self) -> &mut Vec<Die> {
        &mut self.unsaid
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
