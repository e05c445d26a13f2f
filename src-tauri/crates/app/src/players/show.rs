//! Follows the log, so that each event gets its moment once, as it happens.

use divemaster_rules::bugs::view::public::DiveMoment;
use divemaster_rules::core::picture::PictureKey;
use divemaster_rules::speedrun::view::public::RunMoment;
use divemaster_store::{CampaignId, Entry, LogPage, Records};
use serde::Serialize;
use ts_rs::TS;

use super::{PlayersScene, PlayersView, dive, view};
use crate::context::QueryContext;
use crate::error::Result;

/// After a burst of commands, only this many entries are told.
const MOST_ENTRIES: i64 = 40;

/// What happened last.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct News {
    /// It goes up only when there is something to tell, so that no gap betrays a secret.
    pub number: u32,
    pub moments: Vec<Moment>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(untagged)]
pub enum Moment {
    Dive(DiveMoment),
    Run(RunMoment),
}

#[derive(Default)]
pub struct Show {
    view: PlayersView,
    /// The last entry of the log that has been read.
    read: Option<(CampaignId, i64)>,
    /// The entry that the news came from.
    told: Option<i64>,
}

impl Moment {
    pub(super) fn portrait(&self) -> Option<&PictureKey> {
        match self {
            Self::Dive(moment) => moment.portrait.as_ref(),
            Self::Run(_) => None,
        }
    }
}

impl Show {
    pub fn view(&self) -> &PlayersView {
        &self.view
    }

    /// Undo and redo only mark old entries, so neither makes news. Undo takes its news away.
    pub fn follow(&mut self, context: &QueryContext) -> Result<()> {
        let mut now = view(context)?;
        now.news.number = self.view.news.number;
        if let Some(records) = context.campaign()? {
            let entries = self.unread(records)?;
            let moments = moments(context, &entries, &self.view.scene, &now.scene)?;
            if !moments.is_empty() {
                now.news = News { number: now.news.number.wrapping_add(1), moments };
                self.told = entries.last().map(|entry| entry.id);
            } else if self.still_holds(records, &now.scene)? {
                now.news.moments = std::mem::take(&mut self.view.news.moments);
            }
        }
        self.view = now;
        Ok(())
    }

    /// For when nobody has been watching: what happened meanwhile is no longer news.
    pub fn skip_ahead(&mut self) {
        self.read = None;
    }

    /// There are none in a campaign that has only just been opened.
    fn unread(&mut self, records: Records) -> Result<Vec<Entry>> {
        let last = records.last_entry()?;
        let read = self.read.replace((records.campaign, last));
        let Some((_, read)) = read.filter(|(campaign, _)| *campaign == records.campaign) else {
            self.told = None;
            return Ok(Vec::new());
        };
        let latest = u32::try_from((last - read).min(MOST_ENTRIES)).unwrap_or(0);
        let mut entries = records.log(&LogPage { latest: Some(latest), ..LogPage::default() })?;
        entries.retain(|entry| !entry.undone);
        Ok(entries)
    }

    fn still_holds(&self, records: Records, scene: &PlayersScene) -> Result<bool> {
        let told = self.told.map(|id| records.entry(id)).transpose()?.flatten();
        let is_same_scene =
            std::mem::discriminant(scene) == std::mem::discriminant(&self.view.scene);
        Ok(is_same_scene && told.is_some_and(|entry| !entry.undone))
    }
}

/// What happens while the players are shown something else passes untold.
fn moments(
    context: &QueryContext,
    entries: &[Entry],
    before: &PlayersScene,
    scene: &PlayersScene,
) -> Result<Vec<Moment>> {
    let lines = entries.iter().map(|entry| &entry.line);
    match scene {
        _ if entries.is_empty() => Ok(Vec::new()),
        PlayersScene::Dive { .. } | PlayersScene::Between { .. } => {
            dive::look(context, |onlooker| {
                Ok(lines.flat_map(|line| onlooker.moments(line)).map(Moment::Dive).collect())
            })
        }
        PlayersScene::Title { .. } | PlayersScene::Run { .. } => {
            let told = lines.flat_map(|line| line.flattened()).filter_map(RunMoment::of);
            let has_acted = entries.iter().any(|entry| entry.step.is_some());
            let changes = match (before, scene) {
                (PlayersScene::Run { run: before }, PlayersScene::Run { run }) if has_acted => {
                    run.moments_since(before)
                }
                _ => Vec::new(),
            };
            Ok(told.chain(changes).map(Moment::Run).collect())
        }
        _ => Ok(Vec::new()),
    }
}
