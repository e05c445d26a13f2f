//! Gathers what the printed page of ESCAPE! shows.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use divemaster_print::{Document, Jpeg, Paper};
use divemaster_rules::escape::network::{Level, MapChoice};

use super::{saved_game, subway};
use crate::query::Desk;
use crate::{Result, views};

/// With a game's map, or a chosen one, or else all three lines.
pub fn page(
    desk: &Desk,
    map: Option<MapChoice>,
    game: Option<u32>,
    paper: Paper,
) -> Result<Document> {
    let named = |map| subway::chosen(|| desk.records(), map);
    let maps = match (game, map) {
        (Some(_), _) => {
            let (.., game) = saved_game(desk.records()?, game)?;
            vec![(game.map_name, game.network)]
        }
        (_, Some(map)) => vec![named(map)?],
        _ => Level::ALL.map(MapChoice::Line).map(named).into_iter().collect::<Result<_>>()?,
    };
    let stored = match maps.iter().find_map(|(_, network)| network.picture) {
        Some(picture) => desk.records()?.subway_picture(picture.id)?,
        None => None,
    };
    let picture = stored.and_then(|stored| {
        let bytes = BASE64_STANDARD.decode(stored.jpeg).ok()?;
        Some(Jpeg { width: stored.width, height: stored.height, bytes })
    });
    Ok(divemaster_print::escape(&views::escape::rules(desk)?, &maps, picture, paper)?)
}
