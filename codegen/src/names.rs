//! The Rust names of the things that definitions name. Keywords are escaped later, in one place.

use heck::{ToSnakeCase, ToUpperCamelCase};

/// Methods that views and builders have whatever the definition says, and words that `r#` cannot escape.
const TAKEN: [&str; 10] = ["build", "create", "discardable", "insert", "new", "self", "Self", "super", "crate", "_"];

pub fn is_word_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// The nearest thing to a name that Rust accepts.
pub fn identifier(name: &str) -> String {
    let name = name.replace(|c| !is_word_char(c), "_");
    let name = if name.starts_with(|c: char| !c.is_ascii_digit()) { name } else { format!("_{name}") };
    if TAKEN.contains(&name.as_str()) { name + "_" } else { name }
}

/// The name of an accessor, a setter or a function's parameter.
pub fn method(name: &str) -> String {
    identifier(&name.to_snake_case())
}

/// The name of a type or a variant. One that already looks the part is kept, acronyms and all.
pub fn type_name(name: &str) -> String {
    let is_fine = !name.starts_with(|c: char| c.is_ascii_lowercase()) && !name.contains('_');
    identifier(&if is_fine { name.to_owned() } else { name.to_upper_camel_case() })
}

/// The name of an op's `def` without its dialect's prefix.
pub fn unprefixed(record: &str) -> &str {
    record
        .split_once('_')
        .filter(|(prefix, rest)| !prefix.is_empty() && !rest.is_empty())
        .map_or(record, |(_, rest)| rest)
}

/// The view of the op that has this `def` name, or this mnemonic if its `def` has none.
pub fn op_view(name: &str) -> String {
    let name = type_name(&name.replace(|c| !is_word_char(c), "_"));
    if name.ends_with("Op") && name != "Op" { name } else { format!("{}Op", name.trim_end_matches('_')) }
}

/// The last part of a name that may have C++ namespaces.
pub fn unqualified(name: &str) -> &str {
    name.rsplit("::").next().unwrap_or(name).trim()
}
