//! Which part of a cluster a record speaks for, and what each part needs.

use std::collections::{BTreeMap, BTreeSet};

use super::evidence::Evidence;
use crate::rules::fill;
use crate::rules::format::Component;
use crate::scan::Kind;

pub const BOOTSTRAP: &str = "bootstrap";
pub const NODES: &str = "nodes";
pub const WORKERS: &str = "workers";

pub struct Components<'a> {
    known: &'a [Component],
    /// For each component, all the components that it needs, directly or not.
    upstream: BTreeMap<&'a str, BTreeSet<&'a str>>,
}

impl<'a> Components<'a> {
    pub fn new(known: &'a [Component]) -> Self {
        let closure = |start: &'a Component| {
            let (mut found, mut open) = (BTreeSet::new(), vec![start]);
            while let Some(component) = open.pop() {
                let new = component
                    .needs
                    .iter()
                    .filter(|name| found.insert(name.as_str()));
                open.extend(new.filter_map(|name| known.iter().find(|other| other.name == *name)));
            }
            (start.name.as_str(), found)
        };
        Self {
            known,
            upstream: known.iter().map(closure).collect(),
        }
    }

    pub fn needs(&self, dependant: &str, needed: &str) -> bool {
        self.upstream
            .get(dependant)
            .is_some_and(|upstream| upstream.contains(needed))
    }

    /// Smaller for a component that more of the cluster rests on.
    pub fn height(&self, name: &str) -> usize {
        self.upstream
            .get(name)
            .map_or(self.known.len(), BTreeSet::len)
    }

    pub fn namespace(&self, name: &str) -> Option<&'a str> {
        self.known
            .iter()
            .find(|component| component.name == name)?
            .namespaces
            .first()
            .map(String::as_str)
    }

    /// Whether the component runs in `namespace`. If the table lists no namespace for it, the usual naming is assumed.
    pub fn runs_in(&self, name: &str, namespace: &str) -> bool {
        let known = self.known.iter().find(|component| component.name == name);
        match known.filter(|component| !component.namespaces.is_empty()) {
            Some(component) => component.namespaces.iter().any(|own| own == namespace),
            None => {
                let own = namespace.trim_start_matches("openshift-");
                own.trim_start_matches("cluster-")
                    .trim_end_matches("-operator")
                    == name
            }
        }
    }

    pub fn of_place<'s>(&self, evidence: &Evidence<'s>) -> Option<&'s str>
    where
        'a: 's,
    {
        let (origin, object) = (&evidence.stream.origin, evidence.hit.object.as_ref());
        if let Some(operator) = object.filter(|object| object.kind == Kind::ClusterOperator) {
            return Some(&operator.name);
        }
        let namespace = object
            .and_then(|object| object.namespace.as_ref())
            .or(origin.namespace.as_ref());
        let unit = origin
            .component
            .as_deref()
            .or(evidence.hit.quotation.unit.as_deref());
        let is_home = |component: &&Component| match namespace {
            Some(namespace) => component.namespaces.contains(namespace),
            None => {
                unit.is_some_and(|unit| component.units.iter().any(|start| unit.starts_with(start)))
            }
        };
        let on_bootstrap = (origin.host.as_deref() == Some(BOOTSTRAP)).then_some(BOOTSTRAP);
        on_bootstrap.or_else(|| {
            self.known
                .iter()
                .find(is_home)
                .map(|component| component.name.as_str())
        })
    }
}

pub fn named_by_rule(evidence: &Evidence) -> Option<String> {
    fill::whole(
        evidence.rule?.1.component.as_ref()?,
        &evidence.hit.quotation.captures,
    )
}
