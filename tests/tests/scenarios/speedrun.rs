//! Speedruns in a real database, timed by a clock that the test moves.

use std::sync::{Arc, Mutex};

use divemaster_app::Reply;
use divemaster_app::clock::{Clock, Reading};
use divemaster_app::rules::speedrun::time;
use divemaster_tests::{Table, Value, json};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[derive(Clone)]
struct Laptop(Arc<Mutex<Reading>>);

impl Clock for Laptop {
    fn read(&self) -> Reading {
        self.0.lock().unwrap().clone()
    }
}

struct Timed {
    table: Table,
    laptop: Laptop,
}

impl Timed {
    fn started() -> Self {
        let now = Reading { boot: "first".into(), uptime: 60_000, wall: 1_800_000_000_000 };
        let mut timed = Self { table: Table::default(), laptop: Laptop(Arc::new(now.into())) };
        timed.open_window();
        let runners = json!([{"name": "Ada", "class": "Thief", "hp": 5}, {"name": "Bram"}]);
        timed.table.send(json!({"command": "run.start", "runners": runners}));
        timed
    }

    fn open_window(&mut self) {
        self.table.reopen();
        self.table.app.clock = Box::new(self.laptop.clone());
        self.table.app.keep_time().unwrap();
    }

    /// Time passes with nothing running, as in sleep or after a crash.
    fn pass(&self, typed: &str) {
        let mut now = self.laptop.0.lock().unwrap();
        now.uptime += time::read(typed).unwrap();
        now.wall += time::read(typed).unwrap();
    }

    fn play(&mut self, typed: &str) {
        self.pass(typed);
        self.table.app.keep_time().unwrap();
    }

    fn send(&mut self, command: &str) {
        self.table.send(json!({"command": command}));
    }

    fn clocks(&self) -> Value {
        self.table.ask(json!({"query": "run_clocks"}))
    }

    fn run(&self) -> Value {
        self.table.ask(json!({"query": "run"}))
    }

    #[track_caller]
    fn reads(&self, real: &str, turns: i32) {
        let clocks = self.clocks();
        assert_eq!((&clocks["real"], &clocks["turns"]), (&json!(real), &json!(turns)));
    }
}

fn record(table: &mut Table, time: &str, turns: i32) -> u32 {
    let result = json!({"time": time, "turns": turns});
    table.send(json!({"command": "run.record", "result": result})).created["runs"][0]
}

#[test]
fn sleep_counts_and_raises_no_question() {
    let mut timed = Timed::started();
    timed.play("2:00");
    timed.pass("45:00");
    timed.reads("47:00", 0);
    timed.play("0:02");
    assert_eq!(timed.clocks()["gap"], Value::Null);
}

#[test]
fn changing_the_date_moves_nothing_even_across_a_restart() {
    let mut timed = Timed::started();
    timed.laptop.0.lock().unwrap().wall -= 3 * time::HOUR;
    timed.play("1:00");
    timed.reads("1:00", 0);
    timed.laptop.0.lock().unwrap().wall += 90 * time::HOUR;
    timed.open_window();
    timed.reads("1:00", 0);
}

#[test]
fn after_a_crash_the_run_is_there_and_the_gm_rules_on_the_gap() {
    for (counts, real) in [(true, "24:10"), (false, "4:10")] {
        let mut timed = Timed::started();
        timed.send("run.turn");
        timed.play("4:00");
        timed.pass("20:00");
        timed.open_window();
        timed.play("0:10");
        timed.open_window();
        timed.reads("24:10", 1);
        assert_eq!(timed.clocks()["gap"], "20:00");

        timed.table.send(json!({"command": "run.gap", "counts": counts}));
        timed.reads(real, 1);
        timed.table.refuses(json!({"command": "run.gap", "counts": false}), "no time away");
        timed.send("undo");
        timed.reads(real, 0);
    }
}

#[test]
fn after_a_reboot_only_the_time_away_is_taken_from_the_date() {
    let mut timed = Timed::started();
    timed.laptop.0.lock().unwrap().wall += time::HOUR;
    timed.play("5:00");
    timed.pass("3:00");
    let wall = timed.laptop.read().wall;
    *timed.laptop.0.lock().unwrap() = Reading { boot: "second".into(), uptime: 9_000, wall };
    timed.open_window();
    timed.play("1:00");
    timed.reads("9:00", 0);
    assert_eq!(timed.clocks()["gap"], "3:00");
}

#[test]
fn a_run_goes_on_past_a_day_and_while_another_campaign_is_open() {
    let mut timed = Timed::started();
    timed.table.send(json!({"command": "campaign.create", "name": "Other"}));
    timed.play("25:00:07");
    timed.open_window();
    timed.table.app.choose("Test").unwrap();
    assert_eq!(timed.clocks()["gap"], Value::Null);
    timed.send("run.turn");
    timed.send("run.finish");
    timed.reads("25:00:07", 1);
    assert_eq!(timed.clocks()["score"], "1510:07");
}

