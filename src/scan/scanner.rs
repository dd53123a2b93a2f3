//! Sends each stream to the log or the resource scan, and gathers the results.

use std::io::Read;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use rayon::prelude::*;

use super::log::{Blocks, BufferPool, LogKind, LogScan};
use super::merge::Merger;
use super::queue::{Queue, lock};
use super::{Probes, Stream, StreamId, place, resource, witness};
use crate::input::{self, Input, InputError, Limits, Loss, Origin, Visitor};
use crate::model::{InputKind, Skipped};
use crate::parse::resource::recognises;
use crate::redact::{Redaction, Secrets, redacted};

/// Beyond this, skipped files are only counted.
const MOST_SKIPPED: usize = 10_000;

#[derive(Clone, Copy, Debug, Default)]
pub struct ScanOptions {
    pub redaction: Redaction,
    pub limits: Limits,
    /// Reading ends here, and the report says that it is partial.
    pub deadline: Option<Instant>,
    /// Every error line is read and counted. A diagnosis needs only the last few of a gathered log.
    pub every_error: bool,
}

/// Counters that another thread may watch.
#[derive(Debug, Default)]
pub struct Progress {
    pub files: AtomicU64,
    pub bytes: AtomicU64,
    /// The watching thread sets this to end the reading, as the deadline would.
    pub is_cancelled: AtomicBool,
}

pub struct Scan {
    /// In order of path.
    pub streams: Vec<Stream>,
    pub skipped: Vec<Skipped>,
    pub complete: bool,
    pub ran_out_of_time: bool,
    pub redaction: Redaction,
    /// What goes before a stream's path to reach its file. None when the input was no file.
    pub base: Option<String>,
}

impl Scan {
    /// The secrets that were found anywhere in the input.
    pub fn secrets(&self) -> Secrets {
        let mut secrets = Secrets::default();
        for stream in &self.streams {
            secrets.merge(&stream.tally.secrets);
        }
        secrets
    }
}

pub fn scan_paths(
    paths: &[PathBuf],
    probes: &Probes,
    options: &ScanOptions,
    progress: &Progress,
) -> Result<Scan, InputError> {
    scan_input(Input::all_of(paths), probes, options, progress)
}

pub fn scan_input(
    input: Input,
    probes: &Probes,
    options: &ScanOptions,
    progress: &Progress,
) -> Result<Scan, InputError> {
    let mut result = Ok(());
    let scan = scan(probes, options, progress, |visitor| {
        result = input::read_input(input, &options.limits, visitor)
    });
    let base = Some(redacted(&input::base(input.paths), options.redaction));
    result.map(|()| Scan { base, ..scan })
}

/// Scans `bytes` as if they were a file called `name`.
pub fn scan_bytes(name: &str, mut bytes: &[u8], probes: &Probes, options: &ScanOptions) -> Scan {
    scan(probes, options, &Progress::default(), |visitor| {
        input::read_stream(name, &mut bytes, &options.limits, visitor)
    })
}

/// Scans each file's bytes as if they were at its path in one folder.
pub fn scan_files(files: &[(&str, &str)], probes: &Probes, options: &ScanOptions) -> Scan {
    scan(probes, options, &Progress::default(), |visitor| {
        for (path, text) in files {
            input::read_stream(path, &mut text.as_bytes(), &options.limits, visitor);
        }
    })
}

fn scan(
    probes: &Probes,
    options: &ScanOptions,
    progress: &Progress,
    read: impl FnOnce(&dyn Visitor) + Send,
) -> Scan {
    let shared = Shared {
        probes,
        options,
        progress,
        buffers: BufferPool::default(),
        streams: Mutex::default(),
        skipped: Mutex::default(),
        reading: AtomicUsize::new(0),
        opened: AtomicUsize::new(0),
        has_loss: AtomicBool::new(false),
        ran_out_of_time: AtomicBool::new(false),
    };
    let queue = Queue::default();
    rayon::scope(|scope| {
        read(&Scanner {
            shared: &shared,
            queue: &queue,
            scope,
        })
    });
    drop(queue);
    shared.finish()
}

struct Shared<'a> {
    probes: &'a Probes<'a>,
    options: &'a ScanOptions,
    progress: &'a Progress,
    buffers: BufferPool,
    streams: Mutex<Vec<Stream>>,
    /// The entries, and how many more there were.
    skipped: Mutex<(std::collections::BTreeSet<Skipped>, u64)>,
    /// Streams that are being read now.
    reading: AtomicUsize,
    opened: AtomicUsize,
    has_loss: AtomicBool,
    ran_out_of_time: AtomicBool,
}

