//! Lays a ship out from stern to bow as a row of frames, each the same on both sides of the keel.

use std::collections::BTreeMap;

use super::Luck;
use crate::content::shipyard::{Berth, Lines};
use crate::core::id::RoomId;
use crate::map::grid::{Area, Side};
use crate::map::{DoorKind, Map, Shape};

/// The berth of each room. Corridors have none.
pub type Berths = BTreeMap<RoomId, Berth>;

const SIDES: [Side; 2] = [Side::Top, Side::Bottom];
const MOST_IN_A_FRAME: i32 = 7;

/// What lies on the keel. A hall reaches this many rows to each side of it.
#[derive(Clone, Copy)]
enum Core {
    Spine,
    /// A spine with a bulkhead across it, so that the way on is through the rooms beside it.
    Broken,
    Hall(i32),
    /// A hall with a corridor all round it.
    Ring(i32),
}

/// One slice across the ship.
struct Frame {
    width: i32,
    core: Core,
    /// How many rooms lie beside the core, to port and to starboard.
    flanks: [i32; 2],
    depth: i32,
    /// One more room on each side, beyond the flanks.
    sponsons: bool,
    /// A passage across the ship, aft of the frame.
    crossing: bool,
}

impl Frame {
    /// A frame of exactly this many rooms. More rooms make a broader frame.
    fn holding(rooms: i32, luck: &mut Luck) -> Self {
        let (depth, narrow, long) = (luck.between(3, 4), luck.between(4, 5), luck.between(7, 8));
        let uneven = if luck.percent(50) { [1, 2] } else { [2, 1] };
        let (width, core, flanks, depth, sponsons) = match (rooms, luck.between(1, 6)) {
            (..=2, 1) => (narrow, Core::Spine, [1, 1], depth, false),
            (..=2, _) => (5, Core::Broken, [1, 1], depth, false),
            (3, 1..=2) => (narrow, Core::Hall(1), [1, 1], 3, false),
            (3, 3..=4) => (5, Core::Hall(2), [1, 1], 3, false),
            (3, 5) => (7, Core::Ring(luck.between(1, 2)), [1, 1], 3, false),
            (3, _) => (long - 1, Core::Broken, uneven, 4, false),
            (4, 1..=2) => (long, Core::Broken, [2, 2], depth + 1, false),
            (4, 3) => (7, Core::Ring(luck.between(1, 2)), uneven, 3, false),
            (4, 4..=5) => (6, Core::Hall(luck.between(1, 2)), uneven, depth, false),
            (4, _) => (5, Core::Broken, [1, 1], 3, true),
            (5, 1..=2) => (long - 1, Core::Hall(2), [2, 2], 4, false),
            (5, 3..=4) => (5, Core::Hall(1), [1, 1], 3, true),
            (5, _) => (long, Core::Ring(2), [2, 2], depth, false),
            (6, _) => (long, Core::Spine, [2, 2], 4, true),
            _ => (7, Core::Ring(2), [2, 2], 3, true),
        };
        let crossing = matches!(core, Core::Hall(_)) && luck.percent(50);
        Self { width, core, flanks, depth, sponsons, crossing }
    }

    /// The last row of the core.
    fn core_reach(&self) -> i32 {
        match self.core {
            Core::Spine | Core::Broken => 0,
            Core::Hall(half) => half,
            Core::Ring(half) => half + 1,
        }
    }
}

/// How broad a hull is, from the stern to the bow.
fn beam(lines: Lines, along: f64) -> f64 {
    let stations = match lines {
        Lines::Dagger => [9.0, 7.0, 5.0, 3.5, 2.0],
        Lines::Hammerhead => [8.0, 7.0, 5.0, 3.0, 2.0],
        Lines::Whale => [3.0, 6.0, 8.0, 7.0, 4.0],
        Lines::Cross => [5.0, 3.0, 3.5, 10.0, 3.0],
        Lines::Barge => [3.0, 8.0, 3.0, 8.0, 4.0],
    };
    stations[((along * 5.0) as usize).min(4)]
}

/// Shares rooms out among frames, by the hull's beam at each.
fn share(rooms: i32, frames: i32, lines: Lines, luck: &mut Luck) -> Vec<i32> {
    let along = |frame: i32| (f64::from(frame) + 0.5) / f64::from(frames);
    // Two rooms abreast make two ways along the ship.
    let mut shares: Vec<(i32, f64)> = (0..frames)
        .map(|frame| (2, beam(lines, along(frame)) * f64::from(luck.between(85, 115))))
        .collect();
    for _ in 2 * frames..rooms {
        let claim = |&(has, beam): &(i32, f64)| beam / (f64::from(has) - 0.9);
        let open = shares.iter_mut().filter(|(has, _)| *has < MOST_IN_A_FRAME);
        if let Some((has, _)) = open.max_by(|a, b| claim(a).total_cmp(&claim(b))) {
            *has += 1;
        }
    }
    shares.into_iter().map(|(has, _)| has).collect()
}

