//! Secrets that are known by the key before them: `password: x`, `"token":"x"`, `--api-key x`, `<pw>x</pw>`.
//!
//! `link.rs` and `pairs.rs` find where a key's value starts. `lines.rs`, `objects.rs` and `scalars.rs` each judge one
//! kind of value.

mod lines;
mod link;
mod objects;
mod pairs;
mod scalars;

use std::ops::Range;

use super::decoded::Decoded;
use super::extent::{self, BLANKS, QUOTES, skip};
use super::keys::{self, Holds};
use super::{Found, Reach};
use link::Link;

/// Kubernetes' field errors that repeat the value.
const FIELD_ERRORS: [&str; 4] = [
    "Invalid value: ",
    "Duplicate value: ",
    "Unsupported value: ",
    "Not found: ",
];
/// Field errors that go on in the validator's own words, which may open with the value in quotes.
const WORDED_FIELD_ERRORS: [&str; 2] = ["Forbidden: ", "Too long: "];

struct Field<'a> {
    text: &'a Decoded<'a>,
    key: Range<usize>,
    holds: Holds,
}

pub fn find(text: &Decoded, found: &mut Vec<Found>) {
    let is_name =
        |character: char| character.is_ascii_alphanumeric() || matches!(character, '_' | '-');
    let (mut done, mut object_end) = (0, 0);
    for (stem, ()) in keys::STEM_FINDER.find(text.as_bytes()) {
        if stem.start < done {
            continue;
        }
        let start = done + text[done..stem.start].trim_end_matches(is_name).len();
        done = text.len() - text[stem.end..].trim_start_matches(is_name).len();
        // Most words with a stem are inside a path or a dotted name.
        if !text[done..].starts_with([
            ':', '=', ' ', '\t', '"', '\'', '>', '<', '(', ',', ']', '\n', '\r',
        ]) {
            continue;
        }
        if is_generated_name(&text[start..done]) {
            continue;
        }
        let holds = if objects::is_data_of_secret(text, start..done) {
            Some(Holds::Contents)
        } else {
            keys::holds(&text[start..done])
        };
        let Some(holds) = holds else {
            continue;
        };
        let field = Field {
            text,
            key: start..done,
            holds,
        };
        for secret in field.secrets(object_end) {
            // After an object, the search goes on inside it: its keys show which values to mask elsewhere too.
            if secret.reach == Reach::Here {
                object_end = secret.range.end;
            } else {
                done = done.max(secret.range.end);
            }
            found.push(secret);
        }
    }
}

impl Field<'_> {
    /// An object that starts before `object_end` is masked already.
    fn secrets(&self, object_end: usize) -> Vec<Found> {
        let text = self.text;
        let Some((mut link, start)) = self.link() else {
            return Vec::new();
        };
        let mut start = skip(text, start, &BLANKS);
        if let Some(error) = field_error(&text[start..]) {
            (link, start) = (Link::Assignment, start + error.len());
        }
        let is_field = matches!(link, Link::Assignment | Link::Colon);
        if is_field && let Some(lines) = self.lines(start) {
            return lines;
        }
        if is_field && let Some(open) = objects::start(text, start) {
            return if start < object_end {
                Vec::new()
            } else {
                Vec::from_iter(self.object(open))
            };
        }
        if matches!(self.holds, Holds::Document | Holds::Contents) {
            return Vec::new();
        }
        let Some(secret) = self.scalar(link, start) else {
            return Vec::new();
        };
        let mut secrets = self.rest_of_value(link, secret.range.end);
        secrets.push(secret);
        secrets
    }

    /// What still belongs to a secret that seemed to stop at `end`.
    fn rest_of_value(&self, link: Link, end: usize) -> Vec<Found> {
        let text = self.text;
        // Terraform's plan shows the old value and the new.
        if text[end..].starts_with("\" -> \"") {
            return vec![self.found(extent::quotation(text, end + "\" -> ".len()))];
        }
        // YAML folds a long value onto deeper lines.
        if link == Link::Colon && self.starts_line() {
            let lines = extent::block(text, self.key.start, end).into_iter();
            return lines.map(|line| Reach::RandomParts.of(line)).collect();
        }
        Vec::new()
    }

    fn name(&self) -> &str {
        &self.text[self.key.clone()]
    }

    fn starts_line(&self) -> bool {
        extent::line_before(self.text, self.key.start)
            .trim_start_matches([' ', '\t', '-'])
            .is_empty()
    }

    /// Whether the key opens a line or a clause, as against ending a sentence.
    fn starts_clause(&self) -> bool {
        let lead_in =
            extent::line_before(self.text, self.key.start).trim_end_matches(|character: char| {
                character.is_ascii_alphanumeric() || "._[]".contains(character)
            });
        let is_quoted_key = lead_in.trim_start_matches(BLANKS) == "\"";
        let lead_in = lead_in.trim_end_matches([' ', '\t', '-']);
        is_quoted_key
            || lead_in.is_empty()
            || lead_in.ends_with([':', '{'])
            || lead_in.trim_end_matches('"').ends_with("msg=")
    }

    fn found(&self, range: Range<usize>) -> Found {
        if self.holds == Holds::Password {
            Reach::Everywhere.of(range)
        } else {
            Reach::RandomParts.of(range)
        }
    }
}

/// Kubernetes ends a pod's name with five random consonants and digits, which may spell `pw` or `psk`.
fn is_generated_name(key: &str) -> bool {
    const SUFFIX_BYTES: usize = 5;
    key.rsplit_once('-').is_some_and(|(name, suffix)| {
        name.starts_with(char::is_alphanumeric)
            && suffix.len() == SUFFIX_BYTES
            && suffix
                .bytes()
                .all(|byte| b"bcdfghjklmnpqrstvwxz2456789".contains(&byte))
    })
}

fn field_error(value: &str) -> Option<&'static str> {
    let is_quoted = |error: &&str| {
        value
            .strip_prefix(error)
            .is_some_and(|rest| rest.starts_with(QUOTES))
    };
    let repeats = FIELD_ERRORS
        .into_iter()
        .find(|error| value.starts_with(error));
    repeats.or_else(|| WORDED_FIELD_ERRORS.into_iter().find(is_quoted))
}
