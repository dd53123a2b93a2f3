//! Recognises triage's own reports, rule files and web pages by their first bytes. They only quote
//! failures, so they are not read.

/// How each format of a report starts, and a mark that follows. White space is left out of both.
const REPORTS: [(&str, &str); 11] = [
    ("{", "\"ruleset\":{"),
    ("{", "\"tool_version\":"),
    ("{\"", "\"collect_next\":["),
    ("<?xml", "name=\"installsucceeds\""),
    ("<!DOCTYPEhtml>", "<title>Installtriage:"),
    ("Cause", "confidence"),
    ("Verdict", "."),
    ("##Cause:", "confidence"),
    ("##Undetermined", "."),
    ("##Inconclusive", "."),
    ("##Healthy", "."),
];

pub const A_REPORT: &str = "a report by triage";

/// Whether the file that starts with `head` is a report, in any format.
pub fn is_report(head: &[u8]) -> bool {
    reason(head, true) == Some(A_REPORT)
}

/// Why the file that starts with `head` is not read, if it is not.
pub fn reason(head: &[u8], is_named: bool) -> Option<&'static str> {
    // Nearly every file is a log or a resource, which its first byte rules out.
    let first = *head.trim_ascii_start().first()?;
    let starts = ["time=", "apiVersion", "---\napiVersion"];
    if first.is_ascii_digit()
        || starts
            .iter()
            .any(|start| head.starts_with(start.as_bytes()))
    {
        return None;
    }
    let text = anstream::adapter::strip_str(&String::from_utf8_lossy(head)).to_string();
    if starts_as_report(&text) {
        Some(A_REPORT)
    } else if is_rule(&text) {
        Some("a rule file")
    } else if is_web_page(&text) && !is_named {
        Some("a web page, which is searched only if it is named")
    } else {
        None
    }
}

fn starts_as_report(text: &str) -> bool {
    // A terminal's report starts with a label in a margin, unlike a sentence that starts with the same word.
    let first_word = text.split(' ').next().unwrap_or_default();
    if text.starts_with(['C', 'V']) && !text[first_word.len()..].starts_with("  ") {
        return false;
    }
    if !REPORTS
        .iter()
        .any(|(start, _)| text.trim_start().starts_with(&start[..1]))
    {
        return false;
    }
    let packed: String = text.split_whitespace().collect();
    REPORTS
        .iter()
        .any(|(start, mark)| packed.starts_with(start) && packed.contains(mark))
}

fn is_rule(text: &str) -> bool {
    let has_key = |key: &str| text.lines().any(|line| line.starts_with(key));
    has_key("format:") && has_key("title:") && (has_key("role:") || has_key("match:"))
}

fn is_web_page(text: &str) -> bool {
    let start = text.trim_start().as_bytes();
    ["<!doctype html", "<html"].iter().any(|tag| {
        start
            .get(..tag.len())
            .is_some_and(|own| own.eq_ignore_ascii_case(tag.as_bytes()))
    })
}
