//! Finds the records that a rule's `requires`, `absent`, `confirmed_by` and `cleared_by` ask for. They are paired with
//! the match by its `subject` captures, or failing that by time.

use std::collections::{BTreeMap, BTreeSet};

use crate::diagnose::candidate::Joined;
use crate::diagnose::evidence::Evidence;
use crate::diagnose::situation::Situation;
use crate::rules::format::{List, Matcher};
use crate::rules::{Rule, RuleIndex};

pub struct Joins<'a> {
    by_matcher: BTreeMap<(RuleIndex, List, usize), Vec<&'a Evidence<'a>>>,
}

impl<'a> Joins<'a> {
    pub fn new(situation: &Situation<'a>) -> Self {
        let mut by_matcher: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for evidence in situation.evidence {
            // Logs from outside the install are not joined, except the hypervisor's, which knows
            // about the cluster's machines.
            let is_heard =
                evidence.is_from_hypervisor() || !situation.witnesses.is_bystander(evidence.stream);
            if let Some(matcher) = evidence.join_matcher()
                && is_heard
                && situation.installer.is_current(evidence)
                && situation.cluster.has_lasted(evidence, situation.clock)
            {
                by_matcher.entry(matcher).or_default().push(evidence);
            }
        }
        Self { by_matcher }
    }

    pub fn join(&self, evidence: &'a Evidence<'a>) -> Joined<'a> {
        let mut joined = Joined {
            captures: evidence.hit.quotation.captures.clone(),
            ..Joined::default()
        };
        let Some((index, rule)) = evidence.rule else {
            return joined;
        };
        for (list, place, matcher) in rule
            .all_matchers()
            .filter(|(list, ..)| *list != List::Match)
        {
            let previous = joined.support.last().copied().unwrap_or(evidence);
            let others = self
                .by_matcher
                .get(&(index, list, place))
                .into_iter()
                .flatten()
                .copied();
            let is_in_order = |other: &&Evidence| match list {
                List::ClearedBy => is_later(other, evidence),
                _ => matcher.elapsed.is_none() || is_later(other, previous),
            };
            match (
                list,
                partner(
                    rule,
                    matcher,
                    evidence,
                    &joined.captures,
                    others.filter(is_in_order),
                ),
            ) {
                (List::Requires, None) => joined.lacks_required = true,
                (List::Absent, Some(_)) => joined.has_forbidden = true,
                (List::ClearedBy, Some(_)) => joined.is_cleared = true,
                (List::Requires | List::ConfirmedBy, Some(other)) => {
                    let elapsed = matcher.elapsed.clone().zip(
                        other
                            .first
                            .zip(previous.last)
                            .map(|(later, earlier)| in_words(later - earlier)),
                    );
                    for (name, value) in other
                        .hit
                        .quotation
                        .captures
                        .clone()
                        .into_iter()
                        .chain(elapsed)
                    {
                        joined.captures.entry(name).or_insert(value);
                    }
                    joined.is_confirmed |= list == List::ConfirmedBy;
                    joined.support.push(other);
                }
                _ => {}
            }
        }
        joined
    }
}

fn is_later(later: &Evidence, earlier: &Evidence) -> bool {
    match later.last.zip(earlier.last) {
        _ if later.is_in(earlier.stream) => later.hit.last.offset > earlier.hit.last.offset,
        Some((later, earlier)) => later > earlier,
        None => false,
    }
}

/// The nearest record whose `subject` captures agree with the match's. One that shares no such capture must be near in
/// time, or there must be only one subject to choose from.
fn partner<'a>(
    rule: &Rule,
    matcher: &Matcher,
    evidence: &Evidence,
    known: &BTreeMap<String, String>,
    others: impl Iterator<Item = &'a Evidence<'a>>,
) -> Option<&'a Evidence<'a>> {
    let pairs = |other: &'a Evidence<'a>| {
        rule.subject
            .iter()
            .filter_map(move |name| Some((known.get(name)?.as_str(), other.capture(name)?)))
    };
    let distance = |other: &Evidence| Some((other.last? - evidence.last?).abs());
    let is_near = |other: &Evidence| {
        matcher
            .within
            .zip(distance(other))
            .map(|(within, distance)| distance <= within.millis)
    };
    let possible: Vec<&Evidence> = others
        .filter(|other| pairs(other).all(|(a, b)| a == b) && is_near(other) != Some(false))
        .collect();
    let identities: BTreeSet<Vec<&str>> = possible
        .iter()
        .map(|other| {
            rule.subject
                .iter()
                .filter_map(|name| other.capture(name))
                .collect()
        })
        .collect();
    let is_tied = |other: &&'a Evidence<'a>| {
        pairs(other).next().is_some() || is_near(other) == Some(true) || identities.len() == 1
    };
    possible.into_iter().filter(is_tied).min_by_key(|other| {
        (
            pairs(other).next().is_none(),
            distance(other),
            std::cmp::Reverse(other.hit.last.offset),
        )
    })
}

fn in_words(millis: i64) -> String {
    match millis.max(0) {
        millis @ ..1000 => format!("{millis} ms"),
        millis @ ..120_000 => format!("{:.1} s", millis as f64 / 1000.0),
        millis => format!("{} min", millis / 60_000),
    }
}
