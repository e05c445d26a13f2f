//! What a night adds up to: the lists that follow its story.

use std::collections::HashMap;
use std::hash::Hash;

use divemaster_rules::bugs::scene::Event;
use divemaster_rules::core::id::DiveId;
use divemaster_rules::core::log::{Line, LineKind};
use divemaster_rules::core::markdown::escape;
use divemaster_rules::core::text;
use divemaster_rules::escape::event::Event as EscapeEvent;
use divemaster_rules::speedrun::event::{Event as RunEvent, RunTitle};
use divemaster_rules::speedrun::run::Outcome;
use divemaster_store::Records;

use super::told::{self, Beat, Told};
use crate::error::Result;

/// A section that is longer than this is cut short, and says so.
const LONGEST_SECTION: usize = 80;

pub fn sections(records: Records, told: &Told) -> Result<Vec<String>> {
    let words = |wanted: fn(&Line) -> bool| {
        let lines = told.beats.iter().map(|beat| &beat.line);
        lines.filter(move |line| wanted(line)).map(|line| escape(&as_now_called(told, line)))
    };
    let sections = [
        section("Dives", dives(records, told)?),
        section("Kills", kills(told)),
        section("Injuries", injuries(told)),
        section("Deaths", words(tells_of_death)),
        section("Renown", renown(told)),
        section("Runs", runs(told)),
        section("ESCAPE!", words(|line| line.event::<EscapeEvent>().is_some())),
        section("Also of note", words(is_notable)),
    ];
    Ok(sections.into_iter().flatten().collect())
}

/// A line’s words, with the name that its marine ended the night with.
fn as_now_called(told: &Told, line: &Line) -> String {
    match line.name.as_deref().zip(told.name(line.marine)) {
        Some((then, now)) => line.text.replacen(then, now, 1),
        None => line.text.clone(),
    }
}

/// Values gathered under their keys, in the order that the keys first come.
fn gathered<K: Hash + Eq + Clone, V>(pairs: impl IntoIterator<Item = (K, V)>) -> Vec<(K, Vec<V>)> {
    let (mut groups, mut places) = (Vec::<(K, Vec<V>)>::new(), HashMap::new());
    for (key, value) in pairs {
        match places.get(&key).and_then(|&place: &usize| groups.get_mut(place)) {
            Some((_, values)) => values.push(value),
            None => {
                places.insert(key.clone(), groups.len());
                groups.push((key, vec![value]));
            }
        }
    }
    groups
}

/// A dive can be under way all night, and not be played.
fn is_play(event: &Event) -> bool {
    matches!(
        event,
        Event::DiveLaunched { .. }
            | Event::DiveEnded { .. }
            | Event::TurnPassed { .. }
            | Event::RoomEntered { .. }
            | Event::FightBegan {}
            | Event::FightEnded { .. }
            | Event::WaveArrived { .. }
            | Event::BugsKilled { .. }
            | Event::EnemySlain { .. }
    )
}

fn dives(records: Records, told: &Told) -> Result<Vec<String>> {
    let by_dive = gathered(told.beats.iter().filter_map(|beat| Some((beat.dive?, beat))));
    let mut lines = Vec::new();
    for (id, beats) in by_dive {
        if beats.iter().filter_map(|beat| beat.event.as_ref()).any(is_play) {
            lines.push(dive(records, told, id, &beats)?);
        }
    }
    Ok(lines)
}

fn dive(records: Records, told: &Told, id: DiveId, beats: &[&Beat]) -> Result<String> {
    let earlier = told::beats(records, 1..=told.span.start() - 1, Some(id))?;
    let all = earlier.iter().map(|beat| (beat, false)).chain(beats.iter().map(|&it| (it, true)));
    let (mut name, mut squad, mut fights) = ("A dive", Vec::new(), 0_usize);
    let mut end = "The squad is still aboard.".to_owned();
    for (Beat { line, event, .. }, is_tonight) in all {
        match event {
            Some(Event::DiveLaunched { dive, squad: launched }) => {
                (name, squad) = (dive, launched.iter().flatten().map(|(id, _)| *id).collect());
            }
            Some(Event::SquadJoined {}) => {
                squad.extend(line.marine.filter(|marine| !squad.contains(marine)));
            }
            Some(Event::SquadLeft {}) if !is_tonight => squad.retain(|&id| Some(id) != line.marine),
            Some(Event::FightBegan {}) if is_tonight => fights += 1,
            Some(Event::DiveEnded { dive, turns, survivors, squad }) => {
                let turns = text::count(*turns, "exploration turn");
                name = dive;
                end = format!("Over after {turns}. {survivors} of {squad} came back.");
            }
            _ => {}
        }
    }
    let earlier_names = told::names(&earlier);
    let called = |id| told.name(Some(id)).or(earlier_names.get(&id).map(String::as_str));
    let squad = text::list(squad.into_iter().filter_map(called));
    let with = if squad.is_empty() { "" } else { ", with " };
    let fights =
        if fights > 0 { format!(" {}.", text::count(fights, "fight")) } else { String::new() };
    Ok(format!("**{}**{with}{}.{fights} {end}", escape(name), escape(&squad)))
}

