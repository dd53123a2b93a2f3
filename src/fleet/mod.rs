//! Many installs at once: a line for each, and a summary of what breaks them.

mod anonymous;
mod chart;
mod html;
mod markdown;
mod merge;
mod own_output;
mod runs;
mod summary;
mod tallies;
mod text;
mod trend;
mod words;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub use anonymous::anonymize;
pub use html::render as render_html;
pub use markdown::render as render_markdown;
pub use merge::merge;
pub use own_output::is_own_output;
pub use runs::{Shard, analyze_all, list};
pub use tallies::Tallies;
pub use text::render as render_text;
pub use trend::Period;

use crate::model::Report;

/// One line of the JSONL output. It is a stored format: fields may be added, never changed or removed.
#[derive(Debug, Serialize, Deserialize)]
pub struct Line<R = Report> {
    pub run: String,
    /// Where the run was read from.
    #[serde(default)]
    pub path: Option<String>,
    /// The day on which the run ended.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<Date>,
    /// The file that the report was read back from, if the run has no logs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub saved: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub report: Option<R>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
}
