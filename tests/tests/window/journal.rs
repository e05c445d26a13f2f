//! In the real window, a GM runs a game night, keeps notes and finds things.

use divemaster_tests::key::{CTRL, ENTER, ESCAPE, SHIFT};
use divemaster_tests::pdf::Pdf;
use divemaster_tests::{Cli, Window, assert_says, json};

const LOG: &str = "[role=log]";
const ENTRIES: &str = "[aria-label=Entries]";

fn find(window: &Window, typed: &str) {
    window.press(&[CTRL, "k"]);
    window.fill("Find anything", typed);
}

#[test]
fn a_gm_runs_a_night_and_sends_out_its_recap() {
    let cli = Cli::default();
    cli.text(&["campaign", "new", "Ninth Chapter"]);
    let window = Window::on(cli);
    window.shows("main", "No marines yet");
    window.screenshot("home-empty");
    window.press(&["g"]);
    window.fill("Who came", "Ana, Бо");
    window.fill("Date", &format!("3/7/26{ENTER}"));
    window.shows(".problem", "not a clear date");
    window.screenshot("night-start");
    window.fill("Date", &format!("7 March 2026{ENTER}"));
    window.shows(LOG, "Night 1 begins, with Ana and Бо.");

    for name in ["Οδυσσέας", "Orlo"] {
        window.cli.text(&["character", "new", name, "--class", "Slayer"]);
        window.cli.text(&["character", "hurt", name, "50", "--dice", "1"]);
    }
    window.go("Journal");
    window.shows(ENTRIES, "Night 1 7 March 2026");
    window.screenshot("journal");
    window.select("Kind", "Injuries");
    window.lacks(ENTRIES, "begins");
    window.select("Marine", "Orlo");
    window.shows(ENTRIES, "Injury for Orlo");
    window.lacks(ENTRIES, "Οδυσσέας");
    window.select("Marine", "Every marine");
    window.fill("Search the log", "ΟΔΥΣ");
    window.shows(ENTRIES, "Injury for Οδυσσέας");
    window.lacks(ENTRIES, "Orlo");

    window.click("End night 1");
    window.shows("article", "Orlo: Blood Loss");
    window.screenshot("recap");
    window.assert_fits();
    window.click("Edit");
    window.fill("Recap", "They **barely** got out.");
    window.click("Done");
    window.shows("article strong", "barely");
    window.click("Export");
    window.click("Open to print");
    assert_says(&Pdf::open(&window.opened()).text(), "They barely got out.");
    window.click("Export");
    window.click("Save as Markdown");
    let file = window.cli.path("night.md");
    window.choose_file(&file);
    let saved = window.until("the file", || std::fs::read_to_string(&file).ok());
    assert_says(&saved, "7 March 2026, with Ana and Бо\n\nThey **barely** got out.");

    // A spare Return, meant for the file dialog, may have opened the menu again.
    window.press(&[ESCAPE]);
    window.go("Home");
    window.shows("[aria-label='Game night']", "They barely got out.");
    window.shows("main", "Prepare a dive");
}

#[test]
fn a_gm_writes_linked_notes_and_finds_things_without_losing_their_place() {
    let mut window = Window::sample();
    window.shows("main", "Night 1");
    window.shows("[role=log]", "Night 1 ends.");
    window.wait_until_idle();
    window.screenshot("home");
    window.assert_fits();
    window.click("What is singing?");
    window.click("Roll 1d4+1");
    window.shows(LOG, "1d4 + 1");
    window.screenshot("note");
    window.assert_fits();
    window.click_in("article", "Cantor Ysolde");
    window.shows(".mentions", "Vesper Anchorage");

    window.press(&["n"]);
    window.fill("Title", &format!("Колокол{ENTER}"));
    window.fill("Note", "Kept by [[ysol");
    window.shows("[role=listbox]", "Cantor Ysolde");
    window.screenshot("note-editor");
    window.press(&[ENTER, " in [[The Belfry]]"]);

    // What was typed and never saved is still there after quitting.
    let database = rusqlite::Connection::open(window.cli.path("data/divemaster.db")).unwrap();
    let kept = "SELECT 1 FROM drafts WHERE text LIKE '%Belfry]]'";
    window.until("the draft", || database.query_row(kept, [], |_| Ok(())).ok());
    window.restart();
    window.click_in("main", "Колокол");
    window.shows("textarea", "Kept by [[Cantor Ysolde]] in [[The Belfry]]");
    window.press(&[ESCAPE]);
    window.click_in("article", "The Belfry");
    window.shows(LOG, "A new note: “The Belfry”.");

    // In the middle of writing: a rule, a roll and a table, and the caret has not moved.
    window.fill("Note", "Half a ");
    find(&window, "MICROGRAV");
    window.shows("[aria-label=Preview]", "Rule Microgravity");
    window.press(&[ESCAPE]);
    find(&window, &format!("3d8 # stairs{ENTER}"));
    window.shows(LOG, "stairs");
    find(&window, "biohaz");
    window.shows("[aria-label=Preview]", "Table, 1d10 Biohazards");
    window.screenshot("find");
    window.press(&[ENTER]);
    window.shows(LOG, "Biohazards");
    window.press(&["thought", CTRL, ENTER]);
    window.shows("article p", "Half a thought");

    find(&window, &format!("new note{ENTER}"));
    window.shows("dialog", "A new note");
    find(&window, "vacuum");
    window.shows("[aria-label=Preview]", "Rule Vacuum");
    window.press(&[ESCAPE]);
    window.shows("dialog", "A new note");
    window.press(&[ESCAPE]);
    find(&window, &format!("КОЛОКОЛ{ENTER}"));
    window.shows("article", "Kept by");
    find(&window, "biohaz");
    window.press(&[SHIFT, ENTER]);
    window.shows("h1", "Tables");
    window.press(&["?"]);
    window.shows("[aria-label='This screen']", "Roll 1d10 R");
    window.shows("[aria-label='Go to']", "Journal Alt+J");
    window.screenshot("keys");
}

#[test]
fn markup_in_names_and_notes_stays_text() {
    const MARKUP: &str = r#"<img src=x onerror="document.title='run'"><b>bold</b>"#;
    let window = Window::sample();
    let address = window.script("return location.href", &[]);
    let assert_inert = |selector: &str| {
        window.shows(selector, MARKUP);
        let made = "return [document.querySelectorAll('body :is(img, b, a, script, iframe)').length, document.title, location.href]";
        assert_eq!(window.script(made, &[]), json!([0, "Divemaster", address]), "{selector}");
    };
    window.cli.text(&["character", "new", MARKUP, "--class", "Slayer"]);
    window.cli.text(&["night", "start", MARKUP, "--came", MARKUP]);
    window.cli.text(&["character", "hurt", MARKUP, "50", "--dice", "1"]);

    window.go("Notes");
    window.click("New note");
    window.fill("Title", &format!("{MARKUP}{ENTER}"));
    let more =
        "[a site](page.html) ![a picture](picture.png) <script>document.title='run'</script>";
    window.fill("Note", &format!("{MARKUP} {more}"));
    window.click("Done");
    assert_inert(".markdown");
    window.shows(".markdown", "a site (page.html) a picture (picture.png) <script>");
    assert_inert("nav[aria-label=Notes]");
    assert_inert(LOG);
    window.go("Home");
    assert_inert("[aria-label='Game night'] .markdown");
    window.go("Journal");
    assert_inert(ENTRIES);
    window.go("Roster");
    assert_inert("main");
    find(&window, "onerror");
    assert_inert("[role=listbox]");
    assert_inert("[aria-label=Preview]");
}
