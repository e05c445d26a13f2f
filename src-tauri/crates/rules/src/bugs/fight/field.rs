//! Who stands where in a fight, and whom a weapon catches from a place.

use crate::bugs::scene::{Presence, Scene, Target, Token};
use crate::bugs::weapon::Weapon;
use crate::content::profile::{Range, Shape};
use crate::core::drawing::Point;
use crate::core::id::MarineId;
use crate::map::deck::{Deck, PACE};
use crate::map::fire::{Miss, Piercing, Spread, Zone};

pub struct Field {
    pub deck: Deck,
    pub figures: Vec<Figure>,
    /// Where nobody else can step.
    pub(super) taken: Vec<Point>,
}

/// Something on the map that can be hit.
pub struct Figure {
    pub target: Target,
    /// A horde has several.
    pub spots: Vec<Point>,
    pub(super) health: i32,
    /// An enemy that the squad knows of.
    pub(super) is_quarry: bool,
}

/// The space that an attack takes up.
#[derive(Debug, Clone, Copy, Default)]
pub struct Reach {
    pub feet: u32,
    pub shape: Option<Shape>,
    /// Of the blast where it lands.
    pub radius: u32,
    pub piercing: Piercing,
    /// It can be shared among any targets in range.
    pub splits: bool,
}

impl Reach {
    pub fn of(weapon: &Weapon, charged: bool) -> Self {
        let (profile, handling) = (weapon.profile(), weapon.handling());
        let piercing = Piercing { walls: profile.pierces, over: handling.over_penetrates };
        let range = profile.charged.filter(|_| charged).map_or(profile.range, |it| it.range);
        let (feet, radius) = match (profile.shape, range) {
            (Some(Shape::AllRound), _) => (profile.radius, 0),
            (_, Range::Feet(feet)) => (feet, profile.radius),
            (_, Range::Melee | Range::Grapple) => (PACE, profile.radius),
        };
        Self { feet, shape: profile.shape, radius, piercing, splits: handling.splits_damage }
    }

    /// All that it could be aimed at.
    pub fn range(&self, from: Point) -> Zone {
        Zone { from, feet: self.feet, spread: Spread::Circle, piercing: self.piercing }
    }

    /// The line, cone or circle that comes from the one who fires it.
    pub fn sweep(&self, from: Point, at: Point) -> Option<Zone> {
        let toward = (at - from).unit();
        let spread = match self.shape {
            Some(Shape::AllRound) => Spread::Circle,
            Some(Shape::Cone) => Spread::Cone(toward),
            Some(Shape::Line) => Spread::Line(toward),
            None if self.piercing.over && self.radius == 0 && !self.splits => Spread::Line(toward),
            None => return None,
        };
        Some(Zone { spread, ..self.range(from) })
    }

    pub fn blast(&self, at: Point) -> Option<Zone> {
        // It is the shot that over-penetrates, and not its explosion.
        let piercing = Piercing { over: false, ..self.piercing };
        (self.radius > 0).then_some(Zone {
            from: at,
            feet: self.radius,
            spread: Spread::Circle,
            piercing,
        })
    }
}

impl Scene {
    /// None unless the squad is on a map.
    pub fn field(&self) -> Option<Field> {
        let deck = self.deck()?;
        let figures = self.everyone().into_iter().map(|target| Figure {
            target,
            spots: match target {
                Target::Horde => self.horde_spots(&deck),
                _ => self.place(Token::from(target)).into_iter().collect(),
            },
            health: self.health(target).unwrap_or(0),
            is_quarry: match target {
                Target::Horde => true,
                Target::Marine(_) => false,
                Target::Enemy(id) => (self.fight().and_then(|fight| fight.enemy(id)))
                    .is_ok_and(|enemy| enemy.presence == Presence::Fighting),
            },
        });
        Some(Field { figures: figures.collect(), taken: self.taken_spots(&deck, &[]), deck })
    }
}

impl Field {
    pub fn figure(&self, target: Target) -> Option<&Figure> {
        self.figures.iter().find(|figure| figure.target == target)
    }

    pub fn within(&self, zone: &Zone) -> Vec<Target> {
        let figures = self.figures.iter().filter(|figure| self.is_within(figure, zone));
        figures.map(|figure| figure.target).collect()
    }

    fn is_within(&self, figure: &Figure, zone: &Zone) -> bool {
        figure.spots.iter().any(|&spot| self.deck.covers(zone, spot))
    }

    /// Why a zone cannot reach any part of a figure, whichever way it is turned.
    pub fn miss(&self, zone: &Zone, figure: &Figure) -> Option<Miss> {
        let misses = figure.spots.iter().map(|&spot| self.deck.miss(zone, spot));
        let nearest = |miss: &Option<Miss>| match miss {
            None => 0,
            Some(Miss::TooFar(feet)) => *feet,
            Some(Miss::Stopped(_)) => u32::MAX,
        };
        misses.min_by_key(nearest).flatten()
    }

    /// Those whom a shot hits. `holder` is the marine who stands at `from` with the weapon.
    pub(super) fn caught(
        &self,
        reach: &Reach,
        holder: Option<MarineId>,
        from: Point,
        at: Point,
    ) -> Vec<&Figure> {
        let (range, sweep, blast) = (reach.range(from), reach.sweep(from, at), reach.blast(at));
        // A shot that only passes through its target spares those in front of it.
        let nearest = if reach.shape.is_some() { 0.0 } else { from.distance(at) };
        let is_caught = |figure: &&Figure| {
            if holder.map(Target::Marine) == Some(figure.target) {
                return blast.is_some_and(|blast| self.deck.covers(&blast, from));
            }
            let is_swept = |&spot: &Point| {
                from.distance(spot) >= nearest
                    && sweep.is_some_and(|it| self.deck.covers(&it, spot))
            };
            figure.spots.iter().any(is_swept)
                || blast.is_some_and(|blast| self.is_within(figure, &blast))
                || (reach.splits && figure.is_quarry && self.is_within(figure, &range))
                || (figure.spots.contains(&at) && self.deck.covers(&range, at))
        };
        self.figures.iter().filter(is_caught).collect()
    }
}
