//! Imports point one way, as docs/architecture.md says.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Folders in one place may use those in earlier places, and not each other.
const RULES: &[&[&str]] =
    &[&["core"], &["content"], &["map"], &["bugs", "speedrun", "escape", "import"], &["homebrew"]];
const BUGS: &[&str] =
    &["weapon", "scene", "gear", "marine", "hulk", "fight", "powers", "dive", "view", "forecast"];

type Module = Vec<String>;
/// Each module's code, without comments or unit tests.
type Source = BTreeMap<Module, String>;

fn read(folder: &Path, module: &Module, source: &mut Source) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let mut module = module.clone();
        module.extend((!["mod", "lib", "main"].contains(&name)).then(|| name.to_owned()));
        if name == "tests" {
            continue;
        } else if path.is_dir() {
            read(&path, &module, source);
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            let text = std::fs::read_to_string(path).unwrap();
            let code = text.split("mod tests {").next().unwrap().lines();
            source.insert(module, code.filter(|line| !line.trim().starts_with("//")).collect());
        }
    }
}

fn source_of(name: &str) -> Source {
    let mut source = Source::new();
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("../src-tauri/crates");
    read(&crates.join(name).join("src"), &Module::new(), &mut source);
    source
}

fn word(text: &str) -> &str {
    &text[..text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len())]
}

/// Reads `a::{b, c::d}` from the start of `text`, as paths below `base`.
fn paths(text: &mut &str, mut base: Module, found: &mut Vec<Module>) {
    if text.starts_with('{') {
        while let Some(rest) = text.strip_prefix(['{', ',']) {
            *text = rest.trim_start();
            paths(text, base.clone(), found);
            *text = &text[text.find([',', '}']).unwrap()..];
        }
        *text = &text[1..];
        return;
    }
    let step = word(text);
    match step {
        "crate" => base.clear(),
        "super" => drop(base.pop()),
        "self" | "" => {}
        _ => base.push(step.into()),
    }
    *text = &text[step.len()..];
    match text.strip_prefix("::") {
        Some(rest) => {
            *text = rest;
            paths(text, base, found);
        }
        None => found.push(base),
    }
}

fn paths_after(marks: &[&str], module: &Module, code: &str) -> Vec<Module> {
    let mut found = Vec::new();
    for (at, _) in marks.iter().flat_map(|mark| code.match_indices(mark)) {
        if !code[..at].ends_with("::") {
            paths(&mut code[at..].trim_start_matches("pub use "), module.clone(), &mut found);
        }
    }
    found
}

/// For each folder, which of the things in it use which others.
fn uses(source: &Source) -> BTreeSet<(Module, String, String)> {
    let exports = paths_after(&["pub use "], &Module::new(), &source[&Module::new()]);
    let mut uses = BTreeSet::new();
    for (module, code) in source {
        for path in paths_after(&["crate::", "super::"], module, code) {
            let exported = exports.iter().find(|export| export.last() == path.first());
            let path = exported.unwrap_or(&path);
            let shared = module.iter().zip(path).take_while(|(a, b)| a == b).count();
            if let (Some(from), Some(to)) = (module.get(shared), path.get(shared)) {
                uses.insert((module[..shared].to_vec(), from.clone(), to.clone()));
            }
        }
    }
    uses
}

/// The folders that lead back to themselves.
fn circles(source: &Source) -> Vec<String> {
    let uses = uses(source);
    let folders: BTreeSet<_> =
        source.keys().filter_map(|module| module.split_last()?.1.split_last()).collect();
    let leads_back = |(name, parent): &(&String, &[String])| {
        let (mut seen, mut open) = (BTreeSet::new(), vec![*name]);
        while let Some(next) = open.pop() {
            let onward = uses.iter().filter(|(place, from, _)| place == parent && from == next);
            open.extend(onward.map(|(.., to)| to).filter(|&to| seen.insert(to)));
        }
        seen.contains(name)
    };
    folders.into_iter().filter(leads_back).map(|(name, _)| name.clone()).collect()
}

/// Imports that go against the layers of the rules. A folder that is not listed panics.
fn wrong_ways(source: &Source) -> Vec<String> {
    let wrong = uses(source).into_iter().filter(|(place, from, to)| {
        let layer = |name: &str| match place.join("/").as_str() {
            "" => Some(RULES.iter().position(|layer| layer.contains(&name)).expect(name)),
            "bugs" => Some(BUGS.iter().position(|folder| *folder == name).expect(name)),
            _ => None,
        };
        layer(from).is_some_and(|from| Some(from) <= layer(to))
    });
    wrong.map(|(_, from, to)| format!("{from} uses {to}")).collect()
}

/// A method of `Game` or `Scene` needs no import, so calls are held to the layers too.
fn wrong_calls(source: &Source) -> Vec<String> {
    let names_after = |folder: &str, marks: &[&str]| -> BTreeSet<String> {
        let files =
            source.iter().filter(|(module, _)| module.starts_with(&["bugs".into(), folder.into()]));
        let rests =
            files.flat_map(|(_, code)| marks.iter().flat_map(|mark| code.split(mark).skip(1)));
        rests
            .filter(|rest| rest[word(rest).len()..].starts_with(['(', '<']))
            .map(|rest| word(rest).into())
            .collect()
    };
    let defined: Vec<_> = BUGS.iter().map(|folder| names_after(folder, &["fn "])).collect();
    let mut wrong = Vec::new();
    for (layer, folder) in BUGS.iter().enumerate() {
        for call in names_after(folder, &["self.", "game.", "scene."]) {
            if defined.iter().position(|names| names.contains(&call)) > Some(layer) {
                wrong.push(format!("{folder} calls {call}"));
            }
        }
    }
    wrong
}

#[test]
fn no_folder_leads_back_to_itself() {
    for name in ["rules", "store", "print", "app", "cli"] {
        assert_eq!(circles(&source_of(name)), [""; 0], "in {name}");
    }
}

#[test]
fn the_rules_keep_their_layers() {
    let rules = source_of("rules");
    assert_eq!([wrong_ways(&rules), wrong_calls(&rules)].concat(), [""; 0]);
}

#[test]
fn an_import_or_a_call_that_goes_the_wrong_way_is_found() {
    let with = |module: &str, code: &str| {
        let mut rules = source_of("rules");
        *rules.get_mut(&module.split('/').map(String::from).collect::<Module>()).unwrap() += code;
        rules
    };
    let shared_knows_a_game = with("map/grid", "use crate::{core::text, bugs::scene::Game};");
    assert_eq!(wrong_ways(&shared_knows_a_game), ["map uses bugs"]);
    assert_eq!(circles(&shared_knows_a_game), ["bugs", "map"]);
    assert_eq!(
        wrong_ways(&with("escape/game", "super::super::speedrun::run()")),
        ["escape uses speedrun"]
    );
    assert_eq!(
        wrong_calls(&with("bugs/gear/moving", "self.roll_injury(id)")),
        ["gear calls roll_injury"]
    );
}
