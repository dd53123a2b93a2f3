//! Matches one block's records and counts them. Only the last of each kind is made into a quotation.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::matches::{Matches, Message, identity_hash};
use crate::model::{Level, Source};
use crate::parse::log::Record;
use crate::parse::time::Stamp;
use crate::redact::{Redaction, Secrets};
use crate::rules::RuleRole;
use crate::rules::format::MarkerEvent;
use crate::scan::context::Context;
use crate::scan::hit::{Hit, HitKey, Moment, Subject};
use crate::scan::hits::Cutoff;
use crate::scan::quotation::{MOST_BLOCK_LINES, MOST_RECORD_LINES};
use crate::scan::reading::{contested, locate};
use crate::scan::{Author, LastError, Owner, ProbeId, Probes, Quotation, Segment, Tally};

pub struct Collector<'a> {
    probes: &'a Probes<'a>,
    pub tally: Tally,
    /// One error from two hosts or units of a journal is counted as two.
    pub keeps_speakers_apart: bool,
    pending: BTreeMap<HitKey, Pending>,
    known: foldhash::HashMap<Message, Rc<Matches>>,
}

struct Pending {
    count: u64,
    first: Moment,
    previous: Option<Stamp>,
    last: Rc<Record>,
}

impl<'a> Collector<'a> {
    pub fn new(probes: &'a Probes<'a>) -> Self {
        Self {
            probes,
            tally: Tally::default(),
            keeps_speakers_apart: false,
            pending: BTreeMap::new(),
            known: foldhash::HashMap::default(),
        }
    }

    /// Adds a record of a log that may show the installer's progress.
    pub fn add_with_progress(&mut self, record: Record, is_error: bool) {
        let (record, matches) = self.matched(record);
        self.follow_progress(&record, &matches.probes);
        self.count(record, &matches, is_error);
    }

    /// Counts a record that was not built, since it can match nothing and is no error.
    pub fn pass_over(&mut self, source: Option<Source>, time: Option<Stamp>) {
        self.tally.saw_time(time);
        if let Some(segment) = self.tally.segments.last_mut() {
            segment.end.time = time.or(segment.end.time);
            segment.count(source);
        }
    }

    /// Adds a record of a service's log that a person picked. Unlike [`Self::add`], this counts known noise too.
    pub fn add_chosen(&mut self, record: Record, is_error: bool) {
        let (record, matches) = self.matched(record);
        self.count(record, &matches, is_error);
    }

    /// `is_error` keeps the record as a possible lead.
    pub fn add(&mut self, record: Record, is_error: bool) {
        let (record, matches) = self.matched(record);
        // Bulk logs are not searched for noise, so counting the noise that turns up by chance would mislead.
        let is_sought = |id: &ProbeId| self.probes.role(*id) != Some(RuleRole::Noise);
        if is_error || matches.probes.iter().any(is_sought) {
            self.count(record, &matches, is_error);
        }
    }

    fn matched(&mut self, record: Record) -> (Rc<Record>, Rc<Matches>) {
        let record = Rc::new(record);
        let known = self.known.entry(Message(record.clone()));
        let matches = known.or_insert_with(|| Rc::new(Matches::of(self.probes, &record)));
        (record, matches.clone())
    }

    /// The first marker that the record matches. None if the record is indented or a person's, and so only quotes one.
    fn marker(&self, record: &Record, matched: &[ProbeId]) -> Option<usize> {
        let markers = matched
            .iter()
            .filter_map(|id| match self.probes[*id].owner {
                Owner::Marker(marker) => Some(marker),
                _ => None,
            });
        let first = markers.min()?;
        (!record.indented && Author::of(record) != Author::Person).then_some(first)
    }

