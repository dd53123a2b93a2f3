//! Where an install that is still waiting has got to.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Stage;

/// Times are RFC 3339, in UTC, by the log's own clock. They are null for console output, which has none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Progress {
    pub stage: Stage,
    /// Completes "waiting for ...".
    pub waiting_for: String,
    pub since: Option<String>,
    /// When the installer gives up. Null too for a wait that has no timeout.
    pub deadline: Option<String>,
    /// The latest line that shows progress.
    pub last: Option<String>,
    /// The first finding is a cause that waiting will not clear.
    pub blocked: bool,
    /// The time of the log's last record.
    #[serde(default)]
    pub as_of: Option<String>,
    /// In an agent-based or assisted install, each host's latest stage or status.
    #[serde(default)]
    pub hosts: Vec<HostProgress>,
}

impl Progress {
    /// The names of the hosts at each stage.
    pub fn hosts_by_stage(&self) -> BTreeMap<&str, Vec<String>> {
        let mut names: BTreeMap<&str, Vec<String>> = BTreeMap::new();
        for host in &self.hosts {
            names
                .entry(&host.stage)
                .or_default()
                .push(host.name.clone());
        }
        names
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct HostProgress {
    pub name: String,
    pub stage: String,
}
