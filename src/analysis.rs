//! The way from paths to a report: read, scan, diagnose.

use std::path::PathBuf;

use crate::diagnose::{self, Baseline, ErrorFilter, Question, Unanswerable, diagnose};
use crate::input::{Input, InputError};
use crate::model::{ErrorList, Report, Skipped};
use crate::privacy;
use crate::scan::{Probes, Progress, Scan, ScanOptions, Stream, scan_bytes, scan_input};

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The attempt to judge, from 1, in place of the last.
    pub attempt: Option<u32>,
    /// The cluster to judge, in place of the one that failed last.
    pub cluster: Option<String>,
    /// Logs of a good run, whose errors are set aside.
    pub baseline: Option<PathBuf>,
    /// The report lists every candidate, with each check's decision.
    pub explain: bool,
    pub scan: ScanOptions,
}

#[derive(Debug, thiserror::Error)]
pub enum AnalysisError {
    #[error(transparent)]
    Input(#[from] InputError),
    #[error("{paths}: nothing there is readable as text{}", first_reason(skipped))]
    NothingReadable {
        paths: String,
        skipped: Vec<Skipped>,
    },
    #[error(transparent)]
    Unanswerable(#[from] Unanswerable),
}

fn first_reason(skipped: &[Skipped]) -> String {
    skipped
        .first()
        .map(|first| format!(" ({}: {})", first.path, first.reason))
        .unwrap_or_default()
}

/// Diagnoses one install, on the current rayon pool.
pub fn analyze(
    paths: &[PathBuf],
    probes: &Probes,
    options: &Options,
    progress: &Progress,
) -> Result<Report, AnalysisError> {
    analyze_input(Input::all_of(paths), probes, options, progress)
}

pub fn analyze_input(
    input: Input,
    probes: &Probes,
    options: &Options,
    progress: &Progress,
) -> Result<Report, AnalysisError> {
    let question = Question {
        attempt: options.attempt,
        cluster: options.cluster.clone(),
        baseline: baseline(probes, options, progress)?,
        explain: options.explain,
    };
    let scan = read(input, probes, options, progress)?;
    Ok(scan.secrets().sweep(diagnose(&scan, probes, &question)?))
}

/// Diagnoses `bytes` as if they were one file called `name`.
pub fn analyze_bytes(name: &str, bytes: &[u8], probes: &Probes) -> Result<Report, Unanswerable> {
    let scan = scan_bytes(name, bytes, probes, &ScanOptions::default());
    let report = diagnose(&scan, probes, &Question::default())?;
    Ok(scan.secrets().sweep(report))
}

/// Lists the distinct errors that pass `filter`, whose baseline is read here.
pub fn errors(
    paths: &[PathBuf],
    probes: &Probes,
    mut options: Options,
    mut filter: ErrorFilter,
    anonymize: bool,
    progress: &Progress,
) -> Result<ErrorList, AnalysisError> {
    options.scan.every_error = true;
    filter.baseline = baseline(probes, &options, progress)?;
    let scan = read(Input::all_of(paths), probes, &options, progress)?;
    let list = diagnose::errors(&scan, probes, &filter)?;
    Ok(privacy::protect(list, &scan, probes, anonymize))
}

fn baseline(
    probes: &Probes,
    options: &Options,
    progress: &Progress,
) -> Result<Baseline, AnalysisError> {
    let Some(path) = &options.baseline else {
        return Ok(Baseline::default());
    };
    let good = read(
        Input::all_of(std::slice::from_ref(path)),
        probes,
        options,
        progress,
    )?;
    Ok(Baseline::new(&good))
}

fn read(
    input: Input,
    probes: &Probes,
    options: &Options,
    progress: &Progress,
) -> Result<Scan, AnalysisError> {
    let scan = scan_input(input, probes, &options.scan, progress)?;
    if scan.streams.iter().all(Stream::is_configuration) && !scan.ran_out_of_time {
        let paths: Vec<String> = input
            .paths
            .iter()
            .map(|path| path.display().to_string())
            .collect();
        return Err(AnalysisError::NothingReadable {
            paths: paths.join(", "),
            skipped: scan.skipped,
        });
    }
    Ok(scan)
}
