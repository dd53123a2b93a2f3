//! What a file or a bundle says of which cluster it is from.

use crate::input::{FileRole, Layout};
use crate::model::Platform;
use crate::rules::format::FactName;
use crate::scan::{Probes, Stream};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Identity<'a> {
    pub name: Option<&'a str>,
    pub infra_id: Option<&'a str>,
    pub cluster_id: Option<&'a str>,
    pub platform: Option<Platform>,
}

impl<'a> Identity<'a> {
    /// Takes the last value that the stream gives for each field.
    pub fn of(stream: &'a Stream, probes: &'a Probes) -> Self {
        let fact = |name| stream.facts(probes, name).last();
        let platform = fact(FactName::Platform).and_then(Platform::from_word);
        // The assisted service has also said `baremetal` of clusters whose own platform is `none`.
        let is_vague = stream.origin.role == FileRole::AssistedMetadata
            && platform == Some(Platform::BareMetal);
        // The Insights operator blots out names, and keeps the cluster's id.
        let has_names = stream.origin.layout != Some(Layout::Insights);
        let name = |name| if has_names { fact(name) } else { None };
        Self {
            name: name(FactName::Cluster),
            infra_id: name(FactName::InfraId),
            cluster_id: fact(FactName::ClusterId),
            platform: if is_vague { None } else { platform },
        }
    }

    /// Takes on what only `other` knows, and the fuller name.
    pub fn absorb(&mut self, other: &Self) {
        if other.name.map(str::len) > self.name.map(str::len) {
            self.name = other.name;
        }
        self.infra_id = self.infra_id.or(other.infra_id);
        self.cluster_id = self.cluster_id.or(other.cluster_id);
        // A source that has the cluster's ids is trusted about the platform. Any other only fills a gap.
        if other.has_id() || self.platform.is_none() {
            self.platform = other.platform.or(self.platform);
        }
    }

    pub fn contradicts(&self, other: &Self) -> bool {
        let platforms = self.platform.zip(other.platform);
        self.is_named_otherwise(other) || platforms.is_some_and(|(a, b)| a != b)
    }

    pub fn is_named_otherwise(&self, other: &Self) -> bool {
        self.comparisons(other).any(|is_same| !is_same)
    }

    /// Whether the two share a name or an id. Many clusters share a platform.
    pub fn agrees_with(&self, other: &Self) -> bool {
        self.comparisons(other).any(|is_same| is_same)
            || self.names_id_of(other)
            || other.names_id_of(self)
    }

    /// Whether `other`'s infrastructure id was made from this name. The installer adds a random ending to the name.
    fn names_id_of(&self, other: &Self) -> bool {
        let stem = other.infra_id.and_then(|id| id.rsplit_once('-'));
        self.name
            .zip(stem)
            .is_some_and(|(name, (stem, _))| is_same_name(name, stem))
    }

    fn comparisons(&self, other: &Self) -> impl Iterator<Item = bool> {
        let both = [
            self.infra_id.zip(other.infra_id).map(|(a, b)| a == b),
            self.cluster_id.zip(other.cluster_id).map(|(a, b)| a == b),
            self.name.zip(other.name).map(|(a, b)| is_same_name(a, b)),
        ];
        both.into_iter().flatten()
    }

    /// Keys for an index. Identities that agree share a key, and the first label of any word that
    /// `answers_to` accepts is a key.
    pub fn words(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let stem = self.infra_id.and_then(|id| Some(id.rsplit_once('-')?.0));
        let whole = [self.name, stem, self.infra_id, self.cluster_id];
        whole.into_iter().flatten().map(first_label)
    }

    pub fn has_id(&self) -> bool {
        self.infra_id.is_some() || self.cluster_id.is_some()
    }

    pub fn answers_to(&self, word: &str) -> bool {
        self.name.is_some_and(|name| is_same_name(name, word))
            || [self.infra_id, self.cluster_id].contains(&Some(word))
    }
}

/// Some sources give the whole domain, and some only its first label.
fn is_same_name(a: &str, b: &str) -> bool {
    a == b || first_label(a) == b || first_label(b) == a
}

pub fn first_label(name: &str) -> &str {
    name.split_once('.').map_or(name, |(label, _)| label)
}
