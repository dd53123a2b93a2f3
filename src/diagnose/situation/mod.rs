//! What is known of one cluster's install before any hit is judged: how it ended, what is broken, and the facts.

mod attempt;
mod facts;
mod health;
mod installer;
mod recoveries;
mod run;
mod runs;
mod stale;

pub use attempt::Ending;
pub use health::Health;
pub use installer::{InstallerLog, NoSuchAttempt};
pub use run::Run;

use super::clock::Clock;
use super::components::Components;
use super::evidence::Evidence;
use super::witnesses::Witnesses;
use crate::model::RunOutcome;
use crate::rules::RuleSet;
use crate::rules::format::{FactName, Phase, Wait};
use crate::scan::{Probes, Stream};
use facts::Facts;
use health::ClusterHealth;
use installer::Installer;

pub struct Situation<'a> {
    pub rules: &'a RuleSet,
    pub streams: &'a [&'a Stream],
    pub evidence: &'a [Evidence<'a>],
    pub clock: &'a Clock,
    pub components: Components<'a>,
    pub witnesses: Witnesses,
    pub installer: Installer<'a>,
    pub facts: Facts,
    pub cluster: ClusterHealth<'a>,
    pub outcome: Outcome,
}

/// How the install stands, by the installer's runs and the cluster's state. A symptom in a log may yet show a failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Failed,
    Complete,
    /// The installer has begun, and has neither failed nor finished.
    Waiting,
    Unknown,
}

impl<'a> Situation<'a> {
    /// `attempt` counts from 1, and the default is the last.
    pub fn new(
        streams: &'a [&'a Stream],
        evidence: &'a [Evidence<'a>],
        probes: &'a Probes,
        clock: &'a Clock,
        attempt: Option<u32>,
    ) -> Result<Self, NoSuchAttempt> {
        let witnesses = Witnesses::new(streams, probes);
        let installer = Installer::new(streams, &witnesses, evidence, probes, clock, attempt)?;
        // The failed CI step is taken from any log, since only the CI system's own log names it.
        let is_heard = |own: &&Evidence| {
            own.fact(probes.rules) == Some(FactName::CiFailedStep)
                || (installer.is_current(own) && !witnesses.is_bystander(own.stream))
        };
        let current: Vec<&Evidence> = evidence.iter().filter(is_heard).collect();
        let facts = Facts::new(&current, probes.rules);
        let cluster =
            ClusterHealth::new(streams, &current, &installer, &facts, clock, probes.rules);
        let outcome = if installer.has_failed() || cluster.is_broken {
            Outcome::Failed
        } else if installer.ending() == Some(Ending::Complete) || cluster.is_sound {
            Outcome::Complete
        } else if installer.has_begun() {
            Outcome::Waiting
        } else {
            Outcome::Unknown
        };
        Ok(Self {
            rules: probes.rules,
            streams,
            evidence,
            clock,
            components: Components::new(&probes.rules.knowledge.components),
            witnesses,
            installer,
            facts,
            cluster,
            outcome,
        })
    }

    /// The judged run, if its log just stops.
    pub fn waiting_run(&self) -> Option<(&InstallerLog<'a>, &Run)> {
        let log = self.installer.primary()?;
        let run = log.deciding_run()?;
        let is_waiting =
            log.ending() == Some(Ending::Unfinished) && run.outcome() != RunOutcome::Interrupted;
        is_waiting.then_some((log, run))
    }

    pub fn wait(&self, phase: Phase) -> Option<&'a Wait> {
        let mut waits = self.rules.knowledge.waits.iter();
        waits.find(|wait| {
            wait.phase == phase && (wait.method.is_none() || wait.method == self.facts.method)
        })
    }
}
