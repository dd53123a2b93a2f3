//! Turns logs into records: cleans the lines, repairs them, takes off their headers, and joins continuation lines.

mod assemble;
mod error_field;
mod escape;
mod header;
mod line;
mod plain;
mod quoted_reply;
mod record;
mod repair;
mod terraform;
mod wrap;

pub use assemble::{MOST_LINES, is_own_line};
pub use error_field::error_field;
pub use escape::{closing_quote, normalised};
pub use header::Entry;
pub use line::{Line, clean};
pub use plain::{Shape, shape};
pub use record::Record;

use crate::model::Source;

/// How much irregularity to expect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Installer logs, console output and pasted text: wrapped, collapsed, quoted or mixed with prose.
    Irregular,
    /// Container logs and journals, where a line alone shows whether it starts a record.
    Regular,
}

#[derive(Clone, Copy, Debug)]
pub struct Parser {
    pub style: Style,
    /// The writer, if the file's place says so.
    pub source: Option<Source>,
}

impl Parser {
    /// The lines that the program wrote, from bytes that start at this offset and line number.
    pub fn lines(self, bytes: &[u8], offset: u64, first_number: u64) -> Vec<Line<'_>> {
        let lines = line::lines(bytes, offset, first_number);
        match self.style {
            Style::Irregular => repair::repair(lines),
            Style::Regular => lines,
        }
    }

    /// Turns lines into records.
    pub fn records(self, lines: &[Line], emit: impl FnMut(Record)) {
        let mut assembler = assemble::Assembler::new(self, lines, emit);
        for at in 0..lines.len() {
            assembler.push(at);
        }
        assembler.finish();
    }

    /// Whether parsing may begin at `line` without changing any record.
    pub fn starts_record<'a>(self, previous: &'a [u8], line: &'a [u8]) -> bool {
        // Every header fits in this.
        const HEAD: usize = 400;
        let head = |bytes: &'a [u8]| clean(&bytes[..bytes.len().min(HEAD)]);
        assemble::always_starts(self.style, &Entry::parse(&head(line)))
            && !header::is_fragment(&head(previous))
    }
}
