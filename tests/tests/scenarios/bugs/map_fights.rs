//! Fights on a map: what a weapon reaches, who is caught, and how monsters come on.

use divemaster_app::forecast::{self, Matchup};
use divemaster_tests::tug::{self, DOCK, HALL, STORE};
use divemaster_tests::{Value, json};

use super::aboard::{answering, options, walk};
use super::squad::{ORLO, Squad, TAM, VEGA};

impl Squad {
    /// Vega’s aim.
    pub fn aim(&self, weapon: impl Into<Value>, at: impl Into<Value>, stay: bool) -> Value {
        let attack =
            json!({"marine": VEGA, "weapon": weapon.into(), "at": at.into(), "stay": stay});
        self.ask(json!({"query": "aim", "attack": attack}))
    }

    /// Why Vega’s weapon does not reach an enemy. Null if it does.
    pub fn miss(&self, weapon: Value, enemy: u64) -> Value {
        let aim = self.aim(weapon, Value::Null, true);
        let miss = aim["misses"].as_array().unwrap().iter().find(|miss| miss[0] == enemy);
        miss.map_or(Value::Null, |miss| miss[1].clone())
    }
}

fn plain(base: &str) -> [&str; 3] {
    [base, "Blessed", "Lasertag"]
}

#[test]
fn a_target_out_of_reach_says_why() {
    let mut squad = Squad::aboard(1, HALL);
    squad.stand(&[(4.25, 0.75)]);
    let foes = [(9.25, 0.75), (4.75, 3.75), (2.25, 0.75), (11.25, 0.75)].map(|it| squad.foe_at(it));
    let rifle = squad.arm(VEGA, plain("Rifle"));
    let heavy = squad.arm(VEGA, ["Rifle", "Blessed", "Heavy"]);
    let mag = squad.arm(VEGA, ["Rifle", "Glass", "Mag-assist"]);
    for (weapon, misses) in [
        (json!("sidearm"), json!(["20 ft too far", "Thin wall", "Thick wall", "Armored wall"])),
        (json!(rifle), json!([null, null, "Thick wall", "Armored wall"])),
        (json!(heavy), json!([null, null, null, "Armored wall"])),
        (json!(mag), json!([null, null, null, null])),
    ] {
        assert_eq!(json!(foes.map(|foe| squad.miss(weapon.clone(), foe))), misses, "{weapon}");
    }
    // The GM outranks the wall.
    squad.roll(
        &[4],
        json!({"command": "fight.attack", "marine": VEGA, "weapon": rifle, "targets": [foes[3]]}),
    );
    squad.warns("out_of_reach");
    squad.tells("enemy_wounded", json!({"enemy": foes[3], "damage": 4}));
}

#[test]
fn a_charged_plasma_projector_reaches_twice_as_far() {
    let mut squad = Squad::aboard(1, DOCK);
    squad.stand(&[(0.75, 1.25)]);
    let (foe, plasma) = (squad.foe_at((8.75, 1.25)), squad.arm(VEGA, plain("Plasma Projector")));
    // The enemy left the door open on its way there.
    let door = json!({"command": "map.open", "edge": tug::door(DOCK)});
    squad.send(door.clone());
    assert_eq!(squad.miss(json!(plasma), foe), "Shut Thick door");
    squad.send(door);
    assert_eq!(squad.miss(json!(plasma), foe), "30 ft too far");
    squad.send(json!({"command": "fight.act", "marine": VEGA, "action": "charge"}));
    assert_eq!(squad.miss(json!(plasma), foe), Value::Null);
}

#[test]
fn an_area_catches_friends_with_a_warning_and_the_gm_can_untick_them() {
    let mut squad = Squad::aboard(3, HALL);
    squad.stand(&[(4.75, 1.25), (5.75, 1.25), (5.25, 2.75)]);
    let [ahead, beside, behind] =
        [(6.75, 1.25), (7.25, 2.25), (9.25, 1.25)].map(|it| squad.foe_at(it));
    let orlo = json!({"marine": ORLO});
    let [line, cone, mag] =
        [plain("Fluid Thrower"), plain("Shotgun"), ["Rifle", "Blessed", "Mag-assist"]]
            .map(|parts| squad.arm(VEGA, parts));
    assert_eq!(squad.aim(line, ahead, true)["targets"], json!([ahead, behind, orlo]));
    assert_eq!(
        squad.aim(cone, json!({"x": 6.75, "y": 1.25}), true)["targets"],
        json!([ahead, beside, orlo])
    );
    assert_eq!(squad.aim(mag, ahead, true)["targets"], json!([ahead, behind]));

    let attack = json!({"command": "fight.attack", "marine": VEGA, "weapon": line, "at": ahead});
    squad.roll(&[4], attack.clone());
    squad.warns("friendly_fire");
    assert_eq!([ORLO, TAM].map(|it| squad.sheet(it)["hp"].take()), [4, 6]);
    squad.roll(&[4], super::squad::with(attack, json!({"targets": [ahead]})));
    assert_eq!((squad.sheet(ORLO)["hp"].take(), squad.told("enemy_wounded").len()), (json!(4), 1));
}

