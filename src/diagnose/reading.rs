//! Reads an error by the tables in `rules/_model`: who made the call (the actor), to what (the target), how it failed
//! (the mode), and what the three mean together.

use super::evidence::Evidence;
use crate::model::{Category, Retry};
use crate::rules::fill::Values;
use crate::rules::format::{About, Actor, Advice, Knowledge, Mode, Pair, Target};
use crate::scan::Stance;
use crate::scan::template::{template, varies};

/// The captures that say which file, object or program an error is about.
const SUBJECTS: [&str; 5] = ["path", "object", "library", "program", "webhook"];

pub struct ErrorReading<'a> {
    pub actor: &'a Actor,
    pub target: &'a Target,
    pub mode: &'a Mode,
    evidence: &'a Evidence<'a>,
    port: Option<u16>,
    /// The entries of `pairs.yaml` that fit this actor, target and mode, in the table's order.
    pairs: Vec<&'a Pair>,
}

impl<'a> ErrorReading<'a> {
    /// None unless the evidence's rule names the mode of its record's innermost error.
    pub fn of(evidence: &'a Evidence<'a>, knowledge: &'a Knowledge) -> Option<Self> {
        let ((_, rule), read) = (evidence.rule?, evidence.hit.reading()?);
        let (mode, target) = (&knowledge.modes[read.mode], &knowledge.targets[read.target]);
        if read.stance == Stance::Beside || !mode.is_among(rule.mode_names()) {
            return None;
        }
        let mut actors = knowledge.actors.iter().enumerate();
        let actor = actors
            .find(|(index, actor)| read.named_actor == Some(*index) || wrote(actor, evidence))
            .map(|(_, actor)| actor)
            .or(knowledge.actors.last())?;
        let pairs = knowledge.pairs.iter();
        Some(Self {
            actor,
            target,
            mode,
            evidence,
            port: read.port,
            pairs: Vec::from_iter(pairs.filter(|pair| pair.fits(actor, target, mode))),
        })
    }

    pub fn category(&self) -> Category {
        let of_pair = self.pairs.iter().find_map(|pair| pair.category);
        of_pair.unwrap_or(self.mode.category)
    }

    pub fn retry(&self) -> Retry {
        let of_pair = self.pairs.iter().find_map(|pair| pair.retry);
        of_pair.unwrap_or(self.mode.retry)
    }

    /// Why the error only follows from another fault, if it does.
    pub fn symptom(&self) -> Option<&'a str> {
        self.pairs.iter().find_map(|pair| pair.symptom.as_deref())
    }

    /// Why the error cannot be more than a lead, if it cannot.
    pub fn doubt(&self) -> Option<&'a str> {
        self.pairs.iter().find_map(|pair| pair.lead.as_deref())
    }

    /// Advice that goes before the rule's own. A rule about a specific fault gets only the target's steps.
    pub fn steps(&self) -> Vec<Advice> {
        let mut steps = self.target.steps.clone();
        if self.evidence.is_reading() {
            steps.extend(self.pairs.iter().flat_map(|pair| pair.steps.clone()));
        }
        steps
    }

    /// The names of the actor, target and mode, which a report lists beside the captures for scripts to read.
    pub fn subjects(&self) -> Values {
        let named = [
            ("actor", &self.actor.name),
            ("target", &self.target.name),
            ("mode", &self.mode.name),
        ];
        Values::from(named.map(|(key, name)| (key.into(), name.clone())))
    }

    /// Adds the words for a title and for advice, in place of the names that [`Self::subjects`] gives.
    pub fn word(&self, values: &mut Values) {
        let target = match self.evidence.capture("server") {
            Some(server) if self.target.is_fallback() && self.target.name != "proxy" => {
                server.to_owned()
            }
            Some(server) => format!("{} at {server}", self.target.called),
            None => self.target.called.clone(),
        };
        let words = [
            ("actor", Some(self.actor.called.clone())),
            ("where", Some(self.actor.place.clone())),
            ("target", Some(target)),
            ("why", Some(self.mode.why.clone())),
            ("meaning", Some(self.mode.meaning.clone())),
            ("port", self.port.map(|port| port.to_string())),
        ];
        for (name, value) in words {
            // A specific rule may have a capture of the same name.
            if let Some(value) = value
                && (self.evidence.is_reading() || !values.contains_key(name))
            {
                values.insert(name.into(), value);
            }
        }
    }

    /// Values that tell this failure from others, and stay the same when it happens on another cluster.
    pub fn identity(&self) -> Vec<String> {
        let evidence = self.evidence;
        let mut identity = Vec::from_iter(self.subjects().into_values());
        let subjects = SUBJECTS.iter().filter_map(|name| evidence.capture(name));
        identity.extend(subjects.map(without_generated_parts));
        identity.extend(evidence.capture("reason").map(template));
        if self.mode.about == About::Server && self.target.is_fallback() {
            identity.push(match evidence.capture("name") {
                Some(name) => format!("{} {:?}", without_generated_parts(name), self.port),
                // With no server's name, only the outer messages tell what was called.
                None => template(&evidence.hit.quotation.text),
            });
        }
        identity
    }
}

fn wrote(actor: &Actor, evidence: &Evidence) -> bool {
    let (origin, quotation) = (&evidence.stream.origin, &evidence.hit.quotation);
    // In a namespace, `component` is a pod's name, which must not be matched against the names of units.
    let of_file = match origin.namespace {
        None => origin.component.as_ref(),
        Some(_) => None,
    };
    let mut units = quotation.unit.iter().chain(of_file);
    units.any(|unit| actor.units.iter().any(|start| unit.starts_with(start)))
        || origin.host.iter().any(|host| actor.hosts.contains(host))
        || quotation
            .source
            .iter()
            .any(|own| actor.sources.contains(own))
}

/// The last step of a path or a name, without the parts that hold an id or a number.
fn without_generated_parts(name: &str) -> String {
    let last = name.rsplit('/').next().unwrap_or(name);
    let parts = last.split(['-', '.', '_']).filter(|part| !varies(part));
    Vec::from_iter(parts).join("-")
}
