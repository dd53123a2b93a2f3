//! The built-in rule set, users' rules, and the tools for writing them.

use std::os::unix::fs::symlink;

use serde_json::Value;
use triage::rules::RuleSet;

use crate::support::*;

const RULE: &str = "\
format: 1
title: The gateway is frozen
role: cause
category: provider
match:
  - text: is frozen by maintenance
explanation: Maintenance froze it.
workaround: [{ do: Wait. }]
examples:
  match: ['ERROR the gateway is frozen by maintenance']
";

fn check(rule: &str) -> Ran {
    run(triage(["rules", "check", "."]).current_dir(folder([("site/frozen.yaml", rule)]).path()))
}

#[test]
fn every_built_in_example_passes_and_no_rule_is_slow() {
    let ran = run(&mut triage(["rules", "check"]));
    assert!(
        ran.status == 0 && ran.out.ends_with(": 0 errors, 0 warnings\n"),
        "{}",
        ran.out
    );
}

#[test]
fn every_built_in_rule_fits_the_schema_and_every_cause_can_be_verified() {
    let schema = jsonschema::validator_for(&run(&mut triage(["rules", "schema"])).json()).unwrap();
    for (name, bytes) in files_in(&project("rules"))
        .iter()
        .filter(|(name, _)| !name.starts_with("_model/"))
    {
        let rule: Value = serde_saphyr::from_slice(bytes).unwrap();
        schema
            .validate(&rule)
            .unwrap_or_else(|error| panic!("{name}: {error}"));
        assert!(
            rule["role"] != "cause"
                || (rule["verify"].is_object() && rule["references"][0].is_string()),
            "{name} needs `verify` and a reference"
        );
    }
}

#[test]
fn the_catalogue_is_current() {
    assert_generated(
        "docs/catalogue.md",
        &["rules", "list", "--format", "markdown"],
    );
}

#[test]
fn every_id_is_recorded_and_every_recorded_id_still_resolves() {
    const LIST: &str = "tests/fixtures/v1/rule-ids.txt";
    let rules = RuleSet::built_in();
    let text = std::fs::read_to_string(project(LIST)).unwrap();
    let recorded = Vec::from_iter(text.lines());

    let mut lost = recorded.clone();
    lost.retain(|id| rules.find(id).is_none());
    assert!(
        lost.is_empty(),
        "these ids no longer resolve; put each in the `former_ids` of the rule that replaces it:\n{}",
        lost.join("\n")
    );

    let mut missing = Vec::from_iter(rules.iter().map(|(index, _)| rules.id_of(index)));
    missing.retain(|id| !recorded.contains(id));
    assert!(
        missing.is_empty(),
        "add these ids to {LIST}, in sorted order:\n{}",
        missing.join("\n")
    );
}

#[test]
fn a_rules_folder_is_read_through_links_and_without_hidden_files() {
    // A mounted ConfigMap is laid out like this.
    let place = folder([("..data/site/frozen.yaml", RULE)]);
    let link = |target, name| symlink(target, place.path().join(name)).unwrap();
    let list = |path| {
        run(triage(["rules", "list", "--site", "-f", "json", "--rules", path]).current_dir(&place))
    };
    link("..data/site", "site");
    link("nowhere", ".#frozen.yaml");
    link("nowhere", "notes.txt");
    assert_eq!(column(&list(".").json(), "id"), ["site/frozen"]);
    assert!(list("site/frozen.yaml").err.contains("Not a directory"));
    link(".", "again");
    assert!(list(".").err.contains("a link loops"));
}

