//! ESCAPE! in a real database, on paper and through the real CLI.

use std::io::Cursor;
use std::process::Command;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use divemaster_app::printing::{Document, Paper, Printout};
use divemaster_tests::pdf::Pdf;
use divemaster_tests::{Cli, Table, Value, assert_says, json};
use image::{DynamicImage, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};

fn start(table: &mut Table, name: &str, map: Value) -> u32 {
    let start =
        json!({"command": "escape.start", "name": name, "map": map, "archetype": "engineer"});
    table.send(start).created["escape_games"][0]
}

fn game(table: &Table, id: u32) -> Value {
    table.ask(json!({"query": "escape_game", "game": id, "odds": false}))["game"].take()
}

fn file(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn stripes(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| Rgb([255, if (x + y) % 40 < 2 { 0 } else { 255 }, 255]))
}

fn load(bytes: &[u8]) -> Value {
    json!({"command": "subway.load", "name": "Metro", "picture": BASE64_STANDARD.encode(bytes)})
}

fn kept_picture(table: &mut Table, bytes: &[u8]) -> RgbImage {
    let map = table.send(load(bytes)).created["subways"][0];
    let id = &table.ask(json!({"query": "subway", "map": map}))["network"]["picture"]["id"];
    let address = table.ask(json!({"query": "subway_picture", "picture": id}));
    let jpeg = address.as_str().unwrap().strip_prefix("data:image/jpeg;base64,").unwrap();
    image::load_from_memory(&BASE64_STANDARD.decode(jpeg).unwrap()).unwrap().into_rgb8()
}

fn printed(table: &Table, map: Value, paper: Paper) -> Document {
    let printout: Printout =
        serde_json::from_value(json!({"print": "escape", "map": map})).unwrap();
    table.app.look(|context| printout.document(context, Some(paper))).unwrap()
}

#[test]
fn games_are_saved_resumed_undone_and_recorded() {
    let mut table = Table::default();
    table.refuses(json!({"command": "escape.roll"}), "no game of ESCAPE! yet");
    let vega = start(&mut table, "Vega", json!("easy"));
    for face in [4, 5, 5, 1] {
        table.roll(&[face], json!({"command": "escape.roll"}));
    }
    start(&mut table, "Orlo", json!("easy"));
    table.roll(&[1, 1, 1, 1, 6, 4, 4, 4], json!({"command": "escape.play_out"}));
    table.says("Orlo escapes with 4 hearts left.");

    // A fight under way keeps the hearts that it began with.
    table.send(
        json!({"command": "campaign.ruling", "setting": "alien_hearts", "value": "1 1 1 1 1 1"}),
    );
    table.reopen();
    let fight = game(&table, vega);
    assert_eq!((&fight["hearts"], &fight["danger"]["hearts"]), (&json!(3), &json!(3)));
    let odds = table.ask(json!({"query": "escape_game", "game": vega, "odds": true}));
    assert!((0.05..0.5).contains(&odds["odds"]["win"].as_f64().unwrap()));
    for _ in 0..3 {
        table.roll(&[1], json!({"command": "escape.roll", "game": vega}));
    }
    table.says("Vega is killed by the Tentacle Face at Crash Site.");
    table.refuses(json!({"command": "escape.roll", "game": vega}), "Vega is dead");

    let tally = |table: &Table| table.ask(json!({"query": "escape_record"}))["maps"].take();
    assert_eq!(tally(&table), json!([{"map_name": "Easy", "escapes": 1, "deaths": 1}]));
    for _ in 0..3 {
        table.send(json!({"command": "undo"}));
    }
    assert_eq!(game(&table, vega), fight);
    assert_eq!(tally(&table)[0]["deaths"], 0);
}

#[test]
fn a_game_outlives_its_map() {
    let mut table = Table::default();
    let map =
        table.send(json!({"command": "subway.generate", "name": "easy"})).created["subways"][0];
    table.says("easy 2 is generated");
    let id = start(&mut table, "Vega", json!(map));
    table.send(json!({"command": "subway.delete", "map": map}));
    table.refuses(json!({"command": "escape.start", "map": map}), "has been deleted");
    table.send(json!({"command": "escape.play_out"}));
    assert_ne!(game(&table, id)["outcome"], "playing");
}

