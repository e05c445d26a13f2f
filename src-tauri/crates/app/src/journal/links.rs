//! What a `[[link]]` can name, and keeping links true when a name changes.

use std::collections::HashMap;

use divemaster_rules::content::keys::MONSTERS;
use divemaster_rules::content::pack::Pack;
use divemaster_rules::core::markdown::{self, Directory, Target};
use divemaster_store::{Note, Records};

use crate::context::{Action, campaign_pack};
use crate::error::Result;
use crate::maps;

/// The first wins if two share a name.
pub(crate) fn link_names(records: Records, pack: &Pack) -> Result<Vec<(String, Target)>> {
    let notes = records.note_titles()?.into_iter().map(|(id, name)| (name, Target::Note(id)));
    let marines = records.marine_names()?.into_iter().map(|(id, name)| (name, Target::Marine(id)));
    let dives = records.dives()?.into_iter().map(|dive| (dive.name, Target::Dive(dive.id)));
    let maps =
        maps::queries::names(records, pack)?.into_iter().map(|(id, name)| (name, Target::Map(id)));
    let nights = records.nights()?.into_iter();
    let nights = nights.map(|night| (format!("Night {}", night.number), Target::Night(night.id)));
    let tables =
        pack.tables.iter().map(|table| (table.name.clone(), Target::Table(table.key.clone())));
    let monsters = pack.table(MONSTERS)?.rows.iter();
    let monsters = monsters.map(|row| (row.name.clone(), Target::Monster(row.key.clone())));
    let all = notes.chain(marines).chain(dives).chain(maps).chain(nights).chain(tables);
    let missions = records.missions()?.into_iter().map(|it| (it.name, Target::Mission(it.id)));
    Ok(all.chain(monsters).chain(missions).collect())
}

/// Makes a change, and writes any name that it changed into the links that led there.
pub(crate) fn keeping_links(
    action: &mut Action,
    change: impl FnOnce(&mut Action) -> Result<()>,
) -> Result<()> {
    let records = action.records;
    let before = link_names(records, action.pack)?;
    change(action)?;
    let after = link_names(records, &campaign_pack(Some(records))?.pack)?;
    let old_names: HashMap<_, _> = before.iter().map(|(name, target)| (target, name)).collect();
    for (name, target) in &after {
        if old_names.get(target).is_none_or(|&old| old == name) {
            continue;
        }
        let spelling = Directory::new(&after).spelling(name, target);
        if markdown::linked_names(&format!("[[{spelling}]]")).next().as_ref() == Some(&spelling) {
            relink(records, &Directory::new(&before), target, &spelling)?;
        } else {
            action.warn(format!("No link can spell “{name}”, so links keep the old name."));
        }
    }
    Ok(())
}

fn relink(records: Records, directory: &Directory, target: &Target, name: &str) -> Result<()> {
    let relinked = |source: &str| {
        let text = source.contains("[[").then(|| markdown::relink(source, directory, target, name));
        text.filter(|text| text != source)
    };
    for note in records.notes()? {
        if let Some(text) = relinked(&note.text) {
            records.save_note(&Note { text, ..note })?;
        }
    }
    for mut night in records.nights()? {
        if let Some(text) = night.recap.as_deref().and_then(relinked) {
            night.recap = Some(text);
            records.save_night(&night)?;
        }
    }
    let rewrite =
        |text: &mut String| *text = relinked(text).unwrap_or_else(|| std::mem::take(text));
    for before in records.missions()? {
        let mut mission = before.clone();
        mission.plan.texts_mut().for_each(rewrite);
        if mission != before {
            records.save_mission(&mission)?;
        }
    }
    for (id, _) in records.map_names()? {
        let Some(before) = records.map(id)? else { continue };
        let mut map = before.clone();
        map.texts_mut().for_each(rewrite);
        if map != before {
            records.save_map(&map, Some(&before))?;
        }
    }
    Ok(())
}
