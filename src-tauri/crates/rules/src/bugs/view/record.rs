//! A service record: all that a player needs on paper, filled in or blank.

use super::Viewer;
use super::gear_card::GearCard;
use super::listing::{Entry, Listing};
use super::reminders::reminders;
use super::sheet::{Sheet, TalentView};
use crate::Refusal;
use crate::bugs::marine::check::CHECK_DIE;
use crate::bugs::marine::injury::stakes;
use crate::bugs::marine::recruit::{HP_DICE, STAT_DICE};
use crate::bugs::scene::Marine;
use crate::bugs::weapon::{Grade, Part, Weapon};
use crate::content::class::{Class, ClassInfo};
use crate::content::effect::{GainEffect, InjuryEffect, TalentEffect};
use crate::content::keys::{DISTURBANCES, INJURIES, SONGS};
use crate::content::rulings::{PsychicUses, WalkItOff};
use crate::content::stat::Stat;
use crate::content::table::Row;

#[derive(Debug, Clone, PartialEq)]
pub struct ServiceRecord {
    /// None on a blank one.
    pub marine: Option<Sheet>,
    pub class: Option<Class>,
    /// Under each stat: the faces that pass, or on a blank the dice to roll.
    pub stat_notes: [String; 3],
    pub hp_note: String,
    pub sidearm: GearCard,
    pub items: Vec<GearCard>,
    /// The class’s features, then what it learns.
    pub talents: Vec<Listing>,
    pub specialty: Option<Specialty>,
    pub injuries: Listing,
    pub reminders: Vec<(&'static str, String)>,
}

/// What one class has to keep track of.
#[derive(Debug, Clone, PartialEq)]
pub enum Specialty {
    /// None until it is designed.
    Bfg(Option<Box<GearCard>>),
    Songs(Listing),
    Skulls {
        /// Each one’s hp, and its most.
        hp: Vec<(i32, i32)>,
        note: String,
        /// The name of what the Autonomous Arm holds.
        arm: String,
    },
    Psychic {
        uses: i32,
        /// Which uses to count.
        note: &'static str,
        /// What else is added to the roll.
        plus: i32,
        disturbances: Listing,
    },
}

impl Viewer<'_> {
    pub fn service_record(&self, marine: &Marine) -> Result<ServiceRecord, Refusal> {
        let sheet = self.sheet(marine)?;
        let mut talents = self.talents_of(marine, &sheet);
        let rows: Vec<&Row> = marine.talents().map(|talent| &talent.row).collect();
        let specialty = self.specialty(&rows, Some(marine), &mut talents)?;
        Ok(ServiceRecord {
            class: marine.class,
            stat_notes: Stat::ALL.map(|stat| self.passing(marine, stat)),
            hp_note: match sheet.max_hp == sheet.true_max_hp {
                true => String::new(),
                false => format!("{} when whole and suited", sheet.true_max_hp),
            },
            sidearm: self.sidearm_card()?,
            items: self.scene.carried(marine.id).map(|item| self.gear_card(item)).collect(),
            talents: talents.into_iter().map(|(_, listing)| listing).collect(),
            specialty,
            injuries: self.injuries(Some(marine))?,
            reminders: reminders(self.rulings),
            marine: Some(sheet),
        })
    }

    /// A class’s blank has everything that the class can come to, with boxes to tick.
    pub fn blank_record(&self, class: Option<Class>) -> Result<ServiceRecord, Refusal> {
        let info = class.map(|class| self.pack.class(class)).transpose()?;
        let features = info.iter().flat_map(|info| &info.features).map(|feature| &feature.row);
        let rows: Vec<&Row> = info.map(|info| &info.key_item).into_iter().chain(features).collect();
        let mut talents = Vec::from_iter(info.map(|info| (None, features_by_level(info))));
        let effects = rows.iter().flat_map(|row| row.effects_of());
        for key in picked!(effects, GainEffect::Learn { table, .. } => table) {
            if talents.iter().all(|(table, _)| table.as_ref() != Some(key)) {
                let mut listing = Listing::from(self.pack.table(key)?);
                listing.entries.iter_mut().for_each(|entry| entry.tick = Some(false));
                listing.aside = format!("Tick those that you have · {}", listing.aside);
                talents.push((Some(key.clone()), listing));
            }
        }
        let specialty = self.specialty(&rows, None, &mut talents)?;
        Ok(ServiceRecord {
            marine: None,
            class,
            stat_notes: Stat::ALL.map(|_| format!("Roll {STAT_DICE}")),
            hp_note: format!("Roll {HP_DICE}, and ink in that many"),
            sidearm: self.sidearm_card()?,
            items: Vec::new(),
            talents: talents.into_iter().map(|(_, listing)| listing).collect(),
            specialty,
            injuries: self.injuries(None)?,
            reminders: reminders(self.rulings),
        })
    }

