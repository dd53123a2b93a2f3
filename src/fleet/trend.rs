//! Dates the runs, and finds the failures that are new or rising. It uses the logs' own times, never today's date.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use jiff::ToSpan;
use jiff::civil::Date;
use regex::Regex;
use serde::Serialize;

use crate::model::{Report, TimelineKind};

/// Runs that span more days than this are shown by week.
const LONGEST_SPAN_BY_DAY: i32 = 14;
/// A failure is new or rising by its runs in this many last days, or in the later half of a shorter history.
const RECENT_DAYS: i32 = 7;
/// The days before those, which they are compared with.
const EARLIER_DAYS: i32 = 28;
/// Fewer recent runs than this may be chance.
const FEWEST_RISING_RUNS: u64 = 3;
/// How many times as many runs a day count as a rise.
const RISE: u64 = 2;

/// Runs by day, or by the first day of each period.
pub type Counts = BTreeMap<Date, u64>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Period {
    Day,
    /// From Monday
    Week,
}

impl Period {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Day => "day",
            Self::Week => "week",
        }
    }

    pub fn start(self, day: Date) -> Date {
        match self {
            Self::Day => day,
            Self::Week => day.saturating_sub(day.weekday().to_monday_zero_offset().days()),
        }
    }

    pub fn sum(self, days: &Counts) -> Counts {
        let mut periods = Counts::new();
        for (day, count) in days {
            *periods.entry(self.start(*day)).or_default() += count;
        }
        periods
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Direction {
    New,
    Rising,
}

impl Direction {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Rising => "rising",
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Change {
    pub direction: Direction,
    /// In the trend's `recent_days` and `earlier_days`.
    pub recent_runs: u64,
    pub earlier_runs: u64,
}

#[derive(Serialize)]
pub struct Trend {
    pub by: Period,
    pub first_day: Date,
    pub last_day: Date,
    /// The days up to `last_day` that are compared with the `earlier_days` before them.
    pub recent_days: i32,
    pub earlier_days: i32,
    /// All runs in the `earlier_days`. With none, nothing can be said to have risen.
    pub earlier_runs: u64,
    /// Every run with a date. A period with none is left out.
    pub runs: Counts,
    pub failed: Counts,
}

impl Trend {
    /// None if no run has a date.
    pub fn new(runs: &Counts, failed: &Counts, by: Option<Period>) -> Option<Self> {
        let (first_day, last_day) = (*runs.keys().next()?, *runs.keys().next_back()?);
        let span = (last_day - first_day).get_days() + 1;
        let fitting = if span > LONGEST_SPAN_BY_DAY {
            Period::Week
        } else {
            Period::Day
        };
        let (by, recent_days) = (by.unwrap_or(fitting), RECENT_DAYS.min(span / 2));
        let mut trend = Self {
            earlier_runs: 0,
            by,
            first_day,
            last_day,
            recent_days,
            earlier_days: EARLIER_DAYS.min(span - recent_days),
            runs: by.sum(runs),
            failed: by.sum(failed),
        };
        (_, trend.earlier_runs) = trend.recent_and_earlier(runs);
        Some(trend)
    }

    fn recent_and_earlier(&self, days: &Counts) -> (u64, u64) {
        let (mut recent_runs, mut earlier_runs) = (0, 0);
        for (day, count) in days {
            let age = (self.last_day - *day).get_days();
            if age < self.recent_days {
                recent_runs += count;
            } else if age < self.recent_days + self.earlier_days {
                earlier_runs += count;
            }
        }
        (recent_runs, earlier_runs)
    }

    /// Whether a failure is new or rising. `all_runs` counts all its runs, and `days` those that have a date.
    pub fn change(&self, days: &Counts, all_runs: u64) -> Option<Change> {
        let (recent_runs, earlier_runs) = self.recent_and_earlier(days);
        let has_risen = self.earlier_runs > 0
            && recent_runs * u64::from(self.earlier_days.unsigned_abs())
                >= RISE * earlier_runs * u64::from(self.recent_days.unsigned_abs());
        let direction = if recent_runs == all_runs {
            Direction::New
        } else if recent_runs >= FEWEST_RISING_RUNS && has_risen {
            Direction::Rising
        } else {
            return None;
        };
        Some(Change {
            direction,
            recent_runs,
            earlier_runs,
        })
    }

    /// The first days of the last periods, `most` or fewer, oldest first.
    pub fn last_periods(&self, most: usize) -> Vec<Date> {
        let mut periods = vec![self.by.start(self.last_day)];
        while let Some(&oldest) = periods.last()
            && oldest > self.first_day
            && periods.len() < most
        {
            periods.push(self.by.start(oldest.saturating_sub(1.day())));
        }
        periods.reverse();
        periods
    }
}

/// The day on which the run ended, in UTC. Console output has no clock, so a date in the run's name may stand in.
pub fn day_of(name: &str, report: Option<&Report>) -> Option<Date> {
    report.and_then(day_in_report).or_else(|| day_in_name(name))
}

fn day_in_report(report: &Report) -> Option<Date> {
    let end = report
        .timeline
        .iter()
        .find(|event| event.kind == TimelineKind::End);
    let evidence = report.findings.iter().flat_map(|own| &own.evidence);
    let time = end
        .or(report.timeline.last())
        .map(|event| &event.time)
        .or_else(|| evidence.filter_map(|own| own.time.as_ref()).max())
        .or_else(|| report.runs.iter().rev().find_map(|run| run.time.as_ref()))?;
    time.split_once('T')?.0.parse().ok()
}

fn day_in_name(name: &str) -> Option<Date> {
    static DATE: LazyLock<Regex> = LazyLock::new(|| {
        // A longer number is a job's id, unless it is a date with a time of day.
        let pattern =
            "(?:^|[^0-9])(20[0-9]{2}-[0-9]{2}-[0-9]{2}|20[0-9]{6})(?:[0-9]{6})?(?:$|[^0-9])";
        Regex::new(pattern).expect("a fixed pattern")
    });
    DATE.captures_iter(name)
        .find_map(|found| found[1].parse().ok())
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_name_gives_a_day_only_if_it_holds_a_date() {
        let day = Some(date(2024, 3, 5));
        for (name, expected) in [
            ("e2e-2024-03-05-a.json", day),
            ("20240305T101500", day),
            ("log-bundle-20240305101500.tar.gz", day),
            ("2024030512345678901", None),
            ("job-20241399", None),
            ("job-17", None),
        ] {
            assert_eq!(day_in_name(name), expected, "{name}");
        }
    }

    #[test]
    fn a_failure_is_new_or_rising_by_its_runs_a_day() {
        let march = |days: &[i8]| {
            let mut counts = Counts::new();
            for day in days {
                *counts.entry(date(2024, 3, *day)).or_default() += 1;
            }
            counts
        };
        let trend = Trend::new(&march(&[1, 21]), &Counts::new(), None).unwrap();
        let cases: [(&[i8], u64, _); 7] = [
            (&[15], 0, Some(Direction::New)),
            (&[14], 0, None),
            (&[15], 1, None),
            (&[2, 19, 20], 0, None),
            (&[2, 3, 4, 19, 20, 21], 0, Some(Direction::Rising)),
            (&[2, 3, 4, 5, 19, 20, 21], 0, None),
            (&[], 2, None),
        ];
        for (days, undated, expected) in cases {
            let change = trend.change(&march(days), days.len() as u64 + undated);
            assert_eq!(change.map(|own| own.direction), expected, "{days:?}");
        }
        let mut after_a_gap = march(&[19, 20, 21]);
        after_a_gap.insert(date(2023, 3, 1), 1);
        let trend = Trend::new(&after_a_gap, &Counts::new(), None).unwrap();
        assert!(trend.change(&after_a_gap, 4).is_none());
        let one_day = Trend::new(&march(&[1]), &Counts::new(), None).unwrap();
        assert!(one_day.change(&march(&[1, 1, 1]), 3).is_none());
    }
}
