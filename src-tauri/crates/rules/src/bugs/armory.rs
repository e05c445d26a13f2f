//! Making gear: weapons part by part, equipment, and the list that a dive begins with.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::EQUIPMENT;
use super::item::Gear;
use super::weapon::{Grade, Part, Weapon};
use crate::effect::Effect;
use crate::pack::Pack;
use crate::table::{DEEPEST_FOLLOW_UP, Row, Table};
use crate::tape::Tape;
use crate::{Refusal, Result, text};

pub const LARGEST_SQUAD: i32 = 20;

/// Parts picked by name. A part left out is rolled.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct Parts {
    pub base: Option<String>,
    pub ammunition: Option<String>,
    pub modifier: Option<String>,
}

/// One Ordinance, two weapons and three pieces of equipment for each marine.
pub fn roll(pack: &Pack, tape: &mut Tape, marines: i32) -> Result<Vec<Gear>> {
    text::within("The number of marines", marines, 1..=LARGEST_SQUAD)?;
    let mut list = Vec::new();
    for (grade, each) in [(Grade::Ordinance, 1), (Grade::Basic, 2)] {
        for _ in 0..marines * each {
            let weapon = make_weapon(pack, tape, grade, &Parts::default())?;
            say!(tape, Roll, "{}", weapon.name());
            list.push(Gear::Weapon(weapon.into()));
        }
    }
    for _ in 0..marines * 3 {
        let row = roll_row(pack.table(EQUIPMENT)?, tape)?;
        say!(tape, Roll, "{}", row.name);
        list.push(Gear::Equipment(row));
    }
    Ok(list)
}

/// The base says whether a weapon is basic or Ordinance.
pub fn grade_of(pack: &Pack, base: &str) -> Result<Grade, Refusal> {
    let mut bases = Vec::new();
    for grade in [Grade::Basic, Grade::Ordinance] {
        bases.extend(pack.table(grade.table(Part::Base))?.rows.iter().map(|row| (grade, row)));
    }
    Ok(text::find("weapon base", base, bases, |(_, row)| vec![&row.name, &row.key])?.0)
}

pub fn make_weapon(pack: &Pack, tape: &mut Tape, grade: Grade, parts: &Parts) -> Result<Weapon> {
    let mut weapon = Weapon::plain(grade, Row::default());
    for (part, name) in Part::ALL.into_iter().zip([&parts.base, &parts.ammunition, &parts.modifier])
    {
        refit(pack, tape, &mut weapon, part, name.as_deref())?;
    }
    Ok(weapon)
}

/// Puts in the named part, or a rolled one.
pub fn refit(
    pack: &Pack,
    tape: &mut Tape,
    weapon: &mut Weapon,
    part: Part,
    name: Option<&str>,
) -> Result<()> {
    let table = pack.table(weapon.grade.table(part))?;
    let row = match name {
        Some(name) => table.row(name)?.clone(),
        None => roll_row(table, tape)?,
    };
    match part {
        Part::Base => weapon.base = row,
        Part::Modifier => weapon.modifier = Some(row),
        Part::Ammunition => {
            weapon.payload.clear();
            for table in picked!(&row.effects, Effect::Payload(table) => table) {
                load_payload(pack.table(table)?, tape, &mut weapon.payload)?;
            }
            weapon.ammunition = Some(row);
        }
    }
    Ok(())
}

pub(super) fn roll_row(table: &Table, tape: &mut Tape) -> Result<Row> {
    table.roll(tape, &table.key, &table.name).cloned()
}

/// Follows rows that say to roll again. Nothing that a row would do to the squad happens here.
pub(super) fn load_payload(table: &Table, tape: &mut Tape, payload: &mut Vec<Row>) -> Result<()> {
    let mut rolls = 1;
    for _ in 0..DEEPEST_FOLLOW_UP {
        let row = roll_row(table, tape)?;
        let again = row.follow_ups().filter(|&key| key == table.key).count();
        rolls += again;
        if again == 0 || row.has(&Effect::Monster) {
            payload.push(row);
        }
        rolls -= 1;
        if rolls == 0 {
            break;
        }
    }
    Ok(())
}
