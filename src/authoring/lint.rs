//! Finds the faults that neither loading a rule nor running its examples shows. `check` decides which are errors.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::example;
use crate::rules::format::{Frequency, Knowledge, List, Matcher, SAMPLED_BYTES};
use crate::rules::{Rule, RuleIndex, RuleRole, RuleSet, compile_regex};
use crate::scan::{Owner, ProbeId, Probes, Scan, Subject};

/// The ways in which the rule falls short of the standard for built-in rules.
pub fn lapses(rules: &RuleSet, index: RuleIndex) -> Vec<String> {
    let rule = &rules[index];
    let mut lapses = Vec::new();
    for (place, matcher) in rule.matchers.iter().enumerate() {
        if let Some(pattern) = written_pattern(matcher)
            && !matches_an_example(rules, index, place)
        {
            lapses.push(format!(
                "matcher {} matches none of the rule's examples: `{pattern}`",
                place + 1
            ));
        }
    }
    if let Some(name) = &rule.component
        && !name.contains("{{")
        && !rules
            .knowledge
            .components
            .iter()
            .any(|known| known.name == *name)
    {
        let known: BTreeSet<&str> = rules
            .knowledge
            .components
            .iter()
            .map(|known| &*known.name)
            .collect();
        lapses.push(format!(
            "there is no component `{name}`; these exist: {}",
            Vec::from_iter(known).join(", ")
        ));
    }
    if rule.general && rule.examples.no_match.is_empty() {
        lapses.push("a general rule needs a `no_match` example, to show where it stops".into());
    }
    if rule.role == RuleRole::Cause
        && rule.mode_names().is_empty()
        && !states_confidence(rules.text_of(index))
    {
        lapses.push("a cause should state its `confidence`: high, medium or low".into());
    }
    lapses
}

/// The matcher is tried alone, since a record counts only under the first that matches it.
fn matches_an_example(rules: &RuleSet, rule: RuleIndex, place: usize) -> bool {
    let list = List::Match;
    let alone = Probes::only(rules, |owner| owner == Owner::Rule { rule, list, place });
    rules[rule].examples.matching.iter().any(|example| {
        let scan = example::scan(example, &alone);
        hit_probes(&scan).next().is_some()
    })
}

pub fn hit_probes(scan: &Scan) -> impl Iterator<Item = ProbeId> {
    let keys = scan
        .streams
        .iter()
        .flat_map(|stream| stream.tally.hits.keys());
    keys.filter_map(|key| match key.subject {
        Subject::Probe(probe) => Some(probe),
        _ => None,
    })
}

/// A parsed rule cannot tell a stated `high` from the default.
fn states_confidence(text: &str) -> bool {
    #[derive(Deserialize)]
    struct Stated {
        confidence: Option<IgnoredAny>,
    }
    serde_saphyr::from_str::<Stated>(text).is_ok_and(|stated| stated.confidence.is_some())
}

/// A draft marks with `TODO` what a person must decide. Go's `context.TODO()` may be part of a message.
pub fn todos(text: &str) -> Option<String> {
    let mut lines = Vec::new();
    for (line, number) in text.lines().zip(1_usize..) {
        if line.replace(".TODO", "").contains("TODO") {
            lines.push(number.to_string());
        }
    }
    match &lines[..] {
        [] => None,
        [line] => Some(format!("a TODO is left on line {line}")),
        _ => Some(format!("a TODO is left on lines {}", lines.join(", "))),
    }
}

/// The build compiles no regex, so it cannot refuse a built-in one that is too large.
pub fn oversized_regexes(rule: &Rule) -> Vec<String> {
    rule.all_matchers()
        .flat_map(|(_, _, matcher)| matcher.patterns())
        .filter_map(|pattern| {
            let error = compile_regex(pattern).err()?;
            Some(format!("`{}`: {error}", pattern.regex))
        })
        .collect()
}

pub fn slowness(rule: &Rule, knowledge: &Knowledge) -> Vec<String> {
    let mut remarks = Vec::new();
    for (list, place, matcher) in rule.all_matchers() {
        let Some(pattern) = written_pattern(matcher) else {
            continue;
        };
        let mode = knowledge.mode_of_matcher(rule, place);
        let is_constant = list == List::Match
            && mode.is_some_and(|at| knowledge.modes[at].in_healthy_logs == Frequency::Constant);
        if !matcher.reads_bulk() || is_constant || rule.role == RuleRole::Noise {
            continue;
        }
        let shortest = matcher
            .needles()
            .iter()
            .map(|needle| needle.text.len())
            .min();
        let cost = match shortest {
            None => "no literal of 4 characters that every match holds, so every line is parsed",
            Some(..SAMPLED_BYTES) => {
                "no literal of 11 characters in every alternative, so the scan takes a second pass"
            }
            Some(_) => continue,
        };
        remarks.push(format!("slow: `{pattern}` has {cost}"));
    }
    remarks
}

/// None for a matcher of resources.
fn written_pattern(matcher: &Matcher) -> Option<&str> {
    match (&matcher.regex, &matcher.text) {
        (Some(pattern), _) => Some(&pattern.regex),
        (_, Some(text)) => Some(&text.literal),
        _ => None,
    }
}
