//! Finds one chain of wrappers, `outer: middle: error`, in a record that may list several errors.

use std::ops::Range;

use crate::parse::bytes::last_index;
use crate::scan::probe::Located;
use crate::scan::template::{innermost_start, is_statement};

/// What ends one error of a record and starts the next. Operators label each line of a condition.
const SEPARATORS: [&str; 6] = [
    "; ",
    "]): ",
    " * ",
    "Degraded: ",
    "Available: ",
    "Progressing: ",
];

/// Where the chain that leads to `at` starts.
pub fn start(text: &str, at: usize) -> usize {
    let before = &text[..at];
    let after_last = |separator: &str| Some(last_index(before, separator)? + separator.len());
    let count = |sign: u8| memchr::memchr_iter(sign, before.as_bytes()).count();
    // Go joins a list of errors as `[first, second]`.
    let is_in_list = count(b'[') > count(b']');
    let item = if is_in_list { after_last(", ") } else { None };
    let starts = SEPARATORS.into_iter().filter_map(after_last).chain(item);
    starts.max().unwrap_or(0)
}

/// Whether what follows `text` is the error that it wraps, as against a detail, such as `, status code: 403`.
pub fn ends_with_wrapper(text: &str) -> bool {
    text.ends_with(": ") || text.ends_with("request send failed, ")
}

/// The innermost part of what a wrapper's pattern captured as `reason`, or else of what follows its match.
pub fn wrapped_error(wrapper: &Located, text: &str) -> Option<Range<usize>> {
    let error = match wrapper.capture("reason") {
        Some(reason) => reason,
        None => {
            let end = wrapper.whole.end;
            end + text[end..].find(": ")? + ": ".len()..text.len()
        }
    };
    let innermost = error.start + innermost_start(&text[error.clone()])..error.end;
    let is_captured = wrapper.capture("reason").is_some();
    (is_captured || is_statement(&text[innermost.clone()])).then_some(innermost)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chain_starts_after_the_errors_listed_before_it() {
        let records = [
            ("making it: asking, twice: ERROR", "making"),
            ("invalid: [a: Required value, b[0]: asking: ERROR]", "b[0]"),
            ("ADegraded: not ready BDegraded: asking: ERROR", "asking"),
            ("it is late; asking: ERROR", "asking"),
        ];
        for (text, first) in records {
            let start = start(text, text.find("ERROR").unwrap());
            assert!(text[start..].starts_with(first), "{text}");
        }
    }
}
