//! A first-time GM goes from an empty app to a fight, with hints and explanations on the way.

use divemaster_tests::key::{ALT, CTRL, ENTER, ESCAPE, SHIFT, TAB};
use divemaster_tests::{Window, json};
use fantoccini::Locator;
use fantoccini::actions::{InputSource, MouseActions, PointerAction};

const TIP: &str = "[role=tooltip]";
const CONTROLS: &str = "return [...document.querySelectorAll('main button:not([data-hint] *)')]
    .map((button) => button.getBoundingClientRect()).map(({ x, y }) => [x, y])";

pub fn point_at(window: &Window, selector: &str) {
    let element = window.wait(window.client.find(Locator::Css(selector))).unwrap();
    let to = PointerAction::MoveToElement { element, duration: None, x: 0.0, y: 0.0 };
    window.wait(window.client.perform_actions(MouseActions::new("mouse".into()).then(to))).unwrap();
}

#[test]
fn from_an_empty_app_to_a_fight_with_hints_that_go_for_good() {
    let window = Window::default();
    window.resize(1280, 650);
    window.select("Players", "For 3 players");
    window.press(&[CTRL, ENTER]);
    window.shows("main", "3 marines, with");
    window.wait_for("[data-hint=ready]");

    window.press(&[" "]);
    window.wait_for("[data-hint=aboard]");
    window.shows(".actions .primary", "Come aboard");
    point_at(&window, "[data-gauge=oxygen] .caption");
    window.shows(TIP, "Air for the suits");
    window.press(&[ESCAPE]);
    window.lacks(TIP, "Air");
    window.script("document.querySelector('[data-term=faith]').focus()", &[]);
    window.press(&[SHIFT, TAB]);
    window.shows(TIP, "Doctrine (DOC)");
    window.press(&[ESCAPE]);

    let horde = json!({"command": "fight.start", "foe": {"kind": "horde"}, "appearance": "ready"});
    window.cli.exec(&[horde]);
    window.wait_for("[data-hint=fight]");
    window.assert_fits();
    window.shows("[role=log]", "horde");
    let pointed = "const text = [...document.querySelectorAll('[role=log] *')].flatMap((it) => [...it.childNodes])
            .findLast((node) => node.nodeType === Node.TEXT_NODE && node.data.includes('horde'));
        const word = new Range();
        word.setStart(text, text.data.indexOf('horde'));
        word.setEnd(text, word.startOffset + 4);
        const { x, y } = word.getClientRects()[0];
        text.parentElement.dispatchEvent(new PointerEvent('pointermove', { bubbles: true, clientX: x + 8, clientY: y + 8 }))";
    window.script(pointed, &[]);
    window.shows(TIP, "1 damage kills one bug");

    // The map has folded the list of screens, but not the menu that opens from it.
    window.press(&[ALT, "v"]);
    let width = "return document.querySelector('nav dialog button span').offsetWidth";
    window
        .until("the menu’s words", || (window.script(width, &[]).as_u64()? > 100).then_some(()));
    window.press(&[ESCAPE]);
    window.press(&["?", "w"]);
    window.shows("[aria-label=Words]", "1 damage kills one bug");
    window.press(&[ESCAPE]);

    window.until("the forecast", || (!window.text(".forecast").contains('…')).then_some(()));
    let before = window.script(CONTROLS, &[]);
    window.click("Got it");
    window.lacks("main", "No more hints");
    assert_eq!(window.script(CONTROLS, &[]), before);

    // Off, and then on again with none of them read.
    window.press(&["?", "h", "h", ESCAPE]);
    window.click("No more hints");
    window.lacks("main", "Got it");
    let frame = window.cli.exec(&[json!({"query": "frame"})]);
    assert!(frame[0].to_string().contains(r#""hints":false"#), "{}", frame[0]);
}
