//! `triage analyze` and `triage render`.

use std::io::IsTerminal;
use std::path::Path;

use anyhow::Context;

use super::args::{Analyze, Presentation, Render};
use super::{input, output};
use crate::analysis;
use crate::model::{Report, Verdict};
use crate::report::{self, Again, Appearance, Format, json};
use crate::scan::Probes;

/// The endings of a file's name that suggest a format, each with that format's name.
const FORMATS_BY_ENDING: [(&str, &str); 5] = [
    ("html", "html"),
    ("htm", "html"),
    ("json", "json"),
    ("md", "markdown"),
    ("xml", "junit"),
];

pub fn analyze(arguments: &Analyze) -> anyhow::Result<u8> {
    let Analyze {
        paths,
        presentation,
        strict,
        choice,
        reading,
    } = arguments;
    let paths = input::paths_or_default(paths);
    output::refuse_to_replace(presentation.output.as_deref(), &paths)?;
    reading.start_threads()?;
    let rules = super::rules::load(&reading.rules.rule_folders)?;
    let (probes, options) = (Probes::new(&rules), reading.options(Some(choice)));
    let report = input::read(&paths, |progress| {
        analysis::analyze(&paths, &probes, &options, progress)
    })?;
    // Local paths are printed only to a terminal, so that a saved report depends on nothing but its input.
    let is_watched = presentation.output.is_none() && std::io::stdout().is_terminal();
    let again = if is_watched && !presentation.export.anonymize {
        Again::new(&paths, choice.baseline.as_deref())
    } else {
        Again::default()
    };
    present(&report, presentation, again)?;
    // The process is about to end, and freeing the rules one by one would take a twentieth of a short run.
    std::mem::forget(probes);
    std::mem::forget(rules);
    Ok(u8::from(counts_as_failure(report.verdict, *strict)))
}

/// Whether the verdict gives exit status 1.
pub fn counts_as_failure(verdict: Verdict, is_strict: bool) -> bool {
    verdict.is_failure() || (is_strict && verdict == Verdict::Inconclusive)
}

pub fn render(
    Render {
        report: path,
        presentation,
    }: &Render,
) -> anyhow::Result<u8> {
    output::refuse_to_replace(presentation.output.as_deref(), std::slice::from_ref(path))?;
    let saved = serde_json::from_str(&output::read(path)?).map_err(json::LoadError::from);
    let report = saved
        .and_then(json::load)
        .map_err(|error| anyhow::anyhow!("{error}"))
        .with_context(|| path.display().to_string())?;
    present(&report, presentation, Again::default()).map(|()| 0)
}

fn present(report: &Report, presentation: &Presentation, again: Again) -> anyhow::Result<()> {
    let Presentation {
        format,
        output: path,
        verbose,
        export,
    } = presentation;
    let anonymous = export.anonymize.then(|| report::anonymize(report));
    let report = anonymous.as_ref().unwrap_or(report);
    let appearance = Appearance {
        again,
        ..export.appearance(output::width(path.is_some()), *verbose)
    };
    let rendered = report::render(report, format.unwrap_or(Format::Text), &appearance);
    output::write(path.as_deref(), &rendered)?;
    if let (None, Some(path)) = (format, path)
        && let Some(suggested) = suggested_format(path)
    {
        let path = path.display();
        output::warn(&format!(
            "wrote {path} as plain text; add --format {suggested} to get what its name says"
        ));
    }
    Ok(())
}

fn suggested_format(path: &Path) -> Option<&'static str> {
    let ending = path.extension()?;
    let mut known = FORMATS_BY_ENDING.into_iter();
    let (_, format) = known.find(|(own, _)| ending.eq_ignore_ascii_case(own))?;
    Some(format)
}
