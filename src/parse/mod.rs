//! Bytes in, records and resources out.

pub mod bytes;
pub mod log;
pub mod resource;
pub mod time;
