//! Works out from the gathered resources which objects are broken, and whether for long enough to matter.

use std::collections::{BTreeMap, BTreeSet};

use super::facts::Facts;
use super::installer::Installer;
use super::recoveries::Recoveries;
use crate::diagnose::clock::{Clock, MINUTE};
use crate::diagnose::components::named_by_rule;
use crate::diagnose::evidence::Evidence;
use crate::model::{ClusterState, InputKind};
use crate::rules::{RuleRole, RuleSet};
use crate::scan::{Extent, Kind, ObjectRef, ObjectState, Stream};

/// Much is broken half-way through a good install. So until it is this old, a state is a failure only once it has
/// lasted for `STANDS_UNCHANGED`.
const INSTALL_TAKES: i64 = 60 * MINUTE;
const STANDS_UNCHANGED: i64 = 20 * MINUTE;
/// Even a cluster with no optional capability has about this many operators. A shorter table was cut by hand.
const FEWEST_OPERATORS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Health {
    /// Only a lead, such as a failing pod.
    Suspect,
    /// It shows a symptom, but not yet for long.
    Young,
    Broken,
}

type ObjectKey<'a> = (&'a str, Option<&'a str>, &'a str);

#[derive(Default)]
pub struct ClusterHealth<'a> {
    pub tables: ClusterState,
    pub recoveries: Recoveries<'a>,
    objects: BTreeMap<ObjectKey<'a>, (Health, Option<String>)>,
    /// The names and ids of the Machines and assisted hosts that show a symptom.
    pub ailing: BTreeSet<&'a str>,
    pub knows_hosts: bool,
    pub is_broken: bool,
    pub is_sound: bool,
    /// It has been installing for less time than an install takes.
    pub is_early: bool,
    installer_failed: bool,
    is_installing: bool,
}

