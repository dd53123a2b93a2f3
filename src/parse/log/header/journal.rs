//! journalctl's short formats, syslog, and a serial console.

use super::{Entry, after_separator};
use crate::model::Source;
use crate::parse::bytes::first_word;
use crate::parse::time;

const LONGEST_NODE_NAME: usize = 80;

/// `Mar 05 10:15:00 host unit[42]: `. `oc adm node-logs` may put the node's name first.
pub fn short<'a>(entry: &mut Entry<'a>, text: &'a str) -> Option<&'a str> {
    let space = memchr::memchr(b' ', &text.as_bytes()[..text.len().min(LONGEST_NODE_NAME)])?;
    let after_node = || time::syslog(&text[space + 1..]).filter(|(stamp, _)| stamp.is_some());
    let (stamp, rest) = time::syslog(text).or_else(after_node)?;
    let rest = rest.strip_prefix(' ')?;
    let message = sender(entry, rest, true).or(stamp.map(|_| rest))?;
    entry.stamp(stamp);
    Some(message)
}

/// `Tue 2024-03-05 10:15:00 CET host unit[42]: `, from `short-full` and `with-unit`.
pub fn full<'a>(entry: &mut Entry<'a>, text: &'a str) -> Option<&'a str> {
    let (stamp, rest) = time::with_weekday(text)?;
    entry.stamp(Some(stamp));
    let rest = after_separator(rest);
    Some(sender(entry, rest, true).unwrap_or(rest))
}

/// `1709633700.123456 host unit[42]: `, from `short-unix`.
pub fn unix<'a>(entry: &mut Entry<'a>, text: &'a str) -> Option<&'a str> {
    let (stamp, rest) = time::epoch_micros(text)?;
    let message = sender(entry, rest.strip_prefix(' ')?, true)?;
    entry.stamp(Some(stamp));
    Some(message)
}

/// `host unit[42]: `, pasted without its date.
pub fn undated<'a>(entry: &mut Entry<'a>, text: &'a str) -> Option<&'a str> {
    let host = text
        .bytes()
        .take_while(|byte| {
            byte.is_ascii_lowercase() || byte.is_ascii_digit() || b".-".contains(byte)
        })
        .count();
    if host > 0 && text[host..].starts_with(' ') {
        sender(entry, text, false)
    } else {
        None
    }
}

/// `host unit[42]: `. Other logs have words and a colon here too, so unless `expected` the process id must be there.
pub fn sender<'a>(entry: &mut Entry<'a>, text: &'a str, expected: bool) -> Option<&'a str> {
    let first = first_word(text);
    let (host, tag) = if first.ends_with(':') {
        (None, first)
    } else {
        (Some(first), first_word(text.get(first.len() + 1..)?))
    };
    let name = tag.strip_suffix(':')?;
    let with_id = name
        .strip_suffix(']')
        .and_then(|name| name.rsplit_once('['));
    let unit = match with_id.filter(|(_, id)| id.bytes().all(|byte| byte.is_ascii_digit())) {
        Some((unit, _)) => unit,
        None if name == "kernel" || (expected && host.is_some()) => name,
        None => return None,
    };
    entry.host = entry.host.or(host);
    entry.unit = entry.unit.or(Some(unit));
    entry.has_header = true;
    // The journal cuts a program's name at 15 characters.
    entry.written_by(if unit.starts_with("openshift-insta") {
        Source::Installer
    } else {
        Source::Journal
    });
    Some(after_separator(
        &text[host.map_or(0, |host| host.len() + 1) + tag.len()..],
    ))
}

/// What follows the `[` of `[   35.612345] ignition[812]: `. `short-delta` adds `<    1.001371 >` after the uptime.
pub fn kernel<'a>(entry: &mut Entry<'a>, inside: &'a str) -> Option<&'a str> {
    let mut rest = after_seconds(inside)?.trim_start();
    if let Some(delta) = rest.strip_prefix('<') {
        // A star marks a difference across a reboot.
        rest = after_seconds(delta)?
            .trim_start_matches([' ', '*'])
            .strip_prefix('>')?;
    }
    let rest = after_separator(rest.strip_prefix(']')?);
    entry.has_header = true;
    entry.written_by(Source::Journal);
    Some(sender(entry, rest, false).unwrap_or(rest))
}

fn after_seconds(text: &str) -> Option<&str> {
    let is_digit = |character: char| character.is_ascii_digit();
    let fraction = text
        .trim_start()
        .trim_start_matches(is_digit)
        .strip_prefix('.')?;
    Some(fraction.trim_start_matches(is_digit))
}
