//! Lays text out for a terminal of a given width.

use anstyle::{AnsiColor, Style};
use comfy_table::{ContentArrangement, presets};

use super::tables::Table;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const UNSURE: Style = AnsiColor::Yellow.on_default().bold();
const COMMAND: Style = AnsiColor::Cyan.on_default();

pub struct Screen {
    width: usize,
    text: String,
}

impl Screen {
    pub fn new(width: usize) -> Self {
        Self {
            width,
            text: String::new(),
        }
    }

    /// Wrapped text, with `label` in a margin of `margin` columns.
    pub fn labelled(
        &mut self,
        (label, label_style): (&str, Style),
        margin: usize,
        text: &str,
        style: Style,
    ) {
        for (index, line) in self.wrap(text, margin).iter().enumerate() {
            let label = if index == 0 { label } else { "" };
            let padding = " ".repeat(margin.saturating_sub(label.chars().count()));
            self.text +=
                &format!("{label_style}{label}{label_style:#}{padding}{style}{line}{style:#}\n");
        }
    }

    pub fn paragraph(&mut self, margin: usize, text: &str, style: Style) {
        self.labelled(("", PLAIN), margin, text, style);
    }

    /// Text quoted from a log, with a bar down its left side.
    pub fn quotation(&mut self, margin: usize, text: &str) {
        for line in self.wrap(text, margin + 2) {
            self.text += &format!("{:margin$}{DIM}|{DIM:#} {line}\n", "");
        }
    }

    /// `text`, cut between words if it would take more than `lines` lines in this margin.
    pub fn clipped(&self, margin: usize, text: &str, lines: usize) -> String {
        const MARK: &str = " ...";
        if self.wrap(text, margin).len() <= lines {
            return text.into();
        }
        let wrapped = textwrap::wrap(text, self.options(margin + MARK.len()));
        wrapped[..lines.min(wrapped.len())].join(" ") + MARK
    }

    /// Wrapped between words only, so that a long path can still be copied.
    pub fn unbroken(&mut self, margin: usize, text: &str, style: Style) {
        for line in textwrap::wrap(text, self.options(margin).break_words(false)) {
            self.verbatim(margin, &line, style);
        }
    }

    /// A command, wrapped with backslashes and never inside quotes, so that it can be pasted into a shell.
    pub fn command(&mut self, margin: usize, command: &str) {
        if command.contains(['\n', '#', '\\']) {
            return self.verbatim(margin, command, COMMAND);
        }
        let mut quote = None;
        let words = command.split(|character: char| {
            if matches!(character, '"' | '\'') && quote.is_none_or(|open| open == character) {
                quote = quote.xor(Some(character));
            }
            character == ' ' && quote.is_none()
        });
        let mut lines: Vec<String> = Vec::new();
        for word in words {
            match lines.last_mut() {
                Some(line) if margin + line.len() + word.len() + " \\".len() < self.width => {
                    *line += &format!(" {word}")
                }
                Some(_) => lines.push(format!("  {word}")),
                None => lines.push(word.into()),
            }
        }
        self.verbatim(margin, &lines.join(" \\\n"), COMMAND);
    }

    /// A command that is never wrapped.
    pub fn command_line(&mut self, margin: usize, command: &str) {
        self.verbatim(margin, command, COMMAND);
    }

    pub fn verbatim(&mut self, margin: usize, text: &str, style: Style) {
        for line in text.lines() {
            self.text += &format!("{:margin$}{style}{}{style:#}\n", "", inert(line));
        }
    }

    pub fn gap(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    pub fn heading(&mut self, text: &str) {
        self.gap();
        self.paragraph(0, text, BOLD);
    }

    pub fn table(&mut self, table: &Table) {
        if table.rows.is_empty() {
            return;
        }
        self.heading(table.title);
        let mut layout = comfy_table::Table::new();
        layout
            .load_style(presets::NOTHING)
            .force_no_tty()
            .set_content_arrangement(ContentArrangement::Dynamic);
        layout
            .set_width(self.width.min(u16::MAX.into()) as u16 - 1)
            .set_header(table.header)
            .add_rows(&table.rows);
        for (index, line) in layout.trim_fmt().lines().enumerate() {
            self.verbatim(1, line, if index == 0 { DIM } else { PLAIN });
        }
    }

    pub fn finish(self) -> String {
        self.text
    }

    fn options(&self, margin: usize) -> textwrap::Options<'static> {
        textwrap::Options::new(self.width.saturating_sub(margin).max(16))
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
    }

    fn wrap(&self, text: &str, margin: usize) -> Vec<String> {
        textwrap::wrap(text, self.options(margin))
            .iter()
            .map(|line| inert(line))
            .collect()
    }
}

/// GitHub Actions runs a command that starts with `##[` anywhere in a job's output, so log text must not print one.
pub fn without_ci_commands(text: &str) -> String {
    text.replace("##[", "#[")
}

/// A line that GitHub Actions takes for no command. It also obeys `::` at the start of a line.
fn inert(line: &str) -> String {
    let line = without_ci_commands(line);
    if line.trim_start().starts_with("::") {
        line.replacen("::", ": :", 1)
    } else {
        line
    }
}
