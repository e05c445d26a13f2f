//! Taking a picture in, making it a portrait, and showing it.

use std::path::PathBuf;

use divemaster_print::{Jpeg, LARGEST_PICTURE, PictureUse, photo};
use divemaster_rules::bugs::scene::Scope;
use divemaster_rules::core::markdown::Target;
use divemaster_rules::core::picture::PictureKey;
use divemaster_rules::core::text;
use divemaster_store::{Handout, Picture, Records};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::context::Action;
use crate::error::Result;
use crate::files;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum PictureCommand {
    /// No undo step, since it changes nothing until another command names the picture.
    #[serde(rename = "picture.add")]
    Add { file: PathBuf, purpose: Option<PictureUse> },
    /// With no picture, takes the portrait away.
    #[serde(rename = "picture.portrait")]
    Portrait { of: Target, picture: Option<PictureKey> },
    /// With no handout, puts away the one that is on show.
    #[serde(rename = "picture.show")]
    Show { handout: Option<Handout> },
}

impl PictureCommand {
    pub(crate) fn run(&self, action: &mut Action) -> Result<()> {
        let records = action.records;
        match self {
            Self::Add { file, purpose } => {
                let bytes = files::read(file, LARGEST_PICTURE as u64)?;
                let jpeg = photo(&bytes, purpose.unwrap_or_default())?;
                (action.picture, action.is_step) = (Some(keep(records, &jpeg)?), false);
            }
            Self::Portrait { of, picture } => {
                let name = match of {
                    &Target::Marine(id) => records.scene(&Scope::marine(id))?.name(id)?,
                    Target::Monster(key) => {
                        let row = action.pack.monster(key);
                        row.ok_or_else(|| refusal!("No monster has the key “{key}”."))?.name.clone()
                    }
                    _ => refuse!("Only a marine or a monster has a portrait."),
                };
                picture.iter().try_for_each(|key| records.picture(key).map(drop))?;
                records.set_portrait(of, picture.as_ref())?;
                let has = if picture.is_some() { "a new portrait" } else { "no portrait now" };
                action.say(format!("{name} has {has}."));
            }
            Self::Show { handout: Some(handout) } => {
                let handout = checked(records, handout)?;
                let what = if handout.title.is_empty() { "a handout" } else { &handout.title };
                action.say(format!("The players are shown {what}."));
                records.set_on_show(Some(&handout))?;
            }
            Self::Show { handout: None } => {
                if records.on_show()?.is_none() {
                    refuse!("No handout is on show.");
                }
                action.say("The handout is put away.".into());
                records.set_on_show(None)?;
            }
        }
        Ok(())
    }
}

pub fn keep(records: Records, jpeg: &Jpeg) -> Result<Picture> {
    Ok(records.add_picture(&jpeg.bytes, jpeg.width, jpeg.height)?)
}

pub(crate) fn checked(records: Records, handout: &Handout) -> Result<Handout> {
    let title = text::line("The handout’s title", &handout.title)?;
    let text = text::note("The handout", &handout.text)?;
    let picture = handout.picture.as_ref().map(|key| records.picture(key)).transpose()?;
    if title.is_empty() && text.is_empty() && picture.is_none() {
        refuse!("A handout needs a title, some words or a picture.");
    }
    Ok(Handout { title, text, picture: picture.map(|picture| picture.key) })
}
