//! The one place that sets the verdict.

use super::rank::Ranking;
use super::situation::{Outcome, Situation};
use crate::model::{Role, Verdict};
use crate::scan::Scan;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    Diagnosed,
    Undetermined,
    Healthy,
    /// What was read shows success, and what was not read may hold a failure.
    HealthyAsFarAsRead,
    /// The installer is still waiting, but a cause was found that waiting will not clear.
    Blocked,
    /// The only causes were logged ahead of a failure that has not come. They are reported as warnings.
    Forewarned,
    Unsettled,
}

impl Conclusion {
    pub fn verdict(self) -> Verdict {
        match self {
            Self::Diagnosed => Verdict::Diagnosed,
            Self::Undetermined => Verdict::Undetermined,
            Self::Healthy => Verdict::Healthy,
            Self::HealthyAsFarAsRead | Self::Blocked | Self::Forewarned | Self::Unsettled => {
                Verdict::Inconclusive
            }
        }
    }

    pub fn names_cause(self) -> bool {
        matches!(self, Self::Diagnosed | Self::Blocked)
    }

    pub fn shows_success(self) -> bool {
        matches!(self, Self::Healthy | Self::HealthyAsFarAsRead)
    }
}

pub fn conclude(situation: &Situation, ranking: &Ranking, scan: &Scan) -> Conclusion {
    let with_role = |role| {
        ranking
            .findings
            .iter()
            .filter(move |finding| finding.role == role)
    };
    let has_cause = with_role(Role::Cause).next().is_some();
    let has_failed = situation.outcome == Outcome::Failed
        || with_role(Role::Symptom).next().is_some()
        || with_role(Role::Cause).any(|cause| !cause.best().predicts() && !cause.blocks());
    let is_blocked = with_role(Role::Cause).any(|cause| cause.blocks());
    match situation.outcome {
        _ if has_failed && has_cause => Conclusion::Diagnosed,
        _ if has_failed => Conclusion::Undetermined,
        Outcome::Complete if scan.complete => Conclusion::Healthy,
        Outcome::Complete => Conclusion::HealthyAsFarAsRead,
        Outcome::Waiting if is_blocked && situation.waiting_run().is_some() => Conclusion::Blocked,
        // No run is still waiting, so someone stopped the installer while it was blocked.
        Outcome::Waiting if is_blocked => Conclusion::Diagnosed,
        Outcome::Waiting if has_cause => Conclusion::Forewarned,
        // A message that predicts a failure was given alone, presumably because the failure came.
        _ if has_cause => Conclusion::Diagnosed,
        _ => Conclusion::Unsettled,
    }
}
