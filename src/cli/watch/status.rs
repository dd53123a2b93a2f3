//! Where the install stands, in a few rows for a terminal or in one line for a log.

use std::time::Duration;

use super::clock::{between, spelled, time_of_day};
use super::state::State;
use crate::model::{Progress, Report};

/// A shorter silence is not shown, since good installs are silent for minutes at a time.
const NOTABLE_SILENCE: Duration = Duration::from_secs(5 * 60);

pub struct Status {
    pub state: State,
    /// None while there is nothing to read.
    pub report: Option<Report>,
}

/// A label and its text.
pub type Row = (&'static str, String);

pub const BLOCKED: &str = "Blocked";

impl Status {
    /// The report, unless it is of an earlier command.
    pub fn current(&self) -> Option<&Report> {
        match self.state {
            State::Restarted => None,
            _ => self.report.as_ref(),
        }
    }

    fn progress(&self) -> Option<&Progress> {
        match self.state {
            State::Running => self.report.as_ref()?.progress.as_ref(),
            _ => None,
        }
    }

    /// The report, while its cause holds up an install that still waits.
    pub fn blocked(&self) -> Option<&Report> {
        self.progress()?.blocked.then_some(self.report.as_ref()?)
    }

    fn stage(&self) -> Option<&'static str> {
        let stage = self.progress().map(|progress| progress.stage);
        Some(stage.or(self.current()?.install.stage)?.as_str())
    }

    /// Completes "waiting for ...".
    fn awaited(&self) -> &str {
        match (self.progress(), self.state) {
            (Some(progress), _) => &progress.waiting_for,
            (None, State::NoLog) => "the installer's log to appear",
            (None, State::Running | State::Restarted) => "the installer's next step",
            (None, State::BetweenCommands) => "the installer's next step or command",
            (None, State::Gathering) => "the installer to gather logs after the failure",
            (None, State::Ended) => "the installer's last lines",
        }
    }

    /// The rows for a terminal. `silence` is the time since the log's last line.
    pub fn rows(&self, silence: Duration) -> Vec<Row> {
        let mut rows = Vec::new();
        let progress = self.progress();
        let since = |start| Some(spelled(between(start, &progress?.as_of)? + silence));
        if let Some(stage) = self.stage() {
            let run = self.current().and_then(|report| report.runs.last());
            rows.push(match run.and_then(|run| since(&run.time)) {
                Some(elapsed) => ("Stage", format!("{stage}, {elapsed} into the command")),
                None => ("Stage", stage.into()),
            });
        }
        rows.push(("Waiting", format!("for {}", self.awaited())));
        let Some(progress) = progress else {
            return rows;
        };
        let mut times = Vec::from_iter(since(&progress.since).map(|time| time + " so far"));
        if let Some(left) = between(&progress.as_of, &progress.deadline) {
            times.push(match left.checked_sub(silence) {
                Some(left) => format!("{} left", spelled(left)),
                None => "past its timeout".into(),
            });
        }
        if silence >= NOTABLE_SILENCE {
            times.push(format!("nothing logged for {}", spelled(silence)));
        }
        if !times.is_empty() {
            rows.push(("Time", times.join(", ")));
        }
        rows.extend(progress.last.clone().map(|last| ("Latest", last)));
        rows.extend(hosts(progress).map(|hosts| ("Hosts", hosts)));
        let cause = self.blocked().and_then(Report::cause);
        rows.extend(cause.map(|cause| (BLOCKED, cause.title.clone())));
        rows
    }

    /// The status as one line. It holds no elapsed time, so it changes only when the install does.
    pub fn line(&self) -> String {
        let mut line = match self.stage() {
            Some(stage) => format!("{stage}: waiting for {}", self.awaited()),
            None => format!("waiting for {}", self.awaited()),
        };
        let Some(progress) = self.progress() else {
            return line;
        };
        if let Some(deadline) = time_of_day(&progress.deadline) {
            line += &format!(", until {deadline}");
        }
        if let Some(cause) = self.blocked().and_then(Report::cause) {
            line += &format!("; blocked: {}", cause.title);
        } else if let Some(news) = hosts(progress).or(progress.last.clone()) {
            line += &format!("; {news}");
        }
        line
    }

    /// The time of day of the log's last line.
    pub fn time(&self) -> Option<String> {
        time_of_day(&self.progress()?.as_of)
    }
}

/// The hosts at each stage.
fn hosts(progress: &Progress) -> Option<String> {
    let groups: Vec<String> = progress
        .hosts_by_stage()
        .iter()
        .map(|(stage, names)| format!("{}: {stage}", names.join(", ")))
        .collect();
    (!groups.is_empty()).then(|| groups.join("; "))
}
