//! Drawing a night's story from the log, as Markdown.

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::RangeInclusive;

use chrono::{DateTime, Local};
use divemaster_rules::bugs::scene::Event;
use divemaster_rules::core::log::Line;
use divemaster_rules::core::log::LineKind::{Death, Injury, Kill, Milestone, Renown};
use divemaster_rules::core::markdown::escape;
use divemaster_rules::core::text;
use divemaster_rules::speedrun::event::Event as RunEvent;
use divemaster_rules::speedrun::run::{Outcome, Run};
use divemaster_store::{Entry, LogFilter, Night, Records};

use crate::error::{Error, Result};

/// A section that is longer than this is cut short, and says so.
const LONGEST_SECTION: usize = 80;

type Told<'a> = (&'a Line, Event);

/// With no night, of the whole log.
pub fn draw(records: Records, night: Option<&Night>) -> Result<String> {
    let span = night.map_or(1..=i64::MAX, Night::span);
    let filter =
        LogFilter { kinds: vec![Kill, Injury, Death, Renown, Milestone], ..LogFilter::default() };
    let entries = records.search_log(&filter, span.clone(), usize::MAX)?;
    let lines: Vec<&Line> = entries.iter().flat_map(|entry| entry.line.flattened()).collect();
    let events: Vec<Told> = lines.iter().filter_map(|&line| Some((line, line.event()?))).collect();
    let words = |wanted: fn(&Event) -> bool| {
        events.iter().filter(move |(_, event)| wanted(event)).map(|(line, _)| escape(&line.text))
    };
    let deaths = lines.iter().filter(|line| tells_of_death(line)).map(|line| escape(&line.text));

    let sections = [
        section("Dives", dives(records, &entries)?),
        section("Kills", kills(records, &events)?),
        section("Injuries", injuries(&events)),
        section("Deaths", deaths),
        section("Renown", words(brings_renown)),
        section("Runs", runs(records, &span, night)?),
        section("Also of note", words(is_notable)),
    ];
    let text = sections.into_iter().flatten().collect::<Vec<_>>().join("\n\n");
    let quiet = "The log tells of no dives, kills, injuries, deaths, Renown or runs.";
    Ok(if text.is_empty() { quiet.into() } else { text })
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

fn dives(records: Records, entries: &[Entry]) -> Result<Vec<String>> {
    let all = records.dives()?;
    let lines = entries.iter().flat_map(|entry| {
        entry.line.flattened().into_iter().filter_map(|line| Some((entry.dive?, line)))
    });
    let told = gathered(lines).into_iter().filter_map(|(id, lines)| {
        let dive = all.iter().find(|dive| dive.id == id)?;
        let events: Vec<Event> = lines.iter().filter_map(|line| line.event()).collect();
        let fights = events.iter().filter(|event| matches!(event, Event::FightBegan {})).count();
        let fights =
            if fights > 0 { format!(" {}.", text::count(fights, "fight")) } else { String::new() };
        let end = events.iter().find_map(|event| {
            let Event::DiveEnded { turns, survivors, squad, .. } = event else { return None };
            let turns = text::count(*turns, "exploration turn");
            Some(format!("Over after {turns}. {survivors} of {squad} came back."))
        });
        let end = end.unwrap_or_else(|| "The squad is still aboard.".into());
        let (name, squad) = (escape(&dive.name), escape(&text::list(&dive.squad)));
        Some(format!("**{name}**, with {squad}.{fights} {}", escape(&end)))
    });
    Ok(told.collect())
}

/// Who took which, without the injuries' rules.
fn injuries(events: &[Told]) -> Vec<String> {
    let taken = events.iter().filter_map(|(_, event)| {
        let Event::InjuryTaken { name, injury, again } = event else { return None };
        Some((name, if *again { format!("{injury} again") } else { injury.clone() }))
    });
    let each = gathered(taken).into_iter();
    each.map(|(name, all)| format!("**{}**: {}", escape(name), escape(&text::list(all)))).collect()
}

fn tells_of_death(line: &Line) -> bool {
    matches!(line.event(), Some(Event::MarineDied { .. } | Event::MarineLost { .. }))
        || matches!(
            line.event(),
            Some(RunEvent::RunnerDied { .. } | RunEvent::RunEnded { outcome: Outcome::Wiped, .. })
        )
}

fn brings_renown(event: &Event) -> bool {
    matches!(event, Event::RenownChanged { .. } | Event::RelicRecovered { .. })
}

fn is_notable(event: &Event) -> bool {
    matches!(
        event,
        Event::LevelReached { .. }
            | Event::MarineRetired {}
            | Event::MarineReturned {}
            | Event::Screamed {}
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

fn kills(records: Records, events: &[Told]) -> Result<Vec<String>> {
    let names: HashMap<_, _> = records.marine_names()?.into_iter().collect();
    let killer = |line: &Line| line.marine.filter(|id| names.contains_key(id));
    let mut killers =
        gathered(events.iter().filter_map(|(line, event)| Some((killer(line), victim(event)?))));
    killers.sort_by_key(|(marine, _)| marine.is_none());
    let told = killers.into_iter().map(|(marine, victims)| {
        let tallies = gathered(victims).into_iter().map(|(name, counts)| {
            match (name, counts.iter().sum::<u64>()) {
                (None, bugs) => text::count(bugs, "bug"),
                (Some(name), 1) => name.into(),
                (Some(name), count) => format!("{name} ×{count}"),
            }
        });
        let killer = marine.and_then(|id| names.get(&id)).map_or("Unclaimed", String::as_str);
        format!("**{}**: {}", escape(killer), escape(&text::list(tallies)))
    });
    Ok(told.collect())
}

/// The log has a run's every room and no summary, so the runs begun in its time are looked up.
fn runs(
    records: Records,
    span: &RangeInclusive<i64>,
    night: Option<&Night>,
) -> Result<Vec<String>> {
    let time =
        |entry| Ok::<_, Error>(records.entry(entry)?.map(|entry| entry.time.timestamp_millis()));
    let during = time(*span.start())?.unwrap_or(i64::MAX)
        ..time(span.end().saturating_add(1))?.unwrap_or(i64::MAX);
    let belongs = |run: &Run| {
        let day = DateTime::from_timestamp_millis(run.started)
            .map(|at| at.with_timezone(&Local).date_naive());
        night.is_none_or(|night| {
            during.contains(&run.started) || (run.paper && day == Some(night.date))
        })
    };
    let mut runs = Vec::new();
    for dungeon in records.dungeons_run()? {
        runs.extend(records.runs(&dungeon.key)?.into_iter().filter(belongs));
    }
    runs.sort_by_key(|run| (run.started, run.id));
    let told = runs.iter().map(|run| {
        let end = run.ending.map_or("Still going".into(), |ending| {
            let how = match ending.outcome {
                Outcome::Finished => "Finished in",
                Outcome::Abandoned => "Abandoned at",
                Outcome::Wiped => "Wiped out at",
            };
            format!("{how} {}", run.score_in_words(ending.real))
        });
        let by = if run.progress.runners.is_empty() { "" } else { ", by " };
        format!("**{}**{by}{}. {end}.", escape(&run.dungeon.name), escape(&run.party()))
    });
    Ok(told.collect())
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
