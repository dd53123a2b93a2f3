//! Chooses the streams that the diagnosis uses ("hears"), and those that may say how the install ended.

use std::collections::BTreeSet;

use crate::input::FileRole;
use crate::model::{InputKind, Skipped, Source};
use crate::rules::format::MarkerEvent;
use crate::scan::{Extent, Probes, Stream, StreamId, Witness};

/// The streams to use, and those skipped. Prose and code are skipped if another stream tells of the install, unless the
/// user named the file.
pub fn hear<'a>(streams: &'a [Stream], probes: &Probes) -> (Vec<&'a Stream>, Vec<Skipped>) {
    let has_witness = streams.iter().any(|stream| testifies(stream, probes));
    let (mut heard, mut unheard) = (Vec::new(), Vec::new());
    for stream in streams {
        if stream.is_configuration() {
            continue;
        }
        if stream.witness == Witness::Text && has_witness && !stream.origin.is_named {
            unheard.push(Skipped {
                path: stream.origin.path.clone(),
                reason: "prose or code, which is searched only if it is named or alone".into(),
            });
        } else {
            heard.push(stream);
        }
    }
    (heard, unheard)
}

/// Whether the stream tells something of an install. Metadata and manifests only describe one.
fn testifies(stream: &Stream, probes: &Probes) -> bool {
    match stream.witness {
        Witness::Installer => stream.origin.role != FileRole::InstallMetadata,
        Witness::Cluster => stream.kind != InputKind::Resources || shows_state(stream),
        Witness::Surroundings => takes_part(stream, probes),
        Witness::Text => false,
    }
}

fn shows_state(stream: &Stream) -> bool {
    let mut hits = stream.tally.hits.values();
    !stream.tally.objects.is_empty()
        || (stream.origin.role != FileRole::GatherTime && hits.any(|hit| hit.shows_state()))
}

/// Whether a log from outside the install had a part in it: a hypervisor's, a playbook's, or a failed script's.
fn takes_part(stream: &Stream, probes: &Probes) -> bool {
    let mut hits = stream.tally.hits.values();
    stream.kind == InputKind::OvirtLog
        || stream
            .events(probes)
            .any(|event| event == MarkerEvent::ScriptFailed)
        || hits.any(|hit| hit.quotation.source == Some(Source::Ansible))
}

pub struct Witnesses {
    /// Logs from outside the install whose hits count only if something ties them to the failure.
    bystanders: BTreeSet<StreamId>,
    /// Whether the installer's output or the cluster's state says how the install went.
    pub has_account: bool,
    /// Whether the input is all excerpts: no gathered bundle, and no whole installer log.
    pub has_only_excerpts: bool,
}

impl Witnesses {
    pub fn new(streams: &[&Stream], probes: &Probes) -> Self {
        let has_account = streams.iter().any(|stream| match stream.witness {
            Witness::Installer => testifies(stream, probes),
            Witness::Cluster => shows_state(stream),
            Witness::Surroundings => false,
            Witness::Text => stream.quotes_installer(probes),
        });
        let has_witness = streams.iter().any(|stream| testifies(stream, probes));
        // Without `has_account`, a pasted error with no time stamp may be the only sign of the failure, so it counts.
        let is_bystander = |stream: &Stream| {
            let is_timed = stream.tally.last_time.is_some();
            has_account || (has_witness && is_timed && !takes_part(stream, probes))
        };
        let bystanders = streams
            .iter()
            .filter(|stream| stream.witness == Witness::Surroundings && is_bystander(stream));
        Self {
            bystanders: bystanders.map(|stream| stream.id).collect(),
            has_account,
            has_only_excerpts: streams
                .iter()
                .all(|stream| stream.extent == Extent::Excerpt),
        }
    }

    pub fn is_bystander(&self, stream: &Stream) -> bool {
        self.bystanders.contains(&stream.id)
    }
}
