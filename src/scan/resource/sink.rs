//! Turns one resource into hits: those of the matchers on its fields, and those on its messages.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::interest::Wanted;
use super::{fields, messages, recovery, state, trouble};
use crate::parse::bytes;
use crate::parse::log::{Record, normalised};
use crate::parse::resource::{Kind, Refusal, Resource};
use crate::redact::Redaction;
use crate::rules::RuleRole;
use crate::scan::context::Context;
use crate::scan::hit::{Hit, HitKey, Moment, ObjectRef, Subject};
use crate::scan::hits::Hits;
use crate::scan::log::{Collector, identity_hash};
use crate::scan::probe::Located;
use crate::scan::quotation::{CAPTURE_BYTES, MOST_BLOCK_LINES, NAME_BYTES, shown};
use crate::scan::tally::MOST_ERRORS;
use crate::scan::template::reads_as_error;
use crate::scan::{ProbeId, Probes, Quotation, Tally};

/// One object's messages repeat each other, so a few are enough.
const MOST_ERRORS_OF_ONE: usize = 8;
/// How far above the end of a field's context the key of a secret is sought.
const LINES_TO_KEY: usize = 40;

pub struct Sink<'a> {
    wanted: Wanted<'a>,
    probes: &'a Probes<'a>,
    redaction: Redaction,
    tally: &'a mut Tally,
    segment: u64,
    /// Where in a log the resource was pasted. In a file of resources, lines give the order.
    offset: Option<u64>,
}

impl<'a> Sink<'a> {
    pub fn new(wanted: Wanted<'a>, redaction: Redaction, tally: &'a mut Tally) -> Self {
        Self {
            wanted,
            probes: wanted.probes,
            redaction,
            tally,
            segment: 0,
            offset: None,
        }
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        self.tally.add_refusal(refusal);
    }

    pub fn add_from_file(&mut self, resource: &Resource) {
        self.add_resource(resource);
        let times = [self.tally.last_time, fields::newest_time(&resource.root)];
        self.tally.last_time = times.into_iter().flatten().max_by_key(|time| time.millis);
        self.tally.bound(MOST_ERRORS);
    }

    pub fn add_from_log(&mut self, resource: &Resource, offset: u64) {
        let segments = &self.tally.segments;
        let before = segments
            .partition_point(|segment| segment.start.offset <= offset)
            .checked_sub(1);
        (self.segment, self.offset) = (before.map_or(0, |at| segments[at].id()), Some(offset));
        self.add_resource(resource);
    }

    fn add_resource(&mut self, resource: &Resource) {
        let is_unapplied = resource.is_unapplied();
        if !is_unapplied && let Some(object) = state::of(resource) {
            self.tally.add_object(object);
        }
        if let Some(recovery) = recovery::of(resource, self.wanted.recoveries()) {
            self.tally.add_recovery(recovery);
        }
        if self.tally.has_room_for_trouble()
            && let Some(trouble) = trouble::of(resource, &mut self.tally.secrets, self.redaction)
        {
            self.tally.add_trouble(trouble);
        }
        let hits = self.hits(resource, is_unapplied);
        if !hits.is_empty() {
            self.add_hits(resource, hits);
        }
    }

    fn hits(&mut self, resource: &Resource, is_unapplied: bool) -> Vec<(HitKey, Box<Hit>)> {
        let mut matched = self.wanted.probes_of(&resource.kind).to_vec();
        matched.retain(|id| fields::matches(&self.probes[*id], &resource.root));
        if is_unapplied {
            // A manifest that was never applied has no state, so it shows no symptom or lead. Its
            // spec may still be a cause.
            let shows_state = |role| matches!(role, RuleRole::Symptom | RuleRole::Lead);
            // A user's own rule is exempt, since it may be written for just such a manifest.
            let is_sites = |rule| self.probes.rules.is_added(rule);
            matched.retain(|id| {
                !self.probes.role(*id).is_some_and(shows_state)
                    || self.probes.matched_rule(*id).is_some_and(is_sites)
            });
        }
        let mut hits = Vec::from_iter(
            matched
                .iter()
                .map(|id| self.of_fields(*id, resource, &matched)),
        );
        // A cross-check matches healthy objects too, so its match does not make this one broken.
        matched.retain(|id| {
            let rule = self.probes.matched_rule(*id);
            rule.is_none_or(|rule| self.probes.rules[rule].compare.is_none())
        });
        let roles: Vec<RuleRole> = matched
            .iter()
            .filter_map(|id| self.probes.role(*id))
            .collect();
        if !is_unapplied && let Some(is_error) = self.test_for_errors(resource, &roles) {
            hits.extend(self.of_messages(resource, is_error));
        }
        hits
    }

