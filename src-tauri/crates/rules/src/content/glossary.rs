//! What the games’ words mean. It is read when first asked for, so a launch never waits for it.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::pack::Pack;
use super::rulings::Rulings;
use crate::Refusal;

const FILES: [&str; 3] = [
    include_str!("../../../../../templates/packs/bugs-and-blasters/glossary.toml"),
    include_str!("../../../../../templates/packs/tower-of-hylox/glossary.toml"),
    include_str!("../../../../../templates/packs/escape/glossary.toml"),
];

/// Read as one file, so that a key which two games use is refused.
static ENTRIES: LazyLock<Result<BTreeMap<String, Entry>, Refusal>> = LazyLock::new(|| {
    toml::from_str(&FILES.join("\n")).map_err(|error| refusal!("The glossary: {error}"))
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    name: String,
    text: String,
    /// The key of the setting that changes this rule.
    setting: Option<String>,
    /// How running text spells it. Only words with no other meaning in the games are listed.
    #[serde(default)]
    words: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Term {
    pub key: String,
    pub name: String,
    pub text: String,
    /// How this campaign has settled it, where there is a choice.
    pub ruling: Option<String>,
}

impl Entry {
    fn term(&self, key: &str, pack: &Pack, rulings: &Rulings) -> Term {
        let setting = pack.settings.iter().find(|it| Some(&it.key) == self.setting.as_ref());
        let ruling = setting.map(|it| format!("{} · {}", it.name, rulings.in_words(it)));
        Term { key: key.into(), name: self.name.clone(), text: self.text.clone(), ruling }
    }
}

fn entries() -> Result<&'static BTreeMap<String, Entry>, Refusal> {
    ENTRIES.as_ref().map_err(Clone::clone)
}

/// Every word that the glossary itself explains.
pub fn terms(pack: &Pack, rulings: &Rulings) -> Result<Vec<Term>, Refusal> {
    Ok(entries()?.iter().map(|(key, entry)| entry.term(key, pack, rulings)).collect())
}

/// A hazard, a condition or a class is explained in the words that the pack has for it already.
pub fn term(pack: &Pack, rulings: &Rulings, key: &str) -> Result<Term, Refusal> {
    if let Some(entry) = entries()?.get(key) {
        return Ok(entry.term(key, pack, rulings));
    }
    let (name, text) = match pack.classes.iter().find(|info| info.class.to_string() == key) {
        Some(info) => (info.class.to_string(), format!("A class of marine. {}", info.role)),
        None => pack.fixture(key).map(|row| (row.name.clone(), row.summary()))?,
    };
    Ok(Term { key: key.into(), name, text, ruling: None })
}

/// The game word that the first letter of `after` is part of. The longest wins.
pub fn term_at(
    pack: &Pack,
    rulings: &Rulings,
    before: &str,
    after: &str,
) -> Result<Option<Term>, Refusal> {
    let listed =
        entries()?.iter().flat_map(|(key, entry)| entry.words.iter().map(move |word| (key, word)));
    let fixtures = pack.fixtures.iter().map(|row| (&row.key, &row.name));
    let classes: Vec<String> = pack.classes.iter().map(|info| info.class.to_string()).collect();
    let words = listed.chain(fixtures).chain(classes.iter().map(|class| (class, class)));
    let text = format!("{before}{after}");
    let found = words.filter(|(_, word)| covers(word, &text, before.len()));
    found
        .min_by_key(|(_, word)| Reverse(word.len()))
        .map(|(key, _)| term(pack, rulings, key))
        .transpose()
}

/// A word in small letters may also begin a sentence, and any word may be plural.
fn covers(word: &str, text: &str, place: usize) -> bool {
    let is_name = word.starts_with(char::is_uppercase);
    let text = if is_name { text.into() } else { text.to_ascii_lowercase() };
    text.match_indices(word).any(|(start, _)| {
        let rest = &text[start + word.len()..];
        let rest = rest.strip_prefix('s').unwrap_or(rest);
        (start..text.len() - rest.len()).contains(&place)
            && !text[..start].ends_with(char::is_alphabetic)
            && !rest.starts_with(char::is_alphabetic)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_word_at_a_place_in_running_text_is_found_whole() {
        let (pack, rulings) = (Pack::built_in().unwrap(), Rulings::default());
        for (text, wanted) in [
            ("The squad spends 1 Am|mo, and has 5.", Some("Ammo")),
            ("They are in Low Oxy|gen.", Some("Low Oxygen")),
            ("The squad uses 1 |Oxygen.", Some("Oxygen")),
            ("Horde|s come in waves.", Some("Hordes")),
            ("Щукин, a Battle| Witness", Some("Battle Witness")),
            ("The squad spends 1| Ammo", None),
            ("Faith|ful to the end", None),
            ("in good fai|th", None),
            ("|", None),
        ] {
            let (before, after) = text.split_once('|').unwrap();
            let found = term_at(pack, &rulings, before, after).unwrap();
            assert_eq!(found.map(|term| term.name).as_deref(), wanted, "{text}");
        }
    }

    #[test]
    fn every_setting_that_a_term_names_exists() {
        let pack = Pack::built_in().unwrap();
        for (key, entry) in entries().unwrap() {
            let ruling = entry.term(key, pack, &Rulings::default()).ruling;
            assert_eq!(ruling.is_some(), entry.setting.is_some(), "{key}");
        }
    }
}
