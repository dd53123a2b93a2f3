//! What `watch` prints: a live status on a terminal, a line for each change elsewhere, or JSON lines.

use std::collections::BTreeSet;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use anstream::AutoStream;

use super::state::State;
use super::status::{BLOCKED, Row, Status};
use crate::cli::args::WatchFormat;
use crate::cli::output;
use crate::model::{Report, Stage, Verdict};
use crate::report::terminal::{BAD, BOLD, without_ci_commands};
use crate::report::{self, Again, Appearance, DEFAULT_SUITE, Format};

const MARGIN: usize = 9;
/// Erases from the second column, since tmux saves the screen to its history when it is erased from
/// the top left corner.
const ERASE_BELOW: &str = " \x1b[J\r";
/// With wrapping off, a row takes one line however the window is resized, so it can be erased by count.
const WRAP_OFF: &str = "\x1b[?7l";
const WRAP_ON: &str = "\x1b[?7h";

pub struct View {
    form: Form,
    /// The fingerprints of the causes whose advice was printed.
    advised: BTreeSet<String>,
    /// The last report that was printed, as it was printed.
    last_report: String,
    /// A status line was printed since the last report, so the next report needs a blank line before it.
    needs_gap: bool,
}

enum Form {
    Terminal { shown: Vec<Row> },
    Lines { last: String },
    Jsonl { last: Option<Gist> },
}

/// What must change for a JSON line to be printed.
#[derive(PartialEq)]
struct Gist {
    verdict: Verdict,
    stage: Option<Stage>,
    waiting_for: Option<String>,
    is_blocked: bool,
    first_finding: Option<String>,
}

impl Gist {
    fn of(report: &Report) -> Self {
        Self {
            verdict: report.verdict,
            stage: report.install.stage,
            waiting_for: report.progress.as_ref().map(|own| own.waiting_for.clone()),
            is_blocked: report.is_blocked(),
            first_finding: report.findings.first().map(|own| own.fingerprint.clone()),
        }
    }
}

impl View {
    pub fn new(format: WatchFormat) -> Self {
        let can_redraw =
            io::stdout().is_terminal() && std::env::var_os("TERM").is_some_and(|own| own != "dumb");
        let form = match format {
            WatchFormat::Jsonl => Form::Jsonl { last: None },
            WatchFormat::Text if can_redraw => Form::Terminal { shown: Vec::new() },
            WatchFormat::Text => Form::Lines {
                last: String::new(),
            },
        };
        Self {
            form,
            advised: BTreeSet::new(),
            last_report: String::new(),
            needs_gap: false,
        }
    }

    /// Prints what is new in `status`. Once the install has ended, that is left to the final report.
    pub fn change(&mut self, status: &Status) -> io::Result<()> {
        if status.state == State::Ended {
            return Ok(());
        }
        match &mut self.form {
            Form::Terminal { .. } => {}
            Form::Lines { last } => {
                let line = without_ci_commands(&status.line());
                if line != *last {
                    let time = status.time().map(|time| time + " ").unwrap_or_default();
                    print(&format!("{time}{line}\n"))?;
                    *last = line;
                    self.needs_gap = true;
                }
            }
            Form::Jsonl { last } => {
                let Some(report) = status.current() else {
                    if status.state == State::NoLog {
                        output::warn(&status.line());
                    }
                    return Ok(());
                };
                let gist = Some(Gist::of(report));
                if gist == *last {
                    return Ok(());
                }
                *last = gist;
                return self.report(report);
            }
        }
        if let Some(report) = status.current()
            && let Some(cause) = report.cause()
            && self.advised.insert(cause.fingerprint.clone())
        {
            self.report(report)?;
            print("\n")?;
        }
        Ok(())
    }

    /// Keeps a terminal's status up to date.
    pub fn tick(&mut self, status: &Status, silence: Duration) -> io::Result<()> {
        self.draw(status.rows(silence))
    }

    pub fn erase(&mut self) -> io::Result<()> {
        self.draw(Vec::new())
    }

    /// Prints `report`, unless that would only repeat the last one.
    pub fn report(&mut self, report: &Report) -> io::Result<()> {
        self.erase()?;
        let text = match self.form {
            Form::Jsonl { .. } => serde_json::to_string(report)? + "\n",
            _ => {
                let appearance = Appearance {
                    width: output::width(false),
                    verbose: false,
                    again: Again::default(),
                    junit_suite: DEFAULT_SUITE.into(),
                };
                report::render(report, Format::Text, &appearance)
            }
        };
        if text != self.last_report {
            if std::mem::take(&mut self.needs_gap) {
                print("\n")?;
            }
            print(&text)?;
            self.last_report = text;
        }
        Ok(())
    }

    fn draw(&mut self, rows: Vec<Row>) -> io::Result<()> {
        let Form::Terminal { shown } = &mut self.form else {
            return Ok(());
        };
        if rows == *shown {
            return Ok(());
        }
        let has_colour = AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
        let room = output::width(false) - MARGIN;
        let mut frame = String::from("\r");
        if !shown.is_empty() {
            frame += &format!("\x1b[{}A", shown.len());
        }
        frame += &format!("{ERASE_BELOW}{WRAP_OFF}");
        for (label, text) in &rows {
            let style = match *label {
                _ if !has_colour => anstyle::Style::new(),
                BLOCKED => BAD,
                _ => BOLD,
            };
            frame += &format!("{style}{label:MARGIN$}{style:#}{}\n", fitted(text, room));
        }
        *shown = rows;
        let mut terminal = io::stdout().lock();
        terminal.write_all((frame + WRAP_ON).as_bytes())?;
        terminal.flush()
    }
}

/// `text`, cut between words if it is wider than `room`.
fn fitted(text: &str, room: usize) -> String {
    const CUT: &str = " ...";
    if textwrap::core::display_width(text) <= room {
        return text.into();
    }
    let lines = textwrap::wrap(text, room - CUT.len());
    format!("{}{CUT}", lines[0])
}

/// Unlike `output::print`, this fails on a closed pipe, so that `watch` ends when its reader has gone.
fn print(text: &str) -> io::Result<()> {
    let mut output = AutoStream::auto(io::stdout().lock());
    output.write_all(text.as_bytes())?;
    output.flush()
}
