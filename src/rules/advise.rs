//! Chooses the steps and sentences that apply to one install, and words them.

use std::collections::BTreeSet;

use super::fill::{self, Values};
use super::format::{Advice, Circumstance, Given, Knowledge, Release, Rule};
use crate::model::{Method, Platform, Stage, Step};

/// What is known of one install, which the `when` and `unless` of advice are tested against.
#[derive(Clone)]
pub struct Adviser<'a> {
    pub knowledge: &'a Knowledge,
    /// Captures and facts.
    pub values: Values,
    /// Settings that are on, such as `proxy`. Advice can test for them, but cannot show their values.
    pub settings: BTreeSet<&'static str>,
    pub stage: Option<Stage>,
    pub method: Option<Method>,
    pub platform: Option<Platform>,
    pub release: Option<Release>,
    /// The name of the matcher that hit.
    pub matcher: Option<String>,
    pub given: BTreeSet<Given>,
    pub is_waiting: bool,
    pub is_installed: bool,
}

impl Adviser<'_> {
    pub fn steps(&self, advice: &[Advice]) -> Vec<Step> {
        let mut steps = Vec::new();
        for own in advice {
            if !self.applies(&own.when, &own.unless) {
                continue;
            }
            // Loading has checked that the name exists, and that shared steps use no others, so
            // this cannot panic or loop.
            match own.shared.as_ref().map(|name| &self.knowledge.steps[name]) {
                Some(shared) => steps.extend(self.steps(shared)),
                None => steps.push(fill::step(own, &self.values)),
            }
        }
        steps
    }

    pub fn verify(&self, rule: &Rule) -> Option<Step> {
        self.steps(rule.verify.as_slice()).into_iter().next()
    }

    pub fn explanation(&self, rule: &Rule) -> String {
        let mut text = rule.explanation.clone();
        for note in &rule.notes {
            if self.applies(&note.when, &note.unless) {
                text.extend([" ", &note.say]);
            }
        }
        fill::sentences(&text, &self.values)
    }

    fn applies(&self, when: &Option<Circumstance>, unless: &Option<Circumstance>) -> bool {
        let mut wanted = when.iter().flat_map(|own| self.tests(own));
        let mut unwanted = unless.iter().flat_map(|own| self.tests(own));
        wanted.all(|holds| holds) && !unwanted.any(|holds| holds)
    }

    /// Whether each key that is set holds.
    fn tests(&self, asked: &Circumstance) -> Vec<bool> {
        fn any<T>(listed: &[T], holds: impl Fn(&T) -> bool) -> Option<bool> {
            (!listed.is_empty()).then(|| listed.iter().any(holds))
        }
        let release = self.release;
        let keys = [
            any(&asked.stage, |own| Some(*own) == self.stage),
            any(&asked.method, |own| Some(*own) == self.method),
            any(&asked.platform, |own| Some(*own) == self.platform),
            any(&asked.matcher, |own| Some(own) == self.matcher.as_ref()),
            any(&asked.has, |name| {
                self.values.contains_key(name) || self.settings.contains(name.as_str())
            }),
            any(&asked.given, |own| self.given.contains(own)),
            (asked.since).map(|first| release.is_some_and(|own| own >= first)),
            (asked.before).map(|first| release.is_some_and(|own| own < first)),
            asked.waiting.map(|own| own == self.is_waiting),
            asked.installed.map(|own| own == self.is_installed),
        ];
        let values = asked.is.iter().map(|(name, allowed)| {
            let value = self.values.get(name);
            value.is_some_and(|value| allowed.contains(value))
        });
        keys.into_iter().flatten().chain(values).collect()
    }
}
