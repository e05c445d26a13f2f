//! The difference between two long texts, which turns either into the other.
//!
//! It need not be the least, so it is found in linear time. A Myers diff is quadratic when a large
//! part comes or goes, as it does at the start and end of every fight.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

/// Two texts are back in step once they agree for this many bytes.
const ANCHOR: usize = 24;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Before,
    After,
}

/// So many bytes that stay, and then what follows them before and after.
#[derive(Serialize, Deserialize)]
struct Splice(usize, String, String);

#[derive(Serialize, Deserialize)]
pub(crate) struct Patch {
    splices: Vec<Splice>,
    /// Of the whole text, before and after.
    checksums: [u32; 2],
}

impl Side {
    /// Of something as it was before and after: this side’s, and then the other’s.
    pub fn first<T>(self, before: T, after: T) -> (T, T) {
        if self == Self::Before { (before, after) } else { (after, before) }
    }
}

pub(crate) fn checksum(text: &str) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(text.as_bytes());
    crc.sum()
}

impl Patch {
    pub fn between(before: &str, after: &str) -> Self {
        let (checksums, mut splices) = ([before, after].map(checksum), Vec::new());
        let ends = before.bytes().rev().zip(after.bytes().rev());
        let alike = ends.take_while(|(old, new)| old == new).count();
        let tail = before.len() - before.ceil_char_boundary(before.len() - alike);
        let (mut old, mut new) = (&before[..before.len() - tail], &after[..after.len() - tail]);
        loop {
            let alike = old.bytes().zip(new.bytes()).take_while(|(old, new)| old == new).count();
            let kept = old.floor_char_boundary(alike);
            (old, new) = (&old[kept..], &new[kept..]);
            if old.is_empty() && new.is_empty() {
                return Self { splices, checksums };
            }
            let (gone, come) = back_in_step(old, new).unwrap_or((old.len(), new.len()));
            splices.push(Splice(kept, old[..gone].into(), new[..come].into()));
            (old, new) = (&old[gone..], &new[come..]);
        }
    }

    /// Makes one side’s text from the other’s. None if it is given any other text.
    pub fn make(&self, side: Side, mut other: &str) -> Option<String> {
        let mut made = String::with_capacity(other.len());
        for Splice(kept, before, after) in &self.splices {
            let (wanted, unwanted) = side.first(before, after);
            let (same, rest) = other.split_at_checked(*kept)?;
            made.extend([same, wanted]);
            other = rest.strip_prefix(unwanted.as_str())?;
        }
        made.push_str(other);
        let [before, after] = self.checksums;
        (checksum(&made) == side.first(before, after).0).then_some(made)
    }
}

/// The nearest places, one in each text, from which they agree again.
fn back_in_step(old: &str, new: &str) -> Option<(usize, usize)> {
    fn anchor(text: &str, at: usize) -> Option<&[u8]> {
        text.get(at..)?.as_bytes().get(..ANCHOR)
    }
    if old.len().min(new.len()) < ANCHOR {
        return None;
    }
    let (mut seen_old, mut seen_new) = (HashMap::new(), HashMap::new());
    for at in 0..old.len().max(new.len()) {
        if let Some(anchor) = anchor(old, at) {
            if let Some(&in_new) = seen_new.get(anchor) {
                return Some((at, in_new));
            }
            seen_old.entry(anchor).or_insert(at);
        }
        if let Some(anchor) = anchor(new, at) {
            if let Some(&in_old) = seen_old.get(anchor) {
                return Some((in_old, at));
            }
            seen_new.entry(anchor).or_insert(at);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn either_text_is_made_from_the_other() {
        // These letters share their first bytes or their last, and the long parts can be anchors.
        let long = ["é".repeat(ANCHOR), "The bell tolls for the ninth time.".into()];
        let parts = ["", "è", "Ĩ", "🎲", &long[0], &long[1]];
        let pairs = parts.iter().flat_map(|a| parts.map(|b| format!("{a}{b}")));
        let texts: Vec<_> = pairs.flat_map(|ab| parts.map(|c| format!("{ab}{c}"))).collect();
        for before in &texts {
            for after in texts.iter().step_by(5) {
                let patch = Patch::between(before, after);
                assert_eq!(patch.make(Side::After, before).as_ref(), Some(after));
                assert_eq!(patch.make(Side::Before, after).as_ref(), Some(before));
            }
        }
    }

    #[test]
    fn it_holds_only_what_differs_and_fits_no_other_text() {
        let middle: String = (0..1000).map(|number| format!(" {number}")).collect();
        let patch = Patch::between(&format!("one{middle}."), &format!("three{middle}, four."));
        let held: usize = patch.splices.iter().map(|it| it.1.len() + it.2.len()).sum();
        assert!(held <= "one three, four".len(), "{held}");
        assert_eq!(patch.make(Side::After, &format!("one{}.", middle.replace('7', "8"))), None);
    }
}
