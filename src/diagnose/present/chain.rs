//! Builds the causal chain, from the root to what the user saw. A finding is linked only by a rule's `explains`, by its
//! component, or as the installer's final error.

use super::case::Case;
use super::finding::title;
use crate::diagnose::candidate::Place;
use crate::diagnose::clock::MINUTE;
use crate::diagnose::rank::Finding;
use crate::model::{ChainLink, Role};

const MOST_SIDE_BY_SIDE: usize = 6;
/// Machines' clocks differ, and a cause may be logged a retry later than it struck.
const ONSET_SLACK: i64 = 2 * MINUTE;

pub fn links(case: &Case) -> Vec<ChainLink> {
    let components = &case.situation.components;
    let mut symptoms: Vec<&Finding> = case.with_role(Role::Symptom).collect();
    symptoms.sort_by_key(|symptom| {
        let height = symptom
            .component()
            .map_or(usize::MAX, |name| components.height(name));
        (height, std::cmp::Reverse(symptom.confidence))
    });
    let root = match case.with_role(Role::Cause).next() {
        Some(cause) => cause,
        None if symptoms.is_empty() => return Vec::new(),
        None => symptoms.remove(0),
    };
    symptoms.retain(|symptom| can_follow(root, symptom));
    let is_explained = |effect: &Finding| match (root.rule(), effect.rule()) {
        (Some((_, rule)), Some((other, _))) => case.situation.rules.names(&rule.explains, other),
        _ => false,
    };
    let explained = case
        .with_role(Role::Cause)
        .filter(|cause| is_explained(cause) && can_follow(root, cause));
    let mut levels: Vec<Vec<&Finding>> = vec![vec![root], explained.collect()];

    // Each component is named once, a level above the highest that it needs.
    let mut placed: Vec<(&str, usize)> = Vec::new();
    if root.role == Role::Symptom {
        placed.extend(root.component().map(|name| (name, 1)));
    }
    for symptom in &symptoms {
        let Some(name) = symptom.component() else {
            continue;
        };
        let is_at_root = root.component() == Some(name);
        let mut below = root
            .component()
            .into_iter()
            .chain(placed.iter().map(|(other, _)| *other));
        let has_reason =
            is_at_root || is_explained(symptom) || below.any(|other| components.needs(name, other));
        if !has_reason || placed.iter().any(|(other, _)| *other == name) {
            continue;
        }
        let needed = placed
            .iter()
            .filter(|(other, _)| components.needs(name, other));
        let level = needed.map(|(_, level)| level + 1).max().unwrap_or(2);
        placed.push((name, level));
        levels.resize_with(levels.len().max(level + 1), Vec::new);
        levels[level].push(symptom);
    }
    // The installer's last words are about the attempt as a whole, and so follow from whatever failed it.
    let of_attempt = symptoms
        .iter()
        .filter(|symptom| symptom.component().is_none());
    let last_words = of_attempt.max_by_key(|symptom| symptom.best().evidence.offset());
    levels.push(last_words.into_iter().copied().collect());

    levels.retain(|level| !level.is_empty());
    if levels.len() < 2 {
        return Vec::new();
    }
    levels.iter().map(|level| link(case, level)).collect()
}

/// An effect must be in the same attempt as its cause, and must not begin before it.
fn can_follow(cause: &Finding, effect: &Finding) -> bool {
    let began_before = match (cause.onset(), effect.onset()) {
        (Some(cause), Some(effect)) => effect + ONSET_SLACK < cause,
        _ => false,
    };
    let is_other_attempt = match (attempt(cause), attempt(effect)) {
        (Some(own), Some(other)) => own != other,
        _ => false,
    };
    !began_before && !is_other_attempt
}

fn attempt(finding: &Finding) -> Option<u32> {
    match finding.best().place {
        Place::Command(log) => log.attempt_at(finding.best().evidence.offset()),
        _ => None,
    }
}

fn link(case: &Case, level: &[&Finding]) -> ChainLink {
    let shown = level.iter().take(MOST_SIDE_BY_SIDE);
    let mut labels: Vec<String> = shown.map(|own| title(case.situation, own)).collect();
    if level.len() > MOST_SIDE_BY_SIDE {
        labels.push(format!("{} more", level.len() - MOST_SIDE_BY_SIDE));
    }
    ChainLink { labels }
}
