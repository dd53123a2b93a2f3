//! Turns journalctl's `export`, `verbose` and JSON outputs into its short form.
//!
//! Each message stays on the line that it has in the file. Other lines become empty.

use std::io::{self, BufRead, BufReader, Read};

use serde_json::Value;

use super::{Refill, Refilled};

/// An entry ends here at the latest. `json-pretty` may give each byte of a message a line.
const MOST_ENTRY_LINES: usize = 16_384;
/// `verbose` indents each field by this much, and a value's further lines by more.
const FIELD_INDENT: &[u8] = b"    ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Export,
    Verbose,
    /// Also `json-sse` and `json-seq`.
    Json,
    JsonPretty,
}

/// Whether this is the `export` format. It holds binary lengths, so it must be recognised before text is decoded.
pub fn is_export(head: &[u8]) -> bool {
    head.starts_with(b"__CURSOR=") || head.starts_with(b"__REALTIME_TIMESTAMP=")
}

/// The format of a journal that starts with the text in `head`, unless it is a short one.
pub fn format(head: &[u8]) -> Option<Format> {
    const FIELDS: [&str; 4] = [
        "\"__REALTIME_TIMESTAMP\"",
        "\"__CURSOR\"",
        "\"_BOOT_ID\"",
        "\"SYSLOG_IDENTIFIER\"",
    ];
    if is_export(head) {
        return Some(Format::Export);
    }
    let mut lines = head.split(|byte| *byte == b'\n');
    let first = lines.find(|line| !line.trim_ascii().is_empty() && !line.starts_with(b"-- "))?;
    if cursor_time(first).is_some() {
        return Some(Format::Verbose);
    }
    let names = |field: &&str| memchr::memmem::find(head, field.as_bytes()).is_some();
    match without_framing(first).trim_ascii() {
        b"{" if FIELDS.iter().any(names) => Some(Format::JsonPretty),
        [b'{', ..] if FIELDS.iter().any(names) => Some(Format::Json),
        _ => None,
    }
}

/// `json-sse` and `json-seq` put a mark before each object.
fn without_framing(line: &[u8]) -> &[u8] {
    let bare = line.strip_prefix(b"data: ").or(line.strip_prefix(b"\x1e"));
    bare.unwrap_or(line)
}

/// The microseconds in the `date [s=..;t=..;x=..]` that heads a `verbose` entry. The date itself is in a local zone.
fn cursor_time(line: &[u8]) -> Option<i64> {
    if !line.first()?.is_ascii_alphabetic() {
        return None;
    }
    let (_, cursor) = str::from_utf8(line).ok()?.split_once(" [s=")?;
    let time = cursor.split(';').find_map(|part| part.strip_prefix("t="))?;
    i64::from_str_radix(time, 16).ok()
}

/// A field longer than `field_bytes` is cut there, so that the line limit then reports it.
pub fn to_short(stream: impl Read, format: Format, field_bytes: usize) -> impl Read {
    Refilled::new(Converter {
        stream: BufReader::new(stream),
        format,
        limit: field_bytes as u64 + 1,
        next_time: None,
    })
}

struct Converter<R> {
    stream: BufReader<R>,
    format: Format,
    limit: u64,
    /// The next entry's time. A `verbose` entry ends only when the heading of the next has been read.
    next_time: Option<i64>,
}

impl<R: Read> Refill for Converter<R> {
    fn refill(&mut self, output: &mut Vec<u8>) -> io::Result<bool> {
        let mut entry = Entry::default();
        let has_more = match self.format {
            Format::Export => self.export(&mut entry)?,
            Format::Verbose => self.verbose(&mut entry)?,
            Format::JsonPretty => self.json_pretty(&mut entry)?,
            Format::Json => return self.json_line(output),
        };
        entry.write(output);
        Ok(has_more)
    }
}

