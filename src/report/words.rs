//! Wording that every format shares.

use jiff::Timestamp;

use crate::model::{
    Answer, BrokenComponent, Candidate, Evidence, Finding, InputKind, Method, Progress, Ranking,
    Report, Retry, Role, Step, TimelineEvent, TimelineKind, UnreadyPod, Verdict, WarningEvent,
};
use crate::redact::is_unprintable;

pub const DESTRUCTIVE: &str = "Destructive:";

pub fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Diagnosed => "Diagnosed",
        Verdict::Undetermined => "Undetermined",
        Verdict::Healthy => "Healthy",
        Verdict::Inconclusive => "Inconclusive",
    }
}

pub fn role(role: Role) -> &'static str {
    match role {
        Role::Cause => "Cause",
        Role::Symptom => "Symptom",
        Role::Lead => "Lead",
        Role::Warning => "Warning",
    }
}

/// The findings that are shown in full, and those that are only listed.
pub fn main_and_other(report: &Report) -> (&[Finding], &[Finding]) {
    let causes = report
        .findings
        .iter()
        .take_while(|finding| finding.role == Role::Cause)
        .count();
    report
        .findings
        .split_at(causes.max(1).min(report.findings.len()))
}

pub fn certainty(finding: &Finding) -> String {
    let retry = match finding.retry {
        Retry::MayHelp => ", a retry may help",
        Retry::WillNotHelp => ", a retry will not help",
        Retry::Unknown => "",
    };
    match finding.role {
        Role::Cause => format!("{} confidence{retry}", finding.confidence),
        Role::Symptom => "shows the failure, not why".into(),
        Role::Lead => "a lead, not an established cause".into(),
        Role::Warning => "predicts trouble".into(),
    }
}

/// Such as `4.16.2 on aws in us-east-1, installer-provisioned, attempt 2 of 3`.
pub fn install(report: &Report) -> Option<String> {
    let install = &report.install;
    let mut product = Vec::from_iter(install.version.clone());
    product.extend(install.platform.map(|platform| format!("on {platform}")));
    product.extend(install.region.as_ref().map(|region| format!("in {region}")));
    if install.version.is_none() && !product.is_empty() {
        product.insert(0, "OpenShift".into());
    }
    let mut parts = Vec::new();
    if !product.is_empty() {
        parts.push(product.join(" "));
    }
    parts.extend(install.method.map(|own| method(own).into()));
    parts.extend(
        install
            .cluster
            .as_ref()
            .map(|name| format!("cluster {name}")),
    );
    if let (Some(own), Some(all @ 2..)) = (install.attempt, install.attempts) {
        parts.push(format!("attempt {own} of {all}"));
    }
    let line = parts.join(", ");
    let mut characters = line.chars();
    Some(
        characters
            .next()?
            .to_uppercase()
            .chain(characters)
            .collect(),
    )
}

fn method(method: Method) -> &'static str {
    match method {
        Method::Ipi => "IPI",
        Method::Upi => "UPI",
        Method::Agent => "agent-based",
        Method::Assisted => "assisted",
        Method::ImageBased => "image-based",
        Method::NodeJoiner => "node-joiner",
    }
}

/// What stands before the cause's title.
pub fn cause_label(report: &Report) -> &'static str {
    if report.is_blocked() {
        "Blocked"
    } else {
        "Cause"
    }
}

/// Only a cause's advice, or a warning's, is known to apply.
pub fn advice_heading(finding: &Finding) -> &'static str {
    match finding.role {
        Role::Cause | Role::Warning => "What to do",
        Role::Lead | Role::Symptom => "What to try (unconfirmed)",
    }
}

/// Such as `for bootstrap to complete, since TIME, until TIME`.
pub fn waiting(progress: &Progress) -> String {
    let mut words = format!("for {}", progress.waiting_for);
    if let Some(since) = &progress.since {
        words += &format!(", since {since}");
    }
    if let Some(deadline) = &progress.deadline {
        words += &format!(", until {deadline}");
    }
    let time = |time: &Option<String>| time.as_ref()?.parse::<Timestamp>().ok();
    if let (Some(now), Some(deadline)) = (time(&progress.as_of), time(&progress.deadline))
        && now <= deadline
    {
        let minutes = deadline.duration_since(now).as_mins().unsigned_abs();
        words += &format!(
            " ({} after the log's last line)",
            counted(minutes, "minute")
        );
    }
    words
}

/// `path:line`, with the whole path.
pub fn location(evidence: &Evidence) -> String {
    format!("{}:{}", evidence.path, evidence.line)
}

/// `name:line`, with the file's short name if it has one. `triage show --at` accepts it.
pub fn place(evidence: &Evidence) -> String {
    let file = evidence.place.as_ref().unwrap_or(&evidence.path);
    format!("{file}:{}", evidence.line)
}

/// Such as `12 times, last at 2024-03-05T10:15:00Z`.
pub fn occurrence(evidence: &Evidence) -> Option<String> {
    how_often(evidence.count, evidence.time.as_deref())
}

fn how_often(count: u64, last: Option<&str>) -> Option<String> {
    match (count, last) {
        (..=1, time) => time.map(String::from),
        (count, Some(time)) => Some(format!("{count} times, last at {time}")),
        (count, None) => Some(format!("{count} times")),
    }
}

