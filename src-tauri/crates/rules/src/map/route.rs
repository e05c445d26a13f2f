//! Getting about on foot: the way from one place to another, and room to stand once there.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use serde::Serialize;
use ts_rs::TS;

use super::Room;
use super::deck::{Barrier, BarrierKind, Deck};
use super::grid::{Cell, Edge, Side, cell_at, middle};
use crate::core::drawing::Point;

/// What a step to the next square costs, and one across a corner.
pub const STEP: u32 = 2;
const DIAGONAL: u32 = 3;

/// The cheapest way from one place to each square that can be reached.
pub struct Walks<'a> {
    deck: &'a Deck,
    from: Point,
    /// For each square: its cost, and the square before it.
    steps: Vec<Option<(u32, Cell)>>,
    /// The cheapest first.
    pub reached: Vec<Cell>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct Way {
    pub points: Vec<Point>,
    pub feet: u32,
    #[serde(skip)]
    pub cells: Vec<Cell>,
}

impl Way {
    /// The edges that it crosses, each with how many squares come before it.
    pub fn edges(&self) -> impl Iterator<Item = (usize, Edge)> {
        let steps = (1..).zip(self.cells.array_windows());
        steps.filter_map(|(before, &[a, b])| Some((before, Edge::between(a, b)?)))
    }
}

impl Deck {
    /// With nothing forced: through doors that anyone can open.
    pub fn walks(&self, from: Point) -> Walks<'_> {
        self.walks_with(from, |barrier, _| {
            barrier.is_none_or(|barrier| barrier.kind == BarrierKind::Door).then_some(0)
        })
    }

    /// `toll` gives the added cost of passing a barrier or entering a room, or None if it is shut.
    pub fn walks_with(
        &self,
        from: Point,
        toll: impl Fn(Option<Barrier>, &Room) -> Option<u32>,
    ) -> Walks<'_> {
        let steps = vec![None; self.extent.squares() as usize];
        let mut walks = Walks { deck: self, from, steps, reached: Vec::new() };
        let mut queue = BinaryHeap::from([Reverse((0_u32, cell_at(from), cell_at(from)))]);
        while let Some(Reverse((cost, cell, before))) = queue.pop() {
            let Some(room) = self.room(cell).filter(|_| walks.cost(cell).is_none()) else {
                continue;
            };
            walks.steps[self.extent.index(cell)] = Some((cost, before));
            walks.reached.push(cell);
            let is_open = |cell: Cell, side: Side| {
                self.room(side.beyond(cell)).is_some_and(|next| next.id == room.id)
                    && self.barrier(cell, side).is_none()
            };
            for side in Side::ALL {
                let (next, turn) = (side.beyond(cell), side.next());
                let Some(far) = self.room(next).filter(|far| far.lost == room.lost) else {
                    continue;
                };
                let toll =
                    if is_open(cell, side) { Some(0) } else { toll(self.barrier(cell, side), far) };
                let mut reach = |to: Cell, more: u32| {
                    if walks.cost(to).is_none() {
                        queue.push(Reverse((cost.saturating_add(more), to, cell)));
                    }
                };
                toll.into_iter().for_each(|toll| reach(next, STEP + toll));
                let corner = [(cell, side), (next, turn), (cell, turn), (turn.beyond(cell), side)];
                if corner.into_iter().all(|(cell, side)| is_open(cell, side)) {
                    reach(turn.beyond(next), DIAGONAL);
                }
            }
        }
        walks
    }

    /// Free spots round a place, the nearest first: in its room, or with `spill` wherever no door
    /// is in the way. There are at least `wanted`, if there is floor for them.
    pub fn room_to_stand(
        &self,
        near: Point,
        wanted: usize,
        taken: &[Point],
        spill: bool,
    ) -> Vec<Point> {
        let Some(room) = self.room_at(near) else { return Vec::new() };
        let (mut cells, mut seen) = (vec![cell_at(near)], BTreeSet::from([cell_at(near)]));
        let (mut spots, mut next) = (Vec::new(), 0);
        // Squares are found in a diamond, so more are looked at than a circle would need.
        while let Some(&cell) = cells.get(next).filter(|_| spots.len() < 3 * wanted + 24) {
            next += 1;
            spots.extend(self.spots(cell).filter(|spot| !taken.contains(spot)));
            for side in Side::ALL {
                let far = self.room(side.beyond(cell));
                let may_enter = far.is_some_and(|far| spill || far.id == room.id);
                if may_enter && self.barrier(cell, side).is_none() && seen.insert(side.beyond(cell))
                {
                    cells.push(side.beyond(cell));
                }
            }
        }
        spots.sort_by(|a, b| near.distance(*a).total_cmp(&near.distance(*b)));
        spots
    }
}

impl Walks<'_> {
    fn step(&self, cell: Cell) -> Option<(u32, Cell)> {
        let extent = self.deck.extent;
        extent.contains(cell).then(|| self.steps[extent.index(cell)]).flatten()
    }

    pub fn cost(&self, cell: Cell) -> Option<u32> {
        self.step(cell).map(|(cost, _)| cost)
    }

    /// About how far it is, from square to square. [`Walks::way`] measures it exactly.
    pub fn feet(&self, to: Point) -> Option<u32> {
        Some(self.deck.in_feet(f64::from(self.cost(cell_at(to))?) / f64::from(STEP)))
    }

    /// The squares from the start to this one. Empty if it cannot be reached.
    pub fn cells(&self, to: Cell) -> Vec<Cell> {
        let before = |cell: &Cell| self.step(*cell).map(|(_, it)| it).filter(|it| it != cell);
        let mut cells: Vec<Cell> =
            std::iter::successors(self.step(to).map(|_| to), before).collect();
        cells.reverse();
        cells
    }

    pub fn way(&self, to: Point) -> Option<Way> {
        let cells = self.cells(cell_at(to));
        let (_, before_last) = cells.split_last()?;
        let (mut points, mut last) = (vec![self.from], self.from);
        // Only the corners that cannot be cut are kept.
        for point in before_last.iter().copied().map(middle).chain([to]) {
            let corner = points.last().copied().unwrap_or(last);
            if corner != last && !self.deck.is_clear(corner, point) {
                points.push(last);
            }
            last = point;
        }
        points.push(to);
        let length = points.array_windows().map(|&[a, b]| a.distance(b)).sum();
        Some(Way { points, feet: self.deck.in_feet(length), cells })
    }
}
