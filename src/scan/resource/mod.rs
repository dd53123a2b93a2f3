//! Matches resources on their fields, and the status messages of the broken ones as records.

mod fields;
mod file;
mod interest;
mod messages;
mod recovery;
mod sink;
mod state;
mod trouble;

pub use file::scan;
pub use recovery::{EventRef, Involved, Recovery};
pub use state::ObjectState;
pub use trouble::Trouble;

use std::ops::Range;

use super::Tally;
use super::log::LogScan;
use crate::parse::log::Line;
use crate::parse::resource::Pasted;
use interest::Wanted;
use sink::Sink;

/// The resources among a log's lines.
pub fn find_pasted(lines: &[Line], stretches: Vec<Range<usize>>, scan: &LogScan) -> Pasted {
    Pasted::find(lines, stretches, scan.limits, &wanted_in(scan))
}

/// `tally` is that of the lines around them.
pub fn scan_pasted(pasted: Pasted, scan: &LogScan, tally: &mut Tally) {
    let mut sink = Sink::new(wanted_in(scan), scan.redaction, tally);
    for (offset, resource) in &pasted.resources {
        sink.add_from_log(resource, *offset);
    }
    for refusal in pasted.refusals {
        sink.refuse(refusal);
    }
}

fn wanted_in<'a>(scan: &LogScan<'a>) -> Wanted<'a> {
    Wanted {
        probes: scan.probes,
        is_loose: true,
    }
}
