//! `triage fleet`: analyzes a folder of runs or merges shards, and prints a line for each run or a summary.

use std::io::Write;
use std::os::fd::AsFd;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use anyhow::{Context, anyhow, bail};

use super::args::{Fleet, FleetFormat};
use super::{output, progress};
use crate::fleet::{self, Line, Tallies};
use crate::report::json;
use crate::rules::RuleSet;
use crate::scan::{Probes, Progress};

/// Each run's name and path, in order of name.
type Runs = Vec<(String, PathBuf)>;

pub fn run(arguments: &Fleet) -> anyhow::Result<u8> {
    let path = arguments.output.as_deref();
    output::refuse_to_replace(path, &arguments.merge)?;
    let mut runs = Runs::new();
    if let Some(folder) = &arguments.folder {
        runs = list(folder, path)?;
        if runs.is_empty() && arguments.shard.is_none() {
            bail!("{}: no runs are there", folder.display());
        }
    }
    arguments.reading.start_threads()?;
    let rules = super::rules::load(&arguments.reading.rules.rule_folders)?;
    if arguments.format == FleetFormat::Jsonl {
        output::stream(path, |output| {
            each_line(arguments, &rules, &runs, |line, written| {
                write_line(output, &line, written)
            })
        })?;
        return Ok(0);
    }
    let mut tallies = Tallies::new(&rules);
    each_line(arguments, &rules, &runs, |line, _| {
        tallies.add(line);
        Ok(())
    })?;
    let summary = tallies.finish(arguments.by);
    let text = match arguments.format {
        FleetFormat::Html => fleet::render_html(&summary),
        FleetFormat::Json => json::render(&summary),
        FleetFormat::Markdown => fleet::render_markdown(&summary),
        FleetFormat::Text | FleetFormat::Jsonl => {
            fleet::render_text(&summary, output::width(path.is_some()))
        }
    };
    output::write(path, &text).map(|()| 0)
}

/// The runs in `folder`, without triage's own output: what is there already, and what goes to `destination` now.
pub fn list(folder: &Path, destination: Option<&Path>) -> anyhow::Result<Runs> {
    let entries = fleet::list(folder).map_err(|error| anyhow!("{}: {error}", folder.display()))?;
    let (mut runs, mut left_out) = (Runs::new(), Vec::new());
    for (name, path) in entries {
        if is_being_written(&path, destination) {
            continue;
        }
        if fleet::is_own_output(&path) {
            left_out.push(name);
        } else {
            output::refuse_to_replace(destination, std::slice::from_ref(&path))?;
            runs.push((name, path));
        }
    }
    if !left_out.is_empty() {
        let names = left_out.join(", ");
        output::warn(&format!("left out triage's own output: {names}"));
    }
    Ok(runs)
}

/// Whether `entry` is this command's output file, or a folder made for it. Being still empty, it
/// cannot be recognised by its content.
fn is_being_written(entry: &Path, destination: Option<&Path>) -> bool {
    let identity = |metadata: std::io::Result<std::fs::Metadata>| {
        metadata.ok().map(|own| (own.dev(), own.ino()))
    };
    let Ok(metadata) = entry.metadata() else {
        return false;
    };
    let own = Some((metadata.dev(), metadata.ino()));
    if metadata.is_dir() {
        let is_its_folder = destination
            .and_then(Path::parent)
            .is_some_and(|folder| identity(folder.metadata()) == own);
        // The folder still counts as empty while another shard writes there, since that file is
        // hidden until it is whole.
        return is_its_folder && fleet::list(entry).is_ok_and(|inside| inside.is_empty());
    }
    // A shell makes the file of a redirection before the command starts.
    let redirected = [std::io::stdout().as_fd(), std::io::stderr().as_fd()].map(|stream| {
        identity(
            stream
                .try_clone_to_owned()
                .and_then(|own| std::fs::File::from(own).metadata()),
        )
    });
    let is_destination = destination.is_some_and(|path| identity(path.metadata()) == own);
    redirected.contains(&own) || (is_destination && metadata.len() == 0)
}

/// A merged line is copied as it was written, so that it keeps any field that this release does not know.
fn write_line(output: &mut dyn Write, line: &Line, written: Option<&[u8]>) -> anyhow::Result<()> {
    match written {
        Some(written) => output.write_all(written)?,
        None => output.write_all(&serde_json::to_vec(line).context("cannot write a line")?)?,
    }
    output.write_all(b"\n")?;
    Ok(output.flush()?)
}

fn each_line(
    arguments: &Fleet,
    rules: &RuleSet,
    runs: &Runs,
    mut each: impl FnMut(Line, Option<&[u8]>) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    if !arguments.anonymize {
        return each_plain_line(arguments, rules, runs, each);
    }
    // A run is numbered by its place in the whole folder, so that shards agree and can be merged.
    let mut number = 0;
    each_plain_line(arguments, rules, runs, |line, _| {
        let earlier = runs.partition_point(|(name, _)| *name < line.run);
        number = earlier.max(number) + 1;
        each(fleet::anonymize(line, number), None)
    })
}

fn each_plain_line(
    arguments: &Fleet,
    rules: &RuleSet,
    runs: &Runs,
    mut each: impl FnMut(Line, Option<&[u8]>) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    if arguments.folder.is_none() {
        return fleet::merge(&arguments.merge, |line, written| each(line, Some(written)));
    }
    let mut runs = runs.clone();
    runs.retain(|(name, _)| arguments.shard.is_none_or(|shard| shard.holds(name)));
    let (probes, options) = (Probes::new(rules), arguments.reading.options(None));
    let (counters, done) = (Progress::default(), AtomicU64::new(0));
    let status = || {
        format!(
            "{} of {} runs, {}",
            done.load(Relaxed),
            runs.len(),
            progress::files_and_bytes(&counters)
        )
    };
    progress::watch(status, || {
        fleet::analyze_all(&runs, &probes, &options, &counters, |line| {
            done.fetch_add(1, Relaxed);
            each(line, None)
        })
    })
}
