//! Parses one YAML or JSON object into nodes, within limits.
//!
//! What Kubernetes writes goes to `block_yaml.rs` or `json_tokens.rs`, which are quick. The general parser reads the
//! rest, and says what is wrong with an invalid object.

use std::collections::HashMap;

use saphyr_parser::{Event, Parser, ScalarStyle};

use super::{Fault, Node, Value, block_yaml, json_tokens};
use crate::input::Limits;

/// About what a node takes in memory, beside its text.
const NODE_BYTES: usize = 64;
/// Kubernetes never writes aliases, so only small ones are expanded.
const ALIAS_BYTES: usize = 4096;

pub fn parse(source: &str, first_line: u64, limits: &Limits) -> Result<Node, Fault> {
    // `block_yaml` does not count memory. A byte makes fewer than two nodes, so a source this small
    // is within the limit.
    let is_light = source.len() * 2 * NODE_BYTES <= most_weight(limits);
    if is_light && let Some(root) = block_yaml::parse(source, first_line, limits.resource_depth) {
        return Ok(root);
    }
    if json_tokens::is_valid(source) {
        return parse_json(source, first_line, limits);
    }
    parse_any(source, first_line, limits)
}

fn parse_json(source: &str, first_line: u64, limits: &Limits) -> Result<Node, Fault> {
    let mut builder = Builder::new(first_line, limits);
    for (event, line) in json_tokens::events(source) {
        if let Some(root) = builder.event(event, line, line)? {
            return Ok(root);
        }
    }
    Err(empty())
}

fn empty() -> Fault {
    Fault::Invalid {
        cause: "it is empty".into(),
        line: 1,
    }
}

fn most_weight(limits: &Limits) -> usize {
    limits.resource_bytes.saturating_mul(4)
}

fn parse_any(source: &str, first_line: u64, limits: &Limits) -> Result<Node, Fault> {
    let mut builder = Builder::new(first_line, limits);
    let mut parser = Parser::new_from_str(source);
    while let Some(event) = parser.next_event() {
        let (event, span) = event.map_err(|error| {
            // The parser looks ahead through brackets, and so can reach its own limit first.
            if error.info().contains("recursion limit") {
                return Fault::TooDeep(limits.resource_depth);
            }
            Fault::Invalid {
                cause: error.info().to_owned(),
                line: error.marker().line(),
            }
        })?;
        if let Some(root) = builder.event(event, span.start.line(), span.end.line())? {
            return Ok(root);
        }
    }
    Err(empty())
}

struct Builder<'a> {
    first_line: u64,
    limits: &'a Limits,
    open: Vec<Collection>,
    anchors: HashMap<usize, (Node, usize)>,
    weight: usize,
}

struct Collection {
    node: Node,
    anchor: usize,
    weight_before: usize,
    key: Option<Node>,
}

impl<'a> Builder<'a> {
    fn new(first_line: u64, limits: &'a Limits) -> Self {
        Self {
            first_line,
            limits,
            open: Vec::new(),
            anchors: HashMap::new(),
            weight: 0,
        }
    }

    fn line(&self, in_source: usize) -> u64 {
        self.first_line + in_source.saturating_sub(1) as u64
    }

    /// `start` and `end` are lines of the source, from 1.
    fn event(&mut self, event: Event, start: usize, end: usize) -> Result<Option<Node>, Fault> {
        let (line, weight_before) = (self.line(start), self.weight);
        self.weight += NODE_BYTES;
        if self.weight > most_weight(self.limits) {
            return Err(Fault::TooManyFields);
        }
        let (node, anchor, weight_before) = match event {
            Event::MappingStart(anchor, _) => {
                return self.begin(Value::Map(Vec::new()), line, anchor);
            }
            Event::SequenceStart(anchor, _) => {
                return self.begin(Value::List(Vec::new()), line, anchor);
            }
            Event::MappingEnd | Event::SequenceEnd => match self.open.pop() {
                Some(done) => (done.node, done.anchor, done.weight_before),
                None => return Ok(None),
            },
            Event::Scalar(text, style, anchor, _) => {
                self.weight += text.len();
                // A block scalar ends on the line after its last.
                let is_block = matches!(style, ScalarStyle::Literal | ScalarStyle::Folded);
                let end_line = (self.line(end) - u64::from(is_block)).max(line);
                let is_null = style == ScalarStyle::Plain && matches!(&*text, "" | "~" | "null");
                let value = if is_null {
                    Value::Null
                } else {
                    Value::Text(text.into_owned())
                };
                (
                    Node {
                        line,
                        end_line,
                        value,
                    },
                    anchor,
                    weight_before,
                )
            }
            Event::Alias(anchor) => {
                let (node, weight) = self.anchors.get(&anchor).ok_or(Fault::Aliases)?;
                self.weight += weight;
                (
                    Node {
                        line,
                        end_line: line,
                        value: node.value.clone(),
                    },
                    0,
                    weight_before,
                )
            }
            _ => return Ok(None),
        };
        if anchor != 0 && self.weight - weight_before <= ALIAS_BYTES {
            self.anchors
                .insert(anchor, (node.clone(), self.weight - weight_before));
            self.weight += self.weight - weight_before;
        }
        Ok(self.attach(node))
    }

