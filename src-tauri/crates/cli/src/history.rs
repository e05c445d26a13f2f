//! `undo`, `redo` and `log`.

use chrono::Local;
use divemaster_app::Result;
use divemaster_app::campaign::history::HistoryCommand;
use divemaster_app::campaign::queries;
use divemaster_app::store::LogPage;
use serde_json::json;

use crate::options::Options;
use crate::report::{Report, tree};

pub fn step(command: HistoryCommand, options: &Options) -> Result<Report> {
    let text = tree(&options.app()?.run(command)?.lines);
    Report::new(json!({"text": text.trim_end()}), text)
}

pub fn log(options: &Options) -> Result<Report> {
    let entries = options.app()?.look(|context| queries::log(context, LogPage::default()))?;
    let mut text = if entries.is_empty() { "The log is empty.".to_owned() } else { String::new() };
    for entry in &entries {
        let time = entry.time.with_timezone(&Local).format("%Y-%m-%d %H:%M");
        let undone = if entry.undone { "(undone) " } else { "" };
        let words = tree(std::slice::from_ref(&entry.line));
        let indented = words.trim_end().replace('\n', &format!("\n{:18}", ""));
        text += &format!("{time}  {undone}{indented}\n");
    }
    let entries = entries
        .iter()
        .map(|entry| json!({"time": entry.time, "text": entry.text, "undone": entry.undone}));
    Report::new(entries.collect::<Vec<_>>(), text)
}
