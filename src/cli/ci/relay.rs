//! Passes the command's output on, byte for byte, and copies it to the transcript.
//!
//! The command writes to a terminal wherever `triage` does, so it keeps its colours, prompts and line buffering.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::fs::MetadataExt;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::termios::{OutputModes, tcgetattr, tcgetwinsize, tcsetwinsize};

use super::transcript::Transcript;

const PIECE_BYTES: usize = 64 << 10;
/// How long a process that outlives the command, such as a `tee`, has to finish its output.
const LINGER: Duration = Duration::from_secs(1);
/// The most that the command can have left unread in a pipe.
const LARGEST_PIPE_BYTES: usize = 1 << 20;

/// The transcript, shared between the relays' threads and those that analyze it.
#[derive(Clone, Default)]
pub struct SharedTranscript(Arc<Mutex<Transcript>>);

impl SharedTranscript {
    pub fn lock(&self) -> MutexGuard<'_, Transcript> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Default)]
pub struct Relays {
    pub transcript: SharedTranscript,
    relays: Vec<(Arc<Destination>, JoinHandle<()>)>,
    /// The controlling side of each pseudoterminal, and the real terminal behind it.
    terminals: Vec<(OwnedFd, Arc<Destination>)>,
    /// Closing it tells the relays that the command has exited.
    running: Option<PipeWriter>,
}

impl Relays {
    /// Takes over `command`'s output. After an error, the command writes the rest straight to the job's log.
    pub fn attach(&mut self, command: &mut Command) -> io::Result<()> {
        let (exit, running) = io::pipe()?;
        self.running = Some(running);
        let output = File::from(io::stdout().as_fd().try_clone_to_owned()?);
        let errors = File::from(io::stderr().as_fd().try_clone_to_owned()?);
        let identity = |file: &File| file.metadata().map(|own| (own.dev(), own.ino()));
        // If both streams go to one place, they share a channel, which keeps them in the order that they were written.
        let is_one_place = identity(&output)? == identity(&errors)?;
        let to_output = self.start(output, exit.try_clone()?)?;
        let to_errors = if is_one_place {
            to_output.try_clone()
        } else {
            self.start(errors, exit)
        };
        command.stdout(to_output).stderr(to_errors?);
        Ok(())
    }

    /// Returns the end that the command writes to.
    fn start(&mut self, file: File, exit: PipeReader) -> io::Result<OwnedFd> {
        let destination = Arc::new(Destination {
            file,
            is_mid_line: AtomicBool::new(false),
        });
        let (source, sink) = if let Ok(mut modes) = tcgetattr(&destination.file) {
            // The real terminal already translates line breaks, so this one must not do it too.
            modes.output_modes.remove(OutputModes::OPOST);
            let size = tcgetwinsize(&destination.file).ok();
            let terminal = rustix_openpty::openpty(Some(&modes), size.as_ref())?;
            self.terminals
                .push((terminal.controller.try_clone()?, destination.clone()));
            (terminal.controller, terminal.user)
        } else {
            let (source, sink) = io::pipe()?;
            (source.into(), sink.into())
        };
        let relay = Relay {
            source: source.into(),
            destination: destination.clone(),
            transcript: self.transcript.clone(),
            line: Vec::new(),
        };
        let thread = std::thread::Builder::new().spawn(move || relay.run(&exit))?;
        self.relays.push((destination, thread));
        Ok(sink)
    }

    pub fn follow_window_size(&self) {
        for (terminal, destination) in &self.terminals {
            let _ = tcgetwinsize(&destination.file).and_then(|size| tcsetwinsize(terminal, size));
        }
    }

    pub fn command_exited(&mut self) {
        self.running = None;
    }

    pub fn have_ended(&self) -> bool {
        self.relays.iter().all(|(_, thread)| thread.is_finished())
    }

