//! `triage ci`: diagnoses a failed install inside a CI job. A fault in `triage` never changes the job's result.
//!
//! `command` runs the job's command, while `relay` passes its output on and `lookout` follows the install. After a
//! failure `analysis` judges what the command wrote, which `snapshot` tells from what was there, and `publish` reports.

mod analysis;
mod command;
mod events;
mod github;
mod interrupt;
mod lookout;
mod publish;
mod relay;
mod snapshot;
mod transcript;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use super::args::Ci;
use super::signals::Ignored;
use crate::model::{Report, Verdict};
use command::Exit;
use events::Events;

pub fn run(arguments: &Ci) -> u8 {
    let mut events = Events::new();
    let Some(program) = arguments.command.first() else {
        events.listen(Ignored::by_triage().unwrap_or_default());
        survive(|| {
            let report = analysis::supervised(arguments, None, &mut events);
            publish::publish(&report, arguments);
        });
        return 0;
    };
    let exit = Arc::new(command::run(program, arguments, &mut events));
    let status = exit.status.max(exit.was_interrupted.into());
    survive(|| {
        let mut report = if status == 0 {
            Report {
                complete: true,
                ..analysis::without_analysis(
                    "The command succeeded, so the logs were not analyzed.",
                )
            }
        } else {
            let report = analysis::supervised(arguments, Some(exit.clone()), &mut events);
            after_failure(report, &exit)
        };
        report.command_status = Some(status);
        publish::publish(&report, arguments);
    });
    status
}

/// Runs `work`. A panic is printed to standard error, and does not change the exit status.
fn survive(work: impl FnOnce()) {
    let _ = catch_unwind(AssertUnwindSafe(work));
}

/// Adjusts `report` for the fact that the command failed, which the logs may not show.
fn after_failure(mut report: Report, exit: &Exit) -> Report {
    // If a blocked install was stopped, report what blocked it and not the interruption.
    if let Some(blocked) = &exit.blocked
        && rule_of_cause(&report) != rule_of_cause(blocked)
    {
        report = blocked.clone();
    }
    let ending = format!("The command exited with status {}", exit.status);
    match report.verdict {
        _ if exit.was_interrupted => {
            report.summary += " The command was interrupted, as --stop-when-blocked asks.";
        }
        Verdict::Healthy => {
            report.verdict = Verdict::Inconclusive;
            report.summary = format!("{ending}, although the logs show success.");
        }
        Verdict::Inconclusive if report.runs.is_empty() && !report.findings.is_empty() => {
            report.verdict = Verdict::Undetermined;
            report.summary = format!("{ending}, and what it wrote does not establish why.");
        }
        Verdict::Inconclusive => report.summary = format!("{ending}. {}", report.summary),
        Verdict::Diagnosed | Verdict::Undetermined => {}
    }
    report
}

fn rule_of_cause(report: &Report) -> Option<Option<&str>> {
    report.cause().map(|cause| cause.rule.as_deref())
}
