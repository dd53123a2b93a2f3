//! What GitHub Actions shows: the step summary, outputs and annotations.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use crate::cli::output;
use crate::model::{Finding, Report, Verdict};
use crate::report::terminal::without_ci_commands;
use crate::report::words;

/// GitHub shows 10 of each type, and cuts them at 4,096 characters.
const MOST_ANNOTATIONS: usize = 10;
const MESSAGE_BYTES: usize = 3000;

/// Writes the step summary and outputs, and returns the annotations to print. It does nothing outside GitHub Actions.
pub fn publish(report: &Report, results: &[(&str, &str)], summary: &str) -> String {
    if std::env::var_os("GITHUB_ACTIONS").is_none_or(|value| value != "true") {
        return String::new();
    }
    append("GITHUB_STEP_SUMMARY", summary);
    let fingerprint = (
        "fingerprint",
        report
            .findings
            .first()
            .map_or("", |finding| &finding.fingerprint),
    );
    append(
        "GITHUB_OUTPUT",
        &results
            .iter()
            .chain([&fingerprint])
            .map(|(name, value)| format!("{name}={value}\n"))
            .collect::<String>(),
    );

    let causes = report.causes().take(MOST_ANNOTATIONS);
    let mut annotations: String = causes
        .map(|cause| annotation("error", cause.rule.as_deref(), &describe(cause)))
        .collect();
    if report.verdict == Verdict::Undetermined {
        let lead = report.findings.first().map(describe).unwrap_or_default();
        annotations += &annotation("error", None, &format!("{}\n{lead}", report.summary));
    }
    annotations.extend(
        report
            .warnings
            .iter()
            .take(MOST_ANNOTATIONS)
            .map(|warning| annotation("warning", warning.rule.as_deref(), &describe(warning))),
    );
    annotations
}

fn append(variable: &str, text: &str) {
    let Some(path) = std::env::var_os(variable) else {
        return;
    };
    if let Err(error) = File::options()
        .create(true)
        .append(true)
        .open(&path)
        .and_then(|mut file| file.write_all(text.as_bytes()))
    {
        output::warn(&format!(
            "cannot write {}: {error}",
            Path::new(&path).display()
        ));
    }
}

fn describe(finding: &Finding) -> String {
    let evidence = finding
        .evidence
        .first()
        .map(|evidence| format!("{}: {}", words::location(evidence), evidence.text));
    [finding.title.clone()]
        .into_iter()
        .chain(evidence)
        .chain(finding.workaround.iter().map(words::action))
        .collect::<Vec<_>>()
        .join("\n")
}

/// One line whatever the message holds, so that log text can never start a command.
fn annotation(kind: &str, rule: Option<&str>, message: &str) -> String {
    let message = &message[..message.floor_char_boundary(MESSAGE_BYTES)];
    let message = without_ci_commands(message).replace("::", ": :");
    format!(
        "::{kind} title=triage {}::{}\n",
        rule.unwrap_or("undetermined"),
        message
            .replace('%', "%25")
            .replace('\r', "%0D")
            .replace('\n', "%0A")
    )
}
