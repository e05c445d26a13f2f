//! Reads the JSON that Watabou's One Page Dungeon generator exports.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::Value;
use serde_json::error::Category;

use crate::Refusal;
use crate::content::shipyard::Wall;
use crate::core::drawing::{Bounds, Point, at};
use crate::core::id::{MapId, RoomId};
use crate::core::text;
use crate::map::grid::{Area, Edge, Side, cell_at, distances};
use crate::map::{Door, DoorKind, LONGEST_SIDE, MOST_ROOMS, Map, Room, Shape, Style};

pub const LARGEST_FILE: usize = 5 * 1024 * 1024;
/// Far more numbers than one page has room for.
const MOST_NOTES: usize = 500;
/// A column's place is kept to this many parts of a square, which JSON stores exactly.
const COLUMN_STEPS: f64 = 256.0;
const WANTED: &str = "a One Page Dungeon export. In Watabou’s generator, choose Export as JSON.";

#[derive(Deserialize)]
struct File {
    title: Option<String>,
    story: Option<String>,
    rects: Vec<Rect>,
    doors: Option<Vec<Doorway>>,
    notes: Option<Vec<Note>>,
    columns: Option<Vec<Point>>,
    water: Option<Vec<Point>>,
}

/// A room, a length of corridor, or the square of a door.
#[derive(Deserialize)]
struct Rect {
    x: f64,
    y: f64,
    w: f64,
    h: f64,
    rotunda: Option<bool>,
}

#[derive(Deserialize)]
struct Doorway {
    x: f64,
    y: f64,
    dir: Option<Point>,
    #[serde(rename = "type")]
    kind: Option<f64>,
}

#[derive(Deserialize)]
struct Note {
    text: Option<String>,
    #[serde(rename = "ref", default)]
    number: Value,
    pos: Option<Point>,
}

pub struct Imported {
    pub map: Map,
    pub warnings: Vec<String>,
}

pub fn check_size(bytes: u64) -> Result<(), Refusal> {
    if bytes > LARGEST_FILE as u64 {
        refuse!("The file is larger than 5 MB, which is the limit for a map.");
    }
    Ok(())
}

fn parse(json: &str) -> Result<File, Refusal> {
    check_size(json.len() as u64)?;
    let json = json.trim_start_matches('\u{FEFF}').trim_end();
    // As pasted from a chat or a note.
    let fenced = json.trim_start().strip_prefix("```").and_then(|rest| rest.split_once('\n'));
    let json = fenced.map_or(json, |(_, inside)| inside.trim_end_matches('`').trim_end());
    if json.is_empty() {
        refuse!("The file is empty. It should be {WANTED}");
    }
    let mut value: Value = serde_json::from_str(json).map_err(|error| match error.classify() {
        Category::Eof => refusal!(
            "The file is cut short: it stops in the middle, at line {}. Export it again.",
            error.line()
        ),
        _ if json.trim_start().starts_with('{') => refusal!("The file is not valid JSON: {error}."),
        _ => refusal!("The file is not JSON, so it is not {WANTED}"),
    })?;
    if value.get("rects").is_none() {
        refuse!("The file is JSON with no “rects”, so it is not {WANTED}");
    }
    unquote(&mut value);
    File::deserialize(value).map_err(|fault| {
        // Reading the text again finds the line at fault, which the value no longer knows.
        let fault = serde_json::from_str::<File>(json).err().unwrap_or(fault).to_string();
        refusal!("The dungeon in the file is damaged: {}.", fault.replace("f64", "a number"))
    })
}

/// Some tools save numbers in quotes.
fn unquote(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(unquote),
        Value::Object(fields) => {
            for (key, field) in fields {
                let number = field.as_str().and_then(|text| text.trim().parse().ok());
                match number.filter(|_| ["x", "y", "w", "h", "type"].contains(&key.as_str())) {
                    Some(number) => *field = Value::Number(number),
                    None => unquote(field),
                }
            }
        }
        _ => {}
    }
}

