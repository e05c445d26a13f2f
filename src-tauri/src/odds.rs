//! Forecasts and exact odds. Both are worked out away from the lock that commands wait for.

use std::sync::atomic::{AtomicU64, Ordering};

use divemaster_app::Result;
use divemaster_app::forecast::{self, Forecast, Matchup, USUAL_FIGHTS};
use divemaster_app::rules::core::dice::{Expression, Odds};
use tauri::AppHandle;

use crate::shared::with_app;

/// An unoptimized build plays fights far more slowly.
const FIGHTS: i32 = if cfg!(debug_assertions) { USUAL_FIGHTS / 10 } else { USUAL_FIGHTS };
/// Always the same, so that the figures move only when the squad or the fight does.
const SEED: u64 = 0;
static LATEST_TURN: AtomicU64 = AtomicU64::new(0);

/// A later turn stops any earlier one, which then gives None. With no matchup, that is all it does.
pub fn forecast(
    shell: &AppHandle,
    turn: u64,
    matchup: Option<Matchup>,
) -> Result<Option<Forecast>> {
    LATEST_TURN.fetch_max(turn, Ordering::Relaxed);
    let Some(matchup) = matchup else { return Ok(None) };
    let forecaster =
        with_app(shell, |app| app.look(|context| forecast::prepare(context, &matchup)))?;
    let is_latest = move || LATEST_TURN.load(Ordering::Relaxed) == turn;
    // On a thread of its own, since a priority once lowered cannot be raised.
    let worker = std::thread::spawn(move || {
        lower_priority();
        // One core is left free for the interface.
        forecast::run_on(forecast::cores() - 1, &forecaster, FIGHTS, SEED, is_latest)
    });
    worker.join().unwrap_or_else(|fault| std::panic::resume_unwind(fault))
}

/// Only Linux applies this to one thread and those that it starts, rather than to the whole process.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::setpriority_process(None, 19);
}

/// None for what is not yet a whole expression.
pub fn odds(_: &AppHandle, typed: String) -> Result<Option<Odds>> {
    let Ok(expression) = Expression::with_words(&typed) else { return Ok(None) };
    Ok(Some(expression.odds()?))
}
