//! A stream's hits, in order of their keys. Most streams have few, for which a list takes far less room than a map.

use std::collections::BTreeMap;

use super::ProbeId;
use super::hit::{Hit, HitKey, Subject};

/// The most hits that are kept for one matcher. The latest stay.
const MOST_KEYS: usize = 1024;

/// Hits are sorted, and keys are unique, only after [`settle`](Self::settle).
#[derive(Debug, Default, PartialEq)]
pub struct Hits(Vec<(HitKey, Box<Hit>)>);

impl Hits {
    pub fn push(&mut self, key: HitKey, hit: Box<Hit>) {
        self.0.push((key, hit));
    }

    /// Makes one hit of those with the same key. It quotes the one that was pushed last.
    pub fn settle(&mut self) {
        self.0.sort_by(|a, b| a.0.cmp(&b.0));
        self.0.dedup_by(|(key, later), (earlier_key, earlier)| {
            if key != earlier_key {
                return false;
            }
            later.count += earlier.count;
            later.first = earlier.first;
            later.previous = later.previous.or(earlier.last.time);
            std::mem::swap(later, earlier);
            true
        });
    }

    pub fn shrink_to_fit(&mut self) {
        self.0.shrink_to_fit();
    }

    pub fn retain(&mut self, keeps: impl Fn(&HitKey, &Hit) -> bool) {
        self.0.retain(|(key, hit)| keeps(key, hit));
    }

    pub fn iter(&self) -> impl Iterator<Item = (&HitKey, &Hit)> {
        self.0.iter().map(|(key, hit)| (key, &**hit))
    }

    pub fn keys(&self) -> impl Iterator<Item = &HitKey> {
        self.iter().map(|(key, _)| key)
    }

    pub fn values(&self) -> impl Iterator<Item = &Hit> {
        self.iter().map(|(_, hit)| hit)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}

impl IntoIterator for Hits {
    type Item = (HitKey, Box<Hit>);
    type IntoIter = std::vec::IntoIter<Self::Item>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

/// The oldest offset to keep, for each matcher that has too many hits. Unknown errors share the key `None`.
pub struct Cutoff(BTreeMap<Option<ProbeId>, u64>);

impl Cutoff {
    /// `hits` gives each hit's key, and the offset of its last occurrence.
    pub fn new<'a>(hits: impl Iterator<Item = (&'a HitKey, u64)>, most_errors: usize) -> Self {
        let mut offsets = Vec::from_iter(hits.map(|(key, offset)| (group(key), offset)));
        offsets.sort_unstable();
        let oldest_kept = |own: &[(Option<ProbeId>, u64)]| {
            let most = own[0].0.map_or(most_errors, |_| MOST_KEYS);
            (own.len() > most).then(|| own[own.len() - most])
        };
        let groups = offsets.chunk_by(|a, b| a.0 == b.0);
        Self(groups.filter_map(oldest_kept).collect())
    }

    pub fn keeps(&self, key: &HitKey, offset: u64) -> bool {
        let oldest = self.0.get(&group(key));
        oldest.is_none_or(|oldest| offset >= *oldest)
    }
}

fn group(key: &HitKey) -> Option<ProbeId> {
    match key.subject {
        Subject::Probe(probe) => Some(probe),
        Subject::Error(_) => None,
    }
}
