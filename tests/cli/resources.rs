//! An object gets one answer, however it was printed, saved or pasted.

use serde_json::{Value, json};

use crate::support::*;

const OPERATOR: &str = "\
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata:
  name: image-registry
status:
  conditions:
  - message: The deployment does not exist
    reason: DeploymentNotFound
    status: 'False'
    type: Available
  - message: 'Unable to apply resources: specified resource key credentials does
      not contain HMAC keys'
    reason: Error
    status: 'True'
    type: Progressing
  relatedObjects:
  - name: lost-and-found
";

fn operator() -> Value {
    serde_saphyr::from_str(OPERATOR).unwrap()
}

fn prefixed(text: &str, prefix: &str) -> String {
    text.lines()
        .map(|line| format!("{prefix}{line}\n"))
        .collect()
}

fn forms() -> Vec<(&'static str, String)> {
    let json = operator();
    let (head, status) = OPERATOR.split_at(OPERATOR.find("status:").unwrap());
    let status_first = format!(
        r#"{{"status":{},"metadata":{},"kind":"ClusterOperator"}}"#,
        json["status"], json["metadata"]
    );
    let item = prefixed(OPERATOR, "  ").replacen(' ', "-", 1);
    let mut untyped = operator();
    untyped.as_object_mut().unwrap().remove("kind");
    vec![
        ("YAML", OPERATOR.into()),
        ("indented JSON", format!("{json:#}")),
        ("JSON on one line", json.to_string()),
        ("JSON with its status first", status_first),
        ("YAML with its status first", format!("{status}{head}")),
        (
            "a JSON List",
            json!({"items": [json], "kind": "List"}).to_string(),
        ),
        (
            "a typed List",
            format!(r#"{{"kind":"ClusterOperatorList","items":[{untyped}]}}"#),
        ),
        ("an array", json!([json]).to_string()),
        (
            "a YAML List",
            format!("apiVersion: v1\nitems:\n{item}kind: List\n"),
        ),
        ("a List's item", item),
        (
            "no separator",
            format!("apiVersion: v1\nkind: Widget\nmetadata:\n  name: a\n{OPERATOR}"),
        ),
        ("no-break spaces", OPERATOR.replace(' ', "\u{a0}")),
        (
            "JSON with no-break spaces",
            format!("{json:#}").replace("  ", "\u{a0} "),
        ),
        ("CR", OPERATOR.replace('\n', "\r")),
        ("CRLF", OPERATOR.replace('\n', "\r\n")),
        ("an indent", prefixed(OPERATOR, "    ")),
        ("quoting", prefixed(OPERATOR, "> ")),
        (
            "CI's stamps",
            prefixed(OPERATOR, "2024-03-05T10:15:00.1234567Z "),
        ),
        (
            "a fence",
            format!("It says:\n```yaml\n{OPERATOR}```\nAny ideas?\n"),
        ),
        (
            "JSON after a prompt",
            format!("$ oc get co image-registry -o json\n{json:#}\n$\n"),
        ),
        (
            "prose after it",
            format!("{OPERATOR}\nThat is all that I have.\n"),
        ),
    ]
}

#[test]
fn an_operator_is_read_in_every_form() {
    for (form, text) in forms() {
        let report = report_of(text);
        assert_eq!(
            (top_rule(&report), &report["skipped"]),
            (HMAC_RULE, &json!([])),
            "{form}"
        );
        assert_eq!(
            column(&report["cluster"]["operators"], "name"),
            ["image-registry"],
            "{form}"
        );
    }
}

/// Python writes a character outside the basic plane as two escapes.
#[test]
fn a_surrogate_pair_in_json_is_read() {
    let report = report_of(
        operator()
            .to_string()
            .replace("lost-and-found", r"\ud83d\ude80"),
    );
    assert_eq!(
        (top_rule(&report), &report["skipped"]),
        (HMAC_RULE, &json!([]))
    );
}

#[test]
fn a_rule_may_name_a_bulky_field() {
    let rule = "format: 1\ntitle: Lost\nrole: cause\ncategory: config\nexplanation: x\nexamples: {match: [x]}\n\
                workaround: [{do: x}]\nmatch: [{kind: ClusterOperator, where: {'status.relatedObjects[*].name': lost-and-found}}]";
    let rules = folder([("site/lost.yaml", rule)]);
    for text in [OPERATOR.to_owned(), operator().to_string()] {
        let input = folder([("operator", text)]);
        let report = report_with(input.path(), &["--rules", rules.path().to_str().unwrap()]);
        assert!(column(&report["findings"], "rule").contains(&"site/lost"));
    }
}

#[test]
fn a_mangled_object_is_listed_and_read_as_text() {
    let message = OPERATOR.replace("does\n      not", "does not");
    let flattened: String = message
        .lines()
        .map(|line| format!("{}\n", line.trim()))
        .collect();
    let json = format!("{:#}", operator());
    for text in [
        flattened,
        message.replace("    reason: Error", "   reason: Error"),
        json[..json.len() - 9].into(),
    ] {
        let report = report_of(&text);
        let reasons = column(&report["skipped"], "reason");
        assert!(
            matches!(reasons[..], [reason] if reason.ends_with("read as plain text")),
            "{reasons:?}"
        );
        assert_eq!(
            (top_rule(&report), &report["complete"]),
            (HMAC_RULE, &true.into()),
            "{text}"
        );
    }
}

#[test]
fn a_log_beside_objects_is_read_at_any_size() {
    let widget = "apiVersion: v1\nkind: Widget\nmetadata:\n  name: a\n";
    let node = json!({"kind": "Node", "metadata": {"name": "a"}});
    for start in [widget.to_owned(), format!("{node:#}\n")] {
        for count in [0, 1200] {
            let padding = format!("level=debug msg={}\n", "calm ".repeat(200)).repeat(count);
            let report = report_of(format!("{start}{padding}{HMAC_LINE}"));
            assert_eq!(top_rule(&report), HMAC_RULE);
            assert_eq!(
                report["findings"][0]["evidence"][0]["line"],
                start.lines().count() + count + 1
            );
        }
    }
}

#[test]
fn a_pasted_secret_is_listed_and_not_read() {
    let secret =
        "apiVersion: v1\nkind: Secret\nmetadata:\n  name: a\nstringData:\n  note: failed S3cr3t\n";
    for text in [
        secret.to_owned(),
        format!("```\n{secret}```\n"),
        format!("{secret}Is this right?\n"),
    ] {
        let report = report_of(&text);
        assert!(!report.to_string().contains("S3cr3t"), "{text}");
        assert!(column(&report["skipped"], "reason")[0].contains("may hold secrets"));
    }
}
