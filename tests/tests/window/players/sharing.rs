//! The server: what it gives, to whom, and how it copes with devices that misbehave.

use std::net::{TcpListener, TcpStream};

use divemaster_tests::http::{get, open, read_until, request};
use divemaster_tests::key::ALT;
use divemaster_tests::{Browser, Value, assert_says, json};

use super::gm::Gm;

const END_OF_EVENT: Option<&str> = Some("}\n\n");

/// The path of an address, which is its key between slashes.
fn path_of(url: &str) -> String {
    format!("/{}/", url.split('/').nth(3).unwrap())
}

fn watch(port: u16, base: &str, device: usize) -> TcpStream {
    open(port, &request("GET", port, &format!("{base}view/{device}"), ""))
}

fn picture_path(base: &str, key: &Value, crop: Value) -> String {
    let part = json!({"picture": key, "crop": crop}).to_string();
    format!("{base}picture/{}", part.bytes().map(|it| format!("%{it:02x}")).collect::<String>())
}

/// The events in a stream, without its heartbeats.
fn events(stream: &str) -> Vec<Value> {
    let data = stream.lines().filter_map(|line| line.strip_prefix("data: "));
    data.filter(|it| *it != "{}").map(|it| serde_json::from_str(it).unwrap()).collect()
}

#[test]
fn only_the_public_view_is_served_and_only_with_the_key() {
    let gm = Gm::default();
    let marine = gm.send(json!({"command": "marine.roll"}))["created"]["marines"][0].take();
    gm.send(json!({"command": "dive.create", "name": "Karst"}));
    let map = gm.send(json!({"command": "map.generate", "rooms": 8}))["created"]["maps"][0].take();
    gm.send(json!({"command": "map.use", "map": map}));
    gm.send(json!({"command": "dive.launch"}));
    let rooms = gm.ask(json!({"query": "map", "map": map}))["rooms"].take();
    gm.send(json!({"command": "map.enter", "room": rooms[0]["id"]}));
    let (shown, kept) = (gm.add_picture([0, 0, 200]), gm.add_picture([200, 0, 0]));
    gm.send(json!({"command": "picture.portrait", "of": {"kind": "marine", "id": marine}, "picture": shown}));

    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let busy = taken.local_addr().unwrap().port();
    gm.try_to_share(busy);
    gm.window.shows("dialog [role=alert]", &format!("Another program is using port {busy}"));
    gm.window.screenshot("share-start");
    let (port, url) = gm.share();
    let base = path_of(&url);

    let page = get(port, &base);
    assert_says(&page, "200 OK");
    assert_says(&page, "content-security-policy: default-src 'none'; script-src 'self';");
    assert_says(
        &get(port, &base.trim_end_matches('/').to_uppercase()),
        &format!("location: {url}"),
    );
    assert_says(&get(port, &picture_path(&base, &shown, Value::Null)), "image/jpeg");
    let wrong = "/2222-2222-2222-2222/";
    for path in [
        "/".into(),
        wrong.into(),
        format!("{wrong}view/1"),
        format!("{}/view/1", &base[..base.len() - 2]),
        picture_path(wrong, &shown, Value::Null),
        picture_path(&base, &kept, Value::Null),
        picture_path(&base, &shown, json!([0, 0, 8, 8])),
        format!("{base}picture/nonsense"),
        format!("{base}index.html"),
        format!("{base}assets/..%2Findex.html"),
        format!("{base}send"),
    ] {
        assert_says(&get(port, &path), "404 Not Found");
    }
    let answer = |text: &str| read_until(&mut open(port, text), None);
    assert_says(
        &answer(&format!("GET {base} HTTP/1.1\r\nHost: table.example:{port}\r\n\r\n")),
        "404",
    );
    assert_says(&answer(&format!("GET {base} HTTP/1.0\r\n\r\n")), "404");
    assert_says(&answer(&request("POST", port, &format!("{base}view/1"), "")), "405");
    let padding = format!("Host: 127.0.0.1:{port}\r\nPadding: {}", "x".repeat(9000));
    assert!(!answer(&format!("GET {base} HTTP/1.1\r\n{padding}\r\n\r\n")).contains("200 OK"));

    let every_byte = || {
        let pictures = [&shown, &kept].map(|key| get(port, &picture_path(&base, key, Value::Null)));
        let view = read_until(&mut watch(port, &base, 1), END_OF_EVENT);
        let all = [get(port, &base), pictures.concat(), view].concat();
        all.lines().filter(|line| !line.starts_with("date: ")).collect::<String>()
    };
    let (before, mut watching) = (every_byte(), watch(port, &base, 2));
    assert_says(&read_until(&mut watching, END_OF_EVENT), "Karst");
    let unseen = rooms.as_array().unwrap().last().unwrap();
    let lurker = json!({"kind": "invented", "name": "SECRET", "hp": "9", "hidden": true});
    for secret in [
        json!({"command": "note.create", "title": "SECRET", "text": "SECRET"}),
        json!({"command": "log.write", "text": "SECRET", "secret": true}),
        json!({"command": "marine.edit", "marine": marine, "notes": "SECRET"}),
        json!({"command": "map.edit_room", "map": map, "room": unseen["id"], "name": "SECRET", "notes": "SECRET"}),
        json!({"command": "hulk.encounter", "encounter": {"what": "Horde", "how": "omen"}}),
        json!({"command": "item.add", "to": "dropped", "gear": {"kind": "one_off", "name": "SECRET"}}),
        json!({"command": "picture.portrait", "of": {"kind": "monster", "id": "thrope"}, "picture": kept}),
        json!({"command": "fight.start", "foe": lurker}),
    ] {
        gm.send(secret);
    }
    assert!(every_byte() == before, "a secret has changed what is served");
    gm.send(json!({"command": "campaign.rename", "name": "Tenth"}));
    assert_eq!(
        events(&read_until(&mut watching, Some("Tenth\"}"))),
        [json!({"campaign": "Tenth"})]
    );

    // One address may have 32, and a few are open already.
    let mut idle: Vec<_> = (0..40).map(|device| watch(port, &base, device)).collect();
    let served = idle.iter_mut().map(|it| read_until(it, END_OF_EVENT)).filter(|it| !it.is_empty());
    assert!((28..=31).contains(&served.count()));
    // None of them reads any more.
    for number in 0..10 {
        let text = format!("{number} {}", "word ".repeat(1900));
        gm.send(json!({"command": "picture.show", "handout": {"title": "Long", "text": text}}));
    }
    gm.send(json!({"command": "campaign.rename", "name": "Eleventh"}));
    assert_says(&read_until(&mut watching, Some("Eleventh")), "Eleventh");
}

