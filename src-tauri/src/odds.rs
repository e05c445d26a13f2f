//! Forecasts and exact odds. Both are worked out away from the lock that commands wait for.

use std::sync::atomic::{AtomicU64, Ordering};

use divemaster_app::forecast::{self, Forecast, Matchup, USUAL_FIGHTS};
use divemaster_app::rules::core::dice::{Expression, Odds};
use tauri::AppHandle;

use crate::shared::{in_background, with_app};

/// An unoptimized build plays fights far more slowly.
const FIGHTS: i32 = if cfg!(debug_assertions) { USUAL_FIGHTS / 10 } else { USUAL_FIGHTS };
/// Always the same, so that the figures move only when the squad or the fight does.
const SEED: u64 = 0;
static LATEST_TURN: AtomicU64 = AtomicU64::new(0);

/// A later turn stops any earlier one, which then gives None. With no matchup, that is all it does.
#[tauri::command]
pub async fn forecast(
    shell: AppHandle,
    turn: u64,
    matchup: Option<Matchup>,
) -> Result<Option<Forecast>, String> {
    LATEST_TURN.fetch_max(turn, Ordering::Relaxed);
    let Some(matchup) = matchup else { return Ok(None) };
    let forecaster =
        with_app(&shell, move |app| app.look(|desk| forecast::prepare(desk, &matchup))).await?;
    let wanted = move || LATEST_TURN.load(Ordering::Relaxed) == turn;
    // On a thread of its own, since a priority once lowered cannot be raised.
    let work = move || {
        give_way();
        forecast::run(&forecaster, FIGHTS, SEED, wanted)
    };
    in_background(move || {
        std::thread::spawn(work).join().unwrap_or_else(|fault| std::panic::resume_unwind(fault))
    })
    .await
}

/// Lets a click go before this thread and those that it starts. Elsewhere this would slow the whole process.
fn give_way() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::setpriority_process(None, 19);
}

/// None for what is not yet a whole expression.
#[tauri::command]
pub async fn odds(typed: String) -> Result<Option<Odds>, String> {
    in_background(move || Ok(typed.parse().ok().as_ref().map(Expression::odds).transpose()?)).await
}
