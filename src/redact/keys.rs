//! Which keys hold a secret, judged by their parts in any case style: `VCENTER_PW`, `clientSecret`, `x-auth-token`.

use std::sync::LazyLock;

use super::finder::Finder;
use super::words::WordList;

#[derive(Clone, Copy, PartialEq)]
pub enum Holds {
    /// Something that a person chose. It may be a plain word, or several.
    Password,
    /// One word, or a document.
    Token,
    /// A token, or the name of the Kubernetes object that holds one.
    TokenOrName,
    /// Most often something else, so it is masked only if it looks random.
    Perhaps,
    /// The key `ignition`, whose value may be an Ignition config, or only a message about Ignition.
    Document,
    /// A Secret's values, each under a name of its own.
    Contents,
}

/// Every key below contains one of these stems, so only words that contain one are examined.
const STEMS: &str =
    "pass pw psk secret token key auth cred session sessid cookie sig data ignition jwt";

/// This list and the next two are compared with a key's last part.
static PASSWORDS: WordList =
    WordList::new("pass passcode passphrase passwd password passwords psk pw pwd");
static TOKENS: WordList = WordList::new(
    "auth authorization auths cookie credential creds customdata dockerconfigjson jsessionid jwt phpsessid session
     sessionid sig signature token tokens userdata",
);
static TOKENS_OR_NAMES: WordList = WordList::new("credentials secret");

/// The end of a last part that was written without a break, as in `PGPASSWORD` and `rootpw`.
const JOINED_PASSWORDS: [&str; 6] = ["pass", "passphrase", "passwd", "password", "pw", "pwd"];
const JOINED_TOKENS: [&str; 3] = ["creds", "secret", "token"];
/// Words that only end like one of those.
static LOOKALIKES: WordList = WordList::new("bypass compass encompass htpasswd nopasswd surpass");

/// The part before `key` or `secret`, when that is the secret itself.
static PRIVATE_KINDS: WordList = WordList::new(
    "access account activation admin api app application auth client consumer encryption hmac license master primary
     priv private secondary secret session shared signing storage subscription",
);
static PUBLIC_KINDS: WordList =
    WordList::new("attribute authorized cache host idempotency kms label pub public tag topology");

/// Last parts that only say how the secret is written, as in `password_hash`.
static FORMS: WordList = WordList::new(
    "b base basic confirm content data encoded encrypted hash json plain raw string text value",
);

/// Last parts that make a key about a secret, as in `secretName`.
static ABOUT: WordList = WordList::new(
    "arn at count dir endpoint error expiration expires expiry failed file format hint kind length method mode name
     names namespace path policy provider ref source status stdin time timeout ttl type uid uri url user username
     version",
);

pub static STEM_FINDER: LazyLock<Finder<()>> = LazyLock::new(|| {
    // Spelling the cases out lets the search use vector instructions, which ignoring case does not.
    let spellings = STEMS.split(' ').flat_map(|stem| {
        let upper = stem.to_ascii_uppercase();
        [format!("{}{}", &upper[..1], &stem[1..]), upper, stem.into()]
    });
    Finder::new(spellings.map(|spelling| (spelling, ())))
});

pub fn holds(key: &str) -> Option<Holds> {
    const LONGEST_KEY: usize = 100;
    let mut parts = parts(&key[key.len().saturating_sub(LONGEST_KEY)..]);
    loop {
        let last = parts.pop()?;
        let before = parts.last().map_or("", String::as_str);
        if let Some(holds) = by_ending(before, &last) {
            return Some(holds);
        }
        if FORMS.contains(&last) {
            continue;
        }
        let is_secret =
            |part: &String| PASSWORDS.contains(part) || JOINED_TOKENS.contains(&&**part);
        return (!ABOUT.contains(&last) && parts.iter().any(is_secret)).then_some(Holds::Perhaps);
    }
}

/// Whether `key`, below the key of a secret, describes that secret.
pub fn is_about_secret(key: &str) -> bool {
    parts(key).last().is_some_and(|last| ABOUT.contains(last))
}

fn by_ending(before: &str, last: &str) -> Option<Holds> {
    if LOOKALIKES.contains(last) {
        return Some(Holds::Perhaps);
    }
    if (before, last) == ("string", "data") {
        return Some(Holds::Contents);
    }
    let ends_with = |endings: &[&str]| endings.iter().any(|ending| last.ends_with(ending));
    if PASSWORDS.contains(last) || ends_with(&JOINED_PASSWORDS) {
        return Some(Holds::Password);
    }
    if TOKENS_OR_NAMES.contains(last) && !PRIVATE_KINDS.contains(before) {
        return Some(Holds::TokenOrName);
    }
    if TOKENS.contains(last)
        || ends_with(&JOINED_TOKENS)
        || TOKENS.contains(&format!("{before}{last}"))
    {
        return Some(Holds::Token);
    }
    if last == "ignition" {
        return Some(Holds::Document);
    }
    let joined = last.strip_suffix("key")?;
    let kind = if joined.is_empty() { before } else { joined };
    if PRIVATE_KINDS.contains(kind) {
        return Some(Holds::Token);
    }
    (!PUBLIC_KINDS.contains(kind)).then_some(Holds::Perhaps)
}

/// The runs of letters, in lower case, also split where the case changes: `BMCPassword2` is `bmc`, `password`.
fn parts(key: &str) -> Vec<String> {
    let mut parts = Vec::new();
    for run in key.split(|character: char| !character.is_ascii_alphabetic()) {
        let (letters, mut start) = (run.as_bytes(), 0);
        for at in 1..=letters.len() {
            let is_lower = |at: usize| letters.get(at).is_some_and(u8::is_ascii_lowercase);
            if at == letters.len() || (!is_lower(at) && (is_lower(at - 1) || is_lower(at + 1))) {
                parts.push(run[start..at].to_ascii_lowercase());
                start = at;
            }
        }
    }
    parts
}
