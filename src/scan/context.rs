//! The lines around a quotation, masked and cut. Every hit keeps them, so they are packed, and shared where possible.

use std::sync::Arc;

use super::quotation::cut;
use crate::model::ContextLine;
use crate::redact::{Redaction, Secrets, display};

/// Lines of context on each side.
pub const CONTEXT_LINES: u64 = 2;
const LINE_BYTES: usize = 400;
/// How much of a line is searched for secrets. What marks a secret is near its start, so the rest cannot matter.
const MASKED_BYTES: usize = LINE_BYTES + 600;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Context(Option<Arc<Packed>>);

#[derive(Debug, PartialEq)]
struct Packed {
    /// The lines, with a break between each two.
    text: Box<str>,
    /// How far each is from the quotation's first line.
    distances: Box<[i32]>,
}

impl Context {
    /// Takes numbered `lines`, and masks them together, since a secret may start on one and go on in the next.
    pub fn new<'a>(
        quoted_line: u64,
        lines: impl Iterator<Item = (u64, &'a str)>,
        secrets: &mut Secrets,
        redaction: Redaction,
    ) -> Self {
        let distance = |line: u64| line.wrapping_sub(quoted_line) as i32;
        let (distances, texts): (Vec<i32>, Vec<&str>) = lines
            .map(|(line, text)| (distance(line), cut(text, MASKED_BYTES)))
            .unzip();
        let joined = texts.join("\n");
        let masked = secrets.mask(&joined, redaction);
        let shown = |text: &str| {
            let kept = cut(text, LINE_BYTES);
            display(kept) + if kept.len() < text.len() { " ..." } else { "" }
        };
        let shown = Vec::from_iter(masked.split('\n').map(shown));
        Self(Some(Arc::new(Packed {
            text: shown.join("\n").into(),
            distances: distances.into(),
        })))
    }

    pub fn lines(&self, quoted_line: u64) -> Vec<ContextLine> {
        let Some(packed) = &self.0 else {
            return Vec::new();
        };
        let lines = packed.distances.iter().zip(packed.text.split('\n'));
        let lines = lines.map(|(distance, text)| ContextLine {
            line: quoted_line.saturating_add_signed((*distance).into()),
            text: text.into(),
        });
        lines.collect()
    }
}
