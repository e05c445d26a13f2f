//! Keeps the interface's TypeScript types the same as the Rust ones.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use ts_rs::{Config, TS, TypeVisitor};

use crate::printing::{Preview, Printed, Printout};
use crate::{Command, Query, Reply, View};

struct Declarations {
    config: Config,
    seen: HashSet<TypeId>,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.seen.insert(TypeId::of::<T>()) {
            return;
        }
        if T::output_path().is_some() {
            let (name, declaration) = (T::ident(&self.config), T::decl(&self.config));
            let other = self.by_name.insert(name.clone(), declaration.clone());
            assert!(
                other.is_none_or(|other| other == declaration),
                "two types are called {name}: give one a #[ts(rename)]"
            );
        }
        T::visit_dependencies(self);
        T::visit_generics(self);
    }
}

#[test]
fn the_typescript_bindings_are_current() {
    let config = Config::new().with_large_int("number");
    let mut all = Declarations { config, seen: HashSet::new(), by_name: BTreeMap::new() };
    all.visit::<(Command, Reply, Query, View, Printout, Printed)>();
    all.visit::<Preview>();
    all.visit::<crate::speedrun::export::RunFormat>();
    all.visit::<crate::players::PlayersView>();
    all.visit::<crate::backups::Backups>();
    all.visit::<(crate::forecast::Matchup, crate::forecast::Forecast, crate::rules::core::dice::Odds)>();
    let declarations: String =
        all.by_name.values().map(|declaration| format!("\nexport {declaration}\n")).collect();
    let wanted = format!(
        "// Generated from the Rust types by scripts/bindings. Do not edit.\n{declarations}"
    );

    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../ui/src/lib/bindings.ts");
    if std::env::var_os("WRITE_BINDINGS").is_some() {
        std::fs::write(&path, &wanted).unwrap();
    }
    let found = std::fs::read_to_string(path).unwrap_or_default().replace("\r\n", "\n");
    assert!(found == wanted, "ui/src/lib/bindings.ts is out of date: run scripts/bindings");
}

#[test]
fn every_command_that_the_interface_can_send_is_routed_to_its_area() {
    let bindings = include_str!("../../../../ui/src/lib/bindings.ts");
    let names = bindings.split(r#""command": ""#).skip(1).filter_map(|rest| rest.split('"').next());
    let names: Vec<&str> = names.collect();
    assert!(names.contains(&"undo") && names.contains(&"map.enter"));
    for name in names {
        let fields = serde_json::json!({"command": name});
        let refusal =
            Command::read(fields.as_object().unwrap()).err().map(|error| error.to_string());
        assert!(!refusal.unwrap_or_default().contains(name), "{name} is missing from `areas!`");
    }
}
