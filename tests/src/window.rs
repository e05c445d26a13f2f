//! The real window, driven through WebKitWebDriver on a display of its own.

use std::io::{BufRead, BufReader};
use std::ops::Deref;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde_json::json;
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask};
use x11rb::rust_connection::RustConnection;

use crate::page::Page;
use crate::{Cli, free_port, program};

/// A session bus that starts none of the desktop's services.
const BUS: &str = r#"<busconfig><type>session</type><listen>unix:tmpdir=/tmp</listen><policy context="default">
    <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"#;
/// Windows take turns, so that a small machine is not swamped.
static TURN: Mutex<()> = Mutex::new(());

pub struct Window {
    /// Works on the same data folder as the window.
    pub cli: Cli,
    page: Page,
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
        let port = free_port();
        desktop.start("WebKitWebDriver", &["--host=127.0.0.1", &format!("--port={port}")]);

        let window = Self { cli, page: launch(port), port, desktop, _turn: turn };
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
        self.page = launch(self.port);
        self.wait_for("main");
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
}

impl Deref for Window {
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.page
    }
}

fn launch(port: u16) -> Page {
    let options = json!({"binary": program("divemaster"), "args": []});
    Page::open(port, json!({ "webkitgtk:browserOptions": options }))
}
