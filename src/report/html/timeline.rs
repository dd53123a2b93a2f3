//! Stages and findings as bars on one time axis. Findings whose bars would look alike share one.

use jiff::Timestamp;
use maud::{Markup, html};

use super::table;
use crate::model::{Report, Role, TimelineEvent, TimelineKind};
use crate::report::tables::Table;
use crate::report::words;

/// Bars whose ends are this close, in percent of the axis, cannot be told apart.
const ALIKE_PERCENT: f64 = 3.0;
/// A shared bar names this many events and counts the rest, which the list of events has in full.
const MOST_LABELS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Tone {
    Stage,
    Cause,
    Effect,
    End,
}

struct Lane<'a> {
    labels: Vec<&'a str>,
    tone: Tone,
    /// In percent of the axis.
    left: f64,
    right: f64,
}

impl Lane<'_> {
    fn looks_like(&self, other: &Self) -> bool {
        (self.left - other.left).abs() <= ALIKE_PERCENT
            && (self.right - other.right).abs() <= ALIKE_PERCENT
    }

    fn class(&self) -> &'static str {
        match self.tone {
            Tone::Stage => "stage",
            Tone::Cause => "cause",
            Tone::Effect => "effect",
            Tone::End => "end",
        }
    }
}

pub fn render(report: &Report) -> Markup {
    let [first, .., last] = &report.timeline[..] else {
        return html! {};
    };
    let lanes = lanes(report, second(first), second(last));
    let rows = report.timeline.iter().map(|event| {
        let source = format!("{}:{}", event.path, event.line);
        vec![event.time.clone(), words::event(event), source]
    });
    let events = Table {
        title: "Each event, with its source",
        header: &["Time", "Event", "Source"],
        rows: rows.collect(),
    };
    html! {
        // A chart of one bar would show nothing, so a sentence replaces it.
        @if lanes.len() > 1 {
            .lanes {
                @for own in &lanes { (lane(own)) }
                .lane.axis { span {} div { span { (first.time) } " " span { (last.time) } } }
            }
        } @else {
            p { "All of it was seen from " (first.time) " to " (last.time) "." }
        }
        details { summary { (events.title) } (table(&events, &[])) }
    }
}

fn second(event: &TimelineEvent) -> i64 {
    let time = event.time.parse::<Timestamp>();
    time.map_or(0, |time| time.as_second())
}

fn lanes(report: &Report, start: i64, end: i64) -> Vec<Lane<'_>> {
    let position = |event| 100.0 * (second(event) - start) as f64 / (end - start).max(1) as f64;
    let mut lanes: Vec<Lane> = Vec::new();
    for (index, event) in report.timeline.iter().enumerate() {
        let mut later = report.timeline[index + 1..].iter();
        let finding = event.finding.and_then(|index| report.findings.get(index));
        let (tone, until) = match (event.kind, finding.map(|finding| finding.role)) {
            (TimelineKind::LastSeen, _) => continue,
            (TimelineKind::End, _) => (Tone::End, None),
            (TimelineKind::Stage, _) => (Tone::Stage, later.find(|next| next.finding.is_none())),
            (TimelineKind::FirstSeen, role) => (
                if role == Some(Role::Cause) {
                    Tone::Cause
                } else {
                    Tone::Effect
                },
                later.find(|next| next.finding == event.finding),
            ),
        };
        let own = Lane {
            labels: vec![&event.label],
            tone,
            left: position(event),
            right: position(until.unwrap_or(event)),
        };
        let is_alike = |other: &&mut Lane| {
            (other.tone == Tone::Stage) == (tone == Tone::Stage) && other.looks_like(&own)
        };
        match lanes.iter_mut().find(is_alike) {
            Some(shared) if tone == Tone::Cause => {
                shared.tone = tone;
                shared.labels.insert(0, &event.label);
            }
            Some(shared) => shared.labels.push(&event.label),
            None => lanes.push(own),
        }
    }
    lanes
}

fn lane(lane: &Lane) -> Markup {
    let style = format!(
        "left:{:.1}%;width:{:.1}%",
        lane.left,
        lane.right - lane.left
    );
    html! {
        .lane {
            span class=[(lane.labels.len() > 1).then_some("shared")] {
                @for (index, label) in lane.labels.iter().take(MOST_LABELS).enumerate() {
                    @if index > 0 { br; }
                    (label)
                }
                @if lane.labels.len() > MOST_LABELS {
                    br; span.muted { "and " (lane.labels.len() - MOST_LABELS) " more" }
                }
            }
            div { i class=(lane.class()) style=(style) {} }
        }
    }
}