    /// A test for which of the resource's messages are errors, or None if they are not read at all. `roles` are those
    /// of the rules that the resource matched.
    fn test_for_errors(
        &self,
        resource: &Resource,
        roles: &[RuleRole],
    ) -> Option<fn(&Record) -> bool> {
        if roles.contains(&RuleRole::Noise) {
            return None;
        }
        if roles.iter().any(|role| *role <= RuleRole::Lead) {
            return Some(|_| true);
        }
        if !self.wanted.is_loose {
            return None;
        }
        // No rule calls it broken, but someone thought it worth showing.
        match resource.kind {
            Kind::Event if resource.root.text_at(&["type"]) == Some("Normal") => None,
            Kind::Event => Some(|_| true),
            // Rules know every way in which these can be broken, and a history holds errors that are over.
            Kind::ClusterOperator
            | Kind::Node
            | Kind::AssistedCluster
            | Kind::AssistedHost
            | Kind::AssistedEvent
            | Kind::BootstrapService => None,
            _ => Some(|record| reads_as_error(&record.text)),
        }
    }

    fn of_fields(
        &mut self,
        id: ProbeId,
        resource: &Resource,
        matched: &[ProbeId],
    ) -> (HitKey, Box<Hit>) {
        let matcher = self.probes[id].matcher;
        let record = messages::describe(resource, matcher);
        let mut quotation = Quotation::new(
            &record,
            Some(Located::default()),
            MOST_BLOCK_LINES,
            &mut self.tally.secrets,
            self.redaction,
        );
        for (name, path) in &matcher.capture {
            let value = fields::select(&resource.root, &path.segments)
                .into_iter()
                .find_map(|node| node.text());
            let value = value
                .filter(|value| !value.is_empty())
                .map(|value| shown(&normalised(value), CAPTURE_BYTES, self.redaction));
            quotation
                .captures
                .extend(value.map(|value| (name.clone(), value)));
        }
        let own = self.probes.matched_rule(id);
        let beside = matched
            .iter()
            .filter_map(|other| self.probes.matched_rule(*other))
            .filter(|rule| own.is_some_and(|own| own != *rule));
        let key = HitKey {
            segment: 0,
            subject: Subject::Probe(id),
            identity: 0,
            beside: beside.collect(),
        };
        let moment = Moment {
            time: fields::since(matcher, &resource.root),
            ..Moment::of(&record)
        };
        let hit = Hit {
            count: 1,
            first: moment,
            previous: None,
            last: moment,
            quotation,
            object: None,
        };
        (key, Box::new(hit))
    }

    fn of_messages(&mut self, resource: &Resource, is_error: fn(&Record) -> bool) -> Hits {
        let mut collector = Collector::new(self.probes);
        for record in messages::of(resource) {
            let is_error = is_error(&record);
            collector.add(record, is_error);
        }
        let tally = collector.finish(MOST_ERRORS_OF_ONE, self.redaction, |_, _, _| {
            Context::default()
        });
        self.tally.secrets.merge(&tally.secrets);
        tally.hits
    }

    fn add_hits(&mut self, resource: &Resource, mut hits: Vec<(HitKey, Box<Hit>)>) {
        if let Some((first_line, source)) = &resource.source {
            self.add_context(*first_line, source, &mut hits);
        }
        let name = |text: &str| shown(text, NAME_BYTES, self.redaction);
        let object = ObjectRef {
            kind: resource.kind.clone(),
            namespace: resource.namespace().map(name),
            name: name(resource.name()),
            age_seconds: resource.age_seconds,
            event: (resource.kind == Kind::Event).then(|| Box::new(recovery::event(resource))),
        };
        let object = Arc::new(object);
        for (key, mut hit) in hits {
            hit.last.offset = self.offset.unwrap_or(hit.quotation.line);
            hit.first = hit.last;
            hit.object = Some(object.clone());
            let (segment, identity) = (self.segment, identity_hash((key.identity, object.key())));
            self.tally.hits.push(
                HitKey {
                    segment,
                    identity,
                    ..key
                },
                hit,
            );
        }
    }

    fn add_context(&mut self, first_line: u64, source: &str, hits: &mut [(HitKey, Box<Hit>)]) {
        let lines = Vec::from_iter(bytes::lines(source));
        let index = |line: u64| (line.saturating_sub(first_line) as usize).min(lines.len());
        let mut is_searched = vec![false; lines.len()];
        let mut contexts = BTreeMap::new();
        for (_, hit) in hits {
            let range = hit.quotation.context_range();
            let (start, end) = (index(*range.start()), index(range.end() + 1));
            let numbered = (start..end).map(|at| (first_line + at as u64, lines[at]));
            let shown = numbered.filter(|(_, text)| !text.is_empty());
            let secrets = &mut self.tally.secrets;
            let context = contexts.entry((hit.quotation.line, hit.quotation.end_line));
            let context = context.or_insert_with(|| {
                Context::new(hit.quotation.line, shown, secrets, self.redaction)
            });
            hit.quotation.context = context.clone();
            // The context may start inside a value, below the key that shows it to be a secret.
            is_searched[end.saturating_sub(LINES_TO_KEY)..end].fill(true);
        }
        let searched = lines
            .iter()
            .zip(is_searched)
            .filter_map(|(line, is_searched)| is_searched.then_some(*line));
        self.tally
            .secrets
            .learn(&Vec::from_iter(searched).join("\n"), self.redaction);
    }
}