#[test]
fn a_phone_catches_up_and_is_shut_out_by_a_new_address() {
    let mut gm = Gm::default();
    let (port, url) = gm.share();
    let phone = Browser::phone(&url);
    phone.shows("h1", "Ninth Chapter");
    gm.window.shows("[aria-label='What the players see']", "Shared · 1 device");

    phone.lose_wifi(true);
    phone.shows("[role=status]", "Out of date");
    gm.window.shows("dialog", "0 devices");
    gm.send(json!({"command": "campaign.rename", "name": "Tenth"}));
    phone.screenshot("stage-behind-phone");
    phone.lose_wifi(false);
    phone.shows("h1", "Tenth");
    phone.lacks("[role=status]", "Out of date");

    gm.window.press(&[ALT, "k"]);
    phone.wait_for("[data-scene=blank]");

    gm.window.click("Stop sharing");
    phone.shows("[role=status]", "Trying to reach");
    assert!(TcpStream::connect(("127.0.0.1", port)).is_err());
    gm.window.lacks("aside", "Shared");
    gm.try_to_share(port);
    assert_eq!(gm.address(), url);
    phone.lacks("[role=status]", "Out of date");

    gm.window.click("New address");
    phone.shows("[role=status]", "ask for the new one");
    gm.window.lacks("dialog", &url);
    assert_says(&get(port, &path_of(&url)), "404");
    assert_says(&get(port, &path_of(&gm.address())), "200 OK");

    gm.window.restart();
    assert!(TcpStream::connect(("127.0.0.1", port)).is_err());
}
