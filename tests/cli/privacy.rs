//! A seeded property test: secrets and identities that are planted in every rule's examples reach no output.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::string::string_regex;
use proptest::test_runner::TestRunner;
use triage::rules::RuleSet;

use crate::support::*;

/// Every secret and name holds this, so that one search finds any of them, and any part that was left.
const MARK: &str = "zqj";
const ADDRESS_START: &str = "10.213.";
/// How many of the reports are also rendered in every format.
const RENDERED: usize = 8;

/// What rules' examples call their domains, addresses and accounts, and what is planted there.
fn replacements(name: &str) -> [(&'static str, String); 3] {
    [
        ("example.com", format!("{name}.systems")),
        ("192.0.2.", format!("{ADDRESS_START}7.")),
        ("/home/user", format!("/home/{name}.{name}")),
    ]
}

/// A log for each example. Its secret is labelled once, and also appears bare, both before the example and inside it.
fn planted_logs(is_secret: bool) -> Vec<String> {
    let mut runner = TestRunner::deterministic();
    let strategy = (
        prop::sample::select(shapes("secrets")),
        string_regex(&format!("[A-Z][a-z]{{2,4}}{MARK}[0-9]{{2}}[A-Za-z]{{2,8}}")).unwrap(),
        string_regex(&format!("{MARK}[a-z]{{3,8}}")).unwrap(),
        any::<prop::sample::Index>(),
    );
    let rules = RuleSet::built_in();
    let mut logs = Vec::new();
    for example in rules.iter().flat_map(|(_, rule)| &rule.examples.matching) {
        let (shape, secret, name, place) = strategy.new_tree(&mut runner).unwrap().current();
        let mut example = example.trim_end().to_owned();
        let (source, bare) = if is_secret {
            (
                format!(
                    "+ export BMC_PASSWORD={secret}\n{}",
                    shape.replace("@@", &secret)
                ),
                secret,
            )
        } else {
            for (usual, planted) in replacements(&name) {
                example = example.replace(usual, &planted);
            }
            (
                String::new(),
                format!("/home/{name}/{name}-{ADDRESS_START}8.9"),
            )
        };
        // Where an example has a quoted value, a rule may capture it into a title or a command.
        let values: Vec<usize> = example
            .match_indices(" \"")
            .map(|(at, mark)| at + mark.len())
            .collect();
        if !values.is_empty() {
            example.insert_str(*place.get(&values), &format!("{bare}/"));
        }
        logs.push(format!("{source}\nusing {bare}\n{example} {bare}\n"));
    }
    logs
}

fn assert_clean(output: &str) {
    for private in [MARK, ADDRESS_START] {
        let leaks: Vec<&str> = output
            .match_indices(private)
            .map(|(at, _)| {
                &output[output.floor_char_boundary(at.saturating_sub(80))
                    ..output.ceil_char_boundary(at + 40)]
            })
            .collect();
        assert!(leaks.is_empty(), "{}", leaks.join("\n"));
    }
}

fn assert_nothing_leaks(logs: Vec<String>, flags: &[&str]) {
    let reports = reports_of(&logs, flags);
    for report in &reports {
        assert_clean(&report.to_string());
    }
    let with_rule = reports
        .iter()
        .filter(|report| top_rule(report) != "none")
        .count();
    assert!(
        with_rule * 2 > reports.len(),
        "planting spoilt the examples"
    );
    // Every other output is made of reports alone.
    for report in reports.iter().step_by(reports.len() / RENDERED) {
        for format in ["text", "markdown", "junit", "html"] {
            assert_clean(
                &run(triage(["render", "-", "--format", format]).write_stdin(report.to_string()))
                    .out,
            );
        }
    }
}

#[test]
fn no_planted_secret_reaches_any_output() {
    assert_nothing_leaks(planted_logs(true), &[]);
}

#[test]
fn no_planted_identity_reaches_any_anonymized_output() {
    assert_nothing_leaks(planted_logs(false), &["--anonymize"]);
}
