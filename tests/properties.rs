//! Seeded property tests of the parsers, the redactor and the filter.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use triage::analysis::analyze_bytes;
use triage::parse::bytes;
use triage::parse::log::{Parser, Record, Style};
use triage::redact::{MASK, Redaction, display, mask};
use triage::rules::RuleSet;
use triage::rules::format::{Needle, Pattern};
use triage::scan::filter::Filter;
use triage::scan::{Probes, ScanOptions, scan_bytes};

static RULES: LazyLock<RuleSet> = LazyLock::new(|| RuleSet::load(&[]).unwrap());
static PROBES: LazyLock<Probes> = LazyLock::new(|| Probes::new(&RULES));

fn config(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Pieces of every format, in any order, with stray bytes between them.
fn soup() -> impl Strategy<Value = Vec<u8>> {
    const PIECES: [&str; 44] = [
        "\n",
        "\n",
        "\r",
        " ",
        "\t",
        "\"",
        "\\",
        "\\n",
        "\\u00e9",
        "é",
        "│ ",
        "> ",
        ": ",
        "{",
        "}",
        "[",
        "]",
        "- ",
        "\x1b[31m",
        "time=\"2024-03-05T10:15:00Z\" ",
        "level=error ",
        "msg=",
        "ERROR ",
        "Error: ",
        "E0305 10:15:00.1 1 a.go:1] ",
        "2024-03-05T10:15:00.1Z ",
        "stderr P ",
        "Mar 05 10:15:00 host unit[1]: ",
        "{\"msg\":\"",
        "fatal: [a]: ",
        "2024-03-05 10:15:00,123+01 WARN  [org.a] (t) [] ",
        "apiVersion: v1\n",
        "kind: Machine\n",
        "items:\n",
        "status:\n  ",
        "{\"kind\":\"Node\",",
        "NAME PHASE TYPE AGE\n",
        "a Failed 5m",
        "password: ",
        "://a:b@",
        "__CURSOR=a\n",
        "MESSAGE\n",
        "OpenShift Installer 4.1.0",
        "does not contain HMAC keys",
    ];
    let piece = prop_oneof![9 => prop::sample::select(&PIECES[..]).prop_map(|piece| piece.as_bytes().to_vec()), 1 => any::<[u8; 1]>().prop_map(Vec::from)];
    prop::collection::vec(piece, 0..60).prop_map(|pieces| pieces.concat())
}

fn records(style: Style, bytes: &[u8]) -> Vec<Record> {
    let (parser, mut records) = (
        Parser {
            style,
            source: None,
        },
        Vec::new(),
    );
    parser.records(&parser.lines(bytes, 0, 1), |record| records.push(record));
    records
}

proptest! {
    #![proptest_config(config(512))]

    #[test]
    fn any_bytes_give_a_report_that_cites_real_lines(bytes in soup()) {
        let lines = bytes.split(|byte| *byte == b'\n').count() as u64;
        for evidence in analyze_bytes("input", &bytes, &PROBES).unwrap().findings.iter().flat_map(|finding| &finding.evidence) {
            prop_assert!(1 <= evidence.line && evidence.line <= evidence.end_line && evidence.end_line <= lines);
        }
    }

    #[test]
    fn records_are_in_order_with_plain_spacing(bytes in soup(), is_regular: bool) {
        let records = records(if is_regular { Style::Regular } else { Style::Irregular }, &bytes);
        prop_assert!(records.is_sorted_by_key(|record| record.line));
        prop_assert!(records.iter().all(|record| !record.text.contains("  ") && !record.text.contains(char::is_control)));
    }

    #[test]
    fn a_message_reads_the_same_in_every_format(message in "[a-z]{2,9}( [a-z\"<:]{1,9}){1,9} [a-z]{2}") {
        let quoted = serde_json::to_string(&message).unwrap();
        let lines = [
            format!("time=\"2024-03-05T10:15:00Z\" level=error msg={quoted}"),
            format!("\x1b[31mERROR\x1b[0m {message}"),
            format!("2024-03-05T10:15:00.1Z stderr F E0305 10:15:00.000001       1 sync.go:42] {message}"),
            format!("Mar 05 10:15:00 node-a agent[1]: time=\"05-03-2024 10:15:00\" level=error msg={quoted}"),
            format!("{{\"level\":\"error\",\"ts\":1709633700.1,\"msg\":{quoted}}}"),
            format!("2024-03-05T10:15:00.123Z\tERROR\t{message}"),
            format!("2024-03-05 10:15:00,123+01 ERROR [org.ovirt.A] (default task-3) [4f] {message}"),
            format!("2024-03-05 10:15:00,123+0100 ERROR (jsonrpc/4) [vdsm.api] {message}"),
        ];
        for line in lines {
            let read: Vec<_> = records(Style::Irregular, line.as_bytes()).into_iter().map(|record| (record.text, record.level)).collect();
            prop_assert_eq!(read, [(message.clone(), Some(triage::model::Level::Error))], "{}", line);
        }
    }

    #[test]
    fn masking_keeps_length_and_lines_and_invents_nothing(bytes in soup()) {
        let text = String::from_utf8_lossy(&bytes);
        let masked = mask(&text, Redaction::On);
        prop_assert_eq!(masked.len(), text.len());
        prop_assert!(masked.bytes().zip(text.bytes()).all(|(new, old)| new == old || (new == MASK as u8 && old != b'\n')));
        prop_assert!(!display(&masked).contains(char::is_control));
    }

    #[test]
    fn a_secret_is_masked_wherever_it_stands(
        before in "[a-z ,.:]{0,30}",
        form in prop::sample::select(&["password: @", "\"api_key\":\"@\"", "--token @", "https://user:@@host/", "Bearer @"][..]),
        secret in "[A-Za-z0-9]{8,20}7",
    ) {
        let text = format!("{before} {} and so on", form.replacen('@', &secret, 1));
        prop_assert!(!mask(&text, Redaction::On).contains(&secret), "{}", text);
    }

    #[test]
    fn the_quick_searches_agree_with_plain_ones(text in "[ \t\u{a0}]{0,20}[a \n]{0,50}:?[a \n]{0,20}") {
        let own = text.as_bytes();
        prop_assert_eq!(bytes::any(own, |byte| byte == b':'), text.contains(':'));
        prop_assert_eq!(bytes::first_pair(own, |byte, next| byte == b':' && next == b' '), text.find(": "));
        prop_assert_eq!(bytes::indentation(own), text.len() - text.trim_start_matches(' ').len());
        prop_assert_eq!(bytes::trim_start(&text), text.trim_start());
        prop_assert!(bytes::lines(&text).eq(text.lines()));
    }

    #[test]
    fn the_filter_finds_exactly_what_a_plain_search_does(words in prop::collection::vec("[ab]{3,14}", 1..6), haystack in "[abAB]{0,600}") {
        let needles: Vec<Needle> = words.iter().filter_map(|word| Needle::of(word.as_bytes())).collect();
        let mut found = Vec::new();
        Filter::new(needles.iter().zip(0..)).find(haystack.as_bytes(), |at, tag: usize| found.push((at, tag)));
        found.sort_unstable();
        found.dedup();
        let lower = haystack.to_lowercase();
        let every = (0..lower.len()).flat_map(|at| (0..needles.len()).map(move |tag| (at, tag)));
        prop_assert_eq!(found, every.filter(|(at, tag)| lower[*at..].starts_with(&needles[*tag].text)).collect::<Vec<_>>());
    }

    #[test]
    fn every_match_of_a_regex_holds_one_of_its_needles(
        (regex, text) in prop::collection::vec(prop::sample::select(&["abc", "(?:ghi|x)", "(?:jkl)?", "[mnM]", "o+", "(?:pqr){2}", "[A-C]{0,2}", "|stuv", "\""][..]), 1..7)
            .prop_flat_map(|parts| (Just(parts.concat()), prop::string::string_regex(&parts.concat()).unwrap())),
    ) {
        let needles = Pattern::new(regex).map(|pattern| pattern.needles).unwrap_or_default();
        prop_assert!(needles.is_empty() || needles.iter().any(|needle| text.to_lowercase().contains(&needle.text)));
    }
}

/// A rule with no literal, and that never matches, turns the filter off.
static UNFILTERED_RULES: LazyLock<RuleSet> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    let rule = "format: 1\ntitle: x\nrole: lead\nmatch: [{regex: '[~-\\x7f^`|@#]{50}'}]\nexamples: {match: [x]}";
    std::fs::write(folder.path().join("zzz.yaml"), rule).unwrap();
    RuleSet::load(&[folder.path().into()]).unwrap()
});

