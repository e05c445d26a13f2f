//! Reads a PDF back with qpdf and Poppler, which share no code with what wrote it.

use std::path::Path;
use std::process::Command;

use serde_json::Value;
use tempfile::{NamedTempFile, TempPath};

pub struct Pdf {
    path: TempPath,
    pub pages: Vec<Page>,
}

/// Lengths are in points.
#[derive(Debug)]
pub struct Page {
    pub width: f32,
    pub height: f32,
    pub words: Vec<Word>,
}

/// What Poppler takes for a word. It may be a whole line.
#[derive(Debug)]
pub struct Word {
    pub text: String,
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Pdf {
    pub fn open(path: &Path) -> Self {
        Self::of(&std::fs::read(path).unwrap())
    }

    /// Fails unless qpdf finds the file sound.
    pub fn of(bytes: &[u8]) -> Self {
        let path = NamedTempFile::new().unwrap().into_temp_path();
        std::fs::write(&path, bytes).unwrap();
        run(Command::new("qpdf").arg("--check").arg(&path));
        let mut pages: Vec<Page> = Vec::new();
        for line in text(Command::new("pdftotext").arg("-bbox").arg(&path).arg("-")).lines() {
            let number = |name| attribute(line, name).parse::<f32>().unwrap();
            if line.contains("<page ") {
                pages.push(Page {
                    width: number("width"),
                    height: number("height"),
                    words: vec![],
                });
            } else if line.contains("<word ") {
                pages.last_mut().unwrap().words.push(Word {
                    text: line.split(['<', '>']).nth(2).unwrap().into(),
                    left: number("xMin"),
                    top: number("yMin"),
                    right: number("xMax"),
                    bottom: number("yMax"),
                });
            }
        }
        Self { path, pages }
    }

    /// All the text in the order it was drawn, with single spaces between the words.
    pub fn text(&self) -> String {
        self.texts().join(" ")
    }

    /// The same, page by page.
    pub fn texts(&self) -> Vec<String> {
        let all = text(Command::new("pdftotext").arg("-raw").arg(&self.path).arg("-"));
        let pages = all.split_terminator('\u{C}');
        pages.map(|page| page.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
    }

    /// Each one's title, and its page counted from 1.
    pub fn bookmarks(&self) -> Vec<(String, usize)> {
        let json =
            text(Command::new("qpdf").args(["--json", "--json-key=outlines"]).arg(&self.path));
        let json: Value = serde_json::from_str(&json).unwrap();
        let bookmarks = json["outlines"].as_array().unwrap().iter().map(|outline| {
            let page = outline["destpageposfrom1"].as_u64().unwrap() as usize;
            (outline["title"].as_str().unwrap().to_owned(), page)
        });
        bookmarks.collect()
    }

    /// What holds for every printout: its fonts are embedded, no text is under 8 pt or on top of
    /// other text, nothing is in the 10 mm margins, and it takes little ink.
    pub fn assert_tidy(&self) {
        for font in text(Command::new("pdffonts").arg(&self.path)).lines().skip(2) {
            assert_eq!(font.split_whitespace().nth_back(4), Some("yes"), "not embedded: {font}");
        }
        let options = ["-xml", "-stdout", "-i", "-zoom", "3"];
        let sizes = text(Command::new("pdftohtml").args(options).arg(&self.path));
        for font in sizes.lines().filter(|line| line.contains("<fontspec ")) {
            assert!(attribute(font, "size").parse::<u32>().unwrap() >= 3 * 8, "too small: {font}");
        }
        for (page, number) in self.pages.iter().zip(1..) {
            assert!(!page.words.is_empty(), "page {number} has no text");
            for (index, word) in page.words.iter().enumerate() {
                let other = page.words[..index].iter().find(|other| word.collides_with(other));
                assert!(other.is_none(), "on page {number}, {word:?} collides with {other:?}");
            }
            self.assert_ink(number);
        }
    }

    fn assert_ink(&self, page: usize) {
        // At this resolution a dot is half a millimeter. A line's own width may take one dot.
        const MARGIN: usize = 19;
        let page = page.to_string();
        let options = ["-gray", "-r", "50.8", "-f", &page, "-l", &page];
        let picture = run(Command::new("pdftoppm").args(options).arg(&self.path));
        let mut parts = picture.splitn(5, u8::is_ascii_whitespace).skip(1);
        let mut number =
            || str::from_utf8(parts.next().unwrap()).unwrap().parse::<usize>().unwrap();
        let (width, height, white) = (number(), number(), number());
        let mut ink = 0;
        for (at, &dot) in parts.next().unwrap().iter().enumerate().filter(|(_, dot)| **dot < 250) {
            let (x, y) = (at % width, at / width);
            let inside =
                (MARGIN..width - MARGIN).contains(&x) && (MARGIN..height - MARGIN).contains(&y);
            assert!(
                inside,
                "page {page} has ink in its margin, {} mm in and {} mm down",
                x / 2,
                y / 2
            );
            ink += white - usize::from(dot);
        }
        let percent = 100 * ink / (white * width * height);
        assert!(percent < 20, "page {page} is {percent}% ink");
    }
}

impl Word {
    /// The boxes of neighboring lines touch, so a third of a line's height is let pass.
    fn collides_with(&self, other: &Self) -> bool {
        let across = self.right.min(other.right) - self.left.max(other.left);
        let down = self.bottom.min(other.bottom) - self.top.max(other.top);
        across > 1.0 && down > (self.bottom - self.top).min(other.bottom - other.top) / 3.0
    }
}

fn attribute<'a>(line: &'a str, name: &str) -> &'a str {
    let (_, rest) = line.split_once(&format!(" {name}=\"")).unwrap();
    rest.split('"').next().unwrap()
}

fn run(command: &mut Command) -> Vec<u8> {
    let output = command.output().expect("qpdf and Poppler's tools should be installed");
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

fn text(command: &mut Command) -> String {
    String::from_utf8_lossy(&run(command)).into_owned()
}
