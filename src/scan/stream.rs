//! One text file, and what the scan found in it.

use super::{Extent, Owner, Probes, Subject, Tally, Witness};
use crate::input::{FileRole, Origin};
use crate::model::InputKind;
use crate::rules::format::{FactName, MarkerEvent};

/// A stream's place in its scan.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StreamId(pub usize);

pub struct Stream {
    pub origin: Origin,
    pub kind: InputKind,
    pub bytes: u64,
    pub tally: Tally,
    /// This field and those below are set once every stream has been read.
    pub id: StreamId,
    pub witness: Witness,
    pub extent: Extent,
    /// A short name for the path.
    pub place: Option<String>,
}

impl Stream {
    pub fn new(origin: Origin, kind: InputKind) -> Self {
        Self {
            origin,
            kind,
            bytes: 0,
            tally: Tally::default(),
            id: StreamId::default(),
            witness: Witness::default(),
            extent: Extent::default(),
            place: None,
        }
    }

    pub fn is_configuration(&self) -> bool {
        matches!(self.origin.role, FileRole::Configuration(_))
    }

    /// The event of each marker that was seen.
    pub fn events<'a>(&'a self, probes: &'a Probes) -> impl Iterator<Item = MarkerEvent> {
        let markers = &probes.rules.knowledge.markers;
        let segments = self.tally.segments.iter();
        segments.filter_map(|segment| Some(markers[segment.marker?].event))
    }

    /// Whether the stream holds installer output. Other programs use the same log format, so the messages decide.
    pub fn quotes_installer(&self, probes: &Probes) -> bool {
        self.events(probes)
            .any(|event| !matches!(event, MarkerEvent::ScriptFailed | MarkerEvent::Reprint))
            || self
                .facts(probes, FactName::InstallerSpeaks)
                .next()
                .is_some()
    }

    /// What this stream says of a fact, in the order of its segments. Settings are left out.
    pub fn facts<'a>(
        &'a self,
        probes: &'a Probes,
        name: FactName,
    ) -> impl Iterator<Item = &'a str> {
        self.stated(probes, name, false)
    }

    pub fn setting<'a>(&'a self, probes: &'a Probes, name: FactName) -> Option<&'a str> {
        self.stated(probes, name, true).next()
    }

    fn stated<'a>(
        &'a self,
        probes: &'a Probes,
        name: FactName,
        in_settings: bool,
    ) -> impl Iterator<Item = &'a str> {
        self.tally.hits.iter().filter_map(move |(key, hit)| {
            let Subject::Probe(id) = key.subject else {
                return None;
            };
            let Owner::Fact(index) = probes[id].owner else {
                return None;
            };
            let fact = &probes.rules.knowledge.facts[index];
            if fact.name != name || hit.only_describes() != in_settings {
                return None;
            }
            fact.value.as_deref().or(hit.capture("value"))
        })
    }
}
