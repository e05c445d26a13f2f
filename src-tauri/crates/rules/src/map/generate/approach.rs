//! Chooses the objective's room and two long ways to it, before any door is hung.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::Luck;
use super::frames::Berths;
use crate::content::shipyard::Berth;
use crate::core::id::RoomId;
use crate::map::Map;
use crate::map::grid::{Ways, join};

pub struct Approach {
    /// The places that have an airlock's outer door.
    pub entries: Vec<RoomId>,
    pub goal: RoomId,
    /// From the goal back to an entry. They may share corridors, but no room between their ends.
    pub ways: [Vec<RoomId>; 2],
    /// A room on each way. The squad must cross one of them, or find or force a door.
    pub risks: [RoomId; 2],
    /// Where doors may go without bringing the goal too near.
    pub allowed: Ways,
    /// The rooms that count toward the length of a way.
    counted: BTreeSet<RoomId>,
}

/// With at least `depth` rooms between every airlock and the goal, if these frames allow it.
pub fn find(map: &Map, berths: &Berths, depth: usize, luck: &mut Luck) -> Option<Approach> {
    let floor = map.floor();
    let mut touching = Ways::new();
    floor.contacts().into_keys().for_each(|pair| join(&mut touching, pair));
    let entries: Vec<_> = floor.entries(&map.doors).map(|(room, _)| room).collect();
    let dock = entries.first()?.area.x;
    let inner = berths.iter().filter(|(_, berth)| **berth != Berth::Airlock);
    let inner: BTreeSet<RoomId> = inner.map(|(&id, _)| id).collect();

    let mut far = luck.shuffled(map.rooms.iter().filter(|room| inner.contains(&room.id)));
    far.sort_by_key(|room| -(room.area.x + room.area.width / 2 - dock).abs());
    far.truncate(1 + far.len() / 4);
    luck.shuffled(far).into_iter().take(3).find_map(|goal| {
        let mut approach = Approach {
            entries: entries.iter().map(|room| room.id).collect(),
            goal: goal.id,
            ways: Default::default(),
            risks: [goal.id; 2],
            allowed: touching.clone(),
            counted: inner.iter().copied().filter(|&id| id != goal.id).collect(),
        };
        approach.wall_off_short_ways(depth, luck)?;
        approach.ways = approach.two_ways()?;
        approach.ways.rotate_left(usize::from(luck.percent(50)));
        approach.risks = approach.unavoidable_pair(luck)?;
        (approach.reached(&approach.allowed, &[]).len() == map.rooms.len()).then_some(approach)
    })
}

impl Approach {
    /// Each place that can be reached from the entries without crossing `avoided`, with the one
    /// before it on the way that crosses the fewest rooms.
    pub fn reached(&self, ways: &Ways, avoided: &[RoomId]) -> BTreeMap<RoomId, Option<RoomId>> {
        let mut came_from: BTreeMap<_, _> = self.entries.iter().map(|&id| (id, None)).collect();
        let mut queue: VecDeque<RoomId> = self.entries.iter().copied().collect();
        while let Some(here) = queue.pop_front() {
            for &next in ways.get(&here).into_iter().flatten() {
                if avoided.contains(&next) || came_from.contains_key(&next) {
                    continue;
                }
                came_from.insert(next, Some(here));
                if self.counted.contains(&next) {
                    queue.push_back(next);
                } else {
                    queue.push_front(next);
                }
            }
        }
        came_from
    }

    fn shortest(&self, avoided: &[RoomId]) -> Option<Vec<RoomId>> {
        let came_from = self.reached(&self.allowed, avoided);
        came_from.get(&self.goal)?;
        Some(std::iter::successors(Some(self.goal), |id| *came_from.get(id)?).collect())
    }

    fn rooms_on(&self, way: &[RoomId]) -> Vec<RoomId> {
        way.iter().copied().filter(|id| self.counted.contains(id)).collect()
    }

    fn two_ways(&self) -> Option<[Vec<RoomId>; 2]> {
        let first = self.shortest(&[])?;
        let second = self.shortest(&self.rooms_on(&first))?;
        Some([first, second])
    }

    /// Corridors that touch run into each other, and an airlock opens on any that it touches.
    fn always_joined(&self, pair: [RoomId; 2]) -> bool {
        pair.iter().all(|id| *id != self.goal && !self.counted.contains(id))
    }

    /// Each turn of the loop takes a door away, so it ends.
    fn wall_off_short_ways(&mut self, depth: usize, luck: &mut Luck) -> Option<()> {
        loop {
            let way = self.shortest(&[])?;
            if self.rooms_on(&way).len() >= depth {
                return Some(());
            }
            let steps = way.array_windows().copied().filter(|&pair| !self.always_joined(pair));
            luck.shuffled(steps).into_iter().find(|&[a, b]| {
                self.allowed.entry(a).or_default().remove(&b);
                self.allowed.entry(b).or_default().remove(&a);
                let can_spare = self.two_ways().is_some();
                if !can_spare {
                    join(&mut self.allowed, [a, b]);
                }
                can_spare
            })?;
        }
    }

    fn unavoidable_pair(&self, luck: &mut Luck) -> Option<[RoomId; 2]> {
        let mut needed = Ways::new();
        for (&a, others) in &self.allowed {
            others.iter().filter(|&&b| self.needs([a, b])).for_each(|&b| join(&mut needed, [a, b]));
        }
        let [first, second] = self.ways.each_ref().map(|way| self.rooms_on(way));
        let pairs = first.iter().flat_map(|&a| second.iter().map(move |&b| [a, b]));
        let is_unavoidable =
            |pair: &[RoomId; 2]| !self.reached(&needed, pair).contains_key(&self.goal);
        luck.shuffled(pairs).into_iter().find(is_unavoidable)
    }

    pub fn allows(&self, [a, b]: [RoomId; 2]) -> bool {
        self.allowed.get(&a).is_some_and(|others| others.contains(&b))
    }

    /// Whether two places that touch must be joined.
    pub fn needs(&self, [a, b]: [RoomId; 2]) -> bool {
        let mut steps = self.ways.iter().flat_map(|way| way.array_windows());
        self.always_joined([a, b]) || steps.any(|&step| step == [a, b] || step == [b, a])
    }

    /// Whether one more door would open a way to the goal that has neither risk.
    pub fn would_skip_the_risks(&self, ways: &Ways, pair: [RoomId; 2]) -> bool {
        if self.needs(pair) {
            return false;
        }
        let mut ways = ways.clone();
        join(&mut ways, pair);
        self.reached(&ways, &self.risks).contains_key(&self.goal)
    }
}
