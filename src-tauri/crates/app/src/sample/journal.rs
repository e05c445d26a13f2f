//! The sample's game night and notes.

use serde_json::json;

use super::Sample;
use crate::Result;

impl Sample<'_> {
    pub fn start_night(&mut self) -> Result<()> {
        self.send(json!({"command": "night.start", "title": "The muster"})).map(drop)
    }

    /// Writes the notes for the next night, and ends this one.
    pub fn write_up_night(&mut self) -> Result<()> {
        let marines = self.records.marine_names()?;
        let marine = marines.first().map_or("", |(_, name)| name);
        let dives = self.records.dives()?;
        let dive = dives.first().map_or("", |dive| &dive.name);
        let notes = [
            (
                "What is singing?",
                "mission",
                format!(
                    "[[Cantor Ysolde]] sends the squad to [[dive: {dive}]] to bring home [[The Throat of Brass]].\n\n\
                    ## If they dawdle\n\n\
                    - The hymn swells every 1d4+1 turns, and 2d6 bugs come to listen.\n\
                    - A burst pipe: roll on [[Pipe Contents]].\n\n\
                    ## Before the night\n\n\
                    - [x] Roll the armory\n\
                    - [ ] Decide why the hymn knows [[{marine}]] by name"
                ),
            ),
            (
                "Cantor Ysolde",
                "person",
                "Keeps the chapter's hymnal at [[Vesper Anchorage]]. Blind, exact, and **never** repeats an order.\n\n\
                > I wrote that hymn last winter. That ship has been dead for ninety years.\n\n\
                She will trade 1d3 Renown for a true account."
                    .into(),
            ),
            (
                "Vesper Anchorage",
                "place",
                "The chapter's last dock: a cathedral bolted to a refinery.\n\n\
                | Deck | Who is there |\n|---|---|\n\
                | Choir loft | [[Cantor Ysolde]] |\n| Slag galleries | 3d6 pilgrims, all armed |"
                    .into(),
            ),
            (
                "The Throat of Brass",
                "relic",
                "A horn the size of a coffin. It takes two slots, and sings what its bearer *will* say in 1d10 × 10 minutes."
                    .into(),
            ),
        ];
        for (title, kind, text) in notes.into_iter().rev() {
            self.send(
                json!({"command": "note.create", "title": title, "kind": kind, "text": text}),
            )?;
        }
        self.send(json!({"command": "night.end"}))?;
        Ok(())
    }
}
