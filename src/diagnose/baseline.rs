//! The hits of a successful install's logs. An error that is among them does not explain a failure.

use std::collections::HashSet;

use super::evidence::Evidence;
use crate::scan::template::template_hash;
use crate::scan::{Scan, Subject};

#[derive(Default)]
pub struct Baseline(HashSet<(Subject, u64)>);

impl Baseline {
    pub fn new(good: &Scan) -> Self {
        let hits = good
            .streams
            .iter()
            .flat_map(|stream| stream.tally.hits.iter());
        Self(
            hits.map(|(key, hit)| (key.subject, template_hash(&hit.quotation.gist)))
                .collect(),
        )
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn has(&self, evidence: &Evidence) -> bool {
        self.0.contains(&(
            evidence.key.subject,
            template_hash(&evidence.hit.quotation.gist),
        ))
    }
}
