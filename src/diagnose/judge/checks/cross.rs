//! Checks for rules with `compare`. Working clusters have odd settings too, so such a rule must
//! also explain how this install failed.

use super::Trial;
use crate::diagnose::candidate::{Candidate, Reason, Ruling, lead_only, pass, set_aside};
use crate::diagnose::components::named_by_rule;
use crate::diagnose::situation::Outcome;

pub fn comparison(_: &Trial, candidate: &Candidate) -> Ruling {
    candidate.rule()?.compare.as_ref()?;
    match &candidate.joined.failed_comparison {
        Some(because) => set_aside(Reason::Unmet, because.clone()),
        None => pass("its comparisons hold"),
    }
}

pub fn explains(trial: &Trial, candidate: &Candidate) -> Ruling {
    let (situation, rule) = (trial.situation, candidate.rule()?);
    if !candidate.evidence.is_circumstantial() {
        return None;
    }
    for symptom in &trial.symptoms {
        if situation.rules.names(&rule.explains, *symptom) {
            return pass(format!("it explains {}", situation.rules.id_of(*symptom)));
        }
    }
    if let Some(own) = named_by_rule(candidate.evidence) {
        let mut broken = trial.broken.keys();
        if let Some(other) =
            broken.find(|other| **other == own || situation.components.needs(other, &own))
        {
            return pass(format!("it explains why {other} is broken"));
        }
    }
    if trial.has_failed {
        return set_aside(Reason::Unexplained, "the install failed in another way");
    }
    if situation.outcome == Outcome::Complete {
        return set_aside(
            Reason::Unexplained,
            "the install completed, or the cluster is sound",
        );
    }
    lead_only("nothing shows the failure that it would explain")
}
