//! Who is speaking in a stream, and whether it is all there. Each is decided here, once, from layout and content.

use super::{Probes, Stream, wording};
use crate::input::{FileRole, Layout};
use crate::model::InputKind;
use crate::parse::bytes::trim_start;
use crate::parse::log::Line;
use crate::rules::format::{FactName, MarkerEvent};

/// From the most trusted to the least.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Witness {
    /// The installer's log or console output, or the assisted service's state and events.
    Installer,
    /// The cluster's resources, journals and container logs.
    Cluster,
    /// A hypervisor, a CI script, or any other program.
    #[default]
    Surroundings,
    /// Prose or source code, which may quote a failure.
    Text,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Extent {
    /// Part of a bundle that a tool collected, whatever it held.
    Gathered,
    /// The installer's log from a command's first line, with every level.
    Whole,
    /// A piece that a person picked. What came before or after it is unknown.
    #[default]
    Excerpt,
}

/// What the lines of a stream outside any bundle look like.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Census {
    lines: u64,
    prose: u64,
    code: u64,
    has_shebang: bool,
    starts_as_markup: bool,
    pub has_cluster_words: bool,
}

/// A script's output has the odd line that reads as prose or code, and a document has at least one in this many.
const DOCUMENT_SHARE: u64 = 8;
/// Fewer lines of code than this may be the commands in a pasted terminal session.
const FEWEST_CODE_LINES: u64 = 3;

const DOCUMENT_EXTENSIONS: [&str; 17] = [
    "md", "markdown", "rst", "adoc", "eml", "sh", "bash", "py", "go", "rs", "rb", "js", "groovy",
    "tf", "j2", "patch", "diff",
];

impl Census {
    pub fn count(&mut self, lines: &[Line]) {
        for line in lines {
            let text = trim_start(&line.text).trim_end();
            if text.is_empty() {
                continue;
            }
            if self.lines == 0 {
                self.has_shebang = text.starts_with("#!");
                self.starts_as_markup = text.starts_with("<?xml") || text.starts_with("<testsuite");
            }
            self.lines += 1;
            if wording::is_sentence(text) || wording::is_markup(text) {
                self.prose += 1;
            } else if wording::is_code(text) {
                self.code += 1;
            }
        }
    }

    /// Lines that the filter passed over, all of which a logger wrote.
    pub fn count_logged(&mut self, lines: u64) {
        self.lines += lines;
    }

    pub fn append(&mut self, later: &Self) {
        if self.lines == 0 {
            self.has_shebang = later.has_shebang;
            self.starts_as_markup = later.starts_as_markup;
        }
        self.lines += later.lines;
        self.prose += later.prose;
        self.code += later.code;
        self.has_cluster_words |= later.has_cluster_words;
    }

    fn is_document(&self) -> bool {
        let is_prose = self.prose > 0 && self.prose * DOCUMENT_SHARE >= self.lines;
        let is_code = self.code >= FEWEST_CODE_LINES && self.code * DOCUMENT_SHARE >= self.lines;
        self.has_shebang || self.starts_as_markup || is_prose || is_code
    }
}

/// Sets the witness and the extent of every stream.
pub fn decide(streams: &mut [Stream], probes: &Probes) {
    let mut must_gathers: Vec<String> = streams
        .iter()
        .filter(|stream| stream.origin.layout == Some(Layout::MustGather))
        .map(|stream| stream.origin.bundle.clone())
        .collect();
    must_gathers.sort();
    must_gathers.dedup();
    for stream in streams {
        stream.witness = witness(stream, probes);
        stream.extent = extent(stream, probes, &must_gathers);
    }
}

fn witness(stream: &Stream, probes: &Probes) -> Witness {
    let (origin, census) = (&stream.origin, &stream.tally.census);
    match origin.role {
        FileRole::InstallerLog
        | FileRole::InstallMetadata
        | FileRole::AssistedMetadata
        | FileRole::AssistedEvents => return Witness::Installer,
        FileRole::EngineLog | FileRole::VdsmLog | FileRole::LocalControlPlaneLog => {
            return Witness::Surroundings;
        }
        _ => {}
    }
    if stream.kind == InputKind::Resources {
        return Witness::Cluster;
    }
    // ci-operator's JUnit file says which step failed, and only quotes the installer.
    if census.starts_as_markup && stream.facts(probes, FactName::CiJob).next().is_some() {
        return Witness::Surroundings;
    }
    if origin.role == FileRole::Unknown && (census.is_document() || has_document_name(&origin.path))
    {
        return Witness::Text;
    }
    if stream.quotes_installer(probes) {
        return Witness::Installer;
    }
    // A sosreport may be of any machine.
    let is_from_cluster = origin.role != FileRole::Unknown
        && origin
            .layout
            .is_some_and(|layout| layout != Layout::Sosreport);
    let is_service_log = matches!(stream.kind, InputKind::ContainerLog | InputKind::Journal);
    let holds_objects =
        !stream.tally.objects.is_empty() || stream.tally.hits.values().any(|hit| hit.shows_state());
    // People save a unit's or a container's output under its name.
    let name = origin.path.rsplit('/').next().unwrap_or_default();
    let is_about_cluster = (is_service_log && census.has_cluster_words)
        || (origin.layout.is_none() && probes.cluster_words().is_match(name));
    if is_from_cluster || holds_objects || is_about_cluster {
        Witness::Cluster
    } else {
        Witness::Surroundings
    }
}

fn has_document_name(path: &str) -> bool {
    path.rsplit_once('.')
        .is_some_and(|(_, extension)| DOCUMENT_EXTENSIONS.contains(&extension))
}

/// `must_gathers` holds the sorted roots of the must-gathers. Plug-ins' folders under a root count as gathered too.
fn extent(stream: &Stream, probes: &Probes, must_gathers: &[String]) -> Extent {
    if stream.witness == Witness::Installer && stream.kind != InputKind::Resources {
        let has_banner = stream
            .events(probes)
            .any(|event| event == MarkerEvent::Banner);
        return if has_banner {
            Extent::Whole
        } else {
            Extent::Excerpt
        };
    }
    if stream.origin.layout.is_some() {
        return Extent::Gathered;
    }
    let mut above: Vec<&str> = [""].into_iter().chain(stream.origin.folders()).collect();
    // A file right beside a must-gather's folders may have been put there by hand.
    above.pop();
    let is_in_must_gather = above.iter().any(|folder| {
        must_gathers
            .binary_search_by(|root| root.as_str().cmp(folder))
            .is_ok()
    });
    if is_in_must_gather {
        Extent::Gathered
    } else {
        Extent::Excerpt
    }
}
