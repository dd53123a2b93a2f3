//! One command of the installer, as its log shows it.

use crate::model::{Command, RunOutcome};
use crate::rules::format::{Marker, MarkerEvent, Phase};
use crate::scan::{LastError, Moment, Segment};

/// An error that this many records follow did not end the run.
const RECORDS_AFTER_LAST_ERROR: u64 = 20;

#[derive(Clone, Debug, Default)]
pub struct Run {
    pub start: Moment,
    pub end: Moment,
    pub has_banner: bool,
    /// From 1. None for a run that installs nothing.
    pub attempt: Option<u32>,
    /// Each phase that began, or that was done.
    pub steps: Vec<Step>,
    /// When it first showed that it had failed.
    pub failed_at: Option<Moment>,
    pub interrupted_at: Option<Moment>,
    /// Where the gathering of logs, or a script's clean-up, began.
    pub aftermath: Option<u64>,
    /// The segment in which a failed agent wait lists every event again, with fresh times.
    pub replay: Option<u64>,
    /// Where a CI system began to print the run's output a second time.
    pub reprint: Option<u64>,
    /// A command that installs nothing.
    pub(super) chore: Option<Command>,
    creates_cluster: bool,
    is_gathering: bool,
    /// It has said which phase failed.
    has_failed_phase: bool,
    /// The last error, if few enough records follow it for it to have ended the run.
    last_error: Option<LastError>,
}

#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub phase: Phase,
    pub is_done: bool,
    pub at: Moment,
}

impl Run {
    pub(super) fn starting_at(start: Moment) -> Self {
        Self {
            start,
            ..Self::default()
        }
    }

    pub fn phase(&self) -> Option<Phase> {
        self.steps.last().map(|step| step.phase)
    }

    /// When the phase that it is in began.
    pub fn phase_start(&self) -> Option<Moment> {
        let phase = self.phase()?;
        let first = self.steps.iter().find(|step| step.phase == phase)?;
        Some(first.at)
    }

    pub fn is_chore(&self) -> bool {
        self.chore.is_some()
    }

    pub fn command(&self) -> Option<Command> {
        if self.is_chore() {
            return self.chore;
        }
        Some(match (self.steps.first()?.phase, self.phase()?) {
            (Phase::Assets, Phase::Assets) if !self.creates_cluster => Command::CreateAssets,
            (Phase::Assets | Phase::Infrastructure | Phase::Machines, _) => Command::CreateCluster,
            (Phase::Joining, _) => Command::MonitorNodes,
            (_, last) if last <= Phase::EtcdMember => Command::WaitForBootstrap,
            _ => Command::WaitForInstall,
        })
    }

    pub fn outcome(&self) -> RunOutcome {
        if self.phase() == Some(Phase::Complete) {
            return RunOutcome::Succeeded;
        }
        if self.interrupted_at.is_some() {
            return RunOutcome::Interrupted;
        }
        if self.failure().is_some() {
            return RunOutcome::Failed;
        }
        match self.command() {
            Some(Command::WaitForBootstrap) if self.is_phase_done() => RunOutcome::Succeeded,
            // Old releases print nothing once assets are made.
            Some(Command::CreateAssets | Command::Gather | Command::Destroy) => {
                RunOutcome::Succeeded
            }
            _ => RunOutcome::Unfinished,
        }
    }

    pub fn failure(&self) -> Option<Moment> {
        self.failed_at.or(self.last_error.map(|error| error.at))
    }

    pub(super) fn is_phase_done(&self) -> bool {
        self.steps.last().is_some_and(|step| step.is_done)
    }

    pub(super) fn has_ended(&self) -> bool {
        self.failed_at.is_some()
            || self.interrupted_at.is_some()
            || self.is_chore()
            || self.phase() == Some(Phase::Complete)
    }

    /// Gathering logs loads the install-config, as a new command would.
    pub(super) fn is_gathering(&self) -> bool {
        self.is_gathering
    }

    pub(super) fn follow(&mut self, marker: &Marker, segment: &Segment) {
        let at = segment.start;
        match marker.event {
            MarkerEvent::Banner => self.has_banner = true,
            MarkerEvent::Start | MarkerEvent::Done | MarkerEvent::CreateCluster => {
                self.advance(marker, at);
            }
            MarkerEvent::Failed => self.fail_in(marker.phase, at),
            MarkerEvent::Interrupt if self.failed_at.is_none() => {
                self.interrupted_at.get_or_insert(at);
            }
            MarkerEvent::Gather | MarkerEvent::Gathered => {
                self.is_gathering = true;
                if self.steps.is_empty() && self.failure().is_none() {
                    self.chore = Some(Command::Gather);
                } else if !self.is_phase_done() || self.failure().is_some() {
                    // A gather shows failure, except after a phase that succeeded, when the user may have asked for it.
                    self.give_up(at);
                }
            }
            MarkerEvent::GaveUp | MarkerEvent::ScriptFailed => self.give_up(at),
            MarkerEvent::Replay => {
                self.replay = Some(segment.id());
                self.give_up(at);
            }
            MarkerEvent::Destroy if self.steps.is_empty() => self.chore = Some(Command::Destroy),
            MarkerEvent::Interrupt | MarkerEvent::Destroy | MarkerEvent::Reprint => {}
        }
    }

    fn advance(&mut self, marker: &Marker, at: Moment) {
        let Some(phase) = marker.phase else {
            return;
        };
        let is_gathers_own = self.is_gathering && phase == Phase::Assets;
        if Some(phase) < self.phase() || is_gathers_own || self.is_chore() {
            return;
        }
        self.creates_cluster |= marker.event == MarkerEvent::CreateCluster;
        self.is_gathering = false;
        self.last_error = None;
        self.steps.push(Step {
            phase,
            is_done: marker.event == MarkerEvent::Done,
            at,
        });
    }

    fn fail_in(&mut self, phase: Option<Phase>, at: Moment) {
        // An excerpt may hold a phase's failure without its start.
        let may_lack_start = self.steps.is_empty() || !(self.has_banner || self.has_failed_phase);
        self.has_failed_phase |= phase.is_some();
        if let Some(phase) = phase
            && Some(phase) > self.phase()
            && may_lack_start
            && !self.is_chore()
        {
            self.steps.push(Step {
                phase,
                is_done: false,
                at,
            });
        }
        self.is_gathering = false;
        self.failed_at.get_or_insert(at);
    }

    fn give_up(&mut self, at: Moment) {
        self.failed_at.get_or_insert(at);
        self.aftermath.get_or_insert(at.offset);
    }

    pub(super) fn absorb(&mut self, segment: &Segment) {
        self.end = Moment {
            time: segment.end.time.or(self.end.time),
            ..segment.end
        };
        self.start.time = self.start.time.or(segment.start.time);
        let Some(error) = segment.last_error else {
            return;
        };
        if segment.has_fatal {
            self.failed_at.get_or_insert(error.at);
            self.is_gathering = false;
        }
        self.last_error = (error.records_after <= RECORDS_AFTER_LAST_ERROR).then_some(error);
    }

    /// Discounts the last error of a command that may still be running. The installer says so when a wait fails, and
    /// exits at once after any other fatal error.
    pub(super) fn allow_for_running(&mut self) {
        let is_in_wait = self.phase() > Some(Phase::Assets) && !self.is_phase_done();
        let has_banner = self.has_banner;
        self.last_error.take_if(|error| {
            !error.is_final && (is_in_wait || (has_banner && error.records_after > 0))
        });
    }
}
