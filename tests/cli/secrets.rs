//! No secret reaches any format, and log text stays text.

use crate::support::*;

const SECRET: &str = "S3cr3tZq";

#[test]
fn secrets_are_redacted_in_evidence_context_and_titles() {
    let logs: Vec<String> = shapes("secrets")
        .iter()
        .flat_map(|shape| logs_around(&shape.replace("@@", SECRET)))
        .collect();
    let mut leaks = Vec::new();
    for (log, report) in logs.iter().zip(reports_of(&logs, &[])) {
        let report = report.to_string();
        if report.contains(SECRET) || !report.contains("the gateway gave up") {
            leaks.push(log.as_str());
        }
    }
    assert!(leaks.is_empty(), "{}", leaks.join("\n"));
}

#[test]
fn every_format_and_a_draft_are_swept_of_a_secret_from_another_file() {
    let input = folder([
        ("env.txt", format!("+ export BMC_PASSWORD={SECRET}\n")),
        (
            "a.log",
            format!("level=fatal msg=the gateway gave up on {SECRET} for good\n"),
        ),
    ]);
    let mut outputs = FORMATS
        .map(|format| analyze(input.path(), &["--explain", "--format", format]).out)
        .to_vec();
    let runs = folder([(
        "a.log",
        format!("BMC_PW={SECRET}\n1\n2\nlevel=fatal msg=the gateway gave up on {SECRET}\n"),
    )]);
    for format in ["text", "json", "jsonl", "html"] {
        outputs.push(run(triage(["fleet", "--format", format]).arg(runs.path())).out);
    }
    outputs.push(run(triage(["rules", "new"]).arg(input.path())).out);
    for out in outputs {
        assert!(!out.contains(SECRET) && out.contains("REDACTED"), "{out}");
    }
    assert!(analyze(input.path(), &["--no-redact"]).out.contains(SECRET));
}

#[test]
fn a_secret_comes_back_in_other_forms() {
    let cases = [
        (
            "racadm -u root -p hobbes",
            "hobbes was refused",
            "[REDACTED] was refused",
        ),
        (
            "Authorization: Basic Ym9iOmgwYmJlczk=",
            "h0bbes9 was refused",
            "[REDACTED] was refused",
        ),
        (
            "password: 'a b/c!d'",
            "a%20b%2Fc%21d was refused",
            "[REDACTED] was refused",
        ),
        (
            "pw=H0bbesX",
            "SDBiYmVzWA== and h0bbesx were refused",
            "[REDACTED]== and [REDACTED] were refused",
        ),
        (
            "password: aDBiYmVzOQ==",
            "h0bbes9 was refused",
            "[REDACTED] was refused",
        ),
        (
            "http://bob:Tigers/x@proxy",
            "Tigers was refused",
            "[REDACTED] was refused",
        ),
        (
            "password: openshift",
            "openshift was refused",
            "openshift was refused",
        ),
        (
            "password: hobbes",
            "hobbesian was refused",
            "hobbesian was refused",
        ),
    ];
    for (source, error, expected) in cases {
        let report = report_of(format!("{source}\n1\n2\n3\nlevel=fatal msg={error}\n"));
        assert_eq!(report["findings"][0]["evidence"][0]["text"], expected);
    }
}

#[test]
fn a_cut_leaves_no_start_of_a_known_secret() {
    for padding in 145..158 {
        let report = report_of(format!(
            "pw=Zqwvutsrq77\nlevel=fatal msg={} Zqwvutsrq77 failed\n",
            "y".repeat(padding)
        ));
        assert!(!report.to_string().contains("Zqw"), "{report}");
    }
}

#[test]
fn a_password_far_back_in_a_container_log_is_swept_on_any_number_of_threads() {
    let filler = "I0305 10:15:00.000001 1 sync.go:42] synced\n".repeat(30_000);
    let log = format!(
        "I0305 10:15:00.000001 1 a.go:1] password={SECRET}\n{filler}E0305 10:15:01.000001 1 a.go:1] {SECRET}: {}",
        &HMAC_LINE[16..]
    );
    let input = folder([("a.log", log)]);
    let [one, four] = ["1", "4"]
        .map(|threads| analyze(input.path(), &["--format", "json", "--threads", threads]).out);
    assert!(
        one == four && one.contains("[REDACTED]: image") && !one.contains(SECRET),
        "{one}"
    );
}

