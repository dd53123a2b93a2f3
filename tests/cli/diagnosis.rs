//! What a report says beyond its verdict: runs, joins, chains, time, and what to do with no cause.

use serde_json::json;

use crate::support::*;

#[test]
fn an_appended_log_is_split_into_runs() {
    let report = report(logs("runs-second-attempt-succeeds"));
    assert_eq!(
        column(&report["runs"], "command"),
        ["create-cluster", "destroy", "create-cluster", "gather"]
    );
    assert_eq!(
        column(&report["runs"], "outcome"),
        ["failed", "succeeded", "succeeded", "failed"]
    );
    assert_eq!(
        (
            &report["install"]["attempt"],
            &report["install"]["attempts"]
        ),
        (&json!(2), &json!(2))
    );
}

#[test]
fn an_earlier_attempt_can_be_chosen() {
    let input = logs("runs-second-attempt-succeeds");
    assert_eq!(
        top_rule(&report_with(&input, &["--attempt", "1"])),
        "aws/vpc-limit"
    );
    let ran = analyze(&input, &["--attempt", "3"]);
    assert_eq!(
        (ran.status, ran.err.as_str()),
        (
            2,
            "triage: there is no attempt 3: the installer log holds 2\n"
        )
    );
}

#[test]
fn clean_up_is_part_of_the_first_cause() {
    let report = report(logs("runs-rerun-trips-over-state"));
    let steps = column(&report["findings"][0]["workaround"], "do");
    let place = |words: &str| steps.iter().position(|step| step.contains(words));
    assert!(place("destroy it").unwrap() < place("Install again").unwrap());
    assert_eq!(place("only slow"), None);
}

#[test]
fn a_warning_is_shown_before_anything_fails() {
    let report = report(logs("runs-expired-certificates-warning"));
    assert_eq!(column(&report["warnings"], "category"), ["certificates"]);
    assert!(column(&report["collect_next"], "run")[0].contains("wait-for bootstrap-complete"));
}

#[test]
fn strict_fails_an_inconclusive_verdict() {
    assert_eq!(
        analyze(logs("runs-wait-just-stops"), &["--strict"]).status,
        1
    );
    assert_eq!(analyze(logs("must-gather-sound"), &["--strict"]).status, 0);
}

#[test]
fn the_409_is_joined_to_the_lock_of_its_own_disk() {
    let report = report(logs("ovirt-disk-locked"));
    assert_eq!(
        report["findings"][0]["subjects"],
        json!({"disk": "3f6c1b9e-52a4-4c0d-8e57-7a1d2b9c4e60", "freed_after": "2.3 s"})
    );
    assert!(!column(&report["findings"], "rule").contains(&"ovirt/no-host-memory"));
    assert!(column(&report["set_aside"], "rule").contains(&"ovirt/no-host-memory"));
}

#[test]
fn a_machine_is_tied_to_its_own_errors() {
    let finding = &report(logs("inspect-stuck-worker"))["findings"][0];
    assert_eq!(
        finding["subjects"]["vm_id"],
        "7b1e4a60-2c5d-4f38-9a07-d3e8c6f1b254"
    );
    assert_eq!(finding["evidence"][0]["count"], 3);
    assert!(
        column(&finding["evidence"], "text")
            .iter()
            .all(|text| !text.contains("t4w8n"))
    );
}

#[test]
fn only_the_failed_hosts_logs_explain_its_timeout() {
    let files = files_in(&logs("assisted-logs-joined-timeout"));
    let line = "Mar 05 10:58:00 node crio[9]: specified resource key credentials does not contain HMAC keys\n";
    let rule = "format: 1\ntitle: Seen\nrole: cause\ncategory: host\nexplanation: x\nworkaround: [{do: x}]\n\
                match: [{text: does not contain HMAC keys}]\nexamples: {match: [x]}";
    let rules = folder([("site/seen.yaml", rule)]);
    for (host, counts) in [(1, true), (2, false)] {
        let path = format!(
            "lab_master_m/logs_host_5a0c7e1d-0000-4000-8000-00000000000{host}/installer.logs"
        );
        let input = folder([files.clone(), one(&path, line)].concat());
        let report = report_with(input.path(), &["--rules", rules.path().to_str().unwrap()]);
        assert_eq!(
            column(&report["findings"], "rule").contains(&"site/seen"),
            counts,
            "host {host}"
        );
    }
}

