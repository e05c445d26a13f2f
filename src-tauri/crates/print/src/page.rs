//! One page, drawn with columns of HTML, labels and shapes.

use std::collections::BTreeMap;

use divemaster_rules::core::picture::PicturePart;
use printpdf::{
    Color, CurTransMat, Greyscale, Line, LinePoint, Op, PdfFontHandle, Point, Pt, TextItem,
    TextMatrix, XObjectId, XObjectTransform,
};
use unicode_bidi::{Level, ParagraphBidiInfo};

use crate::fonts::{Font, FontsUsed, Weight, text_width, visible};
use crate::paper::{Area, Format};
use crate::picture::Jpeg;
use crate::template::Column;

/// No text is printed smaller, in points.
pub(crate) const SMALLEST: f32 = 8.0;
/// The distance between lines that are ruled for a pencil.
pub(crate) const PENCIL: f32 = 18.0;

#[derive(Debug, Clone)]
pub struct Page {
    pub format: Format,
    pub(crate) ops: Vec<Op>,
    pub(crate) fonts: FontsUsed,
    pub(crate) pictures: BTreeMap<XObjectId, Jpeg>,
    /// Until [`Document::fetch_pictures`](crate::Document::fetch_pictures).
    pub(crate) wanted: Vec<(PicturePart, Area)>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Align {
    #[default]
    Left,
    Center,
    Right,
}

/// How one line of text is printed.
#[derive(Debug, Clone, Copy)]
pub struct Label {
    pub size: f32,
    pub weight: Weight,
    pub align: Align,
    /// From 0 for black to 1 for white.
    pub gray: f32,
}

impl Default for Label {
    fn default() -> Self {
        Self { size: SMALLEST, weight: Weight::Regular, align: Align::Left, gray: 0.0 }
    }
}

impl Label {
    pub fn bold(size: f32) -> Self {
        Self { size, weight: Weight::Bold, ..Self::default() }
    }

    /// For a caption or an aside.
    pub fn quiet() -> Self {
        Self { gray: 0.27, ..Self::default() }
    }

    pub fn centered(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub fn width(self, text: &str) -> f32 {
        text_width(text, self.size, self.weight)
    }

    /// As much of a text as fits on one line, with an ellipsis if that is not all.
    pub fn shortened(self, text: &str, mut room: f32) -> String {
        if self.width(text) <= room {
            return text.into();
        }
        room -= self.width("…");
        let fits = |character: &char| {
            room -= self.width(character.encode_utf8(&mut [0; 4]));
            room > 0.0
        };
        text.chars().take_while(fits).chain(['…']).collect()
    }
}

impl Page {
    pub fn new(format: Format) -> Self {
        Self {
            format,
            ops: Vec::new(),
            fonts: FontsUsed::default(),
            pictures: BTreeMap::new(),
            wanted: Vec::new(),
        }
    }

    /// Puts a column's top left corner at a point.
    pub fn place(&mut self, column: Column, x: f32, y: f32) {
        self.fonts.add(&column.fonts);
        let foot = self.format.height - y - column.room;
        self.transformed([1.0, 0.0, 0.0, 1.0, x, foot], column.ops);
    }

    /// Keeps an area for one of the campaign’s pictures, which goes under all else on the page.
    pub(crate) fn want_picture(&mut self, part: PicturePart, area: Area) {
        self.wanted.push((part, area));
    }

    /// A whole picture keeps its shape, at the top of its area. A part of a map fills its own.
    pub(crate) fn underlay(&mut self, jpeg: Jpeg, mut area: Area, is_whole: bool) {
        if is_whole {
            let (width, height) = (jpeg.width as f32, jpeg.height as f32);
            let scale = (area.width / width).min(area.height / height);
            let x = area.x + (area.width - width * scale) / 2.0;
            area = Area { x, width: width * scale, height: height * scale, ..area };
        }
        let over = std::mem::take(&mut self.ops);
        self.picture(jpeg, area);
        self.ops.extend(over);
    }

