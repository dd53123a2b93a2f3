//! Finds the files that are from before or after the judged attempt, and snapshots that a newer one replaces.

use std::collections::BTreeSet;

use crate::diagnose::clock::{Clock, DAY, MINUTE};
use crate::input::{FileRole, Layout};
use crate::model::InputKind;
use crate::scan::{Extent, Stream, StreamId};

/// Snapshots this close in time count as one, since a must-gather's plug-ins may run this far apart.
const SAME_GATHER: i64 = 20 * MINUTE;

/// From the judged attempt's start, or its completion, to the start of the next.
#[derive(Clone, Copy)]
pub struct Span {
    pub start: Option<i64>,
    pub end: Option<i64>,
}

/// The streams of all but the newest snapshot of the cluster. An Insights archive is used only if
/// there is no fuller snapshot.
pub fn superseded_snapshots(streams: &[&Stream], clock: &Clock) -> BTreeSet<StreamId> {
    let is_insights = |stream: &Stream| stream.origin.layout == Some(Layout::Insights);
    let with_state: Vec<&&Stream> = streams
        .iter()
        .filter(|stream| stream.extent == Extent::Gathered && !stream.tally.objects.is_empty())
        .collect();
    let has_fuller = with_state.iter().any(|stream| !is_insights(stream));
    let newest = with_state
        .iter()
        .filter(|stream| !(has_fuller && is_insights(stream)))
        .filter_map(|stream| clock.gathered(stream))
        .max();
    let mut superseded = BTreeSet::new();
    for stream in streams {
        let is_snapshot = match stream.origin.layout {
            Some(Layout::MustGather | Layout::Insights) => true,
            Some(Layout::BootstrapBundle) => stream.kind == InputKind::Resources,
            _ => false,
        };
        let is_older = || match (clock.gathered(stream), newest) {
            (Some(own), Some(newest)) => newest - own > SAME_GATHER,
            _ => false,
        };
        if (has_fuller && is_insights(stream)) || (is_snapshot && is_older()) {
            superseded.insert(stream.id);
        }
    }
    superseded
}

/// The streams that ended before `span`, or began after it.
pub fn outside(span: Span, streams: &[&Stream], clock: &Clock) -> Vec<StreamId> {
    let mut outside = Vec::new();
    for stream in streams {
        if stream.origin.role == FileRole::InstallMetadata {
            continue;
        }
        let (own, slack) = if stream.extent == Extent::Gathered {
            let gathered = clock.gathered(stream);
            (
                Span {
                    start: gathered,
                    end: gathered,
                },
                0,
            )
        } else if stream.kind == InputKind::Resources {
            // The newest time in a pasted resource says nothing of when it was read.
            continue;
        } else {
            let start = clock.resolve(stream, stream.tally.first_time);
            // A time with no zone may be local, and a day covers every zone.
            let has_zone = stream
                .tally
                .last_time
                .is_some_and(|time| time.zone.is_some());
            (
                Span {
                    start,
                    end: clock.end(stream),
                },
                if has_zone { 0 } else { DAY },
            )
        };
        let is_early = own
            .end
            .zip(span.start)
            .is_some_and(|(end, start)| end + slack < start);
        let is_late = own
            .start
            .zip(span.end)
            .is_some_and(|(start, end)| start > end + slack);
        if is_early || is_late {
            outside.push(stream.id);
        }
    }
    outside
}
