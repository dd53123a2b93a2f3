//! A concluded diagnosis, with the findings that its report shows.

use crate::diagnose::candidate::Candidate;
use crate::diagnose::rank::{Finding, Ranking};
use crate::diagnose::situation::Situation;
use crate::diagnose::verdict::Conclusion;
use crate::model::Role;

pub struct Case<'a> {
    pub situation: &'a Situation<'a>,
    pub candidates: &'a [Candidate<'a>],
    pub conclusion: Conclusion,
    /// Ranked.
    pub findings: Vec<&'a Finding<'a>>,
    pub warnings: Vec<&'a Finding<'a>>,
    /// Of the components that show a symptom, the one that depends on the fewest others.
    pub root: Option<&'a str>,
}

impl<'a> Case<'a> {
    pub fn new(
        situation: &'a Situation<'a>,
        candidates: &'a [Candidate<'a>],
        ranking: &'a Ranking<'a>,
        conclusion: Conclusion,
    ) -> Self {
        let is_diagnosed = conclusion.names_cause();
        let (mut findings, mut warnings) = (Vec::new(), Vec::from_iter(&ranking.warnings));
        for finding in &ranking.findings {
            match finding.role {
                Role::Cause if !is_diagnosed => warnings.push(finding),
                Role::Lead if is_diagnosed || conclusion.shows_success() => {}
                _ => findings.push(finding),
            }
        }
        Self {
            situation,
            candidates,
            conclusion,
            findings,
            warnings,
            root: ranking.root,
        }
    }

    pub fn with_role(&self, role: Role) -> impl Iterator<Item = &'a Finding<'a>> {
        self.findings
            .iter()
            .copied()
            .filter(move |finding| finding.role == role)
    }
}