proptest! {
    #![proptest_config(Config { max_shrink_iters: 0, ..config(3) })]

    /// An installer's log and a CI job's, whose plain lines are passed over.
    #[test]
    fn the_filter_changes_no_answer_in_irregular_logs(picks in prop::collection::vec((any::<prop::sample::Index>(), 0..90_usize), 150)) {
        let examples: Vec<&String> = RULES.iter().flat_map(|(_, rule)| &rule.examples.matching).collect();
        let fillers = [
            "time=\"2024-03-05T10:15:00Z\" level=debug msg=\"Synced the \\\"lab\\\" list\"\n",
            "time=\"2024-03-05T10:15:00Z\" level=debug msg=\"    Fetching Lab List...\"\n",
            "level=debug msg=I0305 10:15:00.000001   812 lab.go:42] \"Synced\" controller=\"lab\"\n",
            "[2024-03-05T10:15:00.123Z] \x1b[32mSynced\x1b[0m the lab list\n",
            "[2024-03-05 10:15:00] ./vendor/lab/list.go\n",
        ];
        for filler in fillers {
            let mut log = String::new();
            for (pick, count) in &picks {
                log.extend([&filler.repeat(*count), pick.get(&examples).trim_end(), "\n"]);
            }
            let tally = |probes: &Probes| scan_bytes("build-log.txt", log.as_bytes(), probes, &ScanOptions::default()).streams.remove(0).tally;
            let (filtered, unfiltered) = (tally(&PROBES), tally(&Probes::new(&UNFILTERED_RULES)));
            prop_assert!(filtered.hits.count() > 100);
            prop_assert_eq!(&filtered.segments, &unfiltered.segments);
            prop_assert_eq!(&filtered.census, &unfiltered.census);
            prop_assert_eq!((filtered.first_time, filtered.last_time), (unfiltered.first_time, unfiltered.last_time));
            prop_assert!(filtered.hits.values().eq(unfiltered.hits.values()));
        }
    }

    /// The log spans three blocks, and the rules' own examples are strewn through it.
    #[test]
    fn the_filter_changes_no_hit(picks in prop::collection::vec((any::<prop::sample::Index>(), 0..12_usize, any::<bool>()), 1200), threads in 1..5_usize) {
        let examples: Vec<&str> = RULES.iter().flat_map(|(_, rule)| &rule.examples.matching).flat_map(|example| example.lines()).collect();
        let mut log = String::new();
        for (pick, filler, is_continuation) in picks {
            log += &format!("2024-03-05T10:15:00.1Z I0305 10:15:00.000001 1 sync.go:42] {}\n", "synced ".repeat(14)).repeat(filler);
            log += &format!("2024-03-05T10:15:00.1Z {}{}\n", if is_continuation { "\t" } else { "" }, pick.get(&examples).trim());
        }
        let scan = |probes: &Probes, threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let path = "namespaces/a/pods/b/c/c/logs/current.log";
            let scan = pool.install(|| scan_bytes(path, log.as_bytes(), probes, &ScanOptions::default()));
            let hits = scan.streams.into_iter().flat_map(|stream| stream.tally.hits);
            let sought = hits.filter_map(|(key, hit)| match key.subject {
                triage::scan::Subject::Probe(id) => Some((probes.matched_rule(id).filter(|_| probes.is_sought_in_bulk(id))?, hit)),
                triage::scan::Subject::Error(_) => None,
            });
            sought.collect::<Vec<_>>()
        };
        let unfiltered = Probes::new(&UNFILTERED_RULES);
        prop_assert!(unfiltered.bulk_filter().is_none() && PROBES.bulk_filter().is_some());
        let filtered = scan(&PROBES, threads);
        let unfiltered = scan(&unfiltered, 1);
        prop_assert!(filtered.len() > 20);
        let missed = unfiltered.iter().filter(|hit| !filtered.contains(hit));
        prop_assert_eq!(missed.map(|(rule, hit)| (RULES.id_of(*rule), &hit.quotation.gist)).collect::<Vec<_>>(), []);
        prop_assert_eq!(filtered.len(), unfiltered.len());
    }
}
