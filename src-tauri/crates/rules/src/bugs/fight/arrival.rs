//! Monsters joining a fight.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Result;
use crate::bugs::scene::{Arrival, Enemy, Game, Marks, Presence};
use crate::content::effect::Effect;
use crate::content::keys::{DISTURBANCES, MONSTERS};
use crate::content::stat_block::{StatBlock, Traits};
use crate::content::table::Row;
use crate::core::dice::Dice;
use crate::core::text::{self, LARGEST};

const LARGEST_PACK: i32 = 50;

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
                    vec![Effect::StatBlock(block)],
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
        let Some(block) = picked!(&row.effects, Effect::StatBlock(block) => block).next() else {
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
        say!(self.tape, Roll, "{number} × {called}. {}", row.text);
        self.tape.log.open();
        // One Biohazard serves the whole pack.
        let mut rows = vec![row.clone()];
        for table in row.follow_ups() {
            let table = self.pack.table(table)?;
            let extra = table.roll_row(self.tape)?;
            say!(self.tape, Roll, "{}: {}", table.name, extra.in_full());
            rows.push(extra);
        }
        let buffer =
            picked!(rows.iter().flat_map(|row| &row.effects), Effect::Buffer(buffer) => buffer)
                .sum();
        let earlier = self
            .scene
            .fight()?
            .enemies
            .iter()
            .filter(|enemy| enemy.rows.first().is_some_and(|kind| kind.name == row.name))
            .count() as i32;
        let mut hps = Vec::new();
        for count in earlier + 1..=earlier + number {
            let numbered = if number == 1 && (earlier == 0 || name.is_some()) {
                called.clone()
            } else {
                format!("{called} {count}")
            };
            let hp = self
                .tape
                .roll("enemy-hp", format!("Hp for {numbered}"), block.hp)?
                .clamp(1, LARGEST);
            hps.push(hp);
            let enemy = Enemy {
                id: self.scene.play_mut()?.new_id(),
                name: numbered,
                rows: rows.clone(),
                hp,
                max_hp: hp,
                damage: block.damage,
                attack: block.attack.clone(),
                buffer,
                traits: Traits { named: block.traits.named || name.is_some(), ..block.traits },
                marks: Marks::default(),
                presence: if hidden { Presence::Hidden } else { Presence::Fighting },
                holds: None,
                acted: false,
            };
            self.scene.fight_mut()?.enemies.push(enemy);
        }
        if block.hp.count > 0 {
            say!(self.tape, Roll, "Hp: {}.", text::list(hps));
        }
        rows.iter().skip(1).try_for_each(|extra| self.on_arrival(extra))?;
        self.tape.log.close();
        Ok(())
    }

    fn on_arrival(&mut self, biohazard: &Row) -> Result<()> {
        for effect in &biohazard.effects {
            match effect {
                Effect::Summons { monster, rounds } => {
                    let row = self.pack.table(MONSTERS)?.row(monster);
                    let Ok(row) = row else { continue };
                    let rounds = self.tape.roll(
                        "summons",
                        format!("Rounds until the {} pack comes", row.name),
                        *rounds,
                    )?;
                    say!(
                        self.tape,
                        Roll,
                        "A {} pack is {} away.",
                        row.name,
                        text::count(rounds, "round")
                    );
                    self.scene
                        .fight_mut()?
                        .arrivals
                        .push(Arrival { monster: row.key.clone(), rounds });
                }
                Effect::RollOn(table) if table == DISTURBANCES => self.disturb_a_victim(None)?,
                _ => {}
            }
        }
        Ok(())
    }
}
