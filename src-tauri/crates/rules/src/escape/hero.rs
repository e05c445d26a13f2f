//! The character: an archetype, hearts and what they carry.

use serde::{Deserialize, Serialize};

use super::book::{Archetype, Book, Item, Listed};

pub const HEARTS: u8 = 4;
pub const SLOTS: usize = 4;
const MED_KIT_HEALS: u8 = 2;

/// How many of each item. It holds a fifth from the moment of finding it until room is made.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Item>", into = "Vec<Item>")]
pub struct Bag([u8; 6]);

impl Bag {
    pub fn has(self, item: Item) -> bool {
        self.0[item.place()] > 0
    }

    pub fn with(mut self, item: Item) -> Self {
        self.0[item.place()] = self.0[item.place()].saturating_add(1);
        self
    }

    pub fn without(mut self, item: Item) -> Self {
        self.0[item.place()] = self.0[item.place()].saturating_sub(1);
        self
    }

    pub fn items(self) -> impl Iterator<Item = Item> {
        Item::ALL.iter().zip(self.0).flat_map(|(&item, n)| std::iter::repeat_n(item, n.into()))
    }

    pub fn kinds(self) -> impl Iterator<Item = Item> {
        Item::ALL.iter().copied().filter(move |&item| self.has(item))
    }

    pub fn overflows(self) -> bool {
        self.0.iter().map(|&count| usize::from(count)).sum::<usize>() > SLOTS
    }
}

impl FromIterator<Item> for Bag {
    fn from_iter<I: IntoIterator<Item = Item>>(items: I) -> Self {
        items.into_iter().fold(Self::default(), Self::with)
    }
}

impl From<Vec<Item>> for Bag {
    fn from(items: Vec<Item>) -> Self {
        items.into_iter().take(SLOTS + 1).collect()
    }
}

impl From<Bag> for Vec<Item> {
    fn from(bag: Bag) -> Self {
        bag.items().collect()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hero {
    pub archetype: Archetype,
    pub hearts: u8,
    pub items: Bag,
}

impl Hero {
    pub fn new(archetype: Archetype) -> Self {
        Self { archetype, hearts: HEARTS, items: Bag::default() }
    }

    pub fn healed(self, hearts: u8) -> Self {
        Self { hearts: self.hearts.saturating_add(hearts).min(HEARTS), ..self }
    }

    pub fn after_med_kit(self) -> Self {
        Self { items: self.items.without(Item::MedKit), ..self }.healed(MED_KIT_HEALS)
    }

    /// The names of all that give +1d against the alien or obstacle with this key.
    pub fn edges<'a>(self, book: &Book<'a>, against: &str) -> impl Iterator<Item = &'a str> {
        let trained = book.archetypes.helps(self.archetype, against);
        let items = self.items.kinds().filter(|&item| book.items.helps(item, against));
        (trained.then(|| book.archetypes.name(self.archetype)).into_iter())
            .chain(items.map(|item| book.items.name(item)))
    }
}