#[test]
fn the_suggested_aim_and_weapon_spare_friends() {
    let mut squad = Squad::aboard(2, HALL);
    squad.stand(&[(4.75, 1.25), (7.25, 1.25)]);
    let foe = squad.foe_at((7.75, 1.25));
    let nade = squad.add(VEGA, super::squad::weapon(plain("Nade Launcher")));
    let aim = squad.aim(nade, Value::Null, true);
    assert_eq!(aim["targets"], json!([foe]));
    assert!(aim["shot"][1]["x"].as_f64().unwrap() > 7.75, "it lands behind the enemy: {aim}");

    let line = squad.add(VEGA, super::squad::weapon(plain("Fluid Thrower")));
    assert_eq!(squad.aim(line, Value::Null, true)["targets"], json!([foe, {"marine": ORLO}]));
    let aside = squad.aim(line, Value::Null, false);
    assert!(aside["targets"] == json!([foe]) && aside["way"].is_object(), "{aside}");

    // A Claymore does the most to a horde, and would catch Orlo.
    let mut squad = Squad::aboard(2, HALL);
    let claymore =
        squad.add(VEGA, super::squad::weapon(["Claymore Array", "Blessed", "Backblast"]));
    squad.horde(9, 0);
    assert_eq!(squad.dive()["squad"][0]["suggestion"]["weapon"], "sidearm");
    squad.send(walk(DOCK, &[ORLO]));
    assert_eq!(squad.dive()["squad"][0]["suggestion"]["weapon"], claymore);
}

#[test]
fn a_blast_lands_short_of_the_wall_that_stops_it() {
    let mut squad = Squad::aboard(1, HALL);
    squad.stand(&[(5.25, 0.75)]);
    let [near, _] = [(9.25, 0.75), (10.75, 0.75)].map(|it| squad.foe_at(it));
    let nade = squad.arm(VEGA, plain("Nade Launcher"));
    assert_eq!(squad.aim(nade, json!({"x": 12.25, "y": 0.75}), true)["targets"], json!([near]));
    let attack = json!({"command": "fight.attack", "marine": VEGA, "at": {"x": 99, "y": 0}});
    squad.refuses(attack, "off the map");
}

#[test]
fn a_marine_walks_up_to_a_target_that_is_out_of_reach_and_leaves_the_door_open() {
    let mut squad = Squad::aboard(1, DOCK);
    squad.stand(&[(2.25, 1.25)]);
    let foe = squad.foe_at((7.25, 1.25));
    squad.arm(VEGA, plain("Warhammer"));
    squad.roll(&[5], json!({"command": "fight.attack", "marine": VEGA}));
    squad.tells("enemy_wounded", json!({"enemy": foe, "damage": 5}));
    assert_eq!((squad.at(json!({"marine": VEGA})).0, squad.told("warned").len()), (6.75, 0));
    assert_eq!(squad.dive()["board"]["opened"], json!([tug::door(DOCK)]));
    assert_eq!(squad.dive()["turn"], 0);
}

#[test]
fn enemies_come_in_by_a_door_and_a_horde_grows_and_thins() {
    let mut squad = Squad::aboard(1, DOCK);
    squad.stand(&[(0.75, 1.25)]);
    let foe = squad.foe(json!({}));
    let (x, y) = squad.at(json!({"enemy": foe}));
    assert_eq!((x.floor(), y.floor()), (3.0, 1.0));
    squad.horde(1, 0);
    for (bugs, spots) in [(12, 4), (2, 1), (30, 10)] {
        squad.send(json!({"command": "fight.edit_horde", "bugs": bugs}));
        assert_eq!(squad.token(json!("horde"))["mass"].as_array().unwrap().len(), spots);
    }
}

