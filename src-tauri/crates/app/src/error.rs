//! Why a command or a query gave no result.

use divemaster_print::PrintError;
use divemaster_rules::{Refusal, Stop};
use divemaster_store::StoreError;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// An [`Error`] that tells the GM why not, in the words of a `format!`.
macro_rules! refusal {
    ($($words:tt)*) => { $crate::error::Error::refused(format!($($words)*)) };
}

/// Returns a `refusal!` from the enclosing function.
macro_rules! refuse {
    ($($words:tt)*) => { return Err(refusal!($($words)*)) };
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Stop(#[from] Stop),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Print(#[from] PrintError),
}

impl Error {
    pub fn refused(words: impl Into<String>) -> Self {
        Refusal(words.into()).into()
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Stop(refusal.into())
    }
}
