//! Anonymizes a run's line. Summaries are built from lines, so this covers them too.

use std::path::Path;

use super::Line;
use crate::report::{Identity, anonymize_output};

/// Runs are often named after a customer or a cluster, so each goes by its `number`, padded to keep their order.
pub fn anonymize(line: Line, number: usize) -> Line {
    let stem = Path::new(&line.run)
        .file_prefix()
        .and_then(|stem| stem.to_str());
    // A line that is anonymous already keeps its name.
    let is_numbered = line.path.is_none()
        && line
            .run
            .strip_prefix("run-")
            .is_some_and(|rest| rest.parse::<u64>().is_ok());
    let run = if is_numbered {
        line.run.clone()
    } else {
        format!("run-{number:06}")
    };
    let mut names = Vec::from_iter(stem.map(|stem| (Identity::Name, stem)));
    if let Some(report) = &line.report {
        names.extend(Identity::stated_in(report));
    }
    let path = line.path.as_ref().unwrap_or(&line.run);
    let error = line.error.as_ref().map(|error| error.replace(path, &run));
    Line {
        report: line
            .report
            .as_ref()
            .map(|report| anonymize_output(report, &names)),
        error: error.map(|error| anonymize_output(&error, &names)),
        day: line.day,
        saved: line.saved.as_ref().map(|_| run.clone()),
        run,
        path: None,
    }
}
