//! Numbered lists, bullet lists and bare lines, typed or pasted from a PDF.

use super::key::Key;
use super::{Draft, Entry, Line, die, left_out, markdown, markup, quoted, within_limit};
use crate::Refusal;

/// What stands between a key and its words. Of two that are as common, the later one is the list's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Style {
    Space,
    Mark,
    /// The key has a line to itself.
    Alone,
}

/// A line that is not blank.
#[derive(Debug, Clone)]
struct Item<'a> {
    number: usize,
    /// Without its bullet.
    text: &'a str,
    indent: usize,
    bullet: bool,
    after_blank: bool,
    /// The number that it starts with, which may be a key, and the words after that.
    start: Option<(Key, Style, &'a str)>,
}

/// The lines under one heading.
#[derive(Default)]
struct Section<'a> {
    title: Option<String>,
    text: String,
    items: Vec<Item<'a>>,
}

/// Among prose, only lists are read: there, bare lines are paragraphs.
pub(super) fn read(lines: &[Line], among_prose: bool) -> Result<Vec<Draft>, Refusal> {
    let sections = sections(lines);
    let has_lists =
        sections.iter().any(|s| is_numbered(&s.items) || s.items.iter().any(|i| i.bullet));
    let mut drafts = Vec::new();
    for Section { title, text, items } in sections {
        let names_die = title.as_deref().is_some_and(|title| die::in_title(title).0.is_some());
        let is_short = |item: &Item| item.text.len() < 60 && !item.text.contains('|');
        let looks_like_rows = items.len() > 2 && items.iter().all(is_short) && !among_prose;
        let mut found = if is_numbered(&items) {
            numbered(&items)
        } else if items.iter().any(|item| item.bullet) {
            bulleted(&items)
        } else if !(among_prose || has_lists) || names_die || looks_like_rows {
            within_limit(items.len().saturating_sub(1))?;
            vec![bare(&items, title.is_some())]
        } else {
            continue;
        };
        within_limit(found.iter().map(Draft::rows).sum())?;
        let several = found.len() > 1;
        for mut draft in found.drain(..) {
            let own = draft.title.take();
            let own_die = own.as_deref().and_then(|own| die::in_title(own).0);
            let name = if several { own.clone().or(title.clone()) } else { title.clone().or(own) };
            let (die, name) = die::in_title(name.as_deref().unwrap_or_default());
            draft.title =
                Some(name.trim_end_matches(':').to_owned()).filter(|name| !name.is_empty());
            draft.die = own_die.or(die);
            draft.text = format!("{text}\n{}", draft.text).trim().to_owned();
            if among_prose && draft.die.is_none() && draft.entries.iter().all(is_one_total) {
                let line = items.iter().find(|item| item.bullet || item.start.is_some());
                let line = line.map_or(0, |item| item.number);
                let said = format!("The list at line {line} names no die, and was left out.");
                draft = Draft { guesses: vec![said], ..Draft::default() };
            }
            draft.entries.iter_mut().for_each(describe);
            drafts.push(draft);
        }
    }
    Ok(drafts)
}

fn is_one_total(entry: &Entry) -> bool {
    entry.key.as_ref().is_none_or(|key| key.low() == key.high())
}

/// A bold start, or whatever comes before `###`, is a row's name.
fn describe(entry: &mut Entry) {
    let typed = std::mem::take(&mut entry.words);
    let bold = typed.strip_prefix("**").and_then(|rest| rest.split_once("**"));
    let bold = bold.filter(|(_, rest)| !rest.trim_start().starts_with(char::is_lowercase));
    let (words, detail) = typed.split_once("###").or(bold).unwrap_or((&typed, ""));
    entry.words = markup::markdown(words);
    entry.detail = markup::markdown(detail.trim_start_matches([':', '.', ' ', '–', '—']));
}