#[test]
fn the_chain_runs_from_the_root_through_the_operators() {
    let report = report(logs("must-gather-worker-quota"));
    let chain: Vec<&str> = report["chain"]
        .as_array()
        .unwrap()
        .iter()
        .skip(1)
        .map(|link| link["labels"][0].as_str().unwrap())
        .collect();
    let operators = ["ingress", "authentication", "console"]
        .map(|name| format!("The {name} operator is unavailable"));
    assert_eq!(chain[0], "A Machine has failed");
    assert_eq!(chain[1..4], operators);
    assert_eq!(
        column(&report["cluster"]["operators"], "name"),
        ["authentication", "console", "etcd", "ingress"]
    );
}

#[test]
fn evidence_in_a_resource_cites_the_fields_lines() {
    let input = logs("must-gather-worker-quota");
    let evidence = &report(&input)["findings"][0]["evidence"][0];
    let text = std::fs::read_to_string(input.join(evidence["path"].as_str().unwrap())).unwrap();
    let line = |key: &str| {
        text.lines()
            .nth(evidence[key].as_u64().unwrap() as usize - 1)
            .unwrap()
    };
    assert!(
        line("line").contains("errorMessage:") && line("end_line").contains("belongs to."),
        "{evidence}"
    );
}

#[test]
fn a_year_comes_from_the_bundle_even_across_new_year() {
    let journal = format!("Dec 31 23:59:00 node-a operator[1]: {HMAC_LINE}");
    let input = folder([
        ("journal.txt", journal.as_str()),
        ("other.log", "2022-01-01T00:01:00Z all is well\n"),
    ]);
    assert_eq!(
        report(input.path())["findings"][0]["evidence"][0]["time"],
        "2021-12-31T23:59:00Z"
    );
    assert!(report_of(&journal)["findings"][0]["evidence"][0]["time"].is_null());
}

#[test]
fn the_timeline_has_stages_and_sightings_in_order() {
    let report = report(logs("cluster-api-debug-cause"));
    assert_eq!(
        column(&report["timeline"], "kind"),
        [
            "stage",
            "stage",
            "first-seen",
            "last-seen",
            "first-seen",
            "end"
        ]
    );
}

#[test]
fn an_error_that_cleared_is_set_aside() {
    let report = report(logs("must-gather-sound"));
    assert_eq!(report["findings"], json!([]));
    assert!(column(&report["set_aside"], "rule").contains(&"ovirt/machine-dns-lookup"));
}

#[test]
fn what_to_collect_fits_the_stage() {
    let commands = |case| column(&report(logs(case))["collect_next"], "run").join("\n");
    assert!(
        commands("runs-api-timeout").contains("gather bootstrap")
            && !commands("runs-api-timeout").contains("must-gather")
    );
    let console = report_of(
        "level=error msg=Cluster operator ingress Available is False with NoPods: none\n",
    );
    assert!(
        console["collect_next"]
            .to_string()
            .contains("-n openshift-ingress-operator")
    );
}

#[test]
fn an_unknown_failure_has_one_fingerprint_on_every_cluster() {
    let fingerprint = |text: &str| {
        report_of(format!("level=fatal msg=creating {text}"))["findings"][0]["fingerprint"].clone()
    };
    let frozen = |name: &str| {
        fingerprint(&format!(
            "gateway {name}: the gateway at 192.0.2.{} is frozen",
            name.len()
        ))
    };
    assert_eq!(frozen("east-x7k2p-gw"), frozen("west-prod-m4q9z-gw"));
    assert_ne!(
        frozen("east-x7k2p-gw"),
        fingerprint("gateway east-x7k2p-gw: the gateway has melted")
    );
}

