//! What a feature is handed: to change a campaign, read it, search it, check it or fill it.

mod action;
mod errand;
mod import;
mod outcome;
mod pack;
mod preferences;
mod query;
mod sample;
mod search;

pub(crate) use action::Action;
pub(crate) use errand::Errand;
pub(crate) use import::{ImportCheck, readable};
pub use outcome::Outcome;
pub use pack::{CampaignPack, campaign_pack};
pub(crate) use preferences::{Preferences, Showing};
pub use query::QueryContext;
pub(crate) use query::{Versions, records, rulings};
pub(crate) use sample::Sample;
pub(crate) use search::{Hit, Search, lines};
