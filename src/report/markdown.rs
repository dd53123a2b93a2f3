//! The report for a ticket or a CI step summary.

use super::Again;
use super::tables::{self, Table};
use super::words;
use crate::model::{BrokenComponent, Evidence, Finding, Report, Step};

/// Keeps the whole well below GitHub's limit of 1 MiB.
const MOST_ROWS: usize = 20;

pub fn render(report: &Report) -> String {
    let (main, other) = words::main_and_other(report);
    let heading = report
        .cause()
        .map_or(words::verdict(report.verdict).to_owned(), |cause| {
            format!("{}: {}", words::cause_label(report), escaped(&cause.title))
        });
    let install = words::install(report).map_or(String::new(), |install| {
        format!(" Install: {}.", escaped(&install))
    });
    let mut blocks = vec![
        format!("## {heading}"),
        format!("{}{install}", escaped(&report.summary)),
    ];
    blocks.extend(
        words::notes(report)
            .iter()
            .map(|note| format!("> **Note:** {}", escaped(note))),
    );
    if let Some(progress) = &report.progress {
        blocks.push(format!(
            "**Waiting** {}.",
            escaped(&words::waiting(progress))
        ));
        if let Some(last) = &progress.last {
            blocks.push(format!("Latest progress:\n\n{}", fenced("text", last)));
        }
    }
    for (index, shown) in main.iter().chain(&report.warnings).enumerate() {
        if index > 0 || report.cause().is_none() {
            blocks.push(format!(
                "### {}: {}",
                words::role(shown.role),
                escaped(&shown.title)
            ));
        }
        finding(shown, &mut blocks);
    }
    steps(
        "### What to collect next",
        &report.collect_next,
        &mut blocks,
    );
    let overviews = [
        tables::hosts(report),
        tables::clusters(report),
        tables::attempts(report),
    ];
    blocks.extend(
        overviews
            .iter()
            .filter(|own| !own.rows.is_empty())
            .map(table),
    );
    for broken in &report.components {
        component(broken, &mut blocks);
    }
    if !report.chain.is_empty() {
        let links = report
            .chain
            .iter()
            .zip(1..)
            .map(|(link, number)| format!("{number}. {}", escaped(&link.labels.join("; "))));
        blocks.extend([
            "### Causal chain".into(),
            links.collect::<Vec<_>>().join("\n"),
        ]);
    }
    if !other.is_empty() {
        blocks.push("### Also seen".into());
    }
    for listed in other.iter().take(MOST_ROWS) {
        blocks.push(format!(
            "**{}:** {}",
            words::role(listed.role),
            escaped(&listed.title)
        ));
        blocks.extend(listed.evidence.first().map(evidence));
    }
    let mut runs = tables::runs(report);
    runs.rows.drain(..runs.rows.len().saturating_sub(MOST_ROWS));
    let tables = [
        tables::timeline(report),
        runs,
        tables::set_aside(report),
        tables::skipped(report),
        tables::candidates(report),
    ];
    blocks.extend(words::ranking(report).as_deref().map(escaped));
    blocks.extend(
        tables
            .iter()
            .filter(|table| !table.rows.is_empty())
            .map(table),
    );
    let commands = Again::default().commands(report);
    if !commands.is_empty() {
        blocks.push(format!("To dig in, run {}:", Again::WITHOUT_PATHS));
        blocks.push(fenced("sh", &commands.join("\n")));
    }
    blocks.push(format!(
        "Read {}. {}",
        words::read(report),
        escaped(&words::provenance(report))
    ));
    blocks.join("\n\n") + "\n"
}

fn finding(finding: &Finding, blocks: &mut Vec<String>) {
    let rule = finding
        .rule
        .as_ref()
        .map_or(String::new(), |rule| format!("{}: ", code(rule)));
    blocks.push(
        format!(
            "{rule}{}. {}",
            words::certainty(finding),
            escaped(finding.release_note.as_deref().unwrap_or_default())
        )
        .trim_end()
        .into(),
    );
    blocks.extend((!finding.explanation.is_empty()).then(|| escaped(&finding.explanation)));
    blocks.extend(finding.evidence.iter().take(3).map(evidence));
    let heading = format!("**{}**", words::advice_heading(finding));
    steps(&heading, &finding.workaround, blocks);
    steps("**To confirm the fix**", finding.verify.as_slice(), blocks);
    if !finding.references.is_empty() {
        let link = |link: &String| {
            if super::html::is_web_link(link) {
                format!("- <{link}>")
            } else {
                format!("- {}", escaped(link))
            }
        };
        blocks.extend([
            "**References**".into(),
            finding
                .references
                .iter()
                .map(link)
                .collect::<Vec<_>>()
                .join("\n"),
        ]);
    }
}

