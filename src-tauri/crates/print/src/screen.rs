//! The GM screen: the tables and rules of play, on two pages.

use divemaster_rules::content::hulk::Hazard;
use divemaster_rules::content::pack::Pack;
use divemaster_rules::content::rulings::{ArmoredArea, Checks, Halves, HordeInjuries, Rulings};
use divemaster_rules::content::table::{self, Origin, Table, span};

use crate::document::{BUGS_CREDIT, Document};
use crate::error::{PrintError, Result};
use crate::flow::Flow;
use crate::page::{Label, SMALLEST};
use crate::paper::Paper;
use crate::row::{Finish, Row, gap};
use crate::text::Text;

const TITLES: [&str; 2] = ["Exploring the hulk", "Fighting for it"];
const MASTHEAD: f32 = 20.0;
const WEAPON_PARTS: [&str; 6] = [
    "basic-bases",
    "basic-ammunition",
    "basic-modifiers",
    "ordinance-bases",
    "ordinance-ammunition",
    "ordinance-modifiers",
];

struct Screen<'a> {
    pack: &'a Pack,
    flow: Flow,
}

/// The reminders follow the campaign's settings.
pub fn screen(pack: &Pack, rulings: &Rulings, paper: Paper) -> Result<Document> {
    let body = paper.landscape().body();
    let mut screen =
        Screen { pack, flow: Flow::within(paper.landscape(), body.below(MASTHEAD), 3) };
    screen.exploring()?;
    screen.flow.turn();
    screen.fighting(rulings)?;

    let mut pages = screen.flow.pages();
    for (index, page) in pages.iter_mut().enumerate() {
        let title = TITLES.get(index).unwrap_or(&"More tables");
        page.label(title, body.x, body.y + 14.0, Label::bold(15.0));
        let key = "† marks what Divemaster adds to the game";
        page.label(key, body.right(), body.y + 14.0, Label::quiet().right());
    }
    let mut screen = Document::new("GM screen", BUGS_CREDIT, pages);
    if screen.page_count() > TITLES.len() {
        screen.warn("The tables are too long for two pages, so the GM screen runs on.".into());
    }
    Ok(screen)
}

impl<'a> Screen<'a> {
    fn exploring(&mut self) -> Result<()> {
        for key in ["encounter", "appearance", "hulk-deteriorates", "out-of-place"] {
            self.table(key)?;
        }
        self.flow.turn();
        self.table("pipe-contents")?;
        self.flow.turn();
        self.heading("Hazards", "");
        for (hazard, finish) in Hazard::ALL.iter().zip(stripes()) {
            let hazard = self.pack.fixture(hazard.key())?;
            self.entry(None, Text::named(&hazard.name, &hazard.text, SMALLEST), finish);
        }
        self.table("arcane-technology")?;
        self.heading("Supplies", "");
        self.rule("Oxygen", "Encounters and Heat use it up. At 0, everyone is in Low Oxygen.†");
        self.rule("Ammo", "Every fight costs 1. Each Ordinance that was fired calls for a Doctrine check, and a failure costs 1 more.");
        Ok(())
    }

    fn fighting(&mut self, rulings: &Rulings) -> Result<()> {
        self.combat(rulings);
        self.hordes(rulings)?;
        self.table("injury")?;
        self.names("songs")?;
        self.flow.turn();
        self.table("monsters")?;
        self.table("biohazards")?;
        self.heading("The armory", "1d6 each");
        for key in WEAPON_PARTS {
            let table = self.find(key)?;
            self.rule(&table.name, &names(table));
        }
        self.flow.turn();
        self.table("psychic-disturbance")?;
        self.names("psychic-abilities")?;
        self.names("equipment")
    }

    fn combat(&mut self, rulings: &Rulings) {
        let passes = match rulings.checks {
            Checks::EqualOrUnder => "equal to or under",
            Checks::StrictlyUnder => "under",
        };
        let both = match rulings.armored_area {
            ArmoredArea::Quarter => "a quarter",
            ArmoredArea::Half => "still half",
        };
        let halves = match rulings.halves {
            Halves::Up => "up",
            Halves::DownToOne => "down, to at least 1",
            Halves::Down => "down",
        };
        self.heading("Combat", "");
        self.rule("Checks", &format!("Roll a d20 {passes} the stat.†"));
        self.rule("Initiative", "Those who pass a Doctrine check act before the enemy, the rest after. Surprise gives the enemy a free round.†");
        self.rule(
            "Attacks",
            "Nobody rolls to hit: roll damage. A marine’s armor comes off each hit.†",
        );
        self.rule("Area weapons", &format!("Half damage to a single creature, and half to an armored one: {both} when both apply.† Halves round {halves}.†"));
    }

