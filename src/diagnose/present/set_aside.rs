//! Lists, briefly, the matches that were set aside and do not bear on the verdict.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::case::Case;
use super::finding::{place, rule_id, title_of_one};
use crate::diagnose::candidate::{Candidate, Reason, Standing};
use crate::model::{Check, SetAside, Source};
use crate::rules::RuleRole;

const MOST_LISTED: usize = 12;

pub fn list(case: &Case) -> Vec<SetAside> {
    // For each rule, its latest candidate with its reason, and the count of them all.
    let mut by_rule = BTreeMap::new();
    for candidate in case.candidates {
        if let Standing::SetAside(reason) = candidate.standing()
            && is_worth_listing(case, candidate, reason)
        {
            let (latest, own_reason, count) = by_rule
                .entry(candidate.rule_index())
                .or_insert((candidate, reason, 0));
            if candidate.evidence.last >= latest.evidence.last {
                (*latest, *own_reason) = (candidate, reason);
            }
            *count += candidate.evidence.hit.count;
        }
    }
    let mut entries = Vec::from_iter(by_rule.into_values());
    entries.sort_by_key(|(candidate, _, count)| (candidate.role(), Reverse(*count)));
    let listed = entries
        .into_iter()
        .take(MOST_LISTED)
        .map(|(candidate, reason, count)| SetAside {
            rule: rule_id(case.situation, candidate),
            title: match candidate.rule() {
                Some(_) => title_of_one(candidate),
                None => "Errors that no rule knows".into(),
            },
            reason: reason.words().into(),
            count,
            evidence: vec![place(case.situation, candidate.evidence)],
        });
    listed.collect()
}

/// Whether a reader would wonder why it was set aside. `--explain` lists the others too.
fn is_worth_listing(case: &Case, candidate: &Candidate, reason: Reason) -> bool {
    let Some(role) = candidate.role() else {
        return reason == Reason::Baseline;
    };
    let mut reported = case.findings.iter().chain(&case.warnings);
    if reported.any(|finding| finding.is_of(candidate.rule_index())) {
        return false;
    }
    match reason {
        Reason::Unmet | Reason::Outranked | Reason::Wrapper | Reason::Expected => false,
        // Every cluster logs these, so only what once stopped the installer is worth a line.
        _ if !candidate.is_known() => {
            candidate.standing_by(Check::Pair) == Some(Standing::Counts)
                && candidate.evidence.hit.quotation.source == Some(Source::Installer)
                && candidate.evidence.is_error()
        }
        Reason::OtherAttempt | Reason::OtherPlatform => role == RuleRole::Cause,
        _ => role != RuleRole::Lead,
    }
}
