//! Secrets that are known by being random: private keys, long encoded values, and the kubeadmin password.

use std::ops::Range;
use std::sync::LazyLock;

use super::extent::{BREAKS, before, line_end};
use super::{Found, Reach};

const KUBEADMIN_BYTES: usize = 23;
const KUBEADMIN_GROUP_BYTES: usize = 5;
const SHORTEST_ENCODED: usize = 40;
/// Longer than any key, with a log's prefix on each line.
const LONGEST_KEY: usize = 32 << 10;

fn is_base64(character: char) -> bool {
    character.is_ascii_alphanumeric() || "+/=".contains(character)
}

pub fn find_private_keys(text: &str, found: &mut Vec<Found>) {
    const MARK: &str = "PRIVATE KEY";
    const HEADING_BYTES: usize = "-----BEGIN ENCRYPTED ".len();
    if !text.contains(MARK) {
        return;
    }
    let heading = |at: usize| &text[text.floor_char_boundary(at.saturating_sub(HEADING_BYTES))..at];
    let mut marks = memchr::memmem::find_iter(text.as_bytes(), MARK).peekable();
    let mut done = 0;
    while let Some(at) = marks.next() {
        let after_mark = text[at + MARK.len()..]
            .trim_start_matches(" BLOCK")
            .trim_start_matches('-');
        let start = text.len() - after_mark.len();
        let body = if at < done {
            continue;
        } else if heading(at).contains("-BEGIN") {
            match marks.next_if(|end| heading(*end).contains("-END") && end - at < LONGEST_KEY) {
                Some(end) => start..end + MARK.len(),
                None => start..unclosed_end(text, start),
            }
        } else if heading(at).contains("-END") {
            // The key began before this text did.
            let heading_start = at - heading(at).len() + heading(at).find("-END").unwrap_or(0);
            found.extend(last_line(text, heading_start).map(|word| Reach::RandomParts.of(word)));
            continue;
        } else {
            continue;
        };
        done = body.end;
        found.extend(last_words(text, body.clone()).map(|word| Reach::RandomParts.of(word)));
        found.push(Reach::Here.of(body));
    }
}

/// A key that was cut short ends with its last line that ends in base64.
fn unclosed_end(text: &str, start: usize) -> usize {
    const SHORTEST_LINE: usize = 16;
    let mut end = line_end(text, start);
    while end < text.len() {
        let line = &text[end + 1..line_end(text, end + 1)];
        let lead_in = line.trim_end_matches('"').trim_end_matches(is_base64);
        if !lead_in.trim().is_empty() && line.len() - lead_in.len() < SHORTEST_LINE {
            break;
        }
        end += 1 + line.len();
    }
    end
}

/// The base64 just before a key's closing mark, which may be too short to look random. The mark's
/// own line may have a prefix.
fn last_line(text: &str, mark: usize) -> impl Iterator<Item = Range<usize>> {
    let lead_in = before(text, mark);
    let start = mark - lead_in.len();
    let earlier = lead_in.rfind(BREAKS).unwrap_or(0);
    let own = lead_in.trim_end_matches('-').trim_end();
    [own, lead_in[..earlier].trim_end_matches('"')]
        .into_iter()
        .map(move |line| start + line.trim_end_matches(is_base64).len()..start + line.len())
}

/// The base64 that ends each line. A report may show some of a key's lines without its heading.
fn last_words(text: &str, body: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let mut start = body.start;
    text[body].split(['\n', '\r']).map(move |line| {
        let word = line.trim_end_matches(['"', ' ']);
        let range = start + word.trim_end_matches(is_base64).len()..start + word.len();
        start += line.len() + 1;
        range
    })
}

/// Kubeadmin passwords and long encoded values. Their form alone gives them away, so only shown text is searched.
pub fn random_words(text: &str) -> Vec<Range<usize>> {
    static IS_PART: LazyLock<[bool; 256]> = LazyLock::new(|| {
        std::array::from_fn(|byte| {
            (byte as u8).is_ascii_alphanumeric() || b"+/_-~.".contains(&(byte as u8))
        })
    });
    let table = &*IS_PART;
    let is_part = |byte: &u8| table[usize::from(*byte)];
    let (bytes, mut ranges) = (text.as_bytes(), Vec::new());
    // No word that is long enough starts before this.
    let mut start = 0;
    while let Some(shortest) = bytes.get(start..start + KUBEADMIN_BYTES) {
        if let Some(gap) = shortest.iter().rposition(|byte| !is_part(byte)) {
            start += gap + 1;
            continue;
        }
        let end = start
            + bytes[start..]
                .iter()
                .take_while(|byte| is_part(byte))
                .count();
        let word = text[start..end].trim_end_matches('.');
        if is_kubeadmin_password(word) || is_encoded(word) {
            ranges.push(start..start + word.len());
        }
        start = end + 1;
    }
    ranges
}

fn is_kubeadmin_password(word: &str) -> bool {
    word.len() == KUBEADMIN_BYTES
        && word
            .split('-')
            .all(|group| group.len() == KUBEADMIN_GROUP_BYTES)
        && word.contains(char::is_uppercase)
}

fn is_encoded(word: &str) -> bool {
    /// Unlike a path or a name in CamelCase, random text changes case every other letter or so.
    const MOST_BYTES_PER_CHANGE: usize = 3;
    const FEWEST_BYTES_PER_HYPHEN: usize = 12;
    let has = |class: fn(&u8) -> bool| word.as_bytes().iter().any(class);
    let changes = word
        .as_bytes()
        .windows(2)
        .filter(|pair| pair[0].is_ascii_lowercase() != pair[1].is_ascii_lowercase());
    word.len() >= SHORTEST_ENCODED
        && !word.contains('.')
        && has(u8::is_ascii_uppercase)
        && has(u8::is_ascii_lowercase)
        && has(u8::is_ascii_digit)
        && changes.count() * MOST_BYTES_PER_CHANGE >= word.len()
        && word.matches(['-', '_']).count() * FEWEST_BYTES_PER_HYPHEN < word.len()
}