fn sections<'a>(lines: &[Line<'a>]) -> Vec<Section<'a>> {
    let is_fence = |(_, line): &Line| line.trim_end() == "---";
    let front_matter = lines.first().filter(|line| line.0 == 1 && is_fence(line));
    let front_matter = front_matter.and_then(|_| lines.iter().skip(1).position(is_fence));
    let (mut done, mut open, mut after_blank) = (Vec::new(), Section::default(), true);
    for &(number, line) in lines.iter().skip(front_matter.map_or(0, |length| length + 2)) {
        let text = line.trim();
        let is_ruled = text.len() > 2 && text.chars().all(|c| "-=*_".contains(c));
        let is_id = text.starts_with('^') && !text.contains(' ');
        if text.is_empty() || is_ruled || is_id {
            after_blank = true;
            continue;
        }
        let item = Item::new(number, line, std::mem::take(&mut after_blank));
        let awaits_words = open.items.last().is_some_and(|last| last.style() == Some(Style::Alone));
        let heading = markdown::title(text).filter(|title| {
            text.starts_with('#') || !(awaits_words || Key::whole(title).is_some())
        });
        let is_under_die = match &open.items[..] {
            [only] => !item.after_blank && die::in_title(only.text).0.is_some(),
            _ => false,
        };
        match heading {
            Some(words) if is_under_die && text.starts_with("###") => {
                open.title = open.items.pop().map(|item| item.text.to_owned());
                open.text = words.split("\\n").map(str::trim).collect::<Vec<_>>().join("\n");
            }
            Some(title) => {
                let next = Section { title: Some(title), ..Section::default() };
                done.push(std::mem::replace(&mut open, next));
            }
            None if item.after_blank && !open.items.is_empty() && item.names_a_die() => {
                done.push(std::mem::take(&mut open));
                open.items.push(item);
            }
            None => open.items.push(item),
        }
    }
    done.push(open);
    done.retain(|section| !section.items.is_empty());
    done
}

impl<'a> Item<'a> {
    fn new(number: usize, line: &'a str, after_blank: bool) -> Self {
        let text = line.trim();
        let bullet = text.strip_prefix(['-', '*', '+', '–']).filter(|r| r.starts_with([' ', '\t']));
        let bullet = bullet.or_else(|| text.strip_prefix(['•', '◦', '▪', '●', '·', '‣']));
        let text = bullet.unwrap_or(text).trim_start();
        let indent = line.len() - line.trim_start().len();
        Self { number, text, indent, bullet: bullet.is_some(), after_blank, start: start(text) }
    }

    fn key(&self) -> Option<&Key> {
        self.start.as_ref().map(|start| &start.0)
    }

    fn style(&self) -> Option<Style> {
        self.start.as_ref().map(|start| start.1)
    }

    fn is_lower_case(&self) -> bool {
        self.start.as_ref().is_some_and(|start| start.2.starts_with(char::is_lowercase))
    }

    /// "d6 Weather" is a title, but "2d4 wolves" and "d6 wolves" may well be rows.
    fn names_a_die(&self) -> bool {
        if self.bullet || !(self.text.starts_with(['d', 'D']) || self.text.ends_with(')')) {
            return false;
        }
        let (die, name) = die::in_title(self.text);
        die.is_some() && self.start.is_none() && !name.starts_with(char::is_lowercase)
    }
}

fn start(text: &str) -> Option<(Key, Style, &str)> {
    let opened = text.trim_start_matches(['*', '(', '[', '#']);
    let (key, rest) = Key::start(opened)?;
    let rest = if text.starts_with('*') { rest.trim_start_matches('*') } else { rest };
    let dashed = [" - ", " – ", " — ", " = ", "- "].iter().find_map(|dash| rest.strip_prefix(dash));
    let marked = rest.strip_prefix(['.', ')', ':', ']', '\t', '—']);
    // Neither "1.5 tons" nor "12:30 sharp" starts with a key.
    let marked =
        marked.filter(|words| rest.starts_with('\t') || !words.starts_with(char::is_numeric));
    let (style, words) = match dashed.or(marked) {
        Some(words) if text.starts_with('*') => (Style::Mark, words.trim_start_matches('*')),
        Some(words) => (Style::Mark, words),
        None if rest.is_empty() || rest.starts_with(' ') => (Style::Space, rest),
        None => return None,
    };
    Some((key, if words.trim().is_empty() { Style::Alone } else { style }, words.trim()))
}

fn usual_style(items: &[Item]) -> Style {
    let uses = |style: &Style| items.iter().filter(|item| item.style() == Some(*style)).count();
    [Style::Space, Style::Mark, Style::Alone].into_iter().max_by_key(uses).unwrap_or(Style::Space)
}

/// Whether the numbers are keys, and not the start of results such as "3 goblins".
fn is_numbered(items: &[Item]) -> bool {
    let style = usual_style(items);
    let styled = items.iter().filter(|item| item.style() == Some(style));
    let mut keys: Vec<&Key> = styled.filter_map(Item::key).collect();
    keys.sort_by_key(|key| key.low());
    let Some(first) = keys.first() else { return false };
    let most = keys.len() * 2 > items.len();
    let following = keys.windows(2).filter(|two| two[1].follows(two[0])).count();
    let runs_on = following > 0 && following * 2 + 1 >= keys.len();
    let has_ranges = keys.iter().filter(|key| key.low() < key.high()).count() * 2 >= keys.len();
    let under_die = items.first().is_some_and(|item| die::in_title(item.text).0.is_some());
    match style {
        Style::Mark => keys.len() > 1 || items.len() < 3,
        Style::Alone => keys.len() < items.len() && keys.len() > 1 && (runs_on || has_ranges),
        Style::Space if first.low() <= 1 && (runs_on || (most && keys.len() > 2)) => true,
        Style::Space => {
            (most && (runs_on || has_ranges || under_die)) || (runs_on && keys.len() > 4)
        }
    }
}