    fn follow_progress(&mut self, record: &Record, matched: &[ProbeId]) {
        let (marker, moment) = (self.marker(record, matched), Moment::of(record));
        let is_banner = marker
            .is_some_and(|at| self.probes.rules.knowledge.markers[at].event == MarkerEvent::Banner);
        let segments = &mut self.tally.segments;
        let is_repeat = |open: &Segment| {
            marker.is_none() || (marker == open.marker && open.last_error.is_none() && !is_banner)
        };
        if !segments.last().is_some_and(is_repeat) {
            segments.push(Segment {
                marker,
                start: moment,
                ..Segment::default()
            });
        }
        let Some(segment) = segments.last_mut() else {
            return;
        };
        segment.end = Moment {
            line: record.end_line,
            time: record.time.or(segment.end.time),
            ..moment
        };
        segment.count(record.source);
        let is_final = record.source == Some(Source::Ansible) || record.is_diagnostic;
        let can_fail = is_final || record.source == Some(Source::Installer);
        let is_survived = matched.iter().any(|id| {
            let rule = self
                .probes
                .matched_rule(*id)
                .map(|rule| &self.probes.rules[rule]);
            rule.is_some_and(|rule| rule.role == RuleRole::Noise || rule.predicts)
        });
        let is_fatal = record.level == Some(Level::Fatal);
        if can_fail && record.level >= Some(Level::Error) && (!is_survived || is_fatal) {
            segment.last_error = Some(LastError {
                at: moment,
                is_final,
                records_after: 0,
            });
            segment.has_fatal |= is_fatal;
        }
    }

    fn count(&mut self, record: Rc<Record>, matches: &Matches, is_error: bool) {
        self.tally.saw_time(record.time);
        let segment = self.tally.segments.last().map_or(0, Segment::id);
        let probes = matches.counted.iter().map(|counted| HitKey {
            segment,
            subject: Subject::Probe(counted.probe),
            identity: counted.identity(self.probes, &record),
            beside: counted.beside.clone(),
        });
        let error = is_error.then(|| HitKey {
            segment,
            subject: Subject::Error(matches.template(&record)),
            identity: if self.keeps_speakers_apart {
                identity_hash((&record.host, &record.unit))
            } else {
                0
            },
            beside: matches.rules.clone(),
        });
        for key in probes.chain(error) {
            let pending = self.pending.entry(key).or_insert_with(|| Pending {
                count: 0,
                first: Moment::of(&record),
                previous: None,
                last: record.clone(),
            });
            if pending.count > 0 {
                pending.previous = pending.last.time;
            }
            pending.count += 1;
            pending.last = record.clone();
        }
    }

    /// `context` gives the lines around a record's quotation, which only the caller has.
    pub fn finish(
        mut self,
        most_errors: usize,
        redaction: Redaction,
        context: impl Fn(&Record, &Quotation, &mut Secrets) -> Context,
    ) -> Tally {
        let offsets = self.pending.iter().map(|(key, own)| (key, own.last.offset));
        let cutoff = Cutoff::new(offsets, most_errors);
        self.pending
            .retain(|key, own| cutoff.keeps(key, own.last.offset));
        let mut contexts = BTreeMap::new();
        for (
            key,
            Pending {
                count,
                first,
                previous,
                last: record,
            },
        ) in self.pending
        {
            let (located, reading) = match key.subject {
                Subject::Probe(id) => locate(self.probes, id, &key.beside, &record),
                Subject::Error(_) => (None, contested(self.probes, &key.beside, &record)),
            };
            let most_lines = if record.is_diagnostic || record.source == Some(Source::Resource) {
                MOST_BLOCK_LINES
            } else {
                MOST_RECORD_LINES
            };
            let secrets = &mut self.tally.secrets;
            let mut quotation = Quotation::new(&record, located, most_lines, secrets, redaction);
            quotation.reading = reading.map(Box::new);
            let known = contexts.entry((record.offset, quotation.line, quotation.end_line));
            quotation.context = known
                .or_insert_with(|| context(&record, &quotation, secrets))
                .clone();
            let hit = Hit {
                count,
                first,
                previous,
                last: Moment::of(&record),
                quotation,
                object: None,
            };
            self.tally.hits.push(key, Box::new(hit));
        }
        self.tally
    }
}
