//! Removes the `> ` marks from a quoted reply that was collapsed onto one line, which leaves them in mid-sentence.

use super::{Entry, Line};

/// With no log line or `wrote:` to show that a quotation starts, it takes this many marks.
const FEWEST_MARKS: usize = 3;
/// Quoted lines are longer than this on average, and the steps of `Settings > Network > Proxy` are shorter.
const SHORTEST_QUOTED_LINE: usize = 24;

/// The words before the quotation, and the quotation without its marks.
pub fn unquoted<'a>(line: &Line<'a>) -> Option<[Line<'a>; 2]> {
    let text = &*line.text;
    let marks = marks(text);
    let (&first, &last) = (marks.first()?, marks.last()?);
    let (before, quotation) = text.split_at(first);
    let inner = quotation.trim_start_matches(['>', ' ']);
    let inner_start = text.len() - inner.len();
    if last < inner_start || Entry::parse(before).has_header {
        return None;
    }
    let is_announced = before.trim().is_empty()
        || before.trim_end().ends_with("wrote:")
        || before.contains("(In reply to")
        || Entry::parse(inner).has_header;
    let is_regular =
        marks.len() >= FEWEST_MARKS && (last - first) / (marks.len() - 1) >= SHORTEST_QUOTED_LINE;
    if !is_announced && !is_regular {
        return None;
    }
    let mut plain = String::with_capacity(inner.len());
    let mut kept = inner_start;
    for mark in marks {
        if mark >= kept {
            plain.push_str(&text[kept..mark]);
            let rest = text[mark..].trim_start_matches('>');
            kept = text.len() - rest.strip_prefix(' ').unwrap_or(rest).len();
        }
    }
    plain.push_str(&text[kept..]);
    let piece = |start: usize, text: String| Line {
        offset: line.offset + start as u64,
        text: text.into(),
        ..*line
    };
    Some([piece(0, before.to_owned()), piece(inner_start, plain)])
}

/// Where each word of `>` alone starts, but for a comparison such as `4 > 2`.
fn marks(text: &str) -> Vec<usize> {
    let mut marks = Vec::new();
    for at in memchr::memchr_iter(b'>', text.as_bytes()) {
        let before = &text[..at];
        if !before.is_empty() && !before.ends_with(' ') {
            continue;
        }
        let after = text[at..].trim_start_matches('>');
        let is_digit = |character: char| character.is_ascii_digit();
        let is_comparison =
            before.trim_end().ends_with(is_digit) && after.trim_start().starts_with(is_digit);
        if after.starts_with(' ') && !is_comparison {
            marks.push(at);
        }
    }
    marks
}