    /// Stretches a picture over an area.
    pub fn picture(&mut self, jpeg: Jpeg, area: Area) {
        let id = XObjectId::new();
        self.pictures.insert(id.clone(), jpeg);
        let matrix = CurTransMat::Raw([area.width, 0.0, 0.0, -area.height, area.x, area.bottom()]);
        self.draw([
            Op::SetTransformationMatrix { matrix },
            Op::UseXobject { id, transform: XObjectTransform::default() },
        ]);
    }

    /// Draws shapes whose points measure from the top left corner, as in SVG. Text drawn this way
    /// would be mirrored: use [`Self::label`].
    pub fn draw(&mut self, shapes: impl IntoIterator<Item = Op>) {
        self.transformed([1.0, 0.0, 0.0, -1.0, 0.0, self.format.height], shapes);
    }

    /// Prints one line of real text with its baseline at `y`.
    pub fn label(&mut self, text: &str, x: f32, y: f32, label: Label) {
        let (size, text) = (label.size.max(SMALLEST), &left_to_right(text));
        let x = match label.align {
            Align::Left => x,
            Align::Center => x - text_width(text, size, label.weight) / 2.0,
            Align::Right => x - text_width(text, size, label.weight),
        };
        let glyphs: Vec<(char, &Font)> =
            visible(text).map(|character| self.fonts.printable(character, label.weight)).collect();
        let matrix = TextMatrix::Raw([1.0, 0.0, 0.0, 1.0, x, self.format.height - y]);
        self.ops.extend([
            Op::SaveGraphicsState,
            Op::SetFillColor { col: gray(label.gray) },
            Op::StartTextSection,
            Op::SetTextMatrix { matrix },
        ]);
        for run in glyphs.chunk_by(|a, b| a.1.family == b.1.family) {
            let Some((id, font)) = run.first().and_then(|(_, font)| font.embedded()) else {
                continue;
            };
            self.fonts.fonts.insert(id.clone(), font);
            let text = run.iter().map(|(character, _)| character).collect();
            self.ops.extend([
                Op::SetFont { font: PdfFontHandle::External(id), size: Pt(size) },
                Op::ShowText { items: vec![TextItem::Text(text)] },
            ]);
        }
        self.ops.extend([Op::EndTextSection, Op::RestoreGraphicsState]);
    }

    /// Draws a thin gray line.
    pub fn hairline(&mut self, from: (f32, f32), to: (f32, f32)) {
        let point = |(x, y)| LinePoint { p: Point { x: Pt(x), y: Pt(y) }, bezier: false };
        self.draw([
            Op::SetOutlineColor { col: gray(0.67) },
            Op::SetOutlineThickness { pt: Pt(0.5) },
            Op::DrawLine { line: Line { points: vec![point(from), point(to)], is_closed: false } },
        ]);
    }

    /// Fills an area with lines to write on.
    pub fn rule(&mut self, area: Area) {
        for line in 1..=(area.height / PENCIL) as u16 {
            let y = area.y + f32::from(line) * PENCIL;
            self.hairline((area.x, y), (area.right(), y));
        }
    }

    fn transformed(&mut self, matrix: [f32; 6], ops: impl IntoIterator<Item = Op>) {
        let matrix = CurTransMat::Raw(matrix);
        self.ops.extend([Op::SaveGraphicsState, Op::SetTransformationMatrix { matrix }]);
        self.ops.extend(ops);
        self.ops.push(Op::RestoreGraphicsState);
    }
}

/// A PDF sets its letters from the left, so Hebrew and Arabic are turned round, and Arabic is joined.
fn left_to_right(text: &str) -> String {
    if text.is_ascii() {
        return text.into();
    }
    let joined = ar_reshaper::reshape_line(visible(text).collect::<String>());
    let line = ParagraphBidiInfo::new(&joined, Some(Level::ltr()));
    line.reorder_line(0..joined.len()).into()
}

fn gray(level: f32) -> Color {
    Color::Greyscale(Greyscale::new(level, None))
}
