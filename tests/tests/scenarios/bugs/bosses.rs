//! Monsters’ named moves: when each is due, and what it does.

use divemaster_app::forecast::{self, Matchup};
use divemaster_tests::tug::HALL;
use divemaster_tests::{Value, json};

use super::squad::{ORLO, Squad, TAM, VEGA, names};

impl Squad {
    /// A monster with 10 hp, no attack, and these moves.
    fn brew_queen(&mut self, moves: &[Value]) {
        let block = json!({"form": "stat_block", "values": {"hp": "10"}});
        let moves = moves.iter().map(|values| json!({"form": "move", "values": values}));
        let effects: Vec<Value> = [block].into_iter().chain(moves).collect();
        let form = json!({"name": "Queen", "never_rolled": true, "effects": effects});
        self.send(json!({"command": "homebrew.row", "table": "monsters", "form": form}));
    }

    fn queen(&mut self, moves: &[Value]) -> u64 {
        self.brew_queen(moves);
        self.monsters("Queen", 1)
    }

    fn is_due(&self) -> bool {
        self.fight()["next"] == "move"
    }

    fn hit(&mut self, target: u64, amount: i32) {
        self.send(json!({"command": "fight.hit", "target": target, "amount": amount}));
    }
}

fn make() -> Value {
    json!({"command": "fight.move"})
}

#[test]
fn a_move_of_each_turn_or_of_every_third_round_follows_the_monsters_attack() {
    for (when, rounds) in
        [("each_turn", [true; 6]), ("every_few_rounds", [false, false, true, false, false, true])]
    {
        let mut squad = Squad::diving(1);
        squad.queen(&[json!({"when": when, "rounds": "3", "words": "She roars."})]);
        for due in rounds {
            assert!(!squad.is_due());
            squad.send(json!({"command": "fight.monsters"}));
            assert_eq!(squad.is_due(), due, "{when}");
            if due {
                squad.roll(&[], make());
                squad.tells("monster_made_move", json!({"words": "She roars.", "public": true}));
            }
            squad.refuses(make(), "No move is due");
            squad.round(&[]);
        }
    }
}

#[test]
fn half_hp_comes_once_and_a_death_move_comes_before_the_end() {
    let mut squad = Squad::diving(1);
    let queen = squad.queen(&[
        json!({"name": "Rage", "when": "at_half_hp"}),
        json!({"name": "Burst", "when": "on_death", "damage": "1d4"}),
    ]);
    squad.hit(queen, 4);
    assert!(!squad.is_due());
    squad.hit(queen, 1);
    squad.send(json!({"command": "fight.move", "skip": true}));
    squad.says("does not use Rage");
    squad.hit(queen, 1);
    assert!(!squad.is_due());
    squad.hit(queen, 4);
    squad.reopen();
    squad.roll(&[3], make());
    assert_eq!([squad.hp(VEGA), squad.fight()["next"].take()], [json!(3), json!("end")]);
    squad.send(json!({"command": "undo"}));
    assert!(squad.is_due());
}

#[test]
fn a_passed_check_spares_a_marine_the_damage_and_the_condition() {
    let mut squad = Squad::diving(2);
    let queen = squad.queen(&[
        json!({"when": "on_your_word", "at": "everyone", "check": "faith", "damage": "1d4", "condition": "stunned"}),
    ]);
    squad.send(json!({"command": "fight.monsters"}));
    assert!(!squad.is_due());
    squad.roll(&[1, 20, 2], json!({"command": "fight.move", "enemy": queen}));
    assert_eq!([squad.hp(VEGA), squad.hp(ORLO)], [6, 4]);
    assert_eq!(squad.told("condition_gained").len(), 1);
    squad.tells("condition_gained", json!({"marine": ORLO, "condition": "Stunned"}));
    squad.refuses(json!({"command": "fight.move", "enemy": queen, "index": 1}), "no such move");
}

#[test]
fn an_area_catches_those_near_and_in_sight_unless_the_gm_says_otherwise() {
    let mut squad = Squad::aboard(3, HALL);
    let queen = squad
        .queen(&[json!({"when": "on_your_word", "at": "those_near", "feet": "15", "damage": "1"})]);
    // A square is 10 ft. Vega is 10 ft away, Orlo 40, and Tam 15 but behind the Dock’s wall.
    squad.stand(&[(5.75, 0.75), (8.75, 0.75), (3.25, 0.75)]);
    squad.send(
        json!({"command": "map.place", "token": {"enemy": queen}, "at": {"x": 4.75, "y": 0.75}}),
    );
    squad.send(json!({"command": "fight.move", "enemy": queen}));
    assert_eq!([VEGA, ORLO, TAM].map(|it| squad.hp(it)), [5, 6, 6]);
    squad.send(json!({"command": "fight.move", "enemy": queen, "marines": [ORLO, ORLO]}));
    assert_eq!([VEGA, ORLO, TAM].map(|it| squad.hp(it)), [5, 5, 6]);
}

#[test]
fn a_move_summons_and_rolls_on_a_table_that_it_then_keeps_from_deletion() {
    let mut squad = Squad::diving(1);
    squad.send(
        json!({"command": "homebrew.import", "source": {"text": "d2 Omens\n1. Ash\n2. Salt"}}),
    );
    let queen = squad.queen(&[json!({"when": "on_death", "summons": "thrope", "table": "omens"})]);
    squad.hit(queen, 10);
    squad.send(make());
    assert!(names(&squad.fight()["enemies"]).contains(&"Thrope 2".into()));
    assert!(squad.said.contains("Ash") || squad.said.contains("Salt"), "{}", squad.said);
    squad.refuses(json!({"command": "homebrew.remove", "table": "omens"}), "Queen");
}

#[test]
fn every_named_enemy_has_a_move_that_its_kind_lacks() {
    let pack = divemaster_rules::content::pack::Pack::built_in().unwrap();
    for row in &pack.table("hulk-named-enemies").unwrap().rows {
        let mut squad = Squad::diving(2);
        squad.app.unattended = true;
        let foe =
            json!({"kind": "monster", "monster": json!(row.effects[0])["named"], "name": row.name});
        squad.send(json!({"command": "fight.start", "foe": foe}));
        let enemy = squad.fight()["enemies"][0].take();
        assert!((1..=2).contains(&enemy["moves"].as_array().unwrap().len()), "{}", row.name);
        squad.send(json!({"command": "fight.move", "enemy": enemy["id"]}));
        squad.tells("monster_made_move", json!({"monster": row.name}));
    }
}

#[test]
fn the_forecast_plays_moves_and_names_those_that_it_cannot() {
    let injuries = |when: &str| {
        let mut squad = Squad::diving(1);
        squad.brew_queen(&[json!({"when": when, "damage": "99"})]);
        let matchup: Matchup =
            serde_json::from_value(json!({"foes": [{"kind": "monster", "monster": "Queen"}]}))
                .unwrap();
        let forecaster = squad.app.look(|context| forecast::prepare(context, &matchup)).unwrap();
        json!(forecast::run(&forecaster, 500, 1, || true).unwrap())
    };
    // One injury roll in ten is Walk It Off.
    assert!((injuries("on_death")["any_injury"].as_f64().unwrap() - 0.9).abs() < 0.05);
    let unplayed = injuries("on_your_word");
    assert_eq!(unplayed["any_injury"], 0.0);
    assert!(unplayed.to_string().contains("Moves that wait for your word"));
}
