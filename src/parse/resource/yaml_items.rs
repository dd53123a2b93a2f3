//! Splits YAML into documents and List items by indentation, so that most need never be parsed.

use std::io::Read;
use std::ops::ControlFlow;

use super::item::{Each, Item, Part};
use crate::parse::bytes::{first_pair, indentation};

/// The first read is small, since most files are abandoned after their first object.
const FIRST_READ: u64 = 8 << 10;
const LARGEST_READ: u64 = 256 << 10;
/// This much of a line shows whether it ends an item.
const TELLING_BYTES: usize = 64;
/// An object has each of these once, so a second one starts the next object, even with no `---`.
const SINGLE_KEYS: [&[u8]; 3] = [b"apiVersion:", b"kind:", b"metadata:"];

pub struct Splitter {
    most_bytes: usize,
    /// Starts with the open item.
    buffer: Vec<u8>,
    /// How much of `buffer` has been looked at.
    scanned: usize,
    read_bytes: u64,
    place: Place,
    seen_keys: [bool; SINGLE_KEYS.len()],
    line: u64,
    item_line: u64,
    /// The open item was too large, and has been reported.
    is_cut: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Document,
    /// Just after `items:`.
    ListStart,
    Items {
        indent: usize,
    },
    /// YAML has given way to other text.
    Trailing,
}

/// A line that ends the open item.
struct Boundary {
    next: Place,
    /// The line is part of the next item.
    keeps_line: bool,
}

impl Splitter {
    pub fn new(first_line: u64, most_bytes: usize) -> Self {
        Self {
            most_bytes,
            buffer: Vec::new(),
            scanned: 0,
            read_bytes: FIRST_READ,
            // Someone may have copied a List's items alone.
            place: Place::ListStart,
            seen_keys: Default::default(),
            line: first_line,
            item_line: first_line,
            is_cut: false,
        }
    }

    /// Reads a little more, and hands over the items that end in it. Returns `Break` at the end of the stream.
    pub fn advance(&mut self, stream: &mut dyn Read, each: Each) -> ControlFlow<()> {
        let mut buffer = std::mem::take(&mut self.buffer);
        buffer.reserve(self.read_bytes as usize);
        let count = stream.take(self.read_bytes).read_to_end(&mut buffer);
        let at_end = count.unwrap_or(0) == 0;
        self.read_bytes = LARGEST_READ.min(self.read_bytes * 4);
        if at_end && self.scanned < buffer.len() {
            buffer.push(b'\n');
        }
        let mut start = self.split_lines(&buffer, each)?;
        let open = &buffer[start..];
        if self.place == Place::Trailing {
            self.hand_over(open, Part::Trailing, each)?;
            self.item_line += memchr::memchr_iter(b'\n', open).count() as u64;
            (start, self.scanned) = (buffer.len(), buffer.len());
        } else if at_end || open.len() > self.most_bytes {
            self.hand_over(open, self.part(self.place), each)?;
            buffer.truncate(self.scanned + TELLING_BYTES);
            (start, self.is_cut) = (self.scanned, true);
        }
        if at_end {
            return ControlFlow::Break(());
        }
        buffer.drain(..start);
        self.scanned -= start;
        self.buffer = buffer;
        ControlFlow::Continue(())
    }

    /// Returns where the open item starts.
    fn split_lines(&mut self, buffer: &[u8], each: Each) -> ControlFlow<(), usize> {
        let mut start = 0;
        loop {
            self.pass_indented(buffer);
            let Some(length) = memchr::memchr(b'\n', &buffer[self.scanned..]) else {
                return ControlFlow::Continue(start);
            };
            let end = self.scanned + length + 1;
            if let Some(Boundary { next, keeps_line }) = self.boundary(&buffer[self.scanned..end]) {
                self.hand_over(&buffer[start..self.scanned], self.part(next), each)?;
                (self.place, self.is_cut) = (next, false);
                start = if keeps_line { self.scanned } else { end };
                self.item_line = self.line + u64::from(!keeps_line);
            }
            self.line += 1;
            self.scanned = end;
        }
    }

    /// Moves past whole lines that start with a space, where none of those can end an item. Most lines are such.
    fn pass_indented(&mut self, buffer: &[u8]) {
        let rest = &buffer[self.scanned..];
        if !matches!(self.place, Place::Document | Place::Items { indent: 0 })
            || !rest.starts_with(b" ")
        {
            return;
        }
        let last_break = first_pair(rest, |byte, next| (byte == b'\n') & (next != b' '))
            .or_else(|| memchr::memrchr(b'\n', rest));
        if let Some(last) = last_break {
            self.line += memchr::memchr_iter(b'\n', &rest[..=last]).count() as u64;
            self.scanned += last + 1;
        }
    }

