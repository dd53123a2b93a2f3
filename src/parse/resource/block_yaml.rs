//! Reads YAML in the one form that Kubernetes writes it, several times faster than a general parser does.
//!
//! That form has one field to a line, and no comments, anchors or tags. Anything else gives `None`, and is left to
//! `tree.rs`. A test holds the two to the same nodes.

use super::{Node, Value};
use crate::parse::bytes;

/// Real objects are not half as deep, and this bounds the recursion.
const DEEPEST: usize = 48;

pub fn parse(source: &str, first_line: u64, most_depth: usize) -> Option<Node> {
    let is_control = |byte: u8| (byte < b' ') & (byte != b'\n');
    if !source.ends_with('\n') || bytes::any(source.as_bytes(), is_control) {
        return None;
    }
    let mut cursor = Cursor {
        rest: source,
        next_line: first_line,
        line: first_line,
        indent: 0,
        text: "",
        blanks: 0,
    };
    cursor.advance();
    let root = cursor.collection(most_depth.min(DEEPEST))?;
    cursor.text.is_empty().then_some(root)
}

/// The parser's position, which is always on a line that is not blank.
struct Cursor<'a> {
    rest: &'a str,
    next_line: u64,
    line: u64,
    indent: usize,
    /// The line from its indentation on. It is empty at the end.
    text: &'a str,
    /// How many blank lines come just before it.
    blanks: usize,
}

impl<'a> Cursor<'a> {
    fn advance(&mut self) {
        let rest = self.rest.trim_start_matches('\n');
        self.blanks = self.rest.len() - rest.len();
        self.line = self.next_line + self.blanks as u64;
        self.next_line = self.line + 1;
        let end = memchr::memchr(b'\n', rest.as_bytes()).unwrap_or(rest.len());
        self.rest = rest.get(end + 1..).unwrap_or_default();
        // A line of only spaces keeps one as its text. Nothing here accepts that, so the general parser takes over.
        self.indent = bytes::indentation(rest.as_bytes()).min(end.saturating_sub(1));
        self.text = &rest[self.indent..end];
    }

    fn is_deeper_than(&self, indent: usize) -> bool {
        !self.text.is_empty() && self.indent > indent
    }

    fn is_item(&self) -> bool {
        self.text.starts_with("- ")
    }

    fn collection(&mut self, depth_left: usize) -> Option<Node> {
        // An empty `{}` or `[]` inside takes a level too.
        let depth_left = depth_left.checked_sub(1).filter(|left| *left > 0)?;
        let (line, indent) = (self.line, self.indent);
        let (end_line, value) = if self.is_item() {
            let items = self.items(depth_left)?;
            (items.last()?.end_line, Value::List(items))
        } else {
            let fields = self.fields(depth_left)?;
            (fields.last()?.1.end_line, Value::Map(fields))
        };
        (!self.is_deeper_than(indent)).then_some(Node {
            line,
            end_line,
            value,
        })
    }

    fn items(&mut self, depth_left: usize) -> Option<Vec<Node>> {
        let (indent, mut items) = (self.indent, Vec::new());
        while self.indent == indent && self.is_item() {
            (self.indent, self.text) = (indent + 2, &self.text[2..]);
            items.push(if self.is_item() || split_key(self.text).is_some() {
                self.collection(depth_left)?
            } else {
                self.scalar(self.text, indent)?
            });
        }
        Some(items)
    }

    fn fields(&mut self, depth_left: usize) -> Option<Vec<(String, Node)>> {
        const USUAL_FIELDS: usize = 8;
        let (indent, mut fields) = (self.indent, Vec::with_capacity(USUAL_FIELDS));
        while self.indent == indent && !self.text.is_empty() {
            let (line, (key, value)) = (self.line, split_key(self.text)?);
            let node = match value.strip_prefix(' ') {
                Some(value) => self.scalar(value, indent)?,
                None => {
                    self.advance();
                    let is_own_list = self.indent == indent && self.is_item();
                    if !is_own_list && !self.is_deeper_than(indent) {
                        return None;
                    }
                    self.collection(depth_left)?
                }
            };
            fields.push((key.to_owned(), Node { line, ..node }));
        }
        Some(fields)
    }

