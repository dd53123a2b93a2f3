//! Takes one top-level file apart, layer by layer, down to its text files.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek};

use super::sniff::{self, Compression, Container, HEAD_BYTES, Peeked, peek};
use super::{
    FileRole, Limits, Loss, Origin, Visitor, decode, documents, journal, layout, secret_files,
};

/// `is_named` holds for a file that the user gave by itself, as against in a folder.
pub fn read_file(path: &str, file: File, is_named: bool, limits: &Limits, visitor: &dyn Visitor) {
    let unpacker = Unpacker::new(is_named.then_some(path), limits, visitor);
    if unpacker.configuration(path, &mut &file) || !unpacker.admits(path) {
        return;
    }
    let stream = peek(&file, HEAD_BYTES);
    // A zip's index is at its end, so the file is read by seeking rather than as a stream.
    if sniff::container(stream.head()) == Some(Container::Zip) && (&file).rewind().is_ok() {
        unpacker.seekable_zip(path, BufReader::new(&file), 1);
    } else {
        unpacker.layer(path, stream, 0);
    }
}

/// As [`read_file`], for some bytes of a text file.
pub fn read_part(
    path: &str,
    part: &mut dyn Read,
    is_named: bool,
    limits: &Limits,
    visitor: &dyn Visitor,
) {
    Unpacker::new(is_named.then_some(path), limits, visitor).member(path, part, 0);
}

pub fn read_stream(path: &str, stream: &mut dyn Read, limits: &Limits, visitor: &dyn Visitor) {
    Unpacker::new(Some(path), limits, visitor).member(path, stream, 0);
}

pub(super) struct Unpacker<'a> {
    pub(super) limits: &'a Limits,
    pub(super) visitor: &'a dyn Visitor,
    /// The top-level file's path, if the user named it.
    named: Option<&'a str>,
    expanded: Cell<u64>,
    /// Bytes of nested zips that are held in memory.
    pub(super) buffered: Cell<u64>,
}

impl<'a> Unpacker<'a> {
    fn new(named: Option<&'a str>, limits: &'a Limits, visitor: &'a dyn Visitor) -> Self {
        Self {
            limits,
            visitor,
            named,
            expanded: Cell::new(0),
            buffered: Cell::new(0),
        }
    }

    /// Hands over a configuration file, and returns false for any other.
    fn configuration(&self, path: &str, stream: &mut dyn Read) -> bool {
        let Some(file) = secret_files::configuration(path) else {
            return false;
        };
        if !self.visitor.reads_configuration() || self.visitor.should_stop() {
            return false;
        }
        let origin = Origin {
            role: FileRole::Configuration(file),
            ..Origin::loose(path.into())
        };
        self.visitor.stream(origin, &mut decode::to_text(stream));
        self.visitor
            .skipped(path.into(), secret_files::PARTLY_READ.into(), Loss::Nothing);
        true
    }

    fn admits(&self, path: &str) -> bool {
        let reason = secret_files::reason(path);
        if let Some(reason) = reason {
            self.visitor
                .skipped(path.into(), reason.into(), Loss::Nothing);
        }
        reason.is_none() && !self.visitor.should_stop()
    }

    /// `depth` counts the layers around `stream`.
    pub(super) fn member(&self, path: &str, stream: &mut dyn Read, depth: u32) {
        if !self.configuration(path, stream) && self.admits(path) {
            self.layer(path, peek(stream, HEAD_BYTES), depth);
        }
    }

    fn layer(&self, path: &str, mut stream: Peeked<impl Read>, depth: u32) {
        match sniff::container(stream.head()) {
            None => self.text(path, stream),
            Some(Container::Unsupported(reason)) => self.lost(path, reason.into()),
            Some(_) if depth >= self.limits.nesting => {
                self.lost(
                    path,
                    format!(
                        "more than {} layers of archives (--max-nesting)",
                        self.limits.nesting
                    ),
                );
            }
            Some(Container::Tar) => self.tar(path, &mut stream, depth + 1),
            Some(Container::Zip) => self.nested_zip(path, &mut stream, depth + 1),
            Some(Container::Compressed(compression)) => {
                match decompress(compression, &mut stream) {
                    Ok(inner) => self.member(path, &mut self.counted(inner), depth + 1),
                    Err(error) => self.damaged(path, &error),
                }
            }
        }
    }

