//! Splits an installer log into runs, one for each command. Nothing separates them but what they log.

use super::run::Run;
use crate::model::{Command, RunOutcome};
use crate::rules::format::{Marker, MarkerEvent, Phase};
use crate::scan::{Moment, Segment};

pub fn split(segments: &[Segment], markers: &[Marker]) -> Vec<Run> {
    let seen: Vec<Option<&Marker>> = segments
        .iter()
        .map(|segment| Some(&markers[segment.marker?]))
        .collect();
    let mut runs = Vec::new();
    let mut run = Run::starting_at(
        segments
            .first()
            .map(|first| first.start)
            .unwrap_or_default(),
    );
    for ((segment, marker), ahead) in segments.iter().zip(&seen).zip(what_follows(&seen)) {
        if let Some(marker) = marker {
            if marker.event == MarkerEvent::Reprint
                && run.failure().is_some()
                && run.phase().is_some()
            {
                run.reprint = Some(segment.start.offset);
                break;
            }
            if starts_another(&run, marker, ahead) {
                runs.push(std::mem::replace(&mut run, Run::starting_at(segment.start)));
            }
            run.follow(marker, segment);
        }
        // On a console, a fatal error after a command's last words is the next command's.
        let has_succeeded = run.is_phase_done() && run.outcome() == RunOutcome::Succeeded;
        if segment.has_fatal && !run.has_banner && has_succeeded {
            run.end = segment.start;
            let next = Run::starting_at(after_first_line(segment));
            runs.push(std::mem::replace(&mut run, next));
        }
        run.absorb(segment);
    }
    run.allow_for_running();
    runs.push(run);
    runs.retain(|run| {
        run.has_banner || run.command().is_some() || run.outcome() != RunOutcome::Unfinished
    });
    discount_pasted_afterthought(&mut runs);
    number_attempts(&mut runs);
    // A folder may hold very many logs, and most have one run.
    runs.shrink_to_fit();
    runs
}

fn after_first_line(segment: &Segment) -> Moment {
    Moment {
        offset: segment.start.offset + 1,
        line: segment.end.line.min(segment.start.line + 1),
        time: None,
    }
}

/// Whether a command logs this marker as it starts. `create cluster` logs these again once the machines are made.
fn is_opening(marker: &Marker) -> bool {
    marker.event == MarkerEvent::Banner || marker.starts(Phase::Assets)
}

/// For each segment, the first marker from there on that is no opening.
fn what_follows<'a>(seen: &[Option<&'a Marker>]) -> Vec<Option<&'a Marker>> {
    let mut following = vec![None; seen.len()];
    let mut next = None;
    for (index, marker) in seen.iter().enumerate().rev() {
        next = marker.filter(|marker| !is_opening(marker)).or(next);
        following[index] = next;
    }
    following
}

/// Whether `marker` belongs to the command after `run`. In a log with banners, a new command nearly
/// always starts with one.
fn starts_another(run: &Run, marker: &Marker, ahead: Option<&Marker>) -> bool {
    if is_opening(marker) {
        let is_provisioned = matches!(run.phase(), Some(Phase::Infrastructure | Phase::Machines))
            && !run.has_ended();
        if is_provisioned && ahead.is_none_or(|next| next.phase >= Some(Phase::Api)) {
            return false;
        }
    }
    match marker.event {
        MarkerEvent::Banner => true,
        _ if run.is_gathering() && marker.starts(Phase::Assets) => false,
        MarkerEvent::Start | MarkerEvent::Done | MarkerEvent::CreateCluster => {
            let repeats_success =
                marker.phase == run.phase() && run.outcome() == RunOutcome::Succeeded;
            if run.has_ended() && !repeats_success {
                return !run.has_banner || run.failed_at.is_some();
            }
            let goes_back =
                marker.phase < run.phase() || (marker.phase == run.phase() && run.is_phase_done());
            goes_back && !run.has_banner && marker.event != MarkerEvent::Done
        }
        MarkerEvent::Failed => !run.has_banner && run.phase() == Some(Phase::Complete),
        MarkerEvent::Destroy => {
            !run.has_banner && run.has_ended() && run.chore != Some(Command::Destroy)
        }
        _ => false,
    }
}

/// Keeps an undated fragment after a failure from counting as a new run. People often paste the start of the debug log
/// there, or the success line that they had hoped for.
fn discount_pasted_afterthought(runs: &mut [Run]) {
    if let [.., earlier, last] = runs
        && earlier.outcome() == RunOutcome::Failed
        && last.start.time.is_none()
        && last.failure().is_none()
        && last.steps.iter().all(|step| {
            matches!(
                (step.phase, step.is_done),
                (Phase::Assets, false) | (Phase::Complete, true)
            )
        })
    {
        last.steps.clear();
    }
}

