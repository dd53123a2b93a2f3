//! Tells the rest of a wrapped line from a line of its own.
//!
//! A terminal cuts at one column, in mid-word, and `repair` undoes that. Mail programs and ticket systems break at
//! spaces, and `assemble` asks here before it joins two such lines.

use super::{Entry, Line};

/// No terminal is wider, even on a large screen with a small font.
const WIDEST_TERMINAL: usize = 400;
/// A split pane can be this narrow.
const NARROWEST_TERMINAL: usize = 40;
/// Below this width, two sentences are of one length by chance too often.
const SHORT_LINE: usize = 80;
/// Terminals' default widths, at which one cut is proof enough.
const USUAL_TERMINALS: [usize; 6] = [80, 100, 120, 132, 160, 200];
/// Lines that were broken at spaces end within about a word of the widest.
const RAGGED_COLUMNS: usize = 8;
/// Mail wraps at 72 and some forms at 60, and a long word that moves down leaves half of that.
const SHORTEST_WRAPPED: usize = 30;
/// No editor or form breaks words further right than this.
const WIDEST_MARGIN: usize = 200;
/// Text that was wrapped by hand, or in a proportional font, misses its margin by this much.
const MARGIN_SLACK: usize = 8;
/// How many lines on each side show a paragraph's margin.
const NEIGHBOURS: usize = 3;
/// Every prefix shows its shape within this many bytes.
const PREFIX_BYTES: usize = 48;

pub fn width(line: &Line) -> usize {
    line.text.chars().count()
}

/// The column at which a terminal cut these lines, if one did.
pub fn terminal_width(lines: &[Line]) -> Option<usize> {
    let mut widest = 0;
    // A line has no more characters than bytes, so most lines need no count of their characters.
    for line in lines {
        if line.text.len() > WIDEST_TERMINAL * char::MAX_LEN_UTF8 {
            return None;
        }
        if line.text.len() > widest && !is_tabular(line) {
            widest = widest.max(width(line));
        }
    }
    if !(NARROWEST_TERMINAL..=WIDEST_TERMINAL).contains(&widest) {
        return None;
    }
    // A cut at a space loses that space when trailing blanks are trimmed, so one column less is not ragged.
    let near = widest - RAGGED_COLUMNS..widest - 1;
    let is_ragged = |line: &&Line| {
        line.text.len() >= near.start && near.contains(&width(line)) && !is_tabular(line)
    };
    let ragged = lines.iter().filter(is_ragged).count();
    let (mut cuts, mut cuts_word, mut cuts_logged_line) = (0, false, false);
    for pair in lines.windows(2) {
        let (line, next) = (&pair[0], &pair[1]);
        if is_cut(line, next, widest)
            && !starts_sentence(&next.text)
            && !next.text.starts_with("  ")
        {
            cuts += 1;
            cuts_word |= line.text.ends_with(char::is_alphanumeric);
            cuts_logged_line |= Entry::parse(&line.text).has_header;
        }
    }
    let is_proven = match cuts {
        0 => false,
        1 => USUAL_TERMINALS.contains(&widest) && ragged == 0 && cuts_word,
        2 if widest < SHORT_LINE && !cuts_logged_line => false,
        _ => cuts >= 2 * ragged,
    };
    is_proven.then_some(widest)
}

/// Whether `next` is the rest of `line`, on a terminal of this many columns.
pub fn is_cut(line: &Line, next: &Line, columns: usize) -> bool {
    line.text.len() >= columns
        && width(line) == columns
        && !next.text.is_empty()
        && !is_tabular(line)
        && !has_own_start(&next.text)
        && !starts_alike(&line.text, &next.text)
}

/// A table's rows are all of one width without having been cut.
fn is_tabular(line: &Line) -> bool {
    const FEWEST_CELLS: usize = 3;
    let cells = || line.text.trim().split("  ").filter(|cell| !cell.is_empty());
    let has_gap = line.text.contains("  ");
    line.text.starts_with("NAME")
        || (has_gap && cells().count() >= FEWEST_CELLS && !has_own_start(&line.text))
}

fn has_own_start(text: &str) -> bool {
    let entry = Entry::parse(text);
    entry.has_header || entry.time.is_some() || text.starts_with("time=\"")
}

