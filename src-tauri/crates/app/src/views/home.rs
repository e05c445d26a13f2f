//! Where the campaign stands, and what to do next.

use divemaster_rules::Refusal;
use divemaster_rules::bugs::scene::{Dive, Scope, Stage};
use divemaster_rules::bugs::view::Viewer;
use divemaster_rules::content::stat::Supply;
use divemaster_rules::core::text;
use divemaster_rules::escape::game::Outcome;
use serde::Serialize;
use ts_rs::TS;

use crate::Result;
use crate::query::Desk;
use crate::views::speedrun;

/// Something to start or to go back to.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Errand {
    pub caption: &'static str,
    pub title: String,
    pub text: String,
    pub warnings: Vec<String>,
    /// The words on its button, and the screen that it opens.
    pub action: &'static str,
    pub screen: &'static str,
}

/// The most pressing first. Empty for a campaign in which nothing has begun.
pub fn errands(desk: &Desk) -> Result<Vec<Errand>> {
    let dive = desk.view(&Scope::roster(), |viewer| Ok::<_, Refusal>(next_dive(viewer)))?;
    Ok([speedrun::errand(desk)?, dive, escape(desk)?].into_iter().flatten().collect())
}

fn escape(desk: &Desk) -> Result<Option<Errand>> {
    let latest = desk.records()?.escape_game(None)?.map(|(_, _, game)| game);
    Ok(latest.filter(|game| game.outcome() == Outcome::Playing).map(|game| Errand {
        caption: "ESCAPE! in progress",
        text: format!("{} · {}", game.map_name, game.place()),
        title: game.name,
        warnings: Vec::new(),
        action: "Resume the escape",
        screen: "escape",
    }))
}

fn next_dive(viewer: Viewer) -> Option<Errand> {
    let scene = viewer.scene;
    let ready = scene.marines.iter().filter(|marine| marine.is_active()).count();
    let errand = |title: &str, text, action, screen| Errand {
        caption: "Next",
        title: title.into(),
        text,
        warnings: Vec::new(),
        action,
        screen,
    };
    match scene.dive.as_ref().filter(|dive| dive.stage != Stage::Over) {
        Some(dive) => Some(current_dive(viewer, dive)),
        None if scene.marines.is_empty() => None,
        None if ready == 0 => {
            let text = "Nobody is on active duty.".into();
            Some(errand("Recruit a new squad", text, "Open the roster", "roster"))
        }
        None => {
            let last = scene.dive.as_ref().map(|dive| format!("{} is over. ", dive.name));
            let text = format!(
                "{}{} on active duty.",
                last.unwrap_or_default(),
                text::count(ready, "marine")
            );
            Some(errand("Prepare a dive", text, "Open the loadout", "loadout"))
        }
    }
}

fn current_dive(viewer: Viewer, dive: &Dive) -> Errand {
    let (title, warnings) = (dive.name.clone(), viewer.scene.shortcomings(viewer.rulings, dive));
    if dive.stage == Stage::Preparing {
        let (text, action) = (dive.briefing.clone(), "Open the loadout");
        return Errand {
            caption: "Being prepared",
            title,
            text,
            warnings,
            action,
            screen: "loadout",
        };
    }
    let fight = dive.play.fight.as_ref().map(|fight| format!("In a fight, round {}", fight.round));
    let supplies = Supply::ALL.map(|supply| format!("{supply} {}", viewer.scene.supply(supply)));
    let facts: Vec<_> =
        fight.into_iter().chain([format!("Turn {}", dive.play.turn)]).chain(supplies).collect();
    let (text, action) = (facts.join(" · "), "Resume the dive");
    Errand { caption: "Dive under way", title, text, warnings, action, screen: "dive" }
}
