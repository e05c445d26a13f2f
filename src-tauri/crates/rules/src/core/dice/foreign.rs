//! Notation that belongs to other games. Each kind is refused by its name, with what to do.

pub(super) const REPEATS: &str =
    "repeats, such as 6#4d6, belong to other games; roll once for each";
const SUCCESSES: &str =
    "counting successes, such as 6d6>=5, belongs to other games; roll the dice and count them";
const GROUPS: &str = "groups, such as {1d8,1d6}kh1, belong to other games; roll each part";
const FUNCTIONS: &str =
    "functions, such as floor(…), belong to other games; here / rounds down by itself";
const ROLLED_COUNTS: &str =
    "rolled counts, such as (1d4)d6, belong to other games; roll what is in the brackets first";
const ATTRIBUTES: &str = "attributes, such as @might, belong to other games; type the number";

/// Why reading stopped between `read` and `rest`, if another game’s notation is the cause.
pub(super) fn named(read: &str, rest: &str) -> Option<&'static str> {
    if rest.starts_with('{') {
        Some(GROUPS)
    } else if rest.starts_with('@') {
        Some(ATTRIBUTES)
    } else if pattern!(r"(?i)^(?:c[sf])?(?:[<>=]|≤|≥)|^(?:c[sf]|f)\d").is_match(rest) {
        Some(SUCCESSES)
    } else if (read.ends_with([')', ']']) && starts_with_dice(rest) && rest.starts_with(['d', 'D']))
        || (read.ends_with(['d', 'D']) && rest.starts_with(['(', '[']))
    {
        Some(ROLLED_COUNTS)
    } else {
        pattern!(r"^[A-Za-z]{2,}\(").is_match(rest).then_some(FUNCTIONS)
    }
}

/// Why the words after a roll cannot be taken as a comment.
pub(super) fn in_words(words: &str) -> Option<&'static str> {
    let orders = pattern!(concat!(
        r"(?i)^(?:with )?(?:plus|minus|times|divided|half|halved|doubled?|twice|keep|drop|reroll",
        r"|explod\w+|(?:dis)?adv(?:antage)?|dis)\b"
    ));
    if let Some(cause) = named("", words) {
        Some(cause)
    } else if orders.is_match(words) {
        Some(
            "these words would not change the roll; use notation such as +3 or 2d20kh, or put # before a comment",
        )
    } else if pattern!(r"(?i)\b\d*d[\d%]|(?:[-+*/]|−|–|×|÷) *\d|\bx *\d").is_match(words) {
        Some(
            "what follows this word would not be rolled; write a label as 1d6[fire] + 2, or put # before a comment",
        )
    } else {
        None
    }
}

pub(super) fn starts_with_dice(text: &str) -> bool {
    pattern!(r"(?i)^[\s(\[]*\d*d(?:[\d%]|f\b)").is_match(text)
}
