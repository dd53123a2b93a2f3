//! One log entry, with its continuations.

use std::ops::{Range, RangeInclusive};

use crate::model::{Level, Source};
use crate::parse::time::Stamp;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    /// Orders records, even those on one line. It is near the record's first byte.
    pub offset: u64,
    pub line: u64,
    pub end_line: u64,
    pub time: Option<Stamp>,
    pub level: Option<Level>,
    /// The level of another program's line that the installer relays as a message of its own.
    pub relayed_level: Option<Level>,
    pub source: Option<Source>,
    /// The message and its fields, with escapes undone and each run of white space as one space.
    pub text: String,
    /// Where in `text` each further line begins, and its number.
    pub breaks: Vec<(usize, u64)>,
    pub indented: bool,
    pub is_diagnostic: bool,
    /// From a journal's prefix.
    pub host: Option<String>,
    pub unit: Option<String>,
}

/// The most lines to cite when a citation starts in the middle of a record.
const MOST_INNER_LINES: u64 = 5;

impl Record {
    /// The higher of `level` and `relayed_level`. Use `level` alone to judge how the installer's own run is going.
    pub fn severity(&self) -> Option<Level> {
        self.level.max(self.relayed_level)
    }

    /// The lines to cite for a match: the whole record, or of a long one `most` lines from the match on.
    pub fn span(&self, matched: &Range<usize>, most: u64) -> RangeInclusive<u64> {
        if self.end_line - self.line < most {
            return self.line..=self.end_line;
        }
        let line_at = |at: usize| {
            self.breaks
                .iter()
                .rev()
                .find(|(start, _)| *start <= at)
                .map_or(self.line, |(_, line)| *line)
        };
        let (first, last) = (
            line_at(matched.start),
            line_at(matched.end.saturating_sub(1)),
        );
        // A Terraform diagnostic may take more lines only when cited from its heading.
        let (first, most) = if last - self.line < most {
            (self.line, most)
        } else {
            (first, most.min(MOST_INNER_LINES))
        };
        first..=self.end_line.min(first + most - 1)
    }
}
