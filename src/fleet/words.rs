//! The wording and tables that the summary's formats share.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::summary::{Cause, RunResult, Spread, Summary, Unexplained};
use super::trend::{Counts, Direction, Trend};
use crate::model::Verdict;
use crate::report::tables::Table;
use crate::report::words::counted;

pub const PAGE_TITLE: &str = "Install triage: fleet";
/// How many causes, and how many undetermined failures, are shown in full. The rest are listed briefly.
const MOST_IN_FULL: usize = 10;
const MOST_RULESETS_NAMED: usize = 4;

/// A cause, or a group of undetermined failures.
pub struct Failure<'a> {
    pub spread: &'a Spread,
    pub is_cause: bool,
    /// Its rule, or else its fingerprint.
    pub label: String,
    pub details: Vec<String>,
    /// What to do about it, and the command for that.
    pub next: Option<(&'static str, Option<&'a str>)>,
}

/// Ranked failures under their heading.
pub struct Ranked<'a> {
    pub heading: &'static str,
    pub top: Vec<Failure<'a>>,
    pub tail: Vec<Failure<'a>>,
}

impl<'a> Ranked<'a> {
    fn new(heading: &'static str, mut top: Vec<Failure<'a>>) -> Self {
        let tail = top.split_off(MOST_IN_FULL.min(top.len()));
        Self { heading, top, tail }
    }

    pub fn tail_heading(&self) -> String {
        let most = self.tail.first().map_or(0, |own| own.spread.runs);
        let limit = if most > 1 { " or fewer" } else { " each" };
        format!(
            "{} more, with {}{limit}",
            self.tail.len(),
            counted(most, "run")
        )
    }
}

pub fn causes(summary: &Summary) -> Ranked<'_> {
    let causes = summary.causes.iter().map(cause);
    Ranked::new("Causes, by runs hit", causes.collect())
}

pub fn undetermined(summary: &Summary) -> Ranked<'_> {
    let groups = summary.undetermined.iter().map(unexplained);
    Ranked::new("Undetermined failures, by fingerprint", groups.collect())
}

fn failures(summary: &Summary) -> impl Iterator<Item = Failure<'_>> {
    let causes = summary.causes.iter().map(cause);
    causes.chain(summary.undetermined.iter().map(unexplained))
}

fn cause(cause: &Cause) -> Failure<'_> {
    let share = 100.0 * cause.retry_may_help_share;
    let first = format!("{}; a retry may help in {share:.0}% of them", cause.rule);
    Failure {
        spread: &cause.spread,
        is_cause: true,
        label: cause.rule.clone(),
        details: details(first, &cause.spread),
        next: None,
    }
}

fn unexplained(group: &Unexplained) -> Failure<'_> {
    let fingerprint = group.fingerprint.as_deref().unwrap_or("none");
    let fingerprint = format!("fingerprint {fingerprint}");
    let first = match &group.rule {
        Some(rule) => format!("{rule}; {fingerprint}"),
        None => fingerprint.clone(),
    };
    let advice = if group.draftable {
        "Draft a rule from its error:"
    } else {
        "This does not show why, so it makes no rule. A run's report says what to collect."
    };
    Failure {
        spread: &group.spread,
        is_cause: false,
        label: group.rule.clone().unwrap_or(fingerprint),
        details: details(first, &group.spread),
        next: Some((advice, group.command.as_deref())),
    }
}

fn details(first: String, spread: &Spread) -> Vec<String> {
    let list = |counts: &BTreeMap<String, u64>| {
        let items = counts
            .iter()
            .map(|(name, count)| format!("{name} ({count})"));
        Vec::from_iter(items).join(", ")
    };
    let mut days = spread.by_day.keys();
    let seen = match (days.next(), days.next_back()) {
        (Some(first), Some(last)) => format!("; seen {first} to {last}"),
        (Some(only), None) => format!("; seen {only}"),
        _ => String::new(),
    };
    let (platforms, releases) = (list(&spread.platforms), list(&spread.releases));
    vec![
        first,
        format!("platform {platforms}; release {releases}{seen}"),
        format!("such as {}", spread.examples.join(", ")),
    ]
}

pub fn outcomes(summary: &Summary) -> String {
    let mut counts = Vec::new();
    for (verdict, count) in &summary.verdicts {
        counts.push(format!("{count} {}", verdict.as_str()));
    }
    if summary.unreadable > 0 || counts.is_empty() {
        counts.push(format!("{} unreadable", summary.unreadable));
    }
    counts.join(", ")
}

/// `own_output` recognises a text summary by this line, so change the two together.
pub fn headline(summary: &Summary) -> String {
    format!("{}: {}", counted(summary.runs, "run"), outcomes(summary))
}

pub fn retry_sentence(summary: &Summary) -> Option<String> {
    let diagnosed = counted(*summary.verdicts.get(&Verdict::Diagnosed)?, "diagnosed run");
    let count = summary.retry_may_help;
    Some(format!("A retry may help {count} of {diagnosed}."))
}

