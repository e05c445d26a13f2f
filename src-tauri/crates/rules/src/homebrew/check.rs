//! What a GM's table must be, so that no rule can fail, overflow or run on for ever on it.

use std::collections::HashSet;

use super::purpose::Purpose;
use super::{default_table, forms};
use crate::Refusal;
use crate::content::effect::{
    Effect, Hindrance, HitEffect, HulkEffect, MonsterAbility, RowEffect, TalentEffect,
};
use crate::content::keys::{DISTURBANCES, MONSTERS};
use crate::content::pack::Pack;
use crate::content::table::{LARGEST_TOTAL, MOST_ROWS, Row, Table};
use crate::core::dice::Expression;
use crate::core::text;

/// The built-in tables are offered in lists, and printed whole.
pub(super) const MOST_ROWS_IN_PLAY: usize = 1_000;
/// Follow-ups in play go ten deep, so each further branch multiplies them many times over.
const MOST_CALLS: usize = 2;
const MOST_EFFECTS: usize = 20;

/// What is wrong, and where.
#[derive(Debug)]
pub(super) struct Fault {
    pub row: Option<usize>,
    pub field: &'static str,
    pub why: Refusal,
}

impl Fault {
    pub fn in_table(&self, table: &Table) -> Refusal {
        let row = self.row.and_then(|place| table.rows.get(place));
        match row.filter(|row| !row.name.is_empty()) {
            Some(row) => refusal!("{} in {}. {}", row.name, table.name, self.why),
            None => self.why.clone(),
        }
    }
}

