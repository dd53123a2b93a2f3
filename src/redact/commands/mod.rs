//! Secrets on the command lines of tools that take credentials.

mod arguments;
mod tools;

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use memchr::memmem;

use super::decoded::Decoded;
use super::extent::{BREAKS, QUOTES, after, before, line_before};
use super::finder::Finder;
use super::words::{EVERYDAY, is_path, is_prose, looks_generated, looks_random};
use super::{Found, Reach};
pub use arguments::next_argument;
use arguments::{argument_after, arguments};
use tools::{NAME_FLAGS, Operands, TOOLS, Tool, USER_FLAGS};

/// The most one-letter flags that are run together, as in `-sSfLku`.
const LONGEST_BUNDLE: usize = 8;

/// Each name, with the index of its tool.
static NAME_FINDER: LazyLock<Finder<usize>> = LazyLock::new(|| {
    let tools = TOOLS.iter().zip(0..);
    Finder::new(tools.flat_map(|(tool, index)| tool.names.iter().map(move |name| (name, index))))
});

pub fn find(text: &Decoded, found: &mut Vec<Found>) {
    // Where each name's last command line ended, so that no text is read twice for one name.
    let mut read_to = BTreeMap::new();
    for (name, tool) in NAME_FINDER.find(text.as_bytes()) {
        let rest = &text[name.end..];
        let rest = [".py", ".exe"]
            .iter()
            .find_map(|ending| rest.strip_prefix(ending))
            .unwrap_or(rest);
        let is_word = !text[..name.start].ends_with(char::is_alphanumeric)
            && rest.starts_with([' ', '"', '\'', ',', '\n', '\r']);
        if is_word && name.start >= *read_to.get(&text[name.clone()]).unwrap_or(&0) {
            let arguments = arguments(text, text.len() - rest.len());
            read_to.insert(&text[name], arguments.last().map_or(0, |last| last.end));
            TOOLS[tool].find(text, &arguments, found);
        }
    }
    find_for_any_tool(text, found);
}

/// Finds `-p VALUE` for tools that are not in the table. It is as often a port or a path, so the value's form decides.
fn find_for_any_tool(text: &Decoded, found: &mut Vec<Found>) {
    static FLAG: LazyLock<memmem::Finder> = LazyLock::new(|| memmem::Finder::new("-p"));
    const EDGES: [char; 4] = [' ', '"', '\'', ','];
    let mut done = 0;
    for at in FLAG.find_iter(text.as_bytes()) {
        let end = at + "-p".len();
        if at < done || !text[..at].ends_with(EDGES) || !text[end..].starts_with(EDGES) {
            continue;
        }
        let Some(value) = argument_after(text, end) else {
            continue;
        };
        done = value.end;
        let later = after(text, value.end)
            .split(BREAKS)
            .next()
            .unwrap_or_default();
        let mut words = line_before(text, at).split(EDGES).chain(later.split(EDGES));
        let word = &text[value.clone()];
        let is_password = if words.any(|word| USER_FLAGS.contains(&word)) {
            (looks_random(word) && !word.contains(['{', '='])) || is_unusual_word(word)
        } else {
            looks_generated(word) && word.contains(char::is_uppercase) && !word.contains('/')
        };
        if is_password {
            found.push(Reach::RandomParts.of(value));
        }
    }
}

/// Whether a word of letters could be a password. `notice` and `warning` are priorities for `journalctl -p`.
fn is_unusual_word(word: &str) -> bool {
    const SHORTEST: usize = 6;
    word.len() >= SHORTEST
        && word.chars().all(char::is_alphabetic)
        && !["notice", "warning"].contains(&word)
        && !is_prose(word)
        && !EVERYDAY.contains(word)
}

impl Tool {
    fn find(&self, text: &str, arguments: &[Range<usize>], found: &mut Vec<Found>) {
        for (at, argument) in arguments.iter().enumerate() {
            let value_of = |flags| value(text, flags, argument, arguments.get(at + 1));
            if let Some(secret) = value_of(self.secrets) {
                found.push(Reach::Everywhere.of(secret));
            }
            if let Some(login) = value_of(self.logins)
                && let Some(colon) = text[login.clone()].find([':', '%', ','])
                && !text[login.clone()].contains("://")
            {
                found.push(Reach::Everywhere.of(login.start + colon + 1..login.end));
            }
        }
        match self.operands {
            Operands::Plain => {}
            Operands::Any => found.extend(generated_operands(text, arguments)),
            Operands::Last => {
                found.extend(generated_operands(text, arguments));
                let is_operand = |argument: &&Range<usize>| {
                    let word = &text[(*argument).clone()];
                    !word.starts_with(['-', '>', '<']) && !is_path(word)
                };
                found.extend(
                    arguments
                        .iter()
                        .rfind(is_operand)
                        .map(|last| Reach::RandomParts.of(last.clone())),
                );
            }
            Operands::AfterUser => found.extend(operands_after_user(text, arguments)),
        }
    }
}

