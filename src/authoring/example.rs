//! Scans a rule's example. That is one file, or several, each under a heading as `head` prints it: `==> path <==`.

use crate::scan::{Probes, Scan, ScanOptions, scan_files};

pub fn scan(example: &str, probes: &Probes) -> Scan {
    scan_files(&files(example), probes, &ScanOptions::default())
}

fn files(example: &str) -> Vec<(&str, &str)> {
    let mut files = Vec::new();
    let (mut path, mut start, mut end) = ("example", 0, 0);
    for line in example.split_inclusive('\n') {
        let heading = line.trim_end().strip_prefix("==> ");
        if let Some(next) = heading.and_then(|rest| rest.strip_suffix(" <==")) {
            files.push((path, &example[start..end]));
            (path, start) = (next, end + line.len());
        }
        end += line.len();
    }
    files.push((path, &example[start..]));
    files
}
