//! Chooses the input when no path is given, and asks for a paste.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::os::fd::AsFd;
use std::os::unix::fs::FileTypeExt;
use std::path::{Path, PathBuf};

use super::{output, progress};
use crate::scan::Progress;

/// With none given: standard input if that is a pipe or a file, else the current folder.
pub fn paths_or_default(given: &[PathBuf]) -> Vec<PathBuf> {
    match given {
        [] if is_redirected().unwrap_or(false) => vec!["-".into()],
        [] => vec![".".into()],
        _ => given.to_vec(),
    }
}

fn is_redirected() -> io::Result<bool> {
    let input = File::from(io::stdin().as_fd().try_clone_to_owned()?);
    let kind = input.metadata()?.file_type();
    // Some shells make a pipeline of sockets.
    Ok(kind.is_fifo() || kind.is_file() || kind.is_socket())
}

/// Runs `work`, which reads `paths`, under a spinner. If the input is the terminal, it asks for a paste instead.
pub fn read<T>(paths: &[PathBuf], work: impl FnOnce(&Progress) -> T) -> T {
    let counters = Progress::default();
    if paths.iter().any(|path| path == Path::new("-")) && io::stdin().is_terminal() {
        output::warn("paste the log, then press Ctrl-D on an empty line");
        return work(&counters);
    }
    progress::watch(|| progress::files_and_bytes(&counters), || work(&counters))
}
