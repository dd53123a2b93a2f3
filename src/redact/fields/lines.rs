//! Values on the lines below their key: YAML blocks, lists and maps, and here-documents.

use std::ops::Range;

use super::Field;
use crate::redact::extent::{self, BLANKS, BREAKS, QUOTES, after, line_end, skip};
use crate::redact::keys::{self, Holds};
use crate::redact::words::{is_prose, looks_random};
use crate::redact::{Found, Reach};

/// How far below a key its nested values are judged, or the end of a here-document is sought.
const NESTED_BYTES: usize = 2 << 10;

impl Field<'_> {
    /// The secrets of the value at `start`, unless it is on the key's own line.
    pub fn lines(&self, start: usize) -> Option<Vec<Found>> {
        let text = self.text;
        if let Some(body) = fenced(self.near(start), start) {
            return (self.holds != Holds::Perhaps).then(|| vec![self.found(body)]);
        }
        let glance = after(text, start);
        let untagged = ["!!binary ", "!vault "]
            .iter()
            .find_map(|tag| glance.strip_prefix(tag))
            .unwrap_or(glance);
        let indicated = untagged
            .strip_prefix(['|', '>'])
            .map(|rest| rest.trim_start_matches(['-', '+', '2', '4']));
        let offset = |rest: &str| start + glance.len() - rest.len();
        let rest = indicated
            .unwrap_or(glance)
            .trim_start_matches([' ', '\t', '"']);
        let has_comment = indicated.is_some() && rest.starts_with("# ") && rest.contains(BREAKS);
        if !rest.starts_with(BREAKS) && !has_comment {
            // A block's `|` or `>` with text after it: the lines were joined when the record was built.
            let joined = indicated?.strip_prefix(' ')?;
            let phrase = extent::phrase(text, offset(joined), |_| false);
            return Some(vec![Reach::RandomParts.of(phrase)]);
        }
        let end = line_end(text, offset(rest));
        let first_line = after(text, end + 1)
            .split(BREAKS)
            .next()
            .unwrap_or_default();
        let is_one_value = match self.holds {
            Holds::Perhaps | Holds::Document => indicated.is_some() && self.starts_clause(),
            Holds::Password => {
                indicated.is_some() || (self.starts_clause() && !first_line.contains(':'))
            }
            _ => indicated.is_some(),
        };
        let block = if is_one_value {
            extent::block(text, self.key.start, end)
        } else {
            Vec::new()
        };
        if block.is_empty() {
            return Some(self.nested(end));
        }
        let reach = match self.holds {
            Holds::Perhaps | Holds::Document => Reach::RandomParts,
            _ => Reach::Everywhere,
        };
        Some(block.into_iter().map(|line| reach.of(line)).collect())
    }

    fn near(&self, at: usize) -> &str {
        &self.text[..self.text.floor_char_boundary(at + NESTED_BYTES)]
    }

    /// What may be a secret in the list or the map below the line break at `end`.
    fn nested(&self, end: usize) -> Vec<Found> {
        let text = self.near(end);
        let mut lines = extent::block(text, self.key.start, end);
        if lines.is_empty() {
            lines = unindented(text, end);
        }
        let mut found = Vec::new();
        for line in lines {
            let whole = text[line.clone()].trim_end_matches([' ', ',']);
            let (key, value) = whole
                .split_once(": ")
                .unwrap_or(("", whole.trim_start_matches("- ")));
            let word = value.trim_matches(QUOTES);
            let is_random = looks_random(word) && !word.contains(' ');
            let is_secret = match self.holds {
                Holds::Contents => true,
                Holds::Password if key.is_empty() && self.starts_line() => !is_prose(word),
                Holds::Password | Holds::Token => is_random && !keys::is_about_secret(key),
                Holds::TokenOrName => is_random && key.is_empty(),
                Holds::Perhaps | Holds::Document => false,
            };
            if is_secret {
                let value_end = line.start + whole.len();
                found.push(Reach::RandomParts.of(value_end - value.len()..value_end));
            }
        }
        found
    }
}

/// A list's items need no indentation, and neither does the answer to a prompt.
fn unindented(text: &str, mut end: usize) -> Vec<Range<usize>> {
    let mut lines = Vec::new();
    while end < text.len() {
        let start = skip(text, end + 1, &BLANKS);
        end = line_end(text, start);
        let line = &text[start..end];
        let is_answer = lines.is_empty() && !line.contains([' ', ':']);
        if !line.starts_with("- ") && !is_answer {
            break;
        }
        lines.push(start..end);
    }
    lines
}

/// The inside of `"""..."""` or of `<<EOT ... EOT`, if one starts at `start`.
fn fenced(text: &str, start: usize) -> Option<Range<usize>> {
    let rest = &text[start..];
    let (fence, body) = match rest.strip_prefix("<<") {
        Some(marked) => {
            let (word, body) = marked.split_once(char::is_whitespace)?;
            (word.trim_matches(['-', '"', '\'']), body)
        }
        None => {
            let fence = ["\"\"\"", "'''"]
                .into_iter()
                .find(|fence| rest.starts_with(fence))?;
            (fence, &rest[fence.len()..])
        }
    };
    let body = body.trim_start();
    let start = text.len() - body.len();
    Some(start..start + body[..body.find(fence)?].trim_end().len())
}
