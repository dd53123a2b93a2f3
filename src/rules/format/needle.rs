//! Finds literals that every match of a pattern must hold, so that the scan can skip all other lines.

use regex_syntax::hir::{Class, Hir, HirKind};
use serde::{Deserialize, Serialize};

/// The sampled filter reads 8 bytes at every 4th position, so it cannot miss a literal of this length.
pub const SAMPLED_BYTES: usize = 11;
/// Its second pass reads this many bytes at every position.
pub const SHORTEST_NEEDLE: usize = 4;
const LONGEST: usize = 48;
const MOST_ALTERNATIVES: usize = 32;

/// Words that fill healthy logs, which a needle should not rest on.
const COMMON: &str = "openshift,operator,cluster,kube,controller,namespace,failed to,failed,error,status,config,server,\
    service,machine,resource,connection,refused,certificate,container,not found,degraded,available,condition,request,\
    dial tcp,unable to,reconcil,version,authenticat,message,waiting for,https://,connect,secret,reset by peer,\
    unexpected eof,is not,daemon,i/o timeout,no such,file or directory,lookup,syncing,forbidden,does not,exist,registr,\
    balancer,install,network,running,handshake,internal,authoriz,due to,current,deployment,template,extension,provider,\
    complete,credential,validat,success,duration,received,storage,reference,localhost,progress,process,ation,node,\
    initializ,updat,expected,write tcp,write udp,subscription,returned,provided,managed,register,interface,found,already,\
    response,ready,starting,external,support,finished,contain,feature,exceeded,control,plane,endpoint,selector,account,\
    google,bundle,.crt,create,decode,architecture,is forbidden,worker,master,.io/,image,cache";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Needle {
    /// Lower-case ASCII, without the characters that quoting alters.
    pub text: String,
    /// Where its rarest bytes start. The filter samples those.
    pub anchor: usize,
}

impl Needle {
    pub fn of(literal: &[u8]) -> Option<Self> {
        let is_alterable = |byte: &u8| !matches!(byte, b' '..=b'~') || b"\"'\\<>&".contains(byte);
        let pieces = literal
            .split(is_alterable)
            .map(|piece| String::from_utf8_lossy(piece.trim_ascii()).to_lowercase());
        let text = pieces
            .filter(|piece| piece.len() >= SHORTEST_NEEDLE)
            .max_by_key(|piece| strength(piece))?;
        let rarities = rarities(&text);
        let sampled = if text.len() >= SAMPLED_BYTES {
            SAMPLED_BYTES
        } else {
            SHORTEST_NEEDLE
        };
        let windows = rarities
            .windows(sampled)
            .map(|window| window.iter().sum::<usize>());
        let anchor = windows
            .enumerate()
            .max_by_key(|(_, rarity)| *rarity)
            .map_or(0, |(at, _)| at);
        let start = (anchor + SAMPLED_BYTES).saturating_sub(LONGEST);
        Some(Self {
            text: text[start..text.len().min(start + LONGEST)].into(),
            anchor: anchor - start,
        })
    }
}

fn rarities(text: &str) -> Vec<usize> {
    let mut rarities = vec![4; text.len()];
    for (at, word) in COMMON.split(',').flat_map(|word| text.match_indices(word)) {
        rarities[at..at + word.len()].fill(1);
    }
    rarities
}

fn strength(text: &str) -> (bool, usize) {
    (
        text.len() >= SAMPLED_BYTES,
        rarities(text).iter().take(LONGEST).sum(),
    )
}

pub fn required(hir: &Hir) -> Vec<Needle> {
    let mut candidates: Vec<Vec<Needle>> = exact(hir)
        .map(|literals| needles(&literals))
        .into_iter()
        .collect();
    match hir.kind() {
        HirKind::Capture(capture) => candidates.push(required(&capture.sub)),
        HirKind::Repetition(repetition) if repetition.min > 0 => {
            candidates.push(required(&repetition.sub))
        }
        HirKind::Alternation(branches) => {
            let each: Vec<_> = branches.iter().map(required).collect();
            candidates.extend((!each.iter().any(Vec::is_empty)).then(|| each.concat()));
        }
        HirKind::Concat(parts) => {
            candidates.extend(parts.iter().map(required));
            let exacts: Vec<_> = parts.iter().map(exact).collect();
            for start in 0..parts.len() {
                let runs = exacts[start..].iter().scan(vec![Vec::new()], |run, part| {
                    *run = product(run, part.as_ref()?)?;
                    Some(needles(run))
                });
                candidates.extend(runs);
            }
        }
        _ => {}
    }
    let weakest = |set: &Vec<Needle>| set.iter().map(|needle| strength(&needle.text)).min();
    candidates
        .into_iter()
        .max_by_key(|set| (weakest(set), std::cmp::Reverse(set.len())))
        .unwrap_or_default()
}

/// Needles for each literal, or none if any has none.
pub fn needles(literals: &[Vec<u8>]) -> Vec<Needle> {
    let Some(mut needles) = literals
        .iter()
        .map(|literal| Needle::of(literal))
        .collect::<Option<Vec<_>>>()
    else {
        return Vec::new();
    };
    // The filter reads raw bytes, where a sentence may end with two spaces.
    let spaced: Vec<Needle> = needles
        .iter()
        .filter_map(|needle| Needle::of(needle.text.replace(". ", ".  ").as_bytes()))
        .collect();
    needles.extend(spaced);
    needles.sort();
    needles.dedup_by(|a, b| a.text == b.text);
    needles
}

/// All that `hir` can match, in lower case, if that is a few strings.
fn exact(hir: &Hir) -> Option<Vec<Vec<u8>>> {
    let mut literals: Vec<Vec<u8>> = match hir.kind() {
        HirKind::Empty | HirKind::Look(_) => vec![Vec::new()],
        HirKind::Literal(literal) => vec![literal.0.to_ascii_lowercase()],
        HirKind::Class(class) => {
            let class = match class {
                Class::Bytes(class) => class.clone(),
                Class::Unicode(class) => class.to_byte_class()?,
            };
            let bytes: Vec<u8> = class
                .iter()
                .flat_map(|range| range.start()..=range.end())
                .collect();
            (bytes.len() <= 4).then(|| {
                bytes
                    .iter()
                    .map(|byte| vec![byte.to_ascii_lowercase()])
                    .collect()
            })?
        }
        HirKind::Capture(capture) => exact(&capture.sub)?,
        HirKind::Repetition(repetition) if repetition.max == Some(1) => {
            [exact(&repetition.sub)?, vec![Vec::new()]].concat()
        }
        HirKind::Repetition(_) => return None,
        HirKind::Alternation(branches) => branches
            .iter()
            .map(exact)
            .collect::<Option<Vec<_>>>()?
            .concat(),
        HirKind::Concat(parts) => parts
            .iter()
            .try_fold(vec![Vec::new()], |run, part| product(&run, &exact(part)?))?,
    };
    literals.sort();
    literals.dedup();
    (literals.len() <= MOST_ALTERNATIVES).then_some(literals)
}

fn product(starts: &[Vec<u8>], ends: &[Vec<u8>]) -> Option<Vec<Vec<u8>>> {
    let joined = starts
        .iter()
        .flat_map(|start| ends.iter().map(move |end| [&start[..], end].concat()));
    (starts.len() * ends.len() <= MOST_ALTERNATIVES).then(|| joined.collect())
}
