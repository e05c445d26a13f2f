//! `demo` and `campaign`.

use std::path::PathBuf;

use clap::Subcommand;
use divemaster_app::campaign::commands::CampaignCommand;
use divemaster_app::campaign::queries;
use divemaster_app::rules::core::text::count;
use divemaster_app::store::Shelf;
use divemaster_app::{App, Result, transfer};
use serde_json::json;

use crate::options::Options;
use crate::report::{Report, columns, tree};

#[derive(Subcommand)]
pub enum Verb {
    /// Create an empty campaign and make it the default
    New { name: String },
    /// List the campaigns that are not in the trash
    List,
    /// Write the campaign, whole, to one file
    Export {
        /// The file to write, such as choir.divemaster
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
    },
    /// Add an exported campaign beside the others and make it the default
    Import { file: PathBuf },
}

impl Verb {
    pub fn run(self, options: &Options) -> Result<Report> {
        match self {
            Self::New { name } => create(CampaignCommand::Create { name }, options),
            Self::List => list(options),
            Self::Export { output } => {
                let exported = transfer::export(&options.app()?, None, &output)?;
                let text = format!("Exported {} to {}.", exported.name, exported.file);
                let mut report = Report::new(&exported, text)?;
                report.notes.extend(exported.warnings.iter().map(|it| format!("warning: {it}")));
                Ok(report)
            }
            Self::Import { file } => {
                let (_, name) = transfer::import(&App::open(&options.folder()?)?, &file)?;
                Report::new(json!({ "name": name }), format!("Imported {name}."))
            }
        }
    }
}

pub fn demo(options: &Options) -> Result<Report> {
    create(CampaignCommand::Sample {}, options)
}

fn create(command: CampaignCommand, options: &Options) -> Result<Report> {
    let mut app = options.open()?;
    let outcome = app.run(command)?;
    let name = app.look(|context| context.name())?;
    Report::new(json!({ "name": name }), tree(&outcome.lines))
}

fn list(options: &Options) -> Result<Report> {
    let (mut campaigns, open) =
        options.open()?.look(|context| Ok((queries::campaigns(context)?, context.open)))?;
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
