//! The checks that each candidate faces by itself. A check is one function, and `docs/diagnosis.md` lists them.

mod cluster;
mod cross;
mod reading;
mod rule;
mod speaker;
mod time;
mod waiting;

use std::collections::{BTreeMap, BTreeSet};

use crate::diagnose::baseline::Baseline;
use crate::diagnose::candidate::{Candidate, Ruling};
use crate::diagnose::situation::Situation;
use crate::model::Check;
use crate::rules::RuleIndex;

/// The components that show a symptom. True for one that is down, as against degraded.
pub type Broken = BTreeMap<String, bool>;

pub struct Trial<'a> {
    pub situation: &'a Situation<'a>,
    pub baseline: &'a Baseline,
    pub broken: Broken,
    /// The rules of the symptoms that count.
    pub symptoms: BTreeSet<RuleIndex>,
    /// Whether the situation, or a symptom that counts, shows a failure.
    pub has_failed: bool,
}

type CheckFn = fn(&Trial, &Candidate) -> Ruling;

/// A report gives the first reason for setting a candidate aside, so the plainest come first.
const CHECKS: [(Check, CheckFn); 23] = [
    (Check::Platform, rule::platform),
    (Check::Conditions, rule::conditions),
    (Check::Comparison, cross::comparison),
    (Check::Attempt, time::attempt),
    (Check::Noise, rule::noise),
    (Check::Recovery, rule::recovery),
    (Check::Baseline, rule::baseline),
    (Check::Stage, rule::stage),
    (Check::Explains, cross::explains),
    (Check::Output, speaker::output),
    (Check::Pair, reading::pair),
    (Check::Subject, cluster::subject),
    (Check::Tie, speaker::tie),
    (Check::Duration, cluster::duration),
    (Check::Object, cluster::object),
    (Check::Progress, time::progress),
    (Check::Aftermath, time::aftermath),
    (Check::Failure, time::failure),
    (Check::Lasting, time::lasting),
    (Check::Waiting, waiting::waiting),
    (Check::LastWord, reading::last_word),
    (Check::Component, cluster::component),
    (Check::Upstream, cluster::upstream),
];

impl Trial<'_> {
    pub fn check(&self, candidate: &mut Candidate) {
        for (name, check) in CHECKS {
            candidate.record(name, check(self, candidate));
        }
        candidate.decisions.shrink_to_fit();
    }

    /// Whether the Machine or host that the candidate names is a failing one, if that can be told.
    fn names_ailing(&self, candidate: &Candidate) -> Option<bool> {
        let (cluster, evidence) = (&self.situation.cluster, candidate.evidence);
        let subject = |name: &str| {
            let is_subject = candidate.rule()?.subject.iter().any(|own| own == name);
            if is_subject {
                evidence.capture(name)
            } else {
                None
            }
        };
        let name = match subject("machine") {
            Some(machine) if !cluster.tables.machines.is_empty() => machine,
            _ if cluster.knows_hosts => {
                subject("host").or(evidence.stream.origin.host_id.as_deref())?
            }
            _ => return None,
        };
        Some(cluster.ailing.contains(name))
    }

    /// Whether something must link the candidate to this install before it counts. That is so if it comes from outside
    /// the install, a better witness is there, and the machine that it names, if any, cannot be looked up.
    fn needs_tie(&self, candidate: &Candidate) -> bool {
        let (witnesses, evidence) = (&self.situation.witnesses, candidate.evidence);
        let is_outside = witnesses.is_bystander(evidence.stream)
            || (evidence.is_from_hypervisor() && witnesses.has_account);
        is_outside && self.names_ailing(candidate).is_none()
    }
}
