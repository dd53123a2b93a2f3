//! Checks of what a rule itself asks for.

use super::Trial;
use crate::diagnose::candidate::{Candidate, Reason, Ruling, pass, set_aside};
use crate::model::Stage;
use crate::rules::RuleRole;

pub fn platform(trial: &Trial, candidate: &Candidate) -> Ruling {
    let platforms = &candidate.rule()?.platforms;
    if platforms.is_empty() {
        return None;
    }
    let Some(known) = &trial.situation.facts.platform else {
        return pass("the install's platform is unknown");
    };
    let because = format!(
        "the install is on {}, by {}:{}",
        known.value, known.path, known.line
    );
    if platforms.contains(&known.value) {
        pass(because)
    } else if known.is_configured && !candidate.evidence.is_circumstantial() {
        // Settings alone rule nothing out: with platform `none` the machines still run on some platform, and the file
        // may be another install's.
        pass("only the install's settings name another platform")
    } else {
        set_aside(Reason::OtherPlatform, because)
    }
}

pub fn conditions(_: &Trial, candidate: &Candidate) -> Ruling {
    let rule = candidate.rule()?;
    if candidate.joined.lacks_required {
        return set_aside(
            Reason::Unmet,
            "something that the rule requires is not there",
        );
    }
    if candidate.joined.has_forbidden {
        return set_aside(Reason::Unmet, "something that must be absent is there");
    }
    if rule.requires.is_empty() && rule.absent.is_empty() {
        return None;
    }
    pass("the rule's `requires` and `absent` hold")
}

pub fn noise(_: &Trial, candidate: &Candidate) -> Ruling {
    if candidate.role()? != RuleRole::Noise {
        return None;
    }
    set_aside(Reason::Harmless, "good installs log this too")
}

pub fn recovery(_: &Trial, candidate: &Candidate) -> Ruling {
    if candidate.rule()?.cleared_by.is_empty() {
        return None;
    }
    if candidate.joined.is_cleared {
        return set_aside(Reason::Cleared, "a later record shows recovery");
    }
    pass("no later record shows recovery")
}

pub fn baseline(trial: &Trial, candidate: &Candidate) -> Ruling {
    // A cross-check matches in a good run too, only with other values, so the baseline says nothing about it.
    if trial.baseline.is_empty()
        || candidate.role() == Some(RuleRole::Symptom)
        || candidate.evidence.is_circumstantial()
    {
        return None;
    }
    if trial.baseline.has(candidate.evidence) {
        return set_aside(Reason::Baseline, "the good run logged it too");
    }
    pass("the good run did not log it")
}

pub fn stage(trial: &Trial, candidate: &Candidate) -> Ruling {
    let (rule, installer) = (candidate.rule()?, &trial.situation.installer);
    if rule.stages.is_empty() || rule.role == RuleRole::Symptom {
        return None;
    }
    // Skip a rerun that failed on an earlier attempt's leftovers, since it fails at another stage
    // than that attempt did.
    if !installer.has_failed() || installer.primary()?.behind.is_some() {
        return None;
    }
    let stage = installer.phase()?.stage();
    let because = format!("the install failed {}", stage.activity());
    // The installer waits for workers by waiting for operators.
    let waits_for_nodes = stage == Stage::Operators && rule.stages.contains(&Stage::Nodes);
    if rule.stages.contains(&stage) || waits_for_nodes {
        pass(because)
    } else {
        set_aside(Reason::OtherStage, because)
    }
}
