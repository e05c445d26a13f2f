//! Sharing the players' view on the GM's network. Nothing listens until the GM asks.

mod address;
mod feed;
mod network;
mod routes;
mod server;

use std::io::ErrorKind;
use std::net::{Ipv4Addr, SocketAddrV4, TcpListener};
use std::sync::{Arc, Mutex, PoisonError};

use divemaster_app::{Error, Result};
use serde::{Deserialize, Serialize};
use tauri::AppHandle;
use tauri::async_runtime::{JoinHandle, block_on, spawn};
use ts_rs::TS;

use self::address::{Address, QrCode, new_key};
pub use self::network::{Network, networks};
use self::routes::Site;
use crate::events::{ShellEvent, emit};
use crate::players::skip_old_news;

static SHARE: Mutex<Share> = Mutex::new(Share { key: None, server: None });

struct Share {
    /// It outlasts a stop, so that the players' phones find their way back.
    key: Option<String>,
    server: Option<(Arc<Site>, JoinHandle<()>)>,
}

#[derive(Deserialize, TS)]
#[serde(tag = "order", rename_all = "snake_case")]
pub enum ShareOrder {
    Start {
        #[ts(type = "string")]
        address: Ipv4Addr,
        port: i32,
    },
    /// Shuts out every device that has the old address.
    NewKey,
    Stop,
}

#[derive(Serialize, TS)]
pub struct Sharing {
    url: String,
    code: QrCode,
    port: u16,
    devices: usize,
    /// This computer is no longer on the network that was chosen.
    adrift: bool,
}

/// Gives how sharing stands. With no order, that is all it does.
pub fn share(shell: &AppHandle, order: Option<ShareOrder>) -> Result<Option<Sharing>> {
    let mut share = SHARE.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(order) = order {
        let was_at = share.stop();
        // The page asks again, and is answered once this is done.
        emit(shell, ShellEvent::AudienceChange);
        let next = match order {
            ShareOrder::Start { address, port } => {
                Some(SocketAddrV4::new(address, port.try_into().unwrap_or(0)))
            }
            ShareOrder::NewKey => {
                share.key = None;
                was_at
            }
            ShareOrder::Stop => None,
        };
        next.map(|socket| share.start(shell, socket)).transpose()?;
    }
    let Some((site, _)) = &share.server else { return Ok(None) };
    Ok(Some(Sharing {
        url: site.address.url(),
        code: site.address.qr_code()?,
        port: site.address.socket.port(),
        devices: site.feed.devices(),
        adrift: !network::has(*site.address.socket.ip()),
    }))
}

impl Share {
    fn start(&mut self, shell: &AppHandle, socket: SocketAddrV4) -> Result<()> {
        if !network::has(*socket.ip()) {
            return Err(Error::refused("This computer has left that network. Choose another."));
        } else if socket.port() < 1024 {
            return Err(Error::refused("The port must be from 1024 to 65535."));
        }
        let listener = TcpListener::bind(socket)
            .and_then(|listener| listener.set_nonblocking(true).map(|()| listener))
            .and_then(|listener| block_on(async { tokio::net::TcpListener::from_std(listener) }))
            .map_err(|error| refusal(&error, socket.port()))?;
        skip_old_news();
        let key = self.key.get_or_insert_with(new_key).clone();
        let site = Arc::new(Site::new(shell.clone(), Address { socket, key }));
        self.server = Some((site.clone(), spawn(server::serve(listener, site))));
        Ok(())
    }

    /// Waits until the port is free, and gives where it was listening.
    fn stop(&mut self) -> Option<SocketAddrV4> {
        let (site, server) = self.server.take()?;
        server.abort();
        let _ = block_on(server);
        Some(site.address.socket)
    }
}

fn refusal(error: &std::io::Error, port: u16) -> Error {
    let other = port.checked_add(1).unwrap_or(1024);
    Error::refused(match error.kind() {
        ErrorKind::AddrInUse => {
            format!("Another program is using port {port}. Try another, such as {other}.")
        }
        ErrorKind::PermissionDenied => format!(
            "This computer does not let Divemaster use port {port}. Try another, or allow Divemaster in the firewall."
        ),
        _ => format!("Sharing could not start: {error}."),
    })
}
