//! Drafts a rule from a failure that no rule explains.

use crate::model::{Evidence, Report, Role, Verdict};
use crate::redact::REDACTED;
use crate::rules::{RuleRole, RuleSet};
use crate::scan::template::{innermost_start, varies};

const MOST_WORDS: usize = 24;
const FEWEST_FIXED_WORDS: usize = 4;

/// A rule that loads as it is, with `TODO` where a person must decide.
pub struct Draft {
    pub title: String,
    pub platform: Option<String>,
    /// Pairs of a regex and an example that it matches.
    pub patterns: Vec<(String, String)>,
    pub explanation: Option<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum DraftError {
    #[error("{0} already explains this failure: see `triage rules show {0}`")]
    Explained(String),
    #[error("the verdict is {0}, with no error to draft a rule from")]
    NoError(&'static str),
    #[error(
        "this shows a symptom, not a cause: {0}. Many failures share it, and a rule that called it a cause would \
         raise false alarms. The run's report says what to collect; draft from the error that you find there"
    )]
    Symptom(String),
    #[error(
        "{0} already matches this error, and the input does not establish it as the cause: \
         `triage analyze --explain` says why"
    )]
    NotEstablished(String),
}

impl Draft {
    pub fn from_report(report: &Report, rules: &RuleSet) -> Result<Self, DraftError> {
        let evidence = unexplained_error(report, rules)?;
        let text = evidence
            .text
            .trim_start_matches("... ")
            .trim_end_matches(" ...");
        // A Terraform diagnostic ends with where it arose, which says nothing of why.
        let error = match text.strip_prefix("Error: ") {
            Some(rest) => [" with module.", " on ../", " on main.tf"]
                .iter()
                .fold(rest, |rest, place| rest.split(place).next().unwrap_or(rest)),
            None => text,
        };
        let words_from = |start: usize| {
            error[start..]
                .split(' ')
                .take(MOST_WORDS)
                .collect::<Vec<_>>()
        };
        // An innermost error that is mostly names would match far too much, so the pattern then starts at its wrappers.
        let is_telling = |words: &Vec<&str>| {
            words.iter().filter(|word| !is_variable(word)).count() >= FEWEST_FIXED_WORDS
        };
        let words = Some(words_from(innermost_start(error)))
            .filter(is_telling)
            .unwrap_or_else(|| words_from(0));
        // Check the pattern's fixed words too: they may state only a symptom, even if the whole
        // error goes on to say more.
        let mut fixed = words.clone();
        fixed.retain(|word| !is_variable(word));
        for text in [error, &fixed.join(" ")] {
            if let Some(symptom) = symptom_in(text, rules) {
                return Err(DraftError::Symptom(format!("`{symptom}`")));
            }
        }
        let title: Vec<&str> = words
            .iter()
            .map(|word| if is_variable(word) { "..." } else { word })
            .collect();
        Ok(Self {
            title: title.join(" ").replace("{{", "{ {"),
            platform: report.install.platform.map(|platform| platform.to_string()),
            patterns: vec![(generalised(&words), format!("level=error msg={text}"))],
            explanation: None,
        })
    }

    pub fn yaml(&self) -> String {
        let list = |item: &dyn Fn(&(String, String)) -> String| {
            self.patterns.iter().map(item).collect::<String>()
        };
        let platforms = self.platform.as_ref().map_or(String::new(), |platform| {
            format!("platforms: [{platform}] # TODO: remove if it can happen anywhere\n")
        });
        format!(
            "format: 1\n\
             title: {} # TODO: state the cause\n\
             role: cause\n\
             category: config # TODO: choose one\n\
             confidence: medium\n\
             retry: unknown # TODO: may-help or will-not-help\n\
             {platforms}\
             match:\n{}\
             explanation: {}\n\
             workaround:\n  - do: 'TODO: say what to do, and add a command under `run`.'\n\
             references: []\n\
             examples:\n  match:\n{}",
            quoted(&self.title),
            list(&|(regex, _)| format!("  - regex: {}\n", quoted(regex))),
            quoted(
                self.explanation
                    .as_deref()
                    .unwrap_or("TODO: say what happened, and why.")
            ),
            list(&|(_, example)| format!("    - {}\n", quoted(example))),
        )
    }
}

/// The record to draft from, which is the best lead's. It is an error if a rule already accounts for that record.
fn unexplained_error<'a>(report: &'a Report, rules: &RuleSet) -> Result<&'a Evidence, DraftError> {
    if let Some(rule) = report.cause().and_then(|cause| cause.rule.clone()) {
        return Err(DraftError::Explained(rule));
    }
    let no_error = DraftError::NoError(report.verdict.as_str());
    let lead = match report.findings.first() {
        Some(lead) if report.verdict != Verdict::Healthy => lead,
        _ => return Err(no_error),
    };
    let id = lead.rule.as_deref().unwrap_or_default();
    let rule = rules.find(id).map(|index| &rules[index]);
    if rule.is_some_and(|rule| rule.role == RuleRole::Cause && !rule.general) {
        return Err(DraftError::NotEstablished(id.into()));
    }
    // Good installs log what a transient rule matches.
    if lead.role == Role::Symptom
        || rule.is_some_and(|rule| rule.transient || rule.role == RuleRole::Symptom)
    {
        return Err(DraftError::Symptom(format!("{} ({id})", lead.title)));
    }
    lead.evidence.first().ok_or(no_error)
}

/// The innermost part of `error`, if that says only that something did not answer or finish.
fn symptom_in<'a>(error: &'a str, rules: &RuleSet) -> Option<&'a str> {
    let spaced = |text: &str| {
        let words = text.split(|character: char| !character.is_alphanumeric());
        format!(" {} ", Vec::from_iter(words).join(" ").to_lowercase())
    };
    let innermost = error.rsplit(": ").next()?.trim();
    let words = spaced(innermost);
    let mut phrases = rules.knowledge.symptom_phrases.iter();
    phrases
        .any(|phrase| words.contains(&spaced(phrase)))
        .then_some(innermost)
}

fn quoted(text: &str) -> String {
    format!(
        "'{}'",
        text.replace('\'', "''")
            .replace(crate::redact::is_unprintable, " ")
    )
}

fn is_variable(word: &str) -> bool {
    varies(word.trim_matches(|character: char| !character.is_alphanumeric()))
}

/// The words as a regex, with a wildcard for each that varies from one cluster to the next.
fn generalised(words: &[&str]) -> String {
    const WILDCARD: &str = r"\S+";
    let part = |word: &&str| match *word {
        word if word.contains(REDACTED) => ".{1,400}?".to_owned(),
        word if is_variable(word) => WILDCARD.to_owned(),
        word => regex_syntax::escape(word).replace(r"\-", "-"),
    };
    let parts: Vec<String> = words.iter().map(part).collect();
    let is_literal = |part: &String| part != WILDCARD && !part.starts_with(".{");
    match parts
        .iter()
        .position(is_literal)
        .zip(parts.iter().rposition(is_literal))
    {
        Some((first, last)) => parts[first..=last].join(" "),
        None => regex_syntax::escape(&words.join(" ")),
    }
}
