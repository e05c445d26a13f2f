//! The enemy's side of a fight.

use serde::Serialize;
use ts_rs::TS;

use super::Viewer;
use crate::Refusal;
use crate::bugs::fight::abilities::Abilities;
use crate::bugs::fight::horde::Share;
use crate::bugs::fight::moves;
use crate::bugs::fight::order::Next;
use crate::bugs::scene::{Enemy, Fight, KnownMove, Marks, Presence};
use crate::content::effect::{Move, Victims};
use crate::content::keys::MONSTERS;
use crate::content::pack::Pack;
use crate::content::rulings::HordeTiming;
use crate::content::stat_block::Traits;
use crate::content::table::Row;
use crate::content::word::Word;
use crate::core::dice::Dice;
use crate::core::id::MarineId;
use crate::core::text;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct FightView {
    pub round: i32,
    pub next: Next,
    /// The enemy whose move is due, and that move’s place among its own.
    pub move_due: Option<(u32, usize)>,
    pub enemies: Vec<EnemyView>,
    pub horde: Option<HordeView>,
    /// Packs on their way, in words.
    pub arrivals: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct EnemyView {
    pub id: u32,
    pub name: String,
    /// The key of its kind.
    pub monster: String,
    pub hp: i32,
    pub max_hp: i32,
    pub damage: Option<Dice>,
    pub presence: Presence,
    pub acted: bool,
    pub traits: Traits,
    pub marks: Marks,
    /// Its Biohazard, traits and marks, a word or two each.
    pub words: Vec<Word>,
    /// How its kind and its Biohazard behave.
    pub rules: Vec<String>,
    pub holds: Option<MarineId>,
    pub has_cloud: bool,
    pub moves: Vec<MoveView>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct MoveView {
    pub name: String,
    pub words: String,
    pub when: String,
    pub does: String,
    /// Who it would catch now. None if it is at one marine, or at nobody.
    pub caught: Option<Vec<MarineId>>,
    pub has_victims: bool,
}

impl MoveView {
    pub fn all_of<'a>(pack: &Pack, rows: impl Iterator<Item = &'a Row>) -> Vec<Self> {
        let rows: Vec<Row> = rows.cloned().collect();
        Abilities::of(&rows).moves.into_iter().map(|rule| Self::new(pack, rule)).collect()
    }

    fn new(pack: &Pack, rule: &Move) -> Self {
        Self {
            name: rule.name.clone(),
            words: rule.words.clone(),
            when: rule.when_in_words(),
            does: moves::in_words(pack, rule),
            caught: None,
            has_victims: rule.has_victims(),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct HordeView {
    pub bugs: i32,
    pub waves_arrived: i32,
    pub waves_to_come: i32,
    pub delayed: bool,
    /// It has damage to do this round.
    pub due: bool,
    /// It does that after every marine has acted.
    pub last: bool,
    pub traits: Traits,
    pub marks: Marks,
    pub words: Vec<Word>,
    pub shares: Vec<ShareView>,
    /// The damage beyond one injury roll for everyone.
    pub excess: i32,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct ShareView {
    pub suggested: Share,
    /// A Choir of One keeps their share off them, if the GM agrees.
    pub shielded: bool,
    /// The hp left and the injury rolls for each share from 0 up.
    pub outcomes: Vec<[i32; 2]>,
}

impl Viewer<'_> {
    pub fn fight(&self, fight: &Fight) -> Result<FightView, Refusal> {
        let scene = self.scene;
        let share = |suggested: Share| {
            let marine = scene.marine(suggested.marine)?;
            let hp_after =
                |share: i32| (marine.hp - (share - scene.armor(marine, true)).max(0)).max(0);
            let outcomes = (0..=fight.bugs().min(200))
                .map(|share| [hp_after(share), scene.horde_rolls(self.rulings, marine, share)]);
            Ok(ShareView {
                suggested,
                shielded: scene.shielded_by(marine.id).is_some(),
                outcomes: outcomes.collect(),
            })
        };
        let horde = fight.horde.as_ref().map(|horde| {
            Ok::<_, Refusal>(HordeView {
                bugs: horde.bugs,
                waves_arrived: horde.arrived,
                waves_to_come: horde.waves_to_come(),
                delayed: horde.delayed,
                due: fight.horde_is_due(),
                last: self.rulings.horde_timing == HordeTiming::AfterEveryone,
                traits: horde.traits,
                marks: horde.marks,
                words: [horde.traits.words(), horde.marks.words()].concat(),
                shares: scene
                    .suggested_shares(self.pack, self.rulings)?
                    .into_iter()
                    .map(share)
                    .collect::<Result<_, Refusal>>()?,
                excess: scene.horde_excess(),
            })
        });
        let monsters = self.pack.table(MONSTERS)?;
        let arrivals = fight.arrivals.iter().filter_map(|arrival| {
            Some(format!(
                "A {} pack comes in {}.",
                monsters.row(&arrival.monster).ok()?.name,
                text::count(arrival.rounds, "round")
            ))
        });
        Ok(FightView {
            round: fight.round,
            next: scene.next_in_fight(self.rulings)?,
            move_due: fight.move_due(),
            enemies: fight.enemies.iter().map(|enemy| self.enemy(enemy)).collect(),
            horde: horde.transpose()?,
            arrivals: arrivals.collect(),
        })
    }

    fn enemy(&self, enemy: &Enemy) -> EnemyView {
        let mut words = [enemy.traits.words(), enemy.marks.words()].concat();
        words.extend(
            (enemy.buffer > 0).then(|| Word::new("shell", format!("Shell {}", enemy.buffer))),
        );
        let held = enemy
            .holds
            .and_then(|id| self.scene.marine(id).ok())
            .filter(|marine| marine.is_active());
        words.extend(held.map(|marine| Word::new("held", format!("Holds {}", marine.name))));
        let moves = enemy.moves.iter().map(|KnownMove { rule, .. }| {
            let is_area = rule.has_victims() && rule.at != Victims::OneMarine;
            let caught = is_area.then(|| self.scene.caught_by(enemy.id, rule));
            MoveView { caught, ..MoveView::new(self.pack, rule) }
        });
        EnemyView {
            id: enemy.id,
            name: enemy.name.clone(),
            monster: enemy.rows.first().map(|kind| kind.key.clone()).unwrap_or_default(),
            hp: enemy.hp,
            max_hp: enemy.max_hp,
            damage: enemy.damage,
            presence: enemy.presence,
            acted: enemy.acted,
            traits: enemy.traits,
            marks: enemy.marks,
            words,
            rules: enemy
                .rows
                .iter()
                .filter(|row| !row.text.is_empty())
                .map(|row| row.in_full())
                .collect(),
            holds: held.map(|marine| marine.id),
            has_cloud: Abilities::of(&enemy.rows).cloud,
            moves: moves.collect(),
        }
    }
}
