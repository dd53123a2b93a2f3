//! Streams and rules in, bounded hits out. It sees one stream at a time, and judges nothing.

mod context;
pub mod filter;
mod hit;
mod hits;
pub mod log;
mod merge;
mod place;
mod probe;
mod queue;
mod quotation;
mod reading;
mod resource;
mod scanner;
mod stream;
mod tally;
pub mod template;
mod witness;
mod wording;

pub use crate::parse::resource::Kind;
pub use hit::{Hit, HitKey, Moment, ObjectRef, Subject};
pub use probe::{Owner, ProbeId, Probes};
pub use quotation::{Author, Quotation};
pub use reading::{Stance, WRAPPED};
pub use resource::{EventRef, Involved, ObjectState, Recovery, Trouble};
pub use scanner::{Progress, Scan, ScanOptions, scan_bytes, scan_files, scan_input, scan_paths};
pub use stream::{Stream, StreamId};
pub use tally::{LastError, MOST_ERRORS, MOST_LISTED_ERRORS, Segment, Tally};
pub use witness::{Extent, Witness};
