//! `weapon` and `armory`.

use clap::{Args, ValueEnum};
use divemaster_app::Result;
use divemaster_app::rules::bugs::gear::armory;
use divemaster_app::rules::bugs::scene::Gear;
use divemaster_app::rules::bugs::view::WeaponCard;
use divemaster_app::rules::bugs::weapon::{Averages, Body, Parts, Shot, grade_of, make_weapon};
use divemaster_app::rules::content::rulings::Rulings;
use divemaster_app::rules::content::stat_block::Traits;
use serde_json::json;

use crate::homebrew;
use crate::options::Options;
use crate::report::Report;

#[derive(Args)]
pub struct WeaponArguments {
    /// Says whether it is a basic weapon or Ordinance
    base: String,
    ammunition: String,
    modifier: String,
    /// Roll one hit on this kind of target
    #[arg(long, ignore_case = true)]
    against: Option<Against>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Against {
    Monster,
    Armored,
    Horde,
}

#[derive(Args)]
pub struct ArmoryArguments {
    /// The number of marines, 1 to 20
    #[arg(long, value_name = "X", allow_negative_numbers = true)]
    pcs: i32,
}

fn summary(card: &WeaponCard) -> String {
    format!("{}: {}, {}, pierces {}", card.name, card.damage, card.reach, card.pierces)
}

impl WeaponArguments {
    pub fn run(self, options: &Options) -> Result<Report> {
        let (pack, mut tape) = (&homebrew::pack(options)?.pack, options.tape());
        let grade = grade_of(pack, &self.base)?;
        let parts = Parts {
            base: Some(self.base),
            ammunition: Some(self.ammunition),
            modifier: Some(self.modifier),
        };
        // With a hit to roll, the faces are meant for it and not for a Payload.
        let faces = self.against.map(|_| std::mem::take(&mut tape.faces));
        let weapon = make_weapon(pack, &mut tape, grade, &parts)?;
        let card = WeaponCard::under(&Rulings::default(), &weapon);
        let working = card.parts.iter().filter(|part| !part.working.is_empty());
        let working = working.map(|part| format!("{}: {}", part.name, part.working));
        let text = working
            .chain(card.rules.iter().cloned())
            .chain(card.average.map(|Averages { monster, armored, horde }| {
                format!("On average: {monster:.1} to a monster, {armored:.1} if it is armored, {horde:.1} to a horde.")
            }))
            .fold(summary(&card), |text, line| format!("{text}\n  {line}"));
        let Some(against) = self.against else { return Report::new(card, text) };
        tape.faces = faces.unwrap_or_default();
        let traits = Traits { armored: against == Against::Armored, ..Traits::default() };
        let body = Body { horde: against == Against::Horde, traits, tags: 0 };
        let hit = Shot::plain(&weapon).hit(&Rulings::default(), &mut tape, body)?;
        let mut json = json!(card);
        json["dealt"] = json!(hit.amount);
        json["working"] = json!(hit.steps);
        Report::new(json, format!("{text}\nIt deals {}: {}.", hit.amount, hit.steps))
    }
}

impl ArmoryArguments {
    pub fn run(self, options: &Options) -> Result<Report> {
        let mut lists =
            ["Ordinance", "Weapons", "Equipment"].map(|heading| (heading, vec![], String::new()));
        for gear in armory::roll(&homebrew::pack(options)?.pack, &mut options.tape(), self.pcs)? {
            let (list, entry, line) = match &gear {
                Gear::Weapon(weapon) => {
                    let card = WeaponCard::under(&Rulings::default(), weapon);
                    (usize::from(!gear.is_ordinance()), json!(card), summary(&card))
                }
                Gear::Equipment(row) => (
                    2,
                    json!({"name": row.name, "text": row.text, "origin": row.origin}),
                    format!("{}: {}", row.name, row.text),
                ),
            };
            lists[list].1.push(entry);
            lists[list].2 += &format!("  {line}\n");
        }
        let text: String =
            lists.iter().map(|(heading, _, lines)| format!("{heading}\n{lines}\n")).collect();
        let [ordinance, weapons, equipment] = lists.map(|(_, entries, _)| entries);
        Report::new(
            json!({"ordinance": ordinance, "weapons": weapons, "equipment": equipment}),
            text,
        )
    }
}
