//! Names that cannot be recognised by their form. Each is learnt from its context, and then replaced everywhere.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use aho_corasick::AhoCorasick;

use super::identity::folded;
use super::{Identity, Mention, domains, places};
use crate::redact::{Decoded, EVERYDAY, WordList, is_prose};

/// The longest name that DNS allows.
const LONGEST_NAME: usize = 253;
/// A name at least this long is replaced inside other words too, as `acmeprod` in `acmeprodregistry`.
const SHORTEST_INNER_NAME: usize = 6;
/// What the installer adds to a cluster's name, as in `lab-x7k2p`.
const INFRA_SUFFIX_BYTES: usize = 5;

/// The first word of the names under which OpenShift's own images are published.
static VENDORS: WordList =
    WordList::new("coreos edge fedora library metal3 ocpmetal okd openshift redhat");

#[derive(Default)]
pub struct Names {
    /// Keyed by the name as `folded` spells it.
    identities: BTreeMap<String, Identity>,
    /// In lower case. They are the site's own, whatever they end in.
    base_domains: BTreeSet<String>,
}

pub struct NameFinder {
    names: Names,
    automaton: AhoCorasick,
}

impl Names {
    pub fn learn(known: &[(Identity, &str)], texts: &[String]) -> Self {
        let decoded: Vec<Decoded> = texts
            .iter()
            .map(|text| Decoded::with_percents(text))
            .collect();
        let decoded: Vec<&str> = decoded.iter().map(|text| &**text).collect();
        let mut found = known.to_vec();
        found.extend(places::find(&decoded));
        // In `C:\Users\tom` and `ACME\nancy`, a backslash starts no escape.
        for text in texts.iter().filter(|text| text.contains(['\\', '%'])) {
            found.extend(places::windows_logins(text));
            found.extend(places::windows_homes(text));
        }
        // Clusters go first, since a machine's name is recognised by the cluster's name in it.
        found.sort_by_key(|(identity, _)| *identity != Identity::Cluster);
        let mut names = Self::default();
        for (identity, name) in found {
            names.add(identity, name);
        }
        for text in decoded {
            for (identity, name) in domains::names_in(text, &names) {
                names.add(identity, name);
            }
        }
        names
    }

    fn add(&mut self, identity: Identity, name: &str) {
        let name = match identity {
            Identity::Domain => {
                if domains::may_be_base(name) {
                    self.base_domains.insert(name.to_ascii_lowercase());
                }
                return;
            }
            Identity::Host | Identity::Cluster if domains::is_public(name) => return,
            Identity::Host | Identity::Cluster => name.split('.').next().unwrap_or_default(),
            _ if domains::is_field_path(name) => return,
            _ => name.trim_end_matches('.'),
        };
        let name = folded(name);
        let is_number = name
            .bytes()
            .all(|byte| byte.is_ascii_digit() || byte == b'-');
        let is_telling = if is_number {
            identity == Identity::Account && name.len() >= SHORTEST_INNER_NAME
        } else {
            !is_generic(identity, &name) && !self.is_named_by_installer(&name)
        };
        if is_telling && (2..=LONGEST_NAME).contains(&name.len()) {
            self.identities.entry(name).or_insert(identity);
        }
    }

    /// `lab-x7k2p-master-0` says more as `cluster-1-x7k2p-master-0` than as `host-3`.
    fn is_named_by_installer(&self, name: &str) -> bool {
        name.match_indices('-')
            .take_while(|(at, _)| *at <= LONGEST_NAME)
            .any(|(at, _)| {
                let mut parts = name[at + 1..].split('-');
                self.identities.get(&name[..at]) == Some(&Identity::Cluster)
                    && parts
                        .next()
                        .is_some_and(|suffix| suffix.len() == INFRA_SUFFIX_BYTES)
                    && parts.next().is_none_or(|role| EVERYDAY.contains(role))
            })
    }

    pub fn is_base_domain(&self, domain: &str) -> bool {
        self.base_domains.contains(domain)
    }

    pub fn into_finder(self) -> NameFinder {
        NameFinder {
            automaton: AhoCorasick::new(self.identities.keys()).expect("names are short"),
            names: self,
        }
    }
}

/// Words such as `bastion` and `worker-0` tell nothing, and replacing them would ruin the advice.
fn is_generic(identity: Identity, name: &str) -> bool {
    let is_everyday =
        |part: &str| part.bytes().all(|byte| byte.is_ascii_digit()) || EVERYDAY.contains(part);
    is_everyday(name)
        || is_prose(name)
        || ["sha256", "sha512"].contains(&name)
        || (identity == Identity::Name
            && name
                .split('-')
                .next()
                .is_some_and(|first| VENDORS.contains(first)))
        || (identity != Identity::Cluster && name.split(['-', '@']).all(is_everyday))
}

impl NameFinder {
    pub fn names(&self) -> &Names {
        &self.names
    }

    pub fn identity_of(&self, name: &str) -> Option<Identity> {
        self.names.identities.get(&folded(name)).copied()
    }

    /// Whether the installer made `label` of the cluster's name, so that only that part is replaced.
    pub fn is_named_by_installer(&self, label: &str) -> bool {
        self.names.is_named_by_installer(&folded(label))
    }

    pub fn find(&self, text: &str, mentions: &mut Vec<Mention>) {
        for found in self.automaton.find_overlapping_iter(&folded(text)) {
            if is_whole_name(text, found.range()) {
                mentions.push(Mention {
                    range: found.range(),
                    identity: self.identity_of(&text[found.range()]),
                });
            }
        }
    }
}

fn is_whole_name(text: &str, range: Range<usize>) -> bool {
    let name = &text[range.clone()];
    let is_joined = |own: Option<char>, other: Option<char>| match own.zip(other) {
        Some((own, other)) if own.is_ascii_digit() => other.is_ascii_digit(),
        Some((_, other)) => other.is_alphabetic() && name.len() < SHORTEST_INNER_NAME,
        None => false,
    };
    let (previous, next) = (
        text[..range.start].chars().next_back(),
        text[range.end..].chars().next(),
    );
    let starts_word =
        name.starts_with(char::is_uppercase) && previous.is_some_and(char::is_lowercase);
    let ends_word = name.ends_with(char::is_lowercase) && next.is_some_and(char::is_uppercase);
    // Hex digits spell short names by chance.
    let is_in_number = name.len() < SHORTEST_INNER_NAME
        && name.bytes().all(|byte| byte.is_ascii_hexdigit())
        && [previous, next]
            .into_iter()
            .flatten()
            .any(char::is_alphanumeric);
    !is_in_number
        && (starts_word || !is_joined(name.chars().next(), previous))
        && (ends_word || !is_joined(name.chars().next_back(), next))
}
