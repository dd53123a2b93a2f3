//! The distinct errors of an input, with those most likely to explain the failure first.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::baseline::Baseline;
use super::candidate::{Candidate, Reason, Standing};
use super::clock::Clock;
use super::clusters;
use super::rank::Ranking;
use super::situation::Situation;
use super::{Unanswerable, evidence, judge, rank, witnesses};
use crate::model::{DistinctError, ErrorList, InputKind, Role, Skipped};
use crate::rules::RuleRole;
use crate::scan::template::template_hash;
use crate::scan::{Kind, MOST_ERRORS, MOST_LISTED_ERRORS, Probes, Scan, Stream, Subject};

#[derive(Default)]
pub struct ErrorFilter {
    /// A cluster operator, a namespace, a pod or a unit.
    pub component: Option<String>,
    pub host: Option<String>,
    pub cluster: Option<String>,
    pub baseline: Baseline,
}

/// Orders errors. The smallest is the most telling, and the first field that differs decides.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Order {
    /// The rank of the cause or lead that it is evidence of. The rest come after them all.
    finding: usize,
    is_set_aside: bool,
    is_of_sound_part: bool,
    /// How many components the broken one needs. The fewer, the nearer it is to the root cause.
    height: usize,
    has_stopped: bool,
    count: Reverse<u64>,
    last: Reverse<Option<i64>>,
}

pub fn errors(
    scan: &Scan,
    probes: &Probes,
    filter: &ErrorFilter,
) -> Result<ErrorList, Unanswerable> {
    let (heard, unheard) = witnesses::hear(&scan.streams, probes);
    let mut clusters = clusters::partition(&heard, probes)?;
    if let Some(name) = &filter.cluster {
        clusters = vec![clusters.swap_remove(clusters::find(&clusters, name)?)];
    }
    let (mut listed, mut in_baseline) = (Vec::new(), HashSet::new());
    for cluster in &clusters {
        listed.extend(of_cluster(
            &cluster.streams,
            probes,
            filter,
            &mut in_baseline,
        ));
    }
    listed.sort_by_key(|(order, _)| *order);
    // A log from outside the install may be shared by several clusters, so its errors can be here more than once.
    let mut seen = HashSet::new();
    listed.retain(|(_, own)| seen.insert((own.path.clone(), own.line, own.text.clone())));
    let full: Vec<Skipped> = heard.iter().filter_map(|stream| overflow(stream)).collect();
    Ok(ErrorList {
        errors: listed.into_iter().map(|(_, error)| error).collect(),
        in_baseline: in_baseline.len() as u64,
        complete: scan.complete && full.is_empty(),
        skipped: [full, scan.skipped.clone(), unheard].concat(),
    })
}

fn overflow(stream: &Stream) -> Option<Skipped> {
    let keys = stream.tally.hits.keys();
    let kept = keys.filter(|key| matches!(key.subject, Subject::Error(_)));
    let most = match stream.kind {
        InputKind::Resources => MOST_ERRORS,
        _ => MOST_LISTED_ERRORS,
    };
    (kept.count() >= most).then(|| Skipped {
        path: stream.origin.path.clone(),
        reason: format!("holds {most} distinct errors or more, so early ones may be left out"),
    })
}

/// One cluster's errors. Those that the baseline also has are left out, and their templates go into `in_baseline`.
fn of_cluster(
    streams: &[&Stream],
    probes: &Probes,
    filter: &ErrorFilter,
    in_baseline: &mut HashSet<u64>,
) -> Vec<(Order, DistinctError)> {
    let clock = Clock::new(streams, probes);
    let evidence = evidence::all(streams, probes, &clock);
    let situation =
        Situation::new(streams, &evidence, probes, &clock, None).expect("no attempt was asked for");
    let candidates = judge::judge(&situation, &filter.baseline);
    let ranking = rank::rank(&situation, &candidates);
    let judged = Judged::new(&situation, &ranking, &candidates);
    let mut groups: Vec<Vec<&Candidate>> = Vec::new();
    let mut positions = HashMap::new();
    for candidate in one_for_each_record(&candidates) {
        if !passes(&situation, candidate, filter) {
            continue;
        }
        let template = match candidate.evidence.key.subject {
            Subject::Error(template) => template,
            Subject::Probe(_) => template_hash(&candidate.evidence.hit.quotation.text),
        };
        if filter.baseline.has(candidate.evidence) {
            in_baseline.insert(template);
            continue;
        }
        let key = (template, component(candidate));
        let position = *positions.entry(key).or_insert(groups.len());
        groups.resize_with(groups.len().max(position + 1), Vec::new);
        groups[position].push(candidate);
    }
    let listed = groups.iter().filter_map(|group| judged.distinct(group));
    listed.collect()
}

