//! A GM who does whatever a stream of numbers says, choosing among what the screens offer.

use divemaster_app::Reply;
use divemaster_tests::{Table, Value, json};

pub struct Gm {
    pub table: Table,
    whims: std::iter::Cycle<std::vec::IntoIter<u16>>,
    pub real_dice: Value,
    /// What the last command told.
    pub events: Vec<Value>,
}

pub fn list(value: &Value) -> Vec<Value> {
    value.as_array().cloned().unwrap_or_default()
}

fn each(value: &Value, field: &str) -> Vec<Value> {
    list(value).iter().map(|entry| entry.pointer(field).cloned().unwrap_or_default()).collect()
}

impl Gm {
    pub fn new(seed: u64, whims: Vec<u16>) -> Self {
        Self {
            table: Table::seeded(seed),
            whims: whims.into_iter().cycle(),
            real_dice: json!(false),
            events: Vec::new(),
        }
    }

    pub fn below(&mut self, count: usize) -> usize {
        usize::from(self.whims.next().unwrap()) % count.max(1)
    }

    pub fn any(&mut self, things: &[Value]) -> Value {
        things.get(self.below(things.len())).cloned().unwrap_or_default()
    }

    fn word(&mut self, words: &str) -> Value {
        self.any(&words.split(' ').map(Value::from).collect::<Vec<_>>())
    }

    pub fn dive(&self) -> Value {
        self.table.ask(json!({"query": "dive"}))
    }

    /// Sends a command and answers its questions. Gives the refusal, if there is one.
    pub fn send(&mut self, mut command: Value) -> Result<(), String> {
        command["real_dice"] = self.real_dice.clone();
        self.events.clear();
        for _ in 0..1000 {
            let needs = match self.table.app.send(command.clone()) {
                Reply::Ok(outcome) => {
                    let lines = outcome.lines.iter().flat_map(|line| line.flattened());
                    self.events.extend(lines.filter_map(|line| {
                        let mut event = line.event.clone()?;
                        event["marine"] = json!(line.marine);
                        Some(event)
                    }));
                    return Ok(());
                }
                Reply::Error(error) => {
                    assert!(
                        !error.contains("database") && !error.contains("stored record"),
                        "{command}: {error}"
                    );
                    return Err(error);
                }
                Reply::Needs(needs) => json!(needs),
            };
            let values = each(&needs["options"], "/value");
            let answer = match needs["kind"].as_str().unwrap() {
                "roll" => match (needs["total"][0].as_u64(), needs["total"][1].as_u64()) {
                    (Some(least), Some(most)) => {
                        json!({"total": least + self.below((most - least + 1) as usize) as u64})
                    }
                    _ => json!("roll"),
                },
                "choice" => self.any(&values),
                _ => values.into_iter().filter(|_| self.below(3) == 0).collect(),
            };
            command["answers"] = needs["answers"].clone();
            command["answers"][needs["key"].as_str().unwrap()] = answer;
        }
        panic!("{command} never stops asking");
    }

    pub fn prepare(&mut self) {
        let size = self.below(5) + 2;
        self.send(json!({"command": "marine.roll", "count": size})).unwrap();
        for marine in 1..=size {
            let level = self.below(4) + 1;
            self.send(json!({"command": "marine.level", "marine": marine, "level": level}))
                .unwrap();
            self.send(json!({"command": "marine.edit", "marine": marine, "renown": level - 1}))
                .unwrap();
        }
        self.send(json!({"command": "dive.create", "name": "Trial"})).unwrap();
        for command in ["item.roll_armory", "item.equip_squad", "dive.launch"] {
            self.send(json!({"command": command})).unwrap();
        }
        if self.below(2) == 0 {
            let (rooms, seed) = (self.below(10) + 6, self.below(1000));
            self.send(json!({"command": "map.generate", "rooms": rooms, "seed": seed})).unwrap();
            let map = self.table.ask(json!({"query": "maps"}))[0]["id"].take();
            self.send(json!({"command": "map.use", "map": map})).unwrap();
            self.send(json!({"command": "map.walk", "room": 1})).unwrap();
        }
    }

