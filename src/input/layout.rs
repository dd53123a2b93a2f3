//! Reads a file's role, component and host from its place in a bundle.
//!
//! Top folders vary and get renamed, so each layout is known by how its paths end. A common name alone, such as
//! `var/log` or `namespaces`, makes no bundle.

use super::{FileRole, Layout, NetworkFile, Origin};

/// What a must-gather saves of each node's hardware.
const NODE_DUMPS: [&str; 5] = [
    "sysinfo.log",
    "cpu_affinities.json",
    "irq_affinities.json",
    "podresources.json",
    "pods_info.json",
];

pub fn classify(path: &str) -> Origin {
    let mut parts: Vec<&str> = path.split('/').collect();
    let name = plain_name(parts.pop().unwrap_or_default());
    let mut place = Place {
        folders: &parts,
        name,
        origin: Origin::loose(path.to_owned()),
    };
    place.origin.role = role_by_name(name);
    let layouts = [
        Place::insights,
        Place::cluster_api_output,
        Place::must_gather,
        Place::bootstrap_bundle,
        Place::assisted_logs,
        Place::agent_gather,
        Place::sosreport,
        Place::prow,
        Place::install_folder,
    ];
    if let Some((layout, depth)) = layouts.iter().find_map(|recognise| recognise(&mut place)) {
        place.origin.layout = Some(layout);
        place.origin.bundle = parts[..depth]
            .iter()
            .map(|folder| format!("{folder}/"))
            .collect();
    }
    place.origin
}

/// A file's name without the extension of its compression.
pub(super) fn plain_name(name: &str) -> &str {
    [".gz", ".xz", ".zst", ".bz2"]
        .iter()
        .find_map(|suffix| name.strip_suffix(suffix))
        .unwrap_or(name)
}

/// Rotation adds to the end of a name, and sosreport's tailed copies add to both ends.
fn role_by_name(name: &str) -> FileRole {
    match name {
        "failed-units.txt" => FileRole::FailedUnits,
        "metadata.json" => FileRole::InstallMetadata,
        "cluster_metadata.json" => FileRole::AssistedMetadata,
        "cluster_events.json" => FileRole::AssistedEvents,
        "timestamp" => FileRole::GatherTime,
        _ if name
            .trim_start_matches('.')
            .starts_with("openshift_install")
            && name.contains(".log") =>
        {
            FileRole::InstallerLog
        }
        _ if name.starts_with("engine.log") || name.contains(".engine.log") => FileRole::EngineLog,
        _ if name.starts_with("vdsm.log") || name.contains(".vdsm.log") => FileRole::VdsmLog,
        _ => FileRole::Unknown,
    }
}

fn network_role(name: &str) -> FileRole {
    FileRole::Network(match name {
        "ip-addr.txt" => NetworkFile::Addresses,
        "ip-route.txt" => NetworkFile::Routes,
        "resolv.conf" => NetworkFile::Resolvers,
        "hostname.txt" => NetworkFile::Name,
        _ => return FileRole::Unknown,
    })
}

struct Place<'a> {
    folders: &'a [&'a str],
    name: &'a str,
    origin: Origin,
}

/// A layout, and the number of folders down to its root.
type Root = Option<(Layout, usize)>;

