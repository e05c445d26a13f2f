//! Effects as a GM fills them in. `templates/packs/effects.toml` gives their fields and limits.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use super::purpose::Purpose;
use crate::Refusal;
use crate::content::effect::Effect;
use crate::content::pack::Pack;
use crate::core::dice::Dice;
use crate::core::text;

#[derive(Deserialize)]
struct Catalog {
    forms: Vec<EffectForm>,
}

static CATALOG: LazyLock<Result<Catalog, Refusal>> = LazyLock::new(|| {
    let source = include_str!("../../../../../templates/packs/effects.toml");
    let mut catalog: Catalog =
        toml::from_str(source).map_err(|error| refusal!("effects.toml: {error}"))?;
    for form in catalog.forms.iter_mut().filter(|form| form.id.is_empty()) {
        form.id.clone_from(&form.kind);
    }
    Ok(catalog)
});

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct EffectForm {
    #[serde(default)]
    pub id: String,
    #[serde(skip_serializing)]
    #[ts(skip)]
    kind: String,
    pub label: String,

    #[serde(default)]
    pub fields: Vec<EffectField>,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct EffectField {
    #[serde(default)]
    pub path: String,
    pub label: String,
    pub input: EffectInput,
    /// What a new form holds. A field with none may be left empty.
    pub start: Option<String>,
    /// It is shown only while the field with this path holds this.
    pub only: Option<[String; 2]>,
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum EffectInput {
    Number([i32; 2]),
    /// The least and the most that they may roll.
    Dice([i32; 2]),
    Choice(Vec<String>),
    Text,
    /// Ticked if it holds anything.
    Flag,
    Range,
    Table,
    Monster,
}

/// A form as typed, by the fields' paths. A built-in effect that has no form goes by its JSON.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct FilledEffect {
    pub form: String,
    #[serde(default)]
    pub values: BTreeMap<String, String>,
}

fn all() -> &'static [EffectForm] {
    CATALOG.as_ref().map_or(&[], |catalog| &catalog.forms)
}

pub(super) fn offered(purpose: Purpose) -> impl Iterator<Item = &'static EffectForm> {
    all()
        .iter()
        .filter(move |form| form.build(&BTreeMap::new()).is_ok_and(|effect| purpose.uses(&effect)))
}

/// An effect's name, and what it holds.
pub(super) fn parts(effect: &Effect) -> (String, Value) {
    match json!(effect) {
        Value::Object(one) => one.into_iter().next().unwrap_or_default(),
        name => (name.as_str().unwrap_or_default().to_owned(), Value::Null),
    }
}

/// An effect as it would be typed into the form with this id.
pub(super) fn values(form: &str, effect: &Effect) -> BTreeMap<String, String> {
    let form = all().iter().find(|each| each.id == form);
    form.map(|form| form.values(&parts(effect).1)).unwrap_or_default()
}

fn is_built_in(effect: &Effect) -> bool {
    let tables = Pack::built_in().into_iter().flat_map(|pack| &pack.tables);
    tables.flat_map(|table| &table.rows).any(|row| row.effects.contains(effect))
}

/// Refuses an effect that no form could have made, unless a built-in row has it.
pub(super) fn check(effect: &Effect) -> Result<(), Refusal> {
    let (kind, inside) = parts(effect);
    let mut fault = refusal!("“{kind}” can only be used as the built-in tables use it.");
    for form in all().iter().filter(|form| form.kind == kind) {
        match form.build(&form.values(&inside)) {
            Ok(built) if built == *effect => return Ok(()),
            Ok(_) => {}
            Err(refusal) => fault = refusal,
        }
    }
    if is_built_in(effect) { Ok(()) } else { Err(fault) }
}

impl FilledEffect {
    /// The effect in the form that a table offers for it, and its label.
    pub(super) fn of(effect: &Effect, purpose: Purpose) -> (Self, String) {
        let (kind, inside) = parts(effect);
        let mut filled = all().iter().filter(|form| form.kind == kind).filter_map(|form| {
            let values = form.values(&inside);
            let fits = form.build(&values).as_ref() == Ok(effect);
            fits.then_some((form, values))
        });
        let as_json = Self { form: json!(effect).to_string(), values: BTreeMap::new() };
        // Any table can roll on one of these, so they may hold whatever that table uses.
        let is_used = purpose.uses(effect) || matches!(purpose, Purpose::Own | Purpose::Other);
        let idle = if is_used { "" } else { " (does nothing in this table)" };
        match filled.next() {
            Some((form, values)) if purpose.uses(effect) => {
                (Self { form: form.id.clone(), values }, form.label.clone())
            }
            Some((form, _)) => (as_json, format!("{}{idle}", form.label)),
            None => (as_json, format!("The game’s own rule: {}{idle}", kind.replace('_', " "))),
        }
    }

