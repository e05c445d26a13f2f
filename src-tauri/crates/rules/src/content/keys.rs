//! The keys of the built-in tables that the rules use.

pub const SONGS: &str = "songs";
pub const ABILITIES: &str = "psychic-abilities";
pub const INJURIES: &str = "injury";
pub const EQUIPMENT: &str = "equipment";
pub const MONSTERS: &str = "monsters";
pub const DISTURBANCES: &str = "psychic-disturbance";
pub const PIPES: &str = "pipe-contents";
pub const NAMED_ENEMIES: &str = "hulk-named-enemies";
pub const DOWNTIME: &str = "downtime";
