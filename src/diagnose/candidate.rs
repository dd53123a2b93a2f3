//! One claim with its evidence, and what each check decided about it.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::evidence::Evidence;
use super::reading::ErrorReading;
use super::situation::InstallerLog;
use crate::model::{Category, Check, Confidence};
use crate::rules::format::Frequency;
use crate::rules::{Rule, RuleIndex, RuleRole};
use crate::scan::ObjectRef;

pub struct Candidate<'a> {
    /// The evidence's `rule` makes the claim. With no rule, the claim is only that the record is an error.
    pub evidence: &'a Evidence<'a>,
    pub place: Place<'a>,
    /// The part of the cluster that the claim is about.
    pub component: Option<String>,
    pub joined: Joined<'a>,
    /// What the tables in `rules/_model` say of the record's innermost error, if the rule covers that kind of error.
    pub reading: Option<Box<ErrorReading<'a>>>,
    /// Each check's decision, in the order made. None is ever removed.
    pub decisions: Vec<(Check, Decision)>,
}

/// The kind of place that a record comes from, which decides the checks that apply to it.
#[derive(Clone, Copy)]
pub enum Place<'a> {
    Resource(&'a ObjectRef),
    /// The output of a command, which is split into runs.
    Command(&'a InstallerLog<'a>),
    /// The log of a long-running service, which is not split into runs.
    Service,
}

/// What was found by a rule's matchers other than `match`, such as `requires` and `absent`.
#[derive(Default)]
pub struct Joined<'a> {
    /// The captures of the match, and those of the records joined to it.
    pub captures: BTreeMap<String, String>,
    pub support: Vec<&'a Evidence<'a>>,
    pub lacks_required: bool,
    pub has_forbidden: bool,
    /// Why a cross-check's comparisons do not hold.
    pub failed_comparison: Option<String>,
    pub is_confirmed: bool,
    pub is_cleared: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decision {
    pub standing: Standing,
    pub because: Cow<'static, str>,
}

/// From best to worst. A candidate has the worst that any check gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Counts,
    /// It counts, with one step less of confidence.
    Weakened,
    LeadOnly,
    SetAside(Reason),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    Harmless,
    OtherPlatform,
    /// The rule's `requires` or `absent` does not hold.
    Unmet,
    OtherAttempt,
    Baseline,
    Cleared,
    OtherStage,
    /// A cross-check holds, and the install did not fail in a way that it explains.
    Unexplained,
    NotOutput,
    Untied,
    OtherSubject,
    NotBroken,
    TooRecent,
    Aftermath,
    /// The tables say that this kind of error, against this target, only follows from another fault.
    Expected,
    /// The rule matched only the outer message of a wrapped error, and the tables know the error inside.
    Wrapper,
    /// Another rule says more of the same record.
    Outranked,
}

impl Reason {
    pub fn words(self) -> &'static str {
        match self {
            Self::Harmless => "harmless",
            Self::OtherPlatform => "for another platform",
            Self::Unmet => "its rule's conditions do not hold",
            Self::OtherAttempt => "from another attempt",
            Self::Baseline => "the baseline has it too",
            Self::Cleared => "cleared before the end",
            Self::OtherStage => "cannot fail this stage",
            Self::Unexplained => "explains no failure here",
            Self::NotOutput => "not a program's message",
            Self::Untied => "nothing ties it to this install",
            Self::OtherSubject => "about something that is not failing",
            Self::NotBroken => "from a part that is not failing",
            Self::TooRecent => "too recent to be a failure",
            Self::Aftermath => "came after the failure",
            Self::Expected => "follows from other faults",
            Self::Wrapper => "the error inside it says more",
            Self::Outranked => "another rule says more of it",
        }
    }
}

/// What a check returns. None means that it does not apply to the candidate.
pub type Ruling = Option<Decision>;

fn ruling(standing: Standing, because: impl Into<Cow<'static, str>>) -> Ruling {
    Some(Decision {
        standing,
        because: because.into(),
    })
}

