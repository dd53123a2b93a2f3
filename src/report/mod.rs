//! Renders a report, with a module for each output format. A renderer reads the report and nothing else.

mod again;
mod anonymize;
pub mod dig;
pub mod html;
pub mod json;
mod junit;
pub mod markdown;
pub mod tables;
pub mod terminal;
mod text;
pub mod words;

pub use again::Again;
pub use anonymize::{Identity, anonymize, anonymize_output};
pub use junit::DEFAULT_SUITE;

use crate::model::Report;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
    Markdown,
    Junit,
    Html,
}

#[derive(Clone, Debug)]
pub struct Appearance {
    /// Columns, for text.
    pub width: usize,
    /// Text lists everything, not only the answer.
    pub verbose: bool,
    pub junit_suite: String,
    /// For the commands that text prints.
    pub again: Again,
}

/// Text holds colour codes, which the printer strips where they are not wanted.
pub fn render(report: &Report, format: Format, appearance: &Appearance) -> String {
    match format {
        Format::Text => text::render(report, appearance),
        Format::Json => json::render(report),
        Format::Markdown => markdown::render(report),
        Format::Junit => junit::render(report, &appearance.junit_suite),
        Format::Html => html::render(report),
    }
}
