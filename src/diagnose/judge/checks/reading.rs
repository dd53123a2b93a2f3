//! Checks for an error that only the `_model` tables interpret. Healthy clusters log all such errors, so one counts
//! only if it ends its log, or keeps coming while something fails.

use super::Trial;
use crate::diagnose::candidate::{Candidate, Place, Reason, Ruling, lead_only, pass, set_aside};
use crate::model::Source;
use crate::scan::Extent;

/// A script prints no more than this between an error and its own failure, and a pasted snippet is no longer.
const LAST_WORD_LINES: u64 = 40;

pub fn pair(_: &Trial, candidate: &Candidate) -> Ruling {
    let reading = candidate.own_reading()?;
    if let Some(because) = reading.symptom() {
        return set_aside(Reason::Expected, because.to_owned());
    }
    if let Some(because) = reading.doubt() {
        return lead_only(because.to_owned());
    }
    pass(format!(
        "its actor is `{}`, its target `{}` and its mode `{}`",
        reading.actor.name, reading.target.name, reading.mode.name
    ))
}

pub fn last_word(trial: &Trial, candidate: &Candidate) -> Ruling {
    candidate.own_reading()?;
    if candidate.is_known() {
        return None;
    }
    let (evidence, stream) = (candidate.evidence, candidate.evidence.stream);
    match candidate.place {
        Place::Resource(_) => None,
        Place::Command(_) if evidence.hit.quotation.source == Some(Source::Installer) => {
            pass("the installer logged it as an error")
        }
        Place::Command(log) => {
            let run = log.run_at(evidence.offset());
            let end = run.failure().unwrap_or(run.end);
            if evidence.hit.quotation.end_line + LAST_WORD_LINES < end.line {
                return lead_only("its log goes on long after it");
            }
            pass("its command ends with it")
        }
        Place::Service
            if stream.extent == Extent::Excerpt && stream.tally.lines <= LAST_WORD_LINES =>
        {
            pass("it is in a few lines that someone chose")
        }
        Place::Service if !trial.has_failed => {
            lead_only("services log such errors when all is well, and nothing shows a failure")
        }
        Place::Service if candidate.is_transient() && !evidence.is_sustained() => {
            lead_only("it has not kept coming")
        }
        Place::Service => pass("it holds while something fails"),
    }
}
