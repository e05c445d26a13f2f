//! Psychic Disturbances, which anyone may suffer.

use super::happening::Occasion;
use crate::Result;
use crate::bugs::scene::{Event, Game, Modifier, Scene};
use crate::content::keys::DISTURBANCES;
use crate::content::table::Row;
use crate::core::id::MarineId;
use crate::core::tape::Choice;
use crate::core::tape::Tape;

impl Scene {
    /// What is added to any disturbance that this marine rolls.
    pub fn disturbance_plus(&self, id: MarineId) -> i32 {
        self.standing(id)
            .iter()
            .flat_map(|standing| &standing.modifiers)
            .map(|modifier| modifier.amount)
            .sum()
    }
}

impl Game<'_> {
    /// With `uses`, the marine rolls it and adds those and their own modifiers. With None it is a monster's bare roll.
    pub(crate) fn disturb(&mut self, id: MarineId, uses: Option<i32>) -> Result<()> {
        let (table, marine) = (self.pack.table(DISTURBANCES)?, self.scene.marine(id)?);
        if !marine.is_active() {
            return Ok(());
        }
        let plus = uses.map_or(0, |uses| uses + self.scene.disturbance_plus(id));
        let prompt = format!("Psychic Disturbance for {}", marine.name);
        let mut totals = Vec::new();
        for _ in 0..=u8::from(uses.is_some() && marine.powers().attuned) {
            let roll =
                |tape: &mut Tape| tape.roll(format_args!("disturbance.{id}"), &prompt, table.die);
            totals.push(
                if uses.is_some() { self.tape.for_player(roll) } else { roll(self.tape) }? + plus,
            );
        }
        let mut rows = totals
            .iter()
            .map(|&total| Ok((total, table.row_at(total)?)))
            .collect::<Result<Vec<_>>>()?;
        rows.dedup_by_key(|(_, row)| row.key.clone());
        let options: Vec<Choice> = rows.iter().map(|(_, row)| row.choice()).collect();
        let kept = self.tape.pick(
            format!("attuned.{id}"),
            format!("{} is Attuned. Which disturbance?", marine.name),
            options,
        )?;
        let rolled =
            self.tape.log.unsaid().iter_mut().filter(|die| die.key.contains("disturbance."));
        if let Some(other) = rolled.rev().nth(kept).filter(|_| totals.len() > 1) {
            other.kept = false;
        }
        let (total, row) = rows[kept];
        self.suffer(id, row, Some(total), plus)
    }

    pub(crate) fn suffer(
        &mut self,
        id: MarineId,
        row: &Row,
        total: Option<i32>,
        plus: i32,
    ) -> Result<()> {
        let rolled = match (total, plus) {
            (None, _) => String::new(),
            (Some(total), 0) => format!(" {total}"),
            (Some(total), _) => format!(" {total} (with {plus:+})"),
        };
        tell!(
            self.tape,
            id,
            Event::DisturbanceSuffered { disturbance: row.name.clone(), total, plus },
            "Disturbance{rolled} for {}: {}",
            self.scene.name(id)?,
            row.in_full()
        );
        self.beneath(|game| game.apply_all(row, Occasion { victim: Some(id), ..Occasion::SUDDEN }))
    }

    pub(crate) fn modify_disturbances(
        &mut self,
        id: MarineId,
        amount: i32,
        source: &str,
    ) -> Result<()> {
        let modifier = Modifier {
            id: self.scene.play_mut()?.new_id(),
            die: None,
            amount,
            source: source.into(),
        };
        self.scene.standing_mut(id)?.modifiers.push(modifier);
        Ok(())
    }
}
