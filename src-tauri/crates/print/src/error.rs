//! Why nothing was printed.

pub type Result<T, E = PrintError> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum PrintError {
    #[error("There is nothing to print: {0}.")]
    Empty(&'static str),
    #[error("The page could not be filled in: {0}")]
    Template(#[from] minijinja::Error),
    #[error("The page could not be laid out: {0}")]
    Layout(String),
    #[error(transparent)]
    Rules(#[from] divemaster_rules::Refusal),
}
