//! Undoes quoting, however many layers of it there are.

use crate::parse::bytes;

/// `text` as matchers see it.
pub fn normalised(text: &str) -> String {
    let mut output = String::with_capacity(text.len());
    push_normalised(&mut output, text);
    output.truncate(output.trim_end().len());
    output
}

/// Appends `text` with escapes undone and each run of white space as one space.
pub fn push_normalised(output: &mut String, text: &str) {
    let mut rest = text;
    while !rest.is_empty() {
        let plain = plain_length(rest.as_bytes());
        output.push_str(&rest[..plain]);
        rest = &rest[plain..];
        let Some(first) = rest.chars().next() else {
            break;
        };
        let (character, length) = match first {
            ' ' => (' ', bytes::indentation(rest.as_bytes())),
            '\\' if !is_in_windows_path(output, rest) => escape(rest),
            '\\' => ('\\', rest.len() - rest.trim_start_matches('\\').len()),
            _ => (first, first.len_utf8()),
        };
        rest = &rest[length..];
        match character {
            '\u{feff}' | '\u{200b}' => {}
            // Terraform's frame, and what editors do to quotation marks.
            '│' | '╷' | '╵' | '├' | '─' => push_space(output),
            '“' | '”' => output.push('"'),
            '‘' | '’' => output.push('\''),
            _ if character.is_whitespace() || character.is_control() => push_space(output),
            _ => output.push(character),
        }
    }
}

/// How many bytes can be copied as they are: printable ASCII, and single spaces after it.
pub fn plain_length(bytes: &[u8]) -> usize {
    let is_odd = |previous: u8, byte: u8| {
        !(b' '..=b'~').contains(&byte) | (byte == b'\\') | ((byte == b' ') & (previous == b' '))
    };
    if bytes.first().is_none_or(|first| is_odd(b' ', *first)) {
        return 0;
    }
    bytes::first_pair(bytes, is_odd).map_or(bytes.len(), |before| before + 1)
}

pub fn push_space(output: &mut String) {
    if !output.is_empty() && !output.ends_with(' ') {
        output.push(' ');
    }
}

fn is_in_windows_path(before: &str, rest: &str) -> bool {
    if rest.trim_start_matches('\\').starts_with('"') {
        return false;
    }
    let before = &before.as_bytes()[before.len().saturating_sub(260)..];
    let word = before
        .rsplit(|byte| matches!(byte, b' ' | b'"' | b'\'' | b'='))
        .next()
        .unwrap_or_default();
    matches!(word, [b'A'..=b'Z', b':'] | [b'A'..=b'Z', b':', b'\\', ..])
}

/// The character that the backslashes at the start of `text` stand for, and the bytes that they take.
fn escape(text: &str) -> (char, usize) {
    let rest = text.trim_start_matches('\\');
    let slashes = text.len() - rest.len();
    let hex = |count: usize| {
        let code = u32::from_str_radix(rest.get(1..=count)?, 16).ok()?;
        Some((char::from_u32(code)?, slashes + 1 + count))
    };
    let known = match rest.bytes().next() {
        Some(b'n' | b't' | b'r') => Some((' ', slashes + 1)),
        Some(quote @ (b'"' | b'\'' | b'/')) => Some((char::from(quote), slashes + 1)),
        Some(b'u') => hex(4),
        Some(b'x') => hex(2),
        _ => None,
    };
    known.unwrap_or(('\\', slashes))
}

/// Undoes one layer of a JSON or YAML string, keeping any below it.
pub fn unquote_once(text: &str) -> String {
    let mut output = String::with_capacity(text.len());
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        match (character, characters.clone().next()) {
            ('\\', Some(escaped @ ('\\' | '"' | 'n' | 't' | 'r'))) => {
                characters.next();
                output.push(if escaped.is_alphabetic() {
                    ' '
                } else {
                    escaped
                });
            }
            _ => output.push(character),
        }
    }
    output
}

/// The offset of the first quotation mark that is not escaped.
pub fn closing_quote(text: &str) -> Option<usize> {
    memchr::memchr_iter(b'"', text.as_bytes()).find(|&at| {
        text[..at]
            .bytes()
            .rev()
            .take_while(|byte| *byte == b'\\')
            .count()
            % 2
            == 0
    })
}
