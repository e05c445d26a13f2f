//! A monster's or a weapon's numbers, from the words that people write them in.

use std::collections::BTreeMap;
use std::ops::Range;

/// How much of a row is searched. Numbers come early, and a description can be long.
const SEARCHED: usize = 2_000;
const MOST_NUMBERS: usize = 40;
/// How far from a number its label may be.
const NEAR: usize = 40;

/// What some words give.
#[derive(Debug, Default)]
pub(super) struct Numbers {
    /// By the path of their field in the form.
    pub values: BTreeMap<&'static str, String>,
    /// Where each number that was read stands, with its label.
    spans: Vec<Range<usize>>,
}

impl Numbers {
    /// Each label goes to one number, so "12 hp 1d6 damage" and "hp 12 damage 1d6" read alike.
    pub fn read(words: &str) -> Self {
        let words = words[..words.floor_char_boundary(SEARCHED)].to_ascii_lowercase();
        let amount = pattern!(concat!(
            r"\b(?:\d*d\d+(?: ?[-+−] ?\d+\b)?|\d+ ?(?:-|–|to) ?\d+\b|\d{1,3}(?:[, ]\d{3})+\b|\d+(?:[.,]\d+)?(?:e[-+]?\d+)?)",
            r"|\b(?:melee|grapple)\b"
        ));
        let (mut numbers, mut taken) = (Self::default(), 0);
        for found in amount.find_iter(&words).take(MOST_NUMBERS) {
            if found.start() < taken {
                continue;
            }
            let from = words.ceil_char_boundary(found.start().saturating_sub(NEAR)).max(taken);
            let before = &words[from..found.start()];
            let after = &words[found.end()..words.floor_char_boundary(found.end() + NEAR)];
            let Some(label) = label(before, found.as_str(), after) else { continue };
            taken = found.end() + label.after;
            if label.path.is_empty() || numbers.values.contains_key(label.path) {
                continue;
            }
            numbers.values.insert(label.path, as_dice(found.as_str()));
            numbers.values.extend(label.attack.map(|attack| ("attack", attack.to_owned())));
            numbers.spans.push(found.start() - label.before..taken);
        }
        numbers
    }

    /// Where the first number or its label starts.
    pub fn start(&self) -> Option<usize> {
        self.spans.first().map(|span| span.start)
    }

    /// Whether the words that they were read from say nothing else, as in "Now 9 hp."
    pub fn are_all_of(&self, words: &str) -> bool {
        const FILLER: [&str; 12] =
            ["", "now", "and", "with", "it", "they", "has", "have", "is", "are", "only", "each"];
        let is_read = |place: &usize| self.spans.iter().any(|span| span.contains(place));
        let rest = words.char_indices().map(|(place, c)| if is_read(&place) { ' ' } else { c });
        let rest = rest.collect::<String>().to_lowercase();
        rest.split(|c: char| !c.is_alphanumeric()).all(|word| FILLER.contains(&word))
    }
}

/// What a number is, and how much of the words before and after it says so.
struct Label {
    /// Empty for a number that is known to be something else, such as an armor class.
    path: &'static str,
    before: usize,
    after: usize,
    attack: Option<&'static str>,
}

