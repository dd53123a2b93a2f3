//! The report as JUnit XML. Test names hold nothing that varies from one cluster to the next.

use super::words;
use crate::model::{Finding, Report, Stage, Step, Verdict};

pub const DEFAULT_SUITE: &str = "triage";

/// The outcome of the test `install succeeds`.
enum Outcome {
    Passed,
    Skipped,
    /// With the failure's type.
    Failed(&'static str),
}

fn outcome(report: &Report) -> Outcome {
    let is_installed = report.install.stage == Some(Stage::Complete);
    match (report.verdict, report.command_status) {
        (Verdict::Healthy, _) | (_, Some(0)) => Outcome::Passed,
        (verdict, _) if verdict.is_failure() => Outcome::Failed(verdict.as_str()),
        _ if report.is_blocked() => Outcome::Failed("blocked"),
        // A skipped test would leave the failure out of the pass rate.
        (_, Some(_)) if !is_installed => Outcome::Failed("command-failed"),
        _ => Outcome::Skipped,
    }
}

pub fn render(report: &Report, suite: &str) -> String {
    let suite = escaped(suite);
    let failure = |kind: &str, message: &str, body: String| {
        format!(
            "<failure type=\"{}\" message=\"{}\">{}</failure>",
            escaped(kind),
            escaped(message),
            escaped(&body)
        )
    };
    let outcome = match outcome(report) {
        Outcome::Passed => String::new(),
        Outcome::Skipped => format!("<skipped message=\"{}\"/>", escaped(&report.summary)),
        Outcome::Failed(kind) => {
            let lines = [report.summary.clone()]
                .into_iter()
                .chain(words::notes(report))
                .chain(report.findings.first().map(describe));
            let body = lines
                .chain(report.collect_next.iter().map(step))
                .collect::<Vec<_>>()
                .join("\n");
            failure(
                kind,
                report.cause().map_or(&report.summary, |cause| &cause.title),
                body,
            )
        }
    };
    let mut cases = vec![("install succeeds".to_owned(), outcome)];

    for cause in report.causes() {
        let name = format!(
            "install is free of {}",
            cause.rule.as_deref().unwrap_or_default()
        );
        // CI systems read a repeated name as a flake, or drop it.
        if !cases.iter().any(|(other, _)| *other == name) {
            let body = report
                .causes()
                .filter(|other| other.rule == cause.rule)
                .map(describe)
                .collect::<Vec<_>>()
                .join("\n\n");
            cases.push((
                name,
                failure(
                    cause.category.map_or("cause", |category| category.as_str()),
                    &cause.title,
                    body,
                ),
            ));
        }
    }
    let count = |tag: &str| {
        cases
            .iter()
            .filter(|(_, result)| result.starts_with(tag))
            .count()
    };
    let totals = format!(
        "tests=\"{}\" failures=\"{}\" errors=\"0\"",
        cases.len(),
        count("<failure")
    );
    let mut xml = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {totals}>\n  <testsuite name=\"{suite}\" {totals} skipped=\"{}\">\n",
        count("<skipped")
    );
    for (name, result) in &cases {
        xml += &format!(
            "    <testcase classname=\"{suite}\" name=\"{}\">{result}</testcase>\n",
            escaped(name)
        );
    }
    xml + "  </testsuite>\n</testsuites>\n"
}

fn describe(finding: &Finding) -> String {
    let head = [format!(
        "{}: {} ({})",
        words::role(finding.role),
        finding.title,
        words::certainty(finding)
    )];
    let evidence = finding
        .evidence
        .iter()
        .take(1)
        .map(|evidence| format!("{}\n  {}", words::location(evidence), evidence.text));
    let lines = head
        .into_iter()
        .chain(finding.release_note.clone())
        .chain(evidence)
        .chain(finding.workaround.iter().map(step));
    lines.collect::<Vec<_>>().join("\n")
}

fn step(step: &Step) -> String {
    format!(
        "- {}{}",
        words::action(step),
        step.run
            .as_ref()
            .map_or(String::new(), |run| format!("\n    {run}"))
    )
}

fn escaped(text: &str) -> String {
    words::printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
