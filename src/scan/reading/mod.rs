//! Reads a wrapped error, `outer: middle: root`. The root gives the mode (how a call failed), and its wrappers give the
//! target (what was called).
//!
//! A reading is a rule whose matchers are those of its modes, so the scan finds it as it finds any other. This module
//! chooses among the modes that one record matched, and works out what a pattern cannot capture.

mod address;
mod chain;
mod target;

use std::cmp::Reverse;

use super::log::identity_hash;
use super::probe::{Located, Probe};
use super::template::template_hash;
use super::{ProbeId, Probes};
use crate::parse::log::Record;
use crate::rules::RuleIndex;
use crate::rules::format::About;
use address::Address;
pub use chain::wrapped_error;

/// The capture that holds the error inside a wrapper.
pub const WRAPPED: &str = "error";

/// What was read from an error. The mode, target and actor are indices into the rule set's knowledge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reading {
    pub mode: usize,
    pub target: usize,
    /// The first actor that the record's own words show.
    pub named_actor: Option<usize>,
    pub port: Option<u16>,
    /// How the hit's own rule relates to this error.
    pub stance: Stance,
}

impl Reading {
    pub fn is_same_error(self, other: Self) -> bool {
        (self.mode, self.target, self.named_actor) == (other.mode, other.target, other.named_actor)
    }
}

/// How a rule's match stands to the innermost error of its record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stance {
    /// The rule matches this very error, and would not match with another in its place.
    Knows,
    /// The rule matches only a wrapper, and would match whatever the error was.
    Wraps,
    /// The rule matches another error of the same record.
    Beside,
}

pub struct Innermost<'a> {
    pub probe: ProbeId,
    pub reading: Reading,
    /// From the call that failed to the end of its error.
    pub located: Located<'a>,
    /// Where its outermost wrapper starts.
    chain: usize,
}

impl<'a> Innermost<'a> {
    /// The mode among `matched` whose match ends last, if any. Of two that end together, the longer wins.
    pub fn find(probes: &Probes<'a>, matched: &[ProbeId], record: &Record) -> Option<Self> {
        let text = record.text.as_str();
        let found = matched.iter().filter_map(|&id| {
            let mode = probes[id].mode?;
            Some((id, mode, probes[id].locate_last(text)?))
        });
        let (probe, mode, mut located) =
            found.max_by_key(|(_, _, own)| (own.whole.end, Reverse(own.whole.start)))?;

        let knowledge = &probes.rules.knowledge;
        let about = knowledge.modes[mode].about;
        let chain = chain::start(text, located.whole.start);
        let mut address = Address::default();
        if about == About::Server {
            address = Address::find(text, chain, &located);
            located.whole.start = located.whole.start.min(address.call.unwrap_or(usize::MAX));
            located.captures.retain(|(name, _)| *name != "name");
            let parts = [("name", &address.host), ("server", &address.server)];
            for (name, range) in parts {
                located.captures.extend(range.clone().map(|at| (name, at)));
            }
        }
        let reading = Reading {
            mode,
            target: target::find(&knowledge.targets, about, text, chain, &address, &located)?,
            named_actor: knowledge.actors.iter().position(|actor| {
                let mut words = actor.words.iter();
                words.any(|word| text.contains(word))
            }),
            port: address.port,
            stance: Stance::Knows,
        };
        Some(Self {
            probe,
            reading,
            located,
            chain,
        })
    }

    fn of(probes: &Probes<'a>, record: &Record) -> Option<Self> {
        Self::find(probes, &probes.matching(record), record)
    }

    /// Tells one error's occurrences from another's.
    pub fn identity(&self, record: &Record) -> u64 {
        let mut values = Vec::new();
        for (name, range) in &self.located.captures {
            let value = &record.text[range.clone()];
            match *name {
                "server" | "path" | "object" | "library" | "program" | "webhook" => {
                    values.push(identity_hash(value))
                }
                "reason" => values.push(template_hash(value)),
                _ => {}
            }
        }
        if values.is_empty() {
            values.push(template_hash(&record.text));
        }
        identity_hash((
            self.reading,
            values,
            &record.host,
            &record.unit,
            record.source,
        ))
    }

    /// The reading, with the stance of another rule's probe that matched the same record.
    fn as_seen_by(&self, other: &Probe, text: &str) -> Reading {
        let start = self.located.whole.start;
        // One character of the error is kept, for a pattern that ends by capturing whatever follows.
        let wrappers = &text[..text.ceil_char_boundary(start + 1)];
        let stance = if !other.is_in(wrappers) {
            Stance::Knows
        } else if other.is_in(&text[..self.chain]) || !chain::ends_with_wrapper(&text[..start]) {
            Stance::Beside
        } else {
            Stance::Wraps
        };
        Reading {
            stance,
            ..self.reading
        }
    }
}

fn has_reading(probes: &Probes, rules: &[RuleIndex]) -> bool {
    rules.iter().any(|rule| probes.rules[*rule].is_reading())
}

/// The innermost error of a possible lead's record, if one of the rules `beside` it is a reading and may claim it.
pub fn contested(probes: &Probes, beside: &[RuleIndex], record: &Record) -> Option<Reading> {
    if !has_reading(probes, beside) {
        return None;
    }
    Some(Innermost::of(probes, record)?.reading)
}

/// Where a probe matched. Also the record's innermost error, if the probe's rule or one `beside` it deals in modes.
pub fn locate<'a>(
    probes: &Probes<'a>,
    id: ProbeId,
    beside: &[RuleIndex],
    record: &Record,
) -> (Option<Located<'a>>, Option<Reading>) {
    if probes[id].mode.is_some() {
        let innermost = Innermost::find(probes, &[id], record);
        return innermost.map(|own| (own.located, own.reading)).unzip();
    }
    let mut located = probes[id].locate(&record.text);
    let Some(rule) = probes.matched_rule(id).map(|index| &probes.rules[index]) else {
        return (located, None);
    };
    if let Some(located) = &mut located
        && rule.is_wrapper()
    {
        let wrapped = wrapped_error(located, &record.text);
        located.captures.extend(wrapped.map(|at| (WRAPPED, at)));
    }
    if rule.mode_names().is_empty() && !has_reading(probes, beside) {
        return (located, None);
    }
    let Some(innermost) = Innermost::of(probes, record) else {
        return (located, None);
    };
    // A target's own steps may speak of the server.
    if let Some(located) = &mut located
        && located.capture("server").is_none()
        && !probes.rules.knowledge.targets[innermost.reading.target]
            .steps
            .is_empty()
    {
        located
            .captures
            .extend(innermost.located.capture("server").map(|at| ("server", at)));
    }
    (
        located,
        Some(innermost.as_seen_by(&probes[id], &record.text)),
    )
}
