//! A ribbon for each dive that a marine has been on.

use divemaster_rules::core::text;

use super::Sheet;
use crate::art::faint;
use crate::art::icons::ribbon;
use crate::page::PENCIL;
use crate::paper::Area;
use crate::text::Text;
use crate::trim::HEADING;

/// The room for a ribbon, before its words.
const GUTTER: f32 = 29.0;
const BETWEEN: f32 = 4.0;
const SPARE_RIBBONS: f32 = 6.0;

pub struct Honor {
    pub dive: String,
    /// Marines who shared a dive wear the same stripes.
    pub pattern: u32,
    pub kills: i32,
    /// The named enemies that the squad slew.
    pub slain: Vec<String>,
    pub relics: Vec<String>,
    pub scars: Vec<String>,
    pub fell: bool,
}

impl Honor {
    fn is_starred(&self) -> bool {
        !self.relics.is_empty() || !self.slain.is_empty()
    }

    fn words(&self, size: f32) -> Text {
        let listed = |verb: &str, names: &[String]| {
            (!names.is_empty()).then(|| format!("{verb} {}.", text::list(names)))
        };
        let deeds = [
            (self.kills > 0).then(|| format!("{}.", text::count(self.kills, "kill"))),
            listed("Saw the end of", &self.slain),
            listed("Brought home", &self.relics),
            listed("Suffered", &self.scars),
            self.fell.then(|| "Fell there.".into()),
        ];
        Text::named(&self.dive, &deeds.into_iter().flatten().collect::<Vec<_>>().join(" "), size)
    }
}

impl Sheet<'_> {
    /// With a line to spare for the next.
    pub(super) fn honors_height(&self, width: f32) -> f32 {
        let each = self.dossier.honors.iter().map(|it| it.words(self.size).height(width - GUTTER));
        HEADING + each.map(|height| height + BETWEEN).sum::<f32>() + PENCIL + 2.0
    }

    /// Those that there is room for, the starred and the latest first. Then ribbons for a pencil.
    pub(super) fn honors(&mut self, mut area: Area) {
        let all = &self.dossier.honors;
        let mut ranked: Vec<(usize, &Honor)> = all.iter().enumerate().rev().collect();
        ranked.sort_by_key(|(_, honor)| !honor.is_starred());
        let mut room = area.height - HEADING;
        let shown = ranked.into_iter().map(|(place, it)| (place, it, it.words(self.size)));
        let shown = shown.take_while(|(.., words)| {
            room -= words.height(area.width - GUTTER) + BETWEEN;
            room >= 0.0
        });
        let mut shown: Vec<_> = shown.collect();
        shown.sort_by_key(|(place, ..)| *place);
        // A long career need not shrink the whole page.
        self.is_cramped |= shown.len() < all.len().min(3);
        if area.height < HEADING {
            return;
        }
        let aside = match (shown.len(), all.len()) {
            (_, 0) => "A ribbon for each dive".into(),
            (shown, dives) if shown == dives || shown == 0 => text::count(dives, "dive"),
            (shown, dives) => format!("{shown} of {dives} dives"),
        };
        self.page.heading(&mut area, "Honors", &aside);
        let place = |area: Area| Area { width: GUTTER - 5.0, height: 11.0, ..area };
        for (_, honor, words) in shown {
            area.take(BETWEEN / 2.0);
            self.page.paint(ribbon(honor.pattern, honor.is_starred()), place(area));
            let height = words.print(&mut self.page, area.after(GUTTER));
            area.take(height + BETWEEN / 2.0);
        }
        let spare = (area.height / PENCIL).floor().min(SPARE_RIBBONS);
        self.page.rule(area.below(spare * PENCIL));
        self.page.rule(Area { height: spare * PENCIL, ..area.after(GUTTER) });
        for _ in 0..spare as u8 {
            self.page.paint(faint(ribbon(0, false)), place(area.take(PENCIL).below(7.0)));
        }
    }
}