/// The arguments that look like generated secrets. Of `name=value`, only the value is judged.
fn generated_operands(text: &str, arguments: &[Range<usize>]) -> Vec<Found> {
    let (mut found, mut previous) = (Vec::new(), "");
    for argument in arguments {
        let word = &text[argument.clone()];
        let (flag, value) = match word.split_once('=') {
            Some((name, value)) if !value.trim_end_matches('=').is_empty() => (name, value),
            _ => (previous, word),
        };
        let is_name = USER_FLAGS.contains(&flag) || NAME_FLAGS.contains(&flag);
        if !is_name && !value.starts_with('-') && looks_generated(value) {
            found.push(Reach::RandomParts.of(argument.end - value.len()..argument.end));
        }
        previous = word;
    }
    found
}

/// The value that `argument` gives to one of `flags`: `-p x`, `-px`, `-p=x` or `-vp x`.
fn value(
    text: &str,
    flags: &[&str],
    argument: &Range<usize>,
    next: Option<&Range<usize>>,
) -> Option<Range<usize>> {
    let word = &text[argument.clone()];
    let letters = word.strip_prefix('-')?;
    let is_bundle =
        letters.len() <= LONGEST_BUNDLE && letters.bytes().all(|byte| byte.is_ascii_alphanumeric());
    for flag in flags {
        let letter = flag.strip_prefix('-').filter(|letter| letter.len() == 1);
        let joined = word.strip_prefix(flag).filter(|rest| !rest.is_empty());
        if let Some(rest) = joined.filter(|rest| letter.is_some() || rest.starts_with('=')) {
            let rest = rest
                .strip_prefix('=')
                .unwrap_or(rest)
                .trim_start_matches(QUOTES);
            return Some(argument.end - rest.len()..argument.end);
        }
        if word == *flag || (is_bundle && letter.is_some_and(|letter| letters.ends_with(letter))) {
            let is_value = |next: &&Range<usize>| {
                let value = &text[(*next).clone()];
                let is_flag =
                    value.starts_with("--") || (value.starts_with('-') && value.len() == 2);
                !is_prose(value) && !is_flag
            };
            return next.filter(is_value).cloned();
        }
        // As in `-skuroot:x`.
        if let Some((bundle, rest)) = letter.and_then(|letter| letters.split_once(letter))
            && bundle.len() < LONGEST_BUNDLE
            && bundle.bytes().all(|byte| b"sSkLfvi".contains(&byte))
        {
            return Some(argument.end - rest.len()..argument.end);
        }
    }
    None
}

/// `htpasswd -b FILE USER PASSWORD` may lack its file, so whatever follows the user may be the password.
fn operands_after_user(text: &str, arguments: &[Range<usize>]) -> Vec<Found> {
    let word = |argument: &Range<usize>| &text[argument.clone()];
    let Some(first) = arguments.first() else {
        return Vec::new();
    };
    let is_command = word(first).starts_with('-')
        || arguments
            .iter()
            .any(|argument| word(argument).starts_with("-b"));
    let is_file_name =
        before(text, first.start).contains("/htpasswd ") && !word(first).starts_with('-');
    let mut operands = Vec::new();
    for argument in arguments {
        if word(argument).starts_with(['>', '<']) || word(argument).ends_with(':') {
            break;
        }
        let is_cost = operands.is_empty() && word(argument).parse::<u8>().is_ok();
        if !word(argument).starts_with('-') && !is_cost && !is_path(word(argument)) {
            operands.push(argument.clone());
        }
    }
    let mut found = Vec::new();
    for (at, operand) in operands.into_iter().enumerate() {
        if !is_file_name && (looks_random(word(&operand)) || (is_command && at > 0)) {
            found.push(Reach::RandomParts.of(operand));
        }
    }
    found
}
