//! Games of ESCAPE!, subway maps and their pictures.

use chrono::{DateTime, Utc};
use divemaster_rules::escape::book::Archetype;
use divemaster_rules::escape::game::{Game, Outcome};
use divemaster_rules::escape::network::{MapChoice, Network};
use rusqlite::params;
use serde::Serialize;
use ts_rs::TS;

use crate::column::{Json, Word};
use crate::{Records, Result};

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

impl Records<'_> {
    /// The game with this id, or else the one last started, and what it was started on.
    pub fn escape_game(&self, id: Option<u32>) -> Result<Option<(u32, MapChoice, Game)>> {
        let sql =
            "SELECT id, map, name, map_name, network, play FROM escape_games WHERE campaign_id = ?1
            AND id = coalesce(?2, (SELECT max(id) FROM escape_games WHERE campaign_id = ?1))";
        self.db.one(sql, params![self.campaign, id], |row| {
            let game = Game {
                name: row.get(2)?,
                map_name: row.get(3)?,
                network: row.get::<_, Json<_>>(4)?.0,
                play: row.get::<_, Json<_>>(5)?.0,
            };
            Ok((row.get(0)?, row.get::<_, Json<_>>(1)?.0, game))
        })
    }

    /// `now` counts only for a new game.
    pub fn save_escape_game(
        &self,
        (id, map, game): &(u32, MapChoice, Game),
        fate: &str,
        now: DateTime<Utc>,
    ) -> Result<()> {
        let sql = "INSERT INTO escape_games
                (campaign_id, id, name, outcome, fate, play, started, archetype, map, map_name, network)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT DO UPDATE SET (name, outcome, fate, play) = (?3, ?4, ?5, ?6)";
        let values = params![
            self.campaign,
            id,
            game.name,
            Word(game.outcome()),
            fate,
            Json(&game.play),
            now,
            Word(game.play.state.hero.archetype),
            Json(map),
            game.map_name,
            Json(&game.network)
        ];
        self.db.run(sql, values).map(drop)
    }

    pub fn delete_escape_game(&self, id: u32) -> Result<()> {
        let sql = "DELETE FROM escape_games WHERE campaign_id = ? AND id = ?";
        self.db.run(sql, params![self.campaign, id]).map(drop)
    }

    /// Unfinished games and then the rest, each newest first.
    pub fn escape_games(&self, most: u32) -> Result<Vec<EscapeSummary>> {
        let sql = "SELECT id, started, name, archetype, map_name, outcome, fate FROM escape_games
            WHERE campaign_id = ? ORDER BY outcome <> 'playing', id DESC LIMIT ?";
        self.db.all(sql, params![self.campaign, most], |row| {
            Ok(EscapeSummary {
                id: row.get(0)?,
                started: row.get(1)?,
                name: row.get(2)?,
                archetype: row.get::<_, Word<_>>(3)?.0,
                map_name: row.get(4)?,
                outcome: row.get::<_, Word<_>>(5)?.0,
                fate: row.get(6)?,
            })
        })
    }

    /// For each map with a finished game, the three lines first.
    pub fn escape_tallies(&self) -> Result<Vec<EscapeTally>> {
        let sql = r#"SELECT map_name, sum(outcome = 'escaped'), sum(outcome = 'died'), max(id)
            FROM escape_games WHERE campaign_id = ? AND outcome <> 'playing' GROUP BY map
            ORDER BY CASE map WHEN '"easy"' THEN 0 WHEN '"medium"' THEN 1 WHEN '"hard"' THEN 2 ELSE 3 END, 1"#;
        self.db.all(sql, [self.campaign], |row| {
            Ok(EscapeTally { map_name: row.get(0)?, escapes: row.get(1)?, deaths: row.get(2)? })
        })
    }

    /// Each one's id and name, oldest first.
    pub fn subways(&self) -> Result<Vec<(u32, String)>> {
        let sql = "SELECT id, name FROM subways WHERE campaign_id = ? ORDER BY id";
        self.db.all(sql, [self.campaign], |row| Ok((row.get(0)?, row.get(1)?)))
    }

    pub fn subway(&self, id: u32) -> Result<Option<(String, Network)>> {
        let sql = "SELECT name, network FROM subways WHERE campaign_id = ? AND id = ?";
        self.db.one(sql, params![self.campaign, id], |row| {
            Ok((row.get(0)?, row.get::<_, Json<_>>(1)?.0))
        })
    }

    pub fn save_subway(&self, id: u32, name: &str, network: &Network) -> Result<()> {
        let sql = "INSERT INTO subways (campaign_id, id, name, network) VALUES (?, ?, ?, ?)
            ON CONFLICT DO UPDATE SET (name, network) = (?3, ?4)";
        self.db.run(sql, params![self.campaign, id, name, Json(network)]).map(drop)
    }

    pub fn delete_subway(&self, id: u32) -> Result<()> {
        let sql = "DELETE FROM subways WHERE campaign_id = ? AND id = ?";
        self.db.run(sql, params![self.campaign, id]).map(drop)
    }

    pub fn subway_picture(&self, id: u32) -> Result<Option<SubwayPicture>> {
        let sql =
            "SELECT width, height, jpeg FROM subway_pictures WHERE campaign_id = ? AND id = ?";
        self.db.one(sql, params![self.campaign, id], |row| {
            Ok(SubwayPicture { width: row.get(0)?, height: row.get(1)?, jpeg: row.get(2)? })
        })
    }

    pub fn add_subway_picture(&self, id: u32, picture: &SubwayPicture) -> Result<()> {
        let SubwayPicture { width, height, jpeg } = picture;
        let sql = "INSERT INTO subway_pictures (campaign_id, id, width, height, jpeg) VALUES (?, ?, ?, ?, ?)";
        self.db.run(sql, params![self.campaign, id, width, height, jpeg]).map(drop)
    }
}