#[test]
fn an_invalid_rule_is_refused_with_file_and_line() {
    let faults = [
        (
            RULE.replace("category:", "categry:"),
            "frozen.yaml:4: unknown field `categry`",
        ),
        (
            RULE.replace("text: is", "regex: (is"),
            "frozen.yaml:6: invalid regex",
        ),
        (
            format!("{RULE}explains: [site/nothing]\n"),
            "frozen.yaml:11: there is no rule site/nothing",
        ),
        (
            RULE.replace("froze it", "froze {{name}}"),
            "frozen.yaml:7: no matcher captures `name`",
        ),
        (
            RULE.replace("format: 1", "format: 2\nnew: key"),
            "frozen.yaml:1: format 2 needs a newer triage",
        ),
        (
            RULE.replace("category: provider\n", ""),
            "frozen.yaml:3: a cause needs a `category`",
        ),
    ];
    for (rule, message) in faults {
        let ran = check(&rule);
        assert!(
            ran.status == 2 && ran.err.contains(message),
            "{message} not in {}",
            ran.err
        );
    }
}

#[test]
fn check_reports_failing_examples_stolen_examples_and_slow_rules() {
    let failing = check(
        &format!("{RULE}  no_match: [it is frozen by maintenance]\n")
            .replace("ERROR the gateway is", "ERROR it was"),
    );
    assert!(
        failing.status == 1
            && failing.out.contains("example 1 does not match")
            && failing.out.contains("`no_match` example 1 matches")
    );
    let stolen = check(&format!("{RULE}general: true\n").replace(
        "ERROR the",
        "ERROR specified resource key credentials does not contain HMAC keys, and the",
    ));
    assert!(
        stolen.status == 1 && stolen.out.contains(&format!("is won by {HMAC_RULE}")),
        "{}",
        stolen.out
    );
    let slow = check(&RULE.replace(
        "text: is frozen by maintenance",
        r"regex: '\w{6} \w\w \w{11}'",
    ));
    assert!(
        slow.status == 0 && slow.out.contains("warning: site/frozen: slow"),
        "{}",
        slow.out
    );
}

/// A rule with each lapse that a built-in rule may not have.
fn lax_rule() -> String {
    RULE.replace(
        "explanation:",
        "  - text: was never seen anywhere\nexplanation:",
    ) + "general: true\ncomponent: gateways\n"
}

const LAPSES: [&str; 4] = [
    "matcher 2 matches none of the rule's examples: `was never seen anywhere`",
    "there is no component `gateways`",
    "a general rule needs a `no_match` example",
    "a cause should state its `confidence`",
];

fn checkout(added: &[(&str, &str)]) -> tempfile::TempDir {
    let files = files_in(&project("rules")).into_iter();
    let added = added
        .iter()
        .map(|(name, text)| (name.to_string(), text.as_bytes().to_vec()));
    folder(
        files
            .chain(added)
            .map(|(name, bytes)| (format!("rules/{name}"), bytes))
            .chain([("build.rs".into(), Vec::new())]),
    )
}

#[test]
fn a_sites_copy_of_an_older_model_and_a_symptom_of_a_bare_object_still_pass() {
    let symptom = "format: 1\ntitle: The gateway is paused\nrole: symptom\n\
                   match: [{ kind: Gateway, where: { spec.paused: 'true' } }]\n\
                   examples: { match: [\"kind: Gateway\\nmetadata: { name: a }\\nspec: { paused: true }\"] }\n";
    let site = folder([
        ("_model/version.yaml", "version: 1.0.0\n"),
        (
            "_model/collect.yaml",
            "collect: [{ when: no-installer-log }]\n",
        ),
        ("site/paused.yaml", symptom),
    ]);
    let ran = run(triage(["rules", "check"]).arg(site.path()));
    assert_eq!(ran.status, 0, "{}{}", ran.out, ran.err);
}

#[test]
fn lapses_fail_a_built_in_rule_and_only_warn_of_a_sites() {
    let checkout = checkout(&[("aws/frozen.yaml", &lax_rule())]);
    let ours =
        run(triage(["rules", "check", "rules/aws/frozen.yaml"]).current_dir(checkout.path()));
    let theirs = check(&lax_rule());
    assert_eq!((ours.status, theirs.status), (1, 0));
    for lapse in LAPSES {
        assert!(
            ours.out.contains(&format!("error: aws/frozen: {lapse}")),
            "{}",
            ours.out
        );
        assert!(
            theirs
                .out
                .contains(&format!("warning: site/frozen: {lapse}")),
            "{}",
            theirs.out
        );
    }
    assert!(ours.out.ends_with("Checked 1 rule: 4 errors, 0 warnings\n"));
}

