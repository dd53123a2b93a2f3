//! `triage rules check --on`: analyzes past runs with and without some rules, and lists the answers that change.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::analysis::{Options, analyze};
use crate::model::{Finding, Report, Verdict};
use crate::redact::display;
use crate::report::terminal::{BOLD, DIM, PLAIN, Screen};
use crate::report::words::{self, counted};
use crate::saved;
use crate::scan::{Probes, Progress};

const MARGIN: usize = 9;

/// How an answer changed. The kinds that most need a look come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    FalseAlarm,
    NewFailure,
    FailureHidden,
    CauseLost,
    OtherCause,
    Explained,
    OtherFindings,
    OtherAdvice,
}

impl Kind {
    fn heading(self) -> &'static str {
        match self {
            Self::FalseAlarm => "Healthy without these rules, so probably a false alarm",
            Self::NewFailure => "Failed only by these rules, so perhaps a false alarm",
            Self::FailureHidden => "No longer seen to have failed",
            Self::CauseLost => "No longer diagnosed",
            Self::OtherCause => "Given another cause",
            Self::Explained => "Newly diagnosed",
            Self::OtherFindings => "Given another lead, further cause or warning",
            Self::OtherAdvice => "Given other wording or advice",
        }
    }

    fn between(before: &Report, after: &Report) -> Option<Self> {
        let has_failed = Report::has_failed_or_is_blocked;
        match (has_failed(before), has_failed(after)) {
            (false, true) if before.verdict == Verdict::Healthy => return Some(Self::FalseAlarm),
            (false, true) => return Some(Self::NewFailure),
            (true, false) => return Some(Self::FailureHidden),
            _ => {}
        }
        match (before.cause(), after.cause()) {
            (None, Some(_)) => return Some(Self::Explained),
            (Some(_), None) => return Some(Self::CauseLost),
            (Some(old), Some(new)) if old.rule != new.rule => return Some(Self::OtherCause),
            _ => {}
        }
        let (old, new) = (shown(before), shown(after));
        let is_same_claim = |(old, new): (&&Finding, &&Finding)| {
            old.rule == new.rule && (old.rule.is_some() || old.fingerprint == new.fingerprint)
        };
        if before.verdict != after.verdict
            || old.len() != new.len()
            || !old.iter().zip(&new).all(is_same_claim)
        {
            return Some(Self::OtherFindings);
        }
        (old != new).then_some(Self::OtherAdvice)
    }
}

/// The findings that a report shows in full.
fn shown(report: &Report) -> Vec<&Finding> {
    let (main, _) = words::main_and_other(report);
    main.iter().chain(&report.warnings).collect()
}

struct Change {
    run: String,
    before: String,
    after: String,
    /// The place and text of what the new answer rests on.
    evidence: Option<(String, String)>,
}

enum Outcome {
    Same,
    Changed(Kind, Change),
    /// The run has only a saved report, so the rules cannot be tried on it.
    Saved,
    Unreadable(String),
}

#[derive(Default)]
pub struct Impact {
    judged: u64,
    changes: BTreeMap<Kind, Vec<Change>>,
    saved: u64,
    unreadable: Vec<String>,
}

impl Impact {
    pub fn measure(
        runs: &[(String, PathBuf)],
        before: &Probes,
        after: &Probes,
        progress: &Progress,
    ) -> Self {
        let outcomes: Vec<Outcome> = runs
            .par_iter()
            .map(|(name, path)| compare(name, path, [before, after], progress))
            .collect();
        let mut impact = Self::default();
        for outcome in outcomes {
            match outcome {
                Outcome::Same => impact.judged += 1,
                Outcome::Changed(kind, change) => {
                    impact.judged += 1;
                    impact.changes.entry(kind).or_default().push(change);
                }
                Outcome::Saved => impact.saved += 1,
                Outcome::Unreadable(why) => impact.unreadable.push(why),
            }
        }
        impact
    }

    pub fn has_judged_any(&self) -> bool {
        self.judged > 0
    }

    pub fn text(&self, width: usize) -> String {
        let mut screen = Screen::new(width);
        for (kind, changes) in &self.changes {
            let count = counted(changes.len() as u64, "run");
            screen.heading(&format!("{}: {count}", kind.heading()));
            for change in changes {
                screen.unbroken(2, &change.run, BOLD);
                screen.labelled(("    was", DIM), MARGIN, &change.before, PLAIN);
                screen.labelled(("    now", DIM), MARGIN, &change.after, PLAIN);
                if let Some((place, text)) = &change.evidence {
                    screen.unbroken(MARGIN, place, DIM);
                    screen.quotation(MARGIN, text);
                }
            }
        }
        screen.gap();
        for why in &self.unreadable {
            screen.paragraph(0, &format!("Not judged: {why}"), PLAIN);
        }
        if self.saved > 0 {
            let saved = counted(self.saved, "saved report");
            screen.paragraph(0, &format!("Not judged: {saved} with no logs"), PLAIN);
        }
        let changed: usize = self.changes.values().map(Vec::len).sum();
        let judged = counted(self.judged, "run");
        let total = format!("These rules change the answer for {changed} of {judged}");
        screen.paragraph(0, &total, BOLD);
        screen.finish()
    }
}

fn compare(name: &str, path: &Path, [before, after]: [&Probes; 2], progress: &Progress) -> Outcome {
    let options = Options::default();
    let new = match saved::analyze_or_load(path, after, &options, progress) {
        Ok(found) if found.saved_at.is_some() => return Outcome::Saved,
        Ok(found) => found.report,
        Err(error) => return Outcome::Unreadable(display(&error.to_string())),
    };
    let old = match analyze(&[path.into()], before, &options, progress) {
        Ok(report) => report,
        Err(error) => return Outcome::Unreadable(display(&error.to_string())),
    };
    let Some(kind) = Kind::between(&old, &new) else {
        return Outcome::Same;
    };
    let known = shown(&old);
    let differing = shown(&new).into_iter().find(|own| !known.contains(own));
    let evidence = differing
        .or(new.findings.first())
        .and_then(|finding| finding.evidence.first());
    let change = Change {
        run: name.into(),
        before: answer(&old),
        after: answer(&new),
        evidence: evidence.map(|own| (words::location(own), own.text.clone())),
    };
    Outcome::Changed(kind, change)
}

fn answer(report: &Report) -> String {
    let mut parts = vec![report.verdict.as_str().to_owned()];
    if report.is_blocked() {
        parts[0] += " and blocked";
    }
    for finding in shown(report) {
        let role = words::role(finding.role).to_lowercase();
        parts.push(match &finding.rule {
            Some(rule) => format!("{role} {rule}: {}", finding.title),
            None => format!("{role}: {}", finding.title),
        });
    }
    parts.join("; ")
}
