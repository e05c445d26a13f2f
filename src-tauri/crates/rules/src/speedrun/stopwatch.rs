//! A run's real time. It is worked out from readings of the computer's clocks, never by counting.

use super::time::{Millis, SECOND};

/// An absence shorter than this is not worth a question.
const SHORTEST_GAP: Millis = 3 * SECOND;

/// The computer's two clocks at one moment.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reading {
    /// Names this boot of this computer. Uptimes can be compared only within one.
    pub boot: String,
    /// Time since the boot, sleep included. Setting the date does not move it.
    pub uptime: Millis,
    /// Time since 1970 in UTC, by the system's date.
    pub wall: Millis,
}

impl Reading {
    pub fn since(&self, earlier: &Self) -> Millis {
        if self.boot == earlier.boot && self.uptime >= earlier.uptime {
            return self.uptime.saturating_sub(earlier.uptime);
        }
        self.wall.saturating_sub(earlier.wall).max(0)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stopwatch {
    /// The real time as of `mark`.
    pub counted: Millis,
    pub mark: Reading,
    pub running: bool,
    /// The part of `counted` that passed with nobody watching, until the GM rules on it.
    pub gap: Millis,
}

impl Stopwatch {
    pub fn started(now: &Reading) -> Self {
        Self { counted: 0, mark: now.clone(), running: true, gap: 0 }
    }

    pub fn elapsed(&self, now: &Reading) -> Millis {
        self.counted.saturating_add(if self.running { now.since(&self.mark) } else { 0 })
    }

    /// Moves the mark up to now, so that a crash or a reboot leaves little in doubt.
    pub fn check_in(&mut self, now: &Reading) {
        self.counted = self.elapsed(now);
        self.mark = now.clone();
    }

    /// Checks in after an absence. The time away counts, and the GM may take it off.
    pub fn come_back(&mut self, now: &Reading) {
        let away = self.elapsed(now) - self.counted;
        self.check_in(now);
        if away >= SHORTEST_GAP {
            self.gap = self.gap.saturating_add(away);
        }
    }

    pub fn set_running(&mut self, running: bool, now: &Reading) {
        self.check_in(now);
        self.running = running;
    }

    /// Closes the question of the gap, and gives its length.
    pub fn decide_gap(&mut self, counts: bool) -> Millis {
        let gap = std::mem::take(&mut self.gap);
        if !counts {
            self.counted = (self.counted - gap).max(0);
        }
        gap
    }
}
