//! Evaluates a matcher's paths and conditions on a resource.

use crate::parse::resource::{Node, Value};
use crate::parse::time::{self, Stamp};
use crate::rules::format::{Condition, Matcher, Segment};
use crate::scan::probe::Probe;

/// The nodes at a path, without nulls.
pub fn select<'a>(root: &'a Node, path: &[Segment]) -> Vec<&'a Node> {
    let mut found = Vec::new();
    select_into(root, path, &mut found);
    found
}

fn select_into<'a>(node: &'a Node, path: &[Segment], found: &mut Vec<&'a Node>) {
    let Some((segment, rest)) = path.split_first() else {
        return found.push(node);
    };
    let children = match segment {
        Segment::Key(key) => node.get(key).map(std::slice::from_ref),
        Segment::Index(index) => node.items().get(*index).map(std::slice::from_ref),
        Segment::Every | Segment::Having { .. } => Some(node.items()),
    };
    for child in children.unwrap_or_default() {
        let is_chosen = match segment {
            Segment::Having { key, value } => child.text_at(&[key]) == Some(value),
            _ => true,
        };
        if is_chosen && !matches!(child.value, Value::Null) {
            select_into(child, rest, found);
        }
    }
}

pub fn matches(probe: &Probe, root: &Node) -> bool {
    probe
        .matcher
        .conditions
        .iter()
        .all(|(path, condition)| holds(probe, condition, &select(root, &path.segments)))
}

fn holds(probe: &Probe, condition: &Condition, nodes: &[&Node]) -> bool {
    let mut texts = nodes.iter().filter_map(|node| node.text());
    match condition {
        Condition::AnyOf(values) => texts.any(|text| values.iter().any(|value| value == text)),
        Condition::Absent => nodes.is_empty(),
        Condition::Not(inner) => !holds(probe, inner, nodes),
        Condition::Regex(pattern) => texts.any(|text| probe.finds(pattern, text)),
    }
}

/// False if the unparsed `text` lacks a value that the matcher needs.
pub fn may_match(matcher: &Matcher, text: &str) -> bool {
    let has = |value: &str| {
        // YAML may fold a value at a space, or escape other characters.
        let word = value
            .split(|character: char| !character.is_ascii_alphanumeric())
            .max_by_key(|word| word.len());
        text.contains(word.unwrap_or_default())
    };
    matcher
        .conditions
        .iter()
        .all(|(path, condition)| match condition {
            Condition::AnyOf(values) => {
                let mut selectors = path.segments.iter();
                values.iter().any(|value| has(value))
                    && selectors.all(
                        |segment| !matches!(segment, Segment::Having { value, .. } if !has(value)),
                    )
            }
            _ => true,
        })
}

pub fn reads(matcher: &Matcher, field: &str) -> bool {
    let paths = matcher
        .conditions
        .iter()
        .map(|(path, _)| path)
        .chain(matcher.capture.iter().map(|(_, path)| path));
    paths
        .chain(&matcher.show)
        .chain(&matcher.since)
        .flat_map(|path| &path.segments)
        .any(|segment| matches!(segment, Segment::Key(key) if key == field))
}

/// The first of the conditions that the matcher looks at, such as `Available`.
pub fn condition<'a>(matcher: &Matcher, root: &'a Node) -> Option<&'a Node> {
    matcher.conditions.iter().find_map(|(path, _)| {
        let list = path
            .segments
            .iter()
            .position(|segment| matches!(segment, Segment::Key(key) if key == "conditions"))?;
        match path.segments.get(list + 1)? {
            Segment::Having { .. } | Segment::Index(_) => {
                select(root, &path.segments[..list + 2]).first().copied()
            }
            _ => None,
        }
    })
}

pub fn time_of(node: Option<&Node>) -> Option<Stamp> {
    time::iso(node?.text()?).map(|(stamp, _)| stamp)
}

pub fn created(root: &Node) -> Option<Stamp> {
    time_of(root.get("metadata")?.get("creationTimestamp"))
}

/// When the matched state began.
pub fn since(matcher: &Matcher, root: &Node) -> Option<Stamp> {
    let named = matcher
        .since
        .as_ref()
        .and_then(|path| time_of(select(root, &path.segments).first().copied()));
    named
        .or_else(|| time_of(condition(matcher, root)?.get("lastTransitionTime")))
        .or_else(|| created(root))
}

/// The resource was gathered no earlier than this.
pub fn newest_time(root: &Node) -> Option<Stamp> {
    let status = root.get("status");
    let conditions = status
        .and_then(|status| status.get("conditions"))
        .map(Node::items)
        .unwrap_or_default();
    let keys = [
        "lastTransitionTime",
        "lastHeartbeatTime",
        "lastUpdated",
        "lastTimestamp",
        "timestamp",
        "status_updated_at",
    ];
    let times = conditions
        .iter()
        .chain(status)
        .chain([root])
        .flat_map(|node| keys.map(|key| time_of(node.get(key))));
    times
        .chain([created(root)])
        .flatten()
        .max_by_key(|time| time.millis)
}
