//! Searches of short text that the compiler turns into vector instructions. Parsers ask these of every line.

const CHUNK: usize = 16;

/// Whether any byte passes `test`, which must have no branch.
#[inline(always)]
pub fn any(bytes: &[u8], test: impl Fn(u8) -> bool) -> bool {
    let in_chunk = |chunk: &[u8; CHUNK]| chunk.iter().fold(false, |any, byte| any | test(*byte));
    match bytes.last_chunk() {
        Some(last) => bytes.as_chunks().0.iter().any(in_chunk) || in_chunk(last),
        None => bytes.iter().any(|byte| test(*byte)),
    }
}

/// The first `at` for which `test` holds of the bytes at `at` and `at + 1`. It must have no branch.
#[inline(always)]
pub fn first_pair(bytes: &[u8], test: impl Fn(u8, u8) -> bool) -> Option<usize> {
    let mut start = 0;
    while let Some(chunk) = bytes[start..].first_chunk::<{ CHUNK + 1 }>()
        && !(0..CHUNK).fold(false, |any, at| any | test(chunk[at], chunk[at + 1]))
    {
        start += CHUNK;
    }
    let mut pairs = bytes[start..].windows(2);
    Some(start + pairs.position(|pair| test(pair[0], pair[1]))?)
}

/// How many spaces `bytes` starts with.
#[inline]
pub fn indentation(bytes: &[u8]) -> usize {
    const SPACES: u64 = u64::from_le_bytes([b' '; 8]);
    let mut count = 0;
    while let Some(word) = bytes[count..].first_chunk() {
        let others = u64::from_le_bytes(*word) ^ SPACES;
        if others != 0 {
            return count + others.trailing_zeros() as usize / 8;
        }
        count += word.len();
    }
    let last_few = bytes[count..].iter();
    count + last_few.take_while(|byte| **byte == b' ').count()
}

/// As `str::trim_start`.
#[inline]
pub fn trim_start(text: &str) -> &str {
    let rest = &text[indentation(text.as_bytes())..];
    match rest.as_bytes() {
        [b'!'..=b'~', ..] => rest,
        _ => rest.trim_start(),
    }
}

/// As `str::lines`.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let unfinished = (!text.ends_with('\n') && !text.is_empty()).then_some(text.len());
    let mut start = 0;
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain(unfinished);
    ends.map(move |end| {
        let line = &text[std::mem::replace(&mut start, end + 1)..end];
        line.strip_suffix('\r').unwrap_or(line)
    })
}

/// As `str::rfind`, which is slow to set up. `contains` is not, and most searches find nothing.
#[inline]
pub fn last_index(text: &str, word: &str) -> Option<usize> {
    text.contains(word).then(|| text.rfind(word))?
}