#[test]
fn a_monster_goes_for_a_marine_that_it_can_get_to_and_stands_beside_them() {
    let mut squad = Squad::aboard(2, HALL);
    squad.stand(&[(4.75, 1.25), (9.75, 0.25)]);
    let foe = squad.foe_at((9.25, 1.25));
    // Orlo is nearer, but behind the Vault’s locked door.
    squad.drag(json!({"marine": ORLO}), (10.25, 1.25));
    assert_eq!(squad.token(json!({"enemy": foe}))["walks"], json!([[VEGA, 50]]));
    squad.roll(&[2], json!({"command": "fight.monsters"}));
    squad.tells("marine_hurt", json!({"marine": VEGA, "damage": 2}));
    assert_eq!(squad.at(json!({"enemy": foe})), (5.25, 1.25));
}

#[test]
fn those_far_off_take_no_part_until_they_come_near() {
    let mut squad = Squad::aboard(3, STORE);
    squad.drag(json!({"marine": TAM}), (0.75, 1.25));
    let counted = |squad: &Squad, foes: Value| {
        let matchup: Matchup = serde_json::from_value(json!({"foes": foes})).unwrap();
        let forecaster = squad.app.look(|context| forecast::prepare(context, &matchup)).unwrap();
        let forecast = forecast::run(&forecaster, 50, 1, || true).unwrap().unwrap();
        assert!(forecast.notes.iter().any(|note| note.contains("can reach every enemy")));
        forecast.marines.into_iter().map(|risk| risk.name).collect::<Vec<_>>()
    };
    assert_eq!(counted(&squad, json!([{"kind": "horde"}])), ["Vega", "Orlo"]);
    squad.horde(9, 0);
    squad.drag(json!("horde"), (9.25, 4.25));
    let shares = |squad: &Squad| squad.fight()["horde"]["shares"].as_array().unwrap().len();
    assert_eq!((shares(&squad), squad.dive()["squad"][2]["band"].take()), (2, Value::Null));
    assert_eq!(counted(&squad, json!([])), ["Vega", "Orlo"]);

    let at = json!({"x": 7.25, "y": 2.25});
    squad.roll(&[1], json!({"command": "map.place", "token": {"marine": TAM}, "at": at}));
    assert_eq!((shares(&squad), squad.dive()["squad"][2]["band"].take()), (3, json!("before")));
}

#[test]
fn a_sand_stalker_drags_its_victim_to_another_room() {
    let mut squad = Squad::aboard(2, HALL);
    squad.stand(&[(7.25, 2.25), (8.75, 0.75)]);
    let stalker = json!({"kind": "monster", "monster": "Sand Stalker"});
    // Leaping, and both lose the initiative.
    squad.roll(&[2, 20, 20], json!({"command": "fight.start", "foe": stalker}));
    squad.roll(&[20], json!({"command": "fight.monsters", "marine": VEGA}));
    let enemy = json!({"enemy": squad.fight()["enemies"][0]["id"]});
    assert_eq!((squad.rooms(), squad.token(enemy)["room"].take()), (vec![5, 3], json!(STORE)));
    assert_eq!(squad.dive()["squad"][1]["away"], false);
    squad.send(answering(json!({"command": "fight.end"}), "held.1.fate", "back"));
    assert_eq!(squad.rooms(), [3, 3]);
}

#[test]
fn a_rooms_monster_is_gone_once_slain_whatever_homebrew_calls_it() {
    let mut squad = Squad::aboard(1, HALL);
    squad.edit_room(HALL, json!({"monster": "Thrope"}));
    let monsters =
        json!({"query": "homebrew_table", "table": "monsters", "search": "Thrope", "from": 0});
    let mut form = squad.ask(monsters)["rows"][0]["form"].take();
    form["name"] = "Ripper".into();
    let rename =
        json!({"command": "homebrew.row", "table": "monsters", "row": "thrope", "form": form});
    squad.send(rename);
    assert_eq!(
        (squad.room(HALL)["monster"].take(), squad.room(HALL)["monster_key"].take()),
        (json!("Ripper"), json!("thrope"))
    );
    for (presence, left) in [("fled", "Ripper"), ("dead", "")] {
        let enemy = squad.monsters("thrope", 1);
        squad.send(json!({"command": "fight.edit_enemy", "enemy": enemy, "presence": presence}));
        assert_eq!(squad.token(json!({"enemy": enemy})), Value::Null);
        squad.send(json!({"command": "fight.end"}));
        assert_eq!(squad.room(HALL)["monster"], left);
    }
}

