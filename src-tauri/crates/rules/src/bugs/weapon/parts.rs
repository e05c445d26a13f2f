//! Making a weapon, part by part.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Grade, Part, Weapon};
use crate::content::effect::{HitEffect, HulkEffect};
use crate::content::pack::Pack;
use crate::content::table::{DEEPEST_FOLLOW_UP, Row, Table};
use crate::core::tape::Tape;
use crate::core::text;
use crate::{Refusal, Result};

/// Parts picked by name. A part left out is rolled.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct Parts {
    pub base: Option<String>,
    pub ammunition: Option<String>,
    pub modifier: Option<String>,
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
        weapon.refit(pack, tape, part, name.as_deref())?;
    }
    Ok(weapon)
}

/// Follows rows that say to roll again. Nothing that a row would do to the squad happens here.
pub(crate) fn load_payload(table: &Table, tape: &mut Tape, payload: &mut Vec<Row>) -> Result<()> {
    let mut rolls = 1;
    for _ in 0..DEEPEST_FOLLOW_UP {
        let row = table.roll_row(tape)?;
        let again = row.follow_ups().filter(|&key| key == table.key).count();
        rolls += again;
        let idle = again + usize::from(row.has(HulkEffect::Uncontainable));
        if again == 0 || row.effects.len() > idle {
            payload.push(row);
        }
        rolls -= 1;
        if rolls == 0 {
            break;
        }
    }
    Ok(())
}

impl Weapon {
    /// Puts in the named part, or a rolled one.
    pub fn refit(
        &mut self,
        pack: &Pack,
        tape: &mut Tape,
        part: Part,
        name: Option<&str>,
    ) -> Result<()> {
        let table = pack.table(self.grade.table(part))?;
        let row = match name {
            Some(name) => table.row(name)?.clone(),
            None => table.roll_row(tape)?,
        };
        let carries =
            |row: &Row| row.effects_of().any(|effect| matches!(effect, HitEffect::Payload(_)));
        let reloads = carries(&row) || self.part(part).is_some_and(carries);
        match part {
            Part::Base => self.base = row,
            Part::Ammunition => self.ammunition = Some(row),
            Part::Modifier => self.modifier = Some(row),
        }
        if reloads {
            let mut payload = Vec::new();
            for table in picked!(self.effects(), HitEffect::Payload(table) => table) {
                load_payload(pack.table(table)?, tape, &mut payload)?;
            }
            self.payload = payload;
        }
        Ok(())
    }
}
