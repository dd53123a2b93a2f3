//! Generates inputs, and times whole commands.
#![allow(dead_code, reason = "each benchmark uses its own part")]

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

pub const BINARY: &str = env!("CARGO_BIN_EXE_triage");
pub const MEGABYTE: usize = 1_000_000;
pub const FAILURE: &str = "specified resource key credentials does not contain HMAC keys";

/// A busy, healthy controller: mostly routine lines, and one in 25 an error that means nothing.
pub fn controller_log(bytes: usize, seed: u64) -> String {
    const ROUTINE: [&str; 4] = [
        r#"request.go:700] Waited for 1.19s due to client-side throttling, request: GET:https://172.30.0.1:443/api/v1/namespaces/openshift-etcd/pods/"#,
        r#"event.go:298] Event(v1.ObjectReference{Kind:"Deployment", Namespace:"openshift-apiserver-operator"}): reason: 'OperatorStatusChanged' for "#,
        r#"httplog.go:132] "HTTP" verb="GET" URI="/healthz" latency="1.2ms" userAgent="kube-probe/1.27" resp=200 audit-ID="#,
        r#"reflector.go:351] Caches populated for *v1.ConfigMap from k8s.io/client-go/informers/factory.go:150 at revision "#,
    ];
    const ERROR: &str = r#"leaderelection.go:332] error retrieving resource lock: Get "https://172.30.0.1:443/apis": dial tcp 172.30.0.1:443: connect: connection refused for "#;
    let (mut log, mut state) = (String::with_capacity(bytes + 300), seed);
    while log.len() < bytes {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        let (pick, second) = ((state >> 33) as usize, log.len() * 3600 / bytes);
        let (level, message) = if pick % 25 == 0 {
            ('E', ERROR)
        } else {
            ('I', ROUTINE[pick % 4])
        };
        let time = format!(
            "10:{:02}:{:02}.{:06}",
            second / 60,
            second % 60,
            pick % 1_000_000
        );
        writeln!(
            log,
            "2024-03-05T{time}000Z {level}0305 {time}       1 {message}{state:x}"
        )
        .unwrap();
    }
    log
}

/// One cluster's failed install, under a name of its own.
pub fn cluster_log(number: usize) -> String {
    format!(
        "time=\"2024-03-05T10:14:00Z\" level=info msg=\"Waiting up to 20m0s for the Kubernetes API at https://api.c{number}.example.com:6443...\"\n{}",
        installer_log(1000)
    )
}

pub fn installer_log(bytes: usize) -> String {
    let line = "time=\"2024-03-05T10:15:00Z\" level=debug msg=\"module.vpc.ibm_is_lb.api_private: Still creating... [1m10s elapsed]\"\n";
    format!(
        "{}time=\"2024-03-05T10:16:00Z\" level=fatal msg=\"{FAILURE}\"\n",
        line.repeat(bytes / line.len())
    )
}

/// A CI job's console: a shell's trace, a file listing and some JSON, each line with a time stamp.
pub fn job_log(bytes: usize) -> String {
    let mut log = String::with_capacity(bytes + 300);
    for number in 0.. {
        if log.len() >= bytes {
            break;
        }
        let text = match number % 100 {
            0..10 => format!("+(setup.sh:{}): export STEP_{number}=ready", number % 700),
            10 => "{".into(),
            11..29 => format!("        \"field{number}\": \"a setting of the operator\","),
            29 => "}".into(),
            _ => format!(
                "./vendor/example.com/lab/package{}/file{number}.go",
                number % 97
            ),
        };
        writeln!(
            log,
            "[2024-03-05 10:{:02}:00] {text}",
            log.len() * 15 / bytes
        )
        .unwrap();
    }
    log + &installer_log(0)
}

/// What `oc get pods -o yaml` prints when every pod crashes, without the specs, which are never parsed.
pub fn failing_pods(bytes: usize) -> String {
    let mut list = String::from("apiVersion: v1\nitems:\n");
    let mut number = 0;
    while list.len() < bytes {
        number += 1;
        list += &include_str!("failing-pod.yaml").replace("NUMBER", &number.to_string());
    }
    list + "kind: List\n"
}

pub fn write(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

/// A must-gather whose image registry is down, with the cause in its operator's log.
pub fn must_gather(root: &Path, files: usize, bytes_each: usize) {
    for index in 0..files {
        let path = format!(
            "namespaces/ns-{}/pods/pod-{index}/main/main/logs/current.log",
            index % 50
        );
        write(&root.join(path), &controller_log(bytes_each, index as u64));
    }
    let error = format!(
        "2024-03-05T10:59:00Z E0305 10:59:00.000001 1 controller.go:377] unable to sync: {FAILURE}\n"
    );
    write(
        &root.join("namespaces/openshift-image-registry/pods/operator/main/main/logs/current.log"),
        &error,
    );
    let operator = "kind: ClusterOperator\nmetadata: {name: image-registry}\nstatus:\n  conditions:\n  \
                    - {type: Available, status: 'False', lastTransitionTime: '2024-03-05T10:00:00Z'}\n";
    write(
        &root.join(
            "cluster-scoped-resources/config.openshift.io/clusteroperators/image-registry.yaml",
        ),
        operator,
    );
}

pub fn triage(command: &str, path: &Path, flags: &[&str]) -> Command {
    let mut triage = Command::new(BINARY);
    triage
        .arg(command)
        .arg(path)
        .args(["--format", "json"])
        .args(flags);
    triage
}

/// The median of five runs after a warm-up, in seconds.
pub fn seconds(command: &mut Command) -> f64 {
    let mut once = || {
        let start = Instant::now();
        let status = command
            .stdout(Stdio::null())
            .status()
            .unwrap_or_else(|error| panic!("{command:?}: {error}"));
        assert!(matches!(status.code(), Some(0 | 1)), "{command:?} failed");
        start.elapsed().as_secs_f64()
    };
    let mut times: Vec<f64> = (0..6).map(|_| once()).skip(1).collect();
    times.sort_by(f64::total_cmp);
    times[2]
}

/// Peak resident memory, by GNU time.
pub fn megabytes(command: &Command) -> f64 {
    let mut timed = Command::new("time");
    let output = timed
        .args(["-q", "-f", "%M"])
        .arg(command.get_program())
        .args(command.get_args())
        .stdout(Stdio::null())
        .output();
    String::from_utf8_lossy(&output.expect("GNU time is installed").stderr)
        .trim()
        .parse::<f64>()
        .unwrap()
        / 1024.0
}
