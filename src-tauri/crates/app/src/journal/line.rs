//! A line that the GM writes in the log.

use divemaster_rules::core::log::{Event, Line};
use divemaster_rules::core::markdown::{self, Directory, Link, Target};
use divemaster_rules::core::text;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::links::link_names;
use crate::context::Action;
use crate::error::Result;

const LONGEST_LINE: usize = 2_000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum LogCommand {
    #[serde(rename = "log.write")]
    Write { text: String, secret: Option<bool> },
}

impl LogCommand {
    pub(crate) fn run(&self, action: &mut Action) -> Result<()> {
        let Self::Write { text, secret } = self;
        let typed = text::note("The line", text)?.split_whitespace().collect::<Vec<_>>().join(" ");
        if typed.is_empty() {
            refuse!("The line is empty. Write what happened.");
        } else if typed.chars().count() > LONGEST_LINE {
            refuse!("A line holds at most {LONGEST_LINE} characters. Put the rest in a note.");
        }
        let source = markdown::paragraph(&typed);
        let directory = Directory::new(&link_names(action.records, action.pack)?);
        let nodes = markdown::parse(&source, &directory);
        let links = Link::all_in(&nodes);
        let marine = links.iter().find_map(|link| match link.target {
            Target::Marine(id) => Some(id),
            _ => None,
        });
        let event = Event::Written { source, secret: *secret == Some(true) };
        action.tape.log.push(Line { links, ..Line::of(&event, marine, markdown::words(&nodes)) });
        Ok(())
    }
}
