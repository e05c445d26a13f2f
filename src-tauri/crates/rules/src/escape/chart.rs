//! A subway map as a drawing, for the window and for paper.

use super::network::Network;
use super::route::Progress;
use crate::core::drawing::{Anchor, Bounds, Drawing, Ink, Label, Paint, Path, Point, at};

const LINE_INKS: [Ink; 5] =
    [Ink::TransitGreen, Ink::TransitBlue, Ink::TransitOrange, Ink::TransitPurple, Ink::TransitTeal];
const TRACK: f64 = 9.0;
pub const NAME_SIZE: f64 = 18.0;
/// Where a name may go, from the best place to the worst.
const SIDES: [(f64, f64); 8] =
    [(0., -1.), (0., 1.), (1., 0.), (-1., 0.), (1., -1.), (-1., 1.), (1., 1.), (-1., -1.)];

/// Marks are smaller over a picture, whose own stations lie close together.
pub fn scale(network: &Network) -> f64 {
    if network.picture.is_some() { 0.8 } else { 1.0 }
}

/// The map before a game, with names of the given size.
pub fn blank(network: &Network, name_size: f64) -> Drawing {
    draw(network, &Progress::default(), name_size)
}

/// The map with the way taken so far. Of a picture, only the part that was traced matters.
pub(super) fn in_play(network: &Network, entered: &Progress) -> Drawing {
    let drawing = draw(network, entered, NAME_SIZE);
    if network.picture.is_some() { drawing.fitted(40.0) } else { drawing }
}

fn draw(network: &Network, entered: &Progress, name_size: f64) -> Drawing {
    let scale = scale(network);
    let mut drawing = Drawing::default();
    let track = |ends: [usize; 2]| Path::line(network.point(ends[0]), network.point(ends[1]));
    let ink = |line: u8| match network.picture {
        Some(_) => Ink::Line,
        None => LINE_INKS[usize::from(line) % LINE_INKS.len()],
    };
    if network.picture.is_some() {
        // A casing keeps the tracing apart from whatever colors the picture has.
        let casing = network.tunnels.iter().map(|tunnel| track(tunnel.ends)).collect();
        drawing.path(casing, Paint::line(Ink::Paper, TRACK * scale).round());
    }
    let walked = entered.tunnels.iter().flat_map(|&tunnel| {
        let ends = network.tunnels.get(tunnel).into_iter().flat_map(|tunnel| tunnel.ends);
        let reached = ends.filter(|end| entered.stations.contains(end));
        reached.map(move |end| Path::line(network.point(end), network.middle(tunnel)))
    });
    drawing.path(walked.collect(), Paint::line(Ink::Line, (TRACK + 7.0) * scale));
    for tunnel in &network.tunnels {
        let width = if network.picture.is_some() { TRACK * scale / 2.0 } else { TRACK };
        drawing.path(track(tunnel.ends), Paint::line(ink(tunnel.line), width).round());
    }
    for (place, tunnel) in network.tunnels.iter().enumerate() {
        let fill = if entered.tunnels.contains(&place) { Ink::Line } else { Ink::Paper };
        let paint = Paint::line(ink(tunnel.line), 2.5 * scale).filled(fill);
        drawing.circle(network.middle(place), 6.5 * scale, paint);
    }
    for station in 0..network.stations.len() {
        draw_station(&mut drawing, network, station, entered.stations.contains(&station));
    }
    for label in names(network, name_size).0 {
        if network.picture.is_some() {
            drawing.path(Path::rectangle(label.bounds().grown(2.0)), Paint::fill(Ink::Paper));
        }
        drawing.label(label);
    }
    let mut drawing = drawing.fitted(14.0 * scale);
    if let Some(picture) = network.picture {
        let whole = Bounds::new(0.0, 0.0, picture.width, picture.height).grown(20.0);
        drawing.bounds = if drawing.marks.is_empty() { whole } else { drawing.bounds.union(whole) };
    }
    drawing
}

/// Whether every name finds a place clear of the lines and of the other names.
pub(super) fn is_legible(network: &Network) -> bool {
    names(network, NAME_SIZE).1 == 0
}

fn caption(network: &Network, station: usize) -> Option<&'static str> {
    let start = (network.start == Some(station)).then_some("START");
    start.or((network.extraction == Some(station)).then_some("EXTRACTION"))
}

fn radius(network: &Network, station: usize) -> f64 {
    let radius = match (caption(network, station), network.ways(station).count()) {
        (Some(_), _) => 18.0,
        (_, 3..) => 14.0,
        _ => 11.0,
    };
    radius * scale(network)
}

