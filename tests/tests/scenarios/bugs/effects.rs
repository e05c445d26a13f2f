//! Each effect that Homebrew offers does what its form says.

use divemaster_tests::{Value, json};

use super::squad::*;

impl Squad {
    /// Adds a row called Oddity. Each effect is a form's name, or that with its values.
    fn brew(&mut self, table: &str, effects: &[Value]) {
        let filled = |effect: &Value| {
            if effect.is_string() { json!({"form": effect}) } else { effect.clone() }
        };
        let form =
            json!({"name": "Oddity", "effects": effects.iter().map(filled).collect::<Vec<_>>()});
        self.send(json!({"command": "homebrew.row", "table": table, "form": form}));
    }

    fn forms(&self, table: &str) -> Vec<Value> {
        let view =
            self.ask(json!({"query": "homebrew_table", "table": table, "search": "", "from": 0}));
        view["forms"].as_array().unwrap().iter().map(|form| form["id"].clone()).collect()
    }

    fn meet(&mut self, monster: &str, answers: Value) {
        let foe = json!({"kind": "monster", "monster": monster, "number": 1});
        self.send(json!({"command": "fight.start", "foe": foe, "answers": answers}));
    }
}

fn rolls_on(table: &str) -> Value {
    json!({"form": "roll_on", "values": {"": table}})
}

#[test]
fn every_form_of_every_hulk_table_changes_what_happens() {
    let deteriorates = json!({"what": "hulk-deteriorates", "how": "surprised"});
    let ways = [
        ("pipe-contents", json!({"command": "hulk.pipe", "contents": "Oddity"})),
        (
            "psychic-disturbance",
            json!({"command": "power.disturb", "marine": VEGA, "disturbance": "Oddity"}),
        ),
        (
            "encounter",
            json!({"command": "hulk.encounter", "encounter": {"what": "Oddity", "how": "surprised"}}),
        ),
        ("hulk-deteriorates", json!({"command": "hulk.encounter", "encounter": deteriorates})),
    ];
    for (table, command) in ways {
        let mut squad = Squad::diving(1);
        squad.send(json!({"command": "squad.breach", "marine": VEGA, "breached": true}));
        let mut play = |effects: &[Value]| {
            squad.brew(table, effects);
            let die =
                squad.ask(
                    json!({"query": "homebrew_table", "table": table, "search": "", "from": 0}),
                )["die"]
                    .take();
            let last: i32 = die.as_str().unwrap().trim_start_matches("1d").parse().unwrap();
            let answers = json!({"caught": ["1"], "encounter/caught": ["1"], "encounter/hulk-deteriorates": [last]});
            squad.send(with(command.clone(), json!({"answers": answers})));
            let seen = (squad.events.clone(), squad.dive());
            squad.send(json!({"command": "undo"}));
            squad.send(json!({"command": "undo"}));
            seen
        };
        let bare = play(&[]);
        assert_eq!(play(&[]), bare, "the comparison must be able to find two plays alike");
        let forms = Squad::of(0).forms(table);
        assert!(forms.len() > 15);
        for form in forms {
            assert_ne!(play(std::slice::from_ref(&form)), bare, "{form} does nothing in {table}");
        }
    }
}

#[test]
fn a_pipe_can_bring_a_horde_use_oxygen_and_hinder_until_the_next_turn() {
    let mut squad = Squad::diving(2);
    squad.brew("pipe-contents", &[json!("horde"), json!("depletes_oxygen"), json!("fails_checks")]);
    squad.send(json!({"command": "hulk.pipe", "contents": "Oddity", "answers": {"caught": ["1"]}}));
    assert_eq!(
        (names(&squad.dive()["pending"]), squad.supplies()),
        (vec!["A horde".into()], [4, 5])
    );
    let check = json!({"command": "squad.check", "marine": VEGA, "stat": "brawn"});
    squad.roll(&[], check.clone());
    squad.tells("check_made", json!({"passed": false}));
    squad.quiet_turn(&[]);
    squad.roll(&[1], check);
    squad.tells("check_made", json!({"passed": true}));
}

#[test]
fn a_biohazard_rolls_on_another_table_and_that_row_happens() {
    let mut squad = Squad::diving(1);
    squad.brew("biohazards", &[rolls_on("pipe-contents")]);
    squad.brew("pipe-contents", &[json!("depletes_oxygen")]);
    squad.meet("Genecutter", json!({"biohazards": [11], "pipe-contents": [21]}));
    assert_eq!(squad.supplies(), [4, 5]);
}

#[test]
fn a_biohazard_that_rolls_on_its_own_table_stops() {
    let mut squad = Squad::diving(1);
    squad.brew("biohazards", &[rolls_on("biohazards")]);
    squad.app.faces = [11; 10].into();
    squad.meet("Genecutter", json!({}));
    squad.warns("too_many_rolls");
}

#[test]
fn a_monster_of_the_gms_grabs_summons_and_disturbs_but_has_no_cloud() {
    let mut squad = Squad::diving(1);
    squad.brew(
        "monsters",
        &[json!("stat_block"), json!("grabs"), json!("summons"), rolls_on("psychic-disturbance")],
    );
    squad.meet("Oddity", json!({"disturbance.1": [1]}));
    squad.tells("disturbance_suffered", json!({"marine": VEGA, "total": 1}));
    assert_eq!(squad.fight()["arrivals"].as_array().unwrap().len(), 1);
    squad.meet("Sand Stalker", json!({"biohazards": [1]}));
    let enemies = squad.fight()["enemies"].take();
    assert_eq!([&enemies[0]["has_cloud"], &enemies[1]["has_cloud"]], [false, true]);
}

#[test]
fn a_modifier_can_carry_a_payload() {
    let mut squad = Squad::diving(1);
    squad.brew("basic-modifiers", &[json!("payload")]);
    squad.app.faces = [7].into();
    squad.arm(VEGA, ["Rifle", "Blessed", "Oddity"]);
    let brute = squad.foe(json!({}));
    squad.attack_with(VEGA, brute, &[1], json!({"answers": {"payload": "no"}}));
    squad.tells("payload_delivered", json!({"payload": "Fuel"}));
}
