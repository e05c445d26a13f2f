//! A squad on the tug, and short words for where things are.

use divemaster_tests::{Value, json, tug};

use super::squad::Squad;

impl Squad {
    /// Launched, and put in a room with no time passing.
    pub fn aboard(size: usize, room: u32) -> Self {
        let mut squad = Self::diving(size);
        tug::build(&mut squad.app);
        squad.send(json!({"command": "map.enter", "room": room}));
        squad
    }

    pub fn edit_room(&mut self, room: u32, mut change: Value) {
        let map = self.map()["id"].take();
        (change["command"], change["map"], change["room"]) =
            ("map.edit_room".into(), map, room.into());
        self.send(change);
    }

    pub fn map(&self) -> Value {
        self.ask(json!({"query": "dive_map"}))["map"].take()
    }

    pub fn room(&self, id: u32) -> Value {
        let map = self.map();
        map["rooms"].as_array().unwrap().iter().find(|room| room["id"] == id).unwrap().clone()
    }

    /// Null if it is not on the map.
    pub fn token(&self, token: Value) -> Value {
        let board = self.dive()["board"].take();
        let mut tokens = board["tokens"].as_array().unwrap().iter();
        tokens.find(|each| each["token"] == token).cloned().unwrap_or_default()
    }

    pub fn at(&self, token: Value) -> (f64, f64) {
        let at = self.token(token)["at"].take();
        (at["x"].as_f64().unwrap(), at["y"].as_f64().unwrap())
    }

    pub fn rooms(&self) -> Vec<u64> {
        let size = self.dive()["squad"].as_array().unwrap().len();
        (1..=size).map(|id| self.token(json!({"marine": id}))["room"].as_u64().unwrap()).collect()
    }

    /// With no encounter, should a turn pass.
    pub fn drag(&mut self, token: Value, (x, y): (f64, f64)) {
        let at = json!({"x": x, "y": y});
        self.send(
            json!({"command": "map.place", "token": token, "at": at, "encounter": "nothing"}),
        );
    }

    /// Puts the marines on these spots, in their order.
    pub fn stand(&mut self, spots: &[(f64, f64)]) {
        // Twice, since one may have been standing on another’s spot.
        for (&spot, marine) in spots.iter().zip(1..).chain(spots.iter().zip(1..)) {
            self.drag(json!({"marine": marine}), spot);
        }
    }

    pub fn foe_at(&mut self, spot: (f64, f64)) -> u64 {
        let enemy = self.foe(json!({}));
        self.drag(json!({"enemy": enemy}), spot);
        enemy
    }
}

/// A walk with no encounter, by these marines or with none by the squad.
pub fn walk(room: u32, marines: &[u32]) -> Value {
    let who: Vec<Value> = marines.iter().map(|marine| json!({"marine": marine})).collect();
    let who = (!who.is_empty()).then_some(who);
    json!({"command": "map.walk", "room": room, "who": who, "encounter": "nothing"})
}

pub fn answering(mut command: Value, key: &str, answer: impl Into<Value>) -> Value {
    command["answers"][key] = answer.into();
    command
}

/// The values of a question’s options: all of them, or only those that are ticked already.
pub fn options(question: &Value, ticked: bool) -> Vec<&str> {
    let options = question["options"].as_array().unwrap().iter();
    let options = options.filter(|option| !ticked || option["ticked"] == true);
    options.map(|option| option["value"].as_str().unwrap()).collect()
}
