//! What a forecast does not play, named so that the GM can allow for it.

use std::collections::HashSet;

use crate::Result;
use crate::bugs::fight::abilities::Abilities;
use crate::bugs::forecast::Foe;
use crate::bugs::scene::{Marine, Scene, Talent};
use crate::bugs::weapon::Weapon;
use crate::content::effect::{TalentEffect, Trigger};
use crate::content::keys::{ABILITIES, MONSTERS, SONGS};
use crate::content::pack::Pack;
use crate::content::table::Row;

pub(super) fn left_out(pack: &Pack, scene: &Scene, foes: &[Foe]) -> Result<Vec<String>> {
    let mut names = vec!["Range, cover and walls".to_owned()];
    for marine in scene.in_fight() {
        let unused = marine.talents().filter(|talent| is_unused(scene, marine, talent));
        names.extend(unused.map(|talent| talent.row.name.clone()));
        names.extend(scene.weapons_of(marine.id).flat_map(unused_in));
        names.extend(
            (scene.skulls_flying(marine.id) > 0).then(|| "Skulls taking a horde’s damage".into()),
        );
    }
    let monsters = pack.table(MONSTERS)?;
    let mut kinds: Vec<&Row> = scene
        .fight()
        .iter()
        .flat_map(|fight| &fight.enemies)
        .flat_map(|enemy| enemy.rows.first())
        .collect();
    for monster in picked!(foes, Foe::Monster { monster, .. } => monster) {
        match monster {
            Some(name) => kinds.push(monsters.row(name)?),
            None => kinds.extend(monsters.rollable()),
        }
    }
    for name in picked!(foes, Foe::Monster { name: Some(name), .. } => name) {
        kinds.extend(pack.named_enemy(name));
    }
    for kind in kinds {
        let abilities = Abilities::of(std::slice::from_ref(kind));
        let unplayed = [
            (kind.follow_ups().next().is_some(), "Biohazards that have no numbers"),
            (
                abilities.moves.iter().any(|it| it.when == Trigger::OnYourWord),
                "Moves that wait for your word",
            ),
            (abilities.cloud, "The toxic cloud"),
            (!abilities.manifests.is_empty(), "A monster’s psychic abilities that have no numbers"),
        ];
        names.extend(picked!(unplayed, (true, name) => name.to_owned()));
    }
    let mut seen = HashSet::new();
    names.retain(|name| seen.insert(name.clone()));
    Ok(names)
}

/// Whether a talent waits on a choice that the forecast does not make.
fn is_unused(scene: &Scene, marine: &Marine, talent: &Talent) -> bool {
    let standing = scene.standing(marine.id);
    match talent.table.as_deref() {
        Some(ABILITIES) => true,
        Some(SONGS) => scene.songs(marine.id).iter().all(|heard| heard.key != talent.row.key),
        _ => talent.row.effects_of().any(|effect| match effect {
            TalentEffect::Choir(_) => standing.is_none_or(|standing| !standing.choir),
            TalentEffect::Arm => standing.is_none_or(|standing| standing.arm.is_none()),
            TalentEffect::BearsBurden
            | TalentEffect::Flash
            | TalentEffect::Scream { .. }
            | TalentEffect::SelfDestruct { .. } => true,
            _ => false,
        }),
    }
}

fn unused_in(weapon: &Weapon) -> impl Iterator<Item = String> {
    let handling = weapon.handling();
    let unused = [
        (handling.aimed, "Aiming"),
        (weapon.profile().charged.is_some(), "Charging"),
        (handling.rapid_fire, "Rapid-fire"),
        (handling.bombardment, "Bombardment"),
        (handling.backblast, "Backblast"),
        (handling.over_penetrates, "Shots that pass through one enemy into the next"),
        (handling.sticks, "Limpets placed in advance"),
        (!weapon.payload.is_empty(), "Payloads"),
        (weapon.catches_wielder(), "Weapons whose blast catches their wielder"),
    ];
    picked!(unused, (true, name) => name.to_owned())
}
