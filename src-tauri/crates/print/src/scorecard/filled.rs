//! The scorecard of a run.

use divemaster_rules::content::dungeon::Dungeon;
use divemaster_rules::speedrun::achievement::Standing;
use divemaster_rules::speedrun::run::Outcome;
use divemaster_rules::speedrun::view::{RunCard, RunSummary};

use super::{achievements, begin, columns_heading, finish};
use crate::document::Document;
use crate::flow::Flow;
use crate::fonts::Weight;
use crate::page::{Align, Label};
use crate::paper::{Area, Paper};
use crate::row::{Finish, Row, gap};
use crate::text::{LEADING, Text};

/// The width of a column of times.
const COLUMN: f32 = 64.0;

pub fn scorecard(
    campaign: &str,
    date: &str,
    dungeon: &Dungeon,
    card: &RunCard,
    paper: Paper,
) -> Document {
    let run = &card.summary;
    let lay_out = |is_tight: bool| {
        let mut flow = begin(dungeon, &format!("{campaign} · {date}"), paper);
        let padding = if is_tight { 1.5 } else { 3.0 };
        score(&mut flow, dungeon, card, if is_tight { 44.0 } else { 76.0 });
        runners(&mut flow, run, is_tight);
        splits(&mut flow, card, padding);
        if !card.found.is_empty() {
            flow.skip(padding);
            flow.write(&Text::new("Found:", &card.found.join(", "), 9.5), 0.0, 0.0);
        }
        let badges = card.badges.iter().map(|badge| {
            let is_earned = run.finished && badge.standing == Standing::Earned;
            (badge.name.as_str(), badge.text.as_str(), Some(is_earned))
        });
        achievements(&mut flow, "★ Earned", &badges.collect::<Vec<_>>());
        finish(&format!("{} scorecard {}", dungeon.name, run.score), dungeon, flow)
    };
    // A crowd of runners gets a smaller score and shortened names, to stay on one page.
    let roomy = lay_out(false);
    if roomy.page_count() == 1 { roomy } else { lay_out(true) }
}

fn score(flow: &mut Flow, dungeon: &Dungeon, card: &RunCard, size: f32) {
    let run = &card.summary;
    let verdict = match run.outcome {
        _ if run.rank == Some(1) && card.ranked > 1 => "★ THE RECORD ★",
        Some(Outcome::Finished) => "CLEARED",
        Some(Outcome::Wiped) => "WIPED OUT",
        Some(Outcome::Abandoned) => "ABANDONED",
        None => "STILL RUNNING",
    };
    let notes = [(true, "SCORE"), (run.paper, "TIMED ON PAPER"), (run.edited, "EDITED AFTERWARDS")];
    let notes: Vec<&str> =
        notes.into_iter().filter_map(|(holds, it)| holds.then_some(it)).collect();
    let turns = if run.turns == 1 { "TURN" } else { "TURNS" };
    let mut figures = vec![
        (run.real.clone(), "REAL TIME".to_owned()),
        (run.turns.to_string(), format!("{turns} AT {} MINUTES", dungeon.turn_minutes)),
        (run.rank.map_or("–".into(), |rank| format!("{rank} of {}", card.ranked)), "RANK".into()),
    ];
    if !card.badges.is_empty() {
        let earned = format!("{} of {}", run.earned.len(), card.badges.len());
        figures.push((earned, "ACHIEVEMENTS".into()));
    }

    let plate = flow.take(size * LEADING + 104.0);
    let (page, mut inside) = (&mut flow.page, plate.inset(16.0, 14.0));
    page.double_plate(plate);
    page.label(verdict, inside.middle(), inside.y + 10.0, Label::bold(11.0).centered());
    inside.take(12.0);
    let centered = |words: &str, size, area: Area| {
        Text::bold(words, size).fitted(area.width, 1.2 * size).aligned(Align::Center)
    };
    centered(&run.score, size, inside).print(page, inside.take(size * LEADING));
    let caption = inside.take(17.0);
    page.label(&notes.join(" · "), caption.middle(), caption.y + 8.0, Label::quiet().centered());
    page.underline(caption);
    for (place, (figure, caption)) in
        inside.columns(figures.len() as u8, 6.0).into_iter().zip(figures)
    {
        centered(&figure, 20.0, place).print(page, place.below(8.0));
        page.label(&caption, place.middle(), place.y + 40.0, Label::quiet().centered());
    }
    flow.skip(3.0);
}

fn runners(flow: &mut Flow, run: &RunSummary, is_tight: bool) {
    if run.runners.is_empty() {
        return;
    }
    flow.heading("Runners", "");
    let width = flow.room.width;
    if is_tight || run.runners.len() > 8 {
        let room = if is_tight { 4.0 * width / run.runners.len() as f32 } else { f32::MAX };
        let spans = run.runners.iter().zip(1..).flat_map(|(runner, place)| {
            let class = Label::default().shortened(&runner.class, room / 2.0);
            let class = if class.is_empty() { class } else { format!(" ({class})") };
            let dead = if runner.dead { " †" } else { "" };
            let between = if place < run.runners.len() { " · " } else { "" };
            let name = Label::bold(8.5).shortened(&runner.name, room);
            [(name, Weight::Bold), (format!("{class}{dead}{between}"), Weight::Regular)]
        });
        return flow.write(&Text::mixed(&spans.collect::<Vec<_>>(), 8.5, width), 0.0, 0.0);
    }
    let width = width / 2.0 - 12.0;
    for pair in run.runners.chunks(2) {
        let cells = pair.iter().flat_map(|runner| {
            let comma = if runner.class.is_empty() { "" } else { ", " };
            let about =
                format!("{comma}{}{}", runner.class, if runner.dead { " † died" } else { "" });
            let spans = [(runner.name.clone(), Weight::Bold), (about, Weight::Regular)];
            [(Text::mixed(&spans, 9.5, width), width), gap(12.0)]
        });
        flow.row(&Row { cells: cells.collect(), padding: 3.0, finish: Finish::Underlined });
    }
}

fn splits(flow: &mut Flow, card: &RunCard, padding: f32) {
    if card.splits.iter().all(|split| split.room.is_none()) {
        return;
    }
    let is_compared = card.splits.iter().any(|split| split.lead.is_some());
    let rival = if card.summary.rank == Some(1) { "To 2nd" } else { "To best" };
    let mut captions = vec!["Real time", "Turns", "Segment", "Score"];
    captions.extend(is_compared.then_some(rival));
    columns_heading(flow, "Splits", &captions, COLUMN);
    for split in &card.splits {
        let name = if split.room.is_some() { Text::plain } else { Text::bold }(&split.name, 9.5);
        let best = if split.best_segment { "◆\u{A0}" } else { "" };
        let times = [
            Text::plain(&split.real, 9.5),
            Text::plain(&split.turns.to_string(), 9.5),
            Text::plain(&format!("{best}{}", split.segment), 9.5),
            Text::bold(&split.score, 9.5),
            Text::plain(split.lead.as_deref().unwrap_or("–"), 9.5),
        ];
        let times = times.map(|time| (time.fitted(COLUMN, 12.0).aligned(Align::Center), COLUMN));
        let mut cells = vec![(name, flow.room.width - COLUMN * captions.len() as f32)];
        cells.extend(times.into_iter().take(captions.len()));
        flow.row(&Row { cells, padding, finish: Finish::Underlined });
    }
    if card.splits.iter().any(|split| split.best_segment) {
        flow.skip(2.0);
        flow.write(&Text::plain("◆ A best segment", 8.0).quiet().aligned(Align::Right), 0.0, 0.0);
    }
}
