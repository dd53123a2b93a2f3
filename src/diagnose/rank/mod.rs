//! Merges the candidates that make one claim into a finding, and orders the findings.

mod finding;
mod key;
mod worth;

pub use finding::Finding;

use super::candidate::{Candidate, Standing};
use super::situation::Situation;
use crate::model::Role;
use crate::rules::RuleRole;
use key::RankKey;

const MOST_CAUSES: usize = 10;
const MOST_LEADS: usize = 5;
const MOST_SYMPTOMS: usize = 20;
/// Only this many causes are kept for ordering, since finding which follow from others compares every pair.
const MOST_COMPARED: usize = 200;

pub struct Ranking<'a> {
    /// Causes, leads and symptoms, the best first.
    pub findings: Vec<Finding<'a>>,
    pub warnings: Vec<Finding<'a>>,
    /// Of the components that show a symptom, the one that depends on the fewest others.
    pub root: Option<&'a str>,
}

pub fn rank<'a>(situation: &Situation, candidates: &'a [Candidate<'a>]) -> Ranking<'a> {
    let counting = |role, shown| {
        let own = candidates
            .iter()
            .filter(|own| own.counts() && own.role() == Some(role));
        finding::merge(own, shown)
    };
    let mut causes = counting(RuleRole::Cause, Role::Cause);
    let symptoms = counting(RuleRole::Symptom, Role::Symptom);
    let warnings = counting(RuleRole::Warning, Role::Warning);
    let root = symptoms
        .iter()
        .filter_map(|symptom| Some((symptom.component()?, symptom.confidence)))
        .min_by_key(|(name, confidence)| {
            (
                situation.components.height(name),
                std::cmp::Reverse(*confidence),
            )
        })
        .map(|(name, _)| name);

    let is_lead = |own: &&Candidate| match (own.role(), own.standing()) {
        (_, Standing::SetAside(_)) | (Some(RuleRole::Warning), _) => false,
        (None | Some(RuleRole::Lead), _) => true,
        (_, standing) => {
            let mut known = causes.iter().chain(&symptoms);
            standing == Standing::LeadOnly && !known.any(|other| other.is_of(own.rule_index()))
        }
    };
    let leads = finding::merge(candidates.iter().filter(is_lead), Role::Lead);

    causes = best(situation, causes, root, MOST_COMPARED);
    count_causes_above(situation, &mut causes);
    let mut findings = best(situation, causes, root, MOST_CAUSES);
    findings.extend(best(situation, leads, root, MOST_LEADS));
    findings.extend(best(situation, symptoms, root, MOST_SYMPTOMS));
    findings.sort_by_key(|finding| finding.key);
    Ranking {
        findings,
        warnings,
        root,
    }
}

fn best<'a>(
    situation: &Situation,
    mut findings: Vec<Finding<'a>>,
    root: Option<&str>,
    most: usize,
) -> Vec<Finding<'a>> {
    for finding in &mut findings {
        finding.key = RankKey {
            causes_above: finding.key.causes_above,
            ..worth::key(situation, finding, root)
        };
    }
    findings.sort_by_key(|finding| finding.key);
    findings.truncate(most);
    findings
}

fn count_causes_above(situation: &Situation, causes: &mut [Finding]) {
    for index in 0..causes.len() {
        let above = causes
            .iter()
            .filter(|other| leads_to(situation, other, &causes[index]));
        causes[index].key.causes_above = above.count();
    }
}

/// A cause leads to what it explains or refines, and to faults in the components that need its own.
fn leads_to(situation: &Situation, cause: &Finding, effect: &Finding) -> bool {
    let (Some((own, rule)), Some((other, other_rule))) = (cause.rule(), effect.rule()) else {
        return false;
    };
    let rules = situation.rules;
    if own == other {
        return false;
    }
    // A blocked install was stopped because of what blocked it, so any other cause, such as the
    // interruption, follows from that.
    if cause.blocks() && !effect.blocks() {
        return true;
    }
    if rules.names(&rule.explains, other) || rules.names(&rule.refines, other) {
        return true;
    }
    match (cause.component(), effect.component()) {
        (Some(needed), Some(dependant)) => {
            situation.components.needs(dependant, needed) && !rules.names(&other_rule.explains, own)
        }
        _ => false,
    }
}