    fn part(&self, next: Place) -> Part {
        match (self.place, next) {
            (Place::Items { .. }, _) => Part::Listed,
            (Place::Document, Place::ListStart) => Part::ListHead,
            (_, Place::Trailing) => Part::Interrupted,
            _ => Part::Document,
        }
    }

    fn hand_over(&self, text: &[u8], part: Part, each: Each) -> ControlFlow<()> {
        if self.is_cut || text.is_empty() {
            return ControlFlow::Continue(());
        }
        each(Item {
            text,
            line: self.item_line,
            part,
            is_cut: part != Part::Trailing && text.len() > self.most_bytes,
        })
    }

    fn boundary(&mut self, line: &[u8]) -> Option<Boundary> {
        let enter = |next, keeps_line| Some(Boundary { next, keeps_line });
        match (self.place, line) {
            (Place::Document | Place::Items { indent: 0 }, [b' ', ..])
            | (Place::Trailing, _)
            | (_, [b'#' | b'\n' | b'\r', ..]) => return None,
            _ => {}
        }
        let (indent, content) = (indentation(line), line.trim_ascii());
        let is_entry = content.starts_with(b"- ") || content == b"-";
        match self.place {
            _ if content.is_empty() => return None,
            Place::Items { indent: own } if indent > own => return None,
            Place::Items { indent: own } if indent == own && is_entry => {
                return enter(self.place, true);
            }
            Place::ListStart if is_entry => return enter(Place::Items { indent }, true),
            _ => {}
        }
        if content == b"---" || content == b"..." || content.starts_with(b"--- #") {
            self.seen_keys = Default::default();
            return enter(Place::Document, false);
        }
        if content == b"items:" {
            return enter(Place::ListStart, false);
        }
        if !is_entry && !starts_with_key(line) {
            return enter(Place::Trailing, true);
        }
        if self.repeats_key(line) || self.place != Place::Document {
            return enter(Place::Document, true);
        }
        None
    }

    fn repeats_key(&mut self, line: &[u8]) -> bool {
        let Some(key) = SINGLE_KEYS.iter().position(|key| line.starts_with(key)) else {
            return false;
        };
        let is_repeat = self.seen_keys[key];
        if is_repeat {
            self.seen_keys = Default::default();
        }
        self.seen_keys[key] = true;
        is_repeat
    }
}

/// Whether `line` could be one of an object's own fields, and is not a tool's complaint.
pub fn starts_with_key(line: &[u8]) -> bool {
    const COMPLAINTS: [&[u8]; 4] = [b"error", b"fatal", b"panic", b"warning"];
    let is_in_key = |byte: &&u8| byte.is_ascii_alphanumeric() || b"_-./".contains(byte);
    let (key, rest) = line.split_at(line.iter().take_while(is_in_key).count());
    key.first().is_some_and(u8::is_ascii_lowercase)
        && matches!(rest, [b':'] | [b':', b' ' | b'\r' | b'\n', ..])
        && !COMPLAINTS.contains(&key)
}

/// The column of an object's own keys.
pub fn key_column(text: &[u8]) -> usize {
    let indent = indentation(text);
    if text[indent..].starts_with(b"- ") {
        indent + 2
    } else {
        0
    }
}

pub fn kind(text: &[u8]) -> Option<&str> {
    let column = key_column(text);
    let is_own = |at: &usize| {
        at.checked_sub(column)
            .is_some_and(|start| start == 0 || text[start - 1] == b'\n')
    };
    let value = &text[memchr::memmem::find_iter(text, b"kind: ").find(is_own)? + "kind: ".len()..];
    let line = str::from_utf8(value.split(|byte| *byte == b'\n').next()?).ok()?;
    Some(line.split_whitespace().next()?.trim_matches(['"', '\'']))
}

/// Whether `text` has nothing but what a List has beside its items.
pub fn is_list_frame(text: &[u8]) -> bool {
    let is_of_list = |line: &[u8]| {
        matches!(line, [] | [b' ' | b'#' | b'\r', ..])
            || line.starts_with(b"items: []")
            || SINGLE_KEYS.iter().any(|key| line.starts_with(key))
    };
    kind(text).is_none_or(|kind| kind.ends_with("List"))
        && text.split(|byte| *byte == b'\n').all(is_of_list)
}
