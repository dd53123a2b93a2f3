//! `triage ci` around a scripted installer: its output, its log, its signals.

use std::fs;
use std::path::Path;

use rustix::process::Signal;
use tempfile::TempDir;

use crate::ci::written;
use crate::live::*;
use crate::support::*;

/// A job with pieces of a log, which its script adds with `log NAME`.
fn job() -> TempDir {
    let interrupt = logged(4, &[("warning", "Received interrupt signal")]);
    let job = folder([
        ("provisioning", provisioning()),
        ("refusal", refusal()),
        ("interrupt", interrupt),
        ("failure", banner(30) + &failure(30)),
        ("waiting", banner(40) + &bootstrapping(40)),
    ]);
    fs::create_dir(job.path().join("dir")).unwrap();
    job
}

fn ci(job: &TempDir, flags: &[&str], script: &str) -> Running {
    let script = format!("log() {{ cat \"$@\" >> {LOG}; }}\n{script}");
    let arguments = [&["ci", "dir"], flags, &["--", "sh", "-c", &script]].concat();
    Running::triage(job.path(), &arguments)
}

/// `script` runs `triage` itself.
fn shell(job: &TempDir, script: &str) -> Running {
    let mut command = command("sh", job.path());
    command.args(["-c", script]);
    Running::start(command)
}

fn junit(job: &Path) -> String {
    fs::read_to_string(job.join("junit_triage.xml")).unwrap()
}

#[test]
fn a_failure_before_the_installer_starts_is_read_from_the_output() {
    let job = job();
    let error = "error: unable to read image quay.io/openshift-release-dev/ocp-release:4.17.9-x86_64: \
        unauthorized: access to the requested resource is not authorized";
    let mut ci = ci(
        &job,
        &[],
        &format!("echo pulling; echo '{error}' >&2; exit 1"),
    );
    assert_eq!(ci.end(), 1);
    let report = written(job.path());
    let evidence = &report["findings"][0]["evidence"][0];
    assert_eq!(
        (&evidence["path"], &evidence["line"]),
        (&"command output".into(), &2.into())
    );
    assert!(junit(job.path()).contains("<failure"));
}

#[test]
fn of_endless_output_the_start_and_the_end_are_kept() {
    let job = job();
    let noise = "yes 'copying a blob, which takes quite a while on a link as slow as this' | head -c 8000000";
    let mut ci = ci(
        &job,
        &[],
        &format!("{noise}; echo; echo '{HMAC_LINE}'; exit 3"),
    );
    assert_eq!(ci.end(), 3);
    assert!(ci.seen.len() > 8_000_000);
    let report = written(job.path());
    assert_eq!(
        (top_rule(&report), &report["complete"]),
        (HMAC_RULE, &false.into())
    );
    assert!(column(&report["skipped"], "reason")[0].contains("left out"));
}

#[test]
fn the_jobs_log_gets_the_report_the_place_and_the_verdict_line() {
    let job = job();
    let mut ci = ci(
        &job,
        &["--artifacts", "out"],
        "log failure; printf 'no line break'; exit 6",
    );
    assert_eq!(ci.end(), 6);
    assert!(ci.seen.starts_with("no line break\n") && ci.seen.contains("HMAC keys"));
    assert!(ci.seen.contains("\nReports are in out: triage.json, "));
    assert_eq!(
        ci.last_line(),
        format!("triage: verdict=diagnosed rule={HMAC_RULE} retry=will-not-help")
    );
}

#[test]
fn success_passes_the_junit_test_and_adds_only_the_verdict_line() {
    let job = job();
    let mut ci = ci(&job, &[], "printf done");
    assert_eq!(ci.end(), 0);
    assert_eq!(
        ci.seen,
        "done\ntriage: verdict=inconclusive rule=none retry=unknown\n"
    );
    let junit = junit(job.path());
    assert!(
        junit.contains("name=\"install succeeds\"></testcase>"),
        "{junit}"
    );
    let mut render = triage(["render", "triage.json", "--format", "junit"]);
    assert_eq!(run(render.current_dir(job.path())).out, junit);
}

