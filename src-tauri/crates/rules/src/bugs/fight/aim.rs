//! Where a marine had best aim on the map, and the few steps that it may take.

use std::cmp::Reverse;
use std::f64::consts::TAU;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::field::{Field, Figure, Reach};
use crate::Result;
use crate::bugs::scene::{Held, Scene, Target, Token};
use crate::bugs::weapon::Weapon;
use crate::content::profile::Shape;
use crate::core::drawing::Point;
use crate::core::id::MarineId;
use crate::map::grid::cell_at;
use crate::map::route::Way;

/// These keep the search quick among a hundred tokens. The nearest are tried first.
const MOST_MARKS: usize = 24;
const MOST_MARKS_ON_THE_MOVE: usize = 4;
const MOST_STANDS: usize = 48;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(untagged, expecting = "it must be a target, or a place with x and y")]
pub enum AimAt {
    Target(Target),
    Spot(Point),
}

/// A marine or a skull, and a weapon.
pub struct Shooter {
    pub token: Token,
    pub from: Point,
    pub reach: Reach,
    /// It may walk until its target is in reach.
    pub may_move: bool,
    /// It has not moved this round, so it may also step aside to spare a friend.
    pub is_fresh: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Aim {
    pub from: Point,
    /// The walk to `from`, if the shooter is not there yet.
    pub way: Option<Way>,
    pub at: Point,
    /// Friends included.
    pub targets: Vec<Target>,
    /// Better is greater: fewer friends, the horde, more enemies, the weakest, the nearest, the most direct.
    merit: (Reverse<usize>, bool, usize, Reverse<i32>, Reverse<u32>, bool),
}

impl Aim {
    pub fn catches_friends(&self) -> bool {
        self.merit.0.0 > 0
    }
}

impl AimAt {
    /// Refuses a target that has gone, and a place with no floor.
    pub(crate) fn check(self, scene: &Scene, field: &Field) -> Result<()> {
        match self {
            Self::Target(target) => scene.body(target).map(drop),
            Self::Spot(spot) => Ok(field.deck.spot(spot).map(drop)?),
        }
    }
}

impl Shooter {
    fn holder(&self) -> Option<MarineId> {
        if let Token::Marine(id) = self.token { Some(id) } else { None }
    }
}

impl Scene {
    /// A marine’s skulls take it in turns to fire.
    pub fn shooter(&self, id: MarineId, held: Held, weapon: &Weapon) -> Option<Shooter> {
        let fighter = self.fighter(id);
        let turn = fighter.map_or(0, |fighter| fighter.skulls_used) % self.skulls_flying(id).max(1);
        let token = match held {
            Held::Skull => Token::Skull(self.flying(id).nth(turn)?),
            _ => Token::Marine(id),
        };
        let is_held = self.fight().is_ok_and(|it| it.enemies.iter().any(|it| it.holds == Some(id)));
        Some(Shooter {
            token,
            from: self.place(token)?,
            reach: Reach::of(weapon, self.standing(id)?.charged.contains(&held)),
            may_move: held == Held::Skull || !is_held,
            is_fresh: fighter.is_none_or(|fighter| !fighter.moved),
        })
    }

    /// Those whom an aim catches. With no aim to be had, it is whom the GM named, or else whom the
    /// fight would suggest with no map.
    pub(crate) fn targets_of(
        &self,
        aim: Option<&Aim>,
        at: Option<AimAt>,
        weapon: &Weapon,
    ) -> Vec<Target> {
        match (aim, at) {
            (Some(aim), _) => aim.targets.clone(),
            (None, Some(AimAt::Target(target))) => vec![target],
            (None, _) => self.suggested_targets(weapon),
        }
    }
}

impl Field {
    /// With nothing to aim at, the best aim that spares friends if any does. None if it can reach nothing.
    pub fn aim(&self, shooter: &Shooter, at: Option<AimAt>) -> Option<Aim> {
        let quarry: Vec<&Figure> = match at {
            Some(AimAt::Spot(spot)) => return Some(self.aim_at_spot(shooter, spot)),
            Some(AimAt::Target(target)) => self.figure(target).into_iter().collect(),
            None => self.figures.iter().filter(|figure| figure.is_quarry).collect(),
        };
        let here = self.best_from(shooter, shooter.from, &quarry, MOST_MARKS);
        let may_step_aside = at.is_none() && shooter.is_fresh;
        match here {
            _ if !shooter.may_move => here,
            Some(aim) if aim.catches_friends() && may_step_aside => {
                let clear = self.on_the_move(shooter, &quarry, true);
                Some(clear.filter(|clear| !clear.catches_friends()).unwrap_or(aim))
            }
            Some(aim) => Some(aim),
            None => self.on_the_move(shooter, &quarry, false),
        }
    }

