//! The Tower of Hylox: a side view, a plan of each level, and the yard.

mod plans;
mod section;

use super::legend::{LegendEntry, sample};
use super::symbol::Symbol;
use super::{badge, badge_radius, ring, slab, stroke};
use crate::core::drawing::{Anchor, Bounds, Drawing, Ink, Label, Paint, Path, Point, at};
use crate::map::Map;
use crate::map::players::Audience;
use crate::map::tower::level;

/// Draws round an origin of its own, in the few weights of line that the tower uses.
struct Sketch<'a> {
    out: &'a mut Drawing,
    origin: Point,
    /// Creatures, treasure and traps are shown.
    for_gm: bool,
}

impl Sketch<'_> {
    fn paint(&mut self, paths: impl IntoIterator<Item = Path>, paint: Paint) {
        let path: Path = paths.into_iter().collect();
        self.out.path(path.mapped(|point| point + self.origin), paint);
    }

    fn things(&mut self, paths: impl IntoIterator<Item = Path>) {
        self.paint(paths, Paint::line(Ink::Line, 0.04).filled(Ink::Floor).round());
    }

    fn shaded(&mut self, paths: impl IntoIterator<Item = Path>) {
        self.paint(paths, Paint::line(Ink::Line, 0.04).filled(Ink::Tint).round());
    }

    fn lines(&mut self, paths: impl IntoIterator<Item = Path>) {
        self.paint(paths, Paint::line(Ink::Soft, 0.028).round());
    }

    fn solid(&mut self, paths: impl IntoIterator<Item = Path>) {
        self.paint(paths, Paint::fill(Ink::Line));
    }

    fn symbol(&mut self, symbol: Symbol, x: f64, y: f64, radius: f64) {
        if self.for_gm {
            symbol.draw(self.out, self.origin + at(x, y), radius);
        }
    }

    fn mutant(&mut self, x: f64, y: f64) {
        if self.for_gm {
            self.paint([ring(x, y, 0.2)], Paint::line(Ink::Harm, 0.05).filled(Ink::Floor));
            self.paint([ring(x, y, 0.1)], Paint::fill(Ink::Harm));
        }
    }

    fn trapdoor(&mut self, x: f64, y: f64) {
        self.shaded([slab(x - 0.4, y - 0.4, x + 0.4, y + 0.4)]);
        self.lines([-0.2, 0.0, 0.2].map(|by| stroke(&[(x + by, y - 0.4), (x + by, y + 0.4)])));
        self.things([ring(x + 0.2, y, 0.09)]);
    }
}

pub fn draw(map: &Map, audience: Audience, text: f64) -> Drawing {
    let mut out = Drawing::default();
    let for_gm = audience == Audience::Gm;
    section::draw(&mut Sketch { out: &mut out, origin: at(0.0, 0.0), for_gm }, text);
    for (room, level) in map.rooms.iter().filter_map(|room| Some((room, level(room)?))) {
        let plan = level.plan.bounds();
        plans::draw(&mut Sketch { out: &mut out, origin: plan.center(), for_gm }, level.room);

        let radius = badge_radius(&room.key, text);
        let name = Label::new(&room.name, at(0.0, 0.0), text).bold().anchored(Anchor::Start);
        let start = plan.center() + at(-name.bounds().width * 0.45 - 0.1, 3.45 + radius);
        badge(&mut out, room, start, text);
        out.label(Label { at: start + at(radius + 0.2, 0.0), ..name });
        let inset = if level.room == "outside" { at(1.1, 1.1) } else { at(1.0, 0.85) };
        badge(&mut out, room, at(level.section.x, level.section.y) + inset, text);
    }
    out.fitted(0.3)
}

pub fn legend(audience: Audience) -> Vec<LegendEntry> {
    let entry = |name: &str, draw: &dyn Fn(&mut Sketch)| {
        sample(name, |out| {
            draw(&mut Sketch { out, origin: at(0.0, 0.0), for_gm: true });
        })
    };
    let mut entries = vec![
        entry("Stairs, narrowing as they go down", &|sketch| {
            let treads = (0..6).map(f64::from).map(|step| (step * 0.26 - 0.65, 0.45 - step * 0.06));
            let treads = treads.map(|(x, half)| stroke(&[(x, -half), (x, half)]));
            sketch.paint(treads, Paint::line(Ink::Line, 0.07));
        }),
        entry("Trapdoor", &|sketch| sketch.trapdoor(0.0, 0.0)),
    ];
    if audience == Audience::Gm {
        entries.extend([
            entry("Mutant", &|sketch| {
                sketch.mutant(0.0, 0.0);
                sketch.out.bounds = Bounds::square(at(0.0, 0.0), 0.3);
            }),
            LegendEntry { name: "Hylox".into(), term: None, drawing: Symbol::Monster.drawing() },
            LegendEntry {
                name: "Valuable".into(),
                term: None,
                drawing: Symbol::Objective.drawing(),
            },
        ]);
    }
    entries
}

/// Spokes from a hub, with threads sagging between them.
fn web(hub: Point, from: f64, to: f64, radius: f64) -> Vec<Path> {
    let rays: Vec<Point> =
        (0..5).map(|ray| Point::toward(from + (to - from) * f64::from(ray) / 4.0)).collect();
    let spokes = rays.iter().map(|&ray| Path::line(hub, hub + ray * radius));
    let threads = [0.3, 0.52, 0.74, 0.94].into_iter().flat_map(|share| {
        rays.array_windows().map(move |&[a, b]| {
            let (reach, sag) = (radius * share, hub + (a + b) * (0.42 * radius * share));
            Path::default().start(hub + a * reach).curve(sag, sag, hub + b * reach)
        })
    });
    spokes.chain(threads).collect()
}
