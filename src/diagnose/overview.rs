//! Chooses the cluster to report on, and summarizes each cluster and each attempt.

use std::ops::Range;

use super::clusters::{Cluster, attachments};
use crate::model::{Answer, AttemptOverview, ClusterOverview, Report, Verdict};

/// Only the latest attempts are listed, since each needs a diagnosis of its own.
const MOST_ATTEMPTS: u32 = 50;

/// Orders clusters, field by field. The report is about the greatest: by default, the one that failed last.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Claim {
    is_wanted: bool,
    has_attempt: bool,
    has_failed: bool,
    is_not_healthy: bool,
    /// The time of its newest record.
    end: Option<i64>,
}

impl Claim {
    /// `is_wanted` and `attempt` are what the user asked for.
    pub fn new(report: &Report, end: Option<i64>, is_wanted: bool, attempt: Option<u32>) -> Self {
        Self {
            is_wanted,
            has_attempt: report.install.attempts >= attempt,
            has_failed: report.verdict.is_failure(),
            is_not_healthy: report.verdict != Verdict::Healthy,
            end,
        }
    }
}

/// One cluster's overview. [`listed`] fills in `attachments` and `selected`, which depend on the other clusters.
pub fn cluster(cluster: &Cluster, report: &Report) -> ClusterOverview {
    ClusterOverview {
        name: cluster.label.clone(),
        platform: report.install.platform,
        version: report.install.version.clone(),
        answer: Answer::of(report),
        attachments: Vec::new(),
        selected: false,
    }
}

/// Completes the overviews. The list is empty if there is only one cluster.
pub fn listed(
    mut overviews: Vec<ClusterOverview>,
    clusters: &[Cluster],
    chosen: usize,
) -> Vec<ClusterOverview> {
    if clusters.len() < 2 {
        return Vec::new();
    }
    for (overview, attachments) in overviews.iter_mut().zip(attachments(clusters)) {
        overview.attachments = attachments;
    }
    overviews[chosen].selected = true;
    overviews
}

/// The attempts to list, which is none if there was only one.
pub fn attempt_numbers(report: &Report) -> Range<u32> {
    match report.install.attempts {
        Some(last @ 2..) => last.saturating_sub(MOST_ATTEMPTS) + 1..last + 1,
        _ => 0..0,
    }
}

/// The overview of attempt `number`, from that attempt's own `report`.
pub fn attempt(number: u32, report: &Report) -> AttemptOverview {
    let first_run = report.runs.iter().find(|run| run.attempt == Some(number));
    AttemptOverview {
        attempt: number,
        time: first_run.and_then(|run| run.time.clone()),
        stage: report.install.stage,
        answer: Answer::of(report),
    }
}
