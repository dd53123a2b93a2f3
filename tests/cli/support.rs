//! Runs the binary, and builds inputs for it.

use std::ffi::OsStr;
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;
use walkdir::WalkDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_triage");

pub const FORMATS: [&str; 5] = ["text", "json", "markdown", "junit", "html"];

/// A failure that one line shows, for tests that are about something else.
pub const HMAC_LINE: &str = "level=fatal msg=image registry: specified resource key credentials does not contain HMAC keys\n";
pub const HMAC_RULE: &str = "ibmcloud/registry-hmac-keys";

pub type Files = Vec<(String, Vec<u8>)>;

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn logs(case: &str) -> PathBuf {
    project("corpus").join(case).join("logs")
}

/// The lines of a file in `tests/shapes`.
pub fn shapes(name: &str) -> Vec<String> {
    let text = fs::read_to_string(project(&format!("tests/shapes/{name}.txt"))).unwrap();
    let lines = text
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| line.replace('⏎', "\n")).collect()
}

/// The report of each log. One process reads them all, which is much quicker than one for each.
pub fn reports_of(logs: &[String], flags: &[&str]) -> Vec<Value> {
    let input = folder(
        (0..)
            .zip(logs)
            .map(|(at, log)| (format!("{at:05}.log"), log)),
    );
    let lines = run(triage(["fleet", "--format", "jsonl"])
        .arg(input.path())
        .args(flags))
    .out;
    let reports: Vec<Value> = lines
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["report"].take())
        .collect();
    assert!(reports.len() == logs.len() && !reports.contains(&Value::Null));
    reports
}

/// `text` quoted inside a failure's record, and as it is on the lines before one.
pub fn logs_around(text: &str) -> [String; 2] {
    let quoted = Value::from(format!("the gateway gave up: {text}"));
    [
        format!("time=\"2024-03-05T10:15:00Z\" level=fatal msg={quoted}\n"),
        format!("{text}\nlevel=fatal msg=the gateway gave up\n"),
    ]
}

pub fn cases() -> Vec<String> {
    let entries = fs::read_dir(project("corpus"))
        .unwrap()
        .map(Result::unwrap)
        .filter(|entry| entry.path().is_dir());
    let mut names: Vec<String> = entries
        .map(|entry| entry.file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

/// The binary, untouched by the terminal or CI system that the tests run in.
pub fn triage<S: AsRef<OsStr>>(arguments: impl IntoIterator<Item = S>) -> Command {
    let mut command = Command::new(BINARY);
    for name in [
        "COLUMNS",
        "NO_COLOR",
        "CLICOLOR_FORCE",
        "GITHUB_ACTIONS",
        "ARTIFACT_DIR",
        "ARTIFACTS",
        "TRIAGE_RULES",
    ] {
        command.env_remove(name);
    }
    command.args(arguments);
    command
}

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out)
            .unwrap_or_else(|error| panic!("{error}: {}{}", self.out, self.err))
    }
}

pub fn run(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().expect("no crash"),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

pub fn analyze(path: impl AsRef<Path>, flags: &[&str]) -> Ran {
    run(triage(["analyze"]).arg(path.as_ref()).args(flags))
}

#[track_caller]
pub fn report(path: impl AsRef<Path>) -> Value {
    report_with(path, &[])
}

#[track_caller]
pub fn report_with(path: impl AsRef<Path>, flags: &[&str]) -> Value {
    analyze(path, &[&["--format", "json"], flags].concat()).json()
}

#[track_caller]
pub fn report_of(text: impl AsRef<[u8]>) -> Value {
    run(triage(["analyze", "-", "--format", "json"]).write_stdin(text.as_ref())).json()
}

pub fn top_rule(report: &Value) -> &str {
    report["findings"][0]["rule"].as_str().unwrap_or("none")
}

/// One field of each item of a list.
pub fn column<'a>(list: &'a Value, key: &str) -> Vec<&'a str> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| item[key].as_str().unwrap_or("none"))
        .collect()
}

pub fn folder<N: AsRef<str>, B: AsRef<[u8]>>(files: impl IntoIterator<Item = (N, B)>) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name.as_ref());
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

pub fn files_in(folder: &Path) -> Files {
    let mut files = Files::new();
    for entry in WalkDir::new(folder).follow_links(true) {
        let entry = entry.unwrap();
        if !entry.file_type().is_dir() {
            let name = entry.path().strip_prefix(folder).unwrap().to_str().unwrap();
            files.push((name.into(), fs::read(entry.path()).unwrap()));
        }
    }
    files.sort();
    files
}

pub fn one(name: &str, bytes: impl Into<Vec<u8>>) -> Files {
    vec![(name.into(), bytes.into())]
}

pub fn tar(files: &Files) -> Vec<u8> {
    let mut archive = tar::Builder::new(Vec::new());
    for (name, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        archive.append_data(&mut header, name, &bytes[..]).unwrap();
    }
    archive.into_inner().unwrap()
}

pub fn zip(files: &Files) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive
            .start_file(name, zip::write::SimpleFileOptions::default())
            .unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// Snapshots hold no digest, so that editing one rule does not change them all.
pub fn without_digest(text: &str) -> String {
    regex::Regex::new(r"sha256:[0-9a-f]{12,}")
        .unwrap()
        .replace_all(text, "sha256:DIGEST")
        .into_owned()
}

/// Compares a generated file with the checked-in one. `UPDATE_GENERATED=1` rewrites it.
#[track_caller]
pub fn assert_generated(path: &str, arguments: &[&str]) {
    let generated = run(&mut triage(arguments)).out;
    if std::env::var_os("UPDATE_GENERATED").is_some() {
        fs::write(project(path), &generated).unwrap();
    }
    assert!(
        fs::read_to_string(project(path)).unwrap() == generated,
        "{path} is stale: run the tests with UPDATE_GENERATED=1"
    );
}
