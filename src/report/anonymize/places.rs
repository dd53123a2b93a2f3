//! Patterns for the contexts that show a word to be a name, such as `user=NAME` or `/home/NAME`.

use std::ops::Range;
use std::sync::LazyLock;

use regex::bytes::Regex;

use super::Identity::{self, Account, Cluster, Domain, Host, Name, User};
use super::regex;

/// The words that stand for patterns in [`PLACES`].
#[rustfmt::skip]
const TERMS: [(&str, &str); 6] = [
    // Any name.
    ("NAME", r"[\w\x80-\xff](?:[\w\x80-\xff.-]*[\w\x80-\xff])?"),
    // A name with a digit or a separator, where a plain word would be the rest of a sentence.
    ("CODE", r"[[:alpha:]]+(?:\d|[._-][[:alnum:]])(?:[\w.-]*\w)?"),
    // One label of a host's name.
    ("LABEL", r"[[:alpha:]][[:alnum:]-]*"),
    // A pod that is named after its node.
    ("NODE_POD", r"(?:(?:etcd|kube-apiserver|kube-controller-manager|openshift-kube-scheduler)(?:-guard)?|(?:installer|revision-pruner)-\d+|keepalived|haproxy|coredns)"),
    // What joins a field to its value, also in an error about the field.
    ("IS", r#"["']? ?[:=] ?(?:Invalid value: |Not found: )?["']?"#),
    // The same, where a colon alone would be a sentence's.
    ("HOLDS", r#"(?:"?=|["']: ?|:? ["']|: (?:Invalid value|Not found): ")["']?"#),
];

/// Each group captures a name.
#[rustfmt::skip]
const PLACES: &[(Identity, &str)] = &[
    // A cluster, in its addresses, its machines' names, a bundle's file names, its fields and its tags.
    (Cluster, r"\b(?:api|api-int|apps)\.([[:alnum:]-]+)\.[[:alnum:]-]+\.[[:alnum:]]"),
    (Cluster, r"\b(?:NODE_POD-)?([a-z0-9][a-z0-9-]*?)-[a-z0-9]{5}-(?:master|worker|bootstrap|rhcos|infra|rg|vpc)\b"),
    (Cluster, r"(?:^|/)([[:alnum:]-]+)_(?:master|worker|bootstrap)_"),
    (Cluster, r"(?i)\b(?:cluster[ _-]?name|infra(?:structure)?[ _-]?(?:id|name))IS(NAME)"),
    (Cluster, r#"(?i)\bcluster ["'](NAME)["']|\bmetadata\.name: Invalid value: "(NAME)"#),
    (Cluster, r"kubernetes\.io[/-]cluster[/.-](CODE)"),
    (Domain, r#"(?i)\b(?:base[ _-]?domain|dns[ _-]?(?:name|zone)|domain|zone|matching name)(?:IS| ["']?)([[:alnum:]-]+(?:\.[[:alnum:]-]+)+)"#),

    // A host, in the names of files and objects.
    (Host, r"_(?:master|worker|bootstrap)_(?:boot_)?([[:alnum:]-]+)|sosreport-([[:alnum:]-]+?)-20\d\d"),
    (Host, r"(?:^|[/ ])(?:nodes?|control-plane|log-collector-data)/([[:alnum:]-]+)|system:node:([[:alnum:]-]+)"),
    // In a journal's prefix.
    (Host, r"\d\d:\d\d:\d\d\S* ([[:alnum:]-]+)\S* [\w.-]+(?:\[\d+\])?: "),
    // After a word that says what it is.
    (Host, r#"(?i)\b(?:host|hostname|node|machine|vm|server|vcenter|hypervisor)[ :=]+["']?(CODE)"#),
    (Host, r#"(?i)\b(?:host|node|machine|vm|server)s? ["'](NAME)["']|\b(?:host|node|vm)_?nameIS(NAME)"#),
    // Where it is looked up or reached.
    (Host, r#"\blookup (?:(LABEL)(?:[:"]| on | failed|$)|(CODE))"#),
    (Host, r#"(?:resolve host(?:name)?:? |://|(?:fatal|failed|ok|changed): \[|\bdial tcp )(LABEL)(?:[ :/\]";]|$)"#),
    (Host, r#"\bhost (LABEL) port \d|(?:^|[ "'=])(LABEL):\d{3,5}/\w+/"#),
    // In a certificate.
    (Host, r"\bis valid for (LABEL),(?: (LABEL),)?(?: (LABEL),)?(?: (LABEL),)?"),
    (Host, r#"\bis valid for [^:]*, not (LABEL)(?:[ ":]|$)"#),
    // After a login, as in ssh and a shell's prompt.
    (Host, r"[\w\]]@(LABEL)(?:[ :/\]]|$)"),

    // A cloud's project or subscription, in a resource's path, a field, a flag or a sentence.
    (Account, r"\bprojects/(NAME)|@(NAME)\.iam\.gserviceaccount|\b(?:gcr\.io|pkg\.dev)/(NAME)"),
    (Account, r"(?i)(?:\b|_)(?:project|tenant|subscription|account|organization|org)(?:[ _-]?(?:id|name|number))?(?:HOLDS(NAME)|:? (CODE|\d{6,}))"),
    (Account, r"(?i)(?:project|tenant|subscription|account)[ _-]?(?:id|name)IS(NAME)|\bproject(?::| id )(NAME)|\bproject: (NAME)(?:$|[,\r])"),
    (Account, r"--(?:project|subscription|profile)[ =](NAME)"),
    (Account, r#"\b[Ss]ubscription ["']([\w-]+(?: [\w-]+){1,5})["']"#),
    (Account, r"\b(?:resource|in|on|for) project (NAME)|\b[Pp]roject (NAME) (?:was not found|not found|does not exist|has been|is not found)"),
    (Account, r"(?i)\bproject_number:(\d+)|\bacs:ram::(\d+)|\b(\d+)(?:-compute)?@[\w.-]*gserviceaccount"),

    // The resource of an ARN, and each step of its path.
    (User, r"\barn:[\w-]+:(?:iam|sts)::[^:\s]*:(?:user|federated-user)(?:/([\w+=.-]+))?(?:/([\w+=.-]+))?(?:/([\w+=.-]+))?(?:/([\w+=.-]+))?"),
    (Name, r"\barn:[\w-]+:[\w-]+:[\w-]*:\d+:(?:[\w-]+[/:])?([\w+=.-]+)(?:/([\w+=.-]+))?(?:/([\w+=.-]+))?(?:/([\w+=.-]+))?"),
    // A bucket, a resource group or a vault.
    (Name, r"\b(?:s3://|gs://|arn:[\w-]+:s3:::)(NAME)|/(?:storage\.googleapis|s3[\w.-]*\.amazonaws)\.com/(NAME)"),
    (Name, r"(?i)\b(?:resourceGroups|storageAccounts|vaults)/(NAME)"),
    (Name, r"(?i)(?:bucket|resource[ _-]?group)(?:[ _-]?name)?(?:HOLDS(NAME)|:? (CODE))"),
    // The owner of an image or a repository.
    (Name, r"\b(?:quay|docker|ghcr)\.io/(?:v2/)?(NAME)/|\bgit(?:hub|lab)\.com[/:](NAME)/[\w.-]+\.git\b"),
    // A certificate's subject, and a directory's entry.
    (Name, r#"\b(?:O|OU|CN) ?= ?([\w\x80-\xff][\w\x80-\xff &-]*\w)(?:[,/"')\]]|$)|\b(?:O|OU|CN)=(NAME)"#),
    (Name, r"(?i)\bdc=(NAME),dc="),
    (User, r"(?i)\b(?:uid|cn)=(NAME),(?:ou|cn|dc)="),

    // A home folder, which may be below the folder of a Windows domain.
    (User, r"(?:/home\d*|/Users)/+(?:([A-Z][A-Z\d.]+)/|([\w.-]+)\\+)?(NAME)|(?:^|\s)~([[:lower:]][\w.-]*\w)"),
    (User, r"/Users/([[:upper:]][\w\x80-\xff]+ [[:upper:]][\w\x80-\xff]+)/"),
    (User, r"/(LABEL)/\.(?:ssh|kube|aws|azure|docker)/"),
    // An e-mail address or a login, and the full name before one.
    (User, r#"((?:[[:alpha:]]')?[\w\x80-\xff][\w\x80-\xff.+-]*)@(?:[[:alnum:]-]+\.|LABEL(?:[ :\]'"]|$))"#),
    (User, r"\b([[:upper:]][\w\x80-\xff-]+ [[:upper:]][\w\x80-\xff-]+) <[\w.+-]+@"),
    // A user, in a field, a sentence or a flag.
    (User, r"(?i)(?:\b|_)(?:user|login|owner|principal)(?:[ _-]?name)?(?:HOLDS(NAME)|:? (CODE))|(?:\b|_)user[ _-]?nameIS(NAME)"),
    (User, r"(?i)\b(?:for|as) user (NAME)|\buser:? (NAME)(?:$|[,\r]| (?:is not|does not|cannot|has no|was not|lacks)\b)"),
    (User, r"(?:--user(?:name)?|\blogin(?: \S+)?? -u|\bipmitool .{0,80}?-U)[ =](NAME)| -[a-z]*u ?(NAME):\[REDACTED"),
    // In what ssh, sudo and id print.
    (User, r"\b(?:password|publickey) for (NAME)|\b(NAME) is not in the sudoers|\b[ug]id=\d+\((NAME)\)"),
];

/// `ACME\jdoe`, in text whose escapes are not undone.
const WINDOWS_LOGIN: &str = r#"(?i)(\b(?:user|username|login|account|principal|for|as)\b["':= \\]*)?(?:^|[^\w\\./:-]|\b)([a-z][\w.-]+)(?:\\+|%5C)([a-z][\w.$-]*\w)(\\+[a-z])?"#;
const WINDOWS_HOME: &str =
    r"(?i)\\users\\+(?:([\w\x80-\xff.-]+ [\w\x80-\xff.-]+)\\|([\w\x80-\xff.-]+))";
/// What follows the backslash of an escape that spells a character by its number.
const NUMBERED_ESCAPE: &str = r"^(?:x[[:xdigit:]]{2}|[uU][[:xdigit:]]{4})";

static PATTERNS: LazyLock<Vec<(Identity, Regex)>> = LazyLock::new(|| {
    let spelt_out = |pattern: &str| {
        TERMS
            .iter()
            .fold(pattern.to_owned(), |pattern, (term, meaning)| {
                pattern.replace(term, meaning)
            })
    };
    PLACES
        .iter()
        .map(|(identity, pattern)| (*identity, regex(&spelt_out(pattern))))
        .collect()
});
static LOGINS: LazyLock<Regex> = LazyLock::new(|| regex(WINDOWS_LOGIN));
static HOMES: LazyLock<Regex> = LazyLock::new(|| regex(WINDOWS_HOME));
static NUMBERED_ESCAPES: LazyLock<Regex> = LazyLock::new(|| regex(NUMBERED_ESCAPE));

/// The names in `texts`, those from the more telling places first.
pub fn find<'a>(texts: &[&'a str]) -> Vec<(Identity, &'a str)> {
    let mut names = Vec::new();
    for (identity, pattern) in &*PATTERNS {
        for text in texts {
            for captures in pattern.captures_iter(text.as_bytes()) {
                let Some(whole) = captures.get(0) else {
                    continue;
                };
                if is_lookalike(text, whole.range()) {
                    continue;
                }
                let groups = captures.iter().skip(1).flatten();
                names.extend(groups.filter_map(|name| Some((*identity, text.get(name.range())?))));
            }
        }
    }
    names
}

/// An image's digest looks like a login, and a cloud's error code like a value: `username: InvalidClientTokenId: ...`.
fn is_lookalike(text: &str, place: Range<usize>) -> bool {
    let Some((written, rest)) = text.get(place.clone()).zip(text.get(place.end..)) else {
        return false;
    };
    let last_word = written.rsplit(' ').next().unwrap_or_default();
    let is_error_code = rest.starts_with(": ")
        && last_word.bytes().all(|byte| byte.is_ascii_alphabetic())
        && last_word.matches(char::is_uppercase).count() > 1
        && last_word.contains(char::is_lowercase);
    is_error_code || written.ends_with("@sha256:") || written.ends_with("@sha512:")
}

pub fn windows_homes(raw: &str) -> impl Iterator<Item = (Identity, &str)> {
    HOMES.captures_iter(raw.as_bytes()).filter_map(|captures| {
        let name = captures.iter().skip(1).flatten().next()?;
        Some((User, raw.get(name.range())?))
    })
}

pub fn windows_logins(raw: &str) -> Vec<(Identity, &str)> {
    let mut names = Vec::new();
    for captures in LOGINS.captures_iter(raw.as_bytes()) {
        let group = |index| captures.get(index).map(|group| &raw[group.range()]);
        let (Some(domain), Some(user)) = (group(2), group(3)) else {
            continue;
        };
        let (is_announced, is_in_path) = (
            group(1).is_some(),
            group(4).is_some_and(|next| !next.ends_with('n')),
        );
        // `EOF\nretrying` is no login, but `for ACME\nancy` is.
        let is_escape = user.starts_with(['n', 'r', 't']);
        let is_domain = !domain.contains(char::is_lowercase) || domain.contains('.');
        let is_quoted = captures.get(3).is_some_and(|user| {
            raw[user.end()..]
                .trim_start_matches('\\')
                .starts_with(['"', '\''])
        });
        let is_login = if is_escape {
            is_announced && (is_domain || is_quoted)
        } else {
            !NUMBERED_ESCAPES.is_match(user.as_bytes())
        };
        if is_login && !is_in_path {
            names.extend([(Name, domain), (User, user)]);
            // Decoded text has lost the name's first letter to an escape, so learn the rest of it too.
            names.extend(is_escape.then(|| (User, &user[1..])));
        }
    }
    names
}
