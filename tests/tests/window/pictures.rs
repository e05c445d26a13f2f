//! Plays the manual’s walkthroughs and saves their pictures. `scripts/pictures` runs these.

use divemaster_tests::key::{ALT, CTRL, ENTER};
use divemaster_tests::{Window, json};

use super::first_dive::point_at;
use super::players::gm::Gm;

fn picture(window: &Window, name: &str) {
    window.screenshot(&format!("manual/{name}"));
}

#[test]
#[ignore = "makes the manual’s pictures"]
fn the_first_screen() {
    picture(&Window::default(), "welcome");
}

#[test]
#[ignore = "makes the manual’s pictures"]
fn a_first_dive() {
    let mut gm = Gm::default();
    gm.window.press(&["q"]);
}
