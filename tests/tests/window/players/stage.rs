//! A dive and a speedrun, followed from start to end in the second window, on a TV and on a phone.

use divemaster_tests::key::{ALT, CTRL};
use divemaster_tests::{Browser, Page, Value, json};

use super::gm::Gm;

const PREVIEW: &str = "[aria-label='What the players see']";
/// A fanfare is too brief to be sure of catching, so each page notes them down.
const NOTE_FANFARES: &str = "window.fanfares = [];
    new MutationObserver((changes) => {
      for (const node of changes.flatMap((change) => [...change.addedNodes])) {
        if (node.matches?.('[data-fanfare]')) fanfares.push(node.textContent.replace(/\\s+/g, ' ').trim());
        if (node.matches?.('[data-shot]')) fanfares.push('(a shot)');
        if (node.querySelector?.('.penalty') || node.matches?.('.penalty')) fanfares.push(node.textContent);
      }
    }).observe(document.body, { childList: true, subtree: true })";

struct Table {
    tv: Browser,
    phone: Browser,
    gm: Gm,
}

impl Table {
    fn seated() -> Self {
        let mut gm = Gm::default();
        let (_, url) = gm.share();
        let (tv, phone) = (Browser::tv(&url), Browser::phone(&url));
        gm.window.shows("dialog", "2 devices");
        gm.window.screenshot("share");
        gm.window.click("Done");
        gm.open_players_window();
        let table = Self { tv, phone, gm };
        table.each(|page, _| {
            page.shows("h1", "Ninth Chapter");
            page.script(NOTE_FANFARES, &[]);
        });
        table
    }

    fn each(&self, look: impl Fn(&Page, &str)) {
        look(&self.tv, "tv");
        look(&self.phone, "phone");
        look(self.gm.at_the_tv(), "window");
    }

    #[track_caller]
    fn all_see(&self, selector: &str, words: &str) {
        self.each(|page, _| page.shows(selector, words));
    }

    fn all_are_told(&self, words: &str) {
        self.each(|page, _| {
            page.until(&format!("a fanfare of “{words}”"), || {
                fanfares(page).contains(words).then_some(())
            });
        });
    }

    /// Once all is still, which it must become.
    fn look_at(&self, name: &str) {
        self.each(|page, screen| {
            rest(page);
            page.screenshot(&format!("stage-{name}-{screen}"));
            assert_eq!(page.script(CUT_OFF, &[]), json!([]), "{name} on the {screen}");
        });
    }
}

/// Words that lie outside the screen.
const CUT_OFF: &str = "return [...document.querySelectorAll('.stage :is(p, h1, h2, li)')].filter((it) => {
      const box = it.getBoundingClientRect();
      return box.width && (box.right > innerWidth + 1 || box.bottom > innerHeight + 1 || box.left < -1 || box.top < -1);
    }).map(words)";

fn fanfares(page: &Page) -> String {
    page.script("return fanfares.join('\\n')", &[]).as_str().unwrap().into()
}

fn rest(page: &Page) {
    let still =
        "return !document.getAnimations().length && !document.querySelector('[data-fanfare]')";
    page.until("the stage to rest", || (page.script(still, &[]) == true).then_some(()));
}

fn recruit(gm: &Gm) -> Vec<Value> {
    let marines = [
        ("Vega", "Slayer"),
        ("Orlo <b>Ωμέγα</b>", "Battle Witness"),
        ("Ysolde of the Ninth Lesser Cloister", "Tome Keeper"),
        ("Tam", "Metal Singer"),
    ];
    let create =
        |(name, class)| json!({"command": "marine.create", "name": name, "class": class, "hp": 6});
    marines.map(|it| gm.send(create(it))["created"]["marines"][0].take()).into()
}

