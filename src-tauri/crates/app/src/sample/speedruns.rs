//! Five attempts at the tower over a month: a paper run, a wipe, and three that get quicker.

use divemaster_rules::speedrun::time::{HOUR, SECOND};
use serde_json::{Value, json};

use super::Sample;
use crate::Result;

impl Sample<'_> {
    pub(super) fn speedruns(&mut self) -> Result<()> {
        self.clock.wall -= 29 * 24 * HOUR;
        self.send(json!({"command": "run.record", "result": {
            "time": "41:20", "turns": 9, "runners": party(3), "earned": ["no-funeral"],
        }}))?;
        self.thorough_run()?;
        self.doomed_run()?;
        self.brawling_run()?;
        self.quiet_run()
    }

    fn thorough_run(&mut self) -> Result<()> {
        self.start_run(4, &[])?;
        self.after(95, doing("password"))?;
        self.after(80, doing("key"))?;
        self.after(20, json!({"command": "run.alert", "alert": "wagons"}))?;
        self.after(150, doing("belongings"))?;
        self.after(210, doing("password-spoken"))?;
        self.after(60, doing("flash-flame"))?;
        self.after(140, doing("matchlock"))?;
        self.after(45, fate(&["operator"], "dead"))?;
        self.after(190, doing("cure"))?;
        let cultists = ["cultist-1", "cultist-2", "cultist-3", "cultist-4", "cultist-5"];
        self.after(70, fate(&cultists, "friendly"))?;
        self.after(85, enter("3"))?;
        self.after(330, fate(&["hylox"], "dead"))
    }

    fn doomed_run(&mut self) -> Result<()> {
        self.start_run(1, &["funnel", "empty-handed"])?;
        self.after(130, enter("2"))?;
        self.after(110, doing("egg-jars"))?;
        self.after(75, json!({"command": "run.fate", "victims": {"runners": [0]}, "fate": "dead"}))
    }

    fn brawling_run(&mut self) -> Result<()> {
        self.start_run(3, &[])?;
        self.after(70, enter("outside"))?;
        self.after(240, doing("matchlock"))?;
        self.after(50, fate(&["operator"], "dead"))?;
        self.after(160, enter("3"))?;
        self.after(90, json!({"command": "run.hurt", "victims": {"runners": [1]}, "amount": 3}))?;
        self.after(144, fate(&["hylox"], "dead"))
    }

    fn quiet_run(&mut self) -> Result<()> {
        self.start_run(2, &["empty-handed"])?;
        self.after(55, enter("outside"))?;
        self.after(185, doing("flash-flame"))?;
        self.after(200, enter("2"))?;
        self.after(170, enter("3"))?;
        let hylox = json!({"creatures": ["hylox"]});
        self.after(
            262,
            json!({"command": "run.hurt", "victims": hylox, "amount": 20, "cause": "indirect"}),
        )
    }

    fn start_run(&mut self, size: usize, began: &[&str]) -> Result<()> {
        let mut runners = party(size);
        if began.contains(&"funnel") {
            runners.iter_mut().for_each(|runner| runner["class"] = Value::Null);
        }
        let week = 7 * 24 * HOUR / SECOND;
        self.after(week, json!({"command": "run.start", "runners": runners, "began": began}))
    }

    fn after(&mut self, seconds: i64, command: Value) -> Result<()> {
        self.clock.uptime += seconds * SECOND;
        self.clock.wall += seconds * SECOND;
        self.send(command).map(drop)
    }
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
