//! Finds resources among the lines of a log or a ticket: YAML, JSON, and what `oc get` and `oc describe` print.

mod describe;
mod events;
mod margin;
mod objects;
mod table;

use std::ops::Range;

use super::{Interest, Refusal, Resource};
use crate::input::Limits;
use crate::parse::log::Line;

#[derive(Default)]
pub struct Pasted {
    /// Each with the offset of its first line.
    pub resources: Vec<(u64, Resource)>,
    pub refusals: Vec<Refusal>,
    /// The indexes of the lines that they came from, in order.
    taken: Vec<Range<usize>>,
}

impl Pasted {
    /// A table or a row of events starts on a line with one of these. Its rows may look like a log's plain lines.
    pub const ROW_WORDS: [&str; 4] = ["NAME", "csr-", "Warning", "Normal"];

    /// Each resource lies within one of the `stretches` of `lines`, which are in order.
    pub fn find(
        lines: &[Line],
        stretches: Vec<Range<usize>>,
        limits: &Limits,
        interest: &dyn Interest,
    ) -> Self {
        let mut pasted = Self::default();
        for stretch in stretches {
            let (lines, mut at) = (&lines[..stretch.end], stretch.start);
            while at < lines.len() {
                let length = objects::read(lines, at, limits, interest, &mut pasted)
                    .or_else(|| describe::read(lines, at, limits, interest, &mut pasted))
                    .or_else(|| events::read(lines, at, None, &mut pasted))
                    .or_else(|| table::read(lines, at, &mut pasted));
                at += length.unwrap_or(0).max(1);
            }
        }
        pasted
    }

    /// The stretches that are left to be read as a log, of `count` lines in all.
    pub fn other_lines(&self, count: usize) -> Vec<Range<usize>> {
        let mut stretches = Vec::new();
        let mut start = 0;
        for taken in &self.taken {
            stretches.push(start..taken.start);
            start = taken.end;
        }
        stretches.push(start..count);
        stretches
    }

    fn take(&mut self, lines: Range<usize>) {
        match self.taken.last_mut() {
            Some(last) if last.end == lines.start => last.end = lines.end,
            _ => self.taken.push(lines),
        }
    }
}
