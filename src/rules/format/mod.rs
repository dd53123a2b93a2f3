//! What rule files hold, and how one is checked. The build script compiles this module too.

mod advice;
mod compare;
mod duration;
mod field;
mod knowledge;
mod matcher;
mod needle;
mod pattern;
mod reading;
mod release;
mod rule;
mod source;
pub mod template;
mod validate;

pub use advice::{Advice, Circumstance, FACT_VALUES, Given, Note};
pub use compare::{Compare, Comparison, Relation};
pub use duration::{Duration, parse_duration};
pub use field::{Condition, FieldPath, Segment};
pub use knowledge::{
    Component, EventRecovery, FactName, Knowledge, Marker, MarkerEvent, Occasion, Phase, Wait,
};
pub use matcher::Matcher;
pub use needle::{Needle, SAMPLED_BYTES, SHORTEST_NEEDLE};
pub use pattern::Pattern;
pub use reading::{About, Actor, Frequency, Mode, Pair, READING_VALUES, Target};
pub use release::Release;
pub use rule::{List, Rule, RuleRole};
pub use source::{Compiled, RuleError, RuleSource, digest, is_id, read_folder, rule_stem};
pub use validate::check_references;
