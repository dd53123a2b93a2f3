//! Finds needles, the literals that a matcher needs, ignoring case and several times faster than an automaton can.
//!
//! It hashes 8 bytes at every 4th position. Any needle of 11 bytes covers one such sample, at one of four shifts, so
//! each needle puts four samples in a table. The speed hardly depends on how many needles there are. Shorter needles
//! take a second and slower pass, which hashes 4 bytes at every position.

use std::ops::Range;

use crate::rules::format::{Needle, SAMPLED_BYTES, SHORTEST_NEEDLE};

/// The size of the `coarse` table. It is read at every sample, so it must stay in the cache beside the text.
const COARSE_BITS: u32 = 17;
const FINE_BITS: u32 = 21;
const BUCKET_BITS: u32 = 13;
/// Samples are tested this many at a time, with no branch between them.
const GROUP: usize = u64::BITS as usize;

pub struct Filter<T> {
    long: Option<Pass<8, 4>>,
    short: Option<Pass<SHORTEST_NEEDLE, 1>>,
    /// Every needle, end to end.
    texts: Vec<u8>,
    /// Many rules share a needle, which is sought once.
    distinct: Vec<Distinct>,
    tags: Vec<T>,
}

/// One needle and its tags, as ranges of the filter's `texts` and `tags`.
struct Distinct {
    text: Range<usize>,
    tags: Range<usize>,
}

impl<T: Copy> Filter<T> {
    pub fn new<'a>(needles: impl Iterator<Item = (&'a Needle, T)>) -> Self {
        let mut needles = Vec::from_iter(needles);
        needles.sort_unstable_by_key(|(needle, _)| *needle);
        let (mut texts, mut distinct, mut tags) = (Vec::new(), Vec::new(), Vec::new());
        let (mut long, mut short) = (Vec::new(), Vec::new());
        for (sharing, index) in needles.chunk_by(|a, b| a.0 == b.0).zip(0..) {
            let needle = sharing[0].0;
            distinct.push(Distinct {
                text: texts.len()..texts.len() + needle.text.len(),
                tags: tags.len()..tags.len() + sharing.len(),
            });
            texts.extend(needle.text.as_bytes());
            tags.extend(sharing.iter().map(|(_, tag)| *tag));
            if needle.text.len() >= SAMPLED_BYTES {
                long.push((needle, index));
            } else {
                short.push((needle, index));
            }
        }
        Self {
            long: Pass::new(&long),
            short: Pass::new(&short),
            texts,
            distinct,
            tags,
        }
    }

    /// Reports the start and the tag of every needle in `haystack`, in no fixed order.
    pub fn find(&self, haystack: &[u8], mut found: impl FnMut(usize, T)) {
        let mut verify = |start: usize, needle: u32| {
            let Distinct { text, tags } = &self.distinct[needle as usize];
            let there = haystack.get(start..start + text.len());
            if there.is_some_and(|there| there.eq_ignore_ascii_case(&self.texts[text.clone()])) {
                for tag in &self.tags[tags.clone()] {
                    found(start, *tag);
                }
            }
        };
        if let Some(long) = &self.long {
            long.find(haystack, &mut verify);
        }
        if let Some(short) = &self.short {
            short.find(haystack, &mut verify);
        }
    }
}

/// Hashes `WIDTH` bytes at every `STRIDE`th position.
struct Pass<const WIDTH: usize, const STRIDE: usize> {
    /// Whether any sample has this hash. Bytes are quicker to test than bits.
    coarse: Box<[u8; 1 << COARSE_BITS]>,
    /// Like `coarse`, with one bit for each value of a longer hash. It rules out most of what `coarse` lets through.
    fine: Box<[u8; 1 << (FINE_BITS - 3)]>,
    /// In order of hash. `buckets` has where each range of hashes starts.
    samples: Vec<Sample>,
    buckets: Vec<u32>,
}

#[derive(Clone, Copy, Default)]
struct Sample {
    bytes: u64,
    /// The needle's first and last bytes, which rule most candidates out in two comparisons.
    head: u64,
    tail: u64,
    needle: u32,
    length: u16,
    /// Where in the needle the sample starts.
    shift: u16,
}

fn hash(sample: u64, bits: u32) -> usize {
    (sample.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - bits)) as usize
}

