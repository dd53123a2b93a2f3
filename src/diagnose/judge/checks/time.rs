//! Checks of when a record was written: in which attempt, and whether it still held at the end.

use super::Trial;
use super::waiting::{holds_until_cleared, unsettled_run};
use crate::diagnose::candidate::{Candidate, Place, Reason, Ruling, lead_only, pass, set_aside};
use crate::diagnose::situation::{Ending, Outcome};
use crate::model::{Command, InputKind, Source};
use crate::rules::RuleRole;
use crate::rules::format::Phase;
use crate::scan::Extent;

pub fn attempt(trial: &Trial, candidate: &Candidate) -> Ruling {
    let (installer, evidence) = (&trial.situation.installer, candidate.evidence);
    if installer.is_stale(evidence.stream) {
        return set_aside(
            Reason::OtherAttempt,
            "its file is from another time than the judged attempt",
        );
    }
    if !installer.is_current(evidence) {
        return set_aside(Reason::OtherAttempt, "it is in the run of another attempt");
    }
    installer.primary()?.judged.as_ref()?;
    // The whole log holds all that the installer said in this attempt, so an undated excerpt is a
    // copy or is from another.
    if let Some(whole) = installer.whole_account()
        && !evidence.is_in(whole.stream)
        && evidence.hit.quotation.source == Some(Source::Installer)
        && evidence.stream.extent == Extent::Excerpt
        && evidence.last.is_none()
    {
        return set_aside(
            Reason::OtherAttempt,
            "it is an undated excerpt, beside the installer's whole log",
        );
    }
    pass("nothing puts it outside the judged attempt")
}

pub fn progress(trial: &Trial, candidate: &Candidate) -> Ruling {
    let Place::Command(log) = candidate.place else {
        return None;
    };
    if trial.situation.installer.ending() == Some(Ending::Complete) {
        return set_aside(Reason::Cleared, "the install went on to complete");
    }
    let offset = candidate.evidence.offset();
    // A prediction of failure is disproved only once the machines have bootstrapped.
    let phase = if candidate.predicts() {
        Some(Phase::Bootstrap)
    } else {
        log.phase_at(offset)
    };
    if log.current_attempt_at(offset)?.has_passed(offset, phase) {
        return set_aside(Reason::Cleared, "the installer went on past this step");
    }
    pass("the installer did not get past this step")
}

pub fn aftermath(_: &Trial, candidate: &Candidate) -> Ruling {
    let Place::Command(log) = candidate.place else {
        return None;
    };
    let hit = candidate.evidence.hit;
    let run = log.run_at(hit.last.offset);
    if run.reprint.is_some_and(|start| hit.first.offset >= start) {
        return set_aside(Reason::Aftermath, "the CI system printed it a second time");
    }
    if run.replay == Some(candidate.evidence.key.segment) {
        // The installer prints only the newest event at each poll, so this may be the only sight of it.
        return match candidate.rule() {
            Some(rule) if !rule.transient || !rule.cleared_by.is_empty() => {
                pass("it is in the replay of events, which would show its recovery too")
            }
            _ => set_aside(
                Reason::Aftermath,
                "it is an old event, replayed with a fresh time",
            ),
        };
    }
    let follows_failure = run.aftermath.is_some_and(|start| hit.first.offset > start);
    if !run.is_chore() && !follows_failure {
        return None;
    }
    let is_script = log.stream.kind != InputKind::InstallerLog;
    let is_teardown = run.command() == Some(Command::Destroy) && log.judged.is_some();
    if !candidate.is_known() || is_script || is_teardown {
        return set_aside(
            Reason::Aftermath,
            "it is from the gathering or clean-up that followed",
        );
    }
    pass("the installer reported it while it gathered logs")
}

