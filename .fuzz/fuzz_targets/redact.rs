//! The redactor and the anonymizer.
#![no_main]

use triage::model::{Report, RulesetId};
use triage::redact::{Redaction, display, mask};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let masked = mask(text, Redaction::On);
    assert_eq!(
        (masked.len(), masked.matches('\n').count()),
        (text.len(), text.matches('\n').count())
    );
    assert!(!display(&masked).contains(char::is_control));
    // The anonymizer compiles its patterns on each call, so it sees only a share of the inputs.
    if text.len() % 64 == 0 {
        let mut report = Report::empty(
            RulesetId {
                version: String::new(),
                digest: String::new(),
            },
            text.into(),
        );
        report.install.cluster = text.split(' ').next().map(String::from);
        triage::report::anonymize(&report);
    }
});
