//! A subway map: stations, the tunnels between them, a start and an extraction.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::book::Leaflet;
use super::route::Progress;
use crate::Refusal;
use crate::core::drawing::{Point, at};
use crate::core::text;

pub const MOST_STATIONS: usize = 300;
pub const MOST_TUNNELS: usize = 600;
const LONGEST_STATION_NAME: usize = 40;
/// A picture's longer side, in the units of its stations.
const PICTURE_SIDE: f64 = 1000.0;
const FARTHEST: f64 = 3000.0;

/// The three lines that the game itself draws.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "EscapeLevel")]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        }
    }

    pub fn network(self) -> Result<Network, Refusal> {
        let leaflet = Leaflet::built_in()?;
        let middle = leaflet.middle_stops.iter().take(self as usize + 1);
        let names: Vec<_> =
            [&leaflet.first_stop].into_iter().chain(middle).chain([&leaflet.last_stop]).collect();
        let last = names.len() - 1;
        let station = |(place, name): (usize, &String)| Station {
            name: name.clone(),
            at: at(840.0 * place as f64 / last as f64, 0.0),
        };
        Ok(Network {
            stations: names.into_iter().enumerate().map(station).collect(),
            tunnels: (0..last).map(|a| Tunnel { ends: [a, a + 1], line: self as u8 }).collect(),
            start: Some(0),
            extraction: Some(last),
            picture: None,
        })
    }
}

/// One of the three lines by name, or a saved map by id.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(untagged, expecting = "a map is \"easy\", \"medium\", \"hard\" or the id of a subway map")]
#[ts(rename = "SubwayChoice")]
pub enum MapChoice {
    Line(Level),
    Saved(u32),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "SubwayStation")]
pub struct Station {
    pub name: String,
    pub at: Point,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "SubwayTunnel")]
pub struct Tunnel {
    pub ends: [usize; 2],
    /// Which line it is drawn as part of. The rules take no notice.
    pub line: u8,
}

impl Tunnel {
    /// The far end, if `station` is the near one.
    pub fn beyond(self, station: usize) -> Option<usize> {
        let [a, b] = self.ends;
        (a == station).then_some(b).or((b == station).then_some(a))
    }
}

/// The stored picture that a map is traced over, and its size in the units of the stations.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "SubwayPicture")]
pub struct Picture {
    pub id: u32,
    pub width: f64,
    pub height: f64,
}

impl Picture {
    pub fn new(id: u32, pixels_wide: u32, pixels_high: u32) -> Self {
        let scale = PICTURE_SIDE / f64::from(pixels_wide.max(pixels_high).max(1));
        Self { id, width: f64::from(pixels_wide) * scale, height: f64::from(pixels_high) * scale }
    }
}

/// Stations are known by their place in the list.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "Subway")]
pub struct Network {
    pub stations: Vec<Station>,
    pub tunnels: Vec<Tunnel>,
    pub start: Option<usize>,
    pub extraction: Option<usize>,
    pub picture: Option<Picture>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
#[ts(rename = "SubwayEdit", optional_fields = nullable)]
pub enum Edit {
    /// A new station, with a tunnel to it if `from` is given.
    Add {
        at: Point,
        from: Option<usize>,
    },
    Move {
        station: usize,
        at: Point,
    },
    Rename {
        station: usize,
        name: String,
    },
    Remove {
        station: usize,
    },
    Join {
        stations: [usize; 2],
    },
    Cut {
        stations: [usize; 2],
    },
    Start {
        station: usize,
    },
    Extraction {
        station: usize,
    },
}

impl Network {
    pub fn station(&self, station: usize) -> Result<&Station, Refusal> {
        self.stations.get(station).ok_or_else(|| refusal!("The map has no station {station}."))
    }

    pub fn name(&self, station: usize) -> &str {
        self.stations.get(station).map_or("", |station| &station.name)
    }

    pub fn point(&self, station: usize) -> Point {
        self.stations.get(station).map(|station| station.at).unwrap_or_default()
    }

    pub fn middle(&self, tunnel: usize) -> Point {
        let ends = self.tunnels.get(tunnel).map(|tunnel| tunnel.ends.map(|end| self.point(end)));
        ends.map(|[a, b]| (a + b) * 0.5).unwrap_or_default()
    }

    /// Each tunnel out of a station, with the station that it leads to.
    pub fn ways(&self, from: usize) -> impl Iterator<Item = (usize, usize)> {
        let tunnels = self.tunnels.iter().enumerate();
        tunnels.filter_map(move |(place, tunnel)| Some((place, tunnel.beyond(from)?)))
    }

