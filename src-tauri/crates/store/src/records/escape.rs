//! Games of ESCAPE!, subway maps and their pictures.

use chrono::{DateTime, Utc};
use divemaster_rules::escape::book::Archetype;
use divemaster_rules::escape::game::{Game, Outcome};
use divemaster_rules::escape::network::{MapChoice, Network};
use serde::Serialize;
use ts_rs::TS;

use crate::column::{Json, Word};
use crate::db::Records;
use crate::error::Result;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct EscapeSummary {
    pub id: u32,
    #[ts(type = "string")]
    pub started: DateTime<Utc>,
    pub name: String,
    pub archetype: Archetype,
    pub map_name: String,
    pub outcome: Outcome,
    pub fate: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct EscapeTally {
    pub map_name: String,
    pub escapes: u32,
    pub deaths: u32,
}

#[derive(Debug, Clone, PartialEq)]
pub struct SubwayPicture {
    pub width: u32,
    pub height: u32,
    /// In Base64.
    pub jpeg: String,
}

pub struct SavedEscape {
    pub id: u32,
    /// What it was started on.
    pub map: MapChoice,
    pub game: Game,
}

impl Records<'_> {
    /// The game with this id, or else the one last started.
    pub fn escape_game(&self, id: Option<u32>) -> Result<Option<SavedEscape>> {
        let sql =
            "SELECT id, map, name, map_name, network, play FROM escape_games WHERE campaign_id = :campaign
            AND id = coalesce(:id, (SELECT max(id) FROM escape_games WHERE campaign_id = :campaign))";
        self.one(sql, values! { id }, |row| {
            let game = Game {
                name: row.get("name")?,
                map_name: row.get("map_name")?,
                network: row.get::<_, Json<_>>("network")?.0,
                play: row.get::<_, Json<_>>("play")?.0,
            };
            Ok(SavedEscape { id: row.get("id")?, map: row.get::<_, Json<_>>("map")?.0, game })
        })
    }

    /// `now` counts only for a new game.
    pub fn save_escape_game(
        &self,
        saved: &SavedEscape,
        fate: &str,
        now: DateTime<Utc>,
    ) -> Result<()> {
        let SavedEscape { id, map, game } = saved;
        let sql = "INSERT INTO escape_games
                (campaign_id, id, name, outcome, fate, play, started, archetype, map, map_name, network)
            VALUES (:campaign, :id, :name, :outcome, :fate, :play, :now, :archetype, :map, :map_name, :network)
            ON CONFLICT DO UPDATE SET name = :name, outcome = :outcome, fate = :fate, play = :play";
        let values = values! {
            id, name: game.name, outcome: Word(game.outcome()), fate, play: Json(&game.play), now,
            archetype: Word(game.play.state.hero.archetype), map: Json(map),
            map_name: game.map_name, network: Json(&game.network),
        };
        self.execute(sql, values)
    }

    pub fn delete_escape_game(&self, id: u32) -> Result<()> {
        self.delete("escape_games", values! { id })
    }

    /// Unfinished games and then the rest, each newest first.
    pub fn escape_games(&self, most: u32) -> Result<Vec<EscapeSummary>> {
        let sql = "SELECT id, started, name, archetype, map_name, outcome, fate FROM escape_games
            WHERE campaign_id = :campaign ORDER BY outcome <> 'playing', id DESC LIMIT :most";
        self.all(sql, values! { most }, |row| {
            Ok(EscapeSummary {
                id: row.get("id")?,
                started: row.get("started")?,
                name: row.get("name")?,
                archetype: row.get::<_, Word<_>>("archetype")?.0,
                map_name: row.get("map_name")?,
                outcome: row.get::<_, Word<_>>("outcome")?.0,
                fate: row.get("fate")?,
            })
        })
    }

    /// For each map with a finished game, the three lines first.
    pub fn escape_tallies(&self) -> Result<Vec<EscapeTally>> {
        let sql = r#"SELECT map_name, sum(outcome = 'escaped') AS escapes, sum(outcome = 'died') AS deaths, max(id)
            FROM escape_games WHERE campaign_id = :campaign AND outcome <> 'playing' GROUP BY map
            ORDER BY CASE map WHEN '"easy"' THEN 0 WHEN '"medium"' THEN 1 WHEN '"hard"' THEN 2 ELSE 3 END, map_name"#;
        self.all(sql, &[], |row| {
            Ok(EscapeTally {
                map_name: row.get("map_name")?,
                escapes: row.get("escapes")?,
                deaths: row.get("deaths")?,
            })
        })
    }

    /// Each one's id and name, oldest first.
    pub fn subways(&self) -> Result<Vec<(u32, String)>> {
        let sql = "SELECT id, name FROM subways WHERE campaign_id = :campaign ORDER BY id";
        self.all(sql, &[], |row| Ok((row.get("id")?, row.get("name")?)))
    }

    pub fn subway(&self, id: u32) -> Result<Option<(String, Network)>> {
        let sql = "SELECT name, network FROM subways WHERE campaign_id = :campaign AND id = :id";
        self.one(sql, values! { id }, |row| {
            Ok((row.get("name")?, row.get::<_, Json<_>>("network")?.0))
        })
    }

    pub fn save_subway(&self, id: u32, name: &str, network: &Network) -> Result<()> {
        self.save("subways", values! { id }, values! { name, network: Json(network) })
    }

    pub fn delete_subway(&self, id: u32) -> Result<()> {
        self.delete("subways", values! { id })
    }

    pub fn subway_picture(&self, id: u32) -> Result<Option<SubwayPicture>> {
        let sql = "SELECT width, height, jpeg FROM subway_pictures WHERE campaign_id = :campaign AND id = :id";
        self.one(sql, values! { id }, |row| {
            Ok(SubwayPicture {
                width: row.get("width")?,
                height: row.get("height")?,
                jpeg: row.get("jpeg")?,
            })
        })
    }

    pub fn add_subway_picture(&self, id: u32, picture: &SubwayPicture) -> Result<()> {
        let SubwayPicture { width, height, jpeg } = picture;
        self.save("subway_pictures", values! { id }, values! { width, height, jpeg })
    }
}
