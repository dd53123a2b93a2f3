//! Bytes into lines of text, without what a terminal would not have shown.

use std::borrow::Cow;

#[derive(Clone, Debug)]
pub struct Line<'a> {
    pub offset: u64,
    pub number: u64,
    /// Later than `number` once wrapped lines are joined.
    pub end_number: u64,
    pub text: Cow<'a, str>,
}

const LONGEST_SPINNER: usize = 80;

/// The first character, if it could be a spinner's: `|`, `/`, `-`, `\`, or a non-ASCII symbol.
fn turning_mark(bytes: &[u8]) -> Option<char> {
    let text = clean(bytes);
    let first = text.trim_start().chars().next().unwrap_or(' ');
    let is_text = first.is_ascii_graphic() || first.is_alphabetic() || first == '│';
    ("|/-\\".contains(first) || !is_text).then_some(first)
}

/// Whether `line`, which `rest` overwrites, is a spinner's frame.
fn is_frame(line: &[u8], rest: &[u8], follows_frame: bool) -> bool {
    if line.len() >= LONGEST_SPINNER {
        return false;
    }
    match turning_mark(line) {
        // A list item starts with a hyphen too, so a neighbouring frame must confirm the spinner.
        Some('-') => {
            let next = &rest[..rest.len().min(LONGEST_SPINNER)];
            follows_frame || matches!(turning_mark(next), Some('\\' | '|' | '/'))
        }
        mark => mark.is_some(),
    }
}

/// Splits `bytes`, which start at this offset and line number. A carriage return splits a line too.
pub fn lines(bytes: &[u8], offset: u64, first_number: u64) -> Vec<Line<'_>> {
    let mut lines = Vec::with_capacity(memchr::memchr_iter(b'\n', bytes).count() + 1);
    let (mut start, mut number) = (0, first_number);
    let mut follows_frame = false;
    // One check of all the bytes is much quicker than one of each line.
    let valid = str::from_utf8(bytes).ok();
    for end in memchr::memchr2_iter(b'\n', b'\r', bytes).chain([bytes.len()]) {
        let follows_return = start > 0 && bytes[start - 1] == b'\r';
        let is_overwritten = bytes.get(end) == Some(&b'\r')
            && !matches!(bytes.get(end + 1), None | Some(b'\n' | b'\r'));
        let is_spinner =
            is_overwritten && is_frame(&bytes[start..end], &bytes[end + 1..], follows_frame);
        follows_frame = is_spinner && !bytes[start..end].trim_ascii().is_empty();
        if !is_spinner && (end > start || (end < bytes.len() && !follows_return)) {
            let text = match valid {
                Some(valid) => as_shown(valid[start..end].into()),
                None => clean(&bytes[start..end]),
            };
            lines.push(Line {
                offset: offset + start as u64,
                number,
                end_number: number,
                text,
            });
        }
        number += u64::from(bytes.get(end) == Some(&b'\n'));
        start = end + 1;
    }
    lines
}

/// One line as text: stray bytes are read as Latin-1, and colour codes are taken out.
pub fn clean(bytes: &[u8]) -> Cow<'_, str> {
    as_shown(str::from_utf8(bytes).map_or_else(|_| Cow::Owned(with_latin1(bytes)), Cow::Borrowed))
}

fn as_shown(text: Cow<'_, str>) -> Cow<'_, str> {
    let has_codes =
        memchr::memchr_iter(b'[', text.as_bytes()).any(|at| code_at(&text, at).is_some());
    if has_codes {
        Cow::Owned(without_codes(&text))
    } else {
        text
    }
}

fn with_latin1(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().copied().map(char::from));
    }
    text
}

/// The control sequence whose `[` is at `bracket`. Copying often loses or spells out its escape character.
fn code_at(text: &str, bracket: usize) -> Option<std::ops::Range<usize>> {
    const ESCAPES: [&str; 9] = [
        "\x1b", "\\\\x1b", "\\x1b", "\\u001b", "\\033", "\\e", "^[", "\u{fffd}", "␛",
    ];
    let tail = &text.as_bytes()[bracket + 1..];
    let parameters = tail
        .iter()
        .take(24)
        .take_while(|byte| matches!(byte, b'0'..=b'9' | b';' | b'?'))
        .count();
    let last = tail
        .get(parameters)
        .filter(|byte| byte.is_ascii_alphabetic())?;
    let end = bracket + parameters + 2;
    if let Some(escape) = ESCAPES
        .iter()
        .find(|escape| text[..bracket].ends_with(**escape))
    {
        return Some(bracket - escape.len()..end);
    }
    let is_colour = matches!(tail[..parameters], [b'0' | b'1'] | [.., b'3', b'0'..=b'9']);
    // Terraform writes `[1m0s elapsed]`, and Prometheus `[30m]`.
    let is_duration = matches!(tail.get(parameters + 1), Some(b'0'..=b'9' | b']' | b':'));
    (*last == b'm' && is_colour && !is_duration).then_some(bracket..end)
}

fn without_codes(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut kept = 0;
    for code in memchr::memchr_iter(b'[', text.as_bytes()).filter_map(|at| code_at(text, at)) {
        plain.push_str(&text[kept..code.start.max(kept)]);
        kept = code.end;
    }
    plain + &text[kept..]
}
