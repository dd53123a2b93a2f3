//! Fills the `{{name}}` slots of a rule's title and advice with captures and facts.

use std::collections::BTreeMap;

use crate::model::Step;
use crate::rules::format::Advice;
use crate::rules::format::template::{Piece, pieces};

pub type Values = BTreeMap<String, String>;

/// Separates the items of a value that is a list. No capture contains it.
pub const LIST_SEPARATOR: &str = "\n";

fn in_words(value: &str) -> String {
    value.replace(LIST_SEPARATOR, ", ")
}

fn as_arguments(value: &str) -> String {
    let items: Vec<String> = value.split(LIST_SEPARATOR).map(shell_quoted).collect();
    items.join(" ")
}

fn placeholder(name: &str) -> Option<String> {
    Some(format!("<{}>", name.replace('_', "-")))
}

fn fill(
    template: &str,
    values: &Values,
    known: fn(&str) -> String,
    missing: fn(&str) -> Option<String>,
) -> Option<String> {
    let filled = pieces(template).into_iter().map(|piece| match piece {
        Piece::Words(words) => Some(words.to_owned()),
        Piece::Slot { name, fallback } => values
            .get(name)
            .map(|value| known(value))
            .or(fallback.map(String::from))
            .or_else(|| missing(name)),
    });
    filled.collect()
}

/// None if a value is missing.
pub fn whole(template: &str, values: &Values) -> Option<String> {
    fill(template, values, in_words, |_| None)
}

/// A missing value shows as `<name>`.
pub fn with_placeholders(template: &str, values: &Values) -> String {
    fill(template, values, in_words, placeholder).unwrap_or_default()
}

/// A sentence with a missing value is left out.
pub fn sentences(template: &str, values: &Values) -> String {
    let text = template.split_whitespace().collect::<Vec<_>>().join(" ");
    text.split_inclusive(". ")
        .filter_map(|sentence| whole(sentence, values))
        .collect::<String>()
        .trim_end()
        .to_owned()
}

pub fn step(advice: &Advice, values: &Values) -> Step {
    let command = |run: &String| fill(run.trim_end(), values, as_arguments, placeholder);
    Step {
        action: with_placeholders(advice.action.trim(), values),
        run: advice.run.as_ref().and_then(command),
        destructive: advice.destructive,
    }
}

/// Unlike a name, a path may start with a hyphen, which must not make it an option.
pub fn path_for_shell(path: &str) -> String {
    let here = if path.starts_with('-') { "./" } else { "" };
    shell_quoted(&format!("{here}{path}"))
}

fn shell_quoted(value: &str) -> String {
    // A leading hyphen would make the value an option, and no name starts with one.
    let value = value.trim_start_matches('-');
    let is_plain = !value.is_empty()
        && value
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || b"-_./:@,+=".contains(&byte));
    if is_plain {
        value.to_owned()
    } else {
        format!("'{}'", value.replace('\'', r"'\''"))
    }
}
