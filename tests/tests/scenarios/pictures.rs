//! Pictures: taking them in, keeping them safe, showing them, and playing on one as a map.

use std::io::Cursor;
use std::path::Path;
use std::time::{Duration, SystemTime};

use divemaster_app::pictures::parts::{self, Parts};
use divemaster_app::players;
use divemaster_rules::core::picture::PicturePart;
use divemaster_tests::pdf::Pdf;
use divemaster_tests::{Cli, Table, Value, assert_says, json};
use image::{ImageFormat, Rgb, RgbImage};

const RED: Rgb<u8> = Rgb([255, 0, 0]);
const BLUE: Rgb<u8> = Rgb([200, 220, 255]);

/// Blue, but for its left half.
fn halves(format: ImageFormat) -> Vec<u8> {
    encoded(&RgbImage::from_fn(64, 32, |x, _| if x < 32 { RED } else { BLUE }), format)
}

fn encoded(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn adding(folder: &Path, bytes: &[u8]) -> Value {
    let file = folder.join("photo");
    std::fs::write(&file, bytes).unwrap();
    json!({"command": "picture.add", "file": file})
}

fn add(table: &mut Table, bytes: &[u8]) -> Value {
    let command = adding(table.folder.path(), bytes);
    json!(table.send(command).picture)["key"].take()
}

fn kept(table: &Table, key: &Value) -> Vec<u8> {
    let key = serde_json::from_value(key.clone()).unwrap();
    table.app.look(|context| parts::whole(context.records()?, &key)).unwrap().bytes
}

fn is_red(pixel: &Rgb<u8>) -> bool {
    pixel[0] > 150 && pixel[2] < 100
}

fn files_in(folder: &Path) -> Vec<std::path::PathBuf> {
    folder.read_dir().into_iter().flatten().map(|file| file.unwrap().path()).collect()
}

#[test]
fn each_format_is_read_and_a_phones_photo_comes_out_upright_with_no_metadata() {
    let mut table = Table::default();
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let key = add(&mut table, &halves(format));
        let image = image::load_from_memory(&kept(&table, &key)).unwrap().into_rgb8();
        assert!(is_red(image.get_pixel(8, 16)) && !is_red(image.get_pixel(56, 16)), "{format:?}");
    }
    // Exif orientation 6: turn it a quarter clockwise, so its left becomes its top.
    let exif =
        b"Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0Home address";
    let jpeg = halves(ImageFormat::Jpeg);
    let phone = [&jpeg[..2], &[0xFF, 0xE1, 0, exif.len() as u8 + 2], exif, &jpeg[2..]].concat();
    let key = add(&mut table, &phone);
    let bytes = kept(&table, &key);
    let image = image::load_from_memory(&bytes).unwrap().into_rgb8();
    assert_eq!(image.dimensions(), (32, 64));
    assert!(is_red(image.get_pixel(16, 8)) && !is_red(image.get_pixel(16, 56)));
    let text = String::from_utf8_lossy(&bytes);
    assert!(!text.contains("Exif") && !text.contains("Home address"));
}

#[test]
fn a_bad_picture_is_refused_with_its_cause_and_leaves_no_file() {
    let mut table = Table::default();
    let cut = |format| halves(format)[..halves(format).len() * 3 / 4].to_vec();
    // A JPEG’s size follows its SOF0 mark.
    let mut vast = halves(ImageFormat::Jpeg);
    let frame = vast.windows(2).position(|mark| mark == [0xFF, 0xC0]).unwrap();
    vast[frame + 5..frame + 9].copy_from_slice(&[0x23, 0x28, 0x23, 0x28]);
    for (bytes, cause) in [
        (Vec::new(), "empty"),
        (b"GIF89a".to_vec(), "not a PNG, JPEG or WebP"),
        (cut(ImageFormat::Png), "damaged"),
        (cut(ImageFormat::Jpeg), "damaged"),
        (cut(ImageFormat::WebP), "damaged"),
        (vast, "9000 × 9000 pixels, and the limit is 64 megapixels"),
        (vec![0; (40 << 20) + 1], "over 40 MB"),
    ] {
        let command = adding(table.folder.path(), &bytes);
        table.refuses(command, cause);
    }
    assert!(files_in(&table.folder.path().join("pictures")).is_empty());
}

