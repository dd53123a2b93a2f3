//! The pieces that a YAML or JSON file is split into, before any is parsed.

use std::ops::ControlFlow;

pub struct Item<'a> {
    pub text: &'a [u8],
    pub line: u64,
    pub part: Part,
    /// The item exceeded the size limit, and `text` is only its start.
    pub is_cut: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Document,
    /// A List's own fields, before its items.
    ListHead,
    Listed,
    /// A document that runs into other text, so that its end is not known.
    Interrupted,
    /// A piece of the text that follows the last document and is not YAML or JSON.
    Trailing,
}

/// Receives each item, and may end the reading.
pub type Each<'a> = &'a mut dyn FnMut(Item) -> ControlFlow<()>;