    /// Ends any line that the command left open, so that `triage`'s words start a line of their own.
    pub fn end_lines(&self) {
        for (destination, _) in &self.relays {
            if destination.is_mid_line.load(Relaxed) {
                let _ = destination.write(b"\n");
            }
        }
    }
}

struct Destination {
    file: File,
    is_mid_line: AtomicBool,
}

impl Destination {
    fn write(&self, mut bytes: &[u8]) -> io::Result<()> {
        self.is_mid_line.store(!bytes.ends_with(b"\n"), Relaxed);
        while !bytes.is_empty() {
            match (&self.file).write(bytes) {
                Ok(0) => return Err(io::ErrorKind::WriteZero.into()),
                Ok(count) => bytes = &bytes[count..],
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                // Some CI agents hand down a pipe that does not block.
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                    let _ = poll(&mut [PollFd::new(&self.file, PollFlags::OUT)], None);
                }
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}

struct Relay {
    source: File,
    destination: Arc<Destination>,
    transcript: SharedTranscript,
    /// An unfinished line. It joins the transcript only when whole, so that the other stream cannot split it.
    line: Vec<u8>,
}

impl Relay {
    fn run(mut self, exit: &PipeReader) {
        let is_open = self.until_exit(exit) && self.after_exit();
        if !self.line.is_empty() {
            self.line.push(b'\n');
            self.transcript.lock().add(&self.line);
        }
        // A background process still has the output open. `cat` takes over, so that it does not die
        // of SIGPIPE when `triage` exits.
        if is_open && let Ok(destination) = self.destination.file.try_clone() {
            let _ = Command::new("cat")
                .stdin(self.source)
                .stdout(destination)
                .stderr(Stdio::null())
                .spawn();
        }
    }

    /// Returns whether the output is still open.
    fn until_exit(&mut self, exit: &PipeReader) -> bool {
        loop {
            let mut ends = [
                PollFd::new(&self.source, PollFlags::IN),
                PollFd::new(exit, PollFlags::IN),
            ];
            if poll(&mut ends, None) == Err(rustix::io::Errno::INTR) {
                continue;
            }
            if !ends[1].revents().is_empty() {
                return true;
            }
            if self.pass_on().is_none() {
                return false;
            }
        }
    }

    /// Returns whether the output is still open. All that the command wrote is passed on, however slow the reader.
    fn after_exit(&mut self) -> bool {
        let (exited, mut passed) = (Instant::now(), 0);
        while exited.elapsed() < LINGER || passed <= LARGEST_PIPE_BYTES {
            let left = Timespec::try_from(LINGER.saturating_sub(exited.elapsed())).ok();
            let mut ends = [PollFd::new(&self.source, PollFlags::IN)];
            match poll(&mut ends, left.as_ref()) {
                Ok(0) => break,
                Err(rustix::io::Errno::INTR) => continue,
                _ => {}
            }
            match self.pass_on() {
                Some(count) => passed += count,
                None => return false,
            }
        }
        true
    }

    /// Passes on one piece, and returns its length. None once either end has closed.
    fn pass_on(&mut self) -> Option<usize> {
        let mut buffer = [0; PIECE_BYTES];
        let piece = match self.source.read(&mut buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Some(0),
            // A pseudoterminal ends with an error.
            Ok(0) | Err(_) => return None,
            Ok(count) => &buffer[..count],
        };
        self.record(piece);
        match self.destination.write(piece) {
            // Closing our end gives the command the SIGPIPE that it would get without `triage`.
            // Other write errors must not stop it.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => None,
            _ => Some(piece.len()),
        }
    }

    fn record(&mut self, piece: &[u8]) {
        self.line.extend_from_slice(piece);
        let end = match memchr::memrchr(b'\n', &self.line) {
            Some(at) => at + 1,
            None if self.line.len() > PIECE_BYTES => self.line.len(),
            None => return,
        };
        self.transcript.lock().add(&self.line[..end]);
        self.line.drain(..end);
    }
}
