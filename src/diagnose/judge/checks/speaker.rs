//! Checks of who wrote a record, and whether they have anything to do with the install.

use super::Trial;
use crate::diagnose::candidate::{Candidate, Reason, Ruling, lead_only, pass, set_aside, weaken};
use crate::diagnose::clock::MINUTE;
use crate::diagnose::situation::Outcome;
use crate::scan::template::is_statement;
use crate::scan::{Author, Witness};

/// How near the failure an outside error must be, if it names nothing of this install.
const COINCIDES: i64 = 2 * MINUTE;

pub fn output(trial: &Trial, candidate: &Candidate) -> Ruling {
    let (evidence, quotation) = (candidate.evidence, &candidate.evidence.hit.quotation);
    if candidate.rule().is_none() && !is_statement(&quotation.gist) && !evidence.is_error() {
        return set_aside(Reason::NotOutput, "it is a fragment, and states no error");
    }
    if evidence.stream.witness != Witness::Text {
        return None;
    }
    if quotation.author != Author::Person {
        return pass("it is output that was pasted into a text");
    }
    if candidate.rule().is_none() || trial.situation.streams.len() > 1 {
        return set_aside(Reason::NotOutput, "a person wrote this line");
    }
    weaken("a sentence quotes it, in the only file there is")
}

/// A record from outside the install needs a name or a time that links it to the failure, since a hypervisor serves
/// many VMs and a workstation runs many programs.
pub fn tie(trial: &Trial, candidate: &Candidate) -> Ruling {
    if !trial.needs_tie(candidate) {
        return None;
    }
    let (situation, evidence) = (trial.situation, candidate.evidence);
    if is_pasted_with_account(trial, candidate) {
        return pass("it is one of several excerpts that someone chose, and has no time");
    }
    if !trial.has_failed {
        return set_aside(
            Reason::Untied,
            "it is from outside the install, which has not failed",
        );
    }
    let prefix = situation.facts.machine_prefix();
    if let Some((machine, prefix)) = evidence.capture("machine").zip(prefix) {
        return if machine.starts_with(prefix) {
            pass("it names a machine of this cluster")
        } else {
            set_aside(
                Reason::OtherSubject,
                "it names a machine of another cluster",
            )
        };
    }
    let failure = situation.installer.failure_time(situation.clock);
    if let (Some(first), Some(last), Some(failure)) = (evidence.first, evidence.last, failure) {
        let is_near = (last - failure).abs() <= COINCIDES;
        let spans_it = first <= failure && failure <= last && evidence.is_sustained();
        return if is_near || spans_it {
            weaken("only its time ties it to the failure")
        } else {
            set_aside(
                Reason::Untied,
                "it is from outside the install, and from another time",
            )
        };
    }
    let domain = situation.facts.cluster().filter(|name| name.contains('.'));
    if domain.is_some_and(|domain| evidence.hit.quotation.text.contains(domain)) {
        return weaken("only the cluster's domain ties it to the failure");
    }
    if !evidence.is_from_hypervisor() && !evidence.stream.origin.is_named {
        return set_aside(
            Reason::Untied,
            "it is from outside the install, and no name or time ties it",
        );
    }
    if candidate.is_known() && evidence.is_recent(situation.clock.end(evidence.stream)) {
        return weaken("no time can tie it, but it ends a log that was given for this install");
    }
    lead_only("no name or time can tie it to the failure")
}

/// Whether it is one of several undated excerpts, as when a ticket's snippets are saved as a file each. Whoever chose
/// them has linked them to the failure.
fn is_pasted_with_account(trial: &Trial, candidate: &Candidate) -> bool {
    let situation = trial.situation;
    let is_undated = candidate.evidence.stream.tally.last_time.is_none();
    let Some(rule) = candidate.rule() else {
        return false;
    };
    let may_speak = match situation.outcome {
        Outcome::Unknown => true,
        // Only a platform's own error is surely about this install. Any program may log a general
        // one, such as a failed lookup.
        Outcome::Failed => !rule.platforms.is_empty(),
        Outcome::Complete | Outcome::Waiting => false,
    };
    may_speak && is_undated && situation.witnesses.has_only_excerpts
}
