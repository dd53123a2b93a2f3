//! From a report to the rest of the story: broken components, `errors` and `show`.

use serde_json::{Value, json};

use crate::support::*;

const NAMESPACE: &str = "must-gather/image/namespaces/openshift-machine-api";
const CONTROLLER_LOG: &str = "pods/controllers-7d9f/machine/machine/logs/current.log";
const CONTROLLER: &str = "openshift-machine-api/controllers-7d9f/machine";

const PODS: &str = "apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: controllers-7d9f
    namespace: openshift-machine-api
  status:
    containerStatuses:
    - name: proxy
      ready: true
      restartCount: 9
    - lastState:
        terminated:
          exitCode: 3
          message: the gateway is frozen, password=Tr0ub4dor99x
      name: machine
      ready: false
      restartCount: 7
      state:
        waiting:
          reason: CrashLoopBackOff
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    name: operator-5c6b
    namespace: openshift-machine-api
  status:
    containerStatuses:
    - name: operator
      ready: true
    phase: Running
kind: PodList
";

fn event(pod: &str, kind: &str, message: &str) -> String {
    format!(
        "- apiVersion: v1\n  count: 12\n  involvedObject:\n    kind: Pod\n    name: {pod}\n  kind: Event\n  \
         lastTimestamp: \"2024-03-05T11:29:00Z\"\n  message: {message}\n  metadata:\n    name: {pod}.{kind}\n    \
         namespace: openshift-machine-api\n  reason: Unhealthy\n  type: {kind}\n"
    )
}

/// A must-gather whose workers never came, with a controller that crashes.
fn must_gather() -> Files {
    let events = [
        event("controllers-7d9f", "Warning", "the probe got no answer"),
        event("controllers-7d9f", "Normal", "all is routine"),
        event("operator-5c6b", "Warning", "slow to start"),
        event("operator-0a1b", "Warning", "long replaced").replace("11:29", "10:29"),
    ];
    // The first error is far above the end of the log, which is all that a diagnosis searches.
    let mut log = "E0305 10:00:00.000000 1 a.go:1] the ledger could not be opened\n".to_owned();
    log += &"I0305 10:01:00.000000 1 a.go:2] looking at the machines again\n".repeat(2000);
    for minute in 0..30 {
        log += &format!("E0305 11:{minute:02}:00.000000 1 a.go:3] gateway gw-{minute} is frozen\n");
    }
    let journal = "Mar 05 11:10:00 birch kubenswrapper[1]: E0305 11:10:00.000000 1 k.go:1] the disk is sulking\n\
                   Mar 05 11:11:00 cedar kubenswrapper[1]: E0305 11:11:00.000000 1 k.go:1] the disk is sulking\n\
                   Mar 05 11:12:00 cedar kubenswrapper[1]: E0305 11:12:00.000000 1 k.go:1] the disk is sulking\n";
    let mut files = files_in(&logs("must-gather-worker-quota"));
    let events = format!(
        "apiVersion: v1\nitems:\n{}kind: EventList\n",
        events.concat()
    );
    files.extend(one(&format!("{NAMESPACE}/core/pods.yaml"), PODS));
    files.extend(one(&format!("{NAMESPACE}/core/events.yaml"), events));
    files.extend(one(&format!("{NAMESPACE}/{CONTROLLER_LOG}"), log));
    files.extend(one(
        "must-gather/image/host_service_logs/masters/kubelet_service.log",
        journal,
    ));
    files
}

fn within(case: &tempfile::TempDir, arguments: &[&str]) -> Ran {
    run(triage(arguments).arg(case.path()))
}

fn errors(case: &tempfile::TempDir, flags: &[&str]) -> Vec<Value> {
    let listed = within(case, &[&["errors", "--format", "json"], flags].concat()).json();
    listed["errors"].as_array().unwrap().clone()
}

fn show(text: &str, line: u32, flags: &[&str]) -> String {
    let at = format!("stdin:{line}");
    let ran = run(triage(["show", "-", "--at", &at])
        .args(flags)
        .write_stdin(text));
    assert_eq!(ran.status, 0, "{}", ran.err);
    ran.out
}

