//! Container logs and journals are nearly all of the bytes, so only the records around a needle are parsed.

use std::ops::Range;

use memchr::{memchr, memchr_iter, memrchr, memrchr_iter};

use super::{Block, LogScan, Strategy, irregular};
use crate::model::{InputKind, Level};
use crate::parse::log::{Entry, Parser, Record, Style, clean};
use crate::parse::time::Stamp;
use crate::scan::context::CONTEXT_LINES;
use crate::scan::filter::Filter;
use crate::scan::template::{error_mentions, reads_as_error};
use crate::scan::{ProbeId, Tally};

/// How many of a block's last error lines are read as possible leads.
const LAST_ERRORS: usize = 16;
/// A log outside a bundle was picked by a person, so this many of a block's last lines and errors are always read.
const LAST_CHOSEN: usize = 64;

impl LogScan<'_> {
    /// With no filter, every record is parsed.
    pub fn bulk(&self, block: &Block, filter: Option<&Filter<ProbeId>>) -> Tally {
        let bytes = block.bytes();
        let errors = self.last_error_lines(block);
        let is_chosen = self.kind.strategy == Strategy::Mixed;
        let mut wanted = errors.clone();
        if is_chosen {
            wanted.extend(line_starts_backward(bytes).take(LAST_CHOSEN));
        }
        match filter {
            Some(filter) => filter.find(bytes, |at, _| wanted.push(at)),
            None => wanted.extend(line_starts(bytes)),
        }
        wanted.sort_unstable();
        let mut collector = self.collector();
        collector.tally.saw_time(
            line_starts(bytes)
                .take(8)
                .find_map(|start| time_of(bytes, start)),
        );
        let (mut done, mut line) = (0, 1);
        let mut wanted = &wanted[..];
        while wanted.first().is_some_and(|at| *at < bytes.len()) {
            let region = self.first_records(bytes, &mut wanted, done);
            line += memchr_iter(b'\n', &bytes[done..region.start]).count() as u64;
            let lines = self.bulk_parser().lines(
                &bytes[region.clone()],
                block.offset + region.start as u64,
                line,
            );
            self.bulk_parser().records(&lines, |record| {
                let start = (record.offset - block.offset) as usize;
                if is_chosen {
                    let is_error = irregular::is_error(&record);
                    collector.add_chosen(record, is_error);
                } else {
                    let is_lead = errors.binary_search(&start).is_ok() && is_severe(&record);
                    collector.add(record, is_lead);
                }
            });
            line += memchr_iter(b'\n', &bytes[region.clone()]).count() as u64;
            done = region.end;
        }
        collector.tally.lines = line - 1 + memchr_iter(b'\n', &bytes[done..]).count() as u64;
        collector.tally.saw_time(
            line_starts_backward(bytes)
                .take(64)
                .find_map(|start| time_of(bytes, start)),
        );
        collector.finish(
            self.most_errors(),
            self.redaction,
            |record, quotation, secrets| {
                let at = (record.offset - block.offset) as usize;
                let before = line_starts_backward(&bytes[..at])
                    .take(CONTEXT_LINES as usize)
                    .zip(1..)
                    .last();
                let (start, back) = before.unwrap_or((at, 0));
                let wanted = (quotation.context_range().end() - record.line) as usize;
                let end = memchr_iter(b'\n', &bytes[at..])
                    .nth(wanted)
                    .map_or(bytes.len(), |end| at + end);
                let lines = self.bulk_parser().lines(
                    &bytes[start..end],
                    block.offset + start as u64,
                    record.line.saturating_sub(back),
                );
                self.context(&lines, record, quotation, secrets)
            },
        )
    }

    fn bulk_parser(&self) -> Parser {
        self.kind.parser(Style::Regular)
    }

    /// The whole records around the first of the `wanted` positions, and around those on the lines that follow it
    /// directly. It takes them off the list. No record starts before `floor`.
    fn first_records(&self, bytes: &[u8], wanted: &mut &[usize], floor: usize) -> Range<usize> {
        let start_of = |at: usize| memrchr(b'\n', &bytes[..at]).map_or(0, |end| end + 1);
        let end_of =
            |at: usize| memchr(b'\n', &bytes[at..]).map_or(bytes.len(), |end| at + end + 1);
        let starts_record = |start: usize| {
            self.bulk_parser().starts_record(
                &bytes[start_of(start - 1)..start],
                bytes[start..end_of(start)].trim_ascii_end(),
            )
        };
        let (mut start, mut end) = (start_of(wanted[0]), end_of(wanted[0]));
        while start > floor && !starts_record(start) {
            start = start_of(start - 1);
        }
        loop {
            *wanted = &wanted[wanted.iter().take_while(|at| **at < end).count()..];
            let next_end = end_of(end);
            let is_wanted = wanted.first().is_some_and(|at| *at < next_end);
            if end == bytes.len() || (!is_wanted && starts_record(end)) {
                return start..end;
            }
            end = next_end;
        }
    }

    /// Where a block's last error lines start. In a gathered container's log only the end is searched, since an error
    /// there matters only if it persists.
    fn last_error_lines(&self, block: &Block) -> Vec<usize> {
        const CONTAINER_TAIL: usize = 32 << 10;
        let bytes = block.bytes();
        let is_chosen = self.kind.strategy == Strategy::Mixed;
        let floor = match self.kind.input {
            _ if is_chosen || self.every_error => 0,
            InputKind::ContainerLog | InputKind::Text if !block.is_last => return Vec::new(),
            InputKind::ContainerLog | InputKind::Text => bytes.len().saturating_sub(CONTAINER_TAIL),
            _ => 0,
        };
        let most = if is_chosen { LAST_CHOSEN } else { LAST_ERRORS };
        let (mut errors, mut end) = (Vec::new(), bytes.len());
        for start in line_starts_backward(bytes) {
            if start < floor || (errors.len() == most && !self.every_error) {
                break;
            }
            let line = &bytes[start..end];
            if shows_severity(line) || (is_chosen && error_mentions(line).next().is_some()) {
                errors.push(start);
            }
            end = start;
        }
        errors.reverse();
        errors
    }
}

