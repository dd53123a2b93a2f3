//! The same failure gets the same answer, however it was saved or pasted.

use crate::support::*;

const FAILURES: [(&str, &str, &str); 3] = [
    (
        "ovirt-disk-locked",
        ".openshift_install.log",
        "ovirt/disk-locked",
    ),
    (
        "ibmcloud-hmac-keys",
        "console.txt",
        "ibmcloud/registry-hmac-keys",
    ),
    (
        "vsphere-thin-disks",
        "console.txt",
        "vsphere/thin-provisioned-plan",
    ),
];

fn each_line(text: &str, change: impl Fn(&str) -> String) -> Vec<u8> {
    text.lines()
        .map(|line| change(line) + "\n")
        .collect::<String>()
        .into_bytes()
}

fn prefixed(text: &str, prefix: &str) -> Vec<u8> {
    each_line(text, |line| format!("{prefix}{line}"))
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.replace('\n', "\r\n")
        .encode_utf16()
        .flat_map(bytes)
        .collect()
}

fn cut_at(text: &str, columns: usize) -> Vec<u8> {
    each_line(text, |line| {
        line.as_bytes()
            .chunks(columns)
            .map(|part| str::from_utf8(part).unwrap())
            .collect::<Vec<_>>()
            .join("\n")
    })
}

fn refilled(text: &str, columns: usize) -> Vec<u8> {
    let options = textwrap::Options::new(columns)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    each_line(text, |line| textwrap::fill(line, &options))
}

/// Forms that leave every line where it was.
fn saved(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    vec![
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("a BOM", format!("\u{feff}{text}").into()),
        (
            "UTF-16LE",
            utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
        ),
        (
            "UTF-16BE",
            utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
        ),
        ("UTF-16 with no BOM", utf16(text, u16::to_le_bytes)),
        (
            "Latin-1",
            [text.as_bytes(), b"r\xe9sum\xe9 du probl\xe8me\n"].concat(),
        ),
        (
            "NULs",
            [&[0; 9000], text.replacen('\n', "\n\0\0\0\0", 2).as_bytes()].concat(),
        ),
        (
            "colour",
            each_line(text, |line| {
                format!("\x1b[31m{}\x1b[0m{}", &line[..5], &line[5..])
            }),
        ),
        ("a spinner", prefixed(text, "| working\r/ working\r\x1b[2K")),
        ("Jenkins", prefixed(text, "[2024-03-05T10:15:00.123Z] ")),
        ("Jenkins's clock", prefixed(text, "10:15:00  ")),
        (
            "GitHub Actions",
            prefixed(text, "2024-03-05T10:15:00.1234567Z "),
        ),
        (
            "the gh tool",
            prefixed(
                text,
                "e2e\tInstall the cluster\t2024-03-05T10:15:00.1234567Z ",
            ),
        ),
        ("pytest", prefixed(text, "E           ")),
        ("quoting", prefixed(text, "> > ")),
        (
            "a journal in French",
            prefixed(text, "févr. 05 10:15:00 bastion openshift-insta[77]: "),
        ),
    ]
}

fn reshaped(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let lines: Vec<&str> = text.lines().collect();
    let result = serde_json::json!({"changed": true, "msg": "non-zero return code", "rc": 1, "stderr": text, "stderr_lines": lines});
    let mut forms = vec![
        ("one line", text.replace('\n', " ").into()),
        ("a ticket", format!("Hello, my install fails every time. This is the log:\n\n```\n{text}```\n\nAny ideas? Thanks.\n").into()),
        ("Ansible", format!("TASK [install] ****\nfatal: [bastion]: FAILED! => {result}\n").into()),
        ("YAML", format!("apiVersion: hive.openshift.io/v1\nkind: ClusterProvision\nspec:\n  installLog: {}\n", serde_json::json!(text)).into()),
    ];
    let reply = String::from_utf8(refilled(text, 72)).unwrap();
    let reply = format!(
        "(In reply to comment #2) > {}",
        reply.trim_end().replace('\n', " > ")
    );
    forms.push(("a quoted reply on one line", reply.into()));
    forms.extend([60, 72, 100].map(|columns| ("rewrapping", refilled(text, columns))));
    forms.extend([61, 80, 132].map(|columns| ("a terminal's wraps", cut_at(text, columns))));
    forms
}

