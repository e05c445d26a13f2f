//! Pages as a PDF file.

mod font;

use chrono::{Datelike, Timelike, Utc};
use divemaster_rules::core::drawing::{Paint, Path, Point, Segment};
use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{LineCapStyle, LineJoinStyle, PageMode};
use pdf_writer::{Content, Date, Filter, Name, Pdf, Rect, Ref, Str, TextStr};

use self::font::Subset;
use crate::error::Result;
use crate::page::{Layer, Letters, Page};
use crate::painter::gray;
use crate::picture::Jpeg;

struct Writer {
    pdf: Pdf,
    next: Ref,
}

/// Each bookmark is a name and the index of its page.
pub fn file(title: &str, pages: &[Page], bookmarks: &[(String, usize)]) -> Result<Vec<u8>> {
    let mut writer = Writer { pdf: Pdf::new(), next: Ref::new(1) };
    let [catalog, tree, info] = writer.reserve();
    let mut fonts = Vec::new();
    let pages: Vec<Ref> = pages.iter().map(|page| writer.page(page, tree, &mut fonts)).collect();
    writer.pdf.pages(tree).kids(pages.iter().copied()).count(pages.len() as i32);
    fonts.iter().try_for_each(|font| font.embed(&mut writer))?;
    let outline = writer.outline(bookmarks, &pages);

    let mut catalog = writer.pdf.catalog(catalog);
    catalog.pages(tree);
    if let Some(outline) = outline {
        catalog.outlines(outline).page_mode(PageMode::UseOutlines);
    }
    drop(catalog);
    let mut info = writer.pdf.document_info(info);
    info.title(TextStr(title)).creator(TextStr("Divemaster")).creation_date(now());
    drop(info);
    Ok(writer.pdf.finish())
}

impl Writer {
    fn reserve<const COUNT: usize>(&mut self) -> [Ref; COUNT] {
        std::array::from_fn(|_| self.next.bump())
    }

    fn compressed(&mut self, id: Ref, bytes: &[u8], subtype: Option<Name>) {
        let bytes = compress_to_vec_zlib(bytes, 4);
        let mut stream = self.pdf.stream(id, &bytes);
        stream.filter(Filter::FlateDecode).pairs(subtype.map(|it| (Name(b"Subtype"), it)));
    }

    fn page(&mut self, page: &Page, tree: Ref, fonts: &mut Vec<Subset>) -> Ref {
        let (mut content, mut pictures) = (Content::new(), Vec::new());
        // Our pages measure down from the top, and a PDF's up from the foot.
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, page.format.height]);
        for layer in &page.layers {
            content.save_state();
            match layer {
                Layer::Shape(path, paint) => shape(&mut content, path, paint),
                Layer::Letters(letters) => self.letters(&mut content, letters, fonts),
                Layer::Picture(jpeg, area) => {
                    let picture = self.picture(jpeg);
                    content.transform([area.width, 0.0, 0.0, -area.height, area.x, area.bottom()]);
                    content.x_object(Name(&name(picture)));
                    pictures.push(picture);
                }
            }
            content.restore_state();
        }
        let [id, contents] = self.reserve();
        self.compressed(contents, &content.finish(), None);
        let whole = Rect::new(0.0, 0.0, page.format.width, page.format.height);
        let mut page = self.pdf.page(id);
        let mut resources = page.parent(tree).media_box(whole).contents(contents).resources();
        let fonts = fonts.iter().map(|font| font.id).collect();
        for (kind, ids) in [(Name(b"Font"), fonts), (Name(b"XObject"), pictures)] {
            let mut named = resources.insert(kind).dict();
            for id in ids {
                named.pair(Name(&name(id)), id);
            }
        }
        id
    }

    fn letters(&mut self, content: &mut Content, letters: &Letters, fonts: &mut Vec<Subset>) {
        let place = fonts.iter().position(|subset| subset.font == letters.font);
        let place = place.unwrap_or_else(|| {
            fonts.push(Subset::new(letters.font, self.next.bump()));
            fonts.len() - 1
        });
        let font = &mut fonts[place];
        content.set_fill_gray(letters.gray).begin_text();
        content.set_font(Name(&name(font.id)), letters.size);
        content.set_text_matrix([1.0, 0.0, 0.0, -1.0, letters.x, letters.baseline]);
        content.show(Str(&font.encode(&letters.text))).end_text();
    }

    fn picture(&mut self, jpeg: &Jpeg) -> Ref {
        let id = self.next.bump();
        let mut image = self.pdf.image_xobject(id, &jpeg.bytes);
        image.width(jpeg.width as i32).height(jpeg.height as i32).bits_per_component(8);
        image.color_space().device_rgb();
        image.filter(Filter::DctDecode);
        id
    }

    fn outline(&mut self, bookmarks: &[(String, usize)], pages: &[Ref]) -> Option<Ref> {
        let items: Vec<Ref> = bookmarks.iter().map(|_| self.next.bump()).collect();
        let (first, last, outline) = (*items.first()?, *items.last()?, self.next.bump());
        self.pdf.outline(outline).first(first).last(last).count(items.len() as i32);
        for (place, (title, page)) in bookmarks.iter().enumerate() {
            let mut item = self.pdf.outline_item(items[place]);
            item.title(TextStr(title)).parent(outline).dest().page(*pages.get(*page)?).fit();
            if let Some(&before) = items[..place].last() {
                item.prev(before);
            }
            if let Some(&after) = items.get(place + 1) {
                item.next(after);
            }
        }
        Some(outline)
    }
}

/// What a page calls a font or a picture.
fn name(id: Ref) -> Vec<u8> {
    format!("R{}", id.get()).into()
}

fn shape(content: &mut Content, path: &Path, paint: &Paint) {
    if path.segments.is_empty() {
        return;
    }
    if let Some(ink) = paint.fill {
        content.set_fill_gray(gray(ink));
    }
    if let Some(stroke) = &paint.stroke {
        content.set_stroke_gray(gray(stroke.ink)).set_line_width(stroke.width as f32);
        if let Some((dash, gap)) = stroke.dash {
            content.set_dash_pattern([dash as f32, gap as f32], 0.0);
        }
        if stroke.round {
            content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        }
    }
    let (x, y) = (|point: Point| point.x as f32, |point: Point| point.y as f32);
    for segment in &path.segments {
        match *segment {
            Segment::Start(start) => content.move_to(x(start), y(start)),
            Segment::Line(end) => content.line_to(x(end), y(end)),
            Segment::Curve(a, b, end) => content.cubic_to(x(a), y(a), x(b), y(b), x(end), y(end)),
            Segment::Close => content.close_path(),
        };
    }
    match (paint.fill, &paint.stroke) {
        (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
        (Some(_), None) => content.fill_nonzero(),
        (None, Some(_)) => content.stroke(),
        (None, None) => content.end_path(),
    };
}

fn now() -> Date {
    let now = Utc::now();
    let day = Date::new(now.year() as u16).month(now.month() as u8).day(now.day() as u8);
    day.hour(now.hour() as u8).minute(now.minute() as u8).second(0).utc_offset_hour(0)
}
