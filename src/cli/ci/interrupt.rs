//! Interrupts the command as Ctrl-C would.
//!
//! A script does not pass a signal on to the installer that it runs. And the command shares `triage`'s process group,
//! with whatever started them both, so the group cannot be signalled either.

use std::fs;

use rustix::process::{Pid, Signal, getpgrp, kill_process};
use signal_hook::consts::SIGINT;

use crate::cli::signals::Ignored;

struct Process {
    id: Pid,
    parent: Pid,
    group: Pid,
}

/// Signals `command` and, where `/proc` lists them, the processes below it.
pub fn interrupt(command: Pid) {
    let mut others = processes();
    let (mut targets, mut parents) = (vec![command], vec![command]);
    while let Some(parent) = parents.pop() {
        for child in others.extract_if(.., |process| process.parent == parent) {
            parents.push(child.id);
            // Skip the members of another process group. Its leader, such as `timeout`, passes the signal on, and a
            // second one would cut their shutdown short.
            if child.group == getpgrp() || child.group == child.id {
                targets.push(child.id);
            }
        }
    }
    for target in targets {
        // A script's background jobs start with SIGINT ignored, so they get SIGTERM, which the installer treats alike.
        let signal = match Ignored::by(target) {
            Some(ignored) if ignored.holds(SIGINT) => Signal::TERM,
            _ => Signal::INT,
        };
        let _ = kill_process(target, signal);
    }
}

fn processes() -> Vec<Process> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries
        .filter_map(|entry| {
            let id = pid(entry.file_name().to_str()?)?;
            let stat = fs::read(entry.path().join("stat")).ok()?;
            // The fields follow the program's name, which is in parentheses and may hold anything.
            let fields = str::from_utf8(&stat[memchr::memrchr(b')', &stat)? + 1..]).ok()?;
            let mut fields = fields.split_whitespace().skip(1);
            Some(Process {
                id,
                parent: pid(fields.next()?)?,
                group: fields.next().and_then(pid).unwrap_or_else(getpgrp),
            })
        })
        .collect()
}

fn pid(digits: &str) -> Option<Pid> {
    Pid::from_raw(digits.parse().ok().filter(|number| *number > 0)?)
}
