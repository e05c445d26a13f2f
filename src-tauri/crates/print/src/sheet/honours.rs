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

pub struct Honour {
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

impl Honour {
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
    pub(super) fn honours_height(&self, width: f32) -> f32 {
        let each = self.dossier.honours.iter().map(|it| it.words(self.size).height(width - GUTTER));
        HEADING + each.map(|height| height + BETWEEN).sum::<f32>() + PENCIL + 2.0
    }

    /// The latest that there is room for, then ribbons for a pencil to fill in.
    pub(super) fn honours(&mut self, mut area: Area) {
        let all = &self.dossier.honours;
        let mut room = area.height - HEADING;
        let latest = all.iter().rev().map(|it| (it, it.words(self.size))).take_while(|(_, words)| {
            room -= words.height(area.width - GUTTER) + BETWEEN;
            room >= 0.0
        });
        let latest: Vec<_> = latest.collect();
        // A long career need not shrink the whole page.
        self.is_cramped |= latest.len() < all.len().min(3);
        if area.height < HEADING {
            return;
        }
        let aside = match (latest.len(), all.len()) {
            (_, 0) => "A ribbon for each dive".into(),
            (shown, dives) if shown == dives || shown == 0 => text::count(dives, "dive"),
            (shown, dives) => format!("The last {shown} of {dives} dives"),
        };
        self.page.heading(&mut area, "Honours", &aside);
        let place = |area: Area| Area { width: GUTTER - 5.0, height: 11.0, ..area };
        for (honour, words) in latest.into_iter().rev() {
            area.take(BETWEEN / 2.0);
            let is_starred = !honour.relics.is_empty() || !honour.slain.is_empty();
            self.page.paint(ribbon(honour.pattern, is_starred), place(area));
            let height = words.print(&mut self.page, area.after(GUTTER));
            area.take(height + BETWEEN / 2.0);
        }
        self.page.rule(area.after(GUTTER));
        while area.height >= PENCIL {
            self.page.paint(faint(ribbon(0, false)), place(area.take(PENCIL).below(7.0)));
        }
    }
}
