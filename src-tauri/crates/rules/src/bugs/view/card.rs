//! Weapons and equipment as cards.

use serde::Serialize;
use ts_rs::TS;

use super::Viewer;
use crate::bugs::scene::{Gear, Item, Place};
use crate::bugs::weapon::{Averages, Grade, Part, Weapon};
use crate::content::profile::{Initiative, Pierces, Profile, Range, Shape};
use crate::content::rulings::Rulings;
use crate::content::stat::Supply;
use crate::content::table::Origin;
use crate::core::dice::Dice;
use crate::core::id::ItemId;
use crate::core::text;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct WeaponCard {
    pub name: String,
    pub grade: Grade,
    pub damage: Dice,
    pub charged_damage: Option<Dice>,
    pub range: Range,
    pub charged_range: Option<Range>,
    pub shape: Option<Shape>,
    pub radius: u32,
    pub area: bool,
    pub pierces: Pierces,
    pub initiative: Initiative,
    /// Range and shape in words.
    pub reach: String,
    /// What the numbers do not say, a sentence each.
    pub rules: Vec<String>,
    pub parts: Vec<PartCard>,
    /// It depends on the rulings, so only a card made `under` some has it.
    pub average: Option<Averages>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PartCard {
    pub part: Part,
    pub key: String,
    pub name: String,
    /// What this part did to the numbers.
    pub working: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ItemCard {
    pub id: ItemId,
    /// A letter or two to call it by. Empty with no dive, and for what has only lain in the hulk.
    pub code: String,
    pub name: String,
    pub text: String,
    pub origin: Origin,
    pub place: Place,
    pub weapon: Option<WeaponCard>,
    pub supply: Option<Supply>,
    pub charges: i32,
    pub capacity: i32,
    pub bottled: bool,
    pub relic: bool,
    pub heat: bool,
}

impl WeaponCard {
    pub fn under(rulings: &Rulings, weapon: &Weapon) -> Self {
        Self { average: weapon.averages(rulings), ..weapon.into() }
    }
}

impl From<&Weapon> for WeaponCard {
    fn from(weapon: &Weapon) -> Self {
        let profile = weapon.profile();
        let charged = profile.charged.map(|charged| Profile {
            damage: charged.damage,
            range: charged.range,
            ..profile
        });
        let mut rules: Vec<String> = Vec::new();
        for part in weapon.parts().filter(|part| !part.text.is_empty()) {
            if !rules.contains(&part.text) {
                rules.push(part.text.clone());
            }
        }
        rules.extend(
            charged.map(|charged| format!("Charged: {}, {}.", charged.damage, charged.reach())),
        );
        if !weapon.payload.is_empty() {
            rules.push(format!(
                "Loaded with {}.",
                text::list(weapon.payload.iter().map(|row| &row.name))
            ));
        }
        if weapon.catches_wielder() {
            rules.push("The blast catches its wielder.".into());
        }
        let parts =
            Part::ALL.into_iter().filter_map(|part| Some((part, weapon.part(part)?))).enumerate();
        let parts = parts.map(|(before, (part, row))| PartCard {
            part,
            key: row.key.clone(),
            name: row.name.clone(),
            working: match before {
                0 => weapon.profile_after(1).to_string(),
                _ => changes(&weapon.profile_after(before), &weapon.profile_after(before + 1)),
            },
        });
        Self {
            name: weapon.name(),
            grade: weapon.grade,
            damage: profile.damage,
            charged_damage: charged.map(|charged| charged.damage),
            range: profile.range,
            charged_range: charged.map(|charged| charged.range),
            shape: profile.shape,
            radius: profile.radius,
            area: profile.is_area(),
            pierces: profile.pierces,
            initiative: weapon.handling().initiative,
            reach: profile.reach(),
            rules,
            parts: parts.collect(),
            average: None,
        }
    }
}

impl Viewer<'_> {
    pub fn card(&self, item: &Item) -> ItemCard {
        let row = match &item.gear {
            Gear::Weapon(weapon) => &weapon.base,
            Gear::Equipment(row) => item.bottled.as_ref().unwrap_or(row),
        };
        let holds = item.holds();
        ItemCard {
            id: item.id,
            code: self.scene.code(item),
            name: item.name(),
            text: row.text.clone(),
            origin: row.origin,
            place: item.place,
            weapon: item.gear.weapon().map(|weapon| WeaponCard::under(self.rulings, weapon)),
            supply: holds.map(|(supply, _)| supply),
            charges: item.charges,
            capacity: holds.map_or(0, |(_, capacity)| capacity.max(item.charges)),
            bottled: item.bottled.is_some(),
            relic: item.is_relic(),
            heat: item.gear.uses().heat,
        }
    }
}

fn changes(from: &Profile, to: &Profile) -> String {
    let pairs = [
        (from.damage.to_string(), to.damage.to_string()),
        (from.reach(), to.reach()),
        (from.pierces.to_string(), to.pierces.to_string()),
    ];
    let changed = pairs
        .into_iter()
        .filter(|(from, to)| from != to)
        .map(|(from, to)| format!("{from} → {to}"));
    changed.collect::<Vec<_>>().join("; ")
}
