//! YAML and JSON among other lines.

use std::borrow::Cow;

use super::Pasted;
use super::margin::{Margin, ends_block};
use crate::input::{Limits, Origin};
use crate::parse::bytes::{self, trim_start};
use crate::parse::log::Line;
use crate::parse::resource::json_items::Nesting;
use crate::parse::resource::reader::with_plain_spaces;
use crate::parse::resource::recognise::FIRST_KEYS;
use crate::parse::resource::{Found, Interest, Reader, Refusal, Resource, yaml_items};

/// Reads the objects that start at `lines[at]`, if any do, and returns the number of their lines.
pub fn read(
    lines: &[Line],
    at: usize,
    limits: &Limits,
    interest: &dyn Interest,
    pasted: &mut Pasted,
) -> Option<usize> {
    let (margin, first) = Margin::of(&lines[at].text);
    let bodies = lines[at..]
        .iter()
        .map_while(|line| margin.strip(&line.text))
        .map(with_plain_spaces);
    let (text, is_whole) = if starts_json(first) {
        (json(bodies), true)
    } else if starts_yaml(first) {
        let text = yaml(bodies);
        // Prose straight after it may be the rest of a message that was wrapped by hand.
        let next = lines.get(at + bytes::lines(&text).count());
        let is_whole = text.ends_with("\n\n") || next.is_none_or(|next| ends_block(&next.text));
        (text, is_whole)
    } else {
        return None;
    };
    let own = &lines[at..at + bytes::lines(&text).count()];
    if !may_hold_object(&text) {
        return Some(own.len());
    }
    let mut is_taken = vec![is_whole; own.len()];
    let origin = Origin::loose(String::new());
    let mut reader = Reader::new(&origin, text.as_bytes(), limits, interest);
    let line_at = |number: u64| &own[(number as usize).clamp(1, own.len()) - 1];
    while reader.advance(&mut |found| match found {
        Found::Resource(resource) => {
            let offset = line_at(resource.root.line).offset;
            pasted.resources.push((offset, renumbered(resource, own)));
        }
        Found::Refused(Refusal { line, fault }) => {
            let line = line_at(line).number;
            pasted.refusals.push(Refusal { line, fault });
        }
        Found::OtherText { line, text } => {
            let count = text.split_inclusive(|byte| *byte == b'\n').count();
            for is_taken in is_taken.iter_mut().skip(line as usize - 1).take(count) {
                *is_taken = false;
            }
        }
    }) {}
    for (index, is_taken) in (at..).zip(is_taken) {
        if is_taken {
            pasted.take(index..index + 1);
        }
    }
    Some(own.len())
}

fn starts_json(line: &str) -> bool {
    let object = line.strip_prefix('[').unwrap_or(line).trim_start();
    line.trim_end() == "[" || object.starts_with('{')
}

fn starts_yaml(line: &str) -> bool {
    let line = line.strip_prefix("- ").unwrap_or(line);
    let has_key = |key: &&str| {
        line.strip_prefix(key)
            .is_some_and(|rest| rest.starts_with(':'))
    };
    FIRST_KEYS.iter().any(has_key)
}

/// Logs hold much JSON that is no object.
fn may_hold_object(text: &str) -> bool {
    ["kind", "\"status_info\"", "\"event_time\""]
        .iter()
        .any(|word| text.contains(word))
}

/// The lines up to the closing bracket, or up to the first that cannot be JSON.
fn json<'a>(lines: impl Iterator<Item = Cow<'a, str>>) -> String {
    let mut text = String::new();
    let mut nesting = Nesting::default();
    for line in lines {
        let content = trim_start(&line).trim_end();
        let is_json = content.is_empty()
            || content.starts_with(['"', '{', '}', '[', ']'])
            || serde_json::from_str::<serde_json::Value>(content.trim_end_matches(',')).is_ok();
        if !is_json {
            break;
        }
        nesting.step_over(content.as_bytes());
        text.extend([&line, "\n"]);
        if nesting.depth == 0 || nesting.in_string {
            break;
        }
    }
    text
}

/// The lines up to the first that cannot be YAML.
fn yaml<'a>(lines: impl Iterator<Item = Cow<'a, str>>) -> String {
    let mut text = String::new();
    for line in lines {
        let line = line.trim_end();
        let is_yaml = matches!(line, "" | "---" | "-")
            || line.starts_with(' ')
            || line.starts_with("- ")
            || yaml_items::starts_with_key(line.as_bytes());
        if !is_yaml {
            break;
        }
        text.extend([line, "\n"]);
    }
    text
}

/// The reader counted `lines` from 1. In the file, several may share a number, or one may have several.
fn renumbered(mut resource: Resource, lines: &[Line]) -> Resource {
    let number = |counted: u64| lines[(counted as usize).clamp(1, lines.len()) - 1].number;
    let (first, last) = (resource.root.line, resource.root.end_line);
    let is_line_for_line = number(last) - number(first) == last - first;
    resource.root.renumber(&number);
    resource.source = match resource.source {
        Some((line, source)) if is_line_for_line => Some((number(line), source)),
        _ => None,
    };
    resource
}
