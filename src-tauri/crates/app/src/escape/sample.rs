//! The sample's games of ESCAPE!: a death, an escape, and one under way on a network.

use divemaster_rules::core::tape::Tape;
use serde_json::json;

use crate::context::Sample;
use crate::error::Result;

pub fn fill(sample: &mut Sample) -> Result<()> {
    // Every die here is scripted, so the rest of the sample can have the seed's own.
    let unused = sample.tape.generator();
    let start = |name, archetype, map| json!({"command": "escape.start", "name": name, "archetype": archetype, "map": map});
    let play_out = json!({"command": "escape.play_out"});

    sample.send(start("Okoro", "pilot", json!("hard")))?;
    sample.roll(&[2, 5, 1, 3, 4, 2, 5, 4, 6, 5, 2, 1, 3], play_out.clone())?;

    sample.send(start("Ilsa", "engineer", json!("easy")))?;
    let faces = [6, 3, 4, 3, 2, 5, 4, 3, 4, 1, 2, 6, 6, 1, 2, 5, 1, 3, 2, 4, 4, 6, 3];
    sample.roll(&faces, play_out)?;

    let generate = json!({"command": "subway.generate", "name": "Karst Underground", "seed": 7});
    let map = sample.send(generate)?.created.remove("subways").unwrap_or_default();
    sample.send(start("Tam", "gunner", json!(map.first())))?;
    for face in [4, 4, 2, 2, 5, 1] {
        sample.roll(&[face], json!({"command": "escape.roll"}))?;
    }
    sample.tape = Tape::new(unused);
    Ok(())
}
