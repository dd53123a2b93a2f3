//! `--anonymize` leaves nothing that names a site, and a report that still makes sense.

use crate::support::*;

const LOG: &str = "\
level=debug msg=OpenShift Installer 4.14.8
level=info msg=Waiting up to 20m0s for the Kubernetes API at https://api.payments.acme-bank.de:6443...
level=info msg=host rack7-blade2 has 52:54:00:ab:cd:ef, 10.20.30.40 and fd00:12::34
level=fatal msg=arn:aws:iam::123456789012:user/jdoe cannot freeze payments-x7k2p-master-0 (10.20.30.40) through vc01.dc.acme.corp or 10.20.30.41, says ops@acme.corp
";

#[test]
fn nothing_that_names_the_site_is_left_in_any_format() {
    let input = folder([("payments/install.log", LOG)]);
    for format in FORMATS {
        let out = analyze(input.path(), &["--anonymize", "--format", format]).out;
        for private in [
            "payments",
            "acme",
            "rack7",
            "52:54",
            "10.20",
            "fd00",
            "123456789012",
            "jdoe",
            "vc01",
            "ops@",
        ] {
            assert!(!out.contains(private), "{private} in {format}:\n{out}");
        }
    }
}

#[test]
fn the_same_thing_gets_the_same_placeholder() {
    let report = report_with(
        folder([("payments/install.log", LOG)]).path(),
        &["--anonymize"],
    );
    let evidence = &report["findings"][0]["evidence"][0];
    assert_eq!(
        (&evidence["path"], &report["install"]["version"]),
        (&"cluster-1/install.log".into(), &"4.14.8".into())
    );
    let (text, before) = (
        evidence["text"].as_str().unwrap(),
        evidence["context"][1]["text"].as_str().unwrap(),
    );
    assert!(
        text.contains("cluster-1-x7k2p-master-0 (ip-1)")
            && text.contains("iam::account-1:")
            && text.contains("or ip-3,"),
        "{text}"
    );
    assert!(before.ends_with("has mac-1, ip-1 and ip-2"), "{before}");
}

#[test]
fn a_saved_report_can_be_anonymized_later() {
    let input = logs("inspect-stuck-worker");
    let saved = analyze(&input, &["--format", "json"]).out;
    let later = run(triage(["render", "-", "--anonymize", "--verbose"]).write_stdin(saved)).out;
    assert_eq!(later, analyze(&input, &["--anonymize", "--verbose"]).out);
    assert!(
        later.contains("bugzilla.redhat.com") && !later.contains("lab-"),
        "{later}"
    );
}

#[test]
fn identities_of_every_shape_are_replaced_whole() {
    let shapes = shapes("identities");
    let logs: Vec<String> = shapes
        .iter()
        .flat_map(|shape| logs_around(&shape.replace(['«', '»'], "")))
        .collect();
    let mut leaks = Vec::new();
    for (shape, reports) in shapes
        .iter()
        .zip(reports_of(&logs, &["--anonymize"]).chunks(2))
    {
        let mut names = shape.split(['«', '»']).skip(1).step_by(2);
        let out = format!("{}{}", reports[0], reports[1]);
        if names.any(|name| out.contains(name)) || !out.contains("the gateway gave up") {
            leaks.push(shape.as_str());
        }
    }
    assert!(leaks.is_empty(), "{}", leaks.join("\n"));
}

#[test]
fn what_is_the_same_on_every_site_stays() {
    let errors = [
        "no route to 169.254.169.254, 172.30.0.1:443, 168.63.129.16, 127.0.0.1 or [::1] with 255.255.255.0",
        "cannot reach quay.io, ec2.us-east-1.amazonaws.com or kubernetes.default.svc",
        "platform.gcp.network and metadata.name are wrong in bootkube.sh, main.tf and network-online.target",
        "ssh core@bastion failed in /home/core at 2024-03-05T10:15:00Z with version 4.4.10.7",
        "no image quay.io/openshift-release-dev/ocp-release@sha256:0a1b at https://quay.io/v2/ or https://aka.ms/a",
        "az vm list-skus, govc datastore.info and keyVault.name are wrong for apps.openshift.io.v1",
        "cannot get username: InvalidClientTokenId: no route to fd02::/112",
        "no image sha256:0a123456789012b3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3d4e5f0a1b2c3",
    ];
    for error in errors {
        let input = folder([("a.log", format!("level=fatal msg={error}\n"))]);
        let report = report_with(input.path(), &["--anonymize"]);
        assert_eq!(report["findings"][0]["evidence"][0]["text"], error);
    }
}

