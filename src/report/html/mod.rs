//! The report as one HTML file, with no script and nothing to fetch.

mod cluster;
mod finding;
mod page;
mod timeline;

use maud::{Markup, html};

pub use page::{document, is_web_link, section, table};

use super::Again;
use super::tables::{self, Table};
use super::words;
use crate::model::{Report, Verdict};

pub fn render(report: &Report) -> String {
    let (main, other) = words::main_and_other(report);
    let details = [
        tables::runs(report),
        tables::set_aside(report),
        tables::skipped(report),
        tables::candidates(report),
    ];
    let body = html! {
        (head(report))
        @if let Some(first) = main.first() { (finding::advice(first)) }
        (section("What to collect next", finding::steps(&report.collect_next)))
        @for overview in [tables::hosts(report), tables::clusters(report), tables::attempts(report)] {
            @if !overview.rows.is_empty() { (section(overview.title, table(&overview, &[]))) }
        }
        @for further in main.iter().skip(1).chain(&report.warnings) { (finding::whole(further)) }
        (section("Causal chain", chain(report)))
        (section("Broken components", cluster::components(report)))
        (section("Timeline", timeline::render(report)))
        (section("More evidence", html! {
            @for evidence in main.iter().take(1).flat_map(|first| first.evidence.iter().skip(1)) {
                (finding::excerpt(evidence))
            }
        }))
        (section("Also seen", html! { @for listed in other { (finding::folded(listed)) } }))
        (section("Cluster", cluster::state(report)))
        (section("Ranking", html! { @if let Some(ranking) = words::ranking(report) { p { (ranking) } } }))
        (section("Details", html! { @for listed in &details { (folded(listed, &[])) } (commands(report)) }))
        footer { "Read " (words::read(report)) "." br; (words::provenance(report)) }
    };
    document(
        &format!("Install triage: {}", report.verdict.as_str()),
        body,
    )
}

/// The verdict, and right under it the evidence that decides it.
fn head(report: &Report) -> Markup {
    let (class, label) = match report.verdict {
        _ if report.is_blocked() => (Verdict::Diagnosed.as_str(), words::cause_label(report)),
        Verdict::Diagnosed => (Verdict::Diagnosed.as_str(), "Root cause"),
        other => (other.as_str(), words::verdict(other)),
    };
    html! {
        header class=(class) {
            p.verdict { (label) }
            h1 { (report.cause().map_or(&report.summary, |cause| &cause.title)) }
            p {
                @if report.cause().is_some() { (report.summary) " " }
                @if let Some(install) = words::install(report) { span.muted { (install) } }
            }
            @if let Some(progress) = &report.progress {
                p { strong { "Waiting" } " " (words::waiting(progress)) "." }
                @if let Some(last) = &progress.last { p { strong { "Latest progress" } " " code { (last) } } }
            }
            @for note in words::notes(report) { p.note { (note) } }
            @if let Some(first) = report.findings.first() {
                @if report.cause().is_none() {
                    h2 { (words::role(first.role)) }
                    h3 { (first.title) }
                }
                (finding::tags(first))
                @if let Some(evidence) = first.evidence.first() {
                    h2 { "Evidence" }
                    (finding::excerpt(evidence))
                }
            }
        }
        "\n"
    }
}

/// The causal chain. It runs from top to bottom, so that each step has the page's width however many there are.
fn chain(report: &Report) -> Markup {
    html! {
        @if !report.chain.is_empty() {
            ol.chain.rooted[report.cause().is_some()] {
                @for link in &report.chain {
                    li { @for label in &link.labels { div { (label) } } }
                }
            }
        }
    }
}

fn commands(report: &Report) -> Markup {
    let commands = Again::default().commands(report);
    html! {
        @if !commands.is_empty() {
            details {
                summary { "To dig in" }
                p { "Run these " (Again::WITHOUT_PATHS) "." }
                pre.command { (commands.join("\n")) }
            }
        }
    }
}

/// A table that folds away. It starts unfolded if any row is failing.
fn folded(listed: &Table, failing: &[bool]) -> Markup {
    let bad = failing.iter().filter(|is_failing| **is_failing).count();
    html! {
        @if !listed.rows.is_empty() {
            details open[bad > 0] {
                summary {
                    (listed.title) " "
                    span.muted {
                        @if bad > 0 { (bad) " of " (listed.rows.len()) " failing" } @else { (listed.rows.len()) }
                    }
                }
                (table(listed, failing))
            }
        }
    }
}
