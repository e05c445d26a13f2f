//! Finished pages with their bookmarks, and the PDF file they make.

use divemaster_rules::core::picture::PicturePart;

use crate::error::Result;
use crate::fonts::missing_warning;
use crate::page::{Align, Label, Page};
use crate::pdf;
use crate::picture::Jpeg;

/// The footer's credit on every page that states the rules of Bugs and Blasters.
pub(crate) const BUGS_CREDIT: &str = "Bugs and Blasters is from lichesgetstitches.blogspot.com";

#[derive(Debug, Clone)]
pub struct Document {
    title: String,
    pages: Vec<Page>,
    /// A name, and the index of its page.
    bookmarks: Vec<(String, usize)>,
    warnings: Vec<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Pdf {
    pub bytes: Vec<u8>,
    pub pages: usize,
    pub warnings: Vec<String>,
}

impl Document {
    /// Binds pages under one bookmark, and gives each a footer: the title, the page's number if
    /// there are several, and the credit for the game.
    pub fn new(title: &str, credit: &str, mut pages: Vec<Page>) -> Self {
        let count = pages.len();
        for (index, page) in pages.iter_mut().enumerate() {
            let number =
                if count > 1 { format!(" · {} of {count}", index + 1) } else { String::new() };
            footer(page, title, &number, credit);
        }
        let bookmarks = pages.first().map(|_| (title.to_owned(), 0)).into_iter().collect();
        Self { title: title.to_owned(), pages, bookmarks, warnings: Vec::new() }
    }

    /// One document after another, each keeping its bookmarks, page numbers and warnings.
    pub fn join(title: &str, parts: impl IntoIterator<Item = Self>) -> Self {
        let mut whole = Self::new(title, "", Vec::new());
        for part in parts {
            let first = whole.pages.len();
            whole.bookmarks.extend(part.bookmarks.into_iter().map(|(name, at)| (name, first + at)));
            whole.pages.extend(part.pages);
            part.warnings.into_iter().for_each(|warning| whole.warn(warning));
        }
        whole
    }

    /// Puts in the pictures that its pages have kept room for. One that is lost leaves a warning.
    pub fn fetch_pictures(&mut self, fetch: &mut dyn FnMut(&PicturePart) -> Result<Jpeg, String>) {
        let mut warnings = Vec::new();
        for page in &mut self.pages {
            for (part, area) in std::mem::take(&mut page.wanted) {
                match fetch(&part) {
                    Ok(jpeg) => page.underlay(jpeg, area, part.crop.is_none()),
                    Err(warning) => warnings.push(warning),
                }
            }
        }
        warnings.into_iter().for_each(|warning| self.warn(warning));
    }

    pub fn warn(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn pages(&self) -> &[Page] {
        &self.pages
    }

    /// The bookmark that a page comes under.
    pub fn section(&self, page: usize) -> &str {
        let latest = self.bookmarks.iter().rfind(|(_, first)| *first <= page);
        latest.map_or(&self.title, |(name, _)| name)
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    pub fn warnings(&self) -> Vec<String> {
        let missing = self.pages.iter().flat_map(|page| &page.missing).copied().collect();
        self.warnings.iter().cloned().chain(missing_warning(&missing)).collect()
    }

    pub fn pdf(self) -> Result<Pdf> {
        // A lone bookmark would only make viewers open their sidebar.
        let bookmarks = if self.bookmarks.len() > 1 { &self.bookmarks[..] } else { &[] };
        let bytes = pdf::file(&self.title, &self.pages, bookmarks)?;
        Ok(Pdf { bytes, pages: self.pages.len(), warnings: self.warnings() })
    }
}

fn footer(page: &mut Page, title: &str, number: &str, credit: &str) {
    const GAP: f32 = 24.0;
    let area = page.format.footer();
    let (label, baseline) = (Label { gray: 0.35, ..Label::default() }, area.bottom() - 2.0);
    let short =
        label.shortened(title, area.width - label.width(credit) - label.width(number) - GAP);
    page.label(&(short + number), area.x, baseline, label);
    page.label(credit, area.right(), baseline, Label { align: Align::Right, ..label });
}
