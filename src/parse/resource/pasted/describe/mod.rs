//! What `oc describe` prints, put back into the shape that the API gives it.
//!
//! Pods and nodes have layouts of their own. Every kind that OpenShift adds is printed field by field.

mod generic;
mod node;
mod outline;
mod pod;

use super::Pasted;
use super::events::{self, Object};
use super::margin::Margin;
use crate::input::Limits;
use crate::parse::log::Line;
use crate::parse::resource::{Fault, Interest, Kind, Node, Refusal, Resource, Value, prune};
use outline::{Field, Section, find};

type Fields = Vec<(String, Node)>;

/// The lines from `Events:` to the first event.
const EVENT_HEADINGS: [&str; 3] = ["Events:", "Type ", "----"];

/// Reads the description that starts at `lines[at]`, if one does, and returns the number of its lines.
pub fn read(
    lines: &[Line],
    at: usize,
    limits: &Limits,
    interest: &dyn Interest,
    pasted: &mut Pasted,
) -> Option<usize> {
    if !lines[at].text.contains("Name:") {
        return None;
    }
    let (margin, first) = Margin::of(&lines[at].text);
    let second = margin.strip(&lines.get(at + 1)?.text)?;
    let is_second = |label: &&str| second.starts_with(label);
    if !first.starts_with("Name:") || !["Namespace:", "Roles:", "Labels:"].iter().any(is_second) {
        return None;
    }
    let (fields, length) = outline::read(&lines[at..], margin);
    let kind = kind(&fields)?;
    let mut end = at + length;
    let line = lines[at].number;
    if kind.holds_secrets() {
        let fault = Fault::Secret;
        pasted.refusals.push(Refusal { line, fault });
        pasted.take(at..end);
    } else if interest.wants_kind(&kind) {
        match root(&kind, &fields, limits) {
            Ok(mut root) => {
                prune::tree(&mut root, |field| interest.reads_field(&kind, field));
                let resource = Resource {
                    source: source(&lines[at..end]),
                    ..Resource::new(kind.clone(), root)
                };
                pasted.resources.push((lines[at].offset, resource));
            }
            Err(fault) => pasted.refusals.push(Refusal { line, fault }),
        }
        pasted.take(at..end);
    }
    for heading in EVENT_HEADINGS {
        let is_there = |line: &Line| Margin::of(&line.text).1.starts_with(heading);
        end += usize::from(lines.get(end).is_some_and(is_there));
    }
    let described = Object {
        kind: kind.as_str(),
        namespace: value(&fields, "Namespace"),
        name: value(&fields, "Name").unwrap_or_default(),
    };
    Some(end - at + events::read(lines, end, Some(described), pasted).unwrap_or(0))
}

fn kind(fields: &[Field]) -> Option<Kind> {
    let has = |label| find(fields, label).is_some();
    match value(fields, "Kind") {
        Some(name) => Some(Kind::named(name)),
        None if has("Roles") => Some(Kind::Node),
        None if has("Node") && has("Status") => Some(Kind::Pod),
        None => None,
    }
}

fn root(kind: &Kind, fields: &[Field], limits: &Limits) -> Result<Node, Fault> {
    let whole = Section {
        field: &fields[0],
        below: &fields[1..],
    };
    let mut metadata = scalars(fields, &[("Name", "name"), ("Namespace", "namespace")]);
    metadata.extend(find(fields, "Labels").map(labels));
    metadata.extend(find(fields, "Annotations").map(annotations));
    let mut root = match kind {
        Kind::Pod => pod::fields(whole, fields),
        Kind::Node => node::fields(whole, fields),
        _ => generic::fields(fields, limits)?,
    };
    for (_, own) in root.extract_if(.., |(key, _)| key == "metadata") {
        metadata.extend_from_slice(own.fields());
    }
    root.push(("metadata".into(), whole.node(Value::Map(metadata))));
    Ok(whole.node(Value::Map(root)))
}

fn value<'a>(fields: &'a [Field], label: &str) -> Option<&'a str> {
    let value = find(fields, label)?.value();
    (!value.is_empty()).then_some(value)
}

/// Those of `fields` that have one of these labels, each under the API's key.
fn scalars(fields: &[Field], keys: &[(&str, &str)]) -> Fields {
    let mut found = Fields::new();
    for (label, key) in keys {
        if let Some(section) = find(fields, label).filter(|own| !own.value().is_empty()) {
            found.push(((*key).into(), section.scalar()));
        }
    }
    found
}

/// `Tue, 05 Mar 2024 10:15:00 +0100` as the API writes it.
fn time(field: &Field, text: &str) -> Node {
    match jiff::fmt::rfc2822::DateTimeParser::new().parse_timestamp(text) {
        Ok(time) => field.scalar(&time.to_string()),
        Err(_) => field.node(Value::Null),
    }
}

fn labels(section: Section) -> (String, Node) {
    let mut labels = Fields::new();
    for (field, text) in section.entries() {
        let (key, value) = text.split_once('=').unwrap_or((text, ""));
        labels.push((key.into(), field.scalar(value)));
    }
    ("labels".into(), section.node(Value::Map(labels)))
}

/// A long value starts on the line after its key, and is indented further.
fn annotations(section: Section) -> (String, Node) {
    let mut annotations = Fields::new();
    // The column of the open key, if its value is under it. The first key's is not known.
    let mut value_below: Option<usize> = None;
    for (index, (field, text)) in section.entries().enumerate() {
        if let Some((_, node)) = annotations.last_mut()
            && let Value::Text(value) = &mut node.value
            && value_below.is_some_and(|column| value.is_empty() || field.indent > column)
        {
            if value.is_empty() && index == 1 {
                value_below = Some(field.indent - 1);
            }
            value.extend([text, " "]);
            node.end_line = field.end_line;
        } else if let Some((key, value)) = outline::split(text) {
            value_below = value.is_empty().then_some(field.indent);
            annotations.push((key.into(), field.scalar(value)));
        }
    }
    ("annotations".into(), section.node(Value::Map(annotations)))
}

/// The text to quote around evidence. None if repairs joined or split lines, since their numbers would be wrong.
fn source(lines: &[Line]) -> Option<(u64, String)> {
    let first = lines.first()?.number;
    let is_line_for_line = lines
        .iter()
        .zip(first..)
        .all(|(line, own)| line.number == own);
    let texts: Vec<&str> = lines.iter().map(|line| &*line.text).collect();
    is_line_for_line.then(|| (first, texts.join("\n")))
}
