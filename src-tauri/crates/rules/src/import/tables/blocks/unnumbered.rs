//! Lists with no rolls: monsters' cards, bullets and bare lines.

use super::cut::{Cut, Shape, end_of_list, rows};
use crate::import::tables::headings::{die_in_title, is_plain_header};
use crate::import::tables::line::Line;

/// How far above its first number a card's name may stand.
const REACH: usize = 3;

/// A name with lines such as "HP: 8" under it.
pub(super) fn cards<'a>(lines: &'a [Line<'a>]) -> Vec<Cut<'a>> {
    let stats: Vec<Option<String>> = lines.iter().map(Line::stat).collect();
    let is_name = |&place: &usize| {
        let line = &lines[place];
        let is_plain = line.is_title() && !line.text.contains(':') && line.start.is_none();
        // "Slow and hungry" is a description with no full stop.
        let last_word = line.text.split(' ').skip(2).last().filter(|_| place > 0);
        let is_phrase = last_word.is_some_and(|word| word.starts_with(char::is_lowercase));
        stats[place].is_none() && (line.heading.is_some() || (is_plain && !is_phrase))
    };
    let names: Vec<usize> = (0..lines.len()).filter(is_name).collect();
    let mut runs: Vec<(Vec<usize>, usize)> = Vec::new();
    for (&name, &next) in names.iter().zip(names.iter().skip(1).chain([&lines.len()])) {
        let is_title = |&place: &usize| lines[place].text.ends_with(':');
        let end = (name + 1..next).find(is_title).unwrap_or(next);
        let labels: Vec<&str> = stats[name..end].iter().flatten().map(String::as_str).collect();
        let has_hp = labels.iter().any(|label| ["hp", "hit points", "health"].contains(label));
        // "Nothing" over "1d6 damage" is more likely two rows.
        let is_labeled = |place: usize| !lines[place].text.starts_with(char::is_numeric);
        let first = (name + 1..end).take(REACH).find(|&place| stats[place].is_some());
        let is_card = first.is_some_and(|first| match is_labeled(first) {
            true => has_hp || (first == name + 1 && lines[first].text.contains(':')),
            false => has_hp && labels.len() > 1,
        });
        match runs.last_mut() {
            _ if !is_card => {}
            Some((starts, last)) if *last == name => {
                starts.push(name);
                *last = end;
            }
            _ => runs.push((vec![name], end)),
        }
    }
    let cut = |(starts, end): (Vec<usize>, usize)| {
        Cut::new(starts[0]..end, Shape::Cards(rows(lines, &starts, end)))
    };
    runs.into_iter().map(cut).collect()
}

pub(super) fn bullets<'a>(lines: &'a [Line<'a>]) -> Vec<Cut<'a>> {
    let mut lists: Vec<Vec<usize>> = Vec::new();
    // The indent of the open list's bullets.
    let mut margin = None;
    for (place, line) in lines.iter().enumerate() {
        let is_outer = margin.is_none_or(|margin| line.indent <= margin + 1);
        let breaks = line.after_blank || line.text.ends_with(':') || line.names_a_die();
        if line.bullet && is_outer {
            match lists.last_mut().filter(|_| margin.is_some()) {
                Some(list) => list.push(place),
                None => lists.push(vec![place]),
            }
            margin = Some(line.indent);
        } else if line.heading.is_some() || (is_outer && breaks) {
            margin = None;
        }
    }
    let each = lists.iter().enumerate().map(|(place, starts)| {
        let limit = lists.get(place + 1).map_or(lines.len(), |next| next[0]);
        let end = end_of_list(lines, starts, limit);
        Cut::new(starts[0]..end, Shape::Bullets(rows(lines, starts, end)))
    });
    each.collect()
}

/// What is around a stretch of lines.
#[derive(Clone, Copy)]
pub(super) struct Page {
    /// Nothing else in the text is a list or a table.
    pub is_alone: bool,
    pub has_tables: bool,
    /// No list or table comes after it, so its last lines are nobody's caption.
    pub is_last: bool,
}

/// Beside other lists, bare lines are paragraphs unless they show otherwise.
pub(super) fn bare<'a>(lines: &'a [Line<'a>], page: Page) -> Vec<Cut<'a>> {
    let opens = |line: &Line| {
        let is_title = line.names_a_die() || (line.text.ends_with(':') && line.is_short());
        line.heading.is_some() || (line.after_blank && is_title)
    };
    let (mut cuts, mut from) = (Vec::new(), 0);
    for section in lines.chunk_by(|_, next| !opens(next)) {
        let is_headed = section[0].heading.is_some();
        let titles = usize::from(is_headed || has_title(section));
        let (start, rows) = (from + titles, &section[titles..]);
        from += section.len();

        let title = section[0].heading.as_deref().unwrap_or(section[0].text);
        let die = die_in_title(title).0.filter(|_| titles > 0);
        let is_caption = from == lines.len() && !page.is_last;
        let are_short = rows.len() > 2 && rows.iter().all(|row| row.text.len() < 60);
        let is_table = match &die {
            _ if page.is_alone => true,
            Some(die) if is_caption => rows.len() > 2 && has_faces(die, rows.len()),
            Some(_) => true,
            None => {
                are_short && !page.has_tables && !is_caption && (titles > 0 || rows[0].number == 1)
            }
        };
        if is_table && !rows.is_empty() {
            cuts.push(Cut::new(start..from, Shape::Bare(rows)));
        }
    }
    cuts
}

fn has_faces(die: &str, faces: usize) -> bool {
    die.trim_start_matches('1') == format!("d{faces}")
}

fn has_title(section: &[Line]) -> bool {
    let [first, rows @ ..] = section else { return false };
    let fits = die_in_title(first.text).0.is_some_and(|die| has_faces(&die, rows.len()));
    let stands_apart = rows.iter().map(|row| row.after_blank).eq((0..rows.len()).map(|n| n == 0));
    let introduces = first.text.ends_with(':') || (stands_apart && rows.len() > 1);
    !rows.is_empty() && (fits || introduces || first.names_a_die() || is_plain_header(first.text))
}