#[test]
fn an_area_of_a_checkout_is_checked_beside_its_other_files_as_they_are_now() {
    let sound = format!("{RULE}confidence: high\n");
    let rival = sound.replace("ERROR the gateway", "ERROR the router") + "refines: [site/frozen]\n";
    let checkout = checkout(&[("site/frozen.yaml", &sound), ("aws/rival.yaml", &rival)]);
    let ran = run(triage(["rules", "check", "."]).current_dir(checkout.path().join("rules/site")));
    assert_eq!(
        ran.out,
        "error: site/frozen: `match` example 1 is won by aws/rival\nChecked 1 rule: 1 error, 0 warnings\n"
    );
}

#[test]
fn one_file_or_area_of_a_sites_rules_is_checked_under_its_id() {
    let thawed = RULE.replace("frozen by", "thawed by") + "explains: [site/frozen]\n";
    let place = folder([
        ("ours/site/frozen.yaml", RULE),
        ("ours/site/thawed.yaml", &thawed),
        ("ours/notes.txt", "not a rule"),
    ]);
    let cases: [(&[&str], &str, &str); 4] = [
        (&["ours/site/frozen.yaml"], "site/frozen", "1 rule"),
        (&["ours/site"], "site/thawed", "2 rules"),
        (
            &["ours/site/thawed.yaml", "--rules", "ours"],
            "site/thawed",
            "1 rule",
        ),
        (&["--rules", "ours"], "site/thawed", "2 rules"),
    ];
    let check = |arguments: &[&str]| {
        run(triage(["rules", "check"])
            .args(arguments)
            .current_dir(place.path()))
    };
    for (arguments, id, count) in cases {
        let ran = check(arguments);
        assert!(
            ran.status == 0
                && ran.out.contains(&format!("warning: {id}: "))
                && ran.out.contains(&format!("Checked {count}:")),
            "{arguments:?}: {}{}",
            ran.out,
            ran.err
        );
    }
    for path in ["ours/notes.txt", "ours/absent.yaml"] {
        let ran = check(&[path]);
        assert!(ran.status == 2 && ran.err.contains(path), "{}", ran.err);
    }
}

#[test]
fn a_rule_with_no_literal_still_matches_in_bulk() {
    let rules = folder([(
        "site/frozen.yaml",
        RULE.replace("text: is frozen by maintenance", r"regex: '[A-Z]{6}\d{6}'"),
    )]);
    let line = |text: &str| format!("I0305 10:15:00.000001 1 sync.go:42] {text}\n");
    let input = folder([(
        "a.log",
        line("fine").repeat(3000) + &line("FROZEN123456") + &line("fine").repeat(3000),
    )]);
    assert_eq!(
        report_with(input.path(), &["--rules", rules.path().to_str().unwrap()])["findings"][0]["evidence"]
            [0]["line"],
        3001
    );
}

#[test]
fn a_users_rule_overrides_by_id_and_changes_the_digest() {
    let shown = run(&mut triage(["rules", "show", HMAC_RULE])).out;
    let rules = folder([(
        format!("{HMAC_RULE}.yaml"),
        shown.replace("title: The", "title: Our"),
    )]);
    let input = logs("ibmcloud-hmac-keys");
    let (ours, theirs) = (
        report(&input),
        report_with(&input, &["--rules", rules.path().to_str().unwrap()]),
    );
    assert!(
        theirs["findings"][0]["title"]
            .as_str()
            .unwrap()
            .starts_with("Our")
    );
    assert_ne!(ours["ruleset"]["digest"], theirs["ruleset"]["digest"]);
}

