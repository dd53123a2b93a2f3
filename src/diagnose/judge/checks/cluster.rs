//! Checks against the cluster's state: whether a record comes from something that is failing.

use super::Trial;
use crate::diagnose::candidate::{
    Candidate, Place, Reason, Ruling, lead_only, pass, set_aside, weaken,
};
use crate::diagnose::situation::{Health, Outcome};
use crate::input::Layout;
use crate::model::InputKind;
use crate::rules::RuleRole;
use crate::scan::{Extent, Kind, ObjectRef, Recovery};

/// Whether a candidate's component is broken, is needed by a broken one, or neither.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Bearing {
    Broken,
    Needed,
    Unrelated,
}

fn bearing(trial: &Trial, candidate: &Candidate) -> Bearing {
    let components = &trial.situation.components;
    let of = |own: &str| {
        if trial.broken.contains_key(own) {
            Bearing::Broken
        } else if trial
            .broken
            .keys()
            .any(|other| components.needs(other, own))
        {
            Bearing::Needed
        } else {
            Bearing::Unrelated
        }
    };
    let own = [
        candidate.component.as_deref(),
        components.of_place(candidate.evidence),
    ];
    own.into_iter()
        .flatten()
        .map(of)
        .min()
        .unwrap_or(Bearing::Unrelated)
}

/// Whether a rule matched the resource's own fields. That shows a fault without other evidence,
/// unless the rule is only a lead.
fn is_own_proof(candidate: &Candidate) -> bool {
    candidate.evidence.state_matcher().is_some() && candidate.role() != Some(RuleRole::Lead)
}

/// The candidate's object, if only a lead shows it to be failing. It then counts only if it bears on something broken.
fn suspect<'a>(trial: &Trial, candidate: &Candidate<'a>) -> Option<&'a ObjectRef> {
    let Place::Resource(object) = candidate.place else {
        return None;
    };
    let is_suspect = trial.situation.cluster.health(object) == Some(Health::Suspect);
    (is_suspect && !is_own_proof(candidate)).then_some(object)
}

pub fn subject(trial: &Trial, candidate: &Candidate) -> Ruling {
    if !matches!(candidate.place, Place::Service) {
        suspect(trial, candidate)?;
    }
    if trial.names_ailing(candidate)? {
        return pass("the machine that it names is failing");
    }
    set_aside(
        Reason::OtherSubject,
        "the machine that it names is not failing",
    )
}

pub fn duration(trial: &Trial, candidate: &Candidate) -> Ruling {
    let (situation, evidence) = (trial.situation, candidate.evidence);
    let asked = evidence.probe?.1.lasting?;
    let has_lasted = match candidate.place {
        Place::Resource(_) => situation.cluster.has_lasted(evidence, situation.clock),
        _ => {
            let end = situation.installer.failure_time(situation.clock);
            let end = end.or(situation.clock.end(evidence.stream));
            match end.zip(evidence.first) {
                Some((end, first)) => end - first >= asked.millis,
                None => trial.has_failed || asked.millis == 0,
            }
        }
    };
    if has_lasted {
        return pass("the state has lasted as long as the rule asks");
    }
    set_aside(
        Reason::TooRecent,
        "the state has not lasted as long as the rule asks",
    )
}

