//! Chooses the "what to collect next" steps, for a failure with no known cause or an install that is unfinished.

use super::case::Case;
use crate::diagnose::components::BOOTSTRAP;
use crate::diagnose::situation::Ending;
use crate::diagnose::verdict::Conclusion;
use crate::model::Step;
use crate::rules::Adviser;
use crate::rules::format::{Occasion, Phase};

pub fn steps(case: &Case, install: &Adviser) -> Vec<Step> {
    if case.conclusion.names_cause() || case.conclusion.shows_success() {
        return Vec::new();
    }
    let mut adviser = install.clone();
    for (name, value) in [("component", case.root), ("namespace", namespace(case))] {
        adviser
            .values
            .extend(value.map(|own| (name.into(), own.into())));
    }
    let phase = phase(case);
    let mut steps = Vec::new();
    for entry in &case.situation.rules.knowledge.collect {
        let is_of_phase =
            entry.phases.is_empty() || phase.is_some_and(|own| entry.phases.contains(&own));
        let is_too_late = entry.when == Occasion::NothingElse && !steps.is_empty();
        if holds(case, entry.when) && is_of_phase && !is_too_late {
            steps.extend(adviser.steps(&entry.steps));
        }
    }
    steps
}

fn phase(case: &Case) -> Option<Phase> {
    let (installer, cluster) = (&case.situation.installer, &case.situation.cluster);
    if installer.phase().is_some() && installer.ending() != Some(Ending::Complete) {
        installer.phase()
    } else if case.root == Some(BOOTSTRAP) {
        Some(Phase::Bootstrap)
    } else {
        (cluster.is_known() || cluster.is_broken || case.root.is_some()).then_some(Phase::Operators)
    }
}

fn namespace<'a>(case: &Case<'a>) -> Option<&'a str> {
    case.situation.components.namespace(case.root?)
}

fn holds(case: &Case, occasion: Occasion) -> bool {
    let situation = case.situation;
    let ending = situation.installer.ending();
    let has_failed = case.conclusion == Conclusion::Undetermined;
    match occasion {
        Occasion::Always => true,
        Occasion::Failed => has_failed || ending == Some(Ending::Relapsed),
        Occasion::BrokenComponent => namespace(case).is_some(),
        Occasion::FailedCommand => situation.installer.has_failed(),
        Occasion::PhaseDone => !has_failed && ending == Some(Ending::Paused),
        Occasion::Unfinished => {
            !has_failed
                && (ending == Some(Ending::Unfinished)
                    || situation.facts.installing_since.is_some())
        }
        Occasion::NothingElse => has_failed,
    }
}
