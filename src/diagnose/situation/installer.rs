//! Chooses which of the installer's logs, and which attempt in it, is judged.

use std::collections::{BTreeMap, BTreeSet};

use super::attempt::{Attempt, Ending};
use super::run::Run;
use super::runs;
use super::stale::{self, Span};
use crate::diagnose::clock::Clock;
use crate::diagnose::evidence::Evidence;
use crate::diagnose::witnesses::Witnesses;
use crate::model::Command;
use crate::rules::format::{FactName, Phase};
use crate::scan::{Extent, Probes, Stream, StreamId, Witness};

#[derive(Debug, thiserror::Error)]
#[error("there is no attempt {wanted}: the installer log holds {attempts}")]
pub struct NoSuchAttempt {
    pub wanted: u32,
    pub attempts: u32,
}

pub struct Installer<'a> {
    logs: BTreeMap<StreamId, InstallerLog<'a>>,
    /// The log that says how the install ended.
    primary: Option<StreamId>,
    /// Streams from before the judged attempt, or from after an earlier one that was asked for.
    stale: BTreeSet<StreamId>,
}

/// The output of the installer's commands or, for want of that, of the script around them.
pub struct InstallerLog<'a> {
    pub stream: &'a Stream,
    pub runs: Vec<Run>,
    pub attempts: u32,
    pub judged: Option<Attempt>,
    /// An earlier failed attempt, if the judged one failed on what that left behind.
    pub behind: Option<Attempt>,
    /// It is a CI job's, which goes on after the installer has ended.
    is_of_ci_job: bool,
}

impl<'a> InstallerLog<'a> {
    fn new(stream: &'a Stream, probes: &Probes) -> Option<Self> {
        let says = |name| stream.facts(probes, name).next().is_some();
        let mut runs = runs::split(&stream.tally.segments, &probes.rules.knowledge.markers);
        if says(FactName::CiSetUp) {
            // The job's tests log errors in the installer's form, so only runs that reach an install phase count.
            runs.retain(|run| run.phase().is_some());
        }
        if has_node_to_join(stream, probes) {
            for run in &mut runs {
                run.steps.retain(|step| step.phase != Phase::Complete);
            }
        }
        if runs.is_empty() {
            return None;
        }
        let attempts = runs.iter().filter_map(|run| run.attempt).max().unwrap_or(0);
        Some(Self {
            stream,
            judged: Attempt::judge(&runs, attempts),
            runs,
            attempts,
            behind: None,
            is_of_ci_job: says(FactName::CiJob),
        })
    }

    pub fn ending(&self) -> Option<Ending> {
        self.judged.as_ref().map(|attempt| attempt.ending)
    }

    pub fn deciding_run(&self) -> Option<&Run> {
        self.judged
            .as_ref()
            .map(|attempt| &self.runs[attempt.deciding])
    }

    /// Lines before the first run belong to it.
    pub fn run_index_at(&self, offset: u64) -> usize {
        self.runs
            .partition_point(|run| run.start.offset <= offset)
            .saturating_sub(1)
    }

    pub fn run_at(&self, offset: u64) -> &Run {
        &self.runs[self.run_index_at(offset)]
    }

    /// None if the log holds no attempt.
    pub fn is_in_deciding_run(&self, offset: u64) -> Option<bool> {
        Some(self.judged.as_ref()?.deciding == self.run_index_at(offset))
    }

    /// The attempt that `offset` is in. A gather belongs to the attempt before it.
    pub fn attempt_at(&self, offset: u64) -> Option<u32> {
        self.runs[..=self.run_index_at(offset)]
            .iter()
            .rev()
            .take_while(|run| run.command() != Some(Command::Destroy))
            .find_map(|run| run.attempt)
    }

    /// The judged attempt or the one behind it, if `offset` is in either.
    pub fn current_attempt_at(&self, offset: u64) -> Option<&Attempt> {
        let number = self.attempt_at(offset)?;
        let mut current = self.judged.iter().chain(&self.behind);
        current.find(|attempt| attempt.number == number)
    }