    /// What the screen's main button would send.
    pub fn next(dive: &Value) -> Value {
        let here = list(&dive["pending"]).into_iter().find(|pending| pending["turns"] == 0);
        match (&dive["fight"]["next"], here) {
            (Value::Number(marine), _) => {
                let diver = list(&dive["squad"])
                    .into_iter()
                    .find(|it| it["sheet"]["id"] == json!(marine))
                    .unwrap();
                let (suggestion, act) = (&diver["suggestion"], "fight.act");
                match suggestion["reload"].as_bool() {
                    None => json!({"command": act, "marine": marine, "action": "pass"}),
                    Some(true) => {
                        json!({"command": act, "marine": marine, "action": "reload", "weapon": suggestion["weapon"]})
                    }
                    Some(false) => {
                        json!({"command": "fight.attack", "marine": marine, "weapon": suggestion["weapon"]})
                    }
                }
            }
            (Value::String(step), _) => json!({"command": format!("fight.{step}")}),
            (_, Some(pending)) => json!({"command": "fight.start", "pending": pending["id"]}),
            (_, None) => json!({"command": "hulk.turn"}),
        }
    }

    /// Anything else that the screens offer. It may make no sense just now.
    pub fn whim(&mut self, dive: &Value) -> Value {
        if dive["board"].is_object() && self.below(3) == 0 {
            return self.on_the_map(dive);
        }
        let diver = self.any(&list(&dive["squad"]));
        let marine = diver["sheet"]["id"].clone();
        let ally = self.any(&each(&dive["squad"], "/sheet/id"));
        let item = self
            .any(&[each(&diver["sheet"]["items"], "/id"), each(&dive["dropped"], "/id")].concat());
        let weapon = self.any(&each(&diver["arms"], "/held"));
        let enemy = self.any(&each(&dive["fight"]["enemies"], "/id"));
        let target =
            self.any(&[enemy.clone(), enemy.clone(), json!("horde"), json!({"marine": ally})]);
        let skull = self.any(&each(&diver["skulls"], "/id"));
        let pending = self.any(&each(&dive["pending"], "/id"));
        let (stat, amount, yes) =
            (self.word("brawn doctrine faith"), self.below(7), self.below(2) == 0);
        let commands = [
            json!({"command": "fight.start", "foe": {"kind": self.word("horde monster")}, "appearance": self.word("omen ready surprised")}),
            json!({"command": "fight.start", "foe": {"kind": "invented", "name": "Thing", "hp": "2d6", "damage": "1d4", "hidden": yes, "traits": {"demon": true, "named": yes}}}),
            json!({"command": "fight.attack", "marine": marine, "weapon": weapon, "targets": [target, "horde"], "twice": amount == 0}),
            json!({"command": "fight.attack", "marine": marine, "weapon": weapon, "maximum": amount == 0}),
            json!({"command": "fight.act", "marine": marine, "action": self.word("aim charge reload put_out_fire pass")}),
            json!({"command": "fight.monsters", "enemy": enemy, "marine": marine}),
            json!({"command": "fight.start", "foe": {"kind": "monster", "number": 1, "name": self.any(&["The Abbot", "Mother Migraine", "Gravedigger", "Lady Threadbare"].map(Value::from))}}),
            json!({"command": "fight.move", "enemy": enemy, "index": amount % 2, "skip": amount == 0}),
            json!({"command": "fight.edit_enemy", "enemy": enemy, "hp": amount, "presence": self.word("fighting hidden fled dead")}),
            json!({"command": "fight.edit_horde", "bugs": amount, "delayed": yes}),
            json!({"command": "fight.order", "marine": marine, "band": self.word("before after"), "turns": amount as i32 - 3}),
            json!({"command": self.word("fight.round fight.end fight.lose_horde hulk.round hulk.pipe hulk.encounter squad.bottle revise.encounter")}),
            json!({"command": "fight.cloud", "enemy": enemy}),
            json!({"command": "hulk.pipe"}),
            json!({"command": "hulk.countdown", "pending": pending, "turns": 0}),
            json!({"command": "hulk.remove", "id": self.below(30)}),
            json!({"command": "hulk.hazard", "on": yes, "hazard": self.word("vacuum low_oxygen radiation extreme_radiation fire_suppressant microgravity interference"), "marine": self.any(&[Value::Null, marine.clone()])}),
            json!({"command": "hulk.hazard", "on": amount < 3, "hazard": self.word("radiation extreme_radiation interference")}),
            json!({"command": "squad.check", "stat": stat}),
            json!({"command": "squad.supply", "supply": self.word("oxygen ammo"), "change": amount as i32 - 4}),
            json!({"command": "squad.breach", "marine": marine, "breached": yes}),
            json!({"command": "squad.limpet", "marine": marine, "weapon": weapon}),
            json!({"command": "squad.detonate", "limpet": dive["limpets"][0]["id"], "targets": [target]}),
            json!({"command": "power.sing", "marine": marine, "song": self.any(&each(&diver["songs"], "/key"))}),
            json!({"command": "power.use", "marine": marine, "ability": self.any(&each(&diver["abilities"], "/key"))}),
            json!({"command": self.word("power.scream power.disturb power.disturb power.flash"), "marine": marine}),
            json!({"command": "power.choir", "marine": marine, "on": yes}),
            json!({"command": "power.arm", "marine": marine, "item": item}),
            json!({"command": "power.self_destruct", "marine": marine, "skull": skull}),
            json!({"command": "marine.hurt", "marine": marine, "amount": amount}),
            json!({"command": self.word("marine.heal marine.treat marine.injure marine.level marine.class dive.leave marine.delete"), "marine": marine}),
            json!({"command": "marine.status", "marine": marine, "status": self.word("active active active retired lost dead")}),
            json!({"command": "marine.edit", "marine": marine, "suited": yes, "notes": "Notes"}),
            json!({"command": "dive.join", "marine": self.below(6) + 1}),
            json!({"command": "item.move", "item": item, "to": self.any(&[ally, json!("dropped"), json!("stash"), json!("armory")])}),
            json!({"command": self.word("item.reroll item.delete"), "item": item}),
            json!({"command": "item.add", "to": marine, "gear": {"kind": "weapon", "grade": self.word("basic ordinance")}}),
            json!({"command": "campaign.ruling", "setting": "horde_injuries", "value": self.word("at_zero all_damaged")}),
            json!({"command": "squad.check_or", "stat": stat, "failure": self.any(&[json!({"kind": "injury"}), json!({"kind": "damage", "dice": "2d4"}), json!({"kind": "stat_damage", "dice": "1d6"})])}),
            json!({"command": "dive.replace", "marine": marine}),
            json!({"command": "item.add", "to": marine, "gear": {"kind": "weapon", "grade": "ordinance", "parts": {"base": self.word("god-fist rocket-rack")}}}),
            json!({"command": "item.add", "to": marine, "gear": {"kind": "one_off", "name": "Bell", "relic": true}}),
            json!({"command": "item.add", "to": marine, "gear": {"kind": "equipment", "name": self.word("mosquito oxygen-bottle bullet-box")}}),
            json!({"command": "campaign.ruling", "setting": "horde_timing", "value": self.word("with_the_enemy after_everyone")}),
            self.change_a_die(),
        ];
        self.any(&commands)
    }

