//! Reads rule files from disk, parses and checks them, and reports faults by file and line.

use std::fs;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use walkdir::{DirEntry, WalkDir};

use super::{Knowledge, Rule, validate};

/// The built-in rule set, as the build script stores it.
#[derive(Serialize, Deserialize)]
pub struct Compiled {
    pub rules: Vec<(String, Rule)>,
    pub knowledge: Knowledge,
    pub digest: String,
}

impl Compiled {
    /// A whole rule set from its files, or every fault in them.
    pub fn new(sources: &[RuleSource]) -> Result<Self, Vec<RuleError>> {
        let mut compiled = Self {
            rules: Vec::new(),
            knowledge: Knowledge::default(),
            digest: digest("", sources),
        };
        // Rules refer to the `_model` tables, so those are read first.
        let (tables, rules): (Vec<_>, Vec<_>) = sources.iter().partition(|own| own.is_knowledge());
        let mut faults = Vec::new();
        for source in &tables {
            faults.extend(compiled.absorb(source, sources).err());
        }
        let knowledge = &compiled.knowledge;
        if faults.is_empty()
            && let Err(unknown) = knowledge.check_names(&knowledge.targets, &knowledge.pairs)
        {
            let naming = tables.iter().find(|own| own.text.contains(&unknown.name));
            faults.extend(naming.map(|source| source.error(&unknown.name, unknown.cause)));
        }
        if faults.is_empty() {
            for source in rules {
                faults.extend(compiled.absorb(source, sources).err());
            }
        }
        if faults.is_empty() {
            Ok(compiled)
        } else {
            Err(faults)
        }
    }

    fn absorb(&mut self, source: &RuleSource, all: &[RuleSource]) -> Result<(), RuleError> {
        if source.is_knowledge() {
            let knowledge = source.parse()?;
            validate::check_shared_steps(source, &knowledge)?;
            self.knowledge.absorb(knowledge);
            return Ok(());
        }
        let rule = source.rule(&self.knowledge)?;
        validate::check_references(source, &rule, &self.knowledge, |id| {
            all.iter().any(|other| other.id == id)
        })?;
        self.rules.push((source.id.clone(), rule));
        Ok(())
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}{}: {cause}", path.display(), line.map(|line| format!(":{line}")).unwrap_or_default())]
pub struct RuleError {
    pub path: PathBuf,
    pub line: Option<usize>,
    pub cause: String,
}

impl RuleError {
    pub fn at(path: &Path, cause: impl std::fmt::Display) -> Self {
        Self {
            path: path.into(),
            line: None,
            cause: cause.to_string(),
        }
    }
}

#[derive(Clone)]
pub struct RuleSource {
    pub id: String,
    pub path: PathBuf,
    pub text: String,
}

impl RuleSource {
    pub fn read(path: PathBuf, id: String) -> Result<Self, RuleError> {
        const LARGEST_FILE: u64 = 1 << 20;
        let metadata = fs::metadata(&path).map_err(|error| RuleError::at(&path, error))?;
        if !metadata.is_file() || metadata.len() > LARGEST_FILE {
            return Err(RuleError::at(
                &path,
                "a rule must be a regular file of at most 1 MiB",
            ));
        }
        let text = fs::read_to_string(&path).map_err(|error| RuleError::at(&path, error))?;
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        Ok(Self { id, path, text })
    }

    pub fn is_knowledge(&self) -> bool {
        self.id.starts_with("_model/")
    }

