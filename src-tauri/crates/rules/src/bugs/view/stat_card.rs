//! A monster as a GM runs it from paper.

use super::battle::MoveView;
use super::listing::Listing;
use crate::bugs::fight::abilities::Abilities;
use crate::content::effect::RowEffect;
use crate::content::pack::Pack;
use crate::content::stat_block::{StatBlock, Traits};
use crate::content::table::Row;
use crate::core::dice::Dice;

#[derive(Debug, Clone, PartialEq)]
pub struct StatCard {
    pub name: String,
    /// What kind of monster a named one is.
    pub kind: Option<String>,
    pub text: String,
    pub block: StatBlock,
    /// Its traits and abilities, a few words each.
    pub traits: Vec<String>,
    pub moves: Vec<MoveView>,
    /// What is rolled on when it appears.
    pub tables: Vec<Listing>,
}

impl StatCard {
    /// With a name it is one named enemy. None if the row has no numbers to fight with.
    pub fn of(pack: &Pack, kind: &Row, name: Option<&str>) -> Option<Self> {
        let block = picked!(kind.effects_of(), RowEffect::StatBlock(block) => block).next()?;
        let named = name.and_then(|name| pack.named_enemy(name));
        let rows: Vec<Row> = [kind].into_iter().chain(named).cloned().collect();
        let abilities = Abilities::of(&rows);
        let tables = picked!(kind.effects_of(), RowEffect::RollOn(key) => pack.keyed(key));
        let tables: Vec<Listing> = tables.flatten().map(Listing::from).collect();

        let (named, fast) = (block.traits.named || name.is_some(), block.traits.fast);
        let words = Traits { named, fast: fast || abilities.fast, ..block.traits }.words();
        let mut traits: Vec<String> = words.into_iter().map(|word| word.text).collect();
        traits.extend(in_words(pack, &abilities));
        traits.extend(tables.iter().map(|table| format!("Roll on {}", table.title)));
        let appearing =
            if name.is_some() { Dice { count: 0, sides: 0, plus: 1 } } else { block.appearing };
        Some(Self {
            name: name.unwrap_or(&kind.name).into(),
            kind: name.map(|_| kind.name.clone()),
            text: kind.text.clone(),
            block: StatBlock { appearing, ..block.clone() },
            traits,
            moves: MoveView::all_of(pack, rows.iter()),
            tables,
        })
    }
}

/// A homebrew monster’s text need not mention what its effects do.
fn in_words(pack: &Pack, abilities: &Abilities) -> Vec<String> {
    let &Abilities { added_damage, buffer, grabs, .. } = abilities;
    let words = [
        (added_damage != 0, format!("{added_damage:+} damage")),
        (buffer > 0, format!("Soaks up the first {buffer} damage")),
        (grabs, "Drags a victim off".into()),
        (!abilities.manifests.is_empty(), "A disturbance each round".into()),
    ];
    let toxins = abilities.toxins.iter().map(|dice| format!("Its wounds do {dice} a round"));
    let summons = abilities.summons.iter().filter_map(|(key, rounds)| {
        Some(format!("Calls {} in {rounds} rounds", pack.monster(key)?.name))
    });
    picked!(words, (true, word) => word).chain(toxins).chain(summons).collect()
}
