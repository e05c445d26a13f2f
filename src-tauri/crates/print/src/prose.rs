//! A recap, a mission or a handout, from its Markdown tree.

use divemaster_rules::core::markdown::{Node, Shape, words};
use divemaster_rules::core::picture::PictureKey;
use minijinja::context;
use minijinja::value::{Serde, Value};

use crate::art::emblems::emblem;
use crate::document::Document;
use crate::error::Result;
use crate::fonts::Weight;
use crate::page::{Align, Label, Page};
use crate::paper::{Area, Paper};

/// The engine's time grows with the square of a paragraph's length.
const LONGEST_LINE: usize = 1200;
const DEEPEST_INDENT: usize = 6;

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
pub fn prose(heading: &Heading, nodes: &[Node], paper: Paper) -> Result<Document> {
    let body = paper.portrait().body();
    let (mut pages, _, pictures) = typeset(heading, nodes, false, body, paper)?;
    if let Some(first) = pages.first_mut() {
        first.paint(emblem(None), Area { width: 33.0, height: 38.0, ..body });
    }
    Ok(Document::join(heading.name, [Document::new(heading.name, "", pages), pictures]))
}

/// In a frame and in large type, to be passed round. What its words leave goes to its picture,
/// or else to a pencil.
pub fn handout(
    heading: &Heading,
    nodes: &[Node],
    picture: Option<&PictureKey>,
    paper: Paper,
) -> Result<Document> {
    let frame = paper.portrait().body();
    let inside = frame.inset(20.0, 18.0);
    let (mut pages, filled, pictures) = typeset(heading, nodes, true, inside, paper)?;
    let mut rest = inside.below(filled + 12.0);
    if picture.is_some() && rest.height < inside.height / 2.0 {
        pages.push(Page::new(paper.portrait()));
        rest = inside;
    }
    if let Some(last) = pages.last_mut() {
        match picture {
            Some(picture) => last.want_picture(picture.clone().into(), rest),
            None if rest.height > 120.0 => {
                rest.take(24.0);
                last.heading(&mut rest, "What we make of it", "");
                last.rule(rest);
            }
            None => {}
        }
    }
    pages.iter_mut().for_each(|page| page.double_plate(frame));
    Ok(Document::join(heading.name, [Document::new(heading.name, "", pages), pictures]))
}

/// The pages, how much of the last one’s area is filled, and the pictures that the text refers to.
fn typeset(
    heading: &Heading,
    nodes: &[Node],
    is_handout: bool,
    area: Area,
    paper: Paper,
) -> Result<(Vec<Page>, f32, Document)> {
    let mut lines = Lines::default();
    let plain = Style { class: "prose", indent: 0, strong: false, struck: false };
    lines.add(nodes, plain);
    lines.end(plain);
    let &Heading { kicker, campaign, title, byline, .. } = heading;
    let context = context! { kicker, campaign, title, byline, is_handout, lines => lines.done };
    let columns = template!("prose.html").typeset(context, area.width, area.height)?;
    let filled = columns.last().map_or(0.0, |column| column.height);
    let pages = columns.into_iter().map(|column| {
        let mut page = Page::new(paper.portrait());
        page.place(column, area.x, area.y);
        page
    });
    let pictures = picture_pages(&format!("Pictures: {title}"), &lines.pictures, paper);
    Ok((pages.collect(), filled, pictures))
}

/// Each picture under its caption, two to a page.
fn picture_pages(name: &str, pictures: &[(String, PictureKey)], paper: Paper) -> Document {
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
    Document::new(name, "", pages.collect())
}

#[derive(Clone, Copy)]
struct Style {
    class: &'static str,
    indent: usize,
    strong: bool,
    struck: bool,
}

/// The engine pages a flat run of boxes well and nested ones badly, so the tree is flattened.
#[derive(Default)]
struct Lines {
    done: Vec<Value>,
    /// Of the line being written: its bullet or number, and its words with their weights.
    marker: String,
    spans: Vec<(String, bool)>,
    pictures: Vec<(String, PictureKey)>,
}

impl Lines {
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
                    self.done.push(context! { class => "rule" });
                }
                words_only => self.write(&words(std::slice::from_ref(words_only)), style),
            }
        }
    }

    fn group(&mut self, shape: Shape, children: &[Node], style: Style) {
        let indent = (style.indent + 1).min(DEEPEST_INDENT);
        let inner = match shape {
            Shape::Strong => return self.add(children, Style { strong: true, ..style }),
            Shape::Emphasis => return self.add(children, style),
            // Paper has no struck type, and the words must not read as true.
            Shape::Struck if !style.struck => {
                self.write("[struck: ", style);
                self.add(children, Style { struck: true, ..style });
                return self.write("]", style);
            }
            Shape::Struck => return self.add(children, style),
            Shape::HeadRow | Shape::Row => {
                let cells: Vec<String> = children.chunks(1).map(words).collect();
                return self
                    .done
                    .push(context! { class => "cells", cells, strong => shape == Shape::HeadRow });
            }
            Shape::Heading { level: ..=2 } => Style { class: "heading", ..style },
            Shape::Heading { .. } => Style { class: "minor", strong: true, ..style },
            Shape::Quote => Style { class: "quote", indent, ..style },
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

    fn write(&mut self, text: &str, style: Style) {
        let mut length: usize = self.spans.iter().map(|(text, _)| text.len()).sum();
        for character in text.chars() {
            let is_full = length > LONGEST_LINE && (character == ' ' || length > 2 * LONGEST_LINE);
            if character == '\n' || is_full {
                self.end(style);
                length = 0;
            }
            length += character.len_utf8();
            match self.spans.last_mut() {
                Some((span, strong)) if *strong == style.strong => span.push(character),
                _ => self.spans.push((character.into(), style.strong)),
            }
        }
    }

    fn end(&mut self, Style { class, indent, .. }: Style) {
        let spans = std::mem::take(&mut self.spans);
        if spans.iter().any(|(text, _)| !text.trim().is_empty()) {
            let marker = std::mem::take(&mut self.marker);
            self.done.push(context! { class, indent, marker, spans => Serde(spans) });
        }
    }
}
