//! Learns the secrets in a block, even in lines that are not cited, since a cited line may repeat one without its key.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use memchr::{memchr, memmem, memrchr};

use super::{Block, LogScan, Strategy};
use crate::parse::log::{Line, Style};
use crate::redact::{Finder, Secrets};

/// Searching all of a bulky log for every kind of secret would take longer than the rest of the scan.
const SOUGHT_IN_BULK: [&str; 2] = ["assword", "ASSWORD"];

/// A shell's trace, and the ends of the variables' names that hold secrets.
const SOUGHT_IN_SCRIPTS: [&str; 8] = [
    "+ ", "+(", "TOKEN", "SECRET", "_KEY", "_PASS", "oken=", "ecret=",
];

static IN_IRREGULAR: LazyLock<Finder<()>> = LazyLock::new(|| {
    let words = SOUGHT_IN_BULK.iter().chain(&SOUGHT_IN_SCRIPTS);
    Finder::new(words.map(|word| (word, ())))
});

/// In a log that a person picked, this much of the end is still searched for every kind of secret.
const CHOSEN_TAIL_BYTES: usize = 32 << 10;

/// Nearly every installer's log is shorter than this.
const SEARCHED_START_BYTES: u64 = 4 << 20;

impl LogScan<'_> {
    /// A log's start and its last block are searched for every kind. Between them, only likely lines are.
    pub(super) fn learn_in_irregular(&self, block: &Block, lines: &[Line], secrets: &mut Secrets) {
        if block.is_last || block.offset < SEARCHED_START_BYTES {
            return self.learn_from_lines(lines, secrets);
        }
        let mut likely = BTreeSet::new();
        for (word, ()) in IN_IRREGULAR.find(block.bytes()) {
            let after =
                lines.partition_point(|line| line.offset <= block.offset + word.start as u64);
            // A value may be on the line after its key.
            likely.extend(after.saturating_sub(1)..lines.len().min(after + 1));
        }
        let texts: Vec<&str> = likely.into_iter().map(|at| &*lines[at].text).collect();
        secrets.learn(&texts.join("\n"), self.redaction);
    }

    fn learn_from_lines(&self, lines: &[Line], secrets: &mut Secrets) {
        let texts: Vec<&str> = lines.iter().map(|line| &*line.text).collect();
        secrets.learn(&texts.join("\n"), self.redaction);
    }

    pub(super) fn learn_in_bulk(&self, block: &Block, secrets: &mut Secrets) {
        let bytes = block.bytes();
        let parser = self.kind.parser(Style::Regular);
        let mut learn_from_line_at = |at: usize, end: usize| {
            let start = memrchr(b'\n', &bytes[..at]).map_or(0, |end| end + 1);
            self.learn_from_lines(&parser.lines(&bytes[start..end], 0, 1), secrets);
        };
        if self.kind.strategy == Strategy::Mixed && block.is_last {
            learn_from_line_at(bytes.len().saturating_sub(CHOSEN_TAIL_BYTES), bytes.len());
        }
        for word in SOUGHT_IN_BULK {
            let mut done = 0;
            for at in memmem::find_iter(bytes, word) {
                if at >= done {
                    done = field_end(bytes, at);
                    learn_from_line_at(at, done);
                }
            }
        }
    }
}

/// The end of the line, and of the indented lines after it.
fn field_end(bytes: &[u8], mut at: usize) -> usize {
    loop {
        at = memchr(b'\n', &bytes[at..]).map_or(bytes.len(), |end| at + end + 1);
        if !matches!(bytes.get(at), Some(b' ' | b'\t')) {
            return at;
        }
    }
}