/// A record's path, offset and object name. The name is needed since one line of JSON may hold many objects.
type RecordKey<'a> = (&'a str, u64, Option<&'a str>);

fn record<'a>(candidate: &Candidate<'a>) -> RecordKey<'a> {
    let evidence = candidate.evidence;
    let object = evidence.hit.object.as_ref();
    let name = object.map(|object| object.name.as_str());
    (&evidence.stream.origin.path, evidence.offset(), name)
}

/// Every error, and the causes that a rule knows although they were not logged as errors.
fn one_for_each_record<'a>(candidates: &'a [Candidate<'a>]) -> Vec<&'a Candidate<'a>> {
    let mut chosen = Vec::from_iter(candidates.iter().filter(|own| own.rule().is_none()));
    let mut records: HashSet<RecordKey> = chosen.iter().map(|own| record(own)).collect();
    for candidate in candidates {
        // A cross-check matches a value to compare, not an error.
        let is_cause =
            candidate.role() == Some(RuleRole::Cause) && !candidate.evidence.is_circumstantial();
        if is_cause && records.insert(record(candidate)) {
            chosen.push(candidate);
        }
    }
    // An object may be there both alone and in a List.
    let mut messages = HashSet::new();
    chosen.retain(|own| match &own.evidence.hit.object {
        Some(object) => messages.insert((object.key(), &own.evidence.hit.quotation.text)),
        None => true,
    });
    chosen
}

/// What the diagnosis made of each record.
struct Judged<'a> {
    situation: &'a Situation<'a>,
    ranks: HashMap<RecordKey<'a>, usize>,
    /// Why the rule that knows a record does not count.
    dismissed: HashMap<RecordKey<'a>, Option<Reason>>,
    broken: HashSet<&'a str>,
}

