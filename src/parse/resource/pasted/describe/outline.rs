//! The `Label:  value` lines of one description, nested by their indentation.

use crate::parse::log::Line;
use crate::parse::resource::pasted::margin::{Margin, ends_block};
use crate::parse::resource::{Node, Value};

/// The kubelet keeps up to 80 lines of a log as a container's last message.
const MOST_MESSAGE_LINES: usize = 100;
const LONGEST_LABEL: usize = 120;
/// The unindented labels that end a message of several lines.
const SECTIONS: [&str; 7] = [
    "Events",
    "Name",
    "Spec",
    "Status",
    "IP",
    "IPs",
    "SeccompProfile",
];

/// One line, or a message with its further lines.
pub struct Field {
    pub indent: usize,
    pub text: String,
    pub line: u64,
    pub end_line: u64,
}

/// A field, and all those that are indented under it.
#[derive(Clone, Copy)]
pub struct Section<'a> {
    pub field: &'a Field,
    pub below: &'a [Field],
}

/// The fields up to the `Events:` or whatever else ends the description, and the number of their lines.
pub fn read(lines: &[Line], margin: Margin) -> (Vec<Field>, usize) {
    let mut fields = Vec::new();
    let mut at = 0;
    while let Some(body) = lines.get(at).and_then(|line| margin.strip(&line.text)) {
        let (indent, text) = indented(body);
        let label = split(text).map(|(label, _)| label);
        let is_end =
            label.is_none() || matches!(label, Some("Name" | "Events")) || ends_block(body);
        if at > 0 && indent == 0 && !text.is_empty() && is_end {
            break;
        }
        let mut field = Field {
            indent,
            text: text.replace('\u{a0}', " "),
            line: lines[at].number,
            end_line: lines[at].end_number,
        };
        at += 1;
        if label.is_some_and(|label| label.ends_with("Message")) {
            for line in further_lines(&lines[at..], margin, indent) {
                let text = margin.strip(&line.text).unwrap_or_default();
                field.text.extend([" ", text.trim()]);
                field.end_line = line.end_number;
                at += 1;
            }
        }
        if !field.text.is_empty() {
            fields.push(field);
        }
    }
    (fields, at)
}

/// `oc` does not indent a message's further lines, so they run up to the next field that is.
fn further_lines<'l, 'a>(lines: &'l [Line<'a>], margin: Margin, own: usize) -> &'l [Line<'a>] {
    let near = lines.iter().take(MOST_MESSAGE_LINES);
    let bodies = || near.clone().map_while(|line| margin.strip(&line.text));
    let is_next_field = |body: &str| {
        let (indent, text) = indented(body);
        let is_placed = |label| match indent {
            0 => SECTIONS.contains(&label),
            _ => indent <= own && !body.starts_with('\t'),
        };
        split(text)
            .is_some_and(|(label, _)| label.starts_with(char::is_uppercase) && is_placed(label))
    };
    let count = bodies().position(is_next_field).unwrap_or_else(|| {
        let goes_on = |body: &&str| !body.trim().is_empty() && !ends_block(body);
        bodies().take_while(goes_on).count()
    });
    &lines[..count]
}

fn indented(line: &str) -> (usize, &str) {
    let indent = line.chars().take_while(|own| own.is_whitespace()).count();
    (indent, line.trim())
}

/// A line's label and value.
pub fn split(text: &str) -> Option<(&str, &str)> {
    let mut colons = text[..text.floor_char_boundary(LONGEST_LABEL)].match_indices(':');
    let (at, _) = colons.find(|(at, _)| {
        text[at + 1..]
            .chars()
            .next()
            .is_none_or(char::is_whitespace)
    })?;
    Some((&text[..at], text[at + 1..].trim()))
}

/// The outermost of `fields`.
pub fn sections(mut fields: &[Field]) -> impl Iterator<Item = Section<'_>> {
    std::iter::from_fn(move || {
        let (field, rest) = fields.split_first()?;
        let count = rest
            .iter()
            .take_while(|own| own.indent > field.indent)
            .count();
        let below;
        (below, fields) = rest.split_at(count);
        Some(Section { field, below })
    })
}

pub fn find<'a>(fields: &'a [Field], label: &str) -> Option<Section<'a>> {
    sections(fields).find(|section| section.label() == label)
}

impl<'a> Section<'a> {
    pub fn label(self) -> &'a str {
        split(&self.field.text).map_or("", |(label, _)| label)
    }

    pub fn value(self) -> &'a str {
        let text = &self.field.text;
        split(text).map_or(text, |(_, value)| value)
    }

    /// Labels, annotations and taints start beside their heading, and go on under it.
    pub fn entries(self) -> impl Iterator<Item = (&'a Field, &'a str)> {
        let further = self.below.iter().map(|field| (field, field.text.as_str()));
        let all = [(self.field, self.value())].into_iter().chain(further);
        all.filter(|(_, text)| !matches!(*text, "" | "<none>"))
    }

    /// A node on all of this section's lines.
    pub fn node(self, value: Value) -> Node {
        Node {
            end_line: self.below.last().unwrap_or(self.field).end_line,
            ..self.field.node(value)
        }
    }

    pub fn scalar(self) -> Node {
        self.field.scalar(self.value())
    }
}

impl Field {
    pub fn node(&self, value: Value) -> Node {
        Node {
            line: self.line,
            end_line: self.end_line,
            value,
        }
    }

    pub fn scalar(&self, text: &str) -> Node {
        self.node(match text {
            "<none>" | "<nil>" => Value::Null,
            _ => Value::Text(text.into()),
        })
    }
}