/// An attempt is the making of assets and the waits that follow. New assets, or a destroy, start another.
fn number_attempts(runs: &mut [Run]) {
    let (mut attempt, mut is_spent, mut is_destroyed) = (0, false, true);
    for run in runs {
        is_destroyed |= run.chore == Some(Command::Destroy);
        if run.is_chore() || (run.steps.is_empty() && run.outcome() == RunOutcome::Unfinished) {
            continue;
        }
        let creates = run
            .steps
            .first()
            .is_some_and(|step| step.phase <= Phase::Machines);
        if is_destroyed || (creates && is_spent) {
            (attempt, is_spent, is_destroyed) = (attempt + 1, false, false);
        }
        run.attempt = Some(attempt);
        is_spent |= run.phase() > Some(Phase::Assets) || run.outcome() != RunOutcome::Succeeded;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::RuleSet;
    use crate::scan::{Probes, ScanOptions, scan_bytes};
    use Command::*;
    use RunOutcome::*;

    const BANNER: &str = "DEBUG OpenShift Installer 4.20.0";
    const CONFIG: &str = "DEBUG Fetching Install Config...";
    const MANIFESTS: &str = "INFO Manifests created in: lab/manifests";
    const PROVISION: &str = "INFO Creating infrastructure resources...";
    const API: &str = "INFO Waiting up to 20m0s for the Kubernetes API at https://api.lab:6443...";
    const BOOTSTRAPPED: &str = "DEBUG Bootstrap status: complete";
    const ETCD: &str = "INFO Waiting for the bootstrap etcd member to be removed...";
    const SAFE: &str = "INFO It is now safe to remove the bootstrap resources";
    const GATHER: &str = "INFO Pulling debug logs from the bootstrap machine";
    const OPERATORS: &str = "INFO Waiting up to 40m0s for the cluster to initialize...";
    const COMPLETE: &str = "INFO Install complete!";
    const ERROR: &str = "ERROR the gateway is frozen";
    const FATAL: &str = "FATAL the gateway is frozen";
    const TIMEOUT: &str = "ERROR Bootstrap failed to complete: timed out";
    const INTERRUPT: &str = "WARNING Received interrupt signal";
    const DESTROYED: &str = "INFO Uninstallation complete!";
    const REPRINT: &str = "error: some steps failed:";

    /// A log's lines, and each run's attempt, command and outcome. Attempt 0 stands for none.
    type Case = (
        &'static [&'static str],
        &'static [(u32, Command, RunOutcome)],
    );

    #[rustfmt::skip]
    const CASES: &[Case] = &[
        (&[BANNER, CONFIG, MANIFESTS], &[(1, CreateAssets, Succeeded)]),
        (&[BANNER, CONFIG, PROVISION, BANNER, CONFIG, API, OPERATORS, COMPLETE], &[(1, CreateCluster, Succeeded)]),
        (&[BANNER, CONFIG, PROVISION, BANNER, CONFIG], &[(1, CreateCluster, Unfinished)]),
        (&[BANNER, PROVISION, BANNER, CONFIG, PROVISION], &[(1, CreateCluster, Unfinished), (2, CreateCluster, Unfinished)]),
        (&[BANNER, PROVISION, FATAL, BANNER, API], &[(1, CreateCluster, Failed), (1, WaitForBootstrap, Unfinished)]),
        (&[BANNER, PROVISION, INTERRUPT, FATAL], &[(1, CreateCluster, Interrupted)]),
        (&[BANNER, PROVISION, API, GATHER, CONFIG, TIMEOUT], &[(1, CreateCluster, Failed)]),
        (&[BANNER, PROVISION, API, BOOTSTRAPPED, GATHER, CONFIG, OPERATORS], &[(1, CreateCluster, Unfinished)]),
        (&[BANNER, API, BOOTSTRAPPED, ETCD], &[(1, WaitForBootstrap, Unfinished)]),
        (&[BANNER, API, BOOTSTRAPPED, ETCD, SAFE], &[(1, WaitForBootstrap, Succeeded)]),
        (&[BANNER, API, ERROR], &[(1, WaitForBootstrap, Unfinished)]),
        (&[BANNER, API, ERROR, BANNER, GATHER], &[(1, WaitForBootstrap, Failed), (0, Gather, Succeeded)]),
        (&[BANNER, CONFIG, ERROR], &[(1, CreateAssets, Failed)]),
        (&[BANNER, API, TIMEOUT, BANNER, DESTROYED, BANNER, API], &[(1, WaitForBootstrap, Failed), (0, Destroy, Succeeded), (2, WaitForBootstrap, Unfinished)]),
        (&[API, TIMEOUT, API, SAFE, OPERATORS], &[(1, WaitForBootstrap, Failed), (1, WaitForInstall, Unfinished)]),
        (&[PROVISION, FATAL, PROVISION, FATAL], &[(1, CreateCluster, Failed), (2, CreateCluster, Failed)]),
        (&[PROVISION, FATAL, REPRINT, PROVISION, FATAL], &[(1, CreateCluster, Failed)]),
        (&[REPRINT, PROVISION, FATAL], &[(1, CreateCluster, Failed)]),
    ];

    #[test]
    fn a_log_is_split_into_its_commands() {
        let rules = RuleSet::built_in();
        let probes = Probes::new(&rules);
        for (lines, expected) in CASES {
            let log = lines.join("\n");
            let scan = scan_bytes("log", log.as_bytes(), &probes, &ScanOptions::default());
            let runs = split(&scan.streams[0].tally.segments, &rules.knowledge.markers);
            let found: Vec<_> = runs
                .iter()
                .map(|run| {
                    (
                        run.attempt.unwrap_or(0),
                        run.command().unwrap(),
                        run.outcome(),
                    )
                })
                .collect();
            assert_eq!(found, *expected, "{log}");
        }
    }
}
