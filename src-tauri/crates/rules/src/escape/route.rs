//! The shortest way out, given what has been cleared.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use serde::{Deserialize, Serialize};

use super::network::Network;
use super::turn::Area;

/// The areas that have been entered. They stay clear.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub stations: BTreeSet<usize>,
    pub tunnels: BTreeSet<usize>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Route {
    /// What has still to be faced, in order, ending with the extraction.
    pub areas: Vec<Area>,
    /// How many tunnels it runs through, clear or not.
    pub length: usize,
}

/// One way out of a station, and the shortest route on from its far end.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Way {
    pub tunnel: usize,
    pub to: usize,
    pub route: Route,
}

impl Progress {
    /// The route with the fewest areas to face, counting the station it begins at.
    pub fn route(&self, network: &Network, from: usize) -> Option<Route> {
        let neighbors = neighbors(network);
        let mut came_by: Vec<Option<(usize, usize)>> = vec![None; neighbors.len()];
        let mut queue = BinaryHeap::from([Reverse((0, 0, from, (0, from)))]);
        while let Some(Reverse((cost, length, station, by))) = queue.pop() {
            let unseen = came_by.get_mut(station).filter(|by| by.is_none());
            let Some(slot) = unseen else { continue };
            *slot = Some(by);
            if Some(station) == network.extraction {
                return Some(Route { areas: self.retrace(&came_by, from, station), length });
            }
            for &(tunnel, to) in &neighbors[station] {
                let fresh = usize::from(!self.tunnels.contains(&tunnel))
                    + usize::from(!self.stations.contains(&to));
                queue.push(Reverse((cost + fresh, length + 1, to, (tunnel, station))));
            }
        }
        None
    }

    fn retrace(&self, came_by: &[Option<(usize, usize)>], from: usize, end: usize) -> Vec<Area> {
        let (mut areas, mut station) = (vec![Area::Extraction], end);
        while let Some((tunnel, before)) = came_by[station].filter(|_| station != from) {
            areas.extend((!self.tunnels.contains(&tunnel)).then_some(Area::Tunnel));
            areas.extend((!self.stations.contains(&before)).then_some(Area::Station));
            station = before;
        }
        areas.reverse();
        areas
    }

    /// The ways out of a station, shortest first, but for those with nothing left down them.
    pub fn ways(&self, network: &Network, from: usize) -> Vec<Way> {
        let way = |(tunnel, to)| {
            let mut entered = self.clone();
            let fresh = entered.tunnels.insert(tunnel);
            if !fresh && !self.leads_on(network, from, to) {
                return None;
            }
            let mut route = entered.route(network, to)?;
            if fresh {
                route.areas.insert(0, Area::Tunnel);
            }
            Some(Way { tunnel, to, route })
        };
        let mut ways: Vec<Way> = network.ways(from).filter_map(way).collect();
        ways.sort_by_key(|way| (way.route.areas.len(), way.route.length));
        ways
    }

    /// Whether a tunnel not yet entered lies beyond `to`, without coming back through `from`.
    fn leads_on(&self, network: &Network, from: usize, to: usize) -> bool {
        let (mut seen, mut open) = (BTreeSet::from([from, to]), vec![to]);
        while let Some(station) = open.pop() {
            for (tunnel, next) in network.ways(station) {
                if !self.tunnels.contains(&tunnel) {
                    return true;
                }
                open.extend(seen.insert(next).then_some(next));
            }
        }
        false
    }
}

fn neighbors(network: &Network) -> Vec<Vec<(usize, usize)>> {
    let mut neighbors = vec![Vec::new(); network.stations.len()];
    for (place, tunnel) in network.tunnels.iter().enumerate() {
        let [a, b] = tunnel.ends;
        if a.max(b) < neighbors.len() {
            neighbors[a].push((place, b));
            neighbors[b].push((place, a));
        }
    }
    neighbors
}