#[test]
fn only_what_the_command_wrote_is_blamed() {
    for (script, rule) in [
        ("exit 1", "none"),
        ("echo notes > dir/other.txt; exit 1", "none"),
        ("log waiting; exit 137", "none"),
        ("log failure; exit 1", HMAC_RULE),
        (
            &format!("cat failure waiting failure > {LOG}; exit 1"),
            HMAC_RULE,
        ),
    ] {
        let job = job();
        append(job.path(), &(banner(0) + &failure(5)));
        let mut ci = ci(&job, &[], script);
        ci.end();
        assert!(
            ci.last_line().contains(&format!(" rule={rule} ")),
            "{script}: {}",
            ci.seen
        );
    }
}

#[test]
fn a_log_that_was_left_out_is_listed_and_new_lines_keep_their_numbers() {
    let job = job();
    append(job.path(), &(banner(0) + &failure(5)));
    ci(&job, &[], "exit 1").end();
    let skipped = &written(job.path())["skipped"];
    assert_eq!(
        column(skipped, "reason"),
        ["the command did not write to it"]
    );
    assert!(junit(job.path()).contains("type=\"command-failed\""));
    ci(&job, &[], "log waiting; exit 1").end();
    assert_eq!(written(job.path())["runs"][0]["end_line"], 5);
}

#[test]
fn a_blocked_install_is_announced_and_left_to_run() {
    let job = job();
    let mut ci = ci(
        &job,
        &[],
        "log provisioning refusal; printf working; read go; exit 0",
    );
    assert!(ci.until("is blocked").starts_with("The install is blocked"));
    ci.until(REFUSAL_RULE);
    ci.send("\n");
    assert_eq!(ci.end(), 0);
}

