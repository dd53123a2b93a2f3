//! Tells whether the install is still running. The installer does not log that it exits, so this is
//! inferred from its last command.

use std::fs::File;
use std::path::Path;
use std::time::Duration;

use super::clock;
use crate::cli::follow;
use crate::input::{Part, Selection};
use crate::model::{Command, Report, RunOutcome, Stage, Verdict};
use crate::rules::format::{MarkerEvent, Phase};
use crate::scan::{Probes, ScanOptions, scan_bytes};

/// The installer logs its last lines together, and a script that tries again does so at once.
const LAST_WORDS: Duration = Duration::from_secs(2);
/// A gather is silent while it copies logs over SSH.
const LONGEST_SILENT_GATHER: Duration = Duration::from_secs(10 * 60);
/// A living installer logs that its wait has timed out, so one that is silent this long past the deadline is gone.
const PAST_DEADLINE: Duration = Duration::from_secs(10 * 60);
/// Longer than any wait of the installer's.
const LONGEST_SILENCE: Duration = Duration::from_secs(2 * 60 * 60);
/// How much of a log's end is searched for a gather that is still running.
const TAIL_BYTES: u64 = 64 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    NoLog,
    Running,
    /// A new command has begun, but the report is still about an earlier one.
    Restarted,
    /// A command did its part, and the install goes on with another.
    BetweenCommands,
    /// It failed, and the log bundle that may show why is on its way.
    Gathering,
    Ended,
}

impl State {
    pub fn of(report: &Report, logs: &Selection, probes: &Probes) -> Self {
        let state = Self::by_last_run(report);
        if state == Self::Ended && report.verdict.is_failure() && is_gathering(logs, probes) {
            return Self::Gathering;
        }
        state
    }

    fn by_last_run(report: &Report) -> Self {
        let is_settled = report.verdict != Verdict::Inconclusive;
        let Some(run) = report.runs.last() else {
            return if is_settled {
                Self::Ended
            } else {
                Self::Running
            };
        };
        match (run.command, run.outcome) {
            (Some(Command::Destroy), _) => Self::Ended,
            (_, RunOutcome::Unfinished) if is_settled || run.attempt.is_none() => Self::Restarted,
            (_, RunOutcome::Unfinished) => Self::Running,
            _ if is_settled => Self::Ended,
            // Someone gathers logs by hand, beside the command that waits.
            (Some(Command::Gather), _) if report.progress.is_some() => Self::Running,
            _ if report.install.stage == Some(Stage::Complete) => Self::Ended,
            (Some(Command::Gather), _) => Self::BetweenCommands,
            (_, RunOutcome::Failed | RunOutcome::Interrupted) => Self::Ended,
            (_, RunOutcome::Succeeded) => Self::BetweenCommands,
        }
    }

    /// How long the logs must stay as they are for the installer to count as gone. None if it may yet be started.
    pub fn patience(self, report: Option<&Report>) -> Option<Duration> {
        match self {
            Self::NoLog | Self::BetweenCommands => None,
            Self::Ended => Some(LAST_WORDS),
            Self::Gathering => Some(LONGEST_SILENT_GATHER),
            Self::Running | Self::Restarted => {
                let progress = report.and_then(|report| report.progress.as_ref());
                let left = progress.and_then(|own| clock::between(&own.as_of, &own.deadline));
                Some(left.map_or(LONGEST_SILENCE, |left| left + PAST_DEADLINE))
            }
        }
    }
}

fn is_gathering(logs: &Selection, probes: &Probes) -> bool {
    logs.files.iter().any(|(log, part)| match part {
        Part::Bytes(range) => ends_in_gather(log, range.end, probes),
        Part::Whole => false,
    })
}

fn ends_in_gather(log: &Path, end: u64, probes: &Probes) -> bool {
    let tail = File::open(log).and_then(|file| follow::bytes_before(&file, end, TAIL_BYTES));
    let scan = scan_bytes(
        "tail",
        &tail.unwrap_or_default(),
        probes,
        &ScanOptions::default(),
    );
    let segments = scan
        .streams
        .iter()
        .flat_map(|stream| &stream.tally.segments);
    for segment in segments.rev() {
        let marker = segment.marker.map(|at| &probes.rules.knowledge.markers[at]);
        match marker {
            _ if segment.last_error.is_some() => return false,
            // A gather loads the install-config, which logs this marker too, so look further back.
            Some(marker) if marker.starts(Phase::Assets) => {}
            marker => return marker.is_some_and(|own| own.event == MarkerEvent::Gather),
        }
    }
    false
}
