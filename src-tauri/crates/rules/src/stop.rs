//! The two ways a command ends without changing anything.

use crate::tape::Question;

pub type Result<T, E = Stop> = std::result::Result<T, E>;

/// Why something cannot be done, in words for the GM.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Stop {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("An answer is needed: {}", .0.prompt)]
    Needs(Box<Question>),
}

/// Builds a [`Refusal`] from a format string.
macro_rules! refusal {
    ($($words:tt)*) => { $crate::Refusal(format!($($words)*)) };
}

/// Returns a [`Refusal`] from the enclosing function.
macro_rules! refuse {
    ($($words:tt)*) => { return Err(refusal!($($words)*).into()) };
}
