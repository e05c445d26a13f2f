//! Which events the players may see, and the memorial that is drawn from them.

use divemaster_tests::{Value, json};

use super::squad::*;

fn hidden(monster: &str) -> Value {
    json!({"command": "fight.start", "foe": {"kind": "monster", "monster": monster, "number": 1, "hidden": true}})
}

#[test]
fn nothing_of_a_fight_is_public_until_an_enemy_shows_itself() {
    let mut squad = Squad::diving(1);
    for command in [hidden("Thrope"), json!({"command": "fight.round"})] {
        squad.send(command);
        assert!(
            !squad.events.is_empty() && squad.events.iter().all(|event| event["public"] == false)
        );
    }
    let lurker = squad.fight()["enemies"][0]["id"].take();
    let brute = squad.foe(json!({}));
    squad.tells("monsters_arrived", json!({"kind": "Brute", "public": true}));
    squad.attack(VEGA, brute, &[2]);
    squad.tells("enemy_wounded", json!({"damage": 2, "public": true}));
    squad.send(json!({"command": "fight.hit", "target": lurker, "amount": 9}));
    squad.tells("enemy_slain", json!({"kind": "Thrope", "public": false}));
}

#[test]
fn an_omen_is_the_gms_secret() {
    let mut squad = Squad::diving(1);
    squad.send(json!({"command": "hulk.turn", "encounter": {"what": "horde", "how": "omen"}}));
    squad.tells("turn_passed", json!({"turn": 1, "public": true}));
    squad.tells("omen_given", json!({"turns": 3, "public": false}));
}

#[test]
fn the_fallen_stay_on_the_memorial_until_they_come_back() {
    let mut squad = Squad::diving(3);
    let memorial = |squad: &Squad| names(&squad.ask(json!({"query": "memorial"})));
    let set = |squad: &mut Squad, marine: u32, status: &str| {
        squad.send(json!({"command": "marine.status", "marine": marine, "status": status}));
    };
    set(&mut squad, VEGA, "dead");
    set(&mut squad, ORLO, "dead");
    set(&mut squad, TAM, "lost");
    squad.edit(VEGA, json!({"name": "Saint Vega"}));
    assert_eq!(memorial(&squad), ["Saint Vega", "Orlo", "Tam"]);

    set(&mut squad, VEGA, "retired");
    squad.send(json!({"command": "marine.delete", "marine": ORLO}));
    set(&mut squad, TAM, "active");
    set(&mut squad, TAM, "retired");
    assert_eq!(memorial(&squad), ["Saint Vega", "Orlo"]);
    assert_eq!(
        squad.ask(json!({"query": "memorial"}))[1]["fate"],
        "Declared dead by the GM, on Trial"
    );

    set(&mut squad, TAM, "dead");
    squad.send(json!({"command": "undo"}));
    assert_eq!(memorial(&squad), ["Saint Vega", "Orlo"]);
}
