//! HTML templates, and setting them in columns of a given size.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, LazyLock};

use minijinja::value::Value;
use minijinja::{AutoEscape, Environment, HtmlEscape};
use printpdf::{FontId, Op, Pt, SharedFontPool, XmlRenderOptions};

use crate::error::{PrintError, Result};
use crate::fonts::{Font, FontsUsed, Weight, visible};

/// A file in `templates/print`, embedded in the program.
macro_rules! template {
    ($name:literal) => {
        $crate::template::Template {
            name: $name,
            source: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/../../../templates/print/",
                $name
            )),
        }
    };
}

/// MiniJinja source for the inside of `<body>`. It may open with a `<style>` of its own, which
/// adds to `base.css`, and import the macros of `parts.html`. Every value is escaped.
#[derive(Debug, Clone, Copy)]
pub struct Template {
    pub name: &'static str,
    pub source: &'static str,
}

/// One column of typeset HTML, ready for `Page::place`.
#[derive(Debug, Clone)]
pub struct Column {
    /// How far down its content reaches.
    pub height: f32,
    /// The height that it was set for, from whose foot its operations measure.
    pub(crate) room: f32,
    pub(crate) ops: Vec<Op>,
    pub(crate) fonts: FontsUsed,
}

const BASE: Template = template!("base.css");
const PARTS: Template = template!("parts.html");

/// Given no pool, printpdf would scan the system's fonts at every call.
static POOL: LazyLock<SharedFontPool> =
    LazyLock::new(|| SharedFontPool { fc_cache: Arc::default(), parsed_fonts: Arc::default() });

impl Template {
    /// Fills in the template and flows it through as many columns of this size as it takes.
    /// Make the context with `minijinja::context!`, wrapping views in `minijinja::value::Serde`.
    pub fn typeset(self, context: Value, width: f32, height: f32) -> Result<Vec<Column>> {
        let filled = self.fill(context)?;
        let own = filled.trim_start().strip_prefix("<style>");
        let (style, body) = own.and_then(|own| own.split_once("</style>")).unwrap_or(("", &filled));

        let mut columns: Vec<Column> = Vec::new();
        for batch in batches(body) {
            // Each batch starts where the last one stopped. The engine drops a page with no text.
            let filled = columns.last().map(|last| last.height).filter(|&at| at < height - 20.0);
            let spacer = filled.map(|at| format!("<div style=\"height: {at}pt\">\u{A0}</div>"));
            let html = spacer.unwrap_or_default() + batch;
            let mut more = self.lay_out(style, &html, width, height)?.into_iter();
            if let Some(last) = columns.last_mut().filter(|_| filled.is_some())
                && let Some(rest) = more.next()
            {
                last.height = last.height.max(rest.height);
                last.ops.extend(rest.ops);
                last.fonts.add(&rest.fonts);
            }
            columns.extend(more);
        }
        Ok(columns)
    }

