//! A mission as one JSON file for another GM. Every later release must read version 1.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use divemaster_print::{from_base64, kept_copy};
use divemaster_rules::core::id::{MapId, MissionId, NoteId};
use divemaster_rules::core::markdown::{self, Directory, Target, linked_names, pictures_in};
use divemaster_rules::core::picture::PictureKey;
use divemaster_rules::core::search::fold;
use divemaster_rules::core::text;
use divemaster_rules::homebrew::parcel::Parcel;
use divemaster_rules::map::Map;
use divemaster_store::{Mission, Note, NoteKind, Plan};
use serde::{Deserialize, Serialize};

use super::hulk::add_unexplored;
use super::record::{blank, check, load};
use crate::context::{Action, QueryContext, readable};
use crate::error::Result;
use crate::journal::links::link_names;
use crate::pictures::{commands::keep, parts};
use crate::{files, homebrew};

pub const EXTENSION: &str = "mission";
const VERSION: u32 = 1;
const LARGEST_FILE: usize = 256 << 20;
const MOST_NOTES: usize = 1_000;

#[derive(Deserialize)]
struct Mark {
    divemaster_mission: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    divemaster_mission: u32,
    name: String,
    plan: Plan,
    map: Option<Map>,
    notes: Vec<FileNote>,
    homebrew: Parcel,
    /// By monsters’ keys.
    portraits: BTreeMap<String, PictureKey>,
    /// In Base64.
    pictures: BTreeMap<PictureKey, String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct FileNote {
    id: NoteId,
    title: String,
    kind: NoteKind,
    text: String,
}

impl File {
    fn texts_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let notes = self.notes.iter_mut().map(|note| &mut note.text);
        self.plan.texts_mut().chain(self.map.iter_mut().flat_map(Map::texts_mut)).chain(notes)
    }

    fn links(&mut self, directory: &Directory) -> Vec<Target> {
        let names = self.texts_mut().flat_map(|text| linked_names(text).collect::<Vec<_>>());
        names.filter_map(|name| directory.find(&name).cloned()).collect()
    }

    /// Takes each thing as it was named, with its new name. A text is rewritten only for the things
    /// that it links to, or the time would grow with the square of the notes.
    fn relink(&mut self, mut renamed: Vec<((String, Target), String)>) {
        renamed.retain(|((old, _), new)| old != new);
        // “Bell 2” must be out of the way before “Bell” takes that name.
        renamed.sort_by_key(|((old, _), _)| Reverse(old.len()));
        let (old, new): (Vec<_>, Vec<_>) = renamed.into_iter().unzip();
        let directory = Directory::new(&old);
        let places: HashMap<_, _> = old.iter().map(|(_, target)| target).zip(0_usize..).collect();
        for text in self.texts_mut() {
            let linked = linked_names(text).filter_map(|name| places.get(directory.find(&name)?));
            for &place in linked.collect::<BTreeSet<_>>() {
                *text = markdown::relink(text, &directory, &old[place].1, &new[place]);
            }
        }
    }
}

/// Gives the mission’s name and the file. It has the notes that the mission lists or links to, but
/// not those that they link to in turn.
pub fn export(context: &QueryContext, id: MissionId) -> Result<(String, Vec<u8>)> {
    let (records, pack) = (context.records()?, context.pack);
    let Mission { name, map: map_id, plan, .. } = load(records, id)?;
    let mut file = File {
        divemaster_mission: VERSION,
        name,
        plan: Plan { squad: None, salvage: None, ..plan },
        map: map_id.map(|id| records.map(id)).transpose()?.flatten(),
        notes: Vec::new(),
        homebrew: Parcel::default(),
        portraits: BTreeMap::new(),
        pictures: BTreeMap::new(),
    };
    let directory = Directory::new(&link_names(records, pack)?);
    let linked = file.links(&directory);
    for Note { id, title, kind, text, .. } in records.notes()? {
        if file.plan.notes.contains(&id) || linked.contains(&Target::Note(id)) {
            file.notes.push(FileNote { id, title, kind, text });
        }
    }
    // A link to what stays behind, such as a marine, becomes its words.
    let notes: Vec<NoteId> = file.notes.iter().map(|note| note.id).collect();
    let stays = |name: &str| match directory.find(name) {
        None | Some(Target::Table(_) | Target::Monster(_)) => false,
        Some(Target::Note(note)) => !notes.contains(note),
        Some(_) => true,
    };
    file.texts_mut().for_each(|text| *text = markdown::unlink_where(text, &stays));

    let mut wanted = file.links(&directory);
    wanted.extend(file.plan.monster_keys_mut().map(|key| Target::Monster(key.clone())));
    for room in file.map.iter_mut().flat_map(|map| &mut map.rooms) {
        // In the file, a room knows its monster only by name.
        room.monster = room.monster_name(pack).to_owned();
        wanted.extend(room.monster_row(pack).map(|row| Target::Monster(row.key.clone())));
    }
    file.homebrew = pack.parcel(wanted.clone());
    wanted.extend(file.homebrew.monsters.iter().map(|row| Target::Monster(row.key.clone())));
    for (subject, picture) in records.portraits()?.into_iter().filter(|it| wanted.contains(&it.0)) {
        if let Target::Monster(key) = subject {
            file.portraits.insert(key, picture);
        }
    }

    let mut keys: BTreeSet<PictureKey> = file.texts_mut().flat_map(|it| pictures_in(it)).collect();
    keys.retain(|key| records.picture(key).is_ok());
    keys.extend(file.plan.handouts.iter().filter_map(|handout| handout.picture.clone()));
    keys.extend(file.map.iter().filter_map(Map::backdrop).map(|it| it.picture.clone()));
    keys.extend(file.portraits.values().cloned());
    for key in keys {
        file.pictures
            .insert(key.clone(), BASE64_STANDARD.encode(parts::whole(records, &key)?.bytes));
    }
    let bytes =
        serde_json::to_vec(&file).map_err(|error| refusal!("It cannot be packed: {error}."))?;
    if bytes.len() > LARGEST_FILE {
        refuse!("{} is over 256 MB with its pictures, too large for one file.", file.name);
    }
    Ok((file.name, bytes))
}

