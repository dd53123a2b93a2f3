//! One way of recognising a record or a resource.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

use super::field::in_order;
use super::needle::needles;
use super::{Condition, Duration, FieldPath, Needle, Pattern};
use crate::model::{Level, Source};

/// Has one of `text`, `regex` and `kind`.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Matcher {
    /// What the conditions on advice call it. Several matchers may share a name.
    pub name: Option<String>,
    /// An exact, case-sensitive string.
    #[schemars(with = "String")]
    pub text: Option<Text>,
    /// A Rust regex. `(?P<name>...)` captures.
    #[schemars(with = "String")]
    pub regex: Option<Pattern>,
    /// A regex that rejects the record.
    #[schemars(with = "String")]
    pub unless: Option<Pattern>,
    /// Rules out records that are known to be from elsewhere.
    pub source: Vec<Source>,
    /// The least level. A record with no level passes.
    pub level: Option<Level>,
    /// A resource's kind.
    pub kind: Option<String>,
    /// Field paths, each with a value, a list of values, null, `{not: ...}` or `{regex: ...}`.
    #[serde(rename = "where", deserialize_with = "in_order")]
    #[schemars(with = "BTreeMap<String, serde_json::Value>")]
    pub conditions: Vec<(FieldPath, Condition)>,
    /// How long it must have lasted, such as `90s`, `15m` or `1h30m`. For a text: how long the installer must have waited since.
    #[serde(rename = "for")]
    #[schemars(with = "String")]
    pub lasting: Option<Duration>,
    /// The field with the time that `for` counts from.
    #[schemars(with = "String")]
    pub since: Option<FieldPath>,
    /// The field to cite. The default is the first of `where`.
    #[schemars(with = "String")]
    pub show: Option<FieldPath>,
    /// Names for fields' values.
    #[serde(deserialize_with = "in_order")]
    #[schemars(with = "BTreeMap<String, String>")]
    pub capture: Vec<(String, FieldPath)>,
    /// In a join: the greatest distance in time from the match, such as `2m`.
    #[schemars(with = "String")]
    pub within: Option<Duration>,
    /// In `confirmed_by`: a name for the time since the record joined before this one.
    pub elapsed: Option<String>,
}

impl Matcher {
    pub fn needles(&self) -> &[Needle] {
        match (&self.text, &self.regex) {
            (Some(text), _) => &text.needles,
            (_, Some(pattern)) => &pattern.needles,
            _ => &[],
        }
    }

    pub fn patterns(&self) -> impl Iterator<Item = &Pattern> {
        let in_fields = self
            .conditions
            .iter()
            .filter_map(|(_, condition)| condition.pattern());
        self.regex.iter().chain(&self.unless).chain(in_fields)
    }

    pub fn capture_names(&self) -> impl Iterator<Item = &str> {
        let in_regex = self
            .regex
            .iter()
            .flat_map(|pattern| &pattern.captures)
            .map(|name| Pattern::capture_name(name));
        let others = self
            .capture
            .iter()
            .map(|(name, _)| name)
            .chain(&self.elapsed);
        in_regex.chain(others.map(String::as_str))
    }

    /// Whether container logs, journals and other bulky logs must be searched for it.
    pub fn reads_bulk(&self) -> bool {
        let is_bulk = |source: &Source| {
            !matches!(
                source,
                Source::Installer | Source::Ansible | Source::Resource
            )
        };
        self.kind.is_none() && (self.source.is_empty() || self.source.iter().any(is_bulk))
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Text {
    pub literal: String,
    needles: Vec<Needle>,
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            return Deserialize::deserialize(deserializer)
                .map(|(literal, needles)| Self { literal, needles });
        }
        let literal = String::deserialize(deserializer)?;
        if literal.trim().is_empty() {
            return Err(serde::de::Error::custom(
                "`text` is empty, and would match every record",
            ));
        }
        Ok(Self {
            needles: needles(&[literal.clone().into_bytes()]),
            literal,
        })
    }
}
