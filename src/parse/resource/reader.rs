//! Takes a file of YAML or JSON apart. Each object becomes a resource, is refused, or is left as other text.

use std::borrow::Cow;
use std::io::Read;
use std::ops::ControlFlow;

use super::item::{Item, Part};
use super::recognise::is_json;
use super::{
    Fault, Found, Interest, Kind, Node, Refusal, Resource, Value, assisted, bundle_files,
    cluster_api, json_items, kind_by_path, prune, settings, tree, yaml_items,
};
use crate::input::{FileRole, Limits, Origin, Peeked, peek};

/// Enough to see past blank lines to the first keys.
const HEAD_BYTES: usize = 256;

pub struct Reader<'a, R> {
    stream: Peeked<R>,
    syntax: Syntax,
    objects: Objects<'a>,
}

enum Syntax {
    Json(json_items::Splitter),
    Yaml(yaml_items::Splitter),
    /// A small file in a shape of its own.
    BundleFile(FileRole),
}

impl<'a, R: Read> Reader<'a, R> {
    pub fn new(
        origin: &'a Origin,
        stream: R,
        limits: &'a Limits,
        interest: &'a dyn Interest,
    ) -> Self {
        let stream = peek(stream, HEAD_BYTES);
        let is_json = is_json(stream.head());
        let syntax = if bundle_files::handles(origin.role) {
            Syntax::BundleFile(origin.role)
        } else if bundle_files::are_service_records(stream.head()) {
            Syntax::BundleFile(FileRole::ServiceRecords)
        } else if is_json {
            Syntax::Json(json_items::Splitter::new(1, limits.resource_bytes))
        } else {
            Syntax::Yaml(yaml_items::Splitter::new(1, limits.resource_bytes))
        };
        let objects = Objects {
            origin,
            limits,
            interest,
            is_json,
            listed_kind: None,
            count: 0,
        };
        Self {
            stream,
            syntax,
            objects,
        }
    }

    /// Reads a little more, and returns false when there is no more.
    pub fn advance(&mut self, found: &mut dyn FnMut(Found)) -> bool {
        let (stream, objects) = (&mut self.stream, &mut self.objects);
        let flow = match &mut self.syntax {
            Syntax::Json(splitter) => {
                splitter.advance(stream, &mut |item| objects.read(&item, found))
            }
            Syntax::Yaml(splitter) => {
                splitter.advance(stream, &mut |item| objects.read(&item, found))
            }
            Syntax::BundleFile(role) => {
                match bundle_files::read(*role, objects.origin, stream, objects.limits) {
                    Ok(resources) => hand_over(resources, found),
                    Err(fault) => found(Found::Refused(Refusal { line: 1, fault })),
                }
                ControlFlow::Break(())
            }
        };
        flow.is_continue()
    }
}

fn hand_over(resources: Vec<Resource>, found: &mut dyn FnMut(Found)) {
    for resource in resources {
        found(Found::Resource(resource));
    }
}

/// Decides what becomes of each item.
struct Objects<'a> {
    origin: &'a Origin,
    limits: &'a Limits,
    interest: &'a dyn Interest,
    is_json: bool,
    /// The items of a typed List, such as a PodList, leave out their kind.
    listed_kind: Option<Kind>,
    count: u64,
}

