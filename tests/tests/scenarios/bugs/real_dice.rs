//! Dice as a table calls them: totals, several rolls at once, and only the players’ own.

use divemaster_tests::{Value, json};

use super::squad::*;

fn real(command: Value, answers: Value) -> Value {
    with(command, json!({"real_dice": true, "answers": answers}))
}

fn keys(needs: &Value) -> Vec<&Value> {
    needs["together"]["rolls"].as_array().unwrap().iter().map(|roll| &roll["key"]).collect()
}

#[test]
fn a_total_is_logged_as_a_total_and_can_be_corrected() {
    let mut squad = Squad::diving(1);
    let roll = |expression, total| {
        real(
            json!({"command": "roll", "expression": expression}),
            json!({"roll": {"total": total}}),
        )
    };
    let outcome = json!(squad.send(roll("4d4+1", 12)));
    assert_eq!([&outcome["total"], &outcome["lines"][0]["totals"][0]["total"]], [13, 12]);
    assert_eq!(outcome["lines"][0]["dice"], json!([]));

    squad.refuses(roll("4d4", 17), "4 to 16");
    squad.refuses(roll("4d6kh3", 19), "3 to 18");
    squad.refuses(roll("2d6!", 7), "takes 2 faces");
    assert_eq!(json!(squad.send(roll("1d20", 7)))["lines"][0]["dice"][0]["face"], 7);
    squad.send(real(json!({"command": "marine.create", "name": "Orlo", "doctrine": 9, "faith": 9, "hp": 3, "background": "Cook"}), json!({"brawn": {"total": 12}})));
    squad.refuses(json!({"command": "revise.die", "key": "brawn", "face": 3}), "from 4 to 16");
    squad.send(json!({"command": "revise.die", "key": "brawn", "face": 9}));
    squad.says("Brawn 9");
}

#[test]
fn a_slayer_is_asked_about_1s_only_when_the_total_leaves_a_doubt() {
    let mut squad = Squad::diving(1);
    squad.train(VEGA, "Slayer", 1, &[]);
    squad.arm(VEGA, plain("Rocket Rack"));
    let foe = squad.foe(json!({}));
    let attack = |answers| real(json!({"command": "fight.attack", "marine": VEGA}), answers);
    // On 3d4, 10 has no 1 in it, 4 has two, and 6 has none, one or two.
    let cases = [
        (json!({"attack.1": {"total": 10}}), 10),
        (json!({"attack.1": {"total": 4}, "attack.1.ones": {"total": 7}}), 2 + 7),
        (json!({"attack.1": {"total": 6}, "attack.1.shows-1": "1", "attack.1.ones": [3]}), 5 + 3),
    ];
    for (answers, damage) in cases {
        squad.send(attack(answers));
        assert_eq!(squad.enemy(foe)["hp"], 50 - damage);
        squad.send(json!({"command": "undo"}));
    }
    let needs = squad.needs(&[], attack(json!({"attack.1": {"total": 7}})));
    let options: Vec<&Value> =
        needs["options"].as_array().unwrap().iter().map(|it| &it["value"]).collect();
    assert_eq!(options, ["0", "1"]);
}

#[test]
fn rolls_made_at_once_are_one_question_answered_in_any_order() {
    let mut squad = Squad::diving(3);
    let start =
        json!({"command": "fight.start", "foe": {"kind": "invented", "name": "Brute", "hp": "50"}});
    assert_eq!(
        keys(&squad.needs(&[], real(start.clone(), json!({})))),
        ["check.1", "check.2", "check.3"]
    );
    let needs = squad.needs(&[], real(start.clone(), json!({"check.3": [20]})));
    assert_eq!((keys(&needs).len(), &needs["answers"]["check.3"]), (2, &json!([20])));
    squad.refuses(real(start.clone(), json!({"check.3": [21]})), "Tam");
    squad.send(real(start, json!({"check.3": [20], "check.1": {"total": 1}, "check.2": "roll"})));
    assert_eq!([&squad.diver(VEGA)["band"], &squad.diver(TAM)["band"]], ["before", "after"]);

    for marine in [VEGA, TAM] {
        squad.arm(marine, plain("Autocannon"));
        squad.send(json!({"command": "fight.attack", "marine": marine}));
    }
    let forms = [
        (json!({"command": "fight.end"}), json!({}), vec!["check.1", "check.3"]),
        (
            json!({"command": "squad.check", "stat": "faith"}),
            json!({}),
            vec!["check.1", "check.2", "check.3"],
        ),
        (
            json!({"command": "hulk.pipe", "contents": "Electricity"}),
            json!({"caught": ["1", "2"]}),
            vec!["check.1", "check.2"],
        ),
        (
            json!({"command": "marine.create", "name": "Rook", "faith": 9}),
            json!({}),
            vec!["brawn", "doctrine", "hp"],
        ),
    ];
    for (command, answers, rows) in forms {
        assert_eq!(keys(&squad.needs(&[], real(command, answers))), rows);
    }
}

#[test]
fn the_players_roll_their_own_and_the_app_rolls_the_gms() {
    let mut squad = Squad::diving(1);
    squad.edit(VEGA, json!({"hp": 1}));
    let players = |command| with(command, json!({"real_dice": "players"}));
    let start = json!({"command": "fight.start", "foe": {"kind": "monster", "monster": "Thrope"}});
    assert_eq!(squad.needs(&[], players(start.clone()))["key"], "check.1");
    squad.send(start);
    assert_eq!(
        squad.needs(&[], players(json!({"command": "fight.attack", "marine": VEGA})))["key"],
        "attack.1"
    );
    assert_eq!(squad.needs(&[], players(json!({"command": "fight.monsters"})))["key"], "injury.1");
    squad.send(players(json!({"command": "roll", "expression": "2d6"})));
}
