//! Plays another program on the window's display, which copies a picture or drags a file in.

use std::path::Path;
use std::sync::Arc;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, PropMode, SELECTION_NOTIFY_EVENT,
    SelectionNotifyEvent, SelectionRequestEvent, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use crate::{Window, json};

fn atom(server: &RustConnection, name: &str) -> u32 {
    server.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
}

/// Owns a selection and serves it until the display closes. Gives the owner's id.
fn offer(server: Arc<RustConnection>, selection: &str, kind: &str, bytes: Vec<u8>) -> u32 {
    let (owner, root) = (server.generate_id().unwrap(), server.setup().roots[0].root);
    let class = WindowClass::INPUT_ONLY;
    server.create_window(0, owner, root, 0, 0, 1, 1, 0, class, 0, &Default::default()).unwrap();
    server.set_selection_owner(owner, atom(&server, selection), 0_u32).unwrap();
    let (kind, targets) = (atom(&server, kind), atom(&server, "TARGETS"));
    std::thread::spawn(move || -> Result<(), x11rb::errors::ConnectionError> {
        loop {
            let Event::SelectionRequest(request) = server.wait_for_event()? else { continue };
            let SelectionRequestEvent { time, requestor, selection, target, mut property, .. } =
                request;
            if target == targets {
                server.change_property32(
                    PropMode::REPLACE,
                    requestor,
                    property,
                    AtomEnum::ATOM,
                    &[kind],
                )?;
            } else if target == kind {
                server.change_property8(PropMode::REPLACE, requestor, property, kind, &bytes)?;
            } else {
                property = x11rb::NONE;
            }
            let response_type = SELECTION_NOTIFY_EVENT;
            let answer = SelectionNotifyEvent {
                response_type,
                sequence: 0,
                time,
                requestor,
                selection,
                target,
                property,
            };
            server.send_event(false, requestor, EventMask::NO_EVENT, answer)?;
            server.flush()?;
        }
    });
    owner
}

impl Window {
    pub fn copy_png(&self, bytes: Vec<u8>) {
        offer(self.on_x_server().0.into(), "CLIPBOARD", "image/png", bytes);
    }

    /// Drags a file to the middle of an element, as a file manager does by the XDND protocol.
    pub fn drop_file(&self, on: &str, file: &Path) {
        self.wait_for(on);
        let middle = "const box = document.querySelector(arguments[0]).getBoundingClientRect();
            return (screenX + box.x + box.width / 2) << 16 | (screenY + box.y + box.height / 2)";
        let place = self.script(middle, &[json!(on)]).as_u64().unwrap() as u32;
        let (server, window) = self.on_x_server();
        let (server, address) = (Arc::new(server), format!("file://{}\r\n", file.display()));
        let source = offer(server.clone(), "XdndSelection", "text/uri-list", address.into());
        let tell = |what: &str, data: [u32; 5]| {
            let message = ClientMessageEvent::new(32, window, atom(&server, what), data);
            server
                .send_event(false, window, EventMask::NO_EVENT, message)
                .unwrap()
                .check()
                .unwrap();
        };
        tell("XdndEnter", [source, 5 << 24, atom(&server, "text/uri-list"), 0, 0]);
        self.until("the place to light up", || {
            tell("XdndPosition", [source, 0, place, 0, atom(&server, "XdndActionCopy")]);
            (self.script("return !!document.querySelector('[data-over]')", &[]) == true)
                .then_some(())
        });
        tell("XdndDrop", [source, 0, 0, 0, 0]);
    }
}
