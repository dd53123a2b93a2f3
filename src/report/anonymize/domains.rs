//! Tells a site's domain names from vendors' names, and from file names and field paths.

use std::ops::Range;
use std::sync::LazyLock;

use regex::bytes::Regex;

use super::names::{NameFinder, Names};
use super::{Identity, Mention, regex};
use crate::redact::{EVERYDAY, WordList};

/// Vendors' domains, whose names say what was reached and nothing of who reached it.
static PUBLIC: WordList = WordList::new(
    "aka.ms aliyuncs.com amazon.com amazonaws.com amazonaws.com.cn azure.com azure.net c2s.ic.gov cluster.local cncf.io
     compute.internal coreos.com docker.com docker.io ec2.internal etcd.io fedoraproject.org gcr.io ghcr.io github.com
     githubusercontent.com golang.org google.com google.internal googleapis.com gopkg.in gserviceaccount.com
     hashicorp.com ibm.com k8s.io kubernetes.io localhost.localdomain metal3.io microsoft.com microsoftonline.com
     nmstate.io ntp.org nutanix.com okd.io openshift.com openshift.io openshift.org openstack.org ovirt.org ovn.org
     quay.io redhat.com redhat.io sc2s.sgov.gov terraform.io uber.org vmware.com vsphere.local windows.net x-k8s.io",
);

/// In a vendor's domain, the labels before one of these are the customer's.
static TENANT_MARKS: WordList = WordList::new(
    "blob cloudapp corp devcluster dfs dkr elb eng file iam lab queue s3 storage table vault vpce",
);

/// Endings that are in no public list.
static PRIVATE_ENDINGS: WordList = WordList::new(
    "corp example home internal intra intranet invalid lab lan loc local localdomain priv private test testing",
);

/// Endings that mark a domain in any letter case, since no identifier in code ends in one.
static CLASSIC_ENDINGS: WordList = WordList::new("com edu gov org");

/// Public suffixes that end a file's name more often than a domain.
static EXTENSIONS: WordList =
    WordList::new("cc java md mov pl pm ps pub py rs sh so target tf zip");
/// What follows a host's name in the name of its file, or an API's group in the name of its service.
static FILE_ENDINGS: WordList =
    WordList::new("conf crt gz json key log pem tar txt v1 xz yaml yml");

/// The first part of a field's path, or of a permission's name.
static FIELD_ROOTS: WordList = WordList::new(
    "compute controlplane data ipv4 ipv6 metadata module networking platform spec status var",
);

static SERVICE_LABELS: WordList = WordList::new(
    "api api-int apps canary-openshift-ingress-canary console-openshift-console localhost oauth-openshift",
);

/// Enough for any real name, and a bound on the work for one that is not.
const MOST_LABELS: usize = 16;

static DOTTED: LazyLock<Regex> =
    LazyLock::new(|| regex(r"[[:alnum:]][[:alnum:]-]*(?:\.[[:alnum:]][[:alnum:]-]*)+"));

/// A dotted name in a text.
struct Domain {
    /// The labels that the site chose, below `base`.
    labels: Vec<Range<usize>>,
    base: Range<usize>,
    is_own: bool,
}

pub fn find(text: &str, names: &NameFinder, mentions: &mut Vec<Mention>) {
    for domain in domains(text, names.names()) {
        for range in domain.labels {
            let label = &text[range.clone()];
            let is_number = label.bytes().all(|byte| byte.is_ascii_digit());
            if !SERVICE_LABELS.contains(label) && !is_number && !names.is_named_by_installer(label)
            {
                let identity = names.identity_of(label).or(Some(Identity::Host));
                mentions.push(Mention { range, identity });
            }
        }
        // Below a vendor's domain there may still be an address or a name, as in `ip-10-0-0-7.ec2.internal`.
        let vendor =
            endings(&text[domain.base.clone()]).find(|(_, ending)| PUBLIC.contains(ending));
        let skipped = match vendor {
            Some((start, _)) if !domain.is_own => start,
            _ => 0,
        };
        mentions.push(Mention {
            range: domain.base.start + skipped..domain.base.end,
            identity: domain.is_own.then_some(Identity::Domain),
        });
    }
}

/// A host or an organization that is named in full once may be named by one label elsewhere.
pub fn names_in<'a>(text: &'a str, names: &Names) -> Vec<(Identity, &'a str)> {
    let mut found = Vec::new();
    for domain in domains(text, names) {
        let labels = domain.labels.into_iter().map(|label| &text[label]);
        found.extend(
            labels
                .filter(|label| !SERVICE_LABELS.contains(label))
                .map(|label| (Identity::Host, label)),
        );
        if domain.is_own {
            let base = &text[domain.base];
            // Remember the domain. If its ending is in no list, it would not be recognised where it
            // is not used as a host.
            found.push((Identity::Domain, base));
            found.extend(base.split('.').next().map(|label| (Identity::Name, label)));
        }
    }
    found
}

pub fn is_public(name: &str) -> bool {
    endings(name).any(|(_, ending)| PUBLIC.contains(ending))
}

pub fn is_field_path(name: &str) -> bool {
    name.split_once('.')
        .is_some_and(|(root, _)| FIELD_ROOTS.contains(root))
}

/// Whether a name that was called a domain is the site's own.
pub fn may_be_base(name: &str) -> bool {
    let (first, top) = (
        name.split('.').next().unwrap_or_default(),
        name.rsplit('.').next().unwrap_or_default(),
    );
    let is_below_vendor = name.split('.').any(|label| TENANT_MARKS.contains(label));
    name.contains('.')
        && top.starts_with(char::is_alphabetic)
        && !FIELD_ROOTS.contains(first)
        && !SERVICE_LABELS.contains(first)
        && !FILE_ENDINGS.contains(top)
        && (!is_public(name) || is_below_vendor)
}

