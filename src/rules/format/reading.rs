//! The tables that interpret an error which no specific rule knows: how the call failed (its mode), what was called
//! (its target), and who called (its actor). The result is the error's *reading*.

use serde::{Deserialize, Serialize};

use super::{Advice, Knowledge, Matcher, Rule};
use crate::model::{Category, Confidence, Retry, Source};

/// The values that a reading adds for its rule's title and advice, besides what its mode captures.
pub const READING_VALUES: [&str; 8] = [
    "actor", "where", "target", "why", "meaning", "server", "name", "port",
];

/// One way in which a call fails, in the words of every program that reports it.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mode {
    pub name: String,
    /// A name for several modes, which rules and pairs may use in place of theirs.
    #[serde(default)]
    pub family: Option<String>,
    pub about: About,
    pub category: Category,
    pub confidence: Confidence,
    pub retry: Retry,
    #[serde(default)]
    pub in_healthy_logs: Frequency,
    /// The end of a title.
    pub why: String,
    /// A sentence or two for the explanation.
    #[serde(default)]
    pub meaning: String,
    #[serde(rename = "match")]
    pub matchers: Vec<Matcher>,
}

impl Mode {
    pub fn is_among(&self, names: &[String]) -> bool {
        names.iter().any(|name| self.is_called(name))
    }

    fn is_called(&self, name: &str) -> bool {
        self.name == name || self.family.as_deref() == Some(name)
    }
}

/// The kind of thing that a mode's target is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum About {
    Server,
    File,
    Object,
    Program,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Frequency {
    /// So often that the bulk of a gathered log is not searched for it, only its last errors.
    Constant,
    #[default]
    Occasional,
    /// It counts at any level and anywhere in a log, as a rule's match does.
    Rare,
}

/// What a call was made to. Any one of its signs is enough, and `*` at either end of one stands for anything.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Target {
    pub name: String,
    /// How a title speaks of it.
    pub called: String,
    /// Another target, whose pairs hold for this one too.
    #[serde(default)]
    pub like: Option<String>,
    /// Names or addresses, each with or without a port.
    #[serde(default)]
    pub hosts: Vec<String>,
    #[serde(default)]
    pub ports: Vec<u16>,
    /// Of a URL.
    #[serde(default)]
    pub paths: Vec<String>,
    #[serde(default)]
    pub files: Vec<String>,
    /// Names of Kubernetes objects.
    #[serde(default)]
    pub objects: Vec<String>,
    /// Words of the error's wrappers. They identify the server when the error does not name it.
    #[serde(default)]
    pub words: Vec<String>,
    /// Steps that come first in the workaround of any finding about this target.
    #[serde(default)]
    pub steps: Vec<Advice>,
}

impl Target {
    /// A target with no signs stands for whatever no other target fits.
    pub fn is_fallback(&self) -> bool {
        let texts = [
            &self.hosts,
            &self.paths,
            &self.files,
            &self.objects,
            &self.words,
        ];
        self.ports.is_empty() && texts.iter().all(|signs| signs.is_empty())
    }

    pub fn is(&self, name: &str) -> bool {
        self.name == name || self.like.as_deref() == Some(name)
    }
}

/// Who made a call. Any one of its signs is enough, and the last actor stands for any other.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Actor {
    pub name: String,
    /// How a title opens.
    pub called: String,
    /// Where to run a check.
    #[serde(rename = "where")]
    pub place: String,
    #[serde(default)]
    pub words: Vec<String>,
    /// The machines that its logs are gathered from.
    #[serde(default)]
    pub hosts: Vec<String>,
    /// How the names of its units start.
    #[serde(default)]
    pub units: Vec<String>,
    #[serde(default)]
    pub sources: Vec<Source>,
}

/// What holds for some actors, targets and modes together. An empty list stands for all.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Pair {
    pub actors: Vec<String>,
    pub targets: Vec<String>,
    pub modes: Vec<String>,
    /// Why the error follows from another fault, and says nothing by itself.
    pub symptom: Option<String>,
    /// Why the error is no more than a lead.
    pub lead: Option<String>,
    pub category: Option<Category>,
    pub retry: Option<Retry>,
    pub steps: Vec<Advice>,
}

