//! What Kubernetes controllers write: klog, and zap as JSON or for a console.

use std::borrow::Cow;
use std::fmt::Write;

use serde_json::{Map, Value};

use super::{Entry, after_separator, leading_level, level_named};
use crate::model::{Level, Source};
use crate::parse::time::{self, Stamp};

/// klog's process id, file and line end within this many bytes.
const LONGEST_CALLER: usize = 120;

/// `E0305 10:15:00.123456       1 sync.go:42] message`
pub fn klog<'a>(entry: &mut Entry<'a>, text: &'a str) -> Option<Cow<'a, str>> {
    let (level, stamp, message) = split_klog(text)?;
    entry.stamp(Some(stamp));
    entry.level = Some(level);
    entry.written_by(Source::Controller);
    Some(message.into())
}

/// The installer logs its Cluster API controllers' lines as messages of its own. This takes off their header.
pub fn relayed<'a>(entry: &mut Entry, message: &'a str) -> &'a str {
    let klog = split_klog(message).map(|(level, _, inner)| (level, inner));
    let Some((level, inner)) = klog.or_else(|| split_zap(message)) else {
        return message;
    };
    entry.relayed_level = Some(level);
    inner
}

/// zap's console header. In the installer's log file, each tab is written as `\t`.
fn split_zap(text: &str) -> Option<(Level, &str)> {
    fn after_tab(text: &str) -> Option<&str> {
        text.strip_prefix('\t').or(text.strip_prefix("\\t"))
    }
    let (_, rest) = time::iso(text)?;
    let (level, rest) = leading_level(after_tab(rest)?)?;
    Some((level, after_tab(rest)?))
}

fn split_klog(text: &str) -> Option<(Level, Stamp, &str)> {
    let level = match text.bytes().next()? {
        b'I' => Level::Info,
        b'W' => Level::Warning,
        b'E' => Level::Error,
        b'F' => Level::Fatal,
        _ => return None,
    };
    let (stamp, rest) = time::klog(&text[1..])?;
    let caller = &rest.as_bytes()[..rest.len().min(LONGEST_CALLER)];
    let message = memchr::memchr(b']', caller).map_or(rest, |at| &rest[at + 1..]);
    Some((level, stamp, after_separator(message)))
}

/// `ERROR<tab>logger<tab>message<tab>{fields}`, after a time that may be a number.
pub fn zap<'a>(entry: &mut Entry<'a>, text: &'a str) -> Option<Cow<'a, str>> {
    let epoch = leading_epoch(text);
    let (level, rest) = leading_level(epoch.map_or(text, |(_, rest)| rest))?;
    let message = rest.strip_prefix('\t')?;
    entry.stamp(epoch.map(|(stamp, _)| stamp));
    entry.level = Some(level);
    entry.written_by(Source::Controller);
    Some(message.into())
}

fn leading_epoch(text: &str) -> Option<(Stamp, &str)> {
    if !text.starts_with('1') {
        return None;
    }
    let (number, rest) = text.split_once('\t')?;
    Some((Stamp::from_epoch(number.parse().ok()?)?, rest))
}

/// One JSON object with a message. Its other fields follow the message as `key="value"`.
pub fn json<'a>(entry: &mut Entry<'a>, text: &'a str) -> Option<Cow<'a, str>> {
    // A line of JSON may be megabytes of data rather than a log entry, so look for a message before parsing it.
    if !text.starts_with("{\"") || !(text.contains("\"msg\"") || text.contains("\"message\"")) {
        return None;
    }
    let mut fields: Map<String, Value> = serde_json::from_str(text).ok()?;
    let has_error = fields.contains_key("err");
    let mut take = |keys: &[&str]| keys.iter().find_map(|key| fields.remove(*key));
    let Value::String(mut message) = take(&["msg", "message"])? else {
        return None;
    };
    let level = take(&["level", "severity"]).and_then(|level| level_named(level.as_str()?));
    // klog's JSON has no level: only errors have `err`.
    entry.level = level.or(Some(if has_error { Level::Error } else { Level::Info }));
    entry.stamp(
        take(&["ts", "time", "timestamp"]).and_then(|stamp| match stamp {
            Value::String(stamp) => time::iso(&stamp).map(|(stamp, _)| stamp),
            other => Stamp::from_epoch(other.as_f64()?),
        }),
    );
    entry.written_by(Source::Controller);
    let error = take(&["error", "err"]).map(|error| ("error".to_owned(), error));
    for (key, value) in error.into_iter().chain(fields) {
        if !["stacktrace", "errorVerbose", "caller"].contains(&key.as_str()) {
            let _ = write!(message, " {key}={value}");
        }
    }
    Some(message.into())
}
