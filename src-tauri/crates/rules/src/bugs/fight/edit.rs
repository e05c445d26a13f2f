//! Changing the enemy by hand.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Result;
use crate::bugs::scene::{Enemy, Game, Marks, Presence, Target};
use crate::content::stat_block::Traits;
use crate::core::dice::Dice;
use crate::core::text::{self, LARGEST};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct EnemyEdit {
    pub enemy: u32,
    /// Naming an enemy makes it a named one.
    pub name: Option<String>,
    pub hp: Option<i32>,
    pub damage: Option<Dice>,
    pub presence: Option<Presence>,
    /// Lets go of the victim that it holds.
    pub releases: Option<bool>,
}

impl Game<'_> {
    pub(super) fn mark(
        &mut self,
        target: Target,
        traits: Option<Traits>,
        marks: Option<Marks>,
    ) -> Result<()> {
        let before = match target {
            Target::Enemy(id) => Some(self.scene.fight()?.enemy(id)?.clone()),
            _ => None,
        };
        let (old_marks, old_traits) = self.scene.marks_mut(target)?;
        (*old_marks, *old_traits) =
            (marks.unwrap_or(*old_marks), traits.unwrap_or(*old_traits).checked()?);
        text::within("The tags", old_marks.tags, 0..=LARGEST)?;
        let words = [old_traits.words(), old_marks.words()].concat();
        let words =
            if words.is_empty() { "unmarked".into() } else { text::list(words).to_lowercase() };
        say!(self.tape, Note, "The GM marks {}: {words}.", self.scene.name_of(target)?);
        before.map_or(Ok(()), |before| self.recount_slain(&before))
    }

    /// Keeps the named enemies that earn Renown in step with an edit to a dead one.
    fn recount_slain(&mut self, before: &Enemy) -> Result<()> {
        let counted = |enemy: &Enemy| {
            (enemy.presence == Presence::Dead && enemy.traits.named).then(|| enemy.name.clone())
        };
        let (old, new) = (counted(before), counted(self.scene.fight()?.enemy(before.id)?));
        match (&old, &new) {
            (Some(name), None) => say!(self.tape, Renown, "{name} no longer earns Renown."),
            (None, Some(name)) => {
                say!(self.tape, Renown, "{name} now earns Renown at the debrief.")
            }
            _ => {}
        }
        let slain = &mut self.scene.play_mut()?.named_slain;
        slain.iter().rposition(|name| Some(name) == old.as_ref()).map(|place| slain.remove(place));
        slain.extend(new);
        Ok(())
    }

    pub(super) fn edit_enemy(&mut self, edit: &EnemyEdit) -> Result<()> {
        let enemy = self.scene.fight_mut()?.enemy_mut(edit.enemy)?;
        let old = enemy.clone();
        if let Some(name) = &edit.name {
            (enemy.name, enemy.traits.named) = (text::name("The enemy's name", name)?, true);
            enemy.pack.clear();
        }
        enemy.damage = edit.damage.or(enemy.damage);
        enemy.holds = enemy.holds.filter(|_| edit.releases != Some(true));
        enemy.hp = text::within("Hp", edit.hp.unwrap_or(enemy.hp), 0..=LARGEST)?;
        let presence = match edit.presence {
            Some(presence) => presence,
            None if enemy.hp == 0 => Presence::Dead,
            None if old.presence == Presence::Dead => Presence::Fighting,
            None => old.presence,
        };
        enemy.hp = if presence == Presence::Dead { 0 } else { enemy.hp.max(1) };
        enemy.max_hp = enemy.max_hp.max(enemy.hp);
        enemy.set_presence(presence);

        let renamed =
            if enemy.name == old.name { String::new() } else { format!("now {}, ", enemy.name) };
        let state = format!("{presence:?}").to_lowercase();
        say!(self.tape, Note, "{}: {renamed}{} hp, {state}.", old.name, enemy.hp);
        match presence {
            Presence::Dead if old.presence != Presence::Dead => return self.slay(None, edit.enemy),
            Presence::Fled => self.ask_after_victim(edit.enemy)?,
            _ => {}
        }
        self.recount_slain(&old)
    }

    pub(super) fn edit_horde(
        &mut self,
        bugs: Option<i32>,
        waves: Option<i32>,
        delayed: Option<bool>,
    ) -> Result<()> {
        let horde = self.scene.fight_mut()?.horde_mut()?;
        horde.bugs = text::within("The number of bugs", bugs.unwrap_or(horde.bugs), 0..=LARGEST)?;
        if let Some(waves) = waves {
            horde.waves = vec![text::within("The number of waves", waves, 0..=99)?];
        }
        horde.delayed = delayed.unwrap_or(horde.delayed);
        let (bugs, waves) =
            (text::count(horde.bugs, "bug"), text::count(horde.waves_to_come(), "wave"));
        say!(
            self.tape,
            Note,
            "The horde has {bugs}, with {waves} to come{}.",
            if horde.delayed { " after a round’s delay" } else { "" }
        );
        Ok(())
    }
}
