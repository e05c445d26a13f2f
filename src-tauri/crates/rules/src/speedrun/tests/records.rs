use super::*;
use crate::speedrun::paper::{RunResult, TypedSplit};
use crate::speedrun::view::{Board, BoardFilter, Entrant, RunCard};

fn result(time: &str, turns: i32) -> RunResult {
    RunResult { time: Some(time.into()), turns: Some(turns), ..RunResult::default() }
}

fn with_splits(result: RunResult, splits: &[(&str, &str, i32)]) -> RunResult {
    let typed = |&(room, time, turns): &(&str, &str, i32)| TypedSplit {
        room: room.into(),
        time: time.into(),
        turns,
    };
    RunResult { splits: Some(splits.iter().map(typed).collect()), ..result }
}

fn paper(id: u32, result: RunResult) -> Result<Run> {
    Run::on_paper(RunId(id), tower(), id.into(), &result, &mut Tape::seeded(1))
}

/// Splits at 12:00 and 25:00, and a score of 38:00.
fn rival() -> Run {
    paper(9, with_splits(result("8:00", 3), &[("3", "5:00", 2), ("1", "2:00", 1)])).unwrap()
}

fn board(runs: &[Run], filter: BoardFilter) -> Board {
    let all: Vec<_> =
        runs.iter().map(|run| Entrant { run: run.clone(), elsewhere: None }).collect();
    Board::new(tower(), &all, &filter).unwrap()
}

#[test]
fn pace_is_taken_at_the_latest_shared_room_until_the_best_score_slips_away() {
    let pace = |table: &Table| {
        let clocks = RunClocks::new(&table.run, Some(&table.stopwatch), &table.now, Some(&rival()));
        clocks.pace.map(|pace| (pace.lead, pace.at)).unwrap()
    };
    let mut table = Table::new();
    assert_eq!(pace(table.wait("1:00")), ("−37:00".into(), None));
    assert_eq!(
        pace(Table::new().enter("1").turns(2)),
        ("+5:00".into(), Some("3 · Hylox’s lair".into()))
    );
    assert_eq!(pace(table.enter("1").enter("2")), ("−1:00".into(), Some("1 · Bunkroom".into())));
    assert_eq!(pace(table.wait("20:00")), ("+3:00".into(), None));
    // Finishing charges Hylox's room: 21:00 and one turn, against 38:00.
    assert_eq!(pace(table.turns(-2).finish()), ("−7:00".into(), None));
}

#[test]
fn splits_are_set_against_the_best_run_and_segments_against_the_same_route() {
    let mut table = Table::new();
    table.wait("1:00").enter("1").wait("1:00").enter("2").wait("1:00").enter("3").finish();
    let card = RunCard::new(&table.run, 0, &[rival()]);
    let splits: Vec<_> =
        card.splits.iter().map(|s| (&*s.segment, s.lead.as_deref(), s.best_segment)).collect();
    let expected = [
        ("11:00", Some("−1:00"), true),
        ("11:00", None, true),
        ("11:00", Some("+8:00"), true),
        ("0:00", Some("−5:00"), true),
    ];
    assert_eq!(splits, expected);
    assert_eq!((card.summary.rank, card.ranked), (Some(1), 2));

    let best = board(&[rival(), table.run], BoardFilter::default()).best_segments;
    let lengths: Vec<&str> = best.iter().map(|segment| segment.length.as_str()).collect();
    assert_eq!(lengths, ["11:00", "11:00", "13:00", "11:00", "0:00"]);
}

#[test]
fn the_lowest_score_leads_ties_share_a_rank_and_the_unfinished_have_none() {
    let mut quitters = Table::new();
    quitters.attempt().end(Outcome::Abandoned).unwrap();
    let times = [("5:00", 6), ("12:34", 5), ("22:34", 4), ("30:00", 1)];
    let mut runs: Vec<Run> = times
        .iter()
        .zip(2..)
        .map(|((time, turns), id)| paper(id, result(time, *turns)).unwrap())
        .collect();
    runs.extend([quitters.run, Table::new().run]);
    let rows = board(&runs, BoardFilter::default()).rows;
    let shown: Vec<_> = rows.iter().map(|r| (r.summary.rank, r.attempt, r.was_record)).collect();
    let expected = [
        (Some(1), 4, true),
        (Some(2), 2, true),
        (Some(2), 3, false),
        (Some(4), 1, true),
        (None, 5, false),
    ];
    assert_eq!(shown, expected);
    assert_eq!(rows[1].behind.as_deref(), Some("+22:34"));
}

