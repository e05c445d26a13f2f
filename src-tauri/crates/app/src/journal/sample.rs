//! The sample's game night and notes.

use serde_json::json;

use crate::context::Sample;
use crate::error::Result;

pub fn start_night(sample: &mut Sample) -> Result<()> {
    sample.send(json!({"command": "night.start", "title": "The muster"})).map(drop)
}

/// Writes the notes for the next night, and ends this one.
pub fn write_up_night(sample: &mut Sample) -> Result<()> {
    let marines = sample.records.marine_names()?;
    let marine = marines.first().map_or("", |(_, name)| name);
    let dives = sample.records.dives()?;
    let dive = dives.first().map_or("", |dive| &dive.name);
    let mission = format!(
        "[[Cantor Ysolde]] sends the squad to [[dive: {dive}]] to bring home [[The Throat of Brass]].\n\n\
        ## If they dawdle\n\n\
        - The hymn swells every 1d4+1 turns, and 2d6 bugs come to listen.\n\
        - A burst pipe: roll on [[Pipe Contents]].\n\n\
        ## Before the night\n\n\
        - [x] Roll the armory\n\
        - [ ] Decide why the hymn knows [[{marine}]] by name"
    );
    let person = "Keeps the chapter's hymnal at [[Vesper Anchorage]]. Blind, exact, and **never** repeats an order.\n\n\
        > I wrote that hymn last winter. That ship has been dead for ninety years.\n\n\
        She will trade 1d3 Renown for a true account.";
    let place = "The chapter's last dock: a cathedral bolted to a refinery.\n\n\
        | Deck | Who is there |\n|---|---|\n\
        | Choir loft | [[Cantor Ysolde]] |\n| Slag galleries | 3d6 pilgrims, all armed |";
    let relic = "A horn the size of a coffin. It takes two slots, and sings what its bearer *will* say in 1d10 × 10 minutes.";
    let notes = [
        ("The Throat of Brass", "relic", relic),
        ("Vesper Anchorage", "place", place),
        ("Cantor Ysolde", "person", person),
        ("What is singing?", "mission", &mission),
    ];
    for (title, kind, text) in notes {
        sample
            .send(json!({"command": "note.create", "title": title, "kind": kind, "text": text}))?;
    }
    let lines = [
        (
            format!("[[{marine}]] swears to [[Cantor Ysolde]] that the hymn will be silenced."),
            false,
        ),
        (
            "[[Cantor Ysolde]] does not want it silenced. She wants to hear how it ends.".into(),
            true,
        ),
    ];
    for (text, secret) in lines {
        sample.send(json!({"command": "log.write", "text": text, "secret": secret}))?;
    }
    sample.send(json!({"command": "night.end"})).map(drop)
}
