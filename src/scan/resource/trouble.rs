//! Pods that are not ready and warning events, which a report shows for a component that turns out to be broken.

use super::{EventRef, recovery};
use crate::model::UnreadyPod;
use crate::parse::log::normalised;
use crate::parse::resource::{Kind, Node, Resource};
use crate::redact::{Redaction, Secrets, display};
use crate::scan::quotation::{NAME_BYTES, shown};

const MESSAGE_BYTES: usize = 400;

#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    /// Its `path` is not set yet.
    Pod(UnreadyPod),
    Event {
        event: EventRef,
        message: String,
        count: u64,
        line: u64,
    },
}

impl Trouble {
    pub fn shift(&mut self, lines: u64) {
        let (Self::Pod(UnreadyPod { line, .. }) | Self::Event { line, .. }) = self;
        *line += lines;
    }
}

/// Whether an event may be a warning, going by its unparsed `text`. Pods need no test, since all are parsed anyway.
pub fn may_be(kind: &Kind, text: &str) -> bool {
    *kind == Kind::Event && text.contains("Warning")
}

pub fn of(resource: &Resource, secrets: &mut Secrets, redaction: Redaction) -> Option<Trouble> {
    let root = &resource.root;
    let mut masked = |text: &str| normalised(&display(&secrets.mask(text, redaction)));
    match resource.kind {
        Kind::Pod if !recovery::is_pod_well(root) => pod(resource, masked).map(Trouble::Pod),
        Kind::Event if root.text_at(&["type"]) == Some("Warning") => {
            let message = root.get("message").or(root.get("note"))?;
            let count = root.text_at(&["series", "count"]);
            Some(Trouble::Event {
                event: recovery::event(resource),
                message: start_of(&masked(message.text()?)),
                count: number(count.or(root.text_at(&["count"]))).unwrap_or(1),
                line: message.line,
            })
        }
        _ => None,
    }
}

fn pod(resource: &Resource, mut masked: impl FnMut(&str) -> String) -> Option<UnreadyPod> {
    let status = resource.root.get("status")?;
    let name = |text: &str| shown(text, NAME_BYTES, Redaction::On);
    let container = worst_container(status);
    let field = |keys: &[&str]| container?.text_at(keys).filter(|text| !text.is_empty());
    let exit = ["state", "lastState"]
        .into_iter()
        .find_map(|state| container?.get(state)?.get("terminated"));
    let unscheduled = items(status, "conditions").iter().find(|condition| {
        condition.text_at(&["type"]) == Some("PodScheduled")
            && condition.text_at(&["status"]) == Some("False")
    });
    let word = (status.text_at(&["reason"]))
        .or(field(&["state", "waiting", "reason"]))
        .or(field(&["state", "terminated", "reason"]))
        .or(status.text_at(&["phase"]))?;
    let last_words = exit.and_then(|exit| exit.text_at(&["message"]));
    let why_waiting = field(&["state", "waiting", "message"])
        .or(unscheduled.and_then(|condition| condition.text_at(&["message"])))
        .or(status.text_at(&["message"]));
    // A container that is killed for lack of memory cannot say so itself, so the reason is added.
    let is_killed = exit.is_some_and(|exit| exit.text_at(&["reason"]) == Some("OOMKilled"));
    let message = match last_words.filter(|words| !words.trim().is_empty()) {
        Some(words) if is_killed => Some(format!("OOMKilled: {}", end_of(&masked(words)))),
        Some(words) => Some(end_of(&masked(words))),
        None if is_killed => Some("OOMKilled".into()),
        None => why_waiting.map(|why| start_of(&masked(why))),
    };
    Some(UnreadyPod {
        namespace: resource.namespace().map(name),
        name: name(resource.name()),
        container: field(&["name"]).map(name),
        status: name(word),
        restarts: container.map_or(0, restarts),
        exit_code: number(exit.and_then(|exit| exit.text_at(&["exitCode"]))),
        message,
        path: String::new(),
        line: exit.or(container).or(unscheduled).unwrap_or(status).line,
    })
}

/// The first init container that has not finished, since it holds up the rest, or else the unready
/// container that has restarted most.
fn worst_container(status: &Node) -> Option<&Node> {
    let is_unready = |container: &&Node| {
        container.text_at(&["ready"]) != Some("true")
            && container.text_at(&["state", "terminated", "exitCode"]) != Some("0")
    };
    let mut first = items(status, "initContainerStatuses").iter();
    first.find(is_unready).or_else(|| {
        let unready = items(status, "containerStatuses").iter().filter(is_unready);
        unready.min_by_key(|container| std::cmp::Reverse(restarts(container)))
    })
}

fn items<'a>(node: &'a Node, key: &str) -> &'a [Node] {
    node.get(key).map(Node::items).unwrap_or_default()
}

fn restarts(container: &Node) -> u64 {
    number(container.text_at(&["restartCount"])).unwrap_or(0)
}

fn number<T: std::str::FromStr>(text: Option<&str>) -> Option<T> {
    text?.parse().ok()
}

/// Cuts are made between words, so that no part of a name escapes the anonymizer.
fn start_of(text: &str) -> String {
    if text.len() <= MESSAGE_BYTES {
        return text.into();
    }
    let kept = &text[..text.floor_char_boundary(MESSAGE_BYTES)];
    format!(
        "{} ...",
        kept.rsplit_once(' ').map_or(kept, |(words, _)| words)
    )
}

/// An exit message is often the tail of a log, whose last line is the one that tells.
fn end_of(text: &str) -> String {
    if text.len() <= MESSAGE_BYTES {
        return text.into();
    }
    let kept = &text[text.ceil_char_boundary(text.len() - MESSAGE_BYTES)..];
    format!(
        "... {}",
        kept.split_once(' ').map_or(kept, |(_, words)| words)
    )
}
