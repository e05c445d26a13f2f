//! Taking connections, within limits.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::task::{AbortHandle, JoinSet};
use tokio::time::{sleep, timeout};

use super::routes::{Site, router};

const MOST_CONNECTIONS: usize = 96;
const MOST_FROM_ONE_ADDRESS: usize = 32;
/// Of a request's line and headers. No body is ever read.
const LARGEST_REQUEST: usize = 8192;
const TIME_TO_ASK: Duration = Duration::from_secs(5);
/// A phone that has left the Wi-Fi never says so. A page renews its connection before this.
const LONGEST_CONNECTION: Duration = Duration::from_secs(60);

/// Never ends. Dropping it closes every connection.
pub async fn serve(listener: TcpListener, site: Arc<Site>) {
    tokio::join!(site.feed.keep_current(), accept(listener, site.clone()), site.watch_network());
}

async fn accept(listener: TcpListener, site: Arc<Site>) {
    let service = TowerToHyperService::new(router(site));
    let mut http = http1::Builder::new();
    http.keep_alive(false).max_buf_size(LARGEST_REQUEST);
    http.timer(TokioTimer::new()).header_read_timeout(TIME_TO_ASK);
    let (mut tasks, mut open) = (JoinSet::new(), Vec::<(IpAddr, AbortHandle)>::new());
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // The system has run out of something, and trying again at once would spin.
            sleep(Duration::from_secs(1)).await;
            continue;
        };
        while tasks.try_join_next().is_some() {}
        open.retain(|(_, task)| !task.is_finished());
        let from_there = open.iter().filter(|(address, _)| *address == peer.ip()).count();
        if open.len() < MOST_CONNECTIONS && from_there < MOST_FROM_ONE_ADDRESS {
            let _ = stream.set_nodelay(true);
            let connection = http.serve_connection(TokioIo::new(stream), service.clone());
            open.push((peer.ip(), tasks.spawn(timeout(LONGEST_CONNECTION, connection))));
        }
    }
}