#[test]
fn a_picture_is_stored_once_for_all_its_steps_and_once_for_all_the_backups() {
    let cli = Cli::with_marines(&["Vega"]);
    let adding = adding(&cli.path(""), &halves(ImageFormat::Png));
    let key = cli.exec(&[adding.clone(), adding])[1]["ok"]["picture"]["key"].take();
    let portrait = |picture: &Value| json!({"command": "picture.portrait", "of": {"kind": "marine", "id": 1}, "picture": picture});
    for picture in [&key, &Value::Null, &key] {
        assert!(cli.exec(&[portrait(picture)])[0]["ok"].is_object());
        cli.text(&["backup", "now"]);
    }
    let (own, backups) = (cli.path("data/pictures"), cli.path("data/backups/pictures"));
    assert_eq!([files_in(&own).len(), files_in(&backups).len()], [1, 1]);

    let has_portrait = |cli: &Cli| {
        let printed = cli.json(&["print", "sheets", "-o", "sheet.pdf"]);
        assert_eq!([&printed["pages"], &printed["warnings"]], [&json!(1), &json!([])]);
        String::from_utf8_lossy(&std::fs::read(cli.path("sheet.pdf")).unwrap())
            .contains("DCTDecode")
    };
    std::fs::write(&files_in(&own)[0], "damaged").unwrap();
    assert!(has_portrait(&cli));
    let file = cli.path("all.divemaster").display().to_string();
    cli.text(&["campaign", "export", "-o", &file]);
    let away = Cli::default();
    away.text(&["campaign", "import", &file]);
    assert!(has_portrait(&away));
    away.text(&["undo"]);
    assert!(!has_portrait(&away));

    // A backup by hand mends either copy from the other.
    let sound = std::fs::read(&files_in(&backups)[0]).unwrap();
    for folder in [&own, &backups] {
        std::fs::write(&files_in(folder)[0], "damaged").unwrap();
        cli.text(&["backup", "now"]);
        assert_eq!(std::fs::read(&files_in(folder)[0]).unwrap(), sound);
    }

    // With no copy left, the rest is still printed, backed up and exported.
    std::fs::remove_dir_all(backups).unwrap();
    std::fs::write(&files_in(&own)[0], "damaged").unwrap();
    assert_says(
        &cli.json(&["print", "sheets", "-o", "sheet.pdf"]).to_string(),
        "missing or damaged",
    );
    cli.text(&["backup", "now"]);
    assert_says(&cli.run(&["campaign", "export", "-o", &file]).err, "The file lacks 1 picture");
    away.text(&["campaign", "import", &file]);
}

#[test]
fn a_backup_clears_away_only_old_files_that_nothing_names() {
    let cli = Cli::with_marines(&["Vega"]);
    cli.exec(&[adding(&cli.path(""), &halves(ImageFormat::Png))]);
    let folder = cli.path("data/pictures");
    let stray = |digit: &str| folder.join(digit.repeat(20) + ".jpg");
    std::fs::write(stray("a"), "").unwrap();
    std::fs::write(folder.join("holiday.jpg"), "").unwrap();
    for file in files_in(&folder) {
        let last_week = SystemTime::now() - Duration::from_secs(7 * 24 * 3600);
        std::fs::File::options().write(true).open(file).unwrap().set_modified(last_week).unwrap();
    }
    std::fs::write(stray("b"), "").unwrap();
    cli.text(&["backup", "now"]);
    assert!(!stray("a").exists());
    assert_eq!(files_in(&folder).len(), 3);
}

#[test]
fn the_players_get_a_handout_until_it_is_put_away_and_no_other_picture() {
    let mut table = Table::default();
    let [shown, hidden] = [RED, BLUE]
        .map(|it| add(&mut table, &encoded(&RgbImage::from_pixel(8, 8, it), ImageFormat::Png)));
    let may_see = |table: &Table, key: &Value| {
        let part = serde_json::from_value(json!({"picture": key})).unwrap();
        table.app.look(players::view).unwrap().shows(&part)
    };
    let text = format!("From [[The Traitor|a friend]]. ![](picture:{})", shown.as_str().unwrap());
    table.send(json!({"command": "picture.show", "handout": {"title": "A letter", "text": text}}));
    assert_eq!([may_see(&table, &shown), may_see(&table, &hidden)], [true, false]);
    let seen = json!(table.app.look(players::view).unwrap()).to_string();
    assert!(seen.contains("From a friend.") && !seen.contains("Traitor"), "{seen}");
    table.send(json!({"command": "picture.show"}));
    assert!(!may_see(&table, &shown));
    table.refuses(json!({"command": "picture.show"}), "No handout");
    let unknown = json!({"picture": "0".repeat(20)});
    table.refuses(json!({"command": "picture.show", "handout": unknown}), "no picture");
}

