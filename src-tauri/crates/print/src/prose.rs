//! A recap, a mission or a handout, from its Markdown tree.

use divemaster_rules::core::drawing::{Drawing, Ink, Paint};
use divemaster_rules::core::markdown::{Node, Shape, words};
use divemaster_rules::core::picture::PictureKey;

use crate::art::emblems::emblem;
use crate::document::Document;
use crate::flow::Flow;
use crate::fonts::Weight;
use crate::page::{Align, Label, Page};
use crate::paper::{Area, Paper};
use crate::row::{Finish, Row, gap};
use crate::text::Text;

const DEEPEST_INDENT: u8 = 6;
/// A table’s row with more cells goes on below.
const MOST_CELLS: usize = 12;

pub struct Heading<'a> {
    /// What kind of document it is, such as "Recap".
    pub kicker: &'a str,
    pub campaign: &'a str,
    pub title: &'a str,
    pub byline: &'a str,
    /// The document’s name, in its footer and its bookmark.
    pub name: &'a str,
}

/// Its pictures follow the text, by number.
pub fn prose(heading: &Heading, nodes: &[Node], paper: Paper) -> Document {
    let flow = Flow::new(paper.portrait());
    let Writer { flow, pictures, .. } = typeset(flow, heading, Some(emblem(None)), nodes, 10.5);
    with_pictures(heading, flow.pages(), &pictures, paper)
}

/// In a frame and in large type, to be passed round. What its words leave goes to its picture,
/// or else to a pencil.
pub fn handout(
    heading: &Heading,
    nodes: &[Node],
    picture: Option<&PictureKey>,
    paper: Paper,
) -> Document {
    let frame = paper.portrait().body();
    let inside = frame.inset(20.0, 18.0);
    let flow = Flow::within(paper.portrait(), inside, 1);
    let Writer { mut flow, pictures, .. } = typeset(flow, heading, None, nodes, 13.0);
    flow.skip(12.0);
    match picture {
        Some(picture) => {
            flow.need(inside.height / 2.0);
            flow.page.want_picture(picture.clone().into(), flow.room);
        }
        None => {
            flow.skip(15.0);
            flow.rule_the_rest("What we make of it");
        }
    }
    let mut pages = flow.pages();
    pages.iter_mut().for_each(|page| page.double_plate(frame));
    with_pictures(heading, pages, &pictures, paper)
}

fn typeset(
    mut flow: Flow,
    heading: &Heading,
    emblem: Option<Drawing>,
    nodes: &[Node],
    size: f32,
) -> Writer {
    flow.page.masthead(&mut flow.room, emblem, [heading.kicker, heading.title, heading.campaign]);
    flow.skip(5.0);
    flow.write(&Text::plain(heading.byline, 10.5).quiet(), 0.0, 0.0);
    let mut writer =
        Writer { flow, size, marker: String::new(), spans: Vec::new(), pictures: Vec::new() };
    writer.add(nodes, Style::default());
    writer.end(Style::default());
    writer
}

/// The text’s pages, and then each picture under its caption, two to a page.
fn with_pictures(
    heading: &Heading,
    text: Vec<Page>,
    pictures: &[(String, PictureKey)],
    paper: Paper,
) -> Document {
    const CAPTION: f32 = 24.0;
    const LONGEST_CAPTION: usize = 60;
    let format = paper.portrait();
    let height = format.body().height / 2.0;
    let pages = pictures.chunks(2).map(|pictures| {
        let mut page = Page::new(format);
        for ((caption, picture), place) in pictures.iter().zip(0_u8..) {
            let area = Area { height, ..format.body().below(height * f32::from(place)) };
            let style = Label { size: 11.0, weight: Weight::Bold, align: Align::Center, gray: 0.0 };
            let caption: String = caption.chars().take(LONGEST_CAPTION).collect();
            page.label(&caption, area.x + area.width / 2.0, area.y + CAPTION - 8.0, style);
            page.want_picture(picture.clone().into(), area.below(CAPTION));
        }
        page
    });
    let pictures = Document::new(&format!("Pictures: {}", heading.title), "", pages.collect());
    Document::join(heading.name, [Document::new(heading.name, "", text), pictures])
}

