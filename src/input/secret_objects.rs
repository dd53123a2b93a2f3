//! Finds the lines of Secrets and their like in any text, by indentation, so that broken YAML or JSON hides them too.

use std::sync::LazyLock;

use regex::bytes::Regex;

use super::excerpt::Line;

/// Matches a key that marks an object as secret. An install-config has no kind, so its `pullSecret` is sought. Case is
/// ignored, since the installer's own dumps are in lower case.
static TELLING_KEY: LazyLock<Regex> = LazyLock::new(|| {
    let kind = r#"kind\\*["']?:\s*\\*["']?(?:Secret|MachineConfig|ControllerConfig|Config)(?:List)?\\*["']?\s*(?:[,}#]|\\n|$)"#;
    let field = r#"(?:pullSecret|stringData)\\*["']?:"#;
    // In the middle of a sentence, such a field is only being named.
    Regex::new(&format!(
        r#"(?i-u)(["']?(?:\b|\\n){kind})|^[ -]*({field})|((?:["']|\\n){field})"#
    ))
    .expect("a fixed pattern")
});

/// Matches text that can be a line of an object, starting at the column of the object's own keys.
static OWN_LINE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?-u)^(?:$|[\s#"}\]]|-(?:\s|$)|[\w./-]+:(?:\s|$))"#).expect("a fixed pattern")
});

pub fn mark(lines: &mut [Line]) {
    // The column of the object that was last marked, and the index after its end.
    let mut open = (0, 0);
    for at in 0..lines.len() {
        let groups = TELLING_KEY.captures(&lines[at].bytes);
        let Some(key) = groups.and_then(|groups| groups.iter().skip(1).flatten().next()) else {
            continue;
        };
        let column = key.start();
        if at < open.1 && column >= open.0 {
            continue;
        }
        let margin = Margin::of(&lines[at].bytes[..column]);
        let (mut start, mut end) = (at, at + 1);
        while start > 0
            && !margin.starts_item(&lines[start].bytes)
            && (margin.holds(&lines[start - 1].bytes)
                || margin.starts_item(&lines[start - 1].bytes))
        {
            start -= 1;
        }
        while end < lines.len() && margin.holds(&lines[end].bytes) {
            end += 1;
        }
        for line in &mut lines[start..end] {
            line.is_secret = true;
        }
        open = (column, end);
    }
}

/// What precedes an object's keys on each of its lines.
struct Margin {
    width: usize,
    /// The margin holds a logger's prefix, and not only indentation.
    is_prefix: bool,
}

impl Margin {
    fn of(text: &[u8]) -> Self {
        Self {
            width: text.len(),
            is_prefix: !matches!(text.trim_ascii(), b"" | b"-"),
        }
    }

    /// Whether `line` may be of the same object.
    fn holds(&self, line: &[u8]) -> bool {
        let (margin, rest) = line.split_at(self.width.min(line.len()));
        if self.is_prefix {
            // A prefix cannot be compared as text, so it must have the same width and end in a space.
            margin.len() == self.width && margin.ends_with(b" ") && OWN_LINE.is_match(rest)
        } else {
            margin.trim_ascii().is_empty() && OWN_LINE.is_match(rest)
        }
    }

    fn starts_item(&self, line: &[u8]) -> bool {
        line.get(..self.width)
            .is_some_and(|margin| margin.ends_with(b"- ") && margin.trim_ascii() == b"-")
    }
}
