//! A node's description.

use super::outline::{Field, Section, find, sections};
use super::{Fields, scalars, time};
use crate::parse::resource::pasted::events::word;
use crate::parse::resource::{Node, Value};

/// The number of words in `Tue, 05 Mar 2024 10:15:00 +0100`.
const TIME_WORDS: usize = 6;

pub fn fields(whole: Section, fields: &[Field]) -> Fields {
    let mut metadata = Fields::new();
    if let Some(created) = find(fields, "CreationTimestamp") {
        let created = time(created.field, created.value());
        metadata.push(("creationTimestamp".into(), created));
    }
    let keys = [
        ("ProviderID", "providerID"),
        ("Unschedulable", "unschedulable"),
    ];
    let mut spec = scalars(fields, &keys);
    if let Some(taints) = find(fields, "Taints") {
        let items = taints.entries().map(taint).collect();
        spec.push(("taints".into(), taints.node(Value::List(items))));
    }
    let mut status = Fields::new();
    if let Some(table) = find(fields, "Conditions") {
        let rows = table.below.iter().filter_map(condition).collect();
        status.push(("conditions".into(), table.node(Value::List(rows))));
    }
    if let Some(addresses) = find(fields, "Addresses") {
        let items = sections(addresses.below).map(address).collect();
        status.push(("addresses".into(), addresses.node(Value::List(items))));
    }
    [("metadata", metadata), ("spec", spec), ("status", status)]
        .map(|(key, own)| (key.into(), whole.node(Value::Map(own))))
        .into()
}

/// `key=value:Effect`
fn taint((field, text): (&Field, &str)) -> Node {
    let (pair, effect) = text.rsplit_once(':').unwrap_or((text, ""));
    let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
    texts(field, &[("key", key), ("value", value), ("effect", effect)])
}

fn address(section: Section) -> Node {
    texts(
        section.field,
        &[("type", section.label()), ("address", section.value())],
    )
}

fn condition(row: &Field) -> Option<Node> {
    let mut rest = row.text.as_str();
    let (kind, status) = (word(&mut rest)?, word(&mut rest)?);
    if !["True", "False", "Unknown"].contains(&status) {
        return None;
    }
    let mut fields = Fields::new();
    for key in ["lastHeartbeatTime", "lastTransitionTime"] {
        let words: Vec<&str> = (0..TIME_WORDS).map_while(|_| word(&mut rest)).collect();
        fields.push((key.into(), time(row, &words.join(" "))));
    }
    let reason = word(&mut rest).unwrap_or_default();
    let own = [
        ("type", kind),
        ("status", status),
        ("reason", reason),
        ("message", rest),
    ];
    fields.extend_from_slice(texts(row, &own).fields());
    Some(row.node(Value::Map(fields)))
}

/// A map of the values that are not empty.
fn texts(field: &Field, pairs: &[(&str, &str)]) -> Node {
    let given = pairs.iter().filter(|(_, text)| !text.is_empty());
    let fields = given.map(|(key, text)| ((*key).into(), field.scalar(text)));
    field.node(Value::Map(fields.collect()))
}