#[test]
fn a_dive_from_its_briefing_to_the_memorial() {
    let table = Table::seated();
    let Table { gm, tv, phone } = &table;
    let squad = recruit(gm);
    let portrait = gm.add_picture([70, 130, 180]);
    gm.send(json!({"command": "picture.portrait", "of": {"kind": "marine", "id": squad[3]}, "picture": portrait}));
    let briefing = "The ore barge has been silent for ninety years. Last week its bell began to ring. Board her, and bring the bell home.";
    gm.send(json!({"command": "dive.create", "name": "The Widow of Karst", "briefing": briefing}));
    table.all_see("[aria-label=Briefing]", "bring the bell home");
    table.look_at("briefing");

    let map = gm.send(json!({"command": "map.generate", "rooms": 10}))["created"]["maps"][0].take();
    gm.send(json!({"command": "map.use", "map": map}));
    gm.send(json!({"command": "item.roll_armory"}));
    let weapon = gm.ask(json!({"query": "loadout"}))["weapons"][0].take();
    let name = weapon["name"].as_str().unwrap();
    table.all_see("[aria-label=Armory]", name);
    phone.click("Armory");
    phone.shows("[aria-label=Weapons]", weapon["weapon"]["reach"].as_str().unwrap());
    phone.screenshot("stage-shelves-phone");
    phone.click("Stage");
    gm.send(json!({"command": "item.take_turns", "order": "round"}));
    gm.send(json!({"command": "item.move", "item": weapon["id"], "to": squad[0]}));
    table.all_see("[aria-label=Squad]", &format!("{} {name}", weapon["code"].as_str().unwrap()));
    table.all_see("[aria-label=Squad] [aria-current=true]", "Orlo");
    table.look_at("draft");

    gm.send(json!({"command": "item.equip_squad"}));
    gm.send(json!({"command": "dive.launch"}));
    let room = gm.ask(json!({"query": "map", "map": map}))["rooms"][0].take();
    gm.send(json!({"command": "map.enter", "room": room["id"]}));
    table.all_are_told("The dive begins");
    table.all_see("[aria-label=Map] p", room["name"].as_str().unwrap());
    table.each(|page, _| page.wait_for("[aria-label=Map] [aria-label=Tam] image"));
    table.look_at("hulk");

    let foe = |name, hidden| json!({"kind": "invented", "name": name, "hp": "20", "traits": {"named": true}, "hidden": hidden});
    gm.send(json!({"command": "fight.start", "foe": foe("The Deacon", false)}));
    gm.send(json!({"command": "fight.start", "foe": foe("The Lurker", true)}));
    gm.send(json!({"command": "fight.start", "foe": {"kind": "horde"}}));
    gm.send(json!({"command": "fight.edit_horde", "bugs": 34}));
    table.all_see("[aria-label=Enemies]", "34 bugs");
    table.all_see("[aria-label='Turn order']", "Next");
    let deacon = gm.ask(json!({"query": "dive"}))["fight"]["enemies"][0]["id"].take();
    let roll = json!({ format!("attack.{}", squad[3]): [3] });
    gm.send(json!({"command": "fight.attack", "marine": squad[3], "weapon": "sidearm", "targets": [deacon], "answers": roll}));
    table.all_are_told("(a shot)");
    table.all_see("[aria-label='Just now']", "3 damage");
    table.look_at("fight");
    gm.at_the_laptop().go("Dive");
    gm.window.screenshot("stage-preview");

    let roll = json!({ format!("injury.{}", squad[1]): [7] });
    gm.send(json!({"command": "marine.hurt", "marine": squad[1], "amount": 30, "answers": roll}));
    table.all_are_told("Orlo <b>Ωμέγα</b> is injured Cracked Ribs");
    phone.click("My marine");
    phone.click("Orlo");
    phone.shows("[aria-label=Health]", "0 of");
    phone.shows("[aria-label='Injuries and conditions']", "Cracked Ribs.");
    phone.shows("main", "An injury roll of 7 would kill");
    phone.screenshot("stage-sheet-phone");
    assert_eq!(phone.faults(), [] as [Value; 0]);
    phone.click("Stage");

    gm.send(json!({"command": "fight.hit", "target": deacon, "amount": 17}));
    table.all_are_told("Slain The Deacon");
    let oxygen = gm.ask(json!({"query": "dive"}))["supplies"][0]["amount"].as_i64().unwrap();
    gm.send(json!({"command": "squad.supply", "supply": "oxygen", "change": -oxygen}));
    table.all_are_told("Out of Oxygen");
    gm.send(json!({"command": "marine.status", "marine": squad[1], "status": "dead"}));
    table.all_are_told("Fallen Orlo");
    tv.screenshot("stage-death-tv");

    let before = fanfares(tv);
    gm.at_the_laptop().press(&[CTRL, "z"]);
    tv.lacks("[aria-label=Squad]", "Dead");
    gm.window.press(&[CTRL, "y"]);
    tv.shows("[aria-label=Squad]", "Dead");
    assert_eq!((fanfares(tv), tv.text("[data-fanfare]")), (before, String::new()));

    gm.window.press(&[ALT, "k"]);
    gm.window.wait_for(&format!("{PREVIEW} [data-scene=blank]"));
    table.each(|page, _| page.wait_for("[data-scene=blank]"));
    gm.at_the_laptop().press(&[ALT, "k"]);
    table.all_see("[aria-label=Enemies]", "34 bugs");
    table.each(|page, _| assert!(!(fanfares(page) + &page.text("body")).contains("Lurker")));
    tv.resize(3840, 2160);
    rest(tv);
    tv.screenshot("stage-fight-4k");
    assert_eq!(tv.script(CUT_OFF, &[]), json!([]));
    tv.resize(1280, 720);

    gm.send(json!({"command": "fight.end"}));
    let bell = json!({"kind": "one_off", "name": "The Saint’s Bell", "relic": true});
    gm.send(json!({"command": "item.add", "to": "stash", "gear": bell}));
    gm.send(json!({"command": "dive.debrief"}));
    table.all_see("header", "3 of 4 came back");
    table.all_see("footer", "The Deacon slain");
    table.look_at("debrief");

    gm.at_the_laptop().go("Between dives");
    table.all_see("[aria-label='In memory']", "Orlo");
    table.all_see("[aria-label=Relics]", "The Saint’s Bell");
    table.look_at("between");
    assert_eq!(tv.faults(), [] as [Value; 0]);
}

