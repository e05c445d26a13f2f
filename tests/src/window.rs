//! The real window, driven through WebKitWebDriver on a display of its own.
//!
//! Controls are found as a GM finds them: by their words, in the topmost dialog if one is open.

use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use fantoccini::actions::{InputSource, KeyAction, KeyActions};
use fantoccini::elements::Element;
use fantoccini::{Client, ClientBuilder, Locator};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tokio::runtime::Runtime;
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask};
use x11rb::rust_connection::RustConnection;

use crate::{Cli, TARGET, program};

/// WebDriver's characters for keys. In [`Window::press`], a modifier holds for the next key.
pub mod key {
    pub const TAB: &str = "\u{e004}";
    pub const ENTER: &str = "\u{e007}";
    pub const SHIFT: &str = "\u{e008}";
    pub const CTRL: &str = "\u{e009}";
    pub const ALT: &str = "\u{e00a}";
    pub const ESCAPE: &str = "\u{e00c}";
    pub const RIGHT: &str = "\u{e014}";
    pub const DOWN: &str = "\u{e015}";
    pub const UP: &str = "\u{e013}";
}

const PATIENCE: Duration = Duration::from_secs(40);
const HELPERS: &str = include_str!("window.js");
/// A session bus that starts none of the desktop's services.
const BUS: &str = r#"<busconfig><type>session</type><listen>unix:tmpdir=/tmp</listen><policy context="default">
    <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"#;
/// Windows take turns, so that a small machine is not swamped.
static TURN: Mutex<()> = Mutex::new(());

pub struct Window {
    /// Works on the same data folder as the window.
    pub cli: Cli,
    pub client: Client,
    runtime: Runtime,
    port: u16,
    desktop: Desktop,
    _turn: MutexGuard<'static, ()>,
}

/// The X server, the session bus and the driver.
struct Desktop {
    environment: Vec<(&'static str, String)>,
    processes: Vec<Child>,
}

impl Desktop {
    fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.envs(self.environment.clone()).env_remove("WAYLAND_DISPLAY").stderr(Stdio::null());
        command
    }

    fn start(&mut self, program: &str, arguments: &[&str]) {
        let child =
            self.command(program).args(arguments).stdout(Stdio::piped()).process_group(0).spawn();
        self.processes
            .push(child.unwrap_or_else(|error| panic!("{program}: {error}. Run scripts/test.")));
    }

    /// The address that the latest process announces.
    fn announced(&mut self) -> String {
        let output = self.processes.last_mut().unwrap().stdout.as_mut().unwrap();
        BufReader::new(output).lines().next().unwrap().unwrap()
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        for process in self.processes.iter_mut().rev() {
            let _ =
                Command::new("bash").args(["-c", &format!("kill -- -{}", process.id())]).status();
            let _ = process.wait();
        }
    }
}

impl Default for Window {
    fn default() -> Self {
        Self::on(Cli::default())
    }
}

impl Window {
    /// Opens on the sample campaign.
    pub fn sample() -> Self {
        let cli = Cli::default();
        cli.text(&["demo"]);
        Self::on(cli)
    }

