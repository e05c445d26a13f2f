//! Pipe tables among prose.

use super::grid::{self, Cells};
use super::{Draft, Line, die, list, markup, within_limit};
use crate::Refusal;

/// A table may stand in a quotation or in one of Obsidian's callouts.
fn unquoted(line: &str) -> &str {
    line.trim_start_matches(['>', ' ', '\t']).trim_end()
}

/// The `|---|:-:|` under a header.
fn is_rule(line: &str) -> bool {
    let line = unquoted(line);
    line.contains('|') && line.contains('-') && line.chars().all(|c| "|-:+ \t".contains(c))
}

pub(super) fn has_table(lines: &[Line]) -> bool {
    lines.iter().any(|(_, line)| is_rule(line))
}

/// The words of a heading, or of a caption: a line all in bold, or one that starts "Table:".
pub(super) fn title(line: &str) -> Option<String> {
    let line = line.trim();
    let heading = line.trim_start_matches('#');
    let bold = line.trim_end_matches(':').strip_prefix("**").and_then(|l| l.strip_suffix("**"));
    let words = if heading.len() < line.len() && heading.starts_with(char::is_whitespace) {
        heading.trim_end_matches('#')
    } else {
        bold.filter(|words| !words.contains("**")).or(line.starts_with("Table:").then_some(line))?
    };
    let words = markup::markdown(words).replace("[[?", "[[");
    Some(pattern!(r"^Table\s*[\d.]*\s*[-–—:]\s*").replace(&words, "").into())
}

pub(super) fn read(lines: &[Line]) -> Result<Vec<Draft>, Refusal> {
    let (mut drafts, mut heading, mut rows) = (Vec::new(), None, 0);
    let mut rest = lines;
    while let Some(rule) = rest.iter().position(|(_, line)| is_rule(line)) {
        let has_pipe = |(_, line): &&Line| line.contains('|');
        let start = rule - rest[..rule].iter().rev().take(1).filter(has_pipe).count();
        let end = rule + 1 + body(&rest[rule + 1..]);
        let prose = &rest[..start];
        drafts.extend(list::read(prose, true)?);
        heading = last_title(prose).or(heading);

        rows += end - rule - 1;
        within_limit(rows / 2)?;
        let table = rest[start..end].iter().filter(|(_, line)| !is_rule(line));
        let table = table.map(|&(number, line)| (number, cells(line))).collect::<Vec<Cells>>();
        rest = &rest[end..];
        let below = rest.iter().map(|(_, line)| unquoted(line)).find(|line| !line.is_empty());
        for mut draft in grid::read(table, start < rule)? {
            if let Some((die, name)) = heading.as_deref().map(die::in_title) {
                draft.title = draft.title.or(Some(name).filter(|name| !name.is_empty()));
                draft.die = draft.die.or(die);
            }
            draft.id = below.and_then(|line| line.strip_prefix('^')).map(String::from);
            drafts.push(draft);
        }
    }
    drafts.extend(list::read(rest, true)?);
    Ok(drafts)
}

/// How many lines the rows take. Blank lines do not end them, but another table's header does.
fn body(lines: &[Line]) -> usize {
    let mut length = 0;
    for (place, (_, line)) in lines.iter().enumerate() {
        let line = unquoted(line);
        let is_header = || {
            let under_rule = place > 0 && lines.get(place - 1).is_some_and(|(_, l)| is_rule(l));
            let is_row = cells(line).iter().any(|cell| super::Key::whole(cell).is_some());
            lines.get(place + 1).is_some_and(|(_, next)| is_rule(next)) && !(under_rule || is_row)
        };
        match line {
            "" => {}
            _ if !line.contains('|') || (place > length && !line.starts_with('|')) => break,
            _ if is_header() => break,
            _ => length = place + 1,
        }
    }
    length
}

fn last_title(prose: &[Line]) -> Option<String> {
    let underlined = |place: usize| {
        let under = prose.get(place + 1)?.1.trim();
        let words = prose.get(place)?.1.trim();
        let is_line = under.len() > 2 && under.chars().all(|c| c == '=' || c == '-');
        (is_line && !words.is_empty() && !words.contains(':')).then(|| markup::markdown(words))
    };
    let mut places = prose.iter().enumerate().rev();
    let titled = places.find_map(|(place, (_, line))| title(unquoted(line)).or(underlined(place)));
    // With no heading, a short line by itself is the title.
    let mut written = prose.iter().map(|(_, line)| line.trim()).filter(|line| !line.is_empty());
    let alone = written.next().filter(|line| {
        written.next().is_none()
            && line.len() < 60
            && !line.ends_with('.')
            && !line.starts_with('^')
    });
    titled.or(alone.map(|line| markup::markdown(line.trim_end_matches(':'))))
}

/// A pipe does not end a cell if it is escaped, or inside a `[[link|label]]`.
fn cells(line: &str) -> Vec<String> {
    let line = unquoted(line);
    let mut cells: Vec<String> = Vec::new();
    for part in line.strip_prefix('|').unwrap_or(line).split('|') {
        let in_link = |cell: &str| cell.rfind("[[") > cell.rfind("]]") && part.contains("]]");
        match cells.last_mut() {
            Some(cell) if cell.ends_with('\\') || in_link(cell) => {
                cell.truncate(cell.trim_end_matches('\\').len());
                cell.extend(["|", part]);
            }
            _ => cells.push(part.to_owned()),
        }
    }
    cells.iter().map(|cell| markup::markdown(cell)).collect()
}
