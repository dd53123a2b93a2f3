//! Scans a file of resources, and passes on what else it holds, to be read as a log.

use std::collections::VecDeque;
use std::io::{self, Read};

use super::interest::Wanted;
use super::sink::Sink;
use crate::input::{FileRole, Layout, Origin, Refill, Refilled, peek};
use crate::parse::resource::{Found, Kind, Reader};
use crate::scan::{Probes, ScanOptions, Tally};

/// Line breaks are made this many at a time, so that memory does not grow with the file.
const MOST_PADDING: u64 = 64 << 10;

pub struct Scanned {
    /// With the role that the content has shown.
    pub origin: Origin,
    pub tally: Tally,
}

/// Calls `read_log` with any text that is no resource, keeping its line numbers. None if the file has only such text.
pub fn scan(
    origin: &Origin,
    text: &mut dyn Read,
    probes: &Probes,
    options: &ScanOptions,
    read_log: impl FnOnce(&mut dyn Read),
) -> Option<Scanned> {
    let is_loose = origin.layout.is_none();
    let wanted = Wanted { probes, is_loose };
    let mut tally = Tally::default();
    let mut other_text = OtherText {
        reader: Reader::new(origin, text, &options.limits, &wanted),
        sink: Sink::new(wanted, options.redaction, &mut tally),
        waiting: VecDeque::new(),
        line: 1,
        has_more: true,
        has_resources: false,
        role: None,
    };
    let mut log = peek(Refilled::new(&mut other_text), 1);
    let has_log = !log.head().is_empty();
    if has_log {
        read_log(&mut log);
        // The log may have been set aside unread.
        let _ = io::copy(&mut log, &mut io::sink());
    }
    let (has_resources, role) = (other_text.has_resources, other_text.role);
    let origin = match role {
        Some(role) if is_loose => origin.clone().in_own_folder(Layout::AssistedLogs, role),
        _ => origin.clone(),
    };
    (has_resources || !has_log || !tally.refusals.is_empty()).then_some(Scanned { origin, tally })
}

/// People save the assisted service's answers under any name.
fn role_of(kind: &Kind) -> Option<FileRole> {
    match kind {
        Kind::AssistedCluster | Kind::AssistedHost => Some(FileRole::AssistedMetadata),
        Kind::AssistedEvent => Some(FileRole::AssistedEvents),
        _ => None,
    }
}

/// The text between a file's resources, as a stream. Reading it also scans the resources.
struct OtherText<'a, R> {
    reader: Reader<'a, R>,
    sink: Sink<'a>,
    /// Pieces, and the lines that they start on.
    waiting: VecDeque<(u64, Vec<u8>)>,
    /// The line that the output has reached.
    line: u64,
    has_more: bool,
    has_resources: bool,
    /// The file's role, if its resources show one.
    role: Option<FileRole>,
}

impl<R: Read> Refill for &mut OtherText<'_, R> {
    fn refill(&mut self, output: &mut Vec<u8>) -> io::Result<bool> {
        let scan = &mut **self;
        match scan.waiting.pop_front() {
            Some((line, text)) if line > scan.line => {
                let padding = MOST_PADDING.min(line - scan.line);
                output.resize(padding as usize, b'\n');
                scan.line += padding;
                scan.waiting.push_front((line, text));
            }
            Some((_, text)) => {
                scan.line += memchr::memchr_iter(b'\n', &text).count() as u64;
                *output = text;
            }
            None => {
                scan.has_more = scan.reader.advance(&mut |found| match found {
                    Found::Resource(resource) => {
                        scan.has_resources = true;
                        scan.role = scan.role.or(role_of(&resource.kind));
                        scan.sink.add_from_file(&resource);
                    }
                    Found::Refused(refusal) => scan.sink.refuse(refusal),
                    Found::OtherText { line, text } => {
                        scan.waiting.push_back((line, text.to_vec()))
                    }
                });
            }
        }
        Ok(scan.has_more || !scan.waiting.is_empty())
    }
}
