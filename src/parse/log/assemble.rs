//! Joins each line to the record that it continues.

use super::escape::{closing_quote, push_normalised, push_space};
use super::header::{Entry, Quote, starts_with_level};
use super::{Line, Parser, Record, Style, terraform, wrap};
use crate::model::{Level, Source};
use crate::parse::bytes::trim_start;

/// The most lines in one record; the rest start another. The useful part of a Java stack trace fits in this many.
pub const MOST_LINES: u64 = 60;
/// The most text in one record. Lines that the container runtime (CRI) split could otherwise join without limit.
const MOST_BYTES: usize = 4 << 20;
/// `[user@host folder]$ ` ends within this many bytes.
const LONGEST_PROMPT: usize = 80;

pub struct Assembler<'a, E> {
    parser: Parser,
    lines: &'a [Line<'a>],
    emit: E,
    open: Option<Open>,
}

/// The record being built, and how its last line ended.
struct Open {
    record: Record,
    has_header: bool,
    quote: Quote,
    is_fragment: bool,
    /// klog has opened a value of many lines with `key=<`, and not yet closed it.
    is_in_value: bool,
    blanks: usize,
}

impl<'a, E: FnMut(Record)> Assembler<'a, E> {
    pub fn new(parser: Parser, lines: &'a [Line<'a>], emit: E) -> Self {
        Self {
            parser,
            lines,
            emit,
            open: None,
        }
    }

    pub fn push(&mut self, at: usize) {
        let line = &self.lines[at];
        let entry = Entry::parse(&line.text);
        let style = self.parser.style;
        if terraform::is_blank(&entry.message) {
            if let Some(open) = &mut self.open {
                open.blanks += 1;
                open.is_fragment = false;
            }
            return;
        }
        if style == Style::Irregular && trim_start(&entry.message).trim_end() == "...ignoring" {
            self.open
                .take_if(|open| open.record.source == Some(Source::Ansible));
            return self.finish();
        }
        match &mut self.open {
            Some(open) if open.takes(style, self.lines, at, &entry) => open.append(line, &entry),
            _ => {
                self.finish();
                self.open = Some(Open::new(self.parser, line, &entry));
            }
        }
    }

    pub fn finish(&mut self) {
        let Some(Open {
            mut record,
            has_header,
            ..
        }) = self.open.take()
        else {
            return;
        };
        record.text.truncate(record.text.trim_end().len());
        if has_header || !is_echo(&record.text) {
            (self.emit)(record);
        }
    }
}

fn closes_value(message: &str) -> bool {
    message.trim_start_matches(' ').starts_with('>')
}

/// `set -x` prints commands, with any error message that they might print.
fn is_echo(text: &str) -> bool {
    let command = text.trim_start_matches('+');
    command.len() < text.len()
        && command.starts_with([' ', '('])
        && !command.trim_start().starts_with("exit ")
}

pub fn always_starts(style: Style, entry: &Entry) -> bool {
    let goes_on = entry.is_indented() || entry.message.starts_with("Caused by: ");
    let has_text = !terraform::is_blank(&entry.message);
    match style {
        Style::Regular => has_text && !goes_on,
        Style::Irregular => {
            has_text
                && !goes_on
                && entry.has_header
                && entry.level.is_none_or(|level| level <= Level::Info)
        }
    }
}

impl Open {
    fn new(parser: Parser, line: &Line, entry: &Entry) -> Self {
        let source = parser.source.or(entry.source);
        let may_be_terraform =
            parser.style == Style::Irregular && matches!(source, None | Some(Source::Installer));
        let record = Record {
            offset: line.offset,
            line: line.number,
            end_line: line.number,
            time: entry.time,
            level: entry.level,
            relayed_level: entry.relayed_level,
            source,
            text: String::with_capacity(entry.message.len()),
            breaks: Vec::new(),
            indented: entry.is_indented(),
            is_diagnostic: may_be_terraform && terraform::opens(&entry.message),
            host: entry.host.map(String::from),
            unit: entry.unit.map(String::from),
        };
        let has_header = entry.has_header;
        let mut open = Self {
            record,
            has_header,
            quote: Quote::None,
            is_fragment: false,
            is_in_value: false,
            blanks: 0,
        };
        open.append(line, entry);
        open
    }

    fn append(&mut self, line: &Line, entry: &Entry) {
        let record = &mut self.record;
        if !self.is_fragment {
            push_space(&mut record.text);
        }
        let start = record.text.len();
        if self.quote == Quote::Open
            && !entry.has_header
            && let Some(at) = closing_quote(&entry.message)
        {
            push_normalised(&mut record.text, &entry.message[..at]);
            push_normalised(&mut record.text, &entry.message[at + 1..]);
            self.quote = Quote::Closed;
        } else {
            push_normalised(&mut record.text, &entry.message);
        }
        if entry.has_header {
            self.quote = entry.quote;
        }
        // The exact place of a wrap is lost by now, and an even split is near enough to cite.
        let (length, parts) = (
            record.text.len() - start,
            (line.end_number - line.number + 1) as usize,
        );
        let starts =
            (0..parts).map(|part| (start + length * part / parts, line.number + part as u64));
        let last = record.end_line;
        record
            .breaks
            .extend(starts.filter(|(_, number)| *number > last));
        record.end_line = line.end_number;
        (self.is_fragment, self.blanks) = (entry.is_fragment, 0);
        self.is_in_value = entry.message.trim_end().ends_with("=<")
            || (self.is_in_value && !closes_value(&entry.message));
    }

