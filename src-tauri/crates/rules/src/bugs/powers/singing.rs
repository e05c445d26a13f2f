//! A Battle Witness beginning and ending a song.

use crate::Result;
use crate::bugs::marine::able::Doing;
use crate::bugs::marine::songs::Song;
use crate::bugs::scene::{Event, Game};
use crate::content::keys::SONGS;
use crate::content::table::Row;
use crate::core::id::MarineId;
use crate::core::tape::Choice;
use crate::core::text;

impl Game<'_> {
    pub(super) fn sing(&mut self, id: MarineId, song: Option<&str>) -> Result<()> {
        let marine = self.scene.diver(id)?;
        let name = marine.name.clone();
        let known = |song| {
            text::find(&format!("song of {name}’s"), song, marine.learned(SONGS), |row| {
                vec![&row.name, &row.key]
            })
        };
        let Some(song) = song.map(known).transpose()?.cloned() else {
            let standing = self.scene.standing_mut(id)?;
            if standing.song.is_none() && !standing.choir {
                refuse!("{name} is not singing.");
            }
            (standing.song, standing.choir) = (None, false);
            tell!(self.tape, id, Event::SongEnded {}, "{name} stops singing.");
            return Ok(());
        };
        if !self.finds_voice(id, &song.name)? {
            return Ok(());
        }
        tell!(
            self.tape,
            id,
            Event::SongBegan { song: song.name.clone() },
            "{name} sings {}",
            song.in_full()
        );
        if Song::of(&song).ignores_one_injury {
            self.beneath(Self::pick_injuries_to_ignore)?;
        }
        self.scene.standing_mut(id)?.song = Some(song);
        Ok(())
    }

    fn finds_voice(&mut self, id: MarineId, song: &str) -> Result<bool> {
        self.attempt(id, Doing::Sing)?;
        let failed = self.falters(id, song)?;
        self.scene.standing_mut(id)?.song_failed |= failed;
        Ok(!failed)
    }

    fn pick_injuries_to_ignore(&mut self) -> Result<()> {
        for id in self.scene.survivor_ids() {
            let marine = self.scene.marine(id)?;
            let options: Vec<Choice> = marine.injuries.iter().map(Row::choice).collect();
            let picked = self.tape.pick(
                format!("ignore.{id}"),
                format!("Which injury does {} ignore?", marine.name),
                options,
            )?;
            if let Some(injury) = marine.injuries.get(picked) {
                say!(self.tape, Note, id, "{} ignores {}.", marine.name, injury.name);
                self.scene.standing_mut(id)?.ignores = Some(injury.key.clone());
            }
        }
        Ok(())
    }

    pub(super) fn choir(&mut self, id: MarineId, on: bool) -> Result<()> {
        self.scene.power(id, "Choir of One", |powers| powers.choir)?;
        if on && !self.finds_voice(id, "Choir of One")? {
            return Ok(());
        }
        let standing = self.scene.standing_mut(id)?;
        (standing.choir, standing.choir_owed) = (on, on || standing.choir_owed);
        say!(
            self.tape,
            Note,
            id,
            "{} {} Choir of One.",
            self.scene.name(id)?,
            if on { "begins" } else { "ends" }
        );
        Ok(())
    }
}
