//! A small ship whose every wall is known. A square is 10 ft, and each room is 3 squares deep.
//!
//! ```text
//! x 0        4              10       14
//!   | Dock   D  Hall        L  Vault |    D is a door and L a locked one. The Dock’s walls
//!            |------D-------|             are Thick, the Vault’s Armored and the rest Thin.
//!            |  Store       |             The Store has no air, and no gravity.
//! ```

use divemaster_app::{App, Reply};
use serde_json::{Value, json};

pub const DOCK: u32 = 2;
pub const HALL: u32 = 3;
pub const VAULT: u32 = 4;
pub const STORE: u32 = 5;

/// The edge of the door between the Hall and another room.
pub fn door(room: u32) -> Value {
    match room {
        DOCK => json!({"x": 4, "y": 1, "upright": true}),
        VAULT => json!({"x": 10, "y": 1, "upright": true}),
        _ => json!({"x": 7, "y": 3, "upright": false}),
    }
}

/// Builds it in the open campaign, gives it to the current dive, and gives its id.
pub fn build(app: &mut App) -> u32 {
    let made = app.send(json!({"command": "map.generate", "name": "Tug", "rooms": 6, "seed": 1}));
    let Reply::Ok(made) = made else { panic!("{made:?}") };
    let map = made.created["maps"][0];
    // The hulk has fewer rooms than this, and the rest are refused.
    for room in 2..40 {
        app.send(json!({"command": "map.delete_room", "map": map, "room": room}));
    }
    let area = |x, y, width| json!({"x": x, "y": y, "width": width, "height": 3});
    let mut commands =
        vec![json!({"command": "map.place_room", "room": 1, "area": area(-4, 0, 4)})];
    for (room, name, area) in [
        (DOCK, "Dock", area(0, 0, 4)),
        (HALL, "Hall", area(4, 0, 6)),
        (VAULT, "Vault", area(10, 0, 4)),
        (STORE, "Store", area(4, 3, 6)),
    ] {
        let description = format!("The {name} is dark.");
        commands.push(json!({"command": "map.add_room", "area": area}));
        commands.push(json!({"command": "map.edit_room", "room": room, "name": name, "description": description}));
    }
    commands.extend([
        json!({"command": "map.delete_room", "room": 1}),
        json!({"command": "map.wall", "room": DOCK, "wall": "thick"}),
        json!({"command": "map.wall", "room": VAULT, "wall": "armored"}),
        json!({"command": "map.door", "edge": door(VAULT), "kind": "locked"}),
        json!({"command": "map.edit_room", "room": STORE, "air": "vacuum", "gravity": false}),
        json!({"command": "map.use"}),
    ]);
    for mut command in commands {
        command["map"] = map.into();
        let reply = app.send(command.clone());
        assert!(matches!(reply, Reply::Ok(_)), "{command} gave {reply:?}");
    }
    map
}
