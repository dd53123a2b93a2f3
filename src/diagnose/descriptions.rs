//! Finds the configuration files that describe a cluster. They supply facts, and never show how an install went.

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};

use super::clusters::{Cluster, first_label};
use crate::input::{ConfigFile, FileRole};
use crate::rules::format::FactName;
use crate::scan::{Kind, Probes, Stream};

#[derive(Default)]
pub struct Descriptions<'a> {
    /// Each file, with the depth of the nearest folder above it that also holds a stream to diagnose.
    files: Vec<(&'a Stream, usize)>,
    /// Places in `files`, by that folder, and by the first label of the domain that the file names.
    by_folder: HashMap<&'a str, Vec<usize>>,
    by_label: HashMap<&'a str, Vec<usize>>,
}

impl<'a> Descriptions<'a> {
    pub fn new(streams: &'a [Stream], heard: &[&Stream], probes: &'a Probes) -> Self {
        let mut all = Self::default();
        let folders = LazyCell::new(|| folders(heard));
        for (stream, at) in streams.iter().filter(|own| own.is_configuration()).zip(0..) {
            let depth = nearness(stream, &folders);
            let folder = stream
                .origin
                .folders()
                .take(depth)
                .last()
                .unwrap_or_default();
            all.files.push((stream, depth));
            all.by_folder.entry(folder).or_default().push(at);
            if let Some(domain) = domain(stream, probes) {
                all.by_label
                    .entry(first_label(domain))
                    .or_default()
                    .push(at);
            }
        }
        all
    }

    /// The cluster's install-config and agent-config: at most one of each, and none if its streams hold a copy already.
    pub fn of(&self, cluster: &Cluster, probes: &Probes) -> Vec<&'a Stream> {
        if self.files.is_empty() {
            return Vec::new();
        }
        let folders = folders(&cluster.streams);
        let near = folders
            .iter()
            .chain(&[""])
            .filter_map(|own| self.by_folder.get(own));
        let named = cluster.words().filter_map(|own| self.by_label.get(own));
        let mut fitting = Vec::new();
        for at in BTreeSet::from_iter(near.chain(named).flatten()) {
            let (stream, depth) = self.files[*at];
            let is_near = nearness(stream, &folders) == depth;
            let is_named = domain(stream, probes).and_then(|own| cluster.is_called(own));
            if is_named.unwrap_or(is_near) {
                fitting.push((Reverse(nearness(stream, &folders)), trust(stream), stream));
            }
        }
        fitting.sort_by_key(|(nearness, trust, _)| (*nearness, *trust));

        let mut chosen: Vec<&Stream> = Vec::new();
        for kind in [Kind::InstallConfig, Kind::AgentConfig] {
            if cluster
                .streams
                .iter()
                .chain(&chosen)
                .any(|own| holds(own, &kind))
            {
                continue;
            }
            let mut holders = fitting.iter().filter(|(.., own)| holds(own, &kind));
            let Some(&(nearness, trust, best)) = holders.next() else {
                continue;
            };
            let is_rival = |&(own_nearness, own_trust, own): &(_, _, &Stream)| {
                (own_nearness, own_trust) == (nearness, trust)
                    && domain(own, probes) != domain(best, probes)
            };
            if !holders.any(is_rival) {
                chosen.push(best);
            }
        }
        chosen
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Trust {
    /// What the installer used. The user's files may have been edited since.
    State,
    Original,
    /// Such as `install-config.yaml.bak`.
    Copy,
}

fn trust(stream: &Stream) -> Trust {
    let path = &stream.origin.path;
    match stream.origin.role {
        FileRole::Configuration(ConfigFile::State) => Trust::State,
        _ if path.ends_with("-config.yaml") => Trust::Original,
        _ => Trust::Copy,
    }
}

fn domain<'a>(stream: &'a Stream, probes: &'a Probes) -> Option<&'a str> {
    stream.setting(probes, FactName::ConfiguredDomain)
}

fn holds(stream: &Stream, kind: &Kind) -> bool {
    let mut objects = stream.tally.hits.values().flat_map(|hit| &hit.object);
    objects.any(|object| object.kind == *kind)
}

fn folders<'a>(streams: &[&'a Stream]) -> HashSet<&'a str> {
    streams
        .iter()
        .flat_map(|own| own.origin.folders())
        .collect()
}

fn nearness(stream: &Stream, folders: &HashSet<&str>) -> usize {
    let shared = stream
        .origin
        .folders()
        .take_while(|folder| folders.contains(folder));
    shared.count()
}
