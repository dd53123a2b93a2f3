//! An object that `oc describe` prints field by field, with spaces put into its keys and no marks on its lists.

use std::collections::HashSet;

use super::Fields;
use super::outline::{Field, Section, sections};
use crate::input::Limits;
use crate::parse::resource::{Fault, Node, Value};

/// Keys whose value is a list. They must be named, since a list of one item is printed just like a map.
const LISTS: [&str; 8] = [
    "addresses",
    "conditions",
    "history",
    "ownerReferences",
    "relatedObjects",
    "taints",
    "unhealthyTargets",
    "versions",
];
/// These head every description, and belong to the metadata.
const HEADINGS: [&str; 4] = ["Name", "Namespace", "Labels", "Annotations"];

pub fn fields(fields: &[Field], limits: &Limits) -> Result<Fields, Fault> {
    let own = sections(fields).filter(|section| !HEADINGS.contains(&section.label()));
    own.map(|section| Ok((key(section), node(section, 1, limits)?)))
        .collect()
}

/// `Last Transition Time` was `lastTransitionTime`.
fn key(section: Section) -> String {
    let mut key = section.label().replace(' ', "");
    if let Some(first) = key.get_mut(..1) {
        first.make_ascii_lowercase();
    }
    key
}

fn node(section: Section, depth: usize, limits: &Limits) -> Result<Node, Fault> {
    if depth >= limits.resource_depth {
        return Err(Fault::TooDeep(limits.resource_depth));
    }
    if !section.value().is_empty() {
        return Ok(section.scalar());
    }
    let mut children = Fields::new();
    for child in sections(section.below) {
        children.push((key(child), node(child, depth + 1, limits)?));
    }
    let mut keys = HashSet::new();
    let has_repeats = children.iter().any(|(key, _)| !keys.insert(key));
    Ok(section.node(if children.is_empty() {
        Value::Null
    } else if children.iter().all(|(key, _)| key.is_empty()) {
        Value::List(children.into_iter().map(|(_, item)| item).collect())
    } else if has_repeats || LISTS.contains(&key(section).as_str()) {
        Value::List(items(&children))
    } else {
        Value::Map(children)
    }))
}

/// Each item's keys are sorted, so the next item starts where the order breaks.
fn items(fields: &[(String, Node)]) -> Vec<Node> {
    let runs =
        fields.chunk_by(|(earlier, _), (later, _)| earlier.to_lowercase() < later.to_lowercase());
    runs.map(|run| Node {
        line: run[0].1.line,
        end_line: run[run.len() - 1].1.end_line,
        value: Value::Map(run.to_vec()),
    })
    .collect()
}
