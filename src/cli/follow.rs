//! Notices when a running install's logs change, for `watch` and `ci`. Between changes it opens no log.
//!
//! Nothing is kept of what was read: each change is analyzed afresh, so a replaced or truncated log needs no care.

use std::collections::BTreeMap;
use std::fs::{self, File, Metadata};
use std::io::{self, BufRead, BufReader};
use std::os::unix::fs::{FileExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::input::{self, Part, Selection};
use crate::model::Run;

pub const INSTALLER_LOG: &str = ".openshift_install.log";
/// These lie beside the log, and describe the install.
pub const DESCRIPTIONS: [&str; 4] = [
    "metadata.json",
    ".openshift_install_state.json",
    "install-config.yaml",
    "agent-config.yaml",
];

pub const POLL: Duration = Duration::from_millis(500);
/// Short enough for a change to be reported within 5 seconds.
const LONGEST_REST: Duration = Duration::from_secs(2);
const REST_FOR_EACH_OF_WORK: u32 = 10;
/// A last line that has had no line break for this long will get none.
const LONGEST_HALF_LINE: Duration = Duration::from_secs(15);
const MOST_SUBFOLDERS: usize = 500;

/// How long to leave the logs alone after an analysis that `took` this long, so that a busy log costs little.
pub fn rest_after(took: Duration) -> Duration {
    (took * REST_FOR_EACH_OF_WORK).clamp(POLL, LONGEST_REST)
}

/// What changes when a file is written to or replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub inode: u64,
    pub length: u64,
    modified: SystemTime,
}

impl Stamp {
    pub fn new(metadata: &Metadata) -> Self {
        Self {
            inode: metadata.ino(),
            length: metadata.len(),
            modified: metadata.modified().unwrap_or(SystemTime::UNIX_EPOCH),
        }
    }

    /// None unless it is a regular file.
    fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok()?;
        metadata.is_file().then(|| Self::new(&metadata))
    }

    fn age(&self) -> Duration {
        self.modified.elapsed().unwrap_or_default()
    }
}

/// The files to follow, by canonical path: those that `paths` name, and each folder's installer log.
pub fn logs(paths: &[PathBuf]) -> BTreeMap<PathBuf, Stamp> {
    let mut logs = BTreeMap::new();
    for path in paths {
        let Ok(path) = path.canonicalize() else {
            continue;
        };
        match Stamp::of(&path) {
            Some(stamp) => logs.extend([(path, stamp)]),
            None => logs.extend(installer_log_in(&path)),
        }
    }
    logs
}

/// The installer's log in `folder`. Failing that, the newest one a level down, as in a job's workspace.
fn installer_log_in(folder: &Path) -> Option<(PathBuf, Stamp)> {
    let log_in = |folder: &Path| {
        let log = folder.join(INSTALLER_LOG);
        Stamp::of(&log).map(|stamp| (log, stamp))
    };
    log_in(folder).or_else(|| {
        let entries = fs::read_dir(folder).ok()?.flatten();
        entries
            .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()))
            .take(MOST_SUBFOLDERS)
            .filter_map(|entry| log_in(&entry.path()))
            .max_by_key(|(_, stamp)| stamp.modified)
    })
}

pub fn is_archive(path: &Path) -> bool {
    File::open(path).is_ok_and(input::is_archive)
}

/// Those of `paths` that are files or folders by now. Pipes are left out, since they can be read only once.
pub fn on_disk(paths: &[PathBuf]) -> Vec<PathBuf> {
    let is_on_disk = |path: &&PathBuf| path.is_file() || path.is_dir();
    paths.iter().filter(is_on_disk).cloned().collect()
}

pub struct Follower<'a> {
    paths: &'a [PathBuf],
    logs: BTreeMap<PathBuf, Stamp>,
    /// The log whose last line was left for later.
    half_written: Option<Stamp>,
}

impl<'a> Follower<'a> {
    pub fn new(paths: &'a [PathBuf]) -> Self {
        Self {
            paths,
            logs: BTreeMap::new(),
            half_written: None,
        }
    }

    /// The files to read, or None if nothing has changed since the last call.
    pub fn poll(&mut self) -> Option<Selection> {
        let logs = logs(self.paths);
        let is_due = self
            .half_written
            .is_some_and(|stamp| stamp.age() >= LONGEST_HALF_LINE);
        if logs == self.logs && !is_due {
            return None;
        }
        self.half_written = None;
        let mut selection = Selection::default();
        for (log, stamp) in &logs {
            if is_archive(log) {
                continue;
            }
            let mut end = stamp.length;
            if stamp.age() < LONGEST_HALF_LINE {
                end = end_of_last_line(log, end).unwrap_or(end);
            }
            if end < stamp.length {
                self.half_written = Some(*stamp);
            }
            for name in DESCRIPTIONS {
                selection
                    .files
                    .insert(log.with_file_name(name), Part::Whole);
            }
            selection.files.insert(log.clone(), Part::Bytes(0..end));
        }
        self.logs = logs;
        Some(selection)
    }

    pub fn has_half_a_line(&self) -> bool {
        self.half_written.is_some()
    }

    /// How long ago any of the logs was written to.
    pub fn silence(&self) -> Duration {
        self.logs.values().map(Stamp::age).min().unwrap_or_default()
    }
}

/// `logs`, with the one that holds `run` read from that run's first line.
pub fn from_run(logs: &Selection, run: &Run) -> Selection {
    let mut logs = logs.clone();
    for (log, part) in &mut logs.files {
        if let Part::Bytes(range) = part
            && log.file_name() == Path::new(&run.path).file_name()
        {
            range.start = start_of_line(log, run.line).unwrap_or(range.start);
        }
    }
    logs
}

fn start_of_line(log: &Path, line: u64) -> io::Result<u64> {
    let mut lines = BufReader::new(File::open(log)?);
    (1..line).map(|_| Ok(lines.skip_until(b'\n')? as u64)).sum()
}

fn end_of_last_line(log: &Path, mut end: u64) -> io::Result<u64> {
    const STEP_BYTES: u64 = 16 << 10;
    let file = File::open(log)?;
    while end > 0 {
        let bytes = bytes_before(&file, end, STEP_BYTES)?;
        end -= bytes.len() as u64;
        if let Some(at) = memchr::memrchr(b'\n', &bytes) {
            return Ok(end + at as u64 + 1);
        }
    }
    Ok(0)
}

/// The last `most` bytes before `end`, or all of them if there are fewer.
pub fn bytes_before(file: &File, end: u64, most: u64) -> io::Result<Vec<u8>> {
    let length = end.min(most);
    let mut bytes = vec![0; length as usize];
    file.read_exact_at(&mut bytes, end - length)?;
    Ok(bytes)
}
