//! A night as it happened, in Markdown: the GM’s own lines among the rooms, fights and finds.

use divemaster_rules::bugs::scene::{Event, FightEnding, Place};
use divemaster_rules::core::log::{self, Line};
use divemaster_rules::core::markdown::escape;
use divemaster_rules::core::text;

use super::told::{Beat, Told};

/// No night comes near this. A whole campaign can.
const MOST_PARAGRAPHS: usize = 1_000;

pub fn section(told: &Told, with_secrets: bool) -> Option<String> {
    let mut paragraphs: Vec<String> = Vec::new();
    let (mut runs_on, mut horde_is_told) = (false, false);
    for beat in &told.beats {
        if let Some(log::Event::Written { source, secret }) = beat.line.event() {
            if with_secrets || !secret {
                paragraphs.push(if secret { as_secret(&source) } else { source });
                runs_on = false;
            }
            continue;
        }
        match beat.event {
            Some(Event::FightBegan {}) => horde_is_told = false,
            Some(Event::WaveArrived { .. }) if horde_is_told => continue,
            Some(Event::WaveArrived { .. }) => horde_is_told = true,
            _ => {}
        }
        let Some(sentence) = sentence(told, beat) else { continue };
        match paragraphs.last_mut() {
            Some(last) if runs_on && !opens_a_paragraph(beat) => last.extend([" ", &sentence]),
            _ => paragraphs.push(sentence),
        }
        runs_on = true;
    }
    if paragraphs.len() > MOST_PARAGRAPHS {
        let earlier = ..paragraphs.len() - MOST_PARAGRAPHS;
        paragraphs.splice(earlier, ["*What came before this is in the Journal.*".into()]);
    }
    (!paragraphs.is_empty()).then(|| format!("## The story\n\n{}", paragraphs.join("\n\n")))
}

pub fn secrets(told: &Told) -> Vec<String> {
    let written = told.beats.iter().filter_map(|beat| beat.line.event());
    let secrets = written.filter(|log::Event::Written { secret, .. }| *secret);
    secrets.map(|log::Event::Written { source, .. }| as_secret(&source)).collect()
}

fn as_secret(source: &str) -> String {
    format!("> **Secret:** {source}")
}

fn opens_a_paragraph(beat: &Beat) -> bool {
    matches!(
        beat.event,
        Some(Event::DiveLaunched { .. } | Event::RoomEntered { .. } | Event::DiveEnded { .. })
    )
}

/// None for what only the tallies count, or what the players never saw.
fn sentence(told: &Told, Beat { dive, line, event }: &Beat) -> Option<String> {
    let called = |marine| told.name(marine).map(escape);
    let marine = || called(line.marine);
    Some(match event.as_ref()? {
        Event::DiveLaunched { dive, .. } => format!("The squad sets out for **{}**.", escape(dive)),
        Event::SquadJoined {} if dive.is_some() => format!("{} joins the squad.", marine()?),
        Event::SquadLeft {} if dive.is_some() => format!("{} leaves the squad.", marine()?),
        Event::RoomEntered { name, first: true, .. } if line.public => {
            format!("They come to **{}**.", escape(name))
        }
        Event::ItemAdded { name, to: Place::Carried(finder), .. } if dive.is_some() => {
            format!("{} finds *{}*.", called(Some(*finder))?, escape(name))
        }
        Event::KeyFound { key } => format!("{} finds *{}*.", marine()?, escape(key)),
        Event::MonstersArrived { kind, number, .. } if line.public => match number {
            1 => format!("They fight {}.", escape(kind)),
            _ => format!("They fight {} ×{number}.", escape(kind)),
        },
        Event::WaveArrived { .. } => "A horde falls on them.".into(),
        Event::EnemySlain { name, named: Some(true), seen: true, .. } => match marine() {
            Some(slayer) => format!("{slayer} slays **{}**.", escape(name)),
            None => format!("**{}** is slain.", escape(name)),
        },
        Event::FightEnded { rounds, ending } if line.public => {
            let how = match ending {
                FightEnding::Won => "They win",
                FightEnding::Lost => "They are wiped out",
                FightEnding::BrokenOff => "The fight breaks off",
            };
            format!("{how} in round {rounds}.")
        }
        Event::InjuryTaken { name, injury, again } => {
            let again = if *again { " again" } else { "" };
            format!("{} suffers {}{again}.", name_of(told, line, name), escape(injury))
        }
        Event::MarineDied { cause, epitaph } => {
            format!("**{} dies.** {}.", name_of(told, line, &epitaph.name), escape(cause))
        }
        Event::MarineLost { cause, epitaph } => {
            format!("**{} is lost.** {}.", name_of(told, line, &epitaph.name), escape(cause))
        }
        Event::Screamed {} => format!("{} lets out the Scream.", marine()?),
        Event::DiveEnded { dive, survivors, squad, .. } => {
            let squad = text::count(*squad, "marine");
            format!("**{}** is over. Of {squad}, {survivors} came back.", escape(dive))
        }
        Event::RelicRecovered { relic } => format!("They bring home *{}*.", escape(relic)),
        _ => return None,
    })
}

/// A marine who was deleted before names were kept in the log has only the event’s.
fn name_of(told: &Told, line: &Line, name: &str) -> String {
    escape(told.name(line.marine).unwrap_or(name))
}
