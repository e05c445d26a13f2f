//! What a command has to say, for a person and for a program.

use std::io::{ErrorKind, Write};

use divemaster_app::rules::core::log::Line;
use divemaster_app::{Error, Outcome, Result};
use serde::Serialize;
use serde_json::Value;

#[derive(Default)]
pub struct Report {
    /// None for a command that has written its own output.
    json: Option<Value>,
    text: String,
    /// For standard error.
    pub notes: Vec<String>,
}

impl Report {
    pub fn new(json: impl Serialize, text: impl Into<String>) -> Result<Self> {
        let json = serde_json::to_value(json).map_err(|error| Error::refused(error.to_string()))?;
        Ok(Self { json: Some(json), text: text.into(), notes: Vec::new() })
    }

    /// Adds the command's warnings, and the choices that were made for the user.
    pub fn noting(mut self, outcome: &Outcome) -> Self {
        self.notes.extend(outcome.warnings.iter().map(|warning| format!("warning: {warning}")));
        self.notes.extend(outcome.decided.iter().map(|choice| format!("note: {choice}")));
        self
    }

    /// If a file has been written to standard output, nothing may follow it there.
    pub fn show(self, as_json: bool, output_is_taken: bool) -> Result<()> {
        self.notes.iter().for_each(|note| tell(note));
        let Some(json) = self.json else { return Ok(()) };
        let words = if as_json { json.to_string() } else { self.text };
        if output_is_taken {
            tell(words.trim_end());
            return Ok(());
        }
        write_line(words.trim_end()).map(drop)
    }
}

/// Spells out the codes that a terminal would obey. The spelling is JSON’s, so JSON means the same.
fn harmless(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() && !matches!(character, '\n' | '\t') {
            shown.push_str(&format!("\\u{:04x}", u32::from(character)));
        } else {
            shown.push(character);
        }
    }
    shown
}

/// False once nobody is reading, as with `| head`.
pub fn write_line(line: &str) -> Result<bool> {
    let mut out = std::io::stdout().lock();
    match writeln!(out, "{}", harmless(line)).and_then(|()| out.flush()) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(false),
        Err(error) => Err(Error::refused(format!("Standard output cannot be written: {error}."))),
    }
}

pub fn tell(note: &str) {
    // With standard error gone there is nowhere left to complain.
    let _ = writeln!(std::io::stderr(), "{}", harmless(note));
}

/// Log lines as an indented tree, with dropped dice in round brackets.
pub fn tree(lines: &[Line]) -> String {
    let each = lines.iter().map(|line| {
        let faces = line
            .dice
            .iter()
            .map(|die| if die.kept { die.face.to_string() } else { format!("({})", die.face) });
        let totals = line.totals.iter().map(|it| format!("{}d{}={}", it.count, it.sides, it.total));
        let faces = totals.chain(faces).collect::<Vec<_>>().join(" ");
        let dice = if faces.is_empty() { faces } else { format!("  [{faces}]") };
        let beneath: String =
            tree(&line.children).lines().map(|child| format!("  {child}\n")).collect();
        format!("{}{dice}\n{beneath}", line.text)
    });
    each.collect()
}

/// Never rounds a doubt to a certainty.
pub fn percent(chance: f64) -> String {
    match chance {
        _ if chance > 0.0 && chance < 0.0005 => "<0.1%".into(),
        0.9995..1.0 => ">99.9%".into(),
        _ => format!("{:.1}%", chance * 100.0),
    }
}

/// Rows of cells, lined up.
pub fn columns(rows: &[Vec<String>]) -> String {
    let width = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max()
    };
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let lines = rows.iter().map(|row| {
        // `format!` pads to no more than 65,535.
        let padded = |(cell, width): (&String, &usize)| {
            cell.clone() + &" ".repeat(width + 2 - cell.chars().count())
        };
        let line: String = row.iter().zip(&widths).map(padded).collect();
        format!("{}\n", line.trim_end())
    });
    lines.collect()
}
