//! The rows of `oc get events`, `oc events` and the end of `oc describe`. Each row is recognised without the table's
//! header, which `grep` drops.

use serde_json::json;

use super::Pasted;
use super::margin::{Margin, ends_block};
use super::table::age;
use crate::model::Level;
use crate::parse::log::{Entry, Line};
use crate::parse::resource::{Kind, Node, Resource};

/// The most lines in one row. A message may have line breaks of its own, or pasting may have wrapped it.
const MOST_ROW_LINES: usize = 15;

/// What an event is about.
#[derive(Clone, Copy)]
pub struct Object<'a> {
    pub kind: &'a str,
    pub namespace: Option<&'a str>,
    pub name: &'a str,
}

struct Row<'a> {
    /// None in `oc describe`, whose rows are all about the described object.
    object: Option<Object<'a>>,
    severity: &'a str,
    reason: &'a str,
    age_seconds: Option<u64>,
    message: &'a str,
}

/// Reads the rows that start at `lines[at]`, if any do, and returns the number of their lines.
pub fn read(
    lines: &[Line],
    at: usize,
    described: Option<Object>,
    pasted: &mut Pasted,
) -> Option<usize> {
    let mut next = at;
    while let Some(row) = lines.get(next).and_then(|line| row(&line.text)) {
        let further = lines[next + 1..].iter().take(MOST_ROW_LINES - 1);
        // A normal event's message is not read, so it must not take in an error that merely follows it.
        let is_own = |line: &&Line| {
            goes_on(&line.text)
                && (row.severity != "Normal" || Entry::parse(&line.text).level < Some(Level::Error))
        };
        let end = next + 1 + further.take_while(is_own).count();
        let event = event(&row, described, &lines[next..end], lines[at].offset);
        pasted.resources.push((lines[next].offset, event));
        pasted.take(next..end);
        next = end;
    }
    (next > at).then_some(next - at)
}

fn goes_on(line: &str) -> bool {
    let (_, body) = Margin::of(line);
    let starts_output = ["Name:", "NAME", "LAST SEEN", "Events:", "..."]
        .iter()
        .any(|start| body.starts_with(start));
    !body.is_empty() && !starts_output && !ends_block(line) && row(line).is_none()
}

/// Rows that name no object are taken to be about the same one, which is named after `table_offset`.
fn event(row: &Row, described: Option<Object>, lines: &[Line], table_offset: u64) -> Resource {
    let mut message = row.message.to_owned();
    for line in &lines[1..] {
        message.extend([" ", Margin::of(&line.text).1]);
    }
    let object = row.object.or(described);
    let about = object.map_or(format!("at-{table_offset}"), |object| object.name.into());
    let fields = json!({
        "metadata": {
            "name": format!("{about}.{}", row.reason),
            "namespace": object.and_then(|object| object.namespace),
        },
        "involvedObject": object.map(|object| json!({"kind": object.kind, "name": object.name})),
        "type": row.severity,
        "reason": row.reason,
        "message": message,
    });
    let mut root = Node::from_json(fields, lines[0].number);
    root.extend_to(lines[lines.len() - 1].end_number);
    Resource {
        age_seconds: row.age_seconds,
        row: Some(format!("{} {} {message}", row.severity, row.reason)),
        ..Resource::new(Kind::Event, root)
    }
}

fn row(line: &str) -> Option<Row<'_>> {
    if !line.contains("Warning") && !line.contains("Normal") {
        return None;
    }
    let (_, body) = Margin::of(line);
    let row = described_row(body).or_else(|| listed_row(body))?;
    let is_row = ["Normal", "Warning"].contains(&row.severity)
        && row.reason.starts_with(char::is_alphabetic)
        && !row.message.is_empty();
    is_row.then_some(row)
}

/// `Warning  FailedCreate  47s (x14 over 25m)  controller  message`
fn described_row(mut rest: &str) -> Option<Row<'_>> {
    let (severity, reason) = (word(&mut rest)?, word(&mut rest)?);
    let age_seconds = last_seen(&mut rest)?;
    // Skips the source. An older kubelet adds its node after a comma. A capital starts the message, with no source.
    while rest.starts_with(char::is_lowercase) && word(&mut rest)?.ends_with(',') {}
    Some(Row {
        object: None,
        severity,
        reason,
        age_seconds,
        message: rest,
    })
}

/// `[namespace]  4m12s  Warning  FailedScheduling  pod/name  message`
fn listed_row(line: &str) -> Option<Row<'_>> {
    let mut rest = line;
    let (namespace, age_seconds) = match last_seen(&mut rest) {
        Some(age) => (None, age),
        None => {
            rest = line;
            (word(&mut rest), last_seen(&mut rest)?)
        }
    };
    let (severity, reason) = (word(&mut rest)?, word(&mut rest)?);
    let (kind, name) = word(&mut rest)?.split_once('/')?;
    Some(Row {
        object: Some(Object {
            kind,
            namespace,
            name,
        }),
        severity,
        reason,
        age_seconds,
        message: without_wide_columns(rest),
    })
}

/// `-o wide` puts a container and a source before the message, and an age, a count and a name after it.
fn without_wide_columns(text: &str) -> &str {
    let cells: Vec<&str> = text
        .split("  ")
        .map(str::trim)
        .filter(|cell| !cell.is_empty())
        .collect();
    match cells[..] {
        [.., message, first_seen, count, _name]
            if age(first_seen).is_some() && count.parse::<u64>().is_ok() =>
        {
            message
        }
        _ => text,
    }
}

/// Takes `47s`, `47s (x14 over 25m)` or `<unknown>`.
fn last_seen(rest: &mut &str) -> Option<Option<u64>> {
    let seconds = match word(rest)? {
        "<unknown>" | "<invalid>" => None,
        cell => Some(age(cell)?),
    };
    if rest.starts_with("(x") {
        *rest = rest.split_once(')')?.1.trim_start();
    }
    Some(seconds)
}

/// Takes the first word off `rest`.
pub fn word<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let (word, after) = rest.split_at(rest.find(char::is_whitespace).unwrap_or(rest.len()));
    *rest = after.trim_start();
    (!word.is_empty()).then_some(word)
}
