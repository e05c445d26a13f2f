//! How a fight is likely to go: the real rules, played many times on a copy of the scene.

mod omissions;
mod tactic;
mod tally;

pub use self::tally::{Forecast, Margins, Risk, Tally};
use std::sync::Arc;

use serde::Deserialize;
use ts_rs::TS;

use self::tactic::Tactic;
use super::dive::DiveCommand;
use super::fight::FightCommand;
use super::fight::arrival::Foe;
use super::scene::{Game, Gear, LARGEST_SQUAD, Presence, Scene, Stage};
use super::view::Viewer;
use crate::Result;
use crate::content::hulk::Appearance;
use crate::content::keys::MONSTERS;
use crate::content::pack::Pack;
use crate::content::rulings::Rulings;
use crate::content::stat::Supply;
use crate::core::tape::{Generator, Tape};
use crate::core::text::{self, LARGEST};

const MOST_FOES: usize = 10;
/// Each fight has its own stretch of the generator, so none depends on which were played before it.
const WORDS_A_FIGHT: u64 = 1 << 32;

/// What to forecast. During a fight the foes join it, and with none it is that fight as it stands.
#[derive(Debug, Clone, Default, PartialEq, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct Matchup {
    pub foes: Vec<Foe>,
    pub appearance: Option<Appearance>,
}

/// Holds its own copy of all that it needs, so it can work while the campaign moves on.
pub struct Forecaster {
    pack: Pack,
    rulings: Rulings,
    start: Scene,
    openings: Vec<FightCommand>,
    tactic: Tactic,
    against: String,
    notes: Vec<String>,
    left_out: Vec<String>,
}

impl Forecaster {
    /// With no squad on an open dive, the scene must hold the whole roster.
    pub fn new(Viewer { pack, rulings, scene }: Viewer, matchup: &Matchup) -> Result<Self> {
        let (mut start, mut notes) = (scene.clone(), Vec::new());
        let mut tape = Tape::quiet(Generator { seed: 0, position: 0 });
        embark(&mut Game { pack, rulings, scene: &mut start, tape: &mut tape }, &mut notes)?;
        leave_the_map(&mut start, &mut notes)?;
        let left_out = omissions::left_out(pack, &start, &matchup.foes)?;

        let fight = start.fight().ok();
        let has_horde =
            fight.and_then(|fight| fight.horde.as_ref()).is_some_and(|it| !it.is_over());
        let foes = matchup.foes.iter().filter(|foe| !(has_horde && **foe == Foe::Horde {}));
        let mut foes: Vec<&Foe> = foes.collect();
        if foes.len() > MOST_FOES {
            refuse!("A forecast can have at most {MOST_FOES} groups of enemies.");
        } else if foes.is_empty() && fight.is_none() {
            refuse!("There is no fight going on.");
        }
        // Initiative is rolled with the first to come, and a horde changes it.
        foes.sort_by_key(|foe| **foe != Foe::Horde {});
        let names = foes.iter().map(|foe| name_of(pack, foe));
        let names = fight.map(|_| Ok("the enemies in this fight".into())).into_iter().chain(names);
        let against = text::list(names.collect::<Result<Vec<_>>>()?);
        let openings = foes.into_iter().map(|foe| FightCommand::Start {
            pending: None,
            foe: Some(foe.clone()),
            appearance: matchup.appearance,
        });
        Ok(Self {
            tactic: Tactic::new(pack, rulings, &start)?,
            openings: openings.collect(),
            pack: pack.clone(),
            rulings: rulings.clone(),
            start,
            against,
            notes,
            left_out,
        })
    }

    /// Plays the fights with these numbers. The outcome of each depends on it and the seed alone.
    /// Were it generic, it would be compiled with its caller, which is not optimized.
    pub fn play(&self, seed: u64, fights: &mut dyn Iterator<Item = u32>) -> Result<Tally> {
        // Each thread gets talents and weapons of its own, so that none waits on another’s counts.
        let (start, mut tally) = (pared_down(&self.start)?, Tally::default());
        for number in fights {
            let position = u64::from(number) * WORDS_A_FIGHT;
            let mut scene = start.clone();
            let ending = self.fight(&mut scene, &mut Tape::quiet(Generator { seed, position }))?;
            tally.count(&start, &scene, ending);
        }
        Ok(tally)
    }

    pub fn forecast(&self, tally: &Tally) -> Forecast {
        Forecast {
            left_out: self.left_out.clone(),
            ..tally.forecast(&self.start, self.against.clone(), self.notes.clone())
        }
    }

