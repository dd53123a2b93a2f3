//! The tables in `rules/_model`, which describe installs in general, whereas a rule describes one failure.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Actor, Advice, Duration, Matcher, Mode, Pair, Target};
use crate::model::{Method, Stage};

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Knowledge {
    /// The rule set's version.
    pub version: String,
    pub markers: Vec<Marker>,
    pub waits: Vec<Wait>,
    /// For each name, the most trusted source first.
    pub facts: Vec<Fact>,
    pub components: Vec<Component>,
    pub collect: Vec<Collect>,
    /// Steps that rules share, by name.
    pub steps: BTreeMap<String, Vec<Advice>>,
    /// Words that show a journal or a JSON log to be the cluster's.
    pub cluster_words: Vec<String>,
    /// Words of an error that says that something did not answer or finish, and not why.
    pub symptom_phrases: Vec<String>,
    pub event_recoveries: Vec<EventRecovery>,
    pub modes: Vec<Mode>,
    /// Of the targets, and of the actors, the first that fits is taken.
    pub targets: Vec<Target>,
    pub actors: Vec<Actor>,
    pub pairs: Vec<Pair>,
}

impl Knowledge {
    pub fn absorb(&mut self, other: Self) {
        self.version.push_str(&other.version);
        self.markers.extend(other.markers);
        self.facts.extend(other.facts);
        self.components.extend(other.components);
        self.waits.extend(other.waits);
        self.collect.extend(other.collect);
        self.steps.extend(other.steps);
        self.cluster_words.extend(other.cluster_words);
        self.symptom_phrases.extend(other.symptom_phrases);
        self.event_recoveries.extend(other.event_recoveries);
        self.modes.extend(other.modes);
        self.targets.extend(other.targets);
        self.actors.extend(other.actors);
        self.pairs.extend(other.pairs);
    }
}

/// The steps of an install, in order. They are finer than the stages that reports name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Assets,
    Infrastructure,
    Machines,
    /// The agent installer's hosts register, and must pass their validations.
    Hosts,
    Api,
    Bootstrap,
    EtcdMember,
    Teardown,
    Operators,
    Stability,
    Console,
    /// node-joiner follows a node that is added to a running cluster.
    Joining,
    Complete,
}

impl Phase {
    pub fn stage(self) -> Stage {
        match self {
            Self::Assets => Stage::Assets,
            Self::Infrastructure | Self::Machines => Stage::Infrastructure,
            Self::Hosts | Self::Api | Self::Bootstrap | Self::EtcdMember | Self::Teardown => {
                Stage::Bootstrap
            }
            Self::Operators | Self::Stability | Self::Console => Stage::Operators,
            Self::Joining => Stage::Nodes,
            Self::Complete => Stage::Complete,
        }
    }
}

/// A line that shows how far the installer has got.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Marker {
    pub event: MarkerEvent,
    #[serde(default)]
    pub phase: Option<Phase>,
    #[serde(rename = "match")]
    pub matchers: Vec<Matcher>,
}

