//! What the Print screen lists.

use divemaster_rules::bugs::scene::Status;
use serde::Serialize;
use ts_rs::TS;

use crate::Result;
use crate::printing::Printout;
use crate::query::Desk;
use crate::views::squad;

#[derive(Debug, Clone, Serialize, TS)]
pub struct Printable {
    pub group: &'static str,
    pub title: &'static str,
    pub text: &'static str,
    /// The GM chooses among these if there are several. With none, there is nothing to print yet.
    pub versions: Vec<PrintVersion>,
    /// The screen where what it shows is made.
    pub screen: Option<&'static str>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct PrintVersion {
    pub label: String,
    pub printout: Printout,
}

pub fn printables(desk: &Desk) -> Result<Vec<Printable>> {
    let only = |printout| vec![PrintVersion { label: String::new(), printout }];
    let line =
        |group, title, screen, text, versions| Printable { group, title, text, versions, screen };
    let (dive, marines, gm) = ("This dive", "Marines", "For the GM");
    Ok(vec![
        line(
            dive,
            "Table kit",
            Some("loadout"),
            "The briefing, both maps, the armory, the squad’s sheets and the GM screen, in one PDF.",
            vec![
                PrintVersion {
                    label: "Everything".into(),
                    printout: Printout::Kit { players: None },
                },
                PrintVersion {
                    label: "The players’ pages".into(),
                    printout: Printout::Kit { players: Some(true) },
                },
            ],
        ),
        line(
            dive,
            "Briefing",
            Some("loadout"),
            "The mission and the squad, with boxes for supplies and turns.",
            only(Printout::Briefing {}),
        ),
        line(
            dive,
            "Armory list",
            Some("loadout"),
            "What is on offer, for the players to choose from.",
            only(Printout::Armory {}),
        ),
        line(
            dive,
            "Weapon cards",
            Some("loadout"),
            "The squad’s weapons and the armory’s, nine to a page, to cut out.",
            only(Printout::Cards {}),
        ),
        line(marines, "Character sheets", Some("roster"), "A page for each marine.", sheets(desk)?),
        line(
            marines,
            "Blank sheet",
            None,
            "For a marine rolled at the table.",
            only(Printout::BlankSheet {}),
        ),
        line(gm, "Recap", Some("journal"), "What happened on a game night.", recaps(desk)?),
        line(
            gm,
            "GM screen",
            None,
            "The tables of play on two pages, with this campaign’s rulings.",
            only(Printout::Screen {}),
        ),
        line(
            gm,
            "Maps",
            Some("maps"),
            "A map and its key. The players’ copy has no secrets.",
            maps(desk)?,
        ),
        line(
            "Other games",
            "ESCAPE!",
            Some("escape"),
            "The whole solo game on one page, with a map.",
            super::escape::print_versions(desk)?,
        ),
        line(
            "Speedruns",
            "Scorecard",
            Some("speedrun"),
            "One run’s result, to pin up.",
            super::speedrun::scorecards(desk)?,
        ),
        line(
            "Speedruns",
            "Blank scorecard",
            None,
            "For a table without a laptop.",
            super::speedrun::blank_scorecards(desk),
        ),
    ])
}

/// Newest first, or the whole log if there has been no night.
fn recaps(desk: &Desk) -> Result<Vec<PrintVersion>> {
    let nights = desk.records()?.nights()?;
    let each = nights.iter().rev().map(|night| (night.name(), Some(night.id)));
    let all = each.chain(nights.is_empty().then(|| (String::new(), None)));
    Ok(all
        .map(|(label, night)| PrintVersion { label, printout: Printout::Recap { night } })
        .collect())
}

/// The squad, everyone on active duty, and then each marine alone.
fn sheets(desk: &Desk) -> Result<Vec<PrintVersion>> {
    let mut roster = squad::roster(desk)?;
    roster.sort_by_key(|marine| marine.status != Status::Active);
    let version = |label: &str, marines| PrintVersion {
        label: label.into(),
        printout: Printout::Sheets { marines },
    };
    let active = roster.iter().filter(|marine| marine.status == Status::Active);
    let active: Vec<_> = active.map(|marine| marine.id).collect();
    let mut versions = vec![version("The squad", None)];
    if active.len() > 1 {
        versions.push(version("Everyone on active duty", Some(active)));
    }
    versions.extend(roster.iter().map(|marine| version(&marine.name, Some(vec![marine.id]))));
    Ok(versions)
}

/// Both copies of each map, the current dive's first.
fn maps(desk: &Desk) -> Result<Vec<PrintVersion>> {
    let mut maps = super::maps::list(desk)?;
    maps.sort_by_key(|map| !map.in_use);
    let copies = maps.iter().flat_map(|map| {
        [("GM’s", false), ("players’", true)].map(|(whose, players)| PrintVersion {
            label: format!("{}, {whose} copy", map.name),
            printout: Printout::Map { map: Some(map.id), players: Some(players) },
        })
    });
    Ok(copies.collect())
}
