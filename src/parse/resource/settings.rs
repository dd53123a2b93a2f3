//! A fixed list of an install's settings, from files that also hold its credentials.
//!
//! A value is kept only if it has the form that its field calls for. It keeps its line numbers and nothing else of its
//! file, and no parser's error leaves this module.

use std::net::IpAddr;

use ipnet::IpNet;
use serde_json::json;

use super::json_items::{self, Nesting};
use super::{Fault, Kind, Node, Resource, Value, prune, tree};
use crate::input::{ConfigFile, Limits};
use crate::model::Platform;

const CLUSTER_COPY: &str = "cluster-config-v1";
/// The state file names each asset by its Go type.
const INSTALL_CONFIG_ASSETS: [&str; 3] = [
    "*installconfig.InstallConfig",
    "*agent.OptionalInstallConfig",
    "*configimage.InstallConfig",
];
const AGENT_CONFIG_ASSET: &str = "*agentconfig.AgentConfig";
/// A longer list is dropped. A capture is cut at this length, and the members cut off would look absent.
const LONGEST_LIST: usize = 400;
const LONGEST_NAME: usize = 253;

pub fn read(file: ConfigFile, text: &str, limits: &Limits) -> Result<Vec<Resource>, Fault> {
    let root = || tree::parse(text, 1, limits).ok();
    let resources = match file {
        ConfigFile::State => from_state(text, limits),
        ConfigFile::Install => Vec::from_iter(root().and_then(|root| install_config(&root))),
        ConfigFile::Agent => Vec::from_iter(root().and_then(|root| agent_config(&root))),
    };
    if resources.is_empty() {
        return Err(Fault::NoSettings);
    }
    Ok(resources)
}

/// Nearly all of the file is other assets, which are passed over unparsed.
fn from_state(text: &str, limits: &Limits) -> Vec<Resource> {
    let assets: Vec<(&[u8], &[u8])> = json_items::own_keys(text.as_bytes()).collect();
    let config_of = |name: &str| {
        let (_, asset) = assets.iter().find(|(key, _)| *key == name.as_bytes())?;
        let start = text.len() - asset.len();
        let asset = object_at(&text[start..])?;
        let (_, config) = json_items::own_keys(asset.as_bytes())
            .find(|(key, _)| key.eq_ignore_ascii_case(b"config"))?;
        let start = start + asset.len() - config.len();
        let line = memchr::memchr_iter(b'\n', &text.as_bytes()[..start]).count() as u64 + 1;
        tree::parse(object_at(&text[start..])?, line, limits).ok()
    };
    let install = INSTALL_CONFIG_ASSETS
        .iter()
        .find_map(|name| install_config(&config_of(name)?));
    let agent = config_of(AGENT_CONFIG_ASSET).and_then(|root| agent_config(&root));
    install.into_iter().chain(agent).collect()
}

/// The JSON object that `text` starts with.
fn object_at(text: &str) -> Option<&str> {
    if !text.starts_with('{') {
        return None;
    }
    let mut nesting = Nesting::default();
    let end = text
        .bytes()
        .position(|byte| nesting.step(byte) && nesting.depth == 0)?;
    text.get(..=end)
}

/// Whether a gathered file is where the cluster keeps its copy of install-config.yaml.
pub fn holds_cluster_copy(path: &str) -> bool {
    path.contains("namespaces/kube-system/core/configmaps")
}

/// The settings in a ConfigMap, if it is the cluster's copy of install-config.yaml.
pub fn from_config_map(text: &[u8], is_json: bool, line: u64, limits: &Limits) -> Option<Resource> {
    memchr::memmem::find(text, CLUSTER_COPY.as_bytes())?;
    let mut source = String::from_utf8_lossy(text).into_owned();
    if !is_json {
        source = prune::yaml(&source, |field| field == "data");
    }
    let map = tree::parse(&source, line, limits).ok()?;
    if map.text_at(&["metadata", "name"]) != Some(CLUSTER_COPY) {
        return None;
    }
    let copy = map.get("data")?.get("install-config")?;
    let text = copy.text()?;
    let mut root = tree::parse(text, copy.line + 1, limits).ok()?;
    // Only a YAML block keeps its lines in the file. For a quoted string, every setting cites the key's line.
    if copy.end_line - copy.line < text.trim_end().lines().count() as u64 {
        root.renumber(&|_| copy.line);
    }
    install_config(&root)
}