/// Whether `lines[at]`, which has no header and says `message`, is the rest of a line that was broken at a space.
/// `is_logged` says that the broken line has a header, as every line that its program wrote then has.
pub fn is_word_wrapped(lines: &[Line], at: usize, message: &str, is_logged: bool) -> bool {
    let Some(previous) = at.checked_sub(1).map(|at| &lines[at]) else {
        return false;
    };
    let end = previous.text.trim_end();
    // The previous line was rejoined after a terminal cut it, so its width says nothing about a margin.
    if previous.end_number > previous.number {
        return !starts_statement(message);
    }
    let columns = width(previous);
    let widest = if is_logged {
        WIDEST_TERMINAL
    } else {
        WIDEST_MARGIN
    };
    if !(SHORTEST_WRAPPED..=widest).contains(&columns) || end.ends_with("...") {
        return false;
    }
    if ends_in_small_word(end) {
        return true;
    }
    if starts_statement(message) {
        return has_margin(lines, at);
    }
    is_logged || is_full(previous, message, margin_shown_by(&lines[at]))
}

/// The line's width, or 0 if it is one word: a word that is longer than the margin overhangs it.
fn margin_shown_by(line: &Line) -> usize {
    if line.text.trim().contains(' ') {
        width(line)
    } else {
        0
    }
}

/// Whether the first word of `next` had no room on `line`.
fn is_full(line: &Line, next: &str, margin: usize) -> bool {
    let word = next.split_whitespace().next().unwrap_or_default();
    width(line) + 1 + word.len() + MARGIN_SLACK > margin
}

/// Whether the line before `at` reaches a margin at which a line near it plainly was broken.
fn has_margin(lines: &[Line], at: usize) -> bool {
    let near = &lines[at.saturating_sub(NEIGHBOURS + 1)..lines.len().min(at + NEIGHBOURS + 1)];
    let previous = &lines[at - 1];
    near.windows(2).any(|pair| {
        let (line, next) = (&pair[0], &pair[1]);
        if line.offset == previous.offset || line.text.len() > WIDEST_MARGIN {
            return false;
        }
        let margin = width(line).max(width(previous)).max(margin_shown_by(next));
        let entry = Entry::parse(&next.text);
        margin <= WIDEST_MARGIN
            && is_full(previous, &lines[at].text, margin)
            && is_full(line, &entry.message, margin)
            && !entry.has_header
            && entry.message.starts_with(char::is_lowercase)
            && !starts_statement(&entry.message)
            && !starts_alike(&line.text, &next.text)
    })
}

/// Whether `text` ends in a word such as `the` or `of`, which suggests that the message goes on.
fn ends_in_small_word(text: &str) -> bool {
    const WORDS: [&str; 17] = [
        "a", "an", "and", "are", "at", "because", "by", "for", "from", "in", "is", "not", "of",
        "or", "the", "to", "with",
    ];
    text.rsplit(' ')
        .next()
        .is_some_and(|word| WORDS.contains(&word))
}

/// `Copying the bundle`, as against `HMAC keys` or `keys`.
fn starts_sentence(text: &str) -> bool {
    let mut letters = text
        .split(' ')
        .next()
        .unwrap_or_default()
        .trim_end_matches(':')
        .chars();
    letters.next().is_some_and(char::is_uppercase)
        && !letters.as_str().is_empty()
        && letters.all(char::is_lowercase)
}

/// A sentence, or a tool's complaint such as `sed: can't read`.
fn starts_statement(text: &str) -> bool {
    let word = text.split(' ').next().unwrap_or_default();
    let is_tool = word.strip_suffix(':').is_some_and(|name| {
        name.bytes()
            .all(|byte| byte.is_ascii_lowercase() || byte == b'-')
    });
    is_tool || starts_sentence(text)
}

/// Whether two lines start with the same words, or with a prefix of one make, such as `[node-1]` or `db |`.
pub fn starts_alike(line: &str, next: &str) -> bool {
    let ([first, second], [next_first, next_second]) = (opening(line), opening(next));
    if first.is_empty() || next_first.is_empty() {
        return false;
    }
    let is_mark = matches!(second, "|" | "-" | "::" | "=>");
    if second == next_second && (first == next_first || is_mark) {
        return true;
    }
    let is_prefix = first
        .starts_with(|first: char| first.is_ascii_digit() || "[(<".contains(first))
        || first.contains(['[', '=', '|'])
        || (first.ends_with(':') && first.contains(|character: char| character.is_ascii_digit()));
    is_prefix
        && (shape(first) == shape(next_first) || (line.starts_with('[') && next.starts_with('[')))
}

fn opening(text: &str) -> [&str; 2] {
    let mut words = text[..text.floor_char_boundary(PREFIX_BYTES)].split_whitespace();
    [(); 2].map(|()| words.next().unwrap_or_default())
}

/// `word` with `0` for each number and `a` for each run of letters.
fn shape(word: &str) -> Vec<u8> {
    let class = |byte: u8| match byte {
        b'0'..=b'9' => b'0',
        _ if byte.is_ascii_alphabetic() => b'a',
        _ => byte,
    };
    let mut shape: Vec<u8> = word.bytes().map(class).collect();
    shape.dedup();
    shape
}
