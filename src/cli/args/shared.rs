//! The flags that several commands share, and the settings they stand for.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, value_parser};

use crate::analysis::Options;
use crate::cli::values;
use crate::input::Limits;
use crate::redact::Redaction;
use crate::report::{Again, Appearance, DEFAULT_SUITE, Format};
use crate::scan::ScanOptions;

/// Each thread's stack. It is large because nested archives and resources are read by recursion.
pub const STACK_BYTES: usize = 32 << 20;

#[derive(Args, Clone)]
pub struct RuleFolders {
    /// Add the rules in this folder, replacing built-in ones with the same id [default: $TRIAGE_RULES]
    #[arg(long = "rules", value_name = "DIR")]
    #[arg(default_values_os_t = values::site_rule_folders(), hide_default_value = true)]
    pub rule_folders: Vec<PathBuf>,
}

#[derive(Args)]
pub struct Presentation {
    /// The report's format [default: text]
    #[arg(short, long, value_enum)]
    pub format: Option<Format>,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// In text, print all of the report and not only the answer
    #[arg(short, long)]
    pub verbose: bool,
    #[command(flatten)]
    pub export: Export,
}

#[derive(Args, Clone)]
pub struct Export {
    /// Replace addresses, names and account ids by placeholders
    #[arg(long)]
    pub anonymize: bool,
    /// The test suite's name in JUnit output
    #[arg(long, value_name = "NAME", default_value = DEFAULT_SUITE)]
    pub junit_suite: String,
}

impl Export {
    pub fn appearance(&self, width: usize, verbose: bool) -> Appearance {
        Appearance {
            width,
            verbose,
            junit_suite: self.junit_suite.clone(),
            again: Again::default(),
        }
    }
}

/// The flags that choose which part of the input is judged.
#[derive(Args, Clone)]
pub struct Choice {
    /// Judge this install attempt, from 1, instead of the last
    #[arg(long, value_name = "N")]
    pub attempt: Option<u32>,
    /// Judge this cluster of several, instead of the one that failed last
    #[arg(long, value_name = "NAME")]
    pub cluster: Option<String>,
    /// Set aside whatever the logs of this good run also hold
    #[arg(long, value_name = "PATH")]
    pub baseline: Option<PathBuf>,
    /// List everything that matched, with each check's decision and why the first finding won
    #[arg(long)]
    pub explain: bool,
    /// Stop reading after this long, such as 90s, and give a partial report
    #[arg(long, value_name = "TIME", value_parser = values::duration)]
    pub time_limit: Option<Duration>,
}

#[derive(Args, Clone)]
pub struct Reading {
    #[command(flatten)]
    pub rules: RuleFolders,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Leave secrets in the report
    #[arg(long)]
    pub no_redact: bool,
    /// Layers of archives and compression [default: 16]
    #[arg(long, value_name = "N", help_heading = "Limits", value_parser = value_parser!(u32).range(..=256))]
    pub max_nesting: Option<u32>,
    /// Bytes that one top-level file may expand to [default: 128G]
    #[arg(long, value_name = "SIZE", help_heading = "Limits", value_parser = values::size)]
    pub max_expanded_size: Option<u64>,
    /// Bytes of one line [default: 4M]
    #[arg(long, value_name = "SIZE", help_heading = "Limits", value_parser = values::size)]
    pub max_line_length: Option<u64>,
    /// Bytes of one resource [default: 16M]
    #[arg(long, value_name = "SIZE", help_heading = "Limits", value_parser = values::size)]
    pub max_resource_size: Option<u64>,
    /// Levels of one resource [default: 128]
    #[arg(long, value_name = "N", help_heading = "Limits", value_parser = value_parser!(u16).range(1..=255))]
    pub max_resource_depth: Option<u16>,
}

impl Reading {
    pub fn options(&self, choice: Option<&Choice>) -> Options {
        let usual = Limits::default();
        let in_memory = |size: u64| usize::try_from(size).unwrap_or(usize::MAX);
        let limits = Limits {
            nesting: self.max_nesting.unwrap_or(usual.nesting),
            expanded_bytes: self.max_expanded_size.unwrap_or(usual.expanded_bytes),
            line_bytes: self.max_line_length.map_or(usual.line_bytes, in_memory),
            resource_bytes: self
                .max_resource_size
                .map_or(usual.resource_bytes, in_memory),
            resource_depth: self
                .max_resource_depth
                .map_or(usual.resource_depth, usize::from),
        };
        let redaction = if self.no_redact {
            Redaction::Off
        } else {
            Redaction::On
        };
        let deadline = choice
            .and_then(|choice| choice.time_limit)
            .map(|limit| std::time::Instant::now() + limit);
        let (attempt, baseline) = choice.map_or((None, None), |choice| {
            (choice.attempt, choice.baseline.clone())
        });
        Options {
            attempt,
            cluster: choice.and_then(|choice| choice.cluster.clone()),
            baseline,
            explain: choice.is_some_and(|choice| choice.explain),
            scan: ScanOptions {
                redaction,
                limits,
                deadline,
                every_error: false,
            },
        }
    }

    pub fn start_threads(&self) -> anyhow::Result<()> {
        start_threads(self.threads)
    }
}

/// With no `count`, one for each core.
pub fn start_threads(count: Option<u16>) -> anyhow::Result<()> {
    let builder = rayon::ThreadPoolBuilder::new()
        .num_threads(count.map_or(0, usize::from))
        .stack_size(STACK_BYTES);
    Ok(builder.use_current_thread().build_global()?)
}