    fn begin(&mut self, value: Value, line: u64, anchor: usize) -> Result<Option<Node>, Fault> {
        if self.open.len() >= self.limits.resource_depth {
            return Err(Fault::TooDeep(self.limits.resource_depth));
        }
        let node = Node {
            line,
            end_line: line,
            value,
        };
        self.open.push(Collection {
            node,
            anchor,
            weight_before: self.weight,
            key: None,
        });
        Ok(None)
    }

    /// Gives `node` to its parent, or back if it is the root.
    fn attach(&mut self, mut node: Node) -> Option<Node> {
        let Some(parent) = self.open.last_mut() else {
            return Some(node);
        };
        parent.node.end_line = parent.node.end_line.max(node.end_line);
        match (&mut parent.node.value, parent.key.take()) {
            (Value::List(items), _) => items.push(node),
            (Value::Map(fields), Some(key)) => {
                node.line = key.line;
                node.end_line = node.end_line.max(key.line);
                let name = match key.value {
                    Value::Text(name) => name,
                    _ => String::new(),
                };
                fields.push((name, node));
            }
            _ => parent.key = Some(node),
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    /// As Kubernetes writes it, with lines left empty where fields were pruned.
    const POD: &str = r#"kind: Pod
metadata:
  creationTimestamp: "2024-03-05T10:15:00Z"
  labels: {}


  name: router-0
status:
  conditions:
  - lastProbeTime: null
    message: 'containers with unready status: [router], and it''s
      folded

      twice'
  - message: pulling the image took
      too long
  containerStatuses:
  - args:
    - --v=2
    - - nested
    lastState:
      terminated:
        message: |
          first line

            second line

        reason: "a \"quoted\"\tword\n and a long line that is \
          \ joined"
"#;

    fn yaml() -> impl Strategy<Value = String> {
        #[rustfmt::skip]
        const PIECES: &[&str] = &[
            "\n", "\n", "\n  ", "\n  ", "\n    ", "\nc: ", "\n  d: ", "\n- ", "a: ", "b:", "- ", " ", "x", "y z", "n",
            "é", "'", "\"", "\\", "|", "|-", "{}", "[]", "#", ":", "-", "null", "~", "---", "&", "*",
        ];
        let start = prop::sample::select(&["a: ", "a:\n", "- ", "a: |\n  ", "a: '", "a: \""][..]);
        let rest = prop::collection::vec(prop::sample::select(PIECES), 0..8);
        (start, rest).prop_map(|(start, rest)| format!("{start}{}\n", rest.concat()))
    }

    fn json() -> impl Strategy<Value = serde_json::Value> {
        let text = || "[a-zé \"\\\\\n:,{\\]]{0,6}";
        let leaf = prop_oneof![
            Just(serde_json::Value::Null),
            any::<bool>().prop_map(Into::into),
            any::<i32>().prop_map(Into::into),
            text().prop_map(Into::into),
        ];
        leaf.prop_recursive(4, 24, 4, move |inner| {
            prop_oneof![
                prop::collection::vec(inner.clone(), 0..4).prop_map(Into::into),
                prop::collection::vec((text(), inner), 0..4).prop_map(FromIterator::from_iter),
            ]
        })
    }

    #[test]
    fn what_kubernetes_writes_is_read_the_quick_way() {
        let general = parse_any(POD, 7, &Limits::default()).unwrap();
        assert_eq!(block_yaml::parse(POD, 7, 128), Some(general));
    }

    proptest! {
        #![proptest_config(Config { cases: 8192, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn the_quick_reader_agrees_with_the_general_parser(source in yaml()) {
            if let Some(quick) = block_yaml::parse(&source, 1, 128) {
                prop_assert_eq!(Ok(quick), parse_any(&source, 1, &Limits::default()));
            }
        }

        #[test]
        fn json_gives_the_nodes_that_it_does_as_yaml(value in json(), is_indented: bool) {
            let source = if is_indented { format!("{value:#}") } else { value.to_string() };
            let limits = Limits::default();
            prop_assert_eq!(parse_json(&source, 1, &limits), parse_any(&source, 1, &limits));
        }
    }
}