    pub fn phase_at(&self, offset: u64) -> Option<Phase> {
        let steps = &self.run_at(offset).steps;
        let step = steps.iter().rfind(|step| step.at.offset <= offset);
        step.or(steps.first()).map(|step| step.phase)
    }

    /// The last failed attempt since any destroy, if the judged one died on what that left.
    fn attempt_behind(&self, leftovers: &[&Evidence]) -> Option<Attempt> {
        let own = leftovers.iter().filter(|own| own.is_in(self.stream));
        let tripped: BTreeSet<u32> = own
            .filter_map(|own| self.attempt_at(own.offset()))
            .collect();
        let judged = self.judged.as_ref()?.number;
        if !tripped.contains(&judged) {
            return None;
        }
        let earlier = self
            .runs
            .iter()
            .rev()
            .skip_while(|run| run.attempt != Some(judged))
            .take_while(|run| run.command() != Some(Command::Destroy))
            .filter_map(|run| run.attempt)
            .find(|number| !tripped.contains(number))?;
        Attempt::judge(&self.runs, earlier).filter(|attempt| attempt.ending == Ending::Failed)
    }

    fn span(&self, clock: &Clock) -> Option<Span> {
        let judged = self.judged.as_ref()?;
        let start_of = |number: u32| {
            let run = self.runs.iter().find(|run| run.attempt == Some(number))?;
            clock.resolve(self.stream, run.start.time)
        };
        let completion = match judged.ending {
            Ending::Complete => clock.resolve(self.stream, self.runs[judged.deciding].end.time),
            _ => None,
        };
        Some(Span {
            start: completion.or(start_of(self.behind.as_ref().unwrap_or(judged).number)),
            end: start_of(judged.number + 1),
        })
    }

    /// When its last attempt's last run ended.
    fn end(&self, clock: &Clock) -> Option<i64> {
        let run = self.runs.iter().rfind(|run| run.attempt.is_some())?;
        clock.resolve(self.stream, run.end.time)
    }

    fn is_settled(&self) -> bool {
        matches!(self.ending(), Some(Ending::Failed | Ending::Complete))
    }
}

impl<'a> Installer<'a> {
    pub fn new(
        streams: &[&'a Stream],
        witnesses: &Witnesses,
        evidence: &[Evidence],
        probes: &Probes,
        clock: &Clock,
        wanted: Option<u32>,
    ) -> Result<Self, NoSuchAttempt> {
        let mut logs = BTreeMap::new();
        for stream in streams {
            // Other gathered logs are not split into runs, since the scripts that gather a bundle
            // log harmless failures.
            let may_have_runs = stream.witness == Witness::Installer
                || (stream.extent != Extent::Gathered && !witnesses.is_bystander(stream));
            if may_have_runs && let Some(log) = InstallerLog::new(stream, probes) {
                logs.insert(stream.id, log);
            }
        }
        let primary = choose_primary(&logs, clock);
        if let Some(wanted) = wanted {
            match primary.and_then(|id| logs.get_mut(&id)) {
                Some(log) if (1..=log.attempts).contains(&wanted) => {
                    log.judged = Attempt::judge(&log.runs, wanted);
                }
                log => {
                    let attempts = log.map_or(0, |log| log.attempts);
                    return Err(NoSuchAttempt { wanted, attempts });
                }
            }
        }
        let leftovers: Vec<&Evidence> = evidence
            .iter()
            .filter(|own| own.rule.is_some_and(|(_, rule)| rule.leftover))
            .collect();
        for log in logs.values_mut() {
            log.behind = log.attempt_behind(&leftovers);
        }
        let mut stale = stale::superseded_snapshots(streams, clock);
        if let Some(id) = primary {
            if let Some(span) = logs[&id].span(clock) {
                stale.extend(stale::outside(span, streams, clock));
            }
            stale.remove(&id);
        }
        Ok(Self {
            logs,
            primary,
            stale,
        })
    }

    pub fn primary(&self) -> Option<&InstallerLog<'a>> {
        self.logs.get(&self.primary?)
    }

