//! `triage rules`: lists, shows, checks, drafts and imports rules.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};

use super::args::{ListFormat, Rules, start_threads};
use super::{fleet, output, progress};
use crate::analysis::{Options, analyze};
use crate::authoring::catalogue::{self, Query};
use crate::authoring::check::{Severity, check};
use crate::authoring::draft::Draft;
use crate::authoring::hive;
use crate::authoring::impact::Impact;
use crate::authoring::selection::Selection;
use crate::redact::display;
use crate::report::words::counted;
use crate::report::{anonymize, json};
use crate::rules::fill::path_for_shell;
use crate::rules::{Rule, RuleError, RuleSet};
use crate::saved::analyze_or_load;
use crate::scan::{Probes, Progress};

pub fn run(command: &Rules) -> anyhow::Result<u8> {
    match command {
        Rules::List {
            text,
            platform,
            category,
            site,
            format,
            rules,
        } => {
            let query = Query {
                platform: *platform,
                category: *category,
                text: text.clone(),
                is_site_only: *site,
            };
            list(&load(&rules.rule_folders)?, &query, *format)?;
        }
        Rules::Show { id, rules } => {
            let rules = load(&rules.rule_folders)?;
            let index = rules.find(id).ok_or_else(|| {
                anyhow!("there is no rule {id}: search with `triage rules list TEXT`")
            })?;
            output::print(&format!(
                "# {}\n{}",
                rules.id_of(index),
                rules.text_of(index)
            ))?;
        }
        Rules::Check { paths, on, rules } => {
            return check_paths(paths, &rules.rule_folders, on.as_deref());
        }
        Rules::New {
            paths,
            output: path,
            anonymize,
            rules,
        } => {
            start_threads(None)?;
            let draft = draft(paths, &load(&rules.rule_folders)?, *anonymize)?;
            match path {
                Some(path) => {
                    create(path, &draft)?;
                    output::warn(&format!(
                        "wrote a draft. Settle each TODO, then try it on failed and good runs: \
                         triage rules check {} --on RUNS",
                        path_for_shell(&path.to_string_lossy())
                    ));
                }
                None => output::print(&draft.yaml())?,
            }
        }
        Rules::Import {
            file,
            output: folder,
        } => import(file, &folder.join("hive"))?,
        Rules::Schema => output::print(&json::render(&schemars::schema_for!(Rule)))?,
    }
    Ok(0)
}

/// The rule set, with a warning of whatever in `folders` is not used.
pub fn load(folders: &[PathBuf]) -> Result<RuleSet, RuleError> {
    RuleSet::load(folders).inspect(warn_of_unused)
}

fn warn_of_unused(rules: &RuleSet) {
    for warning in &rules.warnings {
        output::warn(warning);
    }
}

fn list(rules: &RuleSet, query: &Query, format: ListFormat) -> anyhow::Result<()> {
    let entries = catalogue::find(rules, query);
    if entries.is_empty() {
        output::warn("no rule fits");
    }
    output::print(&match format {
        ListFormat::Text => catalogue::text(&entries, output::width(false)),
        ListFormat::Json => json::render(&entries),
        ListFormat::Markdown => catalogue::markdown(&entries),
    })
}

fn check_paths(paths: &[PathBuf], folders: &[PathBuf], on: Option<&Path>) -> anyhow::Result<u8> {
    start_threads(None)?;
    let selection = Selection::new(paths, folders)?;
    if on.is_some() && selection.is_everything() {
        bail!("--on needs rules to try: triage rules check DIR --on RUNS");
    }
    let runs = on.map(runs_in).transpose()?;
    let rules = selection.rules()?;
    warn_of_unused(&rules);
    let chosen = selection.chosen(&rules);
    let probes = Probes::new(&rules);
    let remarks = check(&probes, &chosen);
    let errors = remarks
        .iter()
        .filter(|remark| remark.severity == Severity::Error)
        .count();
    let mut text = String::new();
    for remark in &remarks {
        let severity = if remark.severity == Severity::Error {
            "error"
        } else {
            "warning"
        };
        text += &format!(
            "{severity}: {}: {}\n",
            rules.id_of(remark.rule),
            remark.text
        );
    }
    let totals = [
        (chosen.len(), "rule"),
        (errors, "error"),
        (remarks.len() - errors, "warning"),
    ]
    .map(|(count, noun)| counted(count as u64, noun));
    output::print(&format!(
        "{text}Checked {}: {}, {}\n",
        totals[0], totals[1], totals[2]
    ))?;
    if let Some(runs) = runs {
        show_impact(&runs, &Probes::new(&selection.rules_without()?), &probes)?;
    }
    Ok(u8::from(errors > 0))
}

/// The runs in the folder at `path`, or the one run that it is if it is a file.
fn runs_in(path: &Path) -> anyhow::Result<Vec<(String, PathBuf)>> {
    if path.is_file() {
        return Ok(vec![(display(&path.to_string_lossy()), path.into())]);
    }
    fleet::list(path, None)
}

fn show_impact(runs: &[(String, PathBuf)], before: &Probes, after: &Probes) -> anyhow::Result<()> {
    let counters = Progress::default();
    let impact = progress::watch(
        || progress::files_and_bytes(&counters),
        || Impact::measure(runs, before, after, &counters),
    );
    output::print(&format!("\n{}", impact.text(output::width(false))))?;
    if !impact.has_judged_any() {
        bail!("--on found no logs to try the rules on");
    }
    Ok(())
}

fn draft(paths: &[PathBuf], rules: &RuleSet, is_anonymous: bool) -> anyhow::Result<Draft> {
    let (probes, options, progress) = (Probes::new(rules), Options::default(), Progress::default());
    let mut report = match paths {
        [path] if path.is_dir() || path.is_file() => {
            analyze_or_load(path, &probes, &options, &progress)?.report
        }
        _ => analyze(paths, &probes, &options, &progress)?,
    };
    if is_anonymous {
        report = anonymize(&report);
    }
    Ok(Draft::from_report(&report, rules)?)
}

fn import(file: &Path, folder: &Path) -> anyhow::Result<()> {
    let import = hive::import(&output::read(file)?)
        .map_err(|cause| anyhow!("{}: {cause}", file.display()))?;
    for reason in &import.left_out {
        output::warn(&format!("left out {reason}"));
    }
    let mut written = 0;
    for (name, draft) in &import.drafts {
        let path = folder.join(format!("{name}.yaml"));
        if path.exists() {
            output::warn(&format!("left out {}: it exists", path.display()));
        } else {
            create(&path, draft)?;
            written += 1;
        }
    }
    output::print(&format!(
        "Wrote {} to {}. Settle each TODO, then run `triage rules check`.\n",
        counted(written, "draft"),
        folder.display()
    ))
}

fn create(path: &Path, draft: &Draft) -> anyhow::Result<()> {
    if path.exists() {
        bail!(
            "{}: it exists, and a draft never replaces a file",
            path.display()
        );
    }
    path.parent()
        .map_or(Ok(()), std::fs::create_dir_all)
        .with_context(|| path.display().to_string())?;
    output::write(Some(path), &draft.yaml())
}