    /// Opens at 1366×768 on a data folder that the CLI may have prepared.
    pub fn on(cli: Cli) -> Self {
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        // Stands in for the system's PDF viewer, and notes what it was given.
        let viewer = cli.path("xdg-open");
        std::fs::write(&viewer, "#!/bin/sh\nprintf %s \"$1\" > \"$(dirname \"$0\")/opened\"\n")
            .unwrap();
        std::fs::set_permissions(&viewer, PermissionsExt::from_mode(0o755)).unwrap();
        let home = cli.folder.path().display().to_string();
        let environment = vec![
            ("DIVEMASTER_DATA_DIR", format!("{home}/data")),
            ("PATH", format!("{home}:{}", std::env::var("PATH").unwrap())),
            ("HOME", home),
            ("TAURI_WEBVIEW_AUTOMATION", "true".into()),
            ("NO_AT_BRIDGE", "1".into()),
        ];
        let mut desktop = Desktop { environment, processes: Vec::new() };
        desktop.start(
            "Xvfb",
            &["-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"],
        );
        let display = format!(":{}", desktop.announced());
        desktop.environment.push(("DISPLAY", display));
        std::fs::write(cli.path("bus.conf"), BUS).unwrap();
        desktop.start(
            "dbus-daemon",
            &[
                "--config-file",
                cli.path("bus.conf").to_str().unwrap(),
                "--nofork",
                "--print-address",
            ],
        );
        let bus = desktop.announced();
        desktop.environment.push(("DBUS_SESSION_BUS_ADDRESS", bus));
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        desktop.start("WebKitWebDriver", &["--host=127.0.0.1", &format!("--port={port}")]);

        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let window =
            Self { cli, client: launch(&runtime, port), runtime, port, desktop, _turn: turn };
        window.wait_for("main");
        window
    }

    /// Quits the app and starts it again.
    pub fn restart(&mut self) {
        self.restart_after(|| ());
    }

    pub fn restart_after(&mut self, meanwhile: impl FnOnce()) {
        self.wait(self.client.clone().close()).unwrap();
        meanwhile();
        self.client = launch(&self.runtime, self.port);
        self.wait_for("main");
    }

    /// For anything that needs `client` itself.
    #[track_caller]
    pub fn wait<T>(&self, future: impl Future<Output = T>) -> T {
        let answer = self.runtime.block_on(async { tokio::time::timeout(PATIENCE, future).await });
        answer.expect("the window does not answer")
    }

    /// Runs the body of a function in the page. It may use what `window.js` defines.
    #[track_caller]
    pub fn script(&self, body: &str, arguments: &[Value]) -> Value {
        self.wait(self.client.execute(&format!("{HELPERS}\n{body}"), arguments.to_vec())).unwrap()
    }

    /// Tries until `attempt` gives something. Fails with a screenshot and what the page says.
    #[track_caller]
    pub fn until<T>(&self, wanted: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
        let began = Instant::now();
        while began.elapsed() < PATIENCE {
            match attempt() {
                Some(value) => return value,
                None => std::thread::sleep(Duration::from_millis(40)),
            }
        }
        let picture = self.screenshot("failure");
        panic!(
            "waited in vain for {wanted} ({}). The page says:\n{}",
            picture.display(),
            self.text("body")
        );
    }

    #[track_caller]
    pub fn wait_for(&self, selector: &str) {
        self.until(selector, || self.wait(self.client.find(Locator::Css(selector))).ok());
    }

    /// The words inside the elements that match, with the values of their fields.
    pub fn text(&self, selector: &str) -> String {
        let text = self.script(
            "return [...document.querySelectorAll(arguments[0])].map(words).join('\\n')",
            &[json!(selector)],
        );
        text.as_str().unwrap().into()
    }

    #[track_caller]
    pub fn shows(&self, selector: &str, words: &str) {
        self.until(&format!("“{words}” in {selector}"), || {
            self.text(selector).contains(words).then_some(())
        });
    }

    #[track_caller]
    pub fn lacks(&self, selector: &str, words: &str) {
        self.until(&format!("no “{words}” in {selector}"), || {
            (!self.text(selector).contains(words)).then_some(())
        });
    }

    /// Clicks the control that has these words, or else the first that begins with them.
    #[track_caller]
    pub fn click(&self, words: &str) {
        self.click_in("*", words);
    }

    #[track_caller]
    pub fn click_in(&self, within: &str, words: &str) {
        self.until(&format!("a control “{words}” in {within}"), || {
            self.wait(self.control(within, words, false)?.click()).ok()
        });
        self.wait_until_idle();
    }

    /// Types over what the field with this label holds.
    #[track_caller]
    pub fn fill(&self, label: &str, text: &str) {
        let field =
            self.until(&format!("a field “{label}”"), || self.control("*", label, true));
        self.script("arguments[0].focus(); arguments[0].select()", &[json!(field)]);
        self.wait(field.send_keys(text)).unwrap();
        self.wait_until_idle();
    }

