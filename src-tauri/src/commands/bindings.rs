//! Keeps the interface's TypeScript types the same as the Rust ones.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use ts_rs::{Config, TS, TypeVisitor};

use super::*;
use crate::events::ShellEvent;

macro_rules! commands {
    ($($module:ident::$name:ident($($argument:ident: $kind:ty),*) -> $result:ty;)*) => {
        fn signatures(types: &mut Declarations) -> String {
            [$(signature(
                stringify!($name),
                &[$(format!("{}: {}", stringify!($argument), types.declare::<$kind>())),*],
                &types.declare::<$result>(),
            )),*]
            .concat()
        }
    };
}
include!("list.rs");

fn signature(name: &str, arguments: &[String], result: &str) -> String {
    match arguments {
        [] => format!("  {name}: () => {result},\n"),
        _ => format!("  {name}: (args: {{ {} }}) => {result},\n", arguments.join(", ")),
    }
}

struct Declarations {
    config: Config,
    seen: HashSet<TypeId>,
    by_name: BTreeMap<String, String>,
}

impl Declarations {
    /// Adds a type and all that it uses, and gives its name.
    fn declare<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        T::name(&self.config)
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.seen.insert(TypeId::of::<T>()) {
            return;
        }
        if T::output_path().is_some() {
            let name = T::ident(&self.config);
            let declaration = T::decl(&self.config);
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
    let mut types = Declarations { config, seen: HashSet::new(), by_name: BTreeMap::new() };
    types.declare::<ShellEvent>();
    let commands = signatures(&mut types);
    let declarations: String =
        types.by_name.values().map(|declaration| format!("\nexport {declaration}\n")).collect();
    let wanted = format!(
        "// Generated from the Rust types by scripts/bindings. Do not edit.\n\n\
        export type ShellCommands = {{\n{commands}}};\n{declarations}"
    );

    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../ui/src/lib/bindings.ts");
    let is_current =
        || std::fs::read_to_string(&path).unwrap_or_default().replace("\r\n", "\n") == wanted;
    // Writing the same text again would have the interface built again.
    if std::env::var_os("WRITE_BINDINGS").is_some() && !is_current() {
        std::fs::write(&path, &wanted).unwrap();
    }
    assert!(is_current(), "ui/src/lib/bindings.ts is out of date: run scripts/bindings");
}