    fn takes(&self, style: Style, lines: &[Line], at: usize, entry: &Entry) -> bool {
        if self.record.text.len() > MOST_BYTES {
            return false;
        }
        if self.is_fragment {
            return true;
        }
        if lines[at].number.saturating_sub(self.record.line) >= MOST_LINES {
            return false;
        }
        if self.is_in_value && (entry.is_indented() || closes_value(&entry.message)) {
            return true;
        }
        match style {
            Style::Regular => !always_starts(style, entry),
            Style::Irregular if entry.has_header => self.takes_logged(entry),
            Style::Irregular => self.takes_plain(lines, at, entry),
        }
    }

    /// The installer gives each line of a message a header of its own.
    fn takes_logged(&self, entry: &Entry) -> bool {
        let record = &self.record;
        if record.source != Some(Source::Installer)
            || entry.source != record.source
            || entry.level != record.level
        {
            return false;
        }
        if record.is_diagnostic {
            return terraform::continues(entry, self.blanks);
        }
        let is_condition = record.text.starts_with("Cluster operator ");
        let is_list_item = entry.is_indented()
            || entry.message.starts_with("* ")
            || is_response_dump(&entry.message);
        (is_condition
            && !entry.message.starts_with("Cluster operator ")
            && has_controller_label(&entry.message))
            || ((is_condition || record.level >= Some(Level::Warning))
                && is_list_item
                && !terraform::opens(&entry.message))
    }

    fn takes_plain(&self, lines: &[Line], at: usize, entry: &Entry) -> bool {
        let message = trim_start(&entry.message);
        if is_own_line(message)
            || self.quote == Quote::Closed
            || is_echo(&self.record.text) && !entry.is_indented()
        {
            return false;
        }
        let closes_result = self.record.source == Some(Source::Ansible) && message.starts_with('}');
        if self.quote == Quote::Open || closes_result {
            return true;
        }
        if self.record.is_diagnostic {
            let is_prose =
                self.blanks > 0 && !entry.is_indented() && !self.record.text.contains(" line ");
            return terraform::continues(entry, self.blanks)
                && (!is_prose
                    || message.starts_with(['*', '│'])
                    || message.starts_with(char::is_numeric));
        }
        if self.blanks > 0 {
            return false;
        }
        if is_response_dump(message) && !message.starts_with("{\"") {
            return true;
        }
        if entry.is_indented() || self.record.text.trim_end().ends_with([':', ',', '{', '[']) {
            return true;
        }
        if self.record.text.starts_with("Cluster operator ") && has_controller_label(message) {
            return true;
        }
        // A system that stamps each line does not wrap it.
        if entry.time.is_some() {
            return false;
        }
        let is_new_error = entry.level.is_some() && !self.has_header;
        let previous = Entry::parse(&lines[at - 1].text);
        !is_new_error
            && !starts_with_level(message)
            && !wrap::starts_alike(&self.record.text, message)
            && !wrap::starts_alike(&previous.message, message)
            && wrap::is_word_wrapped(lines, at, message, self.has_header)
    }
}

/// Operators prefix each line of a condition with its controller, as in `NodeDaemonAvailable: `.
fn has_controller_label(message: &str) -> bool {
    message.split_once(": ").is_some_and(|(label, _)| {
        label
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'-')
            && ["Available", "Degraded", "Progressing", "Upgradeable"]
                .iter()
                .any(|kind| label.ends_with(kind))
    })
}

/// An SDK's error may go on with the whole HTTP response, between rules of hyphens.
fn is_response_dump(message: &str) -> bool {
    ["--------------------", "RESPONSE ", "ERROR CODE", "{", "}"]
        .iter()
        .any(|start| message.starts_with(start))
}

/// A prompt, a fence, or another program's line: never the rest of a wrapped one.
pub fn is_own_line(message: &str) -> bool {
    const STARTS: [&str; 17] = [
        "$ ",
        "# ",
        "```",
        "~~~",
        "{code",
        "{noformat",
        "-- ",
        "TASK [",
        "PLAY ",
        "fatal: [",
        "failed: [",
        "ok: [",
        "changed: [",
        "skipping: [",
        "FAILED - RETRYING",
        "panic: ",
        "make: ",
    ];
    let head = &message.as_bytes()[..message.len().min(LONGEST_PROMPT)];
    let prompt = memchr::memchr2(b'$', b'#', head).map(|at| message.split_at(at));
    let is_prompt = prompt.is_some_and(|(before, after)| {
        before.contains('@') && before.matches(' ').count() <= 1 && after[1..].starts_with(' ')
    });
    is_prompt
        || message.starts_with("+ ")
        || is_echo(message)
        || STARTS.iter().any(|start| message.starts_with(start))
}
