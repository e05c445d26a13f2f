//! Monsters arriving, and what they do on their turn.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::armory::roll_row;
use super::check::Check;
use super::enemy::{Enemy, Marks, Presence, StatBlock, Traits};
use super::fight::{Arrival, Target};
use super::harm::Hit;
use super::marine::{Marine, Stat};
use super::{ABILITIES, DISTURBANCES, Game, LARGEST, MONSTERS, Scene};
use crate::dice::Dice;
use crate::effect::Effect;
use crate::id::MarineId;
use crate::table::Row;
use crate::{Result, text};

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

impl Traits {
    pub(super) fn checked(self) -> Result<Self> {
        text::within("Armor", self.armor, 0..=LARGEST)?;
        text::within("The number to save against", self.save, 0..=20)?;
        Ok(self)
    }
}

impl Scene {
    /// The survivors as victims, with anyone Marked for Death first.
    pub fn victims(&self) -> Vec<&Marine> {
        let mut victims: Vec<&Marine> = self.survivors().collect();
        victims.sort_by_key(|marine| self.hindered_by(marine, &Effect::Marked).is_none());
        victims
    }
}

impl Game<'_> {
    pub(super) fn add_foe(&mut self, foe: &Foe) -> Result<()> {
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

    pub(super) fn add_monsters(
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
            let extra = roll_row(table, self.tape)?;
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

    /// A monster's disturbance is a bare roll, on a victim of the GM's choice.
    fn disturb_a_victim(&mut self, victim: Option<MarineId>) -> Result<()> {
        let (ids, options): (Vec<_>, _) =
            self.scene.victims().iter().map(|marine| (marine.id, marine.choice())).unzip();
        let victim = match victim {
            Some(victim) => Some(victim),
            None => ids
                .get(self.tape.pick("victim", "Who suffers the Psychic Disturbance?", options)?)
                .copied(),
        };
        victim.map_or(Ok(()), |victim| self.disturb(victim, None))
    }

    /// One monster, or with none named all that have yet to act.
    pub(super) fn monsters_act(
        &mut self,
        enemy: Option<u32>,
        victim: Option<MarineId>,
    ) -> Result<()> {
        victim.map(|victim| self.scene.diver(victim)).transpose()?;
        let fight = self.scene.fight()?;
        let actors: Vec<u32> = match enemy {
            Some(id) => vec![fight.present(id)?.id],
            None => fight.fighting().filter(|enemy| !enemy.acted).map(|enemy| enemy.id).collect(),
        };
        match actors[..] {
            _ if self.scene.survivors().next().is_none() => refuse!("Nobody is left to attack."),
            [] => refuse!("No monster is waiting to act this round."),
            [id] => say!(self.tape, Note, "{} acts.", fight.enemy(id)?.name),
            _ => say!(self.tape, Note, "The monsters act."),
        }
        self.beneath(|game| actors.into_iter().try_for_each(|id| game.monster_acts(id, victim)))
    }

    fn monster_acts(&mut self, id: u32, victim: Option<MarineId>) -> Result<()> {
        let actor = self.scene.fight_mut()?.enemy_mut(id)?;
        let enemy = actor.clone();
        (actor.acted, actor.presence, actor.marks.blinded, actor.marks.knocked_down) =
            (true, Presence::Fighting, false, false);
        let (name, victim) = (&enemy.name, victim.filter(|&victim| self.scene.is_active(victim)));
        if enemy.acted {
            say!(self.tape, Warning, "{name} has already acted this round.");
        }
        if enemy.marks.knocked_down {
            say!(self.tape, Note, "{name} spends its move getting up.");
        }
        if enemy.marks.blinded {
            say!(self.tape, Note, "{name} is blinded, and hits nothing.");
            return Ok(());
        }
        for one_in in picked!(enemy.effects(), Effect::Manifests(one_in) => *one_in) {
            self.manifest(name, one_in, victim)?;
        }
        let held = enemy.holds.filter(|&held| self.scene.is_active(held));
        let Some(damage) = enemy.damage else { return Ok(()) };
        let Some(victim) = held.or(victim).or_else(|| self.random_victim(id)) else {
            return Ok(());
        };
        if held.is_none() && enemy.effects().any(|effect| *effect == Effect::Grabs) {
            return self.grab(id, name, victim);
        }
        let bonus: i32 = picked!(enemy.effects(), Effect::Damage(bonus) => bonus).sum();
        let prompt = format!("Damage from {name} to {}", self.scene.name(victim)?);
        let amount = self.tape.roll(format!("strike.{id}"), &prompt, damage)? + bonus;
        let cause = if enemy.attack.is_empty() {
            name.clone()
        } else {
            format!("{name}’s {}", enemy.attack)
        };
        let cause = if bonus == 0 { cause } else { format!("{cause} ({bonus:+})") };
        if self.hurt(victim, amount, Hit::Blow, &cause)? > 0 {
            for toxin in picked!(enemy.effects(), Effect::Toxin(toxin) => *toxin) {
                self.afflict_with(victim, "poisoned", Some(Effect::DamageEachRound(toxin)))?;
            }
        }
        Ok(())
    }

    fn random_victim(&mut self, enemy: u32) -> Option<MarineId> {
        let marked = self
            .scene
            .survivors()
            .filter(|marine| self.scene.hindered_by(marine, &Effect::Marked).is_some());
        let marked: Vec<MarineId> = marked.map(|marine| marine.id).collect();
        let victims = if marked.is_empty() { self.scene.survivor_ids() } else { marked };
        self.tape.draw(format!("victim.{enemy}"), &victims).copied()
    }

    fn manifest(&mut self, name: &str, one_in: u32, victim: Option<MarineId>) -> Result<()> {
        self.disturb_a_victim(victim)?;
        if self.tape.die("manifests", format!("{name} uses an ability on a 1"), one_in.max(1))? == 1
        {
            let ability = roll_row(self.pack.table(ABILITIES)?, self.tape)?;
            say!(self.tape, Warning, "{name} uses {}", ability.in_full());
        } else {
            say!(self.tape, Roll, "{name} uses no ability.");
        }
        Ok(())
    }

    fn grab(&mut self, id: u32, name: &str, victim: MarineId) -> Result<()> {
        if !self.check(victim, Check::of(Stat::Brawn, &format!("to fend off {name}")))? {
            say!(
                self.tape,
                Harm,
                victim,
                "{name} drags {} away from the squad.",
                self.scene.name(victim)?
            );
            self.scene.fight_mut()?.enemy_mut(id)?.holds = Some(victim);
        }
        Ok(())
    }

    pub(super) fn escape_in_a_cloud(&mut self, id: u32) -> Result<()> {
        say!(self.tape, Note, "{} lets out a toxic cloud.", self.scene.fight()?.present(id)?.name);
        self.beneath(|game| {
            game.toxic_gas("toxic cloud")?;
            game.drive_off(Target::Enemy(id), "escapes")
        })
    }
}
