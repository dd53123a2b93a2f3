//! Peels a line's prefixes, from the outside in. Formats nest, and the outermost time is the one to trust.

mod controller;
mod installer;
mod journal;
mod logfmt;
mod ovirt;

use std::borrow::Cow;

pub use installer::level_keys;

use crate::model::{Level, Source};
use crate::parse::bytes::{self, trim_start};
use crate::parse::time::{self, Stamp};

/// Whether a `msg="..."` ended on its line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Quote {
    #[default]
    None,
    Open,
    Closed,
}

/// One line, taken apart.
#[derive(Clone, Debug, Default)]
pub struct Entry<'a> {
    pub time: Option<Stamp>,
    pub level: Option<Level>,
    /// The level of another program's line that the installer relays as a message of its own.
    pub relayed_level: Option<Level>,
    pub source: Option<Source>,
    pub host: Option<&'a str>,
    pub unit: Option<&'a str>,
    pub message: Cow<'a, str>,
    /// A logger wrote this line's start, as against a stamp that a CI system puts on every line.
    pub has_header: bool,
    pub quote: Quote,
    /// The container runtime (CRI) split a long line here, and the next line continues it.
    pub is_fragment: bool,
}

impl<'a> Entry<'a> {
    pub fn parse(line: &'a str) -> Self {
        const MOST_PREFIXES: usize = 8;
        let mut entry = Self::default();
        let mut rest = line.strip_prefix('\u{feff}').unwrap_or(line);
        for _ in 0..MOST_PREFIXES {
            match entry.prefix(rest) {
                Some(inner) => rest = inner,
                None => break,
            }
        }
        let start = trim_start(rest);
        let message = entry.header(start);
        let message = message.or_else(|| installer::behind_any_prefix(&mut entry, start));
        entry.has_header |= message.is_some();
        entry.message = message.unwrap_or(Cow::Borrowed(rest));
        if entry.level.is_none() {
            entry.read_level_from_words();
        }
        entry
    }

    pub fn is_indented(&self) -> bool {
        self.message.starts_with([' ', '\t']) || self.message.starts_with("\\t")
    }