fn join(words: &mut String, more: &str) {
    let is_broken = words.strip_suffix('-').is_some_and(|w| w.ends_with(char::is_alphabetic));
    words.extend([if is_broken || words.is_empty() { "" } else { " " }, more]);
}

/// A draft whose title and text are the lines above its first row.
fn introduced(lines: &[&Item]) -> Draft {
    let names_die = lines.iter().rposition(|item| die::in_title(item.text).0.is_some());
    let is_title = |item: &&Item| item.text.chars().count() <= 80;
    let title = names_die.or(lines.first().copied().filter(is_title).map(|_| 0));
    let mut words: Vec<String> = lines.iter().map(|item| markup::markdown(item.text)).collect();
    let mut title = title.map(|place| words.remove(place));
    // Over a column header such as "d6 Result" stands the real title.
    if let Some((Some(die), name)) = title.as_deref().map(die::in_title)
        && !words.is_empty()
        && (names_die > Some(0) || name.is_empty())
        && words[0].chars().count() <= 80
    {
        title = Some(format!("{die} {}", words.remove(0)));
    }
    Draft { title, text: words.join("\n"), ..Draft::default() }
}

fn numbered(items: &[Item]) -> Vec<Draft> {
    let style = usual_style(items);
    let starts: Vec<&Item> = items.iter().filter(|item| item.start.is_some()).collect();
    let capitals = starts.iter().filter(|item| item.is_lower_case()).count() * 2 < starts.len();
    let (mut drafts, mut loose): (Vec<Draft>, Vec<&Item>) = (Vec::new(), Vec::new());
    // A list inside a row is indented further than the first row.
    let margin = starts.first().map_or(0, |first| first.indent);
    let (mut seen, mut indent) = (0, 0);
    for item in items {
        seen += item.start.iter().count();
        let ahead = starts.get(seen..).unwrap_or_default();
        let ahead = &ahead[..ahead.len().min(3)];
        let last = drafts.last().and_then(|draft| draft.entries.last());
        let is_odd = item.style() != Some(style) || (capitals && item.is_lower_case());
        let next = ahead.first().and_then(|next| Some((next.key()?, next.number)));
        let leads_on = |key: &Key| next.is_some_and(|(next, _)| next.follows(key));
        let is_row = |key: &Key| match last.and_then(|last| last.key.as_ref()) {
            None => item.style() == Some(style) || leads_on(key),
            Some(_) if item.indent > margin + 2 => false,
            Some(last) => {
                let comes_later = ahead.iter().filter_map(|i| i.key()).any(|k| k.follows(last));
                let is_near = (key.low() - last.high()).abs() <= 3;
                match key.follows(last) {
                    true => !(is_odd && comes_later),
                    false if is_odd => !comes_later && (leads_on(key) || key.low() < key.high()),
                    false => style == Style::Mark || is_near || leads_on(key) || !comes_later,
                }
            }
        };
        if let Some((key, _, words)) = item.start.as_ref().filter(|start| is_row(&start.0)) {
            let first = drafts.last().and_then(|draft| draft.entries.first()?.key.as_ref());
            let before = last.and_then(|last| last.key.as_ref());
            let restarts = first.zip(before).is_none_or(|(first, before)| {
                key.low() <= first.low().max(1)
                    && before.high() > first.high()
                    && !key.follows(before)
            });
            if restarts {
                let mut draft = introduced(&std::mem::take(&mut loose));
                if !drafts.is_empty() && draft.title.is_none() {
                    let line = item.number;
                    draft
                        .guesses
                        .push(format!("The rolls start again at line {line}, as a new table."));
                }
                drafts.push(draft);
            }
            let Some(draft) = drafts.last_mut() else { continue };
            draft.guesses.extend(loose.drain(..).map(|item| left_out(item.number, item.text)));
            let entry =
                Entry { key: Some(key.clone()), words: (*words).into(), ..Entry::default() };
            draft.entries.push(entry);
            indent = item.indent;
            continue;
        }
        let heads_next = next.zip(last.and_then(|last| last.key.as_ref())).is_some_and(
            |((next, line), last)| {
                line == item.number + 1
                    && next.low() <= 2
                    && next.low() < last.high()
                    && die::in_title(item.text).0.is_some()
            },
        );
        let awaited = last.is_some_and(|last| last.words.is_empty());
        let is_apart =
            (item.after_blank && item.indent <= indent) || !loose.is_empty() || heads_next;
        let is_page_number = item.style() == Some(Style::Alone);
        match drafts.last_mut().filter(|_| awaited || !(is_apart || is_page_number)) {
            Some(draft) => {
                if item.start.is_some() && !awaited {
                    let (line, words) = (item.number, quoted(item.text));
                    draft.guesses.push(format!("Line {line}, {words}, joins the row above."));
                }
                if let Some(entry) = draft.entries.last_mut() {
                    join(&mut entry.words, item.text);
                }
            }
            None => loose.push(item),
        }
    }
    if let Some(draft) = drafts.last_mut() {
        draft.guesses.extend(loose.iter().map(|item| left_out(item.number, item.text)));
    }
    // Markdown lets every line of a list be numbered 1.
    for draft in &mut drafts {
        if draft.entries.iter().all(|entry| entry.key == Some(Key::of(1, 1))) {
            draft.entries.iter_mut().for_each(|entry| entry.key = None);
        }
    }
    drafts
}

