//! Gathers what the printed page of ESCAPE! shows.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use divemaster_print::{Document, Jpeg, Paper};
use divemaster_rules::escape::network::{Level, MapChoice};

use super::commands::saved_game;
use super::{queries, subway};
use crate::context::{QueryContext, Versions};
use crate::error::Result;

/// With a game's map, or a chosen one, or else all three lines.
pub fn page(
    context: &QueryContext,
    paper: Paper,
    map: Option<MapChoice>,
    game: Option<u32>,
) -> Result<Document> {
    let named = |map| subway::chosen(|| context.records(), map);
    let maps = match (game, map) {
        (Some(_), _) => {
            let game = saved_game(context.records()?, game)?.game;
            vec![(game.map_name, game.network)]
        }
        (_, Some(map)) => vec![named(map)?],
        _ => Level::ALL.map(MapChoice::Line).map(named).into_iter().collect::<Result<_>>()?,
    };
    let stored = match maps.iter().find_map(|(_, network)| network.picture) {
        Some(picture) => context.records()?.subway_picture(picture.id)?,
        None => None,
    };
    let picture = stored.and_then(|stored| {
        let bytes = BASE64_STANDARD.decode(stored.jpeg).ok()?;
        Some(Jpeg { width: stored.width, height: stored.height, bytes })
    });
    Ok(divemaster_print::escape(&queries::rules(context)?, &maps, picture, paper))
}

pub fn versions(context: &QueryContext) -> Versions<(Option<MapChoice>, Option<u32>)> {
    let maps = queries::subways(context)?.maps.into_iter();
    let maps = maps.map(|line| (line.name, (Some(line.map), None)));
    Ok([("All three lines".into(), (None, None))].into_iter().chain(maps).collect())
}
