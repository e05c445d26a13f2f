//! A mission on paper.

use divemaster_print::{Document, Heading, Paper, picture_pages, prose};
use divemaster_rules::core::id::MissionId;
use divemaster_rules::core::markdown::{self, Directory, escape, pictures_in};
use divemaster_store::{Handout, Mission};

use super::queries::{self, MissionView};
use crate::context::{QueryContext, Versions};
use crate::error::Result;
use crate::{bugs, maps};

/// The GM’s pages, both maps, and the handouts.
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

pub fn versions(context: &QueryContext) -> Versions<MissionId> {
    Ok(context.records()?.missions()?.into_iter().map(|it| (it.name, it.id)).collect())
}

fn view(context: &QueryContext, id: MissionId) -> Result<MissionView> {
    queries::mission(context, id)?.ok_or_else(|| refusal!("There is no mission with the id {id}."))
}

fn typeset(
    context: &QueryContext,
    paper: Paper,
    kicker: &str,
    title: &str,
    text: &str,
) -> Result<Document> {
    let (campaign, name) = (&context.name()?, &format!("{kicker}: {title}"));
    let nodes = markdown::parse(&markdown::unlink(text), &Directory::default());
    Ok(prose(&Heading { kicker, campaign, title, byline: "", name }, &nodes, paper)?)
}

fn gm_pages(context: &QueryContext, paper: Paper, view: &MissionView) -> Result<Document> {
    let (records, Mission { name, plan, map, .. }) = (context.records()?, &view.mission);
    let beast =
        |key: &String| view.bestiary.iter().find(|it| it.key == *key).map(|it| escape(&it.name));
    let roaming = view.bestiary.iter().filter(|it| it.roams).map(|it| escape(&it.name));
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
        ("The boss".into(), boss(view)),
        ("Roaming monsters".into(), roaming.collect::<Vec<_>>().join(", ")),
        ("Its own encounters, once each".into(), encounters.collect::<Vec<_>>().join("\n\n")),
        ("Pictures of rooms".into(), pictures.collect::<Vec<_>>().join("\n")),
    ];
    let notes = records.notes()?.into_iter().filter(|note| plan.notes.contains(&note.id));
    sections.extend(notes.map(|note| (escape(&note.title), note.text)));
    sections.retain(|(_, text)| !text.is_empty());
    let text: String =
        sections.iter().map(|(title, text)| format!("## {title}\n\n{text}\n\n")).collect();
    typeset(context, paper, "Mission", name, &text)
}

fn boss(view: &MissionView) -> String {
    let Some((boss, card)) = view.mission.plan.boss.as_ref().zip(view.boss_card.as_ref()) else {
        return String::new();
    };
    let mut rooms = view.hulk.iter().flat_map(|hulk| &hulk.rooms);
    let room = rooms.find(|(id, _)| Some(*id) == boss.room).map(|(_, room)| format!(" In {room}."));
    let about = escape(&format!("{}.{}", card.numbers, room.unwrap_or_default()));
    let moves = card.moves.iter().map(|it| {
        let words =
            if it.words.is_empty() { String::new() } else { format!(" “{}”", it.words) };
        format!(
            "\n- **{}.** {}",
            escape(&it.name),
            escape(&format!("{}. {}{words}", it.when, it.does))
        )
    });
    format!("**{}**: {about}\n{}", escape(&boss.name), moves.collect::<String>())
}

fn handouts(context: &QueryContext, paper: Paper, mission: &Mission) -> Result<Vec<Document>> {
    let each = mission.plan.handouts.iter().map(|Handout { title, text, picture }| {
        let title = if title.is_empty() { &mission.name } else { title };
        let name = format!("Handout: {title}");
        let picture = Vec::from_iter(picture.clone().map(|key| (title.clone(), key)));
        let words = (!text.is_empty() || picture.is_empty())
            .then(|| typeset(context, paper, "Handout", title, text))
            .transpose()?;
        Ok(Document::join(
            &name,
            words.into_iter().chain([picture_pages(&name, &picture, 1, paper)]),
        ))
    });
    each.collect()
}