    pub fn rule(&self, knowledge: &Knowledge) -> Result<Rule, RuleError> {
        #[derive(Deserialize)]
        struct Versioned {
            format: Option<u32>,
        }
        if !is_id(&self.id) {
            return Err(self.error(
                "",
                "a rule's path is its id, so use only letters, digits and - _ . /".into(),
            ));
        }
        let rule = self.parse::<Rule>();
        // A newer format may have keys that this one would refuse as unknown.
        let format = rule.as_ref().map_or_else(
            |_| self.parse::<Versioned>().ok()?.format,
            |rule| Some(rule.format),
        );
        if let Some(format) = format.filter(|format| *format != 1) {
            return Err(self.error(
                "format:",
                format!("format {format} needs a newer triage; this one reads format 1"),
            ));
        }
        let mut rule = rule?;
        validate::check_modes(&rule).map_err(|fault| self.error(&fault.near, fault.cause))?;
        knowledge
            .complete(&mut rule)
            .map_err(|unknown| self.error(&unknown.name, unknown.cause))?;
        validate::check(&rule).map_err(|fault| self.error(&fault.near, fault.cause))?;
        Ok(rule)
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, RuleError> {
        serde_saphyr::from_str(&self.text).map_err(|error| {
            let cause = error.without_snippet().to_string();
            let cause = cause
                .rsplit_once(" at line ")
                .map_or(&*cause, |(cause, _)| cause)
                .to_owned();
            RuleError {
                path: self.path.clone(),
                line: error.location().map(|at| at.line() as usize),
                cause,
            }
        })
    }

    /// An error at the first line that holds `near`.
    pub fn error(&self, near: &str, cause: String) -> RuleError {
        let line = self
            .text
            .lines()
            .position(|line| line.contains(near) && !line.trim_start().starts_with('#'));
        RuleError {
            path: self.path.clone(),
            line: Some(line.unwrap_or(0) + 1),
            cause,
        }
    }
}

/// Every `.yaml` and `.yml` file below `folder`, in order of id. Hidden files and folders are left out.
pub fn read_folder(folder: &Path) -> Result<Vec<RuleSource>, RuleError> {
    // `WalkDir` accepts a file as its root, which would then pass for a folder with no rules.
    fs::read_dir(folder).map_err(|error| RuleError::at(folder, error))?;
    let mut sources = Vec::new();
    walk(folder, folder, &mut sources)?;
    sources.sort_by(|a, b| a.id.cmp(&b.id));
    match sources.windows(2).find(|pair| pair[0].id == pair[1].id) {
        Some(pair) => {
            Err(pair[1].error("", format!("another file also has the id {}", pair[1].id)))
        }
        None => Ok(sources),
    }
}

pub fn is_id(text: &str) -> bool {
    text.chars()
        .all(|character| character.is_ascii_alphanumeric() || "-_./".contains(character))
}

/// A file's name without its ending, if that is a rule file's.
pub fn rule_stem(name: &str) -> Option<&str> {
    name.strip_suffix(".yaml")
        .or_else(|| name.strip_suffix(".yml"))
}

/// Adds the rule files below `folder`, each with its path below `root` as its id.
///
/// A link to a folder gets a walk of its own. `WalkDir::follow_links` would fail on a dangling link that is no rule,
/// such as an editor's lock, and on any link to a folder when a folder above `root` cannot be listed.
fn walk(root: &Path, folder: &Path, sources: &mut Vec<RuleSource>) -> Result<(), RuleError> {
    const DEEPEST: usize = 8;
    let is_visible = |entry: &DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
    let entries = WalkDir::new(folder).min_depth(1).into_iter();
    for entry in entries.filter_entry(is_visible) {
        let entry = entry.map_err(|error| {
            let path = error.path().unwrap_or(folder);
            match error.io_error() {
                Some(cause) => RuleError::at(path, cause),
                None => RuleError::at(path, &error),
            }
        })?;
        let path = entry.path();
        let relative = path.strip_prefix(root).unwrap_or(path);
        if path.is_dir() {
            if relative.components().count() > DEEPEST {
                return Err(RuleError::at(
                    path,
                    "folders are nested too deep, or a link loops",
                ));
            }
            if entry.path_is_symlink() {
                walk(root, path, sources)?;
            }
        } else if let Some(id) = rule_stem(&relative.to_string_lossy()) {
            sources.push(RuleSource::read(path.into(), id.into())?);
        }
    }
    Ok(())
}

/// The digest of `sources` laid over the set whose digest is `base`.
pub fn digest<'a>(base: &str, sources: impl IntoIterator<Item = &'a RuleSource>) -> String {
    let mut hasher = Sha256::new_with_prefix(base);
    for source in sources {
        hasher.update([&source.id, "\0", &source.text, "\0"].concat());
    }
    hasher
        .finalize()
        .iter()
        .fold("sha256:".to_owned(), |hex, byte| {
            hex + &format!("{byte:02x}")
        })
}
