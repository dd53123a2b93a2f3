//! A whole analysis of one file. The first byte picks its name, and so the parser: resources, journal exports and the rest.
#![no_main]

use std::sync::LazyLock;

use triage::analysis::analyze_bytes;
use triage::rules::RuleSet;
use triage::scan::Probes;

static RULES: LazyLock<RuleSet> = LazyLock::new(|| RuleSet::load(&[]).unwrap());
static PROBES: LazyLock<Probes> = LazyLock::new(|| Probes::new(&RULES));

const NAMES: [&str; 8] = [
    "pasted.txt",
    "namespaces/a/core/pods.yaml",
    "namespaces/a/pods/b/c/c/logs/current.log",
    "bootstrap/services/bootkube.json",
    "cluster_metadata.json",
    "cluster_events.json",
    "failed-units.txt",
    "timestamp",
];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if let [pick, bytes @ ..] = input {
        analyze_bytes(NAMES[usize::from(*pick) % NAMES.len()], bytes, &PROBES).unwrap();
    }
});