fn line_starts(bytes: &[u8]) -> impl Iterator<Item = usize> {
    [0].into_iter()
        .chain(memchr_iter(b'\n', bytes).map(|at| at + 1))
}

fn line_starts_backward(bytes: &[u8]) -> impl Iterator<Item = usize> {
    let lines = &bytes[..bytes.len().saturating_sub(1)];
    memrchr_iter(b'\n', lines)
        .map(|at| at + 1)
        .chain((!bytes.is_empty()).then_some(0))
}

fn time_of(bytes: &[u8], start: usize) -> Option<Stamp> {
    let end = memchr(b'\n', &bytes[start..]).map_or(bytes.len(), |end| start + end);
    Entry::parse(&clean(&bytes[start..end])).time
}

/// A quick look for `E0305 `, `ERROR`, `Error: `, `Failed ` or `level=error` near a line's start.
fn shows_severity(line: &[u8]) -> bool {
    let head = &line[..line.len().min(160)];
    memchr::memchr3_iter(b'E', b'F', b'=', head).any(|at| match &head[at..] {
        [
            b'E' | b'F',
            b'0' | b'1',
            b'0'..=b'9',
            b'0'..=b'3',
            b'0'..=b'9',
            b' ',
            ..,
        ] => true,
        rest => [
            &b"ERROR"[..],
            b"Error: ",
            b"FATAL",
            b"Failed ",
            b"=error",
            b"=fatal",
        ]
        .iter()
        .any(|word| rest.starts_with(word)),
    }) || (line.trim_ascii_end().ends_with(b"}")
        && head
            .windows(8)
            .any(|window| window == b":\"error\"" || window == b",\"err\":\""))
}

/// Controllers mention errors at every level, so here a stated level decides.
fn is_severe(record: &Record) -> bool {
    record.level.map_or_else(
        || reads_as_error(&record.text),
        |level| level >= Level::Error,
    )
}
