//! Saying no, in words for the GM. A refused command changes nothing.

/// Why something cannot be done, in words for the GM.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

/// Builds a [`Refusal`] from a format string.
macro_rules! refusal {
    ($($words:tt)*) => { $crate::Refusal(format!($($words)*)) };
}

/// Returns a [`Refusal`] from the enclosing function.
macro_rules! refuse {
    ($($words:tt)*) => { return Err(refusal!($($words)*).into()) };
}
