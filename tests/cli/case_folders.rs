//! Several clusters, or several attempts, in one input.

use serde_json::{Value, json};

use crate::support::*;

/// A corpus case's files in `folder`, with each pair's first text replaced by its second.
fn copy(case: &str, folder: &str, changes: &[(&str, &str)]) -> Files {
    let mut files = Files::new();
    for (name, bytes) in files_in(&logs(case)) {
        let mut text = String::from_utf8(bytes).unwrap();
        for (old, new) in changes {
            text = text.replace(old, new);
        }
        files.push((format!("{folder}/{name}"), text.into()));
    }
    files
}

fn attachments(report: &Value) -> Value {
    let clusters = report["clusters"].as_array().unwrap().iter();
    clusters
        .map(|cluster| cluster["attachments"].clone())
        .collect()
}

#[test]
fn each_cluster_has_its_verdict_and_attachments_and_can_be_picked() {
    let case = logs("two-clusters");
    let report = report(&case);
    assert_eq!(
        column(&report["clusters"], "name"),
        ["east.example.com", "west.example.com"]
    );
    assert_eq!(attachments(&report), json!([["east/"], ["west/"]]));
    assert_eq!(report["clusters"][0]["answer"]["rule"], HMAC_RULE);
    assert_eq!(report["clusters"][1]["answer"]["verdict"], "healthy");
    for format in ["text", "markdown", "html"] {
        let out = analyze(&case, &["--format", format]).out;
        assert!(
            out.contains("west/") && out.contains("Healthy: The install completed"),
            "{out}"
        );
    }
    let anonymous = analyze(&case, &["--anonymize", "--format", "json"]).out;
    assert!(
        !anonymous.contains("west") && !anonymous.contains("east/"),
        "{anonymous}"
    );

    let west = analyze(&case, &["--cluster", "west", "--format", "json"]);
    assert_eq!(
        (west.status, &west.json()["verdict"]),
        (0, &json!("healthy"))
    );
    let errors = run(triage(["errors", "--cluster", "west"]).arg(&case));
    assert!(
        errors.status == 0 && !errors.out.contains("HMAC"),
        "{}",
        errors.out
    );
    let unknown = analyze(&case, &["--cluster", "north"]);
    assert!(unknown.status == 2 && unknown.err.contains("east.example.com, west.example.com"));
}

#[test]
fn inputs_of_different_platforms_or_ids_are_never_joined() {
    let with_id = |id: &str| format!("    name: version\n  spec:\n    clusterID: {id}\n");
    let (first_id, second_id) = (with_id("0a1b"), with_id("2c3d"));
    let version = "    name: version\n";
    let first = copy("must-gather-no-cause", "a", &[(version, &first_id)]);
    let apart = json!([["a/"], ["b/"]]);
    for (change, expected) in [
        (("type: AWS", "type: GCP"), &apart),
        (("lab-x7k2p", "lab-m4n5q"), &apart),
        ((version, &*second_id), &apart),
        ((version, &*first_id), &json!([])),
    ] {
        let second = copy("must-gather-no-cause", "b", &[change]);
        let case = folder([first.clone(), second].concat());
        assert_eq!(attachments(&report(case.path())), *expected, "{change:?}");
    }
}

#[test]
fn a_log_is_not_explained_by_another_platforms_must_gather() {
    let log = copy("ovirt-disk-locked", "install", &[]);
    let log = log
        .into_iter()
        .filter(|(name, _)| name.ends_with("install.log"));
    let gather = tar(&files_in(&logs("must-gather-worker-quota")));
    let case = folder(log.chain(one("gather.tar", gather)));
    let report = report(case.path());
    assert_eq!(column(&report["clusters"], "platform"), ["aws", "ovirt"]);
    assert_eq!(attachments(&report), json!([["gather.tar"], ["install/"]]));
}

#[test]
fn a_must_gather_goes_with_the_cluster_that_its_machines_are_named_after() {
    let gather = copy(
        "must-gather-no-cause",
        "gather",
        &[("lab-x7k2p", "west-x7k2p")],
    );
    let case = folder([files_in(&logs("two-clusters")), gather].concat());
    assert_eq!(
        attachments(&report(case.path())),
        json!([["east/"], ["gather/", "west/"]])
    );
}

#[test]
fn a_hint_of_another_platform_does_not_split_a_bundle() {
    let node = "apiVersion: v1\nkind: Node\nmetadata:\n  name: birch\nspec:\n  providerID: vsphere://0a1b\n";
    let stray = one(
        "a/must-gather/image/cluster-scoped-resources/core/nodes/birch.yaml",
        node,
    );
    let case = folder([copy("must-gather-no-cause", "a", &[]), stray].concat());
    assert_eq!(attachments(&report(case.path())), json!([]));
}

#[test]
fn an_insights_archive_with_blotted_names_stays_with_its_cluster() {
    let blotted =
        json!({"metadata": {"name": "cluster"}, "status": {"infrastructureName": "xxx-xxxxx"}});
    let archive = gzip(&tar(&one(
        "config/infrastructure.json",
        blotted.to_string(),
    )));
    let inner = one(
        "a/must-gather/image/insights-data/insights-2024-03-05.tar.gz",
        archive,
    );
    let case = folder([copy("must-gather-no-cause", "a", &[]), inner].concat());
    assert_eq!(attachments(&report(case.path())), json!([]));
}

#[test]
fn each_attempt_has_its_cause() {
    let case = logs("runs-second-attempt-succeeds");
    let attempts = &report(&case)["attempts"];
    let first = report_with(&case, &["--attempt", "1"]);
    assert_eq!(attempts[0]["answer"]["rule"], top_rule(&first));
    assert_eq!(attempts[1]["answer"]["verdict"], "healthy");
    for format in ["text", "markdown", "html"] {
        let out = analyze(&case, &["--format", format]).out;
        assert!(
            out.contains(first["findings"][0]["title"].as_str().unwrap()),
            "{out}"
        );
    }
}

fn clusters(count: usize) -> Files {
    let log = |number: usize| {
        let text = format!(
            "level=info msg=Waiting up to 20m0s for the Kubernetes API at https://api.c{number:05}.example.com:6443...\n\
             level=fatal msg=Error: creating EC2 VPC: VpcLimitExceeded: The maximum number of VPCs has been reached.\n"
        );
        (format!("{number:05}.log"), text.into())
    };
    (0..count).map(log).collect()
}

#[test]
fn hundreds_of_clusters_stay_apart_and_the_report_stays_short() {
    let input = folder(clusters(300));
    let report = report(input.path());
    let each = Value::from_iter((0..300).map(|number| json!([format!("{number:05}.log")])));
    assert_eq!(attachments(&report), each);
    let text = analyze(input.path(), &["--cluster", "c00200"]).out;
    assert!(
        text.contains("c00200.example.com, shown above") && text.contains("and 289 more"),
        "{text}"
    );
}

#[test]
fn more_clusters_than_the_limit_are_refused() {
    let ran = analyze(folder(clusters(10_001)).path(), &[]);
    assert!(
        ran.status == 2 && ran.err.contains("more than 10000 clusters"),
        "{}",
        ran.err
    );
}