#[test]
fn a_capture_is_covered_whatever_it_is_called() {
    let rule = "format: 1\ntitle: x\nrole: cause\ncategory: network\nexplanation: x\nexamples: {match: [x]}\n\
                match: [{regex: 'no lease for (?P<fingerprint>.+)'}]\nworkaround: [{do: x, run: 'ping {{fingerprint}}'}]";
    let rules = folder([("site/lease.yaml", rule)]);
    let input = folder([("a.log", "ERROR no lease for 10.20.30.40\n")]);
    let report = report_with(
        input.path(),
        &["--anonymize", "--rules", rules.path().to_str().unwrap()],
    );
    let finding = &report["findings"][0];
    assert_eq!(finding["subjects"]["fingerprint"], "ip-1");
    assert_eq!(finding["workaround"][0]["run"], "ping ip-1");
}

#[test]
fn a_pod_that_is_named_after_its_node_keeps_its_own_name() {
    let log = "level=fatal msg=kube-apiserver-orders-k4m2x-master-0 is down\n";
    let report = report_with(folder([("a.log", log)]).path(), &["--anonymize"]);
    assert_eq!(
        report["findings"][0]["evidence"][0]["text"],
        "kube-apiserver-cluster-1-k4m2x-master-0 is down"
    );
}

#[test]
fn an_explanation_and_a_draft_name_no_site() {
    let input = folder([("payments/install.log", LOG)]);
    let mut outputs = vec![run(triage(["rules", "new", "--anonymize"]).arg(input.path())).out];
    for format in FORMATS {
        outputs.push(
            analyze(
                input.path(),
                &["--explain", "--anonymize", "--format", format],
            )
            .out,
        );
    }
    for out in outputs {
        assert!(out.contains("cannot freeze"), "{out}");
        for private in ["payments", "acme", "10.20", "123456789012", "jdoe"] {
            assert!(!out.contains(private), "{private}:\n{out}");
        }
    }
}

#[test]
fn a_fleet_is_anonymized_alike_whole_in_shards_and_when_merged() {
    let input = folder([
        ("initech/install.log", LOG),
        ("hooli.log", LOG),
        ("umbrella/a.bin", "\0\0\0\0"),
        ("wayne/a.log", HMAC_LINE),
    ]);
    let fleet = |flags: &[&str]| run(triage(["fleet"]).arg(input.path()).args(flags)).out;
    for format in ["text", "json", "jsonl", "markdown", "html"] {
        let out = fleet(&["--anonymize", "--format", format]);
        assert!(out.contains("run-000001"), "{out}");
        for private in [
            "initech",
            "hooli",
            "umbrella",
            "wayne",
            "acme",
            "10.20",
            input.path().to_str().unwrap(),
        ] {
            assert!(!out.contains(private), "{private} in {format}:\n{out}");
        }
    }
    let whole = fleet(&["--anonymize", "--format", "jsonl"]);
    let saved = folder([
        (
            "0",
            fleet(&["--anonymize", "--format", "jsonl", "--shard", "0/2"]),
        ),
        (
            "1",
            fleet(&["--anonymize", "--format", "jsonl", "--shard", "1/2"]),
        ),
        ("plain", fleet(&["--format", "jsonl"])),
    ]);
    for merged in [["0", "1"], ["plain", "--anonymize"]] {
        let mut merge = triage(["fleet", "--format", "jsonl", "--merge"]);
        assert_eq!(run(merge.args(merged).current_dir(saved.path())).out, whole);
    }
}
