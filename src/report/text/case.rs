//! What surrounds the answer: the install's progress, the other clusters and attempts, and the broken components.

use super::{MARGIN, Page};
use crate::model::{AttemptOverview, BrokenComponent, ClusterOverview};
use crate::report::tables;
use crate::report::terminal::{BOLD, DIM, PLAIN};
use crate::report::words;

/// How much of each is shown without `--verbose`.
const BRIEF_HOSTS: usize = 6;
const BRIEF_ATTACHMENTS: usize = 3;
const BRIEF_CLUSTERS: usize = 10;
const BRIEF_ATTEMPTS: usize = 4;
const BRIEF_PODS: usize = 2;
const BRIEF_EVENTS: usize = 1;
const BRIEF_MESSAGE_LINES: usize = 2;

impl Page<'_> {
    pub(super) fn progress(&mut self) {
        let Some(progress) = &self.report.progress else {
            return;
        };
        self.field("Waiting", &words::waiting(progress));
        if let Some(last) = &progress.last {
            self.field("Latest", &self.brief(MARGIN, last, BRIEF_MESSAGE_LINES));
        }
        let mut label = "Hosts";
        for (stage, names) in progress.hosts_by_stage() {
            let names = words::first_few(&names, self.most(BRIEF_HOSTS));
            self.field(std::mem::take(&mut label), &format!("{names}: {stage}"));
        }
    }

    pub(super) fn clusters(&mut self) {
        let clusters = &self.report.clusters;
        if !clusters.is_empty() {
            self.screen.heading("Clusters (--cluster NAME picks one)");
        }
        let most = self.most(BRIEF_CLUSTERS);
        let is_shown = |(at, cluster): &(usize, &ClusterOverview)| *at < most || cluster.selected;
        let shown = Vec::from_iter(clusters.iter().enumerate().filter(is_shown));
        for (_, cluster) in &shown {
            let platform = cluster
                .platform
                .map_or(String::new(), |own| format!(" on {own}"));
            let mark = if cluster.selected {
                ", shown above"
            } else {
                ""
            };
            let files = words::first_few(&cluster.attachments, self.most(BRIEF_ATTACHMENTS));
            let line = format!("{}{platform}{mark}: {files}", cluster.name);
            self.screen.unbroken(2, &line, PLAIN);
            let answer = self.brief(4, &words::answer(&cluster.answer), 1);
            self.screen.paragraph(4, &answer, PLAIN);
        }
        if shown.len() < clusters.len() {
            let more = format!(
                "and {} more, which --verbose lists",
                clusters.len() - shown.len()
            );
            self.screen.unbroken(2, &more, PLAIN);
        }
    }

    /// Attempts in a row that ended alike share a line.
    pub(super) fn attempts(&mut self) {
        if self.is_verbose {
            return self.screen.table(&tables::attempts(self.report));
        }
        let is_alike = |a: &AttemptOverview, b: &AttemptOverview| a.answer == b.answer;
        let stretches = Vec::from_iter(self.report.attempts.chunk_by(is_alike));
        let (earlier, shown) = stretches.split_at(stretches.len().saturating_sub(BRIEF_ATTEMPTS));
        if !shown.is_empty() {
            let which = if earlier.is_empty() {
                "Attempts"
            } else {
                "The last attempts"
            };
            self.screen
                .heading(&format!("{which} (--attempt N picks one)"));
        }
        for stretch in shown {
            let (first, last) = (&stretch[0], &stretch[stretch.len() - 1]);
            let numbers = match stretch.len() {
                1 => format!("  {}", first.attempt),
                _ => format!("  {}-{}", first.attempt, last.attempt),
            };
            let margin = MARGIN.max(numbers.len() + 1);
            let answer = self.brief(margin, &words::answer(&first.answer), 1);
            self.screen
                .labelled((&numbers, PLAIN), margin, &answer, PLAIN);
        }
    }

    pub(super) fn components(&mut self) {
        for component in self.report.components.iter().take(self.most(1)) {
            if self.is_verbose || component.pod_count + component.event_count > 0 {
                self.component(component);
            }
        }
    }

    fn component(&mut self, component: &BrokenComponent) {
        self.screen.gap();
        let heading = format!("{}: {}", component.name, words::troubles(component));
        self.screen
            .labelled(("Broken", BOLD), MARGIN, &heading, BOLD);
        for pod in component.pods.iter().take(self.most(BRIEF_PODS)) {
            let line = format!("{}: {}", words::pod_name(pod), words::pod_state(pod));
            self.screen.unbroken(2, &line, PLAIN);
            if let Some(message) = &pod.message {
                self.message(message);
            }
        }
        let mut events = Vec::from_iter(&component.events);
        if !self.is_verbose {
            let pods = &component.pods;
            events.retain(|event| {
                pods.iter()
                    .all(|pod| pod.message.as_ref() != Some(&event.message))
            });
            events.truncate(BRIEF_EVENTS);
        }
        for event in events {
            self.screen.unbroken(2, &words::warning_event(event), PLAIN);
            self.message(&event.message);
        }
        if !self.is_verbose {
            return;
        }
        let listed = (component.pods.len() + component.events.len()) as u64;
        let all = component.pod_count.saturating_add(component.event_count);
        if all > listed {
            let rest = format!("and {} more pods or events", all - listed);
            self.screen.paragraph(2, &rest, DIM);
        }
        for error in &component.errors {
            self.evidence(2, error);
        }
    }

    fn message(&mut self, message: &str) {
        // A message that was cut at its start is the tail of a log. It is shown whole, since its end matters most.
        let shown = if message.starts_with("... ") {
            message.to_owned()
        } else {
            self.brief(6, message, BRIEF_MESSAGE_LINES)
        };
        self.screen.quotation(4, &shown);
    }
}
