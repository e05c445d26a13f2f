//! A Slayer’s own Ordinance.

use std::sync::Arc;

use crate::Result;
use crate::bugs::scene::Marine;
use crate::bugs::weapon::{Grade, Part, Parts, make_weapon};
use crate::content::pack::Pack;
use crate::core::tape::Tape;

impl Marine {
    /// With no parts given, the player picks each one.
    pub(super) fn design_bfg(
        &mut self,
        pack: &Pack,
        tape: &mut Tape,
        parts: Option<&Parts>,
    ) -> Result<()> {
        let name = self.name.clone();
        let mut pick = |part: Part| -> Result<Option<String>> {
            let table = pack.table(Grade::Ordinance.table(part))?;
            let what = format!("{part:?}").to_lowercase();
            let options = table.rows.iter().map(|row| row.choice().explained(row.summary()));
            let place = tape.pick(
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
        let bfg = make_weapon(pack, tape, Grade::Ordinance, &parts)?;
        say!(tape, Note, self.id, "{name}’s BFG: {}.", bfg.name());
        self.bfg = Some(bfg.into());
        Ok(())
    }

    pub(super) fn owns_bfg(&self) -> Result<()> {
        if self.bfg.is_none() {
            refuse!("{} has no BFG: only a Slayer does.", self.name);
        }
        Ok(())
    }

    pub(super) fn refit_bfg(
        &mut self,
        pack: &Pack,
        tape: &mut Tape,
        part: Part,
        name: Option<&str>,
    ) -> Result<()> {
        self.owns_bfg()?;
        if let Some(bfg) = self.bfg.as_mut().map(Arc::make_mut) {
            bfg.refit(pack, tape, part, name)?;
            say!(tape, Note, self.id, "{}’s BFG: {}.", self.name, bfg.name());
        }
        Ok(())
    }
}
