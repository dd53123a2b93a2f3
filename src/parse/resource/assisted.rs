//! What the assisted service's REST API returns: a cluster, hosts and events. People save them under any name.
//!
//! Only named fields are read, since a cluster also holds proxy URLs and install-config overrides.

use serde_json::json;

use super::{Kind, Node, Resource, host_network, json_items, settings};

/// Keys that identify the service's JSON. It sorts its keys, so one of these comes before any long value.
pub const EARLY_KEYS: [&str; 10] = [
    "cluster",
    "api_vip_connectivity",
    "ams_subscription_id",
    "api_vip",
    "api_vips",
    "base_dns_domain",
    "cluster_networks",
    "checked_in_at",
    "event_time",
    "status_info",
];
const STATE: [&str; 3] = ["status", "status_info", "status_updated_at"];

#[derive(Clone, Copy)]
pub enum Body {
    Cluster,
    Host,
    Event,
}

impl Body {
    /// What the JSON object in `text` is, if it is the service's.
    pub fn of(kind: Option<&Kind>, text: &[u8]) -> Option<Self> {
        const KINDS: [&str; 4] = [
            "Cluster",
            "AddHostsCluster",
            "Host",
            "AddToExistingClusterHost",
        ];
        if kind.is_some_and(|kind| !KINDS.contains(&kind.as_str())) {
            return None;
        }
        let (mut has_state, mut is_cluster) = (false, false);
        for (key, value) in json_items::own_keys(text) {
            match key {
                b"event_time" => return Some(Self::Event),
                b"status_info" | b"validations_info" | b"checked_in_at" => has_state = true,
                b"hosts" | b"openshift_version" | b"base_dns_domain" => is_cluster = true,
                // A log bundle's copy is wrapped.
                b"cluster" if value.starts_with(b"{") => {
                    return holds_state(value).then_some(Self::Cluster);
                }
                _ => {}
            }
        }
        has_state.then_some(if is_cluster {
            Self::Cluster
        } else {
            Self::Host
        })
    }

    /// `place` counts the file's objects, and tells events of one name apart.
    pub fn resources(self, root: &Node, place: u64) -> Vec<Resource> {
        match self {
            Self::Cluster => cluster(root.get("cluster").unwrap_or(root)),
            Self::Host => host(root),
            Self::Event => vec![event(root, place)],
        }
    }
}

fn holds_state(text: &[u8]) -> bool {
    let has = |key: &str| memchr::memmem::find(text, key.as_bytes()).is_some();
    has("\"status_info\"") || has("\"openshift_version\"")
}

fn cluster(cluster: &Node) -> Vec<Resource> {
    const FACTS: [&str; 3] = ["openshift_version", "base_dns_domain", "install_started_at"];
    let platform = json!(cluster.text_at(&["platform", "type"]));
    let mut status = [cluster.only(&STATE), cluster.only(&FACTS)].concat();
    status.extend(validations(cluster));
    status.push(("platform".into(), Node::from_json(platform, cluster.line)));
    let metadata = json!({"name": cluster.text_at(&["name"]), "uid": cluster.text_at(&["id"])});
    let hosts = cluster.get("hosts").map(Node::items).unwrap_or_default();
    let mut resources: Vec<Resource> = hosts.iter().flat_map(host).collect();
    resources.extend(settings::from_assisted(cluster));
    resources.push(Resource::with_status(
        Kind::AssistedCluster,
        metadata,
        cluster.with_fields(status),
    ));
    resources
}

fn host(host: &Node) -> Vec<Resource> {
    let id = host.text_at(&["id"]);
    let metadata = json!({"name": host.text_at(&["requested_hostname"]).or(id), "uid": id});
    let mut status = [host.only(&STATE), host.only(&["role", "progress"])].concat();
    // The service keeps what it last found of a host that is gone, which may be long out of date.
    let state = host.text_at(&["status"]).unwrap_or_default();
    let mut resources = Vec::new();
    if !state.starts_with("disconnected") {
        status.extend(validations(host));
        resources = host_network::from_inventory(host).unwrap_or_default();
    }
    let status = host.with_fields(status);
    resources.push(Resource::with_status(Kind::AssistedHost, metadata, status));
    resources
}

/// The failing entries of `validations_info`, which is JSON inside a string.
fn validations(owner: &Node) -> Option<(String, Node)> {
    let info = owner.get("validations_info")?;
    let groups: serde_json::Map<String, serde_json::Value> = info
        .text()
        .and_then(|text| serde_json::from_str(text).ok())
        .unwrap_or_default();
    let failing: Vec<_> = groups
        .values()
        .filter_map(serde_json::Value::as_array)
        .flatten()
        .filter(|entry| entry["status"] == "failure")
        .cloned()
        .collect();
    Some((
        "validations".into(),
        Node::from_json(failing.into(), info.line),
    ))
}

fn event(event: &Node, place: u64) -> Resource {
    let metadata = json!({
        "name": format!("{}-{place}", event.text_at(&["name"]).unwrap_or("event")),
        "creationTimestamp": event.text_at(&["event_time"]),
    });
    Resource::with_status(Kind::AssistedEvent, metadata, event.clone())
}
