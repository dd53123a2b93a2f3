//! Puts every source on one clock. Missing years and zones come from the bundle, never from today's date.

use std::collections::HashMap;

use jiff::Timestamp;
use jiff::tz::Offset;

use crate::input::Layout;
use crate::parse::time::{self, Stamp};
use crate::rules::format::FactName;
use crate::scan::{Extent, Probes, Stream, Witness};

pub const MINUTE: i64 = 60_000;
pub const DAY: i64 = 24 * 60 * MINUTE;

pub struct Clock {
    /// The newest time that has a year.
    anchor: Option<i64>,
    /// When each bundle was gathered, with the folder that the time applies to.
    gathers: Vec<(String, Stamp)>,
    /// The time of each bundle's newest record.
    bundle_ends: HashMap<String, i64>,
}

impl Clock {
    pub fn new(streams: &[&Stream], probes: &Probes) -> Self {
        let mut gathers = Vec::new();
        for stream in streams {
            let written = stream.facts(probes, FactName::GatherTime).next();
            let stamp = written.and_then(|text| {
                time::iso(text)
                    .map(|(stamp, _)| stamp)
                    .or_else(|| time::date_command(text))
            });
            let path = &stream.origin.path;
            let folder = if stream.origin.layout.is_some() {
                &stream.origin.bundle
            } else {
                &path[..path.rfind('/').map_or(0, |at| at + 1)]
            };
            gathers.extend(stamp.map(|stamp| (folder.to_owned(), stamp)));
        }
        // Logs from outside the install may be from any year, so they supply the year only when nothing else does.
        let newest = |keeps: fn(Witness) -> bool| {
            let own = streams.iter().filter(|stream| keeps(stream.witness));
            let stamps = own.filter_map(|stream| stream.tally.last_time);
            let stamps = stamps.chain(gathers.iter().map(|(_, stamp)| *stamp));
            stamps
                .filter(|stamp| stamp.has_year)
                .map(|stamp| stamp.millis)
                .max()
        };
        let anchor = newest(|witness| witness <= Witness::Cluster).or_else(|| newest(|_| true));
        let mut clock = Self {
            anchor,
            gathers,
            bundle_ends: HashMap::new(),
        };
        for stream in streams {
            let is_of_bundle =
                stream.witness == Witness::Cluster || stream.extent == Extent::Gathered;
            if is_of_bundle && let Some(end) = clock.end(stream) {
                let newest = clock
                    .bundle_ends
                    .entry(stream.origin.bundle.clone())
                    .or_insert(end);
                *newest = end.max(*newest);
            }
        }
        clock
    }

    pub fn newest(&self) -> Option<i64> {
        self.anchor
    }

    /// Milliseconds since the epoch. With no year anywhere, times still compare, but are not shown.
    pub fn resolve(&self, stream: &Stream, stamp: Option<Stamp>) -> Option<i64> {
        let stamp = stamp?;
        let mut millis = stamp.millis;
        if stamp.zone.is_none() && stream.origin.layout == Some(Layout::Sosreport) {
            let zone = self.gather_stamp(stream).and_then(|gather| gather.zone);
            millis -= i64::from(zone.unwrap_or(0)) * MINUTE;
        }
        match self.anchor {
            Some(anchor) if !stamp.has_year => in_year_before(millis, anchor),
            _ => Some(millis),
        }
    }

    pub fn end(&self, stream: &Stream) -> Option<i64> {
        self.resolve(stream, stream.tally.last_time)
    }

    fn gather_stamp(&self, stream: &Stream) -> Option<Stamp> {
        // An archive inside a bundle was gathered at a time of its own.
        let is_within = |folder: &str| {
            stream
                .origin
                .path
                .strip_prefix(folder)
                .is_some_and(|rest| !rest.contains("!/"))
        };
        let around = self.gathers.iter().filter(|(folder, _)| is_within(folder));
        around
            .max_by_key(|(folder, _)| folder.len())
            .map(|(_, stamp)| *stamp)
    }

    pub fn knows_gather_time(&self, stream: &Stream) -> bool {
        self.gather_stamp(stream).is_some()
    }

    /// When the stream was collected: its bundle's gather time, or else that bundle's newest record.
    pub fn gathered(&self, stream: &Stream) -> Option<i64> {
        self.gather_stamp(stream)
            .map(|stamp| stamp.millis)
            .or_else(|| self.bundle_ends.get(&stream.origin.bundle).copied())
    }

    /// Such as `May 23 10:15:00`, for a time that [`show`](Self::show) leaves out for want of a year.
    pub fn show_without_year(&self, millis: Option<i64>) -> Option<String> {
        let time = Timestamp::from_millisecond(millis?).ok()?;
        let text = time.strftime("%b %d %H:%M:%S").to_string();
        self.anchor.is_none().then_some(text)
    }

    /// RFC 3339, in UTC.
    pub fn show(&self, millis: Option<i64>) -> Option<String> {
        self.anchor?;
        Some(
            Timestamp::from_second(millis?.div_euclid(1000))
                .ok()?
                .to_string(),
        )
    }
}

/// Moves a yearless time to the latest year that does not put it long after `anchor`.
fn in_year_before(millis: i64, anchor: i64) -> Option<i64> {
    // Logs are often collected some weeks after the installer's last line.
    const GRACE: i64 = 60 * DAY;
    let civil = |millis| Some(Offset::UTC.to_datetime(Timestamp::from_millisecond(millis).ok()?));
    let (time, latest) = (civil(millis)?, civil(anchor + GRACE)?.year());
    let in_year = |year| {
        Some(
            Offset::UTC
                .to_timestamp(time.with().year(year).build().ok()?)
                .ok()?
                .as_millisecond(),
        )
    };
    (latest - 4..=latest)
        .rev()
        .filter_map(in_year)
        .find(|millis| *millis <= anchor + GRACE)
}
