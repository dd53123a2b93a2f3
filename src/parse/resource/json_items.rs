//! Splits JSON into documents and List items by counting brackets, so that most need never be parsed.

use std::io::Read;
use std::ops::ControlFlow;

use super::item::{Each, Item, Part};
use crate::parse::bytes::indentation;

const READ_BYTES: u64 = 64 << 10;

/// Follows strings and brackets.
#[derive(Default)]
pub struct Nesting {
    pub depth: usize,
    pub in_string: bool,
    is_escaped: bool,
}

impl Nesting {
    /// How many leading `bytes` can be skipped, because they neither change the nesting nor end a line.
    pub fn quiet_length(&self, bytes: &[u8]) -> usize {
        if self.is_escaped {
            return 0;
        }
        if self.in_string {
            return memchr::memchr3(b'"', b'\\', b'\n', bytes).unwrap_or(bytes.len());
        }
        // Most of an indented document is its indentation.
        let rest = &bytes[indentation(bytes)..];
        let is_quiet = |byte: &&u8| !matches!(byte, b'"' | b'{' | b'}' | b'[' | b']' | b'\n');
        bytes.len() - rest.len() + rest.iter().take_while(is_quiet).count()
    }

    pub fn step_over(&mut self, mut bytes: &[u8]) {
        while let Some((&byte, after)) = bytes[self.quiet_length(bytes)..].split_first() {
            self.step(byte);
            bytes = after;
        }
    }

    /// Follows one byte, and returns whether it is outside every string.
    pub fn step(&mut self, byte: u8) -> bool {
        if self.in_string {
            self.in_string = self.is_escaped || byte != b'"';
            self.is_escaped = !self.is_escaped && byte == b'\\';
            return false;
        }
        match byte {
            b'"' => self.in_string = true,
            b'{' | b'[' => self.depth += 1,
            b'}' | b']' => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        !self.in_string
    }
}

/// Splits a stream of JSON into items. A top-level array is treated as a List.
#[derive(Default)]
pub struct Splitter {
    most_bytes: usize,
    nesting: Nesting,
    chunk: Vec<u8>,
    /// The open item.
    text: Vec<u8>,
    line: u64,
    item_line: u64,
    /// The depth of the List that is being read, or 0.
    floor: usize,
    /// A List's items have ended, and its own last fields are of no use.
    is_after_items: bool,
    has_begun: bool,
    is_trailing: bool,
}

impl Splitter {
    pub fn new(first_line: u64, most_bytes: usize) -> Self {
        Self {
            most_bytes,
            line: first_line,
            ..Self::default()
        }
    }

    /// Reads a little more, and hands over the items that end in it. Returns `Break` at the end of the stream.
    pub fn advance(&mut self, stream: &mut dyn Read, each: Each) -> ControlFlow<()> {
        let mut chunk = std::mem::take(&mut self.chunk);
        chunk.clear();
        if stream.take(READ_BYTES).read_to_end(&mut chunk).unwrap_or(0) == 0 {
            if !self.text.is_empty() {
                self.hand_over(self.part(), each)?;
            }
            return ControlFlow::Break(());
        }
        let mut rest = &chunk[..];
        while let Some((&byte, after)) = rest.split_first() {
            self.is_trailing |= self.nesting.depth == 0 && !self.may_start_document(byte);
            if self.is_trailing {
                let line = self.line;
                self.line += memchr::memchr_iter(b'\n', rest).count() as u64;
                each(Item {
                    text: rest,
                    line,
                    part: Part::Trailing,
                    is_cut: false,
                })?;
                break;
            }
            self.push(byte, each)?;
            rest = self.pass_quiet(after);
        }
        self.chunk = chunk;
        ControlFlow::Continue(())
    }

    /// Takes at once the bytes that neither open nor close anything, and returns the rest.
    fn pass_quiet<'b>(&mut self, bytes: &'b [u8]) -> &'b [u8] {
        if self.nesting.depth == 0 {
            return bytes;
        }
        let (quiet, rest) = bytes.split_at(self.nesting.quiet_length(bytes));
        if !self.is_after_items && self.nesting.depth > self.floor {
            let room = (self.most_bytes + 1).saturating_sub(self.text.len());
            self.text.extend_from_slice(&quiet[..quiet.len().min(room)]);
        }
        rest
    }

    /// After the first document, a `[` is more likely a log's time stamp.
    fn may_start_document(&self, byte: u8) -> bool {
        byte == b'{' || byte.is_ascii_whitespace() || (byte == b'[' && !self.has_begun)
    }

    fn push(&mut self, byte: u8, each: Each) -> ControlFlow<()> {
        let before = self.nesting.depth;
        let is_syntax = self.nesting.step(byte);
        let depth = self.nesting.depth;
        self.line += u64::from(byte == b'\n');
        self.has_begun |= depth > 0;
        let opens_list = is_syntax
            && byte == b'['
            && self.floor == 0
            && (before == 0 || (before == 1 && ends_with_items_key(&self.text)));
        if opens_list {
            self.floor = depth;
            return self.hand_over(Part::ListHead, each);
        }
        if depth == 0 && self.floor > 0 {
            (self.floor, self.is_after_items) = (0, false);
        } else if depth < self.floor {
            self.is_after_items = true;
        } else if !self.is_after_items && before.max(depth) > self.floor {
            if self.text.is_empty() {
                self.item_line = self.line;
            }
            if self.text.len() <= self.most_bytes {
                self.text.push(byte);
            }
            if depth == self.floor {
                return self.hand_over(self.part(), each);
            }
        }
        ControlFlow::Continue(())
    }

    fn part(&self) -> Part {
        if self.floor > 0 {
            Part::Listed
        } else {
            Part::Document
        }
    }

    fn hand_over(&mut self, part: Part, each: Each) -> ControlFlow<()> {
        each(Item {
            text: &self.text,
            line: self.item_line,
            part,
            is_cut: self.text.len() > self.most_bytes,
        })?;
        self.text.clear();
        ControlFlow::Continue(())
    }
}

fn ends_with_items_key(text: &[u8]) -> bool {
    /// The key, its colon, and any usual spacing.
    const TAIL_BYTES: usize = 32;
    let tail = &text[text.len().saturating_sub(TAIL_BYTES)..];
    tail.trim_ascii_end()
        .strip_suffix(b":")
        .is_some_and(|key| key.trim_ascii_end().ends_with(b"\"items\""))
}

/// The keys of the object in `text`, each with all that follows its colon. The object may be unfinished.
pub fn own_keys(text: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    let mut nesting = Nesting::default();
    let (mut string_start, mut at) = (0, 0);
    std::iter::from_fn(move || {
        loop {
            at += nesting.quiet_length(&text[at..]);
            let was_in_string = nesting.in_string;
            nesting.step(*text.get(at)?);
            at += 1;
            if nesting.depth != 1 || was_in_string == nesting.in_string {
                continue;
            }
            if nesting.in_string {
                string_start = at;
            } else if let Some(value) = text[at..].trim_ascii_start().strip_prefix(b":") {
                return Some((&text[string_start..at - 1], value.trim_ascii_start()));
            }
        }
    })
}

pub fn kind(text: &[u8]) -> Option<&str> {
    let (_, value) = own_keys(text).find(|(key, _)| *key == b"kind")?;
    let value = value.strip_prefix(b"\"")?;
    str::from_utf8(&value[..memchr::memchr(b'"', value)?]).ok()
}
