//! Small files in bundles that describe state without being Kubernetes objects, presented as if they were.

use std::io::Read;

use serde_json::json;

use super::{Fault, Kind, Node, Resource, assisted, host_network, json_items, settings, tree};
use crate::input::{ConfigFile, FileRole, Limits, Origin};
use crate::model::Platform;

pub fn handles(role: FileRole) -> bool {
    use FileRole::{
        Configuration, FailedUnits, GatherTime, InstallMetadata, Network, ServiceRecords,
    };
    matches!(
        role,
        ServiceRecords | FailedUnits | InstallMetadata | GatherTime | Configuration(_) | Network(_)
    )
}

/// Whether `head` starts the array that `bootstrap-service-record.sh` keeps, wherever it was copied to.
pub fn are_service_records(head: &[u8]) -> bool {
    let Some(first) = head.trim_ascii_start().strip_prefix(b"[") else {
        return false;
    };
    json_items::own_keys(first)
        .any(|(key, value)| key == b"phase" && value.starts_with(b"\"service "))
}

pub fn read(
    role: FileRole,
    origin: &Origin,
    stream: &mut dyn Read,
    limits: &Limits,
) -> Result<Vec<Resource>, Fault> {
    let mut bytes = Vec::new();
    let most_bytes = limits.resource_bytes;
    // Damage ends the stream early, and whoever opened it reports that.
    let _ = stream.take(most_bytes as u64 + 1).read_to_end(&mut bytes);
    if bytes.len() > most_bytes {
        return match role {
            // The settings may be in the part that was read, and the rest is no evidence.
            FileRole::Configuration(ConfigFile::State) => {
                settings::read(ConfigFile::State, &String::from_utf8_lossy(&bytes), limits)
            }
            FileRole::Configuration(_) => Err(Fault::NoSettings),
            _ => Err(Fault::TooLarge(most_bytes)),
        };
    }
    let text = String::from_utf8_lossy(&bytes);
    let root = || tree::parse(&text, 1, limits);
    Ok(match role {
        _ if text.trim().is_empty() => Vec::new(),
        FileRole::Configuration(file) => settings::read(file, &text, limits)?,
        FileRole::Network(file) => host_network::read(file, &text, origin)?,
        FileRole::FailedUnits => failed_units(&text, origin),
        FileRole::GatherTime => vec![gather_time(&text)],
        FileRole::ServiceRecords => Vec::from_iter(service(&root()?, origin)),
        // assisted-test-infra saves its cluster under the same name as the installer does.
        _ => match assisted::Body::of(None, &bytes) {
            Some(body) => body.resources(&root()?, 1),
            None => vec![install_metadata(&root()?)],
        },
    })
}

fn failed_units(text: &str, origin: &Origin) -> Vec<Resource> {
    let mut units = Vec::new();
    for (row, line) in text.lines().zip(1..) {
        let mut words = row.trim_start_matches(['*', '●', ' ']).split_whitespace();
        let (Some(name), _load, Some("failed")) = (words.next(), words.next(), words.next()) else {
            continue;
        };
        let metadata = json!({"name": name, "namespace": origin.host});
        let status = Node::from_json(json!({"active": "failed"}), line);
        units.push(Resource {
            row: Some(row.into()),
            ..Resource::with_status(Kind::FailedUnit, metadata, status)
        });
    }
    units
}

/// Takes the first line, which is when the gather started. Every log was collected after that.
fn gather_time(text: &str) -> Resource {
    let status = Node::from_json(json!({"time": text.lines().next()}), 1);
    Resource::with_status(Kind::GatherTime, json!({}), status)
}

/// A service restarts, so its last entry is its state. The last failure is kept unless a whole run then succeeded.
fn service(entries: &Node, origin: &Origin) -> Option<Resource> {
    let last = entries.items().last()?;
    let mut status = last.fields().to_vec();
    for entry in entries.items().iter().rev() {
        match (entry.text_at(&["phase"]), entry.text_at(&["result"])) {
            (Some("service end"), Some("success")) => break,
            (_, Some("failure")) => {
                status.push(("lastFailure".into(), entry.clone()));
                break;
            }
            _ => {}
        }
    }
    let file_name = origin.path.rsplit('/').next().unwrap_or_default();
    let name = origin
        .component
        .as_deref()
        .unwrap_or(file_name.trim_end_matches(".json"));
    let metadata = json!({"name": name, "namespace": origin.host});
    Some(Resource::with_status(
        Kind::BootstrapService,
        metadata,
        last.with_fields(status),
    ))
}

/// Keeps only the cluster's name, ids, platform and region, since other fields can hold passwords.
fn install_metadata(root: &Node) -> Resource {
    let platform = root
        .fields()
        .iter()
        .find_map(|(key, _)| Platform::from_word(key));
    let mut status = root.only(&["clusterName", "clusterID", "infraID"]);
    if let Some(own) = platform.and_then(|platform| root.get(platform.as_str())) {
        status.extend(own.only(&["region"]));
    }
    status.push((
        "platform".into(),
        Node::from_json(json!(platform), root.line),
    ));
    let metadata = json!({"name": root.text_at(&["clusterName"])});
    Resource::with_status(Kind::InstallMetadata, metadata, root.with_fields(status))
}
