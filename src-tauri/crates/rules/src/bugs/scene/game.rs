//! What the rules work with. Each feature adds its own methods.

use super::Scene;
use crate::Result;
use crate::content::pack::Pack;
use crate::content::rulings::Rulings;
use crate::core::tape::Tape;

/// Everything that one command works with.
pub struct Game<'a> {
    pub pack: &'a Pack,
    pub rulings: &'a Rulings,
    pub scene: &'a mut Scene,
    pub tape: &'a mut Tape,
}

impl Game<'_> {
    /// Writes what `work` says beneath the latest line.
    pub(crate) fn beneath<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.tape.log.open();
        let value = work(self)?;
        self.tape.log.close();
        Ok(value)
    }
}