impl Pair {
    pub fn fits(&self, actor: &Actor, target: &Target, mode: &Mode) -> bool {
        (self.actors.is_empty() || self.actors.contains(&actor.name))
            && (self.targets.is_empty() || self.targets.iter().any(|name| target.is(name)))
            && (self.modes.is_empty() || mode.is_among(&self.modes))
    }
}

/// A name that a table or a rule uses, and that is not defined.
pub struct Unknown {
    pub name: String,
    pub cause: String,
}

fn ensure_known<'a>(
    kind: &str,
    names: impl IntoIterator<Item = &'a String>,
    known: &[&str],
) -> Result<(), Unknown> {
    match names
        .into_iter()
        .find(|name| !known.contains(&name.as_str()))
    {
        Some(name) => Err(Unknown {
            name: name.clone(),
            cause: format!(
                "there is no {kind} `{name}`; these exist: {}",
                known.join(", ")
            ),
        }),
        None => Ok(()),
    }
}

impl Knowledge {
    /// In the table's order, each with its index.
    fn modes_among(&self, names: &[String]) -> impl Iterator<Item = (usize, &Mode)> {
        let modes = self.modes.iter().enumerate();
        modes.filter(|(_, mode)| mode.is_among(names))
    }

    /// For a rule with `reads`, the index of the mode that its matcher at `place` came from.
    pub fn mode_of_matcher(&self, rule: &Rule, place: usize) -> Option<usize> {
        if !rule.is_reading() {
            return None;
        }
        self.modes_among(&rule.reads)
            .flat_map(|(index, mode)| mode.matchers.iter().map(move |_| index))
            .nth(place)
    }

    fn mode_names(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for mode in &self.modes {
            for name in mode.family.iter().chain([&mode.name]) {
                if !names.contains(&name.as_str()) {
                    names.push(name.as_str());
                }
            }
        }
        names
    }

    /// Fills in what a rule takes from its modes: category and retry from the first, a limit on its confidence, and
    /// with `reads` their matchers.
    pub fn complete(&self, rule: &mut Rule) -> Result<(), Unknown> {
        let names = rule.mode_names().to_vec();
        let Some(first) = names.first() else {
            return Ok(());
        };
        ensure_known("mode", &names, &self.mode_names())?;
        if let Some(mode) = self.modes.iter().find(|mode| mode.is_called(first)) {
            (rule.category, rule.retry) = (Some(mode.category), mode.retry);
        }
        let surest = self.modes_among(&names).map(|(_, mode)| mode.confidence);
        rule.confidence = rule.confidence.min(surest.max().unwrap_or(rule.confidence));
        for (_, mode) in self.modes_among(&rule.reads) {
            rule.matchers.extend(mode.matchers.iter().cloned());
        }
        Ok(())
    }

    /// Refuses a name in `targets` or `pairs` that these tables do not have.
    pub fn check_names(&self, targets: &[Target], pairs: &[Pair]) -> Result<(), Unknown> {
        let known_actors = Vec::from_iter(self.actors.iter().map(|own| own.name.as_str()));
        let known_targets = Vec::from_iter(self.targets.iter().map(|own| own.name.as_str()));
        let likenesses = targets.iter().flat_map(|target| &target.like);
        ensure_known("target", likenesses, &known_targets)?;
        let of_targets = targets.iter().flat_map(|target| &target.steps);
        let steps = of_targets.chain(pairs.iter().flat_map(|pair| &pair.steps));
        let known_steps = Vec::from_iter(self.steps.keys().map(String::as_str));
        ensure_known(
            "shared step",
            steps.flat_map(|step| &step.shared),
            &known_steps,
        )?;
        for pair in pairs {
            ensure_known("actor", &pair.actors, &known_actors)?;
            ensure_known("target", &pair.targets, &known_targets)?;
            ensure_known("mode", &pair.modes, &self.mode_names())?;
        }
        Ok(())
    }
}
