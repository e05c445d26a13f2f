//! Monsters joining a fight.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::abilities::Abilities;
use crate::Result;
use crate::bugs::hulk::happening::Occasion;
use crate::bugs::scene::{Arrival, Enemy, Event, Game, KnownMove, Marks, Presence};
use crate::content::effect::{Effect, RowEffect};
use crate::content::keys::{DISTURBANCES, MONSTERS};
use crate::content::stat_block::{StatBlock, Traits};
use crate::content::table::{DEEPEST_FOLLOW_UP, Row};
use crate::core::dice::Dice;
use crate::core::tape::Roll;
use crate::core::text::{self, LARGEST};

const LARGEST_PACK: i32 = 50;
/// Monsters that summon their own kind would otherwise never stop.
const MOST_SUMMONED: usize = 100;
/// In one fight, however they come. The slain count, since each stays in its record.
const MOST_ENEMIES: usize = 200;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum Foe {
    Horde {},
    /// What is left out is rolled. A name makes it a named enemy.
    Monster {
        monster: Option<String>,
        number: Option<i32>,
        name: Option<String>,
        hidden: Option<bool>,
    },
    Invented {
        name: String,
        number: Option<i32>,
        hp: Dice,
        damage: Option<Dice>,
        traits: Option<Traits>,
        hidden: Option<bool>,
    },
}