    /// A shot that cannot get there lands where its range ends, or short of the wall that stops it.
    fn aim_at_spot(&self, shooter: &Shooter, spot: Point) -> Aim {
        let (deck, Shooter { from, reach, .. }) = (&self.deck, shooter);
        let (toward, range) = ((deck.snap(spot) - *from).unit(), deck.squares(reach.feet));
        let is_in_range = deck.feet(*from, deck.snap(spot)) <= reach.feet;
        let end = if is_in_range { deck.snap(spot) } else { *from + toward * range };
        let stop = deck.stop(*from, end, reach.piercing).filter(|_| reach.radius > 0);
        let at = stop.map_or(end, |(_, stop)| stop - toward * (deck.pace() / 4.0));
        self.judged(shooter, *from, at, at)
    }

    fn judged(&self, shooter: &Shooter, from: Point, at: Point, mark: Point) -> Aim {
        let caught = self.caught(&shooter.reach, shooter.holder(), from, at);
        let friends = caught.iter().filter(|it| matches!(it.target, Target::Marine(_))).count();
        let quarry = || caught.iter().filter(|figure| figure.is_quarry);
        let merit = (
            Reverse(friends),
            quarry().any(|figure| figure.target == Target::Horde),
            quarry().count(),
            Reverse(quarry().map(|figure| figure.health).min().unwrap_or(0)),
            Reverse(self.deck.feet(from, mark)),
            at == mark,
        );
        let targets = caught.iter().map(|figure| figure.target).collect();
        Aim { from, way: None, at, targets, merit }
    }

    fn best_from(
        &self,
        shooter: &Shooter,
        from: Point,
        quarry: &[&Figure],
        most: usize,
    ) -> Option<Aim> {
        let (deck, reach) = (&self.deck, &shooter.reach);
        let (range, radius) = (reach.range(from), deck.squares(reach.radius));
        let spots =
            quarry.iter().flat_map(|figure| figure.spots.iter().map(|&it| (figure.target, it)));
        let is_near =
            |spot: Point| deck.feet(from, spot) <= reach.feet.saturating_add(reach.radius);
        let mut marks: Vec<(Target, Point)> = spots.filter(|&(_, spot)| is_near(spot)).collect();
        marks.retain(|&(_, spot)| reach.radius > 0 || deck.covers(&range, spot));
        marks.sort_by(|a, b| from.distance(a.1).total_cmp(&from.distance(b.1)));
        // A blast can also catch its mark from beside or behind it, and a cone with its edge.
        let offset = match reach.shape {
            Some(Shape::Cone) => deck.pace(),
            _ => radius,
        };
        let aims = marks.into_iter().take(most).flat_map(|(target, spot)| {
            let around = (0..if offset > 0.0 { 8 } else { 0 }).map(move |way| {
                deck.snap(spot + Point::toward(TAU * f64::from(way) / 8.0) * offset)
            });
            let points = around.filter(|&at| deck.can_stand(at)).chain([spot]);
            let aims = points.filter(|&at| deck.covers(&range, at));
            aims.map(move |at| self.judged(shooter, from, at, spot))
                .filter(move |it| it.targets.contains(&target))
        });
        aims.max_by_key(|aim| aim.merit)
    }

    /// From the nearest spot that brings a mark in reach and spares friends, or else the nearest that does the first.
    fn on_the_move(&self, shooter: &Shooter, quarry: &[&Figure], in_room: bool) -> Option<Aim> {
        let (deck, walks) = (&self.deck, self.deck.walks(shooter.from));
        let room = deck.room_at(shooter.from)?.id;
        let stands = walks.reached.iter().flat_map(|&cell| deck.spots(cell));
        let stands =
            stands.filter(|&it| !self.taken.contains(&it) && (!in_room || deck.is_in(it, room)));
        // Only the nearest quarry is walked toward, which keeps a long walk cheap to look for.
        let mut nearest = quarry.to_vec();
        nearest.sort_by_key(|figure| {
            let costs = figure.spots.iter().filter_map(|&spot| walks.cost(cell_at(spot)));
            costs.min().unwrap_or(u32::MAX)
        });
        nearest.truncate(MOST_MARKS_ON_THE_MOVE);
        let aims =
            stands.filter_map(|it| self.best_from(shooter, it, &nearest, MOST_MARKS_ON_THE_MOVE));
        let mut first = None;
        let clear = aims.take(MOST_STANDS).find(|aim| {
            first.get_or_insert(aim.from);
            !aim.catches_friends()
        });
        let from = clear.as_ref().map(|aim| aim.from).or(first)?;
        let aims = clear.into_iter().chain(self.best_from(shooter, from, quarry, MOST_MARKS));
        Some(Aim { way: walks.way(from), ..aims.max_by_key(|aim| aim.merit)? })
    }
}
