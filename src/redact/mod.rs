//! Hides secrets in log text.
//!
//! [`mask`] overwrites secrets in a whole record, at the same length, so that offsets into the record stay valid. The
//! caller cuts out what it needs, and [`display`] makes that fit to show. What was found is also kept in [`Secrets`],
//! which sweeps the finished report, since a secret may come back with nothing beside it to tell what it is.
//!
//! What counts as a secret is in three tables: `keys.rs`, `commands/tools.rs` and `shapes.rs`.

mod commands;
mod decoded;
mod encoded;
mod extent;
mod fields;
mod finder;
mod keys;
mod logins;
mod secrets;
mod shapes;
mod sweep;
mod words;

use std::borrow::Cow;
use std::ops::Range;

use crate::parse::bytes;

pub use decoded::Decoded;
pub use finder::Finder;
pub use secrets::Secrets;
pub use words::{EVERYDAY, WordList, is_prose};

/// What [`mask`] writes over each byte of a secret.
pub const MASK: char = '\u{1a}';
pub const REDACTED: &str = "[REDACTED]";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Redaction {
    #[default]
    On,
    Off,
}

/// A stretch of text to mask.
struct Found {
    range: Range<usize>,
    reach: Reach,
}

/// How much of what was found is also masked in the rest of the report.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    /// Nothing. The range holds more than secrets, as a pull secret holds the names of registries.
    Here,
    /// Only the parts that look random, since the rest may be ordinary words.
    RandomParts,
    /// All of it, even if it is a plain word.
    Everywhere,
}

impl Reach {
    fn of(self, range: Range<usize>) -> Found {
        Found { range, reach: self }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Show,
    /// The text is not shown, so only what may come back elsewhere is of use.
    Learn,
}

/// Finds the secrets that a key, a flag or a known pattern gives away.
fn find(text: &Decoded, purpose: Purpose) -> Vec<Found> {
    /// These show that a line holds a document or a URL inside another.
    const NESTING: [&str; 6] = ["%22", "%3A", "%3D", "%3d", "&quot;", "&#34;"];
    let mut found = find_as_written(text, purpose);
    let mut done = 0;
    for mark in memchr::memchr2_iter(b'%', b'&', text.as_bytes()) {
        if mark < done || !NESTING.iter().any(|sign| text[mark..].starts_with(sign)) {
            continue;
        }
        let start = text[..mark].rfind(extent::BREAKS).map_or(0, |end| end + 1);
        done = extent::line_end(text, mark);
        let line = Decoded::with_percents(&text[start..done]);
        for Found { range, reach } in find_as_written(&line, purpose) {
            let range = line.original(range);
            found.push(reach.of(start + range.start..start + range.end));
        }
    }
    found
}

fn find_as_written(text: &Decoded, purpose: Purpose) -> Vec<Found> {
    let mut found = Vec::new();
    shapes::find(text, purpose, &mut found);
    // Names and paths are most of what is masked, and have no room for a key and its value.
    let is_in_name =
        |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_' | b'.' | b'/');
    if !text.bytes().all(is_in_name) {
        fields::find(text, &mut found);
        commands::find(text, &mut found);
        logins::find(text, &mut found);
        encoded::find_private_keys(text, &mut found);
    }
    found
}

/// `text` with each secret overwritten by [`MASK`], at the same length in bytes. `text` may be one record's message, or
/// several raw lines; line breaks are kept.
pub fn mask(text: &str, redaction: Redaction) -> Cow<'_, str> {
    Secrets::default().mask(text, redaction)
}

fn overwrite(text: &str, mut ranges: Vec<Range<usize>>) -> Cow<'_, str> {
    if ranges.is_empty() {
        return Cow::Borrowed(text);
    }
    ranges.sort_by_key(|range| range.start);
    let mut masked = String::with_capacity(text.len());
    for range in ranges {
        let start = text.floor_char_boundary(range.start).max(masked.len());
        let end = text.ceil_char_boundary(range.end).max(start);
        masked.push_str(&text[masked.len()..start]);
        masked.extend(
            text[start..end]
                .bytes()
                .map(|byte| if byte == b'\n' { '\n' } else { MASK }),
        );
    }
    masked.push_str(&text[masked.len()..]);
    Cow::Owned(masked)
}

/// `masked` with each run of [`MASK`] as `[REDACTED]`, and no control or direction-changing characters.
pub fn display(masked: &str) -> String {
    if !bytes::any(masked.as_bytes(), |byte| !(b' '..=b'~').contains(&byte)) {
        return masked.to_owned();
    }
    let mut shown = String::with_capacity(masked.len());
    let mut previous = ' ';
    for character in masked.chars() {
        match character {
            MASK if previous == MASK => {}
            MASK => shown.push_str(REDACTED),
            '\t' | '\n' => shown.push(' '),
            _ if is_unprintable(character) => shown.push(char::REPLACEMENT_CHARACTER),
            _ => shown.push(character),
        }
        previous = character;
    }
    shown
}

pub fn is_unprintable(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// Both steps, for text that is shown whole.
pub fn redacted(text: &str, redaction: Redaction) -> String {
    display(&mask(text, redaction))
}
