//! A mission on paper.

use divemaster_print::{Document, Foe, Heading, Paper, handout, prose};
use divemaster_rules::bugs::view::StatCard;
use divemaster_rules::core::id::MissionId;
use divemaster_rules::core::markdown::{self, Directory, Node, Target, escape, pictures_in};
use divemaster_store::{Handout, Mission};

use super::queries::{self, Beast, MissionView};
use crate::context::{QueryContext, Versions};
use crate::error::Result;
use crate::{bugs, maps};

/// The GM’s pages with the monsters, both maps, and the handouts.
pub fn mission(context: &QueryContext, paper: Paper, id: MissionId) -> Result<Document> {
    let view = view(context, id)?;
    let mut parts = vec![gm_pages(context, paper, &view)?];
    for players in [false, true].into_iter().filter(|_| view.mission.map.is_some()) {
        parts.push(maps::print::map(context, paper, view.mission.map, Some(players))?);
    }
    parts.extend(handouts(context, paper, &view.mission)?);
    Ok(Document::join(&format!("Mission: {}", view.mission.name), parts))
}

/// The GM’s kit ends with the mission’s own pages, if the dive has a mission.
pub fn kit(context: &QueryContext, paper: Paper, players: Option<bool>) -> Result<Document> {
    let (records, kit) = (context.records()?, bugs::print::kit(context, paper, players)?);
    let Some(mission) = records.current_mission()?.filter(|_| players != Some(true)) else {
        return Ok(kit);
    };
    let (title, own) =
        (kit.title().to_owned(), gm_pages(context, paper, &view(context, mission.id)?)?);
    Ok(Document::join(&title, [kit, own].into_iter().chain(handouts(context, paper, &mission)?)))
}

pub fn monsters(context: &QueryContext, paper: Paper, id: MissionId) -> Result<Document> {
    let view = view(context, id)?;
    monster_page(context, paper, &view)?
        .ok_or_else(|| refusal!("{} has no monsters.", view.mission.name))
}

pub fn versions(context: &QueryContext) -> Versions<MissionId> {
    Ok(context.records()?.missions()?.into_iter().map(|it| (it.name, it.id)).collect())
}

fn view(context: &QueryContext, id: MissionId) -> Result<MissionView> {
    queries::mission(context, id)?.ok_or_else(|| refusal!("There is no mission with the id {id}."))
}

fn parsed(text: &str) -> Vec<Node> {
    markdown::parse(&markdown::unlink(text), &Directory::default())
}

fn gm_pages(context: &QueryContext, paper: Paper, view: &MissionView) -> Result<Document> {
    let (records, Mission { name, plan, map, .. }) = (context.records()?, &view.mission);
    let beast =
        |key: &String| view.bestiary.iter().find(|it| it.key == *key).map(|it| escape(&it.name));
    let encounters = plan.encounters.iter().map(|piece| {
        let monster = piece.monster.as_ref().and_then(beast).map(|it| format!(" Monster: {it}."));
        format!("**On a {}.** {}{}", piece.roll, piece.text, monster.unwrap_or_default())
    });
    let map = map.map(|id| records.map(id)).transpose()?.flatten();
    let pictures = map.iter().flat_map(|map| &map.rooms).flat_map(|room| {
        let keys = [&room.description, &room.notes].into_iter().flat_map(|it| pictures_in(it));
        keys.map(move |key| format!("![{}](picture:{key})", escape(&room.to_string())))
    });
    let mut sections = vec![
        ("Briefing".to_owned(), plan.briefing.clone()),
        ("Objective".into(), plan.objective.clone()),
        ("Secrets".into(), plan.secrets.clone()),
        ("Its own encounters, once each".into(), encounters.collect::<Vec<_>>().join("\n\n")),
        ("Pictures of rooms".into(), pictures.collect::<Vec<_>>().join("\n")),
    ];
    let notes = records.notes()?.into_iter().filter(|note| plan.notes.contains(&note.id));
    sections.extend(notes.map(|note| (escape(&note.title), note.text)));
    sections.retain(|(_, text)| !text.is_empty());
    let text: String =
        sections.iter().map(|(title, text)| format!("## {title}\n\n{text}\n\n")).collect();
    let (campaign, title) = (&context.name()?, format!("Mission: {name}"));
    let heading = Heading { kicker: "Mission", campaign, title: name, byline: "", name: &title };
    let words = prose(&heading, &parsed(&text), paper);
    Ok(Document::join(&title, [words].into_iter().chain(monster_page(context, paper, view)?)))
}

fn monster_page(
    context: &QueryContext,
    paper: Paper,
    view: &MissionView,
) -> Result<Option<Document>> {
    let (campaign, foes) = (context.name()?, foes(context, view)?);
    Ok((!foes.is_empty())
        .then(|| divemaster_print::monsters(&campaign, &view.mission.name, &foes, paper)))
}

/// The boss, then each kind that roams the mission, lairs in its map or comes with an encounter.
fn foes(context: &QueryContext, view: &MissionView) -> Result<Vec<Foe>> {
    let (records, pack, plan) = (context.records()?, context.pack, &view.mission.plan);
    let map = view.mission.map.map(|id| records.map(id)).transpose()?.flatten();
    let (rooms, portraits) = (map.iter().flat_map(|map| map.listed()), records.portraits()?);
    let foe = |key: &str, name: Option<&str>, haunts| {
        let portrait = portraits.iter().find(|(of, _)| *of == Target::Monster(key.into()));
        let card = StatCard::of(pack, pack.monster(key)?, name)?;
        Some(Foe { card, portrait: portrait.map(|(_, picture)| picture.clone()), haunts })
    };
    let boss = plan.boss.as_ref().and_then(|boss| {
        let room = rooms.clone().filter(|room| Some(room.id) == boss.room);
        foe(&boss.monster, Some(&boss.name), room.map(|room| format!("In {room}")).collect())
    });
    let others = view.bestiary.iter().filter_map(|Beast { key, roams, .. }| {
        let lairs =
            rooms.clone().filter(|it| it.monster_row(pack).is_some_and(|row| row.key == *key));
        let pieces = plan.encounters.iter().filter(|piece| piece.monster.as_ref() == Some(key));
        let mut haunts = Vec::from_iter(roams.then(|| "Roams".to_owned()));
        haunts.extend(lairs.map(|room| format!("In {room}")));
        haunts.extend(pieces.map(|piece| format!("On an encounter roll of {}", piece.roll)));
        if haunts.is_empty() { None } else { foe(key, None, haunts) }
    });
    Ok(boss.into_iter().chain(others).collect())
}

fn handouts(context: &QueryContext, paper: Paper, mission: &Mission) -> Result<Vec<Document>> {
    let campaign = &context.name()?;
    let each = mission.plan.handouts.iter().map(|Handout { title, text, picture }| {
        let title = if title.is_empty() { &mission.name } else { title };
        let name = &format!("Handout: {title}");
        let heading = Heading { kicker: "Handout", campaign, title, byline: "", name };
        handout(&heading, &parsed(text), picture.as_ref(), paper)
    });
    Ok(each.collect())
}
