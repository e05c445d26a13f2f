//! What a monster can do, gathered from its kind and its Biohazards.

use crate::content::effect::{MonsterAbility, Move};
use crate::content::table::Row;
use crate::core::dice::Dice;

/// The one built-in monster that escapes in a toxic cloud. No effect gives that to another.
const SAND_STALKER: &str = "sand-stalker";

#[derive(Default)]
pub(crate) struct Abilities<'a> {
    pub added_damage: i32,
    pub toxins: Vec<Dice>,
    pub buffer: i32,
    /// The key of each monster that it calls, and the rounds until that comes.
    pub summons: Vec<(&'a str, Dice)>,
    /// For each disturbance that it causes in a round: it uses an ability one time in this many.
    pub manifests: Vec<u32>,
    pub grabs: bool,
    pub fast: bool,
    pub cloud: bool,
    pub moves: Vec<&'a Move>,
}

impl<'a> Abilities<'a> {
    pub fn of(rows: &'a [Row]) -> Self {
        let mut it = Self {
            added_damage: rows.iter().map(Row::added_damage).sum(),
            cloud: rows.first().is_some_and(|kind| kind.key == SAND_STALKER),
            ..Self::default()
        };
        for effect in rows.iter().flat_map(Row::effects_of) {
            match *effect {
                MonsterAbility::Toxin(dice) => it.toxins.push(dice),
                MonsterAbility::Buffer(damage) => it.buffer += damage,
                MonsterAbility::Summons { ref monster, rounds } => {
                    it.summons.push((monster, rounds))
                }
                MonsterAbility::Manifests(one_in) => it.manifests.push(one_in),
                MonsterAbility::Grabs => it.grabs = true,
                MonsterAbility::Fast => it.fast = true,
                MonsterAbility::Move(ref own) => it.moves.push(own),
            }
        }
        it
    }
}