impl<R: Read> Converter<R> {
    fn line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        if self
            .stream
            .by_ref()
            .take(self.limit)
            .read_until(b'\n', &mut line)?
            == 0
        {
            return Ok(None);
        }
        if line.pop_if(|last| *last == b'\n').is_none() {
            self.stream.skip_until(b'\n')?;
        }
        Ok(Some(line))
    }

    /// Reads one entry, and returns false at the end of the stream. So do `verbose` and `json_pretty`.
    fn export(&mut self, entry: &mut Entry) -> io::Result<bool> {
        while let Some(line) = self.line()? {
            entry.lines += 1;
            if line.trim_ascii().is_empty() || entry.lines > MOST_ENTRY_LINES {
                return Ok(true);
            }
            self.export_field(&line, entry)?;
        }
        Ok(false)
    }

    fn verbose(&mut self, entry: &mut Entry) -> io::Result<bool> {
        entry.received = self.next_time;
        let mut is_in_message = false;
        while let Some(line) = self.line()? {
            entry.lines += 1;
            match line.strip_prefix(FIELD_INDENT) {
                Some(rest @ [b' ', ..]) if is_in_message => {
                    if (entry.message.len() as u64) < self.limit {
                        entry.message.push(b'\n');
                        entry.message.extend(rest.trim_ascii());
                    }
                }
                Some(field) => {
                    is_in_message = field.starts_with(b"MESSAGE=");
                    entry.set_from_pair(field);
                }
                None => {
                    self.next_time = cursor_time(&line);
                    return Ok(true);
                }
            }
            if entry.lines > MOST_ENTRY_LINES {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn json_pretty(&mut self, entry: &mut Entry) -> io::Result<bool> {
        // An array's items have a line each, so a field is gathered until the next key.
        let (mut field, mut field_line) = (Vec::new(), 0);
        loop {
            let line = self.line()?;
            let text = line.as_deref().unwrap_or(b"}").trim_ascii();
            let is_last = text == b"}" || entry.lines >= MOST_ENTRY_LINES;
            if is_last || starts_with_field_name(text) {
                let pair = field.strip_suffix(b",").unwrap_or(&field);
                entry.set_from_json(&[b"{", pair, b"}"].concat(), field_line);
                field.clear();
                field_line = entry.lines + 1;
            }
            entry.lines += usize::from(line.is_some());
            if is_last {
                return Ok(line.is_some());
            }
            if (field.len() as u64) < self.limit {
                field.extend(text);
            }
        }
    }

    fn json_line(&mut self, output: &mut Vec<u8>) -> io::Result<bool> {
        let Some(line) = self.line()? else {
            return Ok(false);
        };
        let mut entry = Entry {
            lines: 1,
            ..Entry::default()
        };
        if entry.set_from_json(without_framing(&line), 1) {
            entry.write(output);
        } else {
            output.extend(line);
            output.push(b'\n');
        }
        Ok(true)
    }

    /// `NAME=value`, or `NAME` alone and then a length of eight bytes, the value and a line break.
    fn export_field(&mut self, line: &[u8], entry: &mut Entry) -> io::Result<()> {
        if entry.set_from_pair(line) {
            return Ok(());
        }
        let mut length = [0; 8];
        self.stream.read_exact(&mut length)?;
        let mut field = self
            .stream
            .by_ref()
            .take(u64::from_le_bytes(length).saturating_add(1));
        let mut value = Vec::new();
        field.by_ref().take(self.limit).read_to_end(&mut value)?;
        if value.len() as u64 == self.limit && field.limit() > 0 {
            return Err(io::Error::other(
                "a journal field is too long (--max-line-length)",
            ));
        }
        if field.limit() > 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        entry.lines += 1 + memchr::memchr_iter(b'\n', &length).count();
        entry.set(line, &value, entry.lines);
        entry.lines += memchr::memchr_iter(b'\n', &value).count().saturating_sub(1);
        Ok(())
    }
}

fn starts_with_field_name(line: &[u8]) -> bool {
    let Some(rest) = line.strip_prefix(b"\"") else {
        return false;
    };
    let is_in_name = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'_';
    let after = &rest[rest.iter().take_while(is_in_name).count()..];
    after.starts_with(b"\" :") || after.starts_with(b"\":")
}

/// Text with control characters is an array of bytes, and a field that was given twice is an array of values.
fn append_value(value: &Value, bytes: &mut Vec<u8>) {
    match value {
        Value::String(text) => bytes.extend(text.bytes()),
        Value::Number(byte) => bytes.extend(byte.as_u64().and_then(|byte| u8::try_from(byte).ok())),
        Value::Array(items) => {
            for item in items {
                append_value(item, bytes);
                if !item.is_number() {
                    bytes.push(b' ');
                }
            }
        }
        _ => {}
    }
}

#[derive(Default)]
struct Entry {
    /// The lines read so far.
    lines: usize,
    message_line: usize,
    message: Vec<u8>,
    /// In microseconds. The short forms show when it was sent, if the journal knows.
    sent: Option<i64>,
    received: Option<i64>,
    host: Option<String>,
    identifier: Option<String>,
    command: Option<String>,
}

impl Entry {
    fn set(&mut self, name: &[u8], value: &[u8], line: usize) {
        let value = value.trim_ascii_end();
        let word = || Some(String::from_utf8_lossy(value).replace(char::is_whitespace, "-"));
        let number = || word()?.parse().ok();
        match name {
            b"MESSAGE" => (self.message, self.message_line) = (value.to_vec(), line),
            b"_SOURCE_REALTIME_TIMESTAMP" => self.sent = number(),
            b"__REALTIME_TIMESTAMP" => self.received = number(),
            b"_HOSTNAME" => self.host = word(),
            b"SYSLOG_IDENTIFIER" => self.identifier = word(),
            b"_COMM" => self.command = word(),
            _ => {}
        }
    }

    /// `NAME=value`, on the line that was read last.
    fn set_from_pair(&mut self, pair: &[u8]) -> bool {
        let Some(equals) = memchr::memchr(b'=', pair) else {
            return false;
        };
        self.set(&pair[..equals], &pair[equals + 1..], self.lines);
        true
    }

    fn set_from_json(&mut self, object: &[u8], line: usize) -> bool {
        let Ok(Value::Object(fields)) = serde_json::from_slice(object) else {
            return false;
        };
        for (name, value) in fields {
            let mut bytes = Vec::new();
            append_value(&value, &mut bytes);
            for byte in &mut bytes {
                if *byte == b'\n' {
                    *byte = b' ';
                }
            }
            self.set(name.as_bytes(), &bytes, line);
        }
        true
    }

    fn write(&self, output: &mut Vec<u8>) {
        let mut written = 0;
        if self.message_line > 0 {
            output.extend(std::iter::repeat_n(b'\n', self.message_line - 1));
            let time = self
                .sent
                .or(self.received)
                .and_then(|time| jiff::Timestamp::from_microsecond(time).ok());
            let time = time.map_or_else(String::new, |time| format!("{time:.6} "));
            let host = self.host.as_deref().unwrap_or("localhost");
            let unit = self
                .identifier
                .as_deref()
                .or(self.command.as_deref())
                .unwrap_or("unknown");
            let prefix = format!("{time}{host} {unit}[0]: ");
            written = self.message_line - 1;
            for line in self.message.split(|byte| *byte == b'\n') {
                output.extend(prefix.bytes());
                if written >= self.message_line {
                    output.extend(b"    ");
                }
                output.extend(line.iter().filter(|byte| **byte != 0));
                output.push(b'\n');
                written += 1;
            }
        }
        output.extend(std::iter::repeat_n(
            b'\n',
            self.lines.saturating_sub(written),
        ));
    }
}
