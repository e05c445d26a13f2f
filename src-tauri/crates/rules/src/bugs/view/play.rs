//! A whole dive as the GM sees it, under way or over.

use serde::Serialize;
use ts_rs::TS;

use super::Viewer;
use super::battle::FightView;
use super::board::BoardView;
use super::card::ItemCard;
use super::diver::Diver;
use super::loadout::SupplyView;
use crate::Refusal;
use crate::bugs::scene::{
    Boss, Call, Coming, Dive, Modifier, Pending, Place, Play, SetPiece, Stage, Standing,
};
use crate::content::effect::HulkEffect;
use crate::content::hulk::{Appearance, EncounterDie, Hazard};
use crate::content::keys::MONSTERS;
use crate::core::id::DiveId;
use crate::core::markdown::plain;
use crate::core::text;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct DiveView {
    pub id: DiveId,
    pub name: String,
    pub briefing: String,
    pub stage: Stage,
    pub turn: i32,
    pub fights: i32,
    pub supplies: Vec<SupplyView>,
    pub squad: Vec<Diver>,
    pub hazards: Vec<HazardView>,
    pub modifiers: Vec<Modifier>,
    /// The two columns of the encounter check under the standing modifiers.
    pub encounters: [Vec<EncounterRow>; 2],
    /// The mission’s own encounters that are still to come, in plain words.
    pub set_pieces: Vec<SetPiece>,
    /// None once it is slain.
    pub boss: Option<Boss>,
    pub pending: Vec<PendingView>,
    pub monsters: Vec<MonsterView>,
    /// What a Mosquito could bottle now. None if it has no bottle to fill.
    pub to_bottle: Option<Vec<String>>,
    pub limpets: Vec<LimpetView>,
    pub dropped: Vec<ItemCard>,
    /// The GM’s last few calls, in words, to be made again.
    pub calls: Vec<(String, Call)>,
    pub fight: Option<FightView>,
    /// None unless the squad is on a map.
    pub board: Option<BoardView>,
    pub named_slain: Vec<String>,
    pub relics: Vec<String>,
    /// For each survivor: earned so far, or given at the debrief.
    pub renown: i32,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct HazardView {
    pub hazard: Hazard,
    pub name: String,
    pub text: String,
    /// For the whole squad.
    pub on: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct EncounterRow {
    pub key: String,
    pub name: String,
    /// The faces of the die that land here.
    pub faces: Vec<i32>,
    pub chance: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PendingView {
    pub id: u32,
    pub name: String,
    pub text: String,
    pub appearance: Appearance,
    pub turns: i32,
    pub foe: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct MonsterView {
    pub key: String,
    pub name: String,
    pub aboard: bool,
    pub friendly: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct LimpetView {
    pub id: u32,
    pub name: String,
}

impl Viewer<'_> {
    pub fn dive(&self, dive: &Dive) -> Result<DiveView, Refusal> {
        let (scene, play, over) = (self.scene, &dive.play, dive.stage == Stage::Over);
        let (fresh, field) = (Standing::default(), play.fight.as_ref().and_then(|_| scene.field()));
        let squad = scene.squad().map(|marine| {
            self.diver(marine, play.standings.get(&marine.id).unwrap_or(&fresh), field.as_ref())
        });
        let hazards = Hazard::ALL.into_iter().map(|hazard| {
            let row = self.pack.fixture(hazard.key())?;
            Ok(HazardView {
                hazard,
                name: row.name.clone(),
                text: row.text.clone(),
                on: scene.squad_in(hazard),
            })
        });
        let monsters = self.pack.table(MONSTERS)?.rows.iter().map(|row| MonsterView {
            key: row.key.clone(),
            name: row.name.clone(),
            aboard: !play.absent.contains(&row.key),
            friendly: play.friendly.contains(&row.key),
        });
        let limpets = play.limpets.iter().map(|limpet| {
            let name = format!(
                "{}’s limpet, {}",
                scene.name(limpet.marine)?,
                limpet.weapon.profile().damage
            );
            Ok(LimpetView { id: limpet.id, name })
        });
        let leaks = picked!(&play.pending, Pending { event: Coming::Deterioration { contents, .. }, .. } => contents);
        let fluids = leaks
            .flatten()
            .chain(&play.leaking)
            .filter(|row| !row.has(HulkEffect::Uncontainable))
            .map(|row| row.name.clone());
        let to_come = play.set_pieces.iter().enumerate();
        let to_come = to_come.filter(|(place, _)| !play.pieces_met.contains(place));
        let to_come = to_come.map(|(_, it)| SetPiece { text: plain(&it.text), ..it.clone() });
        Ok(DiveView {
            id: dive.id,
            name: dive.name.clone(),
            briefing: dive.briefing.clone(),
            stage: dive.stage,
            turn: play.turn,
            fights: play.fights,
            supplies: self.supplies(dive)?,
            squad: squad.collect::<Result<_, _>>()?,
            hazards: hazards.collect::<Result<_, Refusal>>()?,
            modifiers: play.modifiers.clone(),
            encounters: [
                self.column(play, "encounter", EncounterDie::What)?,
                self.column(play, "appearance", EncounterDie::How)?,
            ],
            pending: play.pending.iter().map(|pending| pending_view(play, pending)).collect(),
            set_pieces: to_come.collect(),
            boss: play.boss_at_large().cloned(),
            monsters: monsters.collect(),
            to_bottle: scene.empty_bottle().map(|_| fluids.collect()),
            limpets: limpets.collect::<Result<_, Refusal>>()?,
            dropped: self.cards(|item| item.place == Place::Dropped),
            fight: play.fight.as_ref().map(|fight| self.fight(fight)).transpose()?,
            board: self.board(),
            calls: play.calls.iter().map(|call| (call.to_string(), call.clone())).collect(),
            named_slain: play.named_slain.clone(),
            relics: if over { play.relics.clone() } else { scene.relics() },
            renown: if over { play.renown } else { scene.renown_earned() },
        })
    }

    fn column(
        &self,
        play: &Play,
        table: &str,
        die: EncounterDie,
    ) -> Result<Vec<EncounterRow>, Refusal> {
        let (table, plus) = (self.pack.table(table)?, play.encounter_plus(die));
        let lowest = table.die.count as i32 + table.die.plus;
        let landings = (lowest..=table.die.highest())
            .take(100)
            .map(|face| Ok((face, &table.row_at(face + plus)?.key)));
        let landings = landings.collect::<Result<Vec<_>, Refusal>>()?;
        let rows = table.rows.iter().take(100).map(|row| {
            let faces: Vec<i32> = landings
                .iter()
                .filter(|(_, key)| **key == row.key)
                .map(|(face, _)| *face)
                .collect();
            let chance = faces.len() as f64 / landings.len().max(1) as f64;
            EncounterRow { key: row.key.clone(), name: row.name.clone(), faces, chance }
        });
        Ok(rows.collect())
    }
}

fn pending_view(play: &Play, Pending { id, event, appearance, turns }: &Pending) -> PendingView {
    let text = match event {
        Coming::Horde => String::new(),
        Coming::Monster(row) if play.friendly.contains(&row.key) => {
            "It takes the squad for friends.".into()
        }
        Coming::Monster(row) => row.text.clone(),
        Coming::Deterioration { row, contents } if contents.is_empty() => {
            row.omen.clone().unwrap_or_default()
        }
        Coming::Deterioration { contents, .. } => {
            format!("It leaks {}.", text::list(contents.iter().map(|row| &row.name)))
        }
    };
    let foe = !matches!(event, Coming::Deterioration { .. });
    PendingView {
        id: *id,
        name: event.name().into(),
        text,
        appearance: *appearance,
        turns: *turns,
        foe,
    }
}
