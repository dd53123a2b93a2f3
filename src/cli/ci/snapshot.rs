//! Records the files before the command runs, so that only what it wrote is blamed for its failure.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::cli::follow::{self, DESCRIPTIONS, Stamp};
use crate::input::{Part, Selection};

/// Enough of a log's end to tell that it was added to, and not written anew.
const ENDING_BYTES: u64 = 4096;

pub struct Snapshot {
    files: BTreeMap<PathBuf, Stamp>,
    /// The last bytes of each log that is followed.
    endings: BTreeMap<PathBuf, Vec<u8>>,
}

impl Snapshot {
    pub fn take(paths: &[PathBuf]) -> Self {
        let mut files = stamps(paths);
        let mut endings = BTreeMap::new();
        for (log, stamp) in follow::logs(paths) {
            files.insert(log.clone(), stamp);
            if !follow::is_archive(&log)
                && let Some(ending) = ending(&log, stamp.length)
            {
                endings.insert(log, ending);
            }
        }
        Self { files, endings }
    }

    /// Every file that was made or written to since, whole.
    pub fn written_files(&self, paths: &[PathBuf]) -> Selection {
        let mut files = BTreeMap::new();
        for (file, stamp) in stamps(paths) {
            if self.files.get(&file) != Some(&stamp) {
                files.extend(DESCRIPTIONS.map(|name| (file.with_file_name(name), Part::Whole)));
                files.insert(file, Part::Whole);
            }
        }
        Selection {
            files,
            reason: Some("the command did not write to it"),
        }
    }

    /// `selection` without the lines that its logs held already.
    pub fn without_old_lines(&self, mut selection: Selection) -> Selection {
        for (file, part) in &mut selection.files {
            if let Some(start) = self.old_length(file) {
                *part = match part {
                    Part::Whole => Part::Bytes(start..u64::MAX),
                    Part::Bytes(range) => Part::Bytes(start..range.end),
                };
            }
        }
        selection
    }

    /// The length that `log` had before the command. None if it has been replaced or rewritten since.
    fn old_length(&self, log: &Path) -> Option<u64> {
        let (old, old_ending) = (self.files.get(log)?, self.endings.get(log)?);
        let now = Stamp::new(&log.metadata().ok()?);
        let has_grown = now.inode == old.inode && now.length > old.length;
        let is_kept = now == *old || (has_grown && ending(log, old.length)? == *old_ending);
        is_kept.then_some(old.length)
    }
}

fn ending(log: &Path, length: u64) -> Option<Vec<u8>> {
    follow::bytes_before(&File::open(log).ok()?, length, ENDING_BYTES).ok()
}

/// The stamp of every file under `paths`. Links below a path are not followed, since the analysis does not follow them.
fn stamps(paths: &[PathBuf]) -> BTreeMap<PathBuf, Stamp> {
    let mut stamps = BTreeMap::new();
    let roots = paths.iter().flat_map(fs::canonicalize);
    for entry in roots.flat_map(WalkDir::new) {
        let path = match &entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) => Some(entry.path()),
            // A folder that cannot be listed counts as a file, so that the report can say that it was skipped.
            Err(error) => error.path(),
        };
        if let Some(path) = path
            && let Ok(metadata) = path.symlink_metadata()
        {
            stamps.insert(path.into(), Stamp::new(&metadata));
        }
    }
    stamps
}
