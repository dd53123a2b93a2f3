//! The lines around one line of one file, however deep in archives, without the objects that hold secrets.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::{FileRole, Limits, Loss, Origin, Visitor, secret_objects};

/// Added to each line's length when counting memory, so that the number of empty lines is bounded too.
const LINE_OVERHEAD: usize = 64;

pub struct Line {
    pub number: u64,
    pub bytes: Vec<u8>,
    /// The line is part of a Secret, or of another object that is never read.
    pub is_secret: bool,
}

/// A [`Visitor`] that reads one file, and then stops the reading.
pub struct Excerpter<'a> {
    is_wanted: &'a (dyn Fn(&str) -> bool + Sync),
    line: u64,
    limits: &'a Limits,
    lines: Mutex<Option<Vec<Line>>>,
    is_done: AtomicBool,
}

impl<'a> Excerpter<'a> {
    pub fn new(
        is_wanted: &'a (dyn Fn(&str) -> bool + Sync),
        line: u64,
        limits: &'a Limits,
    ) -> Self {
        Self {
            is_wanted,
            line,
            limits,
            lines: Mutex::default(),
            is_done: AtomicBool::new(false),
        }
    }

    /// The line, and as much on either side as one resource may take. None if the file was not met.
    pub fn finish(self) -> Option<Vec<Line>> {
        self.lines.into_inner().ok()?
    }

    /// Reads far to each side of the line, since `kind: Secret` may be anywhere in the object around it.
    fn read_around(&self, text: &mut dyn Read, skips_empty: bool) -> Vec<Line> {
        let reach = self.limits.resource_bytes;
        let cost = |line: &Line| line.bytes.len() + LINE_OVERHEAD;
        let mut text = BufReader::new(text);
        let mut lines = VecDeque::new();
        let (mut before, mut after) = (0, 0);
        for number in 1.. {
            let Some(bytes) = next_line(&mut text, self.limits.line_bytes) else {
                break;
            };
            if skips_empty && bytes.is_empty() {
                continue;
            }
            let line = Line {
                number,
                bytes,
                is_secret: false,
            };
            if number < self.line {
                before += cost(&line);
            } else if number > self.line {
                after += cost(&line);
            }
            lines.push_back(line);
            while before > reach
                && let Some(dropped) = lines.pop_front()
            {
                before -= cost(&dropped);
            }
            if after > reach {
                break;
            }
        }
        let mut lines = Vec::from(lines);
        secret_objects::mark(&mut lines);
        lines
    }
}

/// The first `most` bytes of the next line, without its ending.
fn next_line(text: &mut impl BufRead, most: usize) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    if text.take(most as u64).read_until(b'\n', &mut bytes).ok()? == 0 {
        return None;
    }
    if bytes.pop_if(|last| *last == b'\n').is_none() {
        text.skip_until(b'\n').ok()?;
    }
    bytes.pop_if(|last| *last == b'\r');
    Some(bytes)
}

impl Visitor for Excerpter<'_> {
    fn stream(&self, origin: Origin, text: &mut dyn Read) {
        if !(self.is_wanted)(&origin.path) {
            return;
        }
        // Converting an exported journal adds empty lines to keep the line numbers. They are not worth showing.
        let lines = self.read_around(text, origin.role == FileRole::Journal);
        if let Ok(mut kept) = self.lines.lock() {
            kept.get_or_insert(lines);
        }
        self.is_done.store(true, Relaxed);
    }

    fn skipped(&self, _: String, _: String, _: Loss) {}

    fn should_stop(&self) -> bool {
        self.is_done.load(Relaxed)
    }
}
