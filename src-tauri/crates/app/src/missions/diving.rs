//! Making a mission’s dive, and keeping the dive and the map in step with the mission.

use divemaster_rules::bugs::dive::DiveCommand;
use divemaster_rules::bugs::scene::{Dive, Item, Place, Scope, Stage, Token};
use divemaster_rules::content::keys::MONSTERS;
use divemaster_rules::content::pack::Pack;
use divemaster_rules::core::id::{DiveId, ItemId, RoomId};
use divemaster_rules::core::markdown::plain;
use divemaster_rules::core::text;
use divemaster_rules::map::deck::{Alterations, Deck};
use divemaster_store::{Mission, Plan, Whereabouts};

use crate::campaign::commands::CharterCommand;
use crate::context::Action;
use crate::error::Result;
use crate::maps::commands::{MapCommand, leave_lost_room};

pub fn open(action: &mut Action, mut mission: Mission) -> Result<()> {
    let records = action.records;
    if let Some(dive) = mission.dive {
        CharterCommand::OpenDive { dive }.run(action)?;
        return leave_lost_room(action, false);
    }
    let roster = records.scene(&Scope::roster())?;
    let is_active = |id: &_| roster.marine(*id).is_ok_and(|marine| marine.is_active());
    let squad = mission.plan.squad.clone().map(|ids| ids.into_iter().filter(is_active).collect());
    let create = DiveCommand::Create {
        name: mission.name.clone(),
        briefing: Some(plain(&mission.plan.briefing)),
        squad,
    };
    action.play(&create.scope(), |game| create.run(game))?;
    if let Some(left) = roster.dive.as_ref().filter(|dive| dive.stage == Stage::Underway) {
        action.warn(format!("{} is still under way, and waits as it stands.", left.name));
    }
    if mission.map.is_some() {
        MapCommand::Use { map: mission.map }.run(action)?;
    }
    mission.dive = records.charter()?.dive;
    records.save_mission(&mission)?;
    follow(action, &Mission { plan: Plan::default(), ..mission.clone() }, &mission)?;
    mission.plan.salvage.map_or(Ok(()), |(dive, room)| lay_out_salvage(action, dive, room))
}

/// Passes on only what has changed, so that what the GM did on the dive itself stays.
pub fn follow(action: &mut Action, before: &Mission, mission: &Mission) -> Result<()> {
    let (records, old, plan) = (action.records, &before.plan, &mission.plan);
    if let Some(stored) = mission.map.map(|id| records.map(id)).transpose()?.flatten() {
        let mut map = stored.clone();
        for (printed, was, is) in [
            (&mut map.briefing, &old.briefing, &plan.briefing),
            (&mut map.notes, &old.secrets, &plan.secrets),
        ] {
            if was != is && (printed.is_empty() || printed == was) {
                printed.clone_from(is);
            }
        }
        if map != stored {
            records.save_map(&map, Some(&stored))?;
        }
    }
    let stored = records.scene_of(mission.dive, &Scope::default())?;
    let mut scene = stored.clone();
    let Some(dive) = scene.dive.as_mut().filter(|dive| dive.stage != Stage::Over) else {
        return Ok(());
    };
    if before.name != mission.name {
        dive.name.clone_from(&mission.name);
    }
    brief(action.pack, dive, old, plan)?;
    let (id, stage) = (dive.id, dive.stage);
    records.save_scene(&stored, &scene)?;
    if before.map != mission.map && stage == Stage::Preparing {
        records.set_whereabouts(id, mission.map.map(|map| Whereabouts { map, room: None }))?;
    } else if before.map != mission.map {
        action.warn("Its dive is under way, and keeps the map that it has.".into());
    }
    Ok(())
}

fn brief(pack: &Pack, dive: &mut Dive, old: &Plan, plan: &Plan) -> Result<()> {
    if old.briefing != plan.briefing {
        dive.briefing = plain(&plan.briefing);
    }
    let play = &mut dive.play;
    play.boss.clone_from(&plan.boss);
    // One that has come up stays met, wherever in the list it has moved.
    let met = play.pieces_met.iter().filter_map(|&place| play.set_pieces.get(place));
    play.pieces_met =
        met.filter_map(|met| plan.encounters.iter().position(|it| it == met)).collect();
    play.set_pieces.clone_from(&plan.encounters);
    if old.monsters != plan.monsters {
        let keys = pack.table(MONSTERS)?.rows.iter().map(|row| row.key.clone());
        let is_absent = |key: &String| plan.monsters.as_ref().is_some_and(|it| !it.contains(key));
        play.absent = keys.filter(is_absent).collect();
        play.guests = plan.monsters.iter().flatten().cloned().collect();
    }
    Ok(())
}

/// What an earlier dive left behind lies in a room of this one, unseen until the squad touches it.
fn lay_out_salvage(action: &mut Action, from: DiveId, room: RoomId) -> Result<()> {
    let earlier = action.records.scene_of(Some(from), &Scope::default())?;
    let left = earlier.dive.iter().flat_map(|dive| &dive.play.left_behind);
    let left: Vec<&Item> = left.filter_map(|&id| earlier.item(id).ok()).collect();
    action.play(&Scope::default(), |game| {
        let dive = game.scene.dive_mut()?;
        let (id, Some(map)) = (dive.id, dive.map.clone()) else { return Ok(()) };
        let deck = Deck::new(map.clone(), Alterations::default());
        let Ok(spot) = map.room(room).map(|room| deck.heart(room)) else { return Ok(()) };
        for &item in &left {
            let item = Item {
                id: ItemId(game.scene.new_id()),
                dive: Some(id),
                place: Place::Dropped,
                ..item.clone()
            };
            let play = &mut game.scene.dive_mut()?.play;
            play.places.set(Token::Item(item.id), spot);
            play.unfound.insert(item.id);
            game.scene.items.push(item);
        }
        Ok(())
    })?;
    let names = text::list(left.iter().map(|item| item.name()));
    action.say(format!("Somewhere aboard: {names}."));
    Ok(())
}