impl<'a> Judged<'a> {
    fn new(
        situation: &'a Situation<'a>,
        ranking: &Ranking<'a>,
        candidates: &[Candidate<'a>],
    ) -> Self {
        let (mut ranks, mut broken) = (HashMap::new(), HashSet::new());
        for (rank, finding) in ranking.findings.iter().enumerate() {
            if finding.role == Role::Symptom {
                broken.extend(finding.component());
                continue;
            }
            for candidate in &finding.candidates {
                ranks.entry(record(candidate)).or_insert(rank);
            }
        }
        let mut dismissed = HashMap::new();
        for candidate in candidates {
            let reason = match candidate.standing() {
                Standing::SetAside(Reason::Outranked | Reason::Unmet) => continue,
                Standing::SetAside(reason) => Some(reason),
                _ => None,
            };
            let known = dismissed.entry(record(candidate)).or_insert(reason);
            *known = reason.min(*known);
        }
        Self {
            situation,
            ranks,
            dismissed,
            broken,
        }
    }

    fn distinct(&self, group: &[&Candidate<'a>]) -> Option<(Order, DistinctError)> {
        let clock = self.situation.clock;
        let latest = group
            .iter()
            .max_by_key(|own| (own.evidence.last, own.evidence.offset()))?;
        let (evidence, quotation) = (latest.evidence, &latest.evidence.hit.quotation);
        let count = group.iter().map(|own| own.evidence.hit.count).sum();
        let first = group.iter().filter_map(|own| own.evidence.first).min();
        let reasons = group.iter().map(|own| self.dismissed.get(&record(own)));
        let reason = reasons.map(|reason| reason.copied().flatten()).min()?;
        let ranks = group.iter().filter_map(|own| self.ranks.get(&record(own)));
        let part = latest.component.as_deref();
        let broken = part.filter(|name| self.broken.contains(name));
        let order = Order {
            finding: ranks.copied().min().unwrap_or(usize::MAX),
            is_set_aside: reason.is_some(),
            is_of_sound_part: broken.is_none(),
            height: broken.map_or(0, |name| self.situation.components.height(name)),
            has_stopped: evidence.hit.object.is_none()
                && !evidence.is_recent(clock.gathered(evidence.stream).or(clock.newest())),
            count: Reverse(count),
            last: Reverse(evidence.last),
        };
        let error = DistinctError {
            text: quotation.text.clone(),
            count,
            first: clock.show(first),
            last: clock.show(evidence.last),
            without_year: clock
                .show_without_year(first)
                .zip(clock.show_without_year(evidence.last)),
            component: component(latest).map(String::from),
            host: hosts(latest).next().map(String::from),
            path: evidence.stream.origin.path.clone(),
            line: quotation.line,
            place: evidence.stream.place.clone(),
            set_aside: reason.map(|reason| reason.words().into()),
        };
        Some((order, error))
    }
}

fn passes(situation: &Situation, candidate: &Candidate, filter: &ErrorFilter) -> bool {
    let is_of_component = |wanted: &str| {
        let runs_in = |namespace| situation.components.runs_in(wanted, namespace);
        let mut names = candidate
            .component
            .as_deref()
            .into_iter()
            .chain(namespace(candidate));
        let unit = wanted.trim_end_matches(".service");
        names.any(|name| name == wanted)
            || namespace(candidate).is_some_and(runs_in)
            || programs(candidate).any(|name| name == unit)
    };
    let is_of_host = |wanted: &str| {
        let origin = &candidate.evidence.stream.origin;
        // A static pod is named after its node.
        let is_static_pod = |pod: &str| {
            let start = pod.strip_suffix(wanted);
            origin.namespace.is_some() && start.is_some_and(|start| start.ends_with('-'))
        };
        hosts(candidate).any(|host| is_same_host(host, wanted))
            || origin.component.as_deref().is_some_and(is_static_pod)
    };
    filter.component.as_deref().is_none_or(is_of_component)
        && filter.host.as_deref().is_none_or(is_of_host)
}

fn component<'a>(candidate: &'a Candidate) -> Option<&'a str> {
    let known = candidate.component.as_deref();
    known
        .or(namespace(candidate))
        .or(programs(candidate).next())
}

fn namespace<'a>(candidate: &Candidate<'a>) -> Option<&'a str> {
    let evidence = candidate.evidence;
    let object = evidence.hit.object.as_ref();
    let own = object.and_then(|object| object.namespace.as_deref());
    own.or(evidence.stream.origin.namespace.as_deref())
}

/// The pod or the unit, by the file's place and by the line's own prefix.
fn programs<'a>(candidate: &Candidate<'a>) -> impl Iterator<Item = &'a str> {
    let evidence = candidate.evidence;
    let names = [
        &evidence.stream.origin.component,
        &evidence.hit.quotation.unit,
    ];
    let names = names.into_iter().flatten();
    names.map(|name| name.trim_end_matches(".service").trim_end_matches(".sh"))
}

/// Every name of the machine that logged it, or that it is the state of.
fn hosts<'a>(candidate: &Candidate<'a>) -> impl Iterator<Item = &'a str> {
    let evidence = candidate.evidence;
    let origin = &evidence.stream.origin;
    let machine =
        evidence.hit.object.as_ref().filter(|object| {
            matches!(object.kind, Kind::Node | Kind::Machine | Kind::AssistedHost)
        });
    let names = [
        origin.host.as_ref(),
        evidence.hit.quotation.host.as_ref(),
        machine.map(|object| &object.name),
        origin.host_id.as_ref(),
    ];
    names.into_iter().flatten().map(String::as_str)
}

/// A journal gives only the first label of a host's name.
fn is_same_host(a: &str, b: &str) -> bool {
    let is_label_of = |label: &str, name: &str| {
        let first = name.split('.').next().unwrap_or_default();
        label.eq_ignore_ascii_case(first) && label.contains(char::is_alphabetic)
    };
    a.eq_ignore_ascii_case(b) || is_label_of(a, b) || is_label_of(b, a)
}
