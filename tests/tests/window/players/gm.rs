//! A GM at the real window, who can open the players' screen and share it on loopback.

use divemaster_tests::key::ALT;
use divemaster_tests::{Cli, Value, Window, free_port, json};
use fantoccini::wd::WindowHandle;

pub struct Gm {
    pub window: Window,
    main: WindowHandle,
    players: Option<WindowHandle>,
}

/// Calls one of the shell's commands as the page would, and gives what came back.
pub fn invoke(window: &Window, command: &str, arguments: Value) -> Value {
    let script = "const [command, fields, done] = arguments;
        __TAURI_INTERNALS__.invoke(command, fields).then((ok) => done({ ok }), (no) => done({ refused: String(no) }))";
    window.wait(window.client.execute_async(script, vec![json!(command), arguments])).unwrap()
}

impl Default for Gm {
    fn default() -> Self {
        let cli = Cli::default();
        cli.text(&["campaign", "new", "Ninth Chapter", "--seed", "3"]);
        let window = Window::on(cli);
        let main = window.wait(window.client.window()).unwrap();
        Self { window, main, players: None }
    }
}

impl Gm {
    pub fn at_the_laptop(&self) -> &Window {
        self.turn_to(&self.main)
    }

    pub fn at_the_tv(&self) -> &Window {
        self.turn_to(self.players.as_ref().unwrap())
    }

    fn turn_to(&self, handle: &WindowHandle) -> &Window {
        self.window.wait(self.window.client.switch_to_window(handle.clone())).unwrap();
        &self.window
    }

    pub fn open_players_window(&mut self) {
        let window = self.at_the_laptop();
        window.press(&[ALT, "v"]);
        window.click("Open the players’ screen");
        self.players = Some(window.until("a second window", || {
            window.wait(window.client.windows()).ok()?.into_iter().find(|it| *it != self.main)
        }));
    }

    /// Leaves the dialog open.
    pub fn try_to_share(&self, port: u16) {
        let window = self.at_the_laptop();
        if window.text("dialog").is_empty() {
            window.press(&[ALT, "v", "s"]);
        }
        window.click("This computer only");
        window.fill("Port", &port.to_string());
        window.click("Start sharing");
    }

    /// Gives the port and the address, and leaves the dialog open.
    pub fn share(&self) -> (u16, String) {
        let port = free_port();
        self.try_to_share(port);
        (port, self.address())
    }

    pub fn address(&self) -> String {
        self.window.wait_for("[data-address]");
        self.window.text("[data-address]").trim().into()
    }

    /// Takes the first option of any choice, and gives the outcome.
    #[track_caller]
    pub fn send(&self, mut command: Value) -> Value {
        let window = self.at_the_laptop();
        let mut sent = invoke(window, "send", json!({ "request": command, "queries": [] }));
        if let Some(needs) = sent["ok"]["reply"].get("needs") {
            command["answers"][needs["key"].as_str().unwrap()] =
                needs["options"][0]["value"].clone();
            return self.send(command);
        }
        assert!(sent["ok"]["reply"]["ok"].is_object(), "{command}: {sent}");
        window.script("dispatchEvent(new Event('outside-change'))", &[]);
        sent["ok"]["reply"]["ok"].take()
    }

    pub fn ask(&self, query: Value) -> Value {
        invoke(self.at_the_laptop(), "ask", json!({ "queries": [{ "query": query }] }))["ok"][0]["Ok"]["changed"]["view"]
            .take()
    }

    /// A plain picture of one color. Gives its key.
    pub fn add_picture(&self, color: [u8; 3]) -> Value {
        let file = self.window.cli.path("picture.png");
        image::RgbImage::from_pixel(96, 64, image::Rgb(color)).save(&file).unwrap();
        self.send(json!({"command": "picture.add", "file": file}))["picture"]["key"].take()
    }
}
