//! What was found in a block or a stream, in bounded memory.

use thin_vec::ThinVec;

use super::hit::Moment;
use super::hits::{Cutoff, Hits};
use super::witness::Census;
use super::{ObjectState, Recovery, Trouble};
use crate::model::Source;
use crate::parse::resource::Refusal;
use crate::parse::time::Stamp;
use crate::redact::Secrets;

/// Distinct errors that are kept for one stream. The latest stay.
pub const MOST_ERRORS: usize = 256;
/// The same limit when every error is wanted. A kubelet's journal has over a thousand.
pub const MOST_LISTED_ERRORS: usize = 4096;
const MOST_SEGMENTS: usize = 16_384;
const MOST_OBJECTS: usize = 20_000;
/// The most refusals kept for each kind of `Loss`. More would tell a reader nothing new.
const MOST_REFUSALS: usize = 32;

/// The lists are `ThinVec`s since most are empty for most streams, and an empty one is a third the size of a `Vec`.
#[derive(Debug, Default, PartialEq)]
pub struct Tally {
    /// Line breaks so far.
    pub lines: u64,
    pub segments: ThinVec<Segment>,
    pub hits: Hits,
    pub objects: ThinVec<ObjectState>,
    pub recoveries: ThinVec<Recovery>,
    pub troubles: ThinVec<Trouble>,
    pub census: Census,
    /// Resources that were not read.
    pub refusals: ThinVec<Refusal>,
    pub secrets: Secrets,
    pub first_time: Option<Stamp>,
    pub last_time: Option<Stamp>,
    /// The earliest segments were let go.
    pub lost_segments: bool,
    /// The number of hits after the last pruning.
    kept: usize,
}

/// The stretch of a log from one marker to the next.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Segment {
    /// An index into the markers; none for what precedes the first.
    pub marker: Option<usize>,
    pub start: Moment,
    /// Its last record, by that record's last line.
    pub end: Moment,
    pub installer_records: u64,
    /// The last error of the installer, Terraform or Ansible that is not known noise.
    pub last_error: Option<LastError>,
    pub records: u64,
    pub has_fatal: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LastError {
    pub at: Moment,
    /// A Terraform diagnostic or a failed task, after which its program does not go on.
    pub is_final: bool,
    pub records_after: u64,
}

impl Segment {
    pub fn id(&self) -> u64 {
        if self.marker.is_some() {
            self.start.offset + 1
        } else {
            0
        }
    }

    pub fn count(&mut self, source: Option<Source>) {
        self.installer_records += u64::from(source == Some(Source::Installer));
        // Prose after a pasted error does not show that the installer went on.
        if source.is_some() || self.installer_records == 0 {
            self.records += 1;
            if let Some(error) = &mut self.last_error {
                error.records_after += 1;
            }
        }
    }

    fn extend(&mut self, later: &Self) {
        self.end = Moment {
            time: later.end.time.or(self.end.time),
            ..later.end
        };
        self.installer_records += later.installer_records;
        self.records += later.records;
        if let Some(error) = &mut self.last_error {
            error.records_after += later.records;
        }
        self.last_error = later.last_error.or(self.last_error);
        self.has_fatal |= later.has_fatal;
    }
}

impl Tally {
    pub fn saw_time(&mut self, time: Option<Stamp>) {
        self.first_time = self.first_time.or(time);
        self.last_time = time.or(self.last_time);
    }

    /// Adds the next block, whose lines count from its own start.
    pub fn append(&mut self, block: Self, most_errors: usize) {
        let lines = self.lines;
        let shifted = |moment: Moment| Moment {
            line: moment.line + lines,
            ..moment
        };
        let open_segment = self.segments.last().map_or(0, Segment::id);
        for segment in block.segments {
            let (start, end) = (shifted(segment.start), shifted(segment.end));
            let segment = Segment {
                start,
                end,
                last_error: segment.last_error.map(|error| LastError {
                    at: shifted(error.at),
                    ..error
                }),
                ..segment
            };
            match self.segments.last_mut() {
                Some(open) if segment.marker.is_none() => open.extend(&segment),
                _ => self.segments.push(segment),
            }
        }
        for (mut key, mut hit) in block.hits {
            if key.segment == 0 {
                key.segment = open_segment;
            }
            (hit.first, hit.last) = (shifted(hit.first), shifted(hit.last));
            hit.quotation.shift(lines);
            self.hits.push(key, hit);
        }
        for object in block.objects {
            self.add_object(object);
        }
        for recovery in block.recoveries {
            self.add_recovery(recovery);
        }
        for mut trouble in block.troubles {
            trouble.shift(lines);
            self.add_trouble(trouble);
        }
        for mut refusal in block.refusals {
            refusal.line += lines;
            self.add_refusal(refusal);
        }
        self.saw_time(block.first_time);
        self.saw_time(block.last_time);
        self.census.append(&block.census);
        self.lines += block.lines;
        self.secrets.merge(&block.secrets);
        self.bound(most_errors);
        self.prune(most_errors);
    }

    /// Nothing more will be added. A scan may hold very many tallies, so they keep no spare room.
    pub fn finish(&mut self) {
        self.hits.settle();
        self.hits.shrink_to_fit();
        self.segments.shrink_to_fit();
    }

    pub fn has_room_for_trouble(&self) -> bool {
        self.troubles.len() < MOST_OBJECTS
    }

    pub fn add_object(&mut self, object: ObjectState) {
        if self.objects.len() < MOST_OBJECTS {
            self.objects.push(object);
        }
    }

    pub fn add_recovery(&mut self, recovery: Recovery) {
        if self.recoveries.len() < MOST_OBJECTS {
            self.recoveries.push(recovery);
        }
    }

    pub fn add_trouble(&mut self, trouble: Trouble) {
        if self.has_room_for_trouble() {
            self.troubles.push(trouble);
        }
    }

    pub fn add_refusal(&mut self, refusal: Refusal) {
        let is_alike = |other: &&Refusal| other.fault.loss() == refusal.fault.loss();
        if self.refusals.iter().filter(is_alike).count() < MOST_REFUSALS {
            self.refusals.push(refusal);
        }
    }

    /// Prunes only after the hits have doubled, so that the work stays in proportion to the input.
    pub fn bound(&mut self, most_errors: usize) {
        if self.segments.len() > MOST_SEGMENTS {
            self.segments.drain(..MOST_SEGMENTS / 2);
            let oldest = self.segments[0].id();
            self.hits.retain(|key, _| key.segment >= oldest);
            self.lost_segments = true;
        }
        let most = 2 * self.kept.max(most_errors);
        // Repeats count until the hits are settled. The margin keeps them from being sorted again for each new one.
        if self.hits.count() > most + most / 4 {
            self.prune(most_errors);
        }
    }

    fn prune(&mut self, most_errors: usize) {
        self.hits.settle();
        if self.hits.count() > 2 * self.kept.max(most_errors) {
            let offsets = self.hits.iter().map(|(key, hit)| (key, hit.last.offset));
            let cutoff = Cutoff::new(offsets, most_errors);
            self.hits
                .retain(|key, hit| cutoff.keeps(key, hit.last.offset));
            self.kept = self.hits.count();
        }
    }
}
