//! Five attempts at the tower over a month: a paper run, a wipe, and three that get quicker.

use divemaster_rules::speedrun::time::{HOUR, SECOND};
use serde_json::{Value, json};

use crate::context::Sample;
use crate::error::Result;

pub fn fill(sample: &mut Sample) -> Result<()> {
    sample.clock.wall -= 29 * 24 * HOUR;
    sample.send(json!({"command": "run.record", "result": {
        "time": "41:20", "turns": 9, "runners": party(3), "earned": ["no-funeral"],
    }}))?;
    thorough_run(sample)?;
    doomed_run(sample)?;
    brawling_run(sample)?;
    quiet_run(sample)
}

fn thorough_run(sample: &mut Sample) -> Result<()> {
    start_run(sample, 4, &[])?;
    after(sample, 95, doing("password"))?;
    after(sample, 80, doing("key"))?;
    after(sample, 20, json!({"command": "run.alert", "alert": "wagons"}))?;
    after(sample, 150, doing("belongings"))?;
    after(sample, 210, doing("password-spoken"))?;
    after(sample, 60, doing("flash-flame"))?;
    after(sample, 140, doing("matchlock"))?;
    after(sample, 45, fate(&["operator"], "dead"))?;
    after(sample, 190, doing("cure"))?;
    let cultists = ["cultist-1", "cultist-2", "cultist-3", "cultist-4", "cultist-5"];
    after(sample, 70, fate(&cultists, "friendly"))?;
    after(sample, 85, enter("3"))?;
    after(sample, 330, fate(&["hylox"], "dead"))
}

fn doomed_run(sample: &mut Sample) -> Result<()> {
    start_run(sample, 1, &["funnel", "empty-handed"])?;
    after(sample, 130, enter("2"))?;
    after(sample, 110, doing("egg-jars"))?;
    after(sample, 75, json!({"command": "run.fate", "victims": {"runners": [0]}, "fate": "dead"}))
}

fn brawling_run(sample: &mut Sample) -> Result<()> {
    start_run(sample, 3, &[])?;
    after(sample, 70, enter("outside"))?;
    after(sample, 240, doing("matchlock"))?;
    after(sample, 50, fate(&["operator"], "dead"))?;
    after(sample, 160, enter("3"))?;
    after(sample, 90, json!({"command": "run.hurt", "victims": {"runners": [1]}, "amount": 3}))?;
    after(sample, 144, fate(&["hylox"], "dead"))
}

fn quiet_run(sample: &mut Sample) -> Result<()> {
    start_run(sample, 2, &["empty-handed"])?;
    after(sample, 55, enter("outside"))?;
    after(sample, 185, doing("flash-flame"))?;
    after(sample, 200, enter("2"))?;
    after(sample, 170, enter("3"))?;
    let hylox = json!({"creatures": ["hylox"]});
    let hurt = json!({"command": "run.hurt", "victims": hylox, "amount": 20, "cause": "indirect"});
    after(sample, 262, hurt)
}

fn start_run(sample: &mut Sample, size: usize, began: &[&str]) -> Result<()> {
    let mut runners = party(size);
    if began.contains(&"funnel") {
        runners.iter_mut().for_each(|runner| runner["class"] = Value::Null);
    }
    let week = 7 * 24 * HOUR / SECOND;
    after(sample, week, json!({"command": "run.start", "runners": runners, "began": began}))
}

fn after(sample: &mut Sample, seconds: i64, command: Value) -> Result<()> {
    sample.clock.uptime += seconds * SECOND;
    sample.clock.wall += seconds * SECOND;
    sample.send(command).map(drop)
}

fn party(size: usize) -> Vec<Value> {
    let all = [
        ("Wren", "Thief", 5),
        ("Osric", "Fighter", 9),
        ("Maud", "Wizard", 4),
        ("Pell", "Cleric", 7),
    ];
    let party = all.into_iter().take(size);
    party.map(|(name, class, hp)| json!({"name": name, "class": class, "hp": hp})).collect()
}

fn enter(room: &str) -> Value {
    json!({"command": "run.enter", "room": room})
}

fn doing(feature: &str) -> Value {
    json!({"command": "run.use", "feature": feature})
}

fn fate(creatures: &[&str], fate: &str) -> Value {
    json!({"command": "run.fate", "victims": {"creatures": creatures}, "fate": fate})
}
