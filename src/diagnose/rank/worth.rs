//! Works out a finding's rank key.

use std::cmp::Reverse;

use super::finding::Finding;
use super::key::{RankKey, Voice, Worth};
use crate::diagnose::candidate::{Candidate, Place, Standing};
use crate::diagnose::situation::Situation;
use crate::model::{Check, Confidence, Role, Source};
use crate::rules::RuleRole;
use crate::scan::template::Substance;
use crate::scan::{Extent, Witness};

/// An error that came fewer times than this may have been retried with success.
const LASTING_COUNT: u64 = 3;

/// `root` is the component that shows a symptom and depends on the fewest others.
pub fn key(situation: &Situation, finding: &Finding, root: Option<&str>) -> RankKey {
    let (evidence, quotation) = (
        finding.best().evidence,
        &finding.best().evidence.hit.quotation,
    );
    let height = finding
        .component()
        .map(|name| situation.components.height(name));
    let substance = Substance::of(&quotation.text);
    if finding.role == Role::Symptom {
        return RankKey {
            worth: Worth::Symptom,
            is_bare: substance == Substance::Bare,
            height: height.unwrap_or(usize::MAX),
            substance,
            is_only_degraded: finding.confidence < Confidence::High,
            ..RankKey::default()
        };
    }
    let common = RankKey {
        is_from_earlier_run: finding
            .candidates
            .iter()
            .all(|own| is_from_earlier_run(own)),
        voice: Voice::of(evidence),
        is_below_error_level: !evidence.is_error(),
        latest: Reverse((evidence.last, evidence.offset())),
        ..RankKey::default()
    };
    match finding.rule() {
        Some((_, rule)) if finding.role == Role::Cause => RankKey {
            worth: Worth::Cause,
            is_leftover: rule.leftover,
            is_prediction: rule.predicts,
            may_be_unrelated: evidence.stream.witness >= Witness::Surroundings
                && rule.platforms.is_empty(),
            confidence: Reverse(Some(finding.confidence)),
            is_catch_all: rule.general || rule.is_reading(),
            is_for_any_platform: rule.platforms.is_empty(),
            depth: Reverse(quotation.depth),
            ..common
        },
        _ => {
            let is_framed = (quotation.is_diagnostic && evidence.is_error())
                || quotation.source == Some(Source::Ansible);
            RankKey {
                worth: worth_of_lead(situation, finding, root),
                is_bare: substance == Substance::Bare,
                height: height.unwrap_or(0),
                is_unframed: !is_framed,
                ..common
            }
        }
    }
}

fn is_from_earlier_run(candidate: &Candidate) -> bool {
    match candidate.place {
        Place::Command(log) => log.is_in_deciding_run(candidate.evidence.offset()) == Some(false),
        _ => false,
    }
}

/// How a lead's component relates to the root component. One that needs the root is above it.
#[derive(Clone, Copy, PartialEq)]
enum Position {
    /// It is the root, or nothing shows a symptom.
    AtRoot,
    /// The root needs it, and nothing shows that it is sound.
    Below,
    Above,
    Elsewhere,
}

fn position(situation: &Situation, finding: &Finding, root: Option<&str>) -> Position {
    let Some(root) = root else {
        return Position::AtRoot;
    };
    let components = &situation.components;
    match finding.component() {
        Some(own) if own == root => Position::AtRoot,
        Some(own) if components.needs(own, root) => Position::Above,
        Some(own) if components.needs(root, own) && !situation.cluster.shows_sound(own) => {
            Position::Below
        }
        // Someone chose this log for the failure, and it does not say which part wrote it.
        None if is_chosen_cluster_log(finding.best()) => Position::Below,
        _ => Position::Elsewhere,
    }
}

fn is_chosen_cluster_log(candidate: &Candidate) -> bool {
    let stream = candidate.evidence.stream;
    stream.witness == Witness::Cluster && stream.extent == Extent::Excerpt
}

fn worth_of_lead(situation: &Situation, finding: &Finding, root: Option<&str>) -> Worth {
    let (best, evidence) = (finding.best(), finding.best().evidence);
    let position = position(situation, finding, root);
    let is_command = situation.installer.log_of(evidence.stream).is_some();
    let is_lasting = finding.count() >= LASTING_COUNT;
    if is_command && evidence.hit.quotation.is_crash {
        return Worth::Crash;
    }
    // An error that only the `_model` tables interpret ranks as if no rule had matched it.
    let role = if best.is_known() { best.role() } else { None };
    // It is from outside the install and only loosely linked to the failure, so it ranks last
    // unless it is a known cause.
    if best.standing_by(Check::Tie) > Some(Standing::Counts) && role != Some(RuleRole::Cause) {
        return Worth::OtherError;
    }
    let Some(role) = role else {
        let is_shown = evidence.is_error() && Voice::of(evidence) == Voice::Console;
        let is_specific = Substance::of(&evidence.hit.quotation.text) == Substance::Specific;
        return match position {
            Position::AtRoot if root.is_none() && is_command && is_shown => Worth::OwnError,
            Position::AtRoot
                if is_lasting && situation.cluster.has_failing_pod(evidence.stream) =>
            {
                Worth::FailingPod
            }
            Position::AtRoot if evidence.hit.object.is_some() && is_specific => Worth::LastingError,
            Position::AtRoot if is_lasting && (root.is_none() || evidence.is_error()) => {
                Worth::LastingError
            }
            Position::Below if is_lasting && !is_command => Worth::LastingError,
            _ => Worth::OtherError,
        };
    };
    let is_on_path = is_command || position == Position::AtRoot;
    let awaits_failure = [Check::Failure, Check::Waiting]
        .into_iter()
        .any(|check| best.standing_by(check) == Some(Standing::LeadOnly));
    match role {
        _ if position == Position::Above => Worth::WeakMatch,
        RuleRole::Cause if is_on_path && (!evidence.is_debug() || awaits_failure) => {
            Worth::NearCause
        }
        RuleRole::Lead if is_on_path => Worth::KnownLead,
        RuleRole::Cause if is_command => Worth::LastingError,
        _ if position == Position::Below && is_lasting => Worth::LastingError,
        _ => Worth::WeakMatch,
    }
}
