//! What joins a key to its value.

use super::{Field, pairs};
use crate::redact::extent::{self, BLANKS, after};
use crate::redact::keys::Holds;

#[derive(Clone, Copy, PartialEq)]
pub enum Link {
    /// A sign that prose does not use, such as `=`, `:=` or `=>`.
    Assignment,
    /// A field, or an error's wrapper: `failed to get token: EOF`.
    Colon,
    /// A space, `is`, or the bar between a table's cells.
    Sentence,
    /// The next item of a list.
    Comma,
    Flag,
    Element,
}

impl Field<'_> {
    /// The link, and where what follows it starts.
    pub fn link(&self) -> Option<(Link, usize)> {
        let (text, end) = (self.text, self.key.end);
        let glance = after(text, end);
        let closed = glance.trim_start_matches(['"', '\'', ']']);
        let spaced = without_note(closed.trim_start_matches(BLANKS));
        let offset = |rest: &str| end + glance.len() - rest.len();
        if spaced.starts_with("==") || spaced.starts_with("::") || spaced.starts_with("://") {
            return None;
        }
        for sign in ["=>", "->", ":=", "="] {
            if let Some(rest) = spaced.strip_prefix(sign) {
                // `PASSWORD= next` is empty.
                let is_empty = closed.starts_with("= ") && is_next_field(rest);
                return (!is_empty).then(|| (Link::Assignment, offset(rest)));
            }
        }
        if let Some(rest) = spaced.strip_prefix(':') {
            return Some((Link::Colon, offset(rest)));
        }
        if let Some(value) = pairs::value(text, self.key.clone()) {
            return Some(value);
        }
        // A call, as in `setPassword("x")`.
        if glance.starts_with("(\"") && self.holds == Holds::Password {
            return Some((Link::Assignment, end + 1));
        }
        if glance.starts_with(['<', '(', ',']) {
            return None;
        }
        if self.name().starts_with('-') {
            return Some((Link::Flag, end));
        }
        if let Some(rest) = glance
            .strip_prefix('>')
            .or_else(|| glance.strip_prefix("\">"))
        {
            return Some((Link::Element, offset(rest)));
        }
        if text[..self.key.start].ends_with('<')
            && let Some((_attributes, rest)) = glance.split_once('>')
        {
            return Some((Link::Element, offset(rest)));
        }
        if closed.len() < glance.len() {
            return closed
                .strip_prefix(',')
                .map(|rest| (Link::Comma, offset(rest)));
        }
        // The word after a path is not what the path holds.
        if text[..self.key.start].ends_with('/') {
            return None;
        }
        let rest = ["is: ", "is ", "was ", "set to ", "to ", "| "]
            .iter()
            .find_map(|verb| spaced.strip_prefix(verb));
        Some((Link::Sentence, offset(rest.unwrap_or(spaced))))
    }
}

pub fn is_next_field(rest: &str) -> bool {
    extent::is_next_key(extent::word(rest.trim_start()))
}

/// Passes over a prompt's `[None]` or `(again)`.
fn without_note(text: &str) -> &str {
    let note = text
        .strip_prefix(['[', '('])
        .and_then(|rest| rest.split_once([']', ')']));
    note.map(|(_, rest)| rest)
        .filter(|rest| rest.starts_with(':'))
        .unwrap_or(text)
}
