//! Decides what kind of log a stream is, and how each block of it is read. Its size plays no part.

use crate::input::{FileRole, Layout, Origin};
use crate::model::{InputKind, Source};
use crate::parse::log::{Entry, Parser, Style, clean};

const SAMPLED_LINES: usize = 60;
/// Every header fits in this much of a line.
const SAMPLED_BYTES: usize = 2048;
/// Console output is the installer's if it wrote one line in this many.
const INSTALLER_SHARE: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// Every line is repaired: installer logs, console output and pasted text.
    Irregular,
    /// Only the records around a rule's literal are parsed: the logs that a tool gathered.
    Filtered,
    /// A service's log that is loose or in a sosreport. A block is filtered unless pasting has disturbed its lines.
    Mixed,
}

#[derive(Clone, Copy, Debug)]
pub struct LogKind {
    pub input: InputKind,
    pub strategy: Strategy,
    source: Option<Source>,
    /// The file's place says who wrote every line.
    is_certain: bool,
}

impl LogKind {
    /// `head` is the start of the stream.
    pub fn new(origin: &Origin, head: &[u8]) -> Self {
        let role = origin.role;
        let source = match role {
            FileRole::InstallerLog => Some(Source::Installer),
            FileRole::ContainerLog | FileRole::LocalControlPlaneLog => Some(Source::Controller),
            FileRole::Journal => Some(Source::Journal),
            FileRole::EngineLog => Some(Source::OvirtEngine),
            FileRole::VdsmLog => Some(Source::Vdsm),
            _ => main_source(head),
        };
        let input = match source {
            Some(Source::Installer) => InputKind::InstallerLog,
            Some(Source::Controller) => InputKind::ContainerLog,
            Some(Source::Journal) => InputKind::Journal,
            Some(Source::OvirtEngine | Source::Vdsm) => InputKind::OvirtLog,
            _ => InputKind::Text,
        };
        let strategy = match (input, origin.layout) {
            (InputKind::InstallerLog, _) => Strategy::Irregular,
            (InputKind::Text, Some(Layout::MustGather | Layout::Insights | Layout::Sosreport)) => {
                Strategy::Filtered
            }
            (InputKind::Text, _) => Strategy::Irregular,
            (_, Some(Layout::Sosreport) | None) => Strategy::Mixed,
            (_, Some(_)) => Strategy::Filtered,
        };
        Self {
            input,
            strategy,
            source,
            is_certain: role == FileRole::Journal,
        }
    }

    pub fn parser(self, style: Style) -> Parser {
        let source = match style {
            Style::Irregular if !self.is_certain => None,
            _ => self.source,
        };
        Parser { style, source }
    }

    /// The parser that finds where a block may end.
    pub fn cutter(self) -> Parser {
        self.parser(match self.strategy {
            Strategy::Filtered => Style::Regular,
            Strategy::Irregular | Strategy::Mixed => Style::Irregular,
        })
    }
}

/// The writer of most of the first lines.
fn main_source(head: &[u8]) -> Option<Source> {
    let sources: Vec<Option<Source>> = head
        .split(|byte| *byte == b'\n')
        .filter(|line| !matches!(line.first(), None | Some(b' ' | b'\t')))
        .take(SAMPLED_LINES)
        .map(|line| Entry::parse(&clean(&line[..line.len().min(SAMPLED_BYTES)])).source)
        .collect();
    let count = |source: &Source| sources.iter().filter(|own| **own == Some(*source)).count();
    let of_installer = count(&Source::Installer);
    if of_installer > 0 && of_installer * INSTALLER_SHARE >= sources.len() {
        return Some(Source::Installer);
    }
    let mut all = Source::ALL.iter().copied();
    all.find(|source| count(source) * 2 > sources.len())
}

/// Whether each line starts as a service's logger starts one, or is indented. It looks at a few bytes of each.
pub fn is_undisturbed(bytes: &[u8]) -> bool {
    let starts = memchr::memchr_iter(b'\n', bytes).map(|at| at + 1);
    let has_console_lines = memchr::memmem::find(bytes, b": level=").is_some();
    !has_console_lines
        && [0]
            .into_iter()
            .chain(starts)
            .all(|start| match bytes[start..] {
                [] | [b'\n' | b'\t' | b' ', ..] | [b'{', b'"', ..] => true,
                [
                    b'I' | b'W' | b'E' | b'F',
                    b'0' | b'1',
                    b'0'..=b'9',
                    b'0'..=b'3',
                    ..,
                ] => true,
                [b'2', b'0', b'0'..=b'9', b'0'..=b'9', b'-' | b'/', ..] => true,
                [
                    b'A'..=b'Z',
                    b'a'..=b'z',
                    b'a'..=b'z',
                    b' ',
                    b' ' | b'0'..=b'3',
                    ..,
                ] => true,
                // A journal's uptime, and its seconds since the epoch.
                [b'[', b' ', ..] | [b'[', b'1'..=b'9', _, _, _, _, b'.', ..] => true,
                [b'1', b'5'..=b'9', _, _, _, _, _, _, _, _, b'.', ..] => true,
                [b't', b'i', b'm', b'e', b'=', ..] => bytes.starts_with(b"time="),
                _ => false,
            })
}
