//! The GM’s own rulings: calling for a check, and what follows from failing it.

use std::collections::BTreeSet;

use crate::Result;
use crate::bugs::marine::able::Doing;
use crate::bugs::marine::check::Check;
use crate::bugs::marine::harm::Hit;
use crate::bugs::scene::{Call, Event, Failure, Game};
use crate::content::effect::{Effect, Hindrance};
use crate::content::hulk::Lasts;
use crate::content::table::Row;
use crate::core::dice::Dice;
use crate::core::id::MarineId;
use crate::core::text::{self, LARGEST};

/// How many calls are kept to be made again.
const CALLS_KEPT: usize = 3;

impl Lasts {
    pub(super) fn checked(self) -> Result<Self> {
        if let Self::Rounds(count) | Self::Turns(count) = self {
            text::within("How long it lasts", count, 1..=LARGEST)?;
        }
        Ok(self)
    }
}

impl Game<'_> {
    pub(super) fn call_check(&mut self, marine: Option<MarineId>, check: Check) -> Result<()> {
        if let Some(id) = marine {
            self.scene.diver(id)?;
            self.check(id, check)?;
            return self.beneath(|game| game.attempt(id, Doing::React)).map(drop);
        }
        let squad = self.scene.survivor_ids();
        self.call_on(&squad, &format!("The squad checks {}", check.stat), check, |_, _| Ok(()))
    }

    pub(super) fn check_or(&mut self, call: &Call) -> Result<()> {
        let mut marines = call.marines.clone().unwrap_or_else(|| self.scene.survivor_ids());
        let mut seen = BTreeSet::new();
        marines.retain(|&id| seen.insert(id));
        let names = marines
            .iter()
            .map(|&id| Ok(self.scene.diver(id)?.name.clone()))
            .collect::<Result<Vec<_>>>()?;
        let who = match (&call.marines, names.len()) {
            (_, 0) => refuse!("Nobody is there to make the check."),
            (None, _) => "The squad".into(),
            _ => text::list(names),
        };
        let mut call = call.clone();
        if let Failure::Condition { name, lasts, .. } = &mut call.failure {
            (*name, *lasts) = (text::name("The condition's name", name)?, lasts.checked()?);
        }
        self.call_on(
            &marines,
            &format!("{who}, {call}"),
            Check::save(call.stat, ""),
            |game, id| game.beneath(|game| game.suffer_failure(id, &call)),
        )?;
        let calls = &mut self.scene.play_mut()?.calls;
        // One that is made again keeps its place, and so its key.
        if !calls.contains(&call) {
            calls.insert(0, call);
            calls.truncate(CALLS_KEPT);
        }
        Ok(())
    }

    fn call_on(
        &mut self,
        marines: &[MarineId],
        headline: &str,
        check: Check,
        on_failure: impl FnMut(&mut Self, MarineId) -> Result<()>,
    ) -> Result<()> {
        say!(self.tape, Note, "{headline}.");
        let passed = self.beneath(|game| {
            marines.iter().try_for_each(|&id| game.attempt(id, Doing::React).map(drop))?;
            game.check_each(marines, check, on_failure)
        })?;
        self.tape.log.reword(format!("{headline}: {passed} of {} passed.", marines.len()));
        Ok(())
    }

    fn suffer_failure(&mut self, id: MarineId, call: &Call) -> Result<()> {
        match call.failure {
            Failure::Damage { dice } => self.roll_damage(id, dice, Hit::Blow, "the failed check"),
            Failure::StatDamage { dice, stat } => {
                let stat = stat.unwrap_or(call.stat);
                let amount = self.tape.roll(
                    format!("drain.{id}"),
                    format!("{stat} that {} loses", self.scene.name(id)?),
                    dice,
                )?;
                self.drain(id, stat, amount.max(0), "")
            }
            Failure::Condition { ref name, lasts, cannot_act } => {
                self.impose(id, name, lasts, cannot_act == Some(true), None)
            }
            Failure::Injury {} => self.roll_injury(id),
        }
    }

    /// Gives a marine a condition of the GM’s own making.
    pub(super) fn impose(
        &mut self,
        id: MarineId,
        name: &str,
        lasts: Lasts,
        cannot_act: bool,
        damage: Option<Dice>,
    ) -> Result<()> {
        let effects = cannot_act
            .then_some(Hindrance::CannotAct)
            .into_iter()
            .chain(damage.map(Hindrance::DamageEachRound));
        let row = Row::made_up(
            text::name("The condition's name", name)?,
            String::new(),
            effects.map(Effect::from).collect(),
        );
        tell!(
            self.tape,
            id,
            Event::ConditionGained { condition: row.name.clone() },
            "{}: {}, for {lasts}.",
            self.scene.diver(id)?.name,
            row.name
        );
        self.afflict(id, row, lasts.checked()?)
    }
}
