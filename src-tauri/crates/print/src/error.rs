//! Why nothing was printed.

pub type Result<T, E = PrintError> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum PrintError {
    #[error("There is nothing to print: {0}.")]
    Empty(&'static str),
    #[error("The font {0} could not be put in the PDF.")]
    Font(String),
    #[error(transparent)]
    Rules(#[from] divemaster_rules::Refusal),
}
