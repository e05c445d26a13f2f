//! Paper sizes, and the part of a page that may be printed on.

use std::fmt;
use std::str::FromStr;

use divemaster_rules::Refusal;
use divemaster_rules::core::text;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A millimeter, in points.
pub const MM: f32 = 72.0 / 25.4;
const MARGIN: f32 = 10.0 * MM;
const FOOTER: f32 = 16.0;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

/// A paper size, turned one way or the other.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Format {
    pub width: f32,
    pub height: f32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Paper {
    pub const ALL: [Self; 2] = [Self::A4, Self::Letter];

    pub fn portrait(self) -> Format {
        match self {
            Self::A4 => Format { width: 210.0 * MM, height: 297.0 * MM },
            Self::Letter => Format { width: 612.0, height: 792.0 },
        }
    }

    pub fn landscape(self) -> Format {
        let upright = self.portrait();
        Format { width: upright.height, height: upright.width }
    }

    fn name(self) -> &'static str {
        match self {
            Self::A4 => "A4",
            Self::Letter => "Letter",
        }
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Paper {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Self, Refusal> {
        text::find("paper size", typed, Self::ALL, |paper| vec![paper.name()])
    }
}

impl Format {
    /// What lies inside the margins and above the footer.
    pub fn body(self) -> Area {
        let (width, height) = (self.width - 2.0 * MARGIN, self.height - 2.0 * MARGIN - FOOTER);
        Area { x: MARGIN, y: MARGIN, width, height }
    }

    pub(crate) fn footer(self) -> Area {
        let body = self.body();
        Area { y: body.bottom(), height: FOOTER, ..body }
    }
}

impl Area {
    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// What is left once `height` is taken from the top.
    pub fn below(self, height: f32) -> Self {
        Self { y: self.y + height, height: self.height - height, ..self }
    }

    /// Takes `height` from the top, and gives it.
    pub fn take(&mut self, height: f32) -> Self {
        let top = Self { height, ..*self };
        *self = self.below(height);
        top
    }

    /// What is left once `width` is taken from the left.
    pub fn after(self, width: f32) -> Self {
        Self { x: self.x + width, width: self.width - width, ..self }
    }

    /// So much of its left side.
    pub fn first(self, width: f32) -> Self {
        Self { width, ..self }
    }

    /// So much of its right side.
    pub fn last(self, width: f32) -> Self {
        self.after(self.width - width)
    }

    pub fn inset(self, across: f32, down: f32) -> Self {
        let (width, height) = (self.width - 2.0 * across, self.height - 2.0 * down);
        Self { x: self.x + across, y: self.y + down, width, height }
    }

    /// Across.
    pub fn middle(self) -> f32 {
        self.x + self.width / 2.0
    }

    /// Equal columns, from left to right.
    pub fn columns(self, count: u8, gap: f32) -> Vec<Self> {
        let step = (self.width + gap) / f32::from(count);
        let column =
            |index| Self { x: self.x + step * f32::from(index), width: step - gap, ..self };
        (0..count).map(column).collect()
    }
}