fn component(component: &BrokenComponent, blocks: &mut Vec<String>) {
    blocks.push(format!(
        "### {}: {}",
        escaped(&component.name),
        words::troubles(component)
    ));
    for pod in &component.pods {
        let (name, state) = (words::pod_name(pod), words::pod_state(pod));
        blocks.push(format!("Pod {}: {}", code(&name), escaped(&state)));
        blocks.extend(pod.message.iter().map(|message| fenced("text", message)));
    }
    for event in &component.events {
        blocks.push(format!("Event {}", escaped(&words::warning_event(event))));
        blocks.push(fenced("text", &event.message));
    }
    blocks.extend(component.errors.iter().map(evidence));
}

fn evidence(evidence: &Evidence) -> String {
    let occurrence = words::occurrence(evidence).map_or(String::new(), |occurrence| {
        format!(" ({})", escaped(&occurrence))
    });
    format!(
        "{}{occurrence}\n\n{}",
        code(&words::place(evidence)),
        fenced("text", &evidence.text)
    )
}

fn steps(heading: &str, steps: &[Step], blocks: &mut Vec<String>) {
    blocks.extend((!steps.is_empty()).then(|| heading.into()));
    for (step, number) in steps.iter().zip(1..) {
        let warning = if step.destructive {
            format!("**{}** ", words::DESTRUCTIVE)
        } else {
            String::new()
        };
        blocks.push(format!("{number}. {warning}{}", escaped(&step.action)));
        let indent = " ".repeat(format!("{number}. ").len());
        blocks.extend(
            step.run
                .iter()
                .map(|run| textwrap::indent(&fenced("sh", run), &indent)),
        );
    }
}

fn table(table: &Table) -> String {
    let (shown, rest) = table.rows.split_at(MOST_ROWS.min(table.rows.len()));
    let mut text = format!("### {}\n\n{}", table.title, grid(table.header, shown));
    if !rest.is_empty() {
        text += &format!("\n\n{} more are in the JSON report.", rest.len());
    }
    text
}

/// A Markdown table. The cells are escaped, and the header is not.
pub fn grid(header: &[impl AsRef<str>], rows: &[Vec<String>]) -> String {
    let line = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
    let mut lines = vec![
        line(header.iter().map(|name| name.as_ref().into()).collect()),
        line(vec!["---".into(); header.len()]),
    ];
    for row in rows {
        lines.push(line(row.iter().map(|cell| escaped(cell)).collect()));
    }
    lines.join("\n")
}

/// More backticks than any run of them in `text`.
fn backticks(text: &str, least: usize) -> String {
    let longest = text
        .split(|character| character != '`')
        .map(str::len)
        .max()
        .unwrap_or(0);
    "`".repeat(least.max(longest + 1))
}

fn code(text: &str) -> String {
    let (ticks, padding) = (
        backticks(text, 1),
        if text.contains('`') { " " } else { "" },
    );
    format!(
        "{ticks}{padding}{}{padding}{ticks}",
        text.replace('\n', " ")
    )
}

fn fenced(language: &str, text: &str) -> String {
    format!(
        "{fence}{language}\n{text}\n{fence}",
        fence = backticks(text, 3)
    )
}

/// One line in which nothing is markup.
pub fn escaped(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\n' => escaped.push(' '),
            '<' => escaped.push_str("&lt;"),
            '&' => escaped.push_str("&amp;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '#' | '$' => {
                escaped.extend(['\\', character])
            }
            '>' | '-' | '+' if escaped.is_empty() => escaped.extend(['\\', character]),
            _ => escaped.push(character),
        }
    }
    escaped
}