/// Whether there is a failure for it to explain.
pub fn failure(trial: &Trial, candidate: &Candidate) -> Ruling {
    let (situation, evidence) = (trial.situation, candidate.evidence);
    match candidate.place {
        Place::Resource(_) => None,
        _ if trial.has_failed => pass("something has failed"),
        Place::Command(_) if is_judged_by_wait(trial, candidate) => None,
        Place::Command(log) => {
            let is_running =
                log.stream.extent == Extent::Whole && log.ending() != Some(Ending::Failed);
            if is_running && !candidate.predicts() {
                return lead_only("the installer's whole log shows no failure yet");
            }
            pass("an excerpt is judged by what it shows")
        }
        Place::Service if trial.names_ailing(candidate) == Some(true) => {
            if candidate.is_transient() {
                return lead_only("it is retried, and its machine has not been failing for long");
            }
            pass("the machine that it names is not well")
        }
        Place::Service if situation.outcome == Outcome::Complete => set_aside(
            Reason::NotBroken,
            "the install completed, or the cluster is sound",
        ),
        Place::Service if !evidence.is_near_end(end_of_service(trial, candidate)) => {
            lead_only("its log goes on long after it, and nothing shows a failure")
        }
        Place::Service => pass("its log ends with it"),
    }
}

fn is_judged_by_wait(trial: &Trial, candidate: &Candidate) -> bool {
    let is_claim = matches!(candidate.role(), Some(RuleRole::Cause | RuleRole::Symptom));
    is_claim && unsettled_run(trial, candidate).is_some()
}

/// Whether it was still going on at the end.
pub fn lasting(trial: &Trial, candidate: &Candidate) -> Ruling {
    let evidence = candidate.evidence;
    match candidate.place {
        Place::Command(log) if candidate.is_transient() => {
            if holds_until_cleared(trial, candidate) {
                return pass("it is logged once, and holds until its recovery is");
            }
            let run = log.run_at(evidence.offset());
            let end = run.failure().unwrap_or(run.end).time;
            if !evidence.lasts_until(trial.situation.clock.resolve(log.stream, end)) {
                return set_aside(
                    Reason::Cleared,
                    "it is retried, and stopped before the command ended",
                );
            }
            pass("it went on until the command ended")
        }
        // A setting, or a value that a cross-check compares, still holds without being logged again.
        Place::Service if evidence.is_circumstantial() && !candidate.is_transient() => None,
        Place::Service if !trial.needs_tie(candidate) => lasting_in_service(trial, candidate),
        _ => None,
    }
}

fn lasting_in_service(trial: &Trial, candidate: &Candidate) -> Ruling {
    let (evidence, end) = (candidate.evidence, end_of_service(trial, candidate));
    let is_about_ailing = trial.names_ailing(candidate) == Some(true);
    let is_only_word = evidence.stream.extent == Extent::Excerpt
        && trial.situation.outcome == Outcome::Unknown
        && !trial.has_failed;
    if is_only_word && !evidence.is_recent(end) {
        return lead_only(
            "its log goes on long after it, but someone chose that log, and nothing else shows a failure",
        );
    }
    if candidate.is_transient() {
        if !evidence.is_recent(end) || !(is_about_ailing || evidence.lasts_until(end)) {
            return set_aside(
                Reason::Cleared,
                "it is retried, and stopped before its log ends",
            );
        }
        if evidence.stream.extent != Extent::Excerpt && !evidence.is_sustained() {
            return lead_only("it is retried, and has not gone on for long");
        }
        return pass("it goes on until its log ends");
    }
    if evidence.is_recent(end) {
        return pass("it is near the end of its log");
    }
    if is_about_ailing {
        return pass("the machine that it names is still failing");
    }
    // A controller repeats a fault that persists, but a journal may log it once. So an old, known fault in a journal
    // still counts, unless the cluster's state was gathered and would show it.
    let must_be_recent = is_gathered_container(candidate)
        || trial.situation.cluster.is_known()
        || !candidate.is_known();
    if must_be_recent {
        return set_aside(Reason::Cleared, "it was last seen long before its log ends");
    }
    pass("nothing shows that it was mended")
}

fn is_gathered_container(candidate: &Candidate) -> bool {
    let stream = candidate.evidence.stream;
    stream.kind == InputKind::ContainerLog && stream.extent == Extent::Gathered
}

/// The time that a service's records are measured against. A quiet container's last line may be hours old, so for it
/// that is the gather's time. A journal runs until it is collected.
fn end_of_service(trial: &Trial, candidate: &Candidate) -> Option<i64> {
    let (clock, stream) = (trial.situation.clock, candidate.evidence.stream);
    if is_gathered_container(candidate) {
        clock.gathered(stream)
    } else {
        clock.end(stream)
    }
}
