//! The analysis that `ci` reports. It gives a report even if it crashes, hangs or runs out of time.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use super::command::Exit;
use super::events::{Event, Events};
use crate::analysis::{AnalysisError, Options, analyze_input};
use crate::cli::args::{Ci, STACK_BYTES};
use crate::cli::follow::{self, Follower};
use crate::cli::output;
use crate::input::{Input, Selection};
use crate::model::{Report, RunOutcome, Skipped};
use crate::redact::display;
use crate::rules::RuleSet;
use crate::scan::{Probes, Progress};

/// How long reading goes on in a job that was told to stop. It is killed soon after: Prow allows 15 seconds.
const AFTER_SIGNAL: Duration = Duration::from_secs(3);
/// How long to wait for an analysis that has overrun its limit, as when a network file system hangs.
const GRACE: Duration = Duration::from_secs(4);
const BETWEEN_CHECKS: Duration = Duration::from_millis(100);

pub fn without_analysis(summary: &str) -> Report {
    Report::empty(RuleSet::built_in().id(), display(summary))
}

/// The analysis has a thread of its own, so that neither a crash nor a blocked read can cost the report.
pub fn supervised(arguments: &Ci, exit: Option<Arc<Exit>>, events: &mut Events) -> Report {
    const NO_REPORT: &str = "The analysis ended without a report.";
    let started = Instant::now();
    let progress = Arc::new(Progress::default());
    let work = {
        let (arguments, progress, sender) = (arguments.clone(), progress.clone(), events.sender());
        move || {
            let diagnose = || Box::new(diagnose(&arguments, exit.as_deref(), &progress));
            let report = catch_unwind(AssertUnwindSafe(diagnose)).ok();
            let _ = sender.send(Event::Analyzed(report));
        }
    };
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
    if thread.spawn(work).is_err() {
        return without_analysis(NO_REPORT);
    }
    let limit = arguments.choice.time_limit.map(|limit| started + limit);
    loop {
        if let Some(Event::Analyzed(report)) = events.next(BETWEEN_CHECKS) {
            return report.map_or_else(|| without_analysis(NO_REPORT), |report| *report);
        }
        let now = Instant::now();
        let hurry = events
            .told_to_stop()
            .map(|told| told.max(started) + AFTER_SIGNAL);
        if hurry.is_some_and(|end| now >= end) {
            progress.is_cancelled.store(true, Relaxed);
        }
        if limit.into_iter().chain(hurry).any(|end| now >= end + GRACE) {
            return without_analysis("The time limit passed while an input would not be read.");
        }
    }
}

fn diagnose(arguments: &Ci, exit: Option<&Exit>, progress: &Progress) -> Report {
    let mut options = arguments.reading.options(Some(&arguments.choice));
    arguments
        .reading
        .start_threads()
        .unwrap_or_else(|error| output::warn(&error.to_string()));
    let mut skipped = Vec::new();
    let mut skip = |path: &Path, reason: String| {
        output::warn(&format!("{}: {reason}", path.display()));
        skipped.push(Skipped {
            path: display(&path.to_string_lossy()),
            reason: display(&reason),
        });
    };
    let rules =
        crate::cli::rules::load(&arguments.reading.rules.rule_folders).unwrap_or_else(|error| {
            let line = error
                .line
                .map_or(String::new(), |line| format!("line {line}: "));
            skip(
                &error.path,
                format!("{line}{}; only the built-in rules were used", error.cause),
            );
            RuleSet::built_in()
        });
    let mut is_there = |path: &PathBuf| {
        path.as_os_str() == "-"
            || path
                .metadata()
                .map_err(|error| skip(path, error.to_string()))
                .is_ok()
    };
    let mut paths = arguments.paths.clone();
    paths.retain(&mut is_there);
    options.baseline = options.baseline.filter(is_there);
    let probes = Probes::new(&rules);
    let selection = exit.map(|exit| written_by(exit, &paths, &probes, &options, progress));
    let input = Input {
        paths: &paths,
        selection: selection.as_ref(),
        text: exit.map(|exit| &exit.output),
    };
    let no_logs = match exit {
        Some(_) => "It printed nothing and wrote to no log.",
        None => "There were no logs to read.",
    };
    let mut report =
        analyze_input(input, &probes, &options, progress).unwrap_or_else(|error| match error {
            AnalysisError::NothingReadable { skipped, .. } => Report {
                skipped,
                ..Report::empty(rules.id(), no_logs.into())
            },
            other => Report::empty(
                rules.id(),
                display(&format!("No analysis was made: {other}.")),
            ),
        });
    report.skipped.splice(..0, skipped);
    report
}

/// Selects what the command wrote. Lines that a log held before are included only if the command's own installer run
/// failed, since they are then that run's history.
fn written_by(
    exit: &Exit,
    paths: &[PathBuf],
    probes: &Probes,
    options: &Options,
    progress: &Progress,
) -> Selection {
    let whole = exit.before.written_files(paths);
    let new_lines = exit.before.without_old_lines(whole.clone());
    if new_lines.files == whole.files || options.attempt.is_some() {
        return whole;
    }
    let logs = Follower::new(paths).poll().unwrap_or_default();
    let input = Input {
        paths: &follow::on_disk(paths),
        selection: Some(&exit.before.without_old_lines(logs)),
        text: None,
    };
    let options = Options {
        scan: options.scan,
        ..Options::default()
    };
    let runs = analyze_input(input, probes, &options, progress).map(|report| report.runs);
    let has_failed = runs
        .iter()
        .flatten()
        .any(|run| run.attempt.is_some() && run.outcome == RunOutcome::Failed);
    if has_failed { whole } else { new_lines }
}
