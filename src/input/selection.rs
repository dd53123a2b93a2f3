//! What to read: paths, perhaps narrowed to some files or parts of files, and any text that is in no file.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::ops::{Bound, Range};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Default)]
pub struct Input<'a> {
    /// `-` is standard input.
    pub paths: &'a [PathBuf],
    /// With none, every file is read whole.
    pub selection: Option<&'a Selection>,
    pub text: Option<&'a Text>,
}

impl<'a> Input<'a> {
    pub fn all_of(paths: &'a [PathBuf]) -> Self {
        Self {
            paths,
            ..Self::default()
        }
    }
}

/// Text that is in no file, such as a command's output.
pub struct Text {
    pub name: &'static str,
    pub bytes: Vec<u8>,
    /// What is missing from it, if anything is.
    pub loss: Option<String>,
}

/// The files to read. A folder that holds none of them is not entered.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// By canonical path.
    pub files: BTreeMap<PathBuf, Part>,
    /// Why the rest is left out. With no reason, it is not listed as skipped.
    pub reason: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    Whole,
    /// A range of a text file's bytes.
    Bytes(Range<u64>),
}

impl Selection {
    /// Whether `path` is one of the files, or a folder above one.
    pub fn reaches(&self, path: &Path) -> bool {
        let onwards = (Bound::Included(path), Bound::Unbounded);
        let next = self.files.range::<Path, _>(onwards).next();
        next.is_some_and(|(file, _)| file.starts_with(path))
    }
}

/// `range` of `file`, after an empty line for each that precedes it, so that lines keep their numbers.
pub(super) fn part_of(file: File, range: &Range<u64>) -> io::Result<impl Read + use<>> {
    let mut before = BufReader::new(file).take(range.start);
    let mut lines = 0;
    loop {
        let bytes = before.fill_buf()?;
        let length = bytes.len();
        if length == 0 {
            break;
        }
        lines += memchr::memchr_iter(b'\n', bytes).count() as u64;
        before.consume(length);
    }
    let part = before
        .into_inner()
        .take(range.end.saturating_sub(range.start));
    Ok(io::repeat(b'\n').take(lines).chain(part))
}
