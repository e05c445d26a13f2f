//! The parts of an item that slots, cards and the armory list share.

use divemaster_rules::bugs::view::{GearCard, WeaponCard};
use divemaster_rules::content::profile::{Initiative, Pierces};
use divemaster_rules::core::drawing::{Ink, Paint};

use crate::art::reach::reach;
use crate::page::{Label, Page};
use crate::paper::Area;
use crate::text::Text;
use crate::trim::{Boxes, chamfered};

/// The height of [`Page::numbers`].
pub const NUMBERS: f32 = 22.0;

/// "30 ft cone", "Melee, 20 ft blast".
pub fn reach_words(weapon: &WeaponCard) -> String {
    let mut letters = weapon.reach.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn wall_words(weapon: &WeaponCard) -> String {
    match weapon.pierces {
        Pierces::None => "Stopped by walls".into(),
        walls => format!("Pierces {walls}"),
    }
}

/// What follows its reach, as far as there is room.
fn tags(weapon: &WeaponCard) -> impl Iterator<Item = &'static str> {
    let acts = match weapon.initiative {
        Initiative::Normal => None,
        Initiative::First => Some("· acts first"),
        Initiative::Last => Some("· acts last"),
    };
    weapon.area.then_some("· area").into_iter().chain(acts)
}

pub fn rules(card: &GearCard, size: f32) -> Text {
    Text::plain(&card.rules.join(" "), size)
}

/// Its code and its name, for a list in running text.
pub fn called(code: &str, name: &str) -> String {
    if code.is_empty() { name.into() } else { format!("[{code}]\u{A0}{name}") }
}

impl Page {
    /// A weapon’s dice and reach, or the boxes of what a container holds.
    pub fn numbers(&mut self, area: Area, card: &GearCard) {
        if let Some(weapon) = &card.weapon {
            let damage = weapon.damage.to_string();
            let style = Label::bold(if damage.len() > 4 { 8.0 } else { 12.5 }).centered();
            let die =
                Area { width: (style.width(&damage) + 7.0).max(38.0), height: NUMBERS, ..area };
            self.shape(&chamfered(die.inset(0.6, 0.6), 4.0), &Paint::line(Ink::Line, 1.2));
            self.label(&damage, die.middle(), die.y + NUMBERS / 2.0 + style.size * 0.36, style);
            let words = area.after(die.width + 5.0);
            let reach = Label::bold(8.0).shortened(&reach_words(weapon), words.width);
            self.label(&reach, words.x, words.y + 9.0, Label::bold(8.0));
            let mut after = words.after(Label::bold(8.0).width(&reach) + 3.0);
            for tag in tags(weapon) {
                let width = Label::default().width(tag) + 3.0;
                if width <= after.width + 3.0 {
                    self.label(tag, after.x, words.y + 9.0, Label::default());
                    after = after.after(width);
                }
            }
            let walls = Label::default().shortened(&wall_words(weapon), words.width);
            self.label(&walls, words.x, words.y + 19.0, Label::default());
        } else if let Some((left, all)) = card.charges {
            let (words, boxes) = (format!("{left} left"), Boxes { side: 14.0, left, all });
            self.label(&words, area.right(), area.y + 14.0, Label::bold(9.0).right());
            let room = area.first(area.width - Label::bold(9.0).width(&words) - 6.0).below(4.0);
            if boxes.width() <= room.width {
                self.boxes(room, boxes);
            }
        }
    }

    /// Nothing, for what is no weapon.
    pub fn reach(&mut self, area: Area, card: &GearCard) {
        if let Some(weapon) = &card.weapon {
            self.paint(reach(weapon, card.shape, area.width, area.height), area);
        }
    }
}

/// What [`Page::numbers`] takes for this item, with the gap under it.
pub fn numbers_height(card: &GearCard) -> f32 {
    if card.weapon.is_some() || card.charges.is_some() { NUMBERS + 3.0 } else { 0.0 }
}
