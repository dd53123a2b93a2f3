//! A rule file. These types are a stored format: keys may be added, never changed or removed.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Advice, Compare, Matcher, Note};
use crate::model::{Category, Confidence, Platform, Retry, Stage};

/// A triage rule. Its id is its path below the rules folder, without `.yaml`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    #[schemars(range(min = 1, max = 1))]
    pub format: u32,
    /// The cause, as one statement.
    pub title: String,
    pub role: RuleRole,
    #[serde(default)]
    pub category: Option<Category>,
    /// How sure the cause is, given a match.
    #[serde(default = "high")]
    pub confidence: Confidence,
    #[serde(default = "unknown")]
    pub retry: Retry,
    /// The modes of error that it is about. They give its category and retry, and the most that its confidence can be.
    #[serde(default)]
    pub modes: Vec<String>,
    /// In place of `match` and `modes`: it is the reading of these modes, for any actor and target.
    #[serde(default)]
    pub reads: Vec<String>,
    /// Another detected platform rules the rule out.
    #[serde(default)]
    pub platforms: Vec<Platform>,
    /// The stages that this can make fail.
    #[serde(default)]
    pub stages: Vec<Stage>,
    /// What it breaks: a cluster operator's name, `workers`, `nodes` or `bootstrap`.
    #[serde(default)]
    pub component: Option<String>,
    /// Any one is enough.
    #[serde(default, rename = "match")]
    pub matchers: Vec<Matcher>,
    /// Makes it a cross-check: a match counts only if these hold, and the install failed in a way that it explains.
    #[serde(default)]
    pub compare: Option<Compare>,
    /// Each must be found as well.
    #[serde(default)]
    pub requires: Vec<Matcher>,
    /// None may be found.
    #[serde(default)]
    pub absent: Vec<Matcher>,
    /// Each adds evidence and captures, and any raises confidence.
    #[serde(default)]
    pub confirmed_by: Vec<Matcher>,
    /// Any shows recovery when it comes later.
    #[serde(default)]
    pub cleared_by: Vec<Matcher>,
    /// Captures that are an identity, on which joined records must agree.
    #[serde(default)]
    pub subject: Vec<String>,
    /// Captures whose every value is a finding of its own.
    #[serde(default)]
    pub distinct: Vec<String>,
    /// Healthy installs log this for a while, so it counts only if it lasts.
    #[serde(default)]
    pub transient: bool,
    /// A family's catch-all, which yields to any other cause in the same record.
    #[serde(default)]
    pub general: bool,
    /// Rules that this one outranks in the same record.
    #[serde(default)]
    pub refines: Vec<String>,
    /// Rules whose findings follow from this one.
    #[serde(default)]
    pub explains: Vec<String>,
    /// It is logged ahead of the failure.
    #[serde(default)]
    pub predicts: bool,
    /// An earlier failed attempt leaves this behind.
    #[serde(default)]
    pub leftover: bool,
    /// Releases with the fix, one for each minor stream.
    #[serde(default)]
    pub fixed_in: Vec<String>,
    #[serde(default)]
    pub explanation: String,
    /// Sentences that follow the explanation where they apply.
    #[serde(default)]
    pub notes: Vec<Note>,
    #[serde(default)]
    pub workaround: Vec<Advice>,
    /// One step that confirms the fix.
    #[serde(default)]
    pub verify: Option<Advice>,
    #[serde(default)]
    pub references: Vec<String>,
    #[serde(default)]
    pub examples: Examples,
    /// Retired ids that still resolve to this rule.
    #[serde(default)]
    pub former_ids: Vec<String>,
}

fn high() -> Confidence {
    Confidence::High
}

fn unknown() -> Retry {
    Retry::Unknown
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum RuleRole {
    Cause,
    /// Shows failure, not why.
    Symptom,
    /// Worth reading once something has failed.
    Lead,
    /// Predicts trouble.
    Warning,
    /// Harmless, and never a lead.
    Noise,
}

impl RuleRole {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Cause => "cause",
            Self::Symptom => "symptom",
            Self::Lead => "lead",
            Self::Warning => "warning",
            Self::Noise => "noise",
        }
    }
}

/// Small inputs, as they would stand in a file.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Examples {
    #[serde(rename = "match")]
    pub matching: Vec<String>,
    pub no_match: Vec<String>,
}

/// Which of a rule's lists a matcher is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum List {
    Match,
    Requires,
    Absent,
    ConfirmedBy,
    ClearedBy,
}

impl Rule {
    pub fn is_reading(&self) -> bool {
        !self.reads.is_empty()
    }

    pub fn mode_names(&self) -> &[String] {
        if self.is_reading() {
            &self.reads
        } else {
            &self.modes
        }
    }

    /// Whether it matches only the wrapper of an error, so that the error inside tells its findings apart.
    pub fn is_wrapper(&self) -> bool {
        self.role == RuleRole::Lead && self.general
    }

    /// Every matcher, with its list and its place there.
    pub fn all_matchers(&self) -> impl Iterator<Item = (List, usize, &Matcher)> {
        [
            (List::Match, &self.matchers),
            (List::Requires, &self.requires),
            (List::Absent, &self.absent),
            (List::ConfirmedBy, &self.confirmed_by),
            (List::ClearedBy, &self.cleared_by),
        ]
        .into_iter()
        .flat_map(|(list, matchers)| {
            matchers
                .iter()
                .enumerate()
                .map(move |(place, matcher)| (list, place, matcher))
        })
    }
}
