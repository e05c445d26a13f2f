use super::*;
use crate::import::watabou;
use crate::map::DoorKind;

/// An entrance, a hall, a locked door to a rotunda, and a secret door to a cell.
const CRYPT: &str = include_str!("../../../../../../tests/fixtures/crypt.json");

fn read(json: &str) -> Result<watabou::Imported, String> {
    watabou::read(MapId(1), json, "crypt").map_err(|refusal| refusal.0)
}

fn changed(change: impl FnOnce(&mut Value)) -> String {
    let mut file: Value = serde_json::from_str(CRYPT).unwrap();
    change(&mut file);
    file.to_string()
}

#[test]
fn a_dungeon_keeps_its_title_rooms_doors_and_notes() {
    let watabou::Imported { map, warnings } = read(CRYPT).unwrap();
    assert!(warnings.is_empty());
    assert_eq!(
        (&*map.name, &*map.briefing),
        ("Crypt of the Tallow King", "Candles still burn here.")
    );
    let key: Vec<_> =
        map.keyed().iter().map(|r| (&*r.key, &*r.description, r.shape, r.secret)).collect();
    assert_eq!(
        key,
        [
            ("1", "A wax crown on a cushion.", Shape::Round, false),
            ("2", "A ledger of debts.", Shape::Square, true),
            ("10", "Rows of unlit lamps.", Shape::Square, false),
        ]
    );
    let doors = map.doors.iter().filter(|door| door.kind != DoorKind::Open);
    let doors: Vec<_> = doors.map(|door| (door.kind, door.secret)).collect();
    use DoorKind::{Door, Entrance, Exit, Locked, Portcullis};
    assert_eq!(
        doors,
        [(Entrance, false), (Locked, false), (Door, true), (Exit, false), (Portcullis, false)]
    );
    assert!(map.floor().cut_off(&map.doors).is_empty());
    assert_eq!((map.columns.len(), map.water.len()), (2, 2), "water off the floor is clipped");
}

#[test]
fn no_note_is_lost_when_it_shares_a_room_or_has_none() {
    let json = changed(|file| {
        let notes = file["notes"].as_array_mut().unwrap();
        notes.push(json!({"text": "A draft.", "ref": 4, "pos": {"x": 0.5, "y": 2.5}}));
        notes.push(json!({"text": "Far away.", "ref": "5", "pos": {"x": 1e30, "y": 0}}));
    });
    let watabou::Imported { map, warnings } = read(&json).unwrap();
    assert_eq!(map.keyed()[2].description, "Rows of unlit lamps.\nA draft.");
    assert_eq!(map.notes, "Far away.");
    assert_eq!(warnings, ["1 note outside every room went into the map’s own notes."]);
}

#[test]
fn only_the_rects_are_needed() {
    let map =
        read(r#"{"rects": [{"x": -9, "y": 4.0, "w": 3, "h": 3}], "doors": null}"#).unwrap().map;
    assert_eq!((&*map.name, map.listed().len()), ("crypt", 1));
}

#[test]
fn a_file_cut_anywhere_is_called_cut_short() {
    let whole = CRYPT.trim_end();
    for end in 1..whole.len() {
        assert!(read(&whole[..end]).err().unwrap().contains("cut short"), "at {end}");
    }
}

#[test]
fn any_other_file_is_refused_with_its_cause() {
    let wide = |w: f64| changed(|file| file["rects"][0]["w"] = json!(w));
    for (json, cause) in [
        (String::new(), "is empty"),
        ("1,Goblin\n2,Orc".into(), "is not JSON"),
        (r#"{"name": "Loot", "results": []}"#.into(), "no “rects”"),
        ("[".repeat(100_000), "is not JSON"),
        (r#"{"rects": []}"#.into(), "has no rooms"),
        (r#"{"rects": [{"x": 1}]}"#.into(), "missing field `y`"),
        (wide(-3.0), "rect 1 is not a whole number of cells"),
        (wide(501.0), "the limit is 500"),
        (changed(|file| file["notes"] = json!(vec![json!({}); 501])), "501 notes"),
        (wide(1e300), "the limit is 500"),
        (CRYPT.to_owned() + &" ".repeat(watabou::LARGEST_FILE), "larger than 5 MB"),
    ] {
        let refusal = read(&json).err().unwrap();
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert!(read(r#"{"rects": [{"x": 0, "y": 0, "w": 500, "h": 500}]}"#).is_ok());
}

#[test]
fn quoted_numbers_and_a_code_fence_make_no_difference() {
    let quoted =
        CRYPT.replace(r#""x": -2"#, r#""x": "-2""#).replace(r#""type": 5"#, r#""type": "5""#);
    assert_eq!(read(&format!("```json\n{quoted}```\n")).unwrap().map, read(CRYPT).unwrap().map);
}

#[test]
fn a_rotundas_columns_stay_in_a_ring() {
    let column = |place: u8| {
        let angle = f64::from(place) * std::f64::consts::TAU / 12.0;
        json!({"x": -6.5 + 2.3 * angle.cos(), "y": 5.5 + 2.3 * angle.sin()})
    };
    let rotunda = json!({"x": -10, "y": 2, "w": 7, "h": 7, "rotunda": true});
    let file = json!({"rects": [rotunda], "columns": (0..12).map(column).collect::<Vec<_>>()});
    let map = read(&file.to_string()).unwrap().map;
    assert_eq!(map.columns.len(), 12);
    for (x, y) in &map.columns {
        assert!(((x - 3.5).hypot(y - 3.5) - 2.3).abs() < 0.01, "{x}, {y}");
    }
}

#[test]
fn columns_stored_as_whole_numbers_still_open() {
    let mut map = read(CRYPT).unwrap().map;
    map.columns = serde_json::from_str("[[3,4],[2.5,1]]").unwrap();
    assert_eq!(json!(map.columns), json!([[3.0, 4.0], [2.5, 1.0]]));
}
