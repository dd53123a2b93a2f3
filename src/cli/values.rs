//! Parses the values of flags.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::excerpt::Place;
use crate::rules::format::{parse_duration, read_folder};

pub fn size(text: &str) -> Result<u64, &'static str> {
    let digits = text.trim_end_matches(char::is_alphabetic);
    let shift = match text[digits.len()..]
        .to_ascii_uppercase()
        .trim_end_matches('B')
        .trim_end_matches('I')
    {
        "" => Some(0),
        unit => ["K", "M", "G", "T"]
            .iter()
            .position(|known| *known == unit)
            .map(|place| 10 * (place + 1)),
    };
    let bytes = digits
        .parse::<u64>()
        .ok()
        .zip(shift)
        .and_then(|(number, shift)| number.checked_mul(1 << shift));
    bytes
        .filter(|bytes| (1..1 << 60).contains(bytes))
        .ok_or("expected a size such as 4096, 16M or 200G")
}

/// A time as in a rule file, or a bare number of seconds.
pub fn duration(text: &str) -> Result<Duration, &'static str> {
    let (number, unit) = text.split_at(text.trim_end_matches(char::is_alphabetic).len());
    let unit = if unit.is_empty() { "s" } else { unit };
    match number.parse::<f64>() {
        // Scripts compute values such as `.5` and `33.333333333333336`. jiff wants a leading digit and at most nine decimals.
        Ok(number) => parse_duration(&format!("{number:.9}{unit}")),
        Err(_) => parse_duration(text),
    }
}

/// The folders that `TRIAGE_RULES` lists, separated as in `PATH`. Those with no rules are left out, since a site may
/// set the variable before it has written one.
pub fn site_rule_folders() -> Vec<PathBuf> {
    let named = std::env::var_os("TRIAGE_RULES").unwrap_or_default();
    let mut folders = Vec::new();
    for folder in std::env::split_paths(&named) {
        let is_empty = read_folder(&folder).is_ok_and(|files| files.is_empty());
        if !folder.as_os_str().is_empty() && !is_empty {
            folders.push(folder);
        }
    }
    folders
}

pub fn place(text: &str) -> Result<Place, &'static str> {
    const EXPECTED: &str = "expected a file and a line from 1, such as engine.log:120";
    let (file, line) = text.rsplit_once(':').ok_or(EXPECTED)?;
    match line.parse() {
        Ok(line @ 1..) if !file.is_empty() => Ok(Place {
            file: file.into(),
            line,
        }),
        _ => Err(EXPECTED),
    }
}

/// One of a vocabulary's words, which `--help` and completions then list.
pub fn word<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    spell: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let words = PossibleValuesParser::new(all.iter().map(|value| spell(*value)));
    words.try_map(move |word| {
        all.iter()
            .copied()
            .find(|value| spell(*value) == word)
            .ok_or("unknown value")
    })
}

#[cfg(test)]
mod tests {
    use super::duration;
    use crate::rules::format::Duration;

    fn in_flag(text: &str) -> Result<i64, String> {
        Ok(duration(text)?.as_millis() as i64)
    }

    /// By way of the form in which the build script stores it.
    fn in_rule(text: &str) -> Result<i64, String> {
        let stored = String::from(Duration::try_from(text.to_owned())?);
        Ok(Duration::try_from(stored)?.millis)
    }

    #[test]
    fn a_time_means_the_same_in_a_flag_and_in_a_rule() {
        for (text, millis) in [
            ("0s", 0),
            ("250ms", 250),
            ("0.5s", 500),
            ("+5s", 5_000),
            ("90s", 90_000),
            ("05m", 300_000),
            ("15m", 900_000),
            ("1.5h", 5_400_000),
            ("1h30m", 5_400_000),
            ("2h", 7_200_000),
            ("999999999s", 999_999_999_000),
        ] {
            assert_eq!(in_flag(text), Ok(millis), "{text}");
            assert_eq!(in_rule(text), Ok(millis), "{text}");
        }
    }

    #[test]
    fn only_a_flag_takes_any_number_with_or_without_a_unit() {
        for (text, millis) in [
            ("0", 0),
            ("30", 30_000),
            ("1.5", 1_500),
            (".5m", 30_000),
            ("1e3", 1_000_000),
            ("33.333333333333336", 33_333),
        ] {
            assert_eq!(in_flag(text), Ok(millis), "{text}");
            assert!(in_rule(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_bad_time_is_refused_with_what_was_expected() {
        for (text, expected) in [
            ("-1s", "not negative"),
            ("5m ago", "not negative"),
            ("1000000000s", "less than a billion seconds"),
            ("4294967295h", "less than a billion seconds"),
            ("99999999999999999999999h", "such as 90s"),
            ("1e999", "such as 90s"),
            ("NaN", "such as 90s"),
            ("1d", "such as 90s"),
            ("5é", "such as 90s"),
            ("", "such as 90s"),
        ] {
            for result in [in_flag(text), in_rule(text)] {
                assert!(result.unwrap_err().contains(expected), "{text}");
            }
        }
    }
}
