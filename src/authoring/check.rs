//! Runs a rule's examples through the whole diagnosis, beside every other rule.

use rayon::prelude::*;

use super::{example, lint};
use crate::diagnose::{Question, diagnose};
use crate::model::{Confidence, Report};
use crate::rules::{Rule, RuleIndex, RuleRole};
use crate::scan::Probes;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
}

pub struct Remark {
    pub rule: RuleIndex,
    pub severity: Severity,
    pub text: String,
}

pub fn check(probes: &Probes, rules: &[RuleIndex]) -> Vec<Remark> {
    rules
        .par_iter()
        .flat_map_iter(|&rule| check_rule(probes, rule))
        .collect()
}

fn check_rule(probes: &Probes, index: RuleIndex) -> Vec<Remark> {
    let rule = &probes.rules[index];
    let mut errors = lint::oversized_regexes(rule);
    for (example, number) in rule.examples.matching.iter().zip(1..) {
        if let Some(miss) = Trial::new(probes, index, example).and_then(|trial| trial.miss()) {
            errors.push(format!("`match` example {number} {miss}"));
        }
    }
    for (example, number) in rule.examples.no_match.iter().zip(1..) {
        if Trial::new(probes, index, example).is_some_and(|trial| trial.is_found()) {
            errors.push(format!("`no_match` example {number} matches"));
        }
    }
    let mut warnings = lint::slowness(rule, &probes.rules.knowledge);
    warnings.extend(lint::todos(probes.rules.text_of(index)));
    let lapses = lint::lapses(probes.rules, index);
    // A site's rules get only warnings for these, since files that passed in an earlier release must still pass.
    if probes.rules.is_added(index) {
        warnings.extend(lapses);
    } else {
        errors.extend(lapses);
    }
    let errors = errors.into_iter().map(|text| (Severity::Error, text));
    let warnings = warnings.into_iter().map(|text| (Severity::Warning, text));
    errors
        .chain(warnings)
        .map(|(severity, text)| Remark {
            rule: index,
            severity,
            text,
        })
        .collect()
}

struct Trial<'a> {
    id: &'a str,
    rule: &'a Rule,
    has_hit: bool,
    report: Report,
}

impl<'a> Trial<'a> {
    fn new(probes: &'a Probes, index: RuleIndex, example: &str) -> Option<Self> {
        let scan = example::scan(example, probes);
        let has_hit =
            lint::hit_probes(&scan).any(|probe| probes.matched_rule(probe) == Some(index));
        let report = diagnose(&scan, probes, &Question::default()).ok()?;
        Some(Self {
            id: probes.rules.id_of(index),
            rule: &probes.rules[index],
            has_hit,
            report,
        })
    }

    /// Noise and leads are not always reported, so for them a hit is enough.
    fn is_found(&self) -> bool {
        let mut reported = self.report.findings.iter().chain(&self.report.warnings);
        match self.rule.role {
            RuleRole::Noise | RuleRole::Lead => self.has_hit,
            _ => reported.any(|finding| finding.rule.as_deref() == Some(self.id)),
        }
    }

    fn miss(&self) -> Option<String> {
        let winner = self.report.cause().and_then(|cause| cause.rule.as_deref());
        let must_win = self.rule.role == RuleRole::Cause && self.rule.confidence > Confidence::Low;
        let aside = self
            .report
            .set_aside
            .iter()
            .find(|entry| entry.rule.as_deref() == Some(self.id));
        match (winner, aside) {
            _ if !self.has_hit => Some("does not match".into()),
            (Some(winner), _) if must_win && winner != self.id => Some(format!("is won by {winner}")),
            _ if self.is_found() && (!must_win || winner.is_some() || self.rule.predicts) => None,
            (_, Some(aside)) => Some(format!("matches, but is set aside: {}", aside.reason)),
            _ => Some(
                "matches, but does not count: see `requires`, `absent`, `platforms` and `transient`".into(),
            ),
        }
    }
}