#[test]
fn a_baseline_sets_aside_what_a_good_run_also_logged() {
    let usual = "level=error msg=the telemetry probe 17 found nobody listening\n";
    let good = folder([(
        "good.log",
        format!(
            "{}level=info msg=Install complete!\n",
            usual.replace("17", "4")
        ),
    )]);
    let bad = folder([(
        "bad.log",
        format!("level=error msg=the gateway is frozen\n{usual}"),
    )]);
    assert!(
        report(bad.path())["findings"][0]["title"]
            .as_str()
            .unwrap()
            .contains("telemetry")
    );
    let report = report_with(bad.path(), &["--baseline", good.path().to_str().unwrap()]);
    assert_eq!(
        column(&report["findings"], "title"),
        ["the gateway is frozen"]
    );
}

#[test]
fn other_clusters_are_named() {
    let report = report(logs("two-clusters"));
    assert_eq!(
        (&report["install"]["cluster"], &report["other_clusters"]),
        (&json!("east.example.com"), &json!(["west.example.com"]))
    );
}

#[test]
fn a_fix_is_compared_within_its_stream() {
    let cases = [
        ("4.10.9", "affected"),
        ("4.10.0-rc.8", "affected"),
        ("4.9.40", "affected"),
        ("4.10.15", "should-be-fixed"),
        ("4.11.0", "should-be-fixed"),
        ("4.11.0-0.nightly-2022-01-01-000000", "unknown"),
        ("4.10.0-0.okd-2022-07-09-073606", "unknown"),
        ("unreleased-master-1-gabcdef", "unknown"),
    ];
    for (version, status) in cases {
        let report = report_of(format!(
            "level=debug msg=OpenShift Installer {version}\n{HMAC_LINE}"
        ));
        assert_eq!(report["findings"][0]["release_status"], status, "{version}");
    }
}

#[test]
fn a_scripts_echoes_ignored_tasks_and_clean_up_are_no_leads() {
    let report = report_of(
        "+ echo 'ERROR: it may fail'\nfatal: [a]: FAILED! => {\n    \"msg\": \"probe missing\"\n}\n...ignoring\n\
         fatal: [a]: FAILED! => {\"msg\": \"the gateway is frozen\"}\n+ exit 2\nERROR: nothing to clean up\n",
    );
    assert_eq!(column(&report["findings"], "title").len(), 1);
    assert_eq!(
        (
            &report["verdict"],
            &report["findings"][0]["evidence"][0]["line"]
        ),
        (&json!("undetermined"), &json!(6))
    );
}

#[test]
fn an_older_snapshot_inside_a_sound_cluster_is_no_failure() {
    let mut older = files_in(&logs("must-gather-no-cause"));
    // That file would show it to be from another platform.
    older.retain(|(name, _)| !name.ends_with("infrastructures.yaml"));
    let input = folder(
        [
            files_in(&logs("must-gather-sound")),
            one("must-gather/earlier.tar", tar(&older)),
        ]
        .concat(),
    );
    assert_eq!(report(input.path())["verdict"], "healthy");
}

#[test]
fn a_failure_beside_success_is_never_healthy() {
    let done = "INFO Install complete!\n";
    let failed = "FATAL failed to fetch Cluster: failed to generate asset \"Cluster\": failed to create cluster: VpcLimitExceeded\n";
    for text in [
        format!("{done}{failed}"),
        format!("Actual results:\n{failed}\nExpected results:\n{done}"),
    ] {
        assert_eq!(top_rule(&report_of(&text)), "aws/vpc-limit", "{text}");
    }
    let banner = "level=debug msg=OpenShift Installer 4.14.8\n";
    let later_wait =
        format!("{banner}{done}{banner}FATAL failed to initialize the cluster: timed out\n");
    assert_eq!(report_of(later_wait)["verdict"], "inconclusive");
}

#[test]
fn an_old_error_in_a_chosen_journal_is_still_a_lead() {
    let report = report_of(
        "Mar 05 08:00:00 bootstrap bootkube.sh[7]: Error: the gateway is frozen\n\
         Mar 05 20:00:00 bootstrap kubelet.sh[9]: Refreshing the cache\n",
    );
    assert_eq!(report["verdict"], "inconclusive");
    assert_eq!(report["findings"][0]["evidence"][0]["line"], 1);
}