/// `untitled` names a dungeon that has no title.
pub fn read(id: MapId, json: &str, untitled: &str) -> Result<Imported, Refusal> {
    let file = parse(json)?;
    let origin = measure(&file.rects)?;
    let title = file.title.as_deref().filter(|title| !title.trim().is_empty()).unwrap_or(untitled);
    let mut map = Map::new(id, text::name("The dungeon's title", title)?, Style::Dungeon);
    map.briefing = text::note("The dungeon's story", &file.story.unwrap_or_default())?;

    let mut seen = BTreeSet::new();
    for (rect, id) in file.rects.iter().zip(1..) {
        let (x, y) = cell_at(at(rect.x, rect.y) - origin);
        let area = Area::new(x, y, rect.w as i32, rect.h as i32);
        if seen.insert((x, y, area.width, area.height)) {
            map.rooms.push(room(RoomId(id), area, rect.rotunda == Some(true)));
        }
    }
    let mut warnings = Vec::new();
    hang_doors(&mut map, &file.doors.unwrap_or_default(), origin, &mut warnings);
    keep_secrets(&mut map);
    place_notes(&mut map, file.notes.unwrap_or_default(), origin, &mut warnings)?;

    let floor = map.floor();
    let on_floor = |points: Option<Vec<Point>>| {
        let points = points.into_iter().flatten().map(|point| point - origin);
        points.filter(|&point| floor.at(cell_at(point)).is_some())
    };
    let steps = |number: f64| (number * COLUMN_STEPS).round() as i32;
    let columns: BTreeSet<(i32, i32)> =
        on_floor(file.columns).map(|point| (steps(point.x), steps(point.y))).collect();
    let squares = |steps: i32| f64::from(steps) / COLUMN_STEPS;
    map.water = on_floor(file.water).map(cell_at).collect();
    map.columns = columns.into_iter().map(|(x, y)| (squares(x), squares(y))).collect();
    Ok(Imported { map, warnings })
}

/// Checks the dungeon's size, and gives its top left corner.
fn measure(rects: &[Rect]) -> Result<Point, Refusal> {
    for (rect, place) in rects.iter().zip(1_u32..) {
        let whole = [rect.x, rect.y, rect.w, rect.h].iter().all(|number| number.fract() == 0.0);
        if !whole || rect.w < 1.0 || rect.h < 1.0 {
            refuse!(
                "The dungeon in the file is damaged: rect {place} is not a whole number of cells."
            );
        }
    }
    let all = rects.iter().map(|rect| Bounds::new(rect.x, rect.y, rect.w, rect.h));
    let Some(extent) = all.clone().reduce(Bounds::union) else {
        refuse!("The dungeon in the file has no rooms.");
    };
    let limit = f64::from(LONGEST_SIDE);
    let side = all.clone().chain([extent]).map(|b| b.width.max(b.height)).fold(0.0, f64::max);
    if side > limit {
        refuse!("The dungeon is {} cells on a side, and the limit is {limit}.", side.min(1e15));
    } else if rects.len() > MOST_ROOMS {
        refuse!("The dungeon has {} rects, and the limit is {MOST_ROOMS}.", rects.len());
    } else if all.map(|bounds| bounds.width * bounds.height).sum::<f64>() > 2.0 * limit * limit {
        refuse!("The dungeon in the file is damaged: its rooms lie on top of each other.");
    }
    Ok(at(extent.x, extent.y))
}

fn room(id: RoomId, area: Area, round: bool) -> Room {
    let (short, long) = (area.width.min(area.height), area.width.max(area.height));
    let (shape, name) = match area.squares() {
        _ if short == 1 => (Shape::Corridor, "Passage"),
        _ if round => (Shape::Round, "Rotunda"),
        _ if long > 2 * short => (Shape::Square, "Gallery"),
        ..=9 => (Shape::Square, "Cell"),
        30.. => (Shape::Square, "Hall"),
        _ => (Shape::Square, "Chamber"),
    };
    Room { name: name.into(), ..Room::new(id, area, shape, Wall::Thick) }
}

