//! The secrets that were found so far, and the pieces of them that an error may repeat.

use std::borrow::Cow;
use std::collections::BTreeSet;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::decoded::Decoded;
use super::sweep::Sweep;
use super::words::{EVERYDAY, is_placeholder, is_prose, looks_random};
use super::{Found, Purpose, Reach, Redaction, display, encoded, find, overwrite};
use crate::model::rewrite_texts;

const MOST_PIECES: usize = 4096;
const SHORTEST_PIECE: usize = 4;
/// A shorter run of a secret's letters is too often a word of the advice.
const SHORTEST_LETTERS: usize = 6;
/// A value of more words than this is taken for a document, not a password.
const MOST_PASSWORD_WORDS: usize = 6;
/// Only this much of a longer secret is kept. Such a secret is encoded, and is also found by its form.
const LONGEST_PIECE: usize = 256;

#[derive(Clone, Default, PartialEq)]
pub struct Secrets {
    /// Each piece, after its length. When there are too many, the shortest are kept: those are the passwords, which
    /// cannot be found by their form.
    pieces: BTreeSet<(usize, String)>,
}

impl std::fmt::Debug for Secrets {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{} pieces of secrets", self.pieces.len())
    }
}

impl Secrets {
    /// As [`mask`](super::mask), and keeps what it finds.
    pub fn mask<'a>(&mut self, text: &'a str, redaction: Redaction) -> Cow<'a, str> {
        if redaction == Redaction::Off {
            return Cow::Borrowed(text);
        }
        let decoded = Decoded::new(text);
        let mut ranges = encoded::random_words(&decoded);
        for found in find(&decoded, Purpose::Show) {
            self.keep(&decoded, &found);
            ranges.push(found.range);
        }
        ranges.retain(|range| !range.is_empty());
        overwrite(
            text,
            ranges
                .into_iter()
                .map(|range| decoded.original(range))
                .collect(),
        )
    }

    /// Keeps the secrets of text that is not itself shown.
    pub fn learn(&mut self, text: &str, redaction: Redaction) {
        if redaction == Redaction::On {
            let decoded = Decoded::new(text);
            for found in find(&decoded, Purpose::Learn) {
                self.keep(&decoded, &found);
            }
        }
    }

    pub fn merge(&mut self, other: &Self) {
        for (_, piece) in &other.pieces {
            self.insert(piece);
        }
    }

    /// `output` with these secrets masked in every piece of its free text. It may be a report, or any other output.
    pub fn sweep<T: Serialize + DeserializeOwned>(&self, output: T) -> T {
        if self.pieces.is_empty() {
            return output;
        }
        let sweep = Sweep::new(
            self.pieces
                .iter()
                .map(|(_, piece)| piece.as_str())
                .collect(),
        );
        rewrite_texts(&output, |text| sweep.apply(text))
    }

    /// As [`sweep`](Self::sweep), for an output whose text may not have been masked yet.
    pub fn redact<T: Serialize + DeserializeOwned>(mut self, output: T, redaction: Redaction) -> T {
        // The texts are masked as the lines of one, since a key may be in one and its value in the next.
        let mut joined = String::new();
        rewrite_texts(&output, |text| joined.extend([text, "\n"]));
        let masked = self.mask(&joined, redaction);
        let mut start = 0;
        let output = rewrite_texts(&output, |text| {
            let end = start + text.len();
            *text = display(&masked[start..end]);
            start = end + 1;
        });
        self.sweep(output)
    }

    fn keep(&mut self, text: &str, found: &Found) {
        if found.reach == Reach::Here {
            return;
        }
        let value = Decoded::with_percents(text.get(found.range.clone()).unwrap_or_default());
        let value = value.trim().trim_matches([' ', '"', '\'']);
        // A JSON document is not kept whole, since the secrets in it are found by their own keys.
        if is_placeholder(value) || value.contains("\":") {
            return;
        }
        self.keep_pieces(value, found.reach);
        // A Secret holds a password in base64, and Basic authentication and pull secrets hold `user:password`.
        let decoded = STANDARD
            .decode(value)
            .ok()
            .and_then(|bytes| String::from_utf8(bytes).ok());
        if let Some(plain) = decoded.as_deref().map(str::trim_end) {
            let password = plain
                .split_once(':')
                .map_or(plain, |(_, password)| password);
            self.keep_pieces(password, Reach::RandomParts);
        } else if found.reach == Reach::Everywhere && looks_random(value) {
            self.add(STANDARD.encode(value).trim_end_matches('='));
            // A secret that a program mistakes for a host name is printed in lower case.
            self.add(&value.to_ascii_lowercase());
        }
    }

    fn keep_pieces(&mut self, value: &str, reach: Reach) {
        let is_word = !value.contains(char::is_whitespace);
        if reach == Reach::Everywhere || (is_word && looks_random(value)) {
            self.add(value);
            self.add(value.trim_end_matches(['.', ')', ']', '}']));
        }
        // Shells, URL parsers and YAML each split a secret at their own signs, and then complain of one part.
        for word in value.split_whitespace().filter(|word| looks_random(word)) {
            self.add(word);
        }
        for part in value.split(|character: char| !character.is_alphanumeric()) {
            let is_telling = is_word
                && reach == Reach::Everywhere
                && part.chars().skip(1).any(char::is_uppercase)
                && part.contains(char::is_lowercase);
            if looks_random(part) || is_telling {
                self.add(part);
            }
        }
        // One of a password's words may come back alone, and a rule that captures words stops at the first digit.
        if value.split_whitespace().count() <= MOST_PASSWORD_WORDS {
            for letters in value.split(|character: char| !character.is_alphabetic()) {
                let is_chosen =
                    reach == Reach::Everywhere || (is_word && letters.contains(char::is_uppercase));
                if letters.len() >= SHORTEST_LETTERS && is_chosen {
                    self.add(letters);
                }
            }
        }
    }

    fn add(&mut self, piece: &str) {
        let piece = &piece[..piece.floor_char_boundary(LONGEST_PIECE)];
        if piece.len() >= SHORTEST_PIECE
            && piece.contains(char::is_alphanumeric)
            && !is_placeholder(piece)
            && !is_prose(piece)
            && !EVERYDAY.contains(piece)
        {
            self.insert(piece);
        }
    }

    fn insert(&mut self, piece: &str) {
        self.pieces.insert((piece.len(), piece.to_owned()));
        if self.pieces.len() > MOST_PIECES {
            self.pieces.pop_last();
        }
    }
}
