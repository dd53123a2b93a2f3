//! Cluster state in YAML, JSON and what `oc` prints, read into one shape.
//!
//! `recognise` chooses the files, `reader` takes one apart, and `pasted` finds objects among the lines of a log.

mod assisted;
mod block_yaml;
mod bundle_files;
mod cluster_api;
mod host_network;
mod item;
mod json_items;
mod json_tokens;
mod kind;
mod kind_by_path;
mod node;
mod pasted;
mod prune;
mod reader;
mod recognise;
mod refusal;
mod settings;
mod tree;
mod yaml_items;

pub use kind::Kind;
pub use node::{Node, Resource, Value};
pub use pasted::Pasted;
pub use reader::Reader;
pub use recognise::recognises;
pub use refusal::{Fault, Refusal};

/// Says which resources are worth parsing.
pub trait Interest {
    fn wants_kind(&self, kind: &Kind) -> bool;

    /// Whether to parse an object of a wanted kind. `text` is its unparsed source, for a quick search.
    fn wants(&self, kind: &Kind, text: &str) -> bool;

    /// Whether a bulky field, such as `spec` or `images`, is read for this kind.
    fn reads_field(&self, kind: &Kind, field: &str) -> bool;
}

/// What reading finds.
pub enum Found<'a> {
    Resource(Resource),
    Refused(Refusal),
    /// Text that no resource came of, and that is safe to read as a log. It starts on this line.
    OtherText {
        line: u64,
        text: &'a [u8],
    },
}