    fn text(&self, path: &str, stream: Peeked<impl Read>) {
        let mut origin = layout::classify(path);
        origin.is_named = self.named == Some(path);
        let head = stream.head().to_vec();
        let text: Box<dyn Read> = if journal::is_export(&head) {
            Box::new(stream)
        } else {
            Box::new(decode::to_text(stream))
        };
        let mut text = peek(text, HEAD_BYTES);
        if let Some(format) = journal::format(text.head()) {
            origin.role = FileRole::Journal;
            let short = journal::to_short(text, format, self.limits.line_bytes);
            text = peek(Box::new(short), HEAD_BYTES);
        }
        if sniff::is_binary(text.head()) || (text.head().is_empty() && head.contains(&0)) {
            return self
                .visitor
                .skipped(path.into(), "binary data".into(), Loss::Nothing);
        }
        if let Some(reason) = documents::reason(text.head(), origin.is_named)
            && !self.visitor.reads_documents()
        {
            return self
                .visitor
                .skipped(path.into(), reason.into(), Loss::Nothing);
        }
        let mut text = UntilError {
            stream: text,
            error: None,
            visitor: self.visitor,
        };
        self.visitor.stream(origin, &mut text);
        if let Some(error) = text.error {
            self.damaged(path, &error);
        }
    }

    /// Charges what `stream` yields to this top-level file's allowance.
    pub(super) fn counted<R: Read>(&self, stream: R) -> impl Read {
        Counted {
            stream,
            unpacker: self,
        }
    }

    pub(super) fn is_spent(&self) -> bool {
        self.expanded.get() > self.limits.expanded_bytes
    }

    pub(super) fn damaged(&self, path: &str, error: &io::Error) {
        if self.visitor.should_stop() {
            return;
        }
        let reason = if self.is_spent() {
            format!(
                "expands to more than {} bytes (--max-expanded-size)",
                self.limits.expanded_bytes
            )
        } else if error.kind() == io::ErrorKind::UnexpectedEof {
            "truncated: all that precedes the cut was read".into()
        } else {
            format!("truncated or damaged, and read up to that point: {error}")
        };
        self.lost(path, reason);
    }

    pub(super) fn lost(&self, path: &str, reason: String) {
        self.visitor.skipped(path.into(), reason, Loss::Evidence);
    }
}

fn decompress<'a>(
    compression: Compression,
    stream: &'a mut dyn Read,
) -> io::Result<Box<dyn Read + 'a>> {
    // `xz -9` needs 65 MiB.
    const XZ_MEMORY: u64 = 200 << 20;
    let stream = BufReader::with_capacity(64 << 10, stream);
    Ok(match compression {
        Compression::Gzip => Box::new(flate2::bufread::MultiGzDecoder::new(stream)),
        Compression::Bzip2 => Box::new(bzip2::bufread::MultiBzDecoder::new(stream)),
        Compression::Zstd => Box::new(zstd::Decoder::with_buffer(stream)?),
        Compression::Xz => {
            let state = liblzma::stream::Stream::new_stream_decoder(
                XZ_MEMORY,
                liblzma::stream::CONCATENATED,
            )?;
            Box::new(liblzma::bufread::XzDecoder::new_stream(stream, state))
        }
    })
}

struct Counted<'a, R> {
    stream: R,
    unpacker: &'a Unpacker<'a>,
}

impl<R: Read> Read for Counted<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unpacker.is_spent() || self.unpacker.visitor.should_stop() {
            return Err(io::Error::other("a limit was reached"));
        }
        let count = self.stream.read(buffer)?;
        self.unpacker
            .expanded
            .update(|expanded| expanded + count as u64);
        Ok(count)
    }
}

/// Ends at the first error, which it keeps.
struct UntilError<'a, R> {
    stream: R,
    error: Option<io::Error>,
    visitor: &'a dyn Visitor,
}

impl<R: Read> Read for UntilError<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.error.is_some() || self.visitor.should_stop() {
            return Ok(0);
        }
        self.stream.read(buffer).or_else(|error| {
            self.error = Some(error);
            Ok(0)
        })
    }
}