    pub(super) fn build(&self) -> Result<Effect, Refusal> {
        match all().iter().find(|form| form.id == self.form) {
            Some(form) => form.build(&self.values),
            None => serde_json::from_str(&self.form)
                .map_err(|_| refusal!("There is no effect called “{}”.", self.form)),
        }
    }
}

impl EffectForm {
    fn values(&self, inside: &Value) -> BTreeMap<String, String> {
        let each = self.fields.iter().map(|field| {
            let typed = match field.steps().fold(inside, |value, step| &value[step]) {
                Value::String(words) => words.clone(),
                Value::Null | Value::Bool(false) => String::new(),
                other => other.to_string(),
            };
            (field.path.clone(), typed)
        });
        each.collect()
    }

    fn build(&self, values: &BTreeMap<String, String>) -> Result<Effect, Refusal> {
        if let Some(path) = values.keys().find(|&path| self.fields.iter().all(|f| f.path != *path))
        {
            refuse!("{} has no field “{path}”.", self.label);
        }
        let mut inside = Value::Null;
        for field in &self.fields {
            let typed = values.get(&field.path).or(field.start.as_ref()).map_or("", |t| t.trim());
            let value = field.read(typed).map_err(|fault| refusal!("{}: {fault}", self.label))?;
            if !value.is_null() {
                *field.steps().fold(&mut inside, |value, step| &mut value[step]) = value;
            }
        }
        let whole =
            if self.fields.is_empty() { json!(self.kind) } else { json!({&self.kind: inside}) };
        serde_json::from_value(whole).map_err(|_| {
            let paired = self.fields.iter().filter(|f| f.path.contains('.') && f.start.is_none());
            let paired = text::list(paired.map(|field| field.label.to_lowercase()));
            refusal!("{}: fill in {paired}, or neither.", self.label)
        })
    }
}

impl EffectField {
    fn steps(&self) -> impl Iterator<Item = &str> {
        self.path.split('.').filter(|step| !step.is_empty())
    }

    fn read(&self, typed: &str) -> Result<Value, Refusal> {
        let label = format!("“{}”", self.label);
        let number = |typed: &str, range| match typed.replace('−', "-").parse() {
            Ok(number) => text::within(&label, number, range),
            Err(_) => refuse!("{label} must be a whole number, not “{typed}”."),
        };
        let word = typed.to_lowercase();
        Ok(match &self.input {
            EffectInput::Flag => json!(!["", "false", "no"].contains(&word.as_str())),
            _ if typed.is_empty() && self.start.is_none() => Value::Null,
            _ if typed.is_empty() => refuse!("{label} cannot be empty."),
            EffectInput::Number([least, most]) => json!(number(typed, *least..=*most)?),
            EffectInput::Dice([least, most]) => {
                let dice = typed.parse::<Dice>();
                let dice = dice.map_err(|_| refusal!("{label} must be like 8, 2d6 or 1d4+2."))?;
                if dice.count as i32 + dice.plus < *least || dice.highest() > *most {
                    refuse!("{label} must stay from {least} to {most}, and {dice} does not.");
                }
                json!(dice)
            }
            EffectInput::Choice(options) if options.contains(&word) => json!(word),
            EffectInput::Choice(options) => refuse!("{label} is one of {}.", text::list(options)),
            EffectInput::Range if word == "melee" || word == "grapple" => json!(word),
            EffectInput::Range => {
                let feet = word.trim_end_matches(|c: char| c.is_alphabetic() || " .'’".contains(c));
                let wrong = |_| refusal!("{label} is melee, grapple, or 1 to 9999 feet.");
                json!(number(feet, 1..=9999).map_err(wrong)?)
            }
            EffectInput::Text | EffectInput::Table | EffectInput::Monster => {
                json!(text::line(&label, typed)?)
            }
        })
    }
}
