//! Replaces what identifies a site by placeholders, the same one for the same thing throughout a report.
//!
//! The report is read twice. The first reading learns names from the places that show what they are. The second
//! replaces those names, domains, and whatever has a telling form.

mod domains;
mod forms;
mod identity;
mod names;
mod places;

use std::cmp::Reverse;
use std::ops::Range;

use regex::bytes::{Regex, RegexBuilder};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use identity::Identity;
use identity::Placeholders;
use names::{NameFinder, Names};

use crate::model::{Report, rewrite_texts};
use crate::redact::Decoded;

pub fn anonymize(report: &Report) -> Report {
    anonymize_output(report, &Identity::stated_in(report))
}

/// Anonymizes any output. `known` are names to replace besides those that its text shows.
pub fn anonymize_output<T: Serialize + DeserializeOwned>(
    output: &T,
    known: &[(Identity, &str)],
) -> T {
    let mut texts = Vec::new();
    rewrite_texts(output, |text| texts.push(text.clone()));
    texts.sort_unstable();
    texts.dedup();
    let names = Names::learn(known, &texts).into_finder();
    let mut placeholders = Placeholders::default();
    rewrite_texts(output, |text| {
        *text = replaced(text, &names, &mut placeholders)
    })
}

/// A stretch of text that is replaced whole.
struct Mention {
    range: Range<usize>,
    /// None keeps the stretch as it is, and shields it from any mention inside it.
    identity: Option<Identity>,
}

/// The mentions in `text`, in order, each with its name as it reads decoded.
fn mentions<'a>(
    text: &'a str,
    decoded: &'a Decoded,
    names: &NameFinder,
) -> Vec<(Mention, &'a str)> {
    let mut found = forms::find(decoded);
    domains::find(decoded, names, &mut found);
    names.find(decoded, &mut found);
    let mut mentions = Vec::new();
    for Mention { range, identity } in found {
        let name = decoded.get(range.clone()).unwrap_or_default();
        let range = decoded.original(range);
        mentions.push((Mention { range, identity }, name));
    }
    // Search the raw text too, since decoding reads the `\t` of `C:\Users\tom` as a tab.
    if text.contains('\\') {
        let mut found = Vec::new();
        names.find(text, &mut found);
        for mention in found {
            let name = &text[mention.range.clone()];
            mentions.push((mention, name));
        }
    }
    // The sort is stable, so of two that are alike the earlier search wins.
    mentions.sort_by_key(|(mention, _)| (mention.range.start, Reverse(mention.range.end)));
    mentions
}

fn replaced(text: &str, names: &NameFinder, placeholders: &mut Placeholders) -> String {
    let decoded = Decoded::with_percents(text);
    let (mut result, mut copied, mut done) = (String::new(), 0, 0);
    for (Mention { range, identity }, name) in mentions(text, &decoded, names) {
        if range.end <= done {
            continue;
        }
        // Where two overlap, the later takes what is left.
        let start = range.start.max(done);
        done = range.end;
        if let Some(identity) = identity
            && let Some(kept) = text.get(copied..start)
        {
            result += kept;
            result += &placeholders.of(identity, name);
            copied = text.ceil_char_boundary(range.end);
        }
    }
    result + &text[copied..]
}

/// Without Unicode classes, which are slow to compile.
fn regex(pattern: &str) -> Regex {
    RegexBuilder::new(pattern)
        .unicode(false)
        .build()
        .expect("a fixed pattern")
}
