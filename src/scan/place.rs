//! Names the files of a bundle as people think of them, since a must-gather's paths run past 200 characters.
//!
//! No two files get the same name, so `triage show --at` takes one in place of a path.

use rayon::prelude::*;

use super::Stream;
use crate::input::{FileRole, Layout, Origin};
use crate::redact::{Redaction, redacted};

/// A longer path is given a short name even if no layout says what its file is.
const LONGEST_PLAIN_PATH: usize = 72;

/// Sets each stream's `place`, where a bundle or a long path calls for one.
pub fn name_all(streams: &mut [Stream], redaction: Redaction) {
    let name = |(index, stream): (usize, &Stream)| {
        let name = name_in_bundle(&stream.origin).or_else(|| file_name(&stream.origin))?;
        Some((redacted(&name, redaction), index))
    };
    let mut names: Vec<(String, usize)> = streams.par_iter().enumerate().filter_map(name).collect();
    let path = |index: usize| streams[index].origin.path.as_str();
    let sort = |names: &mut [(String, usize)]| {
        names.par_sort_unstable_by(|a, b| a.0.cmp(&b.0).then_with(|| path(a.1).cmp(path(b.1))));
    };
    // The first path component at which files of one name differ. They are sorted, so the first and last show it.
    let fork = |namesakes: &[(String, usize)]| {
        let (first, last) = (path(namesakes[0].1), path(namesakes[namesakes.len() - 1].1));
        first
            .split('/')
            .zip(last.split('/'))
            .position(|(a, b)| a != b)
    };
    sort(&mut names);
    for namesakes in names.chunk_by_mut(|a, b| a.0 == b.0) {
        let Some(fork) = fork(namesakes) else {
            continue;
        };
        for (name, index) in namesakes {
            match path(*index).split('/').nth(fork) {
                Some(part) if path(*index).ends_with(part) => *name = format!("{name}/{part}"),
                Some(part) => *name = format!("{part}/{name}"),
                None => {}
            }
        }
    }
    sort(&mut names);
    let all: foldhash::HashSet<&str> = (0..streams.len()).map(path).collect();
    let mut is_unambiguous = Vec::with_capacity(names.len());
    for namesakes in names.chunk_by(|a, b| a.0 == b.0) {
        let (name, own) = (namesakes[0].0.as_str(), path(namesakes[0].1));
        let is_alone = namesakes.iter().all(|(_, other)| path(*other) == own);
        let is_free = name == own || !all.contains(name);
        is_unambiguous.extend(namesakes.iter().map(|_| is_alone && is_free));
    }
    for ((name, index), is_unambiguous) in names.into_iter().zip(is_unambiguous) {
        streams[index].place = is_unambiguous.then_some(name);
    }
}

fn file_name(origin: &Origin) -> Option<String> {
    let (_, file) = origin.path.rsplit_once('/')?;
    // Only the path inside the archive is measured, so that a folder's files get the same names when it is packed.
    let unpacked = origin.path.rsplit("!/").next()?;
    (unpacked.len() > LONGEST_PLAIN_PATH).then(|| file.into())
}

/// `namespace/pod/container`, `host/unit`, or what tells a file from the rest of its bundle.
fn name_in_bundle(origin: &Origin) -> Option<String> {
    let layout = origin.layout?;
    let inner = origin.path.strip_prefix(&origin.bundle)?;
    let parts: Vec<&str> = inner.split('/').collect();
    let file = *parts.last()?;
    let component = origin.component.as_deref();
    if let (Some(namespace), Some(pod)) = (&origin.namespace, component) {
        let container = match parts[..] {
            ["namespaces", _, "pods", _, container, ..] => container,
            _ if layout == Layout::Prow => file.splitn(3, '_').last()?,
            _ => file,
        };
        let container = container.strip_suffix(".log").unwrap_or(container);
        return Some(match file.strip_suffix(".log") {
            _ if layout != Layout::MustGather => format!("{namespace}/{pod}/{container}"),
            Some("current") => format!("{namespace}/{pod}/{container}"),
            stem => format!("{namespace}/{pod}/{container}/{}", stem.unwrap_or(file)),
        });
    }
    Some(match (&origin.host, component, &parts[..]) {
        (_, _, ["host_service_logs", role, _]) => format!("{role}/{}", component?),
        (_, _, ["namespaces", namespace, ..]) => format!("{namespace}/{file}"),
        (_, _, ["cluster-scoped-resources", _, kind, _]) => format!("{kind}/{file}"),
        (_, _, ["cluster-scoped-resources", ..]) => file.into(),
        (Some(host), Some(unit), _) if origin.role != FileRole::ServiceRecords => {
            format!("{host}/{unit}")
        }
        (Some(host), ..) => format!("{host}/{file}"),
        (_, _, [.., folder, _]) if layout == Layout::Insights => format!("{folder}/{file}"),
        _ if layout == Layout::InstallFolder => return None,
        _ if layout == Layout::Prow => file.into(),
        _ => inner.into(),
    })
}
