//! Finds the clusters that an input fits best, without comparing it with each of them.

use std::collections::BTreeSet;

use foldhash::HashMap;

use super::{Cluster, Input, MOST_SHARERS};

/// The values are the clusters' places in their list.
#[derive(Default)]
pub struct Index<'a> {
    by_word: HashMap<&'a str, BTreeSet<usize>>,
    /// By each folder above an input that identifies its cluster. Every cluster is also under the empty path.
    by_folder: HashMap<&'a str, BTreeSet<usize>>,
}

impl<'a> Index<'a> {
    pub fn add(&mut self, cluster: usize, input: &Input<'a>) {
        for word in input.identity.words() {
            self.by_word.entry(word).or_default().insert(cluster);
        }
        self.by_folder.entry("").or_default().insert(cluster);
        if input.says_whose() {
            for folder in input.origin().folders() {
                self.by_folder.entry(folder).or_default().insert(cluster);
            }
        }
    }

    /// Of the clusters that `input` does not contradict, those that share a name or an id with it fit best. Among
    /// equals, the nearest in the tree do, and then the nearest in time, which tells apart two installs of one name.
    pub fn nearest(&self, clusters: &[Cluster], input: &Input) -> Vec<usize> {
        let own = &input.identity;
        let is_possible = |at: &usize| !clusters[*at].identity.contradicts(own);
        let agrees = |at: &usize| is_possible(at) && clusters[*at].identity.agrees_with(own);
        let mut namesakes = own.words().filter_map(|word| self.by_word.get(word));
        let is_known = namesakes.any(|namesakes| namesakes.iter().any(agrees));
        // Inputs with a name are placed first, so every cluster so far has another name.
        if !is_known && own.name.is_some() {
            return Vec::new();
        }
        let inmost_first = input.origin().folders().rev().chain([""]);
        for near in inmost_first.filter_map(|folder| self.by_folder.get(folder)) {
            let near = near.iter().copied();
            let fitting = if is_known {
                nearest_in_time(near.filter(agrees).collect(), clusters, input)
            } else {
                near.filter(is_possible).take(MOST_SHARERS + 1).collect()
            };
            if !fitting.is_empty() {
                return fitting;
            }
        }
        Vec::new()
    }
}

fn nearest_in_time(mut fitting: Vec<usize>, clusters: &[Cluster], input: &Input) -> Vec<usize> {
    let closeness = |at: &usize| Some(-(clusters[*at].end? - input.end?).abs());
    let best = fitting.iter().map(closeness).max();
    fitting.retain(|at| Some(closeness(at)) == best);
    fitting
}
