//! A pack as one TOML file that another GM can import. Every later release must read version 1.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use toml::Spanned;

use super::check::{self, Fault};
use super::rows::Keys;
use super::{Brew, default_table, slug};
use crate::Refusal;
use crate::content::dungeon::Dungeon;
use crate::content::effect::Effect;
use crate::content::pack::Pack;
use crate::content::table::{Origin, Row, Table};
use crate::import::tables::MOST_TABLES;

pub const VERSION: u32 = 1;
const MARK: &str = "divemaster_pack";

/// When it is read, each part knows its place in the file. When it is written, none does.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    divemaster_pack: u32,
    #[serde(default)]
    name: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tables: Vec<Spanned<FileTable>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    dungeons: Vec<Spanned<Dungeon>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct FileTable {
    key: Option<String>,
    name: String,
    die: Option<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    text: String,
    #[serde(default)]
    rows: Vec<Spanned<FileRow>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct FileRow {
    key: Option<String>,
    name: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    text: String,
    omen: Option<String>,
    /// Left out, the next total. Empty, none.
    totals: Option<Vec<i32>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    effects: Vec<Value>,
}

pub fn is_pack(file: &str, source: &str) -> bool {
    file.to_lowercase().ends_with(".toml")
        || source.lines().any(|line| line.trim_start().starts_with(MARK) || line == "[[tables]]")
}

/// All of a pack's homebrew, under a name.
pub fn write(name: &str, pack: &Pack) -> Result<String, Refusal> {
    let (mut tables, mut dungeons) = (Vec::new(), Vec::new());
    for brew in pack.homebrew() {
        match brew {
            Brew::Table(table) => tables.push(Spanned::new(0..0, FileTable::from(table))),
            Brew::Dungeon(dungeon) => dungeons.push(Spanned::new(0..0, dungeon)),
        }
    }
    if tables.is_empty() && dungeons.is_empty() {
        refuse!("This campaign has no homebrew yet, so there is nothing to export.");
    }
    let file = File { divemaster_pack: VERSION, name: name.into(), tables, dungeons };
    toml::to_string(&file).map_err(|fault| refusal!("The pack cannot be written: {fault}."))
}

impl From<Table> for FileTable {
    fn from(table: Table) -> Self {
        let die = Some(table.notation());
        let rows =
            table.rows.into_iter().map(|Row { key, name, text, omen, totals, effects, .. }| {
                let totals = Some(totals.map(Vec::from).unwrap_or_default());
                let effects = effects.iter().map(|effect| without_nulls(json!(effect))).collect();
                Spanned::new(0..0, FileRow { key: Some(key), name, text, omen, totals, effects })
            });
        Self { key: Some(table.key), name: table.name, die, text: table.text, rows: rows.collect() }
    }
}

/// TOML has no null.
fn without_nulls(value: Value) -> Value {
    let Value::Object(fields) = value else { return value };
    let kept = fields.into_iter().filter(|(_, value)| !value.is_null());
    Value::Object(kept.map(|(key, value)| (key, without_nulls(value))).collect())
}

/// A pack's name and contents. They are sound when laid over `pack`, or else all is refused.
pub fn read(source: &str, pack: &Pack) -> Result<(String, Vec<Brew>), Refusal> {
    let places = Places(source);
    places.check_version()?;
    let file: File = toml::from_str(source).map_err(|error| places.unreadable(&error))?;
    if file.tables.len() + file.dungeons.len() > MOST_TABLES {
        refuse!("A pack can hold 1,000 tables and dungeons at most.");
    }
    let (mut whole, mut brews) = (pack.clone(), Vec::new());
    let mut add = |brew: Brew, start: usize| {
        if brews.iter().any(|other: &Brew| other.kind_and_key() == brew.kind_and_key()) {
            let (kind, key) = brew.kind_and_key();
            return Err(places.blame(
                start,
                "key",
                refusal!("Another {kind} has the key “{key}”."),
            ));
        }
        brews.push(brew);
        Ok(())
    };
    let mut tables = Vec::new();
    for written in &file.tables {
        let table = written.get_ref().table().map_err(|fault| places.in_table(written, fault))?;
        add(Brew::Table(table.clone()), written.span().start)?;
        whole.put_table(table.clone());
        tables.push(table);
    }
    whole.keep_needed_rows(pack);
    for (written, table) in file.tables.iter().zip(&tables) {
        check::links(table, &whole).map_err(|fault| places.in_table(written, fault))?;
    }
    for written in file.dungeons {
        let (start, mut dungeon) = (written.span().start, written.into_inner());
        if dungeon.key.is_empty() {
            dungeon.key = slug(&dungeon.name);
        }
        dungeon.check(&whole).map_err(|why| places.blame(start, "dungeons", why))?;
        add(Brew::Dungeon(dungeon), start)?;
    }
    if brews.is_empty() {
        refuse!("This pack holds no tables and no dungeons.");
    }
    Ok((crate::core::text::line("The pack’s name", &file.name)?, brews))
}

impl FileTable {
    fn table(&self) -> Result<Table, Fault> {
        let key = self.key.clone().unwrap_or_else(|| slug(&self.name));
        let default = default_table(&key);
        let mut table = default.cloned().unwrap_or_else(|| Table::new(key, String::new()));
        (table.name, table.text) = (self.name.clone(), self.text.clone());
        table.rows.clear();
        let (mut keys, mut next) = (Keys::besides([]), 1);
        for (place, written) in self.rows.iter().enumerate() {
            let fault = |field, why| Fault { row: Some(place), field, why };
            let FileRow { key, name, text, omen, totals, effects } = written.get_ref();
            let totals = match totals.as_deref() {
                None => Some([next; 2]),
                Some([]) => None,
                Some(&[only]) => Some([only; 2]),
                Some(&[low, high]) => Some([low, high]),
                Some(_) => return Err(fault("totals", refusal!("Give a low and a high roll."))),
            };
            next = totals.map_or(next, |[_, high]| high.saturating_add(1));
            let effects = effects.iter().map(effect).collect::<Result<_, _>>();
            let row = Row {
                key: key.clone().unwrap_or_else(|| keys.next(name)),
                totals,
                omen: omen.clone(),
                ..Row::made_up(
                    name.clone(),
                    text.clone(),
                    effects.map_err(|why| fault("effects", why))?,
                )
            };
            let mut defaults = default.iter().flat_map(|default| &default.rows);
            let same =
                defaults.find(|&own| Row { totals, origin: Origin::Gm, ..own.clone() } == row);
            table.rows.push(Row { origin: same.map_or(Origin::Gm, |own| own.origin), ..row });
        }
        match &self.die {
            Some(die) => {
                table.set_die(die).map_err(|why| Fault { row: None, field: "die", why })?
            }
            None => table.fit_die(),
        }
        check::table(&table)?;
        Ok(table)
    }
}

fn effect(written: &Value) -> Result<Effect, Refusal> {
    let effect =
        Effect::deserialize(written).map_err(|fault| refusal!("{}", brief(&fault.to_string())))?;
    match stray_field(written, &json!(effect)) {
        Some(field) => refuse!("This effect has no field “{field}”."),
        None => Ok(effect),
    }
}

/// A misspelled field would otherwise be passed over.
fn stray_field<'a>(written: &'a Value, understood: &Value) -> Option<&'a str> {
    written.as_object()?.iter().find_map(|(key, value)| match understood.get(key) {
        Some(inside) => stray_field(value, inside),
        None => Some(key.as_str()),
    })
}

