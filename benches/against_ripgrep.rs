//! A whole diagnosis against ripgrep counting 268 of the rules' literals, and against bare inflation.
//! It needs `rg`, `tar`, `gzip` and GNU `time`.

mod support;

use std::path::Path;
use std::process::Command;

use triage::rules::{RuleRole, RuleSet};

use support::{MEGABYTE, installer_log, job_log, megabytes, must_gather, seconds, triage, write};

const LITERALS: usize = 268;

fn main() {
    let place = tempfile::tempdir().unwrap();
    let path = |name: &str| place.path().join(name);
    let rules = RuleSet::load(&[]).unwrap();
    let causes = rules
        .iter()
        .filter(|(_, rule)| rule.role == RuleRole::Cause);
    let literals = causes
        .filter_map(|(_, rule)| Some(rule.matchers[0].needles().first()?.text.clone() + "\n"));
    write(
        &path("literals"),
        &literals.take(LITERALS).collect::<String>(),
    );
    write(&path("install.log"), &installer_log(MEGABYTE / 5));
    write(&path("job.log"), &job_log(100 * MEGABYTE));
    must_gather(&path("usual"), 700, MEGABYTE / 5);
    must_gather(&path("large"), 700, MEGABYTE);
    assert!(
        Command::new("tar")
            .arg("czf")
            .arg(path("large.tar.gz"))
            .arg("-C")
            .arg(path("large"))
            .arg(".")
            .status()
            .unwrap()
            .success()
    );

    let compare = |name: &str, input: &Path, rival: &mut Command| {
        let mut ours = triage("analyze", input, &[]);
        assert!(
            String::from_utf8_lossy(&ours.output().unwrap().stdout)
                .contains(r#""verdict": "diagnosed""#),
            "a wrong answer is not timed"
        );
        let (own, other) = (seconds(&mut ours), seconds(rival.arg(input)));
        println!(
            "{name:24} {own:7.3} s  {:5.2} x {:4}  {:4.0} MB",
            own / other,
            rival.get_program().display(),
            megabytes(&ours)
        );
    };
    for (name, input) in [
        ("installer log, 200 kB", "install.log"),
        ("CI job's log, 100 MB", "job.log"),
        ("must-gather, 140 MB", "usual"),
        ("must-gather, 700 MB", "large"),
    ] {
        compare(
            name,
            &path(input),
            Command::new("rg")
                .args(["-uuu", "-c", "-F", "-f"])
                .arg(path("literals")),
        );
    }
    compare(
        "the same as .tar.gz",
        &path("large.tar.gz"),
        Command::new("gzip").arg("-t"),
    );
}
