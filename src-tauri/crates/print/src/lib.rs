//! Views in, PDF bytes out.
//!
//! A printout is a function, in a file of its own, that returns a [`Document`]:
//! - It draws on a [`Page`] from `text`, `row`, `trim` and `art`.
//! - A `Flow` turns the pages of one that may run on.
//! - [`Document::join`] binds several into one, and [`Document::pdf`] gives the file.
//!
//! Lengths are in points, from the top left corner of the page.

mod armory;
mod art;
mod briefing;
mod cards;
mod document;
mod error;
mod escape;
mod flow;
mod fonts;
mod gear;
mod listing;
mod map;
mod memorial;
mod monsters;
mod page;
mod painter;
mod paper;
mod pdf;
mod photo;
mod picture;
mod preview;
mod prose;
mod row;
mod scorecard;
mod screen;
mod sheet;
mod text;
mod trim;

pub use armory::armory;
pub use briefing::briefing;
pub use cards::cards;
pub use document::Document;
pub use error::PrintError;
pub use escape::escape;
pub use map::map;
pub use memorial::{Plaque, memorial};
pub use monsters::{Foe, monsters};
pub use page::Page;
pub use paper::Paper;
pub use photo::{Cutter, LARGEST_PICTURE, PictureUse, from_base64, kept_copy, photo};
pub use picture::Jpeg;
pub use prose::{Heading, handout, prose};
pub use scorecard::{blank_scorecard, scorecard};
pub use screen::screen;
pub use sheet::{Dossier, Honor, sheets};
