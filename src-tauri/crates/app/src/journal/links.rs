//! What a `[[link]]` can name, and keeping links true when a name changes.

use std::collections::{BTreeSet, HashMap};

use divemaster_rules::content::keys::MONSTERS;
use divemaster_rules::content::pack::Pack;
use divemaster_rules::core::markdown::{self, Directory, Target};
use divemaster_rules::core::text::{self, LONGEST_NOTE};
use divemaster_store::Records;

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
            let full = relink(records, &Directory::new(&before), target, &spelling)?;
            if !full.is_empty() {
                action.warn(format!(
                    "Links in {} keep the old name, since “{name}” would take the text past its limit of {LONGEST_NOTE} characters.",
                    text::list(full.iter().map(|owner| format!("“{owner}”")))
                ));
            }
        } else {
            action.warn(format!("No link can spell “{name}”, so links keep the old name."));
        }
    }
    Ok(())
}

/// Gives the names of the records with a text that is left as it was, since it could not be saved
/// again if it grew.
fn relink(
    records: Records,
    directory: &Directory,
    target: &Target,
    name: &str,
) -> Result<BTreeSet<String>> {
    let mut full = BTreeSet::new();
    // Says whether the text has changed.
    let mut rewrite = |owner: &str, source: &mut String| {
        let text = source.contains("[[").then(|| markdown::relink(source, directory, target, name));
        let Some(text) = text.filter(|text| text != source) else { return false };
        if text.chars().count() > LONGEST_NOTE {
            full.insert(owner.to_owned());
            return false;
        }
        *source = text;
        true
    };
    for mut note in records.notes()? {
        if rewrite(&note.title, &mut note.text) {
            records.save_note(&note)?;
        }
    }
    for mut night in records.nights()? {
        let owner = night.name();
        if night.recap.as_mut().is_some_and(|recap| rewrite(&owner, recap)) {
            records.save_night(&night)?;
        }
    }
    for before in records.missions()? {
        let mut mission = before.clone();
        for text in mission.plan.texts_mut() {
            rewrite(&before.name, text);
        }
        if mission != before {
            records.save_mission(&mission)?;
        }
    }
    for (id, _) in records.map_names()? {
        let Some(before) = records.map(id)? else { continue };
        let mut map = before.clone();
        for text in map.texts_mut() {
            rewrite(&before.name, text);
        }
        if map != before {
            records.save_map(&map, Some(&before))?;
        }
    }
    Ok(full)
}