#[test]
fn a_speedrun_from_its_title_card_to_its_rank() {
    let table = Table::seated();
    let Table { gm, tv, phone } = &table;
    phone.reduce_motion();
    let enter = |room| json!({"command": "run.enter", "room": room});
    let runners = json!([{"name": "Ada", "hp": 6}, {"name": "Bram", "hp": 4}]);
    gm.send(json!({"command": "run.start", "runners": runners}));
    for command in
        [json!({"command": "run.turn", "turns": 4}), enter("1"), json!({"command": "run.finish"})]
    {
        gm.send(command);
    }
    let window = gm.at_the_laptop();
    window.go("Speedrun");
    window.click("Run again");
    table.all_see("[aria-label='Title card']", "Ada and Bram");
    table.look_at("title");

    table.each(|page, _| drop(page.script("fanfares.length = 0", &[])));
    gm.at_the_laptop().click("Count down from 3");
    table.all_are_told("3");
    table.all_are_told("Go!");
    let first = tv.text("[role=timer]");
    tv.until("the clock to move", || (tv.text("[role=timer]") != first).then_some(()));

    gm.send(enter("1"));
    phone.until("the room's card", || fanfares(phone).contains("Bunkroom").then_some(()));
    assert_eq!(phone.script("return document.getAnimations().length", &[]), 0);
    table.all_are_told("Room 1 Bunkroom");
    table.all_are_told("+10:00");
    table.all_see("[aria-label=Clocks]", "ahead of");
    gm.send(json!({"command": "run.hurt", "victims": {"runners": [1]}, "amount": 2}));
    table.all_are_told("Achievement lost No Hospital");
    table.all_see("[aria-label=Splits]", "Bunkroom −");
    table.look_at("run");

    let dungeon = gm.ask(json!({"query": "dungeons"}))[0].take();
    gm.send(enter(dungeon["rooms"].as_array().unwrap().last().unwrap()["key"].as_str().unwrap()));
    table.all_are_told("Boss Hylox");
    tv.screenshot("stage-boss-tv");
    table.each(|page, _| {
        assert!(!(fanfares(page) + &page.text("body")).contains("Watch Your Step"))
    });

    gm.send(json!({"command": "run.finish"}));
    table.all_see("[aria-label=Result]", "Rank 1 of 2");
    table.all_see("h1", "New record");
    table.all_see("[aria-label=Achievements]", "Watch Your Step");
    table.look_at("results");
}