pub fn lay(map: &mut Map, lines: Lines, rooms: i32, luck: &mut Luck) -> Berths {
    let broad_stern = rooms >= if lines == Lines::Dagger { 10 } else { luck.between(12, 22) };
    let broad_bow = rooms >= if lines == Lines::Hammerhead { 11 } else { luck.between(22, 50) };
    let airlocks = if rooms >= 9 { 2 } else { 1 };
    let amidships = rooms - 2 - airlocks - 2 * (i32::from(broad_stern) + i32::from(broad_bow));
    let count = (f64::from(amidships) / (1.6 + f64::from(rooms) / 14.0)).round() as i32;
    let count = count.min(amidships / 2).max(1);
    let shares = share(amidships, count, lines, luck);
    let frames: Vec<Frame> = shares.into_iter().map(|has| Frame::holding(has, luck)).collect();
    // The airlocks come after this many frames: near one end, so that the other is a long way off.
    let inset = luck.between(0, count / 5);
    let forward = lines == Lines::Hammerhead || luck.percent(40);
    let dock = if forward { count - inset } else { inset } as usize;

    let mut yard = Yard { map, berths: Berths::new(), x: 0 };
    yard.end(Berth::Engine, 5, if broad_stern { 2 } else { luck.between(2, 3) }, broad_stern);
    let (aft, fore) = frames.split_at(dock);
    aft.iter().for_each(|frame| yard.frame(frame, luck));
    let beside = aft.last().into_iter().chain(fore.first());
    let reach = beside.map(|frame| frame.core_reach() + frame.depth).min().unwrap_or(2);
    let pinched = matches!(lines, Lines::Hammerhead | Lines::Barge | Lines::Cross);
    let width = if pinched && rooms >= 9 { 5 } else { 3 };
    yard.dock(width, if pinched { 2 } else { reach.min(4) }, airlocks, luck);
    fore.iter().for_each(|frame| yard.frame(frame, luck));
    yard.end(Berth::Bridge, 4, 2, broad_bow);
    yard.berths
}

struct Yard<'a> {
    map: &'a mut Map,
    berths: Berths,
    /// The column where the next frame starts.
    x: i32,
}

/// `depth` rows on one side of the keel, beyond the row `inside`.
fn band(side: Side, x: i32, width: i32, inside: i32, depth: i32) -> Area {
    Area::new(x, if side == Side::Top { -inside - depth } else { inside + 1 }, width, depth)
}

fn astride(x: i32, width: i32, half: i32) -> Area {
    Area::new(x, -half, width, 2 * half + 1)
}

impl Yard<'_> {
    fn room(&mut self, area: Area, berth: Berth) {
        self.berths.insert(self.map.add(area, Shape::Square).id, berth);
    }

    fn corridor(&mut self, area: Area) {
        if area.squares() > 0 {
            self.map.add(area, Shape::Corridor);
        }
    }

    /// The stern or the bow, with a room on each side if it is broad.
    fn end(&mut self, berth: Berth, width: i32, half: i32, broad: bool) {
        self.room(astride(self.x, width, half), berth);
        let flank = if berth == Berth::Engine { width } else { width - 1 };
        for side in SIDES.into_iter().filter(|_| broad) {
            self.room(band(side, self.x, flank, half, 4), Berth::Outer);
        }
        self.x += width;
    }

    fn frame(&mut self, frame: &Frame, luck: &mut Luck) {
        if frame.crossing {
            self.corridor(astride(self.x, 1, frame.core_reach() + 2));
            self.x += 1;
        }
        let (x, width, inside) = (self.x, frame.width, frame.core_reach());
        match frame.core {
            Core::Spine => self.corridor(astride(x, width, 0)),
            Core::Broken => {
                self.corridor(astride(x, 2, 0));
                self.corridor(astride(x + width - 2, 2, 0));
            }
            Core::Hall(half) => self.room(astride(x, width, half), Berth::Hall),
            Core::Ring(half) => {
                self.room(astride(x + 1, width - 2, half), Berth::Hall);
                self.corridor(astride(x, 1, half));
                self.corridor(astride(x + width - 1, 1, half));
                SIDES.into_iter().for_each(|side| self.corridor(band(side, x, width, half, 1)));
            }
        }
        for (side, flanks) in SIDES.into_iter().zip(frame.flanks) {
            let berth = if frame.sponsons { Berth::Cabin } else { Berth::Outer };
            let part = |from, to| band(side, x + from, to - from, inside, frame.depth);
            if flanks == 1 {
                self.room(part(0, width), berth);
            } else if flanks == 2 {
                let passage = i32::from(frame.sponsons);
                let split = luck.between(3, width - 3 - passage);
                self.room(part(0, split), berth);
                self.corridor(part(split, split + passage));
                self.room(part(split + passage, width), berth);
            }
            if frame.sponsons {
                let length = if width > 5 { width - 2 } else { width - 1 };
                let start = x + i32::from(width > 5);
                self.room(band(side, start, length, inside + frame.depth, 3), Berth::Outer);
            }
        }
        self.x += width;
    }

    /// A passage across the ship, out to the row `reach`, with a way in at each end.
    fn dock(&mut self, width: i32, reach: i32, airlocks: i32, luck: &mut Luck) {
        let (x, inside) = (self.x, (reach - 2).max(0));
        let (center, depth) = (x + width / 2, 2);
        self.corridor(astride(x, width, 0));
        for (side, place) in luck.shuffled(SIDES).into_iter().zip(0..) {
            if place < airlocks {
                self.corridor(band(side, center, 1, 0, inside));
                self.room(band(side, x, width, inside, depth), Berth::Airlock);
            } else {
                self.corridor(band(side, center, 1, 0, inside + depth));
            }
            let last = band(side, center, 1, inside + depth - 1, 1);
            self.map.set_door(side.edge((last.x, last.y)), DoorKind::Airlock, false);
        }
        self.x += width;
    }
}
