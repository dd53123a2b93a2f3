//! Builds the report from a concluded diagnosis.

mod adviser;
mod broken;
mod case;
mod chain;
mod collect;
mod explain;
mod finding;
mod history;
mod progress;
mod release;
mod set_aside;
mod stage;
mod summary;

use std::collections::BTreeMap;

pub use case::Case;

use crate::model::{self, InputKind, InputSummary, Install, Report, Role, SCHEMA_VERSION, Step};
use crate::rules::format::FactName;
use crate::scan::{Scan, Stream};

/// The report, without the fields that describe the input as a whole: `inputs`, `skipped`, and the
/// lists of clusters and attempts.
pub fn report(case: &Case, scan: &Scan, explains: bool) -> Report {
    let situation = case.situation;
    let stage = stage::reached(case);
    let adviser = adviser::of_install(situation, scan, stage);
    let progress = progress::of(case);
    let worded = case
        .findings
        .iter()
        .map(|own| finding::new(situation, &adviser, own.role, own));
    let mut findings: Vec<model::Finding> = worded.collect();
    add_clean_up(case, &mut findings);
    let warnings = case
        .warnings
        .iter()
        .map(|own| finding::new(situation, &adviser, Role::Warning, own));

    let log = situation.installer.primary().filter(|log| log.attempts > 0);
    let install = Install {
        version: situation.facts.version().map(String::from),
        platform: situation.facts.platform(),
        stage,
        attempt: log
            .and_then(|log| log.judged.as_ref())
            .map(|attempt| attempt.number),
        attempts: log.map(|log| log.attempts),
        cluster: situation.facts.domain().map(String::from),
        method: situation.facts.method,
        region: situation.facts.text(FactName::Region).map(String::from),
    };
    Report {
        schema_version: SCHEMA_VERSION,
        tool_version: env!("CARGO_PKG_VERSION").into(),
        ruleset: situation.rules.id(),
        verdict: case.conclusion.verdict(),
        summary: summary::sentence(case, scan, stage, progress.as_ref()),
        complete: scan.complete,
        install,
        progress,
        chain: chain::links(case),
        warnings: warnings.collect(),
        set_aside: set_aside::list(case),
        collect_next: collect::steps(case, &adviser),
        runs: history::runs(situation),
        timeline: history::timeline(case, &findings),
        findings,
        cluster: situation.cluster.tables.clone(),
        components: broken::components(case),
        clusters: Vec::new(),
        attempts: Vec::new(),
        other_clusters: Vec::new(),
        inputs: Vec::new(),
        skipped: Vec::new(),
        command_status: None,
        candidates: explains.then(|| explain::candidates(case)),
        ranking: if explains {
            explain::ranking(case)
        } else {
            None
        },
    }
}

/// When a rerun died on what the first failure left, the clean-up is part of that failure's workaround.
fn add_clean_up(case: &Case, findings: &mut [model::Finding]) {
    let mut causes = case.with_role(Role::Cause);
    if let Some(leftover @ 1..) = causes.position(|cause| cause.key.is_leftover) {
        let steps = findings[leftover].workaround.clone();
        let own = &mut findings[0].workaround;
        let is_repeated =
            |step: &Step| step.run.is_some() && steps.iter().any(|other| other.run == step.run);
        // What follows the failure's own clean-up, such as installing again, must follow this one too.
        let at = own.iter().position(is_repeated).unwrap_or(own.len());
        own.retain(|step| !is_repeated(step));
        own.splice(at..at, steps);
    }
}

pub fn inputs(streams: &[&Stream]) -> Vec<InputSummary> {
    let mut kinds: BTreeMap<InputKind, InputSummary> = BTreeMap::new();
    for stream in streams {
        let kind = stream.kind;
        let summary = kinds.entry(kind).or_insert(InputSummary {
            kind,
            files: 0,
            bytes: 0,
        });
        summary.files += 1;
        summary.bytes += stream.bytes;
    }
    kinds.into_values().collect()
}
