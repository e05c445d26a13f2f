//! A night's recap: the GM's own words, or else what the log tells.

use divemaster_rules::core::id::NightId;
use divemaster_rules::core::markdown::{self, Directory, Node, escape};
use divemaster_rules::core::text;
use divemaster_store::{Night, Records};
use serde::Serialize;
use ts_rs::TS;

use super::links::link_names;
use super::told::Told;
use super::{nights, story, tallies};
use crate::context::QueryContext;
use crate::error::Result;
use crate::pictures::parts;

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
    /// How many secret lines the GM’s copy has.
    pub secrets: usize,
}

impl Recap {
    /// With no night given, the latest. Only the GM’s copy has secrets.
    pub fn of(context: &QueryContext, night: Option<NightId>, with_secrets: bool) -> Result<Self> {
        let records = context.records()?;
        let night = match night {
            Some(id) => Some(nights::load(records, id)?),
            None => records.nights()?.pop(),
        };
        let night = night.as_ref();
        let own = night.and_then(|night| night.recap.clone());
        let edited = own.is_some();
        let told = Told::read(records, night.map_or(1..=i64::MAX, Night::span))?;
        let secrets = story::secrets(&told);
        let text = match own {
            Some(own) if with_secrets && !secrets.is_empty() => {
                format!("{own}\n\n## Secrets\n\n{}", secrets.join("\n\n"))
            }
            Some(own) => own,
            None => draw(records, &told, with_secrets)?,
        };
        // A written line leads where it did then, whatever has been renamed since.
        let names = [told.links(with_secrets), link_names(records, context.pack)?].concat();
        let copy = with_secrets.then(|| "The GM’s copy, with secrets".to_owned());
        Ok(Self {
            night: night.map(|night| night.id),
            campaign: records.charter()?.name,
            title: night.map_or("The story so far".into(), Night::name),
            byline: night.map(byline).into_iter().chain(copy).collect::<Vec<_>>().join(" · "),
            nodes: markdown::parse(&text, &Directory::new(&names)),
            text,
            edited,
            secrets: secrets.len(),
            draft: night.map(|night| records.draft(night.id.0)).transpose()?.flatten(),
        })
    }

    /// The whole of it as a file, with its pictures inside.
    pub fn markdown(&self, records: Records) -> String {
        let text = markdown::replace_pictures(&markdown::unlink(&self.text), |caption, key| {
            let jpeg = parts::whole(records, &key);
            jpeg.map_or(caption.into(), |jpeg| format!("![{caption}]({})", parts::address(&jpeg)))
        });
        let about = [&self.campaign, &self.byline].into_iter().filter(|part| !part.is_empty());
        let about = about.map(|part| escape(part)).collect::<Vec<_>>().join(" · ");
        format!("# {}\n\n{about}\n\n{text}\n", escape(&self.title))
    }
}

fn draw(records: Records, told: &Told, with_secrets: bool) -> Result<String> {
    let sections = story::section(told, with_secrets).into_iter();
    let sections: Vec<String> = sections.chain(tallies::sections(records, told)?).collect();
    let quiet = "The log tells of no dives, kills, injuries, deaths, Renown or runs.";
    Ok(if sections.is_empty() { quiet.into() } else { sections.join("\n\n") })
}

fn byline(night: &Night) -> String {
    let with = if night.came.is_empty() { "" } else { ", with " };
    format!("{}{with}{}", night.day(), text::list(&night.came))
}
