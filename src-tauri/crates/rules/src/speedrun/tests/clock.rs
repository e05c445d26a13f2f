use super::*;

#[test]
fn the_score_is_real_time_plus_ten_minutes_a_turn() {
    let clocks = Table::new().wait("12:34").turns(5).finish().wait("5:00").clocks();
    assert_eq!((clocks.real_ms, clocks.turns, clocks.score_ms), (754_000, 5, 3_754_000));
    assert_eq!(clocks.score, "62:34");
}

#[test]
fn a_day_of_real_time_adds_no_turn() {
    let clocks = Table::new().wait("26:00:05").clocks();
    assert_eq!((clocks.real.as_str(), clocks.turns), ("26:00:05", 0));
    assert_eq!(clocks.score, "1560:05");
}

#[test]
fn a_pause_is_logged_and_not_counted() {
    let mut table = Table::new();
    table.wait("1:00").attempt().set_running(false).unwrap();
    assert!(table.attempt().set_running(false).is_err());
    table.wait("30:00").attempt().set_running(true).unwrap();
    assert_eq!(table.wait("0:05").clocks().real, "1:05");
    assert_eq!(table.log(), "The clock is paused at 1:00.\nThe clock resumes at 1:00.");
}

#[test]
fn setting_the_date_does_not_move_the_clock() {
    let mut table = Table::new();
    for change in [-ms("5:00:00"), ms("48:00:00")] {
        table.wait("1:00").now.wall += change;
    }
    assert_eq!(table.clocks().real, "2:00");
}

#[test]
fn after_a_reboot_the_date_measures_the_time_away_and_never_runs_backwards() {
    let mut table = Table::new();
    table.wait("4:00").now.wall -= ms("1:00:00");
    table.stopwatch.check_in(&table.now);
    table.now = Reading { boot: "second".into(), uptime: ms("9:00:00"), wall: table.now.wall };
    assert_eq!(table.wait("3:00").clocks().real, "7:00");
    table.now.wall -= ms("24:00:00");
    assert_eq!(table.clocks().real, "4:00");
}

#[test]
fn time_away_counts_unless_the_gm_takes_it_off() {
    for (counts, real) in [(true, "34:30"), (false, "4:30")] {
        let mut table = Table::new();
        table.wait("4:00");
        table.stopwatch.check_in(&table.now);
        for away in ["20:00", "10:00"] {
            table.wait(away);
            table.stopwatch.come_back(&table.now);
        }
        assert_eq!(table.wait("0:30").clocks().gap.as_deref(), Some("30:00"));
        table.attempt().decide_gap(counts).unwrap();
        assert_eq!((table.clocks().real.as_str(), table.clocks().gap), (real, None));
    }
}

#[test]
fn a_paused_clock_has_no_gap_and_a_split_lets_one_stand() {
    let mut table = Table::new();
    table.attempt().set_running(false).unwrap();
    table.wait("20:00");
    table.stopwatch.come_back(&table.now);
    assert_eq!(table.clocks().gap, None);

    table.attempt().set_running(true).unwrap();
    table.wait("20:00");
    table.stopwatch.come_back(&table.now);
    assert!(table.enter("1").attempt().decide_gap(false).is_err());
    assert!(table.log().contains("The 20:00 away from the run counts."));
}

#[test]
fn nothing_acts_on_a_run_that_has_ended() {
    let mut table = Table::new();
    let run = table.turns(2).finish().run.clone();
    assert!(table.attempt_to(RunAction::Turn { turns: None }).is_err());
    assert!(table.attempt().set_running(true).is_err());
    assert!(table.attempt().end(Outcome::Abandoned).is_err());
    assert_eq!(table.run, run);
}

#[test]
fn reopening_takes_back_the_last_blow_but_not_the_time() {
    let mut table = Table::new();
    let before = table.enter("3").wait("5:00").run.progress.clone();
    table.hurt(creatures(&["hylox"]), 20, Cause::Attack).wait("1:00").attempt().reopen().unwrap();
    assert_eq!(table.run.progress, before);
    assert!(table.run.edited);
    let clocks = table.clocks();
    assert!(clocks.running);
    assert_eq!((clocks.real.as_str(), clocks.gap.as_deref()), ("6:00", Some("1:00")));
}
