//! Adds runs up: causes ranked by the runs that they hit, and unexplained failures grouped by fingerprint.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::Line;
use super::summary::{Cause, RulesetUse, RunResult, Spread, Summary, Unexplained};
use super::trend::{Counts, Period, Trend};
use super::words;
use crate::authoring::draft::Draft;
use crate::model::{Finding, Report, Retry, RulesetId, SCHEMA_VERSION, Verdict};
use crate::rules::RuleSet;
use crate::rules::fill::path_for_shell;

const MOST_EXAMPLES: usize = 3;
const MOST_ERRORS: usize = 100;

/// A summary in the making. Lines must come in order of name.
pub struct Tallies<'a> {
    /// The current rules, which resolve the retired ids in old reports and tell which errors are only symptoms.
    rules: &'a RuleSet,
    summary: Summary,
    causes: BTreeMap<String, Cause>,
    undetermined: BTreeMap<Option<String>, Unexplained>,
    /// By version and digest.
    rulesets: BTreeMap<(String, String), u64>,
    days: Counts,
    failed_days: Counts,
}

impl<'a> Tallies<'a> {
    pub fn new(rules: &'a RuleSet) -> Self {
        Self {
            rules,
            summary: Summary::default(),
            causes: BTreeMap::new(),
            undetermined: BTreeMap::new(),
            rulesets: BTreeMap::new(),
            days: Counts::new(),
            failed_days: Counts::new(),
        }
    }

    pub fn add(&mut self, line: Line) {
        let result = self.result(&line);
        let summary = &mut self.summary;
        summary.runs += 1;
        summary.saved += u64::from(line.saved.is_some());
        match line.day {
            Some(day) => *self.days.entry(day).or_default() += 1,
            None => summary.undated += 1,
        }
        if let Some(day) = line.day
            && result.verdict.is_some_and(Verdict::is_failure)
        {
            *self.failed_days.entry(day).or_default() += 1;
        }
        summary.results.push(result);
        let Some(report) = &line.report else {
            summary.unreadable += 1;
            if summary.errors.len() < MOST_ERRORS {
                summary.errors.push(line);
            }
            return;
        };
        *summary.verdicts.entry(report.verdict).or_default() += 1;
        let may_pass = report
            .cause()
            .is_some_and(|own| own.retry == Retry::MayHelp);
        summary.retry_may_help += u64::from(report.verdict == Verdict::Diagnosed && may_pass);
        // `ci` applies no rules when its command succeeds.
        if !report.inputs.is_empty() {
            let RulesetId { version, digest } = report.ruleset.clone();
            *self.rulesets.entry((version, digest)).or_default() += 1;
        }
        self.add_causes(&line, report);
        if report.verdict == Verdict::Undetermined {
            self.add_unexplained(&line, report);
        }
    }

    /// An older report may use an id that has since been retired.
    fn rule_of(&self, finding: &Finding) -> Option<String> {
        let id = finding.rule.as_deref()?;
        let current = self.rules.find(id).map(|index| self.rules.id_of(index));
        Some(current.unwrap_or(id).to_owned())
    }

    fn result(&self, line: &Line) -> RunResult {
        let mut result = RunResult {
            run: line.run.clone(),
            day: line.day,
            title: line.error.clone().unwrap_or_default(),
            ..RunResult::default()
        };
        let Some(report) = &line.report else {
            return result;
        };
        result.verdict = Some(report.verdict);
        result.rule = report.cause().and_then(|cause| self.rule_of(cause));
        result.platform = report.install.platform;
        result.version.clone_from(&report.install.version);
        match report.findings.first() {
            Some(first) if report.has_failed_or_is_blocked() => {
                result.title.clone_from(&first.title);
                result.fingerprint = Some(first.fingerprint.clone());
            }
            _ => result.title.clone_from(&report.summary),
        }
        result
    }

    fn add_causes(&mut self, line: &Line, report: &Report) {
        let is_retriable = report.causes().all(|cause| cause.retry == Retry::MayHelp);
        let mut seen = BTreeSet::new();
        for finding in report.causes() {
            let Some(rule) = self.rule_of(finding) else {
                continue;
            };
            if !seen.insert(rule.clone()) {
                continue;
            }
            let cause = self.causes.entry(rule.clone()).or_insert_with(|| Cause {
                rule,
                category: finding.category,
                retry_may_help_share: 0.0,
                retriable: 0,
                spread: Spread::default(),
            });
            cause.spread.add(line, report, Some(finding));
            cause.retriable += u64::from(is_retriable);
            cause.retry_may_help_share = cause.retriable as f64 / cause.spread.runs as f64;
        }
    }