/// 20 × 10 squares of 5 ft and 16 pixels. A walled Vault, which is red, stands in blue open ground,
/// and a Yard with no walls is marked in the corner. Vega is in the Yard.
fn on_a_picture() -> (Table, u32) {
    let mut table = Table::default();
    table.app.unattended = true;
    let in_vault = |x, y| (160..224).contains(&x) && (32..96).contains(&y);
    let image = RgbImage::from_fn(320, 160, |x, y| if in_vault(x, y) { RED } else { BLUE });
    let picture = add(&mut table, &encoded(&image, ImageFormat::Png));
    let map = json!({"command": "map.picture", "picture": picture, "name": "Keep"});
    let map = table.send(map).created["maps"][0];
    table.refuses(json!({"command": "map.scale", "map": map, "across": 0, "feet": 5}), "squares");
    table.refuses(json!({"command": "map.scale", "map": map, "across": 20, "feet": 7}), "5 or 10");
    table.send(json!({"command": "map.scale", "map": map, "across": 20, "feet": 5}));
    for (x, y, shape) in [(10, 2, "square"), (0, 0, "corridor")] {
        let area = json!({"x": x, "y": y, "width": 4, "height": 4});
        table.send(json!({"command": "map.add_room", "map": map, "area": area, "shape": shape}));
    }
    table.send(json!({"command": "map.edit_room", "map": map, "room": 2, "name": "Vault", "notes": "Gold."}));
    table.send(json!({"command": "marine.create", "name": "Vega"}));
    table.send(json!({"command": "map.dive", "map": map}));
    table.send(json!({"command": "dive.launch"}));
    table.send(json!({"command": "map.enter", "room": 3}));
    (table, map)
}

/// How many pixels the players can be sent, and how many of those are red.
fn pixels_sent(table: &Table) -> [usize; 2] {
    let view = table.app.look(players::view).unwrap();
    let marks = json!(view)["drawing"]["marks"].take();
    let (mut cutter, mut counts) = (Parts::default(), [0, 0]);
    for mark in marks.as_array().unwrap().iter().filter(|mark| mark["kind"] == "picture") {
        let part: PicturePart = serde_json::from_value(mark["part"].clone()).unwrap();
        assert!(view.shows(&part) && !view.shows(&part.picture.clone().into()));
        let whole = |key: &_| table.app.look(|context| parts::whole(context.records()?, key));
        let jpeg = cutter.get(&part, &whole).unwrap();
        let image = image::load_from_memory(&jpeg.bytes).unwrap().into_rgb8();
        counts[0] += image.pixels().len();
        counts[1] += image.pixels().filter(|pixel| is_red(pixel)).count();
    }
    counts
}

#[test]
fn what_is_under_the_fog_is_never_sent() {
    let (mut table, _) = on_a_picture();
    const ROOM: usize = 64 * 64;
    assert_eq!(pixels_sent(&table), [ROOM, 0]);
    table.send(json!({"command": "map.enter", "room": 1}));
    assert_eq!(pixels_sent(&table), [320 * 160 - ROOM, 0]);
    table.send(json!({"command": "map.enter", "room": 2}));
    assert_eq!(pixels_sent(&table), [320 * 160, ROOM]);
}

#[test]
fn shots_obey_only_the_walls_that_were_drawn() {
    let (mut table, _) = on_a_picture();
    let place = |table: &mut Table, token: Value, x: f64| {
        table.send(json!({"command": "map.place", "token": token, "at": {"x": x, "y": 3.5}}));
    };
    table.send(
        json!({"command": "fight.start", "foe": {"kind": "invented", "name": "Rat", "hp": "9"}}),
    );
    let dive = table.ask(json!({"query": "dive"}));
    let (rat, vega) = (&dive["fight"]["enemies"][0]["id"], &dive["squad"][0]["sheet"]["id"]);
    for (from, to, miss) in [(2.5, 6.5, Value::Null), (8.5, 11.5, json!("Thick wall"))] {
        place(&mut table, json!({"marine": vega}), from);
        place(&mut table, json!({"enemy": rat}), to);
        let attack = json!({"marine": vega, "weapon": "sidearm", "stay": true});
        assert_eq!(table.ask(json!({"query": "aim", "attack": attack}))["misses"][0][1], miss);
    }
}

#[test]
fn it_prints_on_one_page() {
    let (table, map) = on_a_picture();
    for players in [false, true] {
        let printout: divemaster_app::printing::Printout =
            serde_json::from_value(json!({"print": "map", "map": map, "players": players}))
                .unwrap();
        let printed =
            table.app.look(|context| printout.document(context, None)).unwrap().pdf().unwrap();
        assert_eq!((printed.pages, &printed.warnings[..]), (1, &[][..]));
        assert!(String::from_utf8_lossy(&printed.bytes).contains("DCTDecode"));
        let pdf = Pdf::of(&printed.bytes);
        pdf.assert_tidy();
        assert_eq!(pdf.text().contains("Gold."), !players);
    }
}
