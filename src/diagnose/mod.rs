//! Hits in, a report out. It does no I/O.
//!
//! `witnesses` chooses the streams to use, and `clusters` groups them by cluster. For each cluster, `situation` works
//! out what is known before any hit is judged, `judge` makes a candidate of each hit and checks it, `rank` orders what
//! is left, `verdict` concludes, and `present` words the result. Each step uses only those before it.

mod baseline;
mod candidate;
mod clock;
mod clusters;
mod components;
mod descriptions;
mod errors;
mod evidence;
mod judge;
mod overview;
mod present;
mod rank;
mod reading;
mod situation;
mod verdict;
mod witnesses;

pub use baseline::Baseline;

pub use errors::{ErrorFilter, errors};
pub use situation::NoSuchAttempt;

use crate::model::Report;
use crate::scan::{Probes, Scan, Stream};
use clock::Clock;
use clusters::{NoSuchCluster, TooManyClusters};
use descriptions::Descriptions;
use present::Case;
use situation::Situation;

/// What the user asks beyond the diagnosis of the last attempt.
#[derive(Default)]
pub struct Question {
    /// The attempt to diagnose, counted from 1.
    pub attempt: Option<u32>,
    /// The cluster to diagnose, in place of the one that failed last.
    pub cluster: Option<String>,
    pub baseline: Baseline,
    /// The report lists every candidate, with each check's decision.
    pub explain: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum Unanswerable {
    #[error(transparent)]
    Attempt(#[from] NoSuchAttempt),
    #[error(transparent)]
    Cluster(#[from] NoSuchCluster),
    #[error(transparent)]
    Crowded(#[from] TooManyClusters),
}

pub fn diagnose(scan: &Scan, probes: &Probes, question: &Question) -> Result<Report, Unanswerable> {
    let (heard, unheard) = witnesses::hear(&scan.streams, probes);
    let clusters = clusters::partition(&heard, probes)?;
    let descriptions = Descriptions::new(&scan.streams, &heard, probes);
    let of_attempt = |index: usize, attempt, explain| {
        let asked = Asked {
            attempt,
            baseline: &question.baseline,
            explain,
        };
        let cluster = &clusters[index];
        let described = descriptions.of(cluster, probes);
        diagnose_cluster(scan, &cluster.streams, &described, probes, &asked)
    };
    let wanted = match &question.cluster {
        Some(name) => Some(clusters::find(&clusters, name)?),
        None => None,
    };
    // Only the chosen cluster's report is kept whole.
    let mut overviews = Vec::new();
    let mut best: Option<(overview::Claim, usize, Report)> = None;
    for (index, cluster) in clusters.iter().enumerate() {
        let (report, end) = of_attempt(index, None, question.explain)?;
        overviews.push(overview::cluster(cluster, &report));
        let claim = overview::Claim::new(&report, end, wanted == Some(index), question.attempt);
        if best.as_ref().is_none_or(|(best, ..)| claim >= *best) {
            best = Some((claim, index, report));
        }
    }
    let (_, chosen, latest) = best.expect("there is always a cluster");
    let mut attempts = Vec::new();
    for number in overview::attempt_numbers(&latest) {
        attempts.push(if latest.install.attempts == Some(number) {
            overview::attempt(number, &latest)
        } else {
            overview::attempt(number, &of_attempt(chosen, Some(number), false)?.0)
        });
    }
    let mut report = match question.attempt {
        Some(_) => of_attempt(chosen, question.attempt, question.explain)?.0,
        None => latest,
    };
    report.attempts = attempts;
    for (index, cluster) in clusters.iter().enumerate() {
        if index != chosen && cluster.is_named() {
            report.other_clusters.push(cluster.label.clone());
        }
    }
    report.clusters = overview::listed(overviews, &clusters, chosen);
    report.inputs = present::inputs(&heard);
    report.skipped = [scan.skipped.clone(), unheard].concat();
    Ok(report)
}

/// What is asked of one cluster.
struct Asked<'a> {
    attempt: Option<u32>,
    baseline: &'a Baseline,
    explain: bool,
}

/// The report, and the time of the cluster's newest record.
fn diagnose_cluster(
    scan: &Scan,
    streams: &[&Stream],
    descriptions: &[&Stream],
    probes: &Probes,
    question: &Asked,
) -> Result<(Report, Option<i64>), NoSuchAttempt> {
    let clock = Clock::new(streams, probes);
    let evidence = evidence::all(&[streams, descriptions].concat(), probes, &clock);
    let situation = Situation::new(streams, &evidence, probes, &clock, question.attempt)?;
    let candidates = judge::judge(&situation, question.baseline);
    let ranking = rank::rank(&situation, &candidates);
    let conclusion = verdict::conclude(&situation, &ranking, scan);
    let case = Case::new(&situation, &candidates, &ranking, conclusion);
    Ok((
        present::report(&case, scan, question.explain),
        clock.newest(),
    ))
}
