//! Chromium, as a player's phone or TV. It can reach nothing but loopback.

use std::ops::Deref;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::page::Page;
use crate::{assert_says, free_port, http};

pub struct Browser {
    page: Page,
    port: u16,
    driver: Child,
    _profile: TempDir,
}

impl Browser {
    pub fn phone(url: &str) -> Self {
        Self::at(url, 390, 780)
    }

    pub fn tv(url: &str) -> Self {
        Self::at(url, 1280, 720)
    }

    fn at(url: &str, width: u32, height: u32) -> Self {
        let (port, profile) = (free_port(), TempDir::new().unwrap());
        let mut command = Command::new("chromedriver");
        command.arg(format!("--port={port}")).stdout(Stdio::null()).stderr(Stdio::null());
        let driver = command.spawn().expect("chromedriver is missing: run scripts/test");
        let options = json!({"args": [
            "--headless",
            // Its sandbox does not start as root, or in most containers.
            "--no-sandbox",
            "--disable-dev-shm-usage",
            "--disable-gpu",
            "--no-proxy-server",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            format!("--user-data-dir={}", profile.path().display()),
        ]});
        let page = Page::open(port, json!({ "goog:chromeOptions": options }));
        let browser = Self { page, port, driver, _profile: profile };
        browser.resize(width, height);
        browser.wait(browser.client.goto(url)).unwrap();
        browser
    }

    pub fn resize(&self, width: u32, height: u32) {
        let size = json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < height});
        self.devtools("Emulation.setDeviceMetricsOverride", size);
    }

    pub fn reduce_motion(&self) {
        let features = json!([{"name": "prefers-reduced-motion", "value": "reduce"}]);
        self.devtools("Emulation.setEmulatedMedia", json!({ "features": features }));
    }

    pub fn lose_wifi(&self, offline: bool) {
        self.devtools("Network.enable", json!({}));
        let conditions = json!({"offline": offline, "latency": 0, "downloadThroughput": -1, "uploadThroughput": -1});
        self.devtools("Network.emulateNetworkConditions", conditions);
    }

    fn devtools(&self, name: &str, parameters: Value) {
        let session = self.wait(self.client.session_id()).unwrap().unwrap();
        let path = format!("/session/{session}/goog/cdp/execute");
        let body = json!({"cmd": name, "params": parameters}).to_string();
        let mut stream = http::open(self.port, &http::request("POST", self.port, &path, &body));
        assert_says(&http::read_until(&mut stream, Some("}")), "200 OK");
    }
}

impl Deref for Browser {
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.page
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.wait(self.client.clone().close());
        let _ = self.driver.kill().and_then(|()| self.driver.wait());
    }
}