    /// Chooses an option of a list by its words.
    #[track_caller]
    pub fn select(&self, label: &str, option: &str) {
        let choose = "const [list, wanted] = arguments; const option = [...list.options].find((o) => o.text === wanted);
            if (option) { option.selected = true; list.dispatchEvent(new Event('change', { bubbles: true })); } return !!option";
        self.until(&format!("“{option}” in “{label}”"), || {
            (self.script(choose, &[json!(self.control("*", label, true)?), json!(option)]) == true)
                .then_some(())
        });
        self.wait_until_idle();
    }

    /// Presses keys one after another, letting each take effect.
    pub fn press(&self, keys: &[&str]) {
        let mut held = Vec::new();
        for value in keys.concat().chars() {
            held.push(value);
            if ![key::SHIFT, key::CTRL, key::ALT].concat().contains(value) {
                let downs = held.iter().map(|&value| KeyAction::Down { value });
                let ups = held.iter().rev().map(|&value| KeyAction::Up { value });
                let actions =
                    downs.chain(ups).fold(KeyActions::new("keyboard".into()), KeyActions::then);
                self.wait(self.client.perform_actions(actions)).unwrap();
                held.clear();
                self.wait_until_idle();
            }
        }
    }

    /// Goes to a screen by its name in the navigation.
    #[track_caller]
    pub fn go(&self, screen: &str) {
        let place = match screen {
            "Maps" | "Loadout" => "Missions",
            "Roster" | "Between dives" | "Chronicle" => "Squad",
            "Notes" => "Journal",
            "Records" => "Speedrun",
            "Tables" | "Homebrew" | "Rulings" => "Rules",
            place => place,
        };
        self.click_in("nav[aria-label=Screens]", place);
        if place != screen {
            self.wait_until_idle();
            self.click_in(&format!("nav[aria-label='In {place}']"), screen);
        }
    }

    /// Waits until every command and query has been answered, or a question is open.
    pub fn wait_until_idle(&self) {
        self.until("the window to be idle", || {
            (self.script("return !document.body.ariaBusy", &[]) == true).then_some(())
        });
    }

    /// The file that the app last handed to the system's viewer.
    pub fn opened(&self) -> PathBuf {
        let note = self.cli.path("opened");
        let path = self.until("the viewer", || {
            std::fs::read_to_string(&note).ok().filter(|path| !path.is_empty())
        });
        std::fs::remove_file(note).unwrap();
        path.into()
    }

    /// Another program on this window's display, with its data folder.
    pub fn beside(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        self.desktop.command(program)
    }

    /// Real input from the X server, for what WebDriver cannot do: dragging, and the system's dialogs.
    pub fn xdotool(&self, arguments: &[&str]) -> String {
        String::from_utf8(self.beside("xdotool").args(arguments).output().unwrap().stdout).unwrap()
    }

    /// Types a path into the system's open or save dialog.
    pub fn choose_file(&self, path: &std::path::Path) {
        let find = || {
            Some(self.xdotool(&["search", "--onlyvisible", "--name", "(Save|Open) File"]))
                .filter(|id| !id.is_empty())
        };
        let dialog = self.until("the file dialog", find);
        // An open dialog has no field for a path until asked, and drops keys while it makes one.
        self.xdotool(&[
            "windowfocus",
            "--sync",
            dialog.trim(),
            "sleep",
            "0.5",
            "key",
            "ctrl+l",
            "sleep",
            "1",
        ]);
        self.xdotool(&[
            "windowfocus",
            "--sync",
            dialog.trim(),
            "sleep",
            "0.5",
            // The open dialog shows its field at a slash, and drops what is typed meanwhile.
            "key",
            "slash",
            "sleep",
            "1",
            "key",
            "ctrl+a",
            "type",
            path.to_str().unwrap(),
        ]);
        self.until("the file dialog to close", || {
            self.xdotool(&["sleep", "0.5", "key", "Return"]);
            // A second Return that came too soon would press the button that opened the dialog.
            (0..15).map(|_| self.xdotool(&["sleep", "0.2"])).find(|_| find().is_none())
        });
    }

