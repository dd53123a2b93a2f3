//! The commands and their flags. Scripts rely on them, so they may be added to but never changed.

mod shared;

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};

use super::values;
use crate::excerpt::Place;
use crate::fleet::{Period, Shard};
use crate::model::{Category, Platform};

pub use shared::*;

const EXAMPLES: &str = "\
Examples:
  triage analyze ./install-dir
  triage analyze must-gather.tar.gz --format html --output report.html
  triage watch ./install-dir
  triage ci ./install-dir -- openshift-install create cluster --dir ./install-dir
  triage fleet ./failed-jobs
  triage rules list --platform aws";

const ANALYZE_EXAMPLES: &str = "\
Examples:
  triage analyze ./install-dir
  triage analyze .openshift_install.log log-bundle-20240305.tar.gz
  journalctl -b -o export | triage analyze -
  triage analyze ./logs --format json --anonymize --output report.json

Exit status:
  0  healthy, or inconclusive without --strict
  1  the install failed, whether or not the cause is known
  2  no report: wrong usage, a missing path, an invalid rule, or nothing readable";

const WATCH_EXAMPLES: &str = "\
Examples:
  triage watch ./install-dir
  triage watch ./install-dir --stop-when-blocked --format jsonl

It ends when the install completes or fails, or on Ctrl-C, with the report and the status of analyze.";

const ERRORS_EXAMPLES: &str = "\
Examples:
  triage errors must-gather.tar.gz --component ingress
  triage errors log-bundle.tar.gz --host bootstrap
  triage errors ./failed-run --baseline ./good-run";

const SHOW_EXAMPLES: &str = "\
Examples:
  triage show ./install-dir --at .openshift_install.log:812
  triage show log-bundle.tar.gz --at bootstrap/bootkube:96 --context 40";

const CI_EXAMPLES: &str = "\
Examples:
  triage ci ./install-dir
  triage ci ./install-dir --time-limit 2m -- openshift-install create cluster --dir ./install-dir
  triage ci ./install-dir --stop-when-blocked -- ./install.sh

It exits 0 whatever it finds, or with COMMAND's own status. If --stop-when-blocked interrupts a
command that then exits 0, the status is 1.";

const FLEET_EXAMPLES: &str = "\
Examples:
  triage fleet ./failed-jobs
  triage fleet ./saved-reports --by week --format markdown
  triage fleet ./failed-jobs --shard 0/2 --format jsonl --output 0.jsonl
  triage fleet --merge 0.jsonl 1.jsonl --format html --output fleet.html";

/// Names the root cause of a failed OpenShift install from its logs, offline
#[derive(Parser)]
#[command(name = "triage", version, after_help = EXAMPLES, max_term_width = 110)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Diagnose one install
    #[command(after_help = ANALYZE_EXAMPLES)]
    Analyze(Analyze),
    /// Follow a running install, and name the cause as soon as it is blocked
    #[command(after_help = WATCH_EXAMPLES)]
    Watch(Watch),
    /// List an install's distinct errors, the most relevant first
    #[command(after_help = ERRORS_EXAMPLES)]
    Errors(Errors),
    /// Print the redacted lines around a place that a report names
    #[command(after_help = SHOW_EXAMPLES)]
    Show(Show),
    /// Diagnose in a pipeline: write four report files and leave the job's result alone
    #[command(after_help = CI_EXAMPLES)]
    Ci(Ci),
    /// Render a saved JSON report, without the logs
    Render(Render),
    /// Rank the causes across many installs
    #[command(after_help = FLEET_EXAMPLES)]
    Fleet(Fleet),
    /// Read, test and write rules
    #[command(subcommand)]
    Rules(Rules),
    /// Print the report's JSON Schema
    Schema,
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    Man {
        /// Write a page for every command into this folder instead
        #[arg(short, long, value_name = "DIR")]
        output: Option<PathBuf>,
    },
}

#[derive(Args)]
pub struct Analyze {
    /// Folders, files or archives, or - for standard input [default: a pipe, else the current folder]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub presentation: Presentation,
    /// Exit 1 when the verdict is inconclusive
    #[arg(long)]
    pub strict: bool,
    #[command(flatten)]
    pub choice: Choice,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Args)]
pub struct Errors {
    /// Folders, files or archives, or - for standard input [default: a pipe, else the current folder]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Only those of this cluster operator, namespace, pod or unit
    #[arg(long, value_name = "NAME")]
    pub component: Option<String>,
    /// Only those of this machine
    #[arg(long, value_name = "NAME")]
    pub host: Option<String>,
    /// Only those of this cluster
    #[arg(long, value_name = "NAME")]
    pub cluster: Option<String>,
    /// Leave out whatever the logs of this good run also hold
    #[arg(long, value_name = "PATH")]
    pub baseline: Option<PathBuf>,
    /// The output format
    #[arg(short, long, value_enum, default_value_t)]
    pub format: ErrorsFormat,
    /// In text, list them all and not only the first few
    #[arg(short, long)]
    pub verbose: bool,
    /// Replace addresses, names and account ids by placeholders
    #[arg(long)]
    pub anonymize: bool,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum ErrorsFormat {
    #[default]
    Text,
    Json,
}

#[derive(Args)]
pub struct Show {
    /// Folders, files or archives, or - for standard input [default: a pipe, else the current folder]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// A place as a report gives it. The end of a path will do, if only one file has it
    #[arg(long, value_name = "FILE:LINE", value_parser = values::place)]
    pub at: Place,
    /// Lines on each side
    #[arg(short = 'C', long, value_name = "N", default_value_t = 10)]
    pub context: u16,
    /// Replace addresses, names and account ids by placeholders
    #[arg(long)]
    pub anonymize: bool,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Args)]
