//! The command's output, kept for the analysis: its start and its end, in bounded memory.

use std::collections::VecDeque;

use crate::input::Text;

const NAME: &str = "command output";
const HEAD_BYTES: usize = 1 << 20;
const TAIL_BYTES: usize = 4 << 20;

#[derive(Default)]
pub struct Transcript {
    head: Vec<u8>,
    tail: VecDeque<u8>,
    /// How many bytes were added in all, with those that were dropped.
    length: u64,
}

impl Transcript {
    pub fn add(&mut self, bytes: &[u8]) {
        self.length += bytes.len() as u64;
        let (head, tail) = bytes.split_at(bytes.len().min(HEAD_BYTES - self.head.len()));
        self.head.extend_from_slice(head);
        self.tail.extend(tail);
        self.tail
            .drain(..self.tail.len().saturating_sub(TAIL_BYTES));
    }

    pub fn length(&self) -> u64 {
        self.length
    }

    pub fn text(&self) -> Text {
        let mut bytes = self.head.clone();
        let mut loss = None;
        if self.length == (self.head.len() + self.tail.len()) as u64 {
            bytes.extend(&self.tail);
        } else {
            // Cut at line breaks, since half a line could hold a secret without the name by which it is recognised.
            bytes.truncate(memchr::memrchr(b'\n', &bytes).map_or(0, |at| at + 1));
            let lines = memchr::memchr_iter(b'\n', &bytes).count();
            let whole_lines = self.tail.iter().skip_while(|byte| **byte != b'\n').skip(1);
            bytes.extend(whole_lines);
            loss = Some(format!(
                "too long to keep whole: {} bytes after line {lines} are left out, and later line numbers do not count them",
                self.length - bytes.len() as u64
            ));
        }
        Text {
            name: NAME,
            bytes,
            loss,
        }
    }
}