#[test]
fn a_broken_components_pods_and_events_are_in_every_format() {
    let case = folder(must_gather());
    let component = &report(case.path())["components"][0];
    assert_eq!(column(&component["pods"], "name"), ["controllers-7d9f"]);
    assert_eq!(
        column(&component["events"], "message"),
        ["the probe got no answer"]
    );
    for format in ["text", "markdown", "html"] {
        let out = analyze(case.path(), &["--format", format]).out;
        for shown in [
            CONTROLLER,
            "CrashLoopBackOff, 7 restarts, last exit code 3",
            "the gateway is frozen, password=[REDACTED]",
            "the probe got no answer",
        ] {
            assert!(out.contains(shown), "{format} lacks {shown}: {out}");
        }
    }
}

#[test]
fn errors_are_counted_through_the_whole_of_a_log() {
    let case = folder(must_gather());
    let all = errors(&case, &[]);
    let position = |text: &str| {
        let has = |error: &Value| error["text"].as_str().unwrap().contains(text);
        all.iter().position(has).unwrap()
    };
    let frozen = &all[position("gw-29")];
    for (key, value) in [
        ("count", json!(30)),
        ("first", json!("2024-03-05T11:00:00Z")),
        ("last", json!("2024-03-05T11:29:00Z")),
        ("component", json!("workers")),
        ("path", json!(format!("{NAMESPACE}/{CONTROLLER_LOG}"))),
        ("line", json!(2031)),
    ] {
        assert_eq!(frozen[key], value, "{key}");
    }
    assert!(position("gw-29") < position("ledger") && position("gw-29") < position("sulking"));
    assert!(
        within(&case, &["errors"])
            .out
            .contains(&format!("{CONTROLLER}:2031"))
    );
}

#[test]
fn errors_are_narrowed_by_component_host_and_baseline() {
    let case = folder(must_gather());
    let texts = |flags: &[&str]| Value::from(errors(&case, flags)).to_string();
    for name in ["machine-api", "openshift-machine-api", "controllers-7d9f"] {
        let listed = texts(&["--component", name]);
        assert!(
            listed.contains("frozen") && !listed.contains("sulking"),
            "{name}"
        );
    }
    let counts = |flags: &[&str]| {
        Vec::from_iter(errors(&case, flags).iter().map(|own| own["count"].clone()))
    };
    assert_eq!(counts(&["--component", "kubelet.service"]), [3]);
    assert_eq!(counts(&["--host", "cedar.example.com"]), [2]);
    assert!(
        within(&case, &["errors", "--host", "elm"])
            .err
            .contains("no error fits")
    );

    let good = folder([(
        "a.log",
        "E0101 09:00:00.000000 1 a.go:3] gateway gw-77 is frozen\n",
    )]);
    let listed = texts(&["--baseline", good.path().to_str().unwrap()]);
    assert!(
        listed.contains("ledger") && !listed.contains("gw-29"),
        "{listed}"
    );
}

#[test]
fn errors_of_a_journal_with_no_year_still_have_times() {
    let line = |minute| format!("May 23 10:{minute}:00 birch a[1]: Error: the gateway is frozen\n");
    let case = folder([("journal.log", line(15) + &line(45))]);
    let out = within(&case, &["errors"]).out;
    assert!(
        out.starts_with("2 times, May 23 10:15:00 to May 23 10:45:00"),
        "{out}"
    );
    assert_eq!(errors(&case, &[])[0]["last"], Value::Null);
}

#[test]
fn errors_and_show_hide_what_they_are_asked_to() {
    let log = "Mar 05 11:10:00 birchwood a[1]: export PASSWORD=Tr0ub4dor99x\n\
               Mar 05 11:11:00 birchwood a[1]: Error: 10.20.30.40 refused Tr0ub4dor99x\n";
    let case = folder([("journal.log", log)]);
    let commands: [&[&str]; 3] = [
        &["errors"],
        &["errors", "--format", "json"],
        &["show", "--at", "journal.log:2", "--context", "0"],
    ];
    for command in commands {
        let shown = |flags: &[&str]| {
            let out = within(&case, &[command, flags].concat()).out;
            ["refused", "Tr0ub4dor99x", "10.20.30.40", "birchwood"].map(|word| out.contains(word))
        };
        assert_eq!(shown(&[]), [true, false, true, true], "{command:?}");
        assert_eq!(shown(&["--no-redact"]), [true; 4], "{command:?}");
        assert_eq!(
            shown(&["--anonymize"]),
            [true, false, false, false],
            "{command:?}"
        );
    }
}

