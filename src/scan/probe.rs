//! Every matcher of the rule set in one table, with its regexes compiled on first use.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::OnceLock;

use aho_corasick::AhoCorasick;
use regex::bytes::Regex;

use super::filter::Filter;
use crate::model::Source;
use crate::parse::log::Record;
use crate::rules::format::{Frequency, List, Matcher, Pattern};
use crate::rules::{RuleIndex, RuleRole, RuleSet, compile_regex};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ProbeId(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Rule {
        rule: RuleIndex,
        list: List,
        place: usize,
    },
    /// Indices into the rule set's knowledge.
    Marker(usize),
    Fact(usize),
}

pub struct Probe<'a> {
    pub owner: Owner,
    pub matcher: &'a Matcher,
    /// For a reading's matcher, an index into the rule set's modes.
    pub mode: Option<usize>,
    /// One for each of the matcher's patterns.
    regexes: Vec<OnceLock<Option<Regex>>>,
}

pub struct Probes<'a> {
    pub rules: &'a RuleSet,
    all: Vec<Probe<'a>>,
    by_kind: HashMap<&'a str, Vec<ProbeId>>,
    /// Matchers of records that have no needle.
    unfiltered: Vec<ProbeId>,
    every: OnceLock<Filter<ProbeId>>,
    /// The filter for services' records. It leaves out the installer's matchers, whose short needles would slow it.
    of_services: OnceLock<Filter<ProbeId>>,
    bulk: OnceLock<Filter<ProbeId>>,
    cluster_words: OnceLock<AhoCorasick>,
}

impl<'a> Probes<'a> {
    pub fn new(rules: &'a RuleSet) -> Self {
        Self::only(rules, |_| true)
    }

    /// The matchers whose owners `keeps` accepts.
    pub fn only(rules: &'a RuleSet, keeps: impl Fn(Owner) -> bool) -> Self {
        let of_rules = rules.iter().flat_map(|(rule, content)| {
            content
                .all_matchers()
                .map(move |(list, place, matcher)| (Owner::Rule { rule, list, place }, matcher))
        });
        let markers = rules
            .knowledge
            .markers
            .iter()
            .enumerate()
            .map(|(at, marker)| (Owner::Marker(at), &marker.matchers));
        let facts = rules
            .knowledge
            .facts
            .iter()
            .enumerate()
            .map(|(at, fact)| (Owner::Fact(at), &fact.matchers));
        let others = markers
            .chain(facts)
            .flat_map(|(owner, matchers)| matchers.iter().map(move |matcher| (owner, matcher)));
        let all: Vec<Probe> = of_rules
            .chain(others)
            .filter(|(owner, _)| keeps(*owner))
            .map(|(owner, matcher)| Probe {
                owner,
                matcher,
                mode: match owner {
                    Owner::Rule {
                        rule,
                        list: List::Match,
                        place,
                    } => rules.knowledge.mode_of_matcher(&rules[rule], place),
                    _ => None,
                },
                regexes: matcher.patterns().map(|_| OnceLock::new()).collect(),
            })
            .collect();
        let (mut by_kind, mut unfiltered) = (HashMap::<_, Vec<_>>::new(), Vec::new());
        for (probe, id) in all.iter().zip((0..).map(ProbeId)) {
            match &probe.matcher.kind {
                Some(kind) => by_kind.entry(kind.as_str()).or_default().push(id),
                None if probe.matcher.needles().is_empty() => unfiltered.push(id),
                None => {}
            }
        }
        Self {
            rules,
            all,
            by_kind,
            unfiltered,
            every: OnceLock::new(),
            of_services: OnceLock::new(),
            bulk: OnceLock::new(),
            cluster_words: OnceLock::new(),
        }
    }

    pub fn cluster_words(&self) -> &AhoCorasick {
        self.cluster_words.get_or_init(|| {
            AhoCorasick::new(&self.rules.knowledge.cluster_words)
                .expect("the words are few and short")
        })
    }

    pub fn of_kind(&self, kind: &str) -> &[ProbeId] {
        self.by_kind.get(kind).map_or(&[], Vec::as_slice)
    }

    /// The probe's rule, if the probe is in that rule's `match` list.
    pub fn matched_rule(&self, id: ProbeId) -> Option<RuleIndex> {
        match self[id].owner {
            Owner::Rule {
                rule,
                list: List::Match,
                ..
            } => Some(rule),
            _ => None,
        }
    }

    pub fn role(&self, id: ProbeId) -> Option<RuleRole> {
        self.matched_rule(id).map(|rule| self.rules[rule].role)
    }

    /// How often healthy logs hold what a reading's probe matches.
    pub fn frequency(&self, id: ProbeId) -> Option<Frequency> {
        Some(self.rules.knowledge.modes[self[id].mode?].in_healthy_logs)
    }

    /// Whether bulk logs are searched for this probe. Noise, and errors that fill healthy logs, are matched only in
    /// records that are read for another reason.
    pub fn is_sought_in_bulk(&self, id: ProbeId) -> bool {
        let probe = &self[id];
        probe.matcher.reads_bulk()
            && !matches!(probe.owner, Owner::Marker(_))
            && self.role(id) != Some(RuleRole::Noise)
            && self.frequency(id) != Some(Frequency::Constant)
    }

