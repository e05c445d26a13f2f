//! Markdown as a tree that the window and paper draw from. It has no node for HTML, a web link or
//! an image from elsewhere: those come out as text.

mod dice;
mod links;
mod pictures;
mod tables;
#[cfg(test)]
mod tests;

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag};
use serde::Serialize;
use ts_rs::TS;

pub use dice::{is_dice, looks_like_dice};
pub use links::{Directory, Link, Target, linked_names, relink, unlink, unlink_where};
pub use pictures::{pictures_in, plain, replace_pictures};

use super::picture::PictureKey;

/// Anything nested deeper keeps its words and loses its shape.
const DEEPEST: usize = 20;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "node", rename_all = "snake_case")]
#[ts(rename = "MarkdownNode")]
pub enum Node {
    Text {
        text: String,
    },
    Code {
        text: String,
    },
    Dice {
        text: String,
    },
    /// With no target, nothing has that name yet.
    Link {
        text: String,
        name: String,
        target: Option<Target>,
    },
    Picture {
        picture: PictureKey,
        text: String,
    },
    Task {
        done: bool,
    },
    Break,
    Rule,
    Group {
        shape: Shape,
        children: Vec<Node>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[serde(tag = "is", rename_all = "snake_case")]
#[ts(rename = "MarkdownShape")]
pub enum Shape {
    Paragraph,
    Heading { level: u8 },
    Quote,
    Listing,
    Bullets,
    Numbers { start: u64 },
    Item,
    Table,
    HeadRow,
    Row,
    Cell,
    Strong,
    Emphasis,
    Struck,
}

fn parser(source: &str) -> Parser<'_> {
    let mut options =
        Options::ENABLE_STRIKETHROUGH | Options::ENABLE_TASKLISTS | Options::ENABLE_WIKILINKS;
    options.set(Options::ENABLE_TABLES, tables::fit(source));
    Parser::new_ext(source, options)
}

pub fn parse(source: &str, directory: &Directory) -> Vec<Node> {
    let mut open: Vec<(Tag, Vec<Node>)> = Vec::new();
    let (mut nodes, mut too_deep) = (Vec::new(), 0_usize);
    let source = links::guard_bars(source);
    if !tables::fit(&source) {
        let children = vec![Node::Text { text: tables::TOO_LARGE.into() }];
        nodes.push(Node::Group { shape: Shape::Quote, children });
    }
    for event in parser(&source) {
        match event {
            Event::Start(_) if open.len() >= DEEPEST => too_deep += 1,
            Event::End(_) if too_deep > 0 => too_deep -= 1,
            Event::Start(tag) => open.push((tag, std::mem::take(&mut nodes))),
            Event::End(_) => {
                let Some((tag, siblings)) = open.pop() else { continue };
                let children = std::mem::replace(&mut nodes, siblings);
                close(&tag, children, &mut nodes, directory);
            }
            Event::Code(code) if is_dice(&code) => {
                nodes.push(Node::Dice { text: code.to_string() })
            }
            Event::Code(code) => nodes.push(Node::Code { text: code.replace(links::BAR, "|") }),
            Event::Html(line) => {
                write(&mut nodes, line.trim_end());
                nodes.push(Node::Break);
            }
            Event::Text(text)
            | Event::InlineHtml(text)
            | Event::InlineMath(text)
            | Event::DisplayMath(text)
            | Event::FootnoteReference(text) => write(&mut nodes, &text),
            // A GM who starts a new line means it.
            Event::SoftBreak | Event::HardBreak => nodes.push(Node::Break),
            Event::Rule => nodes.push(Node::Rule),
            Event::TaskListMarker(done) => nodes.push(Node::Task { done }),
        }
    }
    nodes
}

/// The parser gives a run of text in pieces, and dice must be found in the whole.
fn write(nodes: &mut Vec<Node>, more: &str) {
    let more = &more.replace(links::BAR, "|");
    match nodes.last_mut() {
        Some(Node::Text { text }) => text.push_str(more),
        _ => nodes.push(Node::Text { text: more.into() }),
    }
}

fn close(tag: &Tag, children: Vec<Node>, nodes: &mut Vec<Node>, directory: &Directory) {
    let shape = match tag {
        Tag::Link { link_type, dest_url, .. } | Tag::Image { link_type, dest_url, .. } => {
            let label = words(&children);
            if let Some(picture) = pictures::key_in(dest_url) {
                return nodes.push(Node::Picture { picture, text: label });
            }
            return match link_type {
                LinkType::WikiLink { .. } => nodes.push(directory.link(dest_url, label)),
                _ if label == **dest_url || dest_url.is_empty() => write(nodes, &label),
                _ => write(nodes, format!("{label} ({dest_url})").trim_start()),
            };
        }
        Tag::CodeBlock(_) => return nodes.push(Node::Group { shape: Shape::Listing, children }),
        Tag::Heading { level, .. } => Shape::Heading { level: *level as u8 },
        Tag::BlockQuote(_) => Shape::Quote,
        Tag::List(None) => Shape::Bullets,
        Tag::List(Some(start)) => Shape::Numbers { start: *start },
        Tag::Item => Shape::Item,
        Tag::Table(_) => Shape::Table,
        Tag::TableHead => Shape::HeadRow,
        Tag::TableRow => Shape::Row,
        Tag::TableCell => Shape::Cell,
        Tag::Strong => Shape::Strong,
        Tag::Emphasis => Shape::Emphasis,
        Tag::Strikethrough => Shape::Struck,
        _ => Shape::Paragraph,
    };
    let children = children.into_iter().flat_map(|node| match node {
        Node::Text { text } => dice::pick_out(&text),
        other => vec![other],
    });
    nodes.push(Node::Group { shape, children: children.collect() });
}

/// The words of some nodes, without their shapes.
pub fn words(nodes: &[Node]) -> String {
    let each = nodes.iter().map(|node| match node {
        Node::Text { text }
        | Node::Code { text }
        | Node::Dice { text }
        | Node::Picture { text, .. }
        | Node::Link { text, .. } => text.clone(),
        Node::Group { children, .. } => words(children),
        Node::Task { .. } | Node::Break | Node::Rule => " ".into(),
    });
    each.collect()
}

/// One line of Markdown as a paragraph, though it begins as a heading, a list or a listing would.
pub fn paragraph(line: &str) -> String {
    let is_plain = matches!(parser(line).next(), Some(Event::Start(Tag::Paragraph)));
    match line.find(|character: char| !character.is_ascii_digit()) {
        Some(at) if !is_plain => format!("{}\\{}", &line[..at], &line[at..]),
        _ => line.into(),
    }
}

/// One line of plain text as Markdown that any reader shows unchanged.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    let mut leading = true;
    for character in text.trim().chars() {
        let opens_a_block = leading && "-+.)=".contains(character);
        if opens_a_block || r"\`*_[]<>#|~&".contains(character) {
            escaped.push('\\');
        }
        escaped.push(if character.is_control() { ' ' } else { character });
        leading &= character.is_ascii_digit();
    }
    escaped
}