impl Shared<'_> {
    fn skip(&self, path: &str, reason: &str, loss: Loss) {
        self.has_loss.fetch_or(loss == Loss::Evidence, Relaxed);
        let shown = |text| redacted(text, self.options.redaction);
        let (entries, more) = &mut *lock(&self.skipped);
        entries.insert(Skipped {
            path: shown(path),
            reason: shown(reason),
        });
        if entries.len() > MOST_SKIPPED {
            entries.pop_last();
            *more += 1;
        }
    }

    fn finish(self) -> Scan {
        let mut streams = std::mem::take(&mut *lock(&self.streams));
        streams.sort_unstable_by(|a, b| {
            (&a.origin.path, a.bytes, a.id).cmp(&(&b.origin.path, b.bytes, b.id))
        });
        witness::decide(&mut streams, self.probes);
        for (index, stream) in streams.iter_mut().enumerate() {
            stream.id = StreamId(index);
            for refusal in &stream.tally.refusals {
                self.skip(
                    &stream.origin.path,
                    &refusal.to_string(),
                    refusal.fault.loss(),
                );
            }
            if stream.tally.lost_segments {
                self.skip(
                    &stream.origin.path,
                    "holds too many installer runs, so the earliest are left out",
                    Loss::Nothing,
                );
            }
        }
        let redaction = self.options.redaction;
        streams.par_iter_mut().for_each(|stream| {
            stream.origin.path = redacted(&stream.origin.path, redaction);
        });
        place::name_all(&mut streams, redaction);
        let (entries, more) = std::mem::take(&mut *lock(&self.skipped));
        let mut skipped = Vec::from_iter(entries);
        if more > 0 {
            skipped.push(Skipped {
                path: "...".into(),
                reason: format!("{more} more files were skipped"),
            });
        }
        let ran_out_of_time = self.ran_out_of_time.into_inner();
        if ran_out_of_time {
            let reason = if self.progress.is_cancelled.load(Relaxed) {
                "triage was told to stop before all was read"
            } else {
                "the time limit passed before all was read (--time-limit)"
            };
            skipped.insert(
                0,
                Skipped {
                    path: "...".into(),
                    reason: reason.into(),
                },
            );
        }
        Scan {
            streams,
            skipped,
            complete: !self.has_loss.into_inner() && !ran_out_of_time,
            ran_out_of_time,
            redaction: self.options.redaction,
            base: None,
        }
    }
}

struct Scanner<'r, 's, 'a> {
    shared: &'a Shared<'a>,
    queue: &'s Queue<'a>,
    scope: &'r rayon::Scope<'s>,
}

impl<'a> Scanner<'_, '_, 'a> {
    /// When every thread has a stream of its own, a block is best scanned where it is still in cache.
    fn run(&self, job: impl FnOnce() + Send + 'a) {
        if self.shared.reading.load(Relaxed) >= rayon::current_num_threads() {
            job();
        } else {
            self.queue.submit(self.scope, Box::new(job));
        }
    }

    fn open(&self, mut stream: Stream) -> Arc<Merger<'a>> {
        // An archive may hold one name twice, and those streams keep their order.
        stream.id = StreamId(self.shared.opened.fetch_add(1, Relaxed));
        Arc::new(Merger::new(stream, &self.shared.streams))
    }

    fn log(&self, origin: &Origin, text: &mut dyn Read) -> Option<Arc<Merger<'a>>> {
        let shared = self.shared;
        let mut blocks = Blocks::new(text, &shared.buffers, shared.options.limits.line_bytes);
        let kind = LogKind::new(origin, blocks.head()?);
        let scan = LogScan {
            probes: shared.probes,
            kind,
            redaction: shared.options.redaction,
            limits: &shared.options.limits,
            every_error: shared.options.every_error,
        };
        let merger = self.open(Stream::new(origin.clone(), kind.input));
        for (index, block) in (0..).zip(std::iter::from_fn(|| blocks.next(kind.cutter()))) {
            let merger = merger.clone();
            self.run(move || merger.add(index, scan.block(&block), scan.most_errors()));
        }
        if blocks.cut_lines > 0 {
            let reason = format!(
                "{} line(s) longer than {} bytes were cut (--max-line-length)",
                blocks.cut_lines, shared.options.limits.line_bytes
            );
            shared.skip(&origin.path, &reason, Loss::Evidence);
        }
        Some(merger)
    }

    fn resources(&self, origin: &Origin, text: &mut dyn Read) -> Option<Arc<Merger<'a>>> {
        let (probes, options) = (self.shared.probes, self.shared.options);
        let mut log = None;
        let read_log = |other_text: &mut dyn Read| log = self.log(origin, other_text);
        let Some(scanned) = resource::scan(origin, text, probes, options, read_log) else {
            return log;
        };
        Some(self.open(Stream {
            tally: scanned.tally,
            ..Stream::new(scanned.origin, InputKind::Resources)
        }))
    }
}

impl Visitor for Scanner<'_, '_, '_> {
    fn stream(&self, origin: Origin, text: &mut dyn Read) {
        const HEAD_BYTES: usize = 1024;
        let Shared {
            reading, progress, ..
        } = self.shared;
        reading.fetch_add(1, Relaxed);
        let mut counted = Counted {
            text,
            bytes: 0,
            progress,
        };
        let mut text = input::peek(&mut counted, HEAD_BYTES);
        let merger = if text.head().is_empty() {
            None
        } else if recognises(&origin, text.head()) {
            self.resources(&origin, &mut text)
        } else {
            self.log(&origin, &mut text)
        };
        if let Some(merger) = merger {
            merger.set_length(counted.bytes);
        }
        progress.files.fetch_add(1, Relaxed);
        reading.fetch_sub(1, Relaxed);
    }

    fn skipped(&self, path: String, reason: String, loss: Loss) {
        self.shared.skip(&path, &reason, loss);
    }

    fn reads_configuration(&self) -> bool {
        true
    }

    fn should_stop(&self) -> bool {
        let is_late = self
            .shared
            .options
            .deadline
            .is_some_and(|deadline| Instant::now() >= deadline)
            || self.shared.progress.is_cancelled.load(Relaxed);
        if is_late {
            self.shared.ran_out_of_time.store(true, Relaxed);
        }
        is_late
    }
}

struct Counted<'a> {
    text: &'a mut dyn Read,
    bytes: u64,
    progress: &'a Progress,
}

impl Read for Counted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let count = self.text.read(buffer)?;
        self.bytes += count as u64;
        self.progress.bytes.fetch_add(count as u64, Relaxed);
        Ok(count)
    }
}
