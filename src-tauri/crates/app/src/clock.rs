//! Reading the computer's clocks, for timing speedruns.

use std::sync::LazyLock;
use std::time::Instant;

use chrono::Utc;
pub use divemaster_rules::speedrun::stopwatch::Reading;
use divemaster_rules::speedrun::time::Millis;

/// Tests and the sample campaign put their own in place of [`SystemClock`].
pub trait Clock: Send {
    fn read(&self) -> Reading;
}

/// A reading is a clock that stands still.
impl Clock for Reading {
    fn read(&self) -> Reading {
        self.clone()
    }
}

pub struct SystemClock;

impl Clock for SystemClock {
    fn read(&self) -> Reading {
        let (boot, uptime) = since_boot().unwrap_or_else(since_launch);
        Reading { boot, uptime, wall: Utc::now().timestamp_millis() }
    }
}

/// Linux names each boot, and its uptime is `CLOCK_BOOTTIME`, which counts through sleep.
fn since_boot() -> Option<(String, Millis)> {
    static BOOT: LazyLock<Option<String>> = LazyLock::new(|| {
        let id = std::fs::read_to_string("/proc/sys/kernel/random/boot_id").ok()?;
        Some(id.trim().to_owned())
    });
    let boot = BOOT.clone()?;
    let uptime = std::fs::read_to_string("/proc/uptime").ok()?;
    let seconds: f64 = uptime.split_whitespace().next()?.parse().ok()?;
    Some((boot, (seconds * 1_000.0).round() as Millis))
}

/// Elsewhere each launch stands for a boot, so the date measures the time between launches.
fn since_launch() -> (String, Millis) {
    static LAUNCH: LazyLock<(u64, Instant)> = LazyLock::new(|| (rand::random(), Instant::now()));
    let (id, began) = *LAUNCH;
    (format!("launch-{id:x}"), steady_time(began))
}

/// On macOS `Instant` stops during sleep, and `CLOCK_MONOTONIC` does not.
#[cfg(target_os = "macos")]
fn steady_time(_: Instant) -> Millis {
    let time = rustix::time::clock_gettime(rustix::time::ClockId::Monotonic);
    time.tv_sec * 1_000 + time.tv_nsec / 1_000_000
}

/// On Windows `Instant` counts through sleep.
#[cfg(not(target_os = "macos"))]
fn steady_time(began: Instant) -> Millis {
    Millis::try_from(began.elapsed().as_millis()).unwrap_or(Millis::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_steady_clocks_keep_their_name_and_move_forward() {
        let read = || {
            let now = SystemClock.read();
            [(now.boot, now.uptime), since_launch()]
        };
        let before = read();
        std::thread::sleep(std::time::Duration::from_millis(50));
        for ((boot, earlier), (same_boot, later)) in before.into_iter().zip(read()) {
            assert_eq!(boot, same_boot);
            assert!(later - earlier >= 30, "{earlier} to {later}");
        }
    }
}
