//! Finds the error among a structured record's fields.

use std::ops::Range;

use crate::parse::bytes::last_index;

/// What opens the error, and what closes it: klog and logfmt, klog's value of many lines, zap, and Ansible.
const DELIMITERS: [(&str, &str); 5] = [
    ("err=\"", "\""),
    ("error=\"", "\""),
    ("err=< ", " >"),
    ("\"msg\": \"", "\""),
    ("\"error\": \"", "\""),
];

/// Where the error is in a record's text. Escapes are undone by now, so it ends where the next field starts.
pub fn error_field(text: &str) -> Option<Range<usize>> {
    if let Some(message) = azure_message(text) {
        return Some(message);
    }
    DELIMITERS.iter().find_map(|(open, close)| {
        let start = last_index(text, open)? + open.len();
        Some(start..end_of_value(text, start, close))
    })
}

/// The Azure SDK prints the whole response, and the service's own words are in its body.
fn azure_message(text: &str) -> Option<Range<usize>> {
    const KEY: &str = "\"message\": \"";
    const RESPONSE: &str = " ERROR CODE: ";
    if !text.contains(RESPONSE) {
        return None;
    }
    let response = text.find(RESPONSE)?;
    let start = response + text[response..].rfind(KEY)? + KEY.len();
    Some(start..end_of_value(text, start, "\""))
}

fn end_of_value(text: &str, start: usize, close: &str) -> usize {
    let mut ends = text[start..].match_indices(close).map(|(at, _)| start + at);
    ends.find(|end| follows_value(&text[end + close.len()..]))
        .unwrap_or(text.len())
}

/// Whether `rest` is nothing, the next ` key=`, the next `, "key":`, or the end of a JSON object.
fn follows_value(rest: &str) -> bool {
    fn after_key(text: &str) -> &str {
        text.trim_start_matches(|own: char| own.is_ascii_alphanumeric() || "_.-".contains(own))
    }
    if let Some(key) = rest.strip_prefix(", \"") {
        return after_key(key).starts_with("\":");
    }
    let next = rest.strip_prefix(' ').unwrap_or(rest);
    let is_pair = next.len() < rest.len()
        && next.starts_with(char::is_alphabetic)
        && after_key(next).starts_with('=');
    is_pair || next.is_empty() || next == "}" || rest.starts_with(" }")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_ends_where_the_next_field_starts() {
        const ERROR: &str = r#"Get "https://a": pool "b" is {"full": "yes"} today"#;
        let records = [
            format!(r#""Reconciler error" err="{ERROR}" controller="vm" name="a""#),
            format!(r#""Reconciler error" controller="vm" err="{ERROR}""#),
            format!(r#""Reconciler error" err=< {ERROR} > controller="vm""#),
            format!(r#"Reconciler error {{"name": "a", "error": "{ERROR}"}}"#),
            format!(r#"FAILED! => {{"msg": "{ERROR}", "rc": 1}}"#),
            format!(r#"Step failed error="{ERROR}"#),
        ];
        for text in records {
            assert_eq!(&text[error_field(&text).unwrap()], ERROR, "{text}");
        }
        assert_eq!(error_field(ERROR), None);
    }
}