/// A station is a circle, an exit at the end of a line a square, and the extraction a diamond.
fn draw_station(drawing: &mut Drawing, network: &Network, station: usize, entered: bool) {
    let (center, radius, scale) =
        (network.point(station), radius(network, station), scale(network));
    let outline = Paint::line(Ink::Line, 3.5 * scale).filled(Ink::Paper);
    let diamond = |reach: f64| {
        let corners = [at(0., -1.), at(1., 0.), at(0., 1.), at(-1., 0.)];
        Path::polygon(corners.map(|corner| center + corner * reach))
    };
    let is_exit = network.picture.is_none() && network.ways(station).count() == 1;
    if network.extraction == Some(station) {
        drawing.path(diamond(radius * 1.15), outline);
        drawing.path(diamond(radius * 0.55), Paint::fill(Ink::Accent));
        return;
    }
    if network.start == Some(station) {
        drawing.circle(center, radius, outline);
        drawing.circle(center, radius * 0.62, Paint::line(Ink::Line, 2.0 * scale));
    } else if is_exit {
        drawing.path(Path::rectangle(Bounds::square(center, radius)), outline);
    } else {
        drawing.circle(center, radius, outline);
    }
    if entered {
        drawing.circle(center, 6.0 * scale, Paint::fill(Ink::Line));
    }
}

/// Each station's name in the clearest place beside it, and a score for the collisions left.
/// A picture has names of its own, so only its start and extraction are labeled.
fn names(network: &Network, size: f64) -> (Vec<Label>, usize) {
    let stations = 0..network.stations.len();
    let spot = |station| Bounds::square(network.point(station), radius(network, station));
    let spots: Vec<Bounds> = stations.clone().map(spot).collect();
    let tracks: Vec<[Point; 2]> =
        network.tunnels.iter().map(|tunnel| tunnel.ends.map(|end| network.point(end))).collect();
    let mut taken = spots.clone();
    let mut order: Vec<usize> = stations.collect();
    order.retain(|&station| network.picture.is_none() || caption(network, station).is_some());
    order.sort_by_cached_key(|&station| {
        (caption(network, station).is_none(), std::cmp::Reverse(network.ways(station).count()))
    });

    let (mut labels, mut collisions) = (Vec::new(), 0);
    for station in order {
        let place = |(x, y)| {
            let lines = name_at(network, station, at(x, y), size);
            let bounds = lines.iter().map(Label::bounds).reduce(Bounds::union).unwrap_or_default();
            let [snug, clear, apart] = [2.0, TRACK / 2.0 + 2.0, 16.0].map(|by| bounds.grown(by));
            let on_marks = taken.iter().filter(|other| other.overlaps(snug)).count();
            let on_tracks = tracks.iter().filter(|&&track| crosses(clear, track)).count();
            // A name this near another station could be taken for that one's.
            let mut near = spots.iter().enumerate().filter(|(_, spot)| spot.overlaps(apart));
            let misleads = near.any(|(other, _)| other != station);
            (4 * on_marks + 2 * on_tracks + usize::from(misleads), bounds, lines)
        };
        let placed = SIDES.into_iter().map(place);
        let clear = placed.clone().find(|(hits, ..)| *hits == 0);
        if let Some((hits, bounds, lines)) = clear.or_else(|| placed.min_by_key(|(hits, ..)| *hits))
        {
            collisions += hits;
            taken.push(bounds);
            labels.extend(lines);
        }
    }
    (labels, collisions)
}

fn name_at(network: &Network, station: usize, side: Point, size: f64) -> Vec<Label> {
    let label = |text: &str, size| Label::new(text, Point::default(), size);
    let caption = caption(network, station);
    let name = network.picture.is_none().then(|| label(network.name(station), size));
    let name = name.map(|name| if caption.is_some() { name.bold() } else { name });
    let caption = caption.map(|caption| label(caption, size * 0.9).bold().inked(Ink::Accent));
    let mut lines: Vec<Label> = caption.into_iter().chain(name).collect();

    let (leading, count) = (size * 1.2, lines.len() as f64);
    let gap = radius(network, station) + if side.x * side.y == 0.0 { 7.0 } else { 3.0 };
    let middle = network.point(station) + side * gap + at(0.0, side.y * leading * count / 2.0);
    for (line, row) in lines.iter_mut().zip(0_u8..) {
        line.at = middle + at(0.0, (f64::from(row) - (count - 1.0) / 2.0) * leading);
        line.anchor = match side.x as i8 {
            1 => Anchor::Start,
            -1 => Anchor::End,
            _ => Anchor::Middle,
        };
    }
    lines
}

/// A line misses a box if their bounds are apart, or if all four corners lie on one side of it.
fn crosses(bounds: Bounds, [a, b]: [Point; 2]) -> bool {
    let near = a.x.min(b.x) < bounds.right()
        && a.x.max(b.x) > bounds.x
        && a.y.min(b.y) < bounds.bottom()
        && a.y.max(b.y) > bounds.y;
    let is_left = |point: Point| (b.x - a.x) * (point.y - a.y) < (b.y - a.y) * (point.x - a.x);
    near && !matches!(
        bounds.corners().map(is_left),
        [true, true, true, true] | [false, false, false, false]
    )
}
