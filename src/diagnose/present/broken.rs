//! For each component that is failing: its unready pods, its warning events and its last errors.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use super::case::Case;
use super::finding::place;
use crate::diagnose::candidate::{Candidate, Place};
use crate::diagnose::clock::MINUTE;
use crate::diagnose::situation::Situation;
use crate::model::{BrokenComponent, Evidence, Role, UnreadyPod, WarningEvent};
use crate::scan::template::template_hash;
use crate::scan::{Stream, Trouble};

const MOST_COMPONENTS: usize = 12;
const MOST_PODS: usize = 10;
const MOST_EVENTS: usize = 10;
const MOST_ERRORS: usize = 5;
/// Every rollout leaves warnings about the pods that it replaced. A pod that is gone matters only this long.
const POD_EVENT_MATTERS: i64 = 20 * MINUTE;

/// The failing components: the first finding's, then the rest with those that others depend on first. One with no pods,
/// events or errors to show is left out.
pub fn components(case: &Case) -> Vec<BrokenComponent> {
    if case.conclusion.shows_success() {
        return Vec::new();
    }
    let situation = case.situation;
    let symptoms = case.with_role(Role::Symptom);
    let mut names = Vec::from_iter(symptoms.filter_map(|symptom| symptom.component()));
    names.sort_by_key(|name| situation.components.height(name));
    let first = case.findings.first().and_then(|first| first.component());
    let mut seen = HashSet::new();
    let mut broken = Vec::new();
    for name in first.into_iter().chain(names) {
        if broken.len() == MOST_COMPONENTS || !seen.insert(name) {
            continue;
        }
        let mut pods = pods(situation, name);
        let mut events = events(situation, name, &pods);
        let (pod_count, event_count) = (pods.len() as u64, events.len() as u64);
        pods.truncate(MOST_PODS);
        events.truncate(MOST_EVENTS);
        let errors = errors(case, name);
        if pod_count + event_count > 0 || !errors.is_empty() {
            broken.push(BrokenComponent {
                name: name.into(),
                pods,
                pod_count,
                events,
                event_count,
                errors,
            });
        }
    }
    broken
}

fn troubles<'a>(situation: &'a Situation) -> impl Iterator<Item = (&'a Stream, &'a Trouble)> {
    let streams = situation.streams.iter().copied();
    let current = streams.filter(|stream| !situation.installer.is_stale(stream));
    current.flat_map(|stream| stream.tally.troubles.iter().map(move |own| (stream, own)))
}

fn pods(situation: &Situation, component: &str) -> Vec<UnreadyPod> {
    // A pod may be there both alone and in a List.
    let mut pods = BTreeMap::new();
    for (stream, trouble) in troubles(situation) {
        if let Trouble::Pod(pod) = trouble
            && let Some(namespace) = &pod.namespace
            && situation.components.runs_in(component, namespace)
        {
            let path = stream.origin.path.clone();
            pods.insert(
                (namespace, &pod.name),
                UnreadyPod {
                    path,
                    ..pod.clone()
                },
            );
        }
    }
    let mut pods = Vec::from_iter(pods.into_values());
    pods.sort_by_key(|pod| (Reverse(pod.restarts), pod.message.is_none()));
    pods
}

/// The component's warning events. Repeats about one object are merged, and those about a recovered
/// object are left out.
fn events(situation: &Situation, component: &str, pods: &[UnreadyPod]) -> Vec<WarningEvent> {
    let mut merged: BTreeMap<_, (Option<i64>, WarningEvent)> = BTreeMap::new();
    let mut seen = HashSet::new();
    for (stream, trouble) in troubles(situation) {
        let Trouble::Event {
            event,
            message,
            count,
            line,
        } = trouble
        else {
            continue;
        };
        let about = &event.about;
        let is_own = |namespace: &String| situation.components.runs_in(component, namespace);
        if !about.namespace.as_ref().is_some_and(is_own)
            || situation.cluster.recoveries.is_well(about)
            || !seen.insert((&about.name, message, event.last_seen))
        {
            continue;
        }
        // `oc get events` gives only ages, which are stored as times at or before 0 and are no dates.
        let seconds = event.last_seen.filter(|seconds| *seconds > 0);
        let gathered = situation.clock.gathered(stream);
        let is_old = seconds
            .zip(gathered)
            .is_some_and(|(seen, now)| now - seen * 1000 > POD_EVENT_MATTERS);
        if about.kind == "pod" && is_old && !pods.iter().any(|pod| pod.name == about.name) {
            continue;
        }
        let mut own = WarningEvent {
            namespace: about.namespace.clone(),
            object: format!("{}/{}", about.kind, about.name),
            reason: event.reason.clone(),
            message: message.clone(),
            count: *count,
            time: situation.clock.show(seconds.map(|seconds| seconds * 1000)),
            path: stream.origin.path.clone(),
            line: *line,
        };
        let key = (own.object.clone(), &event.reason, template_hash(message));
        if let Some((last_seen, earlier)) = merged.get_mut(&key) {
            own.count = own.count.saturating_add(earlier.count);
            if *last_seen > event.last_seen {
                earlier.count = own.count;
                continue;
            }
        }
        merged.insert(key, (event.last_seen, own));
    }
    let unready: HashSet<String> = pods.iter().map(|pod| format!("pod/{}", pod.name)).collect();
    let mut events = Vec::from_iter(merged.into_values());
    events.sort_by_key(|(last_seen, own)| (!unready.contains(&own.object), Reverse(*last_seen)));
    events.into_iter().map(|(_, event)| event).collect()
}

fn errors(case: &Case, component: &str) -> Vec<Evidence> {
    let is_own = |candidate: &&Candidate| {
        matches!(candidate.place, Place::Service)
            && candidate.component.as_deref() == Some(component)
            && !candidate.is_set_aside()
    };
    let mut own = Vec::from_iter(case.candidates.iter().filter(is_own));
    own.sort_by_key(|candidate| {
        let evidence = candidate.evidence;
        let has_failing_pod = case.situation.cluster.has_failing_pod(evidence.stream);
        Reverse((has_failing_pod, evidence.hit.count, evidence.last))
    });
    let mut seen = HashSet::new();
    own.retain(|candidate| seen.insert(template_hash(&candidate.evidence.hit.quotation.text)));
    let shown = own.iter().take(MOST_ERRORS);
    shown
        .map(|own| place(case.situation, own.evidence))
        .collect()
}
