//! An OpenShift version, such as `4.16` or `4.16.3`, parsed so that it can be compared.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Release {
    /// Major and minor. Fixes are made in each stream separately.
    pub stream: (u32, u32),
    /// None for a stream as a whole, which sorts before its releases.
    pub patch: Option<u32>,
}

impl Release {
    /// The numbers, and whatever follows them, such as `-rc.8`.
    pub fn with_suffix(version: &str) -> Option<(Self, &str)> {
        let version = version.trim_start_matches('v');
        let (numbers, suffix) = version.split_at(version.find(['-', '+']).unwrap_or(version.len()));
        let numbers: Option<Vec<u32>> = numbers.split('.').map(|own| own.parse().ok()).collect();
        let (stream, patch) = match numbers?[..] {
            [major, minor] => ((major, minor), None),
            [major, minor, patch] => ((major, minor), Some(patch)),
            _ => return None,
        };
        Some((Self { stream, patch }, suffix))
    }
}

impl TryFrom<String> for Release {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match Self::with_suffix(&text) {
            Some((release, "")) => Ok(release),
            _ => Err(format!("`{text}` is not a release such as 4.16 or 4.16.3")),
        }
    }
}

impl From<Release> for String {
    fn from(release: Release) -> Self {
        let (major, minor) = release.stream;
        match release.patch {
            Some(patch) => format!("{major}.{minor}.{patch}"),
            None => format!("{major}.{minor}"),
        }
    }
}