fn install_config(root: &Node) -> Option<Resource> {
    let mut settings = Settings::default();
    settings.domain(at(root, &["metadata", "name"]), root.get("baseDomain"));
    let platforms = root.get("platform").map(Node::fields).unwrap_or_default();
    if let [(key, own)] = platforms
        && let Some(platform) = Platform::from_word(key)
    {
        settings.set("platform", own, json!(platform));
        settings.one("region", own.get("region"), is_name);
        // The singular keys are older, and oVirt has a spelling of its own.
        let api = first(own, &["apiVIPs", "apiVIP", "api_vips", "api_vip"]);
        let ingress = first(
            own,
            &["ingressVIPs", "ingressVIP", "ingress_vips", "ingress_vip"],
        );
        settings.list("apiVIPs", api, is_address);
        settings.list("ingressVIPs", ingress, is_address);
        if let Some(kind) = at(own, &["loadBalancer", "type"]) {
            settings.flag("userLoadBalancer", kind, kind.text() == Some("UserManaged"));
        }
        let has_none = matches!(platform, Platform::None | Platform::External);
        settings.flag("userLoadBalancer", own, has_none);
    }
    if let Some(networking) = root.get("networking") {
        for (name, keys) in [
            ("machineNetwork", ["machineNetwork", "machineCIDR"]),
            ("clusterNetwork", ["clusterNetwork", "clusterNetworks"]),
            ("serviceNetwork", ["serviceNetwork", "serviceCIDR"]),
        ] {
            settings.list(name, first(networking, &keys), is_network);
        }
    }
    let control_plane = at(root, &["controlPlane", "replicas"]);
    settings.one("controlPlaneReplicas", control_plane, is_count);
    let pools = root.get("compute").map(Node::items).unwrap_or_default();
    let workers = pools
        .iter()
        .find(|pool| pool.text_at(&["name"]) == Some("worker"));
    let workers = workers.and_then(|pool| pool.get("replicas"));
    settings.one("workerReplicas", workers, is_count);
    if let Some(fips) = root.get("fips") {
        settings.flag("fips", fips, fips.text() == Some("true"));
    }
    let proxy = root.get("proxy");
    let proxy = proxy.and_then(|proxy| first(proxy, &["httpProxy", "httpsProxy"]));
    settings.is_set("proxy", proxy);
    let mirrors = first(root, &["imageDigestSources", "imageContentSources"]);
    settings.is_set("mirrors", mirrors);
    settings.is_set("trustBundle", first(root, &["additionalTrustBundle"]));
    settings.finish(Kind::InstallConfig, root)
}

/// The assisted service writes install-config.yaml from these fields of its cluster.
pub fn from_assisted(cluster: &Node) -> Option<Resource> {
    let mut settings = Settings::default();
    settings.domain(cluster.get("name"), cluster.get("base_dns_domain"));
    for (name, keys) in [
        ("apiVIPs", ["api_vips", "api_vip"]),
        ("ingressVIPs", ["ingress_vips", "ingress_vip"]),
    ] {
        settings.list(name, first(cluster, &keys), is_address);
    }
    for (name, keys) in [
        (
            "machineNetwork",
            ["machine_networks", "machine_network_cidr"],
        ),
        (
            "clusterNetwork",
            ["cluster_networks", "cluster_network_cidr"],
        ),
        (
            "serviceNetwork",
            ["service_networks", "service_network_cidr"],
        ),
    ] {
        settings.list(name, first(cluster, &keys), is_network);
    }
    for (node, value) in [
        (cluster.get("user_managed_networking"), "true"),
        (at(cluster, &["load_balancer", "type"]), "user-managed"),
    ] {
        if let Some(node) = node {
            settings.flag("userLoadBalancer", node, node.text() == Some(value));
        }
    }
    match cluster.get("high_availability_mode") {
        Some(mode) if mode.text() == Some("None") => {
            settings.set("controlPlaneReplicas", mode, json!(1));
        }
        _ => {
            let count = cluster.get("control_plane_count");
            settings.one("controlPlaneReplicas", count, is_count);
        }
    }
    settings.is_set("proxy", first(cluster, &["http_proxy", "https_proxy"]));
    settings.finish(Kind::InstallConfig, cluster)
}

