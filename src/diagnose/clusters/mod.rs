//! Keeps different clusters apart. Inputs that differ in a cluster's name, ids or platform are never joined.
//!
//! A bundle is from one cluster, whichever of its files says which. An input that could be from several goes with the
//! one that is nearest to it in the tree.

mod attachments;
mod identity;
mod index;

use std::collections::BTreeMap;

pub use attachments::attachments;
pub use identity::first_label;

use crate::input::{Layout, Origin};
use crate::scan::{Probes, Stream, Witness};
use identity::Identity;
use index::Index;

const MOST_CLUSTERS: usize = 10_000;
/// A shared log is judged once for each cluster, so one that fits more clusters than this goes with none of them.
const MOST_SHARERS: usize = 64;
const UNNAMED: &str = "unnamed";

#[derive(Debug, thiserror::Error)]
#[error("{wanted} is not the name of one cluster: the input holds {}", names.join(", "))]
pub struct NoSuchCluster {
    wanted: String,
    names: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
#[error("the input holds more than {MOST_CLUSTERS} clusters: give fewer, or use `triage fleet`")]
pub struct TooManyClusters;

#[derive(Default)]
pub struct Cluster<'a> {
    /// A unique label: the cluster's name, or else one of its ids, or else its name with a number.
    pub label: String,
    pub streams: Vec<&'a Stream>,
    identity: Identity<'a>,
    /// The time of the newest record in the inputs that identify the cluster.
    end: Option<i64>,
}

/// A bundle, or a file outside any.
#[derive(Default)]
struct Input<'a> {
    streams: Vec<&'a Stream>,
    identity: Identity<'a>,
    end: Option<i64>,
}

impl<'a> Input<'a> {
    fn origin(&self) -> &'a Origin {
        &self.streams[0].origin
    }

    fn says_whose(&self) -> bool {
        self.identity != Identity::default()
    }
}

/// There is always one cluster or more.
pub fn partition<'a>(
    streams: &[&'a Stream],
    probes: &'a Probes,
) -> Result<Vec<Cluster<'a>>, TooManyClusters> {
    let mut inputs = inputs(streams, probes);
    // The best-identified inputs go first, so that every cluster exists before the vaguer inputs are placed.
    inputs.sort_by_key(|Input { identity, .. }| {
        (
            identity.name.is_none(),
            !identity.has_id(),
            identity.platform.is_none(),
        )
    });
    let mut clusters: Vec<Cluster> = Vec::new();
    let mut index = Index::default();
    // The inputs that could be from any of several clusters.
    let (mut strays, mut stray_inputs) = (Cluster::default(), Vec::new());
    for input in inputs {
        let nearest = index.nearest(&clusters, &input);
        let is_surroundings = input.streams[0].witness == Witness::Surroundings;
        match nearest[..] {
            [] => {
                index.add(clusters.len(), &input);
                clusters.push_mut(Cluster::default()).add(&input);
            }
            [only] => {
                index.add(only, &input);
                clusters[only].add(&input);
            }
            // A log from outside the install, such as a hypervisor's, can be shared: its hits count only where
            // something ties them to the cluster. Sharing any other file would mix clusters.
            _ if is_surroundings && nearest.len() <= MOST_SHARERS => {
                for at in nearest {
                    clusters[at].streams.extend(&input.streams);
                }
            }
            _ => {
                if strays.identity.contradicts(&input.identity) {
                    for earlier in stray_inputs.drain(..) {
                        index.add(clusters.len(), &earlier);
                    }
                    clusters.push(std::mem::take(&mut strays));
                }
                strays.add(&input);
                stray_inputs.push(input);
            }
        }
        if clusters.len() > MOST_CLUSTERS {
            return Err(TooManyClusters);
        }
    }
    if !strays.streams.is_empty() || clusters.is_empty() {
        clusters.push(strays);
    }
    for cluster in &mut clusters {
        cluster.streams.sort_by_key(|stream| stream.id);
    }
    clusters.sort_by_key(|cluster| cluster.streams.first().map(|stream| stream.id));
    label(&mut clusters);
    Ok(clusters)
}

/// The index of the cluster that `--cluster` names.
pub fn find(clusters: &[Cluster], wanted: &str) -> Result<usize, NoSuchCluster> {
    if let Some(index) = clusters.iter().position(|own| own.label == wanted) {
        return Ok(index);
    }
    let mut answering = (0..clusters.len()).filter(|at| clusters[*at].identity.answers_to(wanted));
    match (answering.next(), answering.next()) {
        (Some(only), None) => Ok(only),
        _ => Err(NoSuchCluster {
            wanted: wanted.into(),
            names: clusters.iter().map(|own| own.label.clone()).collect(),
        }),
    }
}

impl<'a> Cluster<'a> {
    pub fn is_named(&self) -> bool {
        self.identity.answers_to(&self.label)
    }

    /// Whether `name` is the cluster's name or one of its ids. None if the cluster's name is unknown.
    pub fn is_called(&self, name: &str) -> Option<bool> {
        self.identity.name?;
        Some(self.identity.answers_to(name))
    }

    /// Keys for an index. They include the first label of any name that [`Self::is_called`] accepts.
    pub fn words(&self) -> impl Iterator<Item = &'a str> {
        self.identity.words()
    }

    fn add(&mut self, input: &Input<'a>) {
        self.streams.extend(&input.streams);
        if input.says_whose() {
            self.identity.absorb(&input.identity);
            self.end = self.end.max(input.end);
        }
    }
}

fn inputs<'a>(streams: &[&'a Stream], probes: &'a Probes) -> Vec<Input<'a>> {
    let mut inputs: BTreeMap<&str, Input> = BTreeMap::new();
    for stream in streams {
        let origin = &stream.origin;
        let root = match origin.layout {
            // People put several installs' logs in one folder, and a CI job may make several clusters.
            None | Some(Layout::InstallFolder | Layout::Prow) => &origin.path,
            Some(_) => &origin.bundle,
        };
        let identity = Identity::of(stream, probes);
        // Several clusters' records may have been saved into one folder.
        let is_foreign = |input: &Input| input.identity.is_named_otherwise(&identity);
        let key = if inputs.get(root.as_str()).is_some_and(is_foreign) {
            &origin.path
        } else {
            root
        };
        let input = inputs.entry(key).or_default();
        let end = stream.tally.last_time.filter(|time| time.has_year);
        input.streams.push(stream);
        input.identity.absorb(&identity);
        input.end = input.end.max(end.map(|time| time.millis));
    }
    inputs.into_values().collect()
}

fn label(clusters: &mut [Cluster]) {
    let names = |cluster: &Cluster<'_>| {
        let own = cluster.identity;
        [own.name, own.infra_id, own.cluster_id].map(|name| name.map(String::from))
    };
    let mut uses: BTreeMap<String, usize> = BTreeMap::new();
    for name in clusters.iter().flat_map(names).flatten() {
        *uses.entry(name).or_default() += 1;
    }
    let is_unique = |name: &String| uses[name] == 1;
    let is_alone = clusters.len() == 1;
    for (cluster, number) in clusters.iter_mut().zip(1..) {
        let unique = names(cluster).into_iter().flatten().find(is_unique);
        let name = cluster.identity.name.unwrap_or(UNNAMED);
        cluster.label = match unique {
            Some(unique) => unique,
            None if is_alone => name.into(),
            None => format!("{name}-{number}"),
        };
    }
}
