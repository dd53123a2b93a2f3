//! Tells triage's own output from a run, since people keep it in the folder of runs.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use super::runs::list;
use super::words::PAGE_TITLE;
use crate::{input, saved};

/// Every output says what it is within this many bytes.
const HEAD_BYTES: u64 = 4096;
/// A folder with files nested deeper than this is taken for a run.
const DEEPEST: usize = 3;

/// True for a fleet's output, a folder with nothing else, and a report in a form that cannot be read back.
pub fn is_own_output(path: &Path) -> bool {
    is_of_fleet(path, 0)
        || head(path).is_some_and(|head| input::is_report(&head) && !saved::is_json_report(&head))
}

/// Whether `root` is a file of a fleet's output, or a folder that holds some and nothing else but hidden files.
fn is_of_fleet(root: &Path, depth_of_root: usize) -> bool {
    let is_visible = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
    };
    let mut entries = WalkDir::new(root).into_iter().filter_entry(is_visible);
    entries.all(|entry| {
        let Ok(entry) = entry else {
            return false;
        };
        let (path, depth) = (entry.path(), depth_of_root + entry.depth());
        if !path.is_dir() {
            is_file_of_fleet(path)
        } else if entry.path_is_symlink() && entry.depth() > 0 {
            // `WalkDir::follow_links` would fail here if any folder above `root` cannot be listed.
            is_of_fleet(path, depth)
        } else {
            depth < DEEPEST && list(path).is_ok_and(|inside| !inside.is_empty())
        }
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
