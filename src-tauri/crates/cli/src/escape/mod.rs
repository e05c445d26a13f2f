//! `escape`.

mod terminal;

use clap::Subcommand;
use divemaster_app::escape::commands::EscapeCommand;
use divemaster_app::escape::queries;
use divemaster_app::escape::subway::SubwayCommand;
use divemaster_app::printing::Printout;
use divemaster_app::rules::core::text::count;
use divemaster_app::rules::escape::book::Archetype;
use divemaster_app::rules::escape::game::Outcome;
use divemaster_app::rules::escape::network::MapChoice;
use divemaster_app::{App, Error, Result};
use serde_json::json;

use crate::options::Options;
use crate::report::{Report, columns, percent, tree};

#[derive(Subcommand)]
pub enum Verb {
    /// The exact chance of escaping under best play
    Odds {
        /// easy, medium, hard, or one of the campaign's subway maps
        #[arg(long, default_value = "easy")]
        map: String,
        /// Engineer, Pilot or Gunner [default: a rolled one]
        #[arg(long)]
        archetype: Option<String>,
    },
    /// Play in the terminal
    Play {
        /// easy, medium, hard, or one of the campaign's subway maps
        #[arg(long, default_value = "easy")]
        map: String,
        /// Engineer, Pilot or Gunner [default: rolled]
        #[arg(long)]
        archetype: Option<String>,
        /// The character's name
        #[arg(long)]
        name: Option<String>,
        /// Play to the end, making the best choices
        #[arg(long)]
        auto: bool,
        /// Go on with the latest unfinished game
        #[arg(long, conflicts_with_all = ["map", "archetype", "name"])]
        resume: bool,
    },
    /// Generate a subway network
    Generate {
        name: String,
        /// 2 to 5 [default: 4]
        #[arg(long, allow_negative_numbers = true)]
        lines: Option<i32>,
    },
    /// Escapes and deaths so far
    Record,
}

impl Verb {
    pub fn run(self, options: &Options) -> Result<Report> {
        match self {
            Self::Odds { map, archetype } => odds(options, &map, archetype.as_deref()),
            Self::Play { map, archetype, name, auto, resume } => {
                let mut app = options.app()?;
                let (game, opening) = if resume {
                    unfinished(&app)?
                } else {
                    let (map, archetype) =
                        (find_map(&app, &map)?, find_archetype(&app, archetype.as_deref())?);
                    let outcome = app.run(EscapeCommand::Start { map, archetype, name })?;
                    (outcome.created.values().flatten().copied().next(), tree(&outcome.lines))
                };
                let story = if auto {
                    opening + &tree(&app.run(EscapeCommand::PlayOut { game })?.lines)
                } else {
                    terminal::play(&mut app, game, &opening, options.json)?
                };
                let game = terminal::table(&app, game, false)?.game;
                let (won, finished) =
                    (game.outcome == Outcome::Escaped, game.outcome != Outcome::Playing);
                let result = json!({
                    "won": won, "finished": finished, "name": game.name, "archetype": game.archetype_name,
                    "map": game.map_name, "hearts": game.hearts, "fate": game.fate,
                });
                Report::new(result, story)
            }
            Self::Generate { name, lines } => {
                let mut app = options.app()?;
                let command =
                    SubwayCommand::Generate { name: Some(name), lines, seed: options.seed };
                let outcome = app.run(command)?;
                let name = app.look(queries::subways)?.maps.pop().map(|newest| newest.name);
                Report::new(json!({"name": name}), tree(&outcome.lines))
            }
            Self::Record => {
                let record = options.app()?.look(queries::record)?;
                let games =
                    record.games.iter().map(|game| vec![game.map_name.clone(), game.fate.clone()]);
                let (escapes, deaths) =
                    (count(record.escapes, "escape"), count(record.deaths, "death"));
                let text =
                    format!("{escapes} and {deaths}.\n{}", columns(&games.collect::<Vec<_>>()));
                Report::new(record, text)
            }
        }
    }
}

pub fn printout(options: &Options, map: Option<&str>) -> Result<Printout> {
    let map = map.map(|name| find_map(&options.app()?, name)).transpose()?;
    Ok(Printout::Escape { map, game: None })
}

fn find_map(app: &App, name: &str) -> Result<MapChoice> {
    app.look(|context| queries::find_map(context.campaign()?, name))
}

fn find_archetype(app: &App, name: Option<&str>) -> Result<Option<Archetype>> {
    let find = |name| {
        app.look(|context| Ok(queries::book(context)?.archetypes.find("archetype", name)?))
    };
    name.map(find).transpose()
}

fn unfinished(app: &App) -> Result<(Option<u32>, String)> {
    let games = app.look(queries::record)?.games;
    let game = games.into_iter().find(|game| game.outcome == Outcome::Playing);
    let game = game.ok_or_else(|| Error::refused("There is no unfinished game to resume."))?;
    Ok((Some(game.id), game.fate + "\n"))
}

fn odds(options: &Options, map: &str, archetype: Option<&str>) -> Result<Report> {
    let (map, named) = options.peek(|records| queries::named_chances(records, map, archetype))?;
    let win = named.iter().map(|(_, chance)| chance.win).sum::<f64>() / named.len() as f64;
    let rows = named.iter().map(|(name, chance)| (name.as_str(), chance.win));
    let rows = rows.chain(archetype.is_none().then_some(("Rolled", win)));
    let rows: Vec<_> = rows.map(|(name, win)| vec![name.into(), percent(win)]).collect();
    let text = format!("The chance of escaping {map}, with best play:\n{}", columns(&rows));
    let chances: Vec<_> = named.iter().map(|(_, chance)| chance).collect();
    Report::new(json!({"win": win, "archetypes": chances}), text)
}
