//! Makes a cross-check's comparisons, between what its match captured and the facts.

use std::collections::{BTreeSet, HashMap};
use std::net::IpAddr;

use ipnet::IpNet;

use crate::diagnose::candidate::Joined;
use crate::diagnose::evidence::Evidence;
use crate::diagnose::situation::Situation;
use crate::rules::format::{Compare, Comparison, FactName, Relation};
use crate::scan::Owner;

/// How many of the hosts that share a value are kept. More would crowd the other evidence out of a report.
const MOST_HOSTS: usize = 4;

#[derive(Clone, Copy)]
struct Stated<'a> {
    value: &'a str,
    evidence: &'a Evidence<'a>,
}

#[derive(Default)]
pub struct Comparer<'a> {
    /// What the most trusted source says of the install, with that source's rank.
    of_install: HashMap<FactName, (usize, Vec<Stated<'a>>)>,
    /// By a host's name, and by its id.
    of_host: HashMap<(FactName, &'a str), Vec<Stated<'a>>>,
    /// The facts about hosts, by their bundle and their value.
    holders: HashMap<(FactName, &'a str, &'a str), Vec<Stated<'a>>>,
    /// Host names by address, from the inventory. A log bundle knows a host only by its address.
    names: HashMap<&'a str, &'a str>,
}

impl<'a> Comparer<'a> {
    pub fn new(situation: &Situation<'a>) -> Self {
        let mut comparer = Self::default();
        for evidence in situation.evidence {
            if let Some((Owner::Fact(rank), _)) = evidence.probe
                && situation.installer.is_current(evidence)
                && !situation.witnesses.is_bystander(evidence.stream)
            {
                let fact = &situation.rules.knowledge.facts[rank];
                if let Some(value) = fact.value.as_deref().or(evidence.capture("value")) {
                    comparer.add(fact.name, rank, Stated { value, evidence });
                }
            }
        }
        comparer
    }

    fn add(&mut self, name: FactName, rank: usize, stated: Stated<'a>) {
        let Stated { value, evidence } = stated;
        let Some(host) = evidence.capture("host") else {
            let (best, values) = self.of_install.entry(name).or_insert((rank, Vec::new()));
            if rank < *best {
                *best = rank;
                values.clear();
            }
            let is_same_source = |own: &Stated| own.evidence.is_in(evidence.stream);
            if rank == *best && values.first().is_none_or(is_same_source) {
                values.extend(value.split(' ').map(|value| Stated { value, evidence }));
            }
            return;
        };
        for key in [Some(host), evidence.capture("host_id")]
            .into_iter()
            .flatten()
        {
            self.of_host.entry((name, key)).or_default().push(stated);
        }
        let bundle = evidence.stream.origin.bundle.as_str();
        let holders = self.holders.entry((name, bundle, value)).or_default();
        if holders.len() < MOST_HOSTS {
            holders.push(stated);
        }
        if name == FactName::InventoryAddress {
            self.names.insert(value, host);
        }
    }

    /// Adds the other side's places and values to `joined`, or notes the comparison that fails.
    pub fn compare(&self, compare: &Compare, evidence: &'a Evidence<'a>, joined: &mut Joined<'a>) {
        let mut support = Vec::new();
        for (comparison, number) in compare.when.iter().zip(1..) {
            let Some(proof) = self.proof(comparison, evidence, joined) else {
                joined.failed_comparison = Some(format!("comparison {number} does not hold"));
                return;
            };
            if let Some(name) = &comparison.name {
                let words = Vec::from_iter(proof.words).join(", ");
                joined.captures.insert(name.clone(), words);
            }
            support.extend(proof.places);
        }
        for (comparison, number) in compare.unless.iter().zip(1..) {
            if self.proof(comparison, evidence, joined).is_some() {
                joined.failed_comparison = Some(format!("its `unless` comparison {number} holds"));
                return;
            }
        }
        joined.support.splice(..0, support);
    }

    /// None if the comparison does not hold, or cannot be made.
    fn proof(
        &self,
        comparison: &Comparison,
        evidence: &'a Evidence<'a>,
        joined: &Joined,
    ) -> Option<Proof<'a>> {
        let host = host_of(evidence);
        let stated = comparison.fact.map(|name| self.values(name, host));
        let values: Vec<&str> = match stated {
            Some(stated) => stated.iter().map(|own| own.value).collect(),
            None => vec![joined.captures.get(comparison.capture.as_ref()?)?],
        };
        let mut proof = Proof::default();
        if let Some(stated) = stated {
            proof.places.push(stated.first()?.evidence);
        }
        let Some((relation, facts)) = comparison.relations().next() else {
            return Some(proof);
        };
        let others = if relation == Relation::DuplicatedIn {
            proof.words.insert(host?);
            self.duplicates(&values, facts, evidence)
        } else {
            let others = facts.iter().flat_map(|name| self.values(*name, host));
            related(&values, relation, others.copied())
        };
        for other in &others {
            proof.places.push(other.evidence);
            proof.words.extend(match relation {
                Relation::DuplicatedIn => host_of(other.evidence),
                _ => Some(other.value),
            });
        }
        (!others.is_empty()).then_some(proof)
    }

    fn values(&self, name: FactName, host: Option<&'a str>) -> &[Stated<'a>] {
        if let Some((_, values)) = self.of_install.get(&name) {
            return values;
        }
        let alias = host.and_then(|host| self.names.get(host).copied());
        let mut keys = [host, alias].into_iter().flatten();
        keys.find_map(|key| self.of_host.get(&(name, key)))
            .map_or(&[], Vec::as_slice)
    }

    /// The other machines that have one of `values`. Only the same bundle is searched, since an
    /// address may move between gathers.
    fn duplicates(
        &self,
        values: &[&str],
        facts: &[FactName],
        evidence: &'a Evidence<'a>,
    ) -> Vec<Stated<'a>> {
        let origin = &evidence.stream.origin;
        let is_inventory = |own: &Evidence| own.capture("host_id").is_some();
        let mut duplicates = Vec::new();
        for name in facts {
            for value in values {
                let holders = self.holders.get(&(*name, origin.bundle.as_str(), *value));
                for other in holders.into_iter().flatten() {
                    let is_alike =
                        !is_inventory(other.evidence) || other.evidence.is_in(evidence.stream);
                    if is_alike && !self.is_one_machine(host_of(evidence), host_of(other.evidence))
                    {
                        duplicates.push(*other);
                    }
                }
            }
        }
        duplicates
    }

    /// A gather may reach one machine by two addresses, and a single node is its own bootstrap machine.
    fn is_one_machine(&self, one: Option<&'a str>, other: Option<&'a str>) -> bool {
        let macs = |host| -> BTreeSet<&str> {
            let stated = self.values(FactName::HostMac, host).iter();
            stated.map(|own| own.value).collect()
        };
        one == other || !macs(one).is_disjoint(&macs(other))
    }
}

