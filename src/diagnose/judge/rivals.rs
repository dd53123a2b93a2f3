//! Chooses between rules that matched the same record: the most specific wins, and the others are set aside. A
//! candidate that is itself set aside cannot win, unless it is noise or was outranked.

use std::collections::HashMap;

use crate::diagnose::candidate::{Candidate, Reason, Standing, lead_only, set_aside};
use crate::model::Check;
use crate::rules::{RuleIndex, RuleRole, RuleSet};
use crate::scan::{Stance, StreamId};

/// The segment of a stream, or the object there, in which a rule matched.
type Stretch<'a> = (StreamId, u64, Option<(&'a str, Option<&'a str>, &'a str)>);

/// Where each rule's candidates are, as indices into all of them.
struct Claims<'a>(HashMap<(Stretch<'a>, RuleIndex), Vec<usize>>);

impl<'a> Claims<'a> {
    fn new(candidates: &[Candidate<'a>], is_claim: impl Fn(&Candidate) -> bool) -> Self {
        let mut claims = HashMap::<_, Vec<_>>::new();
        for (index, candidate) in candidates.iter().enumerate() {
            if let Some(rule) = candidate.rule_index()
                && is_claim(candidate)
            {
                claims
                    .entry((stretch(candidate), rule))
                    .or_default()
                    .push(index);
            }
        }
        Self(claims)
    }

    /// The first rule that matched the same record as `own`, and whose candidate `beats` it.
    fn winner(
        &self,
        candidates: &[Candidate<'a>],
        own: &Candidate<'a>,
        beats: impl Fn(&Candidate) -> bool,
    ) -> Option<RuleIndex> {
        let is_resource = own.evidence.hit.object.is_some();
        let wins_here = |index: &usize| {
            let (rival, hit) = (&candidates[*index], candidates[*index].evidence.hit);
            let span = hit.first.offset..=hit.last.offset;
            // A hit spans many records, so a rival whose span covers this record may still be about another error.
            let is_other_error = match (hit.reading(), own.evidence.hit.reading()) {
                (Some(theirs), Some(ours)) => {
                    rival.evidence.is_reading() && !theirs.is_same_error(ours)
                }
                _ => false,
            };
            (is_resource || span.contains(&own.evidence.offset()))
                && !is_other_error
                && beats(rival)
        };
        own.evidence.key.beside.iter().copied().find(|rule| {
            let claims = self.0.get(&(stretch(own), *rule));
            claims.into_iter().flatten().any(wins_here)
        })
    }
}

/// Sets aside the rules that matched only the wrapper of an error that was read.
pub fn yield_to_readings(rules: &RuleSet, candidates: &mut [Candidate]) {
    let readings = Claims::new(candidates, |own| {
        own.evidence.is_reading() && (own.counts() || (own.is_known() && !own.is_set_aside()))
    });
    for index in 0..candidates.len() {
        let own = &candidates[index];
        let says_more = |reading: &Candidate| yields(rules, own, reading);
        if let Some(winner) = readings.winner(candidates, own, says_more) {
            let because = format!("{} reads the error inside it", rules.id_of(winner));
            candidates[index].record(Check::Rival, set_aside(Reason::Wrapper, because));
        }
    }
}

fn yields(rules: &RuleSet, own: &Candidate, reading: &Candidate) -> bool {
    let (Some(rule), Some(read), Some(rival)) =
        (own.rule(), own.evidence.hit.reading(), reading.rule_index())
    else {
        return false;
    };
    if rules.names(&rule.refines, rival) {
        return false;
    }
    match (rule.role, read.stance) {
        (RuleRole::Lead, stance) => rule.general || stance != Stance::Knows || reading.is_known(),
        _ if !reading.counts() => false,
        (RuleRole::Cause, Stance::Beside) => false,
        // The rule names modes, and yields if this error is of none of them.
        (RuleRole::Cause, _) if !rule.modes.is_empty() => own.reading.is_none(),
        // The rule matched only the wrapper, and stays if the error inside is of its own category.
        (RuleRole::Cause, Stance::Wraps) => own.category() != reading.category(),
        _ => false,
    }
}

/// `is_checked` chooses the candidates that have had their checks.
pub fn resolve(
    rules: &RuleSet,
    candidates: &mut [Candidate],
    is_checked: impl Fn(&Candidate) -> bool,
) {
    let standing = Claims::new(candidates, |own| is_checked(own) && may_take(own));
    let cleared = Claims::new(candidates, |own| {
        own.standing_by(Check::Recovery) == Some(Standing::SetAside(Reason::Cleared))
    });
    for index in 0..candidates.len() {
        let own = &candidates[index];
        if !is_checked(own) || own.standing_by(Check::Rival).is_some() {
            continue;
        }
        let beats = |rival: &Candidate| outranks(rules, rival, own);
        let ruling = if let Some(winner) = standing.winner(candidates, own, beats) {
            let because = format!("{} matches the same record", rules.id_of(winner));
            set_aside(Reason::Outranked, because)
        } else if own.evidence.is_reading()
            && let Some(winner) = cleared.winner(candidates, own, beats)
        {
            let id = rules.id_of(winner);
            lead_only(format!("{id} knows this error, and saw recovery"))
        } else {
            None
        };
        candidates[index].record(Check::Rival, ruling);
    }
}

fn stretch<'a>(candidate: &Candidate<'a>) -> Stretch<'a> {
    let evidence = candidate.evidence;
    let object = evidence.hit.object.as_ref().map(|object| object.key());
    (evidence.stream.id, evidence.key.segment, object)
}

/// Whether the candidate may win a record. Noise may, although it is set aside, since it shows the
/// record to be harmless.
fn may_take(candidate: &Candidate) -> bool {
    let standing = candidate.standing();
    standing <= Standing::LeadOnly
        || matches!(
            standing,
            Standing::SetAside(Reason::Harmless | Reason::Outranked)
        )
}

fn outranks(rules: &RuleSet, rival: &Candidate, candidate: &Candidate) -> bool {
    let Some((index, own)) = candidate.evidence.rule else {
        return true;
    };
    let read = rival.evidence.hit.reading();
    let Some((rival, other)) = rival.evidence.rule else {
        return false;
    };
    if rules.names(&other.refines, index) {
        return true;
    }
    if rules.names(&own.refines, rival) {
        return false;
    }
    match (other.role, own.role) {
        // The rules that should yield to a reading have done so by now.
        _ if other.is_reading() => false,
        (RuleRole::Symptom, _) if own.is_reading() => {
            !other.general && read.is_some_and(|read| read.stance == Stance::Knows)
        }
        _ if own.is_reading() => true,
        (RuleRole::Noise, RuleRole::Symptom | RuleRole::Lead)
        | (RuleRole::Cause, RuleRole::Lead) => true,
        _ => other.role == own.role && own.general && !other.general,
    }
}