#[test]
fn the_leaderboard_filters_by_achievement_and_party_size() {
    let earned = Some(vec!["no hospital".to_owned()]);
    let solo = RunResult { runners: Some(vec![runner("Ada")]), earned, ..result("9:00", 9) };
    let runs = [paper(2, solo).unwrap(), rival(), Table::new().finish().run.clone()];
    let ids = |achievement: Option<&str>, party_size| {
        let filter = BoardFilter { achievement: achievement.map(Into::into), party_size };
        board(&runs, filter).rows.iter().map(|row| row.summary.id.0).collect::<Vec<_>>()
    };
    assert_eq!(ids(Some("No Hospital"), None), [1, 2]);
    assert_eq!(ids(Some("Pacifist"), None), [1]);
    assert_eq!(ids(None, Some(1)), [2]);
    assert_eq!(ids(Some("Pacifist"), Some(1)), [0; 0]);
}

#[test]
fn a_paper_run_that_cannot_have_happened_is_refused() {
    let fault = |splits| paper(1, with_splits(result("8:00", 3), splits)).unwrap_err().to_string();
    assert!(fault(&[("1", "9:00", 1)]).contains("later than the end, 8:00"));
    assert!(fault(&[("1", "1:00", 4)]).contains("from 0 to 3"));
    assert!(fault(&[("1", "1:00", 1), ("Bunkroom", "2:00", 2)]).contains("two splits"));
    assert!(fault(&[("1", "1:00", 2), ("2", "2:00", 1)]).contains("fewer turns"));
    assert!(paper(1, result("8:00", -1)).is_err());
    assert!(paper(1, RunResult::default()).is_err());
}

#[test]
fn a_correction_marks_the_run_and_retyping_what_was_shown_is_none() {
    let mut table = Table::new();
    let started = table.run.started;
    table.wait("2:00.7").enter("3").fate(runners(&[1]), Fate::Dead);
    assert!(table.run.correct(&result("1:00", 1), started, &mut table.tape).is_err());
    table.finish();
    let same = with_splits(result("2:00", 1), &[("3", "2:00", 1)]);
    assert!(table.run.correct(&same, started, &mut table.tape).is_err());
    assert!(!table.run.edited);

    let change = RunResult {
        runners: Some(vec![runner("Ada"), runner("Bran")]),
        earned: Some(vec!["pacifist".into(), "funnel".into()]),
        ..result("1:30", 2)
    };
    table.run.correct(&change, started, &mut table.tape).unwrap();
    let card = RunCard::new(&table.run, 0, &[]);
    assert_eq!((card.summary.score.as_str(), card.summary.edited), ("21:30", true));
    assert_eq!(card.summary.earned, ["Pacifist", "Funnel"]);
    assert_eq!(card.splits[0].real, "1:30");
    assert!(card.summary.runners[1].dead && !table.badge("pacifist").ruled);
}

#[test]
fn of_two_equal_segments_the_earlier_has_the_diamond() {
    let later = Run { id: RunId(10), started: 10, ..rival() };
    let diamonds = |run: &Run, other: &Run| {
        let card = RunCard::new(run, 0, std::slice::from_ref(other));
        card.splits.iter().filter(|split| split.best_segment).count()
    };
    assert_eq!((diamonds(&rival(), &later), diamonds(&later, &rival())), (3, 0));
}

#[test]
fn a_paper_run_of_two_keeps_free_solo_with_a_warning() {
    let warnings = |party: &[&str]| {
        let runners = Some(party.iter().map(|name| runner(name)).collect());
        let earned = Some(vec!["Free Solo".into()]);
        let (result, mut tape) =
            (RunResult { runners, earned, ..result("9:00", 3) }, Tape::seeded(1));
        let run = Run::on_paper(RunId(1), tower(), 0, &result, &mut tape).unwrap();
        assert_eq!(run.badge(tower().achievement("free-solo").unwrap()).standing, Standing::Earned);
        warnings_in(tape)
    };
    assert_eq!((warnings(&["Ada"]), warnings(&["Ada", "Bram"])), (0, 1));
}
