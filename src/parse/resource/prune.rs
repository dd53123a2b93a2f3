//! Leaves out the bulky fields that no rule reads, from YAML and JSON alike.

use super::yaml_items::key_column;
use super::{Node, Value};
use crate::parse::bytes::{indentation, lines};

/// Each bulky field, as its parent (none at the top level) and its key.
const BULKY: [(Option<&str>, &str); 10] = [
    (None, "spec"),
    (None, "data"),
    (None, "binaryData"),
    (Some("metadata"), "managedFields"),
    (Some("metadata"), "annotations"),
    (Some("metadata"), "ownerReferences"),
    (Some("status"), "hostIPs"),
    (Some("status"), "podIPs"),
    (Some("status"), "images"),
    (Some("status"), "relatedObjects"),
];

/// The bulk of a container's status. Only parsing it is costly, so `yaml` drops it and `tree` does not.
const IN_EACH_CONTAINER: &str = "volumeMounts";

/// The object as a YAML document of its own, with empty lines in place of those fields. Parsing them costs most.
pub fn yaml(text: &str, reads: impl Fn(&str) -> bool) -> String {
    let column = key_column(text.as_bytes());
    let mut source = String::with_capacity(text.len());
    // The object's own field that is open, and the column of its keys.
    let (mut parent, mut child_column) = ("", None);
    let mut skipped_column = None;
    for (index, line) in lines(text).enumerate() {
        let indent = match index {
            0 => column,
            _ => indentation(line.as_bytes()),
        };
        let content = line.get(indent..).unwrap_or_default();
        let is_skipped = skipped_column.is_some_and(|own| {
            indent > own || content.is_empty() || (indent == own && content.starts_with('-'))
        });
        if !is_skipped && !content.is_empty() {
            let key = content.strip_suffix(':').unwrap_or_default();
            let is_bulky = if indent == column {
                (parent, child_column) = (key, None);
                BULKY.contains(&(None, key))
            } else {
                let is_child = *child_column.get_or_insert(indent) == indent;
                key == IN_EACH_CONTAINER || (is_child && BULKY.contains(&(Some(parent), key)))
            };
            skipped_column = (is_bulky && !reads(key)).then_some(indent);
            if skipped_column.is_none() {
                source.push_str(line.get(column.min(indent)..).unwrap_or_default());
            }
        }
        source.push('\n');
    }
    source
}

pub fn tree(root: &mut Node, reads: impl Fn(&str) -> bool) {
    let is_kept = |parent: Option<&str>, key: &str| !BULKY.contains(&(parent, key)) || reads(key);
    let Value::Map(fields) = &mut root.value else {
        return;
    };
    fields.retain(|(key, _)| is_kept(None, key));
    for (parent, node) in fields {
        if let Value::Map(children) = &mut node.value {
            children.retain(|(key, _)| is_kept(Some(parent), key));
        }
    }
}