    fn fight(&self, scene: &mut Scene, tape: &mut Tape) -> Result<tactic::Ending> {
        let game = &mut Game { pack: &self.pack, rulings: &self.rulings, scene, tape };
        for opening in &self.openings {
            tactic::send(game, opening)?;
        }
        self.tactic.fight(game)
    }
}

/// Puts the squad on a dive that is under way.
fn embark(game: &mut Game, notes: &mut Vec<String>) -> Result<()> {
    if game.scene.is_underway() {
        if game.scene.survivors().next().is_none() {
            refuse!("Nobody in the squad is left to fight.");
        } else if game.scene.supply(Supply::Ammo) == 0 {
            notes
                .push("The squad has no Ammo, so only sidearms and melee weapons are used.".into());
        }
        return Ok(());
    }
    let preparing = game.scene.dive.as_ref().is_some_and(|dive| dive.stage == Stage::Preparing);
    if !preparing || game.scene.survivors().next().is_none() {
        match game.scene.marines.iter().filter(|marine| marine.is_active()).count() {
            0 => refuse!("There are no marines on active duty to forecast for."),
            count if count > LARGEST_SQUAD as usize => {
                notes
                    .push(format!("The squad is the first {LARGEST_SQUAD} marines on the roster."));
            }
            _ => {}
        }
        DiveCommand::Create { name: "A forecast".into(), briefing: None, squad: None }.run(game)?;
    }
    DiveCommand::Launch {}.run(game)?;
    game.catch_up()?;
    if game.scene.supply(Supply::Ammo) == 0 {
        notes.push("The squad has no Ammo yet. This assumes that it takes enough.".into());
        game.scene.play_mut()?.loose[Supply::Ammo as usize] = LARGEST;
    }
    Ok(())
}

/// Fights are played with no map, by those who are near enough to be in them.
fn leave_the_map(scene: &mut Scene, notes: &mut Vec<String>) -> Result<()> {
    if let (Some(deck), Some(room)) = (scene.deck(), scene.squad_room()) {
        if scene.fight().is_err() {
            let (squad, place) = (scene.survivor_ids(), scene.gathering(&deck, room));
            scene.leave_out(&deck, &squad, &[place]);
        }
        notes.push(
            "It assumes that everyone in the fight can reach every enemy, and that no shot catches a friend."
                .into(),
        );
        let away: Vec<_> =
            scene.survivors().filter(|it| scene.is_away(it.id)).map(|it| &it.name).collect();
        if !away.is_empty() {
            notes.push(format!("Too far off to be counted: {}.", text::list(away)));
        }
    }
    let dive = scene.dive_mut()?;
    (dive.map, dive.play.places) = Default::default();
    Ok(())
}

/// A copy without what no fight touches, or words that only the log reads.
fn pared_down(scene: &Scene) -> Result<Scene> {
    let (mut scene, squad) = (scene.clone(), scene.open_dive()?.squad.as_slice());
    scene.marines.retain(|marine| squad.contains(&marine.id));
    scene.items.retain(|item| item.holder().is_some_and(|holder| squad.contains(&holder)));
    for marine in &mut scene.marines {
        (marine.player, marine.background, marine.notes) = Default::default();
        marine.talents_mut().retain(|talent| talent.hp != 0 || !talent.row.effects.is_empty());
    }
    let carried = scene.items.iter_mut().map(|item| &mut item.gear);
    let carried = picked!(carried, Gear::Weapon(weapon) => weapon);
    for weapon in carried.chain(scene.marines.iter_mut().filter_map(|marine| marine.bfg.as_mut())) {
        Arc::make_mut(weapon).payload.clear();
    }
    scene.dive_mut()?.briefing.clear();
    let play = scene.play_mut()?;
    (play.pending, play.codes, play.draft) = Default::default();
    Ok(scene)
}

/// Hidden enemies would otherwise wait for the GM for ever.
fn reveal(scene: &mut Scene) -> Result<()> {
    let enemies = scene.fight_mut()?.enemies.iter_mut();
    enemies
        .filter(|enemy| enemy.is_present())
        .for_each(|enemy| enemy.presence = Presence::Fighting);
    Ok(())
}

fn name_of(pack: &Pack, foe: &Foe) -> Result<String> {
    Ok(match foe {
        Foe::Horde {} => "a horde".into(),
        Foe::Monster { name: Some(name), .. } => name.clone(),
        Foe::Monster { monster: None, .. } => "a random monster".into(),
        Foe::Monster { monster: Some(monster), number, .. } => {
            let name = &pack.table(MONSTERS)?.row(monster)?.name;
            number.map_or_else(
                || format!("{name} (number rolled)"),
                |number| format!("{number} × {name}"),
            )
        }
        Foe::Invented { name, number, .. } => format!("{} × {name}", number.unwrap_or(1)),
    })
}
