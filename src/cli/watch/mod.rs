//! `triage watch`: follows a running install until it ends.
//!
//! While the install runs, only the logs that `follow` chooses are read. The final report reads
//! everything, as `analyze` does.

mod clock;
mod state;
mod status;
mod view;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use anyhow::{Context, bail};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

use super::args::Watch;
use super::follow::{self, Follower};
use super::signals::{self, Ignored};
use super::{output, progress};
use crate::analysis::{AnalysisError, Options, analyze, analyze_input};
use crate::input::{Input, Selection};
use crate::model::Report;
use crate::report;
use crate::scan::{Probes, Progress};
use state::State;
use status::Status;
use view::View;

/// How long to keep watching after the install has ended, if some log, such as a hypervisor's, never falls silent.
const LONGEST_AFTER_END: Duration = Duration::from_secs(20);

enum End {
    OfInstall,
    Blocked,
    /// Nothing was logged for longer than a living installer would leave it.
    Silence,
    Interrupted,
}

pub fn run(arguments: &Watch) -> anyhow::Result<u8> {
    refuse_what_cannot_be_followed(&arguments.paths)?;
    let counters = Arc::new(Progress::default());
    let interrupts = listen(counters.clone())?;
    arguments.reading.start_threads()?;
    let rules = super::rules::load(&arguments.reading.rules.rule_folders)?;
    let mut watcher = Watcher {
        arguments,
        probes: Probes::new(&rules),
        options: arguments.reading.options(None),
        counters: &counters,
        view: View::new(arguments.format),
        status: Status {
            state: State::NoLog,
            report: None,
        },
    };
    let Some(end) = written(watcher.follow(&interrupts))? else {
        let last = watcher.status.report.as_ref();
        return Ok(last.map_or(0, |report| exit_status(report, arguments)));
    };
    let report = watcher.final_report(&end)?;
    written(watcher.view.report(&report))?;
    Ok(exit_status(&report, arguments))
}

fn exit_status(report: &Report, arguments: &Watch) -> u8 {
    u8::from(
        super::analyze::counts_as_failure(report.verdict, arguments.strict)
            || (arguments.stop_when_blocked && report.is_blocked()),
    )
}

/// None if the reader has gone, which is no error.
fn written<T>(result: io::Result<T>) -> anyhow::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(None),
        result => result.map(Some).context("cannot write standard output"),
    }
}

fn refuse_what_cannot_be_followed(paths: &[PathBuf]) -> anyhow::Result<()> {
    for path in paths {
        let is_special = match path.metadata() {
            Ok(metadata) => !metadata.is_file() && !metadata.is_dir(),
            Err(error) if error.kind() == io::ErrorKind::NotFound => false,
            Err(error) => bail!("{}: {error}", path.display()),
        };
        if is_special || path == Path::new("-") {
            bail!(
                "{}: a pipe or a device cannot be followed. Name the install folder, or use triage ci -- COMMAND",
                path.display()
            );
        }
    }
    if let Some(first) = paths.first()
        && paths.iter().all(|path| follow::is_archive(path))
    {
        bail!(
            "{}: an archive cannot be followed. Use triage analyze",
            first.display()
        );
    }
    Ok(())
}

/// The first signal stops the watching. A second one also cuts short the reading for the final report.
fn listen(counters: Arc<Progress>) -> io::Result<Receiver<()>> {
    let (sender, interrupts) = channel();
    let was_interrupted = AtomicBool::new(false);
    let ignored = Ignored::by_triage().unwrap_or_default();
    signals::listen(&[SIGINT, SIGTERM, SIGHUP], ignored, move |_| {
        if was_interrupted.swap(true, Relaxed) {
            counters.is_cancelled.store(true, Relaxed);
        }
        let _ = sender.send(());
    })?;
    Ok(interrupts)
}

struct Watcher<'a> {
    arguments: &'a Watch,
    probes: Probes<'a>,
    options: Options,
    counters: &'a Progress,
    view: View,
    status: Status,
}

