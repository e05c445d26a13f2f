//! A marine's sheet.

use serde::Serialize;
use ts_rs::TS;

use super::Viewer;
use super::card::{ItemCard, WeaponCard};
use crate::Refusal;
use crate::bugs::marine::injury::fatal_faces;
use crate::bugs::scene::{Marine, SLOTS, Status, Talent};
use crate::bugs::weapon::{Grade, Weapon};
use crate::content::class::Class;
use crate::content::effect::GainEffect;
use crate::content::keys::INJURIES;
use crate::content::stat::Stat;
use crate::core::id::MarineId;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Sheet {
    pub id: MarineId,
    pub name: String,
    pub player: String,
    pub background: String,
    pub notes: String,
    pub class: Option<Class>,
    pub level: i32,
    pub stats: Vec<StatView>,
    pub hp: i32,
    /// The maximum in force, after injuries.
    pub max_hp: i32,
    pub true_max_hp: i32,
    pub armor: i32,
    pub renown: i32,
    pub kills: i32,
    pub suited: bool,
    pub status: Status,
    pub fate: String,
    pub key_item: Option<TalentView>,
    pub features: Vec<TalentView>,
    /// Songs, abilities or upgrades.
    pub learned: Vec<TalentGroup>,
    pub skulls: usize,
    /// What the next level brings.
    pub next_level: Vec<String>,
    /// Earned on dives, and not yet granted.
    pub levels_due: i32,
    pub injuries: Vec<InjuryView>,
    /// The injury rolls that would kill.
    pub fatal_faces: Vec<i32>,
    pub sidearm: WeaponCard,
    pub bfg: Option<WeaponCard>,
    pub items: Vec<ItemCard>,
    pub slots: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct StatView {
    pub stat: Stat,
    pub name: String,
    pub score: i32,
    /// The score after stat damage.
    pub now: i32,
    /// The injury that makes its checks fail.
    pub fails: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct TalentView {
    pub key: String,
    pub name: String,
    pub text: String,
    pub level: i32,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct TalentGroup {
    pub table: String,
    pub name: String,
    pub talents: Vec<TalentView>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct InjuryView {
    pub key: String,
    pub name: String,
    pub text: String,
    /// Its penalty is set aside for now.
    pub ignored: bool,
}

impl From<&Talent> for TalentView {
    fn from(Talent { row, level, .. }: &Talent) -> Self {
        Self { key: row.key.clone(), name: row.name.clone(), text: row.text.clone(), level: *level }
    }
}

impl Viewer<'_> {
    pub fn sheet(&self, marine: &Marine) -> Result<Sheet, Refusal> {
        let scene = self.scene;
        let stats = Stat::ALL.map(|stat| StatView {
            stat,
            name: stat.to_string(),
            score: marine.scores[stat],
            now: marine.stat(stat),
            fails: scene.hindrances(marine).fails_checks[stat as usize].map(|row| row.name.clone()),
        });
        let features =
            marine.talents().filter(|talent| talent.table.is_none() && !talent.row.text.is_empty());
        let (key_item, features): (Vec<_>, Vec<_>) =
            features.map(TalentView::from).partition(|talent| talent.level == 0);
        let class = marine.class.map(|class| self.pack.class(class)).transpose()?;
        let next = class
            .iter()
            .flat_map(|class| &class.features)
            .filter(|feature| feature.level == marine.level + 1);
        let injuries = marine.injuries.iter().map(|row| InjuryView {
            key: row.key.clone(),
            name: row.name.clone(),
            text: row.text.clone(),
            ignored: scene.ignores(marine, row),
        });
        Ok(Sheet {
            id: marine.id,
            name: marine.name.clone(),
            player: marine.player.clone(),
            background: marine.background.clone(),
            notes: marine.notes.clone(),
            class: marine.class,
            level: marine.level,
            stats: stats.into(),
            hp: marine.hp,
            max_hp: scene.max_hp(marine),
            true_max_hp: marine.true_max_hp(),
            armor: marine.armor,
            renown: marine.renown,
            kills: marine.kills,
            suited: marine.suited,
            status: marine.status,
            fate: marine.fate.clone(),
            key_item: key_item.into_iter().next(),
            features,
            learned: self.learned(marine),
            skulls: marine.powers().skulls,
            levels_due: marine.levels_due,
            next_level: next.map(|feature| feature.row.name.clone()).collect(),
            injuries: injuries.collect(),
            fatal_faces: fatal_faces(self.pack.table(INJURIES)?, marine),
            sidearm: WeaponCard::under(
                self.rulings,
                &Weapon::plain(Grade::Basic, self.pack.fixture("sidearm")?.clone()),
            ),
            bfg: marine.bfg.as_ref().map(|bfg| WeaponCard::under(self.rulings, bfg)),
            items: scene.carried(marine.id).map(|item| self.card(item)).collect(),
            slots: SLOTS,
        })
    }

    /// A group for each table that the class learns from, even while nothing in it is known.
    fn learned(&self, marine: &Marine) -> Vec<TalentGroup> {
        let taught = picked!(marine.effects(), GainEffect::Learn { table, .. } => table);
        let mut groups: Vec<TalentGroup> = Vec::new();
        for table in taught.chain(marine.talents().filter_map(|talent| talent.table.as_ref())) {
            if !groups.iter().any(|group| group.table == *table) {
                let talents =
                    marine.talents().filter(|talent| talent.table.as_ref() == Some(table));
                groups.push(TalentGroup {
                    table: table.clone(),
                    name: self.pack.table(table).map_or(table, |table| &table.name).clone(),
                    talents: talents.map(TalentView::from).collect(),
                });
            }
        }
        groups
    }
}
