//! Tells what a stream holds from its first bytes, since names lie.

use std::io::{self, Chain, Cursor, Read};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compression {
    Gzip,
    Xz,
    Zstd,
    Bzip2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Container {
    Compressed(Compression),
    Tar,
    Zip,
    /// An archive that may hold logs, in a format that is not read.
    Unsupported(&'static str),
}

pub const HEAD_BYTES: usize = 4096;

pub fn container(head: &[u8]) -> Option<Container> {
    Some(match head {
        [0x1f, 0x8b, 8, ..] => Container::Compressed(Compression::Gzip),
        [0xfd, b'7', b'z', b'X', b'Z', 0, ..] => Container::Compressed(Compression::Xz),
        // The second form is a skippable frame, which pzstd writes first.
        [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => {
            Container::Compressed(Compression::Zstd)
        }
        [b'B', b'Z', b'h', b'1'..=b'9', 0x31 | 0x17, ..] => {
            Container::Compressed(Compression::Bzip2)
        }
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Container::Zip,
        [b'7', b'z', 0xbc, 0xaf, ..] => Container::Unsupported("a 7z archive: unpack it first"),
        [b'R', b'a', b'r', b'!', 0x1a, ..] => {
            Container::Unsupported("a RAR archive: unpack it first")
        }
        _ if is_tar(head) => Container::Tar,
        _ => return None,
    })
}

/// Whether the stream is an archive, or compressed.
pub fn is_archive(stream: impl Read) -> bool {
    container(peek(stream, HEAD_BYTES).head()).is_some()
}

/// The oldest tar format has no magic, but every format has the header's checksum.
fn is_tar(head: &[u8]) -> bool {
    const CHECKSUM: std::ops::Range<usize> = 148..156;
    let Some(header) = head.get(..512) else {
        return false;
    };
    let stated = str::from_utf8(&header[CHECKSUM]).map(|digits| digits.trim_matches([' ', '\0']));
    let Some(stated) = stated
        .ok()
        .and_then(|digits| u32::from_str_radix(digits, 8).ok())
    else {
        return false;
    };
    let bytes = header.iter().enumerate();
    stated
        == bytes
            .map(|(at, &byte)| u32::from(if CHECKSUM.contains(&at) { b' ' } else { byte }))
            .sum::<u32>()
}

/// Whether `head`, with its NULs taken out, is something other than text in UTF-8 or Latin-1.
pub fn is_binary(head: &[u8]) -> bool {
    const MAGIC: [&[u8]; 5] = [
        b"\x7fELF",
        b"%PDF-",
        b"\x89PNG",
        b"LPKSHHRH",
        b"SQLite format",
    ];
    let is_control = |byte: u8| (byte < 7) | (byte.wrapping_sub(0x0e) < 0x12) & (byte != 0x1b);
    // Counting in bytes lets the compiler count many at once.
    let in_chunk = |chunk: &[u8]| {
        chunk
            .iter()
            .map(|byte| u8::from(is_control(*byte)))
            .sum::<u8>()
    };
    let controls: usize = head
        .chunks(128)
        .map(|chunk| usize::from(in_chunk(chunk)))
        .sum();
    MAGIC.iter().any(|magic| head.starts_with(magic)) || controls * 25 > head.len()
}

/// A stream whose first bytes can be looked at, and are then still read.
pub struct Peeked<R> {
    stream: Chain<Cursor<Vec<u8>>, R>,
    /// Held back until the bytes before it have been read.
    error: Option<io::Error>,
}

pub fn peek<R: Read>(mut stream: R, bytes: usize) -> Peeked<R> {
    let mut head = Vec::with_capacity(bytes);
    let error = stream
        .by_ref()
        .take(bytes as u64)
        .read_to_end(&mut head)
        .err();
    Peeked {
        stream: Cursor::new(head).chain(stream),
        error,
    }
}

impl<R> Peeked<R> {
    pub fn head(&self) -> &[u8] {
        self.stream.get_ref().0.get_ref()
    }
}

impl<R: Read> Read for Peeked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let head_is_spent = self.stream.get_ref().0.position() >= self.head().len() as u64;
        match self.error.take_if(|_| head_is_spent) {
            Some(error) => Err(error),
            None => self.stream.read(buffer),
        }
    }
}
