//! Making a marine, and what a class gives at each level.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::armory::{self, LARGEST_SQUAD, Parts};
use super::class::Class;
use super::marine::{Marine, Stat, Stats, Status, Talent};
use super::weapon::{Grade, Part};
use super::{Game, LARGEST};
use crate::dice::Dice;
use crate::effect::Effect;
use crate::id::MarineId;
use crate::rulings::LevelHp;
use crate::table::{Row, Table};
use crate::{Result, text};

const STAT_DICE: Dice = Dice::new(4, 4);
const HP_DICE: Dice = Dice::new(1, 6);
const HIGHEST_LEVEL: i32 = 20;
/// Marks the hp that a campaign's setting gives for a level.
const LEVEL_HP: &str = "level-hp";

/// What is left out is rolled, except the class: a marine may have none yet.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct Recruit {
    pub name: Option<String>,
    pub player: Option<String>,
    pub class: Option<Class>,
    pub background: Option<String>,
    pub brawn: Option<i32>,
    pub doctrine: Option<i32>,
    pub faith: Option<i32>,
    pub hp: Option<i32>,
}

impl Game<'_> {
    pub(super) fn recruit(&mut self, recruit: &Recruit, rolls_class: bool) -> Result<MarineId> {
        let id = MarineId(self.scene.new_id());
        let name = match &recruit.name {
            Some(name) => self.free_name(id, name)?,
            None => self.draw_name(id)?,
        };
        say!(self.tape, Note, id, "{name} joins the roster.");
        self.tape.log.open();
        let mut scores = Stats::default();
        for (stat, given) in
            Stat::ALL.into_iter().zip([recruit.brawn, recruit.doctrine, recruit.faith])
        {
            scores[stat] = self.given_or_rolled(id, &name, &stat.to_string(), given, STAT_DICE)?;
        }
        let hp = self.given_or_rolled(id, &name, "Hp", recruit.hp, HP_DICE)?;
        self.scene.marines.push(Marine {
            id,
            name,
            player: text::line("The player's name", recruit.player.as_deref().unwrap_or_default())?,
            background: String::new(),
            notes: String::new(),
            class: None,
            level: 1,
            scores,
            stat_damage: Stats::default(),
            base_hp: hp,
            hp,
            armor: 0,
            renown: self.rulings.starting_renown,
            kills: 0,
            suited: true,
            status: Status::Active,
            fate: String::new(),
            talents: Vec::new(),
            bfg: None,
            injuries: Vec::new(),
        });
        if recruit.class.is_some() || rolls_class {
            self.take_class(id, recruit.class)?;
        }
        match &recruit.background {
            Some(background) => {
                self.scene.marine_mut(id)?.background = text::line("The background", background)?
            }
            None => self.roll_background(id)?,
        }
        self.tape.log.close();
        Ok(id)
    }

    /// Rolls whole marines with no questions. A squad gets one of each class before any repeats.
    pub(super) fn roll_marines(&mut self, count: i32) -> Result<()> {
        text::within("The number of marines", count, 1..=LARGEST_SQUAD)?;
        let attended = std::mem::replace(&mut self.tape.unattended, true);
        if count > 1 {
            say!(self.tape, Note, "A squad of {count} is rolled.");
            self.tape.log.open();
        }
        for class in Class::ALL.into_iter().cycle().take(count as usize) {
            self.recruit(
                &Recruit { class: (count > 1).then_some(class), ..Recruit::default() },
                true,
            )?;
        }
        self.tape.log.close();
        self.tape.unattended = attended;
        Ok(())
    }

    fn given_or_rolled(
        &mut self,
        id: MarineId,
        name: &str,
        what: &str,
        given: Option<i32>,
        dice: Dice,
    ) -> Result<i32> {
        let value = match given {
            Some(value) => text::within(what, value, 0..=LARGEST)?,
            None => self.tape.roll(what.to_lowercase(), format!("{what} for {name}"), dice)?,
        };
        say!(self.tape, Roll, id, "{what} {value}");
        Ok(value)
    }

    /// Names must differ, since the command line finds a marine by name.
    pub(super) fn free_name(&self, id: MarineId, typed: &str) -> Result<String> {
        let name = text::name("The name", typed)?;
        if self
            .scene
            .marines
            .iter()
            .any(|other| other.id != id && text::same_name(&other.name, &name))
        {
            refuse!("There is already a marine called {name}.");
        }
        Ok(name)
    }

    /// Prefers words that nobody on the roster has, so that the table can tell marines apart.
    fn draw_name(&mut self, id: MarineId) -> Result<String> {
        let mut words = Vec::new();
        for (key, names) in
            [("given-name", &self.pack.given_names), ("family-name", &self.pack.family_names)]
        {
            let taken =
                |name: &String| self.scene.marines.iter().any(|marine| marine.name.contains(name));
            let fresh: Vec<String> = names.iter().filter(|name| !taken(name)).cloned().collect();
            words.extend(
                self.tape.draw(key, if fresh.is_empty() { names } else { &fresh }).cloned(),
            );
        }
        let name = words.join(" ");
        self.free_name(id, &name).or_else(|_| self.free_name(id, &format!("{name} {id}")))
    }

    pub(super) fn roll_background(&mut self, id: MarineId) -> Result<()> {
        let row = armory::roll_row(self.pack.table("backgrounds")?, self.tape)?;
        say!(self.tape, Roll, id, "{}’s background: {}.", self.scene.name(id)?, row.name);
        self.scene.marine_mut(id)?.background = row.name;
        Ok(())
    }

    /// Takes a class, or a rolled one, in place of any that the marine had.
    pub(super) fn take_class(&mut self, id: MarineId, class: Option<Class>) -> Result<()> {
        let name = self.scene.name(id)?;
        let class = match class {
            Some(class) => class,
            None => {
                Class::ALL[self.tape.die("class", format!("Class for {name}"), 4)? as usize - 1]
            }
        };
        let marine = self.scene.marine_mut(id)?;
        if marine.class == Some(class) {
            refuse!("{name} is already a {class}.");
        }
        marine.class = Some(class);
        marine.bfg = None;
        marine.talents.retain(|talent| talent.row.key == LEVEL_HP);
        let level = marine.level;
        say!(self.tape, Note, id, "{name} is a {class}.");
        self.tape.log.open();
        self.grow(id, level)?;
        self.tape.log.close();
        Ok(())
    }

    pub(super) fn set_level(&mut self, id: MarineId, level: Option<i32>) -> Result<()> {
        let marine = self.scene.marine(id)?;
        let level =
            text::within("The level", level.unwrap_or(marine.level + 1), 1..=HIGHEST_LEVEL)?;
        say!(self.tape, Milestone, id, "{} is now level {level}.", marine.name);
        self.tape.log.open();
        for reached in marine.level + 1..=level {
            self.level_hp(id, reached)?;
        }
        self.grow(id, level)?;
        self.tape.log.close();
        Ok(())
    }

    fn level_hp(&mut self, id: MarineId, level: i32) -> Result<()> {
        let talents = &self.scene.marine(id)?.talents;
        let hp = match self.rulings.level_hp {
            _ if talents
                .iter()
                .any(|talent| talent.row.key == LEVEL_HP && talent.level == level) =>
            {
                return Ok(());
            }
            LevelHp::None => return Ok(()),
            LevelHp::One => 1,
            LevelHp::Roll => self.tape.roll(LEVEL_HP, format!("Hp for level {level}"), HP_DICE)?,
        };
        say!(self.tape, Roll, id, "+{hp} hp for level {level}.");
        let row = Row { key: LEVEL_HP.into(), ..Row::default() };
        self.scene.marine_mut(id)?.talents.push(Talent { level, table: None, hp, row });
        Ok(())
    }

    /// Moves to a level, gaining whatever the class gives up to there that the marine never had.
    fn grow(&mut self, id: MarineId, level: i32) -> Result<()> {
        let marine = self.scene.marine_mut(id)?;
        let before = marine.true_max_hp();
        marine.level = level;
        if let Some(class) = marine.class {
            let info = self.pack.class(class)?;
            let features = info.features.iter().map(|feature| (feature.level, &feature.row));
            for (at, row) in [(0, &info.key_item)].into_iter().chain(features) {
                let talents = &self.scene.marine(id)?.talents;
                if at <= level
                    && !talents.iter().any(|had| had.table.is_none() && had.row.key == row.key)
                {
                    self.gain(id, at, row)?;
                }
            }
        }
        let marine = self.scene.marine_mut(id)?;
        if marine.status != Status::Dead {
            marine.hp += (marine.true_max_hp() - before).max(0);
        }
        self.scene.cap_hp();
        Ok(())
    }

    fn gain(&mut self, id: MarineId, level: i32, row: &Row) -> Result<()> {
        let name = self.scene.name(id)?;
        let mut hp = 0;
        for effect in &row.effects {
            match effect {
                Effect::Learn { table, chosen } => {
                    self.learn_one(id, level, self.pack.table(table)?, *chosen)?
                }
                Effect::GainHp(dice) => {
                    hp += self.tape.roll(&row.key, format!("{} for {name}", row.name), *dice)?
                }
                Effect::OwnOrdinance => self.design_bfg(id, None)?,
                _ => {}
            }
        }
        if hp > 0 {
            say!(self.tape, Roll, id, "{}: {hp} more hp.", row.name);
        } else if !row.text.is_empty() && level > 0 {
            say!(self.tape, Note, id, "Gains {}.", row.name);
        }
        self.scene.marine_mut(id)?.talents.push(Talent {
            level,
            table: None,
            hp,
            row: row.clone(),
        });
        Ok(())
    }

    fn learn_one(&mut self, id: MarineId, level: i32, table: &Table, chosen: bool) -> Result<()> {
        let marine = self.scene.marine(id)?;
        let knows =
            |key: &str| marine.talents.iter().any(|had| had.table.is_some() && had.row.key == key);
        let ready =
            |row: &Row| picked!(&row.effects, Effect::Needs(key) => key).all(|key| knows(key));
        let open: Vec<&Row> =
            table.rows.iter().filter(|row| !knows(&row.key) && ready(row)).collect();
        let prompt = format!("{} for {}", table.name, marine.name);
        let row = if chosen || !open.iter().any(|row| row.totals.is_some()) {
            let options = open.iter().map(|row| row.choice()).collect();
            open.get(self.tape.pick(&table.key, format!("{prompt}: which one?"), options)?).copied()
        } else {
            let mut rolled = None;
            // Bounded, since an edited table's die may never reach the rows that are left.
            for _ in 0..200 {
                let row = table.roll(self.tape, &table.key, &prompt)?;
                if !knows(&row.key) {
                    rolled = Some(row);
                    break;
                }
                self.tape.log.unsaid().iter_mut().for_each(|die| die.kept = false);
            }
            rolled
        };
        match row {
            Some(row) => self.learn(id, level, table, row)?,
            None => say!(self.tape, Warning, id, "{prompt}: there is nothing left to learn."),
        }
        Ok(())
    }

    pub(super) fn learn(
        &mut self,
        id: MarineId,
        level: i32,
        table: &Table,
        row: &Row,
    ) -> Result<()> {
        let marine = self.scene.marine_mut(id)?;
        if marine.learned(&table.key).any(|known| known.key == row.key) {
            refuse!("{} already has {}.", marine.name, row.name);
        }
        marine.talents.retain(|dormant| dormant.table.is_none() || dormant.row.key != row.key);
        marine.talents.push(Talent {
            level,
            table: Some(table.key.clone()),
            hp: 0,
            row: row.clone(),
        });
        say!(self.tape, Note, id, "{} learns {}.", marine.name, row.name);
        Ok(())
    }

    /// With no parts given, the player picks each one.
    pub(super) fn design_bfg(&mut self, id: MarineId, parts: Option<&Parts>) -> Result<()> {
        let name = self.scene.name(id)?;
        let mut pick = |part: Part| -> Result<Option<String>> {
            let table = self.pack.table(Grade::Ordinance.table(part))?;
            let what = format!("{part:?}").to_lowercase();
            let options =
                table.rows.iter().map(|row| row.choice().explained(super::view::part_text(row)));
            let place = self.tape.pick(
                format!("bfg.{what}"),
                format!("Which {what} does {name}’s BFG have?"),
                options.collect(),
            )?;
            Ok(table.rows.get(place).map(|row| row.key.clone()))
        };
        let parts = match parts {
            Some(parts) => parts.clone(),
            None => Parts {
                base: pick(Part::Base)?,
                ammunition: pick(Part::Ammunition)?,
                modifier: pick(Part::Modifier)?,
            },
        };
        let bfg = armory::make_weapon(self.pack, self.tape, Grade::Ordinance, &parts)?;
        say!(self.tape, Note, id, "{name}’s BFG: {}.", bfg.name());
        self.scene.marine_mut(id)?.bfg = Some(bfg);
        Ok(())
    }
}
