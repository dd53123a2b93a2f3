//! How one attempt ended, from the runs that it took.

use super::run::Run;
use crate::model::RunOutcome;
use crate::rules::format::Phase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Complete,
    Failed,
    /// It completed, and a later command failed, perhaps only because the cluster is long gone.
    Relapsed,
    /// The last command did its part, and the install goes on with another.
    Paused,
    /// The log stops, or was stopped, during a wait.
    Unfinished,
}

#[derive(Debug)]
pub struct Attempt {
    pub number: u32,
    pub ending: Ending,
    pub phase: Option<Phase>,
    /// The index of the run that settles it.
    pub deciding: usize,
    /// Offsets at which a phase is shown to have succeeded.
    passes: Vec<(u64, Phase)>,
}

impl Attempt {
    pub fn judge(runs: &[Run], number: u32) -> Option<Self> {
        let mut judged: Option<Self> = None;
        for (index, run) in runs
            .iter()
            .enumerate()
            .filter(|(_, run)| run.attempt == Some(number))
        {
            let attempt = judged.get_or_insert(Self {
                number,
                ending: Ending::Unfinished,
                phase: None,
                deciding: index,
                passes: Vec::new(),
            });
            let passes = passes(run);
            let recovers = passes
                .iter()
                .any(|(_, phase)| Some(*phase) >= attempt.phase);
            attempt.passes.extend(passes);
            let ending = match run.outcome() {
                _ if run.phase() == Some(Phase::Complete) => Ending::Complete,
                RunOutcome::Failed => Ending::Failed,
                // Interrupting a prompt or the provisioning fails the attempt. Interrupting a wait does not, since the
                // cluster goes on installing.
                RunOutcome::Interrupted if run.phase() < Some(Phase::Hosts) => Ending::Failed,
                RunOutcome::Succeeded => Ending::Paused,
                RunOutcome::Interrupted | RunOutcome::Unfinished => Ending::Unfinished,
            };
            let was_complete = matches!(attempt.ending, Ending::Complete | Ending::Relapsed);
            let ending = if was_complete && ending == Ending::Failed && run.has_banner {
                Ending::Relapsed
            } else {
                ending
            };
            let stands = match attempt.ending {
                Ending::Complete | Ending::Relapsed => {
                    matches!(ending, Ending::Paused | Ending::Unfinished)
                }
                Ending::Failed => ending != Ending::Failed && !recovers,
                Ending::Paused | Ending::Unfinished => false,
            };
            if !stands {
                (attempt.ending, attempt.phase, attempt.deciding) = (ending, run.phase(), index);
            }
        }
        judged
    }

    /// Whether the attempt later got past the phase that it was in at `offset`.
    pub fn has_passed(&self, offset: u64, phase: Option<Phase>) -> bool {
        self.passes
            .iter()
            .any(|(at, passed)| *at > offset && Some(*passed) >= phase)
    }
}

/// A phase has passed if it says so, or if the same run goes on to a later one.
fn passes(run: &Run) -> Vec<(u64, Phase)> {
    let mut passes = Vec::new();
    let mut previous = None;
    for step in &run.steps {
        if step.is_done {
            passes.push((step.at.offset, step.phase));
        }
        let is_before_failure = run
            .failed_at
            .is_none_or(|failure| step.at.offset < failure.offset);
        if let Some(earlier) = previous.replace(step.phase)
            && earlier < step.phase
            && is_before_failure
        {
            passes.push((step.at.offset, earlier));
        }
    }
    // Old releases print nothing once assets are made.
    if run.phase() == Some(Phase::Assets)
        && run.outcome() == RunOutcome::Succeeded
        && run.has_banner
    {
        passes.push((run.end.offset + 1, Phase::Assets));
    }
    passes
}
