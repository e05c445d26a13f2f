//! Writes LiveSplit's splits (`.lss`). The score goes in its game time.
//!
//! LiveSplit has one fixed order of segments, and our rooms come in any. So the file follows the
//! best run's route, and a split that another run made out of that order is written as skipped.

use std::io::Result;

use chrono::DateTime;
use divemaster_rules::content::dungeon::Dungeon;
use divemaster_rules::speedrun::records;
use divemaster_rules::speedrun::run::Run;
use divemaster_rules::speedrun::time::{HOUR, MINUTE, Millis, SECOND};
use quick_xml::events::{BytesDecl, BytesText, Event};
use quick_xml::writer::ElementWriter;

type Writer = quick_xml::Writer<Vec<u8>>;

/// A room's key, or None for the finish.
type Stop<'a> = Option<&'a str>;

#[derive(Clone, Copy, Default)]
struct Time {
    real: Millis,
    game: Millis,
}

/// A split that fits the route: the time since the start, and since the last such split.
#[derive(Clone, Copy)]
struct Mark {
    total: Time,
    segment: Time,
}

pub fn splits(dungeon: &Dungeon, mut runs: Vec<Run>) -> Result<Vec<u8>> {
    runs.sort_by_key(|run| (run.started, run.id));
    let best = records::best(&runs);
    let route = route(dungeon, best);
    let record = best.map(|best| marks(best, &route)).unwrap_or_default();
    let attempts: Vec<_> = runs.iter().map(|run| marks(run, &route)).collect();

    let mut xml = Writer::new_with_indent(Vec::new(), b' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("Run").with_attribute(("version", "1.7.0")).write_inner_content(|xml| {
        xml.create_element("GameIcon").write_empty()?;
        text(xml, "GameName", &dungeon.name)?;
        text(xml, "CategoryName", "Any%")?;
        xml.create_element("Metadata").write_inner_content(|xml| {
            xml.create_element("Run").with_attribute(("id", "")).write_empty()?;
            xml.create_element("Platform")
                .with_attribute(("usesEmulator", "False"))
                .write_empty()?;
            xml.create_element("Region").write_empty()?;
            xml.create_element("Variables").write_empty().map(drop)
        })?;
        text(xml, "Offset", "00:00:00")?;
        text(xml, "AttemptCount", &runs.len().to_string())?;
        xml.create_element("AttemptHistory").write_inner_content(|xml| {
            runs.iter().zip(1..).try_for_each(|(run, id)| attempt(xml, id, run))
        })?;
        xml.create_element("Segments").write_inner_content(|xml| {
            route.iter().enumerate().try_for_each(|(place, &stop)| {
                let history = attempts.iter().zip(1..);
                let history = history.filter_map(|(marks, id)| Some((id, *marks.get(place)?)));
                let name = best.map_or(dungeon, |best| &best.dungeon).split_name(stop);
                let record = record.get(place).copied().flatten();
                segment(xml, &name, record, &history.collect::<Vec<_>>())
            })
        })?;
        xml.create_element("AutoSplitterSettings").write_empty().map(drop)
    })?;
    Ok(xml.into_inner())
}

/// The best run's rooms in its order, with those it left out at their place in the dungeon.
fn route<'a>(dungeon: &'a Dungeon, best: Option<&'a Run>) -> Vec<Stop<'a>> {
    let splits = best.iter().flat_map(|best| &best.progress.splits);
    let mut route: Vec<&str> = splits.map(|split| split.room.as_str()).collect();
    let place = |key: &str| dungeon.rooms.iter().position(|room| room.key == key);
    for room in &dungeon.rooms {
        if !route.contains(&room.key.as_str()) {
            let next = route.iter().position(|other| place(other) > place(&room.key));
            route.insert(next.unwrap_or(route.len()), &room.key);
        }
    }
    route.into_iter().map(Some).chain([None]).collect()
}

/// One for each stop of the route as far as the run got, with None where it is skipped.
fn marks(run: &Run, route: &[Stop]) -> Vec<Option<Mark>> {
    let segments = run.segments();
    let mut ahead = segments.as_slice();
    let mut last = Time::default();
    let marks = route.iter().map(|&stop| {
        let (reached, rest) =
            ahead.get(ahead.iter().position(|segment| segment.to == stop)?..)?.split_first()?;
        let total = Time { real: reached.real, game: reached.score };
        let segment = Time { real: total.real - last.real, game: total.game - last.game };
        (ahead, last) = (rest, total);
        Some(Mark { total, segment })
    });
    let mut marks: Vec<_> = marks.collect();
    marks.truncate(marks.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
    marks
}

fn attempt(xml: &mut Writer, id: u32, run: &Run) -> Result<()> {
    let date = |moment| {
        let moment = DateTime::from_timestamp_millis(moment).unwrap_or_default();
        moment.format("%m/%d/%Y %H:%M:%S").to_string()
    };
    let real = run.ending.map_or(0, |ending| ending.real);
    let (started, ended) = (date(run.started), date(run.started.saturating_add(real)));
    let element = xml.create_element("Attempt").with_attributes([
        ("id", id.to_string().as_str()),
        ("started", started.as_str()),
        ("isStartedSynced", "False"),
        ("ended", ended.as_str()),
        ("isEndedSynced", "False"),
    ]);
    timed(element, run.final_score().map(|game| Time { real, game }))
}

fn segment(
    xml: &mut Writer,
    name: &str,
    record: Option<Mark>,
    history: &[(u32, Option<Mark>)],
) -> Result<()> {
    let lengths = history.iter().filter_map(|(_, mark)| mark.map(|mark| mark.segment));
    let shortest =
        lengths.reduce(|a, b| Time { real: a.real.min(b.real), game: a.game.min(b.game) });
    let element = xml.create_element("Segment").write_inner_content(|xml| {
        text(xml, "Name", name)?;
        xml.create_element("Icon").write_empty()?;
        xml.create_element("SplitTimes").write_inner_content(|xml| {
            let element = xml.create_element("SplitTime").with_attribute(("name", "Personal Best"));
            timed(element, record.map(|mark| mark.total))
        })?;
        timed(xml.create_element("BestSegmentTime"), shortest)?;
        let element = xml.create_element("SegmentHistory").write_inner_content(|xml| {
            history.iter().try_for_each(|(id, mark)| {
                let id = id.to_string();
                let element = xml.create_element("Time").with_attribute(("id", id.as_str()));
                timed(element, mark.map(|mark| mark.segment))
            })
        });
        element.map(drop)
    });
    element.map(drop)
}

fn timed(element: ElementWriter<Vec<u8>>, time: Option<Time>) -> Result<()> {
    let Some(Time { real, game }) = time else { return element.write_empty().map(drop) };
    let written = element.write_inner_content(|xml| {
        text(xml, "RealTime", &span(real))?;
        text(xml, "GameTime", &span(game))
    });
    written.map(drop)
}

fn text(xml: &mut Writer, name: &str, words: &str) -> Result<()> {
    xml.create_element(name).write_text_content(BytesText::new(words)).map(drop)
}

/// `[d.]hh:mm:ss.fffffff`.
fn span(time: Millis) -> String {
    let (days, hours) = (time / HOUR / 24, time / HOUR % 24);
    let days = if days > 0 { format!("{days}.") } else { String::new() };
    let (minutes, seconds) = (time % HOUR / MINUTE, time % MINUTE / SECOND);
    format!("{days}{hours:02}:{minutes:02}:{seconds:02}.{:03}0000", time % SECOND)
}
