//! Recognises a line that is a whole record by itself, so that a scan may skip it without building the record.

use super::escape::plain_length;
use super::header::{Entry, Quote};
use super::{Line, terraform, wrap};
use crate::model::{Level, Source};
use crate::parse::bytes::first_word;
use crate::parse::time::Stamp;

#[derive(Clone, Copy)]
pub enum Shape {
    /// A whole message below the warning level, whose text can be searched as it stands in the line.
    Plain {
        source: Option<Source>,
        time: Option<Stamp>,
    },
    /// The line may continue the one before, or be part of a pasted resource.
    Other,
    /// The line may start a long record, whose later lines look plain.
    Opening,
}

impl Shape {
    pub fn is_plain(self) -> bool {
        matches!(self, Self::Plain { .. })
    }
}

pub fn shape(line: &Line, previous: Option<&Line>) -> Shape {
    let entry = Entry::parse(&line.text);
    let message = &*entry.message;
    if entry.level.max(entry.relayed_level) >= Some(Level::Warning)
        || entry.quote == Quote::Open
        || entry.is_fragment
        || terraform::opens(message)
        || message.starts_with("Cluster operator ")
        || message.ends_with("=<")
    {
        return Shape::Opening;
    }
    // The installer indents its lines about assets. Such a line can continue only a record that an `Opening` began.
    let message = match entry.source {
        Some(Source::Installer) if entry.has_header => message.trim_start_matches(' '),
        _ => message,
    };
    let starts_own_record = entry.has_header
        || entry.time.is_some()
        || previous.is_some_and(|previous| wrap::starts_alike(&previous.text, &line.text));
    let is_plain = starts_own_record
        && !has_unusual_spacing(message)
        // The next line continues a message that ends so.
        && !message.trim_ascii_end().ends_with([':', ',', '{', '['])
        && (entry.has_header && starts_with_word(message) || is_bare_statement(message));
    if is_plain {
        Shape::Plain {
            source: entry.source,
            time: entry.time,
        }
    } else {
        Shape::Other
    }
}

fn starts_with_word(message: &str) -> bool {
    message.starts_with(|first: char| first.is_ascii_alphanumeric() || first == '"')
}

/// Not a shell's trace, nor a line of YAML, JSON or a table.
fn is_bare_statement(message: &str) -> bool {
    message.starts_with(|first: char| first.is_ascii_alphanumeric() || matches!(first, '.' | '/'))
        && !first_word(message).ends_with(':')
}

/// Whether building a record would change the message's spacing. If so, a search of the raw line could miss a literal.
fn has_unusual_spacing(message: &str) -> bool {
    let mut rest = message.as_bytes();
    loop {
        rest = match &rest[plain_length(rest)..] {
            [] => return false,
            [b'\\'] => return false,
            [b'\\', after @ ..] if matches!(after[0], b'"' | b'\\') => after,
            _ => return true,
        };
    }
}
