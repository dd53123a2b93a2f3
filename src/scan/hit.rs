//! All the occurrences of one thing in one stretch of one stream.

use std::sync::Arc;

use super::reading::Reading;
use super::{EventRef, ProbeId, Quotation};
use crate::parse::log::Record;
use crate::parse::resource::Kind;
use crate::parse::time::Stamp;
use crate::rules::RuleIndex;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    pub offset: u64,
    pub line: u64,
    pub time: Option<Stamp>,
}

impl Moment {
    pub fn of(record: &Record) -> Self {
        Self {
            offset: record.offset,
            line: record.line,
            time: record.time,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Subject {
    Probe(ProbeId),
    /// An error, by the hash of its template.
    Error(u64),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HitKey {
    /// The [`Segment::id`](super::Segment::id) of the stretch.
    pub segment: u64,
    pub subject: Subject,
    /// A hash of the values that tell occurrences apart, such as captures, the host and the resource.
    pub identity: u64,
    /// The other rules that matched the same records.
    pub beside: Vec<RuleIndex>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hit {
    pub count: u64,
    pub first: Moment,
    pub last: Moment,
    /// The time of the occurrence before the last.
    pub previous: Option<Stamp>,
    /// The last occurrence.
    pub quotation: Quotation,
    pub object: Option<Arc<ObjectRef>>,
}

impl Hit {
    /// Whether the hit is in a resource that shows state, rather than in settings or a log.
    pub fn shows_state(&self) -> bool {
        self.object.is_some() && !self.only_describes()
    }

    pub fn only_describes(&self) -> bool {
        let object = self.object.as_ref();
        object.is_some_and(|object| object.kind.only_describes())
    }

    pub fn reading(&self) -> Option<Reading> {
        self.quotation.reading.as_deref().copied()
    }

    pub fn capture(&self, name: &str) -> Option<&str> {
        self.quotation.captures.get(name).map(String::as_str)
    }
}

/// The resource that a hit is in.
#[derive(Clone, Debug, PartialEq)]
pub struct ObjectRef {
    pub kind: Kind,
    pub namespace: Option<String>,
    pub name: String,
    /// From a table, which has no time stamps.
    pub age_seconds: Option<u64>,
    pub event: Option<Box<EventRef>>,
}

impl ObjectRef {
    pub fn key(&self) -> (&str, Option<&str>, &str) {
        (self.kind.as_str(), self.namespace.as_deref(), &self.name)
    }
}