impl Marker {
    pub fn starts(&self, phase: Phase) -> bool {
        self.event == MarkerEvent::Start && self.phase == Some(phase)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MarkerEvent {
    /// A command has opened the log.
    Banner,
    Start,
    Done,
    /// Names the phase that has failed, for excerpts that lack its start.
    Failed,
    /// The command's first step shows that it is `create cluster`.
    CreateCluster,
    Interrupt,
    /// A script has failed, and only its clean-up follows.
    ScriptFailed,
    /// A wait has failed, and the installer goes on to find out what it can.
    GaveUp,
    /// An agent wait has failed, and lists every event again.
    Replay,
    /// A CI system prints the end of a failed step's output again.
    Reprint,
    Gather,
    /// The gather has ended, well or badly.
    Gathered,
    Destroy,
}

/// What the installer waits for in one phase.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wait {
    pub phase: Phase,
    /// None for any method.
    #[serde(default)]
    pub method: Option<Method>,
    /// Completes "waiting for ...".
    #[serde(rename = "for")]
    pub awaited: String,
    /// How long a good install may show an error that is retried.
    pub patience: Duration,
    /// How long a good install may show even an error that no retry is known to help.
    #[serde(default)]
    pub refusals_after: Option<Duration>,
    /// In this phase a fault is logged once and not repeated, so it holds until its recovery is logged.
    #[serde(default)]
    pub logs_once: bool,
    /// The timeout, counted from the command's start, for a log that states none.
    #[serde(default)]
    pub command_timeout: Option<Duration>,
}

/// Where to read one thing about the install. The matchers capture it as `value`, unless `value` is given.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fact {
    pub name: FactName,
    #[serde(default)]
    pub value: Option<String>,
    #[serde(rename = "match")]
    pub matchers: Vec<Matcher>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum FactName {
    Version,
    Platform,
    Method,
    Region,
    /// On Google Cloud.
    Project,
    ReleaseImage,
    /// The cluster's domain, from a name in an error. It fills in advice, and is too weak to tell clusters apart.
    DomainSeen,
    InstallDir,
    RendezvousIp,
    /// How long the installer says that it will wait, as Go writes a duration.
    Timeout,
    /// A line that shows how far a wait has got.
    Progress,
    /// The stage or status of the host that is captured as `host`.
    HostStage,
    /// The addresses that node-joiner follows, with spaces between them.
    JoiningNodes,
    JoinedNode,
    /// The stream is ci-operator's.
    CiJob,
    /// A CI job got past the steps that set it up.
    CiSetUp,
    CiFailedStep,
    /// The domain after `api.`.
    Cluster,
    /// What the names of the cluster's machines start with.
    InfraId,
    /// The UUID that the installer gives a cluster.
    ClusterId,
    GatherTime,
    /// When a cluster that is still installing began to.
    InstallingSince,
    /// The cluster has finished installing.
    Installed,
    /// A line that only the installer or the assisted service prints.
    InstallerSpeaks,
    /// The cluster's domain by its settings, which may be another cluster's.
    ConfiguredDomain,
    /// This and the next four may be lists, with spaces between the values.
    ApiVip,
    IngressVip,
    MachineNetwork,
    PodNetwork,
    ServiceNetwork,
    /// The cluster does not manage its VIPs, or has none.
    UserLoadBalancer,
    SingleNode,
    Proxy,
    Mirrors,
    TrustBundle,
    Fips,
    /// This and those that follow are about the host that is captured as `host`.
    HostAddress,
    HostMac,
    HostGateway,
    HostName,
    /// An address that the assisted service recorded before the install.
    InventoryAddress,
}

/// A Normal event's reason, and the reasons of the earlier Warning events that it shows to be over.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EventRecovery {
    pub success: String,
    pub clears: Vec<String>,
    /// The step is never repeated, so its success also clears a warning of the same age.
    #[serde(default)]
    pub once: bool,
}

/// A part of a cluster that can break.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Component {
    pub name: String,
    /// Components whose failure makes this one fail.
    #[serde(default)]
    pub needs: Vec<String>,
    /// Where its pods run.
    #[serde(default)]
    pub namespaces: Vec<String>,
    /// How the names of its units, and of its containers on the bootstrap machine, start.
    #[serde(default)]
    pub units: Vec<String>,
}

/// What to do next when no cause is established.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Collect {
    pub when: Occasion,
    /// Empty for any phase.
    #[serde(default)]
    pub phases: Vec<Phase>,
    pub steps: Vec<Advice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Occasion {
    Always,
    Failed,
    /// A component is broken, and `{{component}}` and `{{namespace}}` name the one at the root.
    BrokenComponent,
    FailedCommand,
    /// The last command succeeded, and the install is not finished.
    PhaseDone,
    /// The log stops in the middle of a phase.
    Unfinished,
    /// Something has failed, and no entry above gave a step.
    NothingElse,
}