    /// The areas to roll for on the shortest way out, or else why the map cannot be played.
    pub fn shortest(&self) -> Result<usize, Refusal> {
        if self.stations.len() < 2 {
            refuse!("The map needs at least two stations.");
        }
        let chosen = |end: Option<usize>| end.filter(|&station| station < self.stations.len());
        let (start, extraction) = match (chosen(self.start), chosen(self.extraction)) {
            (Some(start), Some(extraction)) if start != extraction => (start, extraction),
            (None, _) => refuse!("The map has no start. Choose a station for it."),
            _ => refuse!("The map has no extraction. Choose a station for it."),
        };
        let route = Progress::default().route(self, start).ok_or_else(|| {
            let (start, extraction) = (self.name(start), self.name(extraction));
            refusal!("There is no way from the start, {start}, to the extraction, {extraction}.")
        })?;
        Ok(route.areas.len().saturating_sub(1))
    }

    /// Makes a change, and says what it was.
    pub fn edit(&mut self, edit: &Edit) -> Result<String, Refusal> {
        match *edit {
            Edit::Add { at, from } => self.add(at, from),
            Edit::Move { station, at } => {
                let name = self.station(station)?.name.clone();
                self.stations[station].at = self.on_the_map(at)?;
                Ok(format!("{name} is moved"))
            }
            Edit::Rename { station, ref name } => {
                let (old, name) = (self.station(station)?, text::name("A station’s name", name)?);
                if name.chars().count() > LONGEST_STATION_NAME {
                    refuse!("A station’s name can have up to {LONGEST_STATION_NAME} characters.");
                }
                let said = format!("{} is renamed {name}", old.name);
                self.stations[station].name = name;
                Ok(said)
            }
            Edit::Remove { station } => self.remove(station),
            Edit::Join { stations } => self.join(stations),
            Edit::Cut { stations: [a, b] } => {
                let names = format!("{} and {}", self.station(a)?.name, self.station(b)?.name);
                let Some((tunnel, _)) = self.ways(a).find(|&(_, to)| to == b) else {
                    refuse!("No tunnel joins {names}.");
                };
                self.tunnels.remove(tunnel);
                Ok(format!("The tunnel between {names} is removed"))
            }
            Edit::Start { station } => {
                let said = format!("{} is the start", self.station(station)?.name);
                self.start = Some(station);
                self.extraction.take_if(|other| *other == station);
                Ok(said)
            }
            Edit::Extraction { station } => {
                let said = format!("{} is the extraction", self.station(station)?.name);
                self.extraction = Some(station);
                self.start.take_if(|other| *other == station);
                Ok(said)
            }
        }
    }

    fn on_the_map(&self, point: Point) -> Result<Point, Refusal> {
        if !(point.x.abs() <= FARTHEST && point.y.abs() <= FARTHEST) {
            refuse!("That spot is too far off the map.");
        }
        Ok(at(point.x.round(), point.y.round()))
    }

    fn add(&mut self, point: Point, from: Option<usize>) -> Result<String, Refusal> {
        if self.stations.len() >= MOST_STATIONS {
            refuse!("A map can have up to {MOST_STATIONS} stations.");
        }
        let station = self.stations.len();
        let mut names = (station + 1..).map(|number| format!("Station {number}"));
        let name = names.find(|name| self.stations.iter().all(|other| other.name != *name));
        let name = name.unwrap_or_default();
        let joined = match from {
            Some(from) => format!(", joined to {}", self.station(from)?.name),
            None => String::new(),
        };
        self.stations.push(Station { name: name.clone(), at: self.on_the_map(point)? });
        if let Some(from) = from {
            self.join([from, station])?;
        }
        if station == 0 {
            self.start = Some(station);
        }
        Ok(format!("{name} is added{joined}"))
    }

    fn join(&mut self, [a, b]: [usize; 2]) -> Result<String, Refusal> {
        let names = format!("{} and {}", self.station(a)?.name, self.station(b)?.name);
        if a == b {
            refuse!("A tunnel needs two different stations.");
        }
        if self.ways(a).any(|(_, to)| to == b) {
            refuse!("{names} are already joined.");
        }
        if self.tunnels.len() >= MOST_TUNNELS {
            refuse!("A map can have up to {MOST_TUNNELS} tunnels.");
        }
        let line = self.ways(a).last().map_or(0, |(tunnel, _)| self.tunnels[tunnel].line);
        self.tunnels.push(Tunnel { ends: [a, b], line });
        Ok(format!("{names} are joined"))
    }

    fn remove(&mut self, station: usize) -> Result<String, Refusal> {
        self.station(station)?;
        let removed = self.stations.remove(station);
        self.tunnels.retain(|tunnel| !tunnel.ends.contains(&station));
        self.start.take_if(|start| *start == station);
        self.extraction.take_if(|extraction| *extraction == station);
        let ends = self.tunnels.iter_mut().flat_map(|tunnel| &mut tunnel.ends);
        for other in ends.chain(&mut self.start).chain(&mut self.extraction) {
            *other -= usize::from(*other > station);
        }
        Ok(format!("{} is removed", removed.name))
    }
}
