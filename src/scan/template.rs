//! The shape of an error, without what varies from one occurrence or one cluster to the next.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use aho_corasick::AhoCorasick;

use crate::parse::log::error_field;

/// Only this much of an error is compared, since long errors differ early if they differ at all.
const COMPARED_BYTES: usize = 1024;

/// The words of `text`, with `*` for each that holds a digit, a path, a host or a generated name.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_break = |character: char| match character {
        '"' | '\'' | '(' | ')' | '[' | ']' | '{' | '}' | ',' | '=' | ' ' => true,
        '!'..='~' => false,
        _ => character.is_whitespace(),
    };
    let words = text[..text.floor_char_boundary(COMPARED_BYTES)]
        .split(is_break)
        .map(|word| word.trim_end_matches([':', '.', ';']));
    let mut previous = "";
    words
        .filter(|word| !word.is_empty())
        .filter_map(move |word| {
            let varies = varies(word);
            let word = if varies { "*" } else { word };
            (std::mem::replace(&mut previous, word) != "*" || !varies).then_some(word)
        })
}

pub fn varies(word: &str) -> bool {
    let is_status_code = word.len() == 3
        && word.starts_with(['4', '5'])
        && word.bytes().all(|byte| byte.is_ascii_digit());
    let (mut has_dot, mut hyphens) = (false, 0);
    for byte in word.bytes() {
        match byte {
            b'0'..=b'9' | b'/' | b'\\' | b'@' => return !is_status_code,
            b'.' => has_dot = true,
            b'-' => hyphens += 1,
            _ => {}
        }
    }
    (has_dot && !word.contains(char::is_uppercase)) || hyphens >= 2
}

pub fn template(text: &str) -> String {
    words(text).collect::<Vec<_>>().join(" ")
}

pub fn template_hash(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    for word in words(text) {
        word.hash(&mut hasher);
    }
    hasher.finish()
}

/// Where the root of a wrapped error, `outer: middle: root`, starts. A root too short to say much keeps a wrapper.
pub fn innermost_start(text: &str) -> usize {
    const TELLING_BYTES: usize = 45;
    let field = error_field(text).unwrap_or(0..text.len());
    let (start, error) = (field.start, &text[field]);
    let mut root = 0;
    let mut brackets = 0_usize;
    for (at, byte) in error.bytes().enumerate() {
        match byte {
            b'{' | b'[' => brackets += 1,
            b'}' | b']' => brackets = brackets.saturating_sub(1),
            b':' if brackets == 0 && error[at..].starts_with(": ") => {
                let layer = &error[at + 2..];
                if layer.len() >= TELLING_BYTES && is_statement(layer) {
                    root = at + 2;
                }
            }
            _ => {}
        }
    }
    start + root
}

/// Whether `text` reads as a statement, as against a digest, a brace or a shell's trace.
pub fn is_statement(text: &str) -> bool {
    const FEWEST_WORDS: usize = 2;
    /// A statement has its first words among this many.
    const OPENING_WORDS: usize = 8;
    let is_word = |word: &&str| {
        word.bytes()
            .all(|byte| byte.is_ascii_alphabetic() || byte == b'-')
    };
    let opening = &text[..text.floor_char_boundary(OPENING_WORDS * 32)];
    !text.starts_with(['+', '{', '}', ']'])
        && words(opening).take(OPENING_WORDS).filter(is_word).count() >= FEWEST_WORDS
}

const ERROR_WORDS: [&str; 13] = [
    "error",
    "failed",
    "failure",
    "fatal",
    "unable",
    "cannot",
    "couldn't",
    "timeout",
    "denied",
    "refused",
    "invalid",
    "exception",
    "timed out",
];

/// Whether a line with no level reads as an error.
pub fn reads_as_error(text: &str) -> bool {
    let mut words = text.as_bytes()[..text.len().min(COMPARED_BYTES)]
        .split(|byte| matches!(byte, b' ' | b':' | b',' | b'.' | b'"' | b'[' | b']' | b'!'));
    let is_error = |word: &[u8]| {
        word.len() >= "error".len()
            && ERROR_WORDS
                .iter()
                .any(|known| word.eq_ignore_ascii_case(known.as_bytes()))
    };
    words.any(is_error) || text.contains("timed out")
}

/// A quick search that finds a place in every line that [`reads_as_error`].
pub fn error_mentions(bytes: &[u8]) -> impl Iterator<Item = usize> {
    static WORDS: LazyLock<AhoCorasick> = LazyLock::new(|| {
        // Spelling out the cases keeps the vectorized search, which ignoring case would turn off.
        let cases = ERROR_WORDS
            .iter()
            .flat_map(|word| [word[1..].to_owned(), word.to_uppercase()]);
        AhoCorasick::builder()
            .match_kind(aho_corasick::MatchKind::LeftmostFirst)
            .build(cases)
            .expect("the words are few and short")
    });
    WORDS.find_iter(bytes).map(|word| word.start())
}

/// How much a message tells, from most to least.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Substance {
    /// It names something, or says what went wrong with it.
    #[default]
    Specific,
    /// It says only that something is awaited or not there yet.
    Vague,
    /// A condition with no message.
    Bare,
}

impl Substance {
    pub fn of(text: &str) -> Self {
        const FAULTS: [&str; 9] = [
            "error ",
            "not found",
            "denied",
            "refused",
            "forbidden",
            "invalid",
            "missing",
            "no such",
            "required",
        ];
        let condition = [" is True with", " is False with", " is Unknown with"]
            .iter()
            .find_map(|words| text.split_once(words));
        let message = match condition {
            Some((_, rest)) => rest.split_once(':').map_or("", |(_, message)| message),
            None => text,
        };
        if !is_statement(message.trim()) {
            Self::Bare
        } else if message.contains(['"', '/']) || FAULTS.iter().any(|fault| message.contains(fault))
        {
            Self::Specific
        } else {
            Self::Vague
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_starts_at_the_innermost_statement() {
        let digest = "0a1b2c3d".repeat(8);
        let errors = [
            (
                "creating it: the gateway is frozen until the maintenance window ends",
                "the gateway",
            ),
            ("creating the gateway: it is frozen", "creating"),
            (
                &*format!("the release could not be found in the mirror: sha256:{digest}"),
                "the release",
            ),
            (
                "the gateway said no: {\"code\": 7, \"why\": \"it is frozen until the maintenance window ends\"}",
                "the gateway",
            ),
        ];
        for (error, start) in errors {
            assert!(
                error[innermost_start(error)..].starts_with(start),
                "{error}"
            );
        }
    }

    #[test]
    fn substance_tells_a_named_fault_from_a_bare_condition() {
        let conditions = [
            (
                "Degraded is True with Failed: configmap \"a\" not found",
                Substance::Specific,
            ),
            (
                "Available is False with : Cluster not available yet",
                Substance::Vague,
            ),
            (
                "Degraded is True with Failed: error pool master is not ready",
                Substance::Specific,
            ),
            ("Available is False with NoData:", Substance::Bare),
        ];
        for (text, substance) in conditions {
            assert_eq!(Substance::of(text), substance, "{text}");
        }
    }
}