fn label(before: &str, amount: &str, after: &str) -> Option<Label> {
    let leading = pattern!(concat!(
        r"(?:\b(hp|hit points|health|life|damage|dmg|range|appearing|appears?|number|no\.|na|how many",
        r"|(?:appears? in |comes? in |hunts? in |in )?(?:a )?(?:group|pack|swarm)s? of)",
        r"|\b(ac|armou?r|armou?r class|hd|hit dice|level|speed|move|morale|save|dc|cr|xp|unit|mk|mark)",
        r"|\b(ignores?|absorbs?|takes?|heals?|regains?|regenerates?|below|under))",
        r"(?: is| of| now| to)?[\s:=*]*$"
    ));
    let trailing = pattern!(concat!(
        r"^\)?[\s*]*(?:(hp|hit points?|health|appearing|appears?|of them|(?:[a-z]+ )?(?:damage|dmg)|ft|feet)\b|(['’]))",
        r"(\s*[:=]|[ -]*(?:radius|cone|line)\b)?"
    ));
    let labeled = |path, before, after| Some(Label { path, before, after, attack: None });
    let trailing = trailing.captures(after).filter(|found| {
        // "Damage: 1d6" labels the next number, and a radius is no range.
        found
            .get(3)
            .is_none_or(|more| more.as_str().ends_with("cone") || more.as_str().ends_with("line"))
    });
    let trailing =
        trailing.map(|found| (path(found.get(1).map_or("ft", |l| l.as_str())), found[0].len()));
    if amount.starts_with(['m', 'g']) {
        let before = if before.trim_end_matches([':', ' ']).ends_with("range") {
            before.len() - before.rfind("range")?
        } else {
            0
        };
        return labeled("range", before, 0);
    }
    if let Some(found) = leading.captures(before) {
        let path = found.get(1).map_or("", |label| path(label.as_str()));
        // A verb such as "ignores" takes the label after its number too.
        let is_verb = found.get(3).is_some();
        let own = trailing.filter(|(own, _)| *own == path || is_verb);
        return labeled(path, found[0].len(), own.map_or(0, |(_, length)| length));
    }
    if before.ends_with('+') {
        return labeled("", 0, trailing.map_or(0, |(_, length)| length));
    }
    match (attack(before), trailing) {
        (Some((attack, before)), Some(("damage", after))) => {
            Some(Label { path: "damage", before, after, attack })
        }
        (_, Some((path, after))) => labeled(path, 0, after),
        (Some((attack, before)), None) if !counts_something_else(amount, after) => {
            Some(Label { path: "damage", before, after: 0, attack })
        }
        _ => None,
    }
}

fn path(label: &str) -> &'static str {
    match label {
        "hp" | "hit point" | "hit points" | "health" | "life" => "hp",
        "range" | "ft" | "feet" => "range",
        _ if label.ends_with("damage") || label.ends_with("dmg") => "damage",
        _ => "appearing",
    }
}

/// "bites for", "claws (" or "deals": the attack's name if it has one, and the words' length.
fn attack(before: &str) -> Option<(Option<&'static str>, usize)> {
    const NAMED: [&str; 18] = [
        "bite", "claw", "sting", "slam", "slash", "stab", "gore", "maul", "ram", "spit", "crush",
        "lash", "kick", "punch", "burn", "rend", "shoot", "peck",
    ];
    const PLAIN: [&str; 6] = ["attack", "hit", "strike", "deal", "do", "inflict"];
    let found = pattern!(r"\b([a-z]+)(?:(?: [a-z]+){0,2} for|:(?: [a-z]+){1,2})?[\s:(]*$");
    // The verb may be a few words back, as in "spits acid for".
    let mut starts = before.match_indices(' ').map(|(place, _)| place + 1).rev().take(5).chain([0]);
    starts.find_map(|start| {
        let found = found.captures(&before[start..])?;
        let word = &found[1];
        let is_word = |stem: &&&str| {
            ["", "s", "es", "ing"].iter().any(|end| word.strip_suffix(end) == Some(**stem))
        };
        let name = NAMED.iter().find(is_word).copied();
        (name.is_some() || PLAIN.iter().any(|stem| is_word(&stem))).then(|| (name, found[0].len()))
    })
}

/// "2d6 rounds", "2 targets", or the 5 of "5 (1d6+2)".
fn counts_something_else(amount: &str, after: &str) -> bool {
    let unit = pattern!(
        r"^\s*(?:rounds?|turns?|minutes?|hours?|days?|times|targets?|marines?|victims?|x\b)"
    );
    unit.is_match(after)
        || (!amount.contains('d') && pattern!(r"^\s*(?:\(\d*d\d|[a-z])").is_match(after))
}

/// Old books write 2d4 as "2-8". Any other range is one die.
fn as_dice(amount: &str) -> String {
    let amount = amount.replace(' ', "").replace('−', "-");
    let ends = amount.split_once(['-', '–']).or(amount.split_once("to"));
    match ends.and_then(|(low, high)| low.parse::<u32>().ok().zip(high.parse::<u32>().ok())) {
        Some((low @ 1.., high))
            if high % low == 0 && (low == 1 || [4, 6, 8, 10, 12].contains(&(high / low))) =>
        {
            format!("{low}d{}", high / low)
        }
        Some((low @ 1.., high)) if low < high => format!("1d{}+{}", high - low + 1, low - 1),
        _ if pattern!(r"^\d+(,\d{3})+$").is_match(&amount) => amount.replace(',', ""),
        _ => amount.strip_suffix(".0").unwrap_or(&amount).to_owned(),
    }
}
