//! `table read`, `table import` and `pack`, and the pack for commands that need no campaign.

use std::path::PathBuf;
use std::sync::Arc;

use clap::{Args, Subcommand};
use divemaster_app::context::{CampaignPack, campaign_pack};
use divemaster_app::homebrew::commands::{ImportCommand, Source};
use divemaster_app::homebrew::queries;
use divemaster_app::rules::content::table::span;
use divemaster_app::rules::core::text::{self, count, list};
use divemaster_app::rules::homebrew::import::{Arrival, Placement};
use divemaster_app::rules::import::tables::Fate;
use divemaster_app::{Error, Result, files};
use serde_json::{Value, json};

use crate::options::Options;
use crate::report::{Report, columns};

#[derive(Args)]
pub struct ImportArguments {
    /// Markdown, CSV, TSV, text, or an export from Foundry VTT or Roll20
    file: PathBuf,
    /// Take only this table of the file
    #[arg(long, value_name = "NAME")]
    only: Option<String>,
    /// Give the new table this name
    #[arg(long, group = "placement")]
    name: Option<String>,
    /// Put its rows in place of this table's
    #[arg(long, value_name = "TABLE", group = "placement")]
    replace: Option<String>,
    /// Add its rows to this table
    #[arg(long, value_name = "TABLE", group = "placement")]
    extend: Option<String>,
}

#[derive(Subcommand)]
pub enum PackVerb {
    /// Write the campaign's homebrew as one file
    Export {
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
    },
    /// Bring another GM's homebrew into the campaign
    Import {
        file: PathBuf,
        /// Only say what it would add and replace
        #[arg(long)]
        preview: bool,
    },
}

/// The campaign's pack if there is a campaign.
pub fn pack(options: &Options) -> Result<Arc<CampaignPack>> {
    options.peek(campaign_pack)
}

fn as_json(arrival: &Arrival) -> Value {
    let name = match &arrival.placement {
        Placement::New { name } => name,
        _ => &arrival.name,
    };
    json!({"name": name, "die": arrival.die, "rows": arrival.rows, "warnings": arrival.warnings})
}

fn warning(mut report: Report, arrivals: &[Arrival], notes: &[String]) -> Report {
    for Arrival { name, warnings, .. } in arrivals {
        report.notes.extend(warnings.iter().map(|warning| format!("warning: {name}: {warning}")));
    }
    report.notes.extend(notes.iter().map(|note| format!("warning: {note}")));
    report
}

pub fn read(file: PathBuf, options: &Options) -> Result<Report> {
    let delivery = Source::File(file).read(&pack(options)?.pack, &[])?;
    let arrivals = delivery.contents();
    let each = arrivals.iter().map(|arrival| {
        let rows = arrival.rows.iter().map(|row| {
            let rolls = row.min.zip(row.max).map(|ends| span(ends.into())).unwrap_or_default();
            vec![format!("  {rolls}"), row.text.replace('\n', " ")]
        });
        let size = count(arrival.row_count, "row");
        let rows = columns(&rows.collect::<Vec<_>>());
        format!("{} ({}, {size})\n{rows}\n", arrival.name, arrival.die)
    });
    let mut json: Vec<Value> = arrivals.iter().map(as_json).collect();
    let left_out: Vec<&Fate> =
        delivery.lines.iter().filter(|fate| fate.left_out.is_some()).collect();
    for fates in left_out.chunk_by(|a, b| a.table == b.table) {
        let lines = fates.iter().map(|fate| json!({"line": fate.line, "text": fate.left_out}));
        if let Some(table) = json.get_mut(fates[0].table) {
            table["left_out"] = lines.collect();
        }
    }
    let said = each.collect::<String>() + &line_numbers(&delivery.lines);
    Ok(warning(Report::new(json, said)?, &arrivals, &[]))
}

/// "Lines left out: 1–3 and 9."
fn line_numbers(lines: &[Fate]) -> String {
    let runs = lines.chunk_by(|a, b| a.left_out.is_some() == b.left_out.is_some());
    let runs = runs.filter(|run| run[0].left_out.is_some());
    let spans =
        list(runs.map(|run| span([run[0].line, run[run.len() - 1].line].map(|n| n as i32))));
    if spans.is_empty() { spans } else { format!("Lines left out: {spans}.\n") }
}