    /// Takes off a logger's own header, and returns the message.
    fn header(&mut self, text: &'a str) -> Option<Cow<'a, str>> {
        match text.as_bytes().first()? {
            b'{' => controller::json(self, text),
            b'*' | b'`' => installer::console(self, text),
            first if first.is_ascii_alphanumeric() => installer::logrus(self, text)
                .or_else(|| controller::klog(self, text))
                .or_else(|| logfmt::line(self, text))
                .or_else(|| ovirt::log(self, text))
                .or_else(|| controller::zap(self, text))
                .or_else(|| installer::console(self, text)),
            _ => None,
        }
    }

    /// Takes off one prefix that says nothing of severity.
    fn prefix(&mut self, text: &'a str) -> Option<&'a str> {
        if let Some(rest) = text.strip_prefix('>').or_else(|| text.strip_prefix("E   ")) {
            return Some(after_separator(rest));
        }
        let start = trim_start(text);
        if let Some(inside) = start.strip_prefix('[') {
            return self.bracketed_time(inside);
        }
        if let Some((stamp, rest)) = time::iso(start).filter(|(_, rest)| ends_word(rest)) {
            self.stamp(Some(stamp));
            let rest = after_column(rest);
            return Some(
                self.cri_tag(rest)
                    .or_else(|| journal::sender(self, rest, false))
                    .unwrap_or(rest),
            );
        }
        if let Some((_, rest)) = time::clock(start).filter(|(_, rest)| ends_word(rest)) {
            return Some(after_column(rest));
        }
        // Each of a journal's prefixes has a colon, in its time or after its unit.
        if !bytes::any(start.as_bytes(), |byte| byte == b':') {
            return None;
        }
        journal::full(self, start)
            .or_else(|| journal::unix(self, start))
            .or_else(|| journal::short(self, start))
            .or_else(|| journal::undated(self, start))
    }

    /// Jenkins's `[2024-03-05T10:15:00.123Z]`, or a kernel's `[   35.612345]`.
    fn bracketed_time(&mut self, inside: &'a str) -> Option<&'a str> {
        if let Some((stamp, rest)) = time::iso(inside) {
            let rest = rest.strip_prefix(']')?;
            self.stamp(Some(stamp));
            return Some(after_separator(rest));
        }
        if let Some((_, rest)) = time::clock(inside) {
            return rest.strip_prefix(']').map(after_separator);
        }
        journal::kernel(self, inside)
    }

    fn cri_tag(&mut self, text: &'a str) -> Option<&'a str> {
        let tagged = text
            .strip_prefix("stdout ")
            .or_else(|| text.strip_prefix("stderr "))?;
        let rest = tagged
            .strip_prefix(['F', 'P'])
            .filter(|rest| ends_word(rest))?;
        self.is_fragment = tagged.starts_with('P');
        self.written_by(Source::Controller);
        Some(after_separator(rest))
    }

    /// Scripts and tools show severity in words that are part of the message.
    fn read_level_from_words(&mut self) {
        const ANSIBLE: [&str; 2] = ["fatal: [", "failed: ["];
        const ERROR: [&str; 8] = [
            "Error: ",
            "ERROR: ",
            "error: ",
            "ERROR! ",
            "[ERROR]",
            "ERR: ",
            "E: ",
            "Error from server",
        ];
        let message = &self.message[bytes::indentation(self.message.as_bytes())..];
        let message = message.trim_start_matches([' ', '│']);
        let starts = |words: &[&str]| words.iter().any(|word| message.starts_with(word));
        if starts(&ANSIBLE) {
            self.level = Some(Level::Error);
            self.source.get_or_insert(Source::Ansible);
        } else if starts(&["panic: ", "FATAL: "]) {
            self.level = Some(Level::Fatal);
        } else if starts(&ERROR) {
            self.level = Some(Level::Error);
        }
    }

    fn stamp(&mut self, stamp: Option<Stamp>) {
        self.time = self.time.or(stamp);
    }

    fn written_by(&mut self, source: Source) {
        self.source.get_or_insert(source);
    }
}

pub fn is_fragment(line: &str) -> bool {
    time::iso(line)
        .is_some_and(|(_, rest)| rest.starts_with(" stdout P") || rest.starts_with(" stderr P"))
}

/// A level in a column of its own, as in `warning  text` or `[warn] text`, whatever wrote it.
pub fn starts_with_level(text: &str) -> bool {
    let text = text.strip_prefix(['[', '<']).unwrap_or(text);
    leading_level(text).is_some_and(|(_, rest)| {
        ["  ", "\t", "]", ">", " |", " - ", " ["]
            .iter()
            .any(|gap| rest.starts_with(gap))
    })
}

fn ends_word(rest: &str) -> bool {
    rest.is_empty() || rest.starts_with([' ', '\t'])
}

fn after_separator(text: &str) -> &str {
    text.strip_prefix([' ', '\t']).unwrap_or(text)
}

/// A table pads its columns, and the padding before a level is no indentation.
fn after_column(text: &str) -> &str {
    let start = trim_start(text);
    if starts_with_level(start) {
        start
    } else {
        after_separator(text)
    }
}

fn level_named(word: &str) -> Option<Level> {
    Some(match word {
        "trace" | "debug" | "TRACE" | "DEBUG" | "DEBU" => Level::Debug,
        "info" | "INFO" => Level::Info,
        "warn" | "warning" | "WARN" | "WARNING" => Level::Warning,
        "error" | "ERROR" | "ERRO" => Level::Error,
        "fatal" | "panic" | "dpanic" | "FATAL" | "FATA" | "PANIC" | "CRITICAL" => Level::Fatal,
        _ => return None,
    })
}

/// A level's name at the start of `text`, and what follows it.
fn leading_level(text: &str) -> Option<(Level, &str)> {
    let length = text
        .bytes()
        .take(9)
        .take_while(u8::is_ascii_alphabetic)
        .count();
    Some((level_named(&text[..length])?, &text[length..]))
}