    fn on_the_map(&mut self, dive: &Value) -> Value {
        let map = self.table.ask(json!({"query": "dive_map"}))["map"].take();
        let (room, token) =
            (self.any(&list(&map["rooms"])), self.any(&list(&dive["board"]["tokens"])));
        let (id, marine) = (&map["id"], self.any(&each(&dive["squad"], "/sheet/id")));
        let mut near = |axis: &str| {
            token["at"][axis].as_f64().unwrap_or(0.0) + self.below(13) as f64 / 2.0 - 3.0
        };
        let at = json!({"x": near("x"), "y": near("y")});
        let walls = [each(&map["doors"], "/edge"), each(&room["walls_free"], "/edge")].concat();
        let mut area = room["area"].clone();
        area["x"] = json!(area["x"].as_i64().unwrap() + 1);
        let commands = [
            json!({"command": "map.walk", "room": room["id"]}),
            json!({"command": "map.walk", "room": room["id"], "who": [{"marine": marine}]}),
            json!({"command": "map.walk", "room": room["id"], "who": [token["token"]]}),
            json!({"command": "map.place", "token": token["token"], "at": at}),
            json!({"command": "map.place", "token": token["token"], "at": room["heart"]}),
            json!({"command": "map.enter", "room": room["id"]}),
            json!({"command": "map.open", "edge": self.any(&walls)}),
            json!({"command": "map.take", "marine": marine, "find": self.below(2) == 0}),
            json!({"command": "map.place_room", "map": id, "room": room["id"], "area": area}),
            json!({"command": "map.delete_room", "map": id, "room": room["id"]}),
            json!({"command": "map.edit_room", "map": id, "room": room["id"], "lost": true}),
            json!({"command": "hulk.pipe", "contents": "Metal Repair Foam"}),
            json!({"command": "fight.attack", "marine": marine, "at": at}),
        ];
        self.any(&commands)
    }

    fn change_a_die(&mut self) -> Value {
        fn dice(line: &Value) -> Vec<Value> {
            list(&line["dice"])
                .into_iter()
                .chain(list(&line["totals"]))
                .chain(list(&line["children"]).iter().flat_map(dice))
                .collect()
        }
        let die = self
            .any(&dice(&self.table.ask(json!({"query": "log", "page": {"latest": 1}}))[0]["line"]));
        json!({"command": "revise.die", "key": die["key"], "index": die["index"]})
    }
}
