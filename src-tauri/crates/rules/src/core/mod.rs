//! Dice, the tape, the log, ids, text and drawings. Nothing here knows a game.

/// The values inside those of `things` that match a pattern.
macro_rules! picked {
    ($things:expr, $pattern:pat => $value:expr) => {
        IntoIterator::into_iter($things).filter_map(|thing| match thing {
            $pattern => Some($value),
            _ => None,
        })
    };
}

#[macro_use]
pub mod refusal;
#[macro_use]
pub mod log;
#[macro_use]
pub mod text;

pub mod dice;
pub mod drawing;
pub mod id;
pub mod markdown;
pub mod picture;
pub mod search;
pub mod tape;