/// The file's door is a whole square. Ours stands at one end of it, and the other is left open.
fn hang_doors(map: &mut Map, doorways: &[Doorway], origin: Point, warnings: &mut Vec<String>) {
    use DoorKind as Kind;
    const KINDS: [Kind; 10] = [
        Kind::Open,
        Kind::Door,
        Kind::Archway,
        Kind::Entrance,
        Kind::Portcullis,
        Kind::Locked,
        Kind::Door,
        Kind::Barred,
        Kind::Exit,
        Kind::Steps,
    ];
    const SECRET: f64 = 6.0;

    let floor = map.floor();
    let (mut doors, mut openings, mut hidden) = (Vec::new(), Vec::new(), BTreeSet::new());
    let mut used = BTreeSet::<Edge>::new();
    let (mut unknown, mut adrift) = (0_usize, 0_usize);
    for doorway in doorways {
        let cell = cell_at(at(doorway.x, doorway.y) - origin);
        let number = doorway.kind.unwrap_or(1.0);
        let known = KINDS.into_iter().zip(0..).find(|&(_, place)| f64::from(place) == number);
        let kind = known.map_or(Kind::Door, |(kind, _)| kind);
        unknown += usize::from(known.is_none());

        let has_floor = |side: Side| floor.at(side.beyond(cell)).is_some();
        let ahead = Side::ALL.into_iter().find(|side| Some(side.outward()) == doorway.dir);
        let ahead = ahead.or_else(|| Side::ALL.into_iter().find(|&side| has_floor(side)));
        let (Some(ahead), Some(square)) = (ahead, floor.at(cell)) else {
            adrift += 1;
            continue;
        };
        let mut ends = [ahead.opposite(), ahead];
        if kind == Kind::Exit {
            ends.reverse();
        }
        ends.sort_by_key(|&side| has_floor(side) == matches!(kind, Kind::Entrance | Kind::Exit));
        let edges = ends.map(|side| side.edge(cell)).into_iter().filter(|&e| floor.is_boundary(e));
        if kind != Kind::Open {
            match edges.clone().find(|&edge| used.insert(edge)) {
                Some(edge) => doors.push(Door { edge, kind, secret: number == SECRET }),
                None => adrift += 1,
            }
        }
        openings.extend(edges.filter(|&edge| {
            matches!(floor.beside(edge), [Some(a), Some(b)] if !(a.is_corridor() && b.is_corridor()))
        }));
        hidden.extend((number == SECRET && square.area.squares() == 1).then_some(square.id));
    }
    let openings = openings.into_iter().filter(|&edge| used.insert(edge));
    doors.extend(openings.map(|edge| Door { edge, kind: Kind::Open, secret: false }));
    map.doors = doors;
    map.rooms.iter_mut().for_each(|room| room.secret = hidden.contains(&room.id));

    if unknown > 0 {
        warnings.push(format!(
            "{} of an unknown type became plain doors.",
            text::count(unknown, "door")
        ));
    }
    if adrift > 0 {
        warnings
            .push(format!("Left out {} with no wall to stand in.", text::count(adrift, "door")));
    }
}

/// Whatever can only be reached through a secret door is a secret too.
fn keep_secrets(map: &mut Map) {
    let floor = map.floor();
    let entrances = floor.entries(&map.doors).filter(|(_, door)| door.kind == DoorKind::Entrance);
    let mut starts: Vec<RoomId> = entrances.map(|(room, _)| room.id).collect();
    if starts.is_empty() {
        starts.extend(map.rooms.first().map(|room| room.id));
    }
    let in_plain_sight = distances(&floor.ways(&map.doors, |door| !door.secret), starts.clone());
    let at_all = distances(&floor.ways(&map.doors, |_| true), starts);
    for room in &mut map.rooms {
        room.secret |= at_all.contains_key(&room.id) && !in_plain_sight.contains_key(&room.id);
    }
}

/// A note becomes its room's description, and its number the room's number.
fn place_notes(
    map: &mut Map,
    notes: Vec<Note>,
    origin: Point,
    warnings: &mut Vec<String>,
) -> Result<(), Refusal> {
    if notes.len() > MOST_NOTES {
        refuse!("The dungeon has {} notes, and the limit is {MOST_NOTES}.", notes.len());
    }
    let floor = map.floor();
    let home = |note: &Note| floor.at(cell_at(note.pos? - origin)).map(|room| room.id);
    let homes: Vec<Option<RoomId>> = notes.iter().map(home).collect();
    let mut numbers = BTreeSet::new();
    let append = |to: &mut String, words: &str| {
        to.push_str(if to.is_empty() { "" } else { "\n" });
        to.push_str(words);
        if to.len() > text::LONGEST_NOTE {
            text::note("A room's notes", to).map(drop)
        } else {
            Ok(())
        }
    };
    for (note, home) in notes.into_iter().zip(homes.iter().copied()) {
        let words = text::note("A note", note.text.as_deref().unwrap_or_default().trim())?;
        let Some(home) = home else {
            append(&mut map.notes, &words)?;
            continue;
        };
        let number = note.number.as_u64().or_else(|| note.number.as_str()?.trim().parse().ok());
        let room = map.room_mut(home)?;
        append(&mut room.description, &words)?;
        if let Some(number) =
            number.filter(|&n| !room.is_keyed() && n < 10_000 && numbers.insert(n))
        {
            room.key = number.to_string();
        }
    }
    for home in homes.iter().flatten().copied().collect::<BTreeSet<_>>() {
        if !map.room(home)?.is_keyed() {
            map.room_mut(home)?.key = map.next_key();
        }
    }
    let astray = homes.iter().filter(|home| home.is_none()).count();
    if astray > 0 {
        warnings.push(format!(
            "{} outside every room went into the map’s own notes.",
            text::count(astray, "note")
        ));
    }
    Ok(())
}
