//! A night's recap: the GM's own words, or else what the log tells.

use divemaster_rules::core::id::NightId;
use divemaster_rules::core::markdown::{self, Directory, Node, escape};
use divemaster_rules::core::text;
use divemaster_store::Night;
use serde::Serialize;
use ts_rs::TS;

use super::notes::link_names;
use super::{nights, story};
use crate::context::QueryContext;
use crate::error::Result;

#[derive(Debug, Clone, Serialize, TS)]
pub struct Recap {
    /// None for a campaign that has had no night: then it covers the whole log.
    pub night: Option<NightId>,
    pub campaign: String,
    pub title: String,
    /// The date, and who came.
    pub byline: String,
    /// Markdown, without the title and byline.
    pub text: String,
    pub nodes: Vec<Node>,
    /// The text is the GM's, and no longer follows the log.
    pub edited: bool,
    pub draft: Option<String>,
}

impl Recap {
    /// With no night given, the latest.
    pub fn of(context: &QueryContext, night: Option<NightId>) -> Result<Self> {
        let records = context.records()?;
        let night = match night {
            Some(id) => Some(nights::load(records, id)?),
            None => records.nights()?.pop(),
        };
        let night = night.as_ref();
        let own = night.and_then(|night| night.recap.clone());
        let edited = own.is_some();
        let text = own.map_or_else(|| story::draw(records, night), Ok)?;
        Ok(Self {
            night: night.map(|night| night.id),
            campaign: records.charter()?.name,
            title: night.map_or("The story so far".into(), Night::name),
            byline: night.map(byline).unwrap_or_default(),
            nodes: markdown::parse(&text, &Directory::new(&link_names(records, context.pack)?)),
            text,
            edited,
            draft: night.map(|night| records.draft(night.id.0)).transpose()?.flatten(),
        })
    }

    /// The whole of it, as a file.
    pub fn markdown(&self) -> String {
        let about = [&self.campaign, &self.byline].into_iter().filter(|part| !part.is_empty());
        let about = about.map(|part| escape(part)).collect::<Vec<_>>().join(" · ");
        format!("# {}\n\n{about}\n\n{}\n", escape(&self.title), self.text)
    }
}

fn byline(night: &Night) -> String {
    let with = if night.came.is_empty() { "" } else { ", with " };
    format!("{}{with}{}", night.day(), text::list(&night.came))
}
