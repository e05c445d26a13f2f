//! Character sheets, filled in or blank.

use divemaster_rules::bugs::scene::SLOTS;
use divemaster_rules::bugs::view::{Sheet, WeaponCard};
use divemaster_rules::bugs::weapon::{Grade, Weapon};
use divemaster_rules::content::keys::INJURIES;
use divemaster_rules::content::pack::Pack;
use divemaster_rules::content::stat::Stat;
use divemaster_rules::core::markdown::Target;
use divemaster_rules::core::picture::PictureKey;
use minijinja::context;
use minijinja::value::Serde;

use crate::document::{BUGS_CREDIT, Document};
use crate::error::{PrintError, Result};
use crate::paper::{Area, Paper};

/// The side of the square beside the name.
const PORTRAIT: f32 = 60.0;

/// Each marine starts on a new page, with a bookmark.
pub fn sheets(
    pack: &Pack,
    campaign: &str,
    sheets: &[Sheet],
    portraits: &[(Target, PictureKey)],
    paper: Paper,
) -> Result<Document> {
    let title = match sheets {
        [] => return Err(PrintError::Empty("there are no marines")),
        [only] => only.name.clone(),
        _ => format!("{campaign}: character sheets"),
    };
    let pages = sheets.iter().map(|one| {
        let portrait = portraits.iter().find(|(of, _)| *of == Target::Marine(one.id));
        sheet(pack, &one.name, campaign, Some(one), portrait.map(|(_, key)| key), paper)
    });
    Ok(Document::join(&title, pages.collect::<Result<Vec<_>, _>>()?))
}

pub fn blank_sheet(pack: &Pack, paper: Paper) -> Result<Document> {
    sheet(pack, "Character sheet", "", None, None, paper)
}

fn sheet(
    pack: &Pack,
    title: &str,
    campaign: &str,
    sheet: Option<&Sheet>,
    portrait: Option<&PictureKey>,
    paper: Paper,
) -> Result<Document> {
    let sidearm = WeaponCard::from(&Weapon::plain(Grade::Basic, pack.fixture("sidearm")?.clone()));
    let injuries = pack.table(INJURIES)?;
    let context = context! {
        campaign,
        portrait => portrait.map(|_| PORTRAIT),
        marine => Serde(sheet),
        stats => Serde(Stat::ALL.map(|stat| stat.to_string())),
        sidearm => Serde(sheet.map_or(&sidearm, |sheet| &sheet.sidearm)),
        slots => sheet.map_or(SLOTS, |sheet| sheet.slots.max(sheet.items.len())),
        injuries => Serde(&injuries.rows),
        injury_die => injuries.notation(),
        injury_rule => injuries.text.as_str(),
    };
    let format = paper.portrait();
    let mut document =
        Document::flow_ruled(title, BUGS_CREDIT, format, template!("sheet.html"), context)?;
    if let Some((page, portrait)) = document.first_page_mut().zip(portrait) {
        let (x, y) = (format.body().right() - PORTRAIT, format.body().y);
        page.want_picture(
            portrait.clone().into(),
            Area { x, y, width: PORTRAIT, height: PORTRAIT },
        );
    }
    Ok(document)
}
