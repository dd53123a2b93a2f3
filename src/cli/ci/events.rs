//! The one queue that `ci`'s main thread waits on.

use std::ffi::c_int;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use signal_hook::consts::{
    SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGWINCH, SIGXFSZ,
};
use signal_hook::low_level::siginfo::Origin;

use crate::cli::output;
use crate::cli::signals::{self, Ignored};
use crate::model::Report;

const STOPPING: [c_int; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
const PASSING: [c_int; 3] = [SIGUSR1, SIGUSR2, SIGWINCH];

pub enum Event {
    Signal(Origin),
    /// The running install was judged again. Holds the report if the install is blocked.
    Looked(Option<Box<Report>>),
    /// The final analysis ended. Holds no report if it crashed.
    Analyzed(Option<Box<Report>>),
}

pub struct Events {
    sender: Sender<Event>,
    receiver: Receiver<Event>,
    told_to_stop: Option<Instant>,
}

impl Events {
    pub fn new() -> Self {
        let (sender, receiver) = channel();
        Self {
            sender,
            receiver,
            told_to_stop: None,
        }
    }

    pub fn sender(&self) -> Sender<Event> {
        self.sender.clone()
    }

    /// Catches signals from now on, and lets the command that `spawn` starts inherit the ignored ones.
    pub fn listen_around<T>(&self, spawn: impl FnOnce() -> T) -> T {
        // SIGCHLD is always caught, because the kernel discards a child's exit status while it is ignored.
        self.queue(&[SIGCHLD], Ignored::default());
        match Ignored::by_triage() {
            Some(ignored) => {
                self.listen(ignored);
                spawn()
            }
            // Without `/proc` the ignored signals are unknown. Catching one would stop the command from inheriting it
            // as ignored, so the command starts first.
            None => {
                let spawned = spawn();
                self.listen(Ignored::default());
                spawned
            }
        }
    }

    pub fn listen(&self, ignored: Ignored) {
        self.queue(&[&STOPPING[..], &PASSING].concat(), ignored);
        // Past a limit on file size a write should fail, and not kill `triage`.
        let _ = signals::listen(&[SIGXFSZ], ignored, drop);
    }

    fn queue(&self, signals: &[c_int], ignored: Ignored) {
        let sender = self.sender();
        let deliver = move |origin| drop(sender.send(Event::Signal(origin)));
        if let Err(error) = signals::listen(signals, ignored, deliver) {
            output::warn(&format!("cannot catch signals: {error}"));
        }
    }

    pub fn next(&mut self, patience: Duration) -> Option<Event> {
        let event = self.receiver.recv_timeout(patience).ok()?;
        if matches!(&event, Event::Signal(origin) if STOPPING.contains(&origin.signal)) {
            self.told_to_stop.get_or_insert_with(Instant::now);
        }
        Some(event)
    }

    /// When the job was first told to stop.
    pub fn told_to_stop(&self) -> Option<Instant> {
        self.told_to_stop
    }
}
