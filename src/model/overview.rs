//! The clusters and attempts of a case, each in brief.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Platform, Report, Stage, Verdict, own_words};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ClusterOverview {
    /// What `--cluster` takes.
    pub name: String,
    pub platform: Option<Platform>,
    pub version: Option<String>,
    pub answer: Answer,
    /// The files, folders and archives that are its.
    pub attachments: Vec<String>,
    /// The rest of the report is about this one.
    pub selected: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct AttemptOverview {
    /// What `--attempt` takes.
    pub attempt: u32,
    /// When it began.
    pub time: Option<String>,
    pub stage: Option<Stage>,
    pub answer: Answer,
}

/// The gist of a report.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Answer {
    pub verdict: Verdict,
    /// The cause's rule.
    #[serde(default, deserialize_with = "own_words")]
    pub rule: Option<String>,
    /// The cause's title, or with no cause the best lead's, or else the summary.
    pub title: String,
}

impl Answer {
    pub fn of(report: &Report) -> Self {
        let title = match report.findings.first() {
            Some(first) if report.has_failed_or_is_blocked() => &first.title,
            _ => &report.summary,
        };
        Self {
            verdict: report.verdict,
            rule: report.cause().and_then(|cause| cause.rule.clone()),
            title: title.clone(),
        }
    }
}
