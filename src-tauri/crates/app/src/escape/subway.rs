//! The commands that make and change subway maps.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use divemaster_print::{Jpeg, PictureUse, from_base64, photo};
use divemaster_rules::core::text::{self, count};
use divemaster_rules::escape::generate;
use divemaster_rules::escape::network::{Edit, Level, MapChoice, Network, Picture};
use divemaster_store::Records;
use divemaster_store::SubwayPicture;
use serde::{Deserialize, Serialize, Serializer};
use ts_rs::TS;

use crate::context::Action;
use crate::error::Result;

const USUAL_LINES: i32 = 4;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "command", deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub enum SubwayCommand {
    #[serde(rename = "subway.generate")]
    Generate { name: Option<String>, lines: Option<i32>, seed: Option<u64> },
    #[serde(rename = "subway.load")]
    Load {
        name: Option<String>,
        /// A PNG or JPEG file, in Base64.
        #[serde(serialize_with = "left_out")]
        #[ts(type = "string")]
        picture: String,
    },
    #[serde(rename = "subway.edit")]
    Edit { map: u32, edit: Edit },
    #[serde(rename = "subway.rename")]
    Rename { map: u32, name: String },
    #[serde(rename = "subway.delete")]
    Delete { map: u32 },
}

/// A step keeps its command, and has no use for a second copy of the picture.
fn left_out<S: Serializer>(_: &str, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str("")
}

impl SubwayCommand {
    pub(crate) fn run(&self, action: &mut Action) -> Result<()> {
        let records = action.records;
        let said = match self {
            Self::Generate { name, lines, seed } => {
                let seed = seed.unwrap_or_else(|| drawn_seed(action));
                let network = generate(seed, lines.unwrap_or(USUAL_LINES))?;
                let usual = format!("{} Network", network.name(network.start.unwrap_or_default()));
                let name = free_name(records, name.as_deref(), usual)?;
                records.save_subway(records.new_id()?, &name, &network)?;
                let stations = count(network.stations.len(), "station");
                format!("{name} is generated from the seed {seed}, with {stations}.")
            }
            Self::Load { name, picture } => {
                let name = free_name(records, name.as_deref(), "Subway".into())?;
                let Jpeg { width, height, bytes } =
                    photo(&from_base64(picture)?, PictureUse::Page)?;
                let (id, jpeg) = (records.new_id()?, BASE64_STANDARD.encode(bytes));
                records.add_subway_picture(id, &SubwayPicture { width, height, jpeg })?;
                let picture = Some(Picture::new(id, width, height));
                records.save_subway(id, &name, &Network { picture, ..Network::default() })?;
                format!("A picture is loaded as the subway map {name}.")
            }
            Self::Edit { map, edit } => {
                let (name, mut network) = saved(records, *map)?;
                let change = network.edit(edit)?;
                records.save_subway(*map, &name, &network)?;
                format!("{name}: {change}.")
            }
            Self::Rename { map, name } => {
                let ((old, network), name) = (saved(records, *map)?, text::name("The name", name)?);
                if !text::same_name(&name, &old) && is_taken(&records.subways()?, &name) {
                    refuse!("There is already a map called {name}.");
                }
                records.save_subway(*map, &name, &network)?;
                format!("{old} is renamed {name}.")
            }
            Self::Delete { map } => {
                let (name, _) = saved(records, *map)?;
                records.delete_subway(*map)?;
                format!("The subway map {name} is deleted.")
            }
        };
        action.say(said);
        Ok(())
    }
}

/// Six digits from the campaign's dice. Nobody rolls a seed at the table, so it is never asked for.
fn drawn_seed(action: &mut Action) -> u64 {
    let digits: Vec<u64> = (0..10).collect();
    (0..6).fold(0, |seed, _| seed * 10 + action.tape.draw("seed", &digits).unwrap_or(&0))
}

fn is_taken(maps: &[(u32, String)], name: &str) -> bool {
    Level::ALL.iter().any(|line| text::same_name(line.name(), name))
        || maps.iter().any(|(_, other)| text::same_name(other, name))
}

/// The name as typed, or else the usual one, with a number after it if it is taken.
fn free_name(records: Records, typed: Option<&str>, usual: String) -> Result<String> {
    let typed = text::line("The name", typed.unwrap_or_default())?;
    let (stem, maps) = (if typed.is_empty() { usual } else { typed }, records.subways()?);
    Ok(text::numbered(&stem, " ", |name| is_taken(&maps, name)))
}

fn saved(records: Records, id: u32) -> Result<(String, Network)> {
    let map = records.subway(id)?;
    map.ok_or_else(|| refusal!("That subway map does not exist, or has been deleted."))
}

/// A map's name and network. The three lines need no campaign.
pub(crate) fn chosen<'a>(
    records: impl FnOnce() -> Result<Records<'a>>,
    map: MapChoice,
) -> Result<(String, Network)> {
    match map {
        MapChoice::Line(level) => Ok((level.name().into(), level.network()?)),
        MapChoice::Saved(id) => saved(records()?, id),
    }
}