impl Place<'_> {
    fn insights(&mut self) -> Root {
        let is_archive = |folder: &&str| folder.starts_with("insights-") && folder.ends_with('!');
        let named = self.folders.iter().rposition(is_archive).map(|at| at + 1);
        let by_shape = (0..self.folders.len())
            .rev()
            .find(|depth| is_insights_path(&self.folders[*depth..], self.name));
        let depth = named.or(by_shape)?;
        match self.folders[depth..] {
            _ if self.name.ends_with(".json") => self.origin.role = FileRole::Resources,
            _ if !self.name.ends_with(".log") => self.origin.role = FileRole::Unknown,
            ["config", "node", "logs"] => {
                self.origin.host = Some(self.stem().into());
                self.origin.role = FileRole::Journal;
            }
            ["config", "pod", namespace, "logs", pod]
            | ["conditional", "namespaces", namespace, "pods", pod, ..] => {
                self.origin.namespace = Some(namespace.into());
                self.set(FileRole::ContainerLog, pod);
            }
            _ => self.origin.role = FileRole::ContainerLog,
        }
        Some((Layout::Insights, depth))
    }

    /// The files of the Cluster API control plane that the installer runs locally. CI and log
    /// bundles rename the folder.
    fn cluster_api_output(&mut self) -> Root {
        let (folder, above) = self.folders.split_last()?;
        if !folder.trim_start_matches('.').starts_with("clusterapi") {
            return None;
        }
        let is_object = self.name.ends_with(".yaml") && self.name.starts_with(char::is_uppercase);
        if ["etcd.log", "kube-apiserver.log"].contains(&self.name) {
            self.origin.role = FileRole::LocalControlPlaneLog;
        } else if !is_object {
            return None;
        }
        Some((Layout::InstallFolder, above.len()))
    }

    fn must_gather(&mut self) -> Root {
        let is_yaml = self.name.ends_with(".yaml");
        for depth in (0..self.folders.len()).rev() {
            match self.folders[depth..] {
                ["namespaces", namespace, "pods", pod, .., "logs" | "rotated"] => {
                    self.origin.namespace = Some(namespace.into());
                    self.set(FileRole::ContainerLog, pod);
                }
                ["host_service_logs", _] => {
                    self.set(FileRole::Journal, self.stem().trim_end_matches("_service"));
                }
                ["namespaces", namespace] if is_yaml && self.stem() == namespace => {
                    self.origin.role = FileRole::Resources;
                }
                ["namespaces", _, _, ..] | ["cluster-scoped-resources", ..] if is_yaml => {
                    self.origin.role = FileRole::Resources;
                }
                ["nodes", node] if self.name.ends_with("_logs_kubelet") => {
                    self.origin.host = Some(node.into());
                    self.set(FileRole::Journal, "kubelet");
                }
                ["nodes", _] if NODE_DUMPS.contains(&self.name) => {}
                ["etcd_info" | "pod_network_connectivity_check"]
                | ["monitoring", "prometheus" | "alertmanager", ..]
                | ["ingress_controllers", _, _] => {}
                _ => continue,
            }
            return Some((Layout::MustGather, depth));
        }
        None
    }

    fn bootstrap_bundle(&mut self) -> Root {
        let named = self
            .folders
            .iter()
            .rposition(|folder| folder.starts_with("log-bundle"))
            .map(|at| at + 1);
        let (host, area, levels) = match self.folders {
            [
                ..,
                "bootstrap",
                area @ ("journals" | "services" | "containers" | "pods" | "network"),
            ] => ("bootstrap", *area, 2),
            [.., "control-plane", address, area] => (*address, *area, 3),
            [.., "control-plane", address] => (*address, "", 2),
            [.., "unit-status"] => ("bootstrap", "unit-status", 1),
            [.., "serial"] if named.is_some() => {
                (self.stem().trim_end_matches("-serial"), "serial", 1)
            }
            _ if self.origin.role == FileRole::FailedUnits => ("bootstrap", "", 0),
            _ => return Some((Layout::BootstrapBundle, named?)),
        };
        self.origin.host = Some(host.into());
        let stem = self.stem();
        match area {
            "journals" | "unit-status" | "serial" => {
                self.set(FileRole::Journal, stem.trim_end_matches(".service"))
            }
            "network" => self.origin.role = network_role(self.name),
            "services" => self.set(FileRole::ServiceRecords, stem),
            "containers" | "pods" => {
                self.set(
                    FileRole::ContainerLog,
                    stem.rsplit_once('-').map_or(stem, |(name, _id)| name),
                );
            }
            _ => {}
        }
        Some((Layout::BootstrapBundle, self.folders.len() - levels))
    }

    fn assisted_logs(&mut self) -> Root {
        if matches!(
            self.origin.role,
            FileRole::AssistedMetadata | FileRole::AssistedEvents
        ) {
            return Some((Layout::AssistedLogs, self.folders.len()));
        }
        if self.name == "assisted-installer-controller.logs" {
            self.origin.namespace = Some("assisted-installer".into());
            self.set(FileRole::ContainerLog, self.stem());
            return Some((Layout::AssistedLogs, self.folders.len().saturating_sub(1)));
        }
        let depth = self
            .folders
            .iter()
            .rposition(|folder| folder.starts_with("logs_host_"))?;
        self.origin.host_id = self.folders[depth]
            .strip_prefix("logs_host_")
            .map(String::from);
        self.origin.host = self.folders[..depth].iter().find_map(|folder| {
            let roles = [
                "_bootstrap_",
                "_master_",
                "_worker_",
                "_arbiter_",
                "_auto-assign_",
            ];
            let (_, host) = roles.iter().find_map(|role| folder.split_once(role))?;
            Some(
                host.split(".tar")
                    .next()?
                    .trim_start_matches("boot_")
                    .to_owned(),
            )
        });
        self.set(FileRole::Journal, self.stem());
        Some((Layout::AssistedLogs, depth))
    }

    fn agent_gather(&mut self) -> Root {
        let named = self
            .folders
            .iter()
            .rposition(|folder| folder.starts_with("agent-gather"));
        let depth = named
            .map(|at| at + 1)
            .or((self.name == "journal.export").then_some(self.folders.len()))?;
        Some((Layout::AgentGather, depth))
    }

    fn sosreport(&mut self) -> Root {
        let named = self
            .folders
            .iter()
            .rposition(|folder| folder.contains("sosreport-"));
        let is_tree = |folder: &&str| ["sos_commands", "sos_strings"].contains(folder);
        let depth = named
            .map(|at| at + 1)
            .or_else(|| self.folders.iter().position(is_tree))?;
        self.origin.host = named.and_then(|at| sosreport_host(self.folders[at]));
        if self.name.starts_with("journalctl") || self.name.starts_with("messages") {
            self.origin.role = FileRole::Journal;
        } else if self.folders.ends_with(&["sos_commands", "date"]) && self.name == "date" {
            self.origin.role = FileRole::GatherTime;
        }
        Some((Layout::Sosreport, depth))
    }

    fn prow(&mut self) -> Root {
        let stem = self.stem();
        match self.folders {
            [.., "nodes", node] if self.name == "journal" => {
                self.origin.host = Some((*node).into());
                self.origin.role = FileRole::Journal;
            }
            [.., "pods"] if self.name.ends_with(".log") && stem.matches('_').count() >= 2 => {
                let mut words = stem.split('_');
                self.origin.namespace = words.next().map(String::from);
                self.set(FileRole::ContainerLog, words.next()?);
            }
            folders if folders.contains(&"gather-extra") => {}
            _ => return None,
        }
        let artifacts = self
            .folders
            .iter()
            .position(|folder| *folder == "artifacts");
        Some((Layout::Prow, artifacts?))
    }

    fn install_folder(&mut self) -> Root {
        matches!(
            self.origin.role,
            FileRole::InstallerLog | FileRole::InstallMetadata
        )
        .then_some((Layout::InstallFolder, self.folders.len()))
    }

    fn set(&mut self, role: FileRole, component: &str) {
        self.origin.role = role;
        self.origin.component = Some(component.into());
    }
}