fn zeroed<const LENGTH: usize>() -> Box<[u8; LENGTH]> {
    vec![0; LENGTH].try_into().expect("the same length")
}

impl<const WIDTH: usize, const STRIDE: usize> Pass<WIDTH, STRIDE> {
    fn new(needles: &[(&Needle, u32)]) -> Option<Self> {
        let mut unsorted = Vec::with_capacity(needles.len() * STRIDE);
        for &(Needle { text, anchor }, needle) in needles {
            let sample = |at| Self::sample(text.as_bytes(), at).unwrap_or_default();
            let (head, tail) = (sample(0), sample(text.len() - WIDTH));
            unsorted.extend((*anchor..anchor + STRIDE).map(|shift| Sample {
                bytes: sample(shift),
                head,
                tail,
                needle,
                length: text.len() as u16,
                shift: shift as u16,
            }));
        }
        if unsorted.is_empty() {
            return None;
        }
        let mut pass = Self {
            coarse: zeroed(),
            fine: zeroed(),
            samples: vec![Sample::default(); unsorted.len()],
            buckets: vec![0; (1 << BUCKET_BITS) + 1],
        };
        for sample in &unsorted {
            let fine = hash(sample.bytes, FINE_BITS);
            pass.coarse[hash(sample.bytes, COARSE_BITS)] = 1;
            pass.fine[fine / 8] |= 1 << (fine % 8);
            pass.buckets[hash(sample.bytes, BUCKET_BITS)] += 1;
        }
        // A counting sort: each count becomes its bucket's end, and moves down to the start as the bucket fills.
        for at in 1..pass.buckets.len() {
            pass.buckets[at] += pass.buckets[at - 1];
        }
        for sample in unsorted {
            let place = &mut pass.buckets[hash(sample.bytes, BUCKET_BITS)];
            *place -= 1;
            pass.samples[*place as usize] = sample;
        }
        Some(pass)
    }

    fn sample(text: &[u8], at: usize) -> Option<u64> {
        /// Setting this bit in every byte folds case. It also merges a few signs, which only lets more through.
        const FOLD: u64 = 0x2020_2020_2020_2020;
        let mut bytes = [0; 8];
        bytes[..WIDTH].copy_from_slice(text.get(at..)?.first_chunk::<WIDTH>()?);
        Some(u64::from_le_bytes(bytes) | FOLD)
    }

    /// Calls `verify` with the start and the index of each needle that may be there.
    fn find(&self, haystack: &[u8], verify: &mut impl FnMut(usize, u32)) {
        for start in (0..haystack.len()).step_by(GROUP * STRIDE) {
            let rest = &haystack[start..];
            let mut candidates = match rest.get(..(GROUP - 1) * STRIDE + WIDTH) {
                Some(whole_group) => self.candidates(whole_group),
                None => self.candidates(rest),
            };
            while candidates != 0 {
                let at = start + STRIDE * candidates.trailing_zeros() as usize;
                self.check(haystack, at, verify);
                candidates &= candidates - 1;
            }
        }
    }

    /// A bit for each sample of `group` that may be in the table. Inlining lets a whole group's bounds checks go.
    #[inline(always)]
    fn candidates(&self, group: &[u8]) -> u64 {
        let count = (group.len() + STRIDE).saturating_sub(WIDTH) / STRIDE;
        (0..count).rev().fold(0, |later, index| {
            let sample = Self::sample(group, index * STRIDE).unwrap_or_default();
            later * 2 + u64::from(self.coarse[hash(sample, COARSE_BITS)])
        })
    }

    fn check(&self, haystack: &[u8], at: usize, verify: &mut impl FnMut(usize, u32)) {
        let bytes = Self::sample(haystack, at).unwrap_or_default();
        let fine = hash(bytes, FINE_BITS);
        if self.fine[fine / 8] & (1 << (fine % 8)) == 0 {
            return;
        }
        let bucket = hash(bytes, BUCKET_BITS);
        for sample in
            &self.samples[self.buckets[bucket] as usize..self.buckets[bucket + 1] as usize]
        {
            if sample.bytes == bytes
                && let Some(start) = at.checked_sub(sample.shift.into())
                && Self::sample(haystack, start) == Some(sample.head)
                && Self::sample(haystack, start + usize::from(sample.length) - WIDTH)
                    == Some(sample.tail)
            {
                verify(start, sample.needle);
            }
        }
    }
}
