//! Long campaigns, dive after dive. After each command the books balance and no state is left
//! without an owner; undo takes it back exactly, and a restart changes nothing.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use divemaster_tests::{Value, json};

use super::gm::{Gm, list};
use super::{assert_sound, for_many_gms, stored};

/// What may change only with a line that says so.
struct Books {
    dive: Value,
    items: BTreeMap<i64, i64>,
    renown: BTreeMap<i64, i64>,
}

impl Books {
    fn of(gm: &Gm) -> Self {
        let db = rusqlite::Connection::open(gm.table.folder.path().join("divemaster.db")).unwrap();
        let pairs = |sql: &str| {
            let mut query = db.prepare(sql).unwrap();
            query
                .query_map([], |row| Ok((row.get(0)?, row.get(1)?)))
                .unwrap()
                .map(Result::unwrap)
                .collect()
        };
        Self {
            dive: gm.dive(),
            items: pairs("SELECT id, charges FROM items"),
            renown: pairs("SELECT id, renown FROM marines"),
        }
    }

    fn assert_explained(&self, after: &Self, events: &[Value], command: &Value) {
        let told = |kinds: &'static str| {
            events.iter().filter(move |event| kinds.split(' ').any(|kind| event["type"] == kind))
        };
        let change = |event: &Value| event["change"].as_i64().unwrap();
        let is_one_dive = [self, after].iter().all(|it| it.dive["stage"] == "underway")
            && self.dive["id"] == after.dive["id"];
        for (at, supply) in ["oxygen", "ammo"].into_iter().enumerate().filter(|_| is_one_dive) {
            let amount = |books: &Self| books.dive["supplies"][at]["amount"].as_i64().unwrap();
            let said: i64 =
                told("supply_changed").filter(|event| event["supply"] == supply).map(change).sum();
            assert_eq!(amount(after) - amount(self), said, "{supply} after {command}");
        }
        for (id, renown) in &self.renown {
            let said: i64 = told("renown_changed renown_borrowed")
                .filter(|event| event["marine"] == *id)
                .map(change)
                .sum();
            assert!(
                after.renown.get(id).is_none_or(|now| now - renown == said),
                "Renown after {command}"
            );
        }
        let names = |kinds, id: i64| {
            told(kinds)
                .any(|event| event["item"] == id || list(&event["items"]).contains(&json!(id)))
        };
        for &id in self.items.keys().filter(|id| !after.items.contains_key(id)) {
            assert!(
                names("item_deleted item_destroyed gear_lost", id),
                "item {id} vanished in {command}"
            );
        }
        for &id in after.items.keys().filter(|id| !self.items.contains_key(id)) {
            assert!(
                names("item_added", id) || command["command"] == "item.roll_armory",
                "item {id} appeared in {command}"
            );
        }
    }
}

fn assert_owned(dive: &Value, after: &Value) {
    for diver in list(&dive["squad"]).iter().filter(|_| dive["stage"] == "underway") {
        let sheet = &diver["sheet"];
        let carries = |item: &Value| list(&sheet["items"]).iter().any(|it| it["id"] == *item);
        assert!(diver["arm"].is_null() || carries(&diver["arm"]), "the Arm after {after}");
        let is_there = sheet["status"] == "active";
        let is_busy =
            diver["song"].is_object() || diver["choir"] == true || diver["hazards"] != json!([]);
        assert!(is_there || !is_busy, "a state outlived its marine after {after}");

        let is_poisoned = list(&diver["conditions"]).iter().any(|it| it["lasts"] == "fight");

        assert!(
            !(is_there && is_poisoned && after["command"] == "fight.end"),
            "poison outlasted the fight"
        );
        let is_near = is_there && diver["away"] == false;
        assert_eq!(
            diver["band"].is_string() || !is_near,
            dive["fight"].is_object() || !is_near,
            "after {after}"
        );
    }
    for enemy in list(&dive["fight"]["enemies"]) {
        let is_gone = enemy["presence"] == "dead" || enemy["presence"] == "fled";
        assert!(!is_gone || enemy["holds"].is_null(), "a victim is held by nobody after {after}");
    }
}

