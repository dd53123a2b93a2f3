//! Words a resource's fields as records. Conditions read as the installer prints them, so one regex serves both.

use super::fields;
use crate::model::{Level, Source};
use crate::parse::log::{Record, normalised};
use crate::parse::resource::{Kind, Node, Resource};
use crate::rules::format::{Matcher, Segment};

const MESSAGE_KEYS: [&str; 5] = [
    "message",
    "errorMessage",
    "failureMessage",
    "status_info",
    "stateInfo",
];
const TIME_KEYS: [&str; 4] = [
    "lastTransitionTime",
    "lastTimestamp",
    "finishedAt",
    "timestamp",
];
const MOST_MESSAGES: usize = 64;
/// The further lines of a longer value are all cited as its last.
const MOST_BREAKS: usize = 4096;

/// The field that `matcher` cites.
pub fn describe(resource: &Resource, matcher: &Matcher) -> Record {
    let root = &resource.root;
    if let Some(row) = &resource.row {
        return record(root, row);
    }
    if matcher.show.is_none()
        && let Some(condition) = fields::condition(matcher, root)
    {
        return record(condition, &condition_text(resource, condition));
    }
    let tested = matcher.conditions.iter().map(|(path, _)| path);
    for path in matcher.show.iter().chain(tested) {
        if let Some(node) = fields::select(root, &path.segments).first() {
            let key = last_key(&path.segments);
            return record(
                node,
                &format!("{} {key}: {}", heading(resource), flattened(node)),
            );
        }
    }
    let name = root
        .get("metadata")
        .and_then(|metadata| metadata.get("name"));
    record(name.unwrap_or(root), &heading(resource))
}

fn last_key(path: &[Segment]) -> &str {
    for segment in path.iter().rev() {
        if let Segment::Key(key) = segment {
            return key;
        }
    }
    ""
}

/// The messages that tell what is wrong.
pub fn of(resource: &Resource) -> Vec<Record> {
    let root = &resource.root;
    let mut records = Vec::new();
    collect(resource, root.get("status").unwrap_or(root), &mut records);
    let annotations = root
        .get("metadata")
        .and_then(|metadata| metadata.get("annotations"))
        .map(Node::fields)
        .unwrap_or_default();
    for (key, reason) in annotations {
        if key.ends_with("/reason") && reason.text().is_some_and(|text| !text.is_empty()) {
            records.push(record(
                reason,
                &format!("{}: {}", heading(resource), flattened(reason)),
            ));
        }
    }
    // A bootstrap service's last entry may be its last failure too, and a table's row has one message for all.
    records.dedup_by(|record, earlier| record.text == earlier.text || resource.row.is_some());
    // Lines cannot give the order, since JSON may be all on one.
    for (record, place) in records.iter_mut().zip(0..) {
        record.offset = place;
    }
    records
}

/// Recursion is bounded by the limit on a resource's depth.
fn collect(resource: &Resource, node: &Node, records: &mut Vec<Record>) {
    let is_condition = node.get("type").is_some() && node.text_at(&["status"]).is_some();
    if records.len() >= MOST_MESSAGES || (is_condition && !is_bad(node)) {
        return;
    }
    // In the order that `oc` prints them, whatever the file's.
    let is_message = |key: &str| MESSAGE_KEYS.iter().any(|own| own.eq_ignore_ascii_case(key));
    let may_tell = |(key, child): &&(String, Node)| child.text().is_none() || is_message(key);
    let mut children: Vec<_> = node.fields().iter().filter(may_tell).collect();
    children.sort_by_key(|(key, _)| key);
    for (key, child) in children {
        match child.text() {
            Some(message) if !message.is_empty() => {
                let text = if is_condition {
                    condition_text(resource, node)
                } else {
                    message_text(resource, node, message)
                };
                let time = TIME_KEYS
                    .iter()
                    .find_map(|key| fields::time_of(node.get(key)));
                records.push(Record {
                    time,
                    ..record(child, &text)
                });
            }
            _ if key != "metadata" => collect(resource, child, records),
            _ => {}
        }
    }
    for item in node.items() {
        collect(resource, item, records);
    }
}

fn message_text(resource: &Resource, owner: &Node, message: &str) -> String {
    match owner.text_at(&["reason"]) {
        Some(reason) => format!("{}: {reason}: {message}", heading(resource)),
        None => format!("{}: {message}", heading(resource)),
    }
}

fn is_bad(condition: &Node) -> bool {
    const BAD_WHEN_TRUE: [&str; 8] = [
        "Degraded",
        "Failing",
        "Failed",
        "Failure",
        "Pressure",
        "Unavailable",
        "Progressing",
        "Error",
    ];
    const NEVER_BAD: [&str; 4] = ["Upgradeable", "RetrievedUpdates", "Disabled", "Detected"];
    let kind = condition.text_at(&["type"]).unwrap_or_default();
    let is_true = condition.text_at(&["status"]) == Some("True");
    !NEVER_BAD.iter().any(|ending| kind.ends_with(ending))
        && is_true == BAD_WHEN_TRUE.iter().any(|ending| kind.ends_with(ending))
}

fn heading(resource: &Resource) -> String {
    let involved = |key| resource.root.text_at(&["involvedObject", key]);
    match (&resource.kind, involved("kind").zip(involved("name"))) {
        (Kind::ClusterOperator, _) => format!("Cluster operator {}", resource.name()),
        (_, Some((kind, name))) => format!("{kind} {name}"),
        (Kind::Event, None) if resource.row.is_some() => "Event".into(),
        (kind, None) => format!("{kind} {}", resource.name()),
    }
}

fn condition_text(resource: &Resource, condition: &Node) -> String {
    let [kind, status, reason, message] = ["type", "status", "reason", "message"]
        .map(|key| condition.text_at(&[key]).unwrap_or_default());
    format!(
        "{} {kind} is {status} with {reason}: {message}",
        heading(resource)
    )
}

/// A scalar, or the scalars one level down.
fn flattened(node: &Node) -> String {
    let fields = node
        .fields()
        .iter()
        .filter_map(|(key, child)| Some(format!("{key}={}", child.text()?)));
    let texts = node
        .text()
        .into_iter()
        .chain(node.items().iter().filter_map(Node::text))
        .map(String::from);
    texts.chain(fields).collect::<Vec<_>>().join(" ")
}

fn record(node: &Node, text: &str) -> Record {
    let text = normalised(text);
    // Where YAML folded the value is lost by now, and an even split is near enough to cite.
    let lines = (node.end_line - node.line + 1) as usize;
    let breaks = (1..lines.min(MOST_BREAKS))
        .map(|line| (text.len() * line / lines, node.line + line as u64))
        .collect();
    let (level, source) = (Some(Level::Error), Some(Source::Resource));
    Record {
        offset: node.line,
        line: node.line,
        end_line: node.end_line,
        level,
        source,
        text,
        breaks,
        ..Record::default()
    }
}
