//! `exec`: one JSON command a line in, one answer a line out.

use std::io::{BufRead, Read};
use std::time::Instant;

use divemaster_app::backups::INTERVAL;
use divemaster_app::store::Reason;
use divemaster_app::{App, Error, Query, Result};
use serde_json::{Value, json};

use crate::options::{Options, back_up_if_due};
use crate::report::{Report, write_line};

const LONGEST_LINE: u64 = 64 << 20;

pub fn serve(options: &Options) -> Result<Report> {
    let mut app = options.app()?;
    app.unattended = false;
    let mut last_look = Instant::now();
    let mut input = std::io::stdin().lock();
    let unreadable = |error| Error::refused(format!("Standard input cannot be read: {error}."));
    loop {
        let mut line = Vec::new();
        let length =
            input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).map_err(unreadable)?;
        let words = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
        let reply = match length as u64 {
            0 => break,
            LONGEST_LINE => {
                input.skip_until(b'\n').map_err(unreadable)?;
                json!({"error": "That line is longer than 64 MB."})
            }
            _ if words.is_empty() => continue,
            _ => answer(&mut app, words),
        };
        if !write_line(&reply.to_string())? {
            break;
        }
        if last_look.elapsed() > INTERVAL {
            back_up_if_due(&app, Reason::Play)?;
            last_look = Instant::now();
        }
    }
    Ok(Report::default())
}

fn answer(app: &mut App, line: &[u8]) -> Value {
    match serde_json::from_slice::<Value>(line) {
        Err(error) => json!({"error": format!("That line is not JSON: {error}.")}),
        Ok(query) if query.get("query").is_some() && query.get("command").is_none() => {
            match Query::try_from(query).and_then(|query| app.ask(query)) {
                Ok(view) => json!({"ok": json!(view)["view"]}),
                Err(error) => json!({"error": error.to_string()}),
            }
        }
        Ok(command) => json!(app.send(command)),
    }
}
