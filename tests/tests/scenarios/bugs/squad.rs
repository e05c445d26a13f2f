//! A squad set up for a scenario, and short words for what it does.

use std::ops::{Deref, DerefMut};

use divemaster_tests::{Table, Value, json};

/// Marines are numbered from 1. Each has 10 in every stat and 6 hp.
pub const VEGA: u32 = 1;
pub const ORLO: u32 = 2;
pub const TAM: u32 = 3;

pub struct Squad(Table);

impl Deref for Squad {
    type Target = Table;

    fn deref(&self) -> &Table {
        &self.0
    }
}

impl DerefMut for Squad {
    fn deref_mut(&mut self) -> &mut Table {
        &mut self.0
    }
}

impl Squad {
    /// With a dive that is being prepared.
    pub fn of(size: usize) -> Self {
        let mut table = Table::default();
        for name in ["Vega", "Orlo", "Tam", "Rook"].into_iter().take(size) {
            table.send(json!({"command": "marine.create", "name": name, "brawn": 10, "doctrine": 10, "faith": 10, "hp": 6}));
        }
        table.send(json!({"command": "dive.create", "name": "Trial"}));
        Self(table)
    }

    /// Launched, with 5 Oxygen and 5 Ammo.
    pub fn diving(size: usize) -> Self {
        let mut squad = Self::of(size);
        squad.rule("base_supply", "5");
        squad.send(json!({"command": "dive.launch"}));
        squad
    }

    pub fn rule(&mut self, setting: &str, value: &str) {
        self.send(json!({"command": "campaign.ruling", "setting": setting, "value": value}));
    }

    /// Gives a class and a level, with just these songs, abilities or upgrades, and 6 hp.
    pub fn train(&mut self, marine: u32, class: &str, level: i32, talents: &[&str]) {
        self.app.unattended = true;
        self.send(json!({"command": "marine.class", "marine": marine, "class": class}));
        self.send(json!({"command": "marine.level", "marine": marine, "level": level}));
        self.app.unattended = false;
        let group = self.sheet(marine)["learned"][0].clone();
        for known in group["talents"].as_array().into_iter().flatten() {
            self.send(
                json!({"command": "marine.forget", "marine": marine, "talent": known["key"]}),
            );
        }
        for talent in talents {
            self.send(json!({"command": "marine.learn", "marine": marine, "table": group["table"], "talent": talent}));
        }
        self.edit(marine, json!({"max_hp": 6, "hp": 6}));
    }

    pub fn edit(&mut self, marine: u32, fields: Value) {
        self.send(with(json!({"command": "marine.edit", "marine": marine}), fields));
    }

    pub fn add(&mut self, to: impl Into<Value>, gear: Value) -> u32 {
        self.send(json!({"command": "item.add", "to": to.into(), "gear": gear})).created["items"][0]
    }

    pub fn give(&mut self, marine: u32, equipment: &str) -> u32 {
        self.add(marine, json!({"kind": "equipment", "name": equipment}))
    }

    /// Gives a weapon, and on a dive puts it in hand.
    pub fn arm(&mut self, marine: u32, parts: [&str; 3]) -> u32 {
        let item = self.add(marine, weapon(parts));
        if self.dive()["stage"] == "underway" {
            self.send(json!({"command": "squad.wield", "marine": marine, "weapon": item}));
        }
        item
    }

    pub fn injure(&mut self, marine: u32, injury: &str) {
        self.send(json!({"command": "marine.injure", "marine": marine, "injury": injury}));
    }

    pub fn disturb(&mut self, marine: u32, disturbance: &str) {
        self.send(
            json!({"command": "power.disturb", "marine": marine, "disturbance": disturbance}),
        );
    }

    pub fn sing(&mut self, marine: u32, song: &str) {
        self.send(json!({"command": "power.sing", "marine": marine, "song": song}));
    }

    /// A horde that the squad is ready for, with so many bugs here and so many waves to come.
    pub fn horde(&mut self, bugs: i32, waves: i32) {
        self.send(
            json!({"command": "fight.start", "foe": {"kind": "horde"}, "appearance": "ready"}),
        );
        self.send(json!({"command": "fight.edit_horde", "bugs": bugs, "waves": waves}));
    }

    /// An enemy with 50 hp that does 1d6. Gives its id.
    pub fn foe(&mut self, traits: Value) -> u64 {
        let foe = json!({"kind": "invented", "name": "Brute", "hp": "50", "damage": "1d6", "traits": traits});
        self.send(json!({"command": "fight.start", "foe": foe}));
        self.fight()["enemies"].as_array().unwrap().last().unwrap()["id"].as_u64().unwrap()
    }