impl Game<'_> {
    pub(crate) fn add_foe(&mut self, foe: &Foe) -> Result<()> {
        match foe {
            Foe::Horde {} => self.add_horde(),
            Foe::Monster { monster, number, name, hidden } => {
                let row = match monster {
                    Some(monster) => self.pack.table(MONSTERS)?.row(monster)?.clone(),
                    None => self
                        .roll_monster()?
                        .ok_or_else(|| refusal!("This dive’s monster list is empty."))?,
                };
                let name =
                    name.as_deref().map(|name| text::name("The enemy's name", name)).transpose()?;
                self.add_monsters(
                    &row,
                    number.or(name.as_ref().map(|_| 1)),
                    name,
                    *hidden == Some(true),
                )
            }
            Foe::Invented { name, number, hp, damage, traits, hidden } => {
                let traits = traits.unwrap_or_default().checked()?;
                let block = StatBlock {
                    appearing: Dice::new(1, 1),
                    hp: *hp,
                    damage: *damage,
                    attack: String::new(),
                    traits,
                };
                let row = Row::made_up(
                    text::name("The enemy's name", name)?,
                    String::new(),
                    vec![RowEffect::StatBlock(block).into()],
                );
                self.add_monsters(&row, Some(number.unwrap_or(1)), None, *hidden == Some(true))
            }
        }
    }

    pub(crate) fn add_monsters(
        &mut self,
        row: &Row,
        number: Option<i32>,
        name: Option<String>,
        hidden: bool,
    ) -> Result<()> {
        let Some(block) = picked!(row.effects_of(), RowEffect::StatBlock(block) => block).next()
        else {
            refuse!("{} has no hp or damage to fight with.", row.name);
        };
        let number = match number {
            Some(number) => text::within("The number of enemies", number, 1..=LARGEST_PACK)?,
            None => self
                .tape
                .roll("appearing", format!("How many: {}", row.name), block.appearing)?
                .clamp(1, LARGEST_PACK),
        };
        let called = name.as_ref().unwrap_or(&row.name);
        let room = MOST_ENEMIES.saturating_sub(self.scene.fight()?.enemies.len()) as i32;
        if number > room {
            warn!(
                self.tape,
                FightIsFull,
                "A fight holds {MOST_ENEMIES} monsters, the slain included, so {} × {called} cannot join this one.",
                number - room
            );
        }
        let number = number.min(room);
        if number == 0 {
            return Ok(());
        }
        tell!(
            self.tape,
            Event::MonstersArrived { kind: called.clone(), number, seen: !hidden },
            "{number} × {called}.{}{}",
            if row.text.is_empty() { "" } else { " " },
            row.text
        );
        self.tape.log.open();
        let mut rows = self.roll_biohazards(row)?;
        rows.extend(name.as_ref().and_then(|name| self.pack.named_enemy(name)).cloned());
        let Abilities { buffer, fast, moves, .. } = Abilities::of(&rows);
        let earlier = self
            .scene
            .fight()?
            .enemies
            .iter()
            .filter(|enemy| enemy.rows.first().is_some_and(|kind| kind.name == row.name))
            .count() as i32;
        let is_alone = number == 1 && (earlier == 0 || name.is_some());
        let names = (earlier + 1..=earlier + number)
            .map(|count| if is_alone { called.clone() } else { format!("{called} {count}") });
        let rolls = names
            .clone()
            .map(|name| ("enemy-hp".into(), format!("Hp for {name}"), Roll::sum(block.hp)));
        self.tape.announce(format_args!("Hp for each {called}"), rolls)?;
        let mut hps = Vec::new();
        for numbered in names {
            let hp = self
                .tape
                .roll("enemy-hp", format!("Hp for {numbered}"), block.hp)?
                .clamp(1, LARGEST);
            hps.push(hp);
            let enemy = Enemy {
                unseen: false,
                id: self.scene.play_mut()?.new_id(),
                name: numbered,
                pack: called.clone(),
                rows: rows.clone(),
                hp,
                max_hp: hp,
                damage: block.damage,
                attack: block.attack.clone(),
                buffer,
                traits: Traits {
                    named: block.traits.named || name.is_some(),
                    fast: block.traits.fast || fast,
                    ..block.traits
                },
                marks: Marks::default(),
                presence: if hidden { Presence::Hidden } else { Presence::Fighting },
                holds: None,
                acted: false,
                moves: moves.iter().map(|&it| KnownMove { rule: it.clone(), last: None }).collect(),
            };
            self.scene.fight_mut()?.enemies.push(enemy);
        }
        if block.hp.count > 0 {
            say!(self.tape, Roll, "Hp: {}.", text::list(hps));
        }
        self.on_arrival(&rows)?;
        self.tape.log.close();
        Ok(())
    }

    /// Gives the monster's kind, then each row that it leads to. One roll serves the whole pack.
    fn roll_biohazards(&mut self, kind: &Row) -> Result<Vec<Row>> {
        let mut rows = vec![kind.clone()];
        let mut tables: VecDeque<String> = kind.follow_ups().map(String::from).collect();
        while let Some(key) = tables.pop_front() {
            if rows.len() > DEEPEST_FOLLOW_UP {
                warn!(self.tape, TooManyRolls, "The follow-up rolls stop here.");
                break;
            } else if key != DISTURBANCES {
                let table = self.pack.table(&key)?;
                let extra = table.roll_row(self.tape)?;
                extra.tell(self.pack, self.tape, table)?;
                tables.extend(extra.follow_ups().map(String::from));
                rows.push(extra);
            }
        }
        Ok(rows)
    }

    fn on_arrival(&mut self, rows: &[Row]) -> Result<()> {
        for (monster, rounds) in Abilities::of(rows).summons {
            self.summon(monster, Some(rounds))?;
        }
        for row in rows {
            for _ in row.follow_ups().filter(|&table| table == DISTURBANCES) {
                self.disturb_a_victim(None)?;
            }
            // A row from one of the hulk's tables happens too. Its follow-ups are rolled already.
            let mut rest = row.clone();
            rest.effects.retain(|effect| !matches!(effect, Effect::Row(_)));
            self.apply_all(&rest, Occasion::SUDDEN)?;
        }
        Ok(())
    }

    /// A kind that has been befriended answers a call, and takes no part. Says so.
    pub(super) fn stays_friendly(&mut self, kind: &Row) -> Result<bool> {
        let friendly = self.scene.play()?.friendly.contains(&kind.key);
        if friendly {
            tell!(
                self.tape,
                Event::FoeCameNear { name: kind.name.clone(), friendly },
                "A {} pack answers, but takes the squad for friends and stays out of the fight.",
                kind.name
            );
        }
        Ok(friendly)
    }

    /// With no rounds, they come at once.
    pub(super) fn summon(&mut self, monster: &str, rounds: Option<Dice>) -> Result<()> {
        let Ok(row) = self.pack.table(MONSTERS)?.row(monster) else { return Ok(()) };
        if self.stays_friendly(row)? {
            return Ok(());
        }
        let fight = self.scene.fight()?;
        if fight.enemies.len() + fight.arrivals.len() >= MOST_SUMMONED {
            warn!(self.tape, FightIsFull, "This fight is full, so no {} pack answers.", row.name);
            return Ok(());
        }
        let Some(rounds) = rounds else { return self.add_monsters(row, None, None, false) };
        let prompt = format!("Rounds until the {} pack comes", row.name);
        let rounds = self.tape.roll("summons", prompt, rounds)?;
        say!(self.tape, Roll, "A {} pack is {} away.", row.name, text::count(rounds, "round"));
        self.scene.fight_mut()?.arrivals.push(Arrival { monster: row.key.clone(), rounds });
        Ok(())
    }
}