#[test]
fn a_picture_is_traced_played_and_printed() {
    let mut table = Table::default();
    let map = table.send(load(&file(stripes(300, 200), ImageFormat::Png))).created["subways"][0];
    table.send(json!({"command": "undo"}));
    table.send(json!({"command": "redo"}));
    let edit = |edit: Value| json!({"command": "subway.edit", "map": map, "edit": edit});
    table.send(edit(json!({"kind": "add", "at": {"x": 100, "y": 100}})));
    table.send(edit(json!({"kind": "add", "at": {"x": 400, "y": 300}, "from": 0})));
    table.send(edit(json!({"kind": "add", "at": {"x": 990, "y": 600}})));
    table.send(edit(json!({"kind": "extraction", "station": 2})));
    table.refuses(json!({"command": "escape.start", "map": map}), "no way from the start");
    assert_says(&printed(&table, json!(map), Paper::A4).warnings()[0], "no way from the start");

    table.send(edit(json!({"kind": "join", "stations": [1, 2]})));
    let chances =
        table.ask(json!({"query": "escape_chances", "map": map, "archetype": "engineer"}));
    assert!((chances[0]["win"].as_f64().unwrap() - 0.411).abs() < 0.0005);

    let document = printed(&table, json!(map), Paper::Letter);
    assert_says(&document.pages()[0].svg(), "data:image/jpeg");
    let (bytes, path) = (document.pdf().unwrap().bytes, table.folder.path().join("escape.pdf"));
    Pdf::of(&bytes).assert_tidy();
    std::fs::write(&path, bytes).unwrap();
    let images = Command::new("pdfimages").arg("-list").arg(path).output().unwrap().stdout;
    let images =
        String::from_utf8(images).unwrap().split_whitespace().collect::<Vec<_>>().join(" ");
    assert_says(&images, "image 300 200 rgb");
}

#[test]
fn pictures_are_kept_upright_on_white_and_no_larger_than_needed() {
    let mut table = Table::default();
    let half_clear =
        RgbaImage::from_fn(64, 32, |x, _| Rgba([0, 0, 0, if x < 32 { 0 } else { 255 }]));
    let kept = kept_picture(&mut table, &file(half_clear, ImageFormat::Png));
    assert!(kept[(8, 8)].0[0] > 250 && kept[(56, 8)].0[0] < 5);

    let wide = DynamicImage::from(stripes(4_800, 40)).into_luma16();
    assert_eq!(kept_picture(&mut table, &file(wide, ImageFormat::Png)).dimensions(), (2_400, 20));

    // As a phone saves it: lying on its side, with an Exif tag that says so.
    let exif =
        b"\xFF\xE1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let jpeg = file(stripes(64, 32), ImageFormat::Jpeg);
    assert_eq!(
        kept_picture(&mut table, &[&jpeg[..2], exif, &jpeg[2..]].concat()).dimensions(),
        (32, 64)
    );
}

#[test]
fn what_is_no_picture_or_too_large_is_refused() {
    let mut table = Table::default();
    table.refuses(load(b""), "The file is empty");
    table.refuses(load(b"%PDF-1.7 a subway map"), "not a PNG, JPEG or WebP");
    table.refuses(load(b"GIF89a\x01\0\x01\0"), "not a PNG, JPEG or WebP");
    let [png, mut jpeg] =
        [ImageFormat::Png, ImageFormat::Jpeg].map(|format| file(stripes(200, 200), format));
    table.refuses(load(&png[..png.len() / 2]), "damaged or cut short");
    table.refuses(load(&jpeg[..jpeg.len() / 2]), "damaged or cut short");
    let too_long = json!({"command": "subway.load", "picture": "AAAA".repeat((40 << 20) / 3 + 1)});
    table.refuses(too_long, "over 40 MB");

    // Its header claims 2³¹ − 1 pixels each way.
    let vast = b"\x89PNG\r\n\x1A\n\0\0\0\x0DIHDR\x7F\xFF\xFF\xFF\x7F\xFF\xFF\xFF\x08\x02\0\0\0\x9B\xAB\x9C\x31";
    table.refuses(load(&[vast, &png[33..]].concat()), "64 megapixels");
    let frame = jpeg.windows(2).position(|mark| mark == [0xFF, 0xC0]).unwrap();
    jpeg[frame + 5..frame + 9]
        .copy_from_slice([6_401_u16, 10_000].map(u16::to_be_bytes).as_flattened());
    table.refuses(load(&jpeg), "10000 × 6401 pixels, and the limit is 64 megapixels");
    assert_eq!(table.ask(json!({"query": "subways"}))["maps"].as_array().unwrap().len(), 3);
}

