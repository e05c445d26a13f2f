//! In the real window, a GM previews what can be printed, picks a paper size and prints the kit.

use divemaster_tests::pdf::Pdf;
use divemaster_tests::{Cli, Page, Window, assert_says, json, key};

const PREVIEW: &str = "[aria-label=Preview]";

/// Waits until the first page shows some ink, and gives the width of each in points.
fn previewed(window: &Page) -> Vec<u64> {
    let widths =
        "const pages = [...document.querySelectorAll(arguments[0] + '[aria-busy=false] canvas')];
        const dots = pages[0]?.getContext('2d').getImageData(0, 0, pages[0].width, 150).data ?? [];
        const inked = dots.some((red, at) => at % 4 === 0 && red < 99 && dots[at + 3] === 255);
        return inked ? pages.map((page) => Math.round(parseFloat(page.style.aspectRatio))) : []";
    window.until("the preview", || {
        let widths: Vec<u64> =
            serde_json::from_value(window.script(widths, &[json!(PREVIEW)])).ok()?;
        (!widths.is_empty()).then_some(widths)
    })
}

#[test]
fn the_kit_is_saved_as_it_was_previewed_and_the_paper_is_remembered() {
    let mut window = Window::sample();
    window.press(&[key::ALT, "p"]);
    window.shows(PREVIEW, "Table kit");
    assert_eq!(previewed(&window)[0], 595);
    window.assert_fits();
    window.screenshot("print-kit");

    window.click("Letter");
    let widths = previewed(&window);
    assert_eq!(widths[0], 612);
    window.press(&["s"]);
    let file = window.cli.path("kit.pdf");
    window.choose_file(&file);
    window.shows("body", "Saved");
    let pdf = Pdf::open(&file);
    assert_eq!(widths, pdf.pages.iter().map(|page| page.width.round() as u64).collect::<Vec<_>>());
    for (name, page) in pdf.bookmarks() {
        window.shows(PREVIEW, &format!("{page} · {name}"));
    }

    window.restart();
    window.go("Print");
    window.shows("[aria-label='Paper size'] [aria-pressed=true]", "Letter");
    window.click_in("main", "Maps");
    window.shows(PREVIEW, "1 · GM’s map: The Widow of Karst");
    previewed(&window);
    window.screenshot("print-map");
    window.select("Which", "The Widow of Karst, players’ copy");
    window.shows(PREVIEW, "1 · Players’ map: The Widow of Karst");

    window.click("Character sheets");
    let name = window.cli.json(&["character", "list"])[1]["name"].as_str().unwrap().to_owned();
    window.select("Which", &name);
    assert_eq!(previewed(&window), [612]);
    window.screenshot("print-sheet");
    window.click("Open to print");
    let pdf = Pdf::open(&window.opened());
    assert_eq!(pdf.pages.len(), 1);
    assert_says(&pdf.text(), &name);
}

#[test]
fn a_new_campaign_is_told_what_is_missing_and_can_print_the_screen() {
    let cli = Cli::default();
    cli.text(&["campaign", "new", "Empty"]);
    let window = Window::on(cli);
    window.go("Print");
    window.shows(PREVIEW, "There is no dive yet.");
    window.screenshot("print-empty");

    window.click("GM screen");
    assert_eq!(previewed(&window), [842, 842]);
    window.assert_fits();
    window.screenshot("print-screen");

    for (printout, pages) in [("Blank sheets", 4), ("Ready-made marines", 4), ("Memorial", 1)] {
        window.click(printout);
        window.shows("[aria-label=Preview] h2", printout);
        assert_eq!(previewed(&window), vec![595; pages]);
    }

    window.click("Character sheets");
    window.shows(PREVIEW, "there are no marines");
    window.click("Go to Roster");
    window.shows("main h1", "Roster");
}

#[test]
fn chromium_on_windows_paints_the_preview_too() {
    Window::sample().in_chromium(|browser| {
        browser.resize(1280, 650);
        browser.wait_for("main");
        browser.go("Print");
        assert_eq!(previewed(browser)[0], 595);
        browser.click_in("main", "GM screen");
        browser.shows(PREVIEW, "2 pages");
        assert_eq!(previewed(browser), [842, 842]);
        browser.screenshot("print-chromium");
    });
}
