//! How time and memory grow with bytes, files, hits, clusters, pods, rules, threads and a fleet's runs.
//! It needs GNU `time`.

mod support;

use std::process::Command;

use triage::rules::RuleSet;

use support::{
    FAILURE, MEGABYTE, cluster_log, controller_log, failing_pods, installer_log, megabytes,
    must_gather, seconds, triage, write,
};

fn compare(name: &str, mut before: Command, mut after: Command) {
    let (old, new) = (seconds(&mut before), seconds(&mut after));
    println!(
        "{name:36} {old:7.3} s -> {new:7.3} s  {:5.2} x   {:4.0} MB -> {:4.0} MB",
        new / old,
        megabytes(&before),
        megabytes(&after)
    );
}

fn main() {
    let place = tempfile::tempdir().unwrap();
    let path = |name: &str| place.path().join(name);
    let analyze = |name: &str, flags: &[&str]| triage("analyze", &path(name), flags);

    must_gather(&path("base"), 350, MEGABYTE / 5);
    must_gather(&path("bytes"), 350, 2 * MEGABYTE);
    must_gather(&path("files"), 3500, MEGABYTE / 5);
    compare(
        "10 x the bytes",
        analyze("base", &[]),
        analyze("bytes", &[]),
    );
    compare(
        "10 x the files",
        analyze("base", &[]),
        analyze("files", &[]),
    );
    compare(
        "2 threads to 1, a folder",
        analyze("bytes", &["--threads", "2"]),
        analyze("bytes", &["--threads", "1"]),
    );

    write(&path("one.log"), &controller_log(700 * MEGABYTE, 1));
    compare(
        "2 threads to 1, one file",
        analyze("one.log", &["--threads", "2"]),
        analyze("one.log", &["--threads", "1"]),
    );

    let hit = format!("E0305 10:59:00.000001 1 controller.go:377] {FAILURE}\n");
    write(&path("hits.log"), &hit.repeat(100_000));
    write(&path("more-hits.log"), &hit.repeat(1_000_000));
    compare(
        "10 x the lines, every one a hit",
        analyze("hits.log", &[]),
        analyze("more-hits.log", &[]),
    );

    for (folder, logs) in [("logs", 10_000), ("more-logs", 100_000)] {
        for number in 0..logs {
            let error = format!(
                "E0305 10:59:00.000001 1 sync.go:42] failed to sync widget-{number}: the store rejected it\n"
            );
            write(
                &path(&format!("{folder}/{}/{number}.log", number % 200)),
                &error,
            );
        }
    }
    compare(
        "10,000 to 100,000 logs with an error",
        analyze("logs", &[]),
        analyze("more-logs", &[]),
    );

    for (folder, clusters) in [("clusters", 500), ("more-clusters", 5000)] {
        for number in 0..clusters {
            write(
                &path(&format!("{folder}/c{number}/.openshift_install.log")),
                &cluster_log(number),
            );
        }
    }
    compare(
        "500 to 5,000 clusters",
        analyze("clusters", &[]),
        analyze("more-clusters", &[]),
    );

    write(&path("pods.yaml"), &failing_pods(28 * MEGABYTE));
    write(&path("more-pods.yaml"), &failing_pods(280 * MEGABYTE));
    let one_thread = ["--threads", "1"];
    compare(
        "28 to 280 MB of failing pods, 1 core",
        analyze("pods.yaml", &one_thread),
        analyze("more-pods.yaml", &one_thread),
    );

    // Each copy of a literal gets its own ending, so that it is sought as hard and never found. Loading is timed too.
    let rules = RuleSet::load(&[]).unwrap();
    for (index, (_, rule)) in (0..9).flat_map(|_| rules.iter()).enumerate() {
        let needles = rule
            .matchers
            .iter()
            .filter(|matcher| matcher.reads_bulk())
            .flat_map(|matcher| matcher.needles());
        let matchers: String = needles
            .map(|needle| format!("- text: '{} {index:x}q'\n", needle.text))
            .collect();
        let text = format!(
            "format: 1\ntitle: x\nrole: lead\nexamples: {{match: [x]}}\nmatch:\n{matchers}- text: unheard of {index:x}q\n"
        );
        write(&path(&format!("rules/{index}.yaml")), &text);
    }
    let more_rules = ["--rules", &path("rules").display().to_string()].map(String::from);
    let more_rules = [&*more_rules[0], &*more_rules[1]];
    compare(
        "10 x the rules",
        analyze("bytes", &[]),
        analyze("bytes", &more_rules),
    );
    compare(
        "  of which start-up",
        analyze("base/cluster-scoped-resources", &[]),
        analyze("base/cluster-scoped-resources", &more_rules),
    );

    for (fleet, runs) in [("fleet", 1000), ("big-fleet", 10_000)] {
        (0..runs).for_each(|run| {
            write(
                &path(&format!("{fleet}/job-{run}/install.log")),
                &installer_log(5000),
            )
        });
    }
    compare(
        "a fleet of 1,000 to 10,000 runs",
        triage("fleet", &path("fleet"), &[]),
        triage("fleet", &path("big-fleet"), &[]),
    );
}
