//! The line, header and record parsers.
#![no_main]

use triage::parse::log::{Parser, Style};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for style in [Style::Irregular, Style::Regular] {
        let parser = Parser {
            style,
            source: None,
        };
        let lines = parser.lines(bytes, 0, 1);
        parser.records(
            &lines,
            |record| {
                let cited = record.span(&(record.text.len() / 2..record.text.len()), 5);
                assert!(
                    record.line <= *cited.start()
                        && cited.start() <= cited.end()
                        && *cited.end() <= record.end_line
                );
            },
        );
    }
});
