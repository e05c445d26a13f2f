//! The rows of a list: which lines are wrapped from the one above, and which hold several rows.

use crate::content::table::{MOST_ROWS, plain_die};
use crate::import::tables::draft::{Draft, Entry, Part, quoted};
use crate::import::tables::key::Key;
use crate::import::tables::line::{self, Line, Style};

/// A line that was wrapped for lack of room is no shorter than this.
const FULL_LINE: usize = 30;

pub(super) fn numbered(rows: &[&[Line]], draft: &mut Draft) {
    add_rows(rows, draft, |line| match &line.start {
        Some(start) => (Some(start.key.clone()), start.words),
        None => (None, line.text),
    });
    let is_dashed =
        |row: &[Line]| Key::start(row[0].text).is_some_and(|(_, r)| r.starts_with("- "));
    if let [first, second, ..] = rows
        && is_dashed(first)
        && !is_dashed(second)
        && let Some(key) = draft.entries.first_mut().and_then(|entry| entry.key.as_mut())
    {
        key.or_less = true;
    }
    // Markdown lets every line of a list be numbered 1.
    if rows.len() > 1 && draft.keys().all(|key| *key == Key::of(1, 1)) {
        draft.entries.iter_mut().for_each(|entry| entry.key = None);
    }
    let Some(style) = rows.first().and_then(|row| row[0].style()) else { return };
    if style == Style::Mark {
        part_run_together(draft);
    }
    part_halves(draft, style);
}

pub(super) fn bullets(rows: &[&[Line]], draft: &mut Draft) {
    add_rows(rows, draft, |line| (None, line.text));
    read_percentages(draft);
}

pub(super) fn cards(rows: &[&[Line]], draft: &mut Draft) {
    for row in rows {
        let name = row[0].heading.as_deref().unwrap_or(row[0].text);
        let mut entry = Entry::new(None, Part::new(row[0].number, name));
        let detail = |line: &Line| Part { detail: line.text.into(), ..Part::new(line.number, "") };
        entry.parts.extend(row[1..].iter().map(detail));
        draft.entries.push(entry);
    }
}

pub(super) fn bare(lines: &[Line], draft: &mut Draft) {
    let entries = lines.iter().map(|line| Entry::new(None, Part::new(line.number, line.text)));
    draft.entries = entries.collect();
    read_percentages(draft);
    let is_wrapped = |two: &&[Line]| {
        let is_open = two[0].text.len() > 40 && !two[0].text.ends_with(['.', '!', '?']);
        is_open
            && two[0].text.starts_with(char::is_uppercase)
            && two[1].text.starts_with(char::is_lowercase)
    };
    if let Some([_, second]) = lines.windows(2).find(is_wrapped) {
        let (line, words) = (second.number, quoted(second.text));
        let said = format!(
            "Each line is a row, even line {line}, {words}. Number the rows to join lines."
        );
        draft.doubt(Some(line), said);
    }
    let is_like_key =
        |line: &&Line| line.key().is_some_and(Key::is_range) || line.style() == Some(Style::Mark);
    let mut counted = lines.iter().filter(|line| line.start.is_some());
    let are_most = counted.clone().count() * 2 > lines.len();
    if let Some(line) = lines.iter().find(is_like_key).or(counted.next().filter(|_| are_most)) {
        let words = quoted(line.text);
        let said = format!(
            "The numbers do not run in order, so those such as {words} were read as words."
        );
        draft.doubt(Some(line.number), said);
    }
}

/// A line under a row joins it, unless it stands apart or is a page's number or header.
fn add_rows<'a>(
    rows: &[&[Line<'a>]],
    draft: &mut Draft,
    first: impl Fn(&Line<'a>) -> (Option<Key>, &'a str),
) {
    let most_are_wrapped = rows.iter().filter(|row| row.len() > 1).count() * 2 > rows.len();
    let all_are_described = rows.len() > 2 && rows.iter().rev().skip(1).all(|row| row.len() > 1);
    // A name on a line of its own, with sentences under it.
    let is_named = |row: &&[Line<'a>]| {
        let is_name =
            |words: &str| (1..FULL_LINE).contains(&words.len()) && !words.ends_with([',', '-']);
        row.get(1).is_none_or(|next| {
            is_name(first(&row[0]).1) && next.text.starts_with(char::is_uppercase)
        })
    };
    let are_named = most_are_wrapped && rows.iter().all(is_named);
    for row in rows {
        let (key, words) = first(&row[0]);
        let mut entry = Entry::new(key, Part::new(row[0].number, words));
        for (place, [above, line]) in row.array_windows().enumerate() {
            let is_awaited = place == 0 && words.is_empty();
            let is_inside = line.indent > row[0].indent + 1;
            let is_stat = line.stat().is_some();
            let is_apart = line.after_blank && !(is_inside || is_stat || all_are_described);
            if !is_awaited && (is_apart || line.heading.is_some()) {
                break;
            }
            if !is_awaited && (line.style() == Some(Style::Alone) || line.names_a_die()) {
                continue;
            }
            let was_full = above.text.len() >= FULL_LINE && !above.text.ends_with(['.', '!', '?']);
            let is_wrapped = line.carries_on(above) || was_full || most_are_wrapped || is_inside;
            let is_sure = is_awaited || is_stat || (is_wrapped && line.start.is_none());
            if !is_sure {
                let (number, words) = (line.number, quoted(line.text));
                draft.doubt(Some(number), format!("Line {number}, {words}, joins the row above."));
            }
            let is_next_point =
                line.bullet && place > 0 && above.text.ends_with(char::is_alphanumeric);
            if let Some(last) = entry.parts.last_mut().filter(|_| is_next_point) {
                last.words.push(';');
            }
            entry.parts.push(match are_named && place == 0 {
                true => Part { detail: line.text.into(), ..Part::new(line.number, "") },
                false => Part::new(line.number, line.text),
            });
        }
        draft.entries.push(entry);
    }
}

/// Finds among `words` the row that comes after `before`: what stands before it, its key and its words.
fn next_row<'a>(words: &'a str, before: &Key, style: Style) -> Option<(&'a str, Key, &'a str)> {
    words.match_indices([' ', '\t']).find_map(|(place, _)| {
        let rest = Some(&words[place + 1..]).filter(|rest| rest.starts_with(char::is_numeric))?;
        // A key is short, and reading further for each number would take too long.
        let start = line::start(&rest[..rest.floor_char_boundary(24)])?;
        let is_alike =
            start.words.starts_with(char::is_lowercase) == words.starts_with(char::is_lowercase);
        let fits = start.key.follows(before) && start.style == style && is_alike;
        let start = fits.then(|| line::start(rest))??;
        Some((words[..place].trim_end(), start.key, start.words))
    })
}

