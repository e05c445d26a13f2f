//! Subway networks made up from a seed: lines that run level, upright or at 45° across a grid.

use std::ops::RangeInclusive;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::book::Leaflet;
use super::chart;
use super::network::{Network, Station, Tunnel};
use crate::Refusal;
use crate::core::drawing::at;
use crate::core::text;

pub const LINES: RangeInclusive<i32> = 2..=5;
const COLUMNS: i32 = 9;
const ROWS: i32 = 5;
const SPACING: f64 = 110.0;
/// Rolled areas on the shortest way out: from the Medium line to a little over the Hard.
const AREAS: RangeInclusive<usize> = 6..=10;
const TRIES: usize = 2_000;

type Cell = (i32, i32);
const COMPASS: [Cell; 8] = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];

pub fn generate(seed: u64, lines: i32) -> Result<Network, Refusal> {
    let lines = text::within("The number of lines", lines, LINES)? as usize;
    let names = &Leaflet::built_in()?.station_names;
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let attempt = |_| {
        let mut network = network(&lay_lines(&mut rng, lines)?, names, &mut rng);
        choose_ends(&mut network, &mut rng)?;
        chart::is_legible(&network).then_some(network)
    };
    (0..TRIES).find_map(attempt).ok_or_else(|| refusal!("That seed gives no network. Try another."))
}

fn lay_lines(rng: &mut ChaCha8Rng, wanted: usize) -> Option<Vec<Vec<Cell>>> {
    let mut lines: Vec<Vec<Cell>> = Vec::new();
    for _ in 0..400 {
        let line = wander(rng, lines.len());
        if fits(&line, &lines) {
            lines.push(line);
        }
        if lines.len() == wanted {
            return Some(lines);
        }
    }
    None
}

/// The first two lines run across the map. A line never strays more than 45° from its course.
fn wander(rng: &mut ChaCha8Rng, number: usize) -> Vec<Cell> {
    let (column, row) = (rng.random_range(1..COLUMNS - 1), rng.random_range(0..ROWS));
    let (mut cell, course) = match if number < 2 { 0 } else { rng.random_range(0..4) } {
        0 => ((rng.random_range(0..2), row), 0),
        1 => ((column, 0), 1),
        2 => ((column, 0), 2),
        _ => ((column, 0), 3),
    };
    let (mut line, mut veer) = (Vec::new(), 0_i32);
    while (0..COLUMNS).contains(&cell.0) && (0..ROWS).contains(&cell.1) {
        line.push(cell);
        if rng.random_bool(0.4) {
            veer = if veer != 0 { 0 } else { 2 * rng.random_range(0..2) - 1 };
        }
        let (right, down) = COMPASS[(course + veer).rem_euclid(8) as usize];
        cell = (cell.0 + right, cell.1 + down);
    }
    line
}

/// Lines meet only at stations, two at a time, and each ends at an exit of its own. From the third
/// on, a line meets the others at least twice, which makes loops.
fn fits(line: &[Cell], others: &[Vec<Cell>]) -> bool {
    let lines_at = |cell: &Cell| others.iter().filter(|other| other.contains(cell)).count();
    let is_end = |line: &[Cell], cell| line.first() == Some(cell) || line.last() == Some(cell);
    let shared: Vec<&Cell> = line.iter().filter(|cell| lines_at(cell) > 0).collect();
    let is_interchange = |cell| {
        lines_at(cell) == 1
            && !is_end(line, cell)
            && !others.iter().any(|other| is_end(other, cell))
    };
    // Two tunnels with the same middle either coincide or cross.
    let middle = |&[a, b]: &[Cell; 2]| (a.0 + b.0, a.1 + b.1);
    let taken: Vec<Cell> =
        others.iter().flat_map(|other| other.array_windows().map(middle)).collect();
    line.len() >= if others.len() < 2 { 7 } else { 5 }
        && (others.len().min(2)..=3).contains(&shared.len())
        && shared.iter().all(|&cell| is_interchange(cell))
        && !line.array_windows().any(|pair| taken.contains(&middle(pair)))
}

fn network(lines: &[Vec<Cell>], names: &[String], rng: &mut ChaCha8Rng) -> Network {
    let mut cells = lines.concat();
    cells.sort_unstable();
    cells.dedup();
    let mut names: Vec<&String> = names.iter().collect();
    names.shuffle(rng);
    let station = |(&(column, row), name): (&Cell, &String)| Station {
        name: name.clone(),
        at: at(f64::from(column), f64::from(row)) * SPACING,
    };
    let place = |cell| cells.partition_point(|other| *other < cell);
    let tunnels = lines.iter().zip(0..).flat_map(|(cells, line)| {
        cells.array_windows().map(move |pair: &[Cell; 2]| Tunnel { ends: pair.map(place), line })
    });
    Network {
        stations: cells.iter().zip(names).map(station).collect(),
        tunnels: tunnels.collect(),
        ..Network::default()
    }
}

/// The game starts at a junction, so that there is a way to choose, and ends at one of the exits.
fn choose_ends(network: &mut Network, rng: &mut ChaCha8Rng) -> Option<()> {
    let stations = 0..network.stations.len();
    let exits: Vec<usize> = stations.clone().filter(|&at| network.ways(at).count() == 1).collect();
    let junctions: Vec<usize> = stations.filter(|&at| network.ways(at).count() > 2).collect();
    (0..20).find_map(|_| {
        network.extraction = exits.choose(rng).copied();
        network.start = junctions.choose(rng).copied();
        network.shortest().ok().filter(|areas| AREAS.contains(areas)).map(drop)
    })
}
