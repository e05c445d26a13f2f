//! The `run` commands, their exports and the scorecards, through the real CLI.

use divemaster_tests::pdf::Pdf;
use divemaster_tests::{Cli, Value, assert_says, json};
use livesplit_core::{Run, Time};

const ACHIEVEMENTS: [&str; 10] = [
    "Pacifist",
    "Funnel",
    "Free Solo",
    "No Funeral",
    "Exterminatus",
    "Completionist",
    "Empty Handed",
    "No Hospital",
    "Rube Goldberg",
    "Watch Your Step",
];

fn campaign() -> Cli {
    let cli = Cli::default();
    cli.text(&["campaign", "new", "Thursdays"]);
    cli
}

fn record(cli: &Cli, time: &str, turns: &str, more: &[&str]) -> Value {
    cli.json(&[&["run", "record", "--time", time, "--turns", turns], more].concat())
}

fn record_splits(cli: &Cli, time: &str, turns: i32, splits: &[(&str, &str, i32)]) {
    let splits = splits
        .iter()
        .map(|(room, time, turns)| json!({"room": room, "time": time, "turns": turns}));
    let result = json!({"time": time, "turns": turns, "splits": splits.collect::<Vec<_>>()});
    let replies = cli.exec(&[json!({"command": "run.record", "result": result})]);
    assert!(replies[0].get("ok").is_some(), "{replies:?}");
}

fn livesplit(cli: &Cli) -> Run {
    cli.text(&["run", "export", "-o", "tower.lss"]);
    let source = std::fs::read_to_string(cli.path("tower.lss")).unwrap();
    livesplit_core::run::parser::livesplit::parse(&source).unwrap()
}

/// Real time and game time.
fn seconds(time: Time) -> Option<(f64, f64)> {
    Some((time.real_time?.total_seconds(), time.game_time?.total_seconds()))
}

fn print(cli: &Cli, what: &str, paper: &str) -> String {
    let printed = cli.json(&["print", what, "--paper", paper, "-o", "card.pdf"]);
    assert_eq!(printed["pages"], 1, "{what} on {paper}");
    let pdf = Pdf::open(&cli.path("card.pdf"));
    pdf.assert_tidy();
    pdf.text()
}

#[test]
fn a_run_is_timed_across_invocations() {
    let cli = campaign();
    cli.refuses(&["run", "status"], "no run yet");
    cli.refuses(&["run", "turn"], "no run in progress");
    let started =
        cli.json(&["run", "start", "--runner", "Wren, Thief, 5", "--began", "Empty Handed"]);
    assert_eq!((&started["turns"], &started["finished"]), (&json!(0), &json!(false)));
    cli.refuses(&["run", "start"], "already in progress");
    for _ in 0..3 {
        cli.text(&["run", "turn"]);
    }
    cli.text(&["undo"]);
    assert_eq!(cli.json(&["run", "list"]), json!([]));
    std::thread::sleep(std::time::Duration::from_millis(100));

    let finished = cli.json(&["run", "finish"]);
    let real = finished["real_ms"].as_i64().unwrap();
    assert!(real >= 100);
    assert_eq!((&finished["turns"], &finished["finished"]), (&json!(2), &json!(true)));
    assert_eq!(finished["score_ms"], real + 1_200_000);
    cli.refuses(&["run", "finish"], "no run in progress");
    assert_eq!(cli.json(&["run", "status"]), finished);
    assert_says(&cli.text(&["run", "status"]), "Free Solo, No Funeral, Empty Handed");
}

