//! Changing a marine’s sheet by hand.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Result;
use crate::bugs::scene::{Event, Game, Marine, Status};
use crate::content::stat::Stat;
use crate::core::id::MarineId;
use crate::core::tape::Tape;
use crate::core::text::{self, LARGEST};

/// Sets the values that are given and leaves the rest.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable, rename = "MarineEdit")]
pub struct Edit {
    pub marine: MarineId,
    pub name: Option<String>,
    pub player: Option<String>,
    pub background: Option<String>,
    pub notes: Option<String>,
    pub fate: Option<String>,
    pub brawn: Option<i32>,
    pub doctrine: Option<i32>,
    pub faith: Option<i32>,
    pub hp: Option<i32>,
    pub max_hp: Option<i32>,
    pub armor: Option<i32>,
    pub renown: Option<i32>,
    pub kills: Option<i32>,
    pub suited: Option<bool>,
}

impl Game<'_> {
    pub(super) fn edit_marine(&mut self, edit: &Edit) -> Result<()> {
        let id = edit.marine;
        let mut marine = self.scene.marine(id)?.clone();
        let mut changes = Vec::new();
        if let Some(name) = &edit.name {
            marine.name = self.free_name(id, name)?;
            changes.push(format!("renamed {}", marine.name));
        }
        let lines = [
            ("player", &edit.player, &mut marine.player),
            ("background", &edit.background, &mut marine.background),
            ("fate", &edit.fate, &mut marine.fate),
        ];
        for (what, typed, field) in lines {
            if let Some(typed) = typed {
                *field = text::line(&format!("The {what}"), typed)?;
                changes.push(if field.is_empty() {
                    format!("no {what}")
                } else {
                    format!("{what} {field}")
                });
            }
        }
        if let Some(notes) = &edit.notes {
            marine.notes = text::note("The note", notes)?;
            changes.push("notes edited".into());
        }
        if let Some(suited) = edit.suited.filter(|&suited| suited != marine.suited) {
            marine.suited = suited;
            let kept = self
                .scene
                .standing_mut(id)
                .ok()
                .and_then(|standing| standing.suit_hp.replace(marine.hp));
            marine.hp = if marine.status == Status::Dead {
                0
            } else {
                kept.unwrap_or(marine.true_max_hp())
            };
            changes.push(if suited { "in a hardsuit" } else { "no hardsuit" }.into());
        }
        let mut max_hp = marine.true_max_hp();
        let (was_max, was_full) = (max_hp, marine.hp == max_hp);
        let [brawn, doctrine, faith] = &mut marine.scores.0;
        let numbers = [
            ("Brawn", edit.brawn, brawn, 0),
            ("Doctrine", edit.doctrine, doctrine, 0),
            ("Faith", edit.faith, faith, 0),
            ("Maximum hp", edit.max_hp, &mut max_hp, 0),
            ("Hp", edit.hp, &mut marine.hp, 0),
            ("Armor", edit.armor, &mut marine.armor, 0),
            ("Renown", edit.renown, &mut marine.renown, -LARGEST),
            ("Kills", edit.kills, &mut marine.kills, 0),
        ];
        for (what, typed, field, lowest) in numbers {
            if let Some(typed) = typed {
                changes.push(format!("{what} {field} → {typed}"));
                *field = text::within(what, typed, lowest..=LARGEST)?;
            }
        }
        marine.base_hp += max_hp - was_max;
        if was_full && edit.hp.is_none() && marine.status != Status::Dead {
            marine.hp = max_hp;
        }
        let cap = self.scene.max_hp(&marine);
        if edit.hp.is_some_and(|hp| hp > cap) {
            refuse!("{}’s maximum hp is {cap}. Raise that first.", marine.name);
        }
        if changes.is_empty() {
            refuse!("There is nothing to change.");
        }
        say!(self.tape, Note, id, "{}: {}.", self.scene.name(id)?, changes.join(", "));
        let (renown, change) = (marine.renown, marine.renown - self.scene.marine(id)?.renown);
        if change != 0 {
            self.tape.log.mark(&Event::RenownChanged { change, renown });
        }
        *self.scene.marine_mut(id)? = marine;
        Ok(())
    }
}

impl Marine {
    pub(super) fn swap_stats(&mut self, tape: &mut Tape, [a, b]: [Stat; 2]) -> Result<()> {
        self.scores.0.swap(a as usize, b as usize);
        say!(
            tape,
            Note,
            self.id,
            "{} swaps stats: {a} {}, {b} {}.",
            self.name,
            self.scores[a],
            self.scores[b]
        );
        Ok(())
    }
}
