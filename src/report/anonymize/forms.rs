//! Finds addresses and ids by their form, even inside a longer token.

use std::net::{Ipv4Addr, Ipv6Addr};
use std::ops::Range;
use std::sync::LazyLock;

use regex::bytes::Regex;

use super::{Identity, Mention, regex};

/// The group is what is replaced. It must not be a part of a longer run of hex digits, such as a digest.
#[rustfmt::skip]
const IDS: [(Identity, &str); 7] = [
    (Identity::Id, r"(?i)([\da-f]{8}(?:[-_][\da-f]{4}){3}[-_][\da-f]{12})"),
    // OpenStack's projects and IBM's accounts.
    (Identity::Id, r"(?:^|[^\da-f])([\da-f]{32})(?:[^\da-f]|$)"),
    // AWS's principals, and Oracle Cloud's resources.
    (Identity::Id, r"\b(A(?:ROA|IDA)[A-Z\d]{16,})|\bocid1\.\w+\.\w+\.[\w-]*\.(\w{16,})"),
    // AWS's resources keep their kind, as in `vpc-id-1`. Images are public.
    (Identity::Id, r"\b(?:vpc|vpce|subnet|sg|i|eni|igw|nat|rtb|vol|snap|eipalloc)-([\da-f]{17}|[\da-f]{8})\b|\b(Z[A-Z\d]*\d[A-Z\d]{9,})\b"),
    (Identity::Mac, r"(?i)(?:^|[^\da-f]|\b01-)([\da-f]{2}(?::[\da-f]{2}){5,}|[\da-f]{2}(?:-[\da-f]{2}){5,6}|[\da-f]{4}(?:\.[\da-f]{4}){2})\b|\b(?:enx|wlx)([\da-f]{12})\b"),
    (Identity::Mac, r#"(?i)\bmac(?:[ _-]?address)?[ :="]+([\da-f]{12})\b"#),
    (Identity::Account, r"(?:^|[^\da-fA-F]|[g-zG-Z][a-fA-F]+)(\d{12}|\d{4}-\d{4}-\d{4}\b)(?:[^\da-fA-F]|$)"),
];

/// Addresses that are the same on every site. They are kept, since they identify no one and help the diagnosis.
const WELL_KNOWN: &[&str] = &[
    // The cluster's default networks, its API service and its DNS.
    "10.0.0.0",
    "10.128.0.0",
    "172.30.0.0",
    "172.30.0.1",
    "172.30.0.10",
    "fd01::",
    "fd02::",
    "fd02::1",
    "100.64.0.0",
    "100.88.0.0",
    // Podman's and Docker's bridges.
    "10.88.0.0",
    "172.17.0.0",
    // The clouds' own services. Link-local addresses stay too.
    "168.63.129.16",
    "100.100.100.200",
    "fd00:ec2::254",
    // Public resolvers.
    "8.8.8.8",
    "8.8.4.4",
    "1.1.1.1",
    "9.9.9.9",
    // The private ranges as such.
    "172.16.0.0",
    "192.168.0.0",
];

static ID_PATTERNS: LazyLock<[(Identity, Regex); IDS.len()]> =
    LazyLock::new(|| IDS.map(|(identity, pattern)| (identity, regex(pattern))));
static NUMBERS: LazyLock<Regex> =
    LazyLock::new(|| regex(r"\d+(?:\.\d+){3,}|\d+(?:-\d+){3,}|\d+(?:_\d+){3,}"));
static COLONS: LazyLock<Regex> = LazyLock::new(|| regex(r"(?i)[\da-f]*(?::[\da-f]*){2,}"));

pub fn find(text: &str) -> Vec<Mention> {
    let mut mentions = Vec::new();
    for (identity, pattern) in &*ID_PATTERNS {
        let mut at = 0;
        while let Some(captures) = pattern.captures_at(text.as_bytes(), at)
            && let Some(id) = captures.iter().skip(1).flatten().next()
        {
            mentions.push(Mention {
                range: id.range(),
                identity: Some(*identity),
            });
            at = id.end();
        }
    }
    for run in NUMBERS.find_iter(text.as_bytes()) {
        mentions.extend(ipv4(text, run.range()));
    }
    for run in COLONS.find_iter(text.as_bytes()) {
        mentions.extend(ipv6(text, run.range()));
    }
    mentions
}

/// The address in a run of numbers, which may also hold a host's number or a port: `node1-10-0-0-7`, `10.0.0.7.6443`.
fn ipv4(text: &str, run: Range<usize>) -> Option<Mention> {
    const MOST_NUMBERS: usize = 6;
    /// With hyphens, a lower first number is more often a version or a date.
    const LOWEST_WITH_HYPHENS: u8 = 10;
    let is_dotted = text[run.clone()].contains('.');
    let numbers: Vec<&str> = text[run.clone()]
        .split(['.', '-', '_'])
        .take(MOST_NUMBERS + 1)
        .collect();
    let lead_in = text[..run.start].trim_end_matches([' ', ':', '"']);
    let is_version = ["ersion", " v"].iter().any(|word| lead_in.ends_with(word));
    let is_date = numbers[0].len() == "2024".len() && numbers[0].starts_with("20");
    if numbers.len() > MOST_NUMBERS || is_version || is_date {
        return None;
    }
    let (mut start, mut range, mut is_own) = (run.start, None, false);
    for four in numbers.windows(4) {
        let written = four.join(".");
        if let Some(address) = padded_ipv4(four)
            && (is_dotted || address.octets()[0] >= LOWEST_WITH_HYPHENS)
        {
            let is_mask = address.octets()[0] == u8::MAX;
            let is_special = address.is_loopback()
                || address.is_unspecified()
                || address.is_link_local()
                || address.is_multicast();
            is_own |= !is_mask && !is_special && !WELL_KNOWN.contains(&&*written);
            range.get_or_insert(start..start).end = start + written.len();
        }
        start += four[0].len() + 1;
    }
    Some(Mention {
        range: range?,
        identity: is_own.then_some(Identity::Ip),
    })
}

/// The standard parser refuses `010.000.000.007`, which BMCs and firmware write.
fn padded_ipv4(numbers: &[&str]) -> Option<Ipv4Addr> {
    let mut octets = [0; 4];
    for (octet, number) in octets.iter_mut().zip(numbers) {
        // Times and dates are padded to two digits.
        if number.len() > "000".len() || (number.len() == "00".len() && number.starts_with('0')) {
            return None;
        }
        *octet = number.parse().ok()?;
    }
    Some(octets.into())
}

/// The address in a run of hex digits and colons, which may start with the end of a word and end with a port.
fn ipv6(text: &str, run: Range<usize>) -> Option<Mention> {
    const SHORTEST: usize = "a::12".len();
    let written = &text[run.clone()];
    let after_word = written.find(':')? + 1;
    let is_in_word = text[..run.start].ends_with(char::is_alphanumeric);
    let starts = if is_in_word {
        [after_word, 0]
    } else {
        [0, after_word]
    };
    let trimmed = written.strip_suffix(':').unwrap_or(written);
    for start in starts {
        for end in [written.len(), trimmed.len(), trimmed.rfind(':')?] {
            let candidate = written.get(start..end).unwrap_or_default();
            if let Ok(address) = candidate.parse::<Ipv6Addr>()
                && candidate.len() >= SHORTEST
                && !candidate.starts_with(':')
                && candidate.contains(|character: char| character.is_ascii_digit())
            {
                let is_own = !address.is_multicast() && !WELL_KNOWN.contains(&candidate);
                return Some(Mention {
                    range: run.start + start..run.start + end,
                    identity: is_own.then_some(Identity::Ip),
                });
            }
        }
    }
    None
}
