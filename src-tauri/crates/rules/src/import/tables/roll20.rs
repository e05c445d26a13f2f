//! The chat commands in which Roll20's tables are passed on:
//! `!import-table --Name --show`, then `!import-table-item --Name --Words --Weight --Picture`.

use std::collections::HashMap;

use regex_lite::Captures;

use super::draft::{Draft, Entry, Part};
use super::markup::swap;

const COMMAND: &str = "!import-table";

pub(super) fn is_export(listing: &[&str]) -> bool {
    listing.iter().any(|line| line.trim_start().starts_with(COMMAND))
}

pub(super) fn read(listing: &[&str]) -> Vec<Draft> {
    let (mut drafts, mut places): (Vec<Draft>, _) = (Vec::new(), HashMap::new());
    for (number, line) in (1..).zip(listing) {
        let fields: Vec<&str> = line.split(" --").map(str::trim).collect();
        let [command, name, rest @ ..] = &fields[..] else { continue };
        let Some(is_item @ ("" | "-item")) = command.strip_prefix(COMMAND) else { continue };
        let place = *places.entry(*name).or_insert_with(|| {
            let mut draft = Draft::default();
            draft.caption.title = Some((number, words(name)));
            drafts.push(draft);
            drafts.len() - 1
        });
        let draft = &mut drafts[place];
        if is_item.is_empty() {
            draft.caption.headings.push(number);
            continue;
        }
        // The words may hold " --" themselves, so the weight is found from the end.
        let weight = |field: &&str| field.parse::<u32>().is_ok();
        let end = rest.iter().rposition(weight).filter(|&end| end > 0 && end + 2 >= rest.len());
        let weight = end.and_then(|end| rest[end].parse::<f64>().ok());
        match weight {
            Some(0.0) => {
                let said = format!("Line {number} has a weight of 0, and was left out.");
                draft.doubt(Some(number), said);
                continue;
            }
            None => {
                draft.doubt(Some(number), format!("Line {number} has no weight, so 1 is used."))
            }
            Some(_) => {}
        }
        let said = rest[..end.unwrap_or(rest.len())].join(" --");
        let entry = Entry::new(None, Part::new(number, words(said.trim_end_matches([' ', '-']))));
        draft.entries.push(Entry { weight: weight.or(Some(1.0)), ..entry });
    }
    drafts
}

/// `<%%91%%>` is a character by its number, `[[1t[Name]]]` a roll on a table, and `[[1d4]]` dice.
fn words(field: &str) -> String {
    let mut text = field.to_owned();
    if text.contains(['<', '[']) {
        swap(&mut text, pattern!(r"<%%(\d+)%%>"), |found: &Captures| {
            let letter = found[1].parse().ok().and_then(char::from_u32);
            letter.filter(|letter| !letter.is_control()).unwrap_or(' ').to_string()
        });
        let inline = pattern!(r"\[\[ *(?:1?t\[([^\[\]]+)\]|([^\[\]]+?)) *\]\]");
        swap(&mut text, inline, |found: &Captures| match found.get(1) {
            Some(table) => format!("[[{}]]", table.as_str()),
            None => found[2].to_owned(),
        });
    }
    text
}
