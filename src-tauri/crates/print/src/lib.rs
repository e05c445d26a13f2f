//! Views in, PDF bytes out.
//!
//! A printout is a function, in a file of its own, that returns a [`Document`]:
//! - Text that flows from page to page is a [`template!`] given to [`Document::flow`].
//! - Anything else is drawn on a [`Page`]: columns from [`Template::typeset`], labels and shapes.
//! - [`Document::join`] binds several into one, and [`Document::pdf`] gives the file.
//!
//! Lengths are in points, from the top left corner of the page.

#[macro_use]
mod template;

mod armory;
mod briefing;
mod cards;
mod document;
mod escape;
mod fonts;
mod map;
mod page;
mod painter;
mod paper;
mod picture;
mod preview;
mod recap;
mod scorecard;
mod screen;
mod sheet;

pub use armory::armory;
pub use briefing::briefing;
pub use cards::weapon_cards;
pub use document::Document;
pub use escape::escape;
use fonts::{Weight, text_width};
pub use map::map;
pub use page::Page;
use page::{Align, Label};
pub use paper::Paper;
use paper::{Area, Format};
pub use picture::Jpeg;
pub use recap::recap;
pub use scorecard::{blank_scorecard, scorecard};
pub use screen::screen;
pub use sheet::{blank_sheet, sheets};
use template::{Column, Template};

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

/// The footer's credit on every page that states the rules of Bugs and Blasters.
const BUGS_CREDIT: &str = "Bugs and Blasters is from lichesgetstitches.blogspot.com";