    /// So many of a monster from the list, with its dice rolled by the app. Gives the first one’s id.
    pub fn monsters(&mut self, monster: &str, number: i32) -> u64 {
        let foe = json!({"kind": "monster", "monster": monster, "number": number});
        self.send(json!({"command": "fight.start", "foe": foe}));
        self.fight()["enemies"][0]["id"].as_u64().unwrap()
    }

    pub fn status(&mut self, marine: u32, status: &str) {
        self.send(json!({"command": "marine.status", "marine": marine, "status": status}));
    }

    pub fn put(&mut self, item: u32, to: impl Into<Value>) {
        self.send(json!({"command": "item.move", "item": item, "to": to.into()}));
    }

    #[track_caller]
    pub fn warns_of_nothing(&self) {
        assert!(self.told("warned").is_empty(), "{}", self.said);
    }

    /// Attacks one target, and gives the hp or the bugs that it lost.
    #[track_caller]
    pub fn attack(&mut self, marine: u32, target: impl Into<Value>, faces: &[i32]) -> i64 {
        self.attack_with(marine, target, faces, json!({}))
    }

    #[track_caller]
    pub fn attack_with(
        &mut self,
        marine: u32,
        target: impl Into<Value>,
        faces: &[i32],
        more: Value,
    ) -> i64 {
        let target = target.into();
        let before = self.strength(&target);
        self.roll(
            faces,
            with(json!({"command": "fight.attack", "marine": marine, "targets": [target]}), more),
        );
        before - self.strength(&target)
    }

    /// Monsters that have yet to act lose their turn.
    #[track_caller]
    pub fn round(&mut self, faces: &[i32]) {
        self.roll(faces, json!({"command": "fight.round", "answers": {"skip-monsters": "yes"}}));
    }

    /// An exploration turn with no encounter.
    #[track_caller]
    pub fn quiet_turn(&mut self, faces: &[i32]) {
        self.roll(faces, json!({"command": "hulk.turn", "encounter": "nothing"}));
    }

    pub fn strength(&self, target: &Value) -> i64 {
        match target.as_u64() {
            Some(id) => self.enemy(id)["hp"].as_i64().unwrap(),
            None => self.fight()["horde"]["bugs"].as_i64().unwrap(),
        }
    }

    pub fn dive(&self) -> Value {
        self.ask(json!({"query": "dive"}))
    }

    pub fn fight(&self) -> Value {
        self.dive()["fight"].take()
    }

    pub fn enemy(&self, id: u64) -> Value {
        self.fight()["enemies"]
            .as_array()
            .unwrap()
            .iter()
            .find(|enemy| enemy["id"] == id)
            .unwrap()
            .clone()
    }

    pub fn diver(&self, marine: u32) -> Value {
        self.dive()["squad"][marine as usize - 1].take()
    }

    pub fn sheet(&self, marine: u32) -> Value {
        self.ask(json!({"query": "sheet", "marine": marine}))
    }

    pub fn hp(&self, marine: u32) -> Value {
        self.sheet(marine)["hp"].take()
    }

    pub fn injuries(&self, marine: u32) -> Vec<String> {
        names(&self.sheet(marine)["injuries"])
    }

    /// Oxygen, then Ammo.
    pub fn supplies(&self) -> [i64; 2] {
        [0, 1].map(|place| self.dive()["supplies"][place]["amount"].as_i64().unwrap())
    }
}

pub fn weapon([base, ammunition, modifier]: [&str; 3]) -> Value {
    let basic =
        ["Rifle", "Plasma Projector", "Shotgun", "Warhammer", "Fluid Thrower", "Nade Launcher"]
            .contains(&base);
    let parts = json!({"base": base, "ammunition": ammunition, "modifier": modifier});
    json!({"kind": "weapon", "grade": if basic { "basic" } else { "ordinance" }, "parts": parts})
}

/// A base with parts that change nothing against most targets.
pub fn plain(base: &str) -> [&str; 3] {
    [
        base,
        "Blessed",
        if weapon([base; 3])["grade"] == "basic" { "Mag-assist" } else { "Rail-assisted" },
    ]
}

pub fn with(mut command: Value, fields: Value) -> Value {
    command.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    command
}

pub fn names(list: &Value) -> Vec<String> {
    list.as_array().unwrap().iter().map(|each| each["name"].as_str().unwrap().to_owned()).collect()
}
