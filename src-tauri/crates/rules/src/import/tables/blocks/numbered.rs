//! Numbered lists. A number starts a row if it carries on a sequence, which a quantity, a page
//! number or the start of a wrapped line does not.

use super::cut::{Cut, Shape, end_of_list, rows};
use super::lost_columns;
use crate::content::table::plain_die;
use crate::import::tables::headings::die_in_title;
use crate::import::tables::key::Key;
use crate::import::tables::line::{Line, Start, Style};

/// How many numbered lines are looked at to see how a sequence goes on.
const AHEAD: usize = 3;

enum Verdict {
    Row,
    NewList,
    Words,
}

/// A line that starts with a number.
struct Numbered<'a> {
    place: usize,
    line: &'a Line<'a>,
    start: &'a Start<'a>,
    /// How many headings, and how many titles or paragraphs, came before it.
    headings: usize,
    breaks: usize,
}

pub(super) fn find<'a>(lines: &'a [Line<'a>]) -> Vec<Cut<'a>> {
    let (mut numbered, mut headings, mut breaks) = (Vec::new(), 0, 0);
    for (place, line) in lines.iter().enumerate() {
        match &line.start {
            _ if line.heading.is_some() => headings += 1,
            Some(start) => numbered.push(Numbered { place, line, start, headings, breaks }),
            None => breaks += usize::from(line.after_blank || line.text.ends_with(':')),
        }
    }
    let mut lists: Vec<Vec<&Numbered>> = Vec::new();
    for (place, this) in numbered.iter().enumerate() {
        let ahead = &numbered[place + 1..numbered.len().min(place + 1 + AHEAD)];
        match lists.last_mut().map(|list| (judge(this, list, ahead, lines), list)) {
            Some((Verdict::Row, list)) => list.push(this),
            Some((Verdict::Words, _)) => {}
            Some((Verdict::NewList, _)) | None => lists.push(vec![this]),
        }
    }
    lists.retain(|list| holds_rolls(list, lines));

    let mut cuts: Vec<Cut> = Vec::new();
    for (place, list) in lists.iter().enumerate() {
        let starts: Vec<usize> = list.iter().map(|row| row.place).collect();
        let from = cuts.last().map_or(0, |cut| cut.span.end);
        let limit = lists.get(place + 1).map_or(lines.len(), |next| next[0].place);
        cuts.push(lost_columns::find(lines, &starts, from..limit).unwrap_or_else(|| {
            let end = end_of_list(lines, &starts, limit);
            Cut::new(starts[0]..end, Shape::Numbered(rows(lines, &starts, end)))
        }));
    }
    cuts
}

fn judge(this: &Numbered, list: &[&Numbered], ahead: &[Numbered], lines: &[Line]) -> Verdict {
    let (Some(first), Some(last)) = (list.first(), list.last()) else { return Verdict::NewList };
    let (key, style, before) = (&this.start.key, this.start.style, &last.start.key);
    let is_adjacent = this.place == last.place + 1;
    let follows = key.follows(before) || (list.len() == 1 && before.is_zeros && key.low() == 1);
    let next = ahead.first().filter(|next| next.start.key.follows(key));
    let resumes = ahead.iter().any(|later| later.start.key.follows(before));
    let is_restyled = style != first.start.style;
    let is_odd = is_restyled || (this.line.counts_something() && !first.line.counts_something());

    let is_deeper = |line: &Line| line.indent > last.line.indent + 1;
    let is_in_row = is_adjacent || is_deeper(&lines[this.place - 1]) || this.breaks == last.breaks;
    let is_sub_item = is_deeper(this.line) && is_in_row && this.headings == last.headings;
    let awaits_words = last.start.style == Style::Alone && first.start.style == Style::Alone;
    if (is_sub_item && !(follows && is_adjacent)) || (awaits_words && is_adjacent && is_restyled) {
        return Verdict::Words;
    }
    if follows {
        return if is_odd && resumes { Verdict::Words } else { Verdict::Row };
    }

    let is_apart = this.breaks > last.breaks && style != Style::Alone;
    let leads_own_style = is_restyled && next.is_some_and(|next| next.start.style == style);
    if this.headings > last.headings || leads_own_style {
        return Verdict::NewList;
    }
    if is_odd && (resumes || (next.is_none() && !key.is_range())) {
        return Verdict::Words;
    }
    let goes_back = key.low() <= first.start.key.low().max(1);
    let has_risen = before.high() > first.start.key.high();
    // "100 Things" may be the title of the list that starts under it.
    let was_stray = list.len() == 1 && next.is_some() && !(is_adjacent && style == Style::Mark);
    let drops_after_title = key.low() < before.high() && !is_adjacent && next.is_some();
    let is_near = (key.low() - before.high()).abs() <= 3;
    let starts_again = goes_back && (has_risen || is_apart || was_stray);
    if starts_again || drops_after_title || (is_apart && !is_near && !resumes) {
        Verdict::NewList
    } else if resumes && !is_near && next.is_none() && style != Style::Mark {
        Verdict::Words
    } else {
        Verdict::Row
    }
}

/// Whether the numbers are rolls, and not the start of results such as "3 goblins".
fn holds_rolls(list: &[&Numbered], lines: &[Line]) -> bool {
    let (Some(first), Some(last)) = (list.first(), list.last()) else { return false };
    let most = |wanted: &dyn Fn(&Numbered) -> bool| {
        list.iter().filter(|row| wanted(row)).count() * 2 > list.len()
    };
    let mut keys: Vec<&Key> = list.iter().map(|row| &row.start.key).collect();
    let ascends = keys.is_sorted_by_key(|key| key.low());
    keys.sort_by_key(|key| key.low());
    let following = keys.windows(2).filter(|two| two[1].follows(two[0])).count();
    let runs_on = following > 0 && following * 2 + 1 >= keys.len();
    let has_ranges = keys.iter().filter(|key| key.is_range()).count() * 2 >= keys.len();
    let span = last.place + 1 - first.place;

    let above = first.place.checked_sub(1).map(|above| &lines[above]);
    let die = above.and_then(|line| die_in_title(line.heading.as_deref().unwrap_or(line.text)).0);
    let highest = die.and_then(|die| plain_die(&die).ok()).map(|dice| dice.highest());
    let fits_die = keys.iter().all(|key| Some(key.high()) <= highest);

    if most(&|row| row.start.style == Style::Mark) {
        return keys.len() > 1 || lines.len() < 3 || fits_die;
    }
    if most(&|row| row.start.style == Style::Alone) {
        return keys.len() > 1 && span > keys.len() && (runs_on || has_ranges);
    }
    let reach = 2 * keys.len();
    let before = lines[1..=first.place].iter().rev().take(reach).take_while(|l| !l.after_blank);
    let after = lines[last.place + 1..].iter().take(reach).take_while(|l| !l.after_blank);
    let neighbors = before.count().saturating_sub(1) + after.count();
    let is_dense = keys.len() * 2 > span + neighbors;
    let from_one = keys[0].low() <= 1;

    let has_row_for_each_face = highest == Some(keys.len() as i32) && !has_ranges;
    let are_quantities = most(&|row| row.line.counts_something())
        && match runs_on {
            true => !has_ranges && keys.len() < 5 && !(from_one && is_dense),
            false => !(has_ranges && ascends),
        };
    if are_quantities || (has_row_for_each_face && !runs_on) {
        return false;
    }
    (runs_on && (from_one || keys.len() > 4))
        || (is_dense && (runs_on || has_ranges || fits_die || (from_one && keys.len() > 2)))
}
