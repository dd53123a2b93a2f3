//! Finds the end of a Terraform diagnostic. The installer logs each of its lines as a separate entry.

use super::Entry;
use crate::parse::bytes::trim_start;

/// A message without the frame that Terraform draws when it uses colour.
fn unframed(message: &str) -> &str {
    message
        .strip_prefix('│')
        .map_or(message, |inside| inside.strip_prefix(' ').unwrap_or(inside))
}

pub fn opens(message: &str) -> bool {
    let message = unframed(trim_start(message));
    message.starts_with("Error: ") || message.starts_with("Warning: ")
}

pub fn is_blank(message: &str) -> bool {
    unframed(trim_start(message).trim_end()).is_empty()
}

/// Whether `entry` belongs to the open diagnostic, given the blank lines just before it.
pub fn continues(entry: &Entry, blanks: usize) -> bool {
    let message = unframed(&entry.message);
    if opens(message) || message.starts_with(['╵', '╷']) {
        return false;
    }
    if entry.is_indented() || entry.message.starts_with('│') || message.starts_with("* ") {
        return true;
    }
    // The installer's own error comes next, and Go errors all start this way.
    let is_wrapper = message
        .get(..10)
        .is_some_and(|start| start.eq_ignore_ascii_case("failed to "));
    blanks < 2 && !is_wrapper
}