    fn sidearm_card(&self) -> Result<GearCard, Refusal> {
        let sidearm = Weapon::plain(Grade::Basic, self.pack.fixture("sidearm")?.clone());
        Ok(GearCard::of_weapon(self.rulings, &sidearm))
    }

    fn passing(&self, marine: &Marine, stat: Stat) -> String {
        let against = self.scene.check_against(marine, stat);
        match against.map_or(0, |against| self.rulings.passing_face(against)) {
            ..=0 => "Checks fail".into(),
            1 => "Pass on a 1".into(),
            face => format!("Pass on 1–{}", face.min(CHECK_DIE as i32)),
        }
    }

    fn talents_of(&self, marine: &Marine, sheet: &Sheet) -> Talents {
        let entry = |talent: &TalentView| Entry::new(&talent.name, &talent.text);
        let mut entries: Vec<Entry> =
            sheet.key_item.iter().chain(&sheet.features).map(entry).collect();
        if !sheet.next_level.is_empty() {
            let next = format!("At level {}: {}.", marine.level + 1, sheet.next_level.join(", "));
            entries.push(Entry::new("", &next));
        }
        let title = marine.class.map_or("Features".into(), |class| class.to_string());
        let features = Listing { title, aside: "Key item and features".into(), entries };
        let song = self.scene.standing(marine.id).and_then(|standing| standing.song.as_ref());
        let learned = sheet.learned.iter().map(|group| {
            let is_songs = group.table == SONGS;
            let entries = group.talents.iter().map(|talent| Entry {
                tick: is_songs.then(|| song.is_some_and(|song| song.key == talent.key)),
                ..entry(talent)
            });
            let aside = if is_songs { "Tick the one that you are singing" } else { "" }.into();
            let listing = Listing { title: group.name.clone(), aside, entries: entries.collect() };
            (Some(group.table.clone()), listing)
        });
        let features = Some((None, features)).filter(|(_, it)| !it.entries.is_empty());
        features.into_iter().chain(learned).collect()
    }

    /// It goes by what the talents do. A singer’s songs are taken out of `talents`.
    fn specialty(
        &self,
        rows: &[&Row],
        marine: Option<&Marine>,
        talents: &mut Talents,
    ) -> Result<Option<Specialty>, Refusal> {
        let count =
            |effect: TalentEffect| rows.iter().filter(|row| row.has(effect.clone())).count();
        let bfg = marine.and_then(|marine| self.bfg_card(marine)).map(Box::new);
        let songs = talents.iter().position(|(table, _)| table.as_deref() == Some(SONGS));
        Ok(if bfg.is_some() || rows.iter().any(|row| row.has(GainEffect::OwnOrdinance)) {
            Some(Specialty::Bfg(bfg))
        } else if count(TalentEffect::Psychic) > 0 {
            Some(Specialty::Psychic {
                uses: marine.map_or(0, |marine| self.scene.earlier_uses(self.rulings, marine.id)),
                note: match self.rulings.psychic_uses {
                    PsychicUses::All => "Cross off one after every use",
                    PsychicUses::Failed => "Cross off one after a failed use",
                },
                plus: marine.map_or(0, |marine| self.scene.disturbance_plus(marine.id)),
                disturbances: self.pack.table(DISTURBANCES)?.into(),
            })
        } else if let skulls @ 1.. = count(TalentEffect::Skull) {
            Some(self.skulls(skulls, marine)?)
        } else {
            songs.map(|place| Specialty::Songs(talents.remove(place).1))
        })
    }