    /// The value that starts with `first`, and may go on in the lines that are deeper than `indent`.
    fn scalar(&mut self, first: &'a str, indent: usize) -> Option<Node> {
        let line = self.line;
        let (value, end_line) = match first {
            "{}" => (Value::Map(Vec::new()), self.last_line()),
            "[]" => (Value::List(Vec::new()), self.last_line()),
            "|" | "|-" => {
                let text = self.literal(indent, first == "|")?;
                (Value::Text(text), self.line - 1)
            }
            _ if first.starts_with(['"', '\'']) => {
                (Value::Text(self.quoted(first, indent)?), self.last_line())
            }
            _ => self.plain(first, indent)?,
        };
        Some(Node {
            line,
            end_line,
            value,
        })
    }

    /// Moves on from the line that ends a value, and returns its number.
    fn last_line(&mut self) -> u64 {
        let line = self.line;
        self.advance();
        line
    }

    fn plain(&mut self, first: &str, indent: usize) -> Option<(Value, u64)> {
        let starts_plainly = match first.as_bytes() {
            [b'-', b' ', ..] | [b'-'] | [] => false,
            [first, ..] => first.is_ascii_alphanumeric() || b"-/.$(<_".contains(first),
        };
        if !starts_plainly || !is_plain(first) {
            return None;
        }
        let (mut text, mut end_line) = (first.to_owned(), self.last_line());
        while self.is_deeper_than(indent) {
            if self.blanks > 0 || self.text.starts_with('#') || !is_plain(self.text) {
                return None;
            }
            text.extend([" ", self.text]);
            end_line = self.last_line();
        }
        let value = if text == "null" {
            Value::Null
        } else {
            Value::Text(text)
        };
        Some((value, end_line))
    }

    /// Reads a quoted value, and leaves the cursor on the line of the closing quotation mark.
    fn quoted(&mut self, first: &'a str, indent: usize) -> Option<String> {
        let quote = first.as_bytes()[0];
        let escape = if quote == b'"' { b'\\' } else { quote };
        let (mut text, mut rest) = (String::new(), &first[1..]);
        loop {
            let at = memchr::memchr2(quote, escape, rest.as_bytes()).unwrap_or(rest.len());
            text.push_str(&rest[..at]);
            let character = match &rest.as_bytes()[at..] {
                [last] if *last == quote => return Some(text),
                b"" | b"\\" => {
                    let is_joined = at < rest.len();
                    if self.text.ends_with(' ') {
                        return None;
                    }
                    self.advance();
                    if !self.is_deeper_than(indent) || (is_joined && self.blanks > 0) {
                        return None;
                    }
                    match self.blanks {
                        0 if is_joined => {}
                        0 => text.push(' '),
                        blanks => text.extend(std::iter::repeat_n('\n', blanks)),
                    }
                    rest = self.text;
                    continue;
                }
                [b'\'', b'\'', ..] => '\'',
                [b'\\', b'n', ..] => '\n',
                [b'\\', b't', ..] => '\t',
                [b'\\', sign @ (b'"' | b'\\' | b' '), ..] => char::from(*sign),
                _ => return None,
            };
            text.push(character);
            rest = &rest[at + 2..];
        }
    }

    fn literal(&mut self, indent: usize, keeps_last_break: bool) -> Option<String> {
        self.advance();
        if !self.is_deeper_than(indent) || self.blanks > 0 {
            return None;
        }
        let (margin, mut text) = (self.indent, String::new());
        while self.is_deeper_than(indent) {
            if self.text == " " {
                return None;
            }
            text.extend(std::iter::repeat_n('\n', self.blanks));
            text.extend(std::iter::repeat_n(' ', self.indent.checked_sub(margin)?));
            text.extend([self.text, "\n"]);
            self.advance();
        }
        if !keeps_last_break {
            text.pop();
        }
        Some(text)
    }
}

/// A key, and what follows its colon.
fn split_key(text: &str) -> Option<(&str, &str)> {
    let is_in_key =
        |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-' | b'.' | b'/');
    let (key, rest) = text.split_at(text.bytes().take_while(is_in_key).count());
    let value = rest.strip_prefix(':')?;
    let is_key = key.starts_with(|first: char| first.is_ascii_alphanumeric()) && key != "null";
    (is_key && (value.is_empty() || value.starts_with(' '))).then_some((key, value))
}

/// Whether `text` holds nothing that would end a value without quotation marks.
fn is_plain(text: &str) -> bool {
    let ends_value =
        |byte: u8, next: u8| ((byte == b':') & (next == b' ')) | ((byte == b' ') & (next == b'#'));
    !text.starts_with(' ')
        && !text.ends_with([' ', ':'])
        && bytes::first_pair(text.as_bytes(), ends_value).is_none()
}