#[test]
fn show_finds_a_place_by_its_path_or_its_name_inside_archives() {
    let inner = one("gather.tar.gz", gzip(&tar(&must_gather())));
    let case = folder(one("case.zip", zip(&inner)));
    let path = format!("case.zip!/gather.tar.gz!/{NAMESPACE}/{CONTROLLER_LOG}");
    for file in [&path, CONTROLLER, "machine/logs/current.log"] {
        let out = within(
            &case,
            &["show", "--context", "1", "--at", &format!("{file}:2002")],
        )
        .out;
        let lines = Vec::from_iter(out.lines());
        assert_eq!((lines.len(), lines[0]), (4, &*path));
        assert!(
            lines[2].starts_with("> 2002 | ") && lines[2].ends_with("gw-0 is frozen"),
            "{out}"
        );
    }
}

#[test]
fn two_gathers_give_a_container_two_names() {
    let archive = gzip(&tar(&must_gather()));
    let case = folder([("a.tgz", &archive), ("b.tgz", &archive)]);
    let out = within(&case, &["show", "--at", &format!("b.tgz!/{CONTROLLER}:1")]).out;
    assert!(out.starts_with("b.tgz!/must-gather/"), "{out}");
    let ran = within(&case, &["show", "--at", &format!("{CONTROLLER}:1")]);
    assert!(
        ran.status == 2 && ran.err.contains("any of 2 files"),
        "{}",
        ran.err
    );
}

#[test]
fn show_reaches_the_first_place_of_every_report() {
    for case in cases() {
        let report = report(logs(&case));
        let evidence = &report["findings"][0]["evidence"][0];
        let Some(file) = evidence["place"].as_str().or(evidence["path"].as_str()) else {
            continue;
        };
        let at = format!("{file}:{}", evidence["line"]);
        let out = run(triage(["show", "--context", "0", "--at", &at]).arg(logs(&case))).out;
        let start = format!(
            "{}\n> {} | ",
            evidence["path"].as_str().unwrap(),
            evidence["line"]
        );
        assert!(out.starts_with(&start), "{case}: {out}");
    }
}

#[test]
fn show_says_why_it_has_nothing() {
    let case = folder([
        ("a.log", HMAC_LINE),
        ("auth/kubeadmin-password", "hunter2\n"),
    ]);
    for (at, message) in [
        ("auth/kubeadmin-password:1", "never read"),
        ("a.log:2", "the last is 1"),
        ("b.log:1", "no such file"),
        ("../a.log:1", "no such file"),
        ("a.log:0", "a line from 1"),
        ("a.log", "a line from 1"),
    ] {
        let ran = within(&case, &["show", "--no-redact", "--at", at]);
        assert_eq!((ran.status, &*ran.out), (2, ""), "{at}");
        assert!(ran.err.contains(message), "{at}: {}", ran.err);
    }
    let beside_a_pipe = within(&case, &["show", "--at", "a.log:1", "-"]);
    assert!(beside_a_pipe.err.contains("cannot be read twice"));
}

#[test]
fn show_never_prints_a_secret_object() {
    let secret =
        "apiVersion: v1\ndata:\n  colour: marigold\nkind: Secret\nmetadata:\n  note: marigold\n";
    let listed = textwrap::indent(secret, "  ").replacen("  ", "- ", 1);
    let object = json!({"data": {"colour": "marigold"}, "kind": "Secret"});
    let texts = [
        format!("{secret}---\nkind: Pod\nnote: visible\n"),
        format!("items:\n- kind: Pod\n{listed}- kind: Pod\n  note: visible\n"),
        format!("$ oc get secret -o yaml\n{secret}$ echo visible\n"),
        format!(
            "{}and then visible\n",
            textwrap::indent(secret, "10:00:01 ")
        ),
        format!(
            "{:#}\n",
            json!({"items": [object, {"kind": "Pod", "note": "visible"}]})
        ),
        format!("the reply was\n{object}\nand then visible\n"),
        format!(
            "the reply was\nbody={}\nand then visible\n",
            Value::from(object.to_string())
        ),
        "baseDomain: marigold\npullSecret: x\n$ echo visible\n".into(),
    ];
    for text in texts {
        let out = show(&text, 3, &["--no-redact", "--context", "30"]);
        assert!(
            out.contains("visible") && !out.contains("marigold"),
            "{out}"
        );
    }
    // The key that marks a value as secret may be far from the lines that are asked for.
    let long = format!(
        "data:\n{}kind: Secret\n",
        "  colour: marigold\n".repeat(500)
    );
    assert!(!show(&long, 5, &["--no-redact"]).contains("marigold"));

    let metadata = r#"{"clusterName": "lab", "vsphere": {"word": "marigold"}}"#;
    let case = folder([("metadata.json", metadata)]);
    let out = within(&case, &["show", "--no-redact", "--at", "metadata.json:1"]).out;
    assert!(
        out.contains("not shown") && !out.contains("marigold"),
        "{out}"
    );
}