impl ImportArguments {
    pub fn run(self, options: &Options) -> Result<Report> {
        let placement = (self.name.map(|name| Placement::New { name }))
            .or(self.replace.map(|target| Placement::Replace { target }))
            .or(self.extend.map(|target| Placement::Extend { target }));
        let choose = |found: &[Arrival]| {
            let only = self.only.as_deref().map(|name| {
                text::find("table in the file", name, found, |arrival| vec![&arrival.name])
            });
            let only = only.transpose()?;
            if only.is_none() && placement.is_some() && found.len() > 1 {
                let names = list(found.iter().map(|arrival| &arrival.name));
                return Err(Error::refused(format!("The file has {names}. Pick one with --only.")));
            }
            let each = found.iter().map(|arrival| match only {
                Some(only) if only.name != arrival.name => Some(Placement::Skip {}),
                _ => placement.clone(),
            });
            Ok(each.collect())
        };
        let (arrivals, notes) = import(self.file, options, false, choose)?;
        let json: Vec<Value> = arrivals.iter().map(as_json).collect();
        Ok(warning(Report::new(json, summary(&arrivals))?, &arrivals, &notes))
    }
}

/// Gives what arrives, and what the GM should know of the whole.
fn import(
    file: PathBuf,
    options: &Options,
    only_preview: bool,
    choose: impl FnOnce(&[Arrival]) -> Result<Vec<Option<Placement>>>,
) -> Result<(Vec<Arrival>, Vec<String>)> {
    let (mut app, source) = (options.app()?, Source::File(file));
    let placed = app.look(|context| {
        context.records()?;
        let delivery = source.read(context.pack, &[])?;
        Ok(delivery.place(context.pack, &choose(&delivery.contents())?))
    })?;
    let (mut arrivals, (_, notes)) = (placed.arrivals, placed.result?);
    if !only_preview {
        let placements = arrivals.iter().map(|arrival| Some(arrival.placement.clone()));
        app.run(ImportCommand::Import {
            source,
            placements: Some(placements.collect()),
            corrections: None,
            destinations: None,
        })?;
    }
    arrivals.retain(|arrival| arrival.placement != Placement::Skip {});
    Ok((arrivals, notes))
}

fn summary(arrivals: &[Arrival]) -> String {
    let each = arrivals.iter().map(|arrival| {
        let rows =
            [("New", &arrival.adds), ("Changed", &arrival.changes), ("Gone", &arrival.removes)];
        let rows = rows.into_iter().filter(|(_, names)| !names.is_empty()).map(|(what, names)| {
            let more = (names.len() > 20).then(|| format!("{} more", names.len() - 20));
            format!("  {what}: {}\n", list(names.iter().take(20).chain(&more)))
        });
        format!("{}\n{}", arrival.summary, rows.collect::<String>())
    });
    each.collect()
}

impl PackVerb {
    pub fn run(self, options: &Options) -> Result<Report> {
        match self {
            Self::Export { output } => {
                let (name, written) = options.app()?.look(queries::export)?;
                files::write(&output, written.as_bytes())?;
                let said = format!("The homebrew of {name} is in {}.", output.display());
                Report::new(json!({"name": name, "file": output.display().to_string()}), said)
            }
            Self::Import { file, preview } => {
                let (arrivals, notes) = import(file, options, preview, |_| Ok(Vec::new()))?;
                let each = arrivals.iter().map(|one| {
                    let Arrival { name, summary, adds, changes, removes, warnings, .. } = one;
                    json!({
                        "name": name, "replaces": one.counterpart, "summary": summary,
                        "adds": adds, "changes": changes, "removes": removes, "warnings": warnings,
                    })
                });
                let end = if preview { "Nothing was imported." } else { "" };
                let report = Report::new(each.collect::<Vec<_>>(), summary(&arrivals) + end)?;
                Ok(warning(report, &arrivals, &notes))
            }
        }
    }
}
