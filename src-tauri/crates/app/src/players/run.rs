//! Which scene of a speedrun the players see.

use divemaster_rules::speedrun::records::best;
use divemaster_rules::speedrun::view::public::{PublicRun, TitleCard};

use super::PlayersScene;
use crate::context::{Preferences, QueryContext, Showing};
use crate::error::Result;
use crate::speedrun::queries::{clocks_of, latest_run};

/// None unless a clock is running, or the GM is looking at the speedrun or has chosen to show it.
pub fn scene(context: &QueryContext, preferences: &Preferences) -> Result<Option<PlayersScene>> {
    let records = context.records()?;
    let is_looking = preferences.screen.as_deref() == Some("speedrun");
    let is_wanted = match preferences.players.unwrap_or_default() {
        Showing::Play => {
            is_looking || context.db.running_clocks()?.iter().any(|it| it.0 == records.campaign)
        }
        other => other == Showing::Clock,
    };
    if !is_wanted {
        return Ok(None);
    }
    let setting_up = preferences.setting_up.as_deref().filter(|key| is_looking && !key.is_empty());
    let Some(run) = latest_run(records)?.filter(|run| run.ending.is_none() || setting_up.is_none())
    else {
        let dungeon = context.pack.dungeon(setting_up).or_else(|_| context.pack.dungeon(None))?;
        let card = TitleCard::new(dungeon, best(&records.runs(&dungeon.key)?));
        return Ok(Some(PlayersScene::Title { card }));
    };
    // A live run is read every second, and needs only the one to beat.
    let mut others = match run.ending {
        None => Vec::from_iter(records.run_to_beat(&run)?),
        Some(_) => records.runs(&run.dungeon.key)?,
    };
    others.retain(|other| other.id != run.id);
    Ok(Some(PlayersScene::Run { run: PublicRun::new(&run, clocks_of(context, &run)?, &others) }))
}