    fn hordes(&mut self, rulings: &Rulings) -> Result<()> {
        let horde = self.find("encounter")?.rows.iter().find(|row| row.key == "horde");
        let waves = horde.map(table::Row::summary).unwrap_or_default();
        let injured = match rulings.horde_injuries {
            HordeInjuries::AtZero => "Those who took any and are at 0 hp roll an injury.†",
            HordeInjuries::AllDamaged => "Everyone who took any rolls an injury.",
        };
        self.heading("Hordes", "");
        self.rule("Waves", &format!("{waves} One arrives each round. Clear them all before the next, and the squad may try to slip away."));
        self.rule("Killing", "1 damage kills one bug. Weapons with no area do half.");
        self.rule("Swarmed", &format!("At the end of the round, the squad shares out 1 damage for each bug left. A marine at 0 hp can take 3. {injured}"));
        Ok(())
    }

    fn find(&self, key: &str) -> Result<&'a Table> {
        let table = self.pack.tables.iter().find(|table| table.key == key);
        table.ok_or(PrintError::Empty("one of the game’s tables is missing"))
    }

    fn table(&mut self, key: &str) -> Result<()> {
        let table = self.title(key)?;
        if !table.text.is_empty() {
            self.entry(None, Text::plain(&table.text, SMALLEST).quiet(), Finish::Plain);
        }
        for (row, finish) in rolled(table).zip(stripes()) {
            let omen = row.omen.as_ref().map(|omen| format!(" Omen: {omen}")).unwrap_or_default();
            let text = Text::named(&row.name, &(row.summary() + &omen), SMALLEST);
            self.entry(Some(&totals(row)), text, finish);
        }
        Ok(())
    }

    /// For a table whose rules are on the players' sheets and cards.
    fn names(&mut self, key: &str) -> Result<()> {
        let table = self.title(key)?;
        self.rule("", &names(table));
        Ok(())
    }

    fn title(&mut self, key: &str) -> Result<&'a Table> {
        let table = self.find(key)?;
        let ours = if table.origin == Origin::Divemaster { " †" } else { "" };
        self.heading(&format!("{}{ours}", table.name), &table.notation());
        Ok(table)
    }

    fn heading(&mut self, title: &str, aside: &str) {
        self.flow.need(45.0);
        self.flow.skip(4.5);
        self.flow.page.heading(&mut self.flow.room, title, aside);
        self.flow.skip(-2.0);
    }

    fn rule(&mut self, name: &str, words: &str) {
        self.entry(None, Text::named(name, words, SMALLEST), Finish::Plain);
    }

    fn entry(&mut self, totals: Option<&str>, text: Text, finish: Finish) {
        let mut cells = vec![gap(2.0)];
        cells.extend(totals.map(|totals| {
            (Text::bold(totals, SMALLEST), (Label::bold(SMALLEST).width(totals) + 3.0).max(18.0))
        }));
        let taken: f32 = cells.iter().map(|(_, width)| width).sum();
        cells.push((text, self.flow.room.width - taken - 1.0));
        self.flow.row(&Row { cells, padding: 1.1, finish });
    }
}

fn stripes() -> impl Iterator<Item = Finish> {
    [Finish::Plain, Finish::Shaded].into_iter().cycle()
}

/// What we add beside a game’s table, to be picked and never rolled, would crowd the page.
fn rolled(table: &Table) -> impl Iterator<Item = &table::Row> {
    table.rows.iter().filter(|row| row.totals.is_some() || row.origin != Origin::Divemaster)
}

fn totals(row: &table::Row) -> String {
    row.totals.map(span).unwrap_or_default()
}

fn names(table: &Table) -> String {
    let names = rolled(table).map(|row| {
        let ours = if row.origin == table.origin { "" } else { "†" };
        format!("{}\u{A0}{}{ours}", totals(row), row.name)
    });
    names.collect::<Vec<_>>().join(", ") + "."
}