/// Serde's message, without a long list of what it expected.
fn brief(message: &str) -> String {
    let message = message.replace("i32", "a whole number").replace("u32", "a whole number");
    let start = message.split(", expected one of").next().filter(|_| message.len() > 200);
    format!("{}.", start.unwrap_or(&message).trim_end_matches(['.', '\n']))
}

/// Turns a place in the source into a line and a field.
struct Places<'a>(&'a str);

impl Places<'_> {
    /// The line that a byte is in and those after it, with their numbers.
    fn lines_from(&self, byte: usize) -> impl Iterator<Item = (usize, &str)> {
        let before = self.0.bytes().take(byte).filter(|&byte| byte == b'\n').count();
        (1..).zip(self.0.split('\n').map(str::trim)).skip(before)
    }

    /// Before all else, since a newer pack may have fields that this release does not know.
    fn check_version(&self) -> Result<(), Refusal> {
        let mut lines = self.lines_from(0);
        let Some((line, rest)) = lines.find_map(|(n, line)| Some((n, line.strip_prefix(MARK)?)))
        else {
            refuse!("Line 1, “{MARK}”: a Divemaster pack starts with “{MARK} = {VERSION}”.");
        };
        let version = rest.split(['=', '#']).nth(1).and_then(|number| number.trim().parse().ok());
        match version {
            Some(VERSION) => Ok(()),
            Some(newer @ 2..) => {
                refuse!("Line {line}, “{MARK}”: version {newer} needs a newer Divemaster.")
            }
            _ => refuse!("Line {line}, “{MARK}”: the version must be {VERSION}."),
        }
    }

    fn unreadable(&self, error: &toml::de::Error) -> Refusal {
        let start = error.span().map_or(0, |span| span.start);
        let (line, words) = self.lines_from(start).next().unwrap_or((1, ""));
        let field = words.split('=').next().unwrap_or_default().trim_matches(['[', ']', ' ']);
        let field: String = field.chars().take(40).collect();
        refusal!("Line {line}, “{field}”: {}", brief(error.message()))
    }

    fn in_table(&self, table: &Spanned<FileTable>, fault: Fault) -> Refusal {
        let row = fault.row.and_then(|place| table.get_ref().rows.get(place));
        self.blame(row.map_or(table.span(), Spanned::span).start, fault.field, fault.why)
    }

    /// Names the line of a field in the part that starts at `start`, or else that part's first.
    fn blame(&self, start: usize, field: &str, why: Refusal) -> Refusal {
        let first = self.lines_from(start).next().map_or(1, |(line, _)| line);
        let mut part =
            self.lines_from(start).skip(1).take_while(|(_, line)| !line.starts_with('['));
        let own = part.find(|(_, line)| line.split('=').next().map(str::trim) == Some(field));
        refusal!("Line {}, “{field}”: {why}", own.map_or(first, |(line, _)| line))
    }
}
