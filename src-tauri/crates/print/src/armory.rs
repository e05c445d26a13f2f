//! The armory's list, for the players to choose from.

use divemaster_rules::bugs::scene::{ORDINANCE_RENOWN, SLOTS};
use divemaster_rules::bugs::view::Loadout;
use minijinja::context;
use minijinja::value::Serde;

use crate::document::{BUGS_CREDIT, Document};
use crate::error::Result;
use crate::paper::Paper;

/// What is on offer, and what the squad has taken so far.
pub fn armory(campaign: &str, loadout: &Loadout, paper: Paper) -> Result<Document> {
    let context =
        context! { campaign, dive => Serde(loadout), slots => SLOTS, price => ORDINANCE_RENOWN };
    let title = format!("Armory: {}", loadout.name);
    Document::flow(&title, BUGS_CREDIT, paper.portrait(), template!("armory.html"), context)
}
