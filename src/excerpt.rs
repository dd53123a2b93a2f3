//! `triage show`: finds a place that a report names, and returns the redacted lines around it.

use std::collections::BTreeSet;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use regex::Regex;
use serde::{Deserialize, Serialize};

use crate::input::{self, Excerpter, FileRole, InputError, Line};
use crate::parse::log::clean;
use crate::privacy;
use crate::redact::{REDACTED, redacted};
use crate::scan::{Probes, Progress, Scan, ScanOptions, Stream, scan_bytes, scan_paths};

/// A private key may start this far above the first line that is shown, or end this far below the last.
const LINES_FOR_MASKING: usize = 120;
const SHOWN_BYTES: usize = 4000;
/// How much of a line is masked before it is cut. A secret is recognised by what precedes it or by its start, so the
/// rest of a long line cannot change what is shown.
const MASKED_BYTES: usize = 2 * SHOWN_BYTES;
/// Standard input is read twice, and so is held in memory.
const MOST_PIPED_BYTES: u64 = 1 << 30;
const MOST_NAMED_IN_ERROR: usize = 5;

/// A file, by its path, its short name or the end of its path, and a line of it.
#[derive(Clone, Debug)]
pub struct Place {
    pub file: String,
    pub line: u64,
}

pub struct Request<'a> {
    pub at: &'a Place,
    /// Lines on each side.
    pub context: usize,
    pub anonymize: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Excerpt {
    pub path: String,
    pub lines: Vec<ShownLine>,
    /// What the scan quoted of the line, when the line itself is withheld or cut.
    pub quoted: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct ShownLine {
    pub number: u64,
    /// None if it is withheld.
    pub text: Option<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum ExcerptError {
    #[error(transparent)]
    Input(#[from] InputError),
    #[error("standard input: {0}")]
    Piped(#[from] io::Error),
    #[error("{0}: the input holds no such file; give the paths that were analyzed")]
    NoSuchFile(String),
    #[error("{file} could be any of {count} files, such as {}", paths.join(", "))]
    Ambiguous {
        file: String,
        count: usize,
        paths: Vec<String>,
    },
    #[error("{path}: {reason}")]
    Skipped { path: String, reason: String },
    #[error("{0}: a pipe cannot be read twice; give it alone as -, or save it to a file")]
    Pipe(String),
    #[error("{0}: it changed while it was read")]
    Changed(String),
    #[error("{path}: there is no line {wanted}; the last is {last}")]
    NoSuchLine {
        path: String,
        wanted: u64,
        last: u64,
    },
}

/// Scans the whole input first, since a secret that is labelled in one place may appear bare in the lines to show.
pub fn excerpt(
    paths: &[PathBuf],
    probes: &Probes,
    options: &ScanOptions,
    request: &Request,
    progress: &Progress,
) -> Result<Excerpt, ExcerptError> {
    let piped = (paths == [Path::new("-")]).then(read_piped).transpose()?;
    let is_pipe = |path: &&PathBuf| {
        *path == Path::new("-") || (path.exists() && !path.is_file() && !path.is_dir())
    };
    if let (None, Some(pipe)) = (&piped, paths.iter().find(is_pipe)) {
        return Err(ExcerptError::Pipe(pipe.display().to_string()));
    }
    let scan = match &piped {
        Some(bytes) => scan_bytes(input::STANDARD_INPUT, bytes, probes, options),
        None => scan_paths(paths, probes, options, progress)?,
    };
    let streams = find(&scan, &request.at.file)?;
    let (path, wanted) = (streams[0].origin.path.clone(), request.at.line);
    let is_wanted = |other: &str| redacted(other, options.redaction) == path;
    let excerpter = Excerpter::new(&is_wanted, wanted, &options.limits);
    match &piped {
        Some(bytes) => input::read_stream(
            input::STANDARD_INPUT,
            &mut &bytes[..],
            &options.limits,
            &excerpter,
        ),
        None => input::read(paths, &options.limits, &excerpter)?,
    }
    let lines = excerpter.finish().unwrap_or_default();
    let last = match lines.last() {
        Some(last) => last.number,
        None => return Err(ExcerptError::Changed(path)),
    };
    if last < wanted {
        return Err(ExcerptError::NoSuchLine { path, wanted, last });
    }

    let at = lines.partition_point(|line| line.number < wanted);
    let around = |reach: usize| at.saturating_sub(reach)..lines.len().min(at + reach + 1);
    // These files can hold passwords, so their lines are withheld and only the fields that the scan read are shown.
    let is_read_in_part = streams.iter().any(|stream| {
        let role = stream.origin.role;
        role == FileRole::InstallMetadata || role == FileRole::AssistedMetadata
    });
    let is_whole = !is_read_in_part && !lines[at].is_secret && lines[at].bytes.len() <= SHOWN_BYTES;
    let masked = &lines[around(request.context + LINES_FOR_MASKING)];
    let excerpt = Excerpt {
        path,
        lines: masked
            .iter()
            .map(|line| shown(line, is_read_in_part))
            .collect(),
        quoted: if is_whole {
            Vec::new()
        } else {
            quoted(&streams, wanted)
        },
    };
    let mut excerpt = privacy::protect(excerpt, &scan, probes, request.anonymize);
    let kept = around(request.context);
    let kept = lines[kept.start].number..=lines[kept.end - 1].number;
    excerpt.lines.retain(|line| kept.contains(&line.number));
    for text in excerpt.lines.iter_mut().flat_map(|line| &mut line.text) {
        *text = cut(text, SHOWN_BYTES);
    }
    Ok(excerpt)
}

fn read_piped() -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    io::stdin()
        .take(MOST_PIPED_BYTES + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MOST_PIPED_BYTES {
        return Err(io::Error::other("larger than 1 GiB; save it to a file"));
    }
    Ok(bytes)
}

/// The streams of the one file that `file` names. A file of both resources and log lines has two.
fn find<'a>(scan: &'a Scan, file: &str) -> Result<Vec<&'a Stream>, ExcerptError> {
    let ending = format!("/{}", file.trim_start_matches("./"));
    let is_exact = |name: &str| name == file;
    let is_ending = |name: &str| name.ends_with(&ending) || ending[1..] == *name;
    // A report masks a known secret in a path too.
    let pieces = Vec::from_iter(file.split(REDACTED).map(regex::escape));
    let masked = Regex::new(&format!("^{}$", pieces.join("[^/]+"))).ok();
    let is_masked = |name: &str| masked.as_ref().is_some_and(|own| own.is_match(name));
    let tests: [&dyn Fn(&str) -> bool; 3] = [&is_exact, &is_ending, &is_masked];
    for is_named in tests {
        let is_it = |stream: &&Stream| {
            is_named(&stream.origin.path) || stream.place.as_deref().is_some_and(is_named)
        };
        let streams = Vec::from_iter(scan.streams.iter().filter(is_it));
        let paths = BTreeSet::from_iter(streams.iter().map(|stream| &stream.origin.path));
        if paths.len() > 1 {
            return Err(ExcerptError::Ambiguous {
                file: file.into(),
                count: paths.len(),
                paths: paths
                    .into_iter()
                    .take(MOST_NAMED_IN_ERROR)
                    .cloned()
                    .collect(),
            });
        }
        if !streams.is_empty() {
            return Ok(streams);
        }
        if let Some(skipped) = scan.skipped.iter().find(|own| is_named(&own.path)) {
            return Err(ExcerptError::Skipped {
                path: skipped.path.clone(),
                reason: skipped.reason.clone(),
            });
        }
    }
    Err(ExcerptError::NoSuchFile(file.into()))
}

fn shown(line: &Line, is_withheld: bool) -> ShownLine {
    let is_shown = !is_withheld && !line.is_secret;
    ShownLine {
        number: line.number,
        text: is_shown.then(|| cut(&clean(&line.bytes), MASKED_BYTES)),
    }
}

fn quoted(streams: &[&Stream], line: u64) -> Vec<String> {
    let hits = streams.iter().flat_map(|stream| stream.tally.hits.values());
    let here = hits.filter(|hit| (hit.quotation.line..=hit.quotation.end_line).contains(&line));
    let texts = BTreeSet::from_iter(here.map(|hit| &hit.quotation.text));
    texts.into_iter().cloned().collect()
}

fn cut(text: &str, bytes: usize) -> String {
    if text.len() <= bytes {
        return text.into();
    }
    format!("{} ...", &text[..text.floor_char_boundary(bytes)])
}