fn agent_config(root: &Node) -> Option<Resource> {
    if !matches!(root.value, Value::Map(_)) {
        return None;
    }
    let mut settings = Settings::default();
    settings.set("method", root, json!("agent"));
    settings.one("rendezvousIP", root.get("rendezvousIP"), is_address);
    settings.finish(Kind::AgentConfig, root)
}

#[derive(Default)]
struct Settings(Vec<(String, Node)>);

impl Settings {
    fn set(&mut self, name: &str, place: &Node, value: serde_json::Value) {
        self.0
            .push((name.into(), Node::from_json(value, place.line)));
    }

    fn flag(&mut self, name: &str, place: &Node, is_set: bool) {
        if is_set {
            self.set(name, place, json!(true));
        }
    }

    fn is_set(&mut self, name: &str, node: Option<&Node>) {
        if let Some(node) = node {
            self.flag(name, node, true);
        }
    }

    fn one(&mut self, name: &str, node: Option<&Node>, is_valid: fn(&str) -> bool) {
        if let Some(node) = node
            && let Some(text) = node.text()
            && is_valid(text)
        {
            self.set(name, node, json!(text));
        }
    }

    fn domain(&mut self, name: Option<&Node>, base: Option<&Node>) {
        if let Some(place) = base
            && let Some((name, base)) = name.and_then(Node::text).zip(place.text())
            && is_name(name)
            && is_name(base)
        {
            let domain = format!("{name}.{}", base.trim_end_matches('.'));
            self.set("clusterDomain", place, json!(domain));
        }
    }

    /// One value or several, each bare or under `cidr` or `ip`. They are kept with spaces between them, or not at all.
    fn list(&mut self, name: &str, node: Option<&Node>, is_valid: fn(&str) -> bool) {
        let Some(node) = node else {
            return;
        };
        let items = match &node.value {
            Value::List(items) => items.as_slice(),
            _ => std::slice::from_ref(node),
        };
        let mut values = Vec::new();
        let mut lines = Vec::new();
        for item in items {
            let item = first(item, &["cidr", "ip"]).unwrap_or(item);
            match item.text() {
                Some(text) if is_valid(text) => values.push(text),
                _ => return,
            }
            lines.push(item.line);
        }
        let text = values.join(" ");
        if let Some((&line, &end_line)) = lines.iter().min().zip(lines.iter().max())
            && text.len() <= LONGEST_LIST
        {
            let value = Value::Text(text);
            let node = Node {
                line,
                end_line,
                value,
            };
            self.0.push((name.into(), node));
        }
    }

    fn finish(self, kind: Kind, root: &Node) -> Option<Resource> {
        if self.0.is_empty() {
            return None;
        }
        let status = root.with_fields(self.0);
        let domain = status.text_at(&["clusterDomain"]).unwrap_or_default();
        let metadata = json!({"name": domain.split('.').next()});
        Some(Resource::with_status(kind, metadata, status))
    }
}

fn at<'a>(node: &'a Node, keys: &[&str]) -> Option<&'a Node> {
    keys.iter().try_fold(node, |node, key| node.get(key))
}

/// The first of these fields that is not empty.
fn first<'a>(node: &'a Node, keys: &[&str]) -> Option<&'a Node> {
    let mut fields = keys.iter().filter_map(|key| node.get(key));
    fields.find(|own| !own.items().is_empty() || own.text().is_some_and(|text| !text.is_empty()))
}

pub(super) fn is_name(text: &str) -> bool {
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"-.".contains(&byte);
    (1..=LONGEST_NAME).contains(&text.len()) && text.bytes().all(is_allowed)
}

fn is_address(text: &str) -> bool {
    text.parse::<IpAddr>().is_ok()
}

fn is_network(text: &str) -> bool {
    text.parse::<IpNet>().is_ok()
}

fn is_count(text: &str) -> bool {
    text.parse::<u16>().is_ok()
}
