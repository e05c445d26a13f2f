//! The real command line: dice, tables, gear, characters, history and `exec`.

use divemaster_tests::{Cli, Value, assert_says, json};

fn in_campaign() -> Cli {
    let cli = Cli::default();
    assert_eq!(cli.json(&["campaign", "new", "Ninth Chapter"])["name"], "Ninth Chapter");
    cli
}

#[test]
fn commands_that_need_no_campaign_create_nothing() {
    let cli = Cli::default();
    let roll = cli.json(&["roll", "4d6kh3", "+", "2", "--dice", "1,6,5,4"]);
    assert_eq!(
        (&roll["total"], &roll["dice"][0]),
        (&json!(17), &json!({"sides": 6, "face": 1, "kept": false}))
    );
    assert_eq!(cli.json(&["roll", "1d4", "-1", "--dice", "3"])["total"], 2);
    assert_eq!(cli.run(&["roll", "--jsno", "1d6"]).code, Some(2));
    assert_eq!(cli.json(&["roll", "-1+1d4", "--dice", "1"])["total"], 0);
    assert_eq!(
        cli.json(&["--seed", "7", "roll", "20d20"]),
        cli.json(&["roll", "20d20", "--seed", "7"])
    );
    assert_ne!(
        cli.json(&["--seed", "7", "roll", "20d20"]),
        cli.json(&["--seed", "8", "roll", "20d20"])
    );

    let tables = cli.json(&["table", "list"]).to_string();
    for name in [
        "injury",
        "psychic-disturbance",
        "pipe-contents",
        "hulk-deteriorates",
        "biohazards",
        "songs",
        "psychic-abilities",
        "jars",
    ] {
        assert_says(&tables, &format!(r#""name":"{name}""#));
    }
    let portal = cli.json(&["table", "roll", "Psychic-Disturbance", "--plus", "9", "--dice", "10"]);
    assert_eq!((&portal["total"], &portal["row"]["name"]), (&json!(19), &json!("Black Portal")));

    let armory = cli.json(&["armory", "--pcs", "3"]);
    assert_eq!(
        ["ordinance", "weapons", "equipment"].map(|list| armory[list].as_array().unwrap().len()),
        [3, 6, 9]
    );
    assert!(!cli.path("data").exists());
}

#[test]
fn a_weapon_is_worked_out_and_rolled_against_each_kind_of_target() {
    let cli = Cli::default();
    let fist = cli.json(&["weapon", "g_d fist", "EXPLOSIVE", "Hardpoint-mounted"]);
    let wanted = json!({"damage": "2d12", "charged_damage": null, "range": "melee", "radius": 20, "area": true, "pierces": "armored", "initiative": "last"});
    wanted.as_object().unwrap().iter().for_each(|(field, value)| assert_eq!(&fist[field], value));
    let dealt = |against| {
        cli.json(&["weapon", "Shotgun", "Payload", "Lasertag", "--against", against, "--dice", "7"])
            ["dealt"]
            .take()
    };
    assert_eq!(["horde", "monster", "armored"].map(dealt), [7, 4, 2]);
}

#[test]
fn bad_input_exits_with_1_and_names_its_cause() {
    let cli = Cli::default();
    cli.refuses(&["roll", "2d6+"], "character 5");
    cli.refuses(&["roll", "1d6", "--dice", "7"], "a d6 shows 1 to 6, not 7");
    cli.refuses(&["table", "roll", "injry"], "Nearest: injury");
    cli.refuses(&["weapon", "Rifle", "Explosive", "Light"], "called “Explosive”");
    cli.refuses(&["armory", "--pcs", "21"], "from 1 to 20, not 21");
    cli.refuses(&["character", "list"], "no campaign yet");
    cli.refuses(&["campaign", "new", " "], "cannot be empty");
    std::fs::write(cli.path("file"), "").unwrap();
    cli.refuses(
        &["campaign", "new", "Ninth", "--data-dir", "file/data"],
        &format!("file{}data cannot be written", std::path::MAIN_SEPARATOR),
    );
    assert_eq!(cli.json(&["campaign", "list"]), json!([]));
}

#[test]
fn a_character_is_made_hurt_and_the_hurt_undone() {
    let cli = in_campaign();
    let ran = cli.run(&[
        "character",
        "new",
        "Vega",
        "--class",
        "slayer",
        "--dice",
        "4,4,4,4,1,1,1,1,1,2,3,4,5",
        "--json",
    ]);
    let vega: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(
        ["brawn", "doctrine", "faith", "hp", "max_hp", "level"].map(|field| vega[field].clone()),
        [16, 4, 10, 5, 5, 1]
    );
    assert_says(&ran.err, "Rolled for you");

    let hurt = cli.json(&["character", "hurt", "VEGA", "5", "--dice", "1"]);
    assert_eq!(
        [&hurt["hp"], &hurt["max_hp"], &hurt["injuries"]],
        [&json!(0), &json!(1), &json!(["Blood Loss"])]
    );
    assert_eq!(cli.json(&["character", "hurt", "Vega", "1", "--dice", "1"])["dead"], true);
    cli.refuses(&["character", "hurt", "Vgea", "1"], "Nearest: Vega");
    assert_says(&cli.text(&["undo"]), "Undone: Vega takes 1 damage");
    assert_eq!(cli.json(&["character", "list"]), json!([hurt]));
    let log = cli.json(&["log"]);
    assert_eq!([0, 1, 2].map(|at| log[at]["undone"].clone()), [false, false, true]);
    assert_says(log[1]["text"].as_str().unwrap(), "Blood Loss");
    cli.text(&["redo"]);
    assert_eq!(cli.json(&["character", "list"])[0]["dead"], true);
}

#[test]
fn the_campaign_last_used_or_created_is_the_default() {
    let cli = in_campaign();
    cli.text(&["demo"]);
    assert!(cli.json(&["character", "list"]).as_array().unwrap().len() >= 4);
    assert_eq!(cli.json(&["character", "list", "--campaign", "ninth chapter"]), json!([]));
    assert_eq!(cli.json(&["character", "list"]), json!([]));
    cli.refuses(&["log", "--campaign", "Nineth"], "Nearest: Ninth Chapter");
}

#[test]
fn exec_answers_every_line_and_goes_on_after_a_bad_one() {
    let cli = in_campaign();
    let lines: [&[u8]; 7] = [
        b"\xef\xbb\xbf{\"command\": \"roll\", \"expression\": \"2d6\", \"real_dice\": true}\r",
        br#"{"command": "roll", "expression": "2d6", "answers": {"roll": [3, 5]}}"#,
        b"",
        b"{\"command\": \xff",
        br#"{"command": "marine.fly"}"#,
        br#"{"command": "marine.hurt", "marine": 1, "amount": "lots"}"#,
        br#"{"query": "roster"}"#,
    ];
    let ran = cli.feed(&["exec"], lines.join(&b'\n'));
    let replies: Vec<Value> =
        ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((ran.code, replies.len()), (Some(0), 6));
    assert_eq!(
        [
            &replies[0]["needs"]["count"],
            &replies[0]["needs"]["highest"],
            &replies[1]["ok"]["total"]
        ],
        [2, 6, 8]
    );
    for (reply, words) in replies[2..5].iter().zip(["not JSON", "marine.fly", "in “amount”"]) {
        assert_says(reply["error"].as_str().unwrap(), words);
    }
    assert_eq!(replies[5], json!({"ok": []}));
    assert_eq!(cli.json(&["log"]).as_array().unwrap().len(), 1);
}

#[test]
fn the_manuals_example_dive_runs_as_it_says() {
    let manual = include_str!("../../../docs/exec.md");
    let script = manual.split("```jsonl").nth(1).unwrap().split("```").next().unwrap();
    let cli = in_campaign();
    let ran = cli.feed(&["exec"], script);
    assert_eq!(
        ran.out.lines().filter(|reply| reply.starts_with(r#"{"ok""#)).count(),
        script.trim().lines().count(),
        "{}",
        ran.out
    );
    let vega = &cli.json(&["character", "list"])[0];
    assert_eq!(
        [&vega["hp"], &vega["kills"], &vega["renown"], &vega["injuries"]],
        [&json!(4), &json!(14), &json!(1), &json!(["Cracked Ribs"])]
    );
}

#[test]
fn a_very_long_row_is_listed() {
    let (cli, row) = (Cli::default(), "a".repeat(70_000));
    std::fs::write(cli.path("long.txt"), format!("1 {row}\n2 Rats\n")).unwrap();
    assert_says(&cli.text(&["table", "read", "long.txt"]), "Rats");
}
