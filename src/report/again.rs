//! The commands that dig further into the same input, ready to paste.

use std::path::{Path, PathBuf};

use super::words;
use crate::model::{Report, Verdict};
use crate::redact::is_unprintable;

/// The input's paths, for the commands that a report suggests. The default has none, so that they
/// read the current folder.
#[derive(Clone, Debug, Default)]
pub struct Again {
    /// Quoted for a shell, each after a space.
    paths: Option<String>,
    baseline: Option<String>,
}

impl Again {
    /// Says where to run commands that name no input.
    pub const WITHOUT_PATHS: &str = "in the logs' folder (or add their path)";

    pub fn new(paths: &[PathBuf], baseline: Option<&Path>) -> Self {
        let word = |path: &Path| match path.to_string_lossy() {
            text if text.starts_with('-') && text != "-" => quoted(&format!("./{text}")),
            text => quoted(&text),
        };
        Self {
            paths: Some(
                paths
                    .iter()
                    .map(|path| format!(" {}", word(path)))
                    .collect(),
            ),
            baseline: baseline.map(word),
        }
    }

    pub fn has_paths(&self) -> bool {
        self.paths.is_some()
    }

    /// `show` at the first evidence, and `errors` for the first broken component.
    pub fn commands(&self, report: &Report) -> Vec<String> {
        let first = report.findings.iter().chain(&report.warnings).next();
        let evidence = first.and_then(|finding| finding.evidence.first());
        let mut commands = Vec::from_iter(evidence.map(|own| self.show(&words::place(own))));
        if report.verdict == Verdict::Healthy || report.inputs.is_empty() {
            return commands;
        }
        let mut errors = self.start("errors");
        if let Some(cluster) = report.clusters.iter().find(|cluster| cluster.selected) {
            errors += &option("cluster", &cluster.name);
        }
        if let Some(component) = report.components.first() {
            errors += &option("component", &component.name);
        }
        if let Some(baseline) = &self.baseline {
            errors += &format!(" --baseline {baseline}");
        }
        commands.push(errors);
        commands
    }

    pub fn show(&self, place: &str) -> String {
        self.start("show") + &option("at", place)
    }

    fn start(&self, command: &str) -> String {
        format!(
            "triage {command}{}",
            self.paths.as_deref().unwrap_or_default()
        )
    }
}

fn option(name: &str, value: &str) -> String {
    let joint = if value.starts_with('-') { '=' } else { ' ' };
    format!(" --{name}{joint}{}", quoted(value))
}

/// Names come from the input, so none may mean anything to a shell.
fn quoted(word: &str) -> String {
    let word = word.replace(is_unprintable, "?");
    match shlex::try_quote(&word) {
        Ok(quoted) => quoted.into_owned(),
        Err(_) => "''".into(),
    }
}
