//! A dive's briefing: the mission, who is going, and boxes to keep count in.

use divemaster_rules::bugs::view::Loadout;
use minijinja::context;
use minijinja::value::Serde;

use crate::document::{BUGS_CREDIT, Document};
use crate::error::Result;
use crate::paper::Paper;

pub fn briefing(campaign: &str, loadout: &Loadout, paper: Paper) -> Result<Document> {
    let context = context! { campaign, dive => Serde(loadout) };
    let title = format!("Briefing: {}", loadout.name);
    Document::flow_ruled(&title, BUGS_CREDIT, paper.portrait(), template!("briefing.html"), context)
}