#[test]
fn show_masks_a_private_key_that_starts_above_what_is_shown() {
    let body = "MIIEowIBAAKCAQEAu7Zx1qLmN3pR5sT8vW0yB2dF4gH6jK9lM1nP3qS5tU7wX9zA\n".repeat(20);
    let text =
        format!("we got\n-----BEGIN RSA PRIVATE KEY-----\n{body}-----END RSA PRIVATE KEY-----\n");
    let out = show(&text, 12, &["--context", "1"]);
    assert!(out.contains("[REDACTED]") && !out.contains("MIIE"), "{out}");
}

/// Runs `command` in a shell that finds the binary by its name.
fn shell(command: &str) -> assert_cmd::Command {
    let binaries = std::path::Path::new(BINARY).parent().unwrap().display();
    let mut shell = assert_cmd::Command::new("sh");
    let path = format!("{binaries}:{}", std::env::var("PATH").unwrap());
    shell
        .args(["-c", command])
        .env("PATH", path)
        .env("NO_COLOR", "1");
    shell
}

fn printed_commands(report: &str) -> Vec<&str> {
    let lines = report.lines().map(str::trim);
    let commands = Vec::from_iter(
        lines.filter(|line| line.starts_with("triage show") || line.starts_with("triage errors")),
    );
    assert_eq!(commands.len(), 2, "{report}");
    commands
}

#[test]
fn a_kept_reports_commands_run_in_the_logs_folder() {
    let case = folder(one(
        "it's a $(log).tgz",
        gzip(&tar(&one("-a b.log", HMAC_LINE))),
    ));
    for format in ["text", "markdown"] {
        for command in printed_commands(&analyze(case.path(), &["--format", format]).out) {
            let ran = run(shell(&format!("{command} </dev/null")).current_dir(case.path()));
            assert!(ran.out.contains("HMAC keys"), "{command}: {}", ran.err);
        }
    }
}

// The `script` of util-linux gives a command a terminal.
#[cfg(target_os = "linux")]
mod at_a_terminal {
    use std::io::Write;
    use std::process::{Command, Stdio};

    use super::*;

    #[test]
    fn the_commands_name_the_input() {
        let case = folder([
            ("my logs/a.log", HMAC_LINE),
            ("other/a.log", "all is well\n"),
        ]);
        let analyze = "script -qec \"triage analyze 'my logs'\" /dev/null </dev/null";
        let report = run(shell(analyze).current_dir(case.path())).out;
        for command in printed_commands(&report) {
            let ran = run(shell(command).current_dir(case.path()));
            assert!(
                command.contains("'my logs'") && ran.out.contains("HMAC keys"),
                "{command}"
            );
        }
    }

    #[test]
    fn a_paste_is_asked_for_and_ends_at_the_first_ctrl_d() {
        let mut script = Command::new("timeout")
            .args([
                "120",
                "script",
                "-qec",
                &format!("'{BINARY}' analyze -"),
                "/dev/null",
            ])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        // It stays open, since `script` would send more Ctrl-Ds when it closed.
        let mut keyboard = script.stdin.take().unwrap();
        write!(keyboard, "{HMAC_LINE}\x04").unwrap();
        let output = script.wait_with_output().unwrap();
        let screen = String::from_utf8_lossy(&output.stdout);
        assert_eq!(output.status.code(), Some(1), "{screen}");
        assert!(
            screen.contains("Ctrl-D") && screen.contains(HMAC_RULE),
            "{screen}"
        );
    }
}
