//! Every screen of the sample campaign, in both themes and at both sizes: it fits, and axe-core
//! finds nothing serious.

use divemaster_tests::key::{CTRL, ESCAPE};
use divemaster_tests::{Cli, Page, Window, json};

/// Notes what is wrong with the page as it stands, and saves a picture of it.
fn inspect(window: &Page, name: &str, faults: &mut Vec<String>) {
    for fault in window.faults() {
        faults.push(format!("{name}: {fault}"));
    }
    window.screenshot(&format!("tour/{name}"));
}

fn tour(window: &Page, cli: &Cli, look: &str) -> Vec<String> {
    let mut faults = Vec::new();
    let labels = |selector: &str| -> Vec<String> {
        window.text(selector).lines().map(|line| line.trim().into()).collect()
    };
    let mut seen = 0;
    for place in labels("nav[aria-label=Screens] .pick") {
        window.go(&place);
        let tabs = labels("main header nav button");
        for screen in if tabs.is_empty() { vec![place] } else { tabs } {
            window.go(&screen);
            let name = screen.to_lowercase().replace('!', "").replace(' ', "-");
            inspect(window, &format!("{look}-{name}"), &mut faults);
            window.assert_no_key_has_two_jobs();
            seen += 1;
        }
    }
    assert_eq!(seen, 18);

    window.go("Dive");
    window.click("Launch");
    inspect(window, &format!("{look}-exploring"), &mut faults);
    cli.exec(&[
        json!({"command": "hulk.encounter", "encounter": {"what": "Hulk deteriorates", "how": "omen"}, "answers": {"encounter/hulk-deteriorates": [4]}}),
        json!({"command": "fight.start", "foe": {"kind": "horde"}, "appearance": "ready", "answers": {"waves": [2], "wave": [4, 4, 3]}}),
        json!({"command": "fight.start", "foe": {"kind": "monster", "monster": "Genecutter", "number": 3}, "answers": {"biohazards": [3]}}),
    ]);
    // The shell tells only its own page of the command line's writes.
    window.script("dispatchEvent(new Event('outside-change'))", &[]);
    window.shows("main", "Genecutter 3");
    window.click_in(".actions .primary", "");
    inspect(window, &format!("{look}-fight"), &mut faults);
    for (keys, name) in [(&["f"][..], "enemy"), (&["m"], "menu"), (&[CTRL, "k"], "find")] {
        window.press(keys);
        window.wait_for("dialog[open]");
        inspect(window, &format!("{look}-{name}"), &mut faults);
        window.press(&[ESCAPE]);
    }
    faults
}

#[test]
fn the_dark_theme_on_a_small_laptop() {
    let window = Window::sample();
    let faults = tour(&window, &window.cli, "dark");
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_smallest_window() {
    let (window, mut faults) = (Window::sample(), Vec::new());
    window.resize(1100, 600);
    for screen in ["Roster", "Records", "Homebrew", "Campaigns", "Missions", "Maps", "Loadout"] {
        window.go(screen);
        inspect(&window, &format!("smallest-{}", screen.to_lowercase()), &mut faults);
        let cut = "return [...document.querySelectorAll('main :is(.clip, input)')]
            .filter((each) => each.scrollWidth > each.clientWidth + 1 && each.clientWidth < 110).map(words)";
        assert_eq!(window.script(cut, &[]), json!([]), "cut to a few letters on {screen}");
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_light_theme_on_a_large_screen() {
    let window = Window::sample();
    window.resize(1920, 1080);
    window.click("Use the light theme");
    let faults = tour(&window, &window.cli, "light");
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
#[ignore = "a fourth tour would take scripts/test past its time"]
fn chromium_on_a_windows_laptop() {
    let window = Window::sample();
    let faults = window.in_chromium(|browser| {
        // A 1080p screen at 150%, less the title bar and the taskbar.
        browser.resize(1280, 650);
        browser.wait_for("main");
        tour(browser, &window.cli, "chromium")
    });
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
