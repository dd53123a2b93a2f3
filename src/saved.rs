//! Gets one run's report: by analyzing its logs or, if only a saved report was kept, by reading that back.

use std::borrow::Cow;
use std::io::Read;
use std::path::Path;
use std::sync::Mutex;

use serde_json::Value;

use crate::analysis::{AnalysisError, Options, analyze};
use crate::input::{self, Loss, Origin, Visitor};
use crate::model::{Report, Skipped, Verdict, rewrite_texts};
use crate::redact::{Redaction, Secrets, display};
use crate::report::json;
use crate::scan::{Probes, Progress};

const LARGEST_REPORT: u64 = 64 << 20;
/// A report says what it is within this many bytes.
const HEAD_BYTES: usize = 4096;

pub struct Found {
    pub report: Report,
    /// Where in the run the report was saved, as evidence names a file. None if it was made now.
    pub saved_at: Option<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum RunError {
    #[error(transparent)]
    Analysis(#[from] AnalysisError),
    #[error("{path}: {cause}")]
    Saved { path: String, cause: String },
}

/// Prefers logs to a saved report, since the current rules may know more than those that made it.
pub fn analyze_or_load(
    path: &Path,
    probes: &Probes,
    options: &Options,
    progress: &Progress,
) -> Result<Found, RunError> {
    // Opening a FIFO would wait for ever.
    if path.exists() && !path.is_dir() && !path.is_file() {
        return Err(failed(path, "a FIFO, socket or device".into()));
    }
    let analyzed = analyze(&[path.into()], probes, options, progress);
    let skipped: &[Skipped] = match &analyzed {
        Ok(report) if shows_nothing(report) => &report.skipped,
        Err(AnalysisError::NothingReadable { skipped, .. }) => skipped,
        _ => &[],
    };
    if skipped.iter().any(|file| file.reason == input::A_REPORT)
        && let Some(found) = load(path, options)?
    {
        return Ok(found);
    }
    Ok(Found {
        report: analyzed?,
        saved_at: None,
    })
}

/// Whether the analysis found no sign of an install. The files beside a saved report are often only
/// a job's metadata or a script's output.
fn shows_nothing(report: &Report) -> bool {
    report.verdict == Verdict::Inconclusive
        && report.runs.is_empty()
        && report.progress.is_none()
        && report.cluster.operators.is_empty()
        && report.findings.iter().all(|lead| lead.rule.is_none())
}

fn failed(path: &Path, cause: String) -> RunError {
    RunError::Saved {
        path: path.display().to_string(),
        cause,
    }
}

fn load(path: &Path, options: &Options) -> Result<Option<Found>, RunError> {
    let finder = Finder::default();
    input::read(&[path.into()], &options.scan.limits, &finder).map_err(AnalysisError::from)?;
    let mut reports = finder.0.into_inner().unwrap_or_default();
    reports.sort_by(|a, b| a.0.cmp(&b.0));
    reports.dedup_by(|a, b| a.1 == b.1);
    if let [(first, _), (second, _), ..] = &reports[..] {
        let cause = format!(
            "it holds different saved reports, such as {first} and {second}: make each an entry of its own"
        );
        return Err(failed(path, cause));
    }
    let Some((place, report)) = reports.pop() else {
        return Ok(None);
    };
    let report = report.map_err(|cause| failed(path, format!("{place}: {cause}")))?;
    Ok(Some(Found {
        report: redacted(&report, options.scan.redaction),
        saved_at: Some(place),
    }))
}

/// The report may have been saved with `--no-redact`.
fn redacted(report: &Report, redaction: Redaction) -> Report {
    let mut secrets = Secrets::default();
    let masked = rewrite_texts(report, |text| {
        if let Cow::Owned(masked) = secrets.mask(text, redaction) {
            *text = Vec::from_iter(masked.split('\n').map(display)).join("\n");
        }
    });
    secrets.sweep(masked)
}

/// Gathers each JSON report by its path, or why it cannot be read.
#[derive(Default)]
struct Finder(Mutex<Vec<(String, Result<Report, String>)>>);

impl Visitor for Finder {
    fn stream(&self, origin: Origin, text: &mut dyn Read) {
        let text = input::peek(text, HEAD_BYTES);
        if !is_json_report(text.head()) {
            return;
        }
        let report = parse(text);
        if let Ok(mut reports) = self.0.lock() {
            reports.push((origin.path, report));
        }
    }

    fn skipped(&self, _: String, _: String, _: Loss) {}

    fn should_stop(&self) -> bool {
        false
    }

    fn reads_documents(&self) -> bool {
        true
    }
}

fn parse(text: impl Read) -> Result<Report, String> {
    let mut bytes = Vec::new();
    text.take(LARGEST_REPORT)
        .read_to_end(&mut bytes)
        .map_err(|error| error.to_string())?;
    if bytes.len() as u64 == LARGEST_REPORT {
        return Err("a saved report must be smaller than 64 MiB".into());
    }
    let saved: Value = serde_json::from_slice(&bytes)
        .map_err(|error| format!("a saved report that is cut short or damaged: {error}"))?;
    json::load(saved).map_err(|error| error.to_string())
}

/// Whether the file that starts with `head` is one install's report as JSON.
pub fn is_json_report(head: &[u8]) -> bool {
    head.trim_ascii_start().starts_with(b"{") && input::is_report(head) && !is_fleet_json(head)
}

/// Whether it is a fleet's summary as JSON, or its JSONL.
pub fn is_fleet_json(head: &[u8]) -> bool {
    let packed: String = String::from_utf8_lossy(head).split_whitespace().collect();
    let is_summary =
        packed.starts_with("{\"schema_version\":") && packed.contains(",\"verdicts\":{");
    let is_line = packed.starts_with("{\"run\":\"")
        && (packed.contains(",\"report\":{") || packed.contains(",\"error\":\""));
    is_summary || is_line
}
