//! Tells triage's own output from a run, since people keep it in the folder of runs.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use walkdir::WalkDir;

use super::runs::list;
use super::words::PAGE_TITLE;
use crate::{input, saved};

/// Every output says what it is within this many bytes.
const HEAD_BYTES: u64 = 4096;
/// A folder with files nested deeper than this is taken for a run.
const DEEPEST: usize = 3;

/// True for a fleet's output, a folder with nothing else, and a report in a form that cannot be read back.
pub fn is_own_output(path: &Path) -> bool {
    is_of_fleet(path)
        || head(path).is_some_and(|head| input::is_report(&head) && !saved::is_json_report(&head))
}

/// Whether `root` is a file of a fleet's output, or a folder that holds some and nothing else but hidden files.
fn is_of_fleet(root: &Path) -> bool {
    let is_hidden = |path: &Path| {
        let name = path.file_name().unwrap_or_default();
        path != root && name.to_string_lossy().starts_with('.')
    };
    let entries = WalkDir::new(root).follow_links(true).into_iter();
    entries
        .filter_entry(|entry| !is_hidden(entry.path()))
        .all(|entry| match entry {
            Ok(folder) if folder.file_type().is_dir() => {
                folder.depth() < DEEPEST
                    && list(folder.path()).is_ok_and(|inside| !inside.is_empty())
            }
            Ok(file) => is_file_of_fleet(file.path()),
            // A dangling link comes as an error, which the filter does not see.
            Err(error) => error.path().is_some_and(is_hidden),
        })
}

fn is_file_of_fleet(path: &Path) -> bool {
    let Some(head) = head(path) else {
        return false;
    };
    // A shard may hold no run.
    let is_empty_shard = head.is_empty() && path.extension().is_some_and(|own| own == "jsonl");
    is_empty_shard || saved::is_fleet_json(&head) || is_summary(&head)
}

/// None unless it is a regular file that can be read.
fn head(path: &Path) -> Option<Vec<u8>> {
    if !path.is_file() {
        return None;
    }
    let mut head = Vec::new();
    let file = File::open(path).ok()?;
    file.take(HEAD_BYTES).read_to_end(&mut head).ok()?;
    Some(head)
}

/// Whether the file is a fleet's summary as text, Markdown or HTML.
fn is_summary(head: &[u8]) -> bool {
    let text = anstream::adapter::strip_str(&String::from_utf8_lossy(head)).to_string();
    let is_count = |word: &str| word.parse::<u64>().is_ok();
    let words: Vec<&str> = text.split_whitespace().take(4).collect();
    if let [all, "run:" | "runs:", some, outcome] = words[..] {
        let outcomes = [
            "diagnosed",
            "undetermined",
            "healthy",
            "inconclusive",
            "unreadable",
        ];
        return is_count(all)
            && is_count(some)
            && outcomes.contains(&outcome.trim_end_matches(','));
    }
    text.starts_with(&format!("## {PAGE_TITLE}\n"))
        || (text.starts_with("<!DOCTYPE html>") && text.contains(&format!("<title>{PAGE_TITLE}<")))
}
