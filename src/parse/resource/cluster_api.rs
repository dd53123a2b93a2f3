//! The objects that the installer saves in `.clusterapi_output`.
//!
//! It writes them with yaml.v2, which ignores Kubernetes' field tags: keys are in lower case, the metadata is under
//! `objectmeta`, unset fields are written out, and the kind is usually empty.

use super::{Kind, Node, Resource, Value};

const GROUP: &str = "cluster.x-k8s.io";

pub fn is_artifact(text: &[u8]) -> bool {
    text.starts_with(b"typemeta:")
}

/// A file is called `<Kind>-<namespace>-<name>.yaml`.
pub fn kind(path: &str, text: &[u8]) -> Option<Kind> {
    let stated = text
        .split(|byte| *byte == b'\n')
        .skip(1)
        .take_while(|line| line.starts_with(b" "))
        .find_map(|line| str::from_utf8(line.trim_ascii().strip_prefix(b"kind: ")?).ok());
    let in_name = path
        .rsplit('/')
        .next()?
        .split_once('-')
        .map(|(kind, _)| kind);
    let mut names = stated.into_iter().chain(in_name);
    names
        .find(|name| name.starts_with(char::is_uppercase))
        .map(Kind::named)
}

/// Renames `objectmeta` to `metadata`, and makes empty fields null. Other keys can stay in lower case, since lookups
/// ignore case. Insights saves signing requests in this shape too.
pub fn make_ordinary(root: &mut Node) {
    if let Value::Map(fields) = &mut root.value {
        for (key, _) in fields {
            if key.eq_ignore_ascii_case("objectmeta") {
                *key = "metadata".into();
            }
        }
    }
    unset_empty_fields(root);
}

/// Gives the object its API group, by which a rule tells this `Machine` from the Machine API's. The version is lost.
pub fn name_group(root: &mut Node, kind: &Kind) {
    let group = match kind.as_str() {
        "Machine" | "Cluster" => GROUP.to_owned(),
        _ => format!("infrastructure.{GROUP}"),
    };
    let group = Node::from_json(group.into(), root.line);
    if let Value::Map(fields) = &mut root.value {
        fields.push(("apiVersion".into(), group));
    }
}

impl Resource {
    pub fn is_of_cluster_api(&self) -> bool {
        let version = self.root.text_at(&["apiVersion"]);
        version.is_some_and(|version| version.contains(GROUP))
    }
}

/// Recursion is bounded by the limit on a resource's depth.
fn unset_empty_fields(node: &mut Node) {
    match &mut node.value {
        Value::Text(text) if text.is_empty() => node.value = Value::Null,
        Value::List(items) if items.is_empty() => node.value = Value::Null,
        Value::List(items) => {
            for item in items {
                unset_empty_fields(item);
            }
        }
        Value::Map(fields) => {
            for (_, field) in fields {
                unset_empty_fields(field);
            }
        }
        Value::Text(_) | Value::Null => {}
    }
}
