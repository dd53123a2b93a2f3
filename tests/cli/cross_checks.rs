//! Cross-checks cite both places, and stay quiet where the same values are harmless.

use serde_json::Value;

use crate::support::*;

const TWICE: &str = "cross-check-vip-held-twice";
const SOUND: &str = "cross-check-sound-hosts";
const RECORD: &str = "cross-check-api-record";

/// A case with each text replaced, in every file's name and content.
fn changed(case: &str, changes: &[(&str, &str)]) -> Files {
    let mut files = files_in(&logs(case));
    for (from, to) in changes {
        let before = files.clone();
        for (name, bytes) in &mut files {
            *name = name.replace(from, to);
            *bytes = String::from_utf8_lossy(bytes).replace(from, to).into();
        }
        assert_ne!(files, before, "{from}");
    }
    files
}

fn cause(files: Files) -> String {
    let report = report(folder(files).path());
    match report["verdict"].as_str() {
        Some("diagnosed") => top_rule(&report).into(),
        verdict => verdict.unwrap().into(),
    }
}

#[test]
fn both_places_are_cited() {
    let places = |case| -> Vec<String> {
        let report = report(logs(case));
        let evidence = report["findings"][0]["evidence"].as_array().unwrap();
        let place = |own: &Value| {
            let path = own["path"].as_str().unwrap();
            format!("{}:{}", path.rsplit("plane/").next().unwrap(), own["line"])
        };
        evidence.iter().map(place).collect()
    };
    assert_eq!(
        places(TWICE),
        [
            "10.20.0.11/network/ip-addr.txt:13",
            "10.20.0.12/network/ip-addr.txt:13",
            "install-config.yaml:19"
        ]
    );
    assert_eq!(places(RECORD)[1], ".openshift_install_state.json:35");
}

#[test]
#[rustfmt::skip]
fn each_change_gets_its_answer() {
    const NONE: &str = "undetermined";
    const TIMEOUT: &str = "level=error msg=\"Bootstrap failed to complete: timed out waiting for the condition";
    let own_balancer = ("    apiVIPs:", "    loadBalancer: { type: UserManaged }\n    apiVIPs:");
    /// A case, the replacements to make in its files, and the answer.
    type Row<'a> = (&'a str, &'a [(&'a str, &'a str)], &'a str);
    let rows: [Row; 17] = [
        (TWICE, &[own_balancer], NONE),
        // One machine that the gather reached twice.
        (TWICE, &[("00:00:00:00:12", "00:00:00:00:11")], NONE),
        // Two gathers, between which the VIP moved.
        (TWICE, &[("100100/control-plane/10.20.0.12", "100900/control-plane/10.20.0.12")], NONE),
        (TWICE, &[(TIMEOUT, "level=info msg=\"Install complete!")], "healthy"),
        (TWICE, &[(TIMEOUT, "level=debug msg=\"Bootstrap status: progressing")], "inconclusive"),
        (TWICE, &[("inet 10.20.0.5/", "inet 10.20.0.6/")], NONE),
        (SOUND, &[("inet 10.20.0.12/", "inet 10.20.0.11/")], "network/hosts-share-address"),
        (SOUND, &[("master-1", "master-0")], "dns/hosts-share-name"),
        (SOUND, &[("inet 10.20.0.12/", "inet 10.21.0.12/")], "network/host-off-vip-network"),
        (SOUND, &[("10.20.0.0/24", "10.0.0.0/16")], NONE),
        (SOUND, &[("  - cidr: 10.20", "  - cidr: fd00::/64\n  - cidr: 10.20")], NONE),
        (SOUND, &[("nameserver 10.20.0.1\n", "nameserver 172.30.9.1\n")], "dns/resolver-inside-cluster-network"),
        (SOUND, &[("inet 172.22.", "inet 172.30.")], "network/host-inside-cluster-network"),
        (SOUND, &[("replicas: 3", "replicas: 1"), ("via 10.20.0.1", "via 172.22.0.1")], "network/single-node-route-outside"),
        (RECORD, &[("\"name\": \"edge\"", "\"name\": \"core\"")], NONE),
        (RECORD, &[("10.20.0.50", "127.0.0.1")], NONE),
        (RECORD, &[("10.20.0.50", "[fd00::5]")], NONE),
    ];
    for (case, changes, expected) in rows {
        assert_eq!(cause(changed(case, changes)), expected, "{changes:?}");
    }
}

#[test]
fn the_state_file_outranks_a_config_that_was_corrected_since() {
    let mut files = files_in(&logs(RECORD));
    let edited = "platform: { nutanix: { apiVIPs: [10.20.0.50] } }";
    files.extend(one("install-config.yaml", edited));
    assert_eq!(cause(files), "dns/api-record-points-elsewhere");
}

#[test]
fn a_good_run_with_the_same_files_is_no_excuse() {
    let baseline = logs(SOUND);
    let report = report_with(logs(TWICE), &["--baseline", baseline.to_str().unwrap()]);
    assert_eq!(top_rule(&report), "network/api-vip-held-twice");
}

#[test]
fn addresses_are_not_listed_as_errors() {
    let listed = run(triage(["errors"]).arg(logs(TWICE))).out;
    assert!(listed.contains("Bootstrap failed") && !listed.contains("inet "));
}

#[test]
fn the_manuals_example_works_and_its_faults_are_refused() {
    let manual = std::fs::read_to_string(project("docs/rules.md")).unwrap();
    let (_, section) = manual.split_once("## Cross-checks").unwrap();
    let rule = section
        .split("```")
        .nth(1)
        .unwrap()
        .trim_start_matches("yaml");
    for (from, to, said) in [
        ("", "", "0 errors"),
        ("explains:", "refines:", "needs `explains` or `component`"),
        (
            "capture: resolver, in",
            "capture: server, in",
            "no matcher captures `server`",
        ),
        ("[host-address]", "[host-adress]", "host-adress"),
        (
            ", as: network",
            ", equals: [api-vip], as: network",
            "at most one relation",
        ),
    ] {
        // Otherwise the built-in rule for the same fault would win this rule's example.
        let name = "dns/resolver-inside-cluster-network.yaml";
        let rules = folder([(name, rule.replace(from, to))]);
        let ran = run(triage(["rules", "check"]).arg(rules.path()));
        let told = ran.out + &ran.err;
        assert!(told.contains(said), "{said}: {told}");
        assert_eq!(ran.status == 0, from.is_empty(), "{told}");
    }
}