pub struct Render {
    /// A report saved with --format json, or - for standard input
    #[arg(value_name = "REPORT.json")]
    pub report: PathBuf,
    #[command(flatten)]
    pub presentation: Presentation,
}

#[derive(Args)]
pub struct Watch {
    /// Install folders or logs, which need not exist yet
    #[arg(value_name = "PATH", default_value = ".")]
    pub paths: Vec<PathBuf>,
    /// jsonl prints a whole report for each change
    #[arg(short, long, value_enum, default_value_t)]
    pub format: WatchFormat,
    /// End with status 1 as soon as a cause is found that waiting will not clear
    #[arg(long)]
    pub stop_when_blocked: bool,
    /// Exit 1 when the verdict is inconclusive
    #[arg(long)]
    pub strict: bool,
    /// Replace addresses, names and account ids by placeholders
    #[arg(long)]
    pub anonymize: bool,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum WatchFormat {
    #[default]
    Text,
    Jsonl,
}

#[derive(Args, Clone)]
pub struct Ci {
    /// Folders, files or archives
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// A command to run first. If it fails, its output and the files that it wrote to are analyzed
    #[arg(last = true)]
    pub command: Vec<std::ffi::OsString>,
    /// Interrupt the command as soon as a cause is found that waiting will not clear
    #[arg(long, requires = "command")]
    pub stop_when_blocked: bool,
    /// Where to write [default: $ARTIFACT_DIR, else $ARTIFACTS, else the current folder]
    #[arg(long, value_name = "DIR")]
    pub artifacts: Option<PathBuf>,
    #[command(flatten)]
    pub export: Export,
    #[command(flatten)]
    pub choice: Choice,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Args)]
pub struct Fleet {
    /// A folder with one entry for each install: a folder, an archive, a log or a saved triage.json
    #[arg(value_name = "DIR", required_unless_present = "merge")]
    pub folder: Option<PathBuf>,
    /// jsonl streams a line for each run; the others summarize
    #[arg(short, long, value_enum, default_value_t)]
    pub format: FleetFormat,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Count runs by this period [default: day for up to 14 days of runs, else week]
    #[arg(long, value_enum, value_name = "PERIOD")]
    pub by: Option<Period>,
    /// Take only share I of N, from 0, by a stable hash of each run's name
    #[arg(long, value_name = "I/N")]
    pub shard: Option<Shard>,
    /// Read the jsonl output of shards in place of DIR
    #[arg(long, value_name = "FILE.jsonl", num_args = 1.., conflicts_with_all = ["folder", "shard"])]
    pub merge: Vec<PathBuf>,
    /// Replace addresses and names with placeholders, and number the runs
    #[arg(long)]
    pub anonymize: bool,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum FleetFormat {
    #[default]
    Text,
    Json,
    Jsonl,
    Markdown,
    Html,
}

#[derive(Subcommand)]
pub enum Rules {
    /// List rules
    List {
        /// Only rules whose file holds this text
        text: Option<String>,
        /// Only rules written for this platform
        #[arg(long, value_parser = values::word(Platform::ALL, Platform::as_str))]
        platform: Option<Platform>,
        /// Only rules of this category
        #[arg(long, value_parser = values::word(Category::ALL, Category::as_str))]
        category: Option<Category>,
        /// Only your own rules and overrides
        #[arg(long)]
        site: bool,
        /// The output format
        #[arg(short, long, value_enum, default_value_t)]
        format: ListFormat,
        #[command(flatten)]
        rules: RuleFolders,
    },
    /// Print one rule's file
    Show {
        /// Such as aws/vpc-limit. A retired id works too
        id: String,
        #[command(flatten)]
        rules: RuleFolders,
    },
    /// Validate rules and run their examples. Exits 1 if an example fails
    Check {
        /// A rules folder, one area of it, or one file [default: the --rules folders, else the built-in rules]
        #[arg(value_name = "PATH")]
        paths: Vec<PathBuf>,
        /// Also show which answers these rules change, in a folder with one entry for each install
        #[arg(long, value_name = "RUNS")]
        on: Option<PathBuf>,
        #[command(flatten)]
        rules: RuleFolders,
    },
    /// Draft a rule from a failure that no rule explains
    New {
        /// Folders, files or archives, a saved report, or - for standard input
        #[arg(required = true, value_name = "LOG")]
        paths: Vec<PathBuf>,
        /// Write to this new file instead of standard output
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
        /// Replace addresses and names with placeholders
        #[arg(long)]
        anonymize: bool,
        #[command(flatten)]
        rules: RuleFolders,
    },
    /// Turn a Hive install-log-regexes ConfigMap into draft rules
    Import {
        /// The ConfigMap as YAML or JSON, or - for standard input
        file: PathBuf,
        /// The rules folder. Drafts go into hive/ below it
        #[arg(short, long, value_name = "DIR", default_value = "site-rules")]
        output: PathBuf,
    },
    /// Print the JSON Schema of a rule file
    Schema,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum ListFormat {
    #[default]
    Text,
    Json,
    Markdown,
}
