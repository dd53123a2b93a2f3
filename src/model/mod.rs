//! The report's types. Every output format is rendered from a [`Report`] alone.
//!
//! These types are the saved JSON format: fields may be added (with a default), never changed or removed.

mod components;
mod errors;
mod explanation;
mod finding;
mod install;
mod overview;
mod progress;
mod texts;
mod vocabulary;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use components::{BrokenComponent, UnreadyPod, WarningEvent};
pub use errors::{DistinctError, ErrorList};
pub use explanation::{Candidate, Decision, Ranking};
pub use finding::{ContextLine, Evidence, Finding, ReleaseStatus, Step};
pub use install::{
    ClusterState, Command, Install, MachineRow, NodeRow, OperatorRow, Run, RunOutcome,
};
pub use overview::{Answer, AttemptOverview, ClusterOverview};
pub use progress::{HostProgress, Progress};
pub use texts::{own_words, rewrite_texts};
pub use vocabulary::{
    Category, Check, CheckResult, Confidence, Level, Method, Platform, Retry, Source, Stage,
};

pub const SCHEMA_VERSION: u32 = 1;

/// The diagnosis of one install.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Report {
    pub schema_version: u32,
    #[serde(deserialize_with = "own_words")]
    pub tool_version: String,
    #[serde(deserialize_with = "own_words")]
    pub ruleset: RulesetId,
    pub verdict: Verdict,
    /// Why this verdict, in one sentence.
    pub summary: String,
    /// False when a limit or damage cut the reading short.
    pub complete: bool,
    pub install: Install,
    /// Null unless the judged run is still waiting.
    #[serde(default)]
    pub progress: Option<Progress>,
    /// Ranked. With the verdict `diagnosed`, the first is the cause.
    pub findings: Vec<Finding>,
    /// From the root to what the user saw.
    pub chain: Vec<ChainLink>,
    /// What predicts trouble, whether or not anything has failed yet.
    pub warnings: Vec<Finding>,
    pub set_aside: Vec<SetAside>,
    pub collect_next: Vec<Step>,
    /// The installer's runs, oldest first.
    pub runs: Vec<Run>,
    pub timeline: Vec<TimelineEvent>,
    pub cluster: ClusterState,
    /// The failing parts of the cluster, that of the first finding first.
    #[serde(default)]
    pub components: Vec<BrokenComponent>,
    /// The names of the input's other clusters.
    pub other_clusters: Vec<String>,
    /// Every cluster in the input, if there are several.
    #[serde(default)]
    pub clusters: Vec<ClusterOverview>,
    /// The last 50 attempts to install this cluster, if there are several.
    #[serde(default)]
    pub attempts: Vec<AttemptOverview>,
    pub inputs: Vec<InputSummary>,
    pub skipped: Vec<Skipped>,
    /// With `triage ci -- COMMAND`: the command's exit status, as a shell reports it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub command_status: Option<u8>,
    /// With `--explain`: all that matched, with each check's decision.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub candidates: Option<Vec<Candidate>>,
    /// With `--explain`, and two findings or more.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ranking: Option<Ranking>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct RulesetId {
    pub version: String,
    pub digest: String,
}

impl RulesetId {
    /// Enough of the digest for a person to tell two rule sets apart.
    pub fn short_digest(&self) -> String {
        self.digest.chars().take("sha256:".len() + 12).collect()
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// It failed, and the first finding is the cause.
    Diagnosed,
    /// It failed, and no cause is established.
    Undetermined,
    /// The input shows success.
    Healthy,
    /// The input shows neither success nor failure.
    Inconclusive,
}

impl Report {
    /// A report for when there was nothing to judge, and `summary` says why.
    pub fn empty(ruleset: RulesetId, summary: String) -> Self {
        Self {
            schema_version: SCHEMA_VERSION,
            tool_version: env!("CARGO_PKG_VERSION").into(),
            ruleset,
            verdict: Verdict::Inconclusive,
            summary,
            complete: false,
            install: Install::default(),
            progress: None,
            findings: Vec::new(),
            chain: Vec::new(),
            warnings: Vec::new(),
            set_aside: Vec::new(),
            collect_next: Vec::new(),
            runs: Vec::new(),
            timeline: Vec::new(),
            cluster: ClusterState::default(),
            components: Vec::new(),
            clusters: Vec::new(),
            attempts: Vec::new(),
            other_clusters: Vec::new(),
            inputs: Vec::new(),
            skipped: Vec::new(),
            command_status: None,
            candidates: None,
            ranking: None,
        }
    }

    pub fn causes(&self) -> impl Iterator<Item = &Finding> {
        self.findings
            .iter()
            .filter(|finding| finding.role == Role::Cause)
    }

    /// What failed the install, or blocks one that is still waiting.
    pub fn cause(&self) -> Option<&Finding> {
        if self.verdict == Verdict::Diagnosed || self.is_blocked() {
            self.findings.first()
        } else {
            None
        }
    }

    pub fn is_blocked(&self) -> bool {
        self.progress
            .as_ref()
            .is_some_and(|progress| progress.blocked)
    }

    pub fn has_failed_or_is_blocked(&self) -> bool {
        self.verdict.is_failure() || self.is_blocked()
    }
}

impl Verdict {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Diagnosed => "diagnosed",
            Self::Undetermined => "undetermined",
            Self::Healthy => "healthy",
            Self::Inconclusive => "inconclusive",
        }
    }

    pub fn is_failure(self) -> bool {
        matches!(self, Self::Diagnosed | Self::Undetermined)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Cause,
    Symptom,
    Lead,
    /// Only in `warnings`.
    Warning,
}

/// One step of the causal chain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ChainLink {
    /// Short labels of what happened side by side, such as two operators that both need ingress.
    pub labels: Vec<String>,
}

/// Something that matched and does not bear on the verdict.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct SetAside {
    #[serde(default, deserialize_with = "own_words")]
    pub rule: Option<String>,
    pub title: String,
    /// A few words, such as "harmless" or "cleared before the end".
    pub reason: String,
    pub count: u64,
    /// Where it was last seen.
    #[serde(default)]
    pub evidence: Vec<Evidence>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct TimelineEvent {
    /// RFC 3339, in UTC.
    pub time: String,
    pub kind: TimelineKind,
    pub label: String,
    pub path: String,
    pub line: u64,
    /// The index in `findings`, for an event that is one of them.
    pub finding: Option<usize>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum TimelineKind {
    Stage,
    FirstSeen,
    LastSeen,
    /// The attempt's end, good or bad.
    End,
}

/// How much of one kind of input was read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct InputSummary {
    pub kind: InputKind,
    pub files: u64,
    pub bytes: u64,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum InputKind {
    InstallerLog,
    ContainerLog,
    Journal,
    OvirtLog,
    Resources,
    Text,
}

/// A file, or the rest of one, that was not read.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Skipped {
    pub path: String,
    pub reason: String,
}
