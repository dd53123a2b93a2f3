//! What one message matches. A program that retries logs the same message again and again, so each is matched once.

use std::cell::OnceCell;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use crate::model::{Level, Source};
use crate::parse::log::Record;
use crate::rules::RuleIndex;
use crate::rules::format::{Frequency, List};
use crate::scan::reading::{Innermost, wrapped_error};
use crate::scan::template::template_hash;
use crate::scan::{Owner, ProbeId, Probes};

/// A record, compared only by the fields that decide what it matches, which leaves out its position and time.
pub struct Message(pub Rc<Record>);

impl Message {
    fn key(
        &self,
    ) -> (
        &str,
        Option<Source>,
        Option<Level>,
        Option<&str>,
        Option<&str>,
    ) {
        let record = &*self.0;
        let (host, unit) = (record.host.as_deref(), record.unit.as_deref());
        (&record.text, record.source, record.severity(), host, unit)
    }
}

impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Message {}

impl Hash for Message {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.key().hash(hasher);
    }
}

#[derive(Default)]
pub struct Matches {
    /// Every probe that matches, in order.
    pub probes: Vec<ProbeId>,
    /// The probes that get a hit for this record.
    pub counted: Vec<Counted>,
    /// The rules that the record matches.
    pub rules: Vec<RuleIndex>,
    template: OnceCell<u64>,
}

pub struct Counted {
    pub probe: ProbeId,
    /// None if it depends on the record's time.
    identity: Option<u64>,
    /// The other rules that the record matches.
    pub beside: Vec<RuleIndex>,
}

impl Counted {
    pub fn identity(&self, probes: &Probes, record: &Record) -> u64 {
        self.identity
            .unwrap_or_else(|| identity(probes, self.probe, record))
    }
}

impl Matches {
    pub fn of(probes: &Probes, record: &Record) -> Self {
        let matched = probes.matching(record);
        if matched.is_empty() {
            return Self::default();
        }
        let mut kept = matched.clone();
        let of_reading = keep_innermost(probes, &mut kept, record);
        let mut rules = Vec::from_iter(kept.iter().filter_map(|id| probes.matched_rule(*id)));
        rules.dedup();
        let (mut counted, mut previous_rule) = (Vec::new(), None);
        for probe in kept {
            let own = probes.matched_rule(probe);
            // A record counts once for a rule, under its first matcher.
            let is_repeat = own.is_some() && std::mem::replace(&mut previous_rule, own) == own;
            if is_repeat || matches!(probes[probe].owner, Owner::Marker(_)) {
                continue;
            }
            let is_other = |rule: &RuleIndex| own.is_some_and(|own| own != *rule);
            counted.push(Counted {
                probe,
                identity: match probes[probe].mode {
                    Some(_) => Some(of_reading),
                    None if joins_by_time(probes, probe) => None,
                    None => Some(identity(probes, probe, record)),
                },
                beside: rules.iter().copied().filter(is_other).collect(),
            });
        }
        Self {
            probes: matched,
            counted,
            rules,
            template: OnceCell::new(),
        }
    }

    /// The hash of the message's template.
    pub fn template(&self, record: &Record) -> u64 {
        *self.template.get_or_init(|| template_hash(&record.text))
    }
}

pub fn identity_hash(identity: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    identity.hash(&mut hasher);
    hasher.finish()
}

/// Of the probes for kinds of error (modes), keeps only the innermost error's, and returns that error's identity.
fn keep_innermost(probes: &Probes, matched: &mut Vec<ProbeId>, record: &Record) -> u64 {
    // Below the error level the program carried on, so only modes that are rare in healthy logs count.
    if record.severity().is_some_and(|level| level < Level::Error) {
        matched.retain(|id| {
            probes
                .frequency(*id)
                .is_none_or(|own| own == Frequency::Rare)
        });
    }
    let innermost = Innermost::find(probes, matched, record);
    let kept = innermost.as_ref().map(|own| own.probe);
    matched.retain(|id| probes[*id].mode.is_none() || Some(*id) == kept);
    innermost.map_or(0, |own| own.identity(record))
}

fn joins_by_time(probes: &Probes, id: ProbeId) -> bool {
    let is_join = matches!(probes[id].owner, Owner::Rule { list, .. } if list != List::Match);
    is_join && probes[id].matcher.within.is_some()
}

fn identity(probes: &Probes, id: ProbeId, record: &Record) -> u64 {
    /// A matcher with `within` is joined by time, so it gets a separate hit for each interval of this length.
    const OCCASION_MILLIS: i64 = 30_000;
    let probe = &probes[id];
    let tells_apart = |name: &str| match probe.owner {
        Owner::Rule { rule, .. } => probes.rules[rule]
            .subject
            .iter()
            .chain(&probes.rules[rule].distinct)
            .any(|own| own == name),
        _ => true,
    };
    let is_wrapper = probes
        .matched_rule(id)
        .is_some_and(|rule| probes.rules[rule].is_wrapper());
    let located = (is_wrapper || probe.matcher.capture_names().any(tells_apart))
        .then(|| probe.locate(&record.text))
        .flatten();
    let wrapped = match &located {
        Some(located) if is_wrapper => wrapped_error(located, &record.text),
        _ => None,
    };
    let values = located
        .iter()
        .flat_map(|located| &located.captures)
        .filter(|(name, _)| tells_apart(name));
    let time = record.time.filter(|_| joins_by_time(probes, id));
    let occasion = time.map(|time| time.millis / OCCASION_MILLIS);
    identity_hash((
        values
            .map(|(_, range)| &record.text[range.clone()])
            .collect::<Vec<_>>(),
        &record.host,
        occasion,
        wrapped.map(|error| template_hash(&record.text[error])),
    ))
}
