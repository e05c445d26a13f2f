//! Views in, PDF bytes out.
//!
//! A printout is a function, in a file of its own, that returns a [`Document`]:
//! - Text that flows from page to page is a [`template!`] given to [`Document::flow`].
//! - Anything else is drawn on a [`Page`]: columns from `Template::typeset`, labels and shapes.
//! - [`Document::join`] binds several into one, and [`Document::pdf`] gives the file.
//!
//! Lengths are in points, from the top left corner of the page.

#[macro_use]
mod template;

mod armory;
mod briefing;
mod cards;
mod document;
mod error;
mod escape;
mod fonts;
mod map;
mod page;
mod painter;
mod paper;
mod photo;
mod picture;
mod preview;
mod prose;
mod scorecard;
mod screen;
mod sheet;

pub use armory::armory;
pub use briefing::briefing;
pub use cards::weapon_cards;
pub use document::Document;
pub use error::PrintError;
pub use escape::escape;
pub use map::map;
pub use page::Page;
pub use paper::Paper;
pub use photo::{Cutter, LARGEST_PICTURE, PictureUse, from_base64, kept_copy, photo};
pub use picture::Jpeg;
pub use prose::{Heading, picture_pages, prose};
pub use scorecard::{blank_scorecard, scorecard};
pub use screen::screen;
pub use sheet::{blank_sheet, sheets};
