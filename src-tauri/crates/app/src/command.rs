//! Every change is one of these. The word before the dot in a command's name says its area.

use divemaster_rules::bugs::dive::DiveCommand;
use divemaster_rules::bugs::dive::squad::SquadCommand;
use divemaster_rules::bugs::fight::FightCommand;
use divemaster_rules::bugs::gear::ItemCommand;
use divemaster_rules::bugs::hulk::HulkCommand;
use divemaster_rules::bugs::marine::MarineCommand;
use divemaster_rules::bugs::powers::PowerCommand;
use divemaster_rules::bugs::scene::Scope;
use divemaster_rules::core::dice::Expression;
use divemaster_rules::core::text;
use divemaster_rules::homebrew::HomebrewCommand;
use divemaster_rules::map::edit::MapEdit;
use divemaster_rules::speedrun::play::RunAction;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::action::Action;
use crate::campaign::{CampaignCommand, CharterCommand};
use crate::escape::EscapeCommand;
use crate::escape::subway::SubwayCommand;
use crate::history::HistoryCommand;
use crate::homebrew::ImportCommand;
use crate::journal::{DraftCommand, NightCommand, NoteCommand};
use crate::maps::MapCommand;
use crate::revise::Revise;
use crate::speedrun::RunCommand;
use crate::{Error, Result, read};

macro_rules! areas {
    ($($($word:literal)|+ => $area:ident($kind:ty),)*) => {
        #[derive(Debug, Clone, PartialEq, Serialize, TS)]
        #[serde(untagged)]
        pub enum Command { $($area($kind)),* }

        $(impl From<$kind> for Command {
            fn from(command: $kind) -> Self {
                Self::$area(command)
            }
        })*

        impl Command {
            pub(crate) fn read(fields: &Map<String, Value>) -> Result<Self> {
                let Some(Value::String(name)) = fields.get("command") else {
                    return Err(Error::refused(r#"The field "command" must name a command, such as "undo"."#));
                };
                // A whole name is tried before its first word.
                for word in [name, name.split('.').next().unwrap_or_default()] {
                    match word {
                        $($($word)|+ => return read(fields).map(Self::$area),)*
                        _ => {}
                    }
                }
                let words = text::list([$($($word),+),*].into_iter().filter(|word| !word.contains('.')));
                Err(Error::refused(format!("There is no command “{name}”. Commands begin with {words}.")))
            }
        }
    };
}

areas! {
    "campaign" | "prefer" => Campaign(CampaignCommand),
    "campaign.rename" | "campaign.ruling" | "dive.open" => Charter(CharterCommand),
    "undo" | "redo" => History(HistoryCommand),
    "roll" => Roll(RollCommand),
    "escape" => Escape(EscapeCommand),
    "subway" => Subway(SubwayCommand),
    "night" => Night(NightCommand),
    "note" => Note(NoteCommand),
    "draft" => Draft(DraftCommand),
    "homebrew" => Homebrew(HomebrewCommand),
    "homebrew.import" => Import(ImportCommand),
    "marine" => Marine(MarineCommand),
    "dive" => Dive(DiveCommand),
    "item" => Item(ItemCommand),
    "hulk" => Hulk(HulkCommand),
    "squad" => Squad(SquadCommand),
    "fight" => Fight(FightCommand),
    "power" => Power(PowerCommand),
    "revise" => Revise(Revise),
    "map" => MapEdit(MapEdit),
    "run.start" | "run.pause" | "run.resume" | "run.gap" | "run.finish" | "run.abandon"
        | "run.reopen" | "run.record" | "run.correct" | "run.delete" => Run(RunCommand),
    "run" => RunAction(RunAction),
    "map.generate" | "map.import" | "map.delete" | "map.use" | "map.dive" | "map.enter"
        | "map.take" | "map.dismiss" => Map(MapCommand),
}

/// Rolls that are logged, but change nothing and are no undo step.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum RollCommand {
    #[serde(rename = "roll")]
    Dice { expression: String },
    #[serde(rename = "roll.table")]
    Table { table: String, plus: Option<i32> },
}

impl Command {
    /// Carries out a command inside a campaign.
    pub(crate) fn run(&self, action: &mut Action) -> Result<()> {
        match self {
            Self::Campaign(_) | Self::History(_) => {
                Err(Error::refused("That command cannot be part of another."))
            }
            Self::Charter(command) => command.run(action),
            Self::Roll(command) => command.run(action),
            Self::Map(command) => command.run(action),
            Self::MapEdit(command) => crate::maps::edit(command, action),
            Self::Escape(command) => command.run(action),
            Self::Subway(command) => command.run(action),
            Self::Night(command) => command.run(action),
            Self::Note(command) => command.run(action),
            Self::Draft(command) => command.run(action),
            Self::Run(command) => command.run(action),
            Self::RunAction(deed) => crate::speedrun::act(action, deed),
            Self::Homebrew(command) => crate::homebrew::edit(command, action),
            Self::Import(command) => command.run(action),
            Self::Marine(command) => action.play(&command.scope(), |game| command.run(game)),
            Self::Dive(command) => action.play(&command.scope(), |game| command.run(game)),
            Self::Item(command) => action.play(&command.scope(), |game| command.run(game)),
            Self::Hulk(command) => action.play(&Scope::default(), |game| command.run(game)),
            Self::Squad(command) => action.play(&Scope::default(), |game| command.run(game)),
            Self::Fight(command) => action.play(&Scope::default(), |game| command.run(game)),
            Self::Power(command) => action.play(&Scope::default(), |game| command.run(game)),
            Self::Revise(command) => command.run(action),
        }
    }
}

impl RollCommand {
    fn run(&self, action: &mut Action) -> Result<()> {
        action.is_step = false;
        action.total = Some(match self {
            Self::Dice { expression } => expression.parse::<Expression>()?.roll(action.tape)?.total,
            Self::Table { table, plus } => action
                .pack
                .table(table)?
                .consult(action.pack, action.tape, plus.unwrap_or(0))?
                .total
                .into(),
        });
        Ok(())
    }
}