#[test]
fn the_scream_self_destruct_and_the_flash_tick_those_in_their_areas() {
    let mut squad = Squad::aboard(3, HALL);
    squad.train(VEGA, "Tome Keeper", 4, &[]);
    squad.train(ORLO, "Metal Singer", 2, &["Flash Bulb", "Self-Destruct"]);
    let skull = squad.dive()["squad"][1]["skulls"][0]["id"].take();
    squad.stand(&[(4.75, 0.75), (9.75, 2.75), (3.25, 0.75)]);
    squad.drag(json!({"skull": skull}), (6.25, 0.75));
    let [near, far, walled] =
        [(8.25, 0.75), (9.75, 0.75), (6.25, 3.75)].map(|it| squad.foe_at(it).to_string());
    let mut ticked = |command: Value| json!(options(&squad.needs(&[], command), true));
    // 40 ft, through any wall; 50 ft, through none; a cone of 30 ft.
    assert_eq!(
        ticked(json!({"command": "power.scream", "marine": VEGA})),
        json!([near, walled, "marine.3"])
    );
    let blast = json!({"command": "power.self_destruct", "marine": ORLO, "skull": skull});
    assert_eq!(ticked(blast), json!([near, far, "marine.1", "marine.2"]));
    assert_eq!(
        ticked(json!({"command": "power.flash", "marine": ORLO, "skull": skull})),
        json!([near])
    );
}

#[test]
fn backblast_throws_those_behind_and_a_shooter_with_no_room() {
    let mut squad = Squad::aboard(3, HALL);
    squad.stand(&[(7.75, 1.25), (6.75, 1.25), (7.75, 2.75)]);
    let foe = squad.foe_at((9.25, 1.25));
    squad.arm(VEGA, ["Assault Cannon", "Blessed", "Backblast"]);
    let attack = json!({"command": "fight.attack", "marine": VEGA, "at": foe});
    assert_eq!(options(&squad.needs(&[], attack.clone()), true), ["marine.2"]);
    squad.send(answering(attack.clone(), "backblast", ["marine.2"]));
    // The Dock’s door stops him after 25 ft.
    assert_eq!(squad.at(json!({"marine": ORLO})), (4.25, 1.25));
    squad.drag(json!({"marine": VEGA}), (5.25, 0.25));
    assert_eq!(options(&squad.needs(&[], attack), true), ["marine.1"]);
}

#[test]
fn a_limpet_lies_where_it_was_fired_and_catches_whoever_is_there_later() {
    let mut squad = Squad::aboard(2, HALL);
    squad.stand(&[(4.75, 1.25), (5.25, 0.75)]);
    let weapon = squad.arm(VEGA, ["Limpet Launcher", "Blessed", "Backblast"]);
    squad.send(json!({"command": "squad.limpet", "marine": VEGA, "weapon": weapon, "at": {"x": 8.25, "y": 2.75}}));
    let limpet = squad.dive()["limpets"][0]["id"].take();
    assert_eq!(squad.at(json!({"limpet": limpet})), (8.25, 2.75));
    let [through_the_wall, _] = [(8.25, 3.25), (6.25, 2.75)].map(|it| squad.foe_at(it));
    let question = squad.needs(&[], json!({"command": "squad.detonate", "limpet": limpet}));
    assert_eq!(options(&question, true), [through_the_wall.to_string()]);
}

#[test]
fn location_and_the_spheres_of_time_take_a_spot() {
    let mut squad = Squad::aboard(2, HALL);
    squad.train(VEGA, "Tome Keeper", 2, &["Location", "Deceleration"]);
    squad.stand(&[(4.75, 1.25), (5.25, 0.25)]);
    squad.foe_at((9.25, 2.25));
    let at = |ability: &str, x: f64| json!({"command": "power.use", "marine": VEGA, "ability": ability, "at": {"x": x, "y": 1.25}});
    squad.roll(&[1], at("Location", 8.25));
    assert_eq!((squad.at(json!({"marine": VEGA})), squad.told("warned").len()), ((8.25, 1.25), 0));
    squad.refuses(at("Location", 10.0), "inside a wall");
    squad.roll(&[1], at("Deceleration", 6.25));
    let sphere = json!({"sphere": squad.dive()["squad"][0]["conditions"][0]["id"]});
    assert_eq!(squad.at(sphere.clone()), (6.25, 1.25));
    squad.drag(json!({"marine": ORLO}), (6.25, 0.75));
    squad.warns("sphere_crossed");
    for _ in 0..2 {
        squad.send(answering(json!({"command": "fight.round"}), "skip-monsters", "yes"));
    }
    assert_eq!(squad.token(sphere), Value::Null);
}
