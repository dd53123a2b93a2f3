//! The release, the platform, the method and the cluster's names, each from its most trusted source.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::diagnose::evidence::Evidence;
use crate::model::{Method, Platform};
use crate::parse::time;
use crate::rules::RuleSet;
use crate::rules::format::FactName;
use crate::scan::Owner;

/// One thing that the input says, and where.
pub struct Fact<T> {
    pub value: T,
    pub path: String,
    pub line: u64,
    /// It comes from a configuration file, and not from a log or the cluster's state.
    pub is_configured: bool,
}

pub struct Facts {
    /// For each name, what every source says, the most trusted first.
    stated: BTreeMap<FactName, Vec<Fact<String>>>,
    pub platform: Option<Fact<Platform>>,
    pub method: Option<Method>,
    pub is_installed: bool,
    /// Set while the cluster has not finished installing.
    pub installing_since: Option<i64>,
}

impl Facts {
    pub fn new(evidence: &[&Evidence], rules: &RuleSet) -> Self {
        let mut facts = Self {
            stated: stated(evidence, rules),
            platform: None,
            method: None,
            is_installed: false,
            installing_since: None,
        };
        facts.platform = facts.first(FactName::Platform, Platform::from_word);
        facts.method = facts
            .first(FactName::Method, Method::from_word)
            .map(|fact| fact.value);
        facts.is_installed = facts.text(FactName::Installed).is_some();
        if !facts.is_installed {
            let since = facts.first(FactName::InstallingSince, |own| Some(time::iso(own)?.0));
            facts.installing_since = since.map(|fact| fact.value.millis);
        }
        facts
    }

    pub fn all(&self, name: FactName) -> &[Fact<String>] {
        self.stated.get(&name).map_or(&[], Vec::as_slice)
    }

    pub fn text(&self, name: FactName) -> Option<&str> {
        self.all(name).first().map(|fact| fact.value.as_str())
    }

    fn first<T>(&self, name: FactName, read: impl Fn(&str) -> Option<T>) -> Option<Fact<T>> {
        self.all(name).iter().find_map(|fact| {
            Some(Fact {
                value: read(&fact.value)?,
                path: fact.path.clone(),
                line: fact.line,
                is_configured: fact.is_configured,
            })
        })
    }

    pub fn version(&self) -> Option<&str> {
        self.text(FactName::Version)
    }

    pub fn platform(&self) -> Option<Platform> {
        self.platform.as_ref().map(|fact| fact.value)
    }

    pub fn cluster(&self) -> Option<&str> {
        self.text(FactName::Cluster)
    }

    /// Like `cluster`, but completed from the settings. Those may be another cluster's, so it is
    /// only shown and never judged by.
    pub fn domain(&self) -> Option<&str> {
        let configured = self.text(FactName::ConfiguredDomain);
        match (self.cluster(), configured) {
            (Some(name), Some(domain)) if domain.split('.').next() == Some(name) => configured,
            (stated, _) => stated.or(configured),
        }
    }

    /// The values of a fact that may be a list, from its most trusted source.
    pub fn list(&self, name: FactName) -> impl Iterator<Item = &str> {
        self.text(name).into_iter().flat_map(|text| text.split(' '))
    }

    pub fn cluster_name(&self) -> Option<&str> {
        self.cluster()?.split('.').next()
    }

    /// What the names of the cluster's machines start with.
    pub fn machine_prefix(&self) -> Option<&str> {
        self.text(FactName::InfraId).or(self.cluster_name())
    }
}

fn stated(evidence: &[&Evidence], rules: &RuleSet) -> BTreeMap<FactName, Vec<Fact<String>>> {
    let mut sources = Vec::new();
    for own in evidence {
        if let Some((Owner::Fact(index), _)) = own.probe {
            sources.push((index, *own));
        }
    }
    sources.sort_by_key(|(index, own)| (*index, Reverse((own.last, own.offset()))));
    let mut stated: BTreeMap<FactName, Vec<Fact<String>>> = BTreeMap::new();
    for (index, own) in sources {
        let known = &rules.knowledge.facts[index];
        if let Some(value) = known.value.as_deref().or(own.capture("value")) {
            stated.entry(known.name).or_default().push(Fact {
                value: value.into(),
                path: own.stream.origin.path.clone(),
                line: own.hit.quotation.line,
                is_configured: own.is_circumstantial(),
            });
        }
    }
    stated
}
