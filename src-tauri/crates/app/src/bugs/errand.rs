//! The squad's card on the Home screen.

use divemaster_rules::Refusal;
use divemaster_rules::bugs::scene::{Dive, Scope, Stage};
use divemaster_rules::bugs::view::Viewer;
use divemaster_rules::content::stat::Supply;
use divemaster_rules::core::text;

use crate::context::{Errand, QueryContext};
use crate::error::Result;

pub fn errand(context: &QueryContext) -> Result<Option<Errand>> {
    context.view(&Scope::roster(), |viewer| Ok::<_, Refusal>(next_dive(viewer)))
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
            let marines = text::count(ready, "marine");
            let text = format!("{}{marines} on active duty.", last.unwrap_or_default());
            Some(errand("Prepare a dive", text, "Open the loadout", "loadout"))
        }
    }
}

fn current_dive(viewer: Viewer, dive: &Dive) -> Errand {
    let (title, warnings) = (dive.name.clone(), viewer.scene.shortcomings(viewer.rulings, dive));
    if dive.stage == Stage::Preparing {
        let (text, action) = (dive.briefing.clone(), "Open the loadout");
        let caption = "Being prepared";
        return Errand { caption, title, text, warnings, action, screen: "loadout" };
    }
    let fight = dive.play.fight.as_ref().map(|fight| format!("In a fight, round {}", fight.round));
    let supplies = Supply::ALL.map(|supply| format!("{supply} {}", viewer.scene.supply(supply)));
    let facts: Vec<_> =
        fight.into_iter().chain([format!("Turn {}", dive.play.turn)]).chain(supplies).collect();
    let (text, action) = (facts.join(" · "), "Resume the dive");
    Errand { caption: "Dive under way", title, text, warnings, action, screen: "dive" }
}
