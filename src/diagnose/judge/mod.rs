//! Makes a candidate of every hit, and has each check record its decision. No candidate is ever removed.

mod checks;
mod compare;
mod join;
mod review;
mod rivals;

use std::collections::{BTreeSet, HashMap};

use super::baseline::Baseline;
use super::candidate::{Candidate, Place};
use super::components::{self, BOOTSTRAP};
use super::evidence::Evidence;
use super::reading::ErrorReading;
use super::situation::{Ending, Outcome, Situation};
use crate::model::{Confidence, Source};
use crate::rules::RuleRole;
use crate::rules::format::Phase;
use checks::{Broken, Trial};
use compare::Comparer;
use join::Joins;

/// Symptoms go first, since they show what is broken, and that decides what else bears on the failure.
pub fn judge<'a>(situation: &'a Situation<'a>, baseline: &Baseline) -> Vec<Candidate<'a>> {
    let mut candidates = candidates(situation);
    let goes_first = |candidate: &Candidate| {
        matches!(candidate.role(), Some(RuleRole::Symptom | RuleRole::Noise))
    };
    let mut trial = Trial {
        situation,
        baseline,
        broken: Broken::new(),
        symptoms: BTreeSet::new(),
        has_failed: situation.outcome == Outcome::Failed,
    };
    for candidate in candidates.iter_mut().filter(|own| goes_first(own)) {
        trial.check(candidate);
    }
    rivals::resolve(situation.rules, &mut candidates, goes_first);

    let installer = &situation.installer;
    if installer.has_failed()
        && matches!(
            installer.phase(),
            Some(Phase::Hosts | Phase::Api | Phase::Bootstrap)
        )
    {
        trial.broken.insert(BOOTSTRAP.into(), false);
    }
    for symptom in &candidates {
        if symptom.role() == Some(RuleRole::Symptom) && symptom.counts() {
            trial.has_failed = true;
            trial.symptoms.extend(symptom.rule_index());
            if let Some(component) = &symptom.component {
                let is_down = symptom.confidence() == Confidence::High;
                *trial.broken.entry(component.clone()).or_default() |= is_down;
            }
        }
    }
    for candidate in candidates.iter_mut().filter(|own| !goes_first(own)) {
        trial.check(candidate);
    }
    rivals::yield_to_readings(situation.rules, &mut candidates);
    rivals::resolve(situation.rules, &mut candidates, |_| true);
    review::causes(situation, &mut candidates);
    candidates
}

fn candidates<'a>(situation: &'a Situation<'a>) -> Vec<Candidate<'a>> {
    // A record that shows a symptom, such as an operator's condition, says which part all its other hits are about.
    let mut of_record = HashMap::new();
    for evidence in situation.evidence {
        if evidence
            .rule
            .is_some_and(|(_, rule)| rule.role == RuleRole::Symptom)
            && evidence.hit.object.is_none()
            && let Some(component) = components::named_by_rule(evidence)
        {
            of_record.insert((evidence.stream.id, evidence.offset()), component);
        }
    }
    let joins = Joins::new(situation);
    let comparer = Comparer::new(situation);
    let mut candidates = Vec::with_capacity(situation.evidence.len());
    for evidence in situation.evidence {
        if evidence.probe.is_some() && evidence.rule.is_none() {
            continue;
        }
        let of_symptom = || match &evidence.hit.object {
            Some(object) => situation.cluster.component(object).map(String::from),
            None => of_record
                .get(&(evidence.stream.id, evidence.offset()))
                .cloned(),
        };
        let component = components::named_by_rule(evidence)
            .or_else(of_symptom)
            .or_else(|| situation.components.of_place(evidence).map(String::from));
        let mut joined = joins.join(evidence);
        if let Some(compare) = evidence.rule.and_then(|(_, rule)| rule.compare.as_ref()) {
            comparer.compare(compare, evidence, &mut joined);
        }
        candidates.push(Candidate {
            evidence,
            place: place(situation, evidence),
            component,
            joined,
            reading: ErrorReading::of(evidence, &situation.rules.knowledge).map(Box::new),
            decisions: Vec::new(),
        });
    }
    candidates
}

fn place<'a>(situation: &'a Situation<'a>, evidence: &'a Evidence<'a>) -> Place<'a> {
    if let Some(object) = &evidence.hit.object {
        return Place::Resource(object);
    }
    let Some(log) = situation.installer.log_of(evidence.stream) else {
        return Place::Service;
    };
    // A service's lines may be pasted among the installer's in any order, so they are judged as a service's, unless
    // that log shows that the install completed.
    let is_service = matches!(
        evidence.hit.quotation.source,
        Some(Source::Controller | Source::Journal)
    );
    if evidence.is_from_hypervisor() || (is_service && log.ending() != Some(Ending::Complete)) {
        Place::Service
    } else {
        Place::Command(log)
    }
}
