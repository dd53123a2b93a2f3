//! Each output format, and rendering from a saved report.

use serde_json::Value;

use crate::support::*;

pub const HOSTILE: &str = "level=fatal msg=<img src=x onerror=\"document.title='hit'\"> &lt;script&gt;hit()&lt;/script&gt; ]]> ``` | [a](b) ##[error]x\n";

#[test]
fn reports_match_their_snapshots() {
    let shown = [
        ("ovirt-disk-locked", &FORMATS[..4]),
        ("unknown-terraform-error", &FORMATS[..1]),
        ("runs-second-attempt-succeeds", &FORMATS[..1]),
    ];
    for (case, formats) in shown {
        for format in formats {
            // Advice names the install folder as it was given.
            let folder = format!("corpus/{case}/logs");
            let ran =
                run(triage(["analyze", &folder, "--format", format]).current_dir(project("")));
            insta::assert_snapshot!(format!("{case}.{format}"), without_digest(&ran.out));
        }
    }
}

#[test]
fn the_checked_in_schemas_are_current() {
    assert_generated("schemas/report.schema.json", &["schema"]);
    assert_generated("schemas/rule.schema.json", &["rules", "schema"]);
}

#[test]
fn every_report_fits_the_schema() {
    let schema = jsonschema::validator_for(&run(&mut triage(["schema"])).json()).unwrap();
    let fixture: Value =
        serde_json::from_slice(&std::fs::read(project("tests/fixtures/v1/report.json")).unwrap())
            .unwrap();
    for report in cases()
        .iter()
        .map(|case| report(logs(case)))
        .chain([fixture])
    {
        schema.validate(&report).unwrap();
    }
    assert!(!schema.is_valid(&serde_json::json!({"verdict": "fine"})));
}

#[test]
fn a_saved_report_renders_as_the_logs_did() {
    for case in [
        "ovirt-disk-locked",
        "must-gather-no-cause",
        "runs-second-attempt-succeeds",
    ] {
        let saved = analyze(logs(case), &["--format", "json"]).out;
        for format in FORMATS {
            let rendered =
                run(triage(["render", "-", "--format", format]).write_stdin(saved.clone()));
            assert_eq!(
                (rendered.status, rendered.out),
                (0, analyze(logs(case), &["--format", format]).out),
                "{case} as {format}"
            );
        }
    }
}

#[test]
fn version_one_files_still_open_whole() {
    let fixtures = project("tests/fixtures/v1");
    let saved: Value =
        serde_json::from_slice(&std::fs::read(fixtures.join("report.json")).unwrap()).unwrap();
    assert_holds(
        &run(triage(["render", "report.json", "--format", "json"]).current_dir(&fixtures)).json(),
        &saved,
    );
    assert_eq!(
        run(triage(["rules", "check", "rules"]).current_dir(&fixtures)).out,
        "Checked 1 rule: 0 errors, 0 warnings\n"
    );
    assert_eq!(
        run(triage(["fleet", "--merge", "fleet.jsonl", "--format", "json"]).current_dir(&fixtures))
            .json()["runs"],
        3
    );
}

/// A later release may add fields, and must keep every one that was saved.
fn assert_holds(now: &Value, saved: &Value) {
    match saved {
        Value::Object(fields) => fields
            .iter()
            .for_each(|(key, field)| assert_holds(&now[key], field)),
        Value::Array(items) => items
            .iter()
            .enumerate()
            .for_each(|(index, item)| assert_holds(&now[index], item)),
        _ => assert_eq!(now, saved),
    }
}

#[test]
fn a_newer_or_foreign_report_gets_a_clear_message() {
    for (text, message) in [
        (r#"{"schema_version": 2}"#, "use a newer triage"),
        ("{}", "not a triage report"),
        ("hello", "line 1"),
    ] {
        let ran = run(triage(["render", "-"]).write_stdin(text));
        assert!(ran.status == 2 && ran.err.contains(message), "{}", ran.err);
    }
}

#[test]
fn text_fits_the_width_apart_from_paths_and_links() {
    for case in [
        "ovirt-disk-locked",
        "runs-second-attempt-succeeds",
        "must-gather-worker-quota",
    ] {
        let out = run(triage(["analyze", "--verbose"])
            .arg(logs(case))
            .env("COLUMNS", "72"))
        .out;
        let too_long: Vec<&str> = out
            .lines()
            .filter(|line| {
                line.chars().count() > 72 && line.trim().trim_end_matches(" \\").contains(' ')
            })
            .collect();
        assert_eq!(too_long, [""; 0]);
    }
}

#[test]
fn colour_is_only_for_those_who_want_it() {
    let has_colour = |variables: &[(&str, &str)]| {
        run(triage(["analyze", "-"])
            .envs(variables.iter().copied())
            .write_stdin(HMAC_LINE))
        .out
        .contains('\x1b')
    };
    assert!(
        !has_colour(&[])
            && has_colour(&[("CLICOLOR_FORCE", "1")])
            && !has_colour(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")])
    );
}

#[test]
fn junit_is_valid_whatever_the_log_holds() {
    let xml = run(triage([
        "analyze",
        "-",
        "--format",
        "junit",
        "--junit-suite",
        "cluster <install>",
    ])
    .write_stdin(HOSTILE))
    .out;
    let document = roxmltree::Document::parse(&xml).unwrap();
    let element = |name| {
        document
            .descendants()
            .find(|node| node.has_tag_name(name))
            .unwrap()
    };
    assert_eq!(
        element("testsuite").attribute("name"),
        Some("cluster <install>")
    );
    assert!(
        element("failure")
            .text()
            .unwrap()
            .contains(&HOSTILE.trim_end()[16..])
    );
}

#[test]
fn markdown_keeps_log_text_as_text() {
    let markdown = run(triage(["analyze", "-", "--format", "markdown"]).write_stdin(HOSTILE)).out;
    let outside_fences: String = markdown.split("````").step_by(2).collect();
    assert!(
        markdown.contains("````text\n<img")
            && !outside_fences.contains("<img")
            && !outside_fences.contains("[a](b)"),
        "{markdown}"
    );
}

#[test]
fn help_completions_and_manual_come_from_the_same_flags() {
    assert!(run(&mut triage(["--help"])).out.contains("Examples:"));
    assert!(
        run(&mut triage(["completions", "bash"]))
            .out
            .contains("--anonymize")
    );
    let pages = folder(Files::new());
    triage(["man", "--output"])
        .arg(pages.path())
        .assert()
        .success();
    assert!(
        std::fs::read_to_string(pages.path().join("triage-analyze.1"))
            .unwrap()
            .contains("anonymize")
    );
}
