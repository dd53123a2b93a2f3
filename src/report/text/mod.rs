//! The report for a terminal. By default it is the answer and how to see more, and `--verbose` has the rest.

mod case;
mod details;
mod finding;

use super::terminal::{BAD, BOLD, DIM, GOOD, PLAIN, Screen, UNSURE};
use super::{Again, Appearance, words};
use crate::model::{Report, Verdict};

/// Room for a label.
const MARGIN: usize = 9;

struct Page<'a> {
    screen: Screen,
    report: &'a Report,
    is_verbose: bool,
}

pub fn render(report: &Report, appearance: &Appearance) -> String {
    let mut page = Page {
        screen: Screen::new(appearance.width),
        report,
        // `--explain` implies `--verbose`, since it refers to every finding.
        is_verbose: appearance.verbose || report.candidates.is_some(),
    };
    // With nothing else to say, the first warning is the answer.
    let first = report.findings.first().or(report.warnings.first());
    page.head();
    if let Some(first) = first {
        if report.cause().is_none() {
            page.title(first);
        }
        page.body(first);
    }
    page.steps("What to collect next", &report.collect_next);
    page.components();
    page.clusters();
    page.attempts();
    if page.is_verbose {
        page.details(first);
    } else {
        page.headlines(first);
    }
    page.more(&appearance.again);
    page.screen.finish()
}

impl Page<'_> {
    fn head(&mut self) {
        let report = self.report;
        let install = words::install(report);
        if let Some(cause) = report.cause() {
            self.title(cause);
            let text = match install {
                Some(install) => format!("{install}. {}", report.summary),
                None => report.summary.clone(),
            };
            self.field("Install", &text);
        } else {
            let style = match report.verdict {
                Verdict::Healthy => GOOD,
                Verdict::Inconclusive => UNSURE,
                _ => BAD,
            };
            let verdict = format!("{}. {}", words::verdict(report.verdict), report.summary);
            self.screen
                .labelled(("Verdict", style), MARGIN, &verdict, BOLD);
            if let Some(install) = install {
                self.field("Install", &install);
            }
        }
        self.progress();
        for note in words::notes(report) {
            self.screen.labelled(("Note", UNSURE), MARGIN, &note, PLAIN);
        }
    }

    fn field(&mut self, label: &str, text: &str) {
        self.screen.labelled((label, BOLD), MARGIN, text, PLAIN);
    }

    /// `text`, which unless verbose is cut to `lines` lines in `margin`.
    fn brief(&self, margin: usize, text: &str, lines: usize) -> String {
        let lines = if self.is_verbose { usize::MAX } else { lines };
        self.screen.clipped(margin, text, lines)
    }

    /// How many of a list to show.
    fn most(&self, brief: usize) -> usize {
        if self.is_verbose { usize::MAX } else { brief }
    }

    fn more(&mut self, again: &Again) {
        self.screen.gap();
        let commands = again.commands(self.report);
        let mut sentences = Vec::new();
        if !self.is_verbose {
            sentences.push("Add --verbose for the rest.".to_owned());
        }
        if !commands.is_empty() {
            sentences.push(if again.has_paths() {
                "To dig in:".into()
            } else {
                format!("To dig in, run {}:", Again::WITHOUT_PATHS)
            });
        }
        if !sentences.is_empty() {
            self.screen
                .labelled(("More", BOLD), MARGIN, &sentences.join(" "), DIM);
        }
        for command in commands {
            // Not wrapped, so that it is easy to copy.
            self.screen.command_line(MARGIN, &command);
        }
    }
}
