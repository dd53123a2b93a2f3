//! Scans installer logs, console output and pasted text. Every line is repaired, but only those
//! that may matter become records.

use std::borrow::Cow;
use std::ops::Range;

use memchr::memmem;

use super::{Block, Collector, LogScan};
use crate::model::Level;
use crate::parse::log::{self, Line, MOST_LINES, Record, Shape, Style};
use crate::parse::resource::Pasted;
use crate::redact::Secrets;
use crate::scan::context::{CONTEXT_LINES, Context};
use crate::scan::quotation::MOST_BLOCK_LINES;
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
        let pasted = resource::find_pasted(
            &lines,
            stretches_for_resources(block, &lines, &shapes),
            self,
        );
        let may_matter = self.lines_that_may_matter(block, &lines, &shapes);

        let mut collector = self.collector();
        for logged in pasted.other_lines(lines.len()) {
            let (lines, shapes) = (&lines[logged.clone()], &shapes[logged.clone()]);
            self.collect(lines, shapes, &may_matter[logged], &mut collector);
        }
        let mut tally = collector.finish(
            self.most_errors(),
            self.redaction,
            |record, quotation, secrets| self.context(&lines, record, quotation, secrets),
        );
        tally.lines = memchr::memchr_iter(b'\n', block.bytes()).count() as u64;
        self.learn_in_irregular(block, &lines, &mut tally.secrets);
        resource::scan_pasted(pasted, self, &mut tally);
        tally
    }

    /// For each plain line, whether it holds a rule's literal or reads as an error.
    fn lines_that_may_matter(&self, block: &Block, lines: &[Line], shapes: &[Shape]) -> Vec<bool> {
        let Some(filter) = self.probes.irregular_filter() else {
            return vec![true; lines.len()];
        };
        let mut may_matter = plain_lines_with(block, lines, shapes, |bytes, found| {
            filter.find(bytes, |at, _| found(at));
        });
        let mentions_error = plain_lines_with(block, lines, shapes, |bytes, found| {
            error_mentions(bytes).for_each(found);
        });
        for (at, line) in lines.iter().enumerate() {
            may_matter[at] = may_matter[at] || (mentions_error[at] && has_error_word(&line.text));
        }
        may_matter
    }

    fn collect(
        &self,
        lines: &[Line],
        shapes: &[Shape],
        may_matter: &[bool],
        collector: &mut Collector,
    ) {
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

    pub(super) fn context(
        &self,
        lines: &[Line],
        record: &Record,
        quotation: &Quotation,
        secrets: &mut Secrets,
    ) -> Context {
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
        let numbered = near.map(|line| (line.number, &*line.text));
        Context::new(quotation.line, numbered, secrets, self.redaction)
    }
}

/// For each plain line, whether `search` finds something in it. Adjacent lines are searched together, for speed.
fn plain_lines_with(
    block: &Block,
    lines: &[Line],
    shapes: &[Shape],
    search: impl Fn(&[u8], &mut dyn FnMut(usize)),
) -> Vec<bool> {
    // A line that was repaired no longer reads as it does in the block.
    let is_in_block =
        |at: usize| shapes[at].is_plain() && matches!(lines[at].text, Cow::Borrowed(_));
    let start_of = |line: &Line| (line.offset - block.offset) as usize;
    let (mut is_found, mut first) = (vec![false; lines.len()], 0);
    while first < lines.len() {
        let length = (first..lines.len())
            .take_while(|at| is_in_block(*at))
            .count();
        let run = &lines[first..first + length];
        if let Some(last) = run.last() {
            let (start, end) = (start_of(&run[0]), start_of(last) + last.text.len());
            search(&block.bytes()[start..end], &mut |at| {
                let after = run.partition_point(|line| start_of(line) <= start + at);
                is_found[first + after - 1] = true;
            });
        } else if shapes[first].is_plain() {
            search(lines[first].text.as_bytes(), &mut |_| {
                is_found[first] = true
            });
        }
        first += run.len().max(1);
    }
    is_found
}

/// The ranges of lines to build records from: each line that is not plain or may matter, with its neighbours.
fn stretches_to_read(shapes: &[Shape], may_matter: &[bool]) -> Vec<Range<usize>> {
    stretches(shapes.len(), |at| match shapes[at] {
        Shape::Opening => Some((NEAR_LINES, MOST_LINES as usize)),
        Shape::Other => Some((NEAR_LINES, NEAR_LINES)),
        // The line before is read too: if this line is a marker, that one ends a segment.
        Shape::Plain { .. } => {
            (at == 0 || at + 1 == shapes.len() || may_matter[at]).then_some((1, 0))
        }
    })
}

/// Where a pasted resource may be. A few plain lines in a row end it, so that it cannot swallow the log that follows.
fn stretches_for_resources(block: &Block, lines: &[Line], shapes: &[Shape]) -> Vec<Range<usize>> {
    let row_words = Pasted::ROW_WORDS.map(memmem::Finder::new);
    let may_be_row = plain_lines_with(block, lines, shapes, |bytes, found| {
        for word in &row_words {
            word.find_iter(bytes).for_each(&mut *found);
        }
    });
    stretches(lines.len(), |at| {
        (may_be_row[at] || !shapes[at].is_plain()).then_some((NEAR_LINES, NEAR_LINES))
    })
}

/// Of `count` lines, those that `reach` picks, each with as many lines before and after it as `reach` says.
fn stretches(count: usize, reach: impl Fn(usize) -> Option<(usize, usize)>) -> Vec<Range<usize>> {
    let mut stretches: Vec<Range<usize>> = Vec::new();
    for at in 0..count {
        let Some((before, after)) = reach(at) else {
            continue;
        };
        let mut near = at.saturating_sub(before)..count.min(at + after + 1);
        while let Some(last) = stretches.pop_if(|last| near.start <= last.end) {
            near = near.start.min(last.start)..near.end.max(last.end);
        }
        stretches.push(near);
    }
    stretches
}

/// Whether the line reads as an error once its header is off and its escapes are undone.
fn has_error_word(line: &str) -> bool {
    reads_as_error(&log::normalised(&log::Entry::parse(line).message))
}

/// The installer reports some causes below the error level, and scripts have no levels.
pub(super) fn is_error(record: &Record) -> bool {
    record.severity() >= Some(Level::Error) || reads_as_error(&record.text)
}