impl<'a> Place<'a> {
    fn stem(&self) -> &'a str {
        self.name
            .rsplit_once('.')
            .map_or(self.name, |(stem, _)| stem)
    }
}

/// Whether the Insights operator saves such a file, for an archive that was renamed or unpacked.
fn is_insights_path(folders: &[&str], name: &str) -> bool {
    const SETTINGS: [&str; 15] = [
        "alerts",
        "apiserver",
        "authentication",
        "featuregate",
        "image",
        "infrastructure",
        "ingress",
        "installplans",
        "network",
        "oauth",
        "olm_operators",
        "podnetworkconnectivitychecks",
        "proxy",
        "running_containers",
        "version",
    ];
    const COLLECTIONS: [&str; 9] = [
        "certificatesigningrequests",
        "clusteroperator",
        "crd",
        "machineconfigpools",
        "machines",
        "mutatingwebhookconfigurations",
        "node",
        "pdbs",
        "validatingwebhookconfigurations",
    ];
    let Some(stem) = name.strip_suffix(".json") else {
        let is_log_folder = matches!(
            folders,
            ["config", "node", "logs"]
                | ["config", "pod", _, "logs", _]
                | ["conditional", "namespaces", _, "pods", _, "containers", ..]
        );
        return is_log_folder && name.ends_with(".log");
    };
    match folders {
        ["config"] => SETTINGS.contains(&stem),
        ["config", "pod", _] | ["conditional", "namespaces", _, "pods", _] => true,
        ["config", collection, ..] => COLLECTIONS.contains(collection),
        ["events"] => stem.starts_with("openshift-"),
        ["machinesets", namespace] => namespace.starts_with("openshift-"),
        ["insights-operator"] => stem == "gathers",
        _ => false,
    }
}

/// The host in `sosreport-<host>-<date>-<random>`.
fn sosreport_host(folder: &str) -> Option<String> {
    let (_, rest) = folder.split_once("sosreport-")?;
    let host = &rest[..rest.find("-20")?];
    (!host.starts_with("LogCollector")).then(|| host.to_owned())
}
