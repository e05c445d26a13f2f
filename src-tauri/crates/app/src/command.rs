//! Every change is one of these. The word before the dot in a command's name says its area.

use chrono::{DateTime, Utc};
use divemaster_rules::bugs::dive::DiveCommand;
use divemaster_rules::bugs::dive::moving::MoveCommand;
use divemaster_rules::bugs::dive::squad::SquadCommand;
use divemaster_rules::bugs::fight::FightCommand;
use divemaster_rules::bugs::gear::ItemCommand;
use divemaster_rules::bugs::hulk::HulkCommand;
use divemaster_rules::bugs::marine::MarineCommand;
use divemaster_rules::bugs::powers::PowerCommand;
use divemaster_rules::bugs::scene::Scope;
use divemaster_rules::core::tape::Tape;
use divemaster_rules::core::text;
use divemaster_rules::homebrew::HomebrewCommand;
use divemaster_rules::map::edit::MapEdit;
use divemaster_rules::speedrun::play::RunAction;
use divemaster_store::Records;
use serde::Serialize;
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::campaign::commands::{CampaignCommand, CharterCommand};
use crate::campaign::history::HistoryCommand;
use crate::campaign::revise::Revise;
use crate::clock::Clock;
use crate::context::{Action, Outcome, campaign_pack};
use crate::error::{Error, Result};
use crate::escape::commands::EscapeCommand;
use crate::escape::subway::SubwayCommand;
use crate::homebrew::commands::ImportCommand;
use crate::journal::line::LogCommand;
use crate::journal::links::keeping_links;
use crate::journal::nights::NightCommand;
use crate::journal::notes::{DraftCommand, NoteCommand};
use crate::json::{read, to_object};
use crate::maps::commands::MapCommand;
use crate::missions::commands::MissionCommand;
use crate::pictures::commands::PictureCommand;
use crate::reference::commands::RollCommand;
use crate::speedrun::commands::RunCommand;
use crate::{homebrew, maps, speedrun};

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
                Err(refusal!("There is no command “{name}”. Commands begin with {words}."))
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
    "log" => Log(LogCommand),
    "note" => Note(NoteCommand),
    "mission" => Mission(MissionCommand),
    "picture" => Picture(PictureCommand),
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
        | "run.count_down" | "run.reopen" | "run.record" | "run.correct" | "run.delete" => Run(RunCommand),
    "run" => RunAction(RunAction),
    "map.generate" | "map.import" | "map.picture" | "map.delete" | "map.use" | "map.dive"
        | "map.dismiss" => Map(MapCommand),
    "map.walk" | "map.place" | "map.enter" | "map.open" | "map.take" => Move(MoveCommand),
}

impl Command {
    /// Carries out a command inside a campaign, with its undo step and its log entries.
    pub(crate) fn perform(
        &self,
        records: Records,
        tape: &mut Tape,
        now: DateTime<Utc>,
        clock: &dyn Clock,
    ) -> Result<Outcome> {
        if let Self::History(command) = self {
            return command.run(records);
        }
        let loaded = campaign_pack(Some(records))?;
        let mut action = Action::begin(records, &loaded.pack, tape, now, clock)?;
        if let Self::Revise(revise) = self {
            for fields in revise.take_back(&mut action)? {
                Self::read(&fields)?.run(&mut action)?;
                action.commands.push(fields);
            }
        } else {
            self.run(&mut action)?;
            action.commands.push(to_object(self)?);
        }
        action.finish()
    }

    fn run(&self, action: &mut Action) -> Result<()> {
        if self.may_rename() {
            keeping_links(action, |action| self.carry_out(action))
        } else {
            self.carry_out(action)
        }
    }

    fn may_rename(&self) -> bool {
        match self {
            Self::Marine(MarineCommand::Edit(edit)) => edit.name.is_some(),
            Self::Mission(MissionCommand::Edit(edit)) => edit.name.is_some(),
            Self::Dive(DiveCommand::Edit { name, .. })
            | Self::MapEdit(MapEdit::Edit { name, .. }) => name.is_some(),
            _ => matches!(self, Self::Homebrew(_)),
        }
    }

    fn carry_out(&self, action: &mut Action) -> Result<()> {
        match self {
            Self::Campaign(_) | Self::History(_) | Self::Revise(_) => {
                Err(refusal!("That command cannot be part of another."))
            }
            Self::Charter(command @ CharterCommand::OpenDive { .. }) => {
                command.run(action)?;
                maps::commands::leave_lost_room(action, false)
            }
            Self::Charter(command) => command.run(action),
            Self::Roll(command) => command.run(action),
            Self::Map(command) => command.run(action),
            Self::MapEdit(command) => maps::commands::edit(command, action),
            Self::Escape(command) => command.run(action),
            Self::Subway(command) => command.run(action),
            Self::Night(command) => command.run(action),
            Self::Mission(command) => command.run(action),
            Self::Picture(command) => command.run(action),
            Self::Log(command) => command.run(action),
            Self::Note(command) => command.run(action),
            Self::Draft(command) => command.run(action),
            Self::Run(command) => command.run(action),
            Self::RunAction(command) => speedrun::commands::act(action, command),
            Self::Homebrew(command) => homebrew::commands::edit(command, action),
            Self::Import(command) => command.run(action),
            Self::Marine(command) => action.play(&command.scope(), |game| command.run(game)),
            Self::Dive(command) => action.play(&command.scope(), |game| command.run(game)),
            Self::Item(command) => action.play(&command.scope(), |game| command.run(game)),
            Self::Hulk(command) => action.play(&Scope::default(), |game| command.run(game)),
            Self::Squad(command) => action.play(&Scope::default(), |game| command.run(game)),
            Self::Move(command) => action.play(&Scope::default(), |game| command.run(game)),
            Self::Fight(command) => action.play(&Scope::default(), |game| command.run(game)),
            Self::Power(command) => action.play(&Scope::default(), |game| command.run(game)),
        }
    }
}