pub fn object(trial: &Trial, candidate: &Candidate) -> Ruling {
    let Place::Resource(object) = candidate.place else {
        return None;
    };
    let (situation, evidence) = (trial.situation, candidate.evidence);
    if let Some(event) = &object.event {
        let known = &situation.rules.knowledge.event_recoveries;
        match situation
            .cluster
            .recoveries
            .of(event, evidence.stream.id, known)
        {
            Some(Recovery::State(_)) => {
                return set_aside(Reason::Cleared, "the event's object is now fine");
            }
            Some(Recovery::Event(success)) => {
                let because = format!("a later {} event shows that it is over", success.reason);
                return set_aside(Reason::Cleared, because);
            }
            None => {}
        }
    }
    if is_own_proof(candidate) {
        return None;
    }
    let is_refusal = candidate.role() == Some(RuleRole::Cause) && !candidate.is_transient();
    match situation.cluster.health(object) {
        Some(Health::Broken) => pass("its object is broken"),
        Some(Health::Young) if is_refusal => pass("it is a refusal, which needs no time to count"),
        None if evidence.stream.extent == Extent::Excerpt && evidence.state_matcher().is_none() => {
            pass("someone chose this object for the failure")
        }
        Some(Health::Young) | None => set_aside(
            Reason::TooRecent,
            "its object has not been failing for long",
        ),
        Some(Health::Suspect)
            if object.kind == Kind::Event
                && !evidence.is_recent(situation.clock.gathered(evidence.stream)) =>
        {
            set_aside(Reason::Cleared, "the event is old")
        }
        Some(Health::Suspect) => pass("its object is failing"),
    }
}

pub fn component(trial: &Trial, candidate: &Candidate) -> Ruling {
    match candidate.place {
        Place::Command(_) => None,
        Place::Resource(_) => {
            suspect(trial, candidate)?;
            component_of_object(trial, candidate)
        }
        Place::Service if trial.names_ailing(candidate).is_some() || trial.needs_tie(candidate) => {
            None
        }
        Place::Service => component_of_log(trial, candidate),
    }
}

fn component_of_object(trial: &Trial, candidate: &Candidate) -> Ruling {
    let situation = trial.situation;
    match bearing(trial, candidate) {
        Bearing::Broken => pass("its part is broken"),
        _ if !situation.cluster.is_known() && situation.outcome != Outcome::Complete => {
            pass("the input does not show which parts are sound")
        }
        Bearing::Needed => weaken("a broken part needs its part, which shows no symptom itself"),
        Bearing::Unrelated => set_aside(Reason::NotBroken, "no broken part needs its part"),
    }
}

fn component_of_log(trial: &Trial, candidate: &Candidate) -> Ruling {
    let (evidence, stream) = (candidate.evidence, candidate.evidence.stream);
    let is_known_rule = candidate.is_known();
    let is_dump = stream.extent == Extent::Gathered && stream.kind == InputKind::Text;
    let is_from_hosts = matches!(
        stream.origin.layout,
        Some(Layout::BootstrapBundle | Layout::AssistedLogs | Layout::AgentGather)
    );
    if is_from_hosts || !trial.situation.cluster.is_known() {
        if is_dump && !is_known_rule {
            return set_aside(Reason::NotOutput, "it is in a gathered file that is no log");
        }
        return pass("the input does not show which parts are sound");
    }
    if is_dump && evidence.last.is_none() {
        return set_aside(Reason::NotOutput, "it is in a gathered file that is no log");
    }
    match bearing(trial, candidate) {
        Bearing::Broken => pass("its part is broken"),
        _ if stream.extent == Extent::Excerpt && trial.has_failed => {
            pass("someone chose this log for the failure")
        }
        Bearing::Needed
            if is_known_rule && evidence.is_sustained() && !candidate.is_transient() =>
        {
            weaken("a broken part needs its part, which shows no symptom itself")
        }
        Bearing::Needed if is_known_rule => {
            lead_only("a broken part needs its part, but it may pass by itself")
        }
        Bearing::Needed | Bearing::Unrelated => {
            set_aside(Reason::NotBroken, "its part shows no symptom")
        }
    }
}

/// A retried error is expected while something that it needs is down.
pub fn upstream(trial: &Trial, candidate: &Candidate) -> Ruling {
    if candidate.role()? != RuleRole::Cause || !candidate.is_transient() {
        return None;
    }
    let own = candidate.component.as_ref()?;
    for (other, is_down) in &trial.broken {
        if *is_down && trial.situation.components.needs(own, other) {
            return lead_only(format!(
                "it is retried, and {own} needs {other}, which is down"
            ));
        }
    }
    pass("nothing that its part needs is down")
}
