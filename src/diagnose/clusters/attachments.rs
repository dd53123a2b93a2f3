//! Lists the parts of the input that belong to each cluster, in as few paths as possible.

use std::collections::{BTreeMap, BTreeSet};

use super::Cluster;

/// For each cluster: the outermost folders and archives that hold nothing of another's, and its files outside those.
pub fn attachments(clusters: &[Cluster]) -> Vec<Vec<String>> {
    let mut owners: BTreeMap<&str, BTreeSet<usize>> = BTreeMap::new();
    for (index, cluster) in clusters.iter().enumerate() {
        for stream in &cluster.streams {
            for folder in stream.origin.folders() {
                owners.entry(folder).or_default().insert(index);
            }
        }
    }
    let of_one = |cluster: &Cluster| {
        let mut paths = BTreeSet::new();
        for stream in &cluster.streams {
            let path = &stream.origin.path;
            let own = stream
                .origin
                .folders()
                .find(|folder| owners[folder].len() == 1);
            paths.insert(own.unwrap_or(path).trim_end_matches("!/"));
        }
        paths.into_iter().map(String::from).collect()
    };
    clusters.iter().map(of_one).collect()
}
