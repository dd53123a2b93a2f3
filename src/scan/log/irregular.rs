//! Installer logs, console output and pasted text. Every line is repaired, and records are built wherever one may matter.

use std::borrow::Cow;
use std::ops::Range;

use memchr::memmem;

use super::{Block, Collector, LogScan};
use crate::model::Level;
use crate::parse::log::{self, Line, MOST_LINES, Record, Shape, Style};
use crate::parse::resource::Pasted;
use crate::scan::quotation::{CONTEXT_LINES, MOST_BLOCK_LINES};
use crate::scan::template::{error_mentions, reads_as_error};
use crate::scan::{Quotation, Tally, resource};

/// The parser looks this far on each side of a line to tell whether it was wrapped.
const NEAR_LINES: usize = 4;

impl LogScan<'_> {
    pub(super) fn irregular(&self, block: &Block) -> Tally {
        let parser = self.kind.parser(Style::Irregular);
        let lines = parser.lines(block.bytes(), block.offset, 1);
        let previous = |at: usize| lines.get(at.checked_sub(1)?);
        let shapes: Vec<Shape> = (0..lines.len())
            .map(|at| log::shape(&lines[at], previous(at)))
            .collect();
        let may_be_row = lines_with(block, &lines, |bytes, found| {
            for word in Pasted::ROW_WORDS {
                memmem::find_iter(bytes, word).for_each(&mut *found);
            }
        });
        let pasted = resource::find_pasted(&lines, self, |at| {
            may_be_row[at] || !matches!(shapes[at], Shape::Plain { .. })
        });
        let may_matter = self.lines_that_may_matter(block, &lines);

        let mut collector = self.collector();
        for logged in pasted.other_lines(lines.len()) {
            let (lines, shapes) = (&lines[logged.clone()], &shapes[logged.clone()]);
            self.collect(lines, shapes, &may_matter[logged], &mut collector);
        }
        let mut tally = collector.finish(self.most_errors(), self.redaction, |record, hit| {
            self.add_context(&lines, record, &mut hit.quotation);
        });
        self.learn_in_irregular(block, &lines, &mut tally.secrets);
        resource::scan_pasted(pasted, self, &mut tally);
        tally
    }

    /// For each line, whether it holds a rule's literal or reads as an error.
    fn lines_that_may_matter(&self, block: &Block, lines: &[Line]) -> Vec<bool> {
        let Some(filter) = self.probes.irregular_filter() else {
            return vec![true; lines.len()];
        };
        let mut may_matter = lines_with(block, lines, |bytes, found| {
            filter.find(bytes, |at, _| found(at));
        });
        let mentions_error = lines_with(block, lines, |bytes, found| {
            error_mentions(bytes).for_each(found);
        });
        for (at, line) in lines.iter().enumerate() {
            may_matter[at] = may_matter[at] || (mentions_error[at] && has_error_word(&line.text));
        }
        may_matter
    }

    fn collect(&self, lines: &[Line], shapes: &[Shape], may_matter: &[bool], collector: &mut Collector) {
        let parser = self.kind.parser(Style::Irregular);
        collector.tally.census.count(lines);
        let mut done = 0;
        for stretch in stretches_to_read(shapes, may_matter) {
            for shape in &shapes[done..stretch.start] {
                if let Shape::Plain { source, time } = *shape {
                    collector.pass_over(parser.source.or(source), time);
                }
            }
            done = stretch.end;
            parser.records(&lines[stretch], |record| {
                let is_error = is_error(&record);
                collector.add_with_progress(record, is_error);
            });
        }
    }

    pub(super) fn add_context(&self, lines: &[Line], record: &Record, quotation: &mut Quotation) {
        // A log that was collapsed has many of its lines on one.
        const MOST_SHOWN: usize = (MOST_BLOCK_LINES + 2 * CONTEXT_LINES) as usize;
        let range = quotation.context_range();
        let own = lines.partition_point(|line| line.offset < record.offset);
        let near = lines[own.saturating_sub(CONTEXT_LINES as usize)..]
            .iter()
            .skip_while(|line| line.end_number < *range.start());
        let near = near
            .take_while(|line| line.number <= *range.end())
            .take(MOST_SHOWN);
        quotation.set_context(near.map(|line| (line.number, &*line.text)), self.redaction);
    }
}

/// For each line, whether `search` reports a position in it. One search of the whole block is much the quickest.
fn lines_with(
    block: &Block,
    lines: &[Line],
    search: impl Fn(&[u8], &mut dyn FnMut(usize)),
) -> Vec<bool> {
    let mut is_found = vec![false; lines.len()];
    search(block.bytes(), &mut |at| {
        let after = lines.partition_point(|line| line.offset <= block.offset + at as u64);
        if let Some(own) = after.checked_sub(1) {
            is_found[own] = true;
        }
    });
    for (line, is_found) in lines.iter().zip(&mut is_found) {
        // A line that was repaired no longer reads as it does in the block.
        if let Cow::Owned(text) = &line.text {
            search(text.as_bytes(), &mut |_| *is_found = true);
        }
    }
    is_found
}

/// All but the plain lines that cannot matter, and that no other line may be joined to.
fn stretches_to_read(shapes: &[Shape], may_matter: &[bool]) -> Vec<Range<usize>> {
    let mut stretches: Vec<Range<usize>> = Vec::new();
    for (at, shape) in shapes.iter().enumerate() {
        let is_at_edge = at == 0 || at + 1 == shapes.len();
        let (before, after) = match shape {
            Shape::Opening => (NEAR_LINES, MOST_LINES as usize),
            Shape::Other => (NEAR_LINES, NEAR_LINES),
            // If it is a marker, the record before it ends a segment.
            Shape::Plain { .. } if is_at_edge || may_matter[at] => (1, 0),
            Shape::Plain { .. } => continue,
        };
        let mut near = at.saturating_sub(before)..shapes.len().min(at + after + 1);
        while let Some(last) = stretches.pop_if(|last| near.start <= last.end) {
            near = near.start.min(last.start)..near.end.max(last.end);
        }
        stretches.push(near);
    }
    stretches
}

/// As the line's record would read, without its header and its escapes.
fn has_error_word(line: &str) -> bool {
    reads_as_error(&log::normalised(&log::Entry::parse(line).message))
}

/// The installer reports some causes below the error level, and scripts have no levels.
pub(super) fn is_error(record: &Record) -> bool {
    record.severity() >= Some(Level::Error) || reads_as_error(&record.text)
}
