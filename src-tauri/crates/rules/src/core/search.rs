//! Matching what the GM types against text, whatever its letter case, accents or script.

use unicode_normalization::char::{decompose_compatible, is_combining_mark};

use super::text::LONGEST_NAME;

/// Text as searches compare it: lower case, no accents, plain punctuation and single spaces.
///
/// The log's index is stored in this form, so a change here needs a migration that rebuilds it.
pub fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    let mut push = |letter: char| match letter {
        'ς' => folded.push('σ'),
        'ı' => folded.push('i'),
        // Unicode does not take these apart, as it does a letter with an accent.
        'ł' => folded.push('l'),
        'ø' => folded.push('o'),
        'đ' | 'ð' => folded.push('d'),
        'ħ' => folded.push('h'),
        'ŧ' => folded.push('t'),
        'æ' => folded.push_str("ae"),
        'œ' => folded.push_str("oe"),
        'þ' => folded.push_str("th"),
        'ß' => folded.push_str("ss"),
        '’' | '‘' => folded.push('\''),
        '−' | '–' => folded.push('-'),
        _ if !letter.is_whitespace() && !letter.is_control() => folded.push(letter),
        _ if folded.is_empty() || folded.ends_with(' ') => {}
        _ => folded.push(' '),
    };
    for letter in text.chars() {
        if letter.is_ascii() {
            push(letter.to_ascii_lowercase());
        } else {
            decompose_compatible(letter, |part| {
                if !is_combining_mark(part) {
                    part.to_lowercase().for_each(&mut push);
                }
            });
        }
    }
    folded.truncate(folded.trim_end().len());
    folded
}

/// The words and "quoted phrases" of a search. A text must hold them all, in any order.
#[derive(Debug, Clone, PartialEq)]
pub struct Terms(pub Vec<String>);

/// How well something answers a search, best first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    WholeTitle,
    StartOfTitle,
    StartsOfWords,
    InTitle,
    InText,
}

impl Terms {
    pub fn new(typed: &str) -> Self {
        let typed = fold(&typed.chars().take(LONGEST_NAME).collect::<String>());
        let parts = typed.split(['"', '“', '”']).zip([false, true].into_iter().cycle());
        let terms = parts.flat_map(|(part, quoted)| part.split(move |c| c == ' ' && !quoted));
        Self(terms.map(str::trim).filter(|term| !term.is_empty()).map(String::from).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn all_in(&self, folded: &str) -> bool {
        self.0.iter().all(|term| folded.contains(term))
    }

    pub fn any_in(&self, folded: &str) -> bool {
        self.0.iter().any(|term| folded.contains(term))
    }

    pub fn fit(&self, title: &str, texts: &[&str]) -> Option<Fit> {
        let (title, phrase) = (fold(title), self.0.join(" "));
        let starts_a_word = |term: &String| {
            let mut places = title.match_indices(term.as_str());
            places.any(|(at, _)| !title[..at].ends_with(char::is_alphanumeric))
        };
        if title == phrase {
            Some(Fit::WholeTitle)
        } else if title.starts_with(&phrase) {
            Some(Fit::StartOfTitle)
        } else if self.0.iter().all(starts_a_word) {
            Some(Fit::StartsOfWords)
        } else if self.all_in(&title) {
            Some(Fit::InTitle)
        } else {
            let whole = texts.iter().fold(title, |whole, text| whole + " " + &fold(text));
            self.all_in(&whole).then_some(Fit::InText)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_accents_never_matter() {
        for (typed, text) in [
            ("ΟΔΥΣ", "Οδυσσέας"),
            ("ΟΔΥΣΣΕΑΣ", "Οδυσσέας"),
            ("ПЕТР", "Пётр"),
            ("STRASSE", "Straße"),
            ("vega's", "Ve\u{301}ga’s"),
            ("istanbul", "İSTANBUL"),
            ("lukasiewicz", "Łukasiewicz"),
            ("soren aero", "Søren Ærø"),
            ("dorde thor", "Đorđe Þór"),
        ] {
            assert!(Terms::new(typed).all_in(&fold(text)), "{typed} in {text}");
        }
        assert!(!Terms::new("Пётр").all_in(&fold("Павел")));
    }

    #[test]
    fn words_match_in_any_order_and_a_quoted_phrase_in_its_own() {
        let text = fold("Vega kills\n  the Stalker.");
        assert!(Terms::new("stalker vega").all_in(&text));
        assert!(Terms::new("\"kills the\" vega").all_in(&text));
        assert!(!Terms::new("\"the kills\"").all_in(&text));
    }

    #[test]
    fn a_title_fits_better_than_a_text() {
        let fit = |title| Terms::new("oxy").fit(title, &["Holds Oxygen."]);
        let fits = ["OXY", "Oxygen", "Low Oxygen", "Epoxy", "Bottle"].map(fit);
        assert!(fits.iter().all(Option::is_some) && fits.is_sorted_by(|a, b| a < b), "{fits:?}");
        assert_eq!(Terms::new("oxy").fit("Ammo", &["Bullets."]), None);
    }
}
