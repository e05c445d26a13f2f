//! Checks on what the GM types, and small helpers for wording.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::Refusal;

/// A regular expression, compiled on first use.
macro_rules! pattern {
    ($source:expr) => {{
        #[allow(clippy::expect_used, reason = "the source is a literal, and tests run each one")]
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($source).expect("a valid pattern"));
        &*PATTERN
    }};
}

pub const LONGEST_NAME: usize = 200;
pub const LONGEST_NOTE: usize = 100_000;

/// One line of text with its spacing tidied. It may be empty.
pub fn line(what: &str, typed: &str) -> Result<String, Refusal> {
    let words = typed.split(|c: char| c.is_whitespace() || c.is_control());
    let tidy = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    no_longer(what, tidy, LONGEST_NAME)
}

pub fn name(what: &str, typed: &str) -> Result<String, Refusal> {
    let name = line(what, typed)?;
    if name.is_empty() {
        refuse!("{what} cannot be empty.");
    }
    Ok(name)
}

/// Free text that keeps its line breaks.
pub fn note(what: &str, typed: &str) -> Result<String, Refusal> {
    let mut tidy = typed.trim_end().replace("\r\n", "\n").replace('\r', "\n");
    tidy.retain(|c| !c.is_control() || c == '\n' || c == '\t');
    no_longer(what, tidy, LONGEST_NOTE)
}

fn no_longer(what: &str, text: String, limit: usize) -> Result<String, Refusal> {
    let length = text.chars().count();
    if length > limit {
        refuse!("{what} is {length} characters long, and the limit is {limit}.");
    }
    Ok(text)
}

pub fn within(what: &str, value: i32, range: RangeInclusive<i32>) -> Result<i32, Refusal> {
    if !range.contains(&value) {
        refuse!("{what} must be from {} to {}, not {value}.", range.start(), range.end());
    }
    Ok(value)
}

pub fn same_name(a: &str, b: &str) -> bool {
    a.to_lowercase() == b.to_lowercase()
}

/// Letters and digits only, so that "Rapid fire" finds "Rapid-fire".
fn folded(name: &str) -> String {
    name.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect()
}

/// Finds the thing that `typed` names, or refuses with the nearest names.
/// `names` gives what a thing answers to, starting with the name to suggest.
pub fn find<'a, T>(
    what: &str,
    typed: &str,
    things: impl IntoIterator<Item = T>,
    names: impl Fn(&T) -> Vec<&'a str>,
) -> Result<T, Refusal> {
    let mut things: Vec<T> = things.into_iter().collect();
    let typed = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    let loose = folded(&typed);
    let first = |matches: &dyn Fn(&str) -> bool| {
        things.iter().position(|thing| names(thing).into_iter().any(matches))
    };
    let found = first(&|name| same_name(name, &typed))
        .or_else(|| first(&|name| !loose.is_empty() && folded(name) == loose));
    if let Some(index) = found {
        return Ok(things.swap_remove(index));
    }

    let typed: String = typed.chars().take(LONGEST_NAME).collect();
    let loose = folded(&typed);
    let likeness = |name: &str| {
        let name = folded(name);
        strsim::jaro_winkler(&name, &loose) + f64::from(name.contains(&loose))
    };
    let mut nearest: Vec<(f64, &str)> = (things.iter())
        .filter_map(|thing| names(thing).first().map(|name| (likeness(name), *name)))
        .collect();
    nearest.sort_by(|a, b| b.0.total_cmp(&a.0));
    if nearest.is_empty() {
        refuse!("There is no {what} called “{typed}”: there are none yet.");
    }
    let nearest: Vec<&str> = nearest.iter().take(4).map(|(_, name)| *name).collect();
    refuse!("There is no {what} called “{typed}”. Nearest: {}.", nearest.join(", "))
}

/// Finds a thing by its exact key, which `names` gives second, or else as [`find`] does.
pub(crate) fn keyed<'a, T>(
    what: &str,
    typed: &str,
    things: impl IntoIterator<Item = T>,
    names: impl Fn(&T) -> Vec<&'a str>,
) -> Result<T, Refusal> {
    let mut things: Vec<T> = things.into_iter().collect();
    match things.iter().position(|thing| names(thing).get(1) == Some(&typed)) {
        Some(place) => Ok(things.swap_remove(place)),
        None => find(what, typed, things, names),
    }
}

/// The name, or else the first of "name 2", "name 3" and so on that is free and not too long.
pub fn numbered(name: &str, joint: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let stem: String = name.chars().take(LONGEST_NAME - 10).collect();
    let others = (2_u32..).map(|number| format!("{}{joint}{number}", stem.trim_end()));
    [name.to_owned()].into_iter().chain(others).find(|name| !is_taken(name)).unwrap_or_default()
}

/// "Vega", "Vega and Orlo", "Vega, Orlo and Tam".
pub fn list<T: Display>(things: impl IntoIterator<Item = T>) -> String {
    let mut words: Vec<String> = things.into_iter().map(|thing| thing.to_string()).collect();
    match words.pop() {
        Some(last) if words.is_empty() => last,
        Some(last) => format!("{} and {last}", words.join(", ")),
        None => String::new(),
    }
}

/// A name to follow "the": "The Bell" is "Bell".
pub fn noun(name: &str) -> String {
    name.strip_prefix("The ").or(name.strip_prefix("the ")).unwrap_or(name).to_owned()
}

/// "1 round", "2 rounds".
pub fn count<N: Display + PartialEq + From<u8>>(number: N, noun: &str) -> String {
    let plural = if number == N::from(1) { "" } else { "s" };
    format!("{number} {noun}{plural}")
}

/// The largest number that a GM may type for a stat, hp, damage or the like.
pub const LARGEST: i32 = 9_999;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_tidied_and_never_empty() {
        assert_eq!(name("The name", "  Vega \t\n Orlo ").unwrap(), "Vega Orlo");
        assert_eq!(name("The name", " \u{0} ").unwrap_err().0, "The name cannot be empty.");
        assert!(name("The name", &"я".repeat(200)).is_ok());
        assert!(name("The name", &"я".repeat(201)).unwrap_err().0.contains("201 characters"));
    }

    #[test]
    fn a_numbered_name_stays_within_the_limit() {
        assert_eq!(numbered("Ark", " ", |name| ["Ark", "Ark 2"].contains(&name)), "Ark 3");
        let longest = "я".repeat(LONGEST_NAME);
        let second = numbered(&longest, " ", |name| name == longest);
        assert!(name("", &second).is_ok() && second.ends_with("я 2"));
    }

    #[test]
    fn a_key_beats_another_things_name() {
        let things = [["Mint", "mint-2"], ["Vault", "mint"]];
        let look = |typed| keyed("dungeon", typed, things, |thing| thing.to_vec()).unwrap()[0];
        assert_eq!([look("mint"), look("Mint"), look("vault")], ["Vault", "Mint", "Vault"]);
    }

    #[test]
    fn an_exact_name_beats_a_loose_one_and_a_wrong_one_lists_the_nearest() {
        let names = ["Jo-Ann", "Joann", "Ωμέγα"];
        let look = |typed| find("marine", typed, names, |name| vec![*name]);
        assert_eq!(look("JOANN"), Ok("Joann"));
        assert_eq!(look("jo ann"), Ok("Jo-Ann"));
        assert_eq!(look("ΩΜΈΓΑ"), Ok("Ωμέγα"));
        assert!(look("Ωμέ").unwrap_err().0.contains("Nearest: Ωμέγα"));
    }
}
