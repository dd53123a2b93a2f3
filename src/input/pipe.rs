//! Reads standard input or a FIFO in such a way that a silent writer cannot block the scan past its time limit.

use std::io::{self, Read};
use std::sync::OnceLock;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use super::unpack::read_stream;
use super::{Limits, Loss, Origin, Refill, Refilled, Visitor};

const PIECE_BYTES: usize = 64 << 10;
const PIECES_AHEAD: usize = 16;
const BETWEEN_CHECKS: Duration = Duration::from_millis(50);
/// How long buffered input may still be processed after a stop. Only an archive that expands enormously needs it all.
const LONGEST_DRAIN: Duration = Duration::from_secs(1);

/// `open` runs on a thread of its own, since opening a FIFO waits for a writer.
pub fn read<R: Read>(
    name: &str,
    open: impl FnOnce() -> io::Result<R> + Send + 'static,
    limits: &Limits,
    visitor: &dyn Visitor,
) {
    let (sender, pieces) = sync_channel(PIECES_AHEAD);
    std::thread::spawn(move || {
        if let Err(error) = open().and_then(|source| pump(source, &sender)) {
            let _ = sender.send(Err(error));
        }
    });
    let draining = Draining {
        visitor,
        stopped_at: OnceLock::new(),
    };
    let mut pipe = Refilled::new(Pipe { pieces, visitor });
    read_stream(name, &mut pipe, limits, &draining);
}

fn pump(mut source: impl Read, pieces: &SyncSender<io::Result<Vec<u8>>>) -> io::Result<()> {
    let mut buffer = vec![0; PIECE_BYTES];
    loop {
        let count = match source.read(&mut buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            result => result?,
        };
        if count == 0 || pieces.send(Ok(buffer[..count].to_vec())).is_err() {
            return Ok(());
        }
    }
}

/// Ends when its writer does, or when the reading should stop.
struct Pipe<'a> {
    pieces: Receiver<io::Result<Vec<u8>>>,
    visitor: &'a dyn Visitor,
}

impl Refill for Pipe<'_> {
    fn refill(&mut self, output: &mut Vec<u8>) -> io::Result<bool> {
        while !self.visitor.should_stop() {
            match self.pieces.recv_timeout(BETWEEN_CHECKS) {
                Ok(piece) => {
                    *output = piece?;
                    return Ok(true);
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        Ok(false)
    }
}

/// Delays the stop, so that decoders can hand on what they have buffered. That may be all of a short input.
struct Draining<'a> {
    visitor: &'a dyn Visitor,
    stopped_at: OnceLock<Instant>,
}

impl Visitor for Draining<'_> {
    fn stream(&self, origin: Origin, text: &mut dyn Read) {
        self.visitor.stream(origin, text);
    }

    fn skipped(&self, path: String, reason: String, loss: Loss) {
        self.visitor.skipped(path, reason, loss);
    }

    fn should_stop(&self) -> bool {
        self.visitor.should_stop()
            && self.stopped_at.get_or_init(Instant::now).elapsed() > LONGEST_DRAIN
    }
}
