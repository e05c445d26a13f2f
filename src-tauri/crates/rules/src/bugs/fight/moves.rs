//! A monster making one of its named moves.

use crate::Result;
use crate::bugs::hulk::happening::Occasion;
use crate::bugs::marine::check::Check;
use crate::bugs::marine::harm::Hit;
use crate::bugs::scene::{Event, Fight, Game, Presence, Scene, Token};
use crate::content::effect::{Hindrance, Move, MoveCondition, RowEffect, Victims};
use crate::content::keys::MONSTERS;
use crate::content::pack::Pack;
use crate::content::table::Row;
use crate::core::dice::Dice;
use crate::core::id::MarineId;

impl Fight {
    /// The enemy, and the move’s place among its own.
    pub fn move_due(&self) -> Option<(u32, usize)> {
        self.enemies.iter().find_map(|enemy| Some((enemy.id, enemy.move_due(self.round)?)))
    }
}

impl Scene {
    /// With no map, a move at those near is at everyone.
    pub fn caught_by(&self, enemy: u32, rule: &Move) -> Vec<MarineId> {
        let place = self.deck().zip(self.place(Token::Enemy(enemy)));
        let place = place.filter(|_| rule.at == Victims::ThoseNear);
        let is_caught = |id: &MarineId| match (&place, self.place(Token::Marine(*id))) {
            (Some((deck, from)), Some(to)) => {
                deck.feet(*from, to) <= rule.feet && deck.is_in_sight(*from, to)
            }
            _ => true,
        };
        self.in_fight().map(|marine| marine.id).filter(is_caught).collect()
    }
}

/// All that a move does, in sentences.
pub fn in_words(pack: &Pack, rule: &Move) -> String {
    let monster = |key: &String| pack.table(MONSTERS).ok()?.row(key).ok();
    let summons = rule.summons.as_ref().and_then(monster).map(|it| format!("Calls {}", it.name));
    let table = rule.table.as_ref().and_then(|key| pack.keyed(key));
    let table = table.map(|table| format!("Rolls on {}", table.name));
    let parts = rule.harm_in_words().into_iter().chain(summons).chain(table);
    parts.map(|part| part + ".").collect::<Vec<_>>().join(" ")
}

impl Game<'_> {
    /// With no enemy given, the move that is due. With no marines, those whom the rules pick.
    pub(super) fn make_move(
        &mut self,
        chosen: Option<(u32, usize)>,
        marines: Option<&[MarineId]>,
        skip: bool,
    ) -> Result<()> {
        for &id in marines.unwrap_or_default() {
            self.scene.diver(id)?;
        }
        let fight = self.scene.fight_mut()?;
        let Some((id, place)) = chosen.or_else(|| fight.move_due()) else {
            refuse!("No move is due.");
        };
        let round = fight.round;
        let enemy = fight.enemy_mut(id)?;
        let monster = enemy.name.clone();
        let Some(known) = enemy.moves.get_mut(place) else {
            refuse!("{monster} has no such move.");
        };
        known.last = Some(round);
        let rule = known.rule.clone();
        let Move { name, words, .. } = &rule;
        if skip {
            say!(self.tape, Note, "{monster} does not use {name}.");
            return Ok(());
        } else if enemy.presence == Presence::Hidden {
            enemy.presence = Presence::Fighting;
        }
        tell!(
            self.tape,
            Event::MonsterMadeMove {
                monster: monster.clone(),
                name: name.clone(),
                words: words.clone()
            },
            "{}",
            format!("{monster} uses {name}. {words}").trim_end()
        );
        self.beneath(|game| game.carry_out_move(id, &format!("{monster}’s {name}"), &rule, marines))
    }

    fn carry_out_move(
        &mut self,
        id: u32,
        cause: &str,
        rule: &Move,
        marines: Option<&[MarineId]>,
    ) -> Result<()> {
        let victims = match (marines, rule.at) {
            (Some(marines), _) => {
                let everyone = self.scene.survivor_ids().into_iter();
                everyone.filter(|id| marines.contains(id)).collect()
            }
            (None, Victims::OneMarine) => Vec::from_iter(self.random_victim(id)),
            (None, Victims::ThoseNear | Victims::Everyone) => self.scene.caught_by(id, rule),
        };
        let harm = |game: &mut Self, victim| game.suffer_move(victim, rule, cause);
        match rule.check {
            _ if victims.is_empty() && rule.has_victims() => {
                say!(self.tape, Note, "It catches nobody.")
            }
            Some(stat) => {
                let why = format!("against {}", rule.name);
                self.check_each(&victims, Check::save(stat, &why), harm)?;
            }
            None => victims.iter().try_for_each(|&victim| harm(self, victim))?,
        }
        if let Some(monster) = &rule.summons {
            self.summon(monster, None)?;
        }
        // The table may have been deleted since the fight began.
        let Some(table) = rule.table.clone().filter(|key| self.pack.keyed(key).is_some()) else {
            return Ok(());
        };
        let row =
            Row::made_up(rule.name.clone(), String::new(), vec![RowEffect::RollOn(table).into()]);
        let victim = victims.first().copied().filter(|_| rule.at == Victims::OneMarine);
        self.apply_all(&row, Occasion { victim, ..Occasion::SUDDEN })
    }

    fn suffer_move(&mut self, victim: MarineId, rule: &Move, cause: &str) -> Result<()> {
        if let Some(damage) = rule.damage {
            self.roll_damage(victim, damage, Hit::Blow, cause)?;
        }
        let Some(condition) = rule.condition else { return Ok(()) };
        let lingers = condition != MoveCondition::Stunned;
        let hindrance = lingers.then(|| Hindrance::DamageEachRound(Dice::new(1, 4)));
        self.afflict_with(victim, condition.key(), hindrance)
    }
}
