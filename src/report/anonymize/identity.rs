//! The kinds of thing that name a site, and their placeholders.

use std::collections::HashMap;
use std::net::IpAddr;

use crate::model::Report;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Identity {
    Account,
    Cluster,
    Domain,
    Host,
    Id,
    Ip,
    Mac,
    /// Of an organization, a bucket, a role or a run.
    Name,
    User,
}

/// Captures that hold a name.
const SUBJECTS: [(&str, Identity); 9] = [
    ("machine", Identity::Host),
    ("host", Identity::Host),
    ("esxi", Identity::Host),
    ("node", Identity::Host),
    ("project", Identity::Account),
    ("account", Identity::Account),
    ("user", Identity::User),
    ("cluster", Identity::Cluster),
    ("bucket", Identity::Name),
];

impl Identity {
    /// The names that a report holds in fields of their own, such as its cluster's and its nodes'.
    pub fn stated_in(report: &Report) -> Vec<(Self, &str)> {
        let mut names = Vec::new();
        let selected = report.clusters.iter().filter(|own| own.selected);
        let clusters = report.install.cluster.iter().chain(&report.other_clusters);
        for cluster in clusters.chain(selected.map(|own| &own.name)) {
            names.push((Self::Cluster, cluster.as_str()));
            names.extend(
                cluster
                    .split_once('.')
                    .map(|(_, base)| (Self::Domain, base)),
            );
        }
        names.extend(
            report
                .cluster
                .nodes
                .iter()
                .map(|row| (Self::Host, row.name.as_str())),
        );
        names.extend(
            report
                .cluster
                .machines
                .iter()
                .map(|row| (Self::Host, row.name.as_str())),
        );
        for host in report.progress.iter().flat_map(|own| &own.hosts) {
            names.push((Self::Host, host.name.as_str()));
        }
        for finding in report.findings.iter().chain(&report.warnings) {
            for (subject, identity) in SUBJECTS {
                names.extend(
                    finding
                        .subjects
                        .get(subject)
                        .map(|name| (identity, name.as_str())),
                );
            }
        }
        names
    }

    fn word(self) -> &'static str {
        match self {
            Self::Account => "account",
            Self::Cluster => "cluster",
            Self::Domain => "domain",
            Self::Host => "host",
            Self::Id => "id",
            Self::Ip => "ip",
            Self::Mac => "mac",
            Self::Name => "name",
            Self::User => "user",
        }
    }
}

/// `name` in lower case and with one separator, at the same length: `Jane_Doe` and `jane.doe` are one person.
pub fn folded(name: &str) -> String {
    name.to_ascii_lowercase().replace(['.', '_'], "-")
}

#[derive(Default)]
pub struct Placeholders(HashMap<Identity, HashMap<String, usize>>);

impl Placeholders {
    pub fn of(&mut self, identity: Identity, original: &str) -> String {
        let key = match (identity, original.parse::<IpAddr>()) {
            (Identity::Ip, Ok(address)) => folded(&address.to_string()),
            (Identity::Mac | Identity::Id, _) => folded(original).replace([':', '-'], ""),
            _ => folded(original),
        };
        let numbers = self.0.entry(identity).or_default();
        let next = numbers.len() + 1;
        let ending = if identity == Identity::Domain {
            ".example"
        } else {
            ""
        };
        format!(
            "{}-{}{ending}",
            identity.word(),
            numbers.entry(key).or_insert(next)
        )
    }
}