/// The commands that end this dive and launch the next, whatever state it is in.
fn next_dive(gm: &mut Gm) -> Vec<Value> {
    let mut names = vec![
        "fight.end",
        "dive.debrief",
        "marine.roll",
        "dive.create",
        "item.roll_armory",
        "item.equip_squad",
        "dive.launch",
    ];
    // Now and then the dive is left as it stands, so that marines are on two at once.
    names.drain(..if gm.below(4) == 0 { 2 } else { 0 });
    let command = |name| match name {
        "dive.create" => json!({"command": name, "name": "Next"}),
        "marine.roll" => json!({"command": name, "count": 2}),
        _ => json!({"command": name}),
    };
    names.into_iter().rev().map(command).collect()
}

#[test]
fn long_campaigns_keep_their_books_through_undo_and_restart() {
    let seen = RefCell::new(BTreeSet::new());
    let cases = std::env::var("CAMPAIGNS").map_or(6, |cases| cases.parse().unwrap());
    for_many_gms(cases, |mut gm| {
        gm.prepare();
        let (mut before, mut queued) = (Books::of(&gm), Vec::new());
        for count in 1..=400 {
            if count % 80 == 0 {
                queued = next_dive(&mut gm);
            }
            gm.real_dice = gm.any(&[json!(false), json!(false), json!(true), json!("players")]);
            let follows =
                queued.is_empty() && before.dive["stage"] == "underway" && gm.below(2) == 0;
            let command = match queued.pop() {
                Some(command) => command,
                None if follows => Gm::next(&before.dive),
                None if gm.below(60) == 0 => {
                    json!({"command": "dive.open", "dive": gm.table.ask(json!({"query": "dives"}))[1]["id"]})
                }
                None => gm.whim(&before.dive),
            };
            let rows = (gm.below(8) == 0).then(|| stored(&gm));
            if let Err(refusal) = gm.send(command.clone()) {
                assert!(
                    !follows,
                    "a dead end: {command} was offered, and refused with “{refusal}”"
                );
                continue;
            }
            let (after, events) = (Books::of(&gm), gm.events.clone());
            // A revision takes back an action whose lines are in an earlier entry.
            if !command["command"].as_str().unwrap().starts_with("revise") {
                before.assert_explained(&after, &events, &command);
            }
            assert_sound(&after.dive, &command);
            assert_owned(&after.dive, &command);
            let objects = |event: &&Value| {
                [
                    "cannot_act",
                    "no_turn_left",
                    "acts_again",
                    "frozen",
                    "no_ammo",
                    "not_reloaded",
                    "strikes_last",
                ]
                .iter()
                .any(|of| event["of"] == *of)
            };
            assert!(
                !follows || !events.iter().any(|event| objects(&event)),
                "{command} was suggested against the rules: {events:?}"
            );
            if let Some(rows) = rows {
                let done = stored(&gm);
                gm.send(json!({"command": "undo"})).unwrap();
                assert_eq!(stored(&gm), rows, "undoing {command}");
                gm.table.reopen();
                gm.send(json!({"command": "redo"})).unwrap();
                assert_eq!(
                    (stored(&gm), gm.dive()),
                    (done, after.dive.clone()),
                    "redoing {command}"
                );
            }
            let words = events.iter().flat_map(|event| {
                ["injury", "hazard", "weapon"].map(|field| event[field].to_string())
            });
            let classes = list(&after.dive["squad"])
                .into_iter()
                .map(|diver| diver["sheet"]["class"].to_string());
            seen.borrow_mut().extend(words.chain(classes));
            before = after;
        }
    });
    let everything = "Slayer,Battle Witness,Metal Singer,Tome Keeper,Blood Loss,Broken Jaw,Eye Put Out,Ruined Leg,\
        Ruined Arm,Lost Hand,Cracked Ribs,Concussion,Opportunistic Infection,Walk It Off,vacuum,low_oxygen,\"radiation,\
        extreme_radiation,microgravity,interference,fire_suppressant,Sidearm,Rifle,Plasma Projector,Shotgun,Warhammer,\
        Fluid Thrower,Nade Launcher,Rocket Rack,Limpet Launcher,Claymore Array,Assault Cannon,Autocannon,G_d Fist";
    for name in everything.split(',') {
        assert!(seen.borrow().iter().any(|word| word.contains(name)), "{name} never came up");
    }
}