    pub fn log_of(&self, stream: &Stream) -> Option<&InstallerLog<'a>> {
        self.logs.get(&stream.id)
    }

    pub fn ending(&self) -> Option<Ending> {
        self.primary()?.ending()
    }

    pub fn has_failed(&self) -> bool {
        self.ending() == Some(Ending::Failed)
    }

    /// Whether a command is seen to start or to reach a phase.
    pub fn has_begun(&self) -> bool {
        self.primary().is_some_and(|log| {
            log.stream.extent == Extent::Whole || log.runs.iter().any(|run| run.phase().is_some())
        })
    }

    /// The log that settles the attempt, if it has every line of it.
    pub fn whole_account(&self) -> Option<&InstallerLog<'a>> {
        self.primary()
            .filter(|log| log.stream.extent == Extent::Whole && log.judged.is_some())
    }

    pub fn phase(&self) -> Option<Phase> {
        self.primary()?.judged.as_ref()?.phase
    }

    pub fn failure_time(&self, clock: &Clock) -> Option<i64> {
        let log = self.primary()?;
        clock.resolve(log.stream, log.deciding_run()?.failure()?.time)
    }

    pub fn is_stale(&self, stream: &Stream) -> bool {
        self.stale.contains(&stream.id)
    }

    /// Whether the evidence is of the judged attempt, as far as can be told.
    pub fn is_current(&self, evidence: &Evidence) -> bool {
        if self.is_stale(evidence.stream) {
            return false;
        }
        match self.log_of(evidence.stream) {
            Some(log) if log.judged.is_some() => {
                log.current_attempt_at(evidence.offset()).is_some()
            }
            _ => true,
        }
    }
}

/// Whether a node has yet to join. node-joiner logs each node that is ready, but nothing to say that all are.
fn has_node_to_join(stream: &Stream, probes: &Probes) -> bool {
    let joined: BTreeSet<&str> = stream.facts(probes, FactName::JoinedNode).collect();
    let followed = stream.facts(probes, FactName::JoiningNodes).last();
    followed.is_some_and(|nodes| nodes.split(' ').any(|node| !joined.contains(node)))
}

/// The latest log of the most trusted witness. Console output has no times, so it is chosen only if no dated log shows
/// how the install ended.
fn choose_primary(logs: &BTreeMap<StreamId, InstallerLog>, clock: &Clock) -> Option<StreamId> {
    let has_own_log = logs
        .values()
        .any(|log| log.stream.extent == Extent::Whole && !log.is_of_ci_job && log.is_settled());
    let trust = |log: &InstallerLog| {
        let shows_phase = log.runs.iter().any(|run| run.phase().is_some());
        (
            log.stream.witness == Witness::Installer,
            log.stream.witness != Witness::Text || shows_phase,
            !(log.is_of_ci_job && has_own_log),
        )
    };
    let best = logs.values().map(trust).max()?;
    let (timed, untimed): (Vec<_>, Vec<_>) = logs
        .values()
        .filter(|log| trust(log) == best)
        .partition(|log| log.end(clock).is_some());
    let timed = timed
        .into_iter()
        .max_by_key(|log| (log.end(clock), log.stream.extent == Extent::Whole));
    let untimed = untimed.into_iter().max_by_key(|log| {
        let reached = log.judged.as_ref().map(|attempt| attempt.phase);
        let shows_phase = reached.flatten().is_some();
        let has_failed = log.ending() == Some(Ending::Failed);
        (
            log.is_settled() && shows_phase,
            has_failed,
            log.is_settled(),
            reached,
        )
    });
    let chosen = match (timed, untimed) {
        (Some(timed), Some(untimed)) if !timed.is_settled() && untimed.is_settled() => untimed,
        _ => timed.or(untimed)?,
    };
    Some(chosen.stream.id)
}