pub fn pass(because: impl Into<Cow<'static, str>>) -> Ruling {
    ruling(Standing::Counts, because)
}

pub fn weaken(because: impl Into<Cow<'static, str>>) -> Ruling {
    ruling(Standing::Weakened, because)
}

pub fn lead_only(because: impl Into<Cow<'static, str>>) -> Ruling {
    ruling(Standing::LeadOnly, because)
}

pub fn set_aside(reason: Reason, because: impl Into<Cow<'static, str>>) -> Ruling {
    ruling(Standing::SetAside(reason), because)
}

impl<'a> Candidate<'a> {
    pub fn rule(&self) -> Option<&'a Rule> {
        self.evidence.rule.map(|(_, rule)| rule)
    }

    pub fn rule_index(&self) -> Option<RuleIndex> {
        self.evidence.rule.map(|(index, _)| index)
    }

    pub fn role(&self) -> Option<RuleRole> {
        self.rule().map(|rule| rule.role)
    }

    /// The reading, if the rule is a general one that only reads errors. None for a rule about a specific fault.
    pub fn own_reading(&self) -> Option<&ErrorReading<'a>> {
        if !self.evidence.is_reading() {
            return None;
        }
        self.reading.as_deref()
    }

    /// Whether a rule knows this as a fault. A general reading counts only if its kind of error is
    /// rare in healthy logs.
    pub fn is_known(&self) -> bool {
        match self.own_reading() {
            Some(reading) => reading.mode.in_healthy_logs == Frequency::Rare,
            None => self.rule().is_some(),
        }
    }

    pub fn category(&self) -> Option<Category> {
        match &self.reading {
            Some(reading) => Some(reading.category()),
            None => self.rule()?.category,
        }
    }

    pub fn is_transient(&self) -> bool {
        self.rule().is_some_and(|rule| rule.transient)
    }

    /// Whether the rule's message is logged ahead of a failure, and so does not show that one has happened.
    pub fn predicts(&self) -> bool {
        self.rule()
            .is_some_and(|rule| rule.predicts || rule.role == RuleRole::Warning)
    }

    /// Whether this stood in the way of a command that had not yet failed.
    pub fn blocks(&self) -> bool {
        self.standing_by(Check::Waiting) == Some(Standing::Counts)
    }

    pub fn record(&mut self, check: Check, ruling: Ruling) {
        self.decisions
            .extend(ruling.map(|decision| (check, decision)));
    }

    /// The worst standing that any check gave. Of several reasons to set the candidate aside, the first is returned.
    pub fn standing(&self) -> Standing {
        let mut worst = Standing::Counts;
        for (_, decision) in &self.decisions {
            if let Standing::SetAside(_) = decision.standing {
                return decision.standing;
            }
            worst = worst.max(decision.standing);
        }
        worst
    }

    pub fn standing_by(&self, check: Check) -> Option<Standing> {
        let made = self.decisions.iter().find(|(own, _)| *own == check);
        made.map(|(_, decision)| decision.standing)
    }

    pub fn counts(&self) -> bool {
        self.standing() <= Standing::Weakened
    }

    pub fn is_set_aside(&self) -> bool {
        self.standing() > Standing::LeadOnly
    }

    /// The rule's confidence, a step higher when confirmed and a step lower when weakened.
    pub fn confidence(&self) -> Confidence {
        let mut stated = self.rule().map_or(Confidence::Low, |rule| rule.confidence);
        if let Some(reading) = &self.reading {
            stated = stated.min(reading.mode.confidence);
        }
        match (self.standing(), self.joined.is_confirmed, stated) {
            (Standing::Counts, false, _) | (Standing::Weakened, true, _) => stated,
            (Standing::Counts, true, Confidence::Low) => Confidence::Medium,
            (Standing::Counts, true, _) => Confidence::High,
            (Standing::Weakened, false, Confidence::High) => Confidence::Medium,
            _ => Confidence::Low,
        }
    }
}