    fn add_unexplained(&mut self, line: &Line, report: &Report) {
        let lead = report.findings.first();
        let fingerprint = lead.map(|lead| lead.fingerprint.clone());
        let rule = lead.and_then(|lead| self.rule_of(lead));
        let group = self.undetermined.entry(fingerprint.clone());
        let group = group.or_insert_with(|| {
            let draftable = Draft::from_report(report, self.rules).is_ok();
            Unexplained {
                fingerprint,
                rule,
                draftable,
                command: next_command(line, draftable),
                spread: Spread::default(),
            }
        });
        group.spread.add(line, report, lead);
    }

    /// If `by` is None, the period is chosen by how many days the runs span.
    pub fn finish(self, by: Option<Period>) -> Summary {
        let mut summary = Summary {
            schema_version: SCHEMA_VERSION,
            trend: Trend::new(&self.days, &self.failed_days, by),
            causes: self.causes.into_values().collect(),
            undetermined: self.undetermined.into_values().collect(),
            ..self.summary
        };
        for ((version, digest), runs) in self.rulesets {
            let id = RulesetId { version, digest };
            summary.rulesets.push(RulesetUse { id, runs });
        }
        summary.rulesets.sort_by_key(|used| Reverse(used.runs));
        if let [only] = &summary.rulesets[..] {
            summary.ruleset = Some(only.id.clone());
        }
        summary.causes.sort_by_key(|own| Reverse(own.spread.runs));
        summary
            .undetermined
            .sort_by_key(|own| Reverse(own.spread.runs));
        if let Some(trend) = &summary.trend {
            let causes = summary.causes.iter_mut().map(|own| &mut own.spread);
            let groups = summary.undetermined.iter_mut().map(|own| &mut own.spread);
            for spread in causes.chain(groups) {
                spread.by_period = trend.by.sum(&spread.by_day);
                spread.change = trend.change(&spread.by_day, spread.runs);
            }
        }
        summary.notes = words::notes(&summary);
        summary
    }
}

fn next_command(line: &Line, is_draftable: bool) -> Option<String> {
    let run = path_for_shell(line.path.as_ref().unwrap_or(&line.run));
    match &line.saved {
        _ if is_draftable => Some(format!("triage rules new {run}")),
        None => Some(format!("triage analyze {run}")),
        Some(file) if file.contains("!/") => None,
        Some(file) => Some(format!("triage render {}", path_for_shell(file))),
    }
}

impl Spread {
    fn add(&mut self, line: &Line, report: &Report, finding: Option<&Finding>) {
        if self.runs == 0 {
            self.title
                .clone_from(finding.map_or(&report.summary, |finding| &finding.title));
        }
        self.runs += 1;
        let platform = report.install.platform.map(|own| own.as_str());
        let platform = platform.unwrap_or("unknown").to_owned();
        *self.platforms.entry(platform).or_default() += 1;
        let stream = report.install.version.as_deref().and_then(minor_stream);
        let stream = stream.unwrap_or("unknown".into());
        *self.releases.entry(stream).or_default() += 1;
        let evidence = finding.map_or(&[][..], |finding| &finding.evidence);
        let time = evidence.iter().find_map(|own| own.time.clone());
        let time = time.or_else(|| report.timeline.last().map(|event| event.time.clone()));
        self.first_seen = self.first_seen.take().into_iter().chain(time.clone()).min();
        self.last_seen = self.last_seen.take().max(time);
        if let Some(day) = line.day {
            *self.by_day.entry(day).or_default() += 1;
        }
        if self.examples.len() < MOST_EXAMPLES {
            self.examples.push(line.run.clone());
        }
    }
}

fn minor_stream(version: &str) -> Option<String> {
    let mut numbers = version.trim_start_matches('v').split('.');
    let mut next = || numbers.next()?.parse::<u32>().ok();
    Some(format!("{}.{}", next()?, next()?))
}
