//! The text that is kept of one occurrence. It is masked before it is cut, since half a secret would not be recognised.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use super::context::{CONTEXT_LINES, Context};
use super::probe::Located;
use super::reading::Reading;
use super::template::innermost_start;
use super::wording;
use crate::model::{Level, Source};
use crate::parse::log::{Record, error_field};
use crate::redact::{Redaction, Secrets, display, redacted};

const TEXT_BYTES: usize = 600;
pub const CAPTURE_BYTES: usize = 400;
/// The longest name that Kubernetes allows.
pub const NAME_BYTES: usize = 253;
/// How far back a cut moves to keep a word whole.
const LONGEST_WORD: usize = 100;
/// Where text with no spaces is cut. No name or address holds one of these.
const SIGNS: [char; 8] = ['"', '\'', ',', ';', '/', '&', '=', '|'];
/// Evidence spans this much of a record, and more of a Terraform diagnostic or a resource's field.
pub const MOST_RECORD_LINES: u64 = 5;
pub const MOST_BLOCK_LINES: u64 = 15;

/// Who wrote a record, going by how it looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Author {
    /// The record has a logger's header or a time stamp.
    #[default]
    Logger,
    /// A bare message.
    Unknown,
    /// A sentence or a line of code.
    Person,
}

impl Author {
    pub fn of(record: &Record) -> Self {
        let text = &record.text;
        if record.source.is_some() || record.time.is_some() {
            Self::Logger
        } else if wording::is_sentence(text) || wording::is_markup(text) || wording::is_code(text) {
            Self::Person
        } else {
            Self::Unknown
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Quotation {
    pub line: u64,
    pub end_line: u64,
    pub level: Option<Level>,
    pub source: Option<Source>,
    pub author: Author,
    pub is_diagnostic: bool,
    /// The first line of a Go panic.
    pub is_crash: bool,
    pub host: Option<String>,
    pub unit: Option<String>,
    pub text: String,
    /// What matched, or of an unknown error its innermost part.
    pub gist: String,
    /// Where the match ends in the record. In a wrapped error, later means nearer the root.
    pub depth: usize,
    pub captures: BTreeMap<String, String>,
    /// The record's innermost error, if the tables know it and that bears on this hit.
    pub reading: Option<Box<Reading>>,
    pub context: Context,
}

impl Quotation {
    /// With no `located`, the record is an unknown error. `most_lines` bounds the lines that are cited. What is masked
    /// is added to `secrets`.
    pub fn new(
        record: &Record,
        located: Option<Located>,
        most_lines: u64,
        secrets: &mut Secrets,
        redaction: Redaction,
    ) -> Self {
        let masked = secrets.mask(&record.text, redaction);
        let is_match = located.is_some();
        let Located { whole, captures } = located.unwrap_or_else(|| {
            let start = if record.is_diagnostic {
                0
            } else {
                innermost_start(&masked)
            };
            Located {
                whole: start..masked.len(),
                captures: Vec::new(),
            }
        });
        let cited = if is_match {
            whole.clone()
        } else {
            whole.start..whole.start
        };
        let (line, end_line) = record.span(&cited, most_lines).into_inner();
        let error = error_field(&masked).unwrap_or_default();
        let value = |mut range: Range<usize>| {
            // The fields after a structured record's error are no part of it.
            if error.contains(&range.start) && range.end == masked.len() {
                range.end = error.end;
            }
            display(cut(
                masked.get(range).unwrap_or_default().trim(),
                CAPTURE_BYTES,
            ))
        };
        Self {
            line,
            end_line,
            level: record.level,
            source: record.source,
            author: Author::of(record),
            is_diagnostic: record.is_diagnostic,
            is_crash: record.text.starts_with("panic: "),
            host: record
                .host
                .as_deref()
                .map(|host| display(cut(host, NAME_BYTES))),
            unit: record
                .unit
                .as_deref()
                .map(|unit| display(cut(unit, CAPTURE_BYTES))),
            text: around(&masked, &whole),
            depth: whole.end,
            gist: value(whole),
            captures: captures
                .into_iter()
                .map(|(name, range)| (name.to_owned(), value(range)))
                .collect(),
            reading: None,
            context: Context::default(),
        }
    }

    pub fn context_range(&self) -> RangeInclusive<u64> {
        self.line.saturating_sub(CONTEXT_LINES)..=self.end_line + CONTEXT_LINES
    }

    pub fn shift(&mut self, lines: u64) {
        self.line += lines;
        self.end_line += lines;
    }
}

/// A resource's field, redacted and then cut.
pub fn shown(text: &str, bytes: usize, redaction: Redaction) -> String {
    cut(&redacted(text, redaction), bytes).to_owned()
}

/// The start of `text`, in at most `bytes`. A part of a word is left out: half an address or a secret has lost the
/// form that it is known by.
pub fn cut(text: &str, bytes: usize) -> &str {
    if text.len() <= bytes {
        return text;
    }
    let end = text.floor_char_boundary(bytes);
    let near = text.ceil_char_boundary(end.saturating_sub(LONGEST_WORD));
    let last_words = &text[near..text.ceil_char_boundary(end + 1)];
    let gap = last_words.rfind(' ').or_else(|| last_words.rfind(SIGNS));
    match gap {
        Some(gap) if near + gap > 0 => &text[..near + gap],
        _ => &text[..end],
    }
}

/// As much of `text` as fits, with the match and mostly what follows it.
fn around(text: &str, matched: &Range<usize>) -> String {
    let lead_in = TEXT_BYTES.saturating_sub(matched.len()).min(TEXT_BYTES / 3);
    let mut start = text.floor_char_boundary(
        matched
            .start
            .saturating_sub(lead_in)
            .min(text.len().saturating_sub(TEXT_BYTES)),
    );
    if start > 0 {
        start += text
            .get(start..matched.start)
            .and_then(|before| before.find(' ').or_else(|| before.find(SIGNS)))
            .map_or(0, |gap| gap + 1);
    }
    let kept = cut(&text[start..], TEXT_BYTES);
    let (before, after) = (
        if start > 0 { "... " } else { "" },
        if start + kept.len() < text.len() {
            " ..."
        } else {
            ""
        },
    );
    [before, &display(kept), after].concat()
}
