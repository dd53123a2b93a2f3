//! What an object is.

macro_rules! kinds {
    ($($variant:ident,)*) => {
        /// A kind that code treats in a way of its own has a variant. Rules may name any other.
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Kind {
            $($variant,)*
            Other(String),
        }

        impl Kind {
            pub fn named(name: &str) -> Self {
                match name {
                    $(stringify!($variant) => Self::$variant,)*
                    _ => Self::Other(name.to_owned()),
                }
            }

            pub fn as_str(&self) -> &str {
                match self {
                    $(Self::$variant => stringify!($variant),)*
                    Self::Other(name) => name,
                }
            }
        }
    };
}

kinds! {
    AgentConfig,
    AssistedCluster,
    AssistedEvent,
    AssistedHost,
    BootstrapService,
    CertificateSigningRequest,
    ClusterOperator,
    ClusterVersion,
    Config,
    ConfigMap,
    ControllerConfig,
    Event,
    FailedUnit,
    GatherTime,
    HostAddress,
    HostName,
    HostResolver,
    HostRoute,
    Infrastructure,
    InstallConfig,
    InstallMetadata,
    Machine,
    MachineConfig,
    MachineConfigPool,
    Node,
    Pod,
    Secret,
}

impl Kind {
    /// Whether this kind tells how an install was set up, and nothing of how it went. Only dedicated readers make
    /// these: an object that merely states such a kind is not read as one.
    pub fn only_describes(&self) -> bool {
        matches!(
            self,
            Self::AgentConfig
                | Self::HostAddress
                | Self::HostName
                | Self::HostResolver
                | Self::HostRoute
                | Self::InstallConfig
        )
    }

    /// Whether this kind may hold secrets, so that not even a user's rule may quote it. A `Config` may be a kubeconfig.
    pub fn holds_secrets(&self) -> bool {
        matches!(
            self,
            Self::Secret | Self::MachineConfig | Self::ControllerConfig | Self::Config
        )
    }
}

impl std::fmt::Display for Kind {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.pad(self.as_str())
    }
}
