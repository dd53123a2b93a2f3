//! Where a stream came from, and what its place in a bundle says of it.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    /// As reports show it: `outer.tar.gz!/inner/file`.
    pub path: String,
    /// The innermost bundle that the path belongs to.
    pub layout: Option<Layout>,
    /// The prefix of `path` that is that bundle's root; empty with no layout.
    pub bundle: String,
    pub role: FileRole,
    /// The namespace of a container's log.
    pub namespace: Option<String>,
    /// The pod of a container's log, or the unit of a journal.
    pub component: Option<String>,
    /// The name or address of the machine that it was collected from; `bootstrap` for that machine.
    pub host: Option<String>,
    /// An assisted host's id.
    pub host_id: Option<String>,
    /// The user gave this very file, as against a folder or an archive that holds it.
    pub is_named: bool,
}

impl Origin {
    /// A file outside any known layout.
    pub fn loose(path: String) -> Self {
        Self {
            path,
            layout: None,
            bundle: String::new(),
            role: FileRole::Unknown,
            namespace: None,
            component: None,
            host: None,
            host_id: None,
            is_named: false,
        }
    }

    /// Each folder that the file is in, from the outermost, as a prefix of `path` that ends in a slash.
    pub fn folders(&self) -> impl DoubleEndedIterator<Item = &str> {
        memchr::memchr_iter(b'/', self.path.as_bytes()).map(|at| &self.path[..=at])
    }

    /// This origin as part of a bundle whose root is the file's own folder.
    pub fn in_own_folder(self, layout: Layout, role: FileRole) -> Self {
        let root = self.path.rfind('/').map_or(0, |at| at + 1);
        Self {
            bundle: self.path[..root].into(),
            layout: Some(layout),
            role,
            ..self
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    InstallFolder,
    BootstrapBundle,
    /// Also `oc adm inspect`.
    MustGather,
    AssistedLogs,
    AgentGather,
    /// Also ovirt-log-collector.
    Sosreport,
    Prow,
    /// The Insights operator's periodic snapshot, which a must-gather may hold copies of.
    Insights,
}

/// What a file is, going by its path. With `Unknown`, the content decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileRole {
    InstallerLog,
    ContainerLog,
    /// Of the etcd or kube-apiserver that the installer runs on the workstation for Cluster API.
    LocalControlPlaneLog,
    Journal,
    EngineLog,
    VdsmLog,
    /// Kubernetes objects in YAML or JSON.
    Resources,
    /// `bootstrap/services/<service>.json`.
    ServiceRecords,
    /// `failed-units.txt`.
    FailedUnits,
    /// The install folder's `metadata.json`. It can hold passwords, so only named fields are read.
    InstallMetadata,
    /// `cluster_metadata.json`. Only named fields are read.
    AssistedMetadata,
    /// `cluster_events.json`.
    AssistedEvents,
    /// When the bundle was gathered: `timestamp`, `sos_commands/date/date`.
    GatherTime,
    /// A configuration file. It holds credentials, so only named fields are read.
    Configuration(ConfigFile),
    /// In a log bundle's `network/`.
    Network(NetworkFile),
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConfigFile {
    Install,
    Agent,
    /// The installer's state file. The installer deletes the other two files, and keeps their content here.
    State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NetworkFile {
    Addresses,
    Routes,
    Resolvers,
    Name,
}