impl Objects<'_> {
    fn read(&mut self, item: &Item, found: &mut dyn FnMut(Found)) -> ControlFlow<()> {
        match item.part {
            Part::ListHead => {
                let listed = self
                    .stated_kind(item)
                    .and_then(|kind| kind.strip_suffix("List"));
                self.listed_kind = listed.filter(|kind| !kind.is_empty()).map(Kind::named);
            }
            // Go writes an empty list as `null`.
            Part::Trailing if item.text.trim_ascii() == b"null" => {}
            Part::Interrupted | Part::Trailing
                if settings::holds_cluster_copy(&self.origin.path) =>
            {
                return ControlFlow::Break(());
            }
            Part::Interrupted | Part::Trailing if self.origin.role == FileRole::Resources => {
                let cause = "other text follows it".into();
                refuse(item, Fault::Invalid { cause, line: 1 }, found);
                return ControlFlow::Break(());
            }
            Part::Trailing => leave(item, found),
            _ if !self.is_json && !item.is_cut && yaml_items::is_list_frame(item.text) => {}
            Part::Interrupted => self.leave_unless_secret(item, found),
            Part::Document | Part::Listed => return self.object(item, found),
        }
        ControlFlow::Continue(())
    }

    fn object(&mut self, item: &Item, found: &mut dyn FnMut(Found)) -> ControlFlow<()> {
        self.count += 1;
        let kind = self.kind(item);
        // Other text in a bundle's file is a gather script's doing, and says nothing of the install.
        let is_bundled = self.origin.layout.is_some();
        if self.is_json
            && let Some(body) = assisted::Body::of(kind.as_ref(), item.text)
        {
            match self.parse(item, &String::from_utf8_lossy(item.text)) {
                Ok(root) => hand_over(body.resources(&root, self.count), found),
                Err(fault) => refuse(item, fault, found),
            }
            return ControlFlow::Continue(());
        }
        if kind == Some(Kind::ConfigMap)
            && !item.is_cut
            && let Some(copy) =
                settings::from_config_map(item.text, self.is_json, item.line, self.limits)
        {
            found(Found::Resource(copy));
            return ControlFlow::Continue(());
        }
        match kind {
            Some(kind) if self.is_wanted(&kind) => match self.resource(kind, item) {
                Ok(Some(resource)) => found(Found::Resource(resource)),
                Ok(None) => {}
                Err(fault) if fault.is_syntax() && !is_bundled => {
                    refuse(item, Fault::ReadAsText(Box::new(fault)), found);
                    leave(item, found);
                }
                Err(fault) => refuse(item, fault, found),
            },
            Some(_) if settings::holds_cluster_copy(&self.origin.path) => {}
            // A must-gather has one kind to a file.
            Some(_) if self.origin.role == FileRole::Resources => return ControlFlow::Break(()),
            Some(_) if is_bundled => {}
            Some(kind) if kind.holds_secrets() => refuse(item, Fault::Secret, found),
            _ => self.leave_unless_secret(item, found),
        }
        ControlFlow::Continue(())
    }

    fn is_wanted(&self, kind: &Kind) -> bool {
        !kind.holds_secrets() && !kind.only_describes() && self.interest.wants_kind(kind)
    }

    fn stated_kind<'t>(&self, item: &Item<'t>) -> Option<&'t str> {
        if self.is_json {
            json_items::kind(item.text)
        } else {
            yaml_items::kind(item.text)
        }
    }

    fn kind(&self, item: &Item) -> Option<Kind> {
        if let Some(kind) = self.stated_kind(item) {
            return Some(Kind::named(kind));
        }
        if cluster_api::is_artifact(item.text) {
            return cluster_api::kind(&self.origin.path, item.text);
        }
        match item.part {
            Part::Listed if self.listed_kind.is_some() => self.listed_kind.clone(),
            Part::Listed => kind_by_path::of_listed(&self.origin.path),
            _ => kind_by_path::of_document(&self.origin.path),
        }
    }

    /// Parses the item. None if a quick search shows that no rule can match it.
    fn resource(&self, kind: Kind, item: &Item) -> Result<Option<Resource>, Fault> {
        let text = encoding_rs::UTF_8.decode_without_bom_handling(item.text).0;
        if !item.is_cut && !self.interest.wants(&kind, &text) {
            return Ok(None);
        }
        let reads = |field: &str| self.interest.reads_field(&kind, field);
        let text = with_plain_spaces(&text);
        let source = if self.is_json {
            text.into_owned()
        } else {
            prune::yaml(&text, reads)
        };
        let mut root = self.parse(item, &source)?;
        if root
            .get("metadata")
            .is_some_and(|node| node.value == Value::Null)
        {
            return Err(Fault::Flattened);
        }
        if root.get("objectmeta").is_some() {
            cluster_api::make_ordinary(&mut root);
        }
        if cluster_api::is_artifact(item.text) {
            cluster_api::name_group(&mut root, &kind);
        }
        if kind == Kind::Event && root.get("metadata").is_none() {
            root.name_after_place(self.count);
        }
        prune::tree(&mut root, reads);
        Ok(Some(Resource {
            source: Some((item.line, source)),
            ..Resource::new(kind, root)
        }))
    }

    fn parse(&self, item: &Item, source: &str) -> Result<Node, Fault> {
        if item.is_cut {
            return Err(Fault::TooLarge(self.limits.resource_bytes));
        }
        tree::parse(source, item.line, self.limits)
    }

    fn leave_unless_secret(&self, item: &Item, found: &mut dyn FnMut(Found)) {
        if item.is_cut {
            refuse(item, Fault::TooLarge(self.limits.resource_bytes), found);
        } else if self.origin.role == FileRole::Resources {
            // A gather also saves objects of no kind, such as the API's discovery pages.
        } else if self.holds_secrets(item) {
            refuse(item, Fault::Secret, found);
        } else {
            leave(item, found);
        }
    }

    /// Searches the text as well as the kind, since an install-config has no kind, and may be inside a ConfigMap.
    fn holds_secrets(&self, item: &Item) -> bool {
        const MARKS: [&str; 4] = [
            "\npullSecret:",
            "\\npullSecret:",
            " pullSecret: '",
            "\nstringdata:",
        ];
        let has = |mark: &&str| memchr::memmem::find(item.text, mark.as_bytes()).is_some();
        MARKS.iter().any(has) || self.kind(item).is_some_and(|kind| kind.holds_secrets())
    }
}

/// A web page turns indentation into no-break spaces.
pub(super) fn with_plain_spaces(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    Cow::Owned(text.replace('\u{a0}', " "))
}

fn refuse(item: &Item, fault: Fault, found: &mut dyn FnMut(Found)) {
    found(Found::Refused(Refusal {
        line: item.line,
        fault,
    }));
}

fn leave(item: &Item, found: &mut dyn FnMut(Found)) {
    found(Found::OtherText {
        line: item.line,
        text: item.text,
    });
}
