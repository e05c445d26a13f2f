//! A dive's briefing: the mission, who is going, and boxes to keep count in.

use divemaster_rules::bugs::view::Loadout;
use minijinja::context;
use minijinja::value::Serde;

use crate::{BUGS_CREDIT, Document, Paper, PrintError};

pub fn briefing(campaign: &str, loadout: &Loadout, paper: Paper) -> Result<Document, PrintError> {
    let context = context! { campaign, dive => Serde(loadout) };
    let title = format!("Briefing: {}", loadout.name);
    Document::flow_ruled(&title, BUGS_CREDIT, paper.portrait(), template!("briefing.html"), context)
}
