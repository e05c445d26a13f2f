//! Bare HTTP on loopback, so that a test sees every byte and can send what no client would.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

/// Sends the text as it is, and leaves the answer to be read.
pub fn open(port: u16, request: &str) -> TcpStream {
    let mut stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(40))).unwrap();
    // A server that refuses it may have closed the connection already.
    let _ = stream.write_all(request.as_bytes());
    stream
}

pub fn request(method: &str, port: u16, path: &str, body: &str) -> String {
    format!(
        "{method} {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    )
}

/// Reads until `end` has come, or the connection closes.
pub fn read_until(stream: &mut TcpStream, end: Option<&str>) -> String {
    let (mut bytes, mut buffer) = (Vec::new(), [0; 65536]);
    while let Ok(count @ 1..) = stream.read(&mut buffer) {
        bytes.extend(&buffer[..count]);
        if end.is_some_and(|end| String::from_utf8_lossy(&bytes).contains(end)) {
            break;
        }
    }
    String::from_utf8_lossy(&bytes).into()
}

/// The whole answer, with its status and headers.
pub fn get(port: u16, path: &str) -> String {
    read_until(&mut open(port, &request("GET", port, path, "")), None)
}
