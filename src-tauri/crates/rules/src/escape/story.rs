//! What a roll did, in words.

use super::book::{Book, Encounter, Twist};
use super::hero::HEARTS;
use super::turn::{Danger, Phase, State, TARGET, Then};
use crate::content::table::Row;
use crate::core::log::LineKind;
use crate::core::text::{count, list};

pub fn row<'a>(book: &Book<'a>, danger: Danger) -> &'a Row {
    match danger {
        Danger::Obstacle(obstacle) => book.obstacles.row(obstacle),
        Danger::Alien { alien, .. } => book.aliens.row(alien),
    }
}

/// The name of the next roll.
pub fn prompt(book: &Book, state: State) -> String {
    match state.phase {
        Phase::Encounter { .. } => "Roll the encounter".into(),
        Phase::Station { .. } => "Roll the station".into(),
        Phase::WhichObstacle { .. } => "Roll the obstacle".into(),
        Phase::WhichAlien { .. } => "Roll the alien".into(),
        Phase::WhichItem { .. } => "Roll the item".into(),
        Phase::WhichGuard => "See what is waiting".into(),
        Phase::Facing { danger: danger @ Danger::Obstacle(_), .. } => {
            format!("Dodge the {}", row(book, danger).name)
        }
        Phase::Facing { danger, .. } => format!("Attack the {}", row(book, danger).name),
        Phase::Vest { .. } => "Roll for the vest".into(),
        Phase::Clear | Phase::Escaped | Phase::Dead => String::new(),
    }
}

/// Why the next roll takes two dice, if it does.
pub fn edge(book: &Book, state: State) -> Option<String> {
    let Phase::Facing { danger, .. } = state.phase else { return None };
    let edges: Vec<&str> = state.hero.edges(book, danger.key()).collect();
    (!edges.is_empty()).then(|| format!("+1d from {}", list(edges)))
}

pub fn tell(book: &Book, name: &str, before: State, face: u8, after: State) -> (LineKind, String) {
    let passed = face >= TARGET;
    let wound = || match (after.phase, after.hero.hearts) {
        (Phase::Vest { .. }, _) => (LineKind::Roll, "The vest may yet stop the wound.".into()),
        (_, 0) => (LineKind::Harm, format!("{name} loses the last heart.")),
        (_, left) => (LineKind::Harm, format!("{name} is wounded: {} left.", count(left, "heart"))),
    };
    let (kind, text) = match (before.phase, after.phase.danger()) {
        (Phase::Facing { danger, .. }, next) if passed => {
            let foe = &row(book, danger).name;
            match (danger, next) {
                (Danger::Obstacle(_), _) => (LineKind::Roll, format!("{name} dodges the {foe}.")),
                (_, Some(Danger::Alien { hearts, .. })) => (
                    LineKind::Roll,
                    format!("A hit. The {foe} has {} left.", count(hearts, "heart")),
                ),
                _ => (LineKind::Roll, format!("A hit. {name} kills the {foe}.")),
            }
        }
        (Phase::Facing { danger, .. }, _) => {
            let ((kind, wound), foe) = (wound(), &row(book, danger).name);
            match danger {
                Danger::Obstacle(_) => (kind, format!("Caught by the {foe}. {wound}")),
                Danger::Alien { .. } => (kind, format!("A miss, and the {foe} strikes. {wound}")),
            }
        }
        (Phase::Vest { .. }, _) if passed => (LineKind::Roll, "The vest holds.".into()),
        (Phase::Vest { .. }, _) => {
            let (kind, wound) = wound();
            (kind, format!("The vest gives way. {wound}"))
        }
        _ => (LineKind::Roll, discovery(book, name, before, face, after)),
    };
    let second = matches!(
        (before.phase, after.phase),
        (Phase::Facing { .. } | Phase::Vest { .. }, Phase::WhichObstacle { .. })
    );
    (kind, if second { format!("{text} A second obstacle lies ahead.") } else { text })
}

/// A roll on one of the tables.
fn discovery(book: &Book, name: &str, before: State, face: u8, after: State) -> String {
    match (before.phase, after.phase) {
        (Phase::Encounter { .. }, _) => match book.encounters.at(face) {
            Encounter::Nothing => "Nothing stirs.",
            Encounter::Obstacle => "An obstacle blocks the way.",
            Encounter::Alien => "An alien is here.",
            Encounter::Item => "An item lies in the dust.",
        }
        .into(),
        (Phase::Station { encounter }, _) => {
            let twist = book.twists.at(face);
            let effect = match (twist, encounter) {
                (Twist::Shelter, _) if before.hero.hearts >= HEARTS => {
                    format!("{name} has nothing to heal")
                }
                (Twist::Shelter, _) => format!("{name} heals to {} hearts", after.hero.hearts),
                (Twist::Nest, Encounter::Alien) => "the alien has 1 more heart".into(),
                (Twist::Nest, _) => "no alien is home".into(),
                (Twist::Cache, _) => "an item waits once it is clear".into(),
                (Twist::Ruin, Encounter::Obstacle) => "a second obstacle will follow".into(),
                (Twist::Ruin, _) => "with no obstacle here, that changes nothing".into(),
            };
            format!("This station is a {}: {effect}.", book.twists.name(twist).to_lowercase())
        }
        (Phase::WhichItem { .. }, _) => {
            let full = if after.hero.items.overflows() { " That is one too many." } else { "" };
            format!("{name} finds a {}{full}", book.items.row(book.items.at(face)).in_full())
        }
        (_, Phase::Facing { danger: Danger::Alien { alien, hearts }, then }) => {
            let (foe, hearts) = (book.aliens.name(alien), count(hearts, "heart"));
            match then {
                Then::Escape => format!("A {foe} with {hearts} guards the way out."),
                _ => format!("It is a {foe}, with {hearts}."),
            }
        }
        (_, Phase::Facing { danger, .. }) => row(book, danger).in_full(),
        _ => "No alien has that number. Roll again.".into(),
    }
}
