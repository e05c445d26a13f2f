//! What a class gives at each level.

use super::recruit::HP_DICE;
use crate::Result;
use crate::bugs::scene::{Event, Marine, Status, Talent};
use crate::content::class::Class;
use crate::content::effect::{GainEffect, RowEffect};
use crate::content::pack::Pack;
use crate::content::rulings::{LevelHp, Rulings};
use crate::content::table::{Row, Table};
use crate::core::tape::Tape;
use crate::core::text;

const HIGHEST_LEVEL: i32 = 20;

/// Marks the hp that a campaign's setting gives for a level.
const LEVEL_HP: &str = "level-hp";

impl Marine {
    /// Takes a class, or a rolled one, in place of any that the marine had.
    pub(super) fn take_class(
        &mut self,
        pack: &Pack,
        tape: &mut Tape,
        class: Option<Class>,
    ) -> Result<()> {
        let name = self.name.clone();
        let class = match class {
            Some(class) => class,
            None => {
                let face =
                    tape.for_player(|tape| tape.die("class", format!("Class for {name}"), 4))?;
                Class::ALL[face as usize - 1]
            }
        };
        if self.class == Some(class) {
            refuse!("{name} is already a {class}.");
        }
        self.class = Some(class);
        self.bfg = None;
        self.talents_mut().retain(|talent| talent.row.key == LEVEL_HP);
        let level = self.level;
        say!(tape, Note, self.id, "{name} is a {class}.");
        tape.log.open();
        self.grow(pack, tape, level)?;
        tape.log.close();
        Ok(())
    }

    pub(super) fn set_level(
        &mut self,
        pack: &Pack,
        rulings: &Rulings,
        tape: &mut Tape,
        level: Option<i32>,
    ) -> Result<()> {
        let level = text::within("The level", level.unwrap_or(self.level + 1), 1..=HIGHEST_LEVEL)?;
        tell!(tape, self.id, Event::LevelReached { level }, "{} is now level {level}.", self.name);
        tape.log.open();
        self.levels_due = (self.levels_due - (level - self.level).max(0)).max(0);
        for reached in self.level + 1..=level {
            tape.for_player(|tape| self.level_hp(rulings, tape, reached))?;
        }
        self.grow(pack, tape, level)?;
        tape.log.close();
        Ok(())
    }

    fn level_hp(&mut self, rulings: &Rulings, tape: &mut Tape, level: i32) -> Result<()> {
        let talents = &self.talents;
        let hp = match rulings.level_hp {
            _ if talents
                .iter()
                .any(|talent| talent.row.key == LEVEL_HP && talent.level == level) =>
            {
                return Ok(());
            }
            LevelHp::None => return Ok(()),
            LevelHp::One => 1,
            LevelHp::Roll => tape.roll(LEVEL_HP, format!("Hp for level {level}"), HP_DICE)?,
        };
        say!(tape, Roll, self.id, "+{hp} hp for level {level}.");
        let row = Row { key: LEVEL_HP.into(), ..Row::default() };
        self.talents_mut().push(Talent { level, table: None, hp, row });
        Ok(())
    }

    /// Moves to a level, gaining whatever the class gives up to there that the marine never had.
    fn grow(&mut self, pack: &Pack, tape: &mut Tape, level: i32) -> Result<()> {
        let before = self.true_max_hp();
        self.level = level;
        if let Some(class) = self.class {
            let info = pack.class(class)?;
            let features = info.features.iter().map(|feature| (feature.level, &feature.row));
            for (at, row) in [(0, &info.key_item)].into_iter().chain(features) {
                let talents = &self.talents;
                if at <= level
                    && !talents.iter().any(|had| had.table.is_none() && had.row.key == row.key)
                {
                    tape.for_player(|tape| self.gain(pack, tape, at, row))?;
                }
            }
        }
        if self.status != Status::Dead {
            self.hp += (self.true_max_hp() - before).max(0);
        }
        Ok(())
    }

    fn gain(&mut self, pack: &Pack, tape: &mut Tape, level: i32, row: &Row) -> Result<()> {
        let name = self.name.clone();
        let mut hp = 0;
        for effect in row.effects_of() {
            match effect {
                GainEffect::Learn { table, chosen } => {
                    self.learn_one(tape, level, pack.table(table)?, *chosen)?
                }
                GainEffect::GainHp(dice) => {
                    hp += tape.roll(&row.key, format!("{} for {name}", row.name), *dice)?
                }
                GainEffect::OwnOrdinance => self.design_bfg(pack, tape, None)?,
            }
        }
        if hp > 0 {
            say!(tape, Roll, self.id, "{}: {hp} more hp.", row.name);
        } else if !row.text.is_empty() && level > 0 {
            say!(tape, Note, self.id, "Gains {}.", row.name);
        }
        self.talents_mut().push(Talent { level, table: None, hp, row: row.clone() });
        Ok(())
    }

    fn learn_one(
        &mut self,
        tape: &mut Tape,
        level: i32,
        table: &Table,
        chosen: bool,
    ) -> Result<()> {
        let knows =
            |key: &str| self.talents.iter().any(|had| had.table.is_some() && had.row.key == key);
        let ready = |row: &Row| {
            picked!(row.effects_of(), RowEffect::Needs(key) => key).all(|key| knows(key))
        };
        let open: Vec<&Row> =
            table.rows.iter().filter(|row| !knows(&row.key) && ready(row)).collect();
        let prompt = format!("{} for {}", table.name, self.name);
        let row = if chosen || !open.iter().any(|row| row.totals.is_some()) {
            let options = open.iter().map(|row| row.choice()).collect();
            open.get(tape.pick(&table.key, format!("{prompt}: which one?"), options)?).copied()
        } else {
            let mut rolled = None;
            // Bounded, since an edited table's die may never reach the rows that are left.
            for _ in 0..200 {
                let row = table.roll(tape, &table.key, &prompt)?;
                if !knows(&row.key) {
                    rolled = Some(row);
                    break;
                }
                tape.log.unsaid().iter_mut().for_each(|die| die.kept = false);
            }
            rolled
        };
        match row {
            Some(row) => self.learn(tape, level, table, row)?,
            None => {
                warn!(tape, self.id, NothingToLearn, "{prompt}: there is nothing left to learn.")
            }
        }
        Ok(())
    }

    pub(super) fn learn(
        &mut self,
        tape: &mut Tape,
        level: i32,
        table: &Table,
        row: &Row,
    ) -> Result<()> {
        if self.learned(&table.key).any(|known| known.key == row.key) {
            refuse!("{} already has {}.", self.name, row.name);
        }
        self.talents_mut().retain(|dormant| dormant.table.is_none() || dormant.row.key != row.key);
        self.talents_mut().push(Talent {
            level,
            table: Some(table.key.clone()),
            hp: 0,
            row: row.clone(),
        });
        tell!(
            tape,
            self.id,
            Event::TalentLearned { talent: row.name.clone() },
            "{} learns {}.",
            self.name,
            row.name
        );
        Ok(())
    }

    pub(super) fn forget(&mut self, tape: &mut Tape, name: &str) -> Result<()> {
        let learned = self.talents.iter().enumerate().filter(|(_, talent)| talent.table.is_some());
        let (place, _) = text::find("song, ability or upgrade", name, learned, |(_, talent)| {
            vec![&talent.row.name, &talent.row.key]
        })?;
        let talent = self.talents_mut().remove(place);
        say!(tape, Note, self.id, "{} gives up {}.", self.name, talent.row.name);
        Ok(())
    }
}
