//! `demo` and `campaign`.

use clap::Subcommand;
use divemaster_app::Result;
use divemaster_app::campaign::CampaignCommand;
use divemaster_app::rules::text::count;
use divemaster_app::store::Shelf;
use divemaster_app::views::frame;
use serde_json::json;

use crate::options::Options;
use crate::report::{Report, columns, tree};

#[derive(Subcommand)]
pub enum Verb {
    /// Create an empty campaign and make it the default
    New { name: String },
    /// List the campaigns that are not in the trash
    List,
}

impl Verb {
    pub fn run(self, options: &Options) -> Result<Report> {
        match self {
            Self::New { name } => create(CampaignCommand::Create { name }, options),
            Self::List => list(options),
        }
    }
}

pub fn demo(options: &Options) -> Result<Report> {
    create(CampaignCommand::Sample {}, options)
}

fn create(command: CampaignCommand, options: &Options) -> Result<Report> {
    let mut app = options.shelf()?;
    let outcome = app.run(command)?;
    let name = app.look(|desk| Ok(desk.records()?.charter()?.name))?;
    Report::new(json!({ "name": name }), tree(&outcome.lines))
}

fn list(options: &Options) -> Result<Report> {
    let (mut campaigns, open) =
        options.shelf()?.look(|desk| Ok((frame::campaigns(desk)?, desk.open)))?;
    campaigns.retain(|campaign| campaign.shelf != Shelf::Trash);
    let rows = campaigns.iter().map(|campaign| {
        let mark = if Some(campaign.id) == open { "*" } else { "" };
        let archived = if campaign.shelf == Shelf::Archived { "archived" } else { "" };
        vec![
            mark.into(),
            campaign.name.clone(),
            count(campaign.marines, "marine"),
            count(campaign.dives, "dive"),
            archived.into(),
        ]
    });
    let text = match campaigns.len() {
        0 => "There are no campaigns yet. Try `demo` or `campaign new NAME`.".into(),
        _ => columns(&rows.collect::<Vec<_>>()),
    };
    Report::new(campaigns, text)
}
