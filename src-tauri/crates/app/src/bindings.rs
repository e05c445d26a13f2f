//! Checks the commands that the interface's generated types offer.

use crate::Command;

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
