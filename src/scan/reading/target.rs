//! Finds an error's target in the table.

use std::net::IpAddr;
use std::ops::Range;

use super::address::Address;
use crate::rules::format::{About, Target};
use crate::scan::probe::Located;

/// The targets that stand for whatever no other fits.
const PROXY: &str = "proxy";
const NAMED_SERVER: &str = "server";
const BARE_ADDRESS: &str = "address";
const UNNAMED_SERVER: &str = "unnamed";
const FILE: &str = "file";
const OBJECT: &str = "object";
const PROGRAM: &str = "program";

/// The index of the first target that fits. `chain` is where the error's wrappers start.
pub fn find(
    targets: &[Target],
    about: About,
    text: &str,
    chain: usize,
    address: &Address,
    error: &Located,
) -> Option<usize> {
    let part = |range: Option<Range<usize>>| text.get(range?);
    let first = |fits: &dyn Fn(&Target) -> bool| targets.iter().position(fits);
    let named = |name: &str| first(&|target| target.name == name);
    match about {
        About::Program => named(PROGRAM),
        About::File => {
            let path = part(error.capture("path"));
            first(&|target| any_fits(&target.files, path)).or_else(|| named(FILE))
        }
        About::Object => {
            let object = part(error.capture("object"));
            first(&|target| any_fits(&target.objects, object)).or_else(|| named(OBJECT))
        }
        About::Server => {
            let host = part(address.host.clone());
            let with_port = host
                .zip(address.port)
                .map(|(host, port)| format!("{host}:{port}"));
            let by_address = |target: &Target| {
                any_fits(&target.hosts, host)
                    || any_fits(&target.hosts, with_port.as_deref())
                    || address
                        .port
                        .is_some_and(|port| target.ports.contains(&port))
                    || any_fits(&target.paths, part(address.path.clone()))
            };
            if address.is_proxy {
                return first(&|target| target.is(PROXY) && by_address(target))
                    .or_else(|| named(PROXY));
            }
            let by_words = || {
                let has_word = |word: &String| text[chain..].contains(word);
                first(&|target| target.words.iter().any(has_word))
            };
            first(&by_address).or_else(|| match host {
                Some(host) if is_full_name(host) => named(NAMED_SERVER),
                Some(_) => by_words().or_else(|| named(BARE_ADDRESS)),
                None => by_words().or_else(|| named(UNNAMED_SERVER)),
            })
        }
    }
}

/// Whether `host` is a name with a domain. A short name, like an address, may well be inside the cluster.
fn is_full_name(host: &str) -> bool {
    host.contains('.') && host.parse::<IpAddr>().is_err()
}

/// Whether `value` fits one of the patterns in `signs`. A `*` at either end stands for anything.
fn any_fits(signs: &[String], value: Option<&str>) -> bool {
    let Some(value) = value else {
        return false;
    };
    signs.iter().any(|sign| {
        let fixed = sign.trim_matches('*');
        match (sign.starts_with('*'), sign.ends_with('*')) {
            (true, true) => value.contains(fixed),
            (true, false) => value.ends_with(fixed),
            (false, true) => value.starts_with(fixed),
            (false, false) => value.eq_ignore_ascii_case(fixed),
        }
    })
}