fn bulleted(items: &[Item]) -> Vec<Draft> {
    let outermost = items.iter().filter(|item| item.bullet).map(|item| item.indent).min();
    let (mut drafts, mut loose): (Vec<Draft>, Vec<&Item>) = (Vec::new(), Vec::new());
    for item in items {
        let is_outer = Some(item.indent) <= outermost.map(|indent| indent + 1);
        if item.bullet && is_outer {
            if drafts.is_empty() || !loose.is_empty() {
                drafts.push(introduced(&std::mem::take(&mut loose)));
            }
            if let Some(draft) = drafts.last_mut() {
                draft.entries.push(Entry { words: item.text.into(), ..Entry::default() });
            }
            continue;
        }
        let is_apart = is_outer && (item.after_blank || item.text.ends_with(':'));
        match drafts.last_mut().and_then(|draft| draft.entries.last_mut()) {
            Some(entry) if !is_apart && loose.is_empty() => join(&mut entry.words, item.text),
            _ => loose.push(item),
        }
    }
    if let Some(draft) = drafts.last_mut() {
        draft.guesses.extend(loose.iter().map(|item| left_out(item.number, item.text)));
    }
    drafts
}

fn bare(items: &[Item], has_heading: bool) -> Draft {
    let is_title = |first: &Item, rows: &[Item]| {
        let die = die::in_title(first.text).0;
        let fits = die.is_some_and(|die| die.trim_start_matches('1') == format!("d{}", rows.len()));
        let stands_apart =
            rows.iter().map(|row| row.after_blank).eq((0..rows.len()).map(|n| n == 0));
        let introduces = first.text.ends_with(':') || (stands_apart && rows.len() > 1);
        fits || first.names_a_die() || (introduces && !has_heading)
    };
    let (mut draft, rows) = match items.split_first() {
        Some((first, rows)) if !rows.is_empty() && is_title(first, rows) => {
            (introduced(&[first]), rows)
        }
        _ => (Draft::default(), items),
    };
    let entries = rows.iter().map(|row| Entry { words: row.text.into(), ..Entry::default() });
    draft.entries = entries.collect();
    let is_wrapped = |two: &&[Item]| {
        let is_open = two[0].text.len() > 40 && !two[0].text.ends_with(['.', '!', '?']);
        is_open
            && two[0].text.starts_with(char::is_uppercase)
            && two[1].text.starts_with(char::is_lowercase)
    };
    if let Some([_, second]) = rows.windows(2).find(is_wrapped) {
        let (line, words) = (second.number, quoted(second.text));
        draft.guesses.push(format!(
            "Each line is a row, even line {line}, {words}. Number the rows to join lines."
        ));
    }
    let is_like_key = |row: &&Item| row.key().is_some_and(|key| key.low() < key.high());
    let counted = rows.iter().filter(|row| row.start.is_some()).count();
    let doubtful =
        rows.iter().find(is_like_key).or(rows.first().filter(|_| counted * 2 > rows.len()));
    if let Some(row) = doubtful {
        let words = quoted(row.text);
        draft.guesses.push(format!(
            "The numbers do not run in order, so those such as {words} were read as words."
        ));
    }
    draft
}
