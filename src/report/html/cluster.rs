//! The gathered cluster: what its broken components show, and its operators, nodes and machines.

use maud::{Markup, html};

use super::{finding, folded};
use crate::model::{BrokenComponent, Report};
use crate::report::tables;
use crate::report::words;

/// The broken components. Only the first is unfolded, since the others mostly follow from it.
pub fn components(report: &Report) -> Markup {
    html! {
        @for (index, component) in report.components.iter().enumerate() {
            details.component open[index == 0] {
                summary { strong { (component.name) } " " span.muted { (words::troubles(component)) } }
                (troubles(component))
            }
        }
    }
}

fn troubles(component: &BrokenComponent) -> Markup {
    html! {
        (heading("Pods that are not ready", component.pods.len(), component.pod_count))
        @for pod in &component.pods {
            figure {
                figcaption { code { (words::pod_name(pod)) } " " span.state { (words::pod_state(pod)) } }
                @if let Some(message) = &pod.message { pre { (message) } }
            }
        }
        (heading("Warning events", component.events.len(), component.event_count))
        @for event in &component.events {
            figure { figcaption { (words::warning_event(event)) } pre { (event.message) } }
        }
        (heading("Last errors", component.errors.len(), 0))
        @for error in &component.errors { (finding::excerpt(error)) }
    }
}

fn heading(title: &str, shown: usize, all: u64) -> Markup {
    html! {
        @if shown > 0 {
            h4 { (title) @if all > shown as u64 { " (" (shown) " of " (all) ")" } }
        }
    }
}

pub fn state(report: &Report) -> Markup {
    let cluster = &report.cluster;
    let (operators, nodes, machines) = (
        cluster.operators.iter(),
        cluster.nodes.iter(),
        cluster.machines.iter(),
    );
    let failing: [Vec<bool>; 3] = [
        operators
            .map(|row| row.available != Some(true) || row.degraded == Some(true))
            .collect(),
        nodes.map(|row| row.ready != Some(true)).collect(),
        machines
            .map(|row| row.phase.as_deref() != Some("Running") && row.node.is_none())
            .collect(),
    ];
    html! {
        @for (listed, failing) in tables::cluster(report).iter().zip(&failing) { (folded(listed, failing)) }
    }
}