#[test]
fn the_game_prints_on_one_page_with_its_credit() {
    let mut table = Table::default();
    let generate = json!({"command": "subway.generate", "lines": 5, "seed": 3, "name": "<b>Deep</b> ".repeat(16)});
    let network = table.send(generate).created["subways"][0];
    table.send(
        json!({"command": "campaign.ruling", "setting": "alien_hearts", "value": "1 3 3 6 20 2"}),
    );
    for paper in Paper::ALL {
        for (map, words) in
            [(json!(null), "Medium"), (json!("hard"), "Deep Halt"), (json!(network), "<b>Deep</b>")]
        {
            let document = printed(&table, map, paper);
            assert_eq!(document.warnings(), [""; 0]);
            let pdf = Pdf::of(&document.pdf().unwrap().bytes);
            assert_eq!(pdf.pages.len(), 1);
            pdf.assert_tidy();
            for words in [
                words,
                "Adapted from ESCAPE!",
                "Squidhead Games",
                "CC BY-SA 4.0",
                "Taze Ray",
                "20 ♥",
                "reconstruction",
                "EXTRACTION",
            ] {
                assert_says(&pdf.text(), words);
            }
        }
    }
}

#[test]
fn no_names_collide_on_the_smaller_paper() {
    let mut table = Table::default();
    for seed in 0..6 {
        let generate = json!({"command": "subway.generate", "lines": 5, "seed": seed});
        let map = table.send(generate).created["subways"][0];
        Pdf::of(&printed(&table, json!(map), Paper::Letter).pdf().unwrap().bytes).assert_tidy();
    }
}

#[test]
fn the_cli_gives_odds_and_paper_with_no_campaign_and_follows_one_that_exists() {
    let cli = Cli::default();
    let permille = |map, archetype| {
        let odds = cli.json(&["escape", "odds", "--map", map, "--archetype", archetype]);
        (odds["win"].as_f64().unwrap() * 1000.0).round()
    };
    assert_eq!([permille("easy", "Engineer"), permille("HARD", "gunner")], [411.0, 328.0]);
    assert_says(&cli.text(&["escape", "odds", "--map", "medium"]), "Pilot     40.4%");
    cli.refuses(&["escape", "odds", "--archetype", "gunnr"], "Nearest: Gunner");
    cli.refuses(&["escape", "odds", "--map", "eazy"], "Nearest: Easy");
    assert!(!cli.path("data").exists());
    assert_eq!(cli.json(&["print", "escape", "-o", "escape.pdf"])["pages"], 1);

    cli.text(&["campaign", "new", "Solo"]);
    cli.exec(&[json!({"command": "campaign.ruling", "setting": "station_mark", "value": "all"})]);
    assert_eq!(permille("easy", "engineer"), 427.0);
}

#[test]
fn the_cli_plays_by_itself_or_a_line_at_a_time() {
    let cli = Cli::default();
    cli.text(&["campaign", "new", "Solo"]);
    let auto =
        |more: &[&str]| cli.json(&[&["escape", "play", "--map", "easy", "--auto"], more].concat());
    assert_eq!(auto(&["--dice", "1,1,1,1,1,6,4,4,4"])["won"], true);
    assert_eq!(auto(&["--archetype", "gunner", "--dice", "4,5,5,1,1,1,1"])["won"], false);
    assert_eq!(auto(&["--seed", "5"]), auto(&["--seed", "5"]));

    let play = ["escape", "play", "--archetype", "pilot", "--name", "Vega"];
    let first = cli.feed(&play, "u\n9\n1 2\nwhat\n2\nu\n6\n6\r\no\n").out;
    for words in [
        "nothing to undo",
        "not 9",
        "takes 1 face",
        "not one of the choices",
        "finds a Med Kit",
        "chance of escaping is",
        "is saved",
    ] {
        assert_says(&first, words);
    }
    let rest = cli.feed(
        &["escape", "play", "--resume", "--json"],
        "\n1\n\n1\n\n1\n\n1\n1 2\nm\n1 4\n44\n6,1\n",
    );
    assert_says(&rest.err, "Attack the Tentacle Face (2d6, +1d from Pilot)");
    assert_eq!(
        serde_json::from_str::<Value>(&rest.out).unwrap()["fate"],
        "Vega escapes with 4 hearts left."
    );
    cli.refuses(&["escape", "play", "--resume"], "no unfinished game");
}

#[test]
fn the_sample_has_an_escape_a_death_and_a_game_to_go_on_with() {
    let cli = Cli::default();
    cli.text(&["demo", "--seed", "99"]);
    let record = cli.json(&["escape", "record"]);
    let outcomes: Vec<_> =
        record["games"].as_array().unwrap().iter().map(|game| &game["outcome"]).collect();
    assert_eq!(outcomes, ["playing", "escaped", "died"]);
}