#[test]
fn undo_takes_back_an_action_and_never_time() {
    let mut timed = Timed::started();
    timed.play("1:00");
    timed.table.send(json!({"command": "run.enter", "room": "B"}));
    timed.play("1:00");
    timed.send("run.pause");
    timed.play("9:00");
    timed.send("undo");
    timed.reads("2:00", 0);
    assert_eq!(timed.clocks()["running"], false);
    timed.table.refuses(json!({"command": "undo"}), "nothing to undo");

    timed.send("run.resume");
    timed.play("1:00");
    timed.send("redo");
    timed.reads("3:00", 1);
    assert_eq!(timed.run()["card"]["splits"][0]["real"], "1:00");
}

#[test]
fn undo_and_redo_pass_over_a_finished_run_and_still_reach_everything_else() {
    let mut timed = Timed::started();
    timed.send("run.turn");
    timed.send("marine.roll");
    timed.send("run.turn");
    timed.send("run.turn");
    timed.send("undo");
    timed.play("3:00");
    let hylox = json!({"creatures": ["hylox"]});
    timed.table.send(json!({"command": "run.hurt", "victims": hylox, "amount": 20}));
    let finished = timed.run();
    timed.reads("3:00", 4);

    timed.table.refuses(json!({"command": "redo"}), "nothing to redo");
    timed.send("undo");
    assert_eq!(timed.table.ask(json!({"query": "roster"})), json!([]));
    timed.table.refuses(json!({"command": "undo"}), "nothing to undo");
    timed.table.refuses(json!({"command": "run.turn"}), "no run in progress");
    timed.play("1:00");
    assert_eq!(timed.run(), finished);
}

#[test]
fn a_live_run_cannot_be_started_over_and_the_next_has_a_clean_tower() {
    let mut timed = Timed::started();
    let clean = timed.run()["tower"].clone();
    timed.table.refuses(json!({"command": "run.start"}), "already in progress");
    timed.table.roll(
        &[3],
        json!({"command": "run.use", "feature": "jar-trap", "victims": {"runners": [0]}}),
    );
    timed.table.says("Ada takes 3: 2 of 5 hp.");
    timed.table.send(json!({"command": "run.use", "feature": "cure"}));
    let first = timed.clocks()["run"].clone();
    timed.table.refuses(json!({"command": "run.delete", "run": first}), "still going");
    timed.send("run.abandon");
    timed.send("run.start");
    assert_eq!(timed.run()["tower"], clean);
    timed.table.refuses(json!({"command": "run.reopen", "run": first}), "already in progress");
}

#[test]
fn corrections_and_deletions_can_be_undone_and_reopening_cannot() {
    let mut timed = Timed::started();
    timed.play("6:00");
    timed.send("run.finish");
    let run = timed.clocks()["run"].clone();
    let correct = json!({"command": "run.correct", "run": run, "result": {"turns": 2}});
    let edited = |timed: &Timed| timed.run()["card"]["summary"]["edited"].clone();
    timed.table.send(correct.clone());
    assert_eq!((edited(&timed), &timed.clocks()["score"]), (json!(true), &json!("26:00")));
    timed.send("undo");
    assert_eq!(edited(&timed), false);
    timed.table.send(correct);
    timed.table.send(json!({"command": "run.delete", "run": run}));
    assert_eq!(timed.run(), Value::Null);
    timed.send("undo");

    timed.play("0:30");
    timed.table.send(json!({"command": "run.reopen", "run": run}));
    timed.reads("6:30", 0);
    assert_eq!(edited(&timed), true);
    timed.table.refuses(json!({"command": "undo"}), "nothing to undo");
    timed.table.refuses(json!({"command": "redo"}), "nothing to redo");
}

#[test]
fn the_setting_charges_every_entry_and_changes_no_past_turn() {
    let mut timed = Timed::started();
    let walk = |timed: &mut Timed| {
        for room in ["1", "2"] {
            timed.table.send(json!({"command": "run.enter", "room": room}));
        }
    };
    walk(&mut timed);
    walk(&mut timed);
    let ruling =
        json!({"command": "campaign.ruling", "setting": "room_turns", "value": "every_entry"});
    timed.table.send(ruling);
    timed.reads("0:00", 2);
    walk(&mut timed);
    timed.reads("0:00", 4);
}

#[test]
fn records_are_for_one_campaign_or_for_all() {
    let mut table = Table::default();
    record(&mut table, "10:00", 2);
    table.send(json!({"command": "campaign.create", "name": "Other"}));
    record(&mut table, "12:34", 5);
    let board = |everywhere: bool| {
        let query =
            json!({"query": "run_records", "pool": {"everywhere": everywhere}, "filter": {}});
        let rows = table.ask(query)["board"]["rows"].take();
        let rows = rows.as_array().unwrap().iter();
        json!(rows.map(|row| [&row["rank"], &row["score"], &row["elsewhere"]]).collect::<Vec<_>>())
    };
    assert_eq!(board(false), json!([[1, "62:34", null]]));
    assert_eq!(board(true), json!([[1, "30:00", "Test"], [2, "62:34", null]]));
}