#[test]
fn a_login_in_an_early_block_of_an_installer_log_is_swept() {
    let filler = "level=debug msg=Synced the lab list\n".repeat(20_000);
    let log = format!(
        "level=debug msg=curl -sku root:{SECRET} https://bmc\n{filler}level=fatal msg=the login {SECRET} was rejected\n"
    );
    let report = report_of(log).to_string();
    assert!(
        report.contains("the login [REDACTED] was") && !report.contains(SECRET),
        "{report}"
    );
}

#[test]
fn errors_that_only_mention_a_secret_stay_whole() {
    let errors = shapes("mentions");
    let logs: Vec<String> = errors
        .iter()
        .map(|error| format!("level=fatal msg={error}"))
        .collect();
    let mut changed = Vec::new();
    for (error, report) in errors.into_iter().zip(reports_of(&logs, &[])) {
        let text = &report["findings"][0]["evidence"][0]["text"];
        if *text != error {
            changed.push(text.to_string());
        }
    }
    assert!(changed.is_empty(), "{}", changed.join("\n"));
}

#[test]
fn a_secret_is_masked_before_a_long_record_is_cut() {
    let key = "S3cr3t ".repeat(400);
    let report = report_of(format!(
        "level=fatal msg=-----BEGIN PRIVATE KEY----- {key}-----END PRIVATE KEY----- {}",
        &HMAC_LINE[16..]
    ));
    assert_eq!(top_rule(&report), HMAC_RULE);
    assert!(!report.to_string().contains("S3cr3t"));
}

#[test]
fn a_secret_that_a_terminal_wrapped_is_masked() {
    let line = format!(
        "level=fatal msg={} password: \"first-half-S3cr3t-second-half\" {}",
        "x".repeat(40),
        "y".repeat(90)
    );
    let wrapped: Vec<&str> = line
        .as_bytes()
        .chunks(80)
        .map(|part| str::from_utf8(part).unwrap())
        .collect();
    assert!(!report_of(wrapped.join("\n")).to_string().contains("half"));
}

#[test]
fn secret_files_are_never_read() {
    let names = [
        "auth/kubeconfig",
        "rendered-assets/install-config.yaml",
        "install-config.yaml.gz",
        "master.ign",
        "terraform.cluster.tfstate",
        "terraform.platform.auto.tfvars.json",
        "rendered-assets/a.yaml",
        "etc/pki/a.crt",
    ];
    let input = folder(
        names
            .map(|name| (name, HMAC_LINE))
            .into_iter()
            .chain([("notes.txt", "nothing here")]),
    );
    let report = report(input.path());
    assert_eq!(
        (top_rule(&report), column(&report["skipped"], "path").len()),
        ("none", names.len())
    );
}

#[test]
fn captures_are_redacted_and_quoted_for_the_shell() {
    let rule = "format: 1\ntitle: Pool {{pool}}\nrole: cause\ncategory: network\nexplanation: x\nexamples: {match: [x]}\n\
                match: [{regex: 'no free address in (?P<pool>.+)'}]\nworkaround: [{do: x, run: 'ipam prune {{pool}}'}]";
    let (rules, input) = (
        folder([("site/pool.yaml", rule)]),
        folder([(
            "a.log",
            "ERROR no free address in a'; $(reboot) token=S3cr3t\n",
        )]),
    );
    let report = report_with(input.path(), &["--rules", rules.path().to_str().unwrap()]);
    assert_eq!(
        report["findings"][0]["workaround"][0]["run"],
        r"ipam prune 'a'\''; $(reboot) token=[REDACTED]'"
    );
}

#[test]
fn control_characters_never_reach_a_report() {
    let input = folder([(
        "a\x1b]0;x\x07.log",
        format!(
            "{}level=fatal msg=bell \x07 title \x1b]0;x\x07 \u{9b}31m \u{202e}reversed\n",
            "text\n".repeat(40)
        ),
    )]);
    for format in FORMATS {
        let out = analyze(input.path(), &["--format", format]).out;
        assert!(
            out.contains("reversed")
                && !out.contains(
                    |character: char| (character.is_control() && character != '\n')
                        || character == '\u{202e}'
                ),
            "{format}"
        );
    }
}
