//! A resource as a tree whose every field knows its lines.

use super::Kind;

#[derive(Clone, Debug, PartialEq)]
pub struct Resource {
    pub kind: Kind,
    pub root: Node,
    /// From a table's AGE or SINCE column, which stands in for time stamps.
    pub age_seconds: Option<u64>,
    /// For a table's row: the row as printed, which is its evidence.
    pub row: Option<String>,
    /// The number of its first line, and its text, where that is fit to quote.
    pub source: Option<(u64, String)>,
}

impl Resource {
    pub fn new(kind: Kind, root: Node) -> Self {
        Self {
            kind,
            root,
            age_seconds: None,
            row: None,
            source: None,
        }
    }

    /// For state that is no Kubernetes object.
    pub(super) fn with_status(kind: Kind, metadata: serde_json::Value, status: Node) -> Self {
        let mut root = status.with_fields(Vec::new());
        root.value = Value::Map(vec![
            ("metadata".into(), Node::from_json(metadata, status.line)),
            ("status".into(), status),
        ]);
        Self::new(kind, root)
    }

    /// Whether it is a manifest that no cluster has seen. Go writes those with a null creation time and a blank status.
    pub fn is_unapplied(&self) -> bool {
        let metadata = |key| self.root.get("metadata")?.get(key);
        let is_set = |key| metadata(key).is_some_and(|node| node.text().is_some());
        if self.row.is_some()
            || self.kind == Kind::Event
            || is_set("creationTimestamp")
            || is_set("uid")
        {
            return false;
        }
        let status = self.root.get("status");
        metadata("creationTimestamp").is_some()
            || status.is_none_or(|status| status.fields().is_empty())
    }

    pub fn name(&self) -> &str {
        self.root.text_at(&["metadata", "name"]).unwrap_or_default()
    }

    pub fn namespace(&self) -> Option<&str> {
        self.root.text_at(&["metadata", "namespace"])
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    /// From 1. A field starts at its key's line.
    pub line: u64,
    pub end_line: u64,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    /// Numbers and booleans keep their spelling.
    Text(String),
    List(Vec<Node>),
    Map(Vec<(String, Node)>),
}

impl Node {
    /// A tree that stands on one line, as a table's row does.
    pub fn from_json(value: serde_json::Value, line: u64) -> Self {
        use serde_json::Value as Json;
        let value = match value {
            Json::Null => Value::Null,
            Json::String(text) => Value::Text(text),
            Json::Array(items) => Value::List(
                items
                    .into_iter()
                    .map(|item| Self::from_json(item, line))
                    .collect(),
            ),
            Json::Object(fields) => Value::Map(
                fields
                    .into_iter()
                    .map(|(key, value)| (key, Self::from_json(value, line)))
                    .collect(),
            ),
            other => Value::Text(other.to_string()),
        };
        Self {
            line,
            end_line: line,
            value,
        }
    }

    /// Case is ignored, since `oc describe` and the installer's Cluster API files change it.
    pub fn get(&self, key: &str) -> Option<&Node> {
        self.fields()
            .iter()
            .find(|(name, _)| name == key || name.eq_ignore_ascii_case(key))
            .map(|(_, node)| node)
    }

    /// The text at a path of keys.
    pub fn text_at(&self, keys: &[&str]) -> Option<&str> {
        keys.iter()
            .try_fold(self, |node, key| node.get(key))?
            .text()
    }

    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn items(&self) -> &[Node] {
        match &self.value {
            Value::List(items) => items,
            _ => &[],
        }
    }

    pub fn fields(&self) -> &[(String, Node)] {
        match &self.value {
            Value::Map(fields) => fields,
            _ => &[],
        }
    }

    /// Copies of the fields with these keys.
    pub(super) fn only(&self, keys: &[&str]) -> Vec<(String, Node)> {
        let fields = self.fields().iter();
        fields
            .filter(|(key, _)| keys.contains(&key.as_str()))
            .cloned()
            .collect()
    }

    /// A map on the same lines.
    pub(super) fn with_fields(&self, fields: Vec<(String, Node)>) -> Self {
        Self {
            line: self.line,
            end_line: self.end_line,
            value: Value::Map(fields),
        }
    }

    /// An Insights archive's events have a namespace and no name, so their place in the file tells them apart.
    pub(super) fn name_after_place(&mut self, place: u64) {
        let metadata = serde_json::json!({"name": format!("event-{place}"), "namespace": self.text_at(&["namespace"])});
        let metadata = Self::from_json(metadata, self.line);
        if let Value::Map(fields) = &mut self.value {
            fields.push(("metadata".into(), metadata));
        }
    }

    /// Makes a row, and each of its own fields, end on a later line.
    pub(super) fn extend_to(&mut self, end_line: u64) {
        self.end_line = end_line;
        if let Value::Map(fields) = &mut self.value {
            for (_, field) in fields {
                field.end_line = end_line;
            }
        }
    }

    /// Recursion is bounded by the limit on a resource's depth.
    pub(super) fn renumber(&mut self, number: &impl Fn(u64) -> u64) {
        (self.line, self.end_line) = (number(self.line), number(self.end_line));
        match &mut self.value {
            Value::List(items) => {
                for item in items {
                    item.renumber(number);
                }
            }
            Value::Map(fields) => {
                for (_, field) in fields {
                    field.renumber(number);
                }
            }
            Value::Text(_) | Value::Null => {}
        }
    }
}