#[test]
fn a_run_is_judged_by_its_own_copy_of_the_dungeon() {
    let mut table = Table::default();
    record(&mut table, "1:00", 1);
    let file = rusqlite::Connection::open(table.folder.path().join("divemaster.db")).unwrap();
    let older = "UPDATE run_dungeons SET dungeon = json_set(dungeon, '$.turn_minutes', 5)";
    file.execute(older, []).unwrap();
    record(&mut table, "1:00", 1);
    record(&mut table, "2:00", 1);
    let rows =
        table.ask(json!({"query": "run_records", "pool": {}, "filter": {}}))["board"]["rows"]
            .take();
    assert_eq!([0, 1, 2].map(|place| rows[place]["score"].clone()), ["6:00", "11:00", "12:00"]);
    assert_eq!(file.query_row("SELECT count(*) FROM run_dungeons", [], |row| row.get(0)), Ok(2));
}

fn any_command() -> impl Strategy<Value = Value> {
    let one_of = |words: &[&'static str]| prop::sample::select(words.to_vec());
    let creature = one_of(&["cultist-1", "cultist-5", "operator", "families", "spiders", "hylox"]);
    let victims = prop_oneof![
        creature.prop_map(|key| json!({"creatures": [key]})),
        (0..3).prop_map(|place| json!({"runners": [place]})),
    ];
    let bare = ["undo", "undo", "redo", "run.fight", "run.search", "run.pause", "run.resume"];
    let rare = ["run.start", "run.finish", "run.abandon"];
    let features = ["key", "jar-trap", "jar", "cure", "egg-jars", "lies", "password-spoken"];
    let fates = ["absent", "present", "friendly", "fled", "dead"];
    prop_oneof![
        5 => one_of(&bare).prop_map(|name| json!({"command": name})),
        1 => one_of(&rare).prop_map(|name| json!({"command": name})),
        1 => prop_oneof![-2..3, any::<i32>()].prop_map(|turns| json!({"command": "run.turn", "turns": turns})),
        2 => one_of(&["outside", "b", "1", "2", "3", "attic"])
            .prop_map(|room| json!({"command": "run.enter", "room": room})),
        2 => (one_of(&features), victims.clone())
            .prop_map(|(key, victims)| json!({"command": "run.use", "feature": key, "victims": victims})),
        2 => (victims.clone(), prop_oneof![0..9, any::<i32>()])
            .prop_map(|(victims, amount)| json!({"command": "run.hurt", "victims": victims, "amount": amount})),
        1 => (victims, one_of(&fates))
            .prop_map(|(victims, fate)| json!({"command": "run.fate", "victims": victims, "fate": fate})),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(4), ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_sent_time_never_goes_back_and_an_ended_run_never_changes(
        commands in prop::collection::vec(any_command(), 40),
    ) {
        let mut timed = Timed::started();
        let mut before = timed.run();
        for command in commands {
            timed.pass("0:07");
            if let Reply::Error(words) = timed.table.app.send(command.clone()) {
                prop_assert!(!words.contains("constraint"), "{command}: {words}");
            }
            let after = timed.run();
            if after["clocks"]["run"] == before["clocks"]["run"] {
                let step = if before["clocks"]["running"] == true { 7_000 } else { 0 };
                let real = |run: &Value| run["clocks"]["real_ms"].as_i64().unwrap();
                prop_assert_eq!(real(&after), real(&before) + step, "{}", command);
                prop_assert!(before["clocks"]["live"] == true || after == before, "{command}");
            } else {
                prop_assert_eq!(&command["command"], "run.start");
            }
            before = after;
        }
    }
}

#[test]
fn time_in_the_trash_or_in_a_file_is_a_gap_for_the_gm_to_rule_on() {
    let mut timed = Timed::started();
    let file = timed.table.folder.path().join("run.divemaster");
    divemaster_app::transfer::export(&timed.table.app, None, &file).unwrap();
    timed.table.send(json!({"command": "campaign.shelve", "campaign": 1, "shelf": "trash"}));
    timed.play("20:00");
    timed.table.send(json!({"command": "campaign.shelve", "campaign": 1, "shelf": "active"}));
    timed.table.send(json!({"command": "campaign.open", "campaign": 1}));
    assert_eq!(timed.clocks()["gap"], "20:00");

    timed.play("10:00");
    let (campaign, _) = divemaster_app::transfer::import(&timed.table.app, &file).unwrap();
    timed.table.send(json!({"command": "campaign.open", "campaign": campaign}));
    assert_eq!(timed.clocks()["gap"], "30:00");
}
