//! A page under a WebDriver, in the real window or in a real browser.
//!
//! Controls are found as a GM finds them: by their words, in the topmost dialog if one is open.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use fantoccini::actions::{InputSource, KeyAction, KeyActions};
use fantoccini::elements::Element;
use fantoccini::{Client, ClientBuilder, Locator};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use crate::built;

/// WebDriver's characters for keys. In [`Page::press`], a modifier holds for the next key.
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

pub struct Page {
    pub client: Client,
    runtime: Runtime,
}

impl Page {
    /// The driver on that port may still be starting.
    pub(crate) fn open(port: u16, capabilities: Value) -> Self {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(capabilities.as_object().unwrap().clone());
        let began = Instant::now();
        loop {
            match runtime.block_on(builder.connect(&format!("http://127.0.0.1:{port}"))) {
                Ok(client) => return Self { client, runtime },
                Err(error) if began.elapsed() > PATIENCE => {
                    panic!("the page did not open: {error}")
                }
                Err(_) => std::thread::sleep(Duration::from_millis(50)),
            }
        }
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

    /// Waits until every command and query has been answered, or a question is open.
    pub fn wait_until_idle(&self) {
        self.until("the window to be idle", || {
            (self.script("return !document.body.ariaBusy", &[]) == true).then_some(())
        });
    }

    /// What axe-core finds seriously wrong, and what must be scrolled sideways.
    pub fn faults(&self) -> Vec<Value> {
        if self.script("return !window.axe", &[]) == true {
            let axe =
                concat!(env!("CARGO_MANIFEST_DIR"), "/../ui/node_modules/axe-core/axe.min.js");
            self.script(&std::fs::read_to_string(axe).unwrap(), &[]);
        }
        let run = "axe.run({ resultTypes: ['violations'], preload: false }).then(({ violations }) => arguments[0](violations
            .filter(({ impact }) => impact === 'serious' || impact === 'critical')
            .flatMap(({ id, nodes }) => nodes.map(({ html, any }) => `${id}: ${html.slice(0, 160)} ${any[0]?.message ?? ''}`))))";
        let findings = self.wait(self.client.execute_async(run, Vec::new())).unwrap();
        let lists = [findings, self.script("return tooWide()", &[])];
        lists.iter().flat_map(|list| list.as_array().unwrap()).cloned().collect()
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
        let path = built().with_file_name("screenshots").join(format!("{name}.png"));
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
