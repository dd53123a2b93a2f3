//! Turns the paths given to `rules check` into a rule set, and the rules in it to check.
//!
//! A rule's id is its path below the rules folder, so for one file or one area that folder must be found first.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::rules::format::{RuleError, RuleSource, is_id, rule_stem};
use crate::rules::{RuleIndex, RuleSet, read_site_folder, site_model};

/// The files that show a folder to be `rules` in a source checkout. The build script is needed, since a site may have
/// copied the whole folder.
const CHECKOUT_MARKS: [&str; 2] = ["_model/version.yaml", "../build.rs"];

#[derive(Debug, thiserror::Error)]
#[error("{}", .0.iter().map(RuleError::to_string).collect::<Vec<_>>().join("\n"))]
pub struct Faults(Vec<RuleError>);

#[derive(Default)]
pub struct Selection {
    /// A checkout's `rules` folder and all its files, which stand in for the built-in rules.
    checkout: Option<(PathBuf, Vec<RuleSource>)>,
    site: Vec<RuleSource>,
    /// Empty for every rule.
    ids: BTreeSet<String>,
    /// The chosen files. Another file may have the same id, and is then overridden.
    paths: BTreeSet<PathBuf>,
    warnings: Vec<String>,
}

impl Selection {
    /// `folders` are the site's rules folders. With no `paths`, they are what is checked.
    pub fn new(paths: &[PathBuf], folders: &[PathBuf]) -> Result<Self, RuleError> {
        let mut selection = Self::default();
        let mut roots = Vec::new();
        for folder in folders {
            let root = resolved(folder)?;
            selection.site.extend(read_site_folder(&root)?);
            roots.push(root);
        }
        for folder in BTreeSet::from_iter(paths.iter().chain(folders)) {
            selection.warnings.extend(site_model::unread_files(folder));
        }
        for path in if paths.is_empty() { folders } else { paths } {
            let files = selection.take(path, &roots)?;
            if files.is_empty() {
                return Err(RuleError::at(path, "no .yaml rule files are there"));
            }
            for file in files {
                selection.ids.insert(file.id);
                selection.paths.insert(file.path);
            }
        }
        Ok(selection)
    }

    /// Reads the rules folder that `path` belongs to, and returns the rule files at or below `path`.
    fn take(&mut self, path: &Path, roots: &[PathBuf]) -> Result<Vec<RuleSource>, RuleError> {
        let whole = resolved(path)?;
        if roots.iter().any(|root| whole.starts_with(root)) {
            return Ok(files_at(&whole, &self.site));
        }
        let Some(root) = whole.ancestors().find(|folder| {
            CHECKOUT_MARKS
                .iter()
                .all(|mark| folder.join(mark).is_file())
        }) else {
            let sources = read_alone(path, &whole)?;
            self.site.extend(sources.clone());
            return Ok(sources);
        };
        let (own_root, sources) = match &mut self.checkout {
            Some(checkout) => checkout,
            none => none.insert((root.into(), read_site_folder(root)?)),
        };
        if own_root != root {
            return Err(RuleError::at(
                path,
                "it is in a second checkout: check one at a time",
            ));
        }
        Ok(files_at(&whole, sources))
    }

    pub fn rules(&self) -> Result<RuleSet, Faults> {
        let mut rules = match &self.checkout {
            Some((_, sources)) => RuleSet::from_checkout(sources).map_err(Faults)?,
            None => RuleSet::built_in(),
        };
        rules
            .add(self.site.clone())
            .map_err(|fault| Faults(vec![fault]))?;
        rules.warnings.extend(self.warnings.iter().cloned());
        Ok(rules)
    }

    /// The rules as they are without the chosen files. For a checkout, those are the rules in this binary.
    pub fn rules_without(&self) -> Result<RuleSet, RuleError> {
        let mut rules = RuleSet::built_in();
        let mut kept = self.site.clone();
        kept.retain(|source| !self.paths.contains(&source.path));
        // A file that refers to one that is left out cannot load without it.
        while let Some(index) = kept.iter().position(|source| {
            let is_missing =
                |id: &String| rules.find(id).is_none() && !kept.iter().any(|other| other.id == *id);
            source
                .rule(&rules.knowledge)
                .is_ok_and(|rule| rule.explains.iter().chain(&rule.refines).any(is_missing))
        }) {
            kept.remove(index);
        }
        rules.add(kept)?;
        Ok(rules)
    }

    pub fn is_everything(&self) -> bool {
        self.ids.is_empty()
    }

    pub fn chosen(&self, rules: &RuleSet) -> Vec<RuleIndex> {
        if self.ids.is_empty() {
            return rules.iter().map(|(index, _)| index).collect();
        }
        let found: BTreeSet<RuleIndex> = self.ids.iter().filter_map(|id| rules.find(id)).collect();
        Vec::from_iter(found)
    }
}

/// A file keeps its own name even if it is a link, as the files of a mounted ConfigMap are.
fn resolved(path: &Path) -> Result<PathBuf, RuleError> {
    let whole =
        std::path::absolute(path).and_then(|path| match (path.parent(), path.file_name()) {
            (Some(folder), Some(name)) if path.is_file() => Ok(folder.canonicalize()?.join(name)),
            _ => path.canonicalize(),
        });
    whole.map_err(|error| RuleError::at(path, error))
}

fn files_at(path: &Path, sources: &[RuleSource]) -> Vec<RuleSource> {
    sources
        .iter()
        .filter(|source| source.path.starts_with(path))
        .cloned()
        .collect()
}

/// Reads a path whose rules folder is not known. A file is taken to lie in its area's folder.
/// A folder is an area if its name completes an id that is built in or that its rules refer to.
fn read_alone(path: &Path, whole: &Path) -> Result<Vec<RuleSource>, RuleError> {
    let name_of = |path: &Path| {
        path.file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    };
    if !whole.is_dir() {
        let name = name_of(whole);
        let stem = rule_stem(&name)
            .ok_or_else(|| RuleError::at(path, "a rule file's name ends in .yaml or .yml"))?;
        let area = whole.parent().map(name_of).unwrap_or_default();
        let is_area = !area.is_empty() && !area.starts_with('.') && is_id(&area);
        let id = if is_area {
            format!("{area}/{stem}")
        } else {
            stem.into()
        };
        return Ok(vec![RuleSource::read(path.into(), id)?]);
    }
    let mut sources = read_site_folder(path)?;
    let (area, built_in) = (name_of(whole), RuleSet::built_in());
    let rules = sources
        .iter()
        .filter_map(|source| source.rule(&built_in.knowledge).ok());
    let referred: BTreeSet<String> = rules
        .flat_map(|rule| [rule.explains, rule.refines].concat())
        .collect();
    let is_area = area == "_model"
        || sources.iter().any(|source| {
            let id = format!("{area}/{}", source.id);
            built_in.find(&id).is_some() || referred.contains(&id)
        });
    if is_area {
        for source in &mut sources {
            source.id = format!("{area}/{}", source.id);
        }
    }
    Ok(sources)
}
