//! The key that orders findings. The smallest ranks first, and the first field that differs is the reason.

use std::cmp::Reverse;

use crate::diagnose::evidence::Evidence;
use crate::model::{Confidence, Source};
use crate::scan::template::Substance;

/// A field that does not apply to a finding's role keeps its default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct RankKey {
    pub worth: Worth,
    /// How many other causes lead to this one.
    pub causes_above: usize,
    pub is_leftover: bool,
    pub is_from_earlier_run: bool,
    pub is_prediction: bool,
    /// A rule for any platform matched a log that may be about anything.
    pub may_be_unrelated: bool,
    pub confidence: Reverse<Option<Confidence>>,
    pub is_catch_all: bool,
    pub is_bare: bool,
    pub voice: Voice,
    /// How many components its own depends on. A fault in one that depends on fewer is nearer the root.
    pub height: usize,
    pub substance: Substance,
    pub is_only_degraded: bool,
    /// It is not a Terraform diagnostic or an Ansible task's result. Those rank higher, since each
    /// states exactly one error.
    pub is_unframed: bool,
    pub is_below_error_level: bool,
    pub latest: Reverse<(Option<i64>, u64)>,
    pub is_for_any_platform: bool,
    /// Where the match ends in its record. In a wrapped error, later is nearer the root.
    pub depth: Reverse<usize>,
}

/// What kind of finding it is, from most to least telling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Worth {
    #[default]
    Cause,
    /// A panic in the failing command.
    Crash,
    /// A cause that fell short of being established.
    NearCause,
    KnownLead,
    /// What the failing command itself gave as its error.
    OwnError,
    /// What a failing pod of the broken part says, which the operator's message only sums up.
    FailingPod,
    /// An error that kept coming, in the broken part or below it.
    LastingError,
    Symptom,
    /// A rule's match in a part that is not at the root.
    WeakMatch,
    OtherError,
}

/// Where the evidence was written. What the user saw ranks first, then the cluster's resources,
/// then the logs behind both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Voice {
    #[default]
    Console,
    Resource,
    Log,
    Hypervisor,
}

impl Voice {
    pub fn of(evidence: &Evidence) -> Self {
        match evidence.hit.quotation.source {
            Some(Source::Installer) if evidence.is_debug() => Self::Log,
            Some(Source::Resource) => Self::Resource,
            Some(Source::Controller | Source::Journal) => Self::Log,
            Some(Source::OvirtEngine | Source::Vdsm) => Self::Hypervisor,
            _ => Self::Console,
        }
    }
}

impl Worth {
    fn words(self) -> &'static str {
        match self {
            Self::Cause => "an established cause",
            Self::Crash => "a panic in the failing command",
            Self::NearCause => "a cause that is not established",
            Self::KnownLead => "a known lead",
            Self::OwnError => "the failing command's own error",
            Self::FailingPod => "the error of a failing pod in the broken part",
            Self::LastingError => "an error that lasts, in the broken part or below it",
            Self::Symptom => "a symptom",
            Self::WeakMatch => "a match away from the root",
            Self::OtherError => "an error that nothing singles out",
        }
    }
}

impl RankKey {
    /// The name of the first field in which this key is ahead of `other`, and what that means.
    pub fn advantage(&self, other: &Self) -> (&'static str, String) {
        if self.worth != other.worth {
            let (own, others) = (self.worth.words(), other.worth.words());
            return ("worth", format!("it is {own}, and the other is {others}"));
        }
        macro_rules! first_difference {
            ($($field:ident: $name:literal, $because:literal;)*) => {{
                // This fails to compile if a field is left out.
                let Self { worth: _, $($field),* } = self;
                $(if *$field != other.$field {
                    return ($name, $because.into());
                })*
            }};
        }
        first_difference! {
            causes_above: "root", "the other follows from another cause";
            is_leftover: "leftover", "the other is what an earlier attempt left behind";
            is_from_earlier_run: "run", "it is in the command that settled the attempt";
            is_prediction: "prediction", "the other was logged ahead of the failure";
            may_be_unrelated: "witness", "the other is in a log that may be about anything";
            confidence: "confidence", "its confidence is higher";
            is_catch_all: "catch-all", "the other is a family's catch-all";
            is_bare: "message", "the other is a condition with no message";
            voice: "voice", "it is nearer to what the user saw";
            height: "component", "its part is lower down";
            substance: "substance", "its message names something";
            is_only_degraded: "severity", "its part is down, and the other's only degraded";
            is_unframed: "diagnostic", "it is a diagnostic or a task's result";
            is_below_error_level: "level", "it was logged as an error";
            latest: "time", "it was seen later";
            is_for_any_platform: "platform", "its rule is the platform's own";
            depth: "depth", "it is further inside the same error";
        }
        (
            "order",
            "they are equal, and its rule comes first by id".into(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_field_that_differs_decides_and_explains() {
        type Worsen = fn(&mut RankKey);
        let fields: [(&str, Worsen); 18] = [
            ("worth", |key| key.worth = Worth::Symptom),
            ("root", |key| key.causes_above = 1),
            ("leftover", |key| key.is_leftover = true),
            ("run", |key| key.is_from_earlier_run = true),
            ("prediction", |key| key.is_prediction = true),
            ("witness", |key| key.may_be_unrelated = true),
            ("confidence", |key| {
                key.confidence = Reverse(Some(Confidence::Medium))
            }),
            ("catch-all", |key| key.is_catch_all = true),
            ("message", |key| key.is_bare = true),
            ("voice", |key| key.voice = Voice::Log),
            ("component", |key| key.height = 3),
            ("substance", |key| key.substance = Substance::Vague),
            ("severity", |key| key.is_only_degraded = true),
            ("diagnostic", |key| key.is_unframed = true),
            ("level", |key| key.is_below_error_level = true),
            ("time", |key| key.latest = Reverse((Some(1), 0))),
            ("platform", |key| key.is_for_any_platform = true),
            ("depth", |key| key.depth = Reverse(1)),
        ];
        let best = RankKey {
            confidence: Reverse(Some(Confidence::High)),
            latest: Reverse((Some(2), 0)),
            depth: Reverse(2),
            ..RankKey::default()
        };
        for (index, (name, worsen)) in fields.iter().enumerate() {
            let (mut winner, mut loser) = (best, best);
            worsen(&mut loser);
            // Being worse in every later field does not make up for it.
            for (_, later) in &fields[index + 1..] {
                later(&mut winner);
            }
            assert!(winner < loser, "{name}");
            assert_eq!(winner.advantage(&loser).0, *name);
        }
    }
}
