//! A dialect of random assembly formats. The build script makes them from a seed, and keeps those that are not refused.

#![forbid(unsafe_code)]

opdef::include_dialect!("random");

/// The definitions, one to a line.
pub const DEFINITIONS: &str = include_str!(concat!(env!("OUT_DIR"), "/random.td"));