    /// None if some rule has no needle, so that no line can be skipped.
    pub fn bulk_filter(&self) -> Option<&Filter<ProbeId>> {
        let can_skip = !self.unfiltered.iter().any(|id| self.is_sought_in_bulk(*id));
        can_skip.then(|| {
            self.bulk
                .get_or_init(|| self.filter(|id| self.is_sought_in_bulk(id)))
        })
    }

    fn filter(&self, keeps: impl Fn(ProbeId) -> bool) -> Filter<ProbeId> {
        let kept = self
            .all
            .iter()
            .zip((0..).map(ProbeId))
            .filter(|(_, id)| keeps(*id));
        Filter::new(kept.flat_map(|(probe, id)| {
            probe
                .matcher
                .needles()
                .iter()
                .map(move |needle| (needle, id))
        }))
    }

    /// Finds every probe's needles. None if some probe has no needle, so that no line can be skipped.
    pub fn irregular_filter(&self) -> Option<&Filter<ProbeId>> {
        self.unfiltered.is_empty().then(|| self.every())
    }

    fn every(&self) -> &Filter<ProbeId> {
        self.every.get_or_init(|| self.filter(|_| true))
    }

    /// The probes that match `record`, in order.
    pub fn matching(&self, record: &Record) -> Vec<ProbeId> {
        let mut matched = self.unfiltered.clone();
        let filter = match record.source {
            Some(Source::Controller | Source::Journal) => self
                .of_services
                .get_or_init(|| self.filter(|id| self[id].matcher.reads_bulk())),
            _ => self.every(),
        };
        filter.find(record.text.as_bytes(), |_, id| {
            if matched.last() != Some(&id) {
                matched.push(id);
            }
        });
        matched.sort_unstable();
        matched.dedup();
        matched.retain(|id| self[*id].matches(record));
        matched
    }
}

impl<'a> std::ops::Index<ProbeId> for Probes<'a> {
    type Output = Probe<'a>;

    fn index(&self, id: ProbeId) -> &Probe<'a> {
        &self.all[id.0 as usize]
    }
}

/// Where a matcher matched in a record's text.
#[derive(Default)]
pub struct Located<'a> {
    pub whole: Range<usize>,
    pub captures: Vec<(&'a str, Range<usize>)>,
}

impl Located<'_> {
    pub fn capture(&self, name: &str) -> Option<Range<usize>> {
        let (_, range) = self.captures.iter().find(|(own, _)| *own == name)?;
        Some(range.clone())
    }
}

impl<'a> Probe<'a> {
    /// `pattern` is one of this probe's own. Loading has shown that it compiles.
    fn regex(&self, pattern: &Pattern) -> Option<&Regex> {
        let place = self
            .matcher
            .patterns()
            .position(|own| own.regex == pattern.regex)?;
        self.regexes[place]
            .get_or_init(|| compile_regex(pattern).ok())
            .as_ref()
    }

    pub fn finds(&self, pattern: &Pattern, text: &str) -> bool {
        self.regex(pattern)
            .is_some_and(|regex| regex.is_match(text.as_bytes()))
    }

    fn matches(&self, record: &Record) -> bool {
        let Matcher {
            unless,
            source,
            level,
            ..
        } = self.matcher;
        // An Ansible failure quotes the output of the command that it ran.
        let is_from = |own| {
            source.contains(&own) || (own == Source::Ansible && source.contains(&Source::Installer))
        };
        record
            .source
            .is_none_or(|own| source.is_empty() || is_from(own))
            && record.severity().is_none_or(|own| Some(own) >= *level)
            && self.is_in(&record.text)
            && !unless
                .as_ref()
                .is_some_and(|pattern| self.finds(pattern, &record.text))
    }

    /// Whether its `text` or `regex` is there, whatever its other conditions.
    pub fn is_in(&self, text: &str) -> bool {
        match (&self.matcher.text, &self.matcher.regex) {
            (Some(own), _) => text.contains(&own.literal),
            (_, Some(pattern)) => self.finds(pattern, text),
            _ => true,
        }
    }

    pub fn locate(&self, text: &str) -> Option<Located<'a>> {
        self.locate_from(text, 0)
    }

    pub fn locate_last(&self, text: &str) -> Option<Located<'a>> {
        let next = |found: &Located| self.locate_from(text, found.whole.end);
        std::iter::successors(self.locate(text), next).last()
    }

    fn locate_from(&self, text: &str, start: usize) -> Option<Located<'a>> {
        if let Some(literal) = self.matcher.text.as_ref().map(|text| &text.literal) {
            return text[start..].find(literal).map(|at| Located {
                whole: start + at..start + at + literal.len(),
                captures: Vec::new(),
            });
        }
        let pattern = self.matcher.regex.as_ref()?;
        let groups = self.regex(pattern)?.captures_at(text.as_bytes(), start)?;
        let on_boundaries = |found: regex::bytes::Match| {
            text.floor_char_boundary(found.start())..text.ceil_char_boundary(found.end())
        };
        let captures = pattern.captures.iter().filter_map(|group| {
            Some((
                Pattern::capture_name(group),
                on_boundaries(groups.name(group).filter(|found| !found.is_empty())?),
            ))
        });
        Some(Located {
            whole: on_boundaries(groups.get(0)?),
            captures: captures.collect(),
        })
    }
}
