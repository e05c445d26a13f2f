//! The networks that this computer is on.

use std::net::{IpAddr, Ipv4Addr};

use divemaster_app::{Error, Result};
use serde::Serialize;
use tauri::AppHandle;
use ts_rs::TS;

/// The names that systems give to the networks of containers, virtual machines and VPNs.
const VIRTUAL: [&str; 12] = [
    "vmware",
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "virtualbox",
    "tun",
    "utun",
    "wg",
    "tailscale",
];

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
pub struct Network {
    kind: NetworkKind,
    name: String,
    #[ts(type = "string")]
    address: Ipv4Addr,
}

/// In the order that a GM is likely to want them.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum NetworkKind {
    Local,
    ThisComputer,
    /// Its address is not a private one, so the internet may be able to reach it.
    Open,
    Virtual,
}

impl Network {
    fn new(name: String, address: Ipv4Addr) -> Self {
        let kind = if address.is_loopback() {
            NetworkKind::ThisComputer
        } else if VIRTUAL.iter().any(|start| name.to_lowercase().starts_with(start)) {
            NetworkKind::Virtual
        } else if address.is_private() || address.is_link_local() {
            NetworkKind::Local
        } else {
            NetworkKind::Open
        };
        Self { kind, name, address }
    }
}

pub fn networks(_: &AppHandle) -> Result<Vec<Network>> {
    let all = if_addrs::get_if_addrs().map_err(|error| {
        Error::refused(format!("This computer does not say which networks it is on: {error}."))
    })?;
    let usable = all.into_iter().filter(|it| it.is_oper_up() || it.is_loopback());
    let networks = usable.filter_map(|it| match it.ip() {
        IpAddr::V4(address) => Some(Network::new(it.name, address)),
        IpAddr::V6(_) => None,
    });
    let mut networks: Vec<_> = networks.collect();
    networks.sort();
    Ok(networks)
}

pub fn has(address: Ipv4Addr) -> bool {
    if_addrs::get_if_addrs().is_ok_and(|all| all.iter().any(|it| it.ip() == address))
}

#[test]
fn the_wifi_is_offered_before_an_open_address_or_a_virtual_network() {
    let mut networks = [
        ("docker0", [172, 17, 0, 1]),
        ("lo", [127, 0, 0, 1]),
        ("eth0", [203, 0, 113, 9]),
        ("vEthernet (WSL)", [172, 20, 0, 1]),
        ("wlan0", [192, 168, 1, 20]),
    ]
    .map(|(name, address)| Network::new(name.into(), address.into()));
    networks.sort();
    assert_eq!(networks.map(|it| it.name), ["wlan0", "lo", "eth0", "docker0", "vEthernet (WSL)"]);
}