impl<'a> ClusterHealth<'a> {
    /// `evidence` is that of the judged attempt.
    pub fn new(
        streams: &[&'a Stream],
        evidence: &[&'a Evidence<'a>],
        installer: &Installer,
        facts: &Facts,
        clock: &Clock,
        rules: &RuleSet,
    ) -> Self {
        let current = || streams.iter().filter(|stream| !installer.is_stale(stream));
        let gathered = current()
            .filter(|stream| stream.kind == InputKind::Resources)
            .filter_map(|stream| clock.gathered(stream))
            .max();
        let age = gathered
            .zip(facts.installing_since)
            .map(|(now, start)| now - start);
        let mut cluster = Self {
            tables: tables(current().flat_map(|stream| &stream.tally.objects)),
            recoveries: Recoveries::new(current().copied()),
            is_early: age.is_some_and(|age| age < INSTALL_TAKES),
            installer_failed: installer.has_failed(),
            is_installing: facts.installing_since.is_some(),
            ..Self::default()
        };
        for evidence in evidence {
            if let Some(object) = &evidence.hit.object
                && !evidence.is_circumstantial()
                && let Some(health) = cluster.health_shown(evidence, clock, rules)
            {
                cluster.note(object, health, evidence);
            }
        }
        let operators = &cluster.tables.operators;
        let all_available = operators
            .iter()
            .all(|operator| operator.available == Some(true));
        let has_all =
            facts.is_installed || (operators.len() >= FEWEST_OPERATORS && !cluster.is_installing);
        cluster.is_sound = has_all && all_available && !cluster.is_broken;
        cluster
    }

    /// What a rule's match on an object's fields says of that object.
    fn health_shown(&self, evidence: &Evidence, clock: &Clock, rules: &RuleSet) -> Option<Health> {
        let (_, rule) = evidence.rule?;
        evidence.state_matcher()?;
        if evidence
            .key
            .beside
            .iter()
            .any(|other| rules[*other].role == RuleRole::Noise)
        {
            return None;
        }
        let is_conditional =
            !rule.requires.is_empty() || !rule.absent.is_empty() || !rule.platforms.is_empty();
        match (rule.role, self.has_lasted(evidence, clock)) {
            (RuleRole::Symptom, true) if !is_conditional => Some(Health::Broken),
            (RuleRole::Symptom | RuleRole::Cause, _) => Some(Health::Young),
            (RuleRole::Lead, true) => Some(Health::Suspect),
            _ => None,
        }
    }

    fn note(&mut self, object: &'a ObjectRef, health: Health, evidence: &Evidence<'a>) {
        let (worst, component) = self.objects.entry(object.key()).or_insert((health, None));
        *worst = health.max(*worst);
        if component.is_none() {
            *component = named_by_rule(evidence);
        }
        if health >= Health::Young {
            let names = ["machine", "host", "host_id"].map(|name| evidence.capture(name));
            self.ailing.extend(names.into_iter().flatten());
            self.knows_hosts |= evidence.capture("host_id").is_some();
        }
        self.is_broken |= health == Health::Broken;
    }

    /// Whether a resource has been in the matched state for as long as its matcher asks.
    pub fn has_lasted(&self, evidence: &Evidence, clock: &Clock) -> bool {
        let (Some(asked), Some(object)) = (
            evidence.state_matcher().and_then(|matcher| matcher.lasting),
            &evidence.hit.object,
        ) else {
            return true;
        };
        let is_symptom = evidence
            .rule
            .is_some_and(|(_, rule)| rule.role == RuleRole::Symptom);
        // A pasted resource does not say when it was read, so its age is unknown. It counts as having lasted, since
        // someone chose to paste it.
        let stream = evidence.stream;
        let knows_now = stream.extent == Extent::Gathered
            || self.is_installing
            || clock.knows_gather_time(stream);
        let age = match (object.age_seconds, clock.gathered(stream), evidence.last) {
            (Some(seconds), ..) => Some((seconds as i64).saturating_mul(1000)),
            (None, Some(now), Some(since)) if knows_now => Some(now - since),
            _ => None,
        };
        let needed = if self.is_early {
            asked.millis.max(STANDS_UNCHANGED)
        } else {
            asked.millis
        };
        (is_symptom && self.installer_failed) || age.is_none_or(|age| age >= needed)
    }

    pub fn health(&self, object: &ObjectRef) -> Option<Health> {
        self.objects.get(&object.key()).map(|(health, _)| *health)
    }

    /// Whether `stream` is the log of a pod that is failing.
    pub fn has_failing_pod(&self, stream: &Stream) -> bool {
        let origin = &stream.origin;
        origin.component.as_deref().is_some_and(|pod| {
            let key = (Kind::Pod.as_str(), origin.namespace.as_deref(), pod);
            self.objects.contains_key(&key)
        })
    }

    /// The component that the object's symptom says is broken.
    pub fn component(&self, object: &'a ObjectRef) -> Option<&str> {
        self.objects.get(&object.key())?.1.as_deref()
    }

    /// Whether the cluster's state shows a component to be working.
    pub fn shows_sound(&self, component: &str) -> bool {
        match self
            .tables
            .operators
            .iter()
            .find(|operator| operator.name == component)
        {
            Some(operator) => operator.available == Some(true) && operator.degraded != Some(true),
            None => self.tables.operators.len() >= FEWEST_OPERATORS,
        }
    }

    /// Whether enough of the cluster was gathered to tell what is not broken.
    pub fn is_known(&self) -> bool {
        self.is_sound || self.is_installing || !self.tables.operators.is_empty()
    }
}

/// An object that appears both alone and in a List is listed once.
fn tables<'a>(objects: impl Iterator<Item = &'a ObjectState>) -> ClusterState {
    let (mut operators, mut nodes, mut machines) =
        (BTreeMap::new(), BTreeMap::new(), BTreeMap::new());
    for object in objects {
        match object {
            ObjectState::Operator(row) => drop(operators.insert(&row.name, row)),
            ObjectState::Node(row) => drop(nodes.insert(&row.name, row)),
            ObjectState::Machine(row) => drop(machines.insert(&row.name, row)),
        }
    }
    ClusterState {
        operators: operators.into_values().cloned().collect(),
        nodes: nodes.into_values().cloned().collect(),
        machines: machines.into_values().cloned().collect(),
    }
}