fn original(case: &str, name: &str) -> String {
    std::fs::read_to_string(logs(case).join(name)).unwrap()
}

#[test]
fn saving_changes_neither_the_cause_nor_its_line() {
    for (case, name, rule) in FAILURES {
        let text = original(case, name);
        let clean = report_of(&text);
        for (form, bytes) in saved(&text) {
            let report = report_of(bytes);
            assert_eq!(top_rule(&report), rule, "{case} with {form}");
            assert_eq!(
                report["findings"][0]["fingerprint"],
                clean["findings"][0]["fingerprint"]
            );
            let cited = |report: &serde_json::Value, key: &str| {
                report["findings"][0]["evidence"][0][key].as_u64().unwrap()
            };
            assert!(
                cited(&clean, "line") <= cited(&report, "line")
                    && cited(&report, "end_line") <= cited(&clean, "end_line"),
                "{case} with {form}"
            );
        }
    }
}

#[test]
fn reshaping_does_not_change_the_cause() {
    for (case, name, rule) in FAILURES {
        for (form, bytes) in reshaped(&original(case, name)) {
            let report = report_of(&bytes);
            assert_eq!(
                (top_rule(&report), &report["verdict"]),
                (rule, &"diagnosed".into()),
                "{case} with {form}"
            );
        }
    }
}

#[test]
fn reshaping_does_not_turn_success_into_failure() {
    let text = original("runs-second-attempt-succeeds", ".openshift_install.log");
    for (form, bytes) in saved(&text)
        .into_iter()
        .chain(reshaped(&text))
        .filter(|(form, _)| *form != "Ansible")
    {
        assert_eq!(report_of(bytes)["verdict"], "healthy", "{form}");
    }
}

#[test]
fn tables_are_read_with_other_columns_and_lost_alignment() {
    let tables = [
        "NAMESPACE NAME PHASE TYPE REGION ZONE AGE NODE PROVIDERID STATE\nopenshift-machine-api lab-worker-1 Provisioned 52m ovirt://1 up\n",
        "$ oc get machines\nNAME          PHASE         TYPE   AGE\nlab-worker-1  Provisioned   big    2h\n$\n",
    ];
    for table in tables {
        assert_eq!(
            report_of(table)["findings"][0]["subjects"]["machine"],
            "lab-worker-1",
            "{table}"
        );
    }
}

/// A CI job's console, in which `middle` stands among lines that a scan passes over.
fn in_job_log(middle: &str) -> Vec<u8> {
    let filler = "Collecting item 0\n".repeat(10);
    let text = format!("{filler}{}\n{filler}", middle.replace("...\n", &filler));
    prefixed(&text, "2024-03-05T10:15:00.000Z ")
}

#[test]
fn a_table_does_not_swallow_what_follows_it() {
    const ERROR: &str =
        "VcpuLimitExceeded: You have requested more vCPU capacity than your current vCPU limit";
    let event = "5m  Normal  Pulled  pod/a  Container image already present";
    let operators = "NAME  VERSION  AVAILABLE  PROGRESSING  DEGRADED  SINCE  MESSAGE\ndns  4.15.0  True  False  False  10m";
    let warning = format!(
        "5m  Warning  FailedCreate  machine/lab-worker-a  error launching instance: {ERROR}"
    );
    for gap in ["", "...\n"] {
        for middle in [
            format!("{event}\n{gap}Error: creating EC2 Instance: {ERROR}"),
            format!("{operators}\n{gap}{warning}"),
        ] {
            assert_eq!(
                top_rule(&report_of(in_job_log(&middle))),
                "aws/vcpu-limit",
                "{middle}"
            );
        }
    }
}

#[test]
fn a_plain_line_keeps_the_line_that_continues_it() {
    let report = report_of(in_job_log("INFO request failed:\nthe disk is odd"));
    assert_eq!(
        report["findings"][0]["title"],
        "request failed: the disk is odd"
    );
}
