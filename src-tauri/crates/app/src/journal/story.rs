//! Drawing a night's story from the log, as Markdown.

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::RangeInclusive;

use chrono::{DateTime, Local};
use divemaster_rules::core::log::Line;
use divemaster_rules::core::log::LineKind::{Death, Injury, Kill, Milestone, Renown};
use divemaster_rules::core::log::phrase::{
    DIVE_OVER, FIGHT_BEGINS, INJURY_FOR, RENOWN_TO_COME, SLAIN,
};
use divemaster_rules::core::markdown::escape;
use divemaster_rules::core::text;
use divemaster_rules::speedrun::run::{Outcome, Run};
use divemaster_store::{Entry, LogFilter, Night, Records};

use crate::error::{Error, Result};

/// A section that is longer than this is cut short, and says so.
const LONGEST_SECTION: usize = 80;

/// With no night, of the whole log.
pub fn draw(records: Records, night: Option<&Night>) -> Result<String> {
    let span = night.map_or(1..=i64::MAX, Night::span);
    let filter =
        LogFilter { kinds: vec![Kill, Injury, Death, Renown, Milestone], ..LogFilter::default() };
    let entries = records.search_log(&filter, span.clone(), usize::MAX)?;
    let lines: Vec<&Line> = entries.iter().flat_map(|entry| entry.line.flattened()).collect();
    let of = |kind| lines.iter().copied().filter(move |line| line.kind == kind);
    let whole = |line: &Line| escape(&line.text);

    let sections = [
        section("Dives", dives(records, &entries)?),
        section("Kills", kills(records, of(Kill))?),
        section("Injuries", injuries(of(Injury))),
        section("Deaths", of(Death).map(whole)),
        section("Renown", of(Renown).filter(|line| !is_promise(line)).map(whole)),
        section("Runs", runs(records, &span, night)?),
        section("Also of note", of(Milestone).filter(|line| line.marine.is_some()).map(whole)),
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
        let milestones =
            || lines.iter().filter(|line| line.kind == Milestone).map(|line| &line.text);
        let fights = milestones().filter(|text| text.starts_with(FIGHT_BEGINS)).count();
        let fights =
            if fights > 0 { format!(" {}.", text::count(fights, "fight")) } else { String::new() };
        let end = match milestones().find_map(|text| text.rsplit_once(DIVE_OVER)) {
            Some((_, rest)) => format!("Over after {rest}"),
            None => "The squad is still aboard.".into(),
        };
        let (name, squad) = (escape(&dive.name), escape(&text::list(&dive.squad)));
        Some(format!("**{name}**, with {squad}.{fights} {}", escape(&end)))
    });
    Ok(told.collect())
}

/// Who took which, without the injuries' rules.
fn injuries<'a>(lines: impl Iterator<Item = &'a Line>) -> Vec<String> {
    let taken = lines.map(|line| {
        let told = line.text.strip_prefix(INJURY_FOR).and_then(|rest| rest.split_once(": "));
        let (name, rest) = told.unwrap_or(("Others", &line.text));
        (name, rest.split(". ").next().unwrap_or(rest).trim_end_matches('.'))
    });
    let each = gathered(taken).into_iter();
    each.map(|(name, all)| format!("**{}**: {}", escape(name), escape(&text::list(all)))).collect()
}

/// A reminder of Renown to come, which the debrief then gives.
fn is_promise(line: &Line) -> bool {
    line.text.ends_with(RENOWN_TO_COME)
}

/// What a kill line says was killed, and how many. The horde's bugs have no name.
fn victim(line: &Line) -> (Option<&str>, u64) {
    let Some(name) = line.text.strip_suffix(SLAIN) else {
        let bugs = line.text.split_once(" bug").and_then(|(number, _)| number.parse::<u32>().ok());
        return bugs.map_or((Some(&line.text), 1), |bugs| (None, bugs.into()));
    };
    let unnumbered = name.rsplit_once(' ').filter(|(_, number)| number.parse::<u8>().is_ok());
    (Some(unnumbered.map_or(name, |(kind, _)| kind)), 1)
}

fn kills<'a>(records: Records, lines: impl Iterator<Item = &'a Line>) -> Result<Vec<String>> {
    let names: HashMap<_, _> = records.marine_names()?.into_iter().collect();
    let killer = |line: &Line| line.marine.filter(|id| names.contains_key(id));
    let mut killers = gathered(lines.map(|line| (killer(line), victim(line))));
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
