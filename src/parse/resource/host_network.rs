//! A host's addresses, default routes, resolvers and name, as a resource each. They come from a log bundle's `network/`
//! and from the assisted service's inventory.

use std::net::IpAddr;

use ipnet::IpNet;
use serde::Deserialize;
use serde_json::json;

use super::{Fault, Kind, Node, Resource, settings};
use crate::input::{NetworkFile, Origin};

/// The most entries from one file or inventory. A node with every egress address of a /24 has about half as many.
const MOST_ENTRIES: usize = 512;

#[derive(Clone, Copy)]
struct Host<'a> {
    name: &'a str,
    id: Option<&'a str>,
    role: &'a str,
    /// `bundle` or `inventory`.
    source: &'a str,
}

#[derive(Default)]
struct Interface<'a> {
    name: &'a str,
    mac: Option<&'a str>,
}

pub fn read(file: NetworkFile, text: &str, origin: &Origin) -> Result<Vec<Resource>, Fault> {
    let name = origin.host.as_deref().unwrap_or_default();
    let host = Host {
        name,
        id: None,
        role: if name == "bootstrap" { name } else { "master" },
        source: "bundle",
    };
    let mut resources = Vec::new();
    let mut interface = Interface::default();
    for (row, line) in text.lines().zip(1..) {
        let words: Vec<&str> = row.split_whitespace().collect();
        let entry = match (file, &words[..]) {
            (NetworkFile::Addresses, [number, name, ..]) if number.ends_with(':') => {
                // A VLAN is printed as `bond0.10@bond0:`.
                let name = name.split([':', '@']).next().unwrap_or_default();
                interface = Interface { name, mac: None };
                None
            }
            (NetworkFile::Addresses, ["link/ether", mac, ..]) => {
                interface.mac = Some(mac);
                None
            }
            (NetworkFile::Addresses, ["inet" | "inet6", cidr, flags @ ..]) => {
                address(cidr, &interface, flags.contains(&"dynamic"))
            }
            (NetworkFile::Routes, ["default", "via", via, ..]) => gateway(via),
            (NetworkFile::Resolvers, ["nameserver", server, ..]) => resolver(server),
            (NetworkFile::Name, [name]) if settings::is_name(name) => {
                Some(Entry(Kind::HostName, (*name).into(), json!({})))
            }
            _ => None,
        };
        resources.extend(entry.map(|entry| host.resource(entry, row.trim().into(), line)));
        if resources.len() > MOST_ENTRIES {
            return Err(Fault::TooManyAddresses(MOST_ENTRIES));
        }
    }
    Ok(resources)
}

#[derive(Deserialize)]
struct Inventory {
    interfaces: Option<Vec<ListedInterface>>,
    routes: Option<Vec<ListedRoute>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ListedInterface {
    name: String,
    mac_address: Option<String>,
    ipv4_addresses: Option<Vec<String>>,
    ipv6_addresses: Option<Vec<String>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ListedRoute {
    destination: String,
    gateway: String,
}

/// `node` is an assisted host, whose `inventory` is JSON inside a string.
pub fn from_inventory(node: &Node) -> Option<Vec<Resource>> {
    let field = node.get("inventory")?;
    let inventory: Inventory = serde_json::from_str(field.text()?).ok()?;
    let id = node.text_at(&["id"]);
    let host = Host {
        name: node.text_at(&["requested_hostname"]).or(id)?,
        id,
        role: node.text_at(&["role"]).unwrap_or_default(),
        source: "inventory",
    };
    // These are copied into every resource, so they must be valid names, which bounds their length.
    if ![host.name, host.role, id.unwrap_or_default()]
        .iter()
        .all(|text| text.is_empty() || settings::is_name(text))
    {
        return None;
    }
    let mut resources = Vec::new();
    let mut add = |entry: Option<Entry>, words: String| {
        let row = format!("Inventory of {}: {words}", host.name);
        resources.extend(entry.map(|entry| host.resource(entry, row, field.line)));
        (resources.len() <= MOST_ENTRIES).then_some(())
    };
    for listed in inventory.interfaces.iter().flatten() {
        let interface = Interface {
            name: short(&listed.name),
            mac: listed.mac_address.as_deref(),
        };
        let cidrs = listed.ipv4_addresses.iter().chain(&listed.ipv6_addresses);
        for cidr in cidrs.flatten() {
            let words = format!("{cidr} on {}", interface.name);
            add(address(cidr, &interface, false), words)?;
        }
    }
    for route in inventory.routes.iter().flatten() {
        if matches!(&*route.destination, "0.0.0.0" | "::") {
            let words = format!("default via {}", route.gateway);
            add(gateway(&route.gateway), words)?;
        }
    }
    add(
        Some(Entry(Kind::HostName, host.name.into(), json!({}))),
        "its name".into(),
    )?;
    Some(resources)
}

/// A kind, a name, and the other fields of its status.
struct Entry(Kind, String, serde_json::Value);

impl Host<'_> {
    fn resource(self, Entry(kind, name, mut status): Entry, row: String, line: u64) -> Resource {
        let metadata = json!({"name": name, "namespace": self.name, "uid": self.id});
        status["role"] = self.role.into();
        status["source"] = self.source.into();
        Resource {
            row: Some(row),
            ..Resource::with_status(kind, metadata, Node::from_json(status, line))
        }
    }
}

fn address(cidr: &str, interface: &Interface, is_leased: bool) -> Option<Entry> {
    let network: IpNet = cidr.parse().ok()?;
    let status = json!({
        "subnet": network.trunc().to_string(),
        "interface": short(interface.name),
        "mac": interface.mac.map(|mac| short(mac).to_ascii_lowercase()),
        "dynamic": is_leased,
    });
    Some(Entry(Kind::HostAddress, routable(network.addr())?, status))
}

fn gateway(text: &str) -> Option<Entry> {
    let name = routable(text.parse().ok()?)?;
    Some(Entry(Kind::HostRoute, name, json!({})))
}

fn resolver(text: &str) -> Option<Entry> {
    let name = routable(text.parse().ok()?)?;
    Some(Entry(Kind::HostResolver, name, json!({})))
}

/// None for a loopback, link-local or unspecified address. Those are not unique to a host: OVN and some BMCs give every
/// host the same link-local ones.
fn routable(address: IpAddr) -> Option<String> {
    let is_link_local = match address {
        IpAddr::V4(own) => own.is_link_local(),
        IpAddr::V6(own) => own.is_unicast_link_local(),
    };
    (!is_link_local && !address.is_loopback() && !address.is_unspecified())
        .then(|| address.to_string())
}

/// Cuts an interface's name or hardware address short, since it is copied for each of the interface's addresses.
fn short(text: &str) -> &str {
    const LONGEST: usize = 64;
    &text[..text.floor_char_boundary(LONGEST)]
}
