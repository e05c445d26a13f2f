//! A picture as a map. It starts as one stretch of open ground, and the GM marks rooms on that.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::grid::Area;
use super::{Map, Room, Shape, Style};
use crate::Refusal;
use crate::core::drawing::{Bounds, Mark};
use crate::core::id::MapId;
use crate::core::picture::{PictureKey, PicturePart};
use crate::core::text;

const MOST_SQUARES: i32 = 200;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Backdrop {
    pub picture: PictureKey,
    /// In pixels.
    pub width: u32,
    pub height: u32,
    /// How many squares wide it is, and the feet in a square.
    pub across: i32,
    pub feet: u32,
}

impl Backdrop {
    pub(super) fn check(&self) -> Result<(), Refusal> {
        text::within("The number of squares across", self.across, 2..=MOST_SQUARES)?;
        if ![5, 10].contains(&self.feet) {
            refuse!("A square is 5 or 10 ft.");
        } else if self.width == 0 || self.height == 0 {
            refuse!("The picture has no size.");
        } else if self.bounds().height > MOST_SQUARES.into() {
            refuse!("At that scale the map is over {MOST_SQUARES} squares tall.");
        }
        Ok(())
    }

    /// In pixels.
    fn square(&self) -> f64 {
        f64::from(self.width) / f64::from(self.across)
    }

    pub(super) fn bounds(&self) -> Bounds {
        Bounds::new(0.0, 0.0, self.across.into(), f64::from(self.height) / self.square())
    }

    fn area(&self) -> Area {
        Area::new(0, 0, self.across, (self.bounds().height.round() as i32).max(1))
    }

    pub(super) fn whole(&self) -> Mark {
        Mark::Picture { part: self.picture.clone().into(), bounds: self.bounds() }
    }

    /// Only the pixels that lie wholly in these squares. None if there are none.
    pub(super) fn part(&self, area: Area) -> Option<Mark> {
        let span = |from: i32, to: i32, most: u32| {
            let pixels = |squares: i32| f64::from(squares) * self.square();
            let (from, to) = (pixels(from).ceil() as u32, (pixels(to).floor() as u32).min(most));
            (to > from).then(|| (from, to - from))
        };
        let (left, width) = span(area.x, area.right(), self.width)?;
        let (top, height) = span(area.y, area.bottom(), self.height)?;
        let crop = [left, top, width, height];
        // Stretched back over what the rounding took, so that two parts meet with no seam.
        let (wanted, whole) = (area.bounds(), self.bounds());
        let (x, y) = (wanted.x.max(0.0), wanted.y.max(0.0));
        let (right, bottom) = (wanted.right().min(whole.width), wanted.bottom().min(whole.height));
        let part = PicturePart { picture: self.picture.clone(), crop: Some(crop) };
        Some(Mark::Picture { part, bounds: Bounds::new(x, y, right - x, bottom - y) })
    }
}

impl Map {
    pub fn over_picture(id: MapId, name: String, backdrop: Backdrop) -> Result<Self, Refusal> {
        backdrop.check()?;
        let area = backdrop.area();
        let mut map = Self::new(id, name, Style::Picture(backdrop));
        map.add(area, Shape::Corridor).name = "Open ground".into();
        Ok(map)
    }

    /// The open ground follows the picture. Gives whether any other room was left where it stood.
    pub(super) fn rescale(&mut self, across: i32, feet: u32) -> Result<bool, Refusal> {
        let Style::Picture(backdrop) = &mut self.style else {
            refuse!("Only a picture’s scale can be set.");
        };
        let old = backdrop.area();
        (backdrop.across, backdrop.feet) = (across, feet);
        backdrop.check()?;
        let is_ground = |room: &Room| room.is_corridor() && room.area == old;
        let has_others = !self.rooms.iter().all(is_ground);
        for ground in self.rooms.iter_mut().filter(|room| is_ground(room)) {
            ground.area = backdrop.area();
        }
        Ok(has_others && old != backdrop.area())
    }
}
