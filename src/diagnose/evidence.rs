//! A hit with its stream, its rule, and its times on the common clock.

use super::clock::{Clock, MINUTE};
use crate::model::{Level, Source};
use crate::rules::format::{FactName, List, Matcher};
use crate::rules::{Rule, RuleIndex, RuleSet};
use crate::scan::{Hit, HitKey, Owner, Probes, Stream, Subject};

/// Controllers back off to a retry every 16 minutes and 40 seconds.
const LONGEST_RETRY: i64 = 20 * MINUTE;
/// The installer polls some things only every minute or so.
const SHORTEST_SILENCE: i64 = 2 * MINUTE;
/// An error is sustained if it recurs for this long and this many times. A healthy install seldom retries so much.
const SUSTAINED: i64 = 5 * MINUTE;
const SUSTAINED_COUNT: u64 = 3;
/// A script that has failed prints no more than this while it cleans up.
const LAST_UNDATED_LINES: u64 = 500;

pub struct Evidence<'a> {
    pub stream: &'a Stream,
    pub key: &'a HitKey,
    pub hit: &'a Hit,
    /// None for an error that was kept as a possible lead.
    pub probe: Option<(Owner, &'a Matcher)>,
    /// The rule that this is a `match` of.
    pub rule: Option<(RuleIndex, &'a Rule)>,
    pub first: Option<i64>,
    pub last: Option<i64>,
}

pub fn all<'a>(streams: &[&'a Stream], probes: &'a Probes, clock: &Clock) -> Vec<Evidence<'a>> {
    let mut all = Vec::with_capacity(streams.iter().map(|own| own.tally.hits.count()).sum());
    for stream in streams {
        for (key, hit) in stream.tally.hits.iter() {
            let (probe, rule) = match key.subject {
                Subject::Probe(id) => (
                    Some((probes[id].owner, probes[id].matcher)),
                    probes.matched_rule(id),
                ),
                Subject::Error(_) => (None, None),
            };
            all.push(Evidence {
                stream,
                key,
                hit,
                probe,
                rule: rule.map(|index| (index, &probes.rules[index])),
                first: clock.resolve(stream, hit.first.time),
                last: clock.resolve(stream, hit.last.time),
            });
        }
    }
    all
}

impl<'a> Evidence<'a> {
    pub fn capture(&self, name: &str) -> Option<&'a str> {
        self.hit.capture(name)
    }

    /// The name of the fact that it states.
    pub fn fact(&self, rules: &RuleSet) -> Option<FactName> {
        match self.probe? {
            (Owner::Fact(index), _) => Some(rules.knowledge.facts[index].name),
            _ => None,
        }
    }

    pub fn is_reading(&self) -> bool {
        self.rule.is_some_and(|(_, rule)| rule.is_reading())
    }

    /// Whether this is a cross-check's match or comes from the settings. Neither shows a failure by itself.
    pub fn is_circumstantial(&self) -> bool {
        self.rule.is_some_and(|(_, rule)| rule.compare.is_some()) || self.hit.only_describes()
    }

    /// The matcher, if it reads a resource's fields rather than text.
    pub fn state_matcher(&self) -> Option<&'a Matcher> {
        let (_, matcher) = self.probe?;
        matcher.kind.is_some().then_some(matcher)
    }

    /// The rule, list and place of a matcher that joins others to a match.
    pub fn join_matcher(&self) -> Option<(RuleIndex, List, usize)> {
        match self.probe? {
            (Owner::Rule { rule, list, place }, _) if list != List::Match => {
                Some((rule, list, place))
            }
            _ => None,
        }
    }

    pub fn offset(&self) -> u64 {
        self.hit.last.offset
    }

    pub fn is_in(&self, stream: &Stream) -> bool {
        self.stream.id == stream.id
    }

    pub fn is_from_hypervisor(&self) -> bool {
        matches!(
            self.hit.quotation.source,
            Some(Source::OvirtEngine | Source::Vdsm)
        )
    }

    pub fn is_debug(&self) -> bool {
        self.hit.quotation.level == Some(Level::Debug)
    }

    pub fn is_error(&self) -> bool {
        self.hit.quotation.level >= Some(Level::Error)
    }

    fn span(&self) -> Option<i64> {
        Some(self.last? - self.first?)
    }

    /// Whether the hit was last seen within one retry interval of `end`. True if either time is unknown.
    pub fn is_recent(&self, end: Option<i64>) -> bool {
        self.silence(end)
            .is_none_or(|silence| silence <= LONGEST_RETRY)
    }

    /// Whether the hit is recent or, in a log with no times, among the last lines.
    pub fn is_near_end(&self, end: Option<i64>) -> bool {
        match self.last {
            Some(_) => self.is_recent(end),
            None => self.hit.last.line + LAST_UNDATED_LINES >= self.stream.tally.lines,
        }
    }

    /// Whether the error was still recurring at `end`, judging by the gaps between its occurrences.
    pub fn lasts_until(&self, end: Option<i64>) -> bool {
        let usual = self.span().unwrap_or(0) / (self.hit.count.max(2) - 1) as i64;
        // With a back-off, the next try comes twice as late as the last did.
        let latest = match (self.hit.last.time, self.hit.previous) {
            (Some(last), Some(previous)) => last.millis - previous.millis,
            _ => 0,
        };
        let allowed = (3 * usual)
            .max(latest * 5 / 2)
            .clamp(SHORTEST_SILENCE, LONGEST_RETRY);
        self.silence(end).is_none_or(|silence| silence <= allowed)
    }

    fn silence(&self, end: Option<i64>) -> Option<i64> {
        Some(end? - self.last?)
    }

    pub fn is_sustained(&self) -> bool {
        self.hit.count >= SUSTAINED_COUNT && self.span().is_none_or(|span| span >= SUSTAINED)
    }
}