#[derive(Default)]
struct Proof<'a> {
    places: Vec<&'a Evidence<'a>>,
    /// What the comparison's `as` stands for.
    words: BTreeSet<&'a str>,
}

fn host_of<'a>(evidence: &Evidence<'a>) -> Option<&'a str> {
    let origin = &evidence.stream.origin;
    let of_file = origin.host_id.as_deref().or(origin.host.as_deref());
    evidence.capture("host").or(of_file)
}

/// Those of `others` that prove the relation. For `differs_from` and `outside`, that is every
/// comparable one, provided that none fits.
fn related<'a>(
    values: &[&str],
    relation: Relation,
    others: impl Iterator<Item = Stated<'a>>,
) -> Vec<Stated<'a>> {
    let (mut fitting, mut unfitting) = (Vec::new(), Vec::new());
    for other in others {
        let results = values.iter().map(|own| fits(own, relation, other.value));
        match results.max().flatten() {
            Some(true) => fitting.push(other),
            Some(false) => unfitting.push(other),
            None => {}
        }
    }
    match relation {
        Relation::DiffersFrom | Relation::Outside if fitting.is_empty() => unfitting,
        Relation::DiffersFrom | Relation::Outside => Vec::new(),
        _ => fitting,
    }
}

/// Whether `value` equals, is inside or overlaps `other`. A negative relation is tested as its opposite. None for
/// values that cannot be compared.
fn fits(value: &str, relation: Relation, other: &str) -> Option<bool> {
    let is_equality = matches!(relation, Relation::Equals | Relation::DiffersFrom);
    match (network(value), network(other)) {
        (None, None) if is_equality => Some(value.eq_ignore_ascii_case(other)),
        (Some(own), Some(other)) if own.addr().is_ipv4() == other.addr().is_ipv4() => {
            Some(match relation {
                Relation::Overlaps => other.contains(&own) || own.contains(&other),
                _ if is_equality => own == other,
                _ => other.contains(&own),
            })
        }
        _ => None,
    }
}

/// Parses a network, or an address as a network that holds only itself.
fn network(text: &str) -> Option<IpNet> {
    let address = || text.parse::<IpAddr>().ok().map(IpNet::from);
    text.parse().ok().or_else(address)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_compare_as_addresses_within_one_family() {
        use Relation::{Equals, Inside, Overlaps};
        for (value, relation, other, expected) in [
            ("fd00::0:5", Equals, "FD00::5", Some(true)),
            ("10.0.0.5", Equals, "10.0.0.50", Some(false)),
            ("10.0.0.5", Equals, "fd00::5", None),
            ("10.0.0.5", Equals, "lab", None),
            ("Lab.example.com", Equals, "lab.example.com", Some(true)),
            ("10.131.255.255", Inside, "10.128.0.0/14", Some(true)),
            ("10.132.0.0", Inside, "10.128.0.0/14", Some(false)),
            ("10.0.0.0/8", Inside, "10.128.0.0/14", Some(false)),
            ("10.0.0.0/8", Overlaps, "10.128.0.0/14", Some(true)),
            ("10.88.0.0/16", Overlaps, "10.128.0.0/14", Some(false)),
            ("lab", Inside, "lab", None),
        ] {
            assert_eq!(fits(value, relation, other), expected, "{value} {other}");
        }
    }
}
