//! logrus, as openshift-install writes it to its file, to a pipe and to a terminal.

use std::borrow::Cow;

use super::{Entry, Quote, after_separator, controller, ends_word, leading_level, logfmt};
use crate::model::{Level, Source};
use crate::parse::bytes;
use crate::parse::log::escape::closing_quote;
use crate::parse::time::{self, Stamp};

/// `time="..." level=error msg="..." key=value`
pub fn logrus<'a>(entry: &mut Entry<'a>, text: &'a str) -> Option<Cow<'a, str>> {
    let (stamp, rest) = match text.strip_prefix("time=") {
        Some(rest) => {
            let (stamp, rest) = match rest.strip_prefix('"') {
                Some(quoted) => {
                    let end = memchr::memchr(b'"', quoted.as_bytes())?;
                    (&quoted[..end], &quoted[end + 1..])
                }
                None => rest.split_once(' ')?,
            };
            (
                time::iso(stamp)
                    .map(|(stamp, _)| stamp)
                    .or_else(|| time::day_first(stamp)),
                rest.trim_start(),
            )
        }
        None => (None, text),
    };
    let (level, rest) = leading_level(rest.strip_prefix("level=")?)?;
    let rest = rest.trim_start();
    let rest = match rest.strip_prefix("msg=") {
        Some(message) => message,
        // logrus puts the message before other fields, so this line is another logger's.
        None if logfmt::starts_with_key(rest) => return None,
        None => rest,
    };
    let (message, fields) = match rest
        .strip_prefix('"')
        .map(|inside| (inside, closing_quote(inside)))
    {
        Some((inside, Some(end))) => {
            entry.quote = Quote::Closed;
            (&inside[..end], inside[end + 1..].trim_end())
        }
        Some((inside, None)) => {
            entry.quote = Quote::Open;
            (inside, "")
        }
        None => (rest, ""),
    };
    // Services use logrus too, and unlike the installer they say where each line came from.
    let is_service = !fields.is_empty()
        && [
            " func=",
            " file=",
            " controller=",
            " pkg=",
            " caller=",
            " ts=",
        ]
        .iter()
        .any(|key| fields.contains(key));
    entry.written_by(if is_service {
        Source::Controller
    } else {
        Source::Installer
    });
    entry.stamp(stamp);
    entry.level = Some(level);
    let message = controller::relayed(entry, message);
    Some(if fields.is_empty() {
        message.into()
    } else {
        format!("{message}{fields}").into()
    })
}

/// `ERROR message`, `ERRO[0042] message`, or `INFO[time] message` from ci-operator and node-joiner.
pub fn console<'a>(entry: &mut Entry<'a>, text: &'a str) -> Option<Cow<'a, str>> {
    let (mut level, stamp, mut message) = split_console(text)?;
    // ci-operator prints a step's output when the step has ended, at a level of its own.
    if stamp.is_some() {
        if let Some(message) = logrus(entry, message) {
            entry.stamp(stamp);
            return Some(message);
        }
        entry.stamp(stamp);
        if let Some(message) = controller::klog(entry, message) {
            return Some(message);
        }
        if let Some((own_level, _, own_message)) = split_console(message) {
            (level, message) = (own_level, own_message);
        }
    }
    entry.written_by(Source::Installer);
    entry.level = Some(level);
    Some(controller::relayed(entry, message).into())
}

fn split_console(text: &str) -> Option<(Level, Option<Stamp>, &str)> {
    let text = text.trim_start_matches(['*', '`']);
    if !text.starts_with(char::is_uppercase) {
        return None;
    }
    let (level, rest) = leading_level(text)?;
    let bracketed = rest
        .strip_prefix('[')
        .and_then(|inside| inside.split_once(']'));
    let (inside, rest) = bracketed.unwrap_or(("", rest));
    if !ends_word(rest) || rest.starts_with(" CODE") {
        return None;
    }
    let stamp = time::iso(inside).map(|(stamp, _)| stamp);
    Some((level, stamp, after_separator(rest).trim_end()))
}

/// Installer output behind a prefix of some other tool's making, such as `job (step) | ` or `stderr: `.
pub fn behind_any_prefix<'a>(entry: &mut Entry<'a>, text: &'a str) -> Option<Cow<'a, str>> {
    const LONGEST_PREFIX: usize = 160;
    let head = &text[..text.floor_char_boundary(LONGEST_PREFIX)];
    if !bytes::any(head.as_bytes(), |byte| {
        (byte == b'=') | (byte == b' ') | (byte == b'\t')
    }) {
        return None;
    }
    if let Some(level) = level_keys(head).next() {
        let first_field = first_field(&head[..level]);
        let start = head[..level].rfind("time=\"").unwrap_or(level);
        if first_field < start {
            return logfmt::line(entry, &text[first_field..]);
        }
        let next_word = text[level..].split(' ').nth(1);
        return match next_word {
            None => logrus(entry, &text[start..]),
            Some(word) if word.starts_with("msg=") => logrus(entry, &text[start..]),
            // With a known header before it, this is one of the message's own fields.
            Some(word) if logfmt::starts_with_key(word) && !entry.has_header => {
                logfmt::line(entry, &text[start..])
            }
            Some(_) => None,
        };
    }
    if entry.has_header {
        return None;
    }
    let ends_prefix = |last: u8, gap: u8| {
        let is_last =
            (last == b']') | (last == b'|') | (last == b'>') | (last == b':') | (last == b'Z');
        is_last & ((gap == b' ') | (gap == b'\t'))
    };
    let next_gap =
        |from: usize| Some(from + bytes::first_pair(&head.as_bytes()[from..], ends_prefix)? + 1);
    std::iter::successors(next_gap(0), |at| next_gap(*at)).find_map(|at| {
        let (before, rest) = (&text[..at], &text[at + 1..]);
        let is_prefix = before.ends_with([']', '|', '>'])
            || before.ends_with("err:")
            || before.ends_with("out:")
            || (before.ends_with('Z') && before.contains(':'));
        if is_prefix {
            console(entry, rest)
        } else {
            None
        }
    })
}

/// Where each `level=` starts. Most lines have no `=`, which is the quickest thing to seek.
pub fn level_keys(text: &str) -> impl Iterator<Item = usize> {
    memchr::memchr_iter(b'=', text.as_bytes())
        .filter_map(|at| Some(text[..at].strip_suffix("level")?.len()))
}

/// Where the `key=value` words at the end of `text` begin.
fn first_field(text: &str) -> usize {
    let mut start = text.len();
    for word in text.split_inclusive(' ').rev() {
        if !logfmt::starts_with_key(word) {
            break;
        }
        start -= word.len();
    }
    start
}