#[test]
fn paper_runs_are_scored_and_listed_best_first() {
    let cli = campaign();
    cli.text(&["run", "start"]);
    let run = record(&cli, "12:34", "5", &["--earned", "pacifist", "--date", "2021-12-14"]);
    let fields = ["real_ms", "turns", "score_ms", "finished"].map(|field| run[field].clone());
    assert_eq!(json!(fields), json!([754_000, 5, 3_754_000, true]));
    record(&cli, "1:00:00", "0", &["--runner", "Wren"]);
    assert_eq!(cli.json(&["run", "status"])["finished"], false);
    cli.text(&["run", "abandon"]);

    let scores = |more: &[&str]| {
        let list = cli.json(&[&["run", "list"], more].concat());
        json!(list.as_array().unwrap().iter().map(|run| &run["score_ms"]).collect::<Vec<_>>())
    };
    assert_eq!(scores(&[]), json!([3_600_000, 3_754_000]));
    assert_eq!(scores(&["--achievement", "PACIFIST"]), json!([3_754_000]));
    assert_eq!(scores(&["--party-size", "1"]), json!([3_600_000]));
    assert_says(&cli.text(&["run", "list"]), "2021-12-14");
}

#[test]
fn bad_input_names_its_cause_and_records_nothing() {
    let cli = campaign();
    let refuses = |time, turns, more: &[&str], words| {
        cli.refuses(&[&["run", "record", "--time", time, "--turns", turns], more].concat(), words);
    };
    for time in ["soon", "12:99", "-1:00", "12.34", ""] {
        refuses(time, "5", &[], "12:34");
    }
    refuses("12:34", "-1", &[], "from 0 to 9999");
    refuses("12:34", "5", &["--earned", "Pacifst"], "Nearest: Pacifist");
    refuses("12:34", "5", &["--date", "12/14/21"], "2026-03-07");
    refuses("12:34", "5", &["--runner", " ,Thief"], "cannot be empty");
    cli.refuses(&["run", "export", "-o", "nowhere/tower.lss"], "cannot be written");
    cli.refuses(&["print", "scorecard", "-o", "card.pdf"], "no run yet");
    assert_eq!(cli.json(&["run", "list"]), json!([]));
}

#[test]
fn livesplit_reads_every_attempt_the_best_run_and_the_best_segments() {
    let cli = campaign();
    assert_eq!(livesplit(&cli).attempt_count(), 0);
    record(&cli, "25:00:00.5", "5", &[]);
    record_splits(&cli, "8:00", 3, &[("2", "2:00", 1), ("1", "5:00", 2)]);
    record_splits(&cli, "9:00", 4, &[("1", "0:30", 1), ("2", "1:00", 2), ("3", "8:30", 4)]);
    for verb in [&["start"][..], &["enter", "b"], &["abandon"]] {
        cli.text(&[&["run"], verb].concat());
    }

    let run = livesplit(&cli);
    assert_eq!((run.game_name(), run.attempt_count()), ("Tower of Hylox", 4));
    let attempts: Vec<_> = run.attempt_history().iter().map(|one| seconds(one.time())).collect();
    let expected = [Some((90_000.5, 93_000.5)), Some((480.0, 2280.0)), Some((540.0, 2940.0)), None];
    assert_eq!(attempts, expected);

    let best: Vec<_> = run
        .segments()
        .iter()
        .map(|one| (one.name(), seconds(one.personal_best_split_time())))
        .collect();
    let expected = [
        ("Outside", None),
        ("B · Cellar", None),
        ("2 · Laboratory", Some((120.0, 720.0))),
        ("1 · Bunkroom", Some((300.0, 1500.0))),
        ("3 · Hylox’s lair", None),
        ("Hylox disposed of", Some((480.0, 2280.0))),
    ];
    assert_eq!(best, expected);
    assert_eq!(seconds(run.segment(5).best_segment_time()), Some((30.0, 30.0)));

    // Whatever its route, each finished attempt's segments add up to its time.
    for attempt in &run.attempt_history()[..3] {
        let times =
            run.segments().iter().map(|one| one.segment_history().get(attempt.index()).unwrap());
        let sum = times.filter_map(seconds).reduce(|a, b| (a.0 + b.0, a.1 + b.1));
        assert_eq!(sum, seconds(attempt.time()));
    }
}

