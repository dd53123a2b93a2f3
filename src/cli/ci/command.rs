//! Runs the job's own command, as if `triage` were not there.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use signal_hook::consts::{SIGCHLD, SIGINT, SIGQUIT, SIGWINCH};
use signal_hook::low_level::siginfo::Origin;

use super::events::{Event, Events};
use super::interrupt::interrupt;
use super::lookout::Lookout;
use super::publish;
use super::relay::Relays;
use super::snapshot::Snapshot;
use crate::cli::args::Ci;
use crate::cli::output;
use crate::input::Text;
use crate::model::Report;

/// SIGCHLD tells of the exit at once, unless whatever started `triage` has blocked it.
const BETWEEN_EXIT_CHECKS: Duration = Duration::from_secs(1);
const BETWEEN_OUTPUT_CHECKS: Duration = Duration::from_millis(2);
/// How long a job that was told to stop waits for the reader of its log.
const LONGEST_FLUSH: Duration = Duration::from_secs(2);

pub struct Exit {
    /// The exit status, as a shell would report it.
    pub status: u8,
    pub output: Text,
    pub before: Arc<Snapshot>,
    /// The report of that moment, if the install was blocked when the command was stopped.
    pub blocked: Option<Report>,
    /// Whether `--stop-when-blocked` interrupted it.
    pub was_interrupted: bool,
}

pub fn run(program: &OsStr, arguments: &Ci, events: &mut Events) -> Exit {
    let before = Arc::new(Snapshot::take(&arguments.paths));
    let mut job = Job {
        arguments,
        events,
        relays: Relays::default(),
        announced: BTreeSet::new(),
        blocked: None,
        was_interrupted: false,
    };
    let ended = job.spawn(program).and_then(|mut child| {
        let lookout = Lookout {
            arguments: arguments.clone(),
            snapshot: before.clone(),
            transcript: job.relays.transcript.clone(),
            events: job.events.sender(),
        };
        let _looking = lookout.start();
        job.wait(&mut child)
    });
    job.flush();
    let output = job.relays.transcript.lock().text();
    Exit {
        status: shell_status(program, ended),
        output,
        before,
        was_interrupted: job.was_interrupted,
        blocked: if job.is_stopping() { job.blocked } else { None },
    }
}

fn shell_status(program: &OsStr, ended: io::Result<ExitStatus>) -> u8 {
    const KILLED: i32 = 128;
    const NOT_RUNNABLE: u8 = 126;
    const NOT_FOUND: u8 = 127;
    match ended {
        Ok(status) => status
            .code()
            .or(status.signal().map(|signal| KILLED + signal))
            .unwrap_or(1) as u8,
        Err(error) => {
            output::warn(&format!("cannot run {}: {error}", program.display()));
            if error.kind() == io::ErrorKind::NotFound {
                NOT_FOUND
            } else {
                NOT_RUNNABLE
            }
        }
    }
}

struct Job<'a> {
    arguments: &'a Ci,
    events: &'a mut Events,
    relays: Relays,
    /// The fingerprints of the causes whose advice is in the job's log.
    announced: BTreeSet<String>,
    blocked: Option<Report>,
    was_interrupted: bool,
}

impl Job<'_> {
    fn spawn(&mut self, program: &OsStr) -> io::Result<Child> {
        let mut command = Command::new(program);
        command.args(&self.arguments.command[1..]);
        if let Err(error) = self.relays.attach(&mut command) {
            output::warn(&format!(
                "the command's output will not be analyzed: {error}"
            ));
        }
        self.events.listen_around(|| command.spawn())
    }

    fn wait(&mut self, child: &mut Child) -> io::Result<ExitStatus> {
        let command = Pid::from_child(child);
        let mut event = None;
        loop {
            if let Some(status) = child.try_wait()? {
                return Ok(status);
            }
            match event {
                Some(Event::Signal(origin)) => self.forward(&origin, command),
                // Keep the last verdict: once the installer is shutting down, its log no longer shows what blocked it.
                Some(Event::Looked(_)) if self.is_stopping() => {}
                Some(Event::Looked(Some(report))) => self.on_blocked(*report, command),
                Some(Event::Looked(None)) => self.blocked = None,
                _ => {}
            }
            event = self.events.next(BETWEEN_EXIT_CHECKS);
        }
    }

    fn is_stopping(&self) -> bool {
        self.was_interrupted || self.events.told_to_stop().is_some()
    }

    fn forward(&self, origin: &Origin, command: Pid) {
        if origin.signal == SIGWINCH {
            self.relays.follow_window_size();
        }
        // A terminal's Ctrl-C reaches the command by itself, and a second one makes Terraform abandon its state.
        let is_from_terminal =
            origin.process.is_none() && [SIGINT, SIGQUIT].contains(&origin.signal);
        if !is_from_terminal
            && origin.signal != SIGCHLD
            && let Some(signal) = Signal::from_named_raw(origin.signal)
        {
            let _ = kill_process(command, signal);
        }
    }

    fn on_blocked(&mut self, report: Report, command: Pid) {
        if let Some(cause) = report.cause()
            && self.announced.insert(cause.fingerprint.clone())
        {
            self.relays.end_lines();
            publish::announce_blocked(&report, self.arguments);
        }
        self.blocked = Some(report);
        if self.arguments.stop_when_blocked {
            self.was_interrupted = true;
            interrupt(command);
        }
    }

    /// Waits until the last of the command's output is in the job's log.
    fn flush(&mut self) {
        self.relays.command_exited();
        let exited = Instant::now();
        while !self.relays.have_ended() {
            if self.events.told_to_stop().is_some() && exited.elapsed() > LONGEST_FLUSH {
                return;
            }
            self.events.next(BETWEEN_OUTPUT_CHECKS);
        }
        self.relays.end_lines();
    }
}
