//! Decides whether an error blocks an installer that is still waiting, or may yet clear by itself.

use super::Trial;
use crate::diagnose::candidate::{Candidate, Place, Ruling, lead_only, pass};
use crate::diagnose::clock::MINUTE;
use crate::diagnose::situation::{InstallerLog, Run};
use crate::model::{Retry, RunOutcome};
use crate::rules::RuleRole;
use crate::rules::format::{Phase, Wait};
use crate::scan::Extent;

pub fn waiting(trial: &Trial, candidate: &Candidate) -> Ruling {
    let (log, run) = unsettled_run(trial, candidate)?;
    let (rule, evidence) = (candidate.rule()?, candidate.evidence);
    let phase = run.phase()?;
    match rule.role {
        RuleRole::Cause => {}
        RuleRole::Symptom if !trial.has_failed => {
            return lead_only("the installer has not given up");
        }
        _ => return None,
    }
    if rule.predicts {
        if phase == Phase::Assets || phase > Phase::Bootstrap {
            return None;
        }
        return pass("no machine can bootstrap from these assets");
    }
    let wait = trial.situation.wait(phase)?;
    let now = run.interrupted_at.unwrap_or(run.end).time;
    let now = trial.situation.clock.resolve(log.stream, now);
    if !holds_until_cleared(trial, candidate) && !evidence.lasts_until(now) {
        return lead_only("it has not come again, and the installer has not given up");
    }
    let patience = patience(candidate, wait);
    if patience == 0 {
        return pass("it is a refusal, which waiting does not clear");
    }
    let minutes = patience / MINUTE;
    match now.zip(evidence.first) {
        Some((now, first)) if now - first >= patience => pass(format!(
            "it has lasted over {minutes} minutes, which is longer than good installs show it"
        )),
        _ => lead_only(format!(
            "good installs may show it for {minutes} minutes, and it is not seen to last longer"
        )),
    }
}

/// The run that the candidate is in, if that is still waiting, or was until someone stopped it.
pub fn unsettled_run<'a>(
    trial: &Trial,
    candidate: &Candidate<'a>,
) -> Option<(&'a InstallerLog<'a>, &'a Run)> {
    let Place::Command(log) = candidate.place else {
        return None;
    };
    let (run, evidence) = (log.deciding_run()?, candidate.evidence);
    // Debug lines with no banner were picked out by someone, and are judged by what they show.
    let is_picked = log.stream.extent != Extent::Whole && evidence.is_debug();
    let is_unsettled = match run.interrupted_at {
        Some(interrupt) => evidence.hit.first.offset < interrupt.offset,
        None => run.outcome() == RunOutcome::Unfinished && !trial.has_failed,
    };
    (is_unsettled && !is_picked && run.phase().is_some()).then_some((log, run))
}

/// Whether the fault is logged once and not repeated, so that it holds until its recovery is logged.
pub fn holds_until_cleared(trial: &Trial, candidate: &Candidate) -> bool {
    let (Some(rule), Place::Command(log)) = (candidate.rule(), candidate.place) else {
        return false;
    };
    let phase = log.phase_at(candidate.evidence.offset());
    let wait = phase.and_then(|phase| trial.situation.wait(phase));
    !rule.cleared_by.is_empty() && (!rule.transient || wait.is_some_and(|wait| wait.logs_once))
}

/// How long, in milliseconds, the error must have lasted to block the install.
fn patience(candidate: &Candidate, wait: &Wait) -> i64 {
    let stated = candidate.evidence.probe.and_then(|(_, own)| own.lasting);
    let is_refusal = candidate
        .rule()
        .is_some_and(|rule| !rule.transient && rule.retry == Retry::WillNotHelp);
    match stated {
        Some(stated) => stated.millis,
        None if is_refusal => wait.refusals_after.map_or(0, |own| own.millis),
        None => wait.patience.millis,
    }
}
