//! A game of ESCAPE! played a line at a time.

use std::io::{BufRead, Read};

use divemaster_app::campaign::history::HistoryCommand;
use divemaster_app::escape::commands::EscapeCommand;
use divemaster_app::escape::queries::{self, EscapeTable};
use divemaster_app::rules::core::text::count;
use divemaster_app::rules::escape::turn::Move;
use divemaster_app::rules::escape::view::{GameView, Next};
use divemaster_app::{App, Command, Error, Result};

use crate::report::{percent, tell, tree, write_line};

const HELP: &str = "Press Enter to roll, or type real dice such as 3 5. Also: m for a Med Kit, o for the odds, u to undo, q to quit.";
const LONGEST_LINE: u64 = 1_000;

/// Gives the last words. With `--json` the talk goes to standard error.
pub fn play(app: &mut App, game: Option<u32>, opening: &str, json: bool) -> Result<String> {
    let say = |words: &str| {
        if json {
            tell(words.trim_end());
            return Ok(true);
        }
        write_line(words.trim_end())
    };
    say(&format!("{opening}{HELP}"))?;
    // Undo stops at the steps that this sitting made, so it never reaches the rest of the campaign.
    let mut steps = Vec::new();
    loop {
        let EscapeTable { id, game: view, .. } = table(app, game, false)?;
        if view.next == Next::Over {
            return Ok(format!("\nGame over: {} killed.", count(view.kills, "alien")));
        }
        let typed = if say(&prompt(&view))? { read_line() } else { None };
        let answer = match typed.as_deref() {
            None | Some("q" | "quit") => {
                return Ok("The game is saved. Go on with: escape play --resume".into());
            }
            Some("o" | "odds") => table(app, game, true).map(|table| odds(&table)),
            Some("u" | "undo") => undo(app, &mut steps),
            Some(typed) => act(app, id, &view, typed).and_then(|said| {
                steps.extend(last_step(app)?);
                Ok(said)
            }),
        };
        match answer {
            Err(Error::Stop(refusal)) => say(&refusal.to_string())?,
            words => say(&words?)?,
        };
    }
}

fn read_line() -> Option<String> {
    let mut line = Vec::new();
    let read = std::io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line).ok()?;
    (read > 0).then(|| String::from_utf8_lossy(&line).trim().to_lowercase())
}

fn run(app: &mut App, command: impl Into<Command>) -> Result<String> {
    Ok(tree(&app.run(command)?.lines))
}

fn last_step(app: &App) -> Result<Option<i64>> {
    app.look(|context| Ok(context.records()?.last_step()?.map(|step| step.id)))
}

fn undo(app: &mut App, steps: &mut Vec<i64>) -> Result<String> {
    let Some(&own) = steps.last() else { return Ok("There is nothing to undo.".into()) };
    if last_step(app)? != Some(own) {
        return Err(Error::refused("The campaign has changed elsewhere since that move."));
    }
    steps.pop();
    run(app, HistoryCommand::Undo {})
}

fn act(app: &mut App, game: u32, view: &GameView, typed: &str) -> Result<String> {
    let unknown = || Error::refused(format!("“{typed}” is not one of the choices. {HELP}"));
    let step = match (typed, &view.next) {
        ("", _) => Move::Roll,
        ("m" | "med kit" | "medkit", _) => Move::MedKit,
        (_, Next::Roll { dice, .. }) => {
            let digits = typed.chars().filter(|c| !c.is_whitespace() && !",;+".contains(*c));
            let faces: Option<Vec<i32>> = digits.map(|c| Some(c.to_digit(10)? as i32)).collect();
            let faces = faces.ok_or_else(unknown)?;
            if faces.len() != *dice as usize {
                return Err(Error::refused(format!("This roll takes {}.", count(*dice, "face"))));
            }
            let queued = std::mem::replace(&mut app.faces, faces.into());
            let said = run(app, EscapeCommand::making(game, Move::Roll));
            app.faces = queued;
            return said;
        }
        _ => {
            let mut choices = choices(view).into_iter().zip(1_u32..);
            let chosen = choices.find(|(_, number)| typed.parse() == Ok(*number));
            chosen.ok_or_else(unknown)?.0.0
        }
    };
    if step == Move::Roll && matches!(view.next, Next::Go { onward: None, .. }) {
        return Err(Error::refused("Type the number of a way."));
    }
    run(app, EscapeCommand::making(game, step))
}

/// The numbered choices, if the game is waiting for one.
fn choices(view: &GameView) -> Vec<(Move, String)> {
    match &view.next {
        Next::MakeRoom => (view.items.iter())
            .map(|card| (Move::Drop { item: card.item }, format!("Drop the {}", card.name)))
            .collect(),
        Next::Go { ways, .. } => (ways.iter())
            .map(|way| {
                let (verb, left) =
                    (if way.back { "Go back" } else { "Go" }, count(way.areas, "area"));
                (Move::Go { to: way.to }, format!("{verb} to {} ({left} left)", way.name))
            })
            .collect(),
        Next::Roll { .. } | Next::Over => Vec::new(),
    }
}

fn prompt(view: &GameView) -> String {
    let hearts =
        |left: u8, all: u8| "♥".repeat(left.into()) + &"♡".repeat(all.saturating_sub(left).into());
    let mut status = vec![format!("{} {}", view.name, hearts(view.hearts, view.max_hearts))];
    status.extend(view.items.iter().map(|card| card.name.clone()));
    let foe = view.danger.iter().filter(|danger| danger.hearts > 0);
    status.extend(
        foe.map(|foe| format!("against {} {}", foe.name, hearts(foe.hearts, foe.max_hearts))),
    );

    let mut lines = vec![String::new(), status.join(" · ")];
    let onward = if let Next::Go { onward, .. } = view.next { onward } else { None };
    for ((step, words), number) in choices(view).into_iter().zip(1..) {
        let enter =
            if onward.is_some_and(|to| step == Move::Go { to }) { ", or Enter" } else { "" };
        lines.push(format!("> {number}{enter}: {words}"));
    }
    if view.med_kit_helps {
        lines.push("> m: Use a Med Kit".into());
    }
    if let Next::Roll { prompt, dice, edge, deadly, .. } = &view.next {
        let edge = edge.as_ref().map(|edge| format!(", {edge}")).unwrap_or_default();
        let risk = if *deadly { ". A wound now is death." } else { "" };
        lines.push(format!("> Enter: {prompt} ({dice}d6{edge}){risk}"));
    }
    lines.join("\n")
}

fn odds(EscapeTable { game, odds, .. }: &EscapeTable) -> String {
    let Some(odds) = odds else { return String::new() };
    let choices = choices(game);
    let mut lines =
        vec![format!("The chance of escaping is {}, with best play.", percent(odds.win))];
    for option in odds.moves.iter().filter(|_| odds.moves.len() > 1) {
        let words = match choices.iter().find(|(step, _)| *step == option.step) {
            Some((_, words)) => words,
            None if option.step == Move::MedKit => "Use a Med Kit",
            None => "Roll",
        };
        let best = if odds.best == Some(option.step) { ", the best" } else { "" };
        lines.push(format!("  {words}: {}{best}", percent(option.win)));
    }
    lines.join("\n")
}

pub fn table(app: &App, game: Option<u32>, odds: bool) -> Result<EscapeTable> {
    let table = app.look(|context| queries::game(context, game, odds))?;
    table.filter(|table| Some(table.id) == game).ok_or_else(|| Error::refused("The game is gone."))
}
