//! Redacts and anonymizes outputs other than the report, such as those of `triage errors` and `triage show`.
//!
//! A report needs none: `analysis::analyze` sweeps it of secrets, and `report::anonymize` covers every field of it.

use std::collections::BTreeSet;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::diagnose::{Question, diagnose};
use crate::report::{Identity, anonymize_output};
use crate::scan::{Probes, Scan};

/// `output`, which was made of `scan`'s input, with secrets masked in every string, and identities replaced if asked.
///
/// Its strings may be raw lines of the input. Call this before cutting them or rendering them.
pub fn protect<T: Serialize + DeserializeOwned>(
    output: T,
    scan: &Scan,
    probes: &Probes,
    anonymize: bool,
) -> T {
    let output = scan.secrets().redact(output, scan.redaction);
    if !anonymize {
        return output;
    }
    // The diagnosis knows what the cluster and its hosts are called.
    let report = diagnose(scan, probes, &Question::default()).ok();
    let mut names = report.as_ref().map(Identity::stated_in).unwrap_or_default();
    let mut hosts = BTreeSet::new();
    for stream in &scan.streams {
        hosts.extend(stream.origin.host.as_deref());
        let hits = stream.tally.hits.values();
        hosts.extend(hits.filter_map(|hit| hit.quotation.host.as_deref()));
    }
    names.extend(hosts.into_iter().map(|host| (Identity::Host, host)));
    anonymize_output(&output, &names)
}
