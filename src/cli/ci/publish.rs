//! Writes `ci`'s four report files, and prints its summary in the job's log.

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::github;
use crate::cli::args::Ci;
use crate::cli::output;
use crate::model::{Report, Retry, Verdict};
use crate::redact::display;
use crate::report::{self, Appearance, Format};

const FILES: [(&str, Format); 4] = [
    ("triage.json", Format::Json),
    ("junit_triage.xml", Format::Junit),
    ("triage-summary.html", Format::Html),
    ("triage-summary.md", Format::Markdown),
];

/// Prints the cause while the command is still running.
pub fn announce_blocked(report: &Report, arguments: &Ci) {
    let sequel = if arguments.stop_when_blocked {
        "Interrupting the command."
    } else {
        "The command goes on."
    };
    let text = report::render(
        &fit_to_leave(report, arguments),
        Format::Text,
        &appearance(arguments),
    );
    let words =
        format!("\nThe install is blocked: waiting will not clear this. {sequel}\n\n{text}\n");
    let _ = anstream::AutoStream::auto(io::stderr().lock()).write_all(words.as_bytes());
}

pub fn publish(report: &Report, arguments: &Ci) {
    let report = &*fit_to_leave(report, arguments);
    let appearance = appearance(arguments);
    let folder = folder(arguments);
    let written = write_files(report, &folder, &appearance);

    let mut words = String::new();
    if report.command_status != Some(0) && report.verdict != Verdict::Healthy {
        if report.command_status.is_some() {
            words.push('\n');
        }
        words += &report::render(report, Format::Text, &appearance);
        words.push('\n');
        if !written.is_empty() {
            let folder = if folder == Path::new(".") {
                "the current folder".into()
            } else {
                display(&folder.to_string_lossy())
            };
            words += &format!("Reports are in {folder}: {}\n", written.join(", "));
        }
    }
    let cause = report.cause();
    let rule = cause.and_then(|cause| cause.rule.as_deref());
    let retry = cause.map_or(Retry::Unknown, |cause| cause.retry);
    let results = [
        ("verdict", report.verdict.as_str()),
        ("rule", rule.unwrap_or("none")),
        ("retry", retry.as_str()),
    ];
    let summary = report::render(report, Format::Markdown, &appearance);
    words += &github::publish(report, &results, &summary);
    let line = results
        .map(|(name, value)| format!("{name}={value}"))
        .join(" ");
    output::print(&format!("{words}triage: {line}\n"))
        .unwrap_or_else(|error| output::warn(&format!("{error:#}")));
}

fn fit_to_leave<'a>(report: &'a Report, arguments: &Ci) -> Cow<'a, Report> {
    if arguments.export.anonymize {
        Cow::Owned(report::anonymize(report))
    } else {
        Cow::Borrowed(report)
    }
}

fn appearance(arguments: &Ci) -> Appearance {
    arguments.export.appearance(output::width(false), false)
}

fn folder(arguments: &Ci) -> PathBuf {
    let from_environment = ["ARTIFACT_DIR", "ARTIFACTS"]
        .iter()
        .find_map(|name| std::env::var_os(name).filter(|value| !value.is_empty()));
    let chosen = arguments.artifacts.clone();
    chosen
        .or(from_environment.map(PathBuf::from))
        .unwrap_or_else(|| ".".into())
}

/// Returns the names of the files that could be written.
fn write_files(report: &Report, folder: &Path, appearance: &Appearance) -> Vec<&'static str> {
    // If the folder cannot be made, writing each file says so.
    let _ = std::fs::create_dir_all(folder);
    let mut written = Vec::new();
    for (name, format) in FILES {
        let text = report::render(report, format, appearance);
        match output::write(Some(&folder.join(name)), &text) {
            Ok(()) => written.push(name),
            Err(error) => output::warn(&format!("{error:#}")),
        }
    }
    written
}
