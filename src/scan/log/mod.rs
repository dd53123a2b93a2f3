//! Scans a log, one block at a time.

mod blocks;
mod bulk;
mod classify;
mod collector;
mod irregular;
mod matches;
mod secrets;

pub use blocks::{Block, Blocks, BufferPool};
pub use classify::{LogKind, Strategy};
pub(super) use collector::Collector;
pub(super) use matches::identity_hash;

use super::tally::{MOST_ERRORS, MOST_LISTED_ERRORS};
use super::{Probes, Tally};
use crate::input::Limits;
use crate::model::InputKind;
use crate::redact::Redaction;

/// Distinct errors that a gathered log keeps. A bundle has thousands of such logs.
const MOST_GATHERED_ERRORS: usize = 4;

#[derive(Clone, Copy)]
pub struct LogScan<'a> {
    pub probes: &'a Probes<'a>,
    pub kind: LogKind,
    pub redaction: Redaction,
    pub limits: &'a Limits,
    pub every_error: bool,
}

impl LogScan<'_> {
    pub fn block(&self, block: &Block) -> Tally {
        let bytes = block.bytes();
        let is_filtered = match self.kind.strategy {
            Strategy::Irregular => false,
            Strategy::Filtered => true,
            Strategy::Mixed => classify::is_undisturbed(bytes),
        };
        let mut tally = if is_filtered {
            let mut tally = self.bulk(block, self.probes.bulk_filter());
            tally.census.count_logged(tally.lines);
            self.learn_in_bulk(block, &mut tally.secrets);
            tally
        } else {
            self.irregular(block)
        };
        tally.census.has_cluster_words =
            self.kind.strategy == Strategy::Mixed && self.is_about_cluster(bytes);
        tally
    }

    fn collector(&self) -> Collector<'_> {
        let mut collector = Collector::new(self.probes);
        collector.keeps_speakers_apart = self.every_error;
        collector
    }

    /// How many distinct errors the stream keeps.
    pub fn most_errors(&self) -> usize {
        match self.kind.strategy {
            _ if self.every_error => MOST_LISTED_ERRORS,
            Strategy::Filtered => MOST_GATHERED_ERRORS,
            Strategy::Irregular | Strategy::Mixed => MOST_ERRORS,
        }
    }

    /// Whether a log seems to be a cluster's: it has one of the `cluster_words`, or klog's `file.go:42]`.
    fn is_about_cluster(&self, bytes: &[u8]) -> bool {
        let is_klog = |at: usize| {
            let rest = &bytes[at + ".go:".len()..];
            let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
            rest[digits..].starts_with(b"]")
        };
        self.kind.input != InputKind::OvirtLog
            && (memchr::memmem::find_iter(bytes, ".go:").any(is_klog)
                || self.probes.cluster_words().is_match(bytes))
    }
}
