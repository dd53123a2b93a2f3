//! Searches of short text, written so that the compiler vectorizes them. The parsers run them on every line.

const CHUNK: usize = 16;

/// Whether any byte passes `test`, which must have no branch.
#[inline(always)]
pub fn any(bytes: &[u8], test: impl Fn(u8) -> bool) -> bool {
    let Some(last) = bytes.last_chunk() else {
        return bytes.iter().any(|byte| test(*byte));
    };
    for chunk in bytes.as_chunks().0 {
        if any_in_chunk(chunk, &test) {
            return true;
        }
    }
    any_in_chunk(last, &test)
}

/// The answers are gathered in a byte, since the compiler makes poor vector code of a `bool`.
#[inline(always)]
fn any_in_chunk(chunk: &[u8; CHUNK], test: &impl Fn(u8) -> bool) -> bool {
    let mut any = 0;
    for byte in chunk {
        any |= u8::from(test(*byte));
    }
    any != 0
}

/// The first `at` for which `test` holds of the bytes at `at` and `at + 1`. `test` must have no branch.
#[inline(always)]
pub fn first_pair(bytes: &[u8], test: impl Fn(u8, u8) -> bool) -> Option<usize> {
    let mut start = 0;
    while let Some(chunk) = bytes[start..].first_chunk()
        && !any_pair(chunk, &test)
    {
        start += CHUNK;
    }
    let is_at_end = bytes.len() - start <= CHUNK;
    if is_at_end
        && bytes
            .last_chunk()
            .is_some_and(|last| !any_pair(last, &test))
    {
        return None;
    }
    let mut pairs = bytes[start..].windows(2);
    Some(start + pairs.position(|pair| test(pair[0], pair[1]))?)
}

#[inline(always)]
fn any_pair(chunk: &[u8; CHUNK + 1], test: &impl Fn(u8, u8) -> bool) -> bool {
    let mut any = 0;
    for at in 0..CHUNK {
        any |= u8::from(test(chunk[at], chunk[at + 1]));
    }
    any != 0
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

/// All of `text` up to its first space.
#[inline]
pub fn first_word(text: &str) -> &str {
    &text[..memchr::memchr(b' ', text.as_bytes()).unwrap_or(text.len())]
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