impl Watcher<'_> {
    fn follow(&mut self, interrupts: &Receiver<()>) -> io::Result<End> {
        let mut follower = Follower::new(&self.arguments.paths);
        let mut change = Some(follower.poll().unwrap_or_default());
        let (mut changed, mut next_poll) = (Instant::now(), Instant::now());
        let mut ended: Option<Instant> = None;
        let end = loop {
            if let Some(logs) = change.take() {
                changed = Instant::now();
                self.look_at(&logs);
                next_poll = Instant::now() + follow::rest_after(changed.elapsed());
                self.view.change(&self.status)?;
                ended = (self.status.state == State::Ended).then(|| ended.unwrap_or(changed));
            }
            if self.arguments.stop_when_blocked && self.status.blocked().is_some() {
                break End::Blocked;
            }
            self.view.tick(&self.status, follower.silence())?;
            if interrupts.recv_timeout(follow::POLL).is_ok() {
                break End::Interrupted;
            }
            if Instant::now() < next_poll {
                continue;
            }
            if ended.is_some_and(|ended| ended.elapsed() >= LONGEST_AFTER_END) {
                break End::OfInstall;
            }
            change = follower.poll();
            if change.is_none()
                && !follower.has_half_a_line()
                && let Some(end) = self.end_after(changed.elapsed(), follower.silence())
            {
                break end;
            }
        };
        self.view.erase()?;
        Ok(end)
    }

    /// Whether to stop. `quiet` is how long the logs were watched without a change. `silence` is the time since they
    /// were last modified, which may be longer.
    fn end_after(&self, quiet: Duration, silence: Duration) -> Option<End> {
        let patience = self.status.state.patience(self.status.report.as_ref())?;
        match self.status.state {
            State::Ended => (quiet >= patience).then_some(End::OfInstall),
            State::Gathering => (quiet.max(silence) >= patience).then_some(End::OfInstall),
            _ => (quiet >= patience).then_some(End::Silence),
        }
    }

    fn look_at(&mut self, logs: &Selection) {
        self.status = self.status_of(logs);
        // The whole log shows an earlier command's failure until a later one gets further, so judge the new run alone.
        if self.status.state == State::Restarted
            && let Some(run) = self.status.report.as_ref().and_then(|own| own.runs.last())
        {
            let alone = self.status_of(&follow::from_run(logs, run));
            if alone.state == State::Running {
                self.status = alone;
            }
        }
        if self.arguments.anonymize {
            self.status.report = self.status.report.as_ref().map(report::anonymize);
        }
    }

    fn status_of(&self, logs: &Selection) -> Status {
        let input = Input {
            paths: &follow::on_disk(&self.arguments.paths),
            selection: Some(logs),
            text: None,
        };
        // A log that is empty, or was removed a moment ago, is treated as not there yet.
        let report = analyze_input(input, &self.probes, &self.options, &Progress::default()).ok();
        let state = report
            .as_ref()
            .map_or(State::NoLog, |report| State::of(report, logs, &self.probes));
        Status { state, report }
    }

    fn analyze_all(&self, paths: &[PathBuf]) -> Result<Report, AnalysisError> {
        let report = analyze(paths, &self.probes, &self.options, self.counters)?;
        Ok(if self.arguments.anonymize {
            report::anonymize(&report)
        } else {
            report
        })
    }

    fn final_report(&mut self, end: &End) -> anyhow::Result<Report> {
        let last = self.status.report.take();
        match (end, &last) {
            (End::Blocked, Some(blocked)) => return Ok(blocked.clone()),
            (End::Silence, _) => {
                output::warn("the log has been silent for too long: the installer has stopped")
            }
            _ => {}
        }
        let mut paths = follow::on_disk(&self.arguments.paths);
        if paths.is_empty() {
            paths.clone_from(&self.arguments.paths);
        }
        let whole = progress::watch(
            || progress::files_and_bytes(self.counters),
            || self.analyze_all(&paths),
        );
        // A job may remove its folder as soon as the installer exits.
        Ok(whole.or_else(|error| last.ok_or(error))?)
    }
}
