//! Lists a fleet's runs and analyzes them, in parallel and in order of name.

use std::io;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use rayon::prelude::*;
use sha2::{Digest, Sha256};

use super::Line;
use super::trend::day_of;
use crate::analysis::Options;
use crate::redact::display;
use crate::saved::analyze_or_load;
use crate::scan::{Probes, Progress};

/// One of N shares of the runs, written `I/N` with I from 0.
#[derive(Clone, Copy, Debug)]
pub struct Shard {
    index: u64,
    count: u64,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let shard = text.split_once('/').and_then(|(index, count)| {
            Some(Self {
                index: index.parse().ok()?,
                count: count.parse().ok()?,
            })
        });
        shard
            .filter(|shard| shard.index < shard.count)
            .ok_or("expected I/N, with I from 0 to N-1")
    }
}

impl Shard {
    /// Shards on different machines and releases must agree, so this hash never changes.
    pub fn holds(self, name: &str) -> bool {
        let hash = Sha256::digest(name)
            .iter()
            .take(8)
            .fold(0, |hash, byte| hash << 8 | u64::from(*byte));
        hash % self.count == self.index
    }
}

/// The entries of `folder` with their names, in order. Hidden ones are not runs.
pub fn list(folder: &Path) -> io::Result<Vec<(String, PathBuf)>> {
    let mut runs = Vec::new();
    for entry in std::fs::read_dir(folder)? {
        let entry = entry?;
        let name = display(&entry.file_name().to_string_lossy());
        if !name.starts_with('.') {
            runs.push((name, entry.path()));
        }
    }
    runs.sort();
    Ok(runs)
}

/// Only one batch of reports is held at a time.
pub fn analyze_all<E>(
    runs: &[(String, PathBuf)],
    probes: &Probes,
    options: &Options,
    progress: &Progress,
    mut each: impl FnMut(Line) -> Result<(), E>,
) -> Result<(), E> {
    for batch in runs.chunks(16 * rayon::current_num_threads()) {
        let lines: Vec<Line> = batch
            .par_iter()
            .map(|(name, path)| line(name, path, probes, options, progress))
            .collect();
        lines.into_iter().try_for_each(&mut each)?;
    }
    Ok(())
}

fn line(name: &str, path: &Path, probes: &Probes, options: &Options, progress: &Progress) -> Line {
    let (report, saved_at, error) = match analyze_or_load(path, probes, options, progress) {
        Ok(found) => (Some(found.report), found.saved_at, None),
        Err(error) => (None, None, Some(display(&error.to_string()))),
    };
    // `saved_at` is relative to a run that is a folder, but starts with the run's own name if that is a file.
    let saved = saved_at.map(|place| match path.parent() {
        Some(folder) if !path.is_dir() => folder.join(place),
        _ => path.join(place),
    });
    Line {
        run: name.into(),
        path: Some(display(&path.to_string_lossy())),
        day: day_of(name, report.as_ref()),
        saved: saved.map(|file| display(&file.to_string_lossy())),
        report,
        error,
    }
}
