//! Presents valid JSON as a YAML parser would, with the line of each value. `serde_json` gives no lines, and a YAML
//! parser is several times slower and knows no surrogate pairs.

use std::borrow::Cow;

use saphyr_parser::{Event, ScalarStyle};
use serde::de::IgnoredAny;

use crate::parse::bytes::indentation;
use crate::parse::log::closing_quote;

pub fn is_valid(source: &str) -> bool {
    serde_json::from_str::<IgnoredAny>(source).is_ok()
}

/// `source` is valid. Lines count from 1.
pub fn events(source: &str) -> impl Iterator<Item = (Event<'_>, usize)> {
    let (mut rest, mut line) = (source, 1);
    std::iter::from_fn(move || {
        loop {
            rest = &rest[indentation(rest.as_bytes())..];
            let (event, length) = match *rest.as_bytes().first()? {
                b'{' => (Event::MappingStart(0, None), 1),
                b'}' => (Event::MappingEnd, 1),
                b'[' => (Event::SequenceStart(0, None), 1),
                b']' => (Event::SequenceEnd, 1),
                b'"' => {
                    let length = closing_quote(&rest[1..])? + 2;
                    let text = unquoted(&rest[..length]);
                    (
                        Event::Scalar(text, ScalarStyle::DoubleQuoted, 0, None),
                        length,
                    )
                }
                between @ (b',' | b':' | b'\n' | b'\r' | b'\t') => {
                    line += usize::from(between == b'\n');
                    rest = &rest[1..];
                    continue;
                }
                _ => {
                    let is_end = |byte: u8| byte.is_ascii_whitespace() || b",]}".contains(&byte);
                    let length = rest.bytes().position(is_end).unwrap_or(rest.len());
                    let word = rest[..length].into();
                    (Event::Scalar(word, ScalarStyle::Plain, 0, None), length)
                }
            };
            rest = &rest[length..];
            return Some((event, line));
        }
    })
}

/// A string with half of a surrogate pair keeps its escapes.
fn unquoted(string: &str) -> Cow<'_, str> {
    let inside = &string[1..string.len() - 1];
    if !inside.contains('\\') {
        return inside.into();
    }
    serde_json::from_str::<String>(string).map_or(inside.into(), Cow::Owned)
}
