//! An empty window, which the benchmarks compare Divemaster's launch and memory with.

fn main() -> tauri::Result<()> {
    tauri::Builder::default().run(tauri::generate_context!("examples/empty/tauri.conf.json"))
}
