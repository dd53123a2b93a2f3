//! What an event is about, and the signs that what it warned of is over.

use super::fields;
use crate::parse::resource::{Kind, Node, Resource};
use crate::redact::Redaction;
use crate::rules::format::EventRecovery;
use crate::scan::quotation::{NAME_BYTES, shown};

/// The object that an event is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Involved {
    /// In lower case, as a table has it. Empty if the event does not say.
    pub kind: String,
    pub name: String,
    /// A table of one namespace leaves it out.
    pub namespace: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EventRef {
    pub about: Involved,
    pub reason: String,
    /// Orders the events of one file, in seconds. A table's ages count back from 0.
    pub last_seen: Option<i64>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Recovery {
    /// A Machine is running, or a pod is ready or done.
    State(Involved),
    /// An event of success.
    Event(EventRef),
}

impl Recovery {
    pub fn about(&self) -> &Involved {
        match self {
            Self::State(about) | Self::Event(EventRef { about, .. }) => about,
        }
    }
}

/// Whether an object in a bundle may be a recovery, going by its unparsed `text`.
pub fn may_be(kind: &Kind, text: &str, known: &[EventRecovery]) -> bool {
    let has = |word: &str| text.contains(word);
    match kind {
        Kind::Pod | Kind::Machine => true,
        // Most events are about pods, and a bundle has the pods themselves.
        Kind::Event => {
            let is_of_pod =
                has(" kind: Pod\n") || has("\"kind\": \"Pod\"") || has("\"kind\":\"Pod\"");
            !is_of_pod && has("Normal") && known.iter().any(|own| has(&own.success))
        }
        _ => false,
    }
}

pub fn of(resource: &Resource, known: &[EventRecovery]) -> Option<Recovery> {
    let root = &resource.root;
    let phase = root.text_at(&["status", "phase"]);
    let is_well = match resource.kind {
        Kind::Event => {
            let reason = root.text_at(&["reason"])?;
            let is_success = root.text_at(&["type"]) == Some("Normal")
                && known.iter().any(|own| own.success == reason);
            return is_success.then(|| Recovery::Event(event(resource)));
        }
        Kind::Machine => phase == Some("Running"),
        Kind::Pod => is_pod_well(root),
        _ => false,
    };
    is_well.then(|| {
        Recovery::State(involved(
            resource.kind.as_str(),
            resource.name(),
            resource.namespace(),
        ))
    })
}

pub fn is_pod_well(pod: &Node) -> bool {
    let phase = pod.text_at(&["status", "phase"]);
    phase == Some("Succeeded") || (phase == Some("Running") && is_ready(pod))
}

fn is_ready(pod: &Node) -> bool {
    let containers = pod
        .get("status")
        .and_then(|status| status.get("containerStatuses"));
    let containers = containers.map(Node::items).unwrap_or_default();
    let is_ready = |container: &Node| container.text_at(&["ready"]) == Some("true");
    !containers.is_empty() && containers.iter().all(is_ready)
}

pub fn event(resource: &Resource) -> EventRef {
    let root = &resource.root;
    let object = |key| root.text_at(&["involvedObject", key]);
    // Kubernetes names an event after its object.
    let own_name = resource.name();
    let in_name = own_name.rsplit_once('.').map_or(own_name, |(name, _)| name);
    let series = root
        .get("series")
        .and_then(|own| own.get("lastObservedTime"));
    let times = [series, root.get("lastTimestamp"), root.get("eventTime")];
    let time = times.into_iter().find_map(fields::time_of);
    let ago = resource.age_seconds.and_then(|age| i64::try_from(age).ok());
    EventRef {
        about: involved(
            object("kind").unwrap_or_default(),
            object("name").unwrap_or(in_name),
            object("namespace").or(resource.namespace()),
        ),
        reason: kept(root.text_at(&["reason"]).unwrap_or_default()),
        last_seen: time.map(|time| time.millis / 1000).or(ago.map(|ago| -ago)),
    }
}

fn involved(kind: &str, name: &str, namespace: Option<&str>) -> Involved {
    Involved {
        kind: kept(kind).to_lowercase(),
        name: kept(name),
        namespace: namespace.map(kept),
    }
}

fn kept(text: &str) -> String {
    shown(text, NAME_BYTES, Redaction::On)
}
