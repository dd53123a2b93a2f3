//! Restores the lines that a program wrote, after a terminal wrapped them or a ticket ran them together.

use super::escape::{closing_quote, unquote_once};
use super::header::level_keys;
use super::{Entry, Line, quoted_reply, wrap};
use crate::model::Source;
use crate::parse::bytes;

/// From `time=` to `level=`: a quoted stamp with nanoseconds and a zone, escaped once more.
const STAMP_BYTES: usize = 48;

pub fn repair(lines: Vec<Line<'_>>) -> Vec<Line<'_>> {
    let mut repaired = Vec::with_capacity(lines.len());
    for line in unwrap(lines) {
        if !may_hold_more(&line.text) {
            repaired.push(line);
            continue;
        }
        match quoted_reply::unquoted(&line) {
            Some([before, quotation]) => {
                if !before.text.trim().is_empty() {
                    repaired.push(before);
                }
                split(quotation, &mut repaired);
            }
            None => split(line, &mut repaired),
        }
    }
    repaired
}

/// A quick look for a quotation's mark, the `=` of `level=`, or the first letter of a level.
fn may_hold_more(text: &str) -> bool {
    bytes::any(text.as_bytes(), |byte| {
        (b'='..=b'>').contains(&byte)
            | (b'D'..=b'F').contains(&byte)
            | (byte == b'I')
            | (byte == b'W')
    })
}

fn unwrap(lines: Vec<Line<'_>>) -> Vec<Line<'_>> {
    let Some(columns) = wrap::terminal_width(&lines) else {
        return lines;
    };
    let mut joined: Vec<Line> = Vec::with_capacity(lines.len());
    let mut lines = lines.into_iter().peekable();
    let mut was_cut = false;
    while let Some(line) = lines.next() {
        let is_cut = lines
            .peek()
            .is_some_and(|next| wrap::is_cut(&line, next, columns));
        match joined.last_mut() {
            Some(last) if was_cut => {
                last.text.to_mut().push_str(&line.text);
                last.end_number = line.number;
            }
            _ => joined.push(line),
        }
        was_cut = is_cut;
    }
    joined
}

/// Splits installer output that was collapsed onto one line, or escaped inside a JSON or YAML string.
fn split<'a>(line: Line<'a>, output: &mut Vec<Line<'a>>) {
    let starts = record_starts(&line.text);
    let Some(&(first, _)) = starts.iter().find(|(at, _)| *at > 0) else {
        return output.push(line);
    };
    let is_escaped = starts.iter().any(|(_, lead)| *lead == Lead::Escaped);
    let has_one_header = starts.len() == 1 && !is_escaped;
    if has_one_header || !may_quote_installer(&line.text[..first]) {
        return output.push(line);
    }
    let mut cuts = vec![0];
    cuts.extend(starts.iter().map(|(at, _)| *at));
    cuts.push(line.text.len());
    cuts.dedup();
    let number_at = |at: usize| {
        line.number + (line.end_number - line.number + 1) * at as u64 / (line.text.len() as u64 + 1)
    };
    for pair in cuts.windows(2) {
        let piece = &line.text[pair[0]..pair[1]];
        let text = if is_escaped && pair[0] > 0 {
            unquote_once(up_to_string_end(piece))
        } else {
            piece.to_owned()
        };
        output.push(Line {
            offset: line.offset + pair[0] as u64,
            number: number_at(pair[0]),
            end_number: number_at(pair[1]),
            text: text.into(),
        });
    }
}

fn may_quote_installer(start: &str) -> bool {
    !matches!(
        Entry::parse(start).source,
        Some(Source::Controller | Source::OvirtEngine | Source::Vdsm)
    )
}

/// The last line in a string is followed by the rest of the JSON or YAML around it.
fn up_to_string_end(piece: &str) -> &str {
    // The string did not escape its quotation marks, so they do not show its end.
    if piece.contains("msg=\"") {
        return piece;
    }
    &piece[..closing_quote(piece).unwrap_or(piece.len())]
}

/// What stands before a header in the middle of a line.
#[derive(Clone, Copy, PartialEq)]
enum Lead {
    Space,
    /// `\n`, or the quotation mark that opens a string.
    Escaped,
}

fn record_starts(text: &str) -> Vec<(usize, Lead)> {
    let logrus = logrus_starts(text);
    if logrus.is_empty() {
        console_starts(text)
    } else {
        logrus
    }
}

fn lead(before: &str) -> Option<Lead> {
    let opens_string = ["\": \"", "\":\"", ", \"", "[\"", ": \"", "\",\""]
        .iter()
        .any(|end| before.ends_with(end));
    if before.ends_with("\\n") || opens_string {
        return Some(Lead::Escaped);
    }
    (before.is_empty() || before.ends_with([' ', '\t', '\''])).then_some(Lead::Space)
}

fn logrus_starts(text: &str) -> Vec<(usize, Lead)> {
    let mut starts = Vec::new();
    let mut quoted_until = 0;
    for level in level_keys(text) {
        let near = text.floor_char_boundary(level.saturating_sub(STAMP_BYTES));
        let start = text[near..level]
            .rfind("time=")
            .filter(|at| !text[near + at..level].contains("level="))
            .map_or(level, |at| near + at);
        let rest = text[level + "level=".len()..]
            .trim_start_matches(|character: char| character.is_ascii_lowercase());
        let is_header = ["debug", "info", "warning", "error", "fatal"]
            .contains(&&text[level + "level=".len()..text.len() - rest.len()]);
        if !is_header || level < quoted_until {
            continue;
        }
        let Some(lead) = lead(&text[..start]) else {
            continue;
        };
        starts.push((start, lead));
        if let Some(message) = rest.strip_prefix(" msg=\"") {
            quoted_until = closing_quote(message).map_or(0, |end| text.len() - message.len() + end);
        }
    }
    starts
}

fn console_starts(text: &str) -> Vec<(usize, Lead)> {
    const LEVELS: [&str; 5] = ["INFO ", "ERROR ", "FATAL ", "WARNING ", "DEBUG "];
    // As in OpenStack's "is in ERROR state".
    const PROSE_BEFORE: [&str; 7] = [
        " in ", " is ", " to ", " an ", "state ", "status ", "status: ",
    ];
    let capitals = memchr::memchr3_iter(b'I', b'E', b'F', text.as_bytes())
        .chain(memchr::memchr2_iter(b'W', b'D', text.as_bytes()));
    let mut starts = Vec::new();
    for at in capitals {
        let (before, rest) = text.split_at(at);
        if !LEVELS.iter().any(|level| rest.starts_with(level))
            || rest.starts_with("ERROR CODE")
            || PROSE_BEFORE.iter().any(|words| before.ends_with(words))
        {
            continue;
        }
        if let Some(lead) = lead(before) {
            starts.push((at, lead));
        }
    }
    starts.sort_unstable_by_key(|(at, _)| *at);
    starts
}
