//! The GM's interface in Chromium, which draws it on Windows. Each call that it makes is passed to
//! the real window's shell.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::time::Duration;

use serde_json::Value;

use crate::{Browser, Window};

const SHELL: &str = "<head><script>window.__TAURI_INTERNALS__ = { invoke: async (...call) => {
    const [ok, value] = await (await fetch('/', { method: 'POST', body: JSON.stringify(call) })).json();
    return ok ? value : Promise.reject(value) } }</script>";
const CALL: &str = "const [name, values, done] = arguments;
    __TAURI_INTERNALS__.invoke(name, values ?? {}).then((value) => done([true, value]), (error) => done([false, error]))";

impl Window {
    pub fn in_chromium<T: Send>(&self, play: impl FnOnce(&Browser) -> T + Send) -> T {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let address = format!("http://{}/index.html", listener.local_addr().unwrap());
        std::thread::scope(|scope| {
            let player = scope.spawn(|| play(&Browser::tv(&address)));
            while !player.is_finished() {
                match listener.accept() {
                    Ok((stream, _)) => drop(scope.spawn(|| self.answer(stream))),
                    Err(_) => std::thread::sleep(Duration::from_millis(2)),
                }
            }
            player.join().unwrap()
        })
    }

    fn answer(&self, stream: TcpStream) -> Option<()> {
        let mut reader = BufReader::new(&stream);
        let lines = reader.by_ref().lines().map_while(Result::ok);
        let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        let path = head.first()?.split(' ').nth(1)?;
        let body = match head.iter().find_map(|line| line.strip_prefix("Content-Length: ")) {
            Some(length) => {
                let call: Vec<Value> =
                    serde_json::from_reader(reader.take(length.parse().ok()?)).ok()?;
                let reply = self.wait(self.client.execute_async(CALL, call[..2].to_vec())).ok()?;
                reply.to_string().into_bytes()
            }
            None => {
                let dist = Path::new(env!("CARGO_MANIFEST_DIR")).join("../ui/dist");
                let file = std::fs::read(dist.join(&path[1..])).ok()?;
                match path {
                    "/index.html" => String::from_utf8(file).ok()?.replace("<head>", SHELL).into(),
                    _ => file,
                }
            }
        };
        let kind = match path.rsplit('.').next()? {
            "js" => "text/javascript",
            "css" => "text/css",
            _ => "text/html",
        };
        let head = format!("HTTP/1.1 200 OK\r\nContent-Type: {kind}\r\nConnection: close\r\n\r\n");
        (&stream).write_all(&[head.as_bytes(), &body].concat()).ok()
    }
}
