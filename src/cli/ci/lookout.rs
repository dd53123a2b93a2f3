//! Follows the installer's log while the command runs, to tell when the install is blocked.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Instant;

use super::events::Event;
use super::relay::SharedTranscript;
use super::snapshot::Snapshot;
use crate::analysis::{Options, analyze_input};
use crate::cli::args::{Ci, STACK_BYTES};
use crate::cli::follow::{self, Follower};
use crate::input::{Input, Part, Selection};
use crate::model::{Report, RunOutcome};
use crate::rules::RuleSet;
use crate::scan::{Probes, Progress};

pub struct Lookout {
    pub arguments: Ci,
    pub snapshot: Arc<Snapshot>,
    pub transcript: SharedTranscript,
    pub events: Sender<Event>,
}

impl Lookout {
    /// Follows the log on its own thread until the returned sender is dropped. If that thread fails, the command and
    /// the final analysis go on.
    pub fn start(self) -> Sender<()> {
        let (keep_looking, stop) = channel();
        let _ = std::thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn(move || self.run(&stop));
        keep_looking
    }

    fn run(&self, stop: &Receiver<()>) -> Option<()> {
        let rest = |time| (stop.recv_timeout(time) == Err(RecvTimeoutError::Timeout)).then_some(());
        rest(follow::POLL)?;
        let reading = &self.arguments.reading;
        // The final analysis reports a bad rule file.
        let rules =
            RuleSet::load(&reading.rules.rule_folders).unwrap_or_else(|_| RuleSet::built_in());
        let probes = Probes::new(&rules);
        // One thread, which leaves the rest to the installer.
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(1)
            .stack_size(STACK_BYTES)
            .build()
            .ok()?;
        let mut follower = Follower::new(&self.arguments.paths);
        let (mut selection, mut heard) = (Selection::default(), 0);
        loop {
            let started = Instant::now();
            let mut has_changed = false;
            if let Some(logs) = follower.poll() {
                selection = self.snapshot.without_old_lines(logs);
                has_changed = true;
            }
            // The installer's log holds everything that it prints, so the output is read only while
            // that log has no new lines.
            let hears_output = !has_new_lines(&selection);
            let length = self.transcript.lock().length();
            if has_changed || (hears_output && length != heard) {
                heard = length;
                let blocked = pool.install(|| self.blocked(&selection, hears_output, &probes));
                self.events.send(Event::Looked(blocked)).ok()?;
            }
            rest(follow::rest_after(started.elapsed()))?;
        }
    }

    /// The report, if the install is blocked.
    fn blocked(
        &self,
        selection: &Selection,
        hears_output: bool,
        probes: &Probes,
    ) -> Option<Box<Report>> {
        let output = hears_output.then(|| self.transcript.lock().text());
        let input = Input {
            paths: &follow::on_disk(&self.arguments.paths),
            selection: Some(selection),
            text: output.as_ref(),
        };
        let judge = |options: &Options| {
            let analyze =
                |input: Input| analyze_input(input, probes, options, &Progress::default());
            let mut report = analyze(input).ok()?;
            // A script may retry a failed wait. The whole log still shows that failure, so judge the new run alone.
            if report.verdict.is_failure()
                && let Some(run) = report.runs.last()
                && run.outcome == RunOutcome::Unfinished
            {
                let selection = Some(&follow::from_run(selection, run));
                report = analyze(Input { selection, ..input }).ok()?;
            }
            report.is_blocked().then(|| Box::new(report))
        };
        let mut options = self.arguments.reading.options(None);
        let report = judge(&options)?;
        // A baseline may be large and can only remove a cause, so it is read only once the install seems blocked.
        match follow::on_disk(self.arguments.choice.baseline.as_slice()).pop() {
            None => Some(report),
            baseline => {
                options.baseline = baseline;
                judge(&options)
            }
        }
    }
}

fn has_new_lines(selection: &Selection) -> bool {
    selection.files.iter().any(|(file, part)| {
        file.ends_with(follow::INSTALLER_LOG) && matches!(part, Part::Bytes(new) if !new.is_empty())
    })
}
