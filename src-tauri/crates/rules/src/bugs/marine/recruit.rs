//! Making a marine.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Result;
use crate::bugs::scene::{Event, Game, LARGEST_SQUAD, Marine, Stats, Status};
use crate::content::class::Class;
use crate::content::stat::Stat;
use crate::core::dice::Dice;
use crate::core::id::MarineId;
use crate::core::tape::Roll;
use crate::core::text::{self, LARGEST};

pub(crate) const STAT_DICE: Dice = Dice::new(4, 4);
pub(crate) const HP_DICE: Dice = Dice::new(1, 6);

/// What is left out is rolled, except the class: a marine may have none yet.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct Recruit {
    pub name: Option<String>,
    pub player: Option<String>,
    pub class: Option<Class>,
    pub background: Option<String>,
    pub brawn: Option<i32>,
    pub doctrine: Option<i32>,
    pub faith: Option<i32>,
    pub hp: Option<i32>,
}

impl Game<'_> {
    pub(crate) fn recruit(&mut self, recruit: &Recruit, rolls_class: bool) -> Result<MarineId> {
        let id = MarineId(self.scene.new_id());
        let name = match &recruit.name {
            Some(name) => self.free_name(id, name)?,
            None => self.draw_name(id)?,
        };
        tell!(
            self.tape,
            id,
            Event::MarineRecruited { name: name.clone() },
            "{name} joins the roster."
        );
        self.tape.log.open();
        let givens = [recruit.brawn, recruit.doctrine, recruit.faith];
        let stats = Stat::ALL
            .into_iter()
            .zip(givens)
            .map(|(stat, given)| (stat.to_string(), given, STAT_DICE));
        let open = stats
            .chain([("Hp".into(), recruit.hp, HP_DICE)])
            .filter(|(_, given, _)| given.is_none());
        let rolls = open.map(|(what, _, dice)| {
            (what.to_lowercase(), format!("{what} for {name}"), Roll::sum(dice))
        });
        self.tape.for_player(|tape| tape.announce(format_args!("{name}’s stats and hp"), rolls))?;
        let mut scores = Stats::default();
        for (stat, given) in Stat::ALL.into_iter().zip(givens) {
            scores[stat] = self.given_or_rolled(id, &name, &stat.to_string(), given, STAT_DICE)?;
        }
        let hp = self.given_or_rolled(id, &name, "Hp", recruit.hp, HP_DICE)?;
        self.scene.marines.push(Marine {
            id,
            name,
            player: text::line("The player's name", recruit.player.as_deref().unwrap_or_default())?,
            background: String::new(),
            notes: String::new(),
            class: None,
            level: 1,
            levels_due: 0,
            scores,
            stat_damage: Stats::default(),
            base_hp: hp,
            hp,
            armor: 0,
            renown: self.rulings.starting_renown,
            kills: 0,
            suited: true,
            status: Status::Active,
            fate: String::new(),
            talents: Vec::new().into(),
            bfg: None,
            injuries: Vec::new(),
        });
        if recruit.class.is_some() || rolls_class {
            self.scene.marine_mut(id)?.take_class(self.pack, self.tape, recruit.class)?;
        }
        match &recruit.background {
            Some(background) => {
                self.scene.marine_mut(id)?.background = text::line("The background", background)?
            }
            None => self.roll_background(id)?,
        }
        self.tape.log.close();
        Ok(id)
    }

    /// Rolls whole marines with no questions. A squad gets one of each class before any repeats.
    pub(crate) fn roll_marines(&mut self, count: i32) -> Result<()> {
        text::within("The number of marines", count, 1..=LARGEST_SQUAD)?;
        if count > 1 {
            say!(self.tape, Note, "A squad of {count} is rolled.");
            self.tape.log.open();
        }
        for class in Class::ALL.into_iter().cycle().take(count as usize) {
            self.roll_marine(&Recruit {
                class: (count > 1).then_some(class),
                ..Recruit::default()
            })?;
        }
        self.tape.log.close();
        Ok(())
    }

    /// Rolls what a player would pick, so that nothing is asked but real dice.
    pub(crate) fn roll_marine(&mut self, recruit: &Recruit) -> Result<MarineId> {
        let attended = std::mem::replace(&mut self.tape.unattended, true);
        let id = self.recruit(recruit, true)?;
        self.tape.unattended = attended;
        Ok(id)
    }

    fn given_or_rolled(
        &mut self,
        id: MarineId,
        name: &str,
        what: &str,
        given: Option<i32>,
        dice: Dice,
    ) -> Result<i32> {
        let value = match given {
            Some(value) => text::within(what, value, 0..=LARGEST)?,
            None => self.tape.for_player(|tape| {
                tape.roll(what.to_lowercase(), format!("{what} for {name}"), dice)
            })?,
        };
        say!(self.tape, Roll, id, "{what} {value}");
        Ok(value)
    }

    /// Names must differ, since the command line finds a marine by name.
    pub(crate) fn free_name(&self, id: MarineId, typed: &str) -> Result<String> {
        let name = text::name("The name", typed)?;
        if self
            .scene
            .marines
            .iter()
            .any(|other| other.id != id && text::same_name(&other.name, &name))
        {
            refuse!("There is already a marine called {name}.");
        }
        Ok(name)
    }

    /// Prefers words that nobody on the roster has, so that the table can tell marines apart.
    fn draw_name(&mut self, id: MarineId) -> Result<String> {
        let mut words = Vec::new();
        for (key, names) in
            [("given-name", &self.pack.given_names), ("family-name", &self.pack.family_names)]
        {
            let taken =
                |name: &String| self.scene.marines.iter().any(|marine| marine.name.contains(name));
            let fresh: Vec<String> = names.iter().filter(|name| !taken(name)).cloned().collect();
            words.extend(
                self.tape.draw(key, if fresh.is_empty() { names } else { &fresh }).cloned(),
            );
        }
        let name = words.join(" ");
        self.free_name(id, &name).or_else(|_| self.free_name(id, &format!("{name} {id}")))
    }

    pub(crate) fn roll_background(&mut self, id: MarineId) -> Result<()> {
        let table = self.pack.table("backgrounds")?;
        let row = self.tape.for_player(|tape| table.roll_row(tape))?;
        say!(self.tape, Roll, id, "{}’s background: {}.", self.scene.name(id)?, row.name);
        self.scene.marine_mut(id)?.background = row.name;
        Ok(())
    }
}
