//! Merges candidates that make the same claim into one finding, with the best evidence first.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use super::key::{RankKey, Voice};
use crate::diagnose::candidate::{Candidate, Standing};
use crate::model::{Confidence, Role};
use crate::rules::{Rule, RuleIndex};
use crate::scan::template::{Substance, template};
use crate::scan::{Owner, WRAPPED};

pub struct Finding<'a> {
    pub role: Role,
    /// What tells it from the rule's other findings: the `distinct` captures, or an error's template.
    pub identity: Vec<String>,
    /// Never empty.
    pub candidates: Vec<&'a Candidate<'a>>,
    pub confidence: Confidence,
    pub key: RankKey,
}

impl<'a> Finding<'a> {
    pub fn best(&self) -> &'a Candidate<'a> {
        self.candidates[0]
    }

    /// None for an error that no rule knows.
    pub fn rule(&self) -> Option<(RuleIndex, &'a Rule)> {
        self.best().evidence.rule
    }

    pub fn is_of(&self, rule: Option<RuleIndex>) -> bool {
        self.best().rule_index() == rule
    }

    pub fn blocks(&self) -> bool {
        self.candidates.iter().any(|own| own.blocks())
    }

    pub fn component(&self) -> Option<&'a str> {
        self.candidates
            .iter()
            .find_map(|own| own.component.as_deref())
    }

    pub fn count(&self) -> u64 {
        self.candidates
            .iter()
            .map(|own| own.evidence.hit.count)
            .sum()
    }

    /// When it was first seen.
    pub fn onset(&self) -> Option<i64> {
        self.candidates
            .iter()
            .filter_map(|own| own.evidence.first)
            .min()
    }
}

pub fn merge<'a>(
    candidates: impl Iterator<Item = &'a Candidate<'a>>,
    role: Role,
) -> Vec<Finding<'a>> {
    let mut claims: BTreeMap<Option<RuleIndex>, BTreeMap<Vec<String>, Vec<&Candidate>>> =
        BTreeMap::new();
    for candidate in candidates {
        let of_rule = claims.entry(candidate.rule_index()).or_default();
        of_rule
            .entry(identity(candidate))
            .or_default()
            .push(candidate);
    }
    let mut findings = Vec::new();
    for mut of_rule in claims.into_values() {
        // A match without the `distinct` captures joins one that has them, so that one failure is not reported twice.
        if of_rule.len() > 1
            && let Some(vague) = of_rule.remove(&Vec::new())
            && let Some(mut specific) = of_rule.first_entry()
        {
            specific.get_mut().extend(vague);
        }
        for (identity, candidates) in of_rule {
            findings.push(new(role, identity, candidates));
        }
    }
    findings
}

fn identity(candidate: &Candidate) -> Vec<String> {
    let Some(rule) = candidate.rule() else {
        return vec![template(&candidate.evidence.hit.quotation.gist)];
    };
    if let Some(reading) = candidate.own_reading() {
        return reading.identity();
    }
    let captures = &candidate.joined.captures;
    let values = rule.distinct.iter().filter_map(|name| captures.get(name));
    let mut identity = Vec::from_iter(values.cloned());
    if rule.is_wrapper() {
        identity.extend(captures.get(WRAPPED).map(|error| template(error)));
    }
    identity
}

/// Orders one finding's evidence. The smallest is the most telling.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct EvidenceKey {
    standing: Standing,
    lacks_identity: bool,
    is_bare: bool,
    voice: Voice,
    /// A rule lists its most telling matcher first.
    matcher: usize,
    is_not_diagnostic: bool,
    latest: Reverse<(Option<i64>, u64)>,
}

impl EvidenceKey {
    fn of(candidate: &Candidate) -> Self {
        let (evidence, quotation) = (candidate.evidence, &candidate.evidence.hit.quotation);
        let distinct = candidate.rule().map_or(&[][..], |rule| &rule.distinct);
        Self {
            standing: candidate.standing(),
            lacks_identity: distinct.iter().any(|name| evidence.capture(name).is_none()),
            is_bare: Substance::of(&quotation.text) == Substance::Bare,
            voice: Voice::of(evidence),
            matcher: match evidence.probe {
                Some((Owner::Rule { place, .. }, _)) => place,
                _ => 0,
            },
            is_not_diagnostic: !quotation.is_diagnostic,
            latest: Reverse((evidence.last, evidence.offset())),
        }
    }
}

fn new<'a>(
    role: Role,
    identity: Vec<String>,
    mut candidates: Vec<&'a Candidate<'a>>,
) -> Finding<'a> {
    candidates.sort_by_cached_key(|own| EvidenceKey::of(own));
    // An object may be there both alone and in a List.
    let mut objects = HashSet::new();
    candidates.retain(|own| match &own.evidence.hit.object {
        Some(object) => objects.insert((object.key(), &own.evidence.hit.quotation.text)),
        None => true,
    });
    let confidence = match role {
        Role::Lead => None,
        _ => candidates.iter().map(|own| own.confidence()).max(),
    };
    Finding {
        role,
        identity,
        candidates,
        confidence: confidence.unwrap_or(Confidence::Low),
        key: RankKey::default(),
    }
}
