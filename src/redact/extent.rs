//! Where a value ends: a word, a phrase, a quotation, an object or a YAML block.

use std::ops::Range;

use super::decoded::{Decoded, ESCAPED_BREAK};

pub const BREAKS: [char; 2] = ['\n', ESCAPED_BREAK];
pub const BLANKS: [char; 2] = [' ', '\t'];
pub const QUOTES: [char; 2] = ['"', '\''];

/// How far to look around a position when deciding. Only a secret is read to its end, which keeps the search linear.
const GLANCE_BYTES: usize = 256;

pub fn after(text: &str, at: usize) -> &str {
    &text[at..text.floor_char_boundary(at + GLANCE_BYTES)]
}

pub fn before(text: &str, at: usize) -> &str {
    &text[text.ceil_char_boundary(at.saturating_sub(GLANCE_BYTES))..at]
}

/// What precedes `at` on its line.
pub fn line_before(text: &str, at: usize) -> &str {
    before(text, at).rsplit(BREAKS).next().unwrap_or_default()
}

pub fn skip(text: &str, at: usize, characters: &[char]) -> usize {
    text.len() - text[at..].trim_start_matches(characters).len()
}

pub fn line_end(text: &str, at: usize) -> usize {
    memchr::memchr2(b'\n', ESCAPED_BREAK as u8, &text.as_bytes()[at..])
        .map_or(text.len(), |end| at + end)
}

/// Whether a quotation mark before `rest` ends something. One inside a secret may have lost its escape by now.
fn closes(rest: &str) -> bool {
    rest.bytes()
        .next()
        .is_none_or(|next| next.is_ascii_whitespace() || b",;:.)]}>/\"".contains(&next))
}

/// The unquoted word that `text` starts with, without the punctuation after it.
pub fn word(text: &str) -> &str {
    let mut end = text.len();
    for (at, byte) in text.bytes().enumerate() {
        let is_escaped = text[..text.floor_char_boundary(at)].ends_with('\\');
        if (byte.is_ascii_whitespace() && !is_escaped)
            || (matches!(byte, b'"' | b'\'') && closes(&text[at + 1..]))
        {
            end = at;
            break;
        }
    }
    text[..end].trim_end_matches([',', ';', '\\'])
}

/// Whether `word` starts the next field, as `user:` and `port=22` do.
pub fn is_next_key(word: &str) -> bool {
    let rest = word.trim_start_matches(|character: char| {
        character.is_ascii_alphabetic() || "_-.".contains(character)
    });
    let is_go_field = word.starts_with(char::is_uppercase) && rest.starts_with(':');
    rest.len() < word.len()
        && (rest == ":" || is_go_field || (rest.starts_with('=') && !rest.ends_with('=')))
}

/// The words from `start` up to the end of the line, the next field, or one that `ends` the phrase.
pub fn phrase(text: &str, start: usize, ends: impl Fn(&str) -> bool) -> Range<usize> {
    let mut end = start + word(&text[start..]).len();
    loop {
        let next = skip(text, end, &BLANKS);
        let following = word(&text[next..]);
        if next == end || following.is_empty() || is_next_key(following) || ends(following) {
            return start..end;
        }
        end = next + following.len();
    }
}

/// The inside of the quotation that opens at `open`. One that is never closed ends with its last indented line.
pub fn quotation(text: &Decoded, open: usize) -> Range<usize> {
    let (bytes, start) = (text.as_bytes(), open + 1);
    for at in memchr::memchr2_iter(bytes[open], b'\n', &bytes[start..]).map(|at| start + at) {
        let rest = &text[at + 1..];
        let is_end = if bytes[at] == b'\n' {
            !rest.starts_with(BLANKS) && !is_last_line(after(rest, 0), char::from(bytes[open]))
        } else {
            let is_nested = text.width(at) > text.width(open);
            // YAML doubles an apostrophe inside a quotation.
            let is_doubled = bytes[at] == b'\''
                && at > start + 1
                && bytes[at - 1] == b'\''
                && rest.starts_with(' ');
            closes(rest) && !is_nested && !is_doubled
        };
        if is_end {
            return start..at;
        }
    }
    start..text.len()
}

/// Whether the line that `rest` starts with closes a quotation, and opens none.
fn is_last_line(rest: &str, quote: char) -> bool {
    let line = rest.split('\n').next().unwrap_or_default();
    line.trim_end()
        .strip_suffix(quote)
        .is_some_and(|inside| !inside.contains(quote))
}

/// From the bracket at `open` to its match. A malformed pull secret has none, and ends where its field error goes on.
pub fn object(text: &str, open: usize) -> Range<usize> {
    let (mut depth, mut end) = (0_usize, text.len());
    for (at, byte) in (open..).zip(text[open..].bytes()) {
        match byte {
            b'{' | b'[' => depth += 1,
            b'}' | b']' if depth <= 1 => return open..at + 1,
            b'}' | b']' => depth -= 1,
            b'\n' if !text[at + 1..].starts_with([' ', '\t', '}', ']']) => {
                end = at;
                break;
            }
            _ => {}
        }
    }
    let goes_on = text[open..end].rmatch_indices("\": ").find(|(at, mark)| {
        let rest = after(text, open + at + mark.len());
        ["invalid ", "unexpected ", "auths ", "json: "]
            .iter()
            .any(|error| rest.starts_with(error))
    });
    open..goes_on.map_or(end, |(at, _)| open + at)
}

/// The lines after the break at `at` that are indented below the key at `key`, without their indentation.
pub fn block(text: &str, key: usize, mut at: usize) -> Vec<Range<usize>> {
    let lead_in = line_before(text, key);
    let is_bare = lead_in.trim_start_matches([' ', '\t', '-']).is_empty();
    let mut least_indent = if is_bare { lead_in.len() + 1 } else { 1 };
    let mut lines = Vec::new();
    while text[at..].starts_with(BREAKS) {
        let start = at + 1;
        let indent = skip(text, start, &BLANKS) - start;
        let content = if indent >= least_indent {
            least_indent = if lines.is_empty() {
                indent
            } else {
                least_indent
            };
            start + indent
        } else if start + indent == text.len() || text[start + indent..].starts_with(BREAKS) {
            at = start + indent;
            continue;
        } else if !is_bare && is_indented_after_prefix(after(text, start), lead_in.len()) {
            skip(text, start + lead_in.len(), &BLANKS)
        } else {
            break;
        };
        at = line_end(text, content);
        lines.push(content..at);
    }
    lines
}

/// A log may give each line of a document a prefix of the same width.
fn is_indented_after_prefix(line: &str, column: usize) -> bool {
    line.split_at_checked(column)
        .is_some_and(|(prefix, rest)| !prefix.contains(BREAKS) && rest.starts_with("  "))
}