    /// A connection to the display, and the main window's id there.
    pub(crate) fn on_x_server(&self) -> (RustConnection, u32) {
        let id = self.xdotool(&["search", "--onlyvisible", "--name", "^Divemaster$"]);
        let display = self.desktop.environment.iter().find(|(name, _)| *name == "DISPLAY");
        // A tooltip has the same name, and is made later.
        let id = id.lines().map(|id| id.parse().unwrap()).min().unwrap();
        (x11rb::connect(Some(&display.unwrap().1)).unwrap().0, id)
    }

    /// Does what the window's close button does. WebDriver's own closing skips the app's.
    pub fn close(&self) {
        let (server, id) = self.on_x_server();
        let atom =
            |name: &str| server.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let wish = [atom("WM_DELETE_WINDOW"), 0, 0, 0, 0];
        let message = ClientMessageEvent::new(32, id, atom("WM_PROTOCOLS"), wish);
        server.send_event(false, id, EventMask::NO_EVENT, message).unwrap().check().unwrap();
    }

    pub fn resize(&self, width: u32, height: u32) {
        let size = [width.to_string(), height.to_string()];
        self.xdotool(&[
            "search",
            "--onlyvisible",
            "--name",
            "^Divemaster$",
            "windowsize",
            &size[0],
            &size[1],
        ]);
        self.until("the new size", || {
            (self.script("return innerWidth", &[]) == width).then_some(())
        });
        self.wait_until_painted();
    }

    /// Fails if anything must be scrolled sideways.
    #[track_caller]
    pub fn assert_fits(&self) {
        assert_eq!(self.script("return tooWide()", &[]), json!([]));
    }

    pub fn assert_no_key_has_two_jobs(&self) {
        let repeated = "return [...document.querySelectorAll('[aria-keyshortcuts]:not(:disabled)')]
            .map((control) => control.getAttribute('aria-keyshortcuts'))
            .filter((keys, at, all) => all.indexOf(keys) < at)";
        assert_eq!(self.script(repeated, &[]), json!([]));
    }

    /// Screenshots and clicks go by the last frame painted, which may be behind the page.
    pub fn wait_until_painted(&self) {
        let painted = "requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(arguments[0], 100)))";
        self.wait(self.client.execute_async(painted, Vec::new())).unwrap();
    }

    /// Saves `target/screenshots/NAME.png`.
    pub fn screenshot(&self, name: &str) -> PathBuf {
        self.wait_until_painted();
        let path = TARGET.join("screenshots").join(format!("{name}.png"));
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, self.wait(self.client.screenshot()).unwrap()).unwrap();
        path
    }

    fn control(&self, within: &str, words: &str, field: bool) -> Option<Element> {
        let found = self
            .script("return control(...arguments)", &[json!(within), json!(words), json!(field)]);
        let id = found.as_object()?.values().next()?.as_str()?.to_owned();
        Some(Element::from_element_id(self.client.clone(), id.into()))
    }
}

fn launch(runtime: &Runtime, port: u16) -> Client {
    let options =
        json!({"webkitgtk:browserOptions": {"binary": program("divemaster"), "args": []}});
    let mut builder = ClientBuilder::new(HttpConnector::new());
    builder.capabilities(options.as_object().unwrap().clone());
    let began = Instant::now();
    loop {
        match runtime.block_on(builder.connect(&format!("http://127.0.0.1:{port}"))) {
            Ok(client) => return client,
            Err(error) if began.elapsed() > PATIENCE => panic!("the window did not open: {error}"),
            Err(_) => std::thread::sleep(Duration::from_millis(50)),
        }
    }
}
