//! Turns a ranked finding into the report's: its title, advice and evidence.

use sha2::{Digest, Sha256};

use super::{adviser, release};
use crate::diagnose::candidate::Candidate;
use crate::diagnose::evidence::Evidence;
use crate::diagnose::rank::Finding;
use crate::diagnose::reading::ErrorReading;
use crate::diagnose::situation::Situation;
use crate::model::{self, Retry, Role};
use crate::rules::fill::{self, Values};
use crate::rules::{Adviser, Rule};
use crate::scan::WRAPPED;

const MOST_EVIDENCE: usize = 6;
const TITLE_CHARACTERS: usize = 160;
/// A long digest in a title is cut to this many characters.
const DIGEST_CHARACTERS: usize = 12;

pub fn new(
    situation: &Situation,
    install: &Adviser,
    role: Role,
    finding: &Finding,
) -> model::Finding {
    let id = rule_id(situation, finding.best());
    let mut worded = model::Finding {
        fingerprint: fingerprint(id.as_deref(), &finding.identity),
        rule: id,
        role,
        title: title(situation, finding),
        category: None,
        confidence: finding.confidence,
        retry: Retry::Unknown,
        subjects: subjects(finding),
        explanation: String::new(),
        workaround: Vec::new(),
        verify: None,
        fixed_in: Vec::new(),
        release_status: None,
        release_note: None,
        references: Vec::new(),
        evidence: evidence(situation, finding),
    };
    if let Some((_, rule)) = finding.rule() {
        let reading = finding.best().reading.as_deref();
        let adviser = adviser::of_finding(install, finding, &values(situation, finding));
        worded.category = finding.best().category();
        worded.retry = reading.map_or(rule.retry, ErrorReading::retry);
        worded.explanation = adviser.explanation(rule);
        let of_reading = reading.map(ErrorReading::steps).unwrap_or_default();
        worded.workaround = adviser.steps(&[&of_reading[..], &rule.workaround].concat());
        worded.verify = adviser.verify(rule);
        (worded.release_status, worded.release_note) =
            release::status(situation.facts.version(), &rule.fixed_in).unzip();
        worded.fixed_in = rule.fixed_in.clone();
        worded.references = rule.references.clone();
    }
    worded
}

pub fn rule_id(situation: &Situation, candidate: &Candidate) -> Option<String> {
    Some(situation.rules.id_of(candidate.rule_index()?).to_owned())
}

pub fn title(situation: &Situation, finding: &Finding) -> String {
    match finding.rule() {
        Some((_, rule)) => title_by_rule(rule, &values(situation, finding)),
        None => title_of_one(finding.best()),
    }
}

/// The title that one candidate would give by itself.
pub fn title_of_one(candidate: &Candidate) -> String {
    if let Some(rule) = candidate.rule() {
        let mut values = candidate.joined.captures.clone();
        if let Some(reading) = &candidate.reading {
            reading.word(&mut values);
        }
        return title_by_rule(rule, &values);
    }
    shortened(&candidate.evidence.hit.quotation.gist)
}

/// A wrapper says only what was being done, so its title goes on with the error inside it.
fn title_by_rule(rule: &Rule, values: &Values) -> String {
    let title = fill::with_placeholders(&rule.title, values);
    match values.get(WRAPPED) {
        Some(error) if rule.is_wrapper() && !title.contains(error) => {
            format!("{title}: {}", shortened(error))
        }
        _ => title,
    }
}

fn shortened(error: &str) -> String {
    let gist = without_long_digests(error);
    match gist.char_indices().nth(TITLE_CHARACTERS) {
        Some((end, _)) => format!("{} ...", &gist[..gist[..end].rfind(' ').unwrap_or(end)]),
        None => gist,
    }
}

fn without_long_digests(text: &str) -> String {
    let mut shown = String::new();
    for piece in text.split_inclusive(|character: char| !character.is_ascii_hexdigit()) {
        let digits = piece.bytes().take_while(u8::is_ascii_hexdigit).count();
        if digits > 3 * DIGEST_CHARACTERS {
            shown.extend([&piece[..DIGEST_CHARACTERS], "...", &piece[digits..]]);
        } else {
            shown.push_str(piece);
        }
    }
    shown
}

/// The best candidate's captures. Another adds to them only if it is about the same thing.
fn subjects(finding: &Finding) -> Values {
    let identities = finding.rule().map_or(&[][..], |(_, rule)| &rule.subject);
    let mut subjects = Values::new();
    for captures in finding.candidates.iter().map(|own| &own.joined.captures) {
        let agrees = |name: &String| {
            subjects
                .get(name)
                .zip(captures.get(name))
                .is_none_or(|(a, b)| a == b)
        };
        if identities.iter().all(agrees) {
            subjects = captures.clone().into_iter().chain(subjects).collect();
        }
    }
    subjects.extend(
        finding
            .best()
            .own_reading()
            .into_iter()
            .flat_map(ErrorReading::subjects),
    );
    subjects
}

fn values(situation: &Situation, finding: &Finding) -> Values {
    let mut values = subjects(finding);
    if let Some(reading) = &finding.best().reading {
        reading.word(&mut values);
    }
    if let Some(version) = situation.facts.version() {
        values.entry("version".into()).or_insert(version.into());
    }
    values
}

fn fingerprint(id: Option<&str>, identity: &[String]) -> String {
    let digest = Sha256::digest(format!(
        "{}\0{}",
        id.unwrap_or_default(),
        identity.join("\0")
    ));
    digest[..8]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

fn evidence(situation: &Situation, finding: &Finding) -> Vec<model::Evidence> {
    let mut cited: Vec<model::Evidence> = Vec::new();
    for candidate in &finding.candidates {
        for evidence in [&candidate.evidence]
            .into_iter()
            .chain(&candidate.joined.support)
        {
            let (quotation, has_room) = (&evidence.hit.quotation, cited.len() < MOST_EVIDENCE);
            let is_same = |known: &&mut model::Evidence| {
                known.path == evidence.stream.origin.path
                    && (known.line == quotation.line || known.text == quotation.text)
            };
            match cited.iter_mut().find(is_same) {
                Some(known) if known.line != quotation.line => known.count += evidence.hit.count,
                None if has_room => cited.push(model::Evidence {
                    context: quotation.context.lines(quotation.line),
                    ..place(situation, evidence)
                }),
                _ => {}
            }
        }
    }
    cited
}

/// Evidence without the lines around it.
pub fn place(situation: &Situation, evidence: &Evidence) -> model::Evidence {
    let quotation = &evidence.hit.quotation;
    model::Evidence {
        path: evidence.stream.origin.path.clone(),
        place: evidence.stream.place.clone(),
        line: quotation.line,
        end_line: quotation.end_line,
        time: situation.clock.show(evidence.last),
        count: evidence.hit.count,
        text: quotation.text.clone(),
        context: Vec::new(),
    }
}