#[test]
fn stop_when_blocked_interrupts_the_command_and_keeps_the_cause() {
    for (own, status) in [(0, 1), (8, 8)] {
        let job = job();
        let script = format!(
            "trap 'log interrupt; exit {own}' INT TERM; log provisioning refusal; read never"
        );
        let mut ci = ci(&job, &["--stop-when-blocked"], &script);
        assert_eq!(ci.end(), status);
        assert!(
            ci.last_line()
                .ends_with(&format!("rule={REFUSAL_RULE} retry=will-not-help"))
        );
        assert_eq!(top_rule(&written(job.path())), REFUSAL_RULE);
        assert!(!junit(job.path()).contains("<skipped"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_interrupt_reaches_an_installer_that_a_script_runs() {
    for script in [
        "log provisioning refusal; sleep 600; exit 0",
        "log provisioning refusal; sleep 600 & wait",
    ] {
        let job = job();
        // The output ends only when `sleep` does.
        assert_ne!(ci(&job, &["--stop-when-blocked"], script).end(), 0);
    }
}

#[test]
fn an_old_blocked_run_does_not_stop_a_new_command() {
    let job = job();
    append(job.path(), &(provisioning() + &refusal()));
    let other = provisioning()
        + &refusal().replace(
            "VpcLimitExceeded: The maximum number of VPCs",
            "AddressLimitExceeded: The maximum number of addresses",
        );
    fs::write(job.path().join("other"), other).unwrap();
    // The log has no new lines, so `ci` follows the command's output instead.
    let mut ci = ci(&job, &["--stop-when-blocked"], "cat other; read never");
    ci.end();
    let report = written(job.path());
    assert_eq!(
        report["findings"][0]["evidence"][0]["path"],
        "command output"
    );
    assert!(!ci.seen.contains(REFUSAL_RULE), "{}", ci.seen);
}

#[test]
fn the_command_has_a_terminal_only_where_triage_has_one() {
    let job = job();
    let script = format!(
        "test -t 1 && test -t 2 && stty size <&2; printf '\\033[31mFATAL\\033[0m %s\\n' '{}'; exit 1",
        "does not contain HMAC keys"
    );
    let mut command = command(BINARY, job.path());
    command.args(["ci", "dir", "--", "sh", "-c", &script]);
    let mut on_terminal = Running::on_terminal(command);
    assert_eq!(on_terminal.end(), 1);
    assert!(
        on_terminal.seen.starts_with("30 91\r\n\x1b[31mFATAL"),
        "{:?}",
        on_terminal.seen
    );
    assert_eq!(written(job.path())["findings"][0]["evidence"][0]["line"], 2);
    assert_eq!(ci(&job, &[], "test -t 1 || test -t 2").end(), 1);
}

#[test]
fn a_process_that_outlives_the_command_neither_holds_triage_up_nor_loses_its_output() {
    let job = job();
    let mut ci = ci(&job, &[], "exec 3<&0; (read go <&3; echo later) & exit 4");
    ci.until("triage: verdict=");
    let input = ci.child.stdin.take();
    assert_eq!(ci.child.wait().unwrap().code(), Some(4));
    drop(input);
    ci.until("later");
}

#[test]
fn an_ignored_hangup_stays_ignored() {
    let job = job();
    let command = "kill -HUP $$ $PPID; exit 7";
    let script = format!("trap '' HUP; exec \"$TRIAGE\" ci dir -- sh -c '{command}'");
    assert_eq!(shell(&job, &script).end(), 7);
}

#[test]
fn a_job_that_is_stopped_during_the_analysis_still_gets_its_files() {
    for (command, status) in [(&[][..], 0), (&["--", "sh", "-c", "exit 9"], 9)] {
        let job = job();
        // The warning about the missing path shows that the analysis has begun. Standard input never ends.
        let arguments = [&["ci", "missing", "-"], command].concat();
        let mut ci = Running::triage(job.path(), &arguments);
        ci.send(HMAC_LINE);
        ci.until("triage: missing");
        ci.signal(Signal::TERM);
        assert_eq!(ci.end(), status);
        let report = written(job.path());
        assert_eq!(
            (top_rule(&report), &report["complete"]),
            (HMAC_RULE, &false.into())
        );
    }
}

#[test]
fn a_time_limit_keeps_what_was_read_and_holds_on_a_silent_pipe() {
    for sent in [HMAC_LINE.into(), gzip(HMAC_LINE.as_bytes())] {
        let job = job();
        let arguments = ["analyze", "-", "--time-limit", "3s", "--format", "json"];
        let mut analyze = Running::triage(job.path(), &arguments);
        analyze.send(sent);
        assert_eq!(analyze.end(), 1, "{}", analyze.seen);
        assert!(analyze.seen.contains(HMAC_RULE) && analyze.seen.contains("\"complete\": false"));
    }
    let job = job();
    let script =
        "mkfifo unopened; \"$TRIAGE\" ci unopened failure unopened --threads 1 --time-limit 3s";
    assert_eq!(shell(&job, script).end(), 0);
    assert_eq!(top_rule(&written(job.path())), HMAC_RULE);
}

#[test]
fn a_failure_to_write_changes_no_status_and_leaves_no_file() {
    let job = job();
    let script =
        "ulimit -f 0; exec \"$TRIAGE\" ci dir --artifacts out -- sh -c 'cat failure; exit 5'";
    let mut ci = shell(&job, script);
    assert_eq!(ci.end(), 5);
    assert!(ci.seen.contains("cannot write out/triage.json") && !ci.seen.contains("Reports are"));
    assert_eq!(files_in(&job.path().join("out")), []);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_under_the_jobs_log_changes_no_status() {
    let job = job();
    let script = "exec \"$TRIAGE\" ci dir -- sh -c 'cat failure; exit 5' >/dev/full 2>&1";
    assert_eq!(
        (shell(&job, script).end(), top_rule(&written(job.path()))),
        (5, HMAC_RULE)
    );
}

#[test]
fn the_action_runs_a_command_and_exits_with_its_status() {
    let action = |job: &TempDir, script: &str| {
        let folder = Path::new(BINARY).parent().unwrap().display();
        let mut command = command("bash", job.path());
        command.arg(project("deploy/github-action.sh")).envs([
            (
                "PATH",
                &*format!("{folder}:{}", std::env::var("PATH").unwrap()),
            ),
            ("TRIAGE_PATHS", "dir\nfailure\n"),
            ("TRIAGE_ARTIFACTS", "."),
            ("TRIAGE_RULES", ""),
            ("TRIAGE_TIME_LIMIT", "5m"),
            ("TRIAGE_RUN", script),
            ("TRIAGE_STOP_WHEN_BLOCKED", "true"),
        ]);
        (
            Running::start(command).end(),
            top_rule(&written(job.path())).to_owned(),
        )
    };
    assert_eq!(action(&job(), ""), (0, HMAC_RULE.into()));
    let blocked = format!("trap 'exit 8' INT TERM\ncat provisioning refusal > {LOG}\nread never");
    assert_eq!(action(&job(), &blocked), (8, REFUSAL_RULE.into()));
}