#[test]
fn a_runner_named_like_a_formula_stays_text_in_csv() {
    let cli = campaign();
    let names = ["=1+1", "+1", "-1", "@SUM(A1)", "Ωμέγα \"the Quick\""];
    for (name, turns) in names.iter().zip(["5", "6", "7", "8", "9"]) {
        record(&cli, "12:34", turns, &[&format!("--runner={name},=2+2")]);
    }
    assert_eq!(cli.json(&["run", "export", "-o", "runs.CSV"])["runs"], 5);
    let mut file = csv::Reader::from_path(cli.path("runs.CSV")).unwrap();
    let headings = file.headers().unwrap().clone();
    let rows: Vec<_> = file.records().map(Result::unwrap).collect();
    let column = |name| -> Vec<&str> {
        let place = headings.iter().position(|heading| heading == name).unwrap();
        rows.iter().map(|row| &row[place]).collect()
    };
    assert_eq!(column("runners"), ["'=1+1", "'+1", "'-1", "'@SUM(A1)", "Ωμέγα \"the Quick\""]);
    assert_eq!(column("classes"), ["'=2+2"; 5]);
    assert_eq!(
        [column("rank")[0], column("score")[0], column("score_ms")[0]],
        ["1", "1:02:34", "3754000"]
    );
}

#[test]
fn the_scorecard_has_the_latest_run_and_all_ten_achievements_on_one_page() {
    let cli = campaign();
    record(&cli, "9:00", "2", &[]);
    let more = ["--runner", "<b>Ωμέγα</b>,Thief", "--earned", "Pacifist", "--earned", "Funnel"];
    record(&cli, "12:34", "5", &more);
    for paper in ["a4", "letter"] {
        let text = print(&cli, "scorecard", paper);
        for words in
            ["62:34", "12:34", "2 of 2", "2 of 10", "<b>Ωμέγα</b>"].iter().chain(&ACHIEVEMENTS)
        {
            assert_says(&text, words);
        }
        assert_eq!(text.matches('☆').count(), 8);
    }
}

#[test]
fn a_scorecard_with_every_split_and_a_large_party_still_fits() {
    let cli = campaign();
    record_splits(&cli, "8:00", 9, &[("1", "2:00", 1)]);
    for (size, words) in [(8, 1), (8, 10), (24, 1), (24, 10)] {
        let runner = |place| json!({"name": format!("{}{place}", "Wilhelmina Oakes ".repeat(words)), "class": "Wizard"});
        let mut commands = vec![
            json!({"command": "run.start", "runners": (0..size).map(runner).collect::<Vec<_>>()}),
        ];
        let finds = ["belongings", "key", "flash-flame", "matchlock"];
        commands.extend(finds.map(|feature| json!({"command": "run.use", "feature": feature})));
        commands.push(json!({"command": "run.finish"}));
        cli.exec(&commands);
        for paper in ["a4", "letter"] {
            let text = print(&cli, "scorecard", paper);
            for words in
                ["Cellar", "Hylox’s lair", "Hylox disposed of", "Flash Flame", "Wilhelmina"]
            {
                assert_says(&text, words);
            }
        }
    }
}

#[test]
fn the_blank_scorecard_needs_no_campaign() {
    for paper in ["a4", "letter"] {
        let text = print(&Cli::default(), "blank-scorecard", paper);
        for words in ["Bunkroom", "No equipment"].iter().chain(&ACHIEVEMENTS) {
            assert_says(&text, words);
        }
    }
}

#[test]
fn the_sample_campaign_has_runs_to_beat() {
    let cli = Cli::default();
    cli.text(&["demo"]);
    let runs = cli.json(&["run", "list"]);
    assert_eq!(runs.as_array().unwrap().len(), 4);
    assert_says(&runs.to_string(), "Completionist");
    assert_eq!(livesplit(&cli).attempt_count(), 5);
}
