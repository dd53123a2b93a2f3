//! The report as JSON, its schema, and reading a saved one back.

use serde::Serialize;
use serde_json::Value;

use super::words::printable;
use crate::model::{Report, SCHEMA_VERSION};

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error(
        "this report has schema version {0}, and this triage reads up to version {SCHEMA_VERSION}: use a newer triage"
    )]
    Newer(u64),
    #[error("not a triage report: it has no schema_version")]
    Unversioned,
    #[error("not a valid triage report: {0}")]
    Invalid(#[from] serde_json::Error),
}

pub fn render(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect("reports have only string keys") + "\n"
}

pub fn schema() -> String {
    render(&schemars::schema_for!(Report))
}

pub fn load(mut saved: Value) -> Result<Report, LoadError> {
    match saved["schema_version"].as_u64() {
        None => return Err(LoadError::Unversioned),
        Some(version) if version > SCHEMA_VERSION.into() => return Err(LoadError::Newer(version)),
        Some(_) => {}
    }
    // A saved report is input like any other, and may have been edited.
    each_string(&mut saved, &mut |text| *text = printable(text));
    Ok(serde_json::from_value(saved)?)
}

fn each_string(value: &mut Value, visit: &mut impl FnMut(&mut String)) {
    match value {
        Value::String(text) => visit(text),
        Value::Array(items) => {
            for item in items {
                each_string(item, visit);
            }
        }
        Value::Object(fields) => {
            for field in fields.values_mut() {
                each_string(field, visit);
            }
        }
        _ => {}
    }
}