#[test]
fn a_retired_id_resolves() {
    let rules = folder([(
        "site/frozen.yaml",
        format!("{RULE}former_ids: [site/cold]\n"),
    )]);
    assert!(
        run(triage(["rules", "show", "site/cold", "--rules"]).arg(rules.path()))
            .out
            .starts_with("# site/frozen\n")
    );
    assert_eq!(run(&mut triage(["rules", "show", "site/cold"])).status, 2);
}

#[test]
fn any_kind_can_be_matched_on_its_fields_and_age() {
    let rule = RULE.replace(
        "text: is frozen by maintenance",
        "{ kind: Gateway, where: { 'status.conditions[type=Frozen].status': 'True' }, for: 10m }",
    );
    let rules = folder([("site/frozen.yaml", rule)]);
    let gateway = "kind: Gateway\nmetadata: {name: a}\nstatus:\n  conditions:\n  - {type: Frozen, status: 'True', lastTransitionTime: '2024-03-05T10:00:00Z'}\n";
    for (gathered, verdict) in [("10:05", "inconclusive"), ("10:15", "diagnosed")] {
        let input = folder([
            ("timestamp", format!("2024-03-05 {gathered}:00.1 +0000 UTC")),
            ("namespaces/a/b/gateways/a.yaml", gateway.into()),
        ]);
        assert_eq!(
            report_with(input.path(), &["--rules", rules.path().to_str().unwrap()])["verdict"],
            verdict
        );
    }
}

#[test]
fn list_filters_by_platform_category_and_text() {
    let listed = run(&mut triage([
        "rules",
        "list",
        "finalizing",
        "--platform",
        "ovirt",
        "--category",
        "provider",
        "--format",
        "json",
    ]))
    .json();
    assert_eq!(
        column(&listed, "id"),
        ["ovirt/disk-locked", "ovirt/disk-locked-engine"]
    );
}

#[test]
fn a_draft_is_redacted_passes_its_check_and_names_the_failure() {
    let log = "level=fatal msg=creating gateway: https://bob:S3cr3t@gw.example.com says that window 4711 has frozen (all) gateways\n";
    let draft = run(triage(["rules", "new", "-"]).write_stdin(log)).out;
    assert!(
        !draft.contains("S3cr3t") && check(&draft).status == 0,
        "{draft}"
    );
    let (rules, other) = (
        folder([("site/frozen.yaml", draft)]),
        folder([("a.log", log.replace("4711", "12"))]),
    );
    assert_eq!(
        top_rule(&report_with(
            other.path(),
            &["--rules", rules.path().to_str().unwrap()]
        )),
        "site/frozen"
    );
    assert!(
        run(triage(["rules", "new", "-"]).write_stdin(HMAC_LINE))
            .err
            .contains("already explains")
    );
}

#[test]
fn hive_regexes_become_working_drafts() {
    let config_map = r#"
apiVersion: v1
kind: ConfigMap
data:
  regexes: |
    - name: SiteIPAMExhausted
      searchRegexStrings: ['ipam: pool \\"[a-z0-9]+\\" is (empty|exhausted)', '(unclosed']
      installFailingReason: IPAMExhausted
      installFailingMessage: The site's address pool is empty.
"#;
    let place = folder([
        ("hive.yaml", config_map),
        (
            "a.log",
            r#"level=fatal msg="IPAM: pool \"lab7\" is exhausted""#,
        ),
    ]);
    let in_place = |arguments: &[&str]| run(triage(arguments).current_dir(place.path()));
    assert!(
        in_place(&["rules", "import", "hive.yaml"])
            .err
            .contains("left out SiteIPAMExhausted: `(unclosed`")
    );
    assert_eq!(in_place(&["rules", "check", "site-rules"]).status, 0);
    assert_eq!(
        top_rule(
            &in_place(&[
                "analyze",
                "a.log",
                "--rules",
                "site-rules",
                "--format",
                "json"
            ])
            .json()
        ),
        "hive/site-ipam-exhausted"
    );
    assert!(
        in_place(&["rules", "import", "hive.yaml"])
            .err
            .contains("it exists")
    );
}
