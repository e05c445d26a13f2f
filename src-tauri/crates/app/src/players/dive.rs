//! Which scene of Bugs and Blasters the players see.

use divemaster_rules::bugs::scene::{Item, Place, Scope, Stage};
use divemaster_rules::bugs::view::Viewer;
use divemaster_rules::bugs::view::public::Onlooker;
use divemaster_rules::core::drawing::Drawing;
use divemaster_rules::map::Audience;
use divemaster_rules::map::draw::PLAY_TEXT;

use super::{PlayersScene, PlayersView};
use crate::bugs::memorial::memorial;
use crate::context::{Preferences, QueryContext, Showing};
use crate::error::Result;

/// Looks at the current dive, or with none at the roster.
pub fn look<T>(context: &QueryContext, at: impl FnOnce(Onlooker) -> Result<T>) -> Result<T> {
    let records = context.records()?;
    let (charter, portraits) = (records.charter()?, records.portraits()?);
    let mut scene = records.scene_of(charter.dive, &Scope::default())?;
    if scene.dive.as_ref().is_none_or(|dive| dive.stage == Stage::Over) {
        scene = records.scene_of(charter.dive, &Scope::roster())?;
    }
    let viewer = Viewer { pack: context.pack, rulings: &charter.rulings, scene: &scene };
    at(Onlooker { viewer, portraits: &portraits })
}

/// The sheets, the supplies and the armory.
pub fn fill_pockets(onlooker: Onlooker, view: &mut PlayersView) -> Result<()> {
    let scene = onlooker.viewer.scene;
    let dive = scene.dive.as_ref().filter(|dive| dive.stage != Stage::Over);
    let marines: Vec<_> = match dive {
        Some(_) => scene.squad().collect(),
        None => scene.marines.iter().filter(|marine| marine.is_active()).collect(),
    };
    view.sheets = marines.into_iter().map(|it| onlooker.sheet(it)).collect::<Result<_, _>>()?;
    if let Some(dive) = dive {
        view.supplies = onlooker.supplies(dive)?;
        if dive.stage == Stage::Preparing {
            view.shelves = onlooker.armory();
        }
    }
    Ok(())
}

pub fn scene(
    context: &QueryContext,
    onlooker: Onlooker,
    preferences: &Preferences,
) -> Result<PlayersScene> {
    let scene = onlooker.viewer.scene;
    let Some(dive) = &scene.dive else { return between(context, onlooker) };
    let showing = preferences.players.unwrap_or_default();
    let is_on = |screen| preferences.screen.as_deref() == Some(screen);
    let is_drafting =
        scene.items.iter().any(|item| item.dive.is_some() && item.place != Place::Dropped)
            && !is_on("missions");
    let mut public = onlooker.dive(dive)?;
    Ok(match (showing, dive.stage) {
        (Showing::Play, Stage::Over) if preferences.screen.is_none() || is_on("dive") => {
            PlayersScene::Debrief { dive: public, honors: dive.into() }
        }
        (_, Stage::Over) if showing != Showing::Map => between(context, onlooker)?,
        (Showing::Armory, Stage::Preparing) => PlayersScene::Armory { dive: public },
        (Showing::Play, Stage::Preparing) if is_drafting => PlayersScene::Armory { dive: public },
        (Showing::Briefing, _) | (Showing::Play, Stage::Preparing) => {
            PlayersScene::Briefing { dive: public, briefing: dive.briefing.clone() }
        }
        _ => {
            public.fight = public.fight.filter(|_| showing == Showing::Play);
            let map = dive.map.as_ref().filter(|_| matches!(showing, Showing::Play | Showing::Map));
            let board = map.map(|map| onlooker.board(map, showing == Showing::Map));
            PlayersScene::Dive { dive: public, board }
        }
    })
}

pub fn drawing(onlooker: Onlooker) -> Option<Drawing> {
    Some(onlooker.viewer.scene.dive.as_ref()?.map.as_ref()?.drawn(Audience::Explorers, PLAY_TEXT))
}

fn between(context: &QueryContext, onlooker: Onlooker) -> Result<PlayersScene> {
    let scene = onlooker.viewer.scene;
    let active = || scene.marines.iter().filter(|marine| marine.is_active());
    let relics = |place| {
        scene.items.iter().filter(move |it| it.place == place && it.is_relic()).map(Item::name)
    };
    let borne = active().flat_map(|marine| {
        relics(Place::Carried(marine.id)).map(|relic| (relic, Some(marine.name.clone())))
    });
    let fallen = memorial(context)?.into_iter().rev().map(|it| (it.epitaph.name, it.epitaph.fate));
    let fallen: Vec<_> = fallen.collect();
    if active().next().is_none() && fallen.is_empty() {
        return Ok(PlayersScene::Curtain);
    }
    Ok(PlayersScene::Between {
        marines: active().map(|marine| onlooker.marine(marine)).collect(),
        relics: borne.chain(relics(Place::Stash).map(|relic| (relic, None))).collect(),
        fallen,
    })
}
