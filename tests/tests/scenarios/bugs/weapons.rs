//! Every weapon's numbers, against the game's tables written out a second time.

use divemaster_app::rules::bugs::view::WeaponCard;
use divemaster_app::rules::bugs::weapon::{Parts, grade_of, make_weapon};
use divemaster_app::rules::content::pack::Pack;
use divemaster_app::rules::core::tape::Tape;
use divemaster_tests::{Value, json};

use super::squad::{Squad, VEGA, weapon};

/// Name, number of dice, sides, range (0 is melee), radius, area, and walls pierced from 0 to 3.
type Base = (&'static str, i32, i32, i32, i32, bool, i32);

const BASIC: [Base; 6] = [
    ("Rifle", 1, 6, 100, 0, false, 1),
    ("Plasma Projector", 1, 6, 50, 0, true, 0),
    ("Shotgun", 1, 8, 30, 0, true, 1),
    ("Warhammer", 1, 10, 0, 0, false, 2),
    ("Fluid Thrower", 1, 8, 60, 0, true, 0),
    ("Nade Launcher", 1, 6, 100, 10, true, 1),
];
const ORDINANCE: [Base; 6] = [
    ("Rocket Rack", 3, 4, 200, 0, false, 1),
    ("Limpet Launcher", 1, 6, 100, 10, true, 1),
    ("Claymore Array", 1, 6, 100, 100, true, 0),
    ("Assault Cannon", 2, 6, 100, 0, false, 2),
    ("Autocannon", 1, 8, 100, 10, true, 2),
    ("G_d Fist", 2, 8, 0, 0, false, 3),
];
const BASIC_PARTS: [[&str; 6]; 2] = [
    ["Eavy Metal", "Glass", "Shotpack", "Incendiary", "Blessed", "Payload"],
    ["Light", "Heavy", "Variable Scope", "Snub Barrel", "Mag-assist", "Lasertag"],
];
const ORDINANCE_PARTS: [[&str; 6]; 2] = [
    ["Explosive", "Blessed", "Incendiary", "Payload", "Pulse", "Eavy Metal"],
    [
        "Rapid-fire",
        "Hardpoint-mounted",
        "Bombardment",
        "Backblast",
        "Rail-assisted",
        "Assisted Targeting",
    ],
];

fn expected(
    (base, count, sides, range, radius, area, walls): Base,
    ammunition: &str,
    modifier: &str,
) -> Value {
    let (die_steps, wall_steps) = match modifier {
        "Light" => (-1, -1),
        "Heavy" => (1, 1),
        "Snub Barrel" => (1, 0),
        "Hardpoint-mounted" => (2, 2),
        _ => (0, 0),
    };
    let walls = match ammunition {
        "Glass" | "Shotpack" => 0,
        "Eavy Metal" | "Explosive" => walls + 1,
        _ => walls,
    };
    let dice = |sides: i32| format!("{count}d{}", (sides + 2 * die_steps).clamp(4, 12));
    let range = match (modifier == "Snub Barrel", range) {
        (true, 0) => json!("grapple"),
        (true, 30) | (false, 0) => json!("melee"),
        (true, 100) => json!(60),
        (true, _) => json!(30),
        (false, feet) => json!(feet),
    };
    let last = modifier == "Heavy" || base == "G_d Fist";
    json!({
        "damage": dice(sides),
        "charged_damage": (base == "Plasma Projector").then(|| dice(10)),
        "range": range,
        "radius": radius + if ammunition == "Explosive" { 20 } else { 0 },
        "area": area || ammunition == "Explosive",
        "pierces": (["none", "thin", "thick", "armored"][(walls + wall_steps).clamp(0, 3) as usize]),
        "initiative": if last { "last" } else if modifier == "Light" { "first" } else { "normal" },
    })
}

fn card([base, ammunition, modifier]: [&str; 3]) -> Value {
    let pack = Pack::built_in().unwrap();
    let parts = Parts {
        base: Some(base.into()),
        ammunition: Some(ammunition.into()),
        modifier: Some(modifier.into()),
    };
    json!(WeaponCard::from(
        &make_weapon(pack, &mut Tape::seeded(1), grade_of(pack, base).unwrap(), &parts).unwrap()
    ))
}

#[test]
fn all_432_weapons_are_on_their_faces_and_have_the_right_numbers() {
    let (pack, mut checked) = (Pack::built_in().unwrap(), 0);
    for (bases, [ammunitions, modifiers]) in [(BASIC, BASIC_PARTS), (ORDINANCE, ORDINANCE_PARTS)] {
        for [b, a, m] in (0..216).map(|number| [number / 36, number / 6 % 6, number % 6]) {
            let mut tape = Tape::seeded(1);
            // A Payload's contents are rolled between the ammunition and the modifier.
            let payload = (ammunitions[a] == "Payload").then_some(7);
            tape.faces = [b as i32 + 1, a as i32 + 1]
                .into_iter()
                .chain(payload)
                .chain([m as i32 + 1])
                .collect();
            let rolled = make_weapon(
                pack,
                &mut tape,
                grade_of(pack, bases[b].0).unwrap(),
                &Parts::default(),
            )
            .unwrap();
            let card = json!(WeaponCard::from(&rolled));
            assert_eq!(card["name"], format!("{} {} {}", modifiers[m], ammunitions[a], bases[b].0));
            for (field, value) in
                expected(bases[b], ammunitions[a], modifiers[m]).as_object().unwrap()
            {
                assert_eq!(&card[field], value, "{field} of {}", card["name"]);
            }
            checked += 1;
        }
    }
    assert_eq!(checked, 432);
}

#[test]
fn the_worked_examples_hold() {
    let examples = [
        (["Rocket Rack", "Pulse", "Hardpoint-mounted"], "damage", json!("3d8")),
        (["Autocannon", "Pulse", "Hardpoint-mounted"], "damage", json!("1d12")),
        (["G_d Fist", "Explosive", "Hardpoint-mounted"], "damage", json!("2d12")),
        (["Plasma Projector", "Blessed", "Snub Barrel"], "charged_range", json!(60)),
        (["Plasma Projector", "Blessed", "Heavy"], "charged_damage", json!("1d12")),
        (["Rifle", "Eavy Metal", "Light"], "pierces", json!("thin")),
        (["Rifle", "Glass", "Heavy"], "pierces", json!("thin")),
        (["Warhammer", "Blessed", "Snub Barrel"], "range", json!("grapple")),
        (["Shotgun", "Blessed", "Snub Barrel"], "reach", json!("melee cone")),
        (["Nade Launcher", "Blessed", "Snub Barrel"], "reach", json!("60 ft, 10 ft blast")),
        (["Claymore Array", "Explosive", "Backblast"], "radius", json!(120)),
        (["Rifle", "Blessed", "Mag-assist"], "area", json!(false)),
    ];
    for (parts, field, value) in examples {
        assert_eq!(card(parts)[field], value, "{parts:?}");
    }
}

#[test]
fn a_one_off_weapon_may_leave_the_ladder() {
    let mut squad = Squad::of(1);
    squad.add(VEGA, json!({"kind": "one_off", "name": "Sun Gun", "weapon": {"grade": "basic", "damage": "1d20", "range": 500}}));
    assert_eq!(squad.sheet(VEGA)["items"][0]["weapon"]["damage"], "1d20");
}

#[test]
fn loading_a_payload_sets_nothing_off() {
    let mut squad = Squad::diving(1);
    // A monster in the pipe, then two pipes in one: Sewage and Void Stabilizer.
    squad.roll(
        &[20, 19, 14, 10],
        json!({"command": "item.add", "to": VEGA, "gear": weapon(["Rifle", "Payload", "Light"])}),
    );
    assert!(
        squad.sheet(VEGA)["items"][0]["weapon"]["rules"]
            .to_string()
            .contains("Monster, Sewage and Void Stabilizer")
    );
    assert_eq!([&squad.dive()["modifiers"], &squad.dive()["pending"]], [&json!([]); 2]);
}
