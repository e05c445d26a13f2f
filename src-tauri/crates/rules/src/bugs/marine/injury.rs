//! Injuries: rolling them, bearing them for another, and treating them.

use crate::Result;
use crate::bugs::marine::able::Doing;
use crate::bugs::scene::{Event, Game, Marine, Stats};
use crate::content::effect::InjuryEffect;
use crate::content::keys::INJURIES;
use crate::content::rulings::WalkItOff;
use crate::content::table::{Row, Table};
use crate::core::id::MarineId;
use crate::core::tape::{Choice, Tape};
use crate::core::text;

/// The totals on the injury table that would kill this marine.
pub fn fatal_faces(table: &Table, marine: &Marine) -> Vec<i32> {
    let fatal = table.rows.iter().filter(|row| marine.has_injury(row));
    fatal.filter_map(|row| row.totals).flat_map(|[low, high]| low..=high).collect()
}

/// "A 3 or 8 would kill."
pub fn stakes(table: &Table, marine: &Marine) -> String {
    match &fatal_faces(table, marine)[..] {
        [] => "No roll would kill.".into(),
        faces => format!("A roll of {} would kill.", text::list(faces).replace(" and ", " or ")),
    }
}

impl Game<'_> {
    pub(crate) fn roll_injury(&mut self, id: MarineId) -> Result<()> {
        let table = self.pack.table(INJURIES)?;
        let bearer = self.offer_burden(id, table)?;
        let marine = self.scene.marine(bearer)?;
        let prompt = std::fmt::from_fn(|f| {
            write!(f, "Injury for {}. {}", marine.name, stakes(table, marine))
        });
        let row =
            self.tape.for_player(|tape| table.roll(tape, format_args!("injury.{id}"), prompt))?;
        self.take_injury(bearer, row)
    }

    /// Asked before the die is rolled. Gives whoever takes the injury.
    fn offer_burden(&mut self, id: MarineId, table: &Table) -> Result<MarineId> {
        let victim = self.scene.living(id)?;
        let able = |ally: &&Marine| {
            ally.id != id
                && ally.powers().bears_burden
                && self.scene.obstacles(ally, Doing::React).is_empty()
        };
        let witnesses = self.scene.survivors().filter(able).filter(|_| self.scene.is_aboard(id));
        let bearers: Vec<&Marine> = [victim].into_iter().chain(witnesses).collect();
        if bearers.len() == 1 {
            return Ok(id);
        }
        let options = bearers.iter().map(|marine| {
            let value = if marine.id == id { "no".into() } else { marine.id.to_string() };
            Choice::new(value, format!("{} takes it", marine.name)).explained(stakes(table, marine))
        });
        let prompt =
            format!("{} must roll an injury. Does a Battle Witness bear it instead?", victim.name);
        let bearer =
            bearers[self.tape.offer(format!("burden.{id}"), &prompt, options.collect())?];
        if bearer.id != id {
            tell!(
                self.tape,
                bearer.id,
                Event::BurdenBorne { victim: id },
                "{} bears {}’s burden.",
                bearer.name,
                victim.name
            );
        }
        Ok(bearer.id)
    }

    pub(crate) fn take_injury(&mut self, id: MarineId, row: &Row) -> Result<()> {
        let marine = self.scene.living(id)?;
        let name = marine.name.clone();
        let (mut harmless, mut destroys) = (false, false);
        for effect in row.effects_of() {
            match effect {
                InjuryEffect::Harmless => {
                    harmless = self.rulings.walk_it_off == WalkItOff::Harmless
                }
                InjuryEffect::DestroysHeldItem => destroys = true,
            }
        }
        if harmless {
            tell!(
                self.tape,
                id,
                Event::InjuryShrugged { injury: row.name.clone() },
                "Injury for {name}: {}",
                row.in_full()
            );
        } else if marine.has_injury(row) {
            tell!(
                self.tape,
                id,
                Event::InjuryTaken { name: name.clone(), injury: row.name.clone(), again: true },
                "Injury for {name}: {} again.",
                row.name
            );
            return self.die(id, &format!("{}, twice", row.name));
        } else {
            tell!(
                self.tape,
                id,
                Event::InjuryTaken { name: name.clone(), injury: row.name.clone(), again: false },
                "Injury for {name}: {}",
                row.in_full()
            );
            self.scene.marine_mut(id)?.injuries.push(row.clone());
            self.scene.cap_hp();
        }
        if destroys { self.destroy_held_item(id) } else { Ok(()) }
    }

    fn destroy_held_item(&mut self, id: MarineId) -> Result<()> {
        let held: Vec<_> = self.scene.carried(id).map(|item| (item.id, item.name())).collect();
        let mut options: Vec<Choice> =
            held.iter().map(|(item, name)| Choice::new(item, name)).collect();
        if !self.tape.unattended {
            options.push(Choice::new("nothing", "Nothing: the hand was empty"));
        }
        let prompt = format!("What was {} holding in that hand?", self.scene.name(id)?);
        if let Some((lost, name)) =
            held.get(self.tape.pick(format!("held.{id}"), &prompt, options)?)
        {
            self.scene.items.retain(|item| item.id != *lost);
            tell!(
                self.tape,
                id,
                Event::ItemDestroyed { item: *lost, name: name.clone() },
                "The {} is destroyed.",
                text::noun(name)
            );
        }
        Ok(())
    }
}

impl Marine {
    /// Treats one injury, or with none named all injuries and stat damage.
    pub(crate) fn treat(&mut self, tape: &mut Tape, injury: Option<&str>) -> Result<()> {
        let mut cured = Vec::new();
        if let Some(name) = injury {
            let rows = self.injuries.iter().enumerate();
            let what = format!("injury of {}’s", self.name);
            let (place, _) = text::find(&what, name, rows, |(_, row)| vec![&row.name, &row.key])?;
            cured.push(self.injuries.remove(place).name);
        } else {
            cured.extend(self.injuries.drain(..).map(|row| row.name));
            if std::mem::take(&mut self.stat_damage) != Stats::default() {
                cured.push("stat damage".into());
            }
        }
        if cured.is_empty() {
            refuse!("{} has nothing to treat.", self.name);
        }
        tell!(
            tape,
            self.id,
            Event::MarineTreated { cured: cured.clone() },
            "{} is treated for {}.",
            self.name,
            text::list(cured)
        );
        Ok(())
    }
}