/// "1. Dust 2. Rats 3. Mold", on one line.
fn part_run_together(draft: &mut Draft) {
    let mut entries = std::mem::take(&mut draft.entries).into_iter().peekable();
    while let Some(entry) = entries.next() {
        let next = entries.peek().and_then(|next| next.key.as_ref());
        let key = entry.key.clone().filter(|key| !next.is_some_and(|next| next.follows(key)));
        let (Some(mut key), [only]) = (key, &entry.parts[..]) else {
            draft.entries.push(entry);
            continue;
        };
        let (line, mut rest) = (only.line, only.words.as_str());
        while draft.entries.len() <= MOST_ROWS
            && let Some((words, next, after)) = next_row(rest, &key, Style::Mark)
        {
            draft.entries.push(Entry::new(Some(key), Part::new(line, words)));
            (key, rest) = (next, after);
        }
        if rest.len() < only.words.len() {
            draft.doubt(Some(line), format!("Line {line} was read as more than one row."));
        }
        draft.entries.push(Entry::new(Some(key), Part::new(line, rest)));
    }
}

/// A book prints a long table in halves, which are copied as "1 Ochre 4 Teal".
fn part_halves(draft: &mut Draft, style: Style) {
    let top = draft.caption.die.as_deref().and_then(|die| plain_die(die).ok()).map(|d| d.highest());
    let (mut from, mut parted) = (0, 0);
    while parted < 5
        && let Some(mut before) = draft.keys().last().cloned()
    {
        let rows = &draft.entries[from..];
        let found = rows.iter().map_while(|entry| {
            let [only] = &entry.parts[..] else { return None };
            let (left, key, right) = next_row(&only.words, &before, style)?;
            before = key.clone();
            Some((left.len(), Entry::new(Some(key), Part::new(only.line, right))))
        });
        let found: Vec<(usize, Entry)> = found.collect();
        if found.len() < 2
            || found.len() + 1 < rows.len()
            || top.is_some_and(|top| before.high() > top)
        {
            break;
        }
        let next = draft.entries.len();
        for (place, (length, entry)) in (from..).zip(found) {
            draft.entries[place].parts[0].words.truncate(length);
            draft.entries.push(entry);
        }
        (from, parted) = (next, parted + 1);
    }
    if parted > 0 {
        let line = draft.span()[0];
        draft.doubt(
            Some(line),
            format!("From line {line}, rows were read as standing side by side."),
        );
    }
}

/// "50% Dust" or "Dust (50%)", if every row has one and they come to 100.
fn read_percentages(draft: &mut Draft) {
    let shape =
        pattern!(r"^(\d+(?:\.\d+)?) ?%[\s:–—-]+(.+)$|^(.+?)[\s:,(–—-]+(\d+(?:\.\d+)?) ?%\)?$");
    let each = draft.entries.iter().map(|entry| {
        let words = Some(&entry.parts.first()?.words).filter(|words| words.contains('%'))?;
        let found = shape.captures(words)?;
        let share: f64 = found.get(1).or(found.get(4))?.as_str().parse().ok()?;
        (share > 0.0).then_some((share, found.get(2).or(found.get(3))?.as_str().to_owned()))
    });
    let Some(shares) = each.collect::<Option<Vec<_>>>() else { return };
    if (shares.iter().map(|(share, _)| share).sum::<f64>() - 100.0).abs() > 1.0 {
        draft.doubt(None, "The percentages do not come to 100, so they were read as words.".into());
        return;
    }
    for (entry, (share, words)) in draft.entries.iter_mut().zip(shares) {
        (entry.weight, entry.parts[0].words) = (Some(share), words);
    }
}