    fn lay_out(self, style: &str, body: &str, width: f32, height: f32) -> Result<Vec<Column>> {
        let mut used = FontsUsed::default();
        let mut fonts = vec![Font::built_in(Weight::Regular), Font::built_in(Weight::Bold)];
        let mut text = String::with_capacity(body.len());
        for character in visible(body) {
            let (character, font) = used.printable(character, Weight::Regular);
            if !fonts.iter().any(|known| known.family == font.family) {
                fonts.push(font);
            }
            text.push(character);
        }
        let families: Vec<&str> = fonts.iter().map(|font| font.family.as_str()).collect();
        let stack = families.join(", ");
        let style = format!("{}{style}", BASE.source)
            .replace("font-family: Regular", &format!("font-family: {stack}"))
            .replace("font-family: Strong", &format!("font-family: Strong, {stack}"));
        let html = format!("<html><head><style>{style}</style></head><body>{text}</body></html>");

        let options = XmlRenderOptions {
            fonts: fonts.iter().map(|font| (font.family.clone(), font.bytes.to_vec())).collect(),
            page_width: Pt(width).into(),
            page_height: Pt(height).into(),
            font_pool: Some(POOL.clone()),
            ..XmlRenderOptions::default()
        };
        let laid_out =
            catch_unwind(AssertUnwindSafe(|| printpdf::xml_to_pdf_pages(&html, &options)))
                .map_err(|_| PrintError::Layout(format!("the engine gave up on {}.", self.name)))?;
        let (pages, embedded, ..) = laid_out.map_err(|faults| {
            PrintError::Layout(faults.into_iter().map(|fault| fault.msg).collect())
        })?;
        used.fonts = BTreeMap::from_iter(
            embedded
                .into_iter()
                .map(|(hash, font)| (FontId(format!("F{}", hash.font_hash)), Arc::new(font))),
        );
        let columns = pages.into_iter().map(|page| Column {
            height: height - lowest(&page.ops).unwrap_or(height),
            room: height,
            ops: page.ops,
            fonts: used.clone(),
        });
        Ok(columns.collect())
    }

    fn fill(self, context: Value) -> Result<String, minijinja::Error> {
        let mut environment = Environment::new();
        environment.set_auto_escape_callback(|_| AutoEscape::Html);
        environment.set_formatter(|out, _, value| {
            if value.is_safe() {
                write!(out, "{value}")?;
            } else if !value.is_none() {
                write!(out, "{}", HtmlEscape(&value.to_string()))?;
            }
            Ok(())
        });
        environment.add_filter("paragraphs", paragraphs);
        environment.add_template(PARTS.name, PARTS.source)?;
        environment.render_named_str(self.name, self.source, context)
    }
}

/// The lines of a text that are not blank. The engine's time grows with the square of a
/// paragraph's length, so a very long one is divided, after a sentence or a word if it can be.
fn paragraphs(text: &str) -> Vec<String> {
    const LONGEST: usize = 1200;
    let mut paragraphs = Vec::new();
    for mut line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        while line.len() > LONGEST {
            let head = &line[..line.floor_char_boundary(LONGEST)];
            let end = head.rfind(". ").or_else(|| head.rfind(' ')).map_or(head.len(), |at| at + 1);
            paragraphs.push(line[..end].to_owned());
            line = line[end..].trim_start();
        }
        paragraphs.push(line.to_owned());
    }
    paragraphs
}

/// Divides long HTML between its outermost elements, since the engine's time also grows with the
/// square of the page count. Users' text is escaped, so every `<` opens a tag.
fn batches(html: &str) -> Vec<&str> {
    const BATCH: usize = 24_000;
    let (mut batches, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, _) in html.match_indices('<') {
        let tag = html[at..].split('>').next().unwrap_or_default();
        if tag.starts_with("</") {
            depth -= 1;
        } else if !(tag.ends_with('/') || ["<br", "<hr"].contains(&tag) || tag.starts_with("<!")) {
            if depth == 0 && at - start > BATCH {
                batches.push(&html[start..at]);
                start = at;
            }
            depth += 1;
        }
    }
    batches.push(&html[start..]);
    batches
}

/// The lowest point that is inked, measured from the foot.
fn lowest(ops: &[Op]) -> Option<f32> {
    const DESCENT: f32 = 0.25;
    let mut size = 0.0;
    let points = |points: &[printpdf::LinePoint]| points.iter().map(|at| at.p.y.0).reduce(f32::min);
    let lows = ops.iter().filter_map(|op| match op {
        Op::SetFont { size: points, .. } => {
            size = points.0;
            None
        }
        Op::SetTextMatrix { matrix } => Some(matrix.as_array()[5] - size * DESCENT),
        Op::DrawLine { line } => points(&line.points),
        Op::DrawPolygon { polygon } => {
            polygon.rings.iter().filter_map(|ring| points(&ring.points)).reduce(f32::min)
        }
        _ => None,
    });
    lows.reduce(f32::min)
}
