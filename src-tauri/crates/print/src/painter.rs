//! Paints a [`Drawing`] on a page: shapes as vector lines in shades of gray, labels as real text.

use divemaster_rules::core::drawing::{self, Anchor, Bounds, Drawing, Ink, Mark, Paint, Path, at};

use crate::fonts::Weight;
use crate::page::{Align, Label, Layer, Page};
use crate::paper::Area;

/// A thinner line may vanish on a printer.
const HAIRLINE: f64 = 0.25;

impl Area {
    /// How many points one unit of a drawing takes, when its bounds are fitted into this area.
    pub fn scale_for(self, bounds: Bounds) -> f32 {
        let ratio = |room: f32, needed: f64| room / (needed as f32).max(f32::EPSILON);
        ratio(self.width, bounds.width).min(ratio(self.height, bounds.height))
    }
}

impl Page {
    /// Paints a path whose points are those of the page.
    pub fn shape(&mut self, path: &Path, paint: &Paint) {
        // Rounding keeps the file small.
        let brief = |length: f64| (length * 100.0).round() / 100.0;
        let path = path.clone().mapped(|point| at(brief(point.x), brief(point.y)));
        let mut paint = paint.clone();
        paint.stroke.iter_mut().for_each(|stroke| stroke.width = stroke.width.max(HAIRLINE));
        self.layers.push(Layer::Shape(path, paint));
    }

    pub fn rectangle(&mut self, area: Area, paint: Paint) {
        let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(f64::from);
        self.shape(&Path::rectangle(Bounds::new(x, y, width, height)), &paint);
    }

    /// Fits a drawing into the middle of an area. Its labels are never printed under 8 pt, so
    /// size them by [`Area::scale_for`].
    pub fn paint(&mut self, drawing: Drawing, area: Area) {
        let (scale, center) = (f64::from(area.scale_for(drawing.bounds)), drawing.bounds.center());
        let middle = at((area.x + area.width / 2.0).into(), (area.y + area.height / 2.0).into());
        for mark in drawing.placed(scale, |point| middle + (point - center) * scale).marks {
            match mark {
                Mark::Path { path, paint } => self.shape(&path, &paint),
                Mark::Circle { center, radius, paint } => {
                    self.shape(&Path::circle(center, radius), &paint);
                }
                Mark::Picture { part, bounds: Bounds { x, y, width, height } } => {
                    let [x, y, width, height] = [x, y, width, height].map(|length| length as f32);
                    self.want_picture(part, Area { x, y, width, height });
                }
                Mark::Label(label) => {
                    let style = Label {
                        size: label.size as f32,
                        weight: if label.bold { Weight::Bold } else { Weight::Regular },
                        align: match label.anchor {
                            Anchor::Start => Align::Left,
                            Anchor::Middle => Align::Center,
                            Anchor::End => Align::Right,
                        },
                        gray: gray(label.ink),
                    };
                    let baseline = label.at.y + label.size * drawing::Label::BASELINE;
                    self.label(&label.text, label.at.x as f32, baseline as f32, style);
                }
            }
        }
    }
}

/// From 0 for black to 1 for white.
pub(crate) fn gray(ink: Ink) -> f32 {
    match ink {
        Ink::Line | Ink::Accent | Ink::Harm => 0.0,
        Ink::Soft => 0.3,
        Ink::Faint => 0.68,
        Ink::Water => 0.85,
        Ink::Tint => 0.89,
        Ink::Floor | Ink::Paper => 1.0,
        Ink::TransitBlue => 0.15,
        Ink::TransitGreen => 0.6,
        Ink::TransitOrange => 0.4,
        Ink::TransitPurple => 0.28,
        Ink::TransitTeal => 0.72,
    }
}
