//! Finds any of a few dozen fixed words, with vector instructions.

use std::ops::Range;

use aho_corasick::{AhoCorasick, AhoCorasickKind, MatchKind};

/// A vector search compares as many bytes as its shortest word has, up to this many. A shorter word would cause false
/// matches for all the others, so short words get a search of their own.
const COMPARED_BYTES: usize = 4;

pub struct Finder<T> {
    short: Words<T>,
    long: Words<T>,
}

struct Words<T> {
    automaton: AhoCorasick,
    tags: Vec<T>,
}

impl<T: Copy> Finder<T> {
    pub fn new<W: AsRef<[u8]>>(words: impl Iterator<Item = (W, T)>) -> Self {
        let (short, long) = words.partition(|(word, _)| word.as_ref().len() < COMPARED_BYTES);
        Self {
            short: Words::new(short),
            long: Words::new(long),
        }
    }

    /// Where each word is, with its tag, from left to right.
    pub fn find(&self, text: &[u8]) -> Vec<(Range<usize>, T)> {
        let mut found = Vec::new();
        for Words { automaton, tags } in [&self.long, &self.short] {
            let own = automaton.find_iter(text);
            found.extend(own.map(|word| (word.range(), tags[word.pattern()])));
        }
        found.sort_by_key(|(range, _)| range.start);
        found
    }
}

impl<T> Words<T> {
    fn new<W: AsRef<[u8]>>(words: Vec<(W, T)>) -> Self {
        let (words, tags): (Vec<W>, Vec<T>) = words.into_iter().unzip();
        // This kind is the quickest to build, and its vector prefilter does nearly all of the searching.
        let automaton = AhoCorasick::builder()
            .match_kind(MatchKind::LeftmostLongest)
            .kind(Some(AhoCorasickKind::NoncontiguousNFA))
            .build(words)
            .expect("a few short words");
        Self { automaton, tags }
    }
}