type Wrong = (&'static str, Refusal);

fn field<T>(name: &'static str, result: Result<T, Refusal>) -> Result<(), Wrong> {
    result.map(drop).map_err(|why| (name, why))
}

/// Looks at one table by itself.
pub(super) fn table(table: &Table) -> Result<(), Fault> {
    let purpose = Purpose::of(&table.key);
    whole(table, purpose).map_err(|(field, why)| Fault { row: None, field, why })?;
    let mut keys = HashSet::new();
    for (place, each) in table.rows.iter().enumerate() {
        let fault = |(field, why)| Fault { row: Some(place), field, why };
        row(each, purpose).map_err(fault)?;
        if !keys.insert(&each.key) {
            return Err(fault(("key", refusal!("Another row has the key “{}”.", each.key))));
        }
    }
    Ok(())
}

fn whole(table: &Table, purpose: Purpose) -> Result<(), Wrong> {
    let name = &table.name;
    field("name", text::name("A table’s name", name))?;
    field("key", text::name("A table’s key", &table.key))?;
    field("text", text::note("A table’s description", &table.text))?;
    field("die", table.formula.as_deref().map(str::parse::<Expression>).transpose())?;
    let wrong = |field, why| Err((field, why));
    if table.rows.len() > MOST_ROWS {
        return wrong("rows", refusal!("{name} would have over 10,000 rows, which is the limit."));
    }
    let Some(default) = default_table(&table.key) else { return Ok(()) };
    if table.rows.len() > MOST_ROWS_IN_PLAY {
        return wrong(
            "rows",
            refusal!("{name} is used by the rules, and holds 1,000 rows at most."),
        );
    }
    if table.rows.iter().all(|row| row.totals.is_none()) {
        return wrong("rows", refusal!("The rules roll on {name}, so it must keep a row to roll."));
    }
    if table.die.count == 0 || !(1..=1_000).contains(&table.die.highest()) {
        return wrong("die", refusal!("{name} needs a die whose highest roll is from 1 to 1,000."));
    }
    // Modifiers pile up on these, and their odds are shown.
    let is_modified = ["encounter", "appearance", DISTURBANCES].contains(&table.key.as_str());
    if is_modified && (table.formula.is_some() || table.die.count > 1) {
        return wrong(
            "die",
            refusal!("The rules roll one die on {name}, such as {}.", default.die),
        );
    }
    let keys = |table: &Table| table.rows.iter().map(|r| r.key.clone()).collect::<HashSet<_>>();
    if purpose == Purpose::Fixed && keys(table) != keys(default) {
        let why =
            refusal!("ESCAPE! has a rule for each row of {name}. Change a row’s words or rolls.");
        return wrong("rows", why);
    }
    if purpose == Purpose::Fixed && table.notation() != default.notation() {
        return wrong("die", refusal!("ESCAPE! rolls {} on {name}.", default.die));
    }
    Ok(())
}

fn row(row: &Row, purpose: Purpose) -> Result<(), Wrong> {
    field("name", text::name("A row’s name", &row.name))?;
    field("key", text::name("A row’s key", &row.key))?;
    field("text", text::note("The description", &row.text))?;
    field("omen", text::note("The omen", row.omen.as_deref().unwrap_or_default()))?;
    if let Some([low, high]) = row.totals {
        let most = if purpose == Purpose::Own { LARGEST_TOTAL } else { 1_000 };
        field("totals", text::within("The lowest roll", low, -most..=most))?;
        field("totals", text::within("The highest roll", high, low..=most))?;
    }
    field("effects", effects(&row.effects, purpose))
}

fn effects(effects: &[Effect], purpose: Purpose) -> Result<(), Refusal> {
    if effects.len() > MOST_EFFECTS {
        refuse!("A row can have {MOST_EFFECTS} effects at most.");
    }
    let mut kinds = HashSet::new();
    for effect in effects {
        forms::check(effect)?;
        let may_repeat = matches!(
            effect,
            Effect::Row(RowEffect::RollOn(_))
                | Effect::Hindrance(Hindrance::FailsChecks(_))
                | Effect::Monster(MonsterAbility::Move(_))
        );
        if !may_repeat && !kinds.insert(forms::parts(effect).0) {
            refuse!("It has “{}” twice.", forms::FilledEffect::of(effect, purpose).1);
        }
    }
    let leads_on = |effect: &&Effect| {
        called(effect).is_some()
            || matches!(effect, Effect::Hulk(HulkEffect::Monster | HulkEffect::FriendlyMonster))
    };
    if effects.iter().filter(leads_on).count() > MOST_CALLS {
        refuse!("A row’s effects can lead to {MOST_CALLS} more tables at most.");
    }
    match purpose.needs() {
        Some(kind) if !effects.iter().any(|effect| forms::parts(effect).0 == kind) => {
            refuse!("Every row of this table needs the effect “{kind}”.")
        }
        _ => Ok(()),
    }
}

/// The key of the table that an effect rolls on.
pub(super) fn called(effect: &Effect) -> Option<&str> {
    match effect {
        Effect::Row(RowEffect::RollOn(table))
        | Effect::Hulk(HulkEffect::Deteriorates(table))
        | Effect::Hit(HitEffect::Payload(table)) => Some(table),
        Effect::Monster(MonsterAbility::Move(it)) => it.table.as_deref(),
        _ => None,
    }
}

/// The table and the key of the row that an effect names. `own` is the table that it is in.
pub(super) fn named<'a>(effect: &'a Effect, own: &'a str) -> Option<(&'a str, &'a str)> {
    match effect {
        Effect::Monster(MonsterAbility::Summons { monster, .. })
        | Effect::Row(RowEffect::Named(monster)) => Some((MONSTERS, monster)),
        Effect::Monster(MonsterAbility::Move(it)) => Some((MONSTERS, it.summons.as_deref()?)),
        Effect::Talent(TalentEffect::SkullWeapon(base)) => Some(("basic-bases", base)),
        Effect::Row(RowEffect::Needs(earlier)) => Some((own, earlier)),
        _ => None,
    }
}

/// Looks at what a table's effects lead to.
pub(super) fn links(table: &Table, pack: &Pack) -> Result<(), Fault> {
    for (place, row) in table.rows.iter().enumerate() {
        let fault = |why| Fault { row: Some(place), field: "effects", why };
        for effect in &row.effects {
            if let Some(key) = called(effect).filter(|key| pack.keyed(key).is_none()) {
                return Err(fault(refusal!("It rolls on “{key}”, and there is no such table.")));
            }
            let Some((home, key)) = named(effect, &table.key) else { continue };
            if !pack.keyed(home).is_some_and(|home| home.rows.iter().any(|row| row.key == key)) {
                return Err(fault(refusal!("It names “{key}”, and {home} has no such row.")));
            }
        }
    }
    Ok(())
}
