//! Which of the lines above a table give its title, its die and its description.

use crate::core::text::LONGEST_NAME;
use crate::import::tables::draft::{Caption, Doubt, quoted};
use crate::import::tables::headings::{
    die_in_header, die_in_title, is_plain_header, is_roll_header,
};
use crate::import::tables::line::Line;
use crate::import::tables::markup;

/// How far above its table a title may stand, unless it is marked as a heading.
const REACH: usize = 4;

/// If other lists share the heading, a title of the list's own is better.
pub(in crate::import::tables) fn read(
    above: &[Line],
    shares_heading: bool,
    doubts: &mut Vec<Doubt>,
) -> Caption {
    let mut caption = Caption::default();
    let above = without_headers(above, &mut caption);
    let heading = above.iter().rposition(|line| line.heading.is_some());
    let near = heading.map_or(0, |place| place + 1).max(above.len().saturating_sub(REACH));
    let nearest =
        |wanted: &dyn Fn(&Line) -> bool| (near..above.len()).rfind(|&at| wanted(&above[at]));

    let with_die = nearest(&|line| line.is_short() && die_in_title(line.text).0.is_some());
    // Of a title and the lines right under it, the title is the first.
    let is_under_title =
        |&at: &usize| at > near && !above[at].after_blank && above[at - 1].is_title();
    let plain = nearest(&|line| line.is_title());
    let plain = plain.and_then(|last| (near..=last).rfind(|at| !is_under_title(at)));
    let is_only = above.len() == 1;
    let sentence = nearest(&|line| line.is_short() && (is_only || line.text.ends_with("...")));
    let title = match heading {
        Some(_) if shares_heading => with_die.or(plain).or(heading),
        Some(_) => heading,
        None => with_die.or(plain).or(sentence),
    };
    let Some(title) = title else { return caption };

    entitle(&mut caption, &above[title]);
    let under = &above[title + 1..];
    if Some(title) == plain && under.len() > 1 && under.iter().any(|line| line.after_blank) {
        let Line { number, text, .. } = above[title];
        let said = format!("The name is a guess: line {number}, {}.", quoted(text));
        doubts.push(Doubt { line: Some(number), said });
    }
    if let Some(line) = with_die.map(|place| &above[place]) {
        caption.die = caption.die.take().or(die_in_title(line.text).0);
    }
    for line in under.iter().filter(|_| under.len() < REACH) {
        let words = line.text.split("\\n").map(markup::markdown);
        caption.about.push((line.number, words.collect::<Vec<_>>().join("\n")));
    }
    caption
}

pub(super) fn entitle(caption: &mut Caption, line: &Line) {
    let words = line.heading.clone().unwrap_or_else(|| markup::markdown(line.text));
    let (die, name) = die_in_title(&words[..words.floor_char_boundary(4 * LONGEST_NAME)]);
    caption.die = caption.die.take().or(die);
    match name.trim_end_matches(':') {
        "" => caption.headings.push(line.number),
        name => caption.title = Some((line.number, name.to_owned())),
    }
}

/// Takes off what is left of a header that has lost its columns: "d6 Result", or "d6" and "Result".
fn without_headers<'a>(above: &'a [Line<'a>], caption: &mut Caption) -> &'a [Line<'a>] {
    let is_plain = |line: &Line| line.heading.is_none() && line.is_short();
    let (rest, die, column) = match above {
        [rest @ .., die, column] if is_roll_header(die.text) && column.is_title() => {
            (rest, die_in_header(die.text), column.text.to_owned())
        }
        [rest @ .., last] if is_plain(last) => {
            let (die, name) = match last.text.split_once([' ', '\t']) {
                Some((first, name)) if is_roll_header(first) && is_plain_header(name) => {
                    (die_in_header(first), name.trim().to_owned())
                }
                _ => die_in_header(last.text)
                    .map_or_else(|| die_in_title(last.text), |die| (Some(die), String::new())),
            };
            let is_under_title = !last.after_blank && rest.last().is_some_and(Line::is_title);
            let is_only_a_header = is_plain_header(&name) || (die.is_some() && is_under_title);
            if !is_only_a_header {
                return above;
            }
            (rest, die, name)
        }
        _ => return above,
    };
    (caption.die, caption.column) = (die, Some(column));
    caption.headings.extend(above[rest.len()..].iter().map(|line| line.number));
    rest
}
