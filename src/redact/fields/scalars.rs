//! Values on their key's line, and how to tell one from the rest of an error: `failed to get token: EOF`.

use super::link::is_next_field;
use super::{Field, Link};
use crate::redact::extent::{self, BREAKS, QUOTES, after};
use crate::redact::keys::Holds;
use crate::redact::words::{
    EVERYDAY, is_complaint, is_object_name, is_path, is_prose, looks_generated, looks_random,
};
use crate::redact::{Found, Reach, commands};

/// How many words after `password: ` are searched for a complaint, such as `invalid`.
const OPENING_WORDS: usize = 5;
/// How many words are searched for a password, when the value reads as an error.
const PASSWORD_WORDS: usize = 2;
/// A shorter number is a count.
const SHORTEST_PIN: usize = 4;

impl Field<'_> {
    pub fn scalar(&self, link: Link, start: usize) -> Option<Found> {
        match (link, opening_quote(self.text, start)) {
            (Link::Flag, _) => self.argument(start),
            (Link::Element, _) => self.element(start),
            (_, Some(open)) => self.quoted(link, open),
            (_, None) => self.unquoted(link, start),
        }
    }

    fn argument(&self, start: usize) -> Option<Found> {
        let start = commands::next_argument(self.text, start.min(self.key.end))?;
        if let Some(open) = opening_quote(self.text, start) {
            let is_flag = self.text[open + 1..].starts_with("--");
            if is_flag {
                return None;
            }
            return self.quoted(Link::Assignment, open);
        }
        let word = extent::word(after(self.text, start));
        (!word.starts_with("--") && !is_prose(word) && self.accepts(word))
            .then(|| self.found(start..start + extent::word(&self.text[start..]).len()))
    }

    fn element(&self, start: usize) -> Option<Found> {
        let (value, _) = after(self.text, start).split_once("</")?;
        let is_text = !value.contains('<') || value.starts_with("<![CDATA[");
        (is_text && self.accepts(value.trim())).then(|| self.found(start..start + value.len()))
    }

    fn quoted(&self, link: Link, open: usize) -> Option<Found> {
        let glance = after(self.text, open + 1);
        let value = glance
            .split(char::from(self.text.as_bytes()[open]))
            .next()?;
        let is_secret = match link {
            Link::Sentence if self.holds == Holds::Password => !value.starts_with(' '),
            Link::Sentence | Link::Comma => {
                self.holds != Holds::Perhaps && looks_random(value) && !value.contains(' ')
            }
            _ => self.holds == Holds::Password || self.accepts(value),
        };
        is_secret.then(|| self.found(extent::quotation(self.text, open)))
    }

    fn unquoted(&self, link: Link, start: usize) -> Option<Found> {
        let text = self.text;
        let glance = after(text, start).split(BREAKS).next().unwrap_or_default();
        let is_in_query = text[..self.key.start].ends_with(['?', '&']);
        let first = if is_in_query {
            extent::word(glance).split('&').next()?
        } else {
            extent::word(glance)
        };
        if let Some(secret) = self.password_among_words(link, start, glance) {
            return Some(secret);
        }
        if is_complaint(first)
            || first.ends_with(':') && first.len() < glance.len()
            || !self.accepts(first)
        {
            return None;
        }
        let is_alone =
            !glance[first.len()..].starts_with(' ') || is_next_field(&glance[first.len()..]);
        let is_secret = match link {
            Link::Assignment => true,
            // Go's tests print `--- PASS: TestName`.
            Link::Colon if self.name() == "PASS" && first.starts_with("Test") => false,
            Link::Colon if self.holds == Holds::Password => {
                looks_random(first) || !self.reads_as_error(glance)
            }
            Link::Colon => {
                looks_random(first) || (is_alone && self.is_written_as_key() && !is_prose(first))
            }
            // Settings are also written with no sign, as in `auth_pass word`.
            Link::Sentence if self.holds == Holds::Password && self.is_compound() => {
                looks_random(first) || (is_alone && !is_prose(first) && !EVERYDAY.contains(first))
            }
            _ if extent::is_next_key(first) && self.holds != Holds::Password => false,
            _ => self.holds != Holds::Perhaps && looks_random(first.trim_end_matches('.')),
        };
        if !is_secret {
            return None;
        }
        if is_in_query {
            let rest = &text[start..];
            let length = rest.find(['&', '"', ' ', '\n', '\r']).unwrap_or(rest.len());
            return Some(self.found(start..start + length));
        }
        let range = match link {
            Link::Colon if self.holds == Holds::Password && self.starts_clause() => {
                extent::phrase(text, start, |_| false)
            }
            Link::Colon if self.holds == Holds::Password => extent::phrase(text, start, is_prose),
            Link::Assignment if self.holds == Holds::Password && self.starts_clause() => {
                extent::phrase(text, start, |word| {
                    is_prose(word) || is_path(word) || word.starts_with('-')
                })
            }
            _ => start..start + extent::word(&text[start..]).len(),
        };
        let is_guess = link == Link::Colon && !is_alone && !self.starts_clause();
        Some(if is_guess {
            Reach::RandomParts.of(range)
        } else {
            self.found(range)
        })
    }

    /// A password's field may read as an error, as `password: no way2go` and `Invalid value: way2go: too short` do.
    fn password_among_words(&self, link: Link, start: usize, line: &str) -> Option<Found> {
        let is_field = link == Link::Assignment || (link == Link::Colon && self.starts_clause());
        let first = extent::word(line);
        if self.holds != Holds::Password
            || !is_field
            || !(is_complaint(first) || first.ends_with(':'))
        {
            return None;
        }
        let mut end = start;
        for spaced in line.split_inclusive(' ').take(PASSWORD_WORDS) {
            let word = spaced.trim_end_matches([' ', ':', ',', '"']);
            // A word with no lower case is more likely a cloud's error code.
            let is_assigned = link == Link::Assignment && end == start && !is_prose(word);
            if is_assigned || (looks_generated(word) && word.contains(char::is_lowercase)) {
                return Some(Reach::RandomParts.of(start..end + word.len()));
            }
            end += spaced.len();
        }
        None
    }

    /// Whether what follows `password: ` says why something failed.
    fn reads_as_error(&self, line: &str) -> bool {
        let mut words = line.split(' ').take(OPENING_WORDS);
        if self.starts_clause() {
            return words.any(is_complaint) && !line.split(' ').any(looks_random);
        }
        let is_wrapped = line
            .split(' ')
            .take(OPENING_WORDS)
            .any(|word| word.ends_with(':'))
            && extent::line_before(self.text, self.key.start)
                .split([' ', '=', '"'])
                .any(is_complaint);
        is_wrapped || is_prose(extent::word(line)) || words.any(is_complaint)
    }

    fn is_compound(&self) -> bool {
        self.name().contains('_') || self.text[..self.key.start].ends_with('.')
    }

    fn is_written_as_key(&self) -> bool {
        self.starts_line()
            || (self.starts_clause() && self.name().contains(['_', '-']))
            || self.name().contains('_')
    }

    /// Whether `value` can be what the key holds, and not a path or a name.
    fn accepts(&self, value: &str) -> bool {
        let is_count =
            value.len() < SHORTEST_PIN && value.bytes().all(|byte| byte.is_ascii_digit());
        let is_setting = self.name().bytes().all(|byte| !byte.is_ascii_lowercase());
        match self.holds {
            _ if value.is_empty() || is_terraform_reference(value) => false,
            Holds::Password => !(self.name().ends_with("PWD") && value.starts_with('/')),
            Holds::Perhaps => looks_generated(value),
            Holds::TokenOrName
                if !is_setting && !self.name().contains('_') && is_object_name(value) =>
            {
                false
            }
            _ => !is_count && !is_complaint(value) && !is_path(value) && !value.starts_with("http"),
        }
    }
}

/// Terraform's diagnostics quote the source, as in `token = data.auth.token`.
fn is_terraform_reference(value: &str) -> bool {
    let name = ["data.", "local.", "module.", "var."]
        .iter()
        .find_map(|root| value.strip_prefix(root));
    name.is_some_and(|name| {
        name.bytes()
            .all(|byte| byte.is_ascii_lowercase() || b"._".contains(&byte))
    })
}

/// Python and the shell may put a letter before the mark.
fn opening_quote(text: &str, start: usize) -> Option<usize> {
    let open = start + usize::from(text[start..].starts_with(['b', 'u', '$']));
    text[open..].starts_with(QUOTES).then_some(open)
}
