//! A speedrun's scorecard, filled in or blank.

use divemaster_rules::content::dungeon::Dungeon;
use divemaster_rules::speedrun::view::RunCard;
use minijinja::context;
use minijinja::value::Serde;

use crate::document::Document;
use crate::error::Result;
use crate::paper::Paper;
use crate::template::Template;

const SCORECARD: Template = template!("scorecard.html");

pub fn scorecard(
    campaign: &str,
    date: &str,
    dungeon: &Dungeon,
    card: &RunCard,
    paper: Paper,
) -> Result<Document> {
    let title = format!("{} scorecard {}", dungeon.name, card.summary.score);
    let lay_out = |tight: bool| {
        let (dungeon_view, card) = (Serde(dungeon), Serde(card));
        let context = context! { campaign, date, tight, card, dungeon => dungeon_view };
        Document::flow(&title, credit(dungeon), paper.portrait(), SCORECARD, context)
    };
    // A crowd of runners gets a smaller score and shortened names, to stay on one page.
    let roomy = lay_out(false)?;
    if roomy.page_count() == 1 { Ok(roomy) } else { lay_out(true) }
}

/// For a table without a laptop.
pub fn blank_scorecard(dungeon: &Dungeon, paper: Paper) -> Result<Document> {
    let rooms = dungeon.rooms.iter().map(|room| room.title());
    let stops: Vec<String> = rooms.chain([dungeon.split_name(None)]).collect();
    let context = context! { dungeon => Serde(dungeon), stops => Serde(stops) };
    let title = format!("{} scorecard", dungeon.name);
    Document::flow(&title, credit(dungeon), paper.portrait(), SCORECARD, context)
}

fn credit(dungeon: &Dungeon) -> &str {
    dungeon.credit.trim_end_matches('.')
}
