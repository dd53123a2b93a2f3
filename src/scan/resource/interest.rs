//! Tells the parser which objects and fields some rule, or the report, has a use for.

use super::{fields, recovery, state, trouble};
use crate::parse::resource::{Interest, Kind};
use crate::rules::format::EventRecovery;
use crate::scan::{ProbeId, Probes};

#[derive(Clone, Copy)]
pub struct Wanted<'a> {
    pub probes: &'a Probes<'a>,
    /// The objects are outside any bundle, so a person picked them, and each is worth parsing.
    pub is_loose: bool,
}

impl Wanted<'_> {
    pub fn recoveries(&self) -> &[EventRecovery] {
        &self.probes.rules.knowledge.event_recoveries
    }

    pub fn probes_of(&self, kind: &Kind) -> &[ProbeId] {
        self.probes.of_kind(kind.as_str())
    }
}

impl Interest for Wanted<'_> {
    fn wants_kind(&self, kind: &Kind) -> bool {
        state::is_tabled(kind) || !self.probes_of(kind).is_empty()
    }

    fn wants(&self, kind: &Kind, text: &str) -> bool {
        let may_match = |id: &ProbeId| fields::may_match(self.probes[*id].matcher, text);
        self.is_loose
            || state::is_tabled(kind)
            || trouble::may_be(kind, text)
            || recovery::may_be(kind, text, self.recoveries())
            || self.probes_of(kind).iter().any(may_match)
    }

    fn reads_field(&self, kind: &Kind, field: &str) -> bool {
        let reads = |id: &ProbeId| fields::reads(self.probes[*id].matcher, field);
        // Controllers give their reasons in annotations, though not in a pod's.
        (field == "annotations" && *kind != Kind::Pod) || self.probes_of(kind).iter().any(reads)
    }
}
