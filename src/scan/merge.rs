//! Puts a stream together from its blocks, which finish in any order and are merged in file order.

use std::collections::BTreeMap;
use std::sync::Mutex;

use super::queue::lock;
use super::{Stream, Tally};

/// Shared by a stream's reader and its blocks' jobs. When the last of them drops it, the stream joins `finished`.
pub struct Merger<'a> {
    /// Empty only once it is dropped.
    open: Mutex<Option<Open>>,
    finished: &'a Mutex<Vec<Stream>>,
}

struct Open {
    stream: Stream,
    next: u64,
    /// Blocks that finished before an earlier one.
    early: BTreeMap<u64, Tally>,
}

impl<'a> Merger<'a> {
    pub fn new(stream: Stream, finished: &'a Mutex<Vec<Stream>>) -> Self {
        let open = Open {
            stream,
            next: 0,
            early: BTreeMap::new(),
        };
        Self {
            open: Mutex::new(Some(open)),
            finished,
        }
    }

    /// `index` counts blocks from 0.
    pub fn add(&self, index: u64, tally: Tally, most_errors: usize) {
        let Some(open) = &mut *lock(&self.open) else {
            return;
        };
        if index != open.next {
            open.early.insert(index, tally);
            return;
        }
        let mut in_turn = Some(tally);
        while let Some(tally) = in_turn {
            open.stream.tally.append(tally, most_errors);
            open.next += 1;
            in_turn = open.early.remove(&open.next);
        }
    }

    pub fn set_length(&self, bytes: u64) {
        if let Some(open) = &mut *lock(&self.open) {
            open.stream.bytes = bytes;
        }
    }
}

impl Drop for Merger<'_> {
    fn drop(&mut self) {
        if let Some(Open { mut stream, .. }) = lock(&self.open).take() {
            stream.tally.finish();
            lock(self.finished).push(stream);
        }
    }
}