/// Who took which, without the injuries' rules.
fn injuries(told: &Told) -> Vec<String> {
    let taken = told.events().filter_map(|(line, event)| {
        let Event::InjuryTaken { name, injury, again } = event else { return None };
        let marine = (line.marine, told.name(line.marine).unwrap_or(name));
        Some((marine, if *again { format!("{injury} again") } else { injury.clone() }))
    });
    let each = gathered(taken).into_iter();
    each.map(|((_, name), all)| format!("**{}**: {}", escape(name), escape(&text::list(all))))
        .collect()
}

fn tells_of_death(line: &Line) -> bool {
    matches!(line.event(), Some(Event::MarineDied { .. } | Event::MarineLost { .. }))
        || matches!(
            line.event(),
            Some(RunEvent::RunnerDied { .. } | RunEvent::RunEnded { outcome: Outcome::Wiped, .. })
        )
}

fn renown(told: &Told) -> impl Iterator<Item = String> {
    let lines = told.events().filter_map(|(line, event)| match event {
        // An edit’s line lists all else that was changed with it.
        Event::RenownChanged { change, renown } if line.kind == LineKind::Note => {
            let name = told.name(line.marine)?;
            Some(format!("{name}’s Renown is changed by {change:+}, to {renown}."))
        }
        Event::RenownChanged { .. } | Event::RelicRecovered { .. } => {
            Some(as_now_called(told, line))
        }
        _ => None,
    });
    lines.map(|line| escape(&line))
}

fn is_notable(line: &Line) -> bool {
    matches!(
        line.event(),
        Some(
            Event::LevelReached { .. }
                | Event::DowntimeSpent { .. }
                | Event::MarineRetired {}
                | Event::MarineReturned {}
                | Event::Screamed {}
        )
    )
}

/// What was killed, and how many. The horde's bugs have no name.
fn victim(event: &Event) -> Option<(Option<&str>, u64)> {
    match event {
        Event::EnemySlain { kind, .. } => Some((Some(kind), 1)),
        Event::BugsKilled { killed: killed @ 1.., .. } => {
            Some((None, killed.unsigned_abs().into()))
        }
        _ => None,
    }
}

fn kills(told: &Told) -> Vec<String> {
    let killer = |line: &Line| line.marine.filter(|_| told.name(line.marine).is_some());
    let mut killers =
        gathered(told.events().filter_map(|(line, event)| Some((killer(line), victim(event)?))));
    killers.sort_by_key(|(marine, _)| marine.is_none());
    let lines = killers.into_iter().map(|(marine, victims)| {
        let tallies = gathered(victims).into_iter().map(|(name, counts)| {
            match (name, counts.iter().sum::<u64>()) {
                (None, bugs) => text::count(bugs, "bug"),
                (Some(name), 1) => name.into(),
                (Some(name), count) => format!("{name} ×{count}"),
            }
        });
        let killer = told.name(marine).unwrap_or("Unclaimed");
        format!("**{}**: {}", escape(killer), escape(&text::list(tallies)))
    });
    lines.collect()
}

/// Each run as it stood when the night ended.
fn runs(told: &Told) -> Vec<String> {
    let mut runs: Vec<(RunTitle, Option<(Outcome, String)>)> = Vec::new();
    for event in told.beats.iter().filter_map(|beat| beat.line.event()) {
        let (run, ending) = match event {
            RunEvent::RunStarted { run: Some(run), .. } | RunEvent::RunReopened { run } => {
                (run, None)
            }
            RunEvent::RunEnded { outcome, score, run: Some(run) } => (run, Some((outcome, score))),
            RunEvent::RunRecorded { score, run } => {
                runs.push((run, Some((Outcome::Finished, score))));
                continue;
            }
            RunEvent::RunCorrected { score, run } => {
                if let Some((title, Some(ending))) = runs.iter_mut().rfind(|it| it.0.id == run.id) {
                    (*title, ending.1) = (run, score);
                }
                continue;
            }
            RunEvent::RunDeleted { run } => {
                runs.retain(|(title, _)| title.id != Some(run));
                continue;
            }
            _ => continue,
        };
        let same = runs.iter_mut().rfind(|(title, ended)| match title.id {
            Some(id) => run.id == Some(id),
            None => ended.is_none(),
        });
        match same {
            Some(same) => *same = (run, ending),
            None => runs.push((run, ending)),
        }
    }
    let lines = runs.into_iter().map(|(RunTitle { dungeon, party, .. }, ending)| {
        let end = match ending {
            None => "Still going".into(),
            Some((Outcome::Finished, score)) => format!("Finished in {score}"),
            Some((Outcome::Abandoned, score)) => format!("Abandoned at {score}"),
            Some((Outcome::Wiped, score)) => format!("Wiped out at {score}"),
        };
        let by = if party.is_empty() { "" } else { ", by " };
        format!("**{}**{by}{}. {end}.", escape(&dungeon), escape(&party))
    });
    lines.collect()
}

/// A heading and a list, in which a line that repeats is given once with its count.
fn section(heading: &str, lines: impl IntoIterator<Item = String>) -> Option<String> {
    let lines = gathered(lines.into_iter().map(|line| (line, ())));
    let items = lines.iter().take(LONGEST_SECTION).map(|(line, times)| match times.len() {
        1 => format!("\n- {line}"),
        times => format!("\n- {line} (×{times})"),
    });
    let rest = lines.len().saturating_sub(LONGEST_SECTION);
    let rest = (rest > 0).then(|| format!("\n- And {rest} more, in the Journal."));
    (!lines.is_empty()).then(|| format!("## {heading}\n{}", items.chain(rest).collect::<String>()))
}