pub fn notes(summary: &Summary) -> Vec<String> {
    let mut notes = Vec::new();
    if summary.rulesets.len() > 1 {
        let mut sets = Vec::new();
        for used in summary.rulesets.iter().take(MOST_RULESETS_NAMED) {
            let digest = used.id.short_digest();
            let runs = counted(used.runs, "run");
            sets.push(format!("{} ({digest}) for {runs}", used.id.version));
        }
        if summary.rulesets.len() > MOST_RULESETS_NAMED {
            sets.push("and others".into());
        }
        notes.push(format!(
            "The reports come from {} rule sets: {}. One failure may be listed under two names, \
             and a cause may be new only because its rule is.",
            summary.rulesets.len(),
            sets.join(", ")
        ));
    }
    if summary.undated > 0 {
        notes.push(format!(
            "The trend leaves out {} with no date in the logs or in the name.",
            counted(summary.undated, "run")
        ));
    }
    notes
}

/// What is new or rising.
pub struct Changes<'a> {
    pub heading: String,
    /// Each with a word for its direction, and its figures. The most recent runs come first.
    pub rows: Vec<(&'static str, Failure<'a>, String)>,
    /// Says how many did not fit.
    pub rest: Option<String>,
}

/// None if there are not two days to compare.
pub fn changes(summary: &Summary) -> Option<Changes<'_>> {
    let trend = summary.trend.as_ref()?;
    if trend.recent_days == 0 {
        return None;
    }
    let days = |count: i32| match count {
        1 => "the day".to_owned(),
        _ => format!("the {count} days"),
    };
    let mut rows = Vec::new();
    for failure in failures(summary) {
        let Some(change) = failure.spread.change else {
            continue;
        };
        let mut figures = format!("{}; {}", failure.label, counted(change.recent_runs, "run"));
        if change.direction == Direction::Rising {
            let (count, before) = (change.earlier_runs, days(trend.earlier_days));
            figures += &format!(", against {count} in {before} before");
        }
        rows.push((change.direction.as_str(), failure, figures));
    }
    rows.sort_by_key(|(_, failure, _)| {
        std::cmp::Reverse(failure.spread.change.map(|change| change.recent_runs))
    });
    let start = if rows.is_empty() {
        "Nothing is new or rising"
    } else {
        "New or rising"
    };
    let heading = match trend.recent_days {
        1 => format!("{start} on {}", trend.last_day),
        count => format!("{start} in {} to {}", days(count), trend.last_day),
    };
    let rest = rows.split_off(MOST_IN_FULL.min(rows.len())).len();
    let rest = (rest > 0).then(|| format!("{rest} more are marked in the JSON and HTML."));
    Some(Changes {
        heading,
        rows,
        rest,
    })
}

/// Each failure's runs in each of the last periods.
pub struct Calendar {
    pub heading: String,
    pub periods: Vec<Date>,
    /// The totals, then each failure that was seen in these periods.
    pub rows: Vec<(String, Vec<u64>)>,
}

pub fn calendar(summary: &Summary, most_periods: usize) -> Option<Calendar> {
    let trend = summary.trend.as_ref()?;
    let periods = trend.last_periods(most_periods);
    let row = |counts: &Counts| {
        let of = |period| counts.get(period).copied().unwrap_or(0);
        Vec::from_iter(periods.iter().map(of))
    };
    let mut rows = vec![
        ("all runs".to_owned(), row(&trend.runs)),
        ("failed".to_owned(), row(&trend.failed)),
    ];
    for failure in failures(summary) {
        let counts = row(&failure.spread.by_period);
        if counts.iter().any(|count| *count > 0) {
            rows.push((failure.label, counts));
        }
    }
    Some(Calendar {
        heading: calendar_heading(trend, periods[0]),
        periods,
        rows,
    })
}

fn calendar_heading(trend: &Trend, start: Date) -> String {
    let (by, end) = (trend.by.as_str(), trend.last_day);
    let heading = format!("Runs by {by}, {start} to {end}");
    match trend.runs.range(..start).map(|(_, count)| count).sum() {
        0 => heading,
        older => format!(
            "{heading} (the JSON also has {})",
            counted(older, "older run")
        ),
    }
}

/// Its name, day, verdict and answer.
pub fn result(result: &RunResult) -> [String; 4] {
    let answer = match &result.rule {
        Some(rule) => format!("{rule}: {}", result.title),
        None => result.title.clone(),
    };
    [
        result.run.clone(),
        result.day.map_or("-".into(), |day| day.to_string()),
        result.verdict.map_or("unreadable", Verdict::as_str).into(),
        answer,
    ]
}

pub fn results(summary: &Summary) -> Table {
    Table {
        title: "Every run",
        header: &["Run", "Day", "Verdict", "Answer"],
        rows: summary
            .results
            .iter()
            .map(|own| result(own).into())
            .collect(),
    }
}

pub fn errors(summary: &Summary) -> Table {
    let mut rows = Vec::new();
    for result in &summary.results {
        if result.verdict.is_none() {
            rows.push(vec![result.run.clone(), result.title.clone()]);
        }
    }
    Table {
        title: "Unreadable runs",
        header: &["Run", "Why"],
        rows,
    }
}
