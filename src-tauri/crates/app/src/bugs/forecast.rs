//! Forecasts: copying the squad out of the campaign, and sharing the fights among the cores.

use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;

use divemaster_rules::bugs::forecast::Tally;
use divemaster_rules::bugs::scene::{Scope, Stage};
use divemaster_rules::core::text;

use crate::context::QueryContext;
use crate::error::{Error, Result};

pub use divemaster_rules::bugs::forecast::{Forecast, Forecaster, Matchup};

pub const USUAL_FIGHTS: i32 = 10_000;
const MOST_FIGHTS: i32 = 1_000_000;
/// The fights that a thread takes at a time.
const BATCH: u32 = 25;

/// This is the only part that reads the campaign, and it is quick.
pub fn prepare(context: &QueryContext, matchup: &Matchup) -> Result<Forecaster> {
    let for_the_squad = context.view(&Scope::default(), |viewer| {
        let stage = viewer.scene.dive.as_ref().map(|dive| dive.stage);
        let has_squad =
            stage == Some(Stage::Preparing) && viewer.scene.survivors().next().is_some();
        let is_ready = has_squad || stage == Some(Stage::Underway);
        is_ready.then(|| Forecaster::new(viewer, matchup)).transpose()
    })?;
    match for_the_squad {
        Some(forecaster) => Ok(forecaster),
        None => context.view(&Scope::roster(), |viewer| Forecaster::new(viewer, matchup)),
    }
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// As [`run_on`], with every core.
pub fn run(
    forecaster: &Forecaster,
    fights: i32,
    seed: u64,
    wanted: impl Fn() -> bool + Sync,
) -> Result<Option<Forecast>> {
    run_on(cores(), forecaster, fights, seed, wanted)
}

/// Gives None as soon as it is no longer `wanted`. The result does not depend on the number of
/// cores, of which it uses at least one.
pub fn run_on(
    cores: usize,
    forecaster: &Forecaster,
    fights: i32,
    seed: u64,
    wanted: impl Fn() -> bool + Sync,
) -> Result<Option<Forecast>> {
    let asked = text::within("The number of fights", fights, 1..=MOST_FIGHTS)?.unsigned_abs();
    // The first batch shows how large the fights are, and so how many can be played.
    let trial = forecaster.play(seed, &mut (0..asked.min(BATCH)).take_while(|_| wanted()))?;
    let (fights, next) = (trial.affordable(asked), AtomicU32::new(BATCH));
    let work = || {
        let batches = std::iter::repeat_with(|| next.fetch_add(BATCH, Ordering::Relaxed));
        let batches = batches.take_while(|&first| first < fights);
        let numbers = batches.flat_map(|first| first..fights.min(first + BATCH));
        forecaster.play(seed, &mut numbers.take_while(|_| wanted()))
    };
    let tally = thread::scope(|scope| {
        // A thread that cannot be started leaves its share to the others.
        let others =
            (1..cores).filter_map(|_| thread::Builder::new().spawn_scoped(scope, work).ok());
        others.collect::<Vec<_>>().into_iter().try_fold(work()?, |tally: Tally, other| {
            let more = other.join().map_err(|_| refusal!("The forecast met a fault."))??;
            Ok::<_, Error>(tally.merged(&more))
        })
    })?;
    let mut forecast = forecaster.forecast(&tally.merged(&trial));
    if fights < asked {
        forecast.notes.push(format!("These fights are so large that only {fights} were played."));
    }
    Ok(wanted().then_some(forecast))
}
