//! ESCAPE! on one page: the rules, the tables, a character box and the map.

use divemaster_rules::core::drawing::{Bounds, Drawing};
use divemaster_rules::escape::chart;
use divemaster_rules::escape::network::Network;
use divemaster_rules::escape::view::RulesView;
use minijinja::context;
use minijinja::value::Serde;

use crate::document::Document;
use crate::error::{PrintError, Result};
use crate::fonts::Weight;
use crate::page::{Label, Page};
use crate::paper::{Area, Paper};
use crate::picture::Jpeg;

const CREDIT: &str = "Adapted from ESCAPE! by Squidhead Games · CC BY-SA 4.0";
/// The smallest that a station's name is printed, in points.
const NAME: f32 = 8.0;
/// The room for a map's name, where there are several.
const GUTTER: f32 = 50.0;

/// Each map comes with its name. `picture` is what they are traced over, if anything.
pub fn escape(
    rules: &RulesView,
    maps: &[(String, Network)],
    mut picture: Option<Jpeg>,
    paper: Paper,
) -> Result<Document> {
    let (mut page, body) = (Page::new(paper.portrait()), paper.portrait().body());
    let name = if let [(name, _)] = maps { name } else { "Choose a line" };
    let context = context! { book => Serde(rules), title => name };
    let columns = template!("escape.html").typeset(context, body.width, body.height)?;
    let text = columns.into_iter().next().ok_or(PrintError::Empty("the page has no rules"))?;
    let room = body.below(text.height + 4.0);
    page.place(text, body.x, body.y);

    let mut problems = Vec::new();
    let height = room.height / maps.len() as f32;
    for ((name, network), row) in maps.iter().zip(0_u8..) {
        let mut area = Area { y: room.y + height * f32::from(row), height, ..room };
        if maps.len() > 1 {
            let label = Label { size: 10.0, weight: Weight::Bold, ..Label::default() };
            page.label(name, area.x, area.y + height * 0.65, label);
            area = Area { x: area.x + GUTTER, width: area.width - GUTTER, ..area };
        }
        let drawing = readable(network, area);
        if let Some((jpeg, size)) = picture.take().zip(network.picture) {
            let whole = Bounds::new(0.0, 0.0, size.width, size.height);
            page.picture(jpeg, part(area, drawing.bounds, whole));
        }
        page.paint(drawing, area);
        problems.extend(network.shortest().err());
    }
    let title = if maps.len() == 1 { format!("ESCAPE! {name}") } else { "ESCAPE!".into() };
    let mut document = Document::new(&title, CREDIT, vec![page]);
    problems.into_iter().for_each(|problem| document.warn(problem.0));
    Ok(document)
}

/// Larger names make the drawing larger and so its scale smaller. A few rounds find a scale that fits.
fn readable(network: &Network, area: Area) -> Drawing {
    (0..4).fold(chart::blank(network, chart::NAME_SIZE), |drawing, _| {
        let needed = f64::from(NAME / area.scale_for(drawing.bounds));
        chart::blank(network, needed.max(chart::NAME_SIZE))
    })
}

/// Where a part of a drawing lands, when the whole is fitted into the middle of an area.
fn part(area: Area, whole: Bounds, part: Bounds) -> Area {
    let (scale, center) = (area.scale_for(whole), whole.center());
    Area {
        x: area.x + area.width / 2.0 + (part.x - center.x) as f32 * scale,
        y: area.y + area.height / 2.0 + (part.y - center.y) as f32 * scale,
        width: part.width as f32 * scale,
        height: part.height as f32 * scale,
    }
}
