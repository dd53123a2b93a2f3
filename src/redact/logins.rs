//! Credentials before a host: `https://user:password@host`, and the same with no scheme.
//!
//! The password may hold any character: one that was not percent-encoded is the usual reason for such an error.

use super::extent::{after, line_before};
use super::words::{WordList, looks_generated};
use super::{Found, Reach};

/// What comes before the colon in the name of an identity, as in `serviceAccount:name@project`.
static IDENTITY_KINDS: WordList =
    WordList::new("arn deleted email group mailto principal serviceaccount system unit");

pub fn find(text: &str, found: &mut Vec<Found>) {
    let is_break = |character: char| character.is_whitespace() || character == '"';
    for at in memchr::memchr_iter(b'@', text.as_bytes()) {
        let host = after(text, at + 1);
        if host.starts_with("sha256") || host.starts_with("sha512") {
            continue;
        }
        let has_host =
            host.starts_with(|first: char| first.is_alphanumeric() || "[$".contains(first));
        let line = line_before(text, at);
        let word = line.rsplit(is_break).next().unwrap_or_default();
        // Only quotation marks show that a space is a part of the URL.
        let quoted = line
            .rsplit_once(['"', '\''])
            .map_or(word, |(_, quoted)| quoted);
        let is_quoted_url = quoted.len() > word.len()
            && quoted
                .split_once("://")
                .is_some_and(|(scheme, _)| scheme.bytes().all(|byte| byte.is_ascii_alphanumeric()))
            && !word.contains("://");
        match (if is_quoted_url { quoted } else { word }).rsplit_once("://") {
            Some((_, login)) => in_url(login, at, found),
            None if has_host => found.extend(without_scheme(word, at)),
            None => {}
        }
    }
}

/// `login` is the text between the scheme and the at sign at `end`.
fn in_url(login: &str, end: usize, found: &mut Vec<Found>) {
    let start = end - login.len();
    let (user, password) = login.split_once(':').unwrap_or((login, ""));
    // In `https://api.example.com:6443/users/a@b`, the at sign is in the path.
    let after_port = password.trim_start_matches(|character: char| character.is_ascii_digit());
    let is_host = user.contains(['.', '[']) || user == "localhost" || after_port.contains("/v2/");
    let has_port = after_port.len() < password.len() && after_port.starts_with(['/', ' ']);
    if user.contains(['/', ' ', '[']) || (is_host && has_port) {
        return;
    }
    found.push(Reach::Here.of(start..end));
    if login.contains(':') {
        found.push(Reach::Everywhere.of(end - password.len()..end));
    } else if looks_generated(login) {
        // A token may stand in the user's place.
        found.push(Reach::RandomParts.of(start..end));
    }
}

fn without_scheme(word: &str, end: usize) -> Option<Found> {
    let (lead_in, password) = word.split_once(':')?;
    let user = lead_in.rsplit(['=', '\'', '(', '[', '{', ',']).next()?;
    let is_user =
        user.contains(char::is_alphabetic) && !user.contains('/') && !IDENTITY_KINDS.contains(user);
    // Google names a person as `user:jane.doe@example.com`.
    let is_member = user == "user" && password.contains('.');
    (is_user && !is_member).then(|| Reach::RandomParts.of(end - password.len()..end))
}
