//! `divemaster-cli`: arguments in, text or JSON out.

mod backup;
mod campaign;
mod character;
mod dice;
mod escape;
mod exec;
mod gear;
mod history;
mod homebrew;
mod map;
mod mission;
mod night;
mod odds;
mod options;
mod print;
mod report;
mod run;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use divemaster_app::campaign::history::HistoryCommand;
use divemaster_app::store::DataFolder;
use divemaster_app::{Result, faults, files};

use crate::options::Options;
use crate::report::Report;

/// Prepares and prints Divemaster campaigns without a window.
#[derive(Parser)]
#[command(name = "divemaster-cli", version)]
struct Arguments {
    #[command(subcommand)]
    verb: Verb,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Verb {
    /// Create the sample campaign
    Demo,
    /// Create, list, export and import campaigns
    #[command(subcommand)]
    Campaign(campaign::Verb),
    /// Roll dice, such as 4d6kh3+2
    Roll(dice::Notation),
    /// Work out the exact odds of dice
    Odds(dice::Notation),
    /// Play a fight many times on a copy, and give its chances
    Forecast(odds::ForecastArguments),
    /// List, roll and import random tables
    #[command(subcommand)]
    Table(dice::TableVerb),
    /// Export and import homebrew
    #[command(subcommand)]
    Pack(homebrew::PackVerb),
    /// Work out a weapon from its three parts
    Weapon(gear::WeaponArguments),
    /// Roll an armory list
    Armory(gear::ArmoryArguments),
    /// Create, list and hurt marines
    #[command(subcommand)]
    Character(character::Verb),
    /// Generate, import and list maps
    #[command(subcommand)]
    Map(map::Verb),
    /// List, export and import missions
    #[command(subcommand)]
    Mission(mission::Verb),
    /// Play ESCAPE!, and work out its odds
    #[command(subcommand)]
    Escape(escape::Verb),
    /// Start, end and recap game nights
    #[command(subcommand)]
    Night(night::Verb),
    /// Take back the last step
    Undo,
    /// Bring back the last step that was undone
    Redo,
    /// Show the campaign's log, oldest first
    Log,
    /// Read one JSON command a line, and answer each
    Exec,
    /// Time, list and export speedruns
    #[command(subcommand)]
    Run(run::Verb),
    /// Write a PDF
    Print(print::Arguments),
    /// Make, list and restore backups
    #[command(subcommand)]
    Backup(backup::Verb),
    /// Write a script that completes these commands in a shell
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

fn completions(shell: clap_complete::Shell) -> Result<Report> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "divemaster-cli", &mut script);
    // For bash, clap_complete 4.6 spells the hyphen in our name in two ways that never match.
    let script =
        String::from_utf8_lossy(&script).replace("divemaster__subcmd__cli", "divemaster__cli");
    Report::new(serde_json::json!({ "script": script }), script)
}

fn run(verb: Verb, options: &Options) -> Result<Report> {
    match verb {
        Verb::Demo => campaign::demo(options),
        Verb::Campaign(verb) => verb.run(options),
        Verb::Roll(notation) => dice::roll(&notation, options),
        Verb::Odds(notation) => odds::odds(&notation),
        Verb::Forecast(arguments) => arguments.run(options),
        Verb::Table(verb) => verb.run(options),
        Verb::Pack(verb) => verb.run(options),
        Verb::Weapon(arguments) => arguments.run(options),
        Verb::Armory(arguments) => arguments.run(options),
        Verb::Character(verb) => verb.run(options),
        Verb::Map(verb) => verb.run(options),
        Verb::Mission(verb) => verb.run(options),
        Verb::Escape(verb) => verb.run(options),
        Verb::Night(verb) => verb.run(options),
        Verb::Undo => history::step(HistoryCommand::Undo {}, options),
        Verb::Redo => history::step(HistoryCommand::Redo {}, options),
        Verb::Log => history::log(options),
        Verb::Exec => exec::serve(options),
        Verb::Run(verb) => verb.run(options),
        Verb::Print(arguments) => arguments.run(options),
        Verb::Backup(verb) => verb.run(options),
        Verb::Completions { shell } => completions(shell),
    }
}

/// Whether the command’s `-o`, if it has one, leads to standard output.
fn takes_output(matches: &ArgMatches) -> bool {
    let output = matches.try_get_one::<PathBuf>("output").ok().flatten();
    output.is_some_and(|path| files::is_standard_output(path))
        || matches.subcommand().is_some_and(|(_, inner)| takes_output(inner))
}

fn main() -> ExitCode {
    let matches = Arguments::command().get_matches();
    let Arguments { verb, options } =
        Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let folder = options.folder().ok().map(|path| DataFolder::at(&path));
    if let Some(folder) = &folder {
        faults::prepare(folder.clone());
    }
    match run(verb, &options).and_then(|report| report.show(options.json, takes_output(&matches))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let words = folder.map_or_else(|| error.to_string(), |at| backup::explain(&error, &at));
            report::tell(&format!("error: {words}"));
            ExitCode::FAILURE
        }
    }
}
