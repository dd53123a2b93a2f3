//! Writes the report's summary, which says in one sentence why it has its verdict.

use super::case::Case;
use crate::diagnose::candidate::Place;
use crate::diagnose::rank::Finding;
use crate::diagnose::situation::{Ending, Situation};
use crate::diagnose::verdict::Conclusion;
use crate::model::{Method, Progress, Stage};
use crate::rules::format::{FactName, Phase};
use crate::scan::{Scan, WRAPPED};

pub fn sentence(
    case: &Case,
    scan: &Scan,
    stage: Option<Stage>,
    progress: Option<&Progress>,
) -> String {
    let situation = case.situation;
    let awaited = progress.map(|progress| &progress.waiting_for);
    let clause = match (case.conclusion, awaited) {
        (Conclusion::Diagnosed, _) => failure(situation, stage),
        (Conclusion::Undetermined, _) => {
            format!("{}, and {}", failure(situation, stage), gap(case))
        }
        (Conclusion::Blocked, Some(awaited)) => {
            format!("The installer is still waiting for {awaited}, and waiting will not help")
        }
        _ if scan.ran_out_of_time => {
            "The time limit passed, and what was read by then shows no failure".into()
        }
        (Conclusion::HealthyAsFarAsRead, _) => {
            "What was read shows success, but part of the input could not be read".into()
        }
        (Conclusion::Healthy, _) => match failed_step(situation) {
            Some(step) => {
                format!("The install completed, and the CI job then failed in its step {step}")
            }
            None => success(situation),
        },
        (_, Some(awaited)) => {
            format!("When its log ends, the installer is still waiting for {awaited}")
        }
        (_, None) => match failed_step(situation) {
            Some(step) => format!(
                "The CI job failed in its step {step}, and nothing shows that the install failed"
            ),
            None => unsettled(situation).into(),
        },
    };
    clause + "."
}

/// The first CI step that failed, since later ones may have failed because of it.
fn failed_step<'a>(situation: &'a Situation) -> Option<&'a str> {
    let steps = situation.facts.all(FactName::CiFailedStep).iter();
    let first = steps.min_by_key(|fact| (&fact.path, fact.line))?;
    Some(&first.value)
}

/// Why there is no cause: the error is there and is not understood, or it is not there.
fn gap(case: &Case) -> &'static str {
    let is_unknown_error = |finding: &&Finding| {
        let evidence = finding.best().evidence;
        match finding.rule() {
            Some((_, rule)) => rule.is_wrapper() && evidence.capture(WRAPPED).is_some(),
            None => evidence.is_error() && matches!(finding.best().place, Place::Command(_)),
        }
    };
    if case.findings.first().is_some_and(is_unknown_error) {
        "no rule knows this error"
    } else {
        "the input does not show why"
    }
}

fn failure(situation: &Situation, stage: Option<Stage>) -> String {
    let facts = &situation.facts;
    let what = match stage {
        _ if facts.method == Some(Method::NodeJoiner) => "Adding a node failed".into(),
        _ if facts.is_installed && !situation.installer.has_failed() => {
            "Part of the installed cluster is failing".into()
        }
        Some(stage) => format!("The install failed {}", stage.activity()),
        None => "The install failed".into(),
    };
    match failed_step(situation) {
        Some(step) if situation.installer.has_failed() => format!("{what}, in the CI step {step}"),
        _ => what,
    }
}

/// The summary of a success. For a gathered cluster, it calls sound only the kinds of object that were read.
fn success(situation: &Situation) -> String {
    if situation.installer.ending() == Some(Ending::Complete) {
        return match situation.facts.method {
            Some(Method::NodeJoiner) => "Each node joined the cluster, and is ready".into(),
            _ => "The install completed".into(),
        };
    }
    let tables = &situation.cluster.tables;
    let kinds = [
        ("operators", tables.operators.len()),
        ("nodes", tables.nodes.len()),
        ("machines", tables.machines.len()),
    ];
    let read: Vec<&str> = kinds
        .iter()
        .filter(|(_, count)| *count > 0)
        .map(|(kind, _)| *kind)
        .collect();
    match read.split_last() {
        None => "The cluster is installed".into(),
        Some((only, [])) => format!("The cluster is installed, and its {only} are sound"),
        Some((last, others)) => {
            format!(
                "The cluster is installed, and its {} and {last} are sound",
                others.join(", ")
            )
        }
    }
}

fn unsettled(situation: &Situation) -> &'static str {
    let installer = &situation.installer;
    if situation.cluster.is_early {
        return "The cluster was gathered while still installing, and nothing had yet failed for long";
    }
    match installer.ending() {
        Some(Ending::Paused) if installer.phase() == Some(Phase::Assets) => {
            "The install's assets were made, and the log ends there"
        }
        Some(Ending::Paused) => "Bootstrap completed, and the log ends there",
        Some(Ending::Relapsed) => "The install completed, but a later command failed",
        Some(Ending::Unfinished) => "The installer was stopped before it showed success or failure",
        _ if installer.primary().is_some() => "The installer's log holds no install attempt",
        _ => "The input shows neither that an install succeeded nor that it failed",
    }
}