#[derive(Clone, Copy, Default)]
struct Style {
    kind: Kind,
    indent: u8,
    weight: Weight,
    struck: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Kind {
    #[default]
    Words,
    Heading,
    Subheading,
    Quote,
}

struct Writer {
    flow: Flow,
    size: f32,
    /// Of the paragraph being gathered: its bullet or number, and its words.
    marker: String,
    spans: Vec<(String, Weight)>,
    pictures: Vec<(String, PictureKey)>,
}

impl Writer {
    fn add(&mut self, nodes: &[Node], style: Style) {
        for node in nodes {
            match node {
                Node::Group { shape, children } => self.group(*shape, children, style),
                Node::Task { done } => self.marker = if *done { "☒" } else { "☐" }.into(),
                Node::Picture { picture, text } => {
                    let caption = format!("Picture {}. {text}", self.pictures.len() + 1);
                    let caption = caption.trim_end_matches(['.', ' ']);
                    self.write(&format!("[{caption}]"), style);
                    self.pictures.push((caption.into(), picture.clone()));
                }
                Node::Break => self.end(style),
                Node::Rule => {
                    self.end(style);
                    let line = self.flow.take(9.0);
                    self.flow.page.underline(line);
                }
                words_only => self.write(&words(std::slice::from_ref(words_only)), style),
            }
        }
    }

    fn group(&mut self, shape: Shape, children: &[Node], style: Style) {
        let indent = (style.indent + 1).min(DEEPEST_INDENT);
        let inner = match shape {
            Shape::Strong => return self.add(children, Style { weight: Weight::Bold, ..style }),
            Shape::Emphasis => return self.add(children, style),
            // Paper has no struck type, and the words must not read as true.
            Shape::Struck if !style.struck => {
                self.write("[struck: ", style);
                self.add(children, Style { struck: true, ..style });
                return self.write("]", style);
            }
            Shape::Struck => return self.add(children, style),
            Shape::HeadRow => return self.cells(children, Weight::Bold),
            Shape::Row => return self.cells(children, Weight::Regular),
            Shape::Heading { level } => {
                let kind = if level <= 2 { Kind::Heading } else { Kind::Subheading };
                Style { kind, weight: Weight::Bold, ..style }
            }
            Shape::Quote => Style { kind: Kind::Quote, indent, ..style },
            Shape::Bullets | Shape::Numbers { .. } | Shape::Listing => Style { indent, ..style },
            Shape::Paragraph | Shape::Item | Shape::Table | Shape::Cell => style,
        };
        self.end(style);
        for (child, place) in children.chunks(1).zip(0..) {
            match shape {
                Shape::Bullets => self.marker = "•".into(),
                Shape::Numbers { start } => self.marker = format!("{}.", start + place),
                _ => {}
            }
            self.add(child, inner);
        }
        self.end(inner);
    }

    fn cells(&mut self, cells: &[Node], weight: Weight) {
        for cells in cells.chunks(MOST_CELLS) {
            let width = self.flow.room.width / cells.len() as f32 - 6.0;
            let texts =
                cells.chunks(1).map(|cell| Text::mixed(&[(words(cell), weight)], 9.5, width));
            let cells = texts.flat_map(|text| [(text, width), gap(6.0)]).collect();
            self.flow.row(&Row { cells, padding: 3.0, finish: Finish::Underlined });
        }
    }

    fn write(&mut self, text: &str, style: Style) {
        for line in text.split_inclusive('\n') {
            match self.spans.last_mut() {
                Some((span, weight)) if *weight == style.weight => *span += line,
                _ => self.spans.push((line.into(), style.weight)),
            }
            if line.ends_with('\n') {
                self.end(style);
            }
        }
    }

    /// Prints the paragraph that has been gathered.
    fn end(&mut self, Style { kind, indent, .. }: Style) {
        let (mut spans, flow) = (std::mem::take(&mut self.spans), &mut self.flow);
        if spans.iter().all(|(text, _)| text.trim().is_empty()) {
            return;
        }
        let left = if indent == 0 { 0.0 } else { 8.0 + 16.0 * f32::from(indent) };
        // A heading keeps a few lines under it.
        let (above, kept) = match kind {
            Kind::Heading => (13.0, 5.0),
            Kind::Subheading => (9.0, 4.0),
            Kind::Words | Kind::Quote => (self.size * 0.35, 1.4),
        };
        flow.skip(above);
        flow.need(kept * self.size);
        let marker = Label { size: self.size, ..Label::default() }.right();
        let (x, baseline) = (flow.room.x + left - 6.0, flow.room.y + self.size * 0.92);
        flow.page.label(&std::mem::take(&mut self.marker), x, baseline, marker);
        if kind == Kind::Heading {
            spans.iter_mut().for_each(|(text, _)| *text = text.to_uppercase());
        }
        let size = if kind == Kind::Heading { 9.5 } else { self.size };
        let text = Text::mixed(&spans, size, flow.room.width - left).airy();
        flow.write(&if kind == Kind::Quote { text.quiet() } else { text }, left, 0.0);
        if kind == Kind::Heading {
            let line = flow.take(1.1);
            flow.page.rectangle(line, Paint::fill(Ink::Line));
        }
    }
}