/// `name` from each of its last labels on, the longest first, with where that starts.
fn endings(name: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut starts: Vec<usize> = name
        .rmatch_indices('.')
        .take(MOST_LABELS)
        .map(|(at, _)| at + 1)
        .collect();
    starts.push(0);
    starts
        .into_iter()
        .rev()
        .map(move |start| (start, &name[start..]))
}

fn domains(text: &str, names: &Names) -> Vec<Domain> {
    let mut domains = Vec::new();
    for word in DOTTED.find_iter(text.as_bytes()) {
        let lower = text[word.range()].to_ascii_lowercase();
        let (before, after) = (&text[..word.start()], &text[word.end()..]);
        let is_used_as_host = ["://", "lookup ", "dial tcp "]
            .iter()
            .any(|mark| before.ends_with(mark))
            || (before.ends_with('@') && !lower.ends_with(".service"))
            || is_port_and_path(after);
        let is_code = reads_as_code(&text[word.range()]) || after.starts_with('(');
        if is_code && !is_used_as_host {
            continue;
        }
        let Some((base, is_own)) = split(&lower, is_used_as_host, names) else {
            continue;
        };
        let (mut labels, mut start) = (Vec::new(), word.start());
        for label in lower[..base.start].split_terminator('.') {
            labels.push(start..start + label.len());
            start += label.len() + 1;
        }
        domains.push(Domain {
            labels,
            base: word.start() + base.start..word.start() + base.end,
            is_own,
        });
    }
    domains
}

/// Such as `errors.New`, `spec.hostName` and `keyVault.name`.
fn reads_as_code(word: &str) -> bool {
    let Some((path, top)) = word.rsplit_once('.') else {
        return false;
    };
    let is_mixed =
        |label: &str| label.contains(char::is_uppercase) && label.contains(char::is_lowercase);
    !CLASSIC_ENDINGS.contains(top) && (is_mixed(top) || (top == "name" && is_mixed(path)))
}

/// Whether `after` starts like `:5000/`, as after a registry's name. A port with no path may be a line number.
fn is_port_and_path(after: &str) -> bool {
    after.strip_prefix(':').is_some_and(|port| {
        let path = port.trim_start_matches(|character: char| character.is_ascii_digit());
        path.len() < port.len() && path.starts_with('/')
    })
}

/// Where the base domain is in `word`, and whether it is the site's own. More may follow it, as in
/// `node.acme.com.log` and `node.acme.com-serving`.
fn split(word: &str, is_used_as_host: bool, names: &Names) -> Option<(Range<usize>, bool)> {
    let mut name = word;
    while let Some((rest, _)) = name
        .rsplit_once('.')
        .filter(|(_, top)| FILE_ENDINGS.contains(top))
    {
        name = rest;
    }
    let last_label = name.rfind('.')? + 1;
    let without_tail = name[last_label..]
        .find('-')
        .map(|at| &name[..last_label + at]);
    for name in [Some(name), without_tail].into_iter().flatten() {
        if let Some((start, _)) = endings(name)
            .filter(|(_, ending)| names.is_base_domain(ending))
            .last()
        {
            return Some((start..name.len(), true));
        }
        if let Some((start, _)) = endings(name).find(|(_, ending)| PUBLIC.contains(ending)) {
            return Some((tenant_end(&name[..start])..name.len(), false));
        }
        if let Some(start) = own_base_start(name, is_used_as_host) {
            return Some((start..name.len(), true));
        }
    }
    None
}

/// Where the customer's labels end, among the `labels` below a vendor's domain.
fn tenant_end(labels: &str) -> usize {
    let is_mark = |rest: &str| {
        let label = rest.split('.').next().unwrap_or_default();
        TENANT_MARKS.contains(label) || label.starts_with("s3-")
    };
    let mut starts = endings(labels).filter(|(start, _)| *start > 0);
    starts
        .find(|(_, rest)| is_mark(rest))
        .map_or(0, |(start, _)| start)
}

fn own_base_start(name: &str, is_used_as_host: bool) -> Option<usize> {
    let (rest, top) = name.rsplit_once('.')?;
    if top == "svc"
        || name.split('.').all(|label| SERVICE_LABELS.contains(label))
        || !top.starts_with(char::is_alphabetic)
    {
        return None;
    }
    let first = name.split('.').next()?;
    let suffix = psl::suffix(name.as_bytes()).filter(psl::Suffix::is_known);
    let suffix_bytes = suffix.map_or(top.len(), |suffix| suffix.as_bytes().len());
    let below = name
        .get(..name.len().checked_sub(suffix_bytes + 1)?)
        .unwrap_or(rest);
    let owner = below.rsplit('.').next()?;
    let is_listed = suffix.is_some() || PRIVATE_ENDINGS.contains(top);
    // Many words are public suffixes, so `spec.host` and `machine.name` need telling from `acme.network`.
    let is_classic = CLASSIC_ENDINGS.contains(top) || ["net", "local", "internal"].contains(&top);
    let is_field = !is_classic
        && (FIELD_ROOTS.contains(first) || (EVERYDAY.contains(owner) && EVERYDAY.contains(top)));
    let is_domain = is_used_as_host
        || (SERVICE_LABELS.contains(first) && below.contains('.'))
        || name.contains(".apps.")
        || (is_listed && !is_field && !EXTENSIONS.contains(top));
    is_domain.then_some(below.len() - owner.len())
}