fn read(path: &Path) -> Result<File> {
    let bytes = files::read(path, LARGEST_FILE as u64)?;
    if bytes.len() > LARGEST_FILE {
        refuse!("It is larger than the limit of 256 MB.");
    }
    let damaged = |error| refusal!("The file is damaged: {error}.");
    match serde_json::from_slice::<Mark>(&bytes) {
        Ok(Mark { divemaster_mission: VERSION }) => serde_json::from_slice(&bytes).map_err(damaged),
        Ok(_) => refuse!("It was exported by a newer Divemaster. Update to import it."),
        Err(error) if bytes.starts_with(br#"{"divemaster_mission""#) => Err(damaged(error)),
        Err(_) => refuse!("It is not a mission that Divemaster exported."),
    }
}

pub(super) fn import(action: &mut Action, path: &Path) -> Result<()> {
    let imported = read(path).and_then(|file| take_in(action, file));
    imported.map_err(|error| refusal!("{} was not imported. {error}", path.display()))
}

/// Whatever has a name that is taken gets a number, and the mission’s links follow.
fn take_in(action: &mut Action, mut file: File) -> Result<()> {
    let records = action.records;
    let mission = blank(records, &file.name)?;
    action.say(format!("The mission {} is imported.", mission.name));
    for (key, jpeg) in std::mem::take(&mut file.pictures) {
        if keep(records, &kept_copy(from_base64(&jpeg)?)?)?.key != key {
            refuse!("The file is damaged: a picture has been changed.");
        }
    }
    let (pack, renamed) = action.pack.with_parcel(std::mem::take(&mut file.homebrew))?;
    homebrew::commands::save(action, &pack)?;
    let moved = |key: &String| renamed.iter().find(|it| it.old.1 == Target::Monster(key.clone()));
    let follow = |key: &String| moved(key).map_or(key, |it| &it.key).clone();
    file.plan.monster_keys_mut().for_each(|key| *key = follow(key));
    let has_portrait: Vec<Target> = records.portraits()?.into_iter().map(|it| it.0).collect();
    for (key, picture) in &file.portraits {
        let subject = Target::Monster(follow(key));
        if !has_portrait.contains(&subject) {
            records.set_portrait(&subject, Some(&records.picture(picture)?.key))?;
        }
    }
    file.relink(renamed.iter().map(|it| (it.old.clone(), it.name.clone())).collect());
    take_in_notes(action, &mut file)?;

    let map = file.map.take().map(|mut map| -> Result<MapId> {
        map.name = text::name("The map's name", &map.name)?;
        map.check()?;
        for room in &mut map.rooms {
            let mut monsters = renamed.iter().filter(|it| matches!(it.old.1, Target::Monster(_)));
            if let Some(it) = monsters.find(|it| it.old.0 == room.monster) {
                room.monster.clone_from(&it.name);
            }
            room.monster_key = room.monster_row(&pack).map(|row| row.key.clone());
        }
        map.backdrop().map(|it| records.picture(&it.picture)).transpose()?;
        readable("its map", &|| {
            map.view(&pack);
            Ok(())
        })?;
        add_unexplored(action, map)
    });
    let mut plan = Plan { squad: None, salvage: None, ..file.plan };
    check(records, &mut plan)?;
    Ok(records.save_mission(&Mission { map: map.transpose()?, plan, ..mission })?)
}

/// One that the campaign has already, word for word, is not added twice.
fn take_in_notes(action: &Action, file: &mut File) -> Result<()> {
    if file.notes.len() > MOST_NOTES {
        refuse!("It has over {MOST_NOTES} notes.");
    }
    let (records, known) = (action.records, action.records.notes()?);
    let mut taken: BTreeSet<String> = known.iter().map(|note| fold(&note.title)).collect();
    let (mut homes, mut renamed) = (BTreeMap::new(), Vec::new());
    for FileNote { id, title, text, .. } in &mut file.notes {
        let old = text::name("A note's title", title)?;
        if let Some(same) = known.iter().find(|note| note.title == old && note.text == *text) {
            homes.insert(*id, same.id);
            continue;
        }
        *title = text::numbered(&old, " ", |title| taken.contains(&fold(title)));
        taken.insert(fold(title));
        homes.insert(*id, NoteId(records.new_id()?));
        renamed.push(((old, Target::Note(*id)), title.clone()));
    }
    file.relink(renamed);
    for FileNote { id, title, kind, text } in std::mem::take(&mut file.notes) {
        let is_new = |id: &&NoteId| known.iter().all(|note| note.id != **id);
        if let Some(&id) = homes.get(&id).filter(is_new) {
            let text = text::note("A note", &text)?;
            records.save_note(&Note { id, title, kind, edited: action.now, text })?;
        }
    }
    file.plan.notes = file.plan.notes.iter().filter_map(|id| homes.get(id).copied()).collect();
    Ok(())
}