pub fn action(step: &Step) -> String {
    if step.destructive {
        format!("{DESTRUCTIVE} {}", step.action)
    } else {
        step.action.clone()
    }
}

pub fn notes(report: &Report) -> Vec<String> {
    let mut notes = Vec::new();
    if !report.complete {
        notes.push("This report is partial: not all of the input was read.".to_owned());
    }
    if let Some(selected) = report.clusters.iter().find(|cluster| cluster.selected) {
        let (all, name) = (report.clusters.len(), &selected.name);
        notes.push(format!(
            "The input holds {all} clusters, and this report is about {name}."
        ));
    } else if !report.other_clusters.is_empty() {
        // A report that was saved before `clusters` was there has only the names.
        let others = report.other_clusters.join(", ");
        notes.push(format!(
            "The input also holds {others}, not diagnosed here."
        ));
    }
    notes
}

pub fn event(event: &TimelineEvent) -> String {
    match event.kind {
        TimelineKind::FirstSeen => format!("First seen: {}", event.label),
        TimelineKind::LastSeen => format!("Last seen: {}", event.label),
        TimelineKind::Stage | TimelineKind::End => event.label.clone(),
    }
}

pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn size(bytes: u64) -> String {
    let unit = [(1e9, "GB"), (1e6, "MB"), (1e3, "kB")]
        .into_iter()
        .find(|(unit, _)| bytes as f64 >= *unit);
    unit.map_or(format!("{bytes} B"), |(unit, name)| {
        format!("{:.1} {name}", bytes as f64 / unit)
    })
}

pub fn read(report: &Report) -> String {
    let kinds = report.inputs.iter().map(|input| {
        let noun = match input.kind {
            InputKind::InstallerLog => "installer log",
            InputKind::ContainerLog => "container log",
            InputKind::Journal => "journal",
            InputKind::OvirtLog => "oVirt log",
            InputKind::Resources => "resource file",
            InputKind::Text => "text file",
        };
        format!("{} ({})", counted(input.files, noun), size(input.bytes))
    });
    Some(kinds.collect::<Vec<_>>().join(", "))
        .filter(|list| !list.is_empty())
        .unwrap_or("nothing".into())
}

pub fn provenance(report: &Report) -> String {
    let digest = report.ruleset.short_digest();
    format!(
        "triage {}, rules {} ({digest})",
        report.tool_version, report.ruleset.version
    )
}

pub(super) fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or("-".into(), |value| value.to_string())
}

/// Why the first finding won.
pub fn ranking(report: &Report) -> Option<String> {
    let Ranking {
        winner,
        runner_up,
        by,
        because,
    } = report.ranking.as_ref()?;
    Some(format!(
        "\"{winner}\" ranks above \"{runner_up}\" by {by}: {because}."
    ))
}

/// A candidate's first place, and how many more it has.
pub fn places(candidate: &Candidate) -> String {
    let first = or_dash(candidate.evidence.first().map(self::place));
    match candidate.evidence.len() as u64 {
        ..=1 => first,
        all => format!("{first} and {}", counted(all - 1, "more place")),
    }
}

/// Such as `Diagnosed: The disk was locked`.
pub fn answer(answer: &Answer) -> String {
    format!("{}: {}", verdict(answer.verdict), answer.title)
}

/// Such as `a, b and 3 more`.
pub fn first_few(names: &[String], most: usize) -> String {
    match names.split_at_checked(most) {
        Some((shown, rest @ [_, ..])) => format!("{} and {} more", shown.join(", "), rest.len()),
        _ => names.join(", "),
    }
}

/// Such as `2 pods not ready, 1 warning event`.
pub fn troubles(component: &BrokenComponent) -> String {
    let mut parts = Vec::new();
    if component.pod_count > 0 {
        parts.push(format!("{} not ready", counted(component.pod_count, "pod")));
    }
    if component.event_count > 0 {
        parts.push(counted(component.event_count, "warning event"));
    }
    if parts.is_empty() {
        parts.push("errors in its logs".into());
    }
    parts.join(", ")
}

/// Such as `namespace/pod/container`.
pub fn pod_name(pod: &UnreadyPod) -> String {
    let parts = pod
        .namespace
        .iter()
        .chain([&pod.name])
        .chain(&pod.container);
    Vec::from_iter(parts.map(String::as_str)).join("/")
}

/// Such as `CrashLoopBackOff, 7 restarts, last exit code 1`.
pub fn pod_state(pod: &UnreadyPod) -> String {
    let mut state = format!("{}, {}", pod.status, counted(pod.restarts, "restart"));
    if let Some(code) = pod.exit_code {
        state += &format!(", last exit code {code}");
    }
    state
}

/// Such as `BackOff on pod/router-1 (12 times, last at TIME)`.
pub fn warning_event(event: &WarningEvent) -> String {
    let what = format!("{} on {}", event.reason, event.object);
    match how_often(event.count, event.time.as_deref()) {
        Some(when) => format!("{what} ({when})"),
        None => what,
    }
}

/// `text` with U+FFFD in place of each unprintable character other than a line break.
pub(super) fn printable(text: &str) -> String {
    text.replace(
        |character| is_unprintable(character) && character != '\n',
        "\u{fffd}",
    )
}
