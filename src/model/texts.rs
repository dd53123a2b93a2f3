//! Reaches every piece of free text in a report, so that the redactor and the anonymizer cover a new field by default.
//!
//! The value is rebuilt through serde, which asks for a string only where the type has one. So enumerations and keys
//! are never taken for text, and a field is left out only by [`own_words`] on its own declaration.

use std::cell::RefCell;

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{DeserializeOwned, IntoDeserializer, Visitor};
use serde::{Deserialize, Deserializer, Serialize, forward_to_deserialize_any};
use serde_json::{Error, Value};

#[derive(Deserialize)]
struct OwnWords<T>(T);

/// `#[serde(deserialize_with = "own_words")]` marks a field that holds nothing from the input, and is never rewritten.
/// An `Option` also needs `default`, to stay optional in saved reports.
pub fn own_words<'de, D: Deserializer<'de>, T: Deserialize<'de>>(field: D) -> Result<T, D::Error> {
    OwnWords::deserialize(field).map(|words| words.0)
}

/// A copy of `value` with `rewrite` applied to each piece of free text, in a fixed order.
pub fn rewrite_texts<T: Serialize + DeserializeOwned>(
    value: &T,
    mut rewrite: impl FnMut(&mut String),
) -> T {
    let rewriter = Rewriter {
        value: serde_json::to_value(value).expect("reports have only string keys"),
        rewrite: &RefCell::new(&mut rewrite),
    };
    T::deserialize(rewriter).expect("only free text was changed")
}

struct Rewriter<'a, F> {
    value: Value,
    rewrite: &'a RefCell<F>,
}

impl<'de, F: FnMut(&mut String)> Deserializer<'de> for Rewriter<'_, F> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let rewrite = self.rewrite;
        let inner = |value| Rewriter { value, rewrite };
        match self.value {
            Value::String(mut text) => {
                rewrite.borrow_mut()(&mut text);
                visitor.visit_string(text)
            }
            Value::Array(items) => {
                SeqDeserializer::new(items.into_iter().map(inner)).deserialize_any(visitor)
            }
            Value::Object(fields) => {
                let fields = fields.into_iter().map(|(key, field)| (key, inner(field)));
                MapDeserializer::new(fields).deserialize_any(visitor)
            }
            other => other.deserialize_any(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.value.is_null() {
            visitor.visit_none()
        } else {
            visitor.visit_some(self)
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        if name == "OwnWords" {
            visitor.visit_newtype_struct(self.value)
        } else {
            visitor.visit_newtype_struct(self)
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let rewrite = self.rewrite;
        match self.value {
            // A variant that holds data may hold text.
            Value::Object(variant) => {
                let variant = variant
                    .into_iter()
                    .map(|(key, value)| (key, Rewriter { value, rewrite }));
                let variant = MapDeserializer::new(variant);
                visitor.visit_enum(serde::de::value::MapAccessDeserializer::new(variant))
            }
            word => word.deserialize_enum(name, variants, visitor),
        }
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf
        unit unit_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

impl<F: FnMut(&mut String)> IntoDeserializer<'_, Error> for Rewriter<'_, F> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