    fn skulls(&self, count: usize, marine: Option<&Marine>) -> Result<Specialty, Refusal> {
        let powers = marine.map(Marine::powers).unwrap_or_default();
        let standing = marine.and_then(|marine| self.scene.standing(marine.id));
        let issued = standing.iter().flat_map(|standing| &standing.skulls);
        let mut hp: Vec<_> = issued.map(|skull| (skull.hp, skull.max_hp)).collect();
        let mut notes = Vec::new();
        if hp.is_empty() {
            let most = powers.skull_hp.map_or(1, |dice| dice.highest());
            hp = vec![(most, most); count];
            notes.extend(powers.skull_hp.map(|dice| format!("Roll {dice} hp for each.")));
        }
        let bases = self.pack.table(Grade::Basic.table(Part::Base))?;
        if let Some(base) = powers.skull_weapon.and_then(|key| bases.row(key).ok()) {
            let profile = Weapon::plain(Grade::Basic, base.clone()).profile();
            notes.push(format!("{}: {profile}.", base.name));
        }
        notes.push("One that is destroyed is replaced for the next dive.".into());
        let held = standing.and_then(|standing| standing.arm);
        let arm = self.scene.items.iter().find(|item| Some(item.id) == held);
        let arm = arm.map(|item| item.name()).unwrap_or_default();
        Ok(Specialty::Skulls { hp, note: notes.join(" "), arm })
    }

    /// An injury keeps the words it was taken with, whatever has become of its row.
    fn injuries(&self, marine: Option<&Marine>) -> Result<Listing, Refusal> {
        let table = self.pack.table(INJURIES)?;
        let taken = marine.map_or(&[][..], |marine| &marine.injuries);
        let suffered = |row: &Row| {
            let is_ignored = marine.is_some_and(|marine| self.scene.ignores(marine, row));
            let text = format!("{}{}", row.text, if is_ignored { " No penalty now." } else { "" });
            Entry { tick: Some(true), ..Entry::new(&row.name, &text) }
        };
        let rolled = table.rows.iter().map(|row| {
            let is_harmless =
                row.has(InjuryEffect::Harmless) && self.rulings.walk_it_off == WalkItOff::Harmless;
            let entry = Entry::from(row);
            match taken.iter().find(|injury| injury.key == row.key) {
                Some(injury) => {
                    let fatal = row.totals.is_some() && !is_harmless;
                    Entry { number: entry.number, fatal, ..suffered(injury) }
                }
                None => Entry { tick: (!is_harmless).then_some(false), ..entry },
            }
        });
        let gone = taken.iter().filter(|injury| table.rows.iter().all(|row| row.key != injury.key));
        let stakes = marine.filter(|_| !taken.is_empty()).map(|marine| stakes(table, marine));
        let stakes = stakes.unwrap_or("A ticked one would kill.".into());
        Ok(Listing {
            title: "Injuries".into(),
            aside: format!("{} · {}", table.notation(), stakes.trim_end_matches('.')),
            entries: rolled.chain(gone.map(suffered)).collect(),
        })
    }
}

/// Each with the key of the table that it is learned from.
type Talents = Vec<(Option<String>, Listing)>;

fn features_by_level(info: &ClassInfo) -> Listing {
    let mut entries = vec![Entry::new(&info.key_item.name, &info.key_item.text)];
    for features in info.features.chunk_by(|a, b| a.level == b.level) {
        // Those that are only a name share a line.
        let (bare, worded): (Vec<_>, Vec<_>) =
            features.iter().partition(|it| it.row.text.is_empty());
        let names: Vec<&str> = bare.iter().map(|feature| feature.row.name.as_str()).collect();
        let names = (!names.is_empty()).then(|| Entry::new(&names.join(". "), ""));
        let worded = worded.into_iter().map(|it| Entry::new(&it.row.name, &it.row.text));
        let mut level = features.first().map(|feature| feature.level.to_string());
        entries.extend(
            names
                .into_iter()
                .chain(worded)
                .map(|entry| Entry { number: level.take().unwrap_or_default(), ..entry }),
        );
    }
    Listing { title: info.class.to_string(), aside: "Key item, then by level".into(), entries }
}
