//! Tells lines that a person wrote from those that a program printed.

use crate::parse::bytes::trim_start;

/// Words that open a person's sentence, and seldom a program's message.
const PERSONAL: [&str; 22] = [
    "i", "i'm", "i've", "i'd", "my", "me", "we", "we're", "we've", "our", "us", "you", "hi",
    "hello", "hey", "thanks", "anyone", "somebody", "tried", "got", "saw", "symptom",
];
/// A message may address its reader further on, as in "Your account is pending verification, and we will...".
const OPENING_WORDS: usize = 4;

/// How statements start in the languages that installs are scripted in.
const STATEMENTS: [&str; 26] = [
    "#!",
    "if [",
    "if (",
    "if !",
    "elif ",
    "for ",
    "while ",
    "case ",
    "echo ",
    "grep ",
    "export ",
    "set -",
    "function ",
    "def ",
    "import ",
    "from ",
    "return ",
    "raise ",
    "assert ",
    "print(",
    "func ",
    "package ",
    "- name: ",
    "when: ",
    "sh '",
    "sh \"",
];

/// Whether `text` opens as a sentence about a failure does: "I get ...", "If you see ...".
pub fn is_sentence(text: &str) -> bool {
    let text = text.trim_start_matches([' ', '-', '*', '#']);
    if !text.starts_with(char::is_alphabetic) {
        return false;
    }
    let opening = text.split([':', '=', '"', '`']).next().unwrap_or_default();
    let mut words = opening.split([' ', ',']).take(OPENING_WORDS);
    // A level, as in `INFO You can now...`, is no part of a sentence.
    let has_level = text.bytes().take(4).all(|byte| byte.is_ascii_uppercase());
    !has_level && words.any(|word| PERSONAL.iter().any(|own| word.eq_ignore_ascii_case(own)))
}

/// Markdown's marks around quoted output.
pub fn is_markup(text: &str) -> bool {
    let text = trim_start(text);
    let is_item = text.starts_with("- ") || text.starts_with("* ") || text.starts_with("| ");
    text.starts_with("## ") || text.starts_with("### ") || (is_item && text.contains('`'))
}

pub fn is_code(text: &str) -> bool {
    let text = trim_start(text);
    if !text.starts_with(|first: char| first.is_ascii_lowercase() || matches!(first, '#' | '-')) {
        return false;
    }
    let text = text.trim_end();
    ["fi", "done", "esac", "else", "then"].contains(&text)
        || STATEMENTS.iter().any(|start| text.starts_with(start))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sentences_are_told_from_messages() {
        let lines = [
            ("I get VpcLimitExceeded every time", true),
            ("- If you see `x509: expired`, start again", true),
            ("Hello, my install fails", true),
            ("INFO You can now log in", false),
            ("Host is part of a cluster that failed to install.", false),
            ("error: you must be logged in to the server", false),
            ("level=info msg=we are waiting", false),
        ];
        for (line, expected) in lines {
            assert_eq!(is_sentence(line), expected, "{line}");
        }
    }
}
