//! Secrets that are known by their own form, or by a fixed phrase beside them.
//!
//! A pattern is compiled only once one of its marks has been seen, so most runs compile none.

use std::sync::{LazyLock, OnceLock};

use regex::bytes::{Regex, RegexBuilder};

use super::Reach::{Everywhere, Here, RandomParts};
use super::finder::Finder;
use super::{Found, Purpose, Reach};

struct Shape {
    /// Every match holds one of these.
    marks: &'static [&'static str],
    /// Its groups are the secret. It sees text with escapes undone, in which `\r` is an escaped line break.
    pattern: &'static str,
    reach: Reach,
}

const fn shape(marks: &'static [&'static str], reach: Reach, pattern: &'static str) -> Shape {
    Shape {
        marks,
        pattern,
        reach,
    }
}

#[rustfmt::skip]
const SHAPES: &[Shape] = &[
    // HTTP's credentials, in any scheme.
    shape(&["uthorization:", "uthorization=", "uthorization\"", "uthorization'"], RandomParts,
        r#"uthorization["']?(?::|=>?) ?(?:\[\]string)?[\[{"' ]*(?:(?:Digest|OAuth|AWS4[\w-]+) ([^\r\n]+)|(?i:bearer|basic|token|negotiate|ntlm|sharedkey\w*|apikey) ([^\s"'\]]+)|[A-Z][\w-]+ ([^\s"']*[\d=][^\s"']*[^\s"':]))"#),
    shape(&["Bearer ", "bearer ", "Basic "], RandomParts,
        r"\b(?:[Bb]earer|Basic) ([\w.~+/-]{16,}=*|[\w.~+/-]{4,}=+|[\w.~+/-]*\d[\w.~+/-]{3,}|[\w.~+/-]{5,}\d[\w.~+/-]*)"),
    shape(&["ookie:", "ookie\":", "ookie':"], Here,
        r#"[Cc]ookie["']?: ?[\["']*([\w.-]+=(?:"[^"\s]*"|[^\r\n"])*)"#),
    // Go's URL parser quotes the part of a password that it choked on.
    shape(&["\": invalid port \"", "\": invalid URL escape \""], RandomParts,
        r#"@[^\s"]*": invalid (?:port ":|URL escape ")([^\r\n"]*)""#),
    // Answers to the installer's questions, and to other prompts.
    shape(&["[? for help] "], Everywhere,
        r#"(?i:password|secret|token|key)[^\r\n?]{0,20} \[\? for help\] ([^\r\n]*[^\s"])"#),
    shape(&["? Password ", "? Pull Secret "], Everywhere,
        r#"\? (?:Password|Pull Secret) ([^\s\[][^\r\n]*[^\s"])"#),
    shape(&["assword for ", "assphrase for "], RandomParts,
        r#"ass(?:word|phrase) for (?:user |key )?\S+(?::| is) ([^\s"]*(?:[\d!#^&+][^\s"]*[^\s":]|[^\s"]{5}[\d!#^&+]))(?:[\s"]|$)"#),
    // A .netrc file.
    shape(&[" login "], Everywhere, r#"\bmachine \S+ login \S+ password ([^\s"]+)"#),
    // What is piped to a tool that reads a password.
    shape(&["password-stdin", "chpasswd", "passwd --stdin", "| passwd", "sudo -S"], Everywhere,
        r#"(?:echo|printf)(?: -[ne]+| ['"]%s\s?['"])? ([^|\n]+?) ?(?:\||\s\++ )[^|\r\n]*?(?:password-stdin|chpasswd|\bpasswd |sudo -S)|(?:password-stdin|chpasswd)[^<\r\n]*<<< ?('[^']*'|\S+)"#),
    // The values of a Secret that is made on the command line.
    shape(&["--from-literal"], RandomParts,
        r#"--from-literal["',= ]+[\w.-]+=('[^'\r\n]*'|"[^"\r\n]*"|[^\s"']+)"#),
    // A login that is encoded for a pull secret, and Python's pair of user and password.
    shape(&["| base64", "|base64"], RandomParts,
        r#"(?:echo|printf)(?: -n)? ['"]?[\w.@+-]+:([^|\r\n]*[^|\s'"])['"]? ?\| ?base64"#),
    shape(&["auth=(", "Auth("], Everywhere,
        r#"[Aa]uth=?\(['"][^'"\r\n]*['"], ?['"]([^\r\n]*?)['"]\)"#),
    // Parsers of flags and settings name the value before its key.
    shape(&["nvalid value ", "nvalid argument "], Everywhere,
        r#"nvalid (?:value|argument) ['"]([^\r\n]+?)['"] for (?:flag |option |key |field )?['"]?(?:-\w, )?[\w.-]*(?i:pass|password|passwd|pwd?|token|secret|api.?key)\b"#),
    // Ignition holds each file in a data URL.
    shape(&["data:,", "data:;", "data:text/", "data:application/"], Here,
        r#"data:((?:,|;base64,|text/|application/)[^\s"]*)"#),
    // Hashes of passwords, as in htpasswd and shadow files.
    shape(&["$2y$", "$2a$", "$2b$", "$apr1$", "$6$", "$5$", "$y$", "{SHA}", "{SSHA}"], Here,
        r"(\$(?:2[aby]|apr1|[56y])\$[\w./$=+]{8,}|\{S?SHA\}[\w+/=]+)"),
    // JSON, a JSON web token among it, and PEM in base64.
    shape(&["eyJ", "ewogI", "LS0tLS1CRUdJTi"], Here,
        r"\b((?:eyJ|ewogI|LS0tLS1CRUdJTi)[\w.+/~-]{14,}[\w+/]=*)"),
    // OpenShift
    shape(&["sha256~"], Here, r"(sha256~[\w-]{8,})"),
    // AWS and Alibaba Cloud
    shape(&["AKIA", "ASIA", "LTAI"], Here, r"\b(A[KS]IA[A-Z\d]{16,}|LTAI[A-Za-z\d]{12,})"),
    // Google
    shape(&["AIza", "ya29.", "GOCSPX-"], Here, r"\b((?:AIza|ya29\.|GOCSPX-)[\w.-]{15,}\w)"),
    // Microsoft Entra's client secrets
    shape(&["7Q~", "8Q~"], Here, r"([\w.~-]{3}[78]Q~[\w.~-]{30,})"),
    // OpenStack
    shape(&["gAAAAA"], Here, r"\b(gAAAAA[\w=-]{14,})"),
    // GitHub, GitLab, Vault and Docker Hub
    shape(&["ghp_", "ghs_", "gho_", "ghu_", "github_pat_", "glpat-", "hvs.", "dckr_pat_"], Here,
        r"\b((?:gh[psou]_|github_pat_|glpat-|hvs\.|dckr_pat_)[\w-]{16,})"),
    // Slack
    shape(&["xoxb-", "xoxp-"], Here, r"\b(xox[bp]-[\w-]{10,})"),
    shape(&["hooks.slack.com/"], Here, r"hooks\.slack\.com/\w+/([\w/]+)"),
];

static COMPILED: [OnceLock<Regex>; SHAPES.len()] = [const { OnceLock::new() }; SHAPES.len()];

/// Each mark, with the index of its shape.
static MARK_FINDER: LazyLock<Finder<usize>> = LazyLock::new(|| {
    let shapes = SHAPES.iter().zip(0..);
    Finder::new(shapes.flat_map(|(shape, index)| shape.marks.iter().map(move |mark| (mark, index))))
});

pub fn find(text: &str, purpose: Purpose, found: &mut Vec<Found>) {
    let mut is_marked = [false; SHAPES.len()];
    for (_, index) in MARK_FINDER.find(text.as_bytes()) {
        is_marked[index] = purpose == Purpose::Show || SHAPES[index].reach != Here;
    }
    for (index, shape) in SHAPES
        .iter()
        .enumerate()
        .filter(|(index, _)| is_marked[*index])
    {
        let regex = COMPILED[index].get_or_init(|| {
            RegexBuilder::new(shape.pattern)
                .unicode(false)
                .build()
                .expect("a fixed pattern")
        });
        for captures in regex.captures_iter(text.as_bytes()) {
            found.extend(
                captures
                    .iter()
                    .skip(1)
                    .flatten()
                    .map(|group| shape.reach.of(group.range())),
            );
        }
    }
}
