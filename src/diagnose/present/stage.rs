//! The stage that the install reached.

use super::case::Case;
use crate::diagnose::components::{BOOTSTRAP, NODES, WORKERS};
use crate::model::{Role, Source, Stage};

pub fn reached(case: &Case) -> Option<Stage> {
    if case.conclusion.shows_success() {
        return Some(Stage::Complete);
    }
    let situation = case.situation;
    let attempt = situation
        .installer
        .primary()
        .and_then(|log| log.behind.as_ref().or(log.judged.as_ref()));
    let of_installer = attempt
        .and_then(|attempt| attempt.phase)
        .map(|phase| phase.stage());
    let of_installer = of_installer.or(of_terraform(case));
    let shown = if situation.installer.has_failed() {
        of_installer.or(of_cluster(case))
    } else {
        of_cluster(case).or(of_installer)
    };
    shown
        .or(of_cause(case))
        .or(situation.facts.is_installed.then_some(Stage::Complete))
}

fn of_cluster(case: &Case) -> Option<Stage> {
    let (facts, cluster) = (&case.situation.facts, &case.situation.cluster);
    let root = case.root.or_else(|| {
        case.with_role(Role::Cause)
            .find_map(|cause| cause.component())
    });
    match root {
        Some(BOOTSTRAP) => Some(Stage::Bootstrap),
        _ if facts.installing_since.is_some() => Some(Stage::Operators),
        Some(WORKERS) => Some(Stage::Nodes),
        Some(NODES) => cluster.is_broken.then_some(Stage::Nodes),
        Some(_) if !facts.is_installed => Some(Stage::Operators),
        _ => None,
    }
}

/// The stage of a cause that can fail only one.
fn of_cause(case: &Case) -> Option<Stage> {
    let cause = case.with_role(Role::Cause).next()?;
    match cause.rule()?.1.stages[..] {
        [stage] => Some(stage),
        _ => None,
    }
}

/// A Terraform error shows the stage, since only provisioning runs Terraform.
fn of_terraform(case: &Case) -> Option<Stage> {
    let quotation = &case.findings.first()?.best().evidence.hit.quotation;
    let is_terraform = quotation.is_diagnostic && quotation.source == Some(Source::Installer);
    is_terraform.then_some(Stage::Infrastructure)
}
